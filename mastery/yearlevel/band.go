package yearlevel

import (
	"cmp"
	"math"
)

// Band is a working level's position relative to the expected level.
type Band int

// The bands, in ascending order after Unknown.
const (
	Unknown Band = iota
	WellBelow
	Below
	At
	Above
	// BandCount is the length of an array that is indexed by Band.
	BandCount
)

// BandCounts counts pupils by band.
type BandCounts [BandCount]int

// Total returns the number of pupils.
func (counts BandCounts) Total() (total int) {
	for _, count := range counts {
		total += count
	}
	return total
}

// CompareBands orders bands from WellBelow to Above, with Unknown last.
func CompareBands(a, b Band) int { return cmp.Compare(cmp.Or(a, BandCount), cmp.Or(b, BandCount)) }

// IsBelow reports whether b is Below or WellBelow.
func (b Band) IsBelow() bool { return b == Below || b == WellBelow }

// UnknownReason is why a Result has the band Unknown.
type UnknownReason int

// The reasons. Result.HasLevel is false for TooFewSkills and Expired.
const (
	NoReason UnknownReason = iota
	// TooFewSkills means that the level is absent or not reportable.
	TooFewSkills
	// Expired means that the latest answer is older than maxLevelAge.
	Expired
	// NoYear means that the pupil has no year level.
	NoYear
	// OutsideScale means that the level is at an open end of the scale, and may be on either side of the expected level.
	OutsideScale
	// Inconclusive means that the estimate is outside the tolerance, but its interval overlaps the expected level.
	Inconclusive
)

const (
	// tolerance and wellBelowDistance are the distances from the expected level, in years, beyond which an estimate is not
	// At, and is WellBelow.
	tolerance, wellBelowDistance = .5, 1.5
	// minWellBelowDistance is the distance that the whole interval must exceed for WellBelow.
	minWellBelowDistance = 1
)

// Interval is a closed range of levels, in years.
type Interval struct{ Low, High float64 }

// ClassifyExactLevel returns the band of a level that has no uncertainty.
func ClassifyExactLevel(level float64, expected Interval) Band {
	return classifyLevel(level, Interval{level, level}, expected)
}

// classifyLevel returns the band of estimate, or Unknown if its credible interval does not support that band.
func classifyLevel(estimate float64, credible, expected Interval) Band {
	switch {
	case estimate < expected.Low-wellBelowDistance && credible.High < expected.Low-minWellBelowDistance:
		return WellBelow
	case estimate < expected.Low-tolerance && credible.High < expected.Low:
		return Below
	case estimate > expected.High+tolerance && credible.Low > expected.High:
		return Above
	case math.Max(expected.Low-estimate, estimate-expected.High) <= tolerance:
		return At
	default:
		return Unknown
	}
}

// AddTolerance returns the estimates that are At when i is the expected level.
func (i Interval) AddTolerance() Interval { return Interval{i.Low - tolerance, i.High + tolerance} }
