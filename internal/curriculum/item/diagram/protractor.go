package diagram

import (
	"fmt"
	"slices"

	"foothold/internal/english"
)

// Protractor is a Figure of a semicircular protractor over the arms of an angle. A position on it is a reading of its
// inner scale, which starts on the right. The outer scale starts on the left.
type Protractor struct {
	// Arms has the position of each of one or two arms.
	Arms []int `json:"arms"`
	// Dots are positions around the edge, lettered in order from "A".
	Dots []int `json:"dots,omitempty"`
	// Tilt rotates the whole figure anticlockwise, in degrees.
	Tilt int `json:"tilt,omitzero"`
	// Scale is shaded from the first arm to the position ShadedTo. If it is NoScale, nothing is shaded.
	Scale    ProtractorScale `json:"scale,omitempty"`
	ShadedTo int             `json:"to,omitzero"`
	// Label is written inside the angle.
	Label string `json:"label,omitempty"`
}

// ProtractorScale is one of the two rows of numbers on a Protractor.
type ProtractorScale string

// The scales.
const (
	NoScale    ProtractorScale = ""
	InnerScale ProtractorScale = "inner"
	OuterScale ProtractorScale = "outer"
)

// Read returns the number of s at position.
func (s ProtractorScale) Read(position int) int {
	if s == OuterScale {
		return 180 - position
	}
	return position
}

const maxProtractorTilt, maxProtractorDotCount = 30, 5

// NewProtractor returns a protractor with an arm at each of positions.
func NewProtractor(positions ...int) *Protractor { return &Protractor{Arms: positions} }

// ShadeScale returns a copy of p with scale shaded from the first arm to position.
func (p Protractor) ShadeScale(scale ProtractorScale, position int) *Protractor {
	p.Scale, p.ShadedTo = scale, position
	return &p
}

// AddArm returns a copy of p with an arm at position.
func (p Protractor) AddArm(position int) *Protractor {
	p.Arms = appendCopy(p.Arms, position)
	return &p
}

// WithLabel returns a copy of p with label inside its angle.
func (p Protractor) WithLabel(label string) *Protractor {
	p.Label = label
	return &p
}

// ToDiagram implements Source.
func (p *Protractor) ToDiagram() Diagram { return New(p) }

// describeProtractorPosition names the numbers on each side of position, so that its own reading is left to work out.
func describeProtractorPosition(position int) string {
	switch position {
	case 0:
		return "on the base line at the right, where the inner scale shows 0 and the outer 180"
	case 180:
		return "on the base line at the left, where the outer scale shows 0 and the inner 180"
	}
	low, high := (position-1)/10*10, position/10*10+10
	relation := "halfway between"
	if position%5 != 0 {
		relation = english.FormatCount(position-low, "tenth") + " of the way between"
	}
	return fmt.Sprintf("%s %d and %d on the inner scale, which are %d and %d on the outer", relation, low, high, 180-low, 180-high)
}

// Describe implements Figure.
func (p *Protractor) Describe() string {
	text := "A protractor with two scales, centred on the vertex."
	for index, position := range p.Arms {
		text += fmt.Sprintf(" %s is %s.", [...]string{"One arm", "The other arm"}[min(index, 1)], describeProtractorPosition(position))
	}
	for index, position := range p.Dots {
		text += fmt.Sprintf(" Dot %c is %s.", 'A'+index, describeProtractorPosition(position))
	}
	if p.Scale != NoScale {
		text += fmt.Sprintf(" The %s scale is shaded from the first arm to %d.", p.Scale, p.Scale.Read(p.ShadedTo))
	}
	if p.Label != "" {
		text += " The angle is marked " + describeLabel(p.Label) + "."
	}
	return text
}

// Validate implements Figure. Label must be the angle between the arms, or Unknown.
func (p *Protractor) Validate() error {
	positions := slices.Concat(p.Arms, p.Dots, []int{p.ShadedTo})
	if len(p.Arms) == 0 || len(p.Arms) > 2 || slices.Min(positions) < 0 || slices.Max(positions) > 180 || max(p.Tilt, -p.Tilt) > maxProtractorTilt {
		return fmt.Errorf("protractor %+v: expected 1 or 2 Arms, positions from 0 to 180, and a Tilt of at most %d", *p, maxProtractorTilt)
	}
	if expected := p.ComputeValue() + "°"; p.Label != "" && p.Label != Unknown && p.Label != expected {
		return fmt.Errorf("%w: protractor: Label = %q, expected %q", ErrFalseArithmetic, p.Label, expected)
	}
	return nil
}

// ComputeValue returns the degrees between the arms, or "" if there is only one.
func (p *Protractor) ComputeValue() string {
	if len(p.Arms) != 2 {
		return ""
	}
	return FormatNumberLabel(slices.Max(p.Arms) - slices.Min(p.Arms))
}

// Layout implements Figure.
func (p *Protractor) Layout() Layout {
	layout := Layout{IsWide: true, IsTooLarge: len(p.Dots) > maxProtractorDotCount}
	for number := 0; number <= 180; number += 10 {
		layout.Labels = append(layout.Labels, FormatNumberLabel(number))
	}
	for index := range p.Dots {
		layout.Labels = append(layout.Labels, string(rune('A'+index)))
	}
	return layout
}
