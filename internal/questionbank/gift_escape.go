package questionbank

import (
	"iter"
	"regexp"
	"strings"
	"sync"

	"foothold/internal/questionbank/markup"
)

// giftControlCharacters are GIFT's syntax between braces, unless a backslash precedes them.
const giftControlCharacters = "=~#{}"

// iterateUnescaped yields the offset and value of each byte of text that is not part of a backslash escape.
func iterateUnescaped(text string) iter.Seq2[int, byte] {
	return func(yield func(int, byte) bool) {
		for offset := 0; offset < len(text); offset++ {
			if text[offset] == '\\' {
				offset++
			} else if !yield(offset, text[offset]) {
				return
			}
		}
	}
}

// indexUnescaped returns the offset of the first token in text that is not escaped, or -1.
func indexUnescaped(text, token string) int {
	for offset := range iterateUnescaped(text) {
		if strings.HasPrefix(text[offset:], token) {
			return offset
		}
	}
	return -1
}

func cutUnescaped(text, token string) (before, after string, found bool) {
	if offset := indexUnescaped(text, token); offset >= 0 {
		return text[:offset], text[offset+len(token):], true
	}
	return text, "", false
}

var getGIFTUnescaper = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(`\\`, `\`, `\~`, "~", `\=`, "=", `\#`, "#", `\{`, "{", `\}`, "}", `\:`, ":", `\n`, "\n")
})

func unescapeGIFT(text string) string { return getGIFTUnescaper().Replace(text) }

// GIFT reads \n as a line break. These match where it starts a TeX command instead, within delimiters
// or outside them. Each also matches an escaped backslash, so that its second half starts no match.
var (
	getDelimitedCommandPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\\\|\\n[a-z]`) })
	getBareCommandPattern      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\\\|\\neq?[ \d]`) })
)

func escapeCommands(text string, pattern *regexp.Regexp) string {
	return pattern.ReplaceAllStringFunc(text, func(match string) string { return `\\` + strings.TrimLeft(match, `\`) })
}

// escapeEmbeddedMarkup adds the escapes that authors omit inside TeX, HTML tags and character references.
func escapeEmbeddedMarkup(text string) string {
	var mathSpans []markup.Span
	for _, span := range markup.FindMath(text) {
		// The answers themselves may stand inside the maths, as in $$3 + {#4} = 7$$.
		if math := text[span.Start:span.End]; indexUnescaped(math, "{=") < 0 && indexUnescaped(math, "{#") < 0 && indexUnescaped(math, "{~") < 0 {
			mathSpans = append(mathSpans, span.Span)
		}
	}
	text = replaceSpans(text, mathSpans, func(math string) string {
		return escapeControlCharacters(escapeCommands(math, getDelimitedCommandPattern()))
	})
	text = escapeCommands(text, getBareCommandPattern())
	return replaceSpans(text, markup.FindTags(text), escapeControlCharacters)
}

func escapeControlCharacters(text string) string {
	var spans []markup.Span
	for offset, char := range iterateUnescaped(text) {
		if strings.IndexByte(giftControlCharacters, char) >= 0 {
			spans = append(spans, markup.Span{Start: offset, End: offset + 1})
		}
	}
	return replaceSpans(text, spans, func(char string) string { return `\` + char })
}

// replaceSpans returns text with replace applied to each of spans, which are in order and disjoint.
func replaceSpans(text string, spans []markup.Span, replace func(string) string) string {
	var replaced strings.Builder
	offset := 0
	for _, span := range spans {
		replaced.WriteString(text[offset:span.Start])
		replaced.WriteString(replace(text[span.Start:span.End]))
		offset = span.End
	}
	return replaced.String() + text[offset:]
}

func cutGIFTFormat(text string) (format markup.Format, rest string, found bool) {
	for _, format := range []markup.Format{markup.HTML, markup.Markdown, markup.Auto, markup.Plain} {
		if rest, ok := strings.CutPrefix(text, "["+string(format)+"]"); ok {
			return format, rest, true
		}
	}
	return "", text, false
}

// decodeGIFTText returns the source of a stem, answer or feedback, and its format: its own, or else defaultFormat.
func decodeGIFTText(text string, defaultFormat markup.Format) (source string, format markup.Format) {
	format, text, isDeclared := cutGIFTFormat(strings.TrimSpace(text))
	if !isDeclared {
		format = defaultFormat
	}
	return markup.NormalizeSpaces(unescapeGIFT(strings.ReplaceAll(text, "\n", " "))), format
}
