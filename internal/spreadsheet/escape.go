package spreadsheet

import (
	"regexp"
	"strings"
	"sync"
)

// escapePrefix before a CSV cell makes a spreadsheet keep it as text. The reader removes it.
const escapePrefix = '\''

// getAutoConvertedPattern matches text that a spreadsheet would convert to a date, a time or a different number.
var getAutoConvertedPattern = sync.OnceValue(func() *regexp.Regexp {
	const month = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`
	return regexp.MustCompile(`(?i)^(-?(\d+ )?\d+( ?[-/:] ?\d+)+|\d+\.\d+\.\d+|0\d+|\d{12,}|-?\d*\.\d*0|\d+e\d+|\d+ [ap]m?|\d+[-/ ]?` + month + `([-/ ]\d+)?|` + month + `[-/ ]?\d+)$`)
})

// isFormula reports whether a spreadsheet would evaluate text. A negative number or fraction is safe.
func isFormula(text string) bool {
	text = strings.TrimLeft(text, "' \t\r\n")
	if number, isNegative := strings.CutPrefix(text, "-"); isNegative {
		return strings.Trim(number, "0123456789./ ") != ""
	}
	return text != "" && strings.ContainsRune("=+@＝＋－＠", []rune(text)[0])
}

// needsEscape ignores leading escape prefixes, so that text which starts with a literal one reads back unchanged.
func needsEscape(text string) bool {
	return isFormula(text) || strings.ContainsAny(text, "0123456789") && getAutoConvertedPattern().MatchString(strings.TrimLeft(text, "'"))
}

func unescapeCell(text string) string {
	if text != "" && text[0] == escapePrefix && needsEscape(text) {
		return text[1:]
	}
	return text
}

func (f Format) shouldEscape(text string) bool {
	switch f {
	case ListingCSV:
		return isFormula(text) && strings.ContainsAny(text, "(|!")
	case PlainCSV:
		return isFormula(text)
	default:
		return needsEscape(text)
	}
}
