package models

import "time"

// GetDemoActor returns the actor that a demo school signs in for role: the user or pupil with the lowest ID.
func (tx *Tx) GetDemoActor(role string) (Actor, error) {
	if role == "student" {
		pupil, err := getRow[Pupil](tx.db.Where("NOT archived").Order("id").Limit(1))
		return pupil.Actor(), err
	}
	user, err := getRow[User](tx.db.Where("role = ?", role).Order("id").Limit(1))
	return user.Actor(), err
}

// BackdateVisit stores a visit at seenAt for a demo's guardian, so that their page shows recent changes.
func (tx *Tx) BackdateVisit(userID int64, seenAt time.Time) error {
	return upsertRows(tx, []parentVisit{{UserID: userID, SeenAt: seenAt}})
}
