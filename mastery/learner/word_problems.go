package learner

import (
	"math/bits"
	"slices"

	"foothold/internal/curriculum/item"
)

const (
	// storyWindow is how many word problems WordProblems covers.
	storyWindow = 12
	// solvedStreakMask selects the three latest word problems. Solving all of them discards the bare calculations.
	solvedStreakMask = 1<<3 - 1
)

// WordProblems compares a pupil's first attempts at word problems with those at the bare calculations that follow the
// missed ones.
type WordProblems struct {
	// StoryBits has a 1 for each failure among the last StoryCount word problems, the newest lowest.
	StoryBits        uint16         `json:"story_bits,omitzero"`
	StoryCount       int            `json:"stories,omitzero"`
	BareCalculations RecentFailures `json:"bare,omitzero"`
	// MissedCalculation is that of the pupil's latest question, if it was a word problem that they missed.
	MissedCalculation *item.BareCalculation `json:"missed,omitempty"`
	// StreakSkills are the skills with a correct bare calculation since their last failure.
	StreakSkills []item.SkillID `json:"streaks,omitempty"`
}

// StoryFailureCount is how many of the last StoryCount word problems were failures.
func (w WordProblems) StoryFailureCount() int { return bits.OnesCount16(w.StoryBits) }

func (w *WordProblems) addAnswer(e Evidence) {
	q, followsMissedStory := e.Task.Question, w.MissedCalculation != nil
	w.MissedCalculation = nil
	switch {
	case e.Outcome == BareCorrect || e.Outcome == BareMissed:
		// The word problem may be in a study session that has been voided.
		if followsMissedStory {
			w.addBareCalculation(q.Skill, e.Outcome)
		}
	case e.Outcome.IsScored():
		if e.Outcome != Correct {
			w.StreakSkills = slices.DeleteFunc(w.StreakSkills, func(id item.SkillID) bool { return id == q.Skill })
		}
		if q.BareCalculation != nil && !e.Task.Purpose.IsSummative() {
			w.addStory(q.BareCalculation, e.Outcome)
		}
	}
}

func (w *WordProblems) addBareCalculation(skill item.SkillID, outcome Outcome) {
	w.BareCalculations.addOutcome(outcome == BareMissed)
	if outcome == BareCorrect {
		w.StreakSkills = append(w.StreakSkills, skill)
	}
}

func (w *WordProblems) addStory(calculation *item.BareCalculation, outcome Outcome) {
	w.StoryBits = shiftIn(w.StoryBits, outcome != Correct) & (1<<storyWindow - 1)
	w.StoryCount = min(w.StoryCount+1, storyWindow)
	if outcome != Correct {
		w.MissedCalculation = calculation
	} else if w.StoryBits&solvedStreakMask == 0 {
		w.BareCalculations = RecentFailures{}
	}
}

// CountUnscoredStreak returns the bkt.Observation.UnscoredStreak of skill. Without it, ten correct answers that start
// with a bare calculation would be a streak of nine.
func (w WordProblems) CountUnscoredStreak(skill item.SkillID) int {
	if slices.Contains(w.StreakSkills, skill) {
		return 1
	}
	return 0
}

// ConvertOutcome returns outcome as it is stored for the task: a scored outcome of a bare calculation becomes
// BareCorrect or BareMissed.
func (t Task) ConvertOutcome(outcome Outcome) Outcome {
	switch {
	case t.Purpose != BareCalculation || !outcome.IsScored():
		return outcome
	case outcome == Correct:
		return BareCorrect
	default:
		return BareMissed
	}
}
