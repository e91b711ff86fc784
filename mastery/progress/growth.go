package progress

import (
	"context"
	"errors"

	"foothold/internal/curriculum/item"
	"foothold/mastery/growth"
	"foothold/mastery/yearlevel"
	"foothold/models"
)

// LearntSkills is the set of skills that pupils did not know when they first tried them.
type LearntSkills map[pupilSkillKey]bool

type pupilSkillKey struct {
	pupilID int64
	skillID item.SkillID
}

// HasSkill reports whether pupilID had to learn skillID.
func (l LearntSkills) HasSkill(pupilID int64, skillID item.SkillID) bool {
	return l[pupilSkillKey{pupilID, skillID}]
}

// LoadLearntSkills applies growth.IsLearnt, in one query, to each skill that one of pupilIDs gained or lost as secure in span.
func LoadLearntSkills(tx *models.Tx, span models.TimeRange, pupilIDs ...int64) (LearntSkills, error) {
	counts, err := tx.ListFirstFailureCounts(pupilIDs, span, growth.FirstAnswerCount)
	learnt := LearntSkills{}
	for _, count := range counts {
		if growth.IsLearnt(count.FailureCount) {
			learnt[pupilSkillKey{count.PupilID, count.SkillID}] = true
		}
	}
	return learnt, err
}

// countLearntSkills returns, by pupil ID, the net change in span in the number of secure skills that each of pupils has learnt.
func countLearntSkills(tx *models.Tx, pupils []models.Pupil, span models.TimeRange) (map[int64]int, error) {
	gains, errGains := tx.ListSkillGains(pupils, span)
	learnt, errLearnt := LoadLearntSkills(tx, span, models.ListPupilIDs(pupils)...)
	learntCounts := map[int64]int{}
	for _, gain := range gains {
		if learnt.HasSkill(gain.PupilID, gain.SkillID) {
			learntCounts[gain.PupilID] += gain.Gain
		}
	}
	return learntCounts, errors.Join(errGains, errLearnt)
}

// LoadGrowth returns the growth of each of pupils in span, by pupil ID, in a fixed number of queries. learnt is
// their LoadLearntSkills in span.
func (s *Service) LoadGrowth(ctx context.Context, span models.TimeRange, learnt LearntSkills, pupils ...PupilProgress) (map[int64]growth.Growth, error) {
	evidence, err := loadGrowthEvidence(s.store.Read(ctx), span, learnt, pupils)
	if err != nil {
		return nil, err
	}
	growthByPupil := make(map[int64]growth.Growth, len(pupils))
	for _, p := range pupils {
		growthByPupil[p.Pupil.ID] = growth.Compute(p.Domain.Scales, *evidence[p.Pupil.ID])
	}
	return growthByPupil, nil
}

func loadGrowthEvidence(tx *models.Tx, span models.TimeRange, learnt LearntSkills, progress []PupilProgress) (map[int64]*growth.Evidence, error) {
	pupils, evidence := make([]models.Pupil, len(progress)), make(map[int64]*growth.Evidence, len(progress))
	for i, p := range progress {
		pupils[i], evidence[p.Pupil.ID] = p.Pupil, &growth.Evidence{}
	}
	gains, errGains := tx.ListSkillGains(pupils, span)
	entries, errEntries := tx.ListBoundaryLevelEntries(pupils, span)
	for _, gain := range gains {
		evidence[gain.PupilID].Gains = append(evidence[gain.PupilID].Gains, growth.SkillGain{
			Skill: progress[0].Domain.SkillGraph.Skill(gain.SkillID), Gain: gain.Gain, IsLearnt: learnt.HasSkill(gain.PupilID, gain.SkillID),
		})
	}
	for _, entry := range entries {
		evidence[entry.PupilID].AddLevel(entry.ToWorkingLevel())
	}
	for _, p := range progress {
		for _, level := range p.LearnerState.SelectionState.WorkingLevels {
			if level.UpdatedAt >= span.From.Unix() && level.UpdatedAt < span.Until.Unix() {
				evidence[p.Pupil.ID].AddLevel(level)
			}
		}
	}
	return evidence, errors.Join(errGains, errEntries)
}

// PupilLevels is one pupil's comparison with their year, and their growth in a span.
type PupilLevels struct {
	Pupil models.Pupil
	yearlevel.Comparison
	Growth growth.Growth
}

// ListPupilLevels returns the levels of pupils now, and their growth in span, in a fixed number of queries. A former pupil
// of a class is compared at their departure. learnt is as for LoadGrowth. The caller must have authorised access to pupils.
func (s *Service) ListPupilLevels(ctx context.Context, span models.TimeRange, learnt LearntSkills, pupils []models.Pupil) ([]PupilLevels, error) {
	tx := s.store.Read(ctx)
	school, errSchool := tx.GetSchool()
	progress, errProgress := s.ListPupilProgress(ctx, pupils...)
	evidence, errEvidence := loadGrowthEvidence(tx, span, learnt, progress)
	if err := errors.Join(errSchool, errProgress, errEvidence); err != nil || len(progress) == 0 {
		return nil, err
	}
	scales := progress[0].Domain.Scales
	currentRule, rows := NewYearLevelRule(school, scales, s.engine.Now()), make([]PupilLevels, 0, len(progress))
	for _, p := range progress {
		rule, levels := currentRule, p.LearnerState.SelectionState.WorkingLevels
		if p.Pupil.HasDeparture() {
			rule = NewYearLevelRule(school, scales, p.Now)
			if len(levels) == 0 {
				levels = evidence[p.Pupil.ID].LastLevels // a departure before schema 30 stored none
			}
		}
		rows = append(rows, PupilLevels{Pupil: p.Pupil, Comparison: rule.Compare(levels, p.Pupil.Year), Growth: growth.Compute(scales, *evidence[p.Pupil.ID])})
	}
	return rows, nil
}
