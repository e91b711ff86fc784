package models

import (
	"fmt"
	"time"

	"foothold/internal/apperror"
)

// LTIPlatform is a registered learning platform. lti.Registration describes its settings.
type LTIPlatform struct {
	ID            int64    `gorm:"column:id"`
	Name          string   `gorm:"column:name"`
	Issuer        string   `gorm:"column:issuer"`
	ClientID      string   `gorm:"column:client_id"`
	DeploymentIDs []string `gorm:"column:deployment_ids;serializer:json"`
	AuthURL       string   `gorm:"column:auth_url"`
	TokenURL      string   `gorm:"column:token_url"`
	KeySetURL     string   `gorm:"column:key_set_url"`
	TokenAudience string   `gorm:"column:token_audience"`
	OtherURLs     []string `gorm:"column:other_urls;serializer:json"`
	// CanCreateTeachers lets an instructor who has no account create a teacher's.
	CanCreateTeachers bool `gorm:"column:creates_teachers"`
	// LaunchError is the cause of the latest rejected launch, which was at LaunchFailedAt.
	LaunchError    string     `gorm:"column:launch_error"`
	LaunchFailedAt *time.Time `gorm:"column:launch_failed_at"`
}

// ltiIssuerPrefix and a platform's ID are the Issuer of its PupilIdentity rows. The platform's own issuer would not do:
// all of Canvas's schools share one, and a Moodle's changes with its address.
const ltiIssuerPrefix = "lti:"

// FormatLTIIssuer returns the Issuer of the PupilIdentity rows of platformID.
func FormatLTIIssuer(platformID int64) string { return fmt.Sprint(ltiIssuerPrefix, platformID) }

// SaveLTIPlatform creates platform or, if it has an ID, saves its settings. It clears LaunchError.
func (tx *Tx) SaveLTIPlatform(platform *LTIPlatform) (err error) {
	if platform.Name, err = normalizeName("name", "a name for the platform", platform.Name); err != nil {
		return err
	}
	if err := tx.lockSchool(); err != nil {
		return err
	}
	_, err = getRow[LTIPlatform](tx.db.Where("issuer = ? AND client_id = ? AND id <> ?", platform.Issuer, platform.ClientID, platform.ID))
	if err := requireNoRow(err, apperror.Conflict("client_id", "A platform with that issuer and client ID is already registered.")); err != nil {
		return err
	}
	// The JSON serializer would store a nil list as NULL.
	platform.OtherURLs = append([]string{}, platform.OtherURLs...)
	if platform.ID == 0 {
		return tx.db.Create(platform).Error
	}
	return requireAffectedRow(tx.db.Select("*").Omit("id").Updates(platform))
}

// GetLTIPlatform returns a platform.
func (tx *Tx) GetLTIPlatform(id int64) (LTIPlatform, error) {
	return getRow[LTIPlatform](tx.db.Where("id = ?", id))
}

// ListLTIPlatforms lists the platforms, oldest first.
func (tx *Tx) ListLTIPlatforms() ([]LTIPlatform, error) {
	return listRows[LTIPlatform](tx.db.Order("id"))
}

// DeleteLTIPlatform deletes a platform with its links and queues. Accounts, classes and pupils are kept.
func (tx *Tx) DeleteLTIPlatform(id int64) error {
	if err := tx.db.Where("issuer = ?", FormatLTIIssuer(id)).Delete(&PupilIdentity{}).Error; err != nil {
		return err
	}
	return requireAffectedRow(tx.db.Where("id = ?", id).Delete(&LTIPlatform{}))
}

// SetLTILaunchError records cause as the LaunchError of platformID.
func (tx *Tx) SetLTILaunchError(platformID int64, cause error) error {
	failure := LTIPlatform{ID: platformID, LaunchError: truncateExternalText(cause.Error()), LaunchFailedAt: new(tx.now())}
	return tx.db.Select("launch_error", "launch_failed_at").Updates(&failure).Error
}

// truncateExternalText makes text from a platform fit for a column.
func truncateExternalText(text string) string { return fmt.Sprintf("%.300s", collapseSpaces(text)) }

type ltiKey struct {
	ID         int64  `gorm:"column:id"`
	PrivateKey []byte `gorm:"column:private_key" json:"-"`
}

// GetLTIKey returns the tool's private key, or ErrNotFound before CreateLTIKey.
func (tx *Tx) GetLTIKey() ([]byte, error) {
	row, err := getRow[ltiKey](tx.db)
	return row.PrivateKey, err
}

// CreateLTIKey stores privateKey, unless another server has stored one first.
func (tx *Tx) CreateLTIKey(privateKey []byte) error {
	return insertMissingRows(tx, ltiKey{ID: 1, PrivateKey: privateKey})
}

// ltiInstructor links an account at a platform to a member of staff.
type ltiInstructor struct {
	PlatformID int64  `gorm:"column:platform_id;primaryKey"`
	Subject    string `gorm:"column:subject;primaryKey"`
	UserID     int64  `gorm:"column:user_id"`
}

// GetLTIInstructor returns the member of staff whom subject at platformID is linked to.
func (tx *Tx) GetLTIInstructor(platformID int64, subject string) (User, error) {
	return getRow[User](tx.db.Where("role <> ? AND id IN (SELECT user_id FROM lti_instructors WHERE platform_id = ? AND subject = ?)", RoleParent, platformID, subject))
}

// ListLTIInstructors lists the adults who are linked to platformID, by name.
func (tx *Tx) ListLTIInstructors(platformID int64) ([]User, error) {
	return listByName[User](tx.db.Where("id IN (SELECT user_id FROM lti_instructors WHERE platform_id = ?)", platformID))
}

// ListLTIInstructorSubjects lists the subjects at platformID that are linked to an adult.
func (tx *Tx) ListLTIInstructorSubjects(platformID int64) (subjects []string, err error) {
	err = tx.db.Model(&ltiInstructor{}).Where("platform_id = ?", platformID).Pluck("subject", &subjects).Error
	return subjects, err
}

// LinkLTIInstructor links subject at platformID to userID, in place of any earlier link of subject.
func (tx *Tx) LinkLTIInstructor(platformID int64, subject string, userID int64) error {
	return upsertRows(tx, []ltiInstructor{{PlatformID: platformID, Subject: subject, UserID: userID}})
}

// UnlinkLTIInstructor deletes the links of user at platformID, and their login sessions except that of actor.
func (tx *Tx) UnlinkLTIInstructor(actor Actor, platformID int64, user User) error {
	if err := requireAffectedRow(tx.db.Where("platform_id = ? AND user_id = ?", platformID, user.ID).Delete(&ltiInstructor{})); err != nil {
		return err
	}
	return tx.DeleteOtherLoginSessions(Actor{UserID: user.ID, LoginSessionID: actor.LoginSessionID})
}
