package diagram

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"foothold/internal/answer"
)

// PrismProfile is the shape of the front face of a MeasuredPrism.
type PrismProfile string

// The profiles. All but TentProfile, an isosceles triangle, and ParallelogramProfile have a vertical left side.
const (
	BoxProfile           PrismProfile = "box"
	WedgeProfile         PrismProfile = "wedge"
	TentProfile          PrismProfile = "tent"
	ParallelogramProfile PrismProfile = "parallelogram"
	TrapeziumProfile     PrismProfile = "trapezium"
	StepProfile          PrismProfile = "step"
)

// PrismMeasure names one measurement of a MeasuredPrism.
type PrismMeasure string

// The measurements. PrismTop is the width of a trapezium or a step at its top. PrismLevel is the height of the lower
// step, or of the water in a box.
const (
	PrismWidth  PrismMeasure = "w"
	PrismHeight PrismMeasure = "h"
	PrismLength PrismMeasure = "l"
	PrismTop    PrismMeasure = "t"
	PrismLevel  PrismMeasure = "level"
)

// MeasuredPrism is a Figure of a right prism, drawn to scale. Its labels are formatted from the measurements that it is
// drawn with, which count units of 10^−Places.
type MeasuredPrism struct {
	Profile PrismProfile `json:"profile"`
	Width   int          `json:"w"`
	Height  int          `json:"h"`
	Length  int          `json:"l"`
	Top     int          `json:"t,omitzero"`
	Level   int          `json:"level,omitzero"`
	Places  int          `json:"places,omitzero"`
	Unit    string       `json:"unit"`
	// Hidden is labelled "?".
	Hidden PrismMeasure `json:"hide,omitempty"`
	// HasAreaLabel labels the front face with its area, in place of its sides.
	HasAreaLabel bool `json:"area,omitzero"`
	// MarkedFace is BaseGroup for the bottom face, EndGroup for the front face, or "".
	MarkedFace SolidGroup `json:"face,omitempty"`
	// IsSliced cuts the prism into layers one unit thick, parallel to MarkedFace.
	IsSliced bool   `json:"sliced,omitzero"`
	Note     string `json:"note,omitempty"`
}

// NewMeasuredPrism returns a prism whose front face is width by height.
func NewMeasuredPrism(profile PrismProfile, width, height, length int, unit string) MeasuredPrism {
	return MeasuredPrism{Profile: profile, Width: width, Height: height, Length: length, Unit: unit}
}

// HideMeasure returns a copy of p with a question mark for measure.
func (p MeasuredPrism) HideMeasure(measure PrismMeasure) MeasuredPrism {
	p.Hidden = measure
	return p
}

// Mark returns a copy of p with face highlighted.
func (p MeasuredPrism) Mark(face SolidGroup) MeasuredPrism {
	p.MarkedFace = face
	return p
}

// WithAreaLabel returns a copy of p whose front face is highlighted, and labelled with its area.
func (p MeasuredPrism) WithAreaLabel() MeasuredPrism {
	p.HasAreaLabel = true
	return p.Mark(EndGroup)
}

// Slice returns a copy of p that is cut into layers.
func (p MeasuredPrism) Slice() MeasuredPrism {
	p.IsSliced = true
	return p
}

// WithNote returns a copy of p with the formatted note beneath it.
func (p MeasuredPrism) WithNote(format string, args ...any) MeasuredPrism {
	p.Note = fmt.Sprintf(format, args...)
	return p
}

// ListProfile returns the front face, anticlockwise from its bottom left corner at the origin.
func (p MeasuredPrism) ListProfile() []SolidPoint {
	width, top, y, levelY := float64(p.Width), float64(p.Top), -float64(p.Height), -float64(p.Level)
	profile := []SolidPoint{{}, {X: width}}
	switch p.Profile {
	case WedgeProfile:
		return append(profile, SolidPoint{0, y})
	case TentProfile:
		return append(profile, SolidPoint{width / 2, y})
	case ParallelogramProfile:
		return append(profile, SolidPoint{width - y/3, y}, SolidPoint{-y / 3, y})
	case TrapeziumProfile:
		return append(profile, SolidPoint{top, y}, SolidPoint{0, y})
	case StepProfile:
		return append(profile, SolidPoint{width, levelY}, SolidPoint{top, levelY}, SolidPoint{top, y}, SolidPoint{0, y})
	default:
		return append(profile, SolidPoint{width, y}, SolidPoint{0, y})
	}
}

// FormatLabel returns the label of measure, or "" if it has none.
func (p MeasuredPrism) FormatLabel(measure PrismMeasure) string {
	value := map[PrismMeasure]int{PrismWidth: p.Width, PrismHeight: p.Height, PrismLength: p.Length, PrismTop: p.Top, PrismLevel: p.Level}[measure]
	switch {
	case measure == p.Hidden:
		return Unknown
	case p.HasAreaLabel && measure == PrismWidth:
		tenths := math.Round(-10 * ComputeSignedArea(p.ListProfile()...))
		return "Area " + answer.Typeset(answer.FormatScaled(int64(tenths), 2*p.Places+1)) + " " + p.Unit + "²"
	case value == 0 || p.HasAreaLabel && measure != PrismLength:
		return ""
	}
	return answer.Typeset(answer.FormatScaled(int64(value), p.Places)) + " " + p.Unit
}

// ToDiagram implements Source.
func (p MeasuredPrism) ToDiagram() Diagram { return New(&p) }

// Describe implements Figure.
func (p *MeasuredPrism) Describe() string {
	label := func(measure PrismMeasure) string { return describeLabel(p.FormatLabel(measure)) }
	shape := map[PrismProfile]string{BoxProfile: "rectangle", WedgeProfile: "right-angled triangle", TentProfile: "triangle", StepProfile: "pair of steps"}[p.Profile]
	text := "A prism whose front face is a " + cmp.Or(shape, string(p.Profile)) + "."
	if p.HasAreaLabel {
		text += " " + label(PrismWidth) + "."
	} else {
		text += fmt.Sprintf(" Width at the bottom: %s. Height: %s.", label(PrismWidth), label(PrismHeight))
	}
	if p.FormatLabel(PrismTop) != "" {
		text += " Width at the top: " + label(PrismTop) + "."
	}
	switch {
	case p.FormatLabel(PrismLevel) == "":
	case p.Profile == BoxProfile:
		text += " Depth of water: " + label(PrismLevel) + "."
	default:
		text += " Height of the lower step: " + label(PrismLevel) + "."
	}
	text += " Length from front to back: " + label(PrismLength) + "."
	if p.MarkedFace != "" {
		text += map[SolidGroup]string{BaseGroup: " The bottom face is highlighted.", EndGroup: " The front face is highlighted."}[p.MarkedFace]
	}
	if p.IsSliced {
		text += " It is cut into equal layers."
	}
	return text + describeFigureNote(p.Note)
}

// Validate implements Figure.
func (p *MeasuredPrism) Validate() error {
	hasTop := p.Profile == TrapeziumProfile || p.Profile == StepProfile
	switch {
	case !hasTop && !slices.Contains([]PrismProfile{BoxProfile, WedgeProfile, TentProfile, ParallelogramProfile}, p.Profile):
		return fmt.Errorf("prism: unknown Profile %q", p.Profile)
	case min(p.Width, p.Height, p.Length) < 1 || p.Unit == "":
		return fmt.Errorf("prism: %d by %d by %d %q, expected positive measurements and a unit", p.Width, p.Height, p.Length, p.Unit)
	case hasTop != (p.Top > 0) || p.Top >= p.Width:
		return fmt.Errorf("prism: Top = %d, expected one below Width (%d), and only for a trapezium or a step", p.Top, p.Width)
	case p.Level < 0 || p.Level >= p.Height || p.Profile != BoxProfile && (p.Profile == StepProfile) != (p.Level > 0):
		return fmt.Errorf("prism: Level = %d, expected one below Height (%d), and only for a box or a step", p.Level, p.Height)
	}
	return validateEqual(p.Note)
}

// ComputeValue returns "", because a question may ask for a volume, a capacity or a length.
func (p *MeasuredPrism) ComputeValue() string { return "" }

// Layout implements Figure.
func (p *MeasuredPrism) Layout() Layout {
	layout := Layout{IsTooLarge: hasLongLabel(maxFigureNoteLength, p.Note)}
	for _, measure := range []PrismMeasure{PrismWidth, PrismHeight, PrismLength, PrismTop, PrismLevel} {
		layout.Labels = slices.AppendSeq(layout.Labels, answer.FindNumbers(p.FormatLabel(measure)))
	}
	return layout
}
