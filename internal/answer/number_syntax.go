package answer

import (
	"errors"
	"math/big"
	"slices"
	"strings"
)

// numberSyntax is the syntax of an answer that is one Value.
type numberSyntax struct {
	// accepts reports whether a correct value is in the required notation.
	accepts func(Value) bool
	// message is the validation message that asks for that notation.
	message string
	// isPercentage reads a bare number as a percentage. isMoney reads cents as hundredths.
	isPercentage, isMoney bool
	// isAngle reads a bare number, and each way of typing the degree sign, as degrees.
	isAngle bool
	// requiresKeyDigits makes markStrict accept only the key's own digits.
	requiresKeyDigits bool
}

// getNumberSyntax returns the syntax of f, or anyNotation if f is not numeric.
func (f Format) getNumberSyntax() numberSyntax {
	if s, isNumeric := f.getSpec().syntax.(numberSyntax); isNumeric {
		return s
	}
	return anyNotation
}

func (numberSyntax) validateKey(key string) error {
	value, err := ParseQuantity(key)
	switch {
	case err != nil:
		return errors.New("cannot be read as a number: " + strings.TrimSuffix(err.Error(), "."))
	case value.rat == nil && value.terms == nil:
		return errors.New("divides by zero")
	}
	return nil
}

func (s numberSyntax) areEquivalent(a, b string) bool {
	if strings.HasSuffix(a, "°") && strings.HasSuffix(b, "°") {
		if areEqual, arePlain := comparePlainNumbers(strings.TrimSuffix(a, "°"), strings.TrimSuffix(b, "°")); arePlain {
			return areEqual
		}
	}
	if areEqual, arePlain := comparePlainNumbers(a, b); arePlain {
		return areEqual
	}
	first, errFirst := Parse(s.normalizeAngle(a))
	second, errSecond := Parse(s.normalizeAngle(b))
	if errFirst != nil || errSecond != nil {
		return textSyntax{}.areEquivalent(a, b)
	}
	isMoney := s.isMoney || first.currency != "" || second.currency != ""
	first, second = s.applyImpliedUnit(first, isMoney), s.applyImpliedUnit(second, isMoney)
	return first.isEqual(second) && !haveDifferentUnits(first, second)
}

func (s numberSyntax) mark(key, submitted string) Result {
	expected, err := Parse(s.normalizeAngle(key))
	if err != nil {
		return textSyntax{}.mark(key, submitted)
	}
	actual, err := Parse(s.normalizeAngle(submitted))
	if err != nil {
		return Result{Unreadable, err.Error()}
	}
	return s.markValue(expected, actual)
}

func (s numberSyntax) markValue(key, submitted Value) Result {
	isMoney := s.isMoney || key.currency != ""
	expected, actual := s.applyImpliedUnit(key, isMoney), s.applyImpliedUnit(submitted, isMoney)
	if haveDifferentUnits(expected, actual) {
		return Result{FormatMismatch, "Give your answer in " + expected.baseUnitName() + "."}
	}
	if !expected.isEqual(actual) || (actual.rat == nil && actual.terms == nil) {
		return s.markUnequal(expected, submitted)
	}
	if !s.accepts(actual) && submitted.String() != key.String() {
		return Result{FormatMismatch, correctValuePrefix + s.message}
	}
	return Result{Verdict: Correct}
}

// markUnequal distinguishes an incorrect answer from one whose notation cannot be compared with expected.
func (s numberSyntax) markUnequal(expected, submitted Value) Result {
	switch {
	case expected.notation == RatioNotation && submitted.notation != RatioNotation:
		return Result{FormatMismatch, RatioFormat.getNumberSyntax().message}
	case expected.notation != RatioNotation && submitted.notation == RatioNotation:
		return Result{Unreadable, string(errMultipleNumbers)}
	case expected.notation == RemainderNotation && submitted.hasFloor(expected.whole):
		return Result{FormatMismatch, RemainderFormat.getNumberSyntax().message}
	case submitted.notation == RemainderNotation && expected.hasFloor(submitted.whole):
		return Result{FormatMismatch, "Write your answer without a remainder."}
	case s.isPercentage && submitted.notation != DecimalNotation && submitted.notation != WholeNotation && expected.isEqual(submitted):
		return Result{FormatMismatch, correctValuePrefix + s.message}
	}
	return Result{Verdict: Incorrect}
}

// hasFloor reports whether the value is strictly between whole and whole+1.
func (v Value) hasFloor(whole *big.Int) bool {
	return v.rat != nil && !v.rat.IsInt() && new(big.Int).Div(v.rat.Num(), v.rat.Denom()).Cmp(whole) == 0
}

// applyImpliedUnit reads v as a percentage if s requires one, and its cents as hundredths if isMoney is set.
func (s numberSyntax) applyImpliedUnit(v Value, isMoney bool) Value {
	switch {
	case s.isPercentage && v.notation < PercentNotation:
		return v.toPercent()
	case isMoney && v.currency == "" && v.baseUnitName() == cents:
		v.unit = ""
		return v.divideByHundred()
	}
	return v
}

// The predicates below are the values of numberSyntax.accepts. They test only how a value is written.

func isAnyNotation(Value) bool { return true }

func allowNotations(notations ...Notation) func(Value) bool {
	return func(v Value) bool { return slices.Contains(notations, v.notation) }
}

func hasProperFraction(v Value) bool {
	return (v.notation == FractionNotation || v.notation == MixedNotation) && v.numerator.Sign() > 0 && v.numerator.Cmp(v.denominator) < 0
}

func isMixedNumber(v Value) bool { return v.notation == WholeNotation || hasProperFraction(v) }

func isSimplestFraction(v Value) bool {
	return v.notation == WholeNotation ||
		(v.notation == FractionNotation || hasProperFraction(v)) && !v.rat.IsInt() && v.denominator.Cmp(v.rat.Denom()) == 0
}

func isMoneyAmount(v Value) bool {
	return v.notation == WholeNotation || v.notation == DecimalNotation && v.DecimalPlaces() == 2
}

func isSimplestRatio(v Value) bool {
	commonFactor := new(big.Int)
	for _, term := range v.terms {
		if !term.IsInt() {
			return false
		}
		commonFactor.GCD(nil, nil, commonFactor, term.Num())
	}
	return commonFactor.Cmp(big.NewInt(1)) <= 0
}
