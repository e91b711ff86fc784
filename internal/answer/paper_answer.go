package answer

import (
	"math/big"
	"slices"
	"strings"
)

var (
	answerLabel = compileLazily(`^(?:the )?(?:answer|ans)\b(?: is)?[:.]? ?`)
	// recurringDecimal matches "0.166...", "0.16 recurring", "0.3r", "0.1(6)", and digits with a combining dot or bar.
	recurringDecimal = compileLazily(`^(-?\d*\.\d[\d\x{0305}\x{0307}]*)(?:\((\d+)\))? ?(\.{2,}|recurring|repeating|rec\.?|r)?$`)
	combiningMarks   = strings.NewReplacer("\u0305", "", "\u0307", "")
)

// NormalizeAnswer returns what a pupil wrote on paper as a bare number in the expression's own unit, ready for
// Expression.Mark: "17" for "9+8=17", "0.75" for "75c", "1/6" for "0.1666...". Other text is returned unchanged.
func (e PaperExpression) NormalizeAnswer(written string) string {
	if value, err := Parse(written); len(written) > MaxLength || err == nil && value.unit == "" && value.currency == "" {
		return written
	}
	exact, err := e.Evaluate()
	if err != nil {
		return written
	}
	// The answer ends a line of working, or starts it: "17 = 9+8".
	sides := strings.Split(answerLabel().ReplaceAllString(Normalize(written), ""), "=")
	if strings.Trim(sides[len(sides)-1], " ?") == "" {
		return written
	}
	for _, side := range []string{sides[len(sides)-1], sides[0]} {
		if number, ok := parseRecurring(strings.TrimSpace(side), exact); ok {
			return number
		}
		if value, err := ParseQuantity(side); err == nil {
			return e.convertAmount(value, exact)
		}
	}
	return written
}

// convertAmount formats value without its unit. An amount of money is converted to the unit of e, whose value is exact.
func (e PaperExpression) convertAmount(value Value, exact *big.Rat) string {
	isMajor := slices.ContainsFunc(currencies, func(c currency) bool { return c.major == value.unitName() })
	switch {
	case value.rat == nil:
	case isMajor && e.isInMinorUnit:
		return FormatDecimal(new(big.Rat).Mul(value.rat, big.NewRat(100, 1)))
	case value.isMinorUnit() && value.notation <= DecimalNotation && !e.isInMinorUnit && (e.currency != "" || !exact.IsInt()):
		return formatMajorAmount(value.divideByHundred().rat)
	}
	return value.withoutUnit().String()
}

// parseRecurring reads a decimal that is marked as continuing. It returns exact as a fraction if the digits
// are the start of its expansion, truncated or rounded, and otherwise the digits alone.
func parseRecurring(text string, exact *big.Rat) (number string, ok bool) {
	groups := recurringDecimal().FindStringSubmatch(text)
	if groups == nil {
		return "", false
	}
	digits := combiningMarks.Replace(groups[1]) + groups[2]
	value, err := Parse(digits)
	if err != nil || digits == text {
		return "", false
	}
	// The last digit repeats at least, so one more is compared when only one is written: 0.1... is not 1/6.
	if value.DecimalPlaces() == 1 {
		value, _ = Parse(digits + value.decimals)
	}
	const guardDigitCount = 20
	isStart := strings.HasPrefix(exact.FloatString(value.DecimalPlaces()+guardDigitCount), value.String())
	if _, terminates := exact.FloatPrec(); !terminates && (isStart || exact.FloatString(value.DecimalPlaces()) == value.String()) {
		return FormatFraction(exact), true
	}
	return value.String(), true
}
