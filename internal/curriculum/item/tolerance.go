package item

import (
	"math/big"

	"foothold/internal/answer"
)

// HasTolerance reports whether q is a built-in question that accepts a measurement or an estimate close to its key.
func (q Question) HasTolerance() bool {
	return q.AcceptedRange != nil && q.AcceptedRange.Tolerance != ""
}

// IsApproximate reports whether submitted is correct only because of the tolerance of q.
func (q Question) IsApproximate(submitted string) bool {
	return q.HasTolerance() && q.isWithinTolerance(submitted) && !q.hasSameValue(q.Key, submitted)
}

func (q Question) isWithinTolerance(submitted string) bool {
	key, accepted := q.appendUnit(q.Key), q.AcceptedRange
	return answer.MarkInRange(key, accepted.Low, accepted.High, q.trimUnit(submitted), q.AnswerFormat).Verdict == answer.Correct
}

// areSameWithinTolerance reports whether a and b are both correct, or are both incorrect and differ by at most the
// tolerance. A misreading is as imprecise as a correct reading, so it matches a buggy answer that is close to it.
func (q Question) areSameWithinTolerance(a, b string) bool {
	if isFirstCorrect, isSecondCorrect := q.isWithinTolerance(a), q.isWithinTolerance(b); isFirstCorrect || isSecondCorrect {
		return isFirstCorrect && isSecondCorrect
	}
	first, second, tolerance := parseNumber(a), parseNumber(b), parseNumber(q.AcceptedRange.Tolerance)
	if first == nil || second == nil || tolerance == nil {
		return q.hasSameValue(a, b)
	}
	difference := new(big.Rat).Sub(first, second)
	return difference.Abs(difference).Cmp(tolerance) <= 0
}
