package dataexport

import "foothold/models"

func (d *pupilData) listReteaches() [][]string {
	return mapRows(d.Reteaches, func(reteach models.PupilReteach) []string {
		verdict := ""
		for _, followUp := range d.followUps {
			if followUp.ID == reteach.ID {
				verdict = followUp.Result.Verdict.Name()
			}
		}
		return []string{d.formatTime(reteach.TaughtAt), d.formatMisconception(reteach.MisconceptionID), verdict}
	})
}
