package item

import (
	"testing"

	"foothold/internal/answer"
)

var measuredAngle = Question{
	Key: "50°", AnswerFormat: answer.AngleFormat, Body: ItemBody{Kind: KindTyped, AnswerSuffix: "°"},
	AcceptedRange: &Range{Low: "48", High: "52", Tolerance: "2", GuessCount: 45},
	BuggyAnswers:  []BuggyAnswer{{Misconception: "other-scale", Answer: "130°"}},
}

func TestToleranceAppliesToTheKeyAndToBuggyAnswers(t *testing.T) {
	for _, test := range []struct {
		submitted              string
		expected               answer.Verdict
		isApproximate, isBuggy bool
	}{
		{"50", answer.Correct, false, false}, {"48", answer.Correct, true, false}, {"52 degrees", answer.Correct, true, false},
		{"53", answer.Incorrect, false, false}, {"128°", answer.Incorrect, false, true}, {"133", answer.Incorrect, false, false},
		{"51 cm", answer.FormatMismatch, false, false}, {"wide", answer.Unreadable, false, false},
	} {
		actual, isApproximate := measuredAngle.Mark(test.submitted).Verdict, measuredAngle.IsApproximate(test.submitted)
		if isBuggy := len(measuredAngle.MatchBuggyAnswers(test.submitted)) > 0; actual != test.expected || isApproximate != test.isApproximate || isBuggy != test.isBuggy {
			t.Errorf("verdict = %d, isApproximate = %t, isBuggy = %t, expected %+v", actual, isApproximate, isBuggy, test)
		}
	}
}

func TestToleranceIsStatedToAdultsAndCanBeGuessed(t *testing.T) {
	if actual, expected := measuredAngle.FormatKey(), "50°, or anything from 48° to 52°"; actual != expected {
		t.Errorf("FormatKey() = %q, expected %q", actual, expected)
	}
	if actual, expected := measuredAngle.GuessProbability(), 1.0/45; actual != expected {
		t.Errorf("GuessProbability() = %v, expected %v", actual, expected)
	}
}
