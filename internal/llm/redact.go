package llm

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// redactedPlaceholder replaces text that could identify a pupil.
const redactedPlaceholder = "[private]"

var (
	wordPattern = compileLazily(`[\pL\pM]+(?:['’][\pL\pM]+)*`)
	// A leading 0 or country code distinguishes a phone number from a large number.
	contactPattern = compileLazily(`(?i)\S+@\S+\.\S+|(https?://|www\.)\S+|(\+61|\(0\d\)|\b0[2-9])([ -]?\d){8,9}\b|` +
		`\b\d+[a-z]? (\pL+ ){1,2}(street|st|road|rd|avenue|ave|crescent|lane|parade)\b`)
	introductionPattern = compileLazily(`(?i)\b(my (?:\pL+ )?name(?: is|['’]?s)|i['’]?m called|i am called) \pL+`)
)

// redactor is a set of normalised names.
type redactor map[string]bool

func newRedactor(names []string) redactor {
	r := redactor{}
	for _, name := range names {
		parts := wordPattern().FindAllString(name, -1)
		for _, part := range append(parts, strings.Join(parts, "")) {
			// Initials are skipped, because they would match the words "a" and "I".
			if part = normalizeText(part); len(part) > 1 {
				r[part] = true
			}
		}
	}
	return r
}

// redactNames replaces each name and its possessive, ignoring case and accents.
func (r redactor) redactNames(text string) string {
	return wordPattern().ReplaceAllStringFunc(text, func(word string) string {
		if normalized := normalizeText(word); r[normalized] || r[strings.TrimSuffix(normalized, "s")] {
			return redactedPlaceholder
		}
		return word
	})
}

// redactAll replaces names, self-introductions and contact details.
func (r redactor) redactAll(text string) string {
	return introductionPattern().ReplaceAllString(r.redactNames(contactPattern().ReplaceAllString(text, redactedPlaceholder)), "$1 "+redactedPlaceholder)
}

// normalizeText converts text to lower case, and removes accents, apostrophes and invisible characters.
func normalizeText(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\'' || r == '’' || unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}
