package explanation

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

func parseExpression(tb testing.TB, text string) answer.Expression {
	tb.Helper()
	expression, err := answer.ParseExpression(text)
	if err != nil {
		tb.Fatal(err)
	}
	return expression
}

// explainEquation explains "EXPRESSION = ANSWER".
func explainEquation(t *testing.T, equation string) []Explanation {
	t.Helper()
	expression, submitted, _ := strings.Cut(equation, " = ")
	return Explain(parseExpression(t, expression), submitted)
}

func TestBestExplanationHasExpectedCauses(t *testing.T) {
	for _, test := range []struct {
		name, equation string
		misconceptions []item.MisconceptionID
		slip           SlipID
	}{
		{"one rule", "368 + 457 = 715", []item.MisconceptionID{buggyrules.ForgetsCarry}, ""},
		{"one rule, simplified", "5/12 + 7/16 = 3/7", []item.MisconceptionID{buggyrules.AddsDenominators}, ""},
		{"a rule at an inner node", "(532 - 278) × 4 = 1384", []item.MisconceptionID{buggyrules.SmallerFromLarger}, ""},
		{"one rule at every node", "2/7 + 3/11 + 5/13 = 10/31", []item.MisconceptionID{buggyrules.AddsDenominators}, ""},
		{"order of operations", "17 + 6 × 9 = 207", []item.MisconceptionID{buggyrules.LeftToRight}, ""},
		{"order of operations, then a rule", "368 + 457 × 7 = 5005", []item.MisconceptionID{buggyrules.LeftToRight, buggyrules.ForgetsCarry}, ""},
		{"rules at sibling nodes", "(368 + 457) × (532 - 278) = 247390", []item.MisconceptionID{buggyrules.ForgetsCarry, buggyrules.SmallerFromLarger}, ""},
		{"a correct inversion, then a rule", "5/7 ÷ 7/9 = 45/7", []item.MisconceptionID{buggyrules.KeepsDenominator}, ""},
		{"the wrong operation, then a rule", "368 × 457 = 715", []item.MisconceptionID{buggyrules.AddsTheFactors, buggyrules.ForgetsCarry}, ""},
		{"a rule for one term", "7/9 + 5/11 = 122/20", []item.MisconceptionID{buggyrules.AddsDenominators}, ""},
		{"a column rule on decimals", "53.2 - 27.8 = 34.6", []item.MisconceptionID{buggyrules.SmallerFromLarger}, ""},
		{"a column rule, then the point", "53.24 - 27.86 = 3462", []item.MisconceptionID{buggyrules.SmallerFromLarger, buggyrules.IgnoresPoint}, ""},
		{"a rule and a number fact", "17/23 + 19/31 = 37/54", []item.MisconceptionID{buggyrules.AddsDenominators}, SlipNumberFact},
		{"a rule and a table fact", "7/13 × 8/13 = 63/13", []item.MisconceptionID{buggyrules.KeepsDenominator}, SlipID(buggyrules.NeighbouringFact)},
		{"a number fact", "4213 + 2524 = 6837", nil, SlipNumberFact},
		{"a table fact in a column", "817 × 6 = 4908", nil, SlipID(buggyrules.NeighbouringFact)},
		{"a table fact in renaming", "3/7 + 4/9 = 58/63", nil, SlipID(buggyrules.NeighbouringFact)},
		{"swapped digits", "4213 + 2524 = 6377", nil, SlipSwappedDigits},
		{"a miscopied operand", "4193 × 7 = 34391", nil, SlipSwappedDigits},
		{"a missed digit", "42138 + 25241 = 6779", nil, SlipMissedDigit},
		{"one term simplified", "7/15 × 10/11 = 14/165", nil, SlipSimplifying},
		{"a mixed number", "7/9 + 11/13 = 2 73/117", nil, SlipMixedNumber},
		{"a rounded result", "5/7 ÷ 3/11 = 2.61", nil, SlipRounded},
	} {
		explanations := explainEquation(t, test.equation)
		if len(explanations) == 0 {
			t.Errorf("%s: %s is unexplained", test.name, test.equation)
			continue
		}
		var expected []string
		for _, id := range test.misconceptions {
			expected = append(expected, string(id))
		}
		if test.slip != "" {
			expected = append(expected, string(test.slip))
		}
		if best := explanations[0]; !slices.Equal(best.ListCauseIDs(), expected) || len(best.Misconceptions) != len(test.misconceptions) {
			t.Errorf("%s: %s is explained by %q, expected %q", test.name, test.equation, best.ListCauseIDs(), expected)
		}
	}
}

func TestCorrectUnrelatedAndUnreadableAnswersAreUnexplained(t *testing.T) {
	for _, equation := range []string{
		"47 + 38 = 85", "1/2 + 1/3 = 10/12", "47 + 38 = 9173", "1/2 + 1/3 = 83/97", "47 + 38 = banana", "47 + 38 = ", "47 + 38 = 2:3",
		"4 ÷ 0 = 4", "7 = 8", "99999999999999999999 + 1 = 5", "47 + 38 = 99999999999999999999999",
	} {
		if explanations := explainEquation(t, equation); len(explanations) > 0 {
			t.Errorf("%s is explained by %q", equation, explanations[0].ListCauseIDs())
		}
	}
}

func TestShortAnswerNeedsSimplerExplanation(t *testing.T) {
	// Each adds the numerators and the denominators, with the numerator 2 too many.
	if explanations := explainEquation(t, "117/203 + 219/331 = 338/534"); len(explanations) == 0 || !explanations[0].IsComposed() {
		t.Errorf("the long answer has explanations %v, expected a rule and a slip", explanations)
	}
	if explanations := explainEquation(t, "2/3 + 3/5 = 7/8"); len(explanations) > 0 {
		t.Errorf("the short answer is explained by %q", explanations[0].ListCauseIDs())
	}
}

func TestWrittenFormOutranksEqualValue(t *testing.T) {
	// Adding both terms gives 4/12, and leaving the numerators unchanged gives 4/27 or 4/9.
	search := NewSearch(parseExpression(t, "1/3 + 3/9"))
	previous := 1.0
	for _, submitted := range []string{"4/12", "2/6"} {
		explanations := search.Explain(submitted)
		if len(explanations) == 0 || !explanations[0].HasMisconception(buggyrules.AddsDenominators) || explanations[0].Probability >= previous {
			t.Fatalf("%s has explanations %v, expected AddsDenominators with a probability under %v", submitted, explanations, previous)
		}
		previous = explanations[0].Probability
	}
}

func TestWorkingMarksEachWrongLine(t *testing.T) {
	search := NewSearch(parseExpression(t, "368 + 457 × 7"))
	best := search.Explain("5005")[0]
	var causeNames []string
	working := best.Working()
	for _, line := range working {
		if line.IsWrong {
			causeNames = append(causeNames, line.CauseName)
		}
	}
	if expected := []string{best.Misconceptions[0].Name, best.Misconceptions[1].Name}; !slices.Equal(causeNames, expected) {
		t.Errorf("the wrong lines have causes %q, expected %q", causeNames, expected)
	}
	if working[0].Text != "Read it as (368 + 457) × 7" || !strings.HasSuffix(working[len(working)-1].Text, "= 5005") {
		t.Errorf("working = %v, expected the misreading first and the answer last", working)
	}
	correct := search.CorrectWorking()
	if slices.ContainsFunc(correct, func(line Line) bool { return line.IsWrong }) || !strings.HasSuffix(correct[len(correct)-1].Text, "= 3567") {
		t.Errorf("correct working = %v, expected no wrong line and the key last", correct)
	}
}

func TestDescribeKeepsSlipApart(t *testing.T) {
	first, second, slips := Misconception{Name: "Works left to right"}, Misconception{Name: "Forgets the carry"}, []Slip{{Name: "Two digits swapped"}}
	for expected, e := range map[string]Explanation{
		"Works left to right, then forgets the carry":        {Misconceptions: []Misconception{first, second}},
		"Forgets the carry, with a slip: two digits swapped": {Misconceptions: []Misconception{second}, Slips: slips},
		"A slip: two digits swapped":                         {Slips: slips},
	} {
		if actual := e.Describe(); actual != expected {
			t.Errorf("Describe() = %q, expected %q", actual, expected)
		}
	}
}

func TestExpressionPastBoundGetsOnlyOrderRules(t *testing.T) {
	search := NewSearch(parseExpression(t, "11 + 12 + 13 + 14 + 15 + 16 + 17 × 18"))
	if explanations := search.Explain("1764"); len(explanations) != 1 || !explanations[0].HasMisconception(buggyrules.LeftToRight) {
		t.Errorf("explanations = %v, expected LeftToRight", explanations)
	}
	if candidates := search.ListCandidates(); slices.ContainsFunc(candidates, Explanation.IsComposed) || len(search.CorrectWorking()) < MaxOperationCount+1 {
		t.Errorf("candidates = %v, expected none composed, and a correct working", candidates)
	}
}

func TestSearchIsDeterministic(t *testing.T) {
	describeCandidates := func() (descriptions [][]any) {
		for _, e := range NewSearch(parseExpression(t, "2/3 + 3/4 × 1/5")).ListCandidates() {
			descriptions = append(descriptions, []any{e.Answer, e.Probability, e.Describe()})
		}
		return descriptions
	}
	if first := describeCandidates(); len(first) == 0 || !reflect.DeepEqual(first, describeCandidates()) {
		t.Error("two searches of one expression have no candidates, or different ones")
	}
}
