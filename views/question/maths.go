package question

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/item"
)

// maxUnbrokenLength is about how many characters fit on one line of a phone, in a question's large type.
const maxUnbrokenLength = 16

// trailingPunctuation has the characters that must not start a line.
const trailingPunctuation = ".,:;?!"

// textRun is a substring of the text. An unbreakable one is a short expression, or part of a long one.
type textRun struct {
	text          string
	isUnbreakable bool
	// isAlgebra is set if text is a span of algebra, or part of one. punctuation follows it on the same line.
	isAlgebra   bool
	punctuation string
}

var getExpressionPattern = sync.OnceValue(func() *regexp.Regexp {
	const operand = `[(−$√]*(?:\d+ \d+/\d+|[\d□](?:[\d□\x{a0}]|[./:][\d□])*)[)%⁰¹²³⁴⁵⁶⁷⁸⁹]*`
	return regexp.MustCompile(operand + `(?: [-+−×÷=<>] ` + operand + `)+[.,?:]?|[A-Z]?′?\(−?\d+(?:, −?\d+){1,2}\)[.,?:]?`)
})

// splitIsolatedRuns is splitAlgebraRuns, except that no run crosses a directional isolate of a right-to-left translation.
// An isolate that opened inside one element would not apply to the next.
func splitIsolatedRuns(text string) (runs []textRun) {
	for {
		index := strings.IndexFunc(text, func(r rune) bool { return r >= firstIsolate && r <= lastIsolate })
		if index < 0 {
			return append(runs, splitAlgebraRuns(text)...)
		}
		end := index + utf8.RuneLen(firstIsolate)
		runs = append(append(runs, splitAlgebraRuns(text[:index])...), textRun{text: text[index:end]})
		text = text[end:]
	}
}

const firstIsolate, lastIsolate = '\u2066', '\u2069'

// splitAlgebraRuns splits text at its algebra, and applies splitTextRuns to the rest.
func splitAlgebraRuns(text string) (runs []textRun) {
	offset := 0
	for _, span := range symbolic.FindSpans(text) {
		runs = append(runs, splitTextRuns(text[offset:span.Start])...)
		for _, run := range splitExpression(text[span.Start:span.End]) {
			runs = append(runs, textRun{text: run.text, isAlgebra: run.isUnbreakable})
		}
		offset = len(text) - len(strings.TrimLeft(text[span.End:], trailingPunctuation))
		runs[len(runs)-1].punctuation = text[span.End:offset]
	}
	return append(runs, splitTextRuns(text[offset:])...)
}

func splitTextRuns(text string) []textRun {
	if !strings.ContainsAny(text, "-+−×÷=<>(") {
		return splitMeasureRuns(text)
	}
	var runs []textRun
	offset := 0
	for _, match := range getExpressionPattern().FindAllStringIndex(text, -1) {
		runs = slices.Concat(runs, splitMeasureRuns(text[offset:match[0]]), splitExpression(text[match[0]:match[1]]))
		offset = match[1]
	}
	return append(runs, splitMeasureRuns(text[offset:])...)
}

// attachedWords stay on the same line as the number before them.
var attachedWords = strings.Fields("am pm h min mm cm m km mg g kg t mL L kL ha mm² cm² m² km² cm³ m³ °C □")

// splitMeasureRuns makes an unbreakable run of each number with its unit, except for a fraction.
func splitMeasureRuns(text string) (runs []textRun) {
	offset, wordStart, previous := 0, 0, ""
	for word := range strings.SplitSeq(text, " ") {
		isAfterNumber := strings.TrimRight(previous, "0123456789") != previous && !strings.Contains(previous, "/")
		if isAfterNumber && slices.Contains(attachedWords, strings.TrimRight(word, trailingPunctuation)) {
			start, end := wordStart-len(previous)-1, wordStart+len(word)
			runs, offset = append(runs, textRun{text: text[offset:start]}, textRun{text: text[start:end], isUnbreakable: true}), end
		}
		wordStart, previous = wordStart+len(word)+1, word
	}
	return append(runs, textRun{text: text[offset:]})
}

// splitExpression splits an expression longer than maxUnbrokenLength before a relation or, failing that, between terms.
func splitExpression(expression string) []textRun {
	if utf8.RuneCountInString(expression) > maxUnbrokenLength {
		for _, operators := range []string{"=<>≤≥", "+−"} {
			if index := findBreakIndex(expression, operators); index > 0 {
				return slices.Concat(splitExpression(expression[:index]), []textRun{{text: " "}}, splitExpression(expression[index+1:]))
			}
		}
	}
	return []textRun{{text: expression, isUnbreakable: true}}
}

// findBreakIndex returns the index of the space before the first of operators outside brackets, or 0.
func findBreakIndex(expression, operators string) int {
	depth := 0
	for index, char := range expression {
		switch {
		case char == '(':
			depth++
		case char == ')':
			depth--
		case depth == 0 && index > 0 && strings.ContainsRune(operators, char) && strings.HasPrefix(expression[index-1:], " "+string(char)+" "):
			return index - 1
		}
	}
	return 0
}

// punctuatedSegment is plain text, or a fraction with the punctuation that follows it on the same line.
type punctuatedSegment struct {
	item.TextSegment
	punctuation string
}

// splitPunctuatedFractions is item.SplitFractions, with the punctuation after each fraction moved into its segment.
func splitPunctuatedFractions(text string) (segments []punctuatedSegment) {
	for index, segment := range item.SplitFractions(text) {
		if index > 0 && segment.Denominator == "" {
			remainder := strings.TrimLeft(segment.Text, trailingPunctuation)
			segments[index-1].punctuation, segment.Text = strings.TrimSuffix(segment.Text, remainder), remainder
		}
		segments = append(segments, punctuatedSegment{TextSegment: segment})
	}
	return segments
}
