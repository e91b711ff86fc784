package models

import (
	"foothold/internal/curriculum/item"
	"foothold/mastery/workinglevel"
)

// FirstFailureCount is the number of failures among a pupil's first scored answers on a skill.
type FirstFailureCount struct {
	PupilID      int64        `gorm:"column:pupil_id"`
	SkillID      item.SkillID `gorm:"column:skill_id"`
	FailureCount int          `gorm:"column:failure_count"`
}

// ListFirstFailureCounts counts the failures among the first answerCount scored answers, whenever they were given, on
// each skill that one of pupilIDs gained or lost as secure in timeRange.
func (tx *Tx) ListFirstFailureCounts(pupilIDs []int64, timeRange TimeRange, answerCount int) ([]FirstFailureCount, error) {
	// The coalesce keeps the planner off questions_counted, which is in this order but has all the pupil's skills.
	return listRows[FirstFailureCount](tx.db.Raw(`SELECT pupil_id, skill_id, (
			SELECT count(*) FILTER (WHERE outcome <> 'right') FROM (
				SELECT outcome FROM questions WHERE questions.pupil_id = changed.pupil_id AND questions.skill_id = changed.skill_id AND `+isScoredSQL+`
				ORDER BY coalesce(answered_at, issued_at), id LIMIT ?) AS first_answers) AS failure_count
		FROM (SELECT DISTINCT pupil_id, skill_id FROM milestones
			WHERE pupil_id IN ? AND changed_at >= ? AND changed_at < ? AND (became IN ? OR was IN ?)) AS changed`,
		answerCount, pupilIDs, timeRange.From.UTC(), timeRange.Until.UTC(), masteredStatuses, masteredStatuses))
}

// ListBoundaryLevelEntries lists the first and last reportable entry in timeRange of each strand of each of pupils, oldest
// first.
func (tx *Tx) ListBoundaryLevelEntries(pupils []Pupil, timeRange TimeRange) ([]WorkingLevelEntry, error) {
	bounds := tx.db.Model(&WorkingLevelEntry{}).Select("pupil_id, min(question_id) AS first_id, max(question_id) AS last_id").
		Where("pupil_id IN ? AND estimated_at >= ? AND estimated_at < ?", ListPupilIDs(pupils), timeRange.From.UTC(), timeRange.Until.UTC()).
		Where("skill_count >= ? AND high - low <= ?", workinglevel.MinReportableSkillCount, workinglevel.MaxReportableWidth).
		Where(buildDepartureFilter(pupils, "working_levels", "estimated_at, 0")).Group("pupil_id, strand")
	return listRows[WorkingLevelEntry](tx.db.Raw(`SELECT working_levels.* FROM (?) AS bounds CROSS JOIN working_levels
		WHERE working_levels.pupil_id = bounds.pupil_id AND question_id IN (first_id, last_id) ORDER BY estimated_at`, bounds))
}
