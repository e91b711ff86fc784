package models

import (
	"cmp"
	"slices"
	"time"

	"gorm.io/gorm"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
)

// AssessmentRoundCount is the number of rounds in an assessment that is not adaptive.
const AssessmentRoundCount = 3

// MaxRunningAssessments bounds a class's assessments that are open or scheduled.
const MaxRunningAssessments = 6

// maxListedAssessments covers several years of one class's assessments.
const maxListedAssessments = 100

// Assessment is a pretest, posttest and delayed posttest for a class, or else one adaptive diagnostic.
// Pages call it a check.
type Assessment struct {
	ID      int64 `gorm:"column:id"`
	ClassID int64 `gorm:"column:class_id"`
	// RoundOpenTimes holds when each round opens. A round closes when the next opens, and the last at EndsAt.
	RoundOpenTimes []time.Time `gorm:"column:opens;serializer:json"`
	EndsAt         time.Time   `gorm:"column:ends_at"`
	// Title and the fields after it are empty if IsDecimalStudy.
	Title  string          `gorm:"column:title"`
	Skills []AssessedSkill `gorm:"column:skills;serializer:json;not null"`
	// Misconceptions are those that give an incorrect answer to one of its questions.
	Misconceptions []item.MisconceptionID `gorm:"column:misconceptions;serializer:json;not null"`
	// QuestionCount is the maximum number of questions in a round.
	QuestionCount int `gorm:"column:question_count"`
}

// AssessedSkill is a skill with the name that it had when it was assessed, since a custom one can be retired.
type AssessedSkill struct {
	ID   item.SkillID `json:"id"`
	Name string       `json:"name"`
}

// IsDecimalStudy reports whether the assessment has the built-in decimal questions, and so no AssessmentQuestion.
func (a Assessment) IsDecimalStudy() bool { return len(a.Skills) == 0 }

// FormatTitle returns the title that pupils read.
func (a Assessment) FormatTitle() string { return cmp.Or(a.Title, string(item.Decimals)) }

// IsAdaptive reports whether the assessment is the adaptive diagnostic, which pages call a quick check.
func (a Assessment) IsAdaptive() bool { return len(a.RoundOpenTimes) == 1 }

// ListOpenedRounds lists the opening times that are not after now.
func (a Assessment) ListOpenedRounds(now time.Time) []time.Time {
	return slices.DeleteFunc(slices.Clone(a.RoundOpenTimes), now.Before)
}

// FindOpenRound returns the index of the last round to have opened by now, or 0, and whether that round is open.
func (a Assessment) FindOpenRound(now time.Time) (round int, isOpen bool) {
	openedCount := len(a.ListOpenedRounds(now))
	return max(openedCount-1, 0), openedCount > 0 && now.Before(a.EndsAt)
}

// RoundName returns the name that pages show for the round with that index.
func (a Assessment) RoundName(round int) string {
	if a.IsAdaptive() {
		return "Quick check"
	}
	return GetFullRoundName(round)
}

// GetFullRoundName is RoundName for an assessment that is not adaptive.
func GetFullRoundName(round int) string {
	return [AssessmentRoundCount]string{"Pretest", "Posttest", "Delayed posttest"}[round]
}

// SaveAssessment inserts assessment, or updates it if it has an ID. It returns ErrConflict if the class is running
// MaxRunningAssessments others, or another of the same kind on one of its skills.
func (tx *Tx) SaveAssessment(assessment *Assessment) (err error) {
	if !assessment.IsDecimalStudy() {
		if assessment.Title, err = normalizeName("title", "a title", assessment.Title); err != nil {
			return err
		}
	}
	if err := tx.LockRoster(); err != nil {
		return err
	}
	running, err := tx.ListRunningAssessments(assessment.ClassID, tx.now())
	if err != nil {
		return err
	}
	running = slices.DeleteFunc(running, func(other Assessment) bool { return other.ID == assessment.ID })
	for _, other := range running {
		if err := assessment.validateNoOverlap(other); err != nil {
			return err
		}
	}
	if len(running) >= MaxRunningAssessments {
		return apperror.Conflict("", "A class can have %d checks open or scheduled at once. End one before you set another.", MaxRunningAssessments)
	}
	return tx.db.Save(assessment).Error
}

func (a Assessment) validateNoOverlap(other Assessment) error {
	if a.IsAdaptive() != other.IsAdaptive() {
		return nil
	}
	if a.IsDecimalStudy() && other.IsDecimalStudy() {
		return apperror.Conflict("", "This class already has a check like that. End it before you set another.")
	}
	for _, skill := range a.Skills {
		if slices.ContainsFunc(other.Skills, func(otherSkill AssessedSkill) bool { return otherSkill.ID == skill.ID }) {
			return apperror.Conflict("", "This class already has a check like that: “%s” also asks about “%s”. End it, or leave that skill out.", other.Title, skill.Name)
		}
	}
	return nil
}

func (tx *Tx) selectAssessments(actor Actor, classID int64) *gorm.DB {
	return tx.db.Where("class_id = ? AND class_id IN (?)", classID, tx.selectClasses(actor).Select("classes.id"))
}

// ListAssessments lists the latest assessments of a class that actor teaches, newest first.
func (tx *Tx) ListAssessments(actor Actor, classID int64) ([]Assessment, error) {
	return listRows[Assessment](tx.selectAssessments(actor, classID).Order("id DESC").Limit(maxListedAssessments))
}

// GetAssessment returns an assessment of a class that actor teaches.
func (tx *Tx) GetAssessment(actor Actor, classID, id int64) (Assessment, error) {
	return getRow[Assessment](tx.selectAssessments(actor, classID).Where("id = ?", id))
}

// ListRunningAssessments lists a class's assessments that end after now, oldest first.
func (tx *Tx) ListRunningAssessments(classID int64, now time.Time) ([]Assessment, error) {
	return listRows[Assessment](tx.db.Where("class_id = ? AND ends_at > ?", classID, now).Order("id"))
}

// LockAssessment returns one of a class's assessments, and locks its row until the transaction ends.
func (tx *Tx) LockAssessment(classID, id int64) (Assessment, error) {
	if err := requireAffectedRow(tx.db.Exec("UPDATE checks SET ends_at = ends_at WHERE id = ? AND class_id = ?", id, classID)); err != nil {
		return Assessment{}, err
	}
	return tx.GetAssessment(NewOperatorActor(), classID, id)
}

// EndAssessment ends the assessment id of classID at now. It deletes one that has no AssessmentSession.
func (tx *Tx) EndAssessment(classID, id int64, now time.Time) error {
	assessment, err := tx.LockAssessment(classID, id)
	if err != nil {
		return err
	}
	if err := tx.db.Where("id = ? AND id NOT IN (SELECT check_id FROM check_sittings WHERE check_id = ?)", assessment.ID, assessment.ID).
		Delete(&Assessment{}).Error; err != nil {
		return err
	}
	return tx.db.Model(&Assessment{}).Where("id = ? AND ends_at > ?", assessment.ID, now).Update("ends_at", now).Error
}
