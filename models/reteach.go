package models

import (
	"errors"
	"time"

	"gorm.io/gorm/clause"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
)

// Reteach is a lesson on one misconception that some of a class had. A class has one for each misconception and day.
type Reteach struct {
	ID              int64                `gorm:"column:id"`
	ClassID         int64                `gorm:"column:class_id"`
	MisconceptionID item.MisconceptionID `gorm:"column:misconception_id"`
	TaughtOn        string               `gorm:"column:taught_on"` // a day in the school's time zone, as time.DateOnly
	// Answers are followed from TaughtAt until EndsAt.
	TaughtAt time.Time `gorm:"column:taught_at"`
	EndsAt   time.Time `gorm:"column:ends_at"`
	// QuizID is the PaperQuiz of the exit slips. It is nil if no question could be printed, or the quiz was deleted.
	QuizID *int64 `gorm:"column:quiz_id"`
}

type reteachPupil struct {
	PupilID   int64 `gorm:"column:pupil_id"`
	ReteachID int64 `gorm:"column:reteach_id"`
}

// PupilReteach is a Reteach that one pupil had.
type PupilReteach struct {
	Reteach `gorm:"embedded"`
	PupilID int64 `gorm:"column:pupil_id"`
}

// Key returns the pupil and the misconception.
func (r PupilReteach) Key() PupilMisconceptionKey {
	return PupilMisconceptionKey{r.PupilID, r.MisconceptionID}
}

// GetOrCreateReteach inserts reteach, or replaces it by the stored one of its class, misconception and day. It locks the roster.
func (tx *Tx) GetOrCreateReteach(reteach *Reteach) error {
	if err := tx.LockRoster(); err != nil {
		return err
	}
	stored, err := getRow[Reteach](tx.db.Where("class_id = ? AND misconception_id = ? AND taught_on = ?", reteach.ClassID, reteach.MisconceptionID, reteach.TaughtOn))
	if errors.Is(err, apperror.ErrNotFound) {
		return tx.db.Create(reteach).Error
	}
	*reteach = stored
	return err
}

// GetReteach returns a reteach of classID. The caller authorises access to the class.
func (tx *Tx) GetReteach(classID, id int64) (Reteach, error) {
	return getRow[Reteach](tx.db.Where("id = ? AND class_id = ?", id, classID))
}

// UpdateReteachQuiz saves reteach.QuizID.
func (tx *Tx) UpdateReteachQuiz(reteach Reteach) error {
	return requireAffectedRow(tx.db.Model(&Reteach{ID: reteach.ID}).Update("quiz_id", reteach.QuizID))
}

// ListReteachPupilIDs lists the pupils who had the reteach id, whichever class they are in now.
func (tx *Tx) ListReteachPupilIDs(id int64) (pupilIDs []int64, err error) {
	err = tx.db.Model(&reteachPupil{}).Where("reteach_id = ?", id).Order("pupil_id").Pluck("pupil_id", &pupilIDs).Error
	return pupilIDs, err
}

// AddReteachPupils records that pupilIDs had the reteach id, and returns how many were not yet in it. pupilIDs is not empty.
func (tx *Tx) AddReteachPupils(id int64, pupilIDs []int64) (addedCount int, err error) {
	rows := make([]reteachPupil, len(pupilIDs))
	for i, pupilID := range pupilIDs {
		rows[i] = reteachPupil{PupilID: pupilID, ReteachID: id}
	}
	result := tx.db.Clauses(clause.OnConflict{DoNothing: true}).Create(&rows)
	return int(result.RowsAffected), result.Error
}

// CreateMissingPaperSheets inserts those of sheets whose pupil has none in that quiz.
func (tx *Tx) CreateMissingPaperSheets(sheets []PaperSheet) error {
	return insertMissingRows(tx, sheets...)
}

// RemoveReteachPupils takes pupilIDs out of reteach, with their exit slips unless those have been recorded. It deletes the
// reteach, and its quiz, once they have no pupil.
func (tx *Tx) RemoveReteachPupils(reteach Reteach, pupilIDs []int64) error {
	return runSteps(
		func() error {
			return tx.db.Where("reteach_id = ? AND pupil_id IN ?", reteach.ID, pupilIDs).Delete(&reteachPupil{}).Error
		},
		func() error {
			return tx.db.Where("quiz_id = ? AND pupil_id IN ? AND sitting_id IS NULL", reteach.QuizID, pupilIDs).Delete(&PaperSheet{}).Error
		},
		func() error {
			return tx.db.Where("id = ? AND NOT EXISTS (SELECT 1 FROM paper_sheets WHERE quiz_id = paper_quizzes.id)", reteach.QuizID).Delete(&PaperQuiz{}).Error
		},
		func() error {
			return tx.db.Where("id = ? AND NOT EXISTS (SELECT 1 FROM reteach_pupils WHERE reteach_id = reteaches.id)", reteach.ID).Delete(&Reteach{}).Error
		},
	)
}

// ListPupilReteaches lists the reteaches that pupilIDs have had in any class, newest first. The caller authorises access to the pupils.
func (tx *Tx) ListPupilReteaches(pupilIDs ...int64) ([]PupilReteach, error) {
	return listRows[PupilReteach](tx.db.Table("reteach_pupils").Select("reteaches.*, pupil_id").Joins("JOIN reteaches ON reteaches.id = reteach_id").
		Where("pupil_id IN ?", pupilIDs).Order("taught_at DESC, reteach_id DESC, pupil_id"))
}

// ListRetaughtPupils lists, by name, the pupils whom actor teaches and who have had a reteach, including archived ones.
func (tx *Tx) ListRetaughtPupils(actor Actor) ([]Pupil, error) {
	return listByName[Pupil](tx.selectPupils(actor, IsTeacher).Where("pupils.id IN (SELECT pupil_id FROM reteach_pupils)"))
}

// ListRetaughtClasses lists the classes that actor may open and that have had a reteach.
func (tx *Tx) ListRetaughtClasses(actor Actor) ([]Class, error) {
	return listRows[Class](tx.selectClasses(actor).Where("classes.id IN (SELECT class_id FROM reteaches)"))
}
