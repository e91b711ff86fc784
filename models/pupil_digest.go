package models

import (
	"database/sql"
	"time"

	"foothold/mastery/learner"
)

// PupilDigest is a pupil with the small columns of their learner state.
type PupilDigest struct {
	// Pupil has only ID, ClassID, Year and the fields of Name.
	Pupil    Pupil
	Digest   learner.Digest
	Activity learner.Activity
	// IsPending is set if the pupil has a learner state whose Digest or Activity cannot be read until it is replayed.
	IsPending bool
}

// ForEachPupilDigest streams, in no order, the current pupils of the open classes that actor teaches. yield must not keep
// its argument or that one's Activity, whose memory is reused.
func (tx *Tx) ForEachPupilDigest(actor Actor, yield func(*PupilDigest)) error {
	var (
		row              PupilDigest
		hasState         bool
		activity, digest sql.RawBytes
	)
	query := tx.selectPupils(actor, IsTeacher).Joins("LEFT JOIN learners ON learners.pupil_id = pupils.id").
		Select("pupils.id, class_id, given_name, family_name, label, year, learners.pupil_id IS NOT NULL, activity, digest").
		Where("NOT archived AND class_id NOT IN (SELECT id FROM classes WHERE classes.archived)")
	pupil := &row.Pupil
	return forEachRow(query, func() {
		var errActivity, errDigest error
		row.Activity, errActivity = learner.UnpackActivity(activity, row.Activity)
		row.Digest, errDigest = learner.UnpackDigest(digest)
		row.IsPending = hasState && (errActivity != nil || errDigest != nil)
		yield(&row)
	}, &pupil.ID, &pupil.ClassID, &pupil.GivenName, &pupil.FamilyName, &pupil.Label, &pupil.Year, &hasState, &activity, &digest)
}

// LoadOpenReteachKeys returns the set of misconceptions that have been retaught to a pupil whom actor teaches, and whose
// follow-up is open at now.
func (tx *Tx) LoadOpenReteachKeys(actor Actor, now time.Time) (map[PupilMisconceptionKey]bool, error) {
	// CROSS JOIN makes SQLite start from the reteaches.
	query := tx.db.Table("reteaches CROSS JOIN reteach_pupils").Select("pupil_id, misconception_id").
		Where("ends_at > ? AND reteach_id = reteaches.id AND EXISTS (?)", now.UTC(), tx.selectPupils(actor, IsTeacher).Select("1").Where("pupils.id = pupil_id"))
	keys := map[PupilMisconceptionKey]bool{}
	var key PupilMisconceptionKey
	return keys, forEachRow(query, func() { keys[key] = true }, &key.PupilID, (*string)(&key.MisconceptionID))
}
