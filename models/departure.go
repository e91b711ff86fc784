package models

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"foothold/mastery/learner"
)

// Departure records that a pupil left a class for another. It bounds what that class's teachers may read.
type Departure struct {
	ClassID int64 `gorm:"column:class_id"`
	PupilID int64 `gorm:"column:pupil_id"`
	// LeftAt is in whole seconds, as answer times are. Answers within that second precede the departure
	// if their question ID is at most LastQuestionID.
	LeftAt         time.Time `gorm:"column:left_at"`
	LastQuestionID int64     `gorm:"column:last_question_id"`
	// Year and Estimates are the pupil's at LeftAt. Estimates is packed, and empty if they had not started.
	Year      int    `gorm:"column:year"`
	Estimates []byte `gorm:"column:estimates"`
	// Digest is the packed learner.Digest at LeftAt. It is empty for a departure before schema 30.
	Digest    []byte `gorm:"column:digest"`
	ClassName string `gorm:"column:class_name;->"` // set by listDepartures
}

// UnpackEstimates returns the pupil's estimates at LeftAt.
func (d *Departure) UnpackEstimates() (learner.Estimates, error) {
	if len(d.Estimates) == 0 {
		return learner.Estimates{}, nil
	}
	estimates, err := learner.Unpack(d.Estimates)
	if err != nil {
		return estimates, fmt.Errorf("unpack departure estimates: class_id=%d pupil_id=%d: %w", d.ClassID, d.PupilID, err)
	}
	return estimates, nil
}

// UnpackWorkingLevels returns the pupil's working levels at LeftAt, or none if Digest is empty or corrupt.
func (d *Departure) UnpackWorkingLevels() learner.WorkingLevels {
	digest, _ := learner.UnpackDigest(d.Digest) // zero on an error; the stored daily levels remain
	return digest.SelectionState.WorkingLevels
}

// transferPupils is the only way in which pupils change class. It records a Departure for each who is not archived.
// Group memberships stay with the old class, and apply again if the pupil returns to it.
func (tx *Tx) transferPupils(pupilIDs []int64, toClassID int64) error {
	leftAt := tx.now().Truncate(time.Second)
	return runSteps(
		func() error { return tx.requireOpenClasses(toClassID) },
		func() error {
			return tx.db.Exec(`INSERT INTO departures (left_at, last_question_id, class_id, pupil_id, year, estimates, digest)
				SELECT ?, (SELECT coalesce(max(id), 0) FROM questions WHERE pupil_id = pupils.id AND answered_at >= ? AND `+isScoredSQL+`),
					class_id, id, year, (SELECT estimates FROM learners WHERE pupil_id = pupils.id), (SELECT digest FROM learners WHERE pupil_id = pupils.id)
				FROM pupils WHERE id IN ? AND NOT archived`, leftAt, leftAt, pupilIDs).Error
		},
		func() error {
			return tx.db.Where("class_id = ? AND pupil_id IN ?", toClassID, pupilIDs).Delete(&Departure{}).Error
		},
		func() error {
			return tx.db.Model(&Pupil{}).Where("id IN ?", pupilIDs).Update("class_id", toClassID).Error
		},
		func() error { return tx.syncLeavers("id IN ?", pupilIDs) },
		func() error { return tx.labelNamesakes(toClassID) },
	)
}

// ListClassMembers lists, by name, the pupils whom the reports of a class cover: its current pupils and, once
// it is archived, its former pupils. A former pupil has only their ID, names, Year and Departure.
func (tx *Tx) ListClassMembers(actor Actor, classID int64) ([]Pupil, error) {
	members, err := tx.ListClassPupils(actor, classID)
	if err != nil {
		return nil, err
	}
	departures, err := listRows[Departure](tx.selectVisibleDepartures(actor).Where("class_id = ?", classID))
	if err != nil || len(departures) == 0 {
		return members, err
	}
	departuresByPupil := make(map[int64]*Departure, len(departures))
	for i, departure := range departures {
		departuresByPupil[departure.PupilID] = &departures[i]
	}
	formerPupils, err := listRows[Pupil](tx.db.Select("id", "given_name", "family_name", "label").
		Where("id IN ?", slices.Collect(maps.Keys(departuresByPupil))).Order("id"))
	for _, pupil := range formerPupils {
		pupil.Departure = departuresByPupil[pupil.ID]
		pupil.ClassID, pupil.Year = classID, pupil.Departure.Year
		members = append(members, pupil)
	}
	sortByName(members)
	return members, err
}

// listDepartures lists a pupil's departures, oldest first. The caller authorises access to the pupil.
func (tx *Tx) listDepartures(pupilID int64) ([]Departure, error) {
	return listRows[Departure](tx.db.Select("departures.*, classes.name AS class_name").
		Joins("JOIN classes ON classes.id = departures.class_id").Where("pupil_id = ?", pupilID).Order("left_at, class_id"))
}

// HasDeparture reports whether the pupil was loaded as a former member of a class.
func (p Pupil) HasDeparture() bool { return p.Departure != nil }

// ExcludeDepartedBefore returns a copy of members without those who left their class before instant.
func ExcludeDepartedBefore(members []Pupil, instant time.Time) []Pupil {
	return slices.DeleteFunc(slices.Clone(members), func(pupil Pupil) bool {
		return pupil.HasDeparture() && pupil.Departure.LeftAt.Before(instant.Truncate(time.Second))
	})
}

// IsBeforeTransition reports whether the pupil left the class before transition. It is false for a nil Departure.
func (d *Departure) IsBeforeTransition(transition StatusTransition) bool {
	return d != nil && cmp.Or(d.LeftAt.Compare(transition.ReachedAt), cmp.Compare(d.LastQuestionID, transition.QuestionID)) < 0
}

// buildDepartureFilter returns a condition that excludes the rows of table that follow their pupil's departure.
// members are from one class. orderColumns names the table's answer time and question ID.
func buildDepartureFilter(members []Pupil, table, orderColumns string) clause.Expr {
	if !slices.ContainsFunc(members, Pupil.HasDeparture) {
		return gorm.Expr("1 = 1")
	}
	return gorm.Expr(`NOT EXISTS (SELECT 1 FROM departures WHERE departures.class_id = ? AND departures.pupil_id = `+table+`.pupil_id
		AND (left_at, last_question_id) < (`+orderColumns+`))`, members[0].ClassID)
}

// buildAnswerFilter is buildDepartureFilter for the table questions.
func buildAnswerFilter(members []Pupil) clause.Expr {
	return buildDepartureFilter(members, "questions", "questions.answered_at, questions.id")
}

// GetLastActivityTime returns the time of the latest answer or departure of members, or the zero time.
func (tx *Tx) GetLastActivityTime(members []Pupil) (lastTime time.Time, err error) {
	var answerTimes []time.Time
	err = tx.selectScoredAnswers(members, TimeRange{Until: tx.now()}).Order("answered_at DESC").Limit(1).Pluck("answered_at", &answerTimes).Error
	if len(answerTimes) > 0 {
		lastTime = answerTimes[0]
	}
	for _, pupil := range members {
		if pupil.HasDeparture() && pupil.Departure.LeftAt.After(lastTime) {
			lastTime = pupil.Departure.LeftAt
		}
	}
	return lastTime, err
}
