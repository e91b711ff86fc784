package written

import (
	"strings"
	"testing"
)

// rowTexts has the cells of each row, separated by spaces and ending in the last column. _ is a blank cell.
type rowTexts map[Row]string

func buildEntries(w *Working, rows rowTexts) Entries {
	entries := Entries{}
	for row, text := range rows {
		cells := strings.Fields(text)
		for index, cell := range cells {
			if cell != "_" {
				entries[Position{row, w.MinExponent + len(cells) - 1 - index}] = cell
			}
		}
	}
	return entries
}

func TestFindMistakeExplainsTheFirstIncorrectStep(t *testing.T) {
	const firstRow, secondRow = PartialRow, PartialRow + 1
	for name, test := range map[string]struct {
		calculation Calculation
		rows        rowTexts
		expected    Position
		phrase      string
	}{
		"forgotten carry":       {Add(47, 38), rowTexts{AnswerRow: "7 5"}, Position{AnswerRow, 1}, "Did you add the carry"},
		"written carry omitted": {Add(47, 38), rowTexts{CarryRow: "1 _", AnswerRow: "7 5"}, Position{AnswerRow, 1}, "Your carry is right"},
		"earlier of two errors": {Add(47, 38), rowTexts{AnswerRow: "7 4"}, Position{AnswerRow, 0}, "What is 7 + 8?"},
		"whole column written":  {Add(47, 38), rowTexts{AnswerRow: "7 15"}, Position{AnswerRow, 0}, "just one digit"},
		"digits exchanged":      {Add(47, 38), rowTexts{CarryRow: "5 _", AnswerRow: "1 2 1"}, Position{AnswerRow, 0}, "Which of its digits"},
		"overflow omitted":      {Add(97, 38), rowTexts{AnswerRow: "3 5"}, Position{AnswerRow, 2}, "tens make 10 or more"},
		"extra digit":           {Add(47, 38), rowTexts{AnswerRow: "1 8 5"}, Position{AnswerRow, 2}, "need a digit"},
		"started too far left":  {Add(47, 38), rowTexts{AnswerRow: "7 5 _"}, Position{AnswerRow, 1}, "Did you add the carry"},
		"decimal carry":         {Add("1.7", "0.75"), rowTexts{AnswerRow: "1 4 5"}, Position{AnswerRow, 0}, "The tenths made 10"},
		"swap gives same digit": {Subtract(83, 38), rowTexts{AnswerRow: "5 5"}, Position{AnswerRow, 1}, "had to be traded"},
		"digits swapped":        {Subtract(81, 38), rowTexts{AnswerRow: "5 7"}, Position{AnswerRow, 0}, "not enough ones"},
		"fact after a trade":    {Subtract(81, 38), rowTexts{CarryRow: "7 11", AnswerRow: "4 7"}, Position{AnswerRow, 0}, "What is 11 − 8?"},
		"not reduced":           {Subtract(81, 38), rowTexts{CarryRow: "11", AnswerRow: "5 3"}, Position{AnswerRow, 1}, "How many tens does that leave?"},
		"across zero":           {Subtract(305, 9), rowTexts{AnswerRow: "2 0 6"}, Position{AnswerRow, 1}, "no tens to trade"},
		"needless trade":        {Subtract(581, 138), rowTexts{CarryRow: "4 7 11", AnswerRow: "3 4 3"}, Position{AnswerRow, 2}, "need a trade"},
		"carry added first":     {Multiply(26, 3), rowTexts{AnswerRow: "9 8"}, Position{AnswerRow, 1}, "add the carry after"},
		"missing zero":          {Multiply(23, 14), rowTexts{firstRow: "9 2", secondRow: "2 3", AnswerRow: "1 1 5"}, Position{secondRow, 0}, "holds its ones place"},
		"missing zero of two":   {Multiply(25, 24), rowTexts{firstRow: "1 0 0", secondRow: "5 0", AnswerRow: "1 5 0"}, Position{secondRow, 0}, "holds its ones place"},
		"missing row":           {Multiply(23, 14), rowTexts{firstRow: "9 2", AnswerRow: "9 2"}, Position{secondRow, 1}, "23 × 10"},
		"tens row first":        {Multiply(23, 14), rowTexts{firstRow: "2 3 0", secondRow: "9 2", AnswerRow: "2 2 2"}, Position{AnswerRow, 2}, "check the adding"},
		"dropped zero":          {Divide(612, 6, Exact), rowTexts{AnswerRow: "1 _ 2"}, Position{AnswerRow, 1}, "needs its own digit"},
		"dropped last zero":     {Divide(720, 6, Exact), rowTexts{AnswerRow: "1 2 _"}, Position{AnswerRow, 0}, "needs its own digit"},
		"dropped remainder":     {Divide(75, 3, Exact), rowTexts{AnswerRow: "2 1"}, Position{AnswerRow, 0}, "Did you trade what was left"},
		"incorrect remainder":   {Divide(77, 3, WithRemainder), rowTexts{AnswerRow: "2 5", RemainderRow: "1"}, Position{RemainderRow, 0}, "left over"},
		"incorrect difference":  {Divide(276, 12, Exact), rowTexts{AnswerRow: "2 4", firstRow: "2 4 _", secondRow: "5 6"}, Position{secondRow, 1}, "What is 27 − 24?"},
	} {
		w := test.calculation.MustWork()
		if actual, _ := w.FindMistake(buildEntries(w, test.rows)); actual.Position != test.expected || !strings.Contains(actual.FeedbackText, test.phrase) {
			t.Errorf("%s: FindMistake() = %+v, expected %q at %+v", name, actual, test.phrase, test.expected)
		}
	}
}

func TestFormatAnswerReadsTheAnswerRowAlone(t *testing.T) {
	for _, test := range []struct {
		calculation Calculation
		rows        rowTexts
		expected    string
	}{
		{Add(47, 38), rowTexts{CarryRow: "x _", AnswerRow: "0 8 5"}, "85"},
		{Add(47, 38), rowTexts{AnswerRow: "8 5 _"}, "85"},
		{Add(47, 38), rowTexts{AnswerRow: "7 15"}, "715"},
		{Add(47, 38), rowTexts{CarryRow: "1 _"}, ""},
		{Add(47, 38), rowTexts{AnswerRow: "8 /"}, ""},
		{Subtract("1.25", "0.75"), rowTexts{AnswerRow: "5 _"}, "0.5"},
		{Divide("6.12", 3, Exact), rowTexts{AnswerRow: "2 _ 4"}, "2.4"},
		{Divide(77, 3, WithRemainder), rowTexts{AnswerRow: "2 5", RemainderRow: "2"}, "25 r 2"},
		{Divide(75, 3, WithRemainder), rowTexts{AnswerRow: "2 5", RemainderRow: "0"}, "25"},
	} {
		w := test.calculation.MustWork()
		if actual := w.FormatAnswer(buildEntries(w, test.rows)); actual != test.expected {
			t.Errorf("%s with %v: FormatAnswer() = %q, expected %q", test.calculation, test.rows, actual, test.expected)
		}
	}
}
