package generator

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/item"
)

// ListKeyFirst returns key, followed by the other elements of options.
func ListKeyFirst[T comparable](key T, options ...T) []T {
	return append([]T{key}, slices.DeleteFunc(slices.Clone(options), func(option T) bool { return option == key })...)
}

// FormatChoiceBlank returns the blank of a solution line that offers options, the correct one first.
func FormatChoiceBlank(options ...string) string { return "{" + strings.Join(options, "|") + "}" }

// NewMarkerChoice starts a choice among the first markerCount capital letters, in order, which label parts of the
// question's diagram. keyIndex must be uniformly distributed.
func (g *Sampler) NewMarkerChoice(keyIndex, markerCount int, prompt string, args ...any) *Draft {
	d := g.newDraft(item.KindChoice, FormatMarker(keyIndex), fmt.Sprintf(prompt, args...))
	for index := range markerCount {
		d.q.Body.Options = append(d.q.Body.Options, FormatMarker(index))
	}
	return d
}

// FormatMarker returns the capital letter at index: "A" for 0.
func FormatMarker(index int) string { return string(rune('A' + index)) }
