package answer

import (
	"math/big"
	"slices"
)

// Notation is the way that a value was written.
type Notation int

// The notations that Parse distinguishes.
const (
	WholeNotation Notation = iota
	DecimalNotation
	FractionNotation
	MixedNotation
	// QuotientNotation is a fraction with a decimal or a sign inside it: "1.5/4", "3/-4".
	QuotientNotation
	PercentNotation
	RatioNotation
	RemainderNotation
)

// Value is an exact value together with its notation. It is immutable: its methods return copies.
type Value struct {
	notation Notation
	text     string
	rat      *big.Rat
	// whole, numerator and denominator are the written parts, without the sign.
	whole, numerator, denominator *big.Int
	decimals                      string
	isNegative                    bool
	// terms are a ratio's parts, or a quotient and its remainder.
	terms []*big.Rat
	// currency is the symbol written with the number, or "".
	currency string
	unit     string
}

// Rat is the exact value, or nil for a ratio, an answer with a remainder or a fraction over zero.
func (v Value) Rat() *big.Rat {
	if v.rat == nil {
		return nil
	}
	return new(big.Rat).Set(v.rat)
}

// Notation is the way that the value was written.
func (v Value) Notation() Notation { return v.notation }

// Currency is the currency symbol written with the value, or "".
func (v Value) Currency() string { return v.currency }

// IsNegative reports whether the value was written with a minus sign.
func (v Value) IsNegative() bool { return v.isNegative }

// WholePart is the written whole part, without the sign: 2 in "2", "-2.5" and "2 1/3"; 0 in "7/3".
func (v Value) WholePart() *big.Int { return copyOrDefault(v.whole, 0) }

// Numerator is the written numerator, without the sign: 6 in "6/8" and "1 6/8"; 0 where there is none.
func (v Value) Numerator() *big.Int { return copyOrDefault(v.numerator, 0) }

// Denominator is the written denominator: 8 in "6/8" and "1 6/8"; 1 where there is none.
func (v Value) Denominator() *big.Int { return copyOrDefault(v.denominator, 1) }

// DecimalDigits are the digits written after the point: "50" in "3.50".
func (v Value) DecimalDigits() string { return v.decimals }

// DecimalPlaces counts the digits written after the point.
func (v Value) DecimalPlaces() int { return len(v.decimals) }

// String returns the value as written, normalised and without its unit: "0.50" for ".50", "1 1/2" for "1½".
func (v Value) String() string {
	text := v.currency + v.text
	if v.isNegative {
		return "-" + text
	}
	return text
}

func copyOrDefault(n *big.Int, defaultValue int64) *big.Int {
	if n == nil {
		return big.NewInt(defaultValue)
	}
	return new(big.Int).Set(n)
}

func (v Value) negate() Value {
	v.isNegative = !v.isNegative
	if v.rat != nil {
		v.rat = new(big.Rat).Neg(v.rat)
	}
	return v
}

// divideByHundred keeps the notation and scales the value, as for a percentage or cents.
func (v Value) divideByHundred() Value {
	if v.rat != nil {
		v.rat = new(big.Rat).Quo(v.rat, big.NewRat(100, 1))
	}
	return v
}

func (v Value) toPercent() Value {
	v = v.divideByHundred()
	v.notation, v.text = PercentNotation, v.text+"%"
	return v
}

func (v Value) isEqual(other Value) bool {
	switch {
	case v.rat != nil && other.rat != nil:
		return areEqualRats(v.rat, other.rat)
	case v.notation != other.notation || v.rat != nil || other.rat != nil:
		return false
	case v.notation == RatioNotation:
		return areProportional(v.terms, other.terms)
	case v.notation == RemainderNotation:
		return slices.EqualFunc(v.terms, other.terms, areEqualRats)
	default:
		// A fraction with a zero denominator has no value, but a buggy rule can predict one as written.
		return v.String() == other.String()
	}
}

// areEqualRats relies on big.Rat keeping lowest terms, which spares Cmp's two multiplications.
func areEqualRats(a, b *big.Rat) bool {
	return a.Num().Cmp(b.Num()) == 0 && a.Denom().Cmp(b.Denom()) == 0
}

func areProportional(a, b []*big.Rat) bool {
	if len(a) != len(b) {
		return false
	}
	var scale *big.Rat
	for i := range a {
		if a[i].Sign() != b[i].Sign() {
			return false
		}
		if a[i].Sign() == 0 {
			continue
		}
		next := new(big.Rat).Quo(a[i], b[i])
		if scale != nil && !areEqualRats(scale, next) {
			return false
		}
		scale = next
	}
	return true
}
