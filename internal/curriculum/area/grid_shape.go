package area

import (
	"math"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

// gridRow is one row of a shape on a grid: the x of its ends at its lower and its upper edge. An end whose two values
// differ is the diagonal of a square.
type gridRow struct{ lowerLeft, lowerRight, upperLeft, upperRight float64 }

// traceRows returns the outline of rows, which are stacked upwards from y = 0, anticlockwise from the bottom left.
func traceRows(rows []gridRow) diagram.Outline {
	var points, outline diagram.Outline
	for index, row := range rows {
		points = append(points, diagram.Vector{row.lowerRight, float64(index)}, diagram.Vector{row.upperRight, float64(index + 1)})
	}
	for index, row := range slices.Backward(rows) {
		points = append(points, diagram.Vector{row.upperLeft, float64(index + 1)}, diagram.Vector{row.lowerLeft, float64(index)})
	}
	points = slices.Compact(points)
	points = slices.Concat(points[len(points)-1:], points[:len(points)-1])
	for index, point := range points {
		previous, next := points[(index+len(points)-1)%len(points)], points[(index+1)%len(points)]
		if point.SubtractVector(previous).Cross(next.SubtractVector(point)) != 0 {
			outline = append(outline, point)
		}
	}
	return outline
}

// sampleGridShape returns a shape of rowCount rows that narrow from width, and is not a rectangle. If hasHalves is set, it
// has an even number of half squares.
func sampleGridShape(g *generator.Sampler, rowCount, width int, hasHalves bool) diagram.Outline {
	for {
		rows, halfCount := make([]gridRow, rowCount), 0
		left, right := 0.0, float64(width)
		for index := range rows {
			rows[index].lowerLeft, rows[index].lowerRight = left, right
			if hasHalves && right-left > 2 {
				leftCut, rightCut := g.SampleInt(0, 1), g.SampleInt(0, 1)
				left, right, halfCount = left+float64(leftCut), right-float64(rightCut), halfCount+leftCut+rightCut
			}
			rows[index].upperLeft, rows[index].upperRight = left, right
			if leftStep, rightStep := g.Pick(0.0, 0, 0, 1, 2), g.Pick(0.0, 0, 1, 1, 2); right-left-leftStep-rightStep >= 2 {
				left, right = left+leftStep, right-rightStep
			}
		}
		if outline := traceRows(rows); len(outline) > 4 && len(outline) <= 10 && halfCount%2 == 0 && hasHalves == (halfCount > 0) {
			return flipAtRandom(g, outline, float64(rowCount))
		}
	}
}

// flipAtRandom reflects outline, which is height high, top to bottom half of the time.
func flipAtRandom(g *generator.Sampler, outline diagram.Outline, height float64) diagram.Outline {
	if g.SampleOneIn(2) {
		for index := range outline {
			outline[index][1] = height - outline[index][1]
		}
	}
	return outline
}

// formatVertexNames returns the names that diagram.NewPolygon gives to outline.
func formatVertexNames(outline diagram.Outline) string { return diagram.GeometryNames[:len(outline)] }

func buildGridFigure(outline diagram.Outline) *diagram.Geometry {
	return diagram.NewPolygon(outline...).WithGrid(diagram.GridPaper)
}

// buildTilePanel returns outline, which is at most 4 squares high, as a panel. All such panels share one scale.
func buildTilePanel(outline diagram.Outline) *diagram.Geometry {
	const squareSize = 21
	low, high := outline.ComputeBounds()
	return diagram.NewPolygon(outline...).WithGrid(diagram.GridTiles).WithSize(squareSize*int(high[0]-low[0]), 4*squareSize).WithMaxScale(squareSize)
}

// countSquaresByRow returns the number of whole squares in each row of outline that has any, from the top.
func countSquaresByRow(outline diagram.Outline) (counts []float64) {
	squares, _ := outline.ListUnitSquares()
	for index, centre := range squares {
		if index == 0 || centre[1] != squares[index-1][1] {
			counts = append(counts, 0)
		}
		counts[len(counts)-1]++
	}
	return counts
}

// listSideLengths returns the length of each side of outline, to one decimal place.
func listSideLengths(outline diagram.Outline) []float64 {
	lengths := make([]float64, len(outline))
	for index := range outline {
		start, end := outline.Side(index)
		lengths[index] = math.Round(10*end.SubtractVector(start).Length()) / 10
	}
	return lengths
}

// listSideNames returns the ends of each side of the polygon vertices.
func listSideNames(vertices string) []string {
	names := make([]string, len(vertices))
	for index := range names {
		names[index] = diagram.FormatSideName(vertices, index)
	}
	return names
}

// labelSides returns a copy of figure in which each of sides is labelled with its drawn length in unit, to one decimal place.
func labelSides(figure *diagram.Geometry, unit mensuration.Unit, sides ...string) *diagram.Geometry {
	for _, ends := range sides {
		figure = figure.LabelSide(ends, unit.FormatLength(math.Round(10*figure.MeasureLength(ends))/10))
	}
	return figure
}
