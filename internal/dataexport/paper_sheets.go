package dataexport

import (
	"strings"

	"foothold/models"
)

// listPaperSheets omits a sheet's own questions, which the pupil may be yet to answer. The recorded ones are in the
// table questions.
func (d *pupilData) listPaperSheets() [][]string {
	return mapRows(d.PaperSheets, func(sheet models.PupilPaperSheet) []string {
		studySessionID := ""
		if sheet.StudySessionID != nil {
			studySessionID = formatInt(*sheet.StudySessionID)
		}
		return []string{sheet.Code, sheet.Title, formatBool(sheet.IsAbsent), strings.Join(sheet.Answers, " | "), strings.Join(sheet.RecordedAnswers, " | "), studySessionID}
	})
}
