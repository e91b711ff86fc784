package symbolic

import (
	"slices"
	"strings"
)

// Span is the byte offsets of one statement in a text.
type Span struct{ Start, End int }

// FindSpans returns the algebra in prose: each run of operands and spaced signs that Parse accepts and that has a
// pronumeral. Units ("5 m", "50c"), ordinals, the article "a" and the sign in "7 x 8" are not pronumerals.
func FindSpans(text string) (spans []Span) {
	if !hasCandidateLetter(text) {
		return nil
	}
	words := splitWords(text)
	for start := 0; start < len(words); start++ {
		if words[start].role != operandRole {
			continue
		}
		end := findRunEnd(words, start)
		if hasPronumeral(words, start, end) {
			span := trimUnmatchedBrackets(text, Span{words[start].Start, words[end].End})
			if _, err := Parse(text[span.Start:span.End]); err == nil {
				spans = append(spans, span)
			}
		}
		start = end
	}
	return spans
}

// IsAlgebra reports whether the whole of text is one span.
func IsAlgebra(text string) bool { return slices.Equal(FindSpans(text), []Span{{0, len(text)}}) }

// ReplaceSpans returns text with each of its spans replaced by the result of replace.
func ReplaceSpans(text string, replace func(statement string) string) string {
	for _, span := range slices.Backward(FindSpans(text)) {
		text = text[:span.Start] + replace(text[span.Start:span.End]) + text[span.End:]
	}
	return text
}

const (
	signCharacters = "+−-×÷=<>≤≥"
	// ambiguousLetters are words or units too, as every capital is. They are pronumerals only beside a spaced sign.
	ambiguousLetters = "aiomgs"
	// unitLetters are not evidence of algebra when they follow a digit.
	unitLetters = "cmgshl"
)

var (
	productsWithVowels = []string{"ab", "ac", "abc", "ax", "ay", "xy", "xyz", "yx", "yz", "ba"}
	abbreviations      = []string{"st", "nd", "rd", "th", "cm", "mm", "km", "kg", "mg", "ml", "kl", "pm", "hr", "hrs", "kph", "mph", "sq", "dp", "vs", "ft", "lb", "nth"}
)

// isProductOfLetters reports whether a run of letters can be pronumerals, and not a word or an abbreviation.
func isProductOfLetters(letters string) bool {
	const maxLetterCount = 3
	if len(letters) == 1 || len(letters) > maxLetterCount {
		return len(letters) == 1 && letters != "I"
	}
	isConsonants := !strings.ContainsFunc(letters, func(r rune) bool { return r < 'a' || strings.ContainsRune("aeiouy", r) })
	return isConsonants && !slices.Contains(abbreviations, letters) || slices.Contains(productsWithVowels, letters)
}

// yieldLetterRuns yields the offsets of each maximal run of ASCII letters in text.
func yieldLetterRuns(text string) func(yield func(start, end int) bool) {
	return func(yield func(start, end int) bool) {
		for start := 0; start < len(text); start++ {
			end := start
			for end < len(text) && isLetter(text[end]) {
				end++
			}
			if end > start && !yield(start, end) {
				return
			}
			start = end
		}
	}
}

// hasCandidateLetter rules out most prose without allocating.
func hasCandidateLetter(text string) bool {
	for start, end := range yieldLetterRuns(text) {
		isArticle := end == start+1 && text[start]|0x20 == 'a' && (start == 0 || text[start-1] == ' ') && end+1 < len(text) && text[end] == ' ' && isLetter(text[end+1])
		if !isArticle && isProductOfLetters(text[start:end]) {
			return true
		}
	}
	return false
}

type wordRole int

const (
	proseRole wordRole = iota
	signRole
	operandRole
)

// evidence is how strongly the letters of an operand indicate algebra.
type evidence int

const (
	noEvidence evidence = iota
	evidenceBesideSign
	evidenceAlone
)

// word is text between spaces. Its Span omits the punctuation around it.
type word struct {
	Span
	text                     string
	role                     wordRole
	evidence                 evidence
	startsClause, endsClause bool
}

func splitWords(text string) []word {
	words, offset := make([]word, 0, strings.Count(text, " ")+1), 0
	for field := range strings.SplitSeq(text, " ") {
		unprefixed := strings.TrimLeft(field, "$“\"")
		w := word{text: strings.TrimRight(unprefixed, ".,:;?!”\""), startsClause: unprefixed != field}
		w.Start = offset + len(field) - len(unprefixed)
		w.End, w.endsClause = w.Start+len(w.text), w.text != unprefixed
		isUnit := w.text != "" && isLetter(w.text[0]) && len(words) > 0 && words[len(words)-1].isQuantity()
		switch {
		case w.text == "" || isUnit:
		case strings.Trim(w.text, signCharacters) == "":
			w.role = signRole
		default:
			w.role, w.evidence = classifyOperand(w.text)
		}
		words, offset = append(words, w), offset+len(field)+1
	}
	return words
}

// isQuantity reports whether w ends in a number or a blank, so that a letter after it is a unit.
func (w word) isQuantity() bool {
	return !w.endsClause && w.text != "" && (isDigit(w.text[len(w.text)-1]) || strings.HasSuffix(w.text, "□"))
}

func classifyOperand(text string) (role wordRole, strongest evidence) {
	for start, end := range yieldLetterRuns(text) {
		letters, followsDigit := text[start:end], start > 0 && isDigit(text[start-1])
		isCapital := letters[0] < 'a'
		switch {
		case !isProductOfLetters(letters) || followsDigit && isCapital || text == "("+letters+")":
			return proseRole, noEvidence
		case followsDigit && len(letters) == 1 && strings.Contains(unitLetters, letters):
		case followsDigit || !isCapital && (len(letters) > 1 || !strings.Contains(ambiguousLetters, letters) || strings.HasPrefix(text, "a²")):
			strongest = evidenceAlone
		default:
			strongest = max(strongest, evidenceBesideSign)
		}
	}
	if strings.Trim(text, signCharacters+"()/.^*□\u00a0⁰¹²³⁴⁵⁶⁷⁸⁹0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
		return proseRole, noEvidence
	}
	return operandRole, strongest
}

// findRunEnd returns the index of the last operand that signs join to the operand at index.
func findRunEnd(words []word, index int) int {
	continuesWith := func(next int, role wordRole) bool {
		return next < len(words) && words[next].role == role && !words[next].startsClause && !words[next-1].endsClause
	}
	for {
		switch {
		case continuesWith(index+1, signRole) && continuesWith(index+2, operandRole):
			index += 2
		case continuesWith(index+1, operandRole) && words[index].isQuantity() && strings.Contains(words[index+1].text, "/"):
			index++ // a mixed number
		default:
			return index
		}
	}
}

// hasPronumeral reports whether the run of words from start to end, inclusive, has enough evidence of algebra.
func hasPronumeral(words []word, start, end int) bool {
	for index := start; index <= end; index++ {
		w := words[index]
		isArticle := w.text == "a" && index == end && !w.endsClause && index+1 < len(words)
		if w.evidence == evidenceAlone || w.evidence == evidenceBesideSign && end > start && !isArticle {
			return true
		}
	}
	return false
}

// trimUnmatchedBrackets removes from span a bracket that belongs to the sentence around it.
func trimUnmatchedBrackets(text string, span Span) Span {
	statement := text[span.Start:span.End]
	switch excessCount := strings.Count(statement, "(") - strings.Count(statement, ")"); {
	case excessCount > 0 && statement[0] == '(':
		span.Start++
	case excessCount < 0 && strings.HasSuffix(statement, ")"):
		span.End--
	}
	return span
}
