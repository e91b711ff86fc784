package diagram

import (
	"math"
	"slices"
	"strings"
)

// Geometry is a Figure of plane geometry, drawn to scale with y upwards. Each point has a one-letter name, and the
// other elements refer to points by name: "AB" is a segment, "ABC" an angle at B or a triangle. Labels are positioned
// automatically.
type Geometry struct {
	// Names has the ASCII name of each of Points. Every point counts towards the scale, whether or not it is drawn.
	Names    string            `json:"names"`
	Points   []Vector          `json:"at"`
	Polygons []GeometryPolygon `json:"polygons,omitempty"`
	Arcs     []GeometryArc     `json:"arcs,omitempty"`
	Segments []GeometrySegment `json:"segments,omitempty"`
	Angles   []GeometryAngle   `json:"angles,omitempty"`
	Notes    []GeometryNote    `json:"notes,omitempty"`
	// ShownNames are the points whose names are written, and Dots are those that have a dot.
	ShownNames string `json:"shown,omitempty"`
	Dots       string `json:"dots,omitempty"`
	// Caption is written under the figure. Summary starts the text alternative, and is not drawn.
	Caption string       `json:"caption,omitempty"`
	Summary string       `json:"summary,omitempty"`
	Grid    GeometryGrid `json:"grid,omitempty"`
	// Rotation turns the whole figure anticlockwise, in degrees. Labels stay upright.
	Rotation int `json:"turn,omitzero"`
	// Width and Height, if set, are the box that the figure is centred in and fitted to, in viewBox units.
	Width  int `json:"w,omitzero"`
	Height int `json:"h,omitzero"`
	// MaxScale, if set, limits the viewBox units per unit of length, so that panels can share a scale.
	MaxScale float64 `json:"scale,omitzero"`
}

// GeometryGrid is where a Geometry shows unit squares.
type GeometryGrid string

// The grids. They are stored with each diagram.
const (
	// GridPaper covers the figure and a margin of one square.
	GridPaper GeometryGrid = "paper"
	// GridTiles covers only the shaded polygons, whose sides must lie on grid lines.
	GridTiles GeometryGrid = "tiles"
)

// GeometryPolygon is a filled polygon. Larger regions are painted first, so a Blank or Removed one inside another is a hole.
type GeometryPolygon struct {
	Vertices string `json:"p"`
	// Tone is the fill. A Removed polygon has a dashed outline.
	Tone Tone `json:"tone,omitempty"`
	// Label is written inside. If it is a quantity, it is the area.
	Label string `json:"label,omitempty"`
	// HasNoOutline is set for a part of another region, whose sides are drawn by other elements.
	HasNoOutline bool `json:"fill,omitzero"`
	// NumberedSquareCount whole unit squares, and NumberedEdgeCount unit lengths of the outline, are numbered from 1.
	NumberedSquareCount int `json:"squares,omitzero"`
	NumberedEdgeCount   int `json:"edges,omitzero"`
}

// GeometryArc is a circle, an oval, a sector or an arc.
type GeometryArc struct {
	Centre string  `json:"p"`
	Radius float64 `json:"r"`
	// VerticalRadius, if set, makes an oval.
	VerticalRadius float64 `json:"ry,omitzero"`
	// The arc runs anticlockwise from the direction Start through Sweep degrees. A Sweep of 0 is the full turn.
	Start float64 `json:"from,omitzero"`
	Sweep float64 `json:"sweep,omitzero"`
	// IsOpen omits the two radii. Tone then fills the region between the arc and its chord.
	IsOpen bool `json:"open,omitzero"`
	Tone   Tone `json:"tone,omitempty"`
	// Label is written inside, and CurveLabel beside the curve. If they are quantities, they are the area and the length.
	Label         string `json:"label,omitempty"`
	CurveLabel    string `json:"curve,omitempty"`
	IsHighlighted bool   `json:"mark,omitzero"`
}

// SegmentStroke is how a GeometrySegment is drawn.
type SegmentStroke string

// The strokes. They are stored with each diagram.
const (
	// StrokeNone is for the label and marks of a length that another element draws.
	StrokeNone   SegmentStroke = ""
	StrokeSolid  SegmentStroke = "solid"
	StrokeDashed SegmentStroke = "dashed"
	// StrokeRay has an arrowhead at its second end.
	StrokeRay SegmentStroke = "ray"
	// StrokeDimension is a measuring line with a bar at each end, which is moved clear of the figure.
	StrokeDimension SegmentStroke = "dimension"
)

// GeometrySegment is a straight line between two points, with its label and marks.
type GeometrySegment struct {
	Ends   string        `json:"p"`
	Stroke SegmentStroke `json:"stroke,omitempty"`
	Label  string        `json:"label,omitempty"`
	// Segments with the same TickCount are equal, and those with the same ChevronCount are parallel.
	TickCount     int  `json:"ticks,omitzero"`
	ChevronCount  int  `json:"parallel,omitzero"`
	IsHighlighted bool `json:"mark,omitzero"`
}

// GeometryAngle is the marked angle at the second of three points. A straight angle runs anticlockwise from the first.
type GeometryAngle struct {
	Points string `json:"p"`
	Label  string `json:"label,omitempty"`
	Tone   Tone   `json:"tone,omitempty"`
	// Angles with the same non-zero ArcCount are equal. They are drawn with that many arcs.
	ArcCount int  `json:"arcs,omitzero"`
	IsReflex bool `json:"reflex,omitzero"`
	// IsRight draws a square instead of an arc.
	IsRight bool `json:"right,omitzero"`
}

// GeometryNote is text that is written at a position, or as near to it as is clear.
type GeometryNote struct {
	Text     string `json:"text"`
	Position Vector `json:"at"`
}

const (
	maxGeometryLabelLength, maxGeometryCaptionLength    = 24, 36
	maxGeometryGridColumnCount, maxGeometryGridRowCount = 22, 14
)

// LocatePoint returns the point called name, or the origin if there is none.
func (g *Geometry) LocatePoint(name string) Vector {
	if index := strings.Index(g.Names, name); index >= 0 && index < len(g.Points) {
		return g.Points[index]
	}
	return Vector{}
}

// LocateAll returns the point of each letter of names.
func (g *Geometry) LocateAll(names string) Outline {
	points := make(Outline, len(names))
	for index := range points {
		points[index] = g.LocatePoint(names[index : index+1])
	}
	return points
}

// ComputeDisplacement returns the vector from the first of ends to the second.
func (g *Geometry) ComputeDisplacement(ends string) Vector {
	return g.LocatePoint(ends[1:]).SubtractVector(g.LocatePoint(ends[:1]))
}

// MeasureLength returns the distance between the two points of ends.
func (g *Geometry) MeasureLength(ends string) float64 { return g.ComputeDisplacement(ends).Length() }

// MeasureAngle returns the direction from which angle runs anticlockwise, before Rotation, and its size in degrees.
func (g *Geometry) MeasureAngle(angle GeometryAngle) (start, sweep float64) {
	start, end := g.ComputeDisplacement(angle.Points[:2]).ScaleBy(-1).Direction(), g.ComputeDisplacement(angle.Points[1:]).Direction()
	sweep = normalizeDegrees(end - start)
	if isReflex := sweep > 180+geometryAngleTolerance; isReflex != angle.IsReflex {
		return end, 360 - sweep
	}
	return start, sweep
}

// SweepDegrees returns Sweep, or 360 for a full turn.
func (a GeometryArc) SweepDegrees() float64 {
	if a.Sweep == 0 {
		return 360
	}
	return a.Sweep
}

// SampleCurve returns points along arc, at most 6 degrees apart, including both ends.
func (g *Geometry) SampleCurve(arc GeometryArc) Outline {
	stepCount := int(math.Ceil(arc.SweepDegrees() / 6))
	points, centre := make(Outline, stepCount+1), g.LocatePoint(arc.Centre)
	for index := range points {
		offset := NewPolarVector(arc.Radius, arc.Start+arc.SweepDegrees()*float64(index)/float64(stepCount))
		if arc.VerticalRadius > 0 {
			offset[1] *= arc.VerticalRadius / arc.Radius
		}
		points[index] = centre.Add(offset)
	}
	return points
}

// SampleRegion returns a polygon that approximates the region that arc fills.
func (g *Geometry) SampleRegion(arc GeometryArc) Outline {
	if arc.IsOpen || arc.Sweep == 0 {
		return g.SampleCurve(arc)
	}
	return append(g.SampleCurve(arc), g.LocatePoint(arc.Centre))
}

// ListExtremePoints returns points whose convex hull contains the figure and its grid, before Rotation.
func (g *Geometry) ListExtremePoints() Outline {
	points := Outline(slices.Clone(g.Points))
	for _, arc := range g.Arcs {
		points = append(points, g.SampleCurve(arc)...)
	}
	if g.Grid != GridPaper {
		return points
	}
	low, high := points.ComputeBounds()
	left, bottom, right, top := math.Floor(low[0]+0.01)-1, math.Floor(low[1]+0.01)-1, math.Ceil(high[0]-0.01)+1, math.Ceil(high[1]-0.01)+1
	return Outline{{left, bottom}, {right, bottom}, {right, top}, {left, top}}
}

// ToDiagram implements Source.
func (g *Geometry) ToDiagram() Diagram { return Diagram{Geometry: g} }

// ComputeValue returns "", because a figure has many measures.
func (g *Geometry) ComputeValue() string { return "" }

// Layout implements Figure.
func (g *Geometry) Layout() Layout {
	var labels []string
	for _, polygon := range g.Polygons {
		labels = append(labels, polygon.Label)
	}
	for _, arc := range g.Arcs {
		labels = append(labels, arc.Label, arc.CurveLabel)
	}
	for _, segment := range g.Segments {
		labels = append(labels, segment.Label)
	}
	for _, angle := range g.Angles {
		labels = append(labels, angle.Label)
	}
	for _, note := range g.Notes {
		labels = append(labels, note.Text)
	}
	isTooLarge := hasLongLabel(maxGeometryLabelLength, labels...) || hasLongLabel(maxGeometryCaptionLength, g.Caption)
	if g.Grid != "" {
		low, high := Outline(g.Points).ComputeBounds()
		isTooLarge = isTooLarge || high[0]-low[0] > maxGeometryGridColumnCount || high[1]-low[1] > maxGeometryGridRowCount
	}
	return Layout{Labels: slices.DeleteFunc(append(labels, g.Caption), func(label string) bool { return label == "" }), IsTooLarge: isTooLarge}
}
