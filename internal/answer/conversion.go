package answer

import (
	"math/big"
	"slices"
	"strings"
)

// dimensions groups the units that convert exactly, by standard name, each with its size in the group's smallest unit.
var dimensions = []map[string]int64{
	{"mm": 1, "cm": 10, "m": 1e3, "km": 1e6},
	{"mm²": 1, "cm²": 100, "m²": 1e6, "ha": 1e10, "km²": 1e12},
	{"mm³": 1, "cm³": 1e3, "mL": 1e3, "L": 1e6, "kL": 1e9, "m³": 1e9},
	{"mg": 1, "g": 1e3, "kg": 1e6, "t": 1e9},
	{"seconds": 1, "minutes": 60, "hours": 3600, "days": 86400, "weeks": 604800},
	{"months": 1, "years": 12},
	{"inches": 1, "feet": 12, "yards": 36, "miles": 63360},
	{cents: 1, "dollars": 100},
}

var (
	// measurePart matches the first number and unit of a compound measure such as "1 hour and 30 minutes".
	measurePart = compileLazily(`^(\d[\d ./]*[a-z]+)[ ,.]*(?:and |& )?`)
	askedUnit   = compileLazily(`\b(?:how many|in|into|to) ([a-z]+(?:\^\d)?)`)
)

// findDimension returns the group of dimensions that holds the value's unit, or nil.
func (v Value) findDimension() map[string]int64 {
	name := v.unitName()
	for _, dimension := range dimensions {
		if dimension[name] != 0 {
			return dimension
		}
	}
	return nil
}

// computeSize returns the value in the smallest unit of dimension, or nil if dimension lacks its unit.
func (v Value) computeSize(dimension map[string]int64) *big.Rat {
	factor := dimension[v.unitName()]
	if factor == 0 || v.rat == nil {
		return nil
	}
	return new(big.Rat).Mul(v.rat, big.NewRat(factor, 1))
}

// resolveAbbreviation reads "m" as minutes where expected is a duration, and "c" as Celsius where it is in degrees.
func (v Value) resolveAbbreviation(expected Value) Value {
	switch {
	case v.unit == "m" && expected.findDimension()["minutes"] != 0:
		v.unit = "minutes"
	case v.unit == "c" && expected.unitName() == "degrees":
		v.unit = "degrees"
	}
	return v
}

// parseMeasure splits "2 h 15 min" or "135 min" into its parts. It returns nil for any other text.
func parseMeasure(text string) (parts []Value) {
	for text = Normalize(text); text != ""; {
		groups := measurePart().FindStringSubmatch(text)
		if groups == nil {
			return nil
		}
		part, err := ParseQuantity(groups[1])
		if err != nil {
			return nil
		}
		parts, text = append(parts, part), text[len(groups[0]):]
	}
	return parts
}

// sumParts returns the total of parts in the smallest unit of reference's dimension, or nil if one does not convert.
func sumParts(parts []Value, reference Value) *big.Rat {
	total := new(big.Rat)
	for _, part := range parts {
		size := part.resolveAbbreviation(reference).computeSize(reference.findDimension())
		if size == nil {
			return nil
		}
		total.Add(total, size)
	}
	return total
}

// markCompoundMeasure marks submitted against a key such as "1 hour 30 minutes". ok is false for any other key.
func markCompoundMeasure(key, submitted string) (result Result, ok bool) {
	expected, actual := parseMeasure(key), parseMeasure(submitted)
	if len(expected) < 2 || sumParts(expected, expected[0]) == nil {
		return result, false
	}
	var units []string
	for _, part := range expected {
		units = append(units, part.unitName())
	}
	message := "Give your answer in " + strings.Join(units, " and ") + "."
	switch total := sumParts(actual, expected[0]); {
	case len(actual) == 0 || total == nil:
		return Result{Unreadable, message}, true
	case !areEqualRats(total, sumParts(expected, expected[0])):
		return Result{Verdict: Incorrect}, true
	case !slices.EqualFunc(expected, actual, Value.isEqual):
		return Result{FormatMismatch, correctValuePrefix + message}, true
	}
	return Result{Verdict: Correct}, true
}

// InferUnit returns the unit that prompt asks for ("How many minutes…") if key is a number without one.
// It returns "" if prompt asks for no unit or for several.
func InferUnit(key, prompt string) (unit string) {
	if value, err := ParseQuantity(key); err != nil || value.unitID() != "" {
		return ""
	}
	for _, groups := range askedUnit().FindAllStringSubmatch(Normalize(prompt), -1) {
		asked := Value{unit: groups[1]}
		if asked.findDimension() == nil {
			continue
		}
		if unit != "" && unit != asked.unitName() {
			return ""
		}
		unit = asked.unitName()
	}
	return unit
}

// IsConvertible reports whether submitted has a unit that converts to unit.
func IsConvertible(submitted, unit string) bool {
	actual, err := ParseQuantity(submitted)
	return err == nil && actual.computeSize(Value{unit: Normalize(unit)}.findDimension()) != nil
}
