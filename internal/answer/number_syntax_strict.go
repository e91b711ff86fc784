package answer

import "cmp"

func (s numberSyntax) markStrict(key, submitted string) Result {
	expected, err := ParseQuantity(s.normalizeAngle(key))
	if err != nil {
		return textSyntax{}.markStrict(key, submitted)
	}
	actual, err := ParseQuantity(s.normalizeAngle(submitted))
	if err != nil {
		return Result{Unreadable, err.Error()}
	}
	symbol := expected.currency
	if s.isMoney {
		symbol = cmp.Or(symbol, "$")
	}
	expected, actual = expected.toMajorUnit(symbol), actual.toMajorUnit(symbol)
	return markUnit(expected, actual, s.markNumber(expected.withoutUnit(), actual.withoutUnit()))
}

// MarkInRange marks submitted as correct if its value is from low to high, in any notation, and it has the unit of key.
func MarkInRange(key, low, high, submitted string, format Format) Result {
	s := format.getNumberSyntax()
	// A bound or a key that is not a number parses as the zero Value, which has no rat and no unit.
	expected, _ := ParseQuantity(s.normalizeAngle(key))
	lowest, _ := ParseQuantity(low)
	highest, _ := ParseQuantity(high)
	actual, err := ParseQuantity(s.normalizeAngle(submitted))
	if err != nil {
		return Result{Unreadable, err.Error()}
	}
	actual = s.applyImpliedUnit(actual.toMajorUnit(expected.currency), false)
	lowest, highest = s.applyImpliedUnit(lowest, false), s.applyImpliedUnit(highest, false)
	if actual.rat == nil || lowest.rat == nil || highest.rat == nil || actual.rat.Cmp(lowest.rat) < 0 || actual.rat.Cmp(highest.rat) > 0 {
		return Result{Verdict: Incorrect}
	}
	return markUnit(expected, actual, Result{Verdict: Correct})
}

// markNumber compares two values that have no unit.
func (s numberSyntax) markNumber(expected, actual Value) Result {
	result := s.markValue(expected, actual)
	switch {
	case result.Verdict == Correct && s.requiresKeyDigits && actual.String() != expected.String():
		return Result{FormatMismatch, correctValuePrefix + formatExactMessage(expected, actual)}
	case result.Verdict != Incorrect:
	case expected.notation == PercentNotation && actual.notation < PercentNotation && expected.isEqual(actual.toPercent()):
		return Result{Verdict: Correct}
	case s.isPercentage && s.applyImpliedUnit(expected, false).isEqual(actual):
		return Result{FormatMismatch, correctValuePrefix + s.message}
	}
	return result
}

// formatExactMessage tells the pupil how to rewrite actual, which equals expected, without stating expected.
func formatExactMessage(expected, actual Value) string {
	switch {
	case actual.notation != expected.notation:
		return expected.notationFormat().getNumberSyntax().message
	case expected.denominator != nil && isSimplestFraction(expected):
		return "Simplify the fraction."
	case expected.notation == RatioNotation && isSimplestRatio(expected):
		return SimplestRatioFormat.getNumberSyntax().message
	}
	return "Write it the way that the question asks."
}

// markUnit combines the result for the numbers alone with a comparison of the units.
func markUnit(expected, actual Value, number Result) Result {
	actual = actual.resolveAbbreviation(expected)
	dimension := expected.findDimension()
	expectedSize, actualSize := expected.computeSize(dimension), actual.computeSize(dimension)
	switch expectedUnit, actualUnit := expected.unitID(), actual.unitID(); {
	case expectedUnit == actualUnit:
		return number
	case expectedUnit == "" && actual.hasVariable():
		return Result{Unreadable, string(errNotNumber)}
	case expectedUnit == "" && number.Verdict == Incorrect && actualUnit == cents && expected.isEqual(actual.divideByHundred()):
		return Result{FormatMismatch, "Give your answer in dollars."}
	case actualUnit == "" && expected.isMinorUnit() && actual.isEqual(expected.divideByHundred()):
		// 0.75 for 75c is asked again.
	case actualUnit == "" && number.Verdict == Correct && expected.requiresUnit():
		return Result{FormatMismatch, "That is the right number. Now type “" + expected.unitLabel() + "” after it."}
	case expectedUnit == "" || actualUnit == "":
		return number
	case expectedSize != nil && actualSize != nil:
		if !areEqualRats(expectedSize, actualSize) {
			return Result{Verdict: Incorrect}
		}
	case number.Verdict == Correct && expected.unitName() != "" && actual.unitName() != "":
		// The same number of another unit is another quantity: 24 cm for 24 cm².
		return Result{Verdict: Incorrect}
	}
	return Result{FormatMismatch, "Give your answer in " + expected.unitLabel() + "."}
}

// unitLabel is the value's unit as a message names it.
func (v Value) unitLabel() string {
	if name := v.unitName(); name != "" && name != ordinalSuffix {
		return name
	}
	return v.unit
}

func (numberSyntax) describeRequiredUnit(key string) string {
	if value, _ := ParseQuantity(key); value.requiresUnit() {
		return "its unit"
	}
	return ""
}
