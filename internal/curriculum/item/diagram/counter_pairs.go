package diagram

import (
	"fmt"
	"strconv"

	"foothold/internal/english"
)

// CounterPairs is a Figure of two rows of counters that are matched from the left, for parity or for integers.
type CounterPairs struct {
	Upper Runs `json:"upper,omitempty"`
	Lower Runs `json:"lower,omitempty"`
	// RingCount is the number of pairs that are ringed, from the left.
	RingCount int `json:"rings,omitzero"`
	// IsSigned marks each upper counter + and each lower counter −.
	IsSigned bool `json:"signed,omitzero"`
}

const maxPairCount = 30

// NewPairs returns count counters in ringed pairs. An odd counter is highlighted.
func NewPairs(count int) CounterPairs {
	return CounterPairs{Upper: newRuns(count / 2), Lower: newRuns(count/2).add(count%2, Highlighted), RingCount: count / 2}
}

// NewPairsOfSum returns the counters of two addends in ringed pairs, each addend in its own tone.
func NewPairsOfSum(first, second int) CounterPairs {
	total := first + second
	return CounterPairs{Upper: newRuns(first/2, total/2-first/2), Lower: newRuns((first+1)/2, (total+1)/2-(first+1)/2), RingCount: total / 2}
}

// NewSignedCounters returns positive or negative counters for each of integers.
func NewSignedCounters(integers ...int) CounterPairs {
	pairs := CounterPairs{IsSigned: true}
	for _, integer := range integers {
		pairs.Upper, pairs.Lower = pairs.Upper.add(max(integer, 0), Primary), pairs.Lower.add(max(-integer, 0), Secondary)
	}
	return pairs
}

// Add appends highlighted counters: positive ones if integer is positive, and otherwise negative ones.
func (p CounterPairs) Add(integer int) CounterPairs {
	p.Upper, p.Lower = p.Upper.add(max(integer, 0), Highlighted), p.Lower.add(max(-integer, 0), Highlighted)
	return p
}

// AddZeroPairs appends count highlighted counters of each sign.
func (p CounterPairs) AddZeroPairs(count int) CounterPairs { return p.Add(count).Add(-count) }

// Remove crosses out the last counters of the sign of integer.
func (p CounterPairs) Remove(integer int) CounterPairs {
	p.Upper, p.Lower = p.Upper.setLastTone(max(integer, 0), Removed), p.Lower.setLastTone(max(-integer, 0), Removed)
	return p
}

// RingPairs rings every pair that precedes the crossed-out counters.
func (p CounterPairs) RingPairs() CounterPairs {
	p.RingCount = min(p.Upper.countRemaining(), p.Lower.countRemaining())
	return p
}

// ClearMarks deletes the rings and the crossed-out counters, and ends the highlighting.
func (p CounterPairs) ClearMarks() CounterPairs {
	lowerTone := Primary
	if p.IsSigned {
		lowerTone = Secondary
	}
	p.Upper, p.Lower, p.RingCount = p.Upper.clearMarks(Primary), p.Lower.clearMarks(lowerTone), 0
	return p
}

// Describe implements Figure.
func (p *CounterPairs) Describe() string {
	upperNoun, lowerNoun := "counter", "counter"
	if p.IsSigned {
		upperNoun, lowerNoun = "positive counter", "negative counter"
	}
	text := fmt.Sprintf("A row of %s, above a row of %s.", p.Upper.describe(upperNoun), p.Lower.describe(lowerNoun))
	if p.RingCount > 0 {
		text += " Ringed: " + english.FormatCount(p.RingCount, "pair") + "."
	}
	return text
}

// Validate implements Figure.
func (p *CounterPairs) Validate() error {
	if pairCount := min(p.Upper.Count(), p.Lower.Count()); p.RingCount < 0 || p.RingCount > pairCount {
		return fmt.Errorf("counter pairs: RingCount = %d, expected 0 to %d", p.RingCount, pairCount)
	}
	return validateRuns(p.Upper, p.Lower)
}

// ComputeValue returns the total of the counters that are not removed.
func (p *CounterPairs) ComputeValue() string {
	if p.IsSigned {
		return strconv.Itoa(p.Upper.countRemaining() - p.Lower.countRemaining())
	}
	return strconv.Itoa(p.Upper.countRemaining() + p.Lower.countRemaining())
}

// Layout implements Figure.
func (p *CounterPairs) Layout() Layout {
	return Layout{IsTooLarge: max(p.Upper.Count(), p.Lower.Count()) > maxPairCount}
}

// ToDiagram implements Source.
func (p CounterPairs) ToDiagram() Diagram { return New(&p) }
