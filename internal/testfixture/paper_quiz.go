package testfixture

import (
	"testing"
	"time"

	"foothold/mastery/paper"
	"foothold/models"
)

// NewPaperService returns a paper quiz service over the school.
func (s *School) NewPaperService() *paper.Service { return paper.NewService(s.NewEngine()) }

// CreatePaperQuiz stores a quiz of Class that asks sums, one a line, with edits as its drafts.
func (s *School) CreatePaperQuiz(t testing.TB, sums string, edits ...paper.SheetEdit) models.PaperQuiz {
	t.Helper()
	questions, err := paper.ParseSums(sums)
	Must(t, err)
	quiz, err := s.NewPaperService().CreateSumsQuiz(t.Context(), s.Teacher.Actor(), s.Class.ID, "", questions, edits)
	Must(t, err)
	return quiz
}

// RecordPaperQuiz records the drafts of pupils as taken daysAgo days before today, and returns how many sheets changed.
func (s *School) RecordPaperQuiz(t testing.TB, quiz models.PaperQuiz, daysAgo int, pupils ...models.Pupil) int {
	t.Helper()
	school, err := s.Store.Read(t.Context()).GetSchool()
	Must(t, err)
	now := s.Clock.Now().In(school.Location())
	sheetCount, err := s.NewPaperService().RecordSheets(t.Context(), s.Teacher.Actor(), quiz.ClassID, quiz.ID, paper.RecordInput{
		Day: now.AddDate(0, 0, -daysAgo).Format(time.DateOnly), PupilIDs: models.ListPupilIDs(pupils), Now: now,
	})
	Must(t, err)
	return sheetCount
}
