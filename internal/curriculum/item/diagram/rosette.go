package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Rosette is a Figure of equal arms, evenly spaced around a centre.
type Rosette struct {
	Style    RosetteStyle `json:"style"`
	ArmCount int          `json:"arms"`
	// Spotted has the index of each arm that has a spot, clockwise from the first.
	Spotted []int `json:"spots,omitempty"`
	// Tilt is the angle of the first arm, in degrees clockwise from the top.
	Tilt int `json:"tilt,omitzero"`
	// Turn is how many degrees the figure has been turned clockwise from there, over a dashed copy.
	Turn int `json:"turn,omitzero"`
	// HasPointer marks the first arm with an arrow, so that a turn can be followed.
	HasPointer bool `json:"pointer,omitzero"`
	// Mirrors are dashed lines through the centre, in half arms clockwise from the first arm.
	Mirrors []int `json:"mirrors,omitempty"`
	// IsSmall reduces the size, for a panel.
	IsSmall bool `json:"small,omitzero"`
}

// RosetteStyle is the shape of the arms of a Rosette.
type RosetteStyle string

// The styles. Only the arms of RosettePinwheel and RosetteFlags have no line of symmetry.
const (
	RosettePolygon  RosetteStyle = "polygon"
	RosetteStar     RosetteStyle = "star"
	RosetteFlower   RosetteStyle = "flower"
	RosettePinwheel RosetteStyle = "pinwheel"
	RosetteFlags    RosetteStyle = "flags"
)

// ArmName returns what one arm of the style is called, or "" if the style is unknown.
func (s RosetteStyle) ArmName() string {
	switch s {
	case RosettePolygon:
		return "corner"
	case RosetteStar:
		return "point"
	case RosetteFlower:
		return "petal"
	case RosettePinwheel:
		return "blade"
	case RosetteFlags:
		return "flag"
	}
	return ""
}

// WithTurn shows the pointer, and turns the figure clockwise by degrees.
func (r Rosette) WithTurn(degrees int) Rosette {
	r.Turn, r.HasPointer = degrees, true
	return r
}

// AddMirrors adds to Mirrors.
func (r Rosette) AddMirrors(halfArmCounts ...int) Rosette {
	r.Mirrors = appendCopy(r.Mirrors, halfArmCounts...)
	return r
}

// Describe implements Figure.
func (r *Rosette) Describe() string {
	arm := r.Style.ArmName()
	text := "A design with " + spellGridCount(r.ArmCount) + " equal " + arm + "s, evenly spaced around its centre."
	switch r.Style {
	case RosettePolygon:
		text += " Straight sides join them."
	case RosettePinwheel, RosetteFlags:
		text += " Each sticks out on its clockwise side only."
	}
	if len(r.Spotted) > 0 {
		arms := slices.Repeat([]string{"plain"}, r.ArmCount)
		for index := range arms {
			if slices.Contains(r.Spotted, index) {
				arms[index] = "spotted"
			}
		}
		text += " Going around, they are: " + strings.Join(arms, ", ") + "."
	}
	if r.Tilt != 0 {
		text += fmt.Sprintf(" The first %s leans %d degrees.", arm, r.Tilt)
	}
	if r.HasPointer {
		text += fmt.Sprintf(" An arrow on the first %s has turned %d degrees.", arm, r.Turn)
	}
	if len(r.Mirrors) > 0 {
		text += " Dashed lines through the centre: " + spellGridCount(len(r.Mirrors)) + "."
	}
	return text
}

// Validate implements Figure.
func (r *Rosette) Validate() error {
	minArmCount := 2
	if r.Style == RosettePolygon || r.Style == RosetteStar {
		minArmCount = 3
	}
	if r.Style.ArmName() == "" || r.ArmCount < minArmCount || slices.ContainsFunc(r.Spotted, func(index int) bool { return index < 0 || index >= r.ArmCount }) {
		return fmt.Errorf("rosette: Style = %q, ArmCount = %d, Spotted = %v; expected a listed style, at least %d arms, and their indices", r.Style, r.ArmCount, r.Spotted, minArmCount)
	}
	return nil
}

// ComputeValue returns "", because a design is not a number.
func (r *Rosette) ComputeValue() string { return "" }

// Layout implements Figure.
func (r *Rosette) Layout() Layout { return Layout{IsTooLarge: r.ArmCount > 12} }

// ToDiagram implements Source.
func (r Rosette) ToDiagram() Diagram { return New(&r) }

// TileFan is a Figure of regular polygons with equal sides, laid side by side around one point.
type TileFan struct {
	// SideCounts has the number of sides of each tile, clockwise. Each tile's angle is written in it.
	SideCounts []int `json:"sides"`
	// GapLabel is written in the angle that the tiles leave.
	GapLabel string `json:"gap,omitempty"`
	// HasArc draws an arrow through the angles of the tiles.
	HasArc bool `json:"arc,omitzero"`
	// Tilt is the direction of the first side, in degrees clockwise from the top.
	Tilt int `json:"tilt,omitzero"`
}

// ComputeTileAngle returns the interior angle, in whole degrees, of a regular polygon with sideCount sides.
func ComputeTileAngle(sideCount int) int { return 180 - 360/sideCount }

// ComputeGap returns the angle that the tiles leave, in degrees. It is negative if they overlap.
func (f TileFan) ComputeGap() int {
	gap := 360
	for _, sideCount := range f.SideCounts {
		gap -= ComputeTileAngle(sideCount)
	}
	return gap
}

// Describe implements Figure.
func (f *TileFan) Describe() string {
	tiles := make([]string, len(f.SideCounts))
	for index, sideCount := range f.SideCounts {
		tiles[index] = fmt.Sprintf("%s sides and an angle of %d°", spellGridCount(sideCount), ComputeTileAngle(sideCount))
	}
	text := "Regular tiles lie side by side around a point: " + strings.Join(tiles, "; ") + "."
	switch gap := f.ComputeGap(); {
	case gap > 0:
		return text + " They leave a gap, marked with " + describeLabel(f.GapLabel) + "."
	case gap < 0:
		return text + " The last overlaps the first."
	}
	return text + " They leave no gap."
}

// Validate implements Figure.
func (f *TileFan) Validate() error {
	if len(f.SideCounts) == 0 || slices.ContainsFunc(f.SideCounts, func(sideCount int) bool { return sideCount < 3 || 360%sideCount != 0 }) {
		return fmt.Errorf("tile fan: SideCounts = %v, expected at least one, each a factor of 360 from 3", f.SideCounts)
	}
	return validateGridLength(strings.TrimSuffix(cmp.Or(f.GapLabel, Unknown), "°"), f.ComputeGap())
}

// ComputeValue returns "", because the figure shows several angles.
func (f *TileFan) ComputeValue() string { return "" }

// Layout implements Figure.
func (f *TileFan) Layout() Layout {
	return Layout{IsTooLarge: len(f.SideCounts) > 6 || slices.ContainsFunc(f.SideCounts, func(sideCount int) bool { return sideCount > 12 })}
}

// ToDiagram implements Source.
func (f TileFan) ToDiagram() Diagram { return New(&f) }
