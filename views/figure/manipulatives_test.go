package figure

import (
	"encoding/json/v2"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/item/diagram"
	"foothold/views/viewtest"
)

// listManipulativeSamples returns typical and extreme figures of each type.
func listManipulativeSamples() []diagram.Source {
	sum := diagram.NewBlocks(47, 38).WithLabels("47", "38")
	openLine := diagram.NewOpenLine(47, 77, 75)
	return []diagram.Source{
		sum, sum.Combine().TradeUp(0, 0), diagram.NewBlocks(342).TradeDown(0, 1).Remove(0, 0, 7),
		diagram.NewBlocks(999, 999).CombineColumn(0).CombineColumn(1), diagram.NewBlocks(3456).TradeDown(0, 3),
		diagram.NewBlocks(72, 0, 0, 0).Share(1), diagram.NewDecimalBlocks(2, 235), diagram.NewDecimalBlocks(1, 14, 28),
		diagram.NewBlocks(3052).AsDiscs().TradeDown(0, 3), diagram.NewBlocks(9305219).AsDiscs(), diagram.NewDecimalBlocks(3, 1205).AsDiscs(),
		diagram.NewMoney(18885), diagram.NewMoney(500).WithLabels("Paid").AddGroup("Change", 385).HighlightValues(100, 200).WithTone(diagram.Removed, 0, 0, 1),
		diagram.NewGroups(4, 5).AddLoose(3, diagram.Highlighted), diagram.NewGroups(12, 12), diagram.NewSharing(24, 3, 2),
		diagram.NewGroups(5, 3).WithTone(diagram.Secondary, 0, 2).WithLabels("3", "6", "9", "12", "?"), diagram.NewGroupsOf(3, 2, 3, 1),
		diagram.NewFractionOfSet(3, 8), diagram.NewPairs(13), diagram.NewPairsOfSum(7, 17), diagram.NewSignedCounters(3, -5).RingPairs(),
		diagram.NewSignedCounters(2).AddZeroPairs(3).Remove(-3), diagram.NewTenFrames(8, 5).Move(2),
		diagram.NewArray(7, 6).WithSideCounts().ShadeRows(5, diagram.Primary, "5 × 6 = 30").ShadeRows(2, diagram.Secondary, "2 × 6 = ?"),
		diagram.NewArray(4, 12).WithSideLabels("?", "12").ShadeColumns(10, diagram.Primary, "4 × 10").ShadeColumns(2, diagram.Removed, "4 × 2"),
		diagram.NewArray(3, 5).WithLeftovers(2), diagram.NewArray(5, 5).AsSquares().ShadeRows(1, diagram.Highlighted, ""),
		diagram.NewNumberChart(1, 100).Shade(diagram.Primary, 3, 6, 9, 12).Shade(diagram.Secondary, 4, 8).Shade(diagram.Removed, 1, 100).Circle(12, 24).Shade(diagram.Highlighted, 55).Hide(55),
		diagram.NewHundredGrid(37, 25).WithTone(diagram.Removed, 8), diagram.NewHundredGrid(135), diagram.NewTenthsGrid(17, 8).Add(3, diagram.Highlighted),
		diagram.NewThousandthsGrid(347), diagram.NewProductGrid(3, 4),
		diagram.NewPlane(6).Plot(-3, 4, "(−3, 4)").Plot(6, -1, "B").WithRoute(-3, 4),
		diagram.NewPlane(8).AsFirstQuadrant().Plot(0, 2, "A").Plot(5, 2, "B").Plot(8, 8, "C (8, 8)").AsPolygon(),
		diagram.NewShiftChart("3.5", "350", 2).WithLabels("", "× 100"), diagram.NewShiftChart("40", "0.04", -3),
		diagram.NewPlaceValueChart("9305219", "48?").HighlightColumn(3), diagram.NewPlaceValueChart("123456789").WithTone(diagram.Removed, 0, 0),
		diagram.NewPlaceValueChart("0.4", "0.35").MarkPlaceholder(0, -2).HighlightColumn(-1),
		openLine.Jump(47, 77).Jump(77, 75).Hide(75), diagram.NewOpenLine(365, 370, 400, 500).AsMoney().Jump(365, 370, 400).JumpAs(400, 500, "?"),
		diagram.NewLine(0, 144, 12).JumpBy(0, 12, 12), diagram.NewLine(34000, 35000, 100).WithHalfway().Mark(34620).Shade(34500, 35000),
		diagram.NewLine(-10, 10, 1).Mark(3).Jump(3, 0, -4).Hide(-4), diagram.NewLine(0, 8, 1).AsMixedNumbers(4).JumpBy(0, 1, 5),
		diagram.NewLine(0, 100, 10).AsDecimals(2).Mark(35, 38, 40).Hide(70), diagram.NewLine(0, 6, 1).AsFractions(6).WithEndLabels().Highlight(5),
		diagram.NewThermometer(-10, 10, 1).WithReading(-3).Jump(4, -3), diagram.NewLine(-40, 20, 10).AsVertical().WithUnit(" m").MarkAs(0, "sea level", diagram.Secondary).Mark(-30),
	}
}

func drawSample(t *testing.T, source diagram.Source) *drawing {
	t.Helper()
	d := source.ToDiagram()
	if err := d.Validate(); err != nil {
		t.Fatal(err)
	}
	switch {
	case d.Blocks != nil:
		return drawBlocks(d.Blocks)
	case d.Money != nil:
		return drawMoney(d.Money)
	case d.Groups != nil:
		return drawCounterGroups(d.Groups)
	case d.Pairs != nil:
		return drawCounterPairs(d.Pairs)
	case d.Frames != nil:
		return drawTenFrames(d.Frames)
	case d.Array != nil:
		return drawArray(d.Array)
	case d.NumberChart != nil:
		return drawNumberChart(d.NumberChart)
	case d.Grid != nil:
		return drawHundredGrid(d.Grid)
	case d.Plane != nil:
		return drawPlane(d.Plane)
	case d.Chart != nil:
		return drawPlaceValueChart(d.Chart)
	}
	return drawJumpLine(d.Jumps)
}

func TestManipulativesDrawEachPiece(t *testing.T) {
	for _, test := range []struct {
		source   diagram.Source
		selector string
		expected int
	}{
		{diagram.NewBlocks(2347), ".tone-a", 2 + 3 + 4 + 7},
		{diagram.NewBlocks(42).TradeDown(0, 1), ".tone-mark", 10},
		{diagram.NewBlocks(42).TradeDown(0, 1), ".tone-gone", 1},
		{diagram.NewBlocks(47, 38).AsDiscs().Combine(), ".tone-b", 3 + 8},
		{diagram.NewMoney(385), ".gold", 2},
		{diagram.NewMoney(385), ".silver", 4},
		{diagram.NewSharing(14, 4, 3), ".tone-a", 14},
		{diagram.NewSharing(14, 4, 3), ".plate", 4},
		{diagram.NewPairs(13), ".plate", 6},
		{diagram.NewSignedCounters(3, -5), ".tone-b", 5},
		{diagram.NewTenFrames(8, 5).Move(2), ".tone-b", 3},
		{diagram.NewArray(3, 5), ".tone-a", 15},
		{diagram.NewArray(3, 4).WithPieceValue(100), ".disc", 12},
		{diagram.NewArray(7, 6).ShadeColumns(2, diagram.Secondary, ""), ".tone-b", 14},
		{diagram.NewNumberChart(1, 30).Shade(diagram.Primary, 5, 10, 15).Shade(diagram.Removed, 10), ".tone-a", 2},
		{diagram.HundredGrid{ShadedCount: 37}, ".tone-a", 37},
		{diagram.NewHundredGrid(90, 45), ".tone-b", 45},
		{diagram.NewProductGrid(3, 4), ".tone-mark", 12},
		{diagram.NewThousandthsGrid(347), ".tone-a", 34 + 7 + 7},
		{diagram.NewPlaceValueChart("12.5", "3.75"), ".heading", 4},
		{diagram.NewPlaceValueChart("12.5", "3.75"), ".point", 2},
		{diagram.NewPlaceValueChart("125"), ".point", 0},
		{diagram.NewShiftChart("3.5", "3500", 3), ".stroke-placeholder", 2},
		{diagram.NewShiftChart("3.5", "3500", 3), ".arrow", 2},
		{diagram.Plane{AxisLimit: 5, X: -2, Y: 3}, `.point[d^="M-56 -91a7"]`, 1},
		{diagram.NewPlane(5), ".point", 0},
		{diagram.NewLine(0, 20, 1).JumpBy(2, 3, 4), ".arrow", 4},
		{diagram.NewLine(0, 10, 1).Mark(5), `.dot[d^="M175 "]`, 1},
	} {
		d, actual := test.source.ToDiagram(), 0
		for _, element := range viewtest.RenderDocument(t, Image(&d)).Find(test.selector).EachIter() {
			actual += strings.Count(element.AttrOr("d", "M"), "M")
		}
		if actual != test.expected {
			t.Errorf("%s: %d shapes match %s, expected %d", d.Describe(), actual, test.selector, test.expected)
		}
	}
}

func assertLabelsDoNotOverlap(t *testing.T, source diagram.Source) {
	t.Helper()
	labels := drawSample(t, source).labels
	for index, label := range labels {
		for _, other := range labels[:index] {
			if computeOverlapArea(label.computeBounds(), other.computeBounds()) > 0.5 {
				t.Fatalf("%+v: label %+v overlaps %+v", source, label, other)
			}
		}
	}
}

func TestManipulativeLabelsDoNotOverlap(t *testing.T) {
	for _, source := range listManipulativeSamples() {
		assertLabelsDoNotOverlap(t, source)
	}
	for start := -10; start <= 10; start++ {
		for end := start + 1; end <= 10; end++ {
			line := diagram.NewLine(-10, 10, 1).Mark(start).Jump(start, end).Jump(end, -10)
			assertLabelsDoNotOverlap(t, line)
			assertLabelsDoNotOverlap(t, line.AsVertical())
			assertLabelsDoNotOverlap(t, diagram.NewPlane(6).Plot(start/2, end/2, fmt.Sprintf("(%d, %d)", start/2, end/2)))
		}
	}
}

func TestManipulativesKeepTheirScaleBetweenSteps(t *testing.T) {
	blocks, line, array := diagram.NewBlocks(342), diagram.NewOpenLine(47, 50, 82), diagram.NewArray(7, 6).WithSideCounts()
	for _, steps := range [][2]diagram.Source{
		{blocks, blocks.TradeDown(0, 2).TradeDown(0, 1)},
		{line.Mark(47), line.Jump(47, 50, 82).Hide(82)},
		{array, array.ShadeRows(5, diagram.Secondary, "5 × 6 = 30")},
		{diagram.NewSharing(24, 4, 0), diagram.NewSharing(24, 4, 6)},
		{diagram.NewSignedCounters(2), diagram.NewSignedCounters(2).AddZeroPairs(6)},
	} {
		before, after := drawSample(t, steps[0]).bounds, drawSample(t, steps[1]).bounds
		if math.Abs(before.x-after.x)+math.Abs(before.y-after.y)+math.Abs(before.width-after.width) > 0.1 {
			t.Errorf("%T: bounds = %v after a step, expected the origin and width of %v", steps[0], after, before)
		}
	}
}

func TestManipulativesRenderTheSameAfterStorage(t *testing.T) {
	for _, source := range listManipulativeSamples() {
		encoded, err := json.Marshal(source.ToDiagram())
		var decoded diagram.Diagram
		if err != nil || json.Unmarshal(encoded, &decoded) != nil {
			t.Fatalf("%+v: JSON round trip failed (marshal error = %v)", source, err)
		}
		expected, actual := drawSample(t, source), drawSample(t, decoded)
		if !slices.Equal(expected.shapes, actual.shapes) || !slices.Equal(expected.labels, actual.labels) {
			t.Errorf("%s: the decoded figure is drawn differently", encoded)
		}
	}
}
