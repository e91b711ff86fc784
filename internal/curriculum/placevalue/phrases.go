package placevalue

import (
	"strings"

	"foothold/internal/curriculum/digits"
	"foothold/internal/english"
)

// formatUnits formats count units of 10^power: "3 tens".
func formatUnits(count, power int) string {
	return english.FormatCount(count, english.FormatPlaceName(power))
}

// formatPart formats part, the value of one digit, in units of its place: "3 tens" for 30.
func formatPart(part int) string {
	return formatUnits(part/digits.GetLeadingPlaceValue(part), digits.Count(part)-1)
}

// formatUnitsBlank is formatUnits with count as the blank of a solution line.
func formatUnitsBlank(count, power int) string {
	return "{" + strings.Replace(formatUnits(count, power), " ", "} ", 1)
}

// formatChoiceBlank returns the blank of a solution line for options, the correct one first.
func formatChoiceBlank(options ...string) string { return "{" + strings.Join(options, "|") + "}" }
