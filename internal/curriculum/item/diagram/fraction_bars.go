package diagram

import "slices"

// FractionBars is a Figure of bars, one above another. Every whole has the same length.
type FractionBars []Bar

// Limits of FractionBars. maxBarPartCount counts each group of parts once.
const (
	maxBarCount        = 12
	maxBarPartCount    = 24
	maxBarRowPartCount = 48
	maxBarWholeCount   = 6
	maxBarLabelLength  = 12
)

// CountWholesAcross returns the number of wholes in the longest bar.
func (b FractionBars) CountWholesAcross() (wholeCount int) {
	for _, bar := range b {
		wholeCount = max(wholeCount, bar.CountWholes())
	}
	return wholeCount
}

// Describe implements Figure.
func (b FractionBars) Describe() string { return describeBars(b, "bar") }

// Validate implements Figure.
func (b FractionBars) Validate() error { return validateBars(b) }

// ComputeValue returns the sum of the parts that are neither Blank nor Removed.
func (b FractionBars) ComputeValue() string { return sumFilledParts(b) }

// Layout implements Figure.
func (b FractionBars) Layout() Layout {
	wholeCount, labels := b.CountWholesAcross(), listBarLabels(b)
	isTooLarge := func(bar Bar) bool {
		return bar.PartCount > maxBarPartCount*max(bar.GroupSize, 1) || bar.PartCount*wholeCount > maxBarRowPartCount ||
			hasLongLabel(maxBarLabelLength, bar.Label, bar.PartLabel)
	}
	return Layout{
		Labels:     labels,
		IsTooLarge: len(b) > maxBarCount || wholeCount > maxBarWholeCount || slices.ContainsFunc(b, isTooLarge) || hasLongLabel(maxBraceLabelLength, labels...),
	}
}
