package diagram

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/english"
)

// DeviceKind is how a ChanceDevice is drawn.
type DeviceKind string

// The kinds of device. DieDevice shows every face of a die, and ResultsDevice the results of trials in order.
const (
	SpinnerDevice DeviceKind = "spinner"
	BagDevice     DeviceKind = "bag"
	CardsDevice   DeviceKind = "cards"
	DieDevice     DeviceKind = "die"
	ResultsDevice DeviceKind = "results"
)

// ChanceDevice is a Figure of the outcomes of a chance experiment.
type ChanceDevice struct {
	Kind DeviceKind `json:"kind"`
	// Outcomes has the label of each sector, counter, card, face or result. One of ListOutcomeColours is drawn in that
	// colour, and a word is written as its initial.
	Outcomes []string `json:"of"`
	// Sizes are the relative angles of a spinner's sectors, or nil if they are equal.
	Sizes []int `json:"sizes,omitempty"`
	// IsCut draws the lines that cut a spinner into equal parts.
	IsCut bool `json:"cut,omitzero"`
	// Marked are the outcomes of an event. The others are faded.
	Marked []string `json:"marks,omitempty"`
	// Taken is a counter that lies beside a bag, or "".
	Taken string `json:"out,omitempty"`
	// Note is written beneath the device.
	Note string `json:"note,omitempty"`
	// IsPanel makes the device small enough for a row of four.
	IsPanel bool `json:"small,omitzero"`
}

const maxSpinnerSectorCount, maxDeviceOutcomeCount, maxFigureNoteLength = 12, 24, 36

// ListOutcomeColours returns the outcomes that are drawn in their own colour. Their initials differ.
func ListOutcomeColours() []string { return []string{"red", "blue", "green", "yellow", "purple"} }

// NewDevice returns a device of kind with an element for each of outcomes.
func NewDevice(kind DeviceKind, outcomes ...string) ChanceDevice {
	return ChanceDevice{Kind: kind, Outcomes: outcomes}
}

// NewDie returns the six faces of an ordinary die.
func NewDie() ChanceDevice { return NewDevice(DieDevice, formatNumbers(1, 2, 3, 4, 5, 6)...) }

// WithSizes returns a copy of d, a spinner, whose sectors have the relative angles sizes.
func (d ChanceDevice) WithSizes(sizes ...int) ChanceDevice {
	d.Sizes = sizes
	return d
}

// Cut returns a copy of d in which unequal sectors are cut into equal parts.
func (d ChanceDevice) Cut() ChanceDevice {
	d.IsCut = d.Sizes != nil
	return d
}

// Mark returns a copy of d in which only outcomes are marked.
func (d ChanceDevice) Mark(outcomes ...string) ChanceDevice {
	d.Marked = outcomes
	return d
}

// TakeOut returns a copy of d, a bag, with one counter of outcome beside it. The bag must have such a counter.
func (d ChanceDevice) TakeOut(outcome string) ChanceDevice {
	index := slices.Index(d.Outcomes, outcome)
	d.Outcomes, d.Taken = slices.Concat(d.Outcomes[:index], d.Outcomes[index+1:]), outcome
	return d
}

// WithNote returns a copy of d with the formatted note beneath it.
func (d ChanceDevice) WithNote(format string, args ...any) ChanceDevice {
	d.Note = fmt.Sprintf(format, args...)
	return d
}

// AsPanel returns a small copy of d.
func (d ChanceDevice) AsPanel() ChanceDevice {
	d.IsPanel = true
	return d
}

// Size returns the number of equally likely parts in the element at index.
func (d ChanceDevice) Size(index int) int {
	if d.Sizes == nil {
		return 1
	}
	return d.Sizes[index]
}

// CountParts returns the number of equally likely parts that have one of outcomes.
func (d ChanceDevice) CountParts(outcomes ...string) (partCount int) {
	for index, outcome := range d.Outcomes {
		if slices.Contains(outcomes, outcome) {
			partCount += d.Size(index)
		}
	}
	return partCount
}

// CountAllParts returns the number of equally likely parts.
func (d ChanceDevice) CountAllParts() int { return d.CountParts(d.Outcomes...) }

// ToDiagram implements Source.
func (d ChanceDevice) ToDiagram() Diagram { return New(&d) }

// Describe implements Figure. It names each element, so that the counting is left to the pupil.
func (d *ChanceDevice) Describe() string {
	count, list := len(d.Outcomes), strings.Join(d.Outcomes, ", ")
	var text string
	switch {
	case d.Sizes != nil:
		sectors := make([]string, count)
		for index, outcome := range d.Outcomes {
			sectors[index] = fmt.Sprintf("%s, %s wide", outcome, english.FormatCount(d.Sizes[index], "step"))
		}
		text = fmt.Sprintf("A spinner with %d equal steps around its rim. Its sections are: %s.", d.CountAllParts(), strings.Join(sectors, "; "))
	case d.Kind == SpinnerDevice:
		text = fmt.Sprintf("A spinner with %d equal parts: %s.", count, list)
	case d.Kind == BagDevice:
		text = fmt.Sprintf("A bag of %s: %s.", english.FormatCount(count, "counter"), list)
	case d.Kind == CardsDevice:
		text = fmt.Sprintf("%d cards: %s.", count, list)
	case d.Kind == DieDevice:
		text = fmt.Sprintf("The %d faces of a die: %s.", count, list)
	default:
		text = fmt.Sprintf("%d results, in order: %s.", count, list)
	}
	if d.Taken != "" {
		text += " One " + d.Taken + " counter is out of the bag."
	}
	if len(d.Marked) > 0 {
		text += " Highlighted: " + english.FormatList(d.Marked...) + "."
	}
	return text + describeFigureNote(d.Note)
}

// describeFigureNote returns the sentence that reads out the note beneath a figure, or "" if note is empty.
func describeFigureNote(note string) string {
	if note == "" {
		return ""
	}
	return " Beneath it: " + describeLabel(note) + "."
}

// Validate implements Figure.
func (d *ChanceDevice) Validate() error {
	switch {
	case !slices.Contains([]DeviceKind{SpinnerDevice, BagDevice, CardsDevice, DieDevice, ResultsDevice}, d.Kind) || len(d.Outcomes) == 0 || slices.Contains(d.Outcomes, ""):
		return fmt.Errorf("chance device: Kind = %q and Outcomes = %q, expected a known kind and non-empty outcomes", d.Kind, d.Outcomes)
	case d.Sizes != nil && (d.Kind != SpinnerDevice || len(d.Sizes) != len(d.Outcomes) || slices.Min(d.Sizes) < 1):
		return fmt.Errorf("chance device: Sizes = %v, expected a positive size for each of a spinner's %d sectors", d.Sizes, len(d.Outcomes))
	case d.Kind == DieDevice && !slices.Equal(d.Outcomes, NewDie().Outcomes):
		return fmt.Errorf("chance device: a die has Outcomes = %q, expected 1 to 6", d.Outcomes)
	case slices.ContainsFunc(d.Marked, func(outcome string) bool { return !slices.Contains(d.Outcomes, outcome) }):
		return fmt.Errorf("chance device: Marked = %q, expected only outcomes among %q", d.Marked, d.Outcomes)
	}
	return validateEqual(d.Note)
}

// ComputeValue returns "", because a probability needs an event.
func (d *ChanceDevice) ComputeValue() string { return "" }

// Layout implements Figure.
func (d *ChanceDevice) Layout() Layout {
	return Layout{
		Labels:     d.Outcomes,
		IsTooLarge: len(d.Outcomes) > maxDeviceOutcomeCount || d.Kind == SpinnerDevice && len(d.Outcomes) > maxSpinnerSectorCount || hasLongLabel(maxFigureNoteLength, d.Note),
	}
}
