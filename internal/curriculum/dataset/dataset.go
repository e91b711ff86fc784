// Package dataset holds what the statistics topics share: summaries of a list of values, and the contexts that values
// are sampled for.
package dataset

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// SumValues returns the total of values.
func SumValues(values []int) (total int) {
	for _, value := range values {
		total += value
	}
	return total
}

// Sort returns a copy of values in ascending order.
func Sort(values []int) []int { return slices.Sorted(slices.Values(values)) }

// ScaleValues returns each of values multiplied by factor.
func ScaleValues(values []int, factor int) []int {
	scaled := make([]int, len(values))
	for index, value := range values {
		scaled[index] = value * factor
	}
	return scaled
}

// ComputeRange returns the highest of values minus the lowest.
func ComputeRange(values []int) int { return slices.Max(values) - slices.Min(values) }

// ListMiddleIndexes returns the middle index of count values, or the two middle indexes if count is even.
func ListMiddleIndexes(count int) []int { return slices.Compact([]int{(count - 1) / 2, count / 2}) }

// ComputeMiddleTenths returns ten times the middle of values as they are ordered, which is their median if they are sorted.
func ComputeMiddleTenths(values []int) int {
	return 5 * (values[(len(values)-1)/2] + values[len(values)/2])
}

// FindUniqueMaximum returns the index of the highest of values, and whether no other equals it.
func FindUniqueMaximum(values []int) (index int, isUnique bool) {
	index = slices.Index(values, slices.Max(values))
	return index, !slices.Contains(values[index+1:], values[index])
}

// ListIndexes returns the whole numbers from 0 up to count − 1.
func ListIndexes(count int) []int {
	indexes := make([]int, count)
	for index := range indexes {
		indexes[index] = index
	}
	return indexes
}

// FindIndexes returns each index at which elements has target.
func FindIndexes[T comparable](elements []T, target T) (indexes []int) {
	for index, element := range elements {
		if element == target {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

// Select returns the elements at indexes.
func Select[T any](elements []T, indexes []int) []T {
	selected := make([]T, len(indexes))
	for position, index := range indexes {
		selected[position] = elements[index]
	}
	return selected
}

// RepeatByCounts returns each of elements as many times as the count at its index.
func RepeatByCounts[T any](elements []T, counts []int) (expanded []T) {
	for index, count := range counts {
		expanded = append(expanded, slices.Repeat(elements[index:index+1], count)...)
	}
	return expanded
}

// FormatValues formats each of values as a count of 10^−places.
func FormatValues(values []int, places int) []string {
	texts := make([]string, len(values))
	for index, value := range values {
		texts[index] = generator.FormatFixedPoint(value, places)
	}
	return texts
}

// FormatList returns values as a sentence lists them: "3, 5 and 2".
func FormatList(values []int) string { return english.FormatList(FormatValues(values, 0)...) }

// FormatSum returns the addition of values: "3 + 5 + 2".
func FormatSum(values []int) string { return strings.Join(FormatValues(values, 0), " + ") }

// SampleValues returns count numbers from low to high, which may repeat.
func SampleValues(g *generator.Sampler, count, low, high int) []int {
	values := make([]int, count)
	for index := range values {
		values[index] = g.SampleInt(low, high)
	}
	return values
}

// ListOptionsFirst returns options with the one at keyIndex moved to the front, as a choice takes them.
func ListOptionsFirst(options []string, keyIndex int) []string {
	return slices.Concat(options[keyIndex:keyIndex+1], options[:keyIndex], options[keyIndex+1:])
}

// AskNumber adds a step to section that asks prompt about illustration. hint must not state key.
func AskNumber(section *generator.SectionDraft, illustration diagram.Source, key int, prompt, hint string) *generator.SectionDraft {
	return section.Ask(func(g *generator.Sampler) *generator.Draft {
		return g.NewTyped(generator.FormatWholeNumber(key), "%s", prompt).SetDiagram(illustration).SetHint("%s", hint)
	})
}
