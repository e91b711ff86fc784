package diagram

import (
	"errors"
	"fmt"
	"strings"
)

// Composite is a Figure of two to four diagrams.
type Composite struct {
	Panels []Panel `json:"panels"`
	// IsStacked puts the panels one above another. Otherwise they are side by side, in as few rows as are legible on a phone.
	IsStacked bool `json:"stacked,omitzero"`
}

// Panel is one diagram of a Composite, with an optional caption above it.
type Panel struct {
	Diagram Diagram `json:"picture"`
	Caption string  `json:"caption,omitempty"`
}

const maxPanelCount, maxCaptionLength = 4, 30

// NewSideBySide returns a Composite of sources in a row.
func NewSideBySide(sources ...Source) *Composite {
	composite := &Composite{}
	for _, source := range sources {
		composite.Panels = append(composite.Panels, Panel{Diagram: source.ToDiagram()})
	}
	return composite
}

// NewStack returns a Composite of sources, one above another.
func NewStack(sources ...Source) *Composite {
	return &Composite{Panels: NewSideBySide(sources...).Panels, IsStacked: true}
}

// WithCaptions returns a copy of c with a caption for each of its first panels.
func (c Composite) WithCaptions(captions ...string) *Composite {
	for index, caption := range captions {
		c.Panels = updateCopy(c.Panels, index, func(panel *Panel) { panel.Caption = caption })
	}
	return &c
}

// ToDiagram implements Source.
func (c *Composite) ToDiagram() Diagram { return New(c) }

// Describe implements Figure.
func (c *Composite) Describe() string {
	sentences := make([]string, len(c.Panels))
	for index, panel := range c.Panels {
		heading := fmt.Sprintf("Picture %d", index+1)
		if panel.Caption != "" {
			heading += ", " + describeLabel(panel.Caption)
		}
		sentences[index] = heading + ": " + panel.Diagram.Describe()
	}
	return strings.Join(sentences, " ")
}

// Validate implements Figure.
func (c *Composite) Validate() error {
	if len(c.Panels) < 2 {
		return fmt.Errorf("composite: %d Panels, expected at least 2", len(c.Panels))
	}
	var arithmeticErr error
	for index, panel := range c.Panels {
		if panel.Diagram.Composite != nil {
			return fmt.Errorf("composite: panel %d is a Composite, expected another figure", index)
		}
		switch err := panel.Diagram.Validate(); {
		case errors.Is(err, ErrFalseArithmetic):
			arithmeticErr = fmt.Errorf("composite: panel %d: %w", index, err)
		case err != nil:
			return fmt.Errorf("composite: panel %d: %w", index, err)
		}
	}
	return arithmeticErr
}

// ComputeValue returns "", because the panels may show different numbers.
func (c *Composite) ComputeValue() string { return "" }

// Layout implements Figure.
func (c *Composite) Layout() Layout {
	layout := Layout{IsWide: !c.IsStacked, IsTooLarge: len(c.Panels) > maxPanelCount}
	for _, panel := range c.Panels {
		inner := panel.Diagram.Layout()
		layout.IsWide = layout.IsWide || inner.IsWide
		layout.IsTooLarge = layout.IsTooLarge || inner.IsTooLarge || hasLongLabel(maxCaptionLength, panel.Caption)
		layout.Labels = append(append(layout.Labels, panel.Caption), inner.Labels...)
	}
	return layout
}
