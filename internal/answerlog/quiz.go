package answerlog

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/spreadsheet"
	"foothold/mastery/diagnosis"
)

// The limits of a quiz, whose results must fit on a page.
const (
	MaxQuizBytes     = 2 << 20
	MaxQuizPupils    = 500
	MaxQuizQuestions = 100
	maxQuizAnswers   = 20_000
)

// Quiz is the answers of a paper quiz that are to be scored.
type Quiz struct {
	Pupils []diagnosis.PupilHistory
	// Notes name each sheet, column, row and pupil that is not scored.
	Notes []string
}

// ReadQuiz is ReadAnswers within the limits of a paper quiz. It omits the questions that a pupil was absent for, and
// the pupils who answered nothing, so that neither scores 0.
func ReadQuiz(source []byte) (Quiz, error) {
	answers, err := readQuizAnswers(source)
	if err != nil {
		return Quiz{}, err
	}
	quiz := Quiz{Notes: answers.Notes}
	for _, pupil := range answers.Pupils {
		questionCount := len(pupil.Observations)
		pupil.Observations = slices.DeleteFunc(pupil.Observations, func(observation diagnosis.AnswerObservation) bool { return isAbsence(observation.SubmittedAnswer) })
		if !slices.ContainsFunc(pupil.Observations, func(observation diagnosis.AnswerObservation) bool { return isAnswer(observation.SubmittedAnswer) }) {
			quiz.Notes = append(quiz.Notes, fmt.Sprintf("%s: not scored (%s).", spreadsheet.Quote(pupil.Name), absentReason))
			continue
		}
		if absentCount := questionCount - len(pupil.Observations); absentCount > 0 {
			quiz.Notes = append(quiz.Notes, fmt.Sprintf("%s: absent for %d of the %d questions, which are not scored.", spreadsheet.Quote(pupil.Name),
				absentCount, questionCount))
		}
		quiz.Pupils = append(quiz.Pupils, pupil)
	}
	if len(quiz.Pupils) == 0 {
		return Quiz{}, errNoAnswers
	}
	return quiz, nil
}

const absentReason = "absent, or no answers"

// isAnswer reports whether a cell holds more than a dash or an absence.
func isAnswer(text string) bool { return strings.Trim(text, "-–— ") != "" && !isAbsence(text) }

var errQuizTooLarge = fmt.Errorf("%w: it is over %d MB", spreadsheet.ErrTooLarge, MaxQuizBytes>>20)

// readQuizAnswers is ReadAnswers within the limits of a paper quiz.
func readQuizAnswers(source []byte) (Answers, error) {
	if len(source) > MaxQuizBytes {
		return Answers{}, errQuizTooLarge
	}
	answers, err := ReadAnswers(bytes.NewReader(source))
	if err == nil && (len(answers.Pupils) > MaxQuizPupils || len(answers.Rows) > maxQuizAnswers) {
		err = fmt.Errorf("%w: a quiz may have %d pupils and %d answers", spreadsheet.ErrTooLarge, MaxQuizPupils, maxQuizAnswers)
	}
	return answers, err
}
