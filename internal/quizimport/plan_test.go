package quizimport

import (
	"bytes"
	"strings"
	"testing"

	"gotest.tools/v3/assert"

	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
	"foothold/mastery/paper"
	"foothold/models"
)

// newQuiz returns a quiz of three sums and a choice, for five pupils.
func newQuiz(t *testing.T) paper.Quiz {
	t.Helper()
	questions, err := paper.ParseSums("3/5 + 1/4\n2.4 x 1.2\n20% of 35")
	assert.NilError(t, err)
	questions = append(questions, item.Question{Body: item.ItemBody{Kind: item.KindChoice, Options: []string{"odd", "even"}}, Key: "odd"})
	quiz := paper.Quiz{PaperQuiz: models.PaperQuiz{Code: "BCDFG", Questions: questions}}
	for i, name := range [][3]string{{"Zoë", "O’Brien"}, {"Sam", "Lee"}, {"Sam", "Lee", "2"}, {"Ava", "Singh"}, {"Ava", "Tran"}} {
		pupil := models.Pupil{ID: int64(i + 1), GivenName: name[0], FamilyName: name[1], Label: name[2]}
		quiz.Sheets = append(quiz.Sheets, paper.Sheet{PaperSheet: models.PaperSheet{PupilID: pupil.ID}, Pupil: pupil, AskedQuestions: questions})
	}
	return quiz
}

func TestEachLayoutGivesTheSameCells(t *testing.T) {
	expected := []paper.SheetEdit{{PupilID: 1, Cells: []string{"4/9", "28.8", "7", "a"}}}
	for _, source := range []string{
		"Name,Q1,Q2,Q3,Q4\nZoe O'Brien,4/9,28.8,7,a",
		"Friday quiz\n\nPupil;4;Question 3;2.;1);Total\nO'Brien, Zoë;a;7;28,8;4/9;1\nAverage;;;;;1",
		"First name\tLast name\t3/5+1/4\t2.4*1.2\t3) 20% of 35\tQ4\nZOË\tO’Brien\t4/9\t28.8\t7\ta",
		",1,2,3,4\nzoe,4/9,28.8,7,a\nAva T,,,,",
		"student,question,answer\nZoë O,2.4 x 1.2,28.8\nZoë O,3/5+1/4,4/9\nZoë O,20% of 35,7\nZoë O,4,a",
	} {
		plan, err := PlanUpload([]byte(source), newQuiz(t), nil)
		assert.NilError(t, err, source)
		assert.DeepEqual(t, plan.ListEdits(), expected)
	}
}

func TestUnreadableFileIsRejectedWithItsCause(t *testing.T) {
	for source, expected := range map[string]string{
		"Name,Q1,Q2\nZoe,04-Sep,3":      `row 2 ("Zoe", question 1): the answer "04-Sep" looks like something such as 1/2 that a spreadsheet turned into a date`,
		"Name,Q1,Q5\nZoe,1,2":           "ends at question 4",
		"Name,Q1 7 x 8\nZoe,56":         "check that the file is for this quiz",
		"Name,7 x 8\nZoe,56":            "is not a question of quiz BCDFG",
		"Name,Q1,1\nZoe,1,2":            "two columns are for question 1",
		"Name,Q1,Q2\nZoe,1,2,5":         "put quotes around any answer that holds a comma",
		"Name,Q1\nZoe,":                 "there are no answers below the header",
		"Zoe O'Brien,4/9,28.8\nAva,1,2": "no header was found",
	} {
		_, err := PlanUpload([]byte(source), newQuiz(t), nil)
		assert.ErrorContains(t, err, expected)
	}
}

func TestUnknownAmbiguousAndRepeatedNamesNeedAChoice(t *testing.T) {
	source := []byte("Name,Q1\nAva,1\nBo,2\nSam Lee,3\nZoe,4\nZoë O,absent")
	plan, err := PlanUpload(source, newQuiz(t), nil)
	assert.NilError(t, err)
	for i, expected := range []string{"could be Ava Singh or Ava Tran", "is called “Bo”", "could be Sam Lee or Sam Lee (2)", "More than one row", "More than one row"} {
		assert.Assert(t, strings.Contains(plan.Rows[i].Problem, expected), "row %d: problem = %q, expected %q", i, plan.Rows[i].Problem, expected)
	}
	plan, err = PlanUpload(source, newQuiz(t), Choices{0: 5, 1: LeaveOut, 2: 3, 3: LeaveOut})
	assert.NilError(t, err)
	assert.Assert(t, plan.IsComplete())
	assert.DeepEqual(t, plan.ListEdits(), []paper.SheetEdit{
		{PupilID: 5, Cells: []string{"1", "", "", ""}}, {PupilID: 3, Cells: []string{"3", "", "", ""}}, {PupilID: 1, IsAbsent: true},
	})
	assert.DeepEqual(t, plan.Notes, []string{"Questions with no column, whose cells stay as they are: 2, 3, 4."})
}

func TestDownloadIsReadBackUnchanged(t *testing.T) {
	quiz := newQuiz(t)
	expected := []paper.SheetEdit{
		{PupilID: 1, IsAbsent: true}, {PupilID: 2, Cells: []string{"1/2", "", "=7", "B"}}, {PupilID: 3, Cells: []string{"?", "2.80", "absent", "-"}},
	}
	for i, edit := range expected {
		quiz.Sheets[i].Answers, quiz.Sheets[i].IsAbsent = edit.Cells, edit.IsAbsent
	}
	for _, format := range []spreadsheet.Format{spreadsheet.CSV, spreadsheet.XLSX} {
		var file bytes.Buffer
		assert.NilError(t, WriteAnswers(&file, format, quiz))
		plan, err := PlanUpload(file.Bytes(), newQuiz(t), nil)
		assert.NilError(t, err)
		assert.DeepEqual(t, plan.ListEdits(), expected)
	}
}
