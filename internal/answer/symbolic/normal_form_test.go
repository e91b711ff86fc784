package symbolic

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
)

// sampleExpression returns a random expression in x and y whose tree has at most depth levels.
func sampleExpression(random *rand.Rand, depth int) string {
	if depth == 0 {
		return []string{"x", "y", "x", "1", "2", "3", "0.5", "2x", "xy", "1/3"}[random.IntN(10)]
	}
	a, b := sampleExpression(random, random.IntN(depth)), sampleExpression(random, random.IntN(depth))
	return fmt.Sprintf([]string{"%s + %s", "%s − (%s)", "(%s)(%s)", "(%s) × (%s)", "(%s)/(%s)", "(%s)² + %s", "(−(%s)) + %s"}[random.IntN(7)], a, b)
}

// laws are pairs of expressions in three operands. The first six are identities, and the rest are misconceptions that
// hold only for some operands.
var laws = [][2]string{
	{"A + B + C", "C + (B + A)"}, {"A(B + C)", "AB + CA"}, {"A − (B − C)", "A − B + C"}, {"(A + B)/C", "A/C + B ÷ C"},
	{"(A + B)²", "A^2 + 2AB + B^2"}, {"(AB)C", "A(CB)"},
	{"A(B + C)", "AB + C"}, {"A − (B + C)", "A − B + C"}, {"(A + B)²", "A² + B²"}, {"A + A", "A²"}, {"A/B", "B/A"}, {"A", "B"},
}

// areEqualAtRandomPoints reports whether a and b agree at 8 random points. Different expressions of this size agree at
// one point with a probability below 1e-7.
func areEqualAtRandomPoints(random *rand.Rand, a, b *Node) bool {
	for range 8 {
		values := map[string]*big.Rat{"x": big.NewRat(random.Int64N(1e9)-5e8, 7), "y": big.NewRat(random.Int64N(1e9)-5e8, 11)}
		getValue := func(letter string) *big.Rat { return values[letter] }
		if first, second := a.Evaluate(getValue), b.Evaluate(getValue); first == nil || second == nil || first.Cmp(second) != 0 {
			return false
		}
	}
	return true
}

func TestEquivalenceAgreesWithEvaluationAtRandomPoints(t *testing.T) {
	const sampleCount = 4000
	random, countByResult := rand.New(rand.NewPCG(1, 1)), map[bool]int{}
	for range sampleCount {
		sampleOperand := func() string { return "(" + sampleExpression(random, random.IntN(3)) + ")" }
		operands, law := strings.NewReplacer("A", sampleOperand(), "B", sampleOperand(), "C", sampleOperand()), laws[random.IntN(len(laws))]
		a, b := operands.Replace(law[0]), operands.Replace(law[1])
		first, errFirst := Parse(a)
		second, errSecond := Parse(b)
		actual, err := first.IsEquivalent(second)
		if err = errors.Join(errFirst, errSecond, err); errors.Is(err, ErrSyntax) {
			t.Fatalf("%s and %s: error = %v, expected both to parse", a, b, err)
		} else if err != nil {
			continue
		}
		if expected := areEqualAtRandomPoints(random, first.Sides[0], second.Sides[0]); actual != expected {
			t.Fatalf("IsEquivalent(%s, %s) = %t, expected %t", a, b, actual, expected)
		}
		countByResult[actual]++
	}
	if min(countByResult[true], countByResult[false]) < sampleCount/3 {
		t.Errorf("compared pairs by result = %v, expected a third of %d for each", countByResult, sampleCount)
	}
}

func TestAreEquivalent(t *testing.T) {
	for _, test := range []struct {
		a, b     string
		expected bool
	}{
		{"3+2x", "2X + 3", true}, {"1/2x", "x/2", true}, {"6x²y ÷ 2x", "3xy", true}, {"2 1/2", "2.5", true}, {"12 500x", "12,500x", true},
		{"-x^2", "(-x)^2", false}, {"x/2/3", "x/6", true}, {"2/3^2", "2/9", true}, {"x^-1", "1/x", true}, {"0.33x", "x/3", false},
		{"2x + 3 = 11", "4 = x", true}, {"12/n = 3", "n = 4", true}, {"s = 6t", "6s = t", false}, {"x = 4", "4", false},
		{"−2x < 6", "x > −3", true}, {"−2x < 6", "x < −3", false}, {"x >= 3", "3 ≤ x", true}, {"x > 3", "x ≥ 3", false},
		{"1/x > 1", "x < 1", false}, {"x² = 4x", "x = 4", false},
	} {
		if actual := AreEquivalent(test.a, test.b); actual != test.expected {
			t.Errorf("AreEquivalent(%q, %q) = %t, expected %t", test.a, test.b, actual, test.expected)
		}
	}
}

func TestLimitsAndErrors(t *testing.T) {
	for text, expected := range map[string]Error{
		strings.Repeat("x+", MaxLength) + "x":                                   ErrTooLong,
		strings.Repeat("(", MaxNesting) + "x" + strings.Repeat(")", MaxNesting): ErrTooComplex,
		"x^25": ErrTooComplex, "(x^5)^5": ErrTooComplex, "(a+b+c+d)^5": ErrTooComplex, "(9^9)^9": ErrTooComplex,
		"99999999999999999999999": ErrTooComplex, "x/(y-y)": ErrDivisionByZero,
		"2(x+3": ErrUnmatchedBracket, "x+3)": ErrUnmatchedBracket, "x2": ErrNumberAfterLetter, "2x+": ErrSyntax, "x^y": ErrSyntax, "□": ErrSyntax,
	} {
		statement, err := Parse(text)
		if err == nil {
			_, err = statement.Sides[0].Normalize()
		}
		if !errors.Is(err, expected) {
			t.Errorf("%q: error = %v, expected %v", text, err, expected)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2(x + 3)", "−x²/4 ≥ 1 1/2", "3x+5=20=4*5", "(a+b)^-2", "1,000.5y", "Let n = 3, so (2n + 1).", "□x", "0^0/0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, span := range FindSpans(text) {
			if _, err := Parse(text[span.Start:span.End]); err != nil {
				t.Errorf("span %v of %q: error = %v, expected nil", span, text, err)
			}
		}
		statement, err := Parse(text)
		if err != nil {
			return
		}
		expression := statement.Sides[0]
		if _, err := expression.Normalize(); err == nil && expression.IsSimplified() && expression.HasBracketedSum() {
			t.Errorf("%q is simplified, but has a sum in brackets", text)
		}
		if padded := (Statement{Sides: []*Node{{Addition, "+", &Node{Kind: Number, Text: "0"}, expression}}}); len(statement.Signs) == 0 {
			forward, _ := statement.IsEquivalent(padded)
			if backward, _ := padded.IsEquivalent(statement); forward != backward {
				t.Errorf("%q: equivalence with 0 plus itself is %t, but %t in reverse", text, forward, backward)
			}
		}
	})
}
