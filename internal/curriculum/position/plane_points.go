package position

import (
	"cmp"
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/integers"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

// SamplePoint returns a point of plane that is off its edge.
func SamplePoint(g *generator.Sampler, plane diagram.Plane) point {
	low, high := plane.ComputeCorners()
	return newPoint(g.SampleInt(low.X+1, high.X-1), g.SampleInt(low.Y+1, high.Y-1))
}

// sampleAsymmetricPoint returns a point of plane that is off both axes and both diagonals.
func sampleAsymmetricPoint(g *generator.Sampler, plane diagram.Plane) point {
	for {
		if p := newPoint(g.SampleInt(plane.AxisStart(), plane.AxisLimit), g.SampleInt(plane.AxisStart(), plane.AxisLimit)); p.X*p.Y != 0 && p.X*p.X != p.Y*p.Y {
			return p
		}
	}
}

// MapPoints returns a new slice of points with change applied to each.
func MapPoints(points []point, change func(point) point) []point {
	return route(points).mapLegs(change)
}

// FormatPoints lists points as a sentence does.
func FormatPoints(points ...point) string {
	texts := make([]string, len(points))
	for index, p := range points {
		texts[index] = p.String()
	}
	return english.FormatList(texts...)
}

var formatNumber = generator.FormatWholeNumber

// FormatChange returns the sum that changes a coordinate from start by change, with its result as a blank: "3 − 5 = {−2}".
func FormatChange(start, change int) string {
	operator := "+"
	if change < 0 {
		operator = "−"
	}
	return fmt.Sprintf("%s %s %d = {%s}", formatNumber(start), operator, intmath.Abs(change), formatNumber(start+change))
}

// describeTrip returns the way from the origin to p, including a move of 0: "3 right, then 0 up".
func describeTrip(p point) string {
	across, along := cmp.Or(FormatOffset(newPoint(p.X, 0)), "0 across"), cmp.Or(FormatOffset(newPoint(0, p.Y)), "0 up")
	return across + ", then " + along
}

// newPlotting starts a question that asks for points to be plotted, with its help. More than two are a convex polygon.
func newPlotting(g *generator.Sampler, plane diagram.Plane, points []point) *generator.Draft {
	d := g.NewPointsPlot(points, plane, "Plot %s.", FormatPoints(points...))
	if len(points) > 2 {
		d = g.NewPolygonPlot(points, plane, "Plot the %s with corners %s.", [...]string{"triangle", "quadrilateral"}[len(points)-3], FormatPoints(points...))
	}
	first := points[0]
	d.AddBuggyPositions(integers.SwapsCoordinates, MapPoints(points, swapCoordinates)...).RequireDiagnostic().
		SetFeedback(integers.SwapsCoordinates, "In %s, the first number goes across. The second goes up or down.", first).
		SetHint("For %s, start at (0, 0). Go along the x-axis to %s first.", first, formatNumber(first.X)).
		SetScaffold(formatNumber(first.X), "Which number in %s tells you where to go across?", first)
	for _, p := range points {
		plane = plane.AddPoint(p, "")
		d.AddSolutionLine("For %s, start at (0, 0) and go %s.", p, describeTrip(p)).IllustrateLine(plane.WithRoute(p.X, p.Y))
	}
	if len(points) > 2 {
		return d.AddSolutionLine("Join %s.", FormatPoints(points...)).IllustrateLineWithKey()
	}
	return d.AddSolutionLine("So mark %s.", FormatPoints(points...)).IllustrateLineWithKey()
}

// SampleConvexPolygon returns a triangle or quadrilateral of vertexCount points from sample, in order. No corner is nearly flat.
func SampleConvexPolygon(vertexCount int, sample func() point) []point {
	const minDoubleArea = 5
	for {
		vertices, isConvex := make([]point, vertexCount), true
		for index := range vertices {
			vertices[index] = sample()
		}
		for index, vertex := range vertices {
			a, b := vertices[(index+1)%vertexCount].SubtractPoint(vertex), vertices[(index+2)%vertexCount].SubtractPoint(vertex)
			isConvex = isConvex && a.X*b.Y-a.Y*b.X >= max(minDoubleArea, a.CountSteps()*b.CountSteps()/2)
		}
		if isConvex {
			return vertices
		}
	}
}

// pointMove is a point that moves by offset on plane.
type pointMove struct {
	plane         diagram.Plane
	start, offset point
}

// generateEnd asks where the point ends. The plane only supports the question.
func (m pointMove) generateEnd(g *generator.Sampler) *generator.Draft {
	end, plane, legs := m.start.Add(m.offset), m.plane.AddPoint(m.start, ""), route(SplitOffset(m.offset))
	moves := english.FormatList(g.Shuffle(legs.listMoves(namePageDirection)...)...)
	d := g.NewCoordinates(end, "A counter is at %s. It moves %s. What are its coordinates now?", m.start, moves).SetModel(plane).
		AddBuggyAnswer(integers.SwapsCoordinates, m.start.Add(swapCoordinates(m.offset)).String()).RequireDiagnostic().
		SetFeedback(integers.SwapsCoordinates, "Left and right change the first number in %s. Up and down change the second.", m.start).
		AddBuggyAnswer(CountsStartAsStep, m.start.Add(ShortenMove(m.offset)).String()).
		SetFeedback(CountsStartAsStep, "Count the moves from %s. The starting point is not a move.", m.start)
	ExplainMove(d, plane, m.start, m.offset)
	return d.AddSolutionLine("So the counter is at %s.", end).IllustrateLine(plane.WithRouteFrom(m.start.X, m.start.Y, end.X, end.Y).AddPoint(end, end.String()))
}

// ExplainMove adds the hint, the scaffold and the solution lines that move start by offset on plane, one coordinate at a time.
func ExplainMove(d *generator.Draft, plane diagram.Plane, start, offset point) {
	for index, leg := range SplitOffset(offset) {
		axis, order, from, change := "x", "first", start.X, leg.X
		if leg.X == 0 {
			axis, order, from, change = "y", "second", start.Y, leg.Y
		}
		if index == 0 {
			d.SetHint("Moving %s changes the %s number in %s.", FormatOffset(leg), order, start).
				SetScaffold(formatNumber(from+change), "The %s-coordinate starts at %s. What is it after moving %s?", axis, formatNumber(from), FormatOffset(leg))
		}
		d.AddSolutionLine("Moving %s changes the %s-coordinate: %s.", FormatOffset(leg), axis, FormatChange(from, change)).
			IllustrateLine(plane.WithRouteFrom(start.X, start.Y, start.X+offset.X, start.Y+leg.Y))
	}
}

// samplePointMove returns a move along one axis at level 1, and along both above it.
func samplePointMove(g *generator.Sampler, plane diagram.Plane) pointMove {
	for {
		start := sampleAsymmetricPoint(g, plane)
		offset := SamplePoint(g, plane).SubtractPoint(start)
		if g.Level == 1 {
			offset = g.Pick(newPoint(offset.X, 0), newPoint(0, offset.Y))
		}
		if len(SplitOffset(offset)) == min(g.Level, 2) && offset.CountSteps() > 1 {
			return pointMove{plane, start, offset}
		}
	}
}
