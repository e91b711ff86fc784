package models

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"sync"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone files

	"gorm.io/gorm/clause"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/internal/secret"
)

// SchoolKind is whether a school or a family runs this installation.
type SchoolKind string

// The kinds of school.
const (
	KindSchool SchoolKind = "school"
	KindFamily SchoolKind = "family"
)

const schoolID = 1

// School is the one school, or family, that a database holds.
type School struct {
	ID       int64      `gorm:"column:id"`
	Name     string     `gorm:"column:name"`
	Kind     SchoolKind `gorm:"column:kind"` // empty until set-up is done
	TimeZone string     `gorm:"column:time_zone"`
	// Framework is the curriculum whose codes the school sees. It is empty for both.
	Framework    item.Framework `gorm:"column:framework"`
	IsDemo       bool           `gorm:"column:demo"` // its users and pupils are simulated
	CookieKey    []byte         `gorm:"column:cookie_key" json:"-"`
	PseudonymKey []byte         `gorm:"column:pseudonym_key" json:"-"` // for ids in exports that cannot be traced to a pupil
	// TermDates is the encoded form of Calendar. It stays encoded, because every request loads this row.
	TermDates string `gorm:"column:term_dates"`
}

// IsSetUp reports whether set-up is done.
func (s School) IsSetUp() bool { return s.Kind != "" }

// IsFamily reports whether a family runs this Foothold for its own children.
func (s School) IsFamily() bool { return s.Kind == KindFamily }

// UsesFramework reports whether the school sees the codes of framework.
func (s School) UsesFramework(framework item.Framework) bool {
	return s.Framework == "" || s.Framework == framework
}

// locationCache maps a time zone name to its *time.Location, to avoid parsing a zone file for each page.
var locationCache sync.Map

// Location returns the time zone in which all dates are displayed.
func (s School) Location() *time.Location {
	if cached, ok := locationCache.Load(s.TimeZone); ok {
		return cached.(*time.Location)
	}
	location, err := time.LoadLocation(s.TimeZone)
	if err != nil {
		return time.UTC // unreachable: the name was validated when it was saved
	}
	locationCache.Store(s.TimeZone, location)
	return location
}

func (s *School) normalize() (err error) {
	if s.Name, err = normalizeName("school", "a name for your school or family", s.Name); err != nil {
		return err
	}
	if _, err := time.LoadLocation(s.TimeZone); err != nil || s.TimeZone == "" || s.TimeZone == "Local" {
		return apperror.Invalid("time_zone", "Enter a time zone like Australia/Sydney.")
	}
	if !slices.Contains([]item.Framework{"", item.Australian, item.CommonCore}, s.Framework) {
		return apperror.Invalid("framework", "Choose a curriculum from the list.")
	}
	return nil
}

func (tx *Tx) ensureSchool() error {
	school := School{ID: schoolID, TimeZone: "UTC", CookieKey: secret.GenerateKey(), PseudonymKey: secret.GenerateKey()}
	return insertMissingRows(tx, school)
}

// GetSchool returns the school row, which Open creates.
func (tx *Tx) GetSchool() (School, error) { return getRow[School](tx.db) }

// lockSchool serialises infrequent school-wide changes on PostgreSQL.
func (tx *Tx) lockSchool() error {
	_, err := getRow[School](tx.db.Clauses(clause.Locking{Strength: clause.LockingStrengthUpdate}))
	return err
}

// SetUpSchool names the school and creates its first admin, once. A family also gets its one class.
func (tx *Tx) SetUpSchool(school School, admin *User) error {
	if school.Kind != KindSchool && school.Kind != KindFamily {
		return apperror.Invalid("kind", "Choose a school or a family.")
	}
	if err := school.normalize(); err != nil {
		return err
	}
	result := tx.db.Model(&School{}).Where("kind = ''").Select("name", "kind", "time_zone", "framework", "demo").Updates(school)
	if result.Error != nil {
		return result.Error
	}
	if result.RowsAffected == 0 {
		return apperror.Conflict("", "Foothold is already set up. Sign in instead.")
	}
	admin.Role = RoleAdmin
	if err := tx.CreateUser(admin); err != nil {
		return err
	}
	if school.IsFamily() {
		if err := tx.CreateClass(&Class{Name: school.Name}, admin.ID); err != nil {
			return err
		}
	}
	return tx.db.Where("purpose = ?", SetUpToken).Delete(&Token{}).Error
}

// UpdateSchool saves the school's name, time zone and framework. It also renames the class that has a family's name.
func (tx *Tx) UpdateSchool(school School) error {
	if err := runSteps(school.normalize, tx.lockSchool); err != nil {
		return err
	}
	if err := tx.db.Exec("UPDATE classes SET name = ? WHERE name IN (SELECT name FROM schools WHERE kind = ?)", school.Name, KindFamily).Error; err != nil {
		return err
	}
	return tx.db.Model(&School{ID: schoolID}).Select("name", "time_zone", "framework").Updates(school).Error
}

// ComputePseudonym returns the ID of pupilID in exports. It is deterministic, and only PseudonymKey can link it to the
// pupil. Its leading letter stops a spreadsheet from parsing it as a number.
func (s School) ComputePseudonym(pupilID int64) string {
	digest := hmac.New(sha256.New, s.PseudonymKey)
	fmt.Fprint(digest, pupilID)
	return "p" + hex.EncodeToString(digest.Sum(nil)[:8])
}
