package item

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

type optionPatterns struct{ ordered, positional, reference, label *regexp.Regexp }

var getOptionPatterns = sync.OnceValue(func() optionPatterns {
	const connective = `both|and|or|nor|neither|either|only|but|not|all|none|of|except|the|above|options?|answers?|choices?|is|are|correct|right|true|wrong|false|equal|same`
	return optionPatterns{
		ordered:    regexp.MustCompile(`(?i)^(true|yes|\(?a[.)] .*)$`),
		positional: regexp.MustCompile(`(?i)^(both|neither)\b|^(all|none)$|\b(the|of|all|none) (above|below)\b|\bof (these|those|them|the (others?|options|answers|choices))\b|\b(first|last|previous|other|above) (two|three|options?|answers?|choices?)\b`),
		reference:  regexp.MustCompile(`(?i)^(?:(?:` + connective + `|[a-h1-8])\b[ ,&.()]*|\()+$`),
		label:      regexp.MustCompile(`(?i)\b[a-h1-8]\b`),
	}
})

// IsPositionalOption reports whether option refers to the others by their position, as "all of the above" does.
func IsPositionalOption(option string) bool {
	return getOptionPatterns().positional.MatchString(option)
}

// HasFixedOrder reports whether the options make sense only in the order written.
func (b ItemBody) HasFixedOrder() bool {
	return b.findOptionLabel() != 0 || slices.ContainsFunc(b.Options, func(option string) bool {
		return getOptionPatterns().ordered.MatchString(option) || IsPositionalOption(option)
	})
}

// FormatOptions returns the options as a pupil reads them: with letters or numbers in front if one
// refers to others that way, as "A and B" does. An answer is always an element of Options.
func (b ItemBody) FormatOptions() []string {
	firstLabel := b.findOptionLabel()
	if firstLabel == 0 {
		return b.Options
	}
	labelled := make([]string, len(b.Options))
	for index, option := range b.Options {
		if firstLabel == '1' {
			labelled[index] = "(" + strconv.Itoa(index+1) + ") " + option // "1. 5" would read as 1.5
		} else {
			labelled[index] = string(firstLabel+rune(index)) + ". " + option
		}
	}
	return labelled
}

// findOptionLabel returns the label that the first option needs, which is 'A', 'a' or '1', or else 0.
func (b ItemBody) findOptionLabel() rune {
	if !b.Traits().IsSingleChoice || len(b.Options) < 3 || strings.HasPrefix(strings.ToLower(strings.TrimPrefix(b.Options[0], "(")), "a) ") {
		return 0
	}
	// Where the options named are references too, as in "A", "B", "A and B", the labels belong to the prompt.
	isPlainOption := func(index int) bool {
		return index < len(b.Options) && len(parseOptionReference(b.Options[index])) == 0
	}
	for _, option := range b.Options {
		labels := parseOptionReference(option)
		if len(labels) > 0 && !slices.ContainsFunc(labels, func(label rune) bool { return !isPlainOption(int(label - getFirstLabel(label))) }) {
			return getFirstLabel(labels[0])
		}
	}
	return 0
}

// parseOptionReference returns the labels in an option that has only labels and connectives, or nil.
func parseOptionReference(option string) (labels []rune) {
	patterns, lowerCase := getOptionPatterns(), strings.ToLower(option)
	if !strings.ContainsAny(lowerCase, "abcdefgh") || !patterns.reference.MatchString(option) {
		return nil
	}
	// "1 and 2" is a pair of numbers unless a word makes it a reference.
	allowsNumbers := slices.ContainsFunc([]string{"both", "neither", "option", "choice", "answer"}, func(word string) bool { return strings.Contains(lowerCase, word) })
	for _, label := range patterns.label.FindAllString(option, -1) {
		if isDigit(label[0]) && !allowsNumbers {
			return nil
		}
		labels = append(labels, rune(label[0]))
	}
	return labels
}

func getFirstLabel(label rune) rune {
	switch {
	case label >= 'a':
		return 'a'
	case label >= 'A':
		return 'A'
	}
	return '1'
}
