package fractions

import (
	"slices"
	"testing"

	"foothold/internal/curriculum/generator"
)

func TestFindMisorderedPair(t *testing.T) {
	list := fractionList{{1, 2}, {3, 4}, {5, 8}}
	for _, c := range []struct {
		ruleIndex int
		direction generator.Direction
		expected  fractionList
	}{
		{0, generator.SmallestFirst, fractionList{{3, 4}, {5, 8}}},
		{1, generator.SmallestFirst, fractionList{{5, 8}, {1, 2}}},
		{1, generator.LargestFirst, fractionList{{1, 2}, {3, 4}}},
		{2, generator.LargestFirst, fractionList{{5, 8}, {3, 4}}},
	} {
		rule := magnitudeRules[c.ruleIndex]
		if actual, _ := rule.findMisorderedPair(list, c.direction); !slices.Equal(actual, c.expected) {
			t.Errorf("%s, %s first: pair = %v, expected %v", rule.id, c.direction.Superlative(), actual, c.expected)
		}
	}
}
