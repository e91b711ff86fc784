package bkt

import (
	"iter"
	"slices"
)

// ReplayPrediction is the model's prediction for one row of a log, from that pupil's earlier rows only.
type ReplayPrediction struct {
	RowIndex int // in the log
	Answer
	Prediction
	StateBefore SkillState // the pupil's state on the skill, before the answer
	IsSecure    bool       // the status before the answer was Secure
	IsScored    bool       // false for a blank or duplicate row
}

// Replay runs each pupil's rows through ApplyObservation, pupil by pupil, and yields the prediction made before each.
func (m *Model) Replay(log *Log) iter.Seq[ReplayPrediction] {
	return func(yield func(ReplayPrediction) bool) {
		r := replayer{model: m, log: log, prerequisites: log.buildPrerequisiteIndexes(), states: make([]SkillState, len(log.skills.list))}
		for _, sequence := range log.buildSequences() {
			r.pupil = PupilState{}
			for remaining := sequence; len(remaining) > 0; {
				rowCount := 1 + slices.IndexFunc(remaining, func(i int32) bool { return !log.rows[i].isTied })
				if !r.replayAnswer(remaining[:rowCount], yield) {
					return
				}
				remaining = remaining[rowCount:]
			}
			for _, i := range sequence {
				r.states[log.rows[i].skill] = SkillState{}
			}
		}
	}
}

type replayer struct {
	model         *Model
	log           *Log
	prerequisites [][]int32
	pupil         PupilState
	states        []SkillState // the current pupil's, by skill
}

// replayAnswer predicts all the rows of one answer before applying any. PupilState is updated once. It returns false if
// yield does.
func (r *replayer) replayAnswer(rows []int32, yield func(ReplayPrediction) bool) bool {
	for _, i := range rows {
		answer, state := r.log.GetAnswer(int(i)), r.states[r.log.rows[i].skill]
		if !yield(ReplayPrediction{
			RowIndex: int(i), Answer: answer, Prediction: r.model.Predict(r.pupil, state, r.buildOpportunity(i)), StateBefore: state,
			IsSecure: state.ComputeStatus(answer.At) == Secure, IsScored: r.log.rows[i].kind == scoredRow,
		}) {
			return false
		}
	}
	pupilBefore := r.pupil
	for _, i := range rows {
		if row := &r.log.rows[i]; row.kind == scoredRow {
			r.pupil = pupilBefore
			r.model.ApplyObservation(&r.pupil, &r.states[row.skill], r.buildOpportunity(i), Observation{Correct: row.correct})
		}
	}
	return true
}

func (r *replayer) buildOpportunity(i int32) Opportunity {
	answer, skill := r.log.GetAnswer(int(i)), r.log.rows[i].skill
	opportunity := Opportunity{Skill: answer.Skill, Item: answer.Item, Level: answer.Level, GuessProbability: answer.GuessProbability, At: answer.At,
		Features: answer.Features}
	if r.states[skill].OpportunityCount > 0 {
		return opportunity
	}
	opportunity.Prerequisites = make([]SkillState, len(r.prerequisites[skill]))
	for position, prerequisite := range r.prerequisites[skill] {
		if prerequisite >= 0 {
			opportunity.Prerequisites[position] = r.states[prerequisite]
		}
	}
	return opportunity
}
