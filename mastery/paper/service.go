package paper

import (
	"context"
	"errors"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/models"
)

// Service creates, marks and records one school's paper quizzes.
type Service struct {
	engine *mastery.Engine
	store  *models.Store
}

// NewService returns a Service for the school of engine.
func NewService(engine *mastery.Engine) *Service {
	return &Service{engine: engine, store: engine.Store()}
}

// Quiz is a stored quiz with a sheet for each of its pupils whom the teacher may see, by name.
type Quiz struct {
	models.PaperQuiz
	Domain *mastery.VersionedDomainModel
	Sheets []Sheet
	// storedSheets also has those of the pupils who have left the class.
	storedSheets []models.PaperSheet
}

// Sheet is one pupil's copy of a Quiz. It need not have been stored yet.
type Sheet struct {
	models.PaperSheet
	Pupil models.Pupil
	// AskedQuestions are the pupil's own, or else the quiz's.
	AskedQuestions []item.Question
}

// LoadQuiz returns the quiz quizID of a class that teacher teaches, in a fixed number of queries.
func (s *Service) LoadQuiz(ctx context.Context, teacher models.Actor, classID, quizID int64) (Quiz, error) {
	return s.loadQuiz(s.store.Read(ctx), teacher, classID, quizID)
}

func (s *Service) loadQuiz(tx *models.Tx, teacher models.Actor, classID, quizID int64) (quiz Quiz, err error) {
	if quiz.PaperQuiz, err = tx.GetPaperQuiz(teacher, classID, quizID); err != nil {
		return quiz, err
	}
	var errDomain, errSheets error
	quiz.Domain, errDomain = s.engine.LoadDomainModel(tx)
	quiz.storedSheets, errSheets = tx.ListPaperSheets(quizID)
	pupils, errPupils := tx.ListClassMembers(teacher, classID)
	sheetsByPupil := make(map[int64]models.PaperSheet, len(quiz.storedSheets))
	for _, stored := range quiz.storedSheets {
		sheetsByPupil[stored.PupilID] = stored
	}
	for _, pupil := range pupils {
		sheet := Sheet{PaperSheet: sheetsByPupil[pupil.ID], Pupil: pupil, AskedQuestions: quiz.Questions}
		if sheet.QuizID, sheet.PupilID = quizID, pupil.ID; quiz.IsIndividual() {
			sheet.AskedQuestions = sheet.Questions
		}
		if len(sheet.AskedQuestions) > 0 {
			quiz.Sheets = append(quiz.Sheets, sheet)
		}
	}
	return quiz, errors.Join(errDomain, errSheets, errPupils)
}

// lockQuiz is loadQuiz for a transaction that changes the quiz or its sheets.
func (s *Service) lockQuiz(tx *models.Tx, teacher models.Actor, classID, quizID int64) (Quiz, error) {
	if err := tx.LockPaperQuiz(quizID); err != nil {
		return Quiz{}, err
	}
	return s.loadQuiz(tx, teacher, classID, quizID)
}

// CountQuestions returns the number of questions on the longest sheet.
func (q Quiz) CountQuestions() int {
	questionCount := len(q.Questions)
	for _, sheet := range q.Sheets {
		questionCount = max(questionCount, len(sheet.AskedQuestions))
	}
	return questionCount
}

// HasCountedSheet reports whether any sheet is recorded and not voided, even one of a pupil who has left the class.
func (q Quiz) HasCountedSheet() bool {
	return slices.ContainsFunc(q.storedSheets, models.PaperSheet.IsCounted)
}

// GetCell returns the text that has been entered for the question with this index.
func (s Sheet) GetCell(index int) string { return getCell(s.Answers, index) }

func getCell(cells []string, index int) string {
	if index < len(cells) {
		return cells[index]
	}
	return ""
}

// HasAnswers reports whether the pupil was present and at least one of their answers has been entered.
func (s Sheet) HasAnswers() bool {
	return !s.IsAbsent && slices.ContainsFunc(s.Answers, func(text string) bool { return text != "" && !IsNotAsked(text) })
}

// IsChanged reports whether the sheet is counted, and has been edited since it was recorded.
func (s Sheet) IsChanged() bool {
	return s.IsCounted() && (s.IsAbsent || !slices.Equal(s.Answers, s.RecordedAnswers))
}

// MarkCells returns a cell for each of AskedQuestions.
func (s Sheet) MarkCells() []MarkedCell {
	cells, hasAnswers := make([]MarkedCell, len(s.AskedQuestions)), s.HasAnswers()
	for i := range cells {
		if cells[i] = (MarkedCell{Question: &s.AskedQuestions[i], Text: s.GetCell(i)}); hasAnswers {
			cells[i] = markCell(cells[i].Question, cells[i].Text)
		}
	}
	return cells
}

// Score is how many of ScoredCount cells are Correct.
type Score struct{ CorrectCount, ScoredCount int }

// ComputeScore counts cells.
func ComputeScore(cells []MarkedCell) (score Score) {
	for _, cell := range cells {
		score.add(cell.Mark)
	}
	return score
}

func (s *Score) add(mark Mark) {
	if mark.IsScored() {
		s.ScoredCount++
	}
	if mark == Correct {
		s.CorrectCount++
	}
}
