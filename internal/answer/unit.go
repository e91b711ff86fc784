package answer

import (
	"slices"
	"strings"
	"unicode"
)

// arithmeticWords change the number before them, so "3 quarters" and "5 k" are never read as 3 and 5.
// The letter o is there because it gets typed for a zero.
const arithmeticWords = " half halve third quarter fourth fifth sixth seventh eighth ninth tenth eleventh twelfth" +
	" hundredth thousandth one two three four five six seven eight nine ten hundred thousand million billion" +
	" dozen k squared cubed negative minu plu below point and or not over e x r rem remainder pi to am pm o oo ooo "

// isUnit reports whether text can follow a number without changing it: "cm", "apples", "km/h", "°c", "m^2".
func isUnit(text string) bool {
	if getBaseUnitName(text) != "" {
		return true
	}
	for word := range strings.FieldsSeq(text) {
		singular := strings.TrimSuffix(word, "s")
		if strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) ||
			strings.Contains(arithmeticWords, " "+singular+" ") || strings.HasSuffix(singular, "teenth") || strings.HasSuffix(singular, "tieth") {
			return false
		}
	}
	return true
}

// baseUnits lists the units that Parse knows. Each row starts with the standard name.
var baseUnits = [][]string{
	{"mm", "millimetre", "millimeter"},
	{"cm", "centimetre", "centimeter"},
	{"m", "metre", "meter"},
	{"km", "kilometre", "kilometer"},
	{"cm²", "cm^2", "cm2", "square centimetre"},
	{"m²", "m^2", "m2", "square metre"},
	{"cm³", "cm^3", "cm3"},
	{"m³", "m^3", "m3"},
	{"km/h", "kph"},
	{"g", "gram"},
	{"kg", "kilogram", "kilo"},
	{"mL", "ml", "millilitre", "milliliter"},
	{"L", "l", "litre", "liter"},
	{"seconds", "second", "sec", "s"},
	{"minutes", "minute", "min"},
	{"hours", "hour", "hr", "h"},
	{"degrees", "degree", "°", "°c", "° c"},
	{"dollars", "dollar"},
	{cents, "cent", "c", "¢"},
}

const cents = "cents"

// getBaseUnitName returns the standard name of one of baseUnits, or "" for any other word.
func getBaseUnitName(unit string) string { return findUnit(baseUnits, unit) }

// findUnit returns the first name of the row of table that lists unit or its singular, or "".
func findUnit(table [][]string, unit string) string {
	if unit == "" {
		return ""
	}
	for _, names := range table {
		if slices.Contains(names, unit) || slices.Contains(names, strings.TrimSuffix(unit, "s")) {
			return names[0]
		}
	}
	return ""
}

// baseUnitName returns the standard name of the value's unit if baseUnits lists it, or "".
func (v Value) baseUnitName() string {
	if v.currency != "" && v.unit == "" {
		return "dollars"
	}
	return getBaseUnitName(v.unit)
}

func haveDifferentUnits(a, b Value) bool {
	first, second := a.baseUnitName(), b.baseUnitName()
	return first != "" && second != "" && first != second
}
