package diagram

import "slices"

// upsertCopy returns a copy of elements in which update has changed the first that isMatch accepts, or else an appended initial.
func upsertCopy[T any](elements []T, isMatch func(T) bool, initial T, update func(*T)) []T {
	if index := slices.IndexFunc(elements, isMatch); index >= 0 {
		return updateCopy(elements, index, update)
	}
	update(&initial)
	return appendCopy(elements, initial)
}

func (g Geometry) updatePolygon(vertices string, update func(*GeometryPolygon)) *Geometry {
	isMatch := func(polygon GeometryPolygon) bool { return polygon.Vertices == vertices }
	g.Polygons = upsertCopy(g.Polygons, isMatch, GeometryPolygon{Vertices: vertices}, update)
	return &g
}

func (g Geometry) updateSegments(allEnds []string, update func(*GeometrySegment)) *Geometry {
	for _, ends := range allEnds {
		isMatch := func(segment GeometrySegment) bool { return segment.Ends == ends || segment.Ends == ends[1:]+ends[:1] }
		g.Segments = upsertCopy(g.Segments, isMatch, GeometrySegment{Ends: ends}, update)
	}
	return &g
}

func (g Geometry) updateAngles(allPoints []string, isReflex bool, update func(*GeometryAngle)) *Geometry {
	for _, points := range allPoints {
		isMatch := func(angle GeometryAngle) bool {
			return angle.IsReflex == isReflex && (angle.Points == points || angle.Points == points[2:]+points[1:2]+points[:1])
		}
		g.Angles = upsertCopy(g.Angles, isMatch, GeometryAngle{Points: points, IsReflex: isReflex}, update)
	}
	return &g
}

func (g Geometry) updateArc(index int, update func(*GeometryArc)) *Geometry {
	g.Arcs = updateCopy(g.Arcs, index, update)
	return &g
}

// AddPolygon returns a copy of g with the polygon vertices in tone. It changes the tone of an existing one.
func (g *Geometry) AddPolygon(vertices string, tone Tone) *Geometry {
	return g.updatePolygon(vertices, func(polygon *GeometryPolygon) { polygon.Tone = tone })
}

// ShadeRegion returns a copy of g in which the polygon vertices is filled with tone, and has no outline of its own.
func (g *Geometry) ShadeRegion(vertices string, tone Tone) *Geometry {
	return g.updatePolygon(vertices, func(polygon *GeometryPolygon) { polygon.Tone, polygon.HasNoOutline = tone, true })
}

// LabelPolygon returns a copy of g with label inside the polygon vertices.
func (g *Geometry) LabelPolygon(vertices, label string) *Geometry {
	return g.updatePolygon(vertices, func(polygon *GeometryPolygon) { polygon.Label = label })
}

// NumberSquares returns a copy of g in which the first count whole unit squares of the polygon vertices are numbered.
func (g *Geometry) NumberSquares(vertices string, count int) *Geometry {
	return g.updatePolygon(vertices, func(polygon *GeometryPolygon) { polygon.NumberedSquareCount = count })
}

// NumberEdges returns a copy of g in which the first count unit lengths around the polygon vertices are numbered.
func (g *Geometry) NumberEdges(vertices string, count int) *Geometry {
	return g.updatePolygon(vertices, func(polygon *GeometryPolygon) { polygon.NumberedEdgeCount = count })
}

// AddSegments returns a copy of g with a solid line between each pair of ends.
func (g *Geometry) AddSegments(ends ...string) *Geometry {
	return g.updateSegments(ends, func(segment *GeometrySegment) { segment.Stroke = StrokeSolid })
}

// AddDashedSegments returns a copy of g with a dashed line between each pair of ends.
func (g *Geometry) AddDashedSegments(ends ...string) *Geometry {
	return g.updateSegments(ends, func(segment *GeometrySegment) { segment.Stroke = StrokeDashed })
}

// AddRay returns a copy of g with a line that has an arrowhead at the second of ends.
func (g *Geometry) AddRay(ends string) *Geometry {
	return g.updateSegments([]string{ends}, func(segment *GeometrySegment) { segment.Ends, segment.Stroke = ends, StrokeRay })
}

// AddDimension returns a copy of g with a labelled measuring line for ends, outside the figure.
func (g *Geometry) AddDimension(ends, label string) *Geometry {
	return g.updateSegments([]string{ends}, func(segment *GeometrySegment) { segment.Stroke, segment.Label = StrokeDimension, label })
}

// LabelSide returns a copy of g with label beside the length ends. It draws no line.
func (g *Geometry) LabelSide(ends, label string) *Geometry {
	return g.updateSegments([]string{ends}, func(segment *GeometrySegment) { segment.Label = label })
}

// HighlightSides returns a copy of g in which each pair of ends is drawn as a heavy line.
func (g *Geometry) HighlightSides(ends ...string) *Geometry {
	return g.updateSegments(ends, func(segment *GeometrySegment) { segment.IsHighlighted = true })
}

// MarkEqualSides returns a copy of g with tickCount ticks across each pair of ends.
func (g *Geometry) MarkEqualSides(tickCount int, ends ...string) *Geometry {
	return g.updateSegments(ends, func(segment *GeometrySegment) { segment.TickCount = tickCount })
}

// MarkParallel returns a copy of g with chevronCount chevrons on each pair of ends. They all point the same way.
func (g *Geometry) MarkParallel(chevronCount int, ends ...string) *Geometry {
	return g.updateSegments(ends, func(segment *GeometrySegment) { segment.ChevronCount = chevronCount })
}

// LabelAngle returns a copy of g with an arc and label, which may be empty, in the angle points of at most 180 degrees.
func (g *Geometry) LabelAngle(points, label string) *Geometry {
	return g.updateAngles([]string{points}, false, func(angle *GeometryAngle) { angle.Label = label })
}

// LabelReflexAngle returns a copy of g with an arc in tone, and label, in the reflex angle points.
func (g *Geometry) LabelReflexAngle(points, label string, tone Tone) *Geometry {
	return g.updateAngles([]string{points}, true, func(angle *GeometryAngle) { angle.Label, angle.Tone = label, tone })
}

// ShadeAngles returns a copy of g in which each angle of points is filled with tone.
func (g *Geometry) ShadeAngles(tone Tone, points ...string) *Geometry {
	return g.updateAngles(points, false, func(angle *GeometryAngle) { angle.Tone = tone })
}

// MarkRightAngles returns a copy of g with a square in each angle of points.
func (g *Geometry) MarkRightAngles(points ...string) *Geometry {
	return g.updateAngles(points, false, func(angle *GeometryAngle) { angle.IsRight = true })
}

// MarkEqualAngles returns a copy of g with arcCount arcs in each angle of points.
func (g *Geometry) MarkEqualAngles(arcCount int, points ...string) *Geometry {
	return g.updateAngles(points, false, func(angle *GeometryAngle) { angle.ArcCount = arcCount })
}

// AddArc returns a copy of g with arc, whose index is the number of earlier circles, sectors and arcs.
func (g Geometry) AddArc(arc GeometryArc) *Geometry {
	g.Arcs = appendCopy(g.Arcs, arc)
	return &g
}

// AddCircle returns a copy of g with a circle around the point centre.
func (g *Geometry) AddCircle(centre string, radius float64, tone Tone) *Geometry {
	return g.AddArc(GeometryArc{Centre: centre, Radius: radius, Tone: tone})
}

// AddSector returns a copy of g with a sector that runs anticlockwise from the direction start through sweep degrees.
func (g *Geometry) AddSector(centre string, radius, start, sweep float64, tone Tone) *Geometry {
	return g.AddArc(GeometryArc{Centre: centre, Radius: radius, Start: start, Sweep: sweep, Tone: tone})
}

// ShadeArc returns a copy of g in which the arc at index is filled with tone and has label inside it.
func (g *Geometry) ShadeArc(index int, tone Tone, label string) *Geometry {
	return g.updateArc(index, func(arc *GeometryArc) { arc.Tone, arc.Label = tone, label })
}

// HighlightCurve returns a copy of g in which the curve of the arc at index is a heavy line with label beside it.
func (g *Geometry) HighlightCurve(index int, label string) *Geometry {
	return g.updateArc(index, func(arc *GeometryArc) { arc.IsHighlighted, arc.CurveLabel = true, label })
}

// AddNote returns a copy of g with text at (x, y).
func (g Geometry) AddNote(text string, x, y float64) *Geometry {
	g.Notes = appendCopy(g.Notes, GeometryNote{text, Vector{x, y}})
	return &g
}

// ShowNames returns a copy of g in which the points names also have their names written.
func (g Geometry) ShowNames(names string) *Geometry {
	g.ShownNames += names
	return &g
}

// ShowDots returns a copy of g in which the points names also have dots.
func (g Geometry) ShowDots(names string) *Geometry {
	g.Dots += names
	return &g
}

// WithCaption returns a copy of g with caption under it.
func (g Geometry) WithCaption(caption string) *Geometry {
	g.Caption = caption
	return &g
}

// WithSummary returns a copy of g whose text alternative starts with the sentence summary.
func (g Geometry) WithSummary(summary string) *Geometry {
	g.Summary = summary
	return &g
}

// WithGrid returns a copy of g that shows unit squares.
func (g Geometry) WithGrid(grid GeometryGrid) *Geometry {
	g.Grid = grid
	return &g
}

// WithRotation returns a copy of g that is drawn turned anticlockwise by degrees.
func (g Geometry) WithRotation(degrees int) *Geometry {
	g.Rotation = degrees
	return &g
}

// WithSize returns a copy of g that is centred in, and fitted to, a box of width by height viewBox units.
func (g Geometry) WithSize(width, height int) *Geometry {
	g.Width, g.Height = width, height
	return &g
}

// AsPanel returns a copy of g at a size of which three fit in a row of a Composite, and four in two rows.
func (g *Geometry) AsPanel() *Geometry { return g.WithSize(130, 100) }

// WithMaxScale returns a copy of g in which a unit of length is at most maxScale viewBox units.
func (g Geometry) WithMaxScale(maxScale float64) *Geometry {
	g.MaxScale = maxScale
	return &g
}

// FormatSideName returns the ends of the side of the polygon vertices that starts at index.
func FormatSideName(vertices string, index int) string {
	return (vertices + vertices[:1])[index : index+2]
}

// FormatCornerName returns the three points of the angle of the polygon vertices at index.
func FormatCornerName(vertices string, index int) string {
	return (vertices[len(vertices)-1:] + vertices + vertices[:1])[index : index+3]
}
