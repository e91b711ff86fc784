package answer

import (
	"iter"
	"strings"
)

// FindNumbers yields each number in text with all its parts: "−3", "$4.50", "1 1/2", "25%", "2:3", "7 r 2".
// Unlike Parse, it reads prose, where "3 400" and "2 and 1/4" are each two numbers.
func FindNumbers(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for start := 0; start < len(text); start++ {
			if getLeadingDigits(text[start:]) == "" {
				continue
			}
			end := len(text) - len(skipNumber(text[start:]))
			before := strings.TrimSuffix(strings.TrimSuffix(text[:start], "$"), "−")
			if !yield(text[len(before):end]) {
				return
			}
			start = end
		}
	}
}

// skipNumber returns what follows the number at the start of text.
func skipNumber(text string) string {
	rest := text[len(getLeadingDigits(text)):]
	for _, separator := range [...]string{".", "/", ":", ",", "\u00a0", " r ", " : ", " "} {
		next, found := strings.CutPrefix(rest, separator)
		// A space continues only a mixed number.
		if digits := getLeadingDigits(next); found && digits != "" && (separator != " " || strings.HasPrefix(next[len(digits):], "/")) {
			return skipNumber(next)
		}
	}
	return strings.TrimPrefix(rest, "%")
}
