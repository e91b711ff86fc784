package dataexport

import "foothold/models"

func (d *pupilData) listLTIScores() [][]string {
	return mapRows(d.LTIScores, func(score models.LTIScore) []string {
		sentAt := "not yet"
		if score.NextAttemptAt == nil && score.AttemptedAt != nil {
			sentAt = d.formatTime(*score.AttemptedAt)
		}
		return []string{formatInt(score.ActivityID), score.Subject, formatInt(score.Points), score.Comment, sentAt}
	})
}
