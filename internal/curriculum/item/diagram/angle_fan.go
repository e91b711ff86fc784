package diagram

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// AngleFan is a Figure of one angle, or of several side by side at one vertex.
type AngleFan struct {
	// Start is the direction of the first arm, in degrees anticlockwise from the right.
	Start int `json:"from,omitzero"`
	// IsClockwise is the direction in which Angles, Guides and the corner follow the first arm.
	IsClockwise bool       `json:"cw,omitzero"`
	Angles      []FanAngle `json:"angles"`
	// ArmLength is a percentage of the full length, or 0 for all of it.
	ArmLength int `json:"arm,omitzero"`
	// Guides are dashed rays, in degrees from the first arm. They show those sizes if HasGuideLabels is set.
	Guides         []int `json:"guides,omitempty"`
	HasGuideLabels bool  `json:"sized,omitzero"`
	// HasCorner puts a square corner along the first arm, to compare the angle with.
	HasCorner bool `json:"corner,omitzero"`
	// IsSmall draws the figure at the size of one of four panels.
	IsSmall bool `json:"small,omitzero"`
}

// FanAngle is one angle of an AngleFan. One with no Label and a Blank Tone has no arc.
type FanAngle struct {
	Degrees int    `json:"deg"`
	Label   string `json:"label,omitempty"`
	Tone    Tone   `json:"tone,omitempty"`
	// IsSquare replaces the arc with the mark of a right angle.
	IsSquare bool `json:"square,omitzero"`
}

const maxFanAngleCount, maxFanLabelLength = 8, 6

// NewAngle returns one shaded angle, which opens anticlockwise from the direction start.
func NewAngle(start, degrees int) *AngleFan { return NewAngleFan(start).AddAngle(degrees, "", Primary) }

// NewAngleFan returns a fan that has only its first arm, in the direction start.
func NewAngleFan(start int) *AngleFan { return &AngleFan{Start: start} }

// AddAngle returns a copy of f with another angle.
func (f AngleFan) AddAngle(degrees int, label string, tone Tone) *AngleFan {
	f.Angles = appendCopy(f.Angles, FanAngle{Degrees: degrees, Label: label, Tone: tone})
	return &f
}

// WithAngle returns a copy of f with label and tone on the angle at index.
func (f AngleFan) WithAngle(index int, label string, tone Tone) *AngleFan {
	f.Angles = updateCopy(f.Angles, index, func(angle *FanAngle) { angle.Label, angle.Tone = label, tone })
	return &f
}

// MarkRightAngle returns a copy of f with the mark of a right angle at index.
func (f AngleFan) MarkRightAngle(index int) *AngleFan {
	f.Angles = updateCopy(f.Angles, index, func(angle *FanAngle) { angle.IsSquare = true })
	return &f
}

// WithArmLength returns a copy of f whose arms have percentage of the full length.
func (f AngleFan) WithArmLength(percentage int) *AngleFan {
	f.ArmLength = percentage
	return &f
}

// WithGuides returns a copy of f with a dashed ray at each of sizes, which are shown if hasLabels is set.
func (f AngleFan) WithGuides(hasLabels bool, sizes ...int) *AngleFan {
	f.Guides, f.HasGuideLabels = sizes, hasLabels
	return &f
}

// WithCorner returns a copy of f with a square corner along its first arm.
func (f AngleFan) WithCorner() *AngleFan {
	f.HasCorner = true
	return &f
}

// Shrink returns a copy of f at the size of a panel.
func (f AngleFan) Shrink() *AngleFan {
	f.IsSmall = true
	return &f
}

// ComputeDirection returns the direction of the ray that is offset degrees from the first arm.
func (f *AngleFan) ComputeDirection(offset float64) float64 {
	if f.IsClockwise {
		offset = -offset
	}
	return float64(f.Start) + offset
}

// ListArmOffsets returns the degrees from the first arm to each arm, starting with 0.
func (f *AngleFan) ListArmOffsets() []int {
	offsets := []int{0}
	for index, angle := range f.Angles {
		offsets = append(offsets, offsets[index]+angle.Degrees)
	}
	return offsets
}

// ToDiagram implements Source.
func (f *AngleFan) ToDiagram() Diagram { return New(f) }

// Validate implements Figure. A label in degrees must be the size that is drawn.
func (f *AngleFan) Validate() error {
	isEmpty := func(angle FanAngle) bool { return angle.Degrees <= 0 }
	if len(f.Angles) == 0 || slices.ContainsFunc(f.Angles, isEmpty) || slices.Max(f.ListArmOffsets()) > 360 || f.ArmLength < 0 || f.ArmLength > 100 {
		return fmt.Errorf("angle fan %+v: expected positive Angles of at most 360 degrees in all, and an ArmLength from 0 to 100", *f)
	}
	for _, angle := range f.Angles {
		stated, err := strconv.Atoi(strings.TrimSuffix(angle.Label, "°"))
		if err == nil && strings.HasSuffix(angle.Label, "°") && stated != angle.Degrees || angle.IsSquare && angle.Degrees != 90 {
			return fmt.Errorf("%w: angle fan: the label or mark of %+v is not its size", ErrFalseArithmetic, angle)
		}
	}
	return nil
}

// ComputeValue returns "", because a question may ask for any of the angles, or for a name.
func (f *AngleFan) ComputeValue() string { return "" }

// Layout implements Figure.
func (f *AngleFan) Layout() Layout {
	var labels []string
	for _, angle := range f.Angles {
		labels = append(labels, angle.Label)
	}
	if f.HasGuideLabels {
		labels = append(labels, formatNumbers(f.Guides...)...)
	}
	return Layout{Labels: labels, IsTooLarge: len(f.Angles) > maxFanAngleCount || hasLongLabel(maxFanLabelLength, labels...)}
}
