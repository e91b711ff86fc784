package answer

import (
	"math/big"
	"testing"
)

func TestPlainNumbersHaveTheValueThatParseGives(t *testing.T) {
	tokens := []string{"", "0", "7", "100", "−", "-", "$", ".", "/", " "}
	plainCount := 0
	for combination := range 1_000_000 { // every sequence of up to six tokens
		text := ""
		for rest := combination; rest > 0; rest /= len(tokens) {
			text += tokens[rest%len(tokens)]
		}
		n, isPlain := parsePlainNumber(text)
		if !isPlain {
			continue
		}
		plainCount++
		expected, err := Parse(text)
		if actual := big.NewRat(n.numerator, n.denominator); err != nil || expected.rat == nil || actual.Cmp(expected.rat) != 0 {
			t.Fatalf("parsePlainNumber(%q) = %v, expected %v (error %v)", text, actual, expected.rat, err)
		}
	}
	if plainCount == 0 {
		t.Error("no text was a plain number")
	}
}
