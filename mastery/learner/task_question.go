package learner

import (
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
)

// TaskQuestion asks Task.Question. It is the only type whose outcome can be scored.
const TaskQuestion TaskType = "question"

type questionDefinition struct{}

func (questionDefinition) taskType() TaskType       { return TaskQuestion }
func (questionDefinition) matchesTask(Task) bool    { return true }
func (questionDefinition) isValid(t Task) bool      { return t.Question.Body.Validate() == nil }
func (questionDefinition) formatText(t Task) string { return t.Question.Body.Text() }

// recordEvidence applies a scored outcome to the misconception networks, the selection state and the BKT estimate.
func (questionDefinition) recordEvidence(d *DomainModel, l *LearnerState, e Evidence) *Effect {
	q := e.Task.Question
	skill := d.SkillGraph.Skill(q.Skill)
	l.recordAttention(skill, e)
	if !e.Outcome.IsScored() || skill == nil {
		return nil
	}
	// A teacher's answer patterns inform the networks, and are no input to the estimate.
	e.Task.Question = q.WithoutPatternAnswers()
	features := d.computeFeatures(l, skill, e)
	q = d.SkillGraph.ApplyPatternRules(q)
	e.Task.Question = q
	observe := d.Network.ObservePractice
	if e.Task.Purpose == Paper {
		observe = d.Network.ObservePaper
	} else if e.Task.Purpose.IsSummative() {
		observe = d.Network.ObserveAssessment
	}
	observe(&l.Beliefs, q, e.SubmittedAnswer, e.At)
	matched := d.listMatchedMisconceptions(e)
	l.recordFact(e)
	d.updateRemediations(l, e, matched)
	if !skill.ID.IsCustom() {
		l.SelectionState.Strands.addAnswer(skill.Strand, e.Task.Purpose)
	}

	stateBefore := l.Skills.Get(skill.ID)
	effect := d.ApplyObservation(l, d.buildAnswerObservation(l, skill, e, features))
	effect.MatchedMisconceptions, effect.PastWorkingLevel = matched, d.updateWorkingLevel(l, skill, stateBefore, e)
	return &effect
}

// listMatchedMisconceptions returns Effect.MatchedMisconceptions for e.
func (d *DomainModel) listMatchedMisconceptions(e Evidence) (matched []item.MisconceptionID) {
	if e.Outcome != Incorrect {
		return nil
	}
	for _, buggy := range e.Task.Question.MatchBuggyAnswers(e.SubmittedAnswer) {
		// A custom question's buggy answer may have feedback but no misconception.
		if d.SkillGraph.Misconception(buggy.Misconception) != nil {
			matched = append(matched, buggy.Misconception)
		}
	}
	// Two variants of one buggy rule can give the same answer.
	slices.Sort(matched)
	return slices.Compact(matched)
}

// buildAnswerObservation returns the observation of e, a scored answer on skill. The beliefs, remediations and recent
// failures of l already include e, and its estimates do not.
func (d *DomainModel) buildAnswerObservation(l *LearnerState, skill *item.Skill, e Evidence, features bkt.Features) *Observation {
	o, q := newObservation(l, e), &e.Task.Question
	o.ItemTemplate, o.Level, o.GuessProbability, o.Features = q.ItemTemplate, q.Level, q.GuessProbability(), features
	o.PupilYear, o.RulesVersion, o.IsPaper, o.IsStepBack = e.Task.PupilYear, e.Task.RulesVersion, e.Task.Purpose == Paper, e.Task.Purpose == StepBack
	o.IsAtRisk = l.SelectionState.RecentFailures.IsAtRisk()
	o.Answer = bkt.Observation{
		Correct:                 e.Outcome == Correct,
		HintRequested:           e.Outcome == HintRequested,
		MisconceptionUnresolved: e.Outcome == Correct && d.hasUnresolvedMisconception(l, skill, e),
		MisconceptionPersists:   l.hasPersistentMisconception(skill),
		UnscoredStreak:          l.SelectionState.WordProblems.CountUnscoredStreak(skill.ID),
		IsAssessment:            e.Task.Purpose.IsSummative(),
		Part:                    buildPartObservation(skill, *q),
		UsesLegacyEntryRule:     e.Task.RulesVersion < coverageRulesVersion,
	}
	return &o
}
