package likelyworking_test

import (
	"slices"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/explanation"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/likelyworking"
)

func newTriangleQuestion(buggyAnswers ...item.BuggyAnswer) item.Question {
	return item.Question{
		Body: item.ItemBody{Kind: item.KindTyped, Prompt: "A triangle has angles of 47° and 38°. Find the third."}, Key: "95°", AnswerFormat: "angle",
		WorkedSolution: []string{"Add the known angles: 47° + 38° = 85°.", "So y = 180° − 85° = 95°."}, BuggyAnswers: buggyAnswers,
	}
}

func analyzeAnswer(q item.Question, submitted string) likelyworking.Analysis {
	return likelyworking.Analyze(curriculum.Builtin(), likelyworking.Attempt{Question: q, SubmittedAnswer: submitted})
}

func hasMisconception(id item.MisconceptionID) func(likelyworking.Hypothesis) bool {
	return func(h likelyworking.Hypothesis) bool {
		return len(h.Misconceptions) > 0 && h.Misconceptions[0].ID == id
	}
}

func TestCalculationIsRecoveredFromWorkedSolution(t *testing.T) {
	if a := analyzeAnswer(newTriangleQuestion(), "105"); !slices.ContainsFunc(a.Hypotheses, hasMisconception("forgets-the-carry")) {
		t.Errorf("hypotheses for 105 = %+v, expected a forgotten carry in the first step", a.Hypotheses)
	}
	a := analyzeAnswer(newTriangleQuestion(), "85°")
	index := slices.IndexFunc(a.Hypotheses, hasMisconception("stops-before-the-last-step"))
	expected := []explanation.Line{{Text: "47 + 38 = 85"}, {Text: "Stops there, and gives 85 as the answer.", IsWrong: true}}
	if index < 0 || !slices.Equal(a.Hypotheses[index].Lines, expected) {
		t.Errorf("hypotheses for 85° = %+v, expected one with lines %v", a.Hypotheses, expected)
	}
	for _, submitted := range []string{"9173", "95"} {
		if a := analyzeAnswer(newTriangleQuestion(), submitted); len(a.Hypotheses) > 0 {
			t.Errorf("hypotheses for %s = %+v, expected none", submitted, a.Hypotheses)
		}
	}
}

func TestBuggyAnswerWithNoFormulaHasFeedbackAndNoLines(t *testing.T) {
	a := analyzeAnswer(newTriangleQuestion(item.BuggyAnswer{Misconception: "angle-total-mixed-up", Answer: "7919°", FeedbackText: "Look again."}), "7919")
	if len(a.Hypotheses) != 1 || a.Hypotheses[0].FeedbackText != "Look again." || len(a.Hypotheses[0].Lines) > 0 {
		t.Errorf("hypotheses = %+v, expected one with the feedback and no lines", a.Hypotheses)
	}
}

func TestBeliefsOrderMisconceptionsThatGiveSameAnswer(t *testing.T) {
	ids := []item.MisconceptionID{"angle-total-mixed-up", "marked-right-angle-skipped"}
	q := newTriangleQuestion(item.BuggyAnswer{Misconception: ids[0], Answer: "275°"}, item.BuggyAnswer{Misconception: ids[1], Answer: "275°"})
	for _, believedID := range ids {
		a := likelyworking.Analyze(curriculum.Builtin(), likelyworking.Attempt{Question: q, SubmittedAnswer: "275", GetBelief: func(id item.MisconceptionID) float64 {
			if id == believedID {
				return .9
			}
			return .1
		}})
		if len(a.Hypotheses) < 2 || !hasMisconception(believedID)(a.Hypotheses[0]) {
			t.Errorf("hypotheses = %+v, expected %s first and the other after it", a.Hypotheses, believedID)
		}
	}
}

func TestEnteredLinesOfEquationHaveFirstErrorMarked(t *testing.T) {
	q := item.Question{Body: item.ItemBody{Kind: item.KindSolve, Display: "2x + 3 = 11"}, Key: "x = 4", AnswerFormat: answer.InferAlgebraFormat("x = 4")}
	expected := []explanation.Line{{Text: "2x = 8"}, {Text: "x = 6", IsWrong: true}}
	if actual := analyzeAnswer(q, "2x = 8; x = 6").EnteredLines; !slices.Equal(actual, expected) {
		t.Errorf("entered lines = %v, expected %v", actual, expected)
	}
}
