// Package learner defines tasks, the state derived from one pupil's answers, and Record, the only function that updates
// it. It does no I/O, so live practice, replay and simulation all run the same code.
package learner

import (
	"slices"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/facts"
	"foothold/mastery/workinglevel"
)

// DomainModel is a skill graph with its BKT and misconception models.
type DomainModel struct {
	SkillGraph *curriculum.SkillGraph
	BKT        *bkt.Model
	Network    *diagnosis.Model
	Scales     workinglevel.Scales
	// ScaleIndexes has the index in Scales of each of the graph's skills. It is len(Scales) for a custom skill.
	ScaleIndexes []int
}

// NewDomainModel builds the misconception networks for skills from tables.
func NewDomainModel(skills *curriculum.SkillGraph, model *bkt.Model, tables diagnosis.Tables) *DomainModel {
	d := &DomainModel{SkillGraph: skills, BKT: model, Network: diagnosis.New(skills.Misconceptions(), tables), Scales: workinglevel.NewScales(skills.Skills())}
	scalesWithCustom := append(slices.Clone(d.Scales), nil)
	for _, skill := range skills.Skills() {
		d.ScaleIndexes = append(d.ScaleIndexes, slices.Index(scalesWithCustom, d.Scales.FindForSkill(skill)))
	}
	return d
}

// LearnerState is everything derived from one pupil's answers.
type LearnerState struct {
	Estimates
	Beliefs        diagnosis.Beliefs
	SelectionState SelectionState
	// Facts is the history of bare number facts in practice. No estimate or status depends on it.
	Facts facts.History
	// Activity is when the pupil has answered lately. Only the school page reads it.
	Activity Activity
}

// SelectionState is what selection and pages need beyond the two models. It is stored as JSON. Only Record sets it, so
// a replay reproduces it.
type SelectionState struct {
	Strands      Strands       `json:"strands,omitempty"`
	Remediations []Remediation `json:"remedies,omitempty"`

	RecentFailures RecentFailures         `json:"recent_failures,omitzero"`
	CurrentRun     CurrentRun             `json:"current_run,omitzero"`
	YearLevelWork  YearLevelWork          `json:"year_level_work,omitzero"`
	WordProblems   WordProblems           `json:"word_problems,omitzero"`
	Baselines      workinglevel.Baselines `json:"baselines,omitempty"`
	WorkingLevels  WorkingLevels          `json:"working_levels,omitempty"`
	Lessons        Lessons                `json:"lessons,omitzero"`
}

// New returns the state of a pupil who has answered nothing.
func New() *LearnerState { return &LearnerState{} }

// ComputeStatus returns the status on skill, which is the same for pupil, parent and teacher.
func (l *LearnerState) ComputeStatus(skill item.SkillID, now time.Time) bkt.Status {
	return l.Skills.Get(skill).ComputeStatus(now)
}
