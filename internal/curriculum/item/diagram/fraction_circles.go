package diagram

import (
	"errors"
	"slices"
)

// FractionCircles is a Figure of circles of equal size. Each Bar is a group of circles, one for each whole, whose parts
// are sectors clockwise from the top.
type FractionCircles []Bar

const maxCircleCount, maxSectorCount = 8, 24

// Describe implements Figure.
func (c FractionCircles) Describe() string { return describeBars(c, "circle") }

// Validate implements Figure.
func (c FractionCircles) Validate() error {
	if slices.ContainsFunc(c, func(bar Bar) bool { return len(bar.Braces) > 0 }) {
		return errors.New("fraction circles: expected no Braces")
	}
	return validateBars(c)
}

// ComputeValue returns the sum of the parts that are neither Blank nor Removed.
func (c FractionCircles) ComputeValue() string { return sumFilledParts(c) }

// Layout implements Figure.
func (c FractionCircles) Layout() Layout {
	circleCount, sectorCount, labels := 0, 0, listBarLabels(c)
	for _, bar := range c {
		circleCount, sectorCount = circleCount+bar.CountWholes(), max(sectorCount, bar.PartCount)
	}
	return Layout{Labels: labels, IsTooLarge: circleCount > maxCircleCount || sectorCount > maxSectorCount || hasLongLabel(maxBarLabelLength, labels...)}
}
