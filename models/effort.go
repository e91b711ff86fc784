package models

import (
	"time"

	"gorm.io/gorm"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

// EffortAttempt is an attempt with the columns of its question that effort points depend on.
type EffortAttempt struct {
	PupilID, StudySessionID int64
	Purpose                 learner.Purpose
	Outcome                 learner.Outcome
	Stage                   tutor.Stage
	IssuedAt, MadeAt        time.Time
	AttemptNumber           int
	Action                  tutor.Action
}

// ListUncachedAttempts lists the attempts in those study sessions of pupilIDs that are not voided and have no
// EffortPoints, by study session and then in the order made.
func (tx *Tx) ListUncachedAttempts(pupilIDs []int64) ([]EffortAttempt, error) {
	return listEffortAttempts(tx.db.Where("sittings.pupil_id IN ? AND effort IS NULL AND NOT voided", pupilIDs))
}

// ListStudySessionAttempts lists the attempts in studySessionIDs, in the order of ListUncachedAttempts.
func (tx *Tx) ListStudySessionAttempts(studySessionIDs ...int64) ([]EffortAttempt, error) {
	return listEffortAttempts(tx.db.Where("sittings.id IN ?", studySessionIDs))
}

// listEffortAttempts applies filter, a condition on the table sittings. It skips corrupt rows.
func listEffortAttempts(filter *gorm.DB) (attempts []EffortAttempt, err error) {
	// CROSS JOIN makes SQLite start from the study sessions.
	query := filter.Table("sittings CROSS JOIN questions CROSS JOIN attempts").
		Select("sittings.pupil_id, sitting_id, purpose, outcome, stage, issued_at, made_at, try, action").
		Where("sitting_id = sittings.id AND question_id = questions.id").Order("sitting_id, position, try")
	var a EffortAttempt
	err = forEachScannableRow(query, func() { attempts = append(attempts, a) },
		&a.PupilID, &a.StudySessionID, (*string)(&a.Purpose), (*string)(&a.Outcome), (*string)(&a.Stage), &a.IssuedAt, &a.MadeAt,
		&a.AttemptNumber, (*string)(&a.Action))
	return attempts, err
}

// SumStoredEffort maps each of pupilIDs to the EffortPoints of their drills and study sessions that started at or after
// since. It excludes voided study sessions.
func (tx *Tx) SumStoredEffort(pupilIDs []int64, since time.Time) (map[int64]int, error) {
	const filter = "pupil_id IN ? AND started_at >= ? AND effort > 0"
	query := tx.db.Raw("? UNION ALL ?",
		tx.db.Model(&StudySession{}).Select("pupil_id, sum(effort)").Where(filter+" AND NOT voided", pupilIDs, since.UTC()).Group("pupil_id"),
		tx.db.Model(&FactDrill{}).Select("pupil_id, sum(effort)").Where(filter, pupilIDs, since.UTC()).Group("pupil_id"))
	return sumByPupil(query)
}

// sumByPupil adds up the rows of query, each a pupil ID and an integer.
func sumByPupil(query *gorm.DB) (map[int64]int, error) {
	sums := map[int64]int{}
	var pupilID int64
	var value int
	return sums, forEachRow(query, func() { sums[pupilID] += value }, &pupilID, &value)
}

// ListCacheableSessionIDs lists, in ascending order, the study sessions with no EffortPoints that are finished, or are
// practice that a later one has replaced.
func (tx *Tx) ListCacheableSessionIDs() (ids []int64, err error) {
	later := tx.db.Table("sittings AS later").Select("1").
		Where("later.pupil_id = sittings.pupil_id AND later.started_at > sittings.started_at AND later.kind = sittings.kind")
	uncached := tx.db.Model(&StudySession{}).Select("id").Where("effort IS NULL")
	err = tx.db.Model(&StudySession{}).Where("id IN (?)", uncached).Where("finished OR kind = ? AND EXISTS (?)", StudySessionPractice, later).
		Order("id").Pluck("id", &ids).Error
	return ids, err
}

// ListStudySessionsByID lists the readable study sessions among ids. The caller authorises access.
func (tx *Tx) ListStudySessionsByID(ids []int64) (studySessions []StudySession, err error) {
	err = forEachReadableRow(tx.db.Model(&StudySession{}).Where("id IN ?", ids), func(studySession StudySession) error {
		studySessions = append(studySessions, studySession)
		return nil
	})
	return studySessions, err
}

// CacheEffort stores the EffortPoints of studySession, unless it has finished since it was read.
func (tx *Tx) CacheEffort(studySession StudySession) error {
	return tx.db.Model(&StudySession{}).Where("id = ? AND finished = ?", studySession.ID, studySession.Finished).Update("effort", studySession.EffortPoints).Error
}

// ClearCachedEffort clears the EffortPoints of studySession, if it has any, so that they are computed from its attempts.
func (tx *Tx) ClearCachedEffort(studySession StudySession) error {
	if studySession.EffortPoints == nil {
		return nil
	}
	return tx.db.Exec("UPDATE sittings SET effort = NULL WHERE id = ?", studySession.ID).Error
}

// selectSecuringTransitions selects the status transitions into secure.
func (tx *Tx) selectSecuringTransitions() *gorm.DB {
	return tx.db.Model(&StatusTransition{}).Where("became IN ?", masteredStatuses)
}

// ListEverSecureSkills maps each of pupilIDs to the skills that have ever been secure, in the order of first becoming so.
func (tx *Tx) ListEverSecureSkills(pupilIDs []int64) (map[int64][]item.SkillID, error) {
	query := tx.selectSecuringTransitions().Select("pupil_id, skill_id").Where("pupil_id IN ?", pupilIDs).
		Group("pupil_id, skill_id").Order("min(changed_at), min(question_id)")
	skillsByPupil := map[int64][]item.SkillID{}
	var pupilID int64
	var skill item.SkillID
	return skillsByPupil, forEachRow(query, func() { skillsByPupil[pupilID] = append(skillsByPupil[pupilID], skill) }, &pupilID, (*string)(&skill))
}

// GetMaxFootholdCounts maps each of pupilIDs to the highest FootholdCount of their study sessions, other than
// excludedSessionID.
func (tx *Tx) GetMaxFootholdCounts(pupilIDs []int64, excludedSessionID int64) (map[int64]int, error) {
	return sumByPupil(tx.db.Model(&StudySession{}).Select("pupil_id, max(footholds)").Where("pupil_id IN ? AND id <> ?", pupilIDs, excludedSessionID).Group("pupil_id"))
}

// CountEverSecureSkillsOutside counts the skills that its pupil has made secure in a study session other than studySession.
func (tx *Tx) CountEverSecureSkillsOutside(studySession StudySession) (int, error) {
	return countRows(tx.selectSecuringTransitions().Distinct("skill_id").
		Where("pupil_id = ? AND question_id NOT IN (SELECT id FROM questions WHERE sitting_id = ?)", studySession.PupilID, studySession.ID))
}
