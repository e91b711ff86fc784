package symbolic

import "foothold/internal/intmath"

// rational is an exact number in lowest terms, with a positive denominator. The zero value stands for a result beyond
// MaxMagnitude, and every operation propagates it.
type rational struct{ numerator, denominator int64 }

var one, minusOne = rational{1, 1}, rational{-1, 1}

func newRational(numerator, denominator int64) rational {
	if denominator == 0 {
		return rational{}
	}
	divisor := intmath.GCD(numerator, denominator)
	if denominator < 0 {
		divisor = -divisor
	}
	r := rational{numerator / divisor, denominator / divisor}
	if max(r.numerator, -r.numerator, r.denominator) > MaxMagnitude {
		return rational{}
	}
	return r
}

// parseRational returns the value of the Text of a Number.
func parseRational(text string) rational {
	const maxUnreduced = 1e17
	numerator, denominator, isDecimalPlace := int64(0), int64(1), false
	for _, character := range []byte(text) {
		if isDecimalPlace = isDecimalPlace || character == '.'; !isDigit(character) {
			continue
		}
		if max(numerator, denominator) > maxUnreduced {
			return rational{}
		}
		if numerator = 10*numerator + int64(character-'0'); isDecimalPlace {
			denominator *= 10
		}
	}
	return newRational(numerator, denominator)
}

func (r rational) isOverflow() bool { return r.denominator == 0 }

func (r rational) add(other rational) rational {
	return newRational(r.numerator*other.denominator+other.numerator*r.denominator, r.denominator*other.denominator)
}

func (r rational) multiplyBy(other rational) rational {
	return newRational(r.numerator*other.numerator, r.denominator*other.denominator)
}

func (r rational) invert() rational { return newRational(r.denominator, r.numerator) }
