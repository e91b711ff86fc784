package dataexport

import "foothold/models"

func (d *pupilData) listLoginSessions() [][]string {
	return mapRows(d.LoginSessions, func(s models.LoginSession) []string {
		return []string{s.Device, d.formatTime(s.CreatedAt), d.formatTime(s.ExpiresAt)}
	})
}

func (d *pupilData) listIdentities() [][]string {
	return mapRows(d.Identities, func(i models.PupilIdentity) []string {
		return []string{i.ProviderName, i.AccountName, i.Issuer, i.Subject, string(i.Method), d.formatTime(i.CreatedAt)}
	})
}
