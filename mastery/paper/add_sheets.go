package paper

import "foothold/models"

// AddSheets adds a sheet for each of pupils to the individual quiz quizID. A pupil who has one keeps it.
func AddSheets(tx *models.Tx, quizID int64, pupils []PupilQuestions) error {
	sheets := make([]models.PaperSheet, len(pupils))
	for i, pupil := range pupils {
		if err := validateQuestions(pupil.Questions); err != nil {
			return err
		}
		sheets[i] = models.PaperSheet{QuizID: quizID, PupilID: pupil.PupilID, Questions: stripHelp(pupil.Questions)}
	}
	return tx.CreateMissingPaperSheets(sheets)
}
