// Package retention follows a pupil after a misconception has been retaught: which questions to ask and when, what the
// answers show, and the shares over many pupils. It does no I/O.
package retention

import (
	"time"

	"foothold/internal/curriculum/item"
)

// FollowUpDayCount is how many days after a reteach its pupils' answers are followed.
const FollowUpDayCount = 26 * 7

// Stage is one of the three tests that follow a reteach. Its value is stored.
type Stage int

// The stages, in order.
const (
	ExitSlip Stage = iota
	OneWeek
	FourWeeks
	StageCount = 3
)

// Name returns the name that adults read.
func (s Stage) Name() string {
	switch s {
	case ExitSlip:
		return "Exit slip"
	case OneWeek:
		return "One-week re-check"
	default:
		return "Four-week re-check"
	}
}

// Verdict is what a pupil's answers since a reteach show.
type Verdict int

// The verdicts.
const (
	Inconclusive Verdict = iota
	// Cured is provisional. It becomes Confirmed if the stage FourWeeks agrees with it.
	Cured
	Confirmed
	// Persisting and Relapsed both mean that the rule still shows. Relapsed follows an earlier Cured.
	Persisting
	Relapsed
	// Swapped means that another misconception shows instead.
	Swapped
	VerdictCount = 6
)

// Name returns the name that adults read.
func (v Verdict) Name() string {
	return [VerdictCount]string{"Not enough evidence", "Cured so far", "Cured, confirmed", "Still has it", "Relapsed", "Swapped"}[v]
}

// IsCured reports whether v is Cured or Confirmed.
func (v Verdict) IsCured() bool { return v == Cured || v == Confirmed }

// ShowsRule reports whether the retaught misconception still shows.
func (v Verdict) ShowsRule() bool { return v == Persisting || v == Relapsed }

// Finding is a Verdict with its detail.
type Finding struct {
	Verdict Verdict
	// Replacement is the other misconception, if Verdict is Swapped.
	Replacement item.MisconceptionID
}

// Period is the answers of one stage or, if IsBetweenStages, the other answers that follow that stage.
type Period struct {
	Stage           Stage
	IsBetweenStages bool
	Answers         []Answer
	// Finding is that at the end of the period. It is Inconclusive if the period's own answers decided nothing.
	Finding
}

// StageResult is the progress of one stage.
type StageResult struct {
	// Finding is that of the stage's Period.
	Finding
	// OpensAt is when the stage is first due. That of FourWeeks is provisional until OneWeek has an answer.
	OpensAt time.Time
	// AnswerCount counts the answers that can detect the misconception. MatchCount of them are the misconception's.
	AnswerCount, CorrectCount, MatchCount int
	// IsComplete is set once the stage needs no more answers.
	IsComplete bool
}

// Result is one pupil's follow-up on one misconception.
type Result struct {
	Misconception item.MisconceptionID
	// Finding is the latest.
	Finding
	Stages [StageCount]StageResult
	// Periods are those that have answers, in order.
	Periods []Period
}

// FindDueStage returns the stage for which practice should ask questions at now. OneWeek always precedes FourWeeks.
func (r Result) FindDueStage(now time.Time) (stage Stage, isDue bool) {
	stage = OneWeek
	if r.Stages[OneWeek].AnswerCount > 0 && !now.Before(r.Stages[FourWeeks].OpensAt) {
		stage = FourWeeks
	}
	return stage, !r.Stages[stage].IsComplete && !now.Before(r.Stages[stage].OpensAt)
}

// IsRechecked reports whether the stage OneWeek is complete, or has given way to FourWeeks.
func (r Result) IsRechecked() bool {
	return r.Stages[OneWeek].IsComplete || r.Stages[FourWeeks].AnswerCount > 0
}
