package answer

import (
	"math/big"
	"strings"
)

// ParseUnitlessValue returns the number that text shows, whatever its unit: 60 for "60%", "$60" and "60°". It returns nil if
// text is not one number.
func ParseUnitlessValue(text string) *big.Rat {
	return ParseExactValue(strings.TrimRight(text, "%°"))
}

// FormatLike formats the unitless value r in the notation of example, and with its currency, percent or degree sign.
func FormatLike(r *big.Rat, example string) string {
	number := strings.TrimRight(example, "%°")
	value, _ := ParseQuantity(number) // the zero Value gives a plain decimal
	magnitude := new(big.Rat).Abs(r)
	text := FormatDecimal(magnitude)
	switch decimalPlaces, isTerminating := magnitude.FloatPrec(); {
	case value.notation == FractionNotation:
		text = FormatFraction(magnitude)
	case value.notation == MixedNotation:
		text = FormatMixedNumber(magnitude)
	case value.currency != "" && isTerminating && decimalPlaces == 1:
		text += "0"
	}
	text = value.currency + Typeset(text) + example[len(number):]
	if r.Sign() < 0 {
		return "−" + text
	}
	return text
}
