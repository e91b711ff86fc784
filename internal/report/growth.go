package report

import (
	"slices"
	"time"

	"foothold/models"
)

var learntColumns = []string{"Skills learnt", "Already known"}

// buildGrowthTable counts secure skills from status transitions alone. A replay stores a pupil's estimates after their
// transitions, so a count that used both would be inconsistent in between.
func buildGrowthTable(tx *models.Tx, scope reportScope) (Table, error) {
	intervals, heading := scope.period.splitIntervals()
	spans := make([]models.TimeRange, len(intervals))
	for i, interval := range intervals {
		spans[i] = interval.Span()
	}
	table := Table{
		Columns: slices.Concat([]string{heading, "Pupils"}, answerCountColumns, []string{"Secure gained", "Secure skills per pupil"}, learntColumns),
		Note:    gainedNote + "A skill was learnt if at least two of their first three answers on it were missed.",
	}
	counts, err := tx.CountAnswersByTimeRange(scope.pupils, spans)
	if err != nil || !slices.ContainsFunc(counts, func(c models.TimeRangeAnswerCounts) bool { return c.Total > 0 }) {
		return table, err
	}
	secureCount, err := countSecureBefore(tx, scope.pupils, spans[0].From)
	if err != nil {
		return table, err
	}
	transitions, err := tx.ListStatusTransitions(spans[0].From, scope.listPupilIDs()...)
	if err != nil {
		return table, err
	}
	learnt, err := scope.loadLearntSkills()
	if err != nil {
		return table, err
	}
	transitions = excludeAfterDeparture(transitions, scope.pupils)
	pupilCount, point := float64(len(scope.pupils)), GrowthPoint{Day: intervals[0].First}
	table.GrowthCurve = []GrowthPoint{point}
	for i, interval := range intervals {
		var gain, learntGain int
		for ; len(transitions) > 0 && transitions[0].ReachedAt.Before(spans[i].Until); transitions = transitions[1:] {
			gain += transitions[0].SecureCountDelta()
			if learnt.HasSkill(transitions[0].PupilID, transitions[0].SkillID) {
				learntGain += transitions[0].SecureCountDelta()
			}
		}
		secureCount += gain
		point = GrowthPoint{interval.Last, point.LearntMean + float64(learntGain)/pupilCount, point.AlreadyKnownMean + float64(gain-learntGain)/pupilCount}
		table.GrowthCurve = append(table.GrowthCurve, point)
		table.Rows = append(table.Rows, slices.Concat(
			[]Cell{{Kind: DateCell, Date: interval.First}, newCountCell(counts[i].PupilCount)},
			buildAnswerCountCells(counts[i].AnswerCounts),
			[]Cell{newChangeCell(gain), {Kind: MeanCell, Number: float64(secureCount) / pupilCount}, newChangeCell(learntGain), newChangeCell(gain - learntGain)},
		))
	}
	return table, nil
}

func excludeAfterDeparture(transitions []models.StatusTransition, pupils []models.Pupil) []models.StatusTransition {
	departures := map[int64]*models.Departure{}
	for _, pupil := range pupils {
		departures[pupil.ID] = pupil.Departure
	}
	return slices.DeleteFunc(transitions, func(transition models.StatusTransition) bool {
		return departures[transition.PupilID].IsBeforeTransition(transition)
	})
}

func countSecureBefore(tx *models.Tx, pupils []models.Pupil, until time.Time) (secureCount int, err error) {
	gains, err := tx.ListSkillGains(pupils, models.TimeRange{Until: until})
	for _, gain := range gains {
		secureCount += gain.Gain
	}
	return secureCount, err
}
