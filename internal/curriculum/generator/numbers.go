package generator

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/intmath"
)

// FormatWholeNumber formats n for display, as answer.Typeset does.
func FormatWholeNumber(n int) string { return answer.Typeset(strconv.Itoa(n)) }

// FormatFixedPoint formats units ÷ 10^places with every decimal place: FormatFixedPoint(350, 2) is "3.50".
func FormatFixedPoint(units, places int) string {
	switch {
	case units < 0:
		return "−" + FormatFixedPoint(-units, places)
	case places <= 0:
		return FormatWholeNumber(units * Pow10(-places))
	}
	scale := Pow10(places)
	return FormatWholeNumber(units/scale) + "." + strconv.Itoa(scale + units%scale)[1:]
}

// FormatDecimal is FormatFixedPoint without trailing zeros: FormatDecimal(350, 2) is "3.5".
func FormatDecimal(units, places int) string {
	return answer.Typeset(answer.FormatScaled(int64(units), places))
}

// FormatMoney formats cents as dollars: "$3.50", "$4".
func FormatMoney(cents int) string {
	if cents < 0 {
		return "−" + FormatMoney(-cents)
	}
	return "$" + strings.TrimSuffix(FormatFixedPoint(cents, 2), ".00")
}

// FormatDollars formats a whole number of dollars: "$4".
func FormatDollars(dollars int) string { return FormatMoney(100 * dollars) }

// FormatFraction formats a fraction without simplifying it.
func FormatFraction(numerator, denominator int) string {
	return answer.Typeset(answer.FormatUnreduced(0, int64(numerator), int64(denominator)))
}

// FormatSimplestFraction formats a fraction in lowest terms: "7/4", or "3" for 6/2.
func FormatSimplestFraction(numerator, denominator int) string {
	return answer.Typeset(answer.FormatFraction(big.NewRat(int64(numerator), int64(denominator))))
}

// FormatMixedNumber formats a fraction as a mixed number in lowest terms: "1 3/4", "3/4", "3".
func FormatMixedNumber(numerator, denominator int) string {
	return answer.Typeset(answer.FormatMixedNumber(big.NewRat(int64(numerator), int64(denominator))))
}

// FormatStringers returns the String of each of values.
func FormatStringers[T fmt.Stringer](values []T) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = value.String()
	}
	return texts
}

// Pow10 returns 10^power. power must not be negative.
func Pow10(power int) int {
	n := 1
	for range power {
		n *= 10
	}
	return n
}

// LCM is the lowest common multiple.
func LCM(a, b int) int { return a / intmath.GCD(a, b) * b }
