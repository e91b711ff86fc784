package answer

import (
	"cmp"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"
)

// currency is a currency symbol with the names of its major and minor units, as unitName returns them.
type currency struct{ symbol, major, minor string }

var currencies = []currency{{"$", "dollars", cents}, {"£", "pounds", "pence"}, {"€", "euros", cents}}

// quantityUnits extends baseUnits for ParseQuantity. It is a separate table because a new row in baseUnits would change
// the verdicts of Mark on stored attempts.
var quantityUnits = slices.Concat(baseUnits, [][]string{
	{"mm²", "mm^2", "mm2", "square millimetre", "square millimeter", "sq mm", "square mm", "mm squared"},
	{"cm²", "square centimeter", "sq cm", "square cm", "cm squared", "centimetres squared"},
	{"m²", "square meter", "sq m", "square m", "m squared", "metres squared"},
	{"km²", "km^2", "km2", "square kilometre", "square kilometer", "sq km", "square km", "km squared"},
	{"mm³", "mm^3", "mm3", "cubic millimetre", "cubic millimeter", "cubic mm", "mm cubed"},
	{"cm³", "cubic centimetre", "cubic centimeter", "cubic cm", "cm cubed", "centimetres cubed"},
	{"m³", "cubic metre", "cubic meter", "cubic m", "m cubed", "metres cubed"},
	{"ha", "hectare"},
	{"inches", "inch", "in"},
	{"feet", "foot", "ft"},
	{"yards", "yard", "yd"},
	{"miles", "mile", "mi"},
	{"km/h", "km/hr", "kilometres per hour", "km per hour", "km an hour", "kmh", "kmph"},
	{"m/s", "metres per second"},
	{"mg", "milligram"},
	{"t", "tonne"},
	{"ounces", "ounce", "oz"},
	{"kL", "kl", "kilolitre", "kiloliter"},
	{"days", "day"},
	{"weeks", "week", "wk"},
	{"months", "month"},
	{"years", "year", "yr"},
	{"degrees", "deg", "degrees celsius", "degrees c"},
	{"°F", "°f", "° f"},
	{"pounds", "pound", "lb"},
	{"pence", "penny", "p"},
	{"euros", "euro"},
	{ordinalSuffix, "st", "nd", "rd"},
})

const ordinalSuffix = "th"

// ParseQuantity is Parse extended to the symbols of currencies and the units of quantityUnits.
func ParseQuantity(text string) (Value, error) {
	symbol := cmp.Or(findCurrency(text), "$")
	value, err := parseValue(strings.Replace(text, symbol, "$", 1), func(unit string) bool {
		return isUnit(unit) || findUnit(quantityUnits, unit) != ""
	})
	if value.currency != "" {
		value.currency = symbol
		// "£1.55p" is £1.55.
		if value.isMinorUnit() && value.DecimalPlaces() == 2 {
			value.unit = ""
		}
	}
	return value, err
}

// findCurrency returns a currency symbol that text contains, or "".
func findCurrency(text string) string {
	for _, c := range currencies {
		if strings.Contains(text, c.symbol) {
			return c.symbol
		}
	}
	return ""
}

// acceptCurrency consumes a currency symbol and returns it, or returns "".
func (s *scanner) acceptCurrency() string {
	for _, c := range currencies {
		if s.accept(c.symbol) {
			return c.symbol
		}
	}
	return ""
}

// unitName returns the standard name of the value's unit or else of its currency, or "" if neither is known.
func (v Value) unitName() string {
	name := findUnit(quantityUnits, v.unit)
	for _, c := range currencies {
		if v.currency == c.symbol {
			return cmp.Or(name, c.major)
		}
	}
	return name
}

// isMinorUnit reports whether the value's unit is cents or pence.
func (v Value) isMinorUnit() bool {
	return slices.ContainsFunc(currencies, func(c currency) bool { return c.minor == v.unitName() })
}

// unitID is equal for all spellings of a unit, including the singular and plural of any noun.
func (v Value) unitID() string {
	stem := v.unit
	if len(stem) > 2 {
		stem = strings.TrimRight(strings.TrimSuffix(stem, "s"), "eiy")
	}
	return cmp.Or(v.unitName(), stem, v.unit)
}

// hasVariable reports whether the letters after the number are algebra, as in "3a" or "2xy", and not a unit.
func (v Value) hasVariable() bool {
	return v.unit != "" && utf8.RuneCountInString(v.unit) <= 2 && v.unitName() == ""
}

// requiresUnit reports whether a pupil must type the value's unit. Symbols are optional: the keypad has none.
func (v Value) requiresUnit() bool {
	return v.unit != "" && v.currency == "" && !strings.HasPrefix(v.unit, "°")
}

func (v Value) withoutUnit() Value {
	v.unit, v.currency = "", ""
	return v
}

// toMajorUnit converts "75c" to 0.75 of the currency with that symbol. Any other value is returned unchanged.
func (v Value) toMajorUnit(symbol string) Value {
	for _, c := range currencies {
		if c.symbol == symbol && v.currency == "" && v.unitName() == c.minor {
			v.unit, v.currency = "", symbol
			return v.divideByHundred()
		}
	}
	return v
}

// ParseExactValue returns the exact value of text, or nil if text is not one number.
func ParseExactValue(text string) *big.Rat {
	value, err := ParseQuantity(text)
	if err != nil {
		return nil
	}
	return value.Rat()
}
