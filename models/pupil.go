package models

import (
	"slices"
	"strings"
	"time"

	"gorm.io/gorm/clause"

	"foothold/internal/apperror"
	"foothold/internal/secret"
)

// pupilNameSQL is Pupil.Name in SQL.
const pupilNameSQL = "trim(pupils.given_name || ' ' || pupils.family_name) || coalesce(' (' || nullif(pupils.label, '') || ')', '')"

// Pupil is a child who practises.
type Pupil struct {
	ID         int64  `gorm:"column:id"`
	ClassID    int64  `gorm:"column:class_id"`
	GivenName  string `gorm:"column:given_name"`
	FamilyName string `gorm:"column:family_name"`
	Label      string `gorm:"column:label"`       // distinguishes namesakes in one class; empty for most pupils
	Year       int    `gorm:"column:year"`        // 0 when not known
	ExternalID string `gorm:"column:external_id"` // the school's own id, from a roster
	Archived   bool   `gorm:"column:archived"`    // has left: keeps their history, and cannot sign in
	// Secret and Card are stored unhashed, so that a lost card can be reprinted. Both are random and grant access only
	// to this pupil's practice, which anyone with the database already has.
	Secret    string          `gorm:"column:secret" json:"-"`
	Card      string          `gorm:"column:card" json:"-"` // the token in the card's QR code
	CreatedAt time.Time       `gorm:"column:created_at"`
	Reading   ReadingSettings `gorm:"embedded"`
	// HomeLanguage is the tag of the language that a teacher set for letters and reports, or "". See LoadFamilyLanguages.
	HomeLanguage string `gorm:"column:home_language"`
	// Departure is set only by ListClassMembers, for a former pupil of the class.
	Departure *Departure `gorm:"-" json:"-"`
}

// FullName is the given and family names, for matching against a roster. Pages show Name.
func (p Pupil) FullName() string { return strings.TrimSpace(p.GivenName + " " + p.FamilyName) }

// Name is the full name with any label, such as "Sam Lee (2)". No two pupils of a class have the same Name.
func (p Pupil) Name() string { return p.appendLabel(p.FullName()) }

// ShortName is the given name with any label, such as "Sam (2)".
func (p Pupil) ShortName() string { return p.appendLabel(p.GivenName) }

func (p Pupil) appendLabel(name string) string {
	if p.Label == "" {
		return name
	}
	return name + " (" + p.Label + ")"
}

// Actor returns the pupil as an Actor.
func (p Pupil) Actor() Actor {
	return Actor{Role: RolePupil, Name: p.GivenName, PupilID: p.ID, ClassID: p.ClassID, Year: p.Year, Reading: p.Reading}
}

func (p *Pupil) normalize() (err error) {
	if p.GivenName, err = normalizeName("given_name", "a given name", p.GivenName); err != nil {
		return err
	}
	if normalizeSignInName(p.GivenName) == "" {
		return apperror.Invalid("given_name", "A given name needs at least one letter, and “%s” has none.", p.GivenName)
	}
	if p.FamilyName = strings.TrimSpace(p.FamilyName); p.FamilyName != "" {
		if p.FamilyName, err = normalizeName("family_name", "a family name", p.FamilyName); err != nil {
			return err
		}
	}
	if p.Label = strings.TrimSpace(p.Label); p.Label != "" {
		if p.Label, err = normalizeName("label", "a label", p.Label); err != nil {
			return err
		}
	}
	return validateYear(p.Year)
}

// CreatePupils adds pupils to their classes, which must be open, and sets each one's ID, secret and card.
func (tx *Tx) CreatePupils(pupils []Pupil) error {
	if len(pupils) == 0 {
		return nil
	}
	var classIDs []int64
	for i := range pupils {
		if err := pupils[i].normalize(); err != nil {
			return err
		}
		pupils[i].Secret, pupils[i].Card = secret.GeneratePupilSecret(), secret.GenerateToken()
		classIDs = append(classIDs, pupils[i].ClassID)
	}
	classIDs = slices.Compact(slices.Sorted(slices.Values(classIDs)))
	return runSteps(
		func() error { return tx.requireOpenClasses(classIDs...) },
		func() error { return tx.db.Create(&pupils).Error },
		func() error { return tx.labelNamesakes(classIDs...) },
		tx.addFamilyGuardians,
	)
}

// GetPupil returns a pupil, archived or not, to whom actor has relation.
func (tx *Tx) GetPupil(actor Actor, relation Relation, id int64) (Pupil, error) {
	return getRow[Pupil](tx.selectPupils(actor, relation).Where("pupils.id = ?", id))
}

// ListPupils lists the pupils, archived or not, to whom actor has relation, by name.
func (tx *Tx) ListPupils(actor Actor, relation Relation) ([]Pupil, error) {
	return listByName[Pupil](tx.selectPupils(actor, relation))
}

// ListClassPupils lists the current pupils of a class that actor teaches, by name.
func (tx *Tx) ListClassPupils(actor Actor, classID int64) ([]Pupil, error) {
	return tx.ListCurrentPupils(actor, []int64{classID})
}

// ListCurrentPupils is ListClassPupils for each of classIDs, in one list.
func (tx *Tx) ListCurrentPupils(actor Actor, classIDs []int64) ([]Pupil, error) {
	return listByName[Pupil](tx.selectPupils(actor, IsTeacher).Where("class_id IN ? AND NOT archived", classIDs))
}

// ListArchivedPupils lists the archived pupils of a class that actor teaches, by name.
func (tx *Tx) ListArchivedPupils(actor Actor, classID int64) ([]Pupil, error) {
	return listByName[Pupil](tx.selectPupils(actor, IsTeacher).Where("class_id = ? AND archived", classID))
}

// LockPupilRow locks a pupil's row until the transaction ends. It does nothing on SQLite, where writes are serialised.
func (tx *Tx) LockPupilRow(id int64) error {
	if tx.db.Name() == "sqlite" {
		return nil
	}
	return scanRow(tx.db.Model(&Pupil{}).Clauses(clause.Locking{Strength: "NO KEY UPDATE"}).Select("id").Where("id = ?", id), &id)
}

// LockPupil calls LockPupilRow and returns the pupil. Call it first in a Write that reads a pupil's rows and then
// changes them.
func (tx *Tx) LockPupil(id int64) (Pupil, error) {
	if err := tx.LockPupilRow(id); err != nil {
		return Pupil{}, err
	}
	return tx.GetPupilByID(id)
}

// GetPupilByID returns a pupil. The caller authorises access.
func (tx *Tx) GetPupilByID(id int64) (Pupil, error) { return getRow[Pupil](tx.db.Where("id = ?", id)) }

// UpdatePupil saves a pupil's names, label, year, school id and class. The caller holds LockRoster.
func (tx *Tx) UpdatePupil(pupil Pupil) error {
	if err := pupil.normalize(); err != nil {
		return err
	}
	stored, err := tx.GetPupilByID(pupil.ID)
	if err != nil {
		return err
	}
	if pupil.Label != stored.Label {
		if err := tx.validateLabel(pupil); err != nil {
			return err
		}
	}
	// The departure is recorded before the update, so that it has the old year level.
	if pupil.ClassID != stored.ClassID {
		if err := tx.transferPupils([]int64{pupil.ID}, pupil.ClassID); err != nil {
			return err
		}
	}
	if err := tx.db.Model(&pupil).Select("given_name", "family_name", "label", "year", "external_id").Updates(pupil).Error; err != nil {
		return err
	}
	return tx.labelNamesakes(pupil.ClassID)
}

// DeletePupil deletes a pupil and, by cascade, all of their data.
func (tx *Tx) DeletePupil(id int64) error {
	return requireAffectedRow(tx.db.Where("id = ?", id).Delete(&Pupil{}))
}

// ListPupilIDs lists the pupils' IDs.
func ListPupilIDs(pupils []Pupil) []int64 {
	ids := make([]int64, len(pupils))
	for i, pupil := range pupils {
		ids[i] = pupil.ID
	}
	return ids
}
