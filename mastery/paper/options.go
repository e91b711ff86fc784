package paper

import (
	"regexp"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
)

// HasLetteredOptions reports whether body is answered on paper by the letters of its options.
func HasLetteredOptions(body item.ItemBody) bool {
	return body.Kind == item.KindChoice || body.Kind == item.KindSelectAll || body.Kind == item.KindOrder
}

// ownLetterPattern matches an option that is named by a letter, such as "B" or "Shape B".
var ownLetterPattern = regexp.MustCompile(`^(?:\pL+ )?([A-Za-z])$`)

// ListOptionLabels returns a distinct capital letter for each of body.Options. An option that is named by a letter keeps
// it, so that "Shape C" is never option A.
func ListOptionLabels(body item.ItemBody) []string {
	labels := make([]string, len(body.Options))
	for i, option := range body.Options {
		if groups := ownLetterPattern.FindStringSubmatch(option); groups != nil && !slices.Contains(labels, strings.ToUpper(groups[1])) {
			labels[i] = strings.ToUpper(groups[1])
		}
	}
	letter := 'A'
	for i := range labels {
		for ; labels[i] == ""; letter++ {
			if !slices.Contains(labels, string(letter)) {
				labels[i] = string(letter)
			}
		}
	}
	return labels
}

// parseOptions returns the options of body that text names, by letter or in full, or nil if it names anything else.
func parseOptions(body item.ItemBody, text string) []string {
	labels := ListOptionLabels(body)
	findOptions := func(names []string) (options []string) {
		for _, name := range names {
			index := slices.Index(labels, strings.ToUpper(strings.Trim(name, "(). ")))
			if index < 0 {
				index = slices.IndexFunc(body.Options, func(option string) bool { return normalizeOption(option) == normalizeOption(name) })
			}
			if index < 0 {
				return nil
			}
			options = append(options, body.Options[index])
		}
		return options
	}
	if body.Kind == item.KindChoice {
		return findOptions([]string{text})
	}
	for _, separators := range []string{";", ",", ", <>"} {
		if options := findOptions(spreadsheet.SplitCell(text, separators)); options != nil {
			return options
		}
	}
	return findOptions(strings.Split(strings.Join(spreadsheet.SplitCell(text, ", "), ""), ""))
}

// normalizeOption removes the differences between a printed option and the same text typed on a keyboard.
func normalizeOption(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(answer.Normalize(text)), " "))
}
