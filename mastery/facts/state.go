package facts

import (
	"slices"
	"time"
)

// Status is how well a pupil recalls one fact. It is unrelated to the status of a skill.
type Status int

// The statuses.
const (
	Unseen Status = iota
	// Missed is a fact that has not been correct on a later day, or recoveryStreak times in a row, since it was missed.
	Missed
	// Slow is correct, with a recall time over QuickRecall.
	Slow
	// Provisional is correct, but only once or with no recall time.
	Provisional
	// Fluent is correct at least twice in a row, with a recall time within QuickRecall.
	Fluent
)

// IsWeak reports whether the fact needs practice.
func (s Status) IsWeak() bool { return s == Missed || s == Slow }

// IsKnown reports whether the next answer is likely to be correct.
func (s Status) IsKnown() bool { return s != Unseen && s != Missed }

const (
	recoveryStreak   = 3
	recallSampleSize = 3
	// minDayGap separates answers on different days, without a time zone: an afternoon and the next morning are further apart.
	minDayGap = 12 * time.Hour
	// maxSlowDayCount limits the review interval of a Slow fact to reviewIntervalDays[maxSlowDayCount].
	maxSlowDayCount = 2
)

// reviewIntervalDays is indexed by the number of days with a correct answer since the last miss.
var reviewIntervalDays = [...]int{0, 1, 3, 7, 14, 30}

func isLaterDay(earlier, later time.Time) bool { return later.Sub(earlier) >= minDayGap }

// State is what a pupil's retained observations show about one fact.
type State struct {
	Status Status
	// Recall is the median of the latest recallSampleSize timed correct answers, or 0 if there is none.
	Recall time.Duration
	// AnswerCount and CorrectCount are of the retained observations only.
	AnswerCount, CorrectCount int
	LastAnsweredAt, DueAt     time.Time
}

// Evidence is a pupil's histories from both sources. They are stored apart because a replay rebuilds Practice.
type Evidence struct{ Practice, Drill History }

// ComputeState returns the state of fact, from both sources' observations in time order.
func (e Evidence) ComputeState(fact Fact) State {
	observations, code := make([]Observation, 0, 2*maxObservations), encodeFact(fact)
	for _, history := range [...]History{e.Practice, e.Drill} {
		start, end := history.findRecords(code)
		observations = history.appendObservations(observations, start, end)
	}
	if len(observations) == 0 {
		return State{}
	}
	slices.SortStableFunc(observations, func(a, b Observation) int { return a.At.Compare(b.At) })
	return summarizeObservations(observations)
}

// summarizeObservations requires at least one observation, in time order.
func summarizeObservations(observations []Observation) State {
	state := State{AnswerCount: len(observations), LastAnsweredAt: observations[len(observations)-1].At}
	var missedAt, dayStartedAt time.Time
	var streak, dayCount int
	recalls := make([]time.Duration, 0, 2*maxObservations)
	for _, o := range observations {
		if !o.IsCorrect {
			missedAt, streak, dayCount = o.At, 0, 0
			continue
		}
		state.CorrectCount++
		if streak++; dayCount == 0 || isLaterDay(dayStartedAt, o.At) {
			dayStartedAt, dayCount = o.At, dayCount+1
		}
		if o.Recall > 0 {
			recalls = append(recalls, o.Recall)
		}
	}
	state.Recall = ComputeMedian(recalls[max(0, len(recalls)-recallSampleSize):])
	switch {
	case streak < recoveryStreak && !isLaterDay(missedAt, state.LastAnsweredAt):
		state.Status = Missed
	case state.Recall > QuickRecall:
		state.Status, dayCount = Slow, min(dayCount, maxSlowDayCount)
	case streak == 1 || state.Recall == 0:
		state.Status = Provisional
	default:
		state.Status = Fluent
	}
	intervalDays := reviewIntervalDays[min(dayCount, len(reviewIntervalDays)-1)]
	state.DueAt = state.LastAnsweredAt.Add(max(0, time.Duration(intervalDays)*24*time.Hour-minDayGap))
	return state
}

// ComputeMedian sorts durations and returns their median, the lower of two middle values, or 0 if there are none.
func ComputeMedian(durations []time.Duration) time.Duration {
	if len(durations) == 0 {
		return 0
	}
	slices.Sort(durations)
	return durations[(len(durations)-1)/2]
}

// FactState is a canonical fact with its state.
type FactState struct {
	Fact
	State
}

// ListStates returns the state of every fact of operations, in the order of ListFacts.
func (e Evidence) ListStates(operations ...Operation) (states []FactState) {
	for fact := range iterateFacts(operations...) {
		states = append(states, FactState{fact, e.ComputeState(fact)})
	}
	return states
}

// CountKnown counts the facts of operation whose status IsKnown.
func (e Evidence) CountKnown(operation Operation) (knownCount int) {
	for fact := range iterateFacts(operation) {
		if e.ComputeState(fact).Status.IsKnown() {
			knownCount++
		}
	}
	return knownCount
}
