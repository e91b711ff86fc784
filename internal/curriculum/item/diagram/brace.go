package diagram

import "fmt"

// Brace is a labelled brace along Count parts of a bar, from index Start. With an empty Label it is not drawn, but
// its space is reserved.
type Brace struct {
	Start   int    `json:"start,omitzero"`
	Count   int    `json:"count"`
	Label   string `json:"label,omitempty"`
	IsAbove bool   `json:"above,omitzero"`
}

const maxBraceLabelLength = 28

func validateBraces(braces []Brace, partCount int) error {
	for _, brace := range braces {
		if brace.Start < 0 || brace.Count < 1 || brace.Start+brace.Count > partCount {
			return fmt.Errorf("brace %+v: expected a non-empty range within %d parts", brace, partCount)
		}
	}
	return nil
}

func listBraceLabels(braces []Brace) (labels []string) {
	for _, brace := range braces {
		labels = append(labels, brace.Label)
	}
	return labels
}

// describeBraces returns a sentence for each visible brace. countParts converts an index to the number of parts before it.
func describeBraces(braces []Brace, countParts func(index int) int, partCount int) (text string) {
	for _, brace := range braces {
		first, last := countParts(brace.Start)+1, countParts(brace.Start+brace.Count)
		extent := fmt.Sprintf("parts %d to %d", first, last)
		switch {
		case brace.Label == "":
			continue
		case first == 1 && last == partCount:
			extent = "the whole bar"
		case first == last:
			extent = fmt.Sprintf("part %d", first)
		}
		text += fmt.Sprintf(" A brace along %s shows %s.", extent, describeLabel(brace.Label))
	}
	return text
}
