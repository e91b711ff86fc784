package models

import (
	"time"

	"foothold/mastery/learner"
)

// ListOpenClassIDs returns those of classIDs that are not archived. The caller authorises access.
func (tx *Tx) ListOpenClassIDs(classIDs []int64) (openIDs []int64, err error) {
	err = tx.db.Model(&Class{}).Where("id IN ? AND NOT archived", classIDs).Pluck("id", &openIDs).Error
	return openIDs, err
}

// isAttendedSQL holds for a row of sittings that is not voided, is not on paper and has an attempt.
const isAttendedSQL = "NOT voided AND kind <> '" + string(StudySessionPaper) + "' AND (finished OR EXISTS (SELECT 1 FROM questions WHERE sitting_id = sittings.id AND tries > 0))"

// ListClassesOfAbsentPupils lists the classes of those of pupilIDs who have attended no study session in period. The caller
// authorises access.
func (tx *Tx) ListClassesOfAbsentPupils(pupilIDs []int64, period TimeRange) (classIDs []int64, err error) {
	attended := tx.db.Table("sittings").Select("1").Where("pupil_id = pupils.id AND started_at >= ? AND started_at < ? AND "+isAttendedSQL, period.From.UTC(), period.Until.UTC())
	err = tx.db.Table("pupils").Where("id IN ? AND NOT EXISTS (?)", pupilIDs, attended).Distinct().Pluck("class_id", &classIDs).Error
	return classIDs, err
}

// ForEachAttendance yields each study session since from that a current pupil of classIDs attended. The caller authorises
// access, and shows nothing of a pupil whom the actor may not see.
func (tx *Tx) ForEachAttendance(classIDs []int64, from time.Time, yield func(classID, pupilID int64, startedAt time.Time)) error {
	var classID, pupilID int64
	var startedAt time.Time
	query := tx.db.Table("pupils").Select("class_id, pupil_id, started_at").Joins("JOIN sittings ON sittings.pupil_id = pupils.id").
		Where("class_id IN ? AND NOT archived AND started_at >= ? AND "+isAttendedSQL, classIDs, from.UTC())
	return forEachRow(query, func() { yield(classID, pupilID, startedAt) }, &classID, &pupilID, &startedAt)
}

// ListBareCalculationPairs lists, oldest first, the pupil's latest pairCount correct bare calculations, each after the
// missed word problem that it followed.
func (tx *Tx) ListBareCalculationPairs(pupilID int64, pairCount int) ([]Question, error) {
	pairs := tx.db.Raw(`SELECT bare.id AS bare_id, story.id AS story_id FROM questions AS bare JOIN questions AS story
		ON story.id = (SELECT max(id) FROM questions WHERE pupil_id = bare.pupil_id AND skill_id = bare.skill_id AND id < bare.id AND tries > 0 AND `+isNotPaperSQL+`)
		WHERE bare.pupil_id = ? AND bare.outcome = ? AND story.outcome IN ? ORDER BY bare.issued_at DESC, bare.id DESC LIMIT ?`,
		pupilID, learner.BareCorrect, []learner.Outcome{learner.Incorrect, learner.HintRequested}, pairCount)
	return listRows[Question](tx.db.Where("id IN (WITH pairs AS (?) SELECT bare_id FROM pairs UNION SELECT story_id FROM pairs)", pairs).Order("id"))
}
