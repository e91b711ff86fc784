package learner

import (
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
)

// Evidence is a pupil's first attempt at a task, or the end of a lesson.
type Evidence struct {
	Task            Task
	Outcome         Outcome
	SubmittedAnswer string
	At              time.Time
	// Recall is how long the attempt took, or 0 if it has no time. Only number facts use it.
	Recall time.Duration
}

// Effect is the result of recording one piece of Evidence. Only a scored answer sets more than Observation.
type Effect struct {
	Observation               Observation
	UpdateTrace               bkt.UpdateTrace
	StatusBefore, StatusAfter bkt.Status
	// MatchedMisconceptions lists the misconceptions whose buggy answer is the submitted one.
	MatchedMisconceptions []item.MisconceptionID
	// PastWorkingLevel is set by the first answer of a new day in a strand, to the level at the end of the previous one.
	PastWorkingLevel *WorkingLevel
}

// IsScored reports whether the effect, which may be nil, is that of a scored answer.
func (effect *Effect) IsScored() bool { return effect != nil && effect.Observation.Outcome.IsScored() }

// Record applies e to l, as its task's type defines. It returns nil unless e is a scored answer on a skill of the graph,
// the start of a remediation or the end of a lesson.
func (d *DomainModel) Record(l *LearnerState, e Evidence) *Effect {
	if e.Outcome.IsScored() {
		l.Activity.addAnswer(e.At)
	}
	return e.Task.definition().recordEvidence(d, l, e)
}
