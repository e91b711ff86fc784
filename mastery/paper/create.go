// Package paper creates printed quizzes, stores the answers that a teacher enters, marks them, and records them as
// evidence.
package paper

import (
	"cmp"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/models"
)

// MaxQuestionCount is the limit on the questions of one sheet.
const MaxQuestionCount = 100

// PupilQuestions are one pupil's own questions.
type PupilQuestions struct {
	PupilID   int64
	Questions []item.Question
}

// CreateQuiz stores a quiz that asks questions of every pupil of classID.
func CreateQuiz(tx *models.Tx, classID int64, title string, questions []item.Question) (models.PaperQuiz, error) {
	quiz := models.PaperQuiz{ClassID: classID, Title: title, Questions: stripHelp(questions)}
	if err := validateQuestions(questions); err != nil {
		return quiz, err
	}
	err := tx.CreatePaperQuiz(&quiz, nil)
	return quiz, err
}

// CreateIndividualQuiz stores a quiz of classID in which each of pupils has their own questions.
func CreateIndividualQuiz(tx *models.Tx, classID int64, title string, pupils []PupilQuestions) (models.PaperQuiz, error) {
	quiz, sheets := models.PaperQuiz{ClassID: classID, Title: title}, make([]models.PaperSheet, len(pupils))
	var err error
	for i, pupil := range pupils {
		sheets[i], err = models.PaperSheet{PupilID: pupil.PupilID, Questions: stripHelp(pupil.Questions)}, cmp.Or(err, validateQuestions(pupil.Questions))
	}
	if err == nil {
		err = tx.CreatePaperQuiz(&quiz, sheets)
	}
	return quiz, err
}

func validateQuestions(questions []item.Question) error {
	if len(questions) == 0 || len(questions) > MaxQuestionCount {
		return apperror.Invalid("", "A quiz has 1 to %d questions, and this one has %d.", MaxQuestionCount, len(questions))
	}
	if index := slices.IndexFunc(questions, func(q item.Question) bool { return !CanEnter(q) }); index >= 0 {
		return apperror.Invalid("", "The answer to question %d is drawn, so it can’t be typed into the grid.", index+1)
	}
	return nil
}

// stripHelp returns a copy of questions without the help that paper cannot give, which every recorded answer would
// otherwise store again.
func stripHelp(questions []item.Question) []item.Question {
	questions = slices.Clone(questions)
	for i := range questions {
		q := &questions[i]
		q.Body, q.Hint, q.Scaffold, q.HelpDiagrams = q.Body.WithoutSupportingDiagram(), "", nil, item.HelpDiagrams{}
	}
	return questions
}
