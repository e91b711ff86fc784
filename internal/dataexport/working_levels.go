package dataexport

import (
	"slices"

	"foothold/mastery/workinglevel"
	"foothold/models"
)

// listWorkingLevels lists the stored history, then the current level in each strand.
func (d *pupilData) listWorkingLevels() [][]string {
	entries := slices.Clone(d.WorkingLevels)
	for _, level := range d.LearnerState.SelectionState.WorkingLevels {
		entries = append(entries, models.NewWorkingLevelEntry(d.Pupil.ID, 0, level))
	}
	return mapRows(entries, func(entry models.WorkingLevelEntry) []string {
		level := entry.Level
		return []string{d.formatTime(entry.EstimatedAt), string(entry.Strand),
			formatDecimal(level.Year), formatDecimal(level.Low), formatDecimal(level.High), formatInt(level.SkillCount)}
	})
}

func (d *pupilData) listBaselines() [][]string {
	return mapRows(d.LearnerState.SelectionState.Baselines, func(baseline workinglevel.StrandBaseline) []string {
		return []string{"Year level on skills not yet tried, in " + string(baseline.Strand),
			formatDecimal(baseline.Mean) + " ± " + formatDecimal(baseline.StandardDeviation)}
	})
}
