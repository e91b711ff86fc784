package solids

import (
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// nameByOneFace is the rule of UsesFlatName: a solid is called by the flat shape that stands out on it.
func nameByOneFace(t solidType) string {
	if t.isPointed() {
		return t.outlineName()
	}
	return t.baseName()
}

// classifyByTriangles is the rule of TrianglesMeanPyramid.
func classifyByTriangles(t solidType) solidType {
	if t == triangularPrism {
		return triangularPyramid
	}
	return t
}

// listMuddledParts is the rule of MuddlesParts: it returns the parts that are counted in place of part.
func listMuddledParts(part diagram.SolidPart) []diagram.SolidPart {
	return slices.DeleteFunc(listParts(), func(other diagram.SolidPart) bool { return other == part })
}

// countVisibleParts is the rule of IgnoresHiddenParts.
func countVisibleParts(solid diagram.Solid, part diagram.SolidPart) int {
	return solid.CountVisible(part)
}

// hasSixSquares is the rule of AnySixSquares, by which a pattern is the net of a cube.
func hasSixSquares(pattern diagram.SquarePattern) bool { return len(pattern.ListCells()) == 6 }

// findFarthestSquare is the rule of FarthestIsOpposite. It takes and returns an index in reading order.
func findFarthestSquare(net diagram.SquarePattern, index int) int {
	cells := net.ListCells()
	measureDistance := func(cell diagram.PatternCell) int {
		rowGap, columnGap := cell.Row-cells[index].Row, cell.Column-cells[index].Column
		return rowGap*rowGap + columnGap*columnGap
	}
	return slices.Index(cells, slices.MaxFunc(cells, func(a, b diagram.PatternCell) int { return measureDistance(a) - measureDistance(b) }))
}

// nameSliceByOutline is the rule of SliceMatchesOutline.
func nameSliceByOutline(t solidType) string { return t.outlineName() }

// ignoreTaper is the rule of SlicesStayEqual: it returns the solid whose slices a pupil imagines for t.
func ignoreTaper(t solidType) solidType {
	if t.isPointed() {
		return t.swapFamily()
	}
	return t
}

// confuseDirection is the rule of ConfusesViews.
func confuseDirection(direction diagram.ViewDirection) diagram.ViewDirection {
	if direction == diagram.FrontView {
		return diagram.SideView
	}
	return diagram.FrontView
}
