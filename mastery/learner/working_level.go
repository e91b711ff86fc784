package learner

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/workinglevel"
)

// minHistoryInterval separates the entries of a level's history. It is under a day, so that a pupil who practises at
// about the same time daily gets one entry a day, and it does not depend on the school's time zone, which can change.
const minHistoryInterval = 20 * time.Hour

// WorkingLevel is a pupil's working level in one strand, as of their latest scored answer in it.
type WorkingLevel struct {
	Strand item.Strand        `json:"strand"`
	Level  workinglevel.Level `json:"level"`
	// UpdatedAt is the time of that answer, and PeriodStartedAt of the first since the last history entry, in Unix
	// seconds.
	UpdatedAt       int64 `json:"updated"`
	PeriodStartedAt int64 `json:"period"`
}

// WorkingLevels has an entry for each strand in which the pupil has a scored answer.
type WorkingLevels []WorkingLevel

// Find returns the entry of strand, or nil.
func (levels WorkingLevels) Find(strand item.Strand) *WorkingLevel {
	if index := slices.IndexFunc(levels, func(level WorkingLevel) bool { return level.Strand == strand }); index >= 0 {
		return &levels[index]
	}
	return nil
}

// computeElapsed returns the time from the latest answer in any strand to at, or 0 if there is none.
func (levels WorkingLevels) computeElapsed(at time.Time) time.Duration {
	if len(levels) == 0 {
		return 0
	}
	latest := slices.MaxFunc(levels, func(a, b WorkingLevel) int { return cmp.Compare(a.UpdatedAt, b.UpdatedAt) })
	return at.Sub(time.Unix(latest.UpdatedAt, 0))
}

// GetBaseline returns the baseline on scale. Before any answer, it is the prior for pupilYear.
func (l *LearnerState) GetBaseline(scale *workinglevel.Scale, pupilYear int) workinglevel.Baseline {
	if baseline := l.SelectionState.Baselines.Find(scale.Strand); baseline != nil {
		return *baseline
	}
	return scale.ComputePrior(pupilYear)
}

// CountStartedSkills returns how many skills on scale have a scored answer.
func (l *LearnerState) CountStartedSkills(scale *workinglevel.Scale) int {
	if level := l.SelectionState.WorkingLevels.Find(scale.Strand); level != nil {
		return level.Level.SkillCount
	}
	return 0
}

// updateWorkingLevel applies e, on skill, to the level in its strand. l.Skills already includes e, and stateBefore is
// the state on skill without it. If e starts a new period, it returns the level at the end of the previous one.
func (d *DomainModel) updateWorkingLevel(l *LearnerState, skill *item.Skill, stateBefore bkt.SkillState, e Evidence) (historyEntry *WorkingLevel) {
	scale := d.Scales.FindForSkill(skill)
	if scale == nil {
		return nil
	}
	levels, baselines, at := &l.SelectionState.WorkingLevels, &l.SelectionState.Baselines, e.At.Unix()
	if len(*baselines) != len(d.Scales) {
		*baselines = d.Scales.ComputePriors(e.Task.PupilYear)
	}
	baselines.ApplyObservation(d.Scales, scale, workinglevel.Observation{
		SkillYear: skill.Year, StateBefore: stateBefore, GuessProbability: e.Task.Question.GuessProbability(), Correct: e.Outcome == Correct,
		Elapsed: levels.computeElapsed(e.At),
	})
	if levels.Find(scale.Strand) == nil {
		*levels = append(*levels, WorkingLevel{Strand: scale.Strand, PeriodStartedAt: at})
	}
	level := levels.Find(scale.Strand)
	if e.At.Sub(time.Unix(level.PeriodStartedAt, 0)) >= minHistoryInterval {
		historyEntry, level.PeriodStartedAt = new(*level), at
	}
	level.Level, level.UpdatedAt = scale.ComputeLevel(*baselines.Find(scale.Strand), d.iterateStartedSkills(l, scale), e.At), at
	return historyEntry
}

// iterateStartedSkills yields the year and state of each skill on scale that l has started.
func (d *DomainModel) iterateStartedSkills(l *LearnerState, scale *workinglevel.Scale) iter.Seq2[int, bkt.SkillState] {
	return func(yield func(int, bkt.SkillState) bool) {
		for index := range l.Skills {
			started := &l.Skills[index]
			if skill := d.SkillGraph.Skill(started.ID); skill != nil && skill.Strand == scale.Strand && !started.ID.IsCustom() && !yield(skill.Year, started.State) {
				return
			}
		}
	}
}
