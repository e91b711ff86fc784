package diagram

import (
	"cmp"
	"fmt"
)

// SpaceGrid is a Figure of three axes, each from 0 to SpaceAxisLimit: x to the right, y back across a gridded floor, and z up.
type SpaceGrid struct {
	// Points each stand on a pole with a mark at every unit, unless they are corners of Box.
	Points []SpacePoint `json:"points,omitempty"`
	// Box has two opposite corners of a rectangular prism, the one nearer the origin first, or is empty.
	Box []SpacePoint `json:"box,omitempty"`
	// Route has the two ends of arrows that follow x, then y, then z, or is empty.
	Route []SpacePoint `json:"route,omitempty"`
}

// SpacePoint is a point of a SpaceGrid.
type SpacePoint struct {
	X     int    `json:"x,omitzero"`
	Y     int    `json:"y,omitzero"`
	Z     int    `json:"z,omitzero"`
	Label string `json:"label,omitempty"`
}

// SpaceAxisLimit is the length of each axis of a SpaceGrid.
const SpaceAxisLimit = 5

// Plot adds point, with label.
func (s SpaceGrid) Plot(point SpacePoint, label string) SpaceGrid {
	point.Label = label
	s.Points = appendCopy(s.Points, point)
	return s
}

// WithBox sets Box.
func (s SpaceGrid) WithBox(near, far SpacePoint) SpaceGrid {
	s.Box = []SpacePoint{near, far}
	return s
}

// WithRoute sets Route.
func (s SpaceGrid) WithRoute(start, end SpacePoint) SpaceGrid {
	s.Route = []SpacePoint{start, end}
	return s
}

// describePoint lists the offsets in reverse, so that the order of the coordinates is left to the pupil.
func (p SpacePoint) describePoint() string {
	return spellGridCount(p.Z) + " up, " + spellGridCount(p.Y) + " back and " + spellGridCount(p.X) + " right"
}

// Describe implements Figure.
func (s *SpaceGrid) Describe() string {
	text := "Three axes meet at the origin. The x-axis goes right, the y-axis goes back across the floor, and the z-axis goes up."
	if len(s.Box) == 2 {
		text += " A box reaches from " + s.Box[0].describePoint() + " to " + s.Box[1].describePoint() + "."
	}
	for _, point := range s.Points {
		text += " Point " + cmp.Or(point.Label, "without a label") + " is " + point.describePoint() + "."
	}
	if len(s.Route) == 2 {
		text += " Arrows lead from " + s.Route[0].describePoint() + " to " + s.Route[1].describePoint() + "."
	}
	return text
}

// Validate implements Figure.
func (s *SpaceGrid) Validate() error {
	for _, ends := range [][]SpacePoint{s.Box, s.Route} {
		if len(ends) != 0 && len(ends) != 2 {
			return fmt.Errorf("space grid: Box or Route has %d points, expected 0 or 2", len(ends))
		}
	}
	for _, point := range appendCopy(appendCopy(s.Points, s.Box...), s.Route...) {
		if min(point.X, point.Y, point.Z) < 0 || max(point.X, point.Y, point.Z) > SpaceAxisLimit {
			return fmt.Errorf("space grid: point %+v, expected coordinates from 0 to %d", point, SpaceAxisLimit)
		}
	}
	return nil
}

// ComputeValue returns "", because a point is not a number.
func (s *SpaceGrid) ComputeValue() string { return "" }

// Layout implements Figure.
func (s *SpaceGrid) Layout() Layout {
	layout := Layout{IsTooLarge: len(s.Points) > 4}
	for _, point := range s.Points {
		layout.Labels = append(layout.Labels, point.Label)
	}
	return layout
}

// ToDiagram implements Source.
func (s SpaceGrid) ToDiagram() Diagram { return New(&s) }
