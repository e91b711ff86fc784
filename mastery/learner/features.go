package learner

import (
	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
)

// featuresRulesVersion is the first Task.RulesVersion whose answers have bkt.Features. An earlier task has none, so that
// a replay gives its answer the estimate and status that it had.
const featuresRulesVersion = 1

// computeFeatures returns the BKT features of e, on skill, except for IsAfterLesson. l must not include e yet.
func (d *DomainModel) computeFeatures(l *LearnerState, skill *item.Skill, e Evidence) (features bkt.Features) {
	if e.Task.RulesVersion < featuresRulesVersion {
		return features
	}
	if scale := d.Scales.FindForSkill(skill); scale != nil {
		features.YearGap = l.GetBaseline(scale, e.Task.PupilYear).ComputeYearGap(skill.Year)
	}
	features.MisconceptionRisk = d.Network.ComputeRisk(&l.Beliefs, e.Task.Question, e.At)
	features.HasNoFeedback = e.Task.Purpose.IsSummative()
	return features
}
