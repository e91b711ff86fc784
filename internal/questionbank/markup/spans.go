package markup

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Span is a byte range of a text.
type Span struct{ Start, End int }

// MathSpan is TeX with its delimiters.
type MathSpan struct {
	Span
	content string
}

var mathDelimiters = [...][2]string{{`\(`, `\)`}, {`\[`, `\]`}, {"$$", "$$"}, {"[tex]", "[/tex]"}, {"[latex]", "[/latex]"}, {"$", "$"}}

// FindMath lists the delimited TeX in text, in order. Dollar signs that are currency are not delimiters.
// Like FindTags, it finds nothing in a text that is too long for Convert.
func FindMath(text string) []MathSpan {
	if len(text) > maxSourceBytes {
		return nil
	}
	var spans []MathSpan
	var isUnclosed [len(mathDelimiters)]bool // keeps the search linear
	for offset := 0; offset < len(text); offset++ {
		if char := text[offset]; char != '\\' && char != '$' && char != '[' {
			continue
		}
		if strings.HasPrefix(text[offset:], `\$`) {
			offset++
			continue
		}
		for index, pair := range mathDelimiters {
			rest, isOpened := strings.CutPrefix(text[offset:], pair[0])
			if !isOpened || isUnclosed[index] {
				continue
			}
			content, after, isClosed := cutAtDelimiter(rest, pair[1])
			isUnclosed[index] = !isClosed
			if isClosed && (pair[0] != "$" || isInlineMath(content, after)) {
				spans = append(spans, MathSpan{Span{offset, len(text) - len(after)}, content})
				offset = len(text) - len(after) - 1
				break
			}
		}
	}
	return spans
}

// cutAtDelimiter is strings.Cut, except that it ignores an escaped dollar sign.
func cutAtDelimiter(text, delimiter string) (before, after string, found bool) {
	for offset := 0; ; offset++ {
		index := strings.Index(text[offset:], delimiter)
		if index < 0 {
			return text, "", false
		}
		if offset += index; delimiter[0] != '$' || !strings.HasSuffix(text[:offset], `\`) {
			return text[:offset], text[offset+len(delimiter):], true
		}
	}
}

type spanPatterns struct{ command, word, expression, tag, evidence *regexp.Regexp }

var getSpanPatterns = sync.OnceValue(func() spanPatterns {
	const entity = `&(?:[a-z][a-z0-9]+|\\?#\d+|\\?#x[0-9a-f]+);`
	return spanPatterns{
		command: regexp.MustCompile(`\\(?:text|math|mbox)[a-z]*\\?\{[^{}]*\}|\\[a-zA-Z]{2,}|\\[$%]`),
		word:    regexp.MustCompile(`[a-z]{3}|\b(?:or|to|is|of|in|by|at|on)\b`),
		// What lies between the signs of "$4 + $x", "$4/$x" or "4 $ + 3 $" lacks an operand. "$3 + 4 =$" does not.
		expression: regexp.MustCompile(`^(?:\S|\S.*[^ +\-×÷/(,=]|\S.*[+\-×÷/].* ?=| -?[\pL\d(](?:.*[\pL\d)?=])? )$`),
		// A tag has no attributes, or one with a value, so that "a<b and c>d" is text. GIFT may escape "=".
		tag:      regexp.MustCompile(`(?is)<!--.*?(?:-->|$)|</?[a-z][\w:-]*\s*/?>|<[a-z][\w:-]*\s+(?:[\w-]+\s+)*[a-z][\w:-]+\s*\\?=[^<>]*>|<(?:img|video|audio|table|t[dh]|input)\b[^<>]*>|` + entity),
		evidence: regexp.MustCompile(`(?i)</[a-z][\w:-]*>|<(?:br|p|hr|img|input)\b[^<]*>|«math|` + entity),
	}
})

// isInlineMath reports whether content, which lies between two single dollar signs and is followed
// by after, is TeX and not the text between two prices.
func isInlineMath(content, after string) bool {
	next, _ := utf8.DecodeRuneInString(after)
	if content == "" || unicode.IsDigit(next) || strings.Count(content, "{") != strings.Count(content, "}") {
		return false
	}
	withoutCommands := getSpanPatterns().command.ReplaceAllString(content, "")
	hasCommand := withoutCommands != content
	switch {
	case hasCommand && content[0] == '\\':
		return true
	case strings.Contains(content, " ") && getSpanPatterns().word.MatchString(withoutCommands):
		return false
	case hasCommand || strings.Contains(content, "^"):
		return true
	}
	return next != '_' && !strings.ContainsAny(content, "~#\n") && getSpanPatterns().expression.MatchString(content)
}

// FindTags lists the HTML tags, comments and character references in text, in order.
func FindTags(text string) []Span {
	if len(text) > maxSourceBytes || !hasHTML(text) {
		return nil
	}
	return listTags(text)
}

func listTags(text string) []Span {
	var spans []Span
	for _, match := range getSpanPatterns().tag.FindAllStringIndex(text, -1) {
		spans = append(spans, Span{match[0], match[1]})
	}
	return spans
}

func hasHTML(text string) bool {
	return strings.ContainsAny(text, "<&«") && getSpanPatterns().evidence.MatchString(text)
}
