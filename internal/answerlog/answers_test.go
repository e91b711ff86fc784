package answerlog

import (
	"slices"
	"strings"
	"testing"
)

func TestReadAnswersGroupsByPupilAndOrdersByAssessment(t *testing.T) {
	answers, err := ReadAnswers(strings.NewReader("Fractions quiz\n\nPupil;Question;Answer;Sitting;Year\n" +
		"Ava;3/5:1/4;3/20;Delayed posttest;Year 6\nBen;2 x 3;1/2/12;pretest;\nava ;3/5 + 1/4;;Pre-test;6\nCal;;;;\n"))
	if err != nil {
		t.Fatal(err)
	}
	if expected := []AnswerRow{{0, 1, "3/5:1/4", "3/20"}, {1, 0, "2 x 3", "1/2/12"}, {0, 0, "3/5 + 1/4", ""}}; !slices.Equal(answers.Rows, expected) {
		t.Fatalf("rows = %v, expected %v", answers.Rows, expected)
	}
	if ava := answers.Pupils[0]; len(answers.Pupils) != 2 || ava.Year != 6 || ava.Observations[1].Question.Key != "12/5" || ava.Observations[1].SubmittedAnswer != "3/20" {
		t.Errorf("pupils = %+v, expected 2, the first in year 6 with 3/20 for 12/5 as its second observation", answers.Pupils)
	}
}

func TestReadAnswersErrorsNameTheCause(t *testing.T) {
	for row, expected := range map[string]string{
		"":                   "no answers",
		",1+1,2,1,5":         "no student",
		"Ava,,2,1,5":         "no question",
		"Ava,a cat,2,1,5":    "not a sum",
		"Ava,1:0,2,1,5":      "divides by zero",
		"Ava,1+1,2-Jan,1,5":  "turned into a date",
		"Ava,4-Jul,2,1,5":    "turned into a date",
		"Ava,1+1,2,later,5":  "the sitting is",
		"Ava,1+1,2,1,senior": "the year is",
	} {
		_, err := ReadAnswers(strings.NewReader("student,question,answer,sitting,year\n" + row))
		if err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%q: error = %v, expected it to contain %q", row, err, expected)
		}
	}
}

func TestReadAnswersAcceptsGrid(t *testing.T) {
	answers, err := ReadAnswers(strings.NewReader("Name,3/5+1/4,2.4*1.2\nAva,4/9,2.88\nBen,17/20,28.8\n"))
	if err != nil || len(answers.Rows) != 4 || answers.Pupils[1].Observations[1].SubmittedAnswer != "28.8" {
		t.Errorf("answers = %+v, error = %v; expected 4 rows that end with 28.8", answers, err)
	}
}
