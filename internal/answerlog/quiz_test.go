package answerlog_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"foothold/internal/answerlog"
	"foothold/internal/spreadsheet"
	"foothold/internal/testfixture"
)

func TestReadQuizGivesSameAnswersForEveryLayout(t *testing.T) {
	var workbook bytes.Buffer
	writer := spreadsheet.NewWriter(&workbook, spreadsheet.XLSX, "Name", "3/5+1/4", "-8+6")
	writer.WriteRow(spreadsheet.TextCells("Ava", "4/9", "-14")...)
	writer.WriteRow(spreadsheet.TextCells("Ben", "17/20", "")...)
	testfixture.Must(t, writer.Close())
	for name, source := range map[string]string{
		"long":       "student,question,answer\nAva,3/5+1/4,4/9\nAva,-8+6,-14\nBen,3/5+1/4,17/20\nBen,-8+6,\n",
		"typed grid": "Name, 3/5 + 1/4, -8 + 6\nAva, 4/9, -14\nBen, 17/20\n",
		"pasted":     "Friday quiz\n\nClass\tSTUDENT\t3/5+1/4\t-8+6\tTotal\n5B\tAva\t4/9\t-14\t0\n5B\tAway\t\t\t\n\n5B\tBen\t17/20\t\t1\n\tTotal\t1\t0\n",
		"semicolons": "\ufeffPupil;3/5+1/4;-8+6\r\nAva;4/9;-14\r\nBen;17/20;\r\n",
		"workbook":   workbook.String(),
	} {
		answers, err := answerlog.ReadQuiz([]byte(source))
		var actual string
		for _, pupil := range answers.Pupils {
			for _, observation := range pupil.Observations {
				actual += fmt.Sprintf("%s %s %s; ", pupil.Name, observation.Question.Key, observation.SubmittedAnswer)
			}
		}
		if expected := "Ava 17/20 4/9; Ava -2 -14; Ben 17/20 17/20; Ben -2 ; "; err != nil || actual != expected {
			t.Errorf("%s: answers = %q, error = %v; expected %q", name, actual, err, expected)
		}
	}
}

func TestReadQuizErrorsNameTheCause(t *testing.T) {
	var excessRows strings.Builder
	for i := range answerlog.MaxQuizPupils + 1 {
		fmt.Fprintf(&excessRows, "Pupil %d,4\n", i)
	}
	for source, expected := range map[string]string{
		"Name,1+1,2+2\nAva,2,4\n\nBen,2,2-Jan\n":       "row 4: the answer \"2-Jan\"",
		"Name,1+1,3/5+\nAva,2,4\n":                     "\"3/5+\" is not a sum",
		"Name,1+1\nSam,2\nsam,3\n":                     "row 3: \"sam\" is also on row 2",
		"Name,1+1\n,2\n":                               "row 2: there is no student",
		"Name,1+1,2+2\nAva,2,4,5\n":                    "more answers",
		"Name,Q1,2\nAva,2,4\n":                         "each of the others with a sum",
		"Name,1.47+38,2.81-38,3.26+17\nAva,85,43,43\n": "a question number or a decimal",
		"Name,1+1\nAva,2\nName,2+2\nBen,4\n":           "row 3: it is a second header",
		"Name,4-7\nAva,(3)\n":                          "accounting format",
		"Name,1+1\n":                                   "no answers",
		"Name,2+2\n" + excessRows.String():             "500 pupils",
		"Name" + strings.Repeat(",1+1", 101):           "100 questions",
		strings.Repeat("x", answerlog.MaxQuizBytes+1):  "over 2 MB",
	} {
		if _, err := answerlog.ReadQuiz([]byte(source)); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%.40q: error = %v, expected it to contain %q", source, err, expected)
		}
	}
}

func TestReadQuizReturnsAnswersAndNotesSkippedData(t *testing.T) {
	for _, test := range []struct {
		name, source string
		// expectedAnswers has "name: key=answer ..." for each pupil.
		expectedAnswers string
		expectedNotes   []string
	}{
		{"numbered headings", "Name,1. 47 + 38,2) 81 - 38,Q3 6 x 7,Half of 18\nAva,85,43,42,9\n", "Ava: 85=85 43=43 42=42 9=9", nil},
		{"two name columns", "Last name,First name,2+2\nLee,Sam,4\nRoy,Sam,5\n", "Sam Lee: 4=4; Sam Roy: 4=5", nil},
		{"two name columns, a row an answer", "First name,Surname,Question,Answer\nSam,Lee,2+2,4\nSam,Roy,2+2,5\n", "Sam Lee: 4=4; Sam Roy: 4=5", nil},
		{"name and surname", "Name,Surname,2+2\nSam,Lee,4\nAva Roy,Roy,4\n", "Sam Lee: 4=4; Ava Roy: 4=4", nil},
		{"id and names", "Student ID,First name,Last name,2+2\n17,Sam,Lee,4\n", "Sam Lee: 4=4", []string{`Columns not read: "Student ID".`}},
		{"no name heading", ",2+2,3+3\nAva,4,6\n", "Ava: 4=4 6=6", nil},
		{"decimal commas", "Name;2,4 x 1,2;9/8;250 x 50\nAva;2,88;1,125;12,500\n", "Ava: 2.88=2.88 9/8=1.125 12500=12,500", nil},
		{"reformatted numbers", "Name;250 x 50;2.4 x 2.5;0.01 x 0.001\nAva;12.500;6.000;1,00E-05\n", "Ava: 12500=12500 6=6.000 0.00001=0.00001", nil},
		{"decimals in sequence", "Name,1.5+2,2.5+2,3.5+2\nAva,17,27,37\n", "Ava: 3.5=17 4.5=27 5.5=37", nil},
		{"absences", "Name,2+2,3+3\nAva,4,Absent\nBen,absent,\nCal,-,-\n", "Ava: 4=4", []string{
			`Rows 3-4: not read (absent, or no answers): "Ben", "Cal".`, `"Ava": absent for 1 of the 2 questions, which are not scored.`,
		}},
		{"absences, a row an answer", "Name,Question,Answer\nAva,2+2,4\nBen,2+2,ABS\nBen,3+3,\nCal,away,\n", "Ava: 4=4", []string{
			`Row 5: not read (no question): "Cal".`, `"Ben": not scored (absent, or no answers).`,
		}},
		{"other columns and rows", "Friday quiz\nName,2+2,2. Name the shape,10 more than 35,Total\nAnswers,4,square,45,3\nAva,4,square,45,3\nName,2+2\n", "Ava: 4=4", []string{
			`Columns not read: "2. Name the shape", "10 more than 35", "Total".`, `Row 1: not read (above the header): "Friday quiz".`,
			`Row 3: not read (totals or the answer key): "Answers".`, `Row 5: not read (the header again).`,
		}},
	} {
		quiz, err := answerlog.ReadQuiz([]byte(test.source))
		var pupils []string
		for _, pupil := range quiz.Pupils {
			text := pupil.Name + ":"
			for _, observation := range pupil.Observations {
				text += " " + observation.Question.Key + "=" + observation.SubmittedAnswer
			}
			pupils = append(pupils, text)
		}
		if actual := strings.Join(pupils, "; "); err != nil || actual != test.expectedAnswers || !slices.Equal(quiz.Notes, test.expectedNotes) {
			t.Errorf("%s: answers = %q, notes = %q, error = %v; expected %q and %q", test.name, actual, quiz.Notes, err, test.expectedAnswers, test.expectedNotes)
		}
	}
}
