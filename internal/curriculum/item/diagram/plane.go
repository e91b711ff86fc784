package diagram

import (
	"cmp"
	"fmt"
	"slices"

	"foothold/internal/english"
)

// Plane is a Figure of a pair of axes, or of squared paper, with points, shapes and lines.
type Plane struct {
	// AxisLimit is the extent of the axes from zero. Up to 6 fits a phone, or 12 if IsFirstQuadrant.
	AxisLimit int `json:"reach"`
	// X and Y are an unlabelled point, unless OmitsPoint is set.
	X          int  `json:"x"`
	Y          int  `json:"y"`
	OmitsPoint bool `json:"noPoint,omitzero"`
	// Points are the other points.
	Points []PlanePoint `json:"points,omitempty"`
	// Route, if it has points, is drawn from each to the next: across, and then up or down.
	Route           []PlanePoint `json:"route,omitempty"`
	IsFirstQuadrant bool         `json:"positive,omitzero"`
	// IsPolygon joins the points in order.
	IsPolygon bool `json:"joined,omitzero"`
	// RowCount, if set, makes the figure squared paper with AxisLimit columns and no axes.
	RowCount  int             `json:"rows,omitzero"`
	Shapes    []PlaneShape    `json:"shapes,omitempty"`
	Arrows    []PlaneArrow    `json:"arrows,omitempty"`
	Lines     []PlaneLine     `json:"lines,omitempty"`
	Triangles []SlopeTriangle `json:"triangles,omitempty"`
	Turn      *PlaneTurn      `json:"turn,omitempty"`
	Tiling    *PlaneTiling    `json:"tiling,omitempty"`
}

// PlanePoint is a point of a Plane.
type PlanePoint struct {
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Label string `json:"label,omitempty"`
}

const maxPlaneSquareCount, maxPlanePointCount, maxPlaneLabelLength = 16, 10, 10

// NewPlane returns axes from −axisLimit to axisLimit, with no point.
func NewPlane(axisLimit int) Plane { return Plane{AxisLimit: axisLimit, OmitsPoint: true} }

// AsFirstQuadrant starts both axes at zero.
func (p Plane) AsFirstQuadrant() Plane {
	p.IsFirstQuadrant = true
	return p
}

// AsPolygon joins the points in order.
func (p Plane) AsPolygon() Plane {
	p.IsPolygon = true
	return p
}

// Plot adds the point (x, y). label may be empty.
func (p Plane) Plot(x, y int, label string) Plane {
	p.Points = appendCopy(p.Points, PlanePoint{x, y, label})
	return p
}

// WithRoute draws arrows from the origin across to x, and then up or down to y.
func (p Plane) WithRoute(x, y int) Plane { return p.WithRouteFrom(0, 0, x, y) }

// WithRouteFrom is WithRoute from (startX, startY).
func (p Plane) WithRouteFrom(startX, startY, x, y int) Plane {
	p.Route = []PlanePoint{{X: startX, Y: startY}, {X: x, Y: y}}
	return p
}

// ListPoints returns every point that is drawn.
func (p *Plane) ListPoints() []PlanePoint {
	if p.OmitsPoint {
		return p.Points
	}
	return append([]PlanePoint{{X: p.X, Y: p.Y}}, p.Points...)
}

// AxisStart returns the least value on each axis.
func (p *Plane) AxisStart() int {
	if p.IsFirstQuadrant {
		return 0
	}
	return -p.AxisLimit
}

func describeOffset(offset int, positiveDirection, negativeDirection string) string {
	if offset < 0 {
		return english.FormatCount(-offset, "square") + " " + negativeDirection
	}
	return english.FormatCount(offset, "square") + " " + positiveDirection
}

// Describe implements Figure. It gives a point's vertical offset first, so that the order of a pair is left to the pupil.
func (p *Plane) Describe() string {
	text, origin := "A grid with x and y axes.", "where they cross"
	if !p.HasAxes() {
		text, origin = "Squared paper.", "its bottom left corner"
	}
	if details := p.describeLines() + p.describeShapes(); details != "" {
		text += " Positions are in squares from " + origin + "." + details
	}
	for _, point := range p.ListPoints() {
		name := "a point"
		if point.Label != "" {
			name = "point " + point.Label
		}
		text += fmt.Sprintf(" From %s, %s is %s and %s.", origin, name, describeOffset(point.Y, "up", "down"), describeOffset(point.X, "right", "left"))
	}
	if p.IsPolygon {
		text += " The points are joined in order."
	}
	for index := 1; index < len(p.Route); index++ {
		start, end := p.Route[index-1], p.Route[index]
		text += " An arrow goes " + describeOffset(end.X-start.X, "right", "left")
		if end.Y != start.Y {
			text += ", then " + describeOffset(end.Y-start.Y, "up", "down")
		}
		text += "."
	}
	return text
}

// Validate implements Figure.
func (p *Plane) Validate() error {
	for _, point := range slices.Concat(p.ListPoints(), p.Route) {
		if !p.Contains(GridPoint{point.X, point.Y}) {
			return fmt.Errorf("plane: point (%d, %d), expected coordinates from %d to %d", point.X, point.Y, p.AxisStart(), p.AxisLimit)
		}
	}
	return cmp.Or(p.validateShapes(), p.validateLines())
}

// ComputeValue returns "", because a point is not a number.
func (p *Plane) ComputeValue() string { return "" }

// Layout implements Figure.
func (p *Plane) Layout() Layout {
	var labels []string
	for _, point := range p.Points {
		labels = append(labels, point.Label)
	}
	isTooLarge := p.AxisLimit-p.AxisStart() > maxPlaneSquareCount || len(p.Points) > maxPlanePointCount || hasLongLabel(maxPlaneLabelLength, labels...) ||
		p.RowCount > maxPlaneSquareCount
	for _, shape := range p.Shapes {
		labels = append(append(labels, shape.Label), shape.VertexLabels...)
	}
	for _, line := range p.Lines {
		labels = append(labels, line.Label)
	}
	for _, triangle := range p.Triangles {
		labels = append(labels, triangle.RunLabel, triangle.RiseLabel)
	}
	return Layout{IsTooLarge: isTooLarge, Labels: labels}
}

// ToDiagram implements Source.
func (p Plane) ToDiagram() Diagram { return New(&p) }
