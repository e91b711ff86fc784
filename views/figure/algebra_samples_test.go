package figure

import (
	"testing"

	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/item/diagram"
)

func TestAlgebraFiguresRenderTheirStoredData(t *testing.T) {
	type counts = map[string]int
	assertSamplesRender(t, []drawingSample{
		{"like terms", diagram.NewTiles(1).AddTiles(3, "x").AddTiles(-1, "x").AddTiles(2, "y").AddTiles(4, "").RemoveTiles(0, 1).RemoveTiles(1, 1).WithLabel(0, "2x"),
			counts{"rect": 10, ".tone-a": 2, ".tone-gone": 2, ".tone-c": 2, ".tone-b": 4, ".pronumeral": 7}},
		{"rows", diagram.NewTiles(6).AddTiles(4, "n").AddTiles(-12, "").HighlightLetter("n").WithLabel(0, "24n").WithLabel(1, "−72"), counts{"rect": 96, ".tone-mark": 24}},
		{"open circle", diagram.NewInequalityLine(symbolic.Less, 3, 4), counts{".endpoint": 1, ".included": 0, "text": 9}},
		{"filled circle", diagram.NewInequalityLine(symbolic.AtLeast, -12, 1), counts{".included": 1}},
	})
}

func TestAlgebraFiguresRejectFalseLabels(t *testing.T) {
	for name, source := range map[string]diagram.Source{
		"letter tiles": diagram.NewTiles(3).AddTiles(2, "x").WithLabel(0, "2x"),
		"unit tiles":   diagram.NewTiles(3).AddTiles(4, "").WithLabel(0, "4"),
		"area model":   diagram.NewAreaModel("3", "2x + 4").WithCell(0, "5x"),
		"steps":        diagram.NewSteps("3(x + 4)", "3x + 4"),
		"equation":     diagram.NewInequalityLine(symbolic.Equal, 3, 4),
	} {
		if new(source.ToDiagram()).Validate() == nil {
			t.Errorf("%s: Validate() = nil, expected an error", name)
		}
	}
}
