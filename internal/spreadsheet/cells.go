package spreadsheet

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// CollapseWhitespace trims text, and replaces each run of whitespace with one space.
func CollapseWhitespace(text string) string { return strings.Join(strings.Fields(text), " ") }

// iterateWords yields each run of letters in text, in lower case.
func iterateWords(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// HasWord reports whether text, in any case, has one of words, which are in lower case.
func HasWord(text string, words ...string) bool {
	for word := range iterateWords(text) {
		if slices.Contains(words, word) {
			return true
		}
	}
	return false
}

// SavedAsDateAdvice completes a message about a cell for which IsSavedAsDate is true.
const SavedAsDateAdvice = "looks like something such as 1/2 that a spreadsheet turned into a date or time; format the column as Text and type it again"

// getSavedDatePattern matches the ways that a spreadsheet writes a date or time into a CSV file.
var getSavedDatePattern = sync.OnceValue(func() *regexp.Regexp {
	const month = `(jan|feb|mar|apr|may|jun|jul|aug|sep|sept|oct|nov|dec)`
	return regexp.MustCompile(`(?i)^(\d\d?-` + month + `(-\d+)?|` + month + `-\d+|\d\d\. ?` + month + `|\d\d?/\d\d?/(\d\d){1,2}|\d\d?\.\d\d?\.\d{4}|\d{4}[-/]\d\d[-/]\d\d|\d\d?:\d\d:00( [ap]m)?)( \d\d?:\d\d(:\d\d)?)?$`)
})

// IsSavedAsDate reports whether text is a date or time as a spreadsheet saves one, as it does for a typed 1/2.
func IsSavedAsDate(text string) bool {
	_, isDate := parseDateTime(text)
	return isDate || strings.ContainsAny(text, "-/.:") && getSavedDatePattern().MatchString(text)
}

// SplitCell splits text at each rune of separators, and returns the trimmed parts that are not empty.
func SplitCell(text, separators string) (parts []string) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if part = strings.TrimSpace(part); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// HasOnlyWords reports whether every word of text is in one of the lower-case lists.
func HasOnlyWords(text string, lists ...[]string) bool {
	for word := range iterateWords(text) {
		if !slices.ContainsFunc(lists, func(list []string) bool { return slices.Contains(list, word) }) {
			return false
		}
	}
	return true
}

// HasOnlyDigits reports whether text has only ASCII digits. It is true for empty text.
func HasOnlyDigits(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

var yearLevelNames = strings.Fields("one two three four five six seven eight nine ten eleven twelve")

// ParseYearLevel parses a year level up to 12, written as "5", "05", "Year 5", "Y5", "5th", "five" or the like.
func ParseYearLevel(text string) (year int, ok bool) {
	digits := strings.Trim(strings.TrimSuffix(strings.ToLower(text), ".0"), "abcdefghijklmnopqrstuvwxyz. ")
	if year, err := strconv.Atoi(digits); err == nil && year >= 0 && year <= len(yearLevelNames) {
		return year, true
	}
	index := slices.IndexFunc(yearLevelNames, func(name string) bool { return HasWord(text, name) })
	return index + 1, index >= 0
}
