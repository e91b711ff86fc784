package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/english"
)

// AlgebraTiles is a Figure of an expression as tiles: a long one for each letter, and a small square for each 1.
type AlgebraTiles struct {
	Groups []TileGroup `json:"groups"`
	// RowCount, if above 1, repeats Groups in that many rows, as a factor in front of brackets does.
	RowCount int `json:"rows,omitzero"`
}

// TileGroup is adjacent tiles of one size.
type TileGroup struct {
	// Count is negative for negative tiles.
	Count int `json:"n"`
	// Letter is "" for unit tiles.
	Letter string `json:"of,omitempty"`
	// RemovedCount is how many of the last tiles are crossed out.
	RemovedCount int `json:"gone,omitzero"`
	// Label is written beneath the group, and is the value of its tiles in all rows.
	Label         string `json:"label,omitempty"`
	IsHighlighted bool   `json:"mark,omitzero"`
}

// Limits of AlgebraTiles. In several rows a letter's tile lies flat, and is as wide as two unit tiles.
const maxTileRowCount, maxTileRowLength, maxTileLetterCount = 6, 20, 2

// NewTiles returns rowCount rows with no tiles. Call AddTiles for each term.
func NewTiles(rowCount int) *AlgebraTiles { return &AlgebraTiles{RowCount: rowCount} }

// AddTiles returns a copy of t with count tiles for letter in each row, or unit tiles if letter is "". count may be 0.
func (t AlgebraTiles) AddTiles(count int, letter string) *AlgebraTiles {
	if count != 0 {
		t.Groups = appendCopy(t.Groups, TileGroup{Count: count, Letter: letter})
	}
	return &t
}

// WithLabel returns a copy of t with label beneath the group at index.
func (t AlgebraTiles) WithLabel(index int, label string) *AlgebraTiles {
	t.Groups = updateCopy(t.Groups, index, func(group *TileGroup) { group.Label = label })
	return &t
}

// RemoveTiles returns a copy of t with count tiles of the group at index crossed out.
func (t AlgebraTiles) RemoveTiles(index, count int) *AlgebraTiles {
	t.Groups = updateCopy(t.Groups, index, func(group *TileGroup) { group.RemovedCount = count })
	return &t
}

// HighlightLetter returns a copy of t in which only the tiles for letter are highlighted.
func (t AlgebraTiles) HighlightLetter(letter string) *AlgebraTiles {
	t.Groups = slices.Clone(t.Groups)
	for index := range t.Groups {
		t.Groups[index].IsHighlighted = t.Groups[index].Letter == letter
	}
	return &t
}

// CountTiles returns the number of tiles in one row of g.
func (g TileGroup) CountTiles() int { return max(g.Count, -g.Count) }

// FormatTile returns the text on each tile of g: "x", "−x", "1" or "−1".
func (g TileGroup) FormatTile() string {
	text := g.Letter
	if text == "" {
		text = "1"
	}
	if g.Count < 0 {
		return "−" + text
	}
	return text
}

// ListLetters returns the distinct letters of t in alphabetical order.
func (t *AlgebraTiles) ListLetters() (letters []string) {
	for _, group := range t.Groups {
		if group.Letter != "" {
			letters = append(letters, group.Letter)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(letters)))
}

// ToDiagram implements Source.
func (t *AlgebraTiles) ToDiagram() Diagram { return New(t) }

// Describe implements Figure.
func (t *AlgebraTiles) Describe() string {
	phrases := make([]string, len(t.Groups))
	for index, group := range t.Groups {
		phrases[index] = english.FormatCount(group.CountTiles(), "tile") + " marked " + group.FormatTile() + describeHighlight(group.IsHighlighted)
		if group.RemovedCount > 0 {
			phrases[index] += ", with " + strconv.Itoa(group.RemovedCount) + " crossed out"
		}
		if group.Label != "" {
			phrases[index] += ", above the label " + describeLabel(group.Label)
		}
	}
	if t.RowCount > 1 {
		return fmt.Sprintf("Algebra tiles in %d equal rows. Each row has %s.", t.RowCount, strings.Join(phrases, "; then "))
	}
	return "Algebra tiles: " + strings.Join(phrases, "; then ") + "."
}

// Validate implements Figure. Each label must be the value of the tiles above it that are not crossed out.
func (t *AlgebraTiles) Validate() error {
	isInvalid := func(g TileGroup) bool {
		return g.Count == 0 || len(g.Letter) > 1 || g.RemovedCount < 0 || g.RemovedCount > g.CountTiles()
	}
	if len(t.Groups) == 0 || slices.ContainsFunc(t.Groups, isInvalid) {
		return fmt.Errorf("algebra tiles %+v: expected at least one group, each with a Count, at most one Letter, and RemovedCount within Count", *t)
	}
	for _, group := range t.Groups {
		value := fmt.Sprintf("%d × %s", max(t.RowCount, 1)*(group.CountTiles()-group.RemovedCount), group.FormatTile())
		if err := cmp.Or(validateEqual(value, group.Label), validateIdentity(value, group.Label)); err != nil {
			return err
		}
	}
	return nil
}

// ComputeValue returns "", because the tiles are not a number.
func (t *AlgebraTiles) ComputeValue() string { return "" }

// Layout implements Figure.
func (t *AlgebraTiles) Layout() (layout Layout) {
	rowLength := 0
	for _, group := range t.Groups {
		if rowLength += group.CountTiles(); t.RowCount > 1 && group.Letter != "" {
			rowLength += group.CountTiles()
		}
		layout.Labels = append(layout.Labels, group.Label)
	}
	layout.IsTooLarge = t.RowCount > maxTileRowCount || rowLength > maxTileRowLength || len(t.ListLetters()) > maxTileLetterCount
	return layout
}
