// Package digits decomposes whole numbers by place value, and formats lists of them, for the whole-number topics.
package digits

import (
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/english"
)

// At returns the digit of n in the place of 10^power: At(352, 1) is 5.
func At(n, power int) int { return n / generator.Pow10(power) % 10 }

// Count returns the number of digits in n.
func Count(n int) int { return len(strconv.Itoa(n)) }

// GetLeadingPlaceValue returns the place value of the first digit of n: 100 for 352.
func GetLeadingPlaceValue(n int) int { return generator.Pow10(Count(n) - 1) }

// Expand returns the value of each non-zero digit of n, largest first: 300 and 2 for 302.
func Expand(n int) []int {
	var parts []int
	for ; n > 0; n %= GetLeadingPlaceValue(n) {
		parts = append(parts, n-n%GetLeadingPlaceValue(n))
	}
	return parts
}

// Round returns the multiple of unit nearest to n. Halfway rounds up.
func Round(n, unit int) int { return (n + unit/2) / unit * unit }

// FormatColumnName returns the plural name of the place of 10^power: "hundreds" for 2.
func FormatColumnName(power int) string { return english.FormatPlaceName(power) + "s" }

// FormatColumnHeading is FormatColumnName with an initial capital.
func FormatColumnHeading(power int) string {
	return strings.ToUpper(FormatColumnName(power)[:1]) + FormatColumnName(power)[1:]
}

// FormatPower formats base with the exponent index: "10³".
func FormatPower(base, index int) string {
	return generator.FormatWholeNumber(base) + answer.FormatSuperscript(strconv.Itoa(index))
}

// FormatEach formats each of numbers for display.
func FormatEach(numbers ...int) []string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = generator.FormatWholeNumber(n)
	}
	return texts
}

// Join formats numbers with separator between them.
func Join(separator string, numbers ...int) string {
	return strings.Join(FormatEach(numbers...), separator)
}

// FormatList formats numbers as a list in a sentence: "2, 3 and 5".
func FormatList(numbers ...int) string { return english.FormatList(FormatEach(numbers...)...) }

// BuildSequence returns count terms of the arithmetic sequence from start with difference step.
func BuildSequence(start, step, count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = start + i*step
	}
	return numbers
}
