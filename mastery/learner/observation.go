package learner

import (
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
)

// Observation is all that ApplyObservation reads of one piece of Evidence. Nothing in it depends on the BKT parameters,
// so a change to those alone needs only the stored observations, and no task, marking or network.
type Observation struct {
	// AnswerIndex is the number of the pupil's earlier scored answers. It orders stored observations.
	AnswerIndex int
	Skill       item.SkillID
	Outcome     Outcome
	At          time.Time

	// The remaining fields are set only if Outcome is scored.
	ItemTemplate                   string
	Level, PupilYear, RulesVersion int
	GuessProbability               float64
	// Features lacks IsAfterLesson, which ApplyObservation sets.
	Features            bkt.Features
	Answer              bkt.Observation
	IsPaper, IsStepBack bool
	// IsAtRisk is that of SelectionState.RecentFailures, with this answer.
	IsAtRisk bool
}

// observedOutcomes are the outcomes of an Observation. A packed one stores the index.
var observedOutcomes = []Outcome{Correct, Incorrect, HintRequested, Remediated, LessonWorked, LessonTapped, LessonSkipped}

// newObservation returns the fields that every observation of e has. l must not include e yet.
func newObservation(l *LearnerState, e Evidence) Observation {
	return Observation{AnswerIndex: l.Skills.CountOpportunities(), Skill: e.Task.Question.Skill, Outcome: e.Outcome, At: e.At}
}

// ApplyObservation updates the parts of l that depend on the BKT parameters, and no other. The skill of a scored o must be
// in the graph. The result has no MatchedMisconceptions or PastWorkingLevel.
func (d *DomainModel) ApplyObservation(l *LearnerState, o *Observation) (effect Effect) {
	effect.Observation = *o
	lessons := &l.SelectionState.Lessons
	switch {
	case o.Outcome == Remediated:
		lessons.FollowUp.RemainingCount = 0
		return effect
	case !o.Outcome.IsScored():
		lessons.addLesson(o)
		return effect
	}
	skill, state := d.SkillGraph.Skill(o.Skill), l.Skills.Get(o.Skill)
	effect.StatusBefore = state.ComputeStatus(o.At)
	if !o.Answer.IsAssessment {
		l.SelectionState.YearLevelWork.addAnswer(o, skill, state.IsSecure)
	}
	effect.UpdateTrace = d.BKT.ApplyObservation(&l.Pupil, &state, d.buildOpportunity(l, skill, o, state.OpportunityCount == 0), o.Answer)
	l.Skills.Set(skill.ID, state)
	lessons.addAnswer(o, state.IsSecure)
	if o.Outcome == Correct {
		d.postponePrerequisiteReviews(l, skill, state.KnownProbability, o.At)
	}
	effect.StatusAfter = state.ComputeStatus(o.At)
	return effect
}

// ResetEstimates clears the parts of l that ApplyObservation updates, so that it can be applied again from the first
// observation.
func (l *LearnerState) ResetEstimates() {
	l.Estimates, l.SelectionState.YearLevelWork = Estimates{}, YearLevelWork{}
	l.SelectionState.Lessons = Lessons{FollowUp: LessonFollowUp{ExampleHashes: l.SelectionState.Lessons.FollowUp.ExampleHashes}}
}

// firstYearRulesVersion is the first Task.RulesVersion under which the built-in skills of item.FirstYear existed. An earlier
// task is replayed without them as prerequisites, so that it keeps its estimate.
const firstYearRulesVersion = 2

// buildOpportunity returns the BKT model's input for o, on skill. The model reads the prerequisites only if isFirstAnswer.
func (d *DomainModel) buildOpportunity(l *LearnerState, skill *item.Skill, o *Observation, isFirstAnswer bool) bkt.Opportunity {
	opportunity := bkt.Opportunity{
		Skill: string(skill.ID), Item: item.Question{Skill: skill.ID, ItemTemplate: o.ItemTemplate, Level: o.Level}.DifficultyKey(),
		Level: o.Level, GuessProbability: o.GuessProbability, At: o.At, Features: o.Features,
	}
	if lessons := l.SelectionState.Lessons.Find(skill.ID); lessons != nil && o.RulesVersion >= featuresRulesVersion {
		opportunity.IsAfterLesson = lessons.IsPending
	}
	if !isFirstAnswer {
		return opportunity
	}
	for _, prerequisiteID := range skill.Prerequisites {
		if o.RulesVersion >= firstYearRulesVersion || d.SkillGraph.Skill(prerequisiteID).Year != item.FirstYear || prerequisiteID.IsCustom() {
			opportunity.Prerequisites = append(opportunity.Prerequisites, l.Skills.Get(prerequisiteID))
		}
	}
	return opportunity
}
