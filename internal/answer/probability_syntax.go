package answer

import (
	"errors"
	"math/big"
	"strings"
)

const (
	errNotProbability     validationError = "Write the probability as a fraction, a decimal or a percentage."
	errRoundedProbability validationError = "That looks rounded. Give the exact probability, as a fraction."
	errMissingPercentSign validationError = "That needs a % sign. You can also write the probability as a fraction or a decimal."
)

var (
	// probabilityWording matches the words around the number in "P(red) = 3/5" and "a 3 in 5 chance".
	probabilityWording = compileLazily(`^(?:pr? ?(?:\([^()]*\))? ?=|an? )| (?:chances?|probability)\.?$`)
	// frequencyWording matches the middle of "3 in 5", "3 chances in 5" and "3 of 5".
	frequencyWording = compileLazily(`(\d) (?:chances? )?(?:in|of|out of) (\d)`)
)

// probabilitySyntax is the syntax of a number from 0 to 1, written as a fraction, a decimal or a percentage. An answer
// outside that range is an incorrect attempt, because misconceptions produce such answers.
type probabilitySyntax struct{}

// parseProbability reads at most MaxLength bytes. The error's text is a validation message for the pupil.
func parseProbability(text string) (Value, error) {
	if len(text) > MaxLength {
		return Value{}, errTooLong
	}
	text = frequencyWording().ReplaceAllString(probabilityWording().ReplaceAllString(Normalize(text), ""), "$1/$2")
	value, err := Parse(text)
	if errors.Is(err, errNotNumber) || err == nil && (value.terms != nil || value.unit != "" || value.currency != "") {
		return Value{}, errNotProbability
	}
	return value, err
}

func (probabilitySyntax) validateKey(key string) error {
	if value, err := parseProbability(key); err != nil || value.rat == nil || value.rat.Sign() < 0 || value.rat.Cmp(big.NewRat(1, 1)) > 0 {
		return errors.New("is not a probability from 0 to 1, such as 3/5, 0.6 or 60%")
	}
	return nil
}

func (probabilitySyntax) describeRequiredUnit(string) string { return "" }

func (probabilitySyntax) areEquivalent(a, b string) bool {
	if areEqual, arePlain := comparePlainNumbers(a, b); arePlain {
		return areEqual
	}
	first, errFirst := parseProbability(a)
	second, errSecond := parseProbability(b)
	return errFirst == nil && errSecond == nil && first.isEqual(second)
}

func (probabilitySyntax) mark(key, submitted string) Result {
	actual, err := parseProbability(submitted)
	if err != nil {
		return Result{Unreadable, err.Error()}
	}
	// A key that cannot be parsed is the zero Value, which has no rat.
	expected, _ := parseProbability(key)
	switch {
	case expected.rat == nil || actual.rat == nil:
	case expected.isEqual(actual):
		return Result{Verdict: Correct}
	case actual.notation <= DecimalNotation && actual.rat.Cmp(big.NewRat(1, 1)) > 0 && expected.isEqual(actual.toPercent()):
		return Result{FormatMismatch, string(errMissingPercentSign)}
	case isRoundingOf(actual, expected.rat):
		return Result{FormatMismatch, string(errRoundedProbability)}
	}
	return Result{Verdict: Incorrect}
}

func (s probabilitySyntax) markStrict(key, submitted string) Result { return s.mark(key, submitted) }

// isRoundingOf reports whether written is exact, a recurring decimal, rounded or truncated to two or more places.
func isRoundingOf(written Value, exact *big.Rat) bool {
	const minPlaceCount, guardDigitCount = 2, 20
	placeCount := written.DecimalPlaces()
	if written.notation == PercentNotation {
		placeCount += 2
	}
	if _, isTerminating := exact.FloatPrec(); isTerminating || placeCount < minPlaceCount || strings.Contains(written.text, "/") {
		return false
	}
	digits := written.rat.FloatString(placeCount)
	return digits == exact.FloatString(placeCount) || strings.HasPrefix(exact.FloatString(placeCount+guardDigitCount), digits)
}
