package learner

import (
	"math/bits"
	"time"

	"foothold/internal/curriculum/item"
)

const (
	// failureWindow is how many answers RecentFailures covers: the bits of a uint8.
	failureWindow = 8
	// atRiskFailureCount is how many failures in the window put a pupil at risk.
	atRiskFailureCount = 6

	// MaxRunGap is the longest pause within a CurrentRun.
	MaxRunGap = time.Hour
	// hintWindowMask selects the five latest answers of CurrentRun.HintBits.
	hintWindowMask = 1<<5 - 1

	// A skill at least easierYearGap years below the pupil's year is easier work.
	easierYearGap = 2
	// A pupil who is behind has recovered with minRecoveryCorrectCount correct answers among the latest four of
	// YearLevelWork, which recoveryWindowMask selects.
	minRecoveryCorrectCount, recoveryWindowMask = 3, 1<<4 - 1
)

// RecentFailures is a sliding window over a pupil's first attempts.
type RecentFailures struct {
	// Bits has a 1 for each failure, the newest lowest.
	Bits        uint8 `json:"bits,omitzero"`
	AnswerCount int   `json:"answers,omitzero"`
}

func (r *RecentFailures) addOutcome(isFailure bool) {
	r.Bits = shiftIn(r.Bits, isFailure)
	r.AnswerCount = min(r.AnswerCount+1, failureWindow)
}

// shiftIn returns window with a new lowest bit, which is 1 if isSet.
func shiftIn[T uint8 | uint16](window T, isSet bool) T {
	if isSet {
		return window<<1 | 1
	}
	return window << 1
}

// FailureCount is how many of the last AnswerCount answers were failures.
func (r RecentFailures) FailureCount() int { return bits.OnesCount8(r.Bits) }

// IsAtRisk reports whether at least atRiskFailureCount of the answers were failures.
func (r RecentFailures) IsAtRisk() bool { return r.FailureCount() >= atRiskFailureCount }

// CurrentRun describes the scored answers since the last pause of more than MaxRunGap. Placement expects failures, so
// its answers start a new run and are not counted.
type CurrentRun struct {
	FailureStreak int `json:"streak,omitzero"`
	// HintBits has a 1 for each of the last five answers whose outcome was HintRequested, the newest lowest.
	HintBits uint8 `json:"hints,omitzero"`
	// LastAnsweredAt is in Unix seconds.
	LastAnsweredAt int64 `json:"at,omitzero"`
	IsPlacement    bool  `json:"placement,omitzero"`
}

// HintCount is how many of the last five answers were requests for help.
func (r CurrentRun) HintCount() int { return bits.OnesCount8(r.HintBits) }

// HasEnded reports whether more than MaxRunGap has elapsed at now.
func (r CurrentRun) HasEnded(now time.Time) bool {
	return now.Sub(time.Unix(r.LastAnsweredAt, 0)) > MaxRunGap
}

func (r *CurrentRun) addAnswer(e Evidence) {
	isPlacement := e.Task.Purpose == Placement
	if isPlacement || r.HasEnded(e.At) {
		*r = CurrentRun{}
	}
	r.LastAnsweredAt, r.IsPlacement = e.At.Unix(), isPlacement
	if isPlacement {
		return
	}
	if r.FailureStreak++; e.Outcome == Correct {
		r.FailureStreak = 0
	}
	r.HintBits = shiftIn(r.HintBits, e.Outcome == HintRequested) & hintWindowMask
}

// YearLevelWork is RecentFailures without the correct answers on easier work, and without the failures above the
// pupil's year. Selection gives a failing pupil easier work, which lifts their success rate and leaves this unchanged.
type YearLevelWork struct {
	Failures RecentFailures `json:"failures,omitzero"`
	// IsBehind is set from when the pupil fails nearly all of this work until they get most of it right.
	IsBehind bool `json:"behind,omitzero"`
	// FailedYear is the year of the skill whose failure set IsBehind. While that is set, an earlier year is easier work.
	FailedYear int `json:"year,omitzero"`
}

// addAnswer adds o, an answer on skill. wasSecure is the skill's state before it.
func (w *YearLevelWork) addAnswer(o *Observation, skill *item.Skill, wasSecure bool) {
	yearsBelow := 0
	if o.PupilYear != 0 && skill.Year != 0 {
		yearsBelow = min(max(o.PupilYear, item.FirstYear), item.LastYear) - skill.Year
	}
	isFailure := o.Outcome != Correct
	isEasier := yearsBelow >= easierYearGap || o.IsStepBack ||
		w.IsBehind && (wasSecure && yearsBelow >= 0 || skill.Year != 0 && skill.Year < w.FailedYear)
	if isFailure && yearsBelow < 0 || !isFailure && isEasier {
		return
	}
	w.Failures.addOutcome(isFailure)
	hasNoCorrectAnswer := w.Failures.FailureCount() == w.Failures.AnswerCount
	switch {
	case isFailure && !w.IsBehind && w.Failures.IsAtRisk() && (o.IsAtRisk || hasNoCorrectAnswer):
		w.IsBehind, w.FailedYear = true, skill.Year
	case !isFailure && bits.OnesCount8(^w.Failures.Bits&recoveryWindowMask) >= minRecoveryCorrectCount:
		w.IsBehind, w.FailedYear = false, 0
	}
}

// recordAttention applies e, a first attempt on skill, to the records that tell who needs an adult. skill is nil
// if it has been retired.
func (l *LearnerState) recordAttention(skill *item.Skill, e Evidence) {
	if skill == nil {
		return
	}
	s := &l.SelectionState
	s.WordProblems.addAnswer(e)
	if e.Outcome.IsScored() && !e.Task.Purpose.IsSummative() {
		s.RecentFailures.addOutcome(e.Outcome != Correct)
		s.CurrentRun.addAnswer(e)
	}
}
