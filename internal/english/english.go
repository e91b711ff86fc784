// Package english inflects nouns, joins lists and names place values, in text that users read.
package english

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// FormatCount returns count followed by noun, as Pluralize inflects it: "1 pupil", "3 pupils".
func FormatCount(count int, noun string) string {
	return strconv.Itoa(count) + " " + Pluralize(count, noun)
}

// Pluralize returns the singular of noun if count is 1, and otherwise its plural. The plural adds "s", unless noun
// gives it after a bar: "child|children".
func Pluralize(count int, noun string) string {
	singular, plural, isIrregular := strings.Cut(noun, "|")
	switch {
	case count == 1:
		return singular
	case isIrregular:
		return plural
	}
	return singular + "s"
}

// FormatPlaceName names the place for a power of ten, in the singular: 2 is "hundred" and -1 is "tenth".
// exponent must be from -9 to 8.
func FormatPlaceName(exponent int) string {
	return [...]string{
		"billionth", "hundred-millionth", "ten-millionth", "millionth", "hundred-thousandth",
		"ten-thousandth", "thousandth", "hundredth", "tenth", "one", "ten", "hundred", "thousand",
		"ten thousand", "hundred thousand", "million", "ten million", "hundred million",
	}[exponent+9]
}

// FormatList joins items as a sentence does: "2, 3 and 5".
func FormatList(items ...string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Capitalize returns text with its first letter in upper case.
func Capitalize(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
