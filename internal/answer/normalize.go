package answer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"

// Normalize returns text in the characters that the parsers read: lower case, single spaces, and ASCII
// digits, signs and slashes. "1½ − 3²" becomes "1 1/2 - 3^2".
func Normalize(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || r == '\\' }) {
		text = strings.Map(normalizeRune, norm.NFKC.String(separateScriptDigits(text)))
	}
	return strings.Join(strings.Fields(strings.ToLower(text)), " ")
}

// separateScriptDigits puts "^" before a superscript and a space before a vulgar fraction. It runs before NFKC, which
// would turn "1½" into "11/2" and "3²" into "32".
func separateScriptDigits(text string) string {
	var separated strings.Builder
	isSuperscript := false
	for i, r := range text {
		wasSuperscript := isSuperscript
		isSuperscript = strings.ContainsRune(superscripts, r)
		switch {
		case isSuperscript && wasSuperscript:
		case isSuperscript && !strings.HasPrefix(strings.TrimLeft(text[i:], superscripts), "⁄"):
			separated.WriteByte('^')
		case unicode.Is(unicode.No, r) && (r < '₀' || r > '₉'):
			separated.WriteByte(' ')
		}
		separated.WriteRune(r)
	}
	return separated.String()
}

func normalizeRune(r rune) rune {
	switch {
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	case r == '⁄' || r == '∕' || r == '\\':
		return '/'
	case r == '∶':
		return ':'
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

// normalizeForComparison is Normalize without spaces, a final full stop or enclosing brackets.
func normalizeForComparison(text string) string {
	text = strings.TrimSuffix(strings.ReplaceAll(Normalize(text), " ", ""), ".")
	return trimBrackets(text)
}

func trimBrackets(text string) string {
	if strings.LastIndexByte(text, '(') == 0 && strings.IndexByte(text, ')') == len(text)-1 {
		return strings.TrimSpace(text[1 : len(text)-1])
	}
	return text
}
