package spreadsheet

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/xuri/excelize/v2"
)

// getScriptRunPattern matches a rich-text run from its vertAlign property to the end of its text.
var getScriptRunPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(<(?:\w+:)?vertAlign val="(super|sub)script"[^<>]*>(?:<[^<>]*>|\s)*?<(?:\w+:)?t(?: [^<>]*)?>)([^<]*)`)
})

// preserveScripts rewrites the superscript and subscript runs of book's cells as characters. excelize's
// row iterator drops a run's formatting, which would turn 3² into 32.
func preserveScripts(book *excelize.File) {
	for name, part := range book.Pkg.Range {
		content, _ := part.([]byte)
		if name == "xl/styles.xml" || !bytes.Contains(content, []byte(`script"`)) {
			continue
		}
		book.Pkg.Store(name, getScriptRunPattern().ReplaceAllFunc(content, func(run []byte) []byte {
			match := getScriptRunPattern().FindStringSubmatch(string(run))
			return []byte(match[1] + formatScript(match[3], match[2] == "super"))
		}))
	}
}

// formatScript returns text in raised or lowered characters, or after "^" or "_" if Unicode lacks them.
func formatScript(text string, isRaised bool) string {
	plain, shifted, operator := []rune("0123456789 "), []rune("₀₁₂₃₄₅₆₇₈₉ "), "_"
	if isRaised {
		plain, shifted, operator = []rune("0123456789 +-−abmnxyo"), []rune("⁰¹²³⁴⁵⁶⁷⁸⁹ ⁺⁻⁻ᵃᵇᵐⁿˣʸ°"), "^"
	}
	var formatted strings.Builder
	for _, char := range text {
		index := slices.Index(plain, char)
		switch {
		case index >= 0:
			formatted.WriteRune(shifted[index])
		case strings.ContainsFunc(text, unicode.IsDigit):
			return operator + "(" + text + ")"
		default:
			return text // an ordinal's "th", or the "c" of a surname
		}
	}
	return formatted.String()
}
