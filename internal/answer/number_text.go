package answer

import (
	"math/big"
	"strconv"
	"strings"
)

// FormatDecimal formats r with as many decimal places as it needs: "0.375", "-2". A recurring decimal is formatted as a
// fraction, so the text is always exact.
func FormatDecimal(r *big.Rat) string {
	if decimalPlaces, isTerminating := r.FloatPrec(); isTerminating {
		return r.FloatString(decimalPlaces)
	}
	return FormatFraction(r)
}

// FormatFraction formats r in lowest terms: "7/4", "3".
func FormatFraction(r *big.Rat) string { return r.RatString() }

// FormatMixedNumber formats r as a mixed number in lowest terms: "1 3/4", "3/4", "3".
func FormatMixedNumber(r *big.Rat) string {
	whole, numerator := new(big.Int).QuoRem(r.Num(), r.Denom(), new(big.Int))
	if whole.Sign() == 0 || numerator.Sign() == 0 {
		return FormatFraction(r)
	}
	return whole.String() + " " + numerator.Abs(numerator).String() + "/" + r.Denom().String()
}

// FormatPercent formats r as a percentage: "12.5%" for 1/8, "33 1/3%" for 1/3.
func FormatPercent(r *big.Rat) string {
	scaled := new(big.Rat).Mul(r, big.NewRat(100, 1))
	if _, isTerminating := scaled.FloatPrec(); isTerminating {
		return FormatDecimal(scaled) + "%"
	}
	return FormatMixedNumber(scaled) + "%"
}

// FormatSuperscript replaces each digit with its superscript, to format an exponent.
func FormatSuperscript(digits string) string {
	superscriptDigits := []rune(superscripts)
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return r
		}
		return superscriptDigits[r-'0']
	}, digits)
}

// FormatScaled formats significand ÷ 10^places as FormatDecimal does: "3.5" for 350 and 2. places may be negative.
func FormatScaled(significand int64, places int) string {
	numerator := new(big.Int).Mul(big.NewInt(significand), computePowerOfTen(max(-places, 0)))
	return FormatDecimal(new(big.Rat).SetFrac(numerator, computePowerOfTen(max(places, 0))))
}

// FormatUnreduced formats a fraction or a mixed number without simplifying it: "2/0", "1 6/8". A whole part
// of zero is omitted. Beside any other, a fraction with a zero numerator or denominator is omitted.
func FormatUnreduced(whole, numerator, denominator int64) string {
	fraction := strconv.FormatInt(numerator, 10) + "/" + strconv.FormatInt(denominator, 10)
	switch {
	case whole == 0:
		return fraction
	case numerator == 0 || denominator == 0:
		return strconv.FormatInt(whole, 10)
	}
	return strconv.FormatInt(whole, 10) + " " + fraction
}

// Typeset returns number as Australian schools print it: with a true minus sign and, if the whole part is
// 10 000 or more, no-break spaces between its thousands. The terms of a fraction are not grouped.
func Typeset(number string) string {
	if magnitude, isNegative := strings.CutPrefix(number, "-"); isNegative {
		return "−" + Typeset(magnitude)
	}
	if digitCount := len(getLeadingDigits(number)); digitCount > 4 && !strings.HasPrefix(number[digitCount:], "/") {
		for index := digitCount - 3; index > 0; index -= 3 {
			number = number[:index] + "\u00a0" + number[index:]
		}
	}
	return number
}
