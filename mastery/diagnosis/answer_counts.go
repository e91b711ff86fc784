package diagnosis

import (
	"slices"

	"foothold/internal/answer"
)

// answerCounts counts the answers to one question, merging those of equal numeric value.
type answerCounts struct {
	indexByValue map[string]int
	counts       []answerCount
}

type answerCount struct {
	// text is the answer as first submitted.
	text  string
	count int
}

func (c *answerCounts) add(submitted string) {
	value := submitted
	if parsed, err := answer.Parse(submitted); err == nil && parsed.Rat() != nil {
		value = parsed.Rat().String()
	}
	if c.indexByValue == nil {
		c.indexByValue = map[string]int{}
	}
	index := assignIndex(c.indexByValue, value)
	if index == len(c.counts) {
		c.counts = append(c.counts, answerCount{text: submitted})
	}
	c.counts[index].count++
}

// listMostFrequent returns up to limit answers that occur at least minCount times, most frequent first.
func (c *answerCounts) listMostFrequent(limit, minCount int) []string {
	var texts []string
	for _, a := range slices.SortedStableFunc(slices.Values(c.counts), func(a, b answerCount) int { return b.count - a.count }) {
		if a.count >= minCount && len(texts) < limit {
			texts = append(texts, a.text)
		}
	}
	return texts
}
