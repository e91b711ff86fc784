package bkt

import (
	"iter"
	"slices"
)

// MaxPartCount is the most parts that a skill can have.
const MaxPartCount = 8

// A part is shown once its credit reaches shownCredit, plus failureCredit for each failure since it was last shown.
// An answer that cannot be a guess earns MaxPartCredit, which always suffices. Without failureCredit, a pupil who
// guesses at a choice would show it eventually.
const (
	shownCredit, failureCredit = 6, 3
	// MaxPartFailureCount is the limit of PartState.FailureCount.
	MaxPartFailureCount = 3
	// MaxPartCredit is the limit of PartState.Credit.
	MaxPartCredit = shownCredit + failureCredit*MaxPartFailureCount
)

// MaxPartFailureStreak is the limit of PartState.FailureStreak, at which the part is stuck.
const MaxPartFailureStreak = 5

// PartOutcome is the outcome of the latest answer on a part, at any difficulty.
type PartOutcome uint8

// The outcomes. They are stored, so their values must not change.
const (
	PartUnanswered PartOutcome = iota
	PartCorrect
	PartFailed
)

// PartState is a pupil's state on one part of a skill. The zero value is a part that has not been asked.
type PartState struct {
	Credit        uint8 // earned by correct answers at full difficulty since the last failure on the part
	FailureCount  uint8 // failures at full difficulty since the part was last shown
	FailureStreak uint8 // consecutive failures on the part, at any difficulty; Credit is 0 while it is positive
	LatestOutcome PartOutcome
}

// IsShown reports whether the part has been answered correctly, unaided and at full difficulty, since its last failure.
func (p PartState) IsShown() bool { return p.Credit >= shownCredit+failureCredit*p.FailureCount }

// IsWeak reports whether the part is not shown, and its latest answer or several at full difficulty were failures.
func (p PartState) IsWeak() bool {
	return !p.IsShown() && (p.LatestOutcome == PartFailed || p.FailureCount > 1)
}

// CountAnswersInStreak returns how many more correct answers show the part within a streak of SecureStreakLength, which
// cancels its failures. answerCount is as in PartObservation.
func (p PartState) CountAnswersInStreak(answerCount int) int {
	credit := shownCredit / max(answerCount, 1)
	return (max(0, shownCredit-int(p.Credit)) + credit - 1) / credit
}

// PartSet is a set of part indexes, one bit each.
type PartSet uint8

// With returns the set with index added.
func (set PartSet) With(index int) PartSet { return set | 1<<index }

// All lists the indexes in ascending order.
func (set PartSet) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for index := 0; set>>index != 0; index++ {
			if set>>index&1 != 0 && !yield(index) {
				return
			}
		}
	}
}

// PartObservation relates an answer to the parts of its skill. The zero value is a skill without parts, as in a log.
type PartObservation struct {
	Required PartSet // the parts that the skill needs to become secure
	// HasPart is set if the question belongs to a part, which is then Index.
	HasPart bool
	Index   int
	// AnswerCount is how many consecutive correct answers like this one show the part, from 1 to 3. It is 0 if the
	// question is below the part's full difficulty.
	AnswerCount int
	IsGuessable bool // a blind guess could be correct
}

// computeCredit returns the credit that a correct answer earns.
func (o PartObservation) computeCredit() uint8 {
	switch {
	case o.AnswerCount == 0:
		return 0
	case o.AnswerCount == 1 && !o.IsGuessable:
		return MaxPartCredit
	default:
		return uint8(shownCredit / o.AnswerCount)
	}
}

// recordPart applies the latest outcome to the part that its question belongs to.
func (s *SkillState) recordPart(o PartObservation, correct, hasSecureStreak bool) {
	if !correct {
		s.FailedPartNumber = 0
	}
	if o.HasPart {
		s.Parts[o.Index].recordOutcome(correct, o)
		if !correct {
			s.FailedPartNumber = uint8(o.Index + 1)
		}
	}
	for index := range o.Required.All() {
		if part := &s.Parts[index]; part.IsShown() || hasSecureStreak {
			part.FailureCount = 0
		}
	}
}

func (p *PartState) recordOutcome(correct bool, o PartObservation) {
	if correct {
		p.LatestOutcome, p.Credit = PartCorrect, min(p.Credit+o.computeCredit(), MaxPartCredit)
		p.FailureStreak = 0
		return
	}
	p.FailureStreak = min(p.FailureStreak+1, MaxPartFailureStreak)
	if p.LatestOutcome, p.Credit = PartFailed, 0; o.AnswerCount > 0 {
		p.FailureCount = min(p.FailureCount+1, MaxPartFailureCount)
	}
}

// hasShownParts reports whether every part in required is shown.
func (s *SkillState) hasShownParts(required PartSet) bool {
	for index := range required.All() {
		if !s.Parts[index].IsShown() {
			return false
		}
	}
	return true
}

// isStuck reports whether the part's latest answer was a failure, and FailureCount or FailureStreak is at its limit.
// FailureCount alone would overlook a pupil whose failures keep selection below full difficulty.
func (p PartState) isStuck() bool {
	return p.LatestOutcome == PartFailed && (p.FailureCount == MaxPartFailureCount || p.FailureStreak == MaxPartFailureStreak)
}

func (s *SkillState) hasStuckPart() bool { return slices.ContainsFunc(s.Parts[:], PartState.isStuck) }

// restoreFailedPart marks the part that started a re-check as shown, once the re-check is passed with a correct
// answer on it.
func (s *SkillState) restoreFailedPart() {
	if s.FailedPartNumber != 0 && !s.LacksCoverage && s.Parts[s.FailedPartNumber-1].LatestOutcome == PartCorrect {
		s.Parts[s.FailedPartNumber-1] = PartState{Credit: MaxPartCredit, LatestOutcome: PartCorrect}
	}
}
