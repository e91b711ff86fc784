package progress

import (
	"context"
	"errors"
	"time"

	"foothold/mastery/growth"
	"foothold/mastery/workinglevel"
	"foothold/mastery/yearlevel"
	"foothold/models"
)

// levelHistoryWindow is how far before now a history starts.
const levelHistoryWindow = 365 * 24 * time.Hour

// StrandLevel is a pupil's reportable working level in one strand. It is for adults' pages only.
type StrandLevel struct {
	Scale   *workinglevel.Scale
	Current models.WorkingLevelEntry
	// History has the reportable entries of levelHistoryWindow, oldest first, and ends with Current.
	History []models.WorkingLevelEntry
}

// listWorkingLevels lists the pupil's reportable levels, in the order of the strands.
func (p PupilProgress) listWorkingLevels() (levels []StrandLevel) {
	for _, scale := range p.Domain.Scales {
		if level := p.LearnerState.SelectionState.WorkingLevels.Find(scale.Strand); level != nil && level.Level.IsReportable() {
			levels = append(levels, StrandLevel{Scale: scale, Current: models.NewWorkingLevelEntry(p.Pupil.ID, 0, *level)})
		}
	}
	return levels
}

// LevelHistory is a pupil's progress, with the history of each reportable working level.
type LevelHistory struct {
	PupilProgress
	Levels []StrandLevel
	// Growth is over levelHistoryWindow.
	Growth growth.Growth
}

// FindStartTime returns the time of the earliest entry of Levels, or Now if there is none.
func (h LevelHistory) FindStartTime() time.Time {
	start := h.Now
	for _, level := range h.Levels {
		if first := level.History[0].EstimatedAt; first.Before(start) {
			start = first
		}
	}
	return start
}

// LoadLevelHistory returns the LevelHistory of pupil. The caller must have authorised access to the pupil.
func (s *Service) LoadLevelHistory(ctx context.Context, pupil models.Pupil) (LevelHistory, error) {
	progress, err := s.LoadPupilProgress(ctx, pupil)
	if err != nil {
		return LevelHistory{}, err
	}
	window := models.TimeRange{From: progress.Now.Add(-levelHistoryWindow), Until: progress.Now.Add(time.Second)}
	learnt, errLearnt := LoadLearntSkills(s.store.Read(ctx), window, pupil.ID)
	growthByPupil, errGrowth := s.LoadGrowth(ctx, window, learnt, progress)
	if err := errors.Join(errLearnt, errGrowth); err != nil {
		return LevelHistory{}, err
	}
	entries, err := s.store.Read(ctx).ListWorkingLevelEntries(pupil.ID, window.From)
	levels := progress.listWorkingLevels()
	for i := range levels {
		level := &levels[i]
		for _, entry := range entries {
			// An answer since the learner state was read can have stored Current as an entry.
			if entry.Strand == level.Scale.Strand && entry.Level.IsReportable() && entry.EstimatedAt.Before(level.Current.EstimatedAt) {
				level.History = append(level.History, entry)
			}
		}
		level.History = append(level.History, level.Current)
	}
	return LevelHistory{PupilProgress: progress, Levels: levels, Growth: growthByPupil[pupil.ID]}, err
}

// CompareWithYear compares the pupil's working levels with the level that school expects of their year at p.Now.
func (p PupilProgress) CompareWithYear(school models.School) yearlevel.Comparison {
	return NewYearLevelRule(school, p.Domain.Scales, p.Now).Compare(p.LearnerState.SelectionState.WorkingLevels, p.Pupil.Year)
}

// NewYearLevelRule returns the rule of school at now. Use one rule for many pupils, since this decodes the calendar.
func NewYearLevelRule(school models.School, scales workinglevel.Scales, now time.Time) yearlevel.Rule {
	return yearlevel.NewRule(scales, school.Calendar().ComputeYearFraction(now.In(school.Location())), now)
}
