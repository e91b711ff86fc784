package questionbank

import (
	"slices"
	"strings"
	"unicode"

	"foothold/internal/answer"
)

// Moodle starts a new answer at every unescaped = or ~, so that {~4+4=9 =5+5=10} has the correct answer "9". Authors
// often leave the = of an equation unescaped. The whitespace around each one distinguishes the two uses, and where it
// does not, the question is rejected.

// markerSpacing is the whitespace around an = or ~, from most to least like the start of an answer.
type markerSpacing int

const (
	atLineStart markerSpacing = iota // or followed by a weight
	spaceBefore
	spaceAround
	noSpaceBefore
)

// giftMarker is an unescaped = or ~ between a question's braces.
type giftMarker struct {
	offset  int
	spacing markerSpacing
	isTilde bool
	// isCorrect means that an answer that starts here has a positive weight.
	isCorrect    bool
	isInFeedback bool
}

// listGIFTMarkers returns the markers of text, which starts with one.
func listGIFTMarkers(text string) (markers []giftMarker) {
	isInFeedback := false
	for offset, char := range iterateUnescaped(text) {
		if isInFeedback = isInFeedback || char == '#'; char != '=' && char != '~' {
			continue
		}
		weight, _, hasWeight := cutGIFTWeight(text[offset+1:])
		marker := giftMarker{offset: offset, spacing: noSpaceBefore, isTilde: char == '~', isCorrect: char == '=' || weight > 0, isInFeedback: isInFeedback}
		switch {
		case offset == 0 || text[offset-1] == '\n' || hasWeight:
			marker.spacing, isInFeedback = atLineStart, false
		case text[offset-1] == ' ' && strings.HasPrefix(text[offset+1:], " "):
			marker.spacing = spaceAround
		case text[offset-1] == ' ':
			marker.spacing, isInFeedback = spaceBefore, false
		}
		markers = append(markers, marker)
	}
	return markers
}

// findGIFTSeparators returns the markers of text that start an answer, and those that are part of
// one. ok is false if the two cannot be told apart.
func findGIFTSeparators(text string) (separators, literals []giftMarker, ok bool) {
	markers := listGIFTMarkers(text)
	// An = starts an answer only up to the loosest spacing that is needed to give the question a correct one.
	maxSpacing := noSpaceBefore
	for _, marker := range markers {
		if marker.isCorrect {
			maxSpacing = min(maxSpacing, max(marker.spacing, spaceBefore))
		}
	}
	for _, marker := range markers {
		if marker.isTilde || marker.spacing <= maxSpacing {
			separators = append(separators, marker)
		} else {
			literals = append(literals, marker)
		}
	}
	if len(separators) == 1 && len(literals) > 0 && !literals[0].isInFeedback {
		return markers, nil, areEquivalentAnswers(cutGIFTAnswers(text, markers))
	}
	return separators, literals, !hasAmbiguousSpacing(separators, literals) && !hasMidLineSeparator(text, separators)
}

// hasAmbiguousSpacing reports whether an = that is spaced like part of an equation could be read either way.
func hasAmbiguousSpacing(separators, literals []giftMarker) bool {
	var separatorCounts, equalsCounts [noSpaceBefore + 1]int
	for _, separator := range separators[1:] {
		if separatorCounts[separator.spacing]++; !separator.isTilde {
			equalsCounts[separator.spacing]++
		}
	}
	looseEqualsCount := equalsCounts[spaceAround] + equalsCounts[noSpaceBefore]
	return looseEqualsCount > 1 ||
		equalsCounts[noSpaceBefore] == 1 && separatorCounts[noSpaceBefore] < len(separators)-1 ||
		slices.ContainsFunc(literals, func(literal giftMarker) bool { return separatorCounts[literal.spacing] > 0 })
}

// hasMidLineSeparator reports whether a choice with one answer a line has an ambiguous separator inside a line.
func hasMidLineSeparator(text string, separators []giftMarker) bool {
	lineCount, hasKey, isChoice := 0, false, false
	for _, separator := range separators {
		if isChoice = isChoice || separator.isTilde; separator.offset == 0 || text[separator.offset-1] == '\n' {
			lineCount, hasKey = lineCount+1, hasKey || separator.isCorrect
		}
	}
	return lineCount > 1 && slices.ContainsFunc(separators, func(separator giftMarker) bool {
		isAmbiguousEquals := isChoice && !separator.isTilde && (hasKey || separator.spacing != spaceBefore)
		return separator.spacing != atLineStart && (isAmbiguousEquals || separator.isInFeedback && hasKey)
	})
}

// areEquivalentAnswers reports whether answers read as spellings of one answer, and not as the sides
// of an equation: all are numbers of one value, or all are words.
func areEquivalentAnswers(answers []giftAnswer) bool {
	first := answer.ParseExactValue(answers[0].text)
	return !slices.ContainsFunc(answers, func(other giftAnswer) bool {
		if value := answer.ParseExactValue(other.text); first != nil {
			return value == nil || value.Cmp(first) != 0
		}
		text := strings.TrimSpace(other.text)
		return len(text) < 2 || strings.ContainsFunc(text, func(char rune) bool { return !unicode.IsLetter(char) && char != ' ' })
	})
}

// cutGIFTAnswers parses the answer that starts at each of separators.
func cutGIFTAnswers(text string, separators []giftMarker) []giftAnswer {
	answers := make([]giftAnswer, len(separators))
	for index, separator := range slices.Backward(separators) {
		answers[index], text = parseGIFTAnswer(text[separator.offset:]), text[:separator.offset]
	}
	return answers
}
