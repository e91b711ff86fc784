package explanation

import (
	"sync"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

// cause is a misconception or a slip.
type cause struct {
	id     string
	isSlip bool
	name   string
}

// The slips that the search adds to those of buggyrules.ListSlips.
const (
	SlipNumberFact    SlipID = "slip-number-fact"
	SlipSwappedDigits SlipID = "slip-swapped-digits"
	SlipMissedDigit   SlipID = "slip-missed-digit"
	SlipSimplifying   SlipID = "slip-simplifying"
	SlipMixedNumber   SlipID = "slip-mixed-number"
	SlipRounded       SlipID = "slip-rounded"
)

var (
	numberFactSlip    = newSlipCause(SlipNumberFact, "Out by 1 or 2 in one step")
	swappedDigitsSlip = newSlipCause(SlipSwappedDigits, "Swapped two digits in copying")
	missedDigitSlip   = newSlipCause(SlipMissedDigit, "Left out a digit in copying")
	simplifyingSlip   = newSlipCause(SlipSimplifying, "Simplified the numerator and denominator differently")
	mixedNumberSlip   = newSlipCause(SlipMixedNumber, "Miscounted in changing to a mixed number")
	roundedSlip       = newSlipCause(SlipRounded, "Rounded the result, or cut it short")
)

func newSlipCause(id SlipID, name string) *cause { return &cause{string(id), true, name} }

// getRuleCauses returns the cause of each rule of package buggyrules.
var getRuleCauses = sync.OnceValue(func() map[item.MisconceptionID]*cause {
	causes := map[item.MisconceptionID]*cause{}
	for _, id := range buggyrules.ListRuleIDs() {
		causes[id] = &cause{string(id), buggyrules.IsSlip(id), buggyrules.GetName(id)}
	}
	return causes
})

// weightedCause is a cause with the prior odds of one error that it makes, against a correct step.
type weightedCause struct {
	*cause
	odds float64
}

// causeSet is the distinct causes of a derivation, in the order of their first use.
type causeSet struct {
	members [MaxCauseCount]weightedCause
	count   int
}

func newCauseSet(c *cause, odds float64) causeSet {
	return causeSet{[MaxCauseCount]weightedCause{{c, odds}}, 1}
}

func (s *causeSet) list() []weightedCause { return s.members[:s.count] }

// indexOf returns the index of c in s, or -1.
func (s *causeSet) indexOf(c *cause) int {
	for index, member := range s.list() {
		if member.cause == c {
			return index
		}
	}
	return -1
}

func (s *causeSet) hasSlip() bool {
	for _, member := range s.list() {
		if member.isSlip {
			return true
		}
	}
	return false
}

// merge returns the causes of s, then those of other. A misconception that is applied twice is one cause, with the lower
// of its odds. ok is false if there are more than MaxCauseCount causes, or two slips.
func (s *causeSet) merge(other causeSet) (merged causeSet, ok bool) {
	merged = *s
	for _, member := range other.list() {
		switch index := merged.indexOf(member.cause); {
		case member.isSlip && merged.hasSlip(), index < 0 && merged.count == MaxCauseCount:
			return merged, false
		case index >= 0:
			merged.members[index].odds = min(merged.members[index].odds, member.odds)
		default:
			merged.members[merged.count] = member
			merged.count++
		}
	}
	return merged, true
}

// isSameSet reports whether s and other have the same causes in any order.
func (s *causeSet) isSameSet(other causeSet) bool {
	return s.count == other.count && s.containsAll(other)
}

// containsAll reports whether each cause of other is in s.
func (s *causeSet) containsAll(other causeSet) bool {
	for _, member := range other.list() {
		if s.indexOf(member.cause) < 0 {
			return false
		}
	}
	return true
}

// computeOdds returns the prior odds of all the errors of s together.
func (s *causeSet) computeOdds() float64 {
	// Independent errors would have the product of their odds. The penalty prefers one cause that gives the same answer.
	const compositionPenalty = .5
	odds := 1.0
	if s.count > 1 {
		odds = compositionPenalty
	}
	for _, member := range s.list() {
		odds *= member.odds
	}
	return odds
}
