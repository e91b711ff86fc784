package models

import (
	"cmp"
	"time"

	"gorm.io/gorm"
)

// The delay after a failed request to a platform doubles with each consecutive failure.
const (
	initialLTIRetryDelay = 30 * time.Second
	maxLTIRetryDelay     = 4 * time.Hour
)

// LTIRetryState is the state of a row that is queued for a request to a platform.
type LTIRetryState struct {
	AttemptedAt *time.Time `gorm:"column:attempted_at"`
	// NextAttemptAt is nil if the row is not queued.
	NextAttemptAt *time.Time `gorm:"column:next_attempt_at"`
	FailureCount  int        `gorm:"column:failure_count"`
	LastError     string     `gorm:"column:last_error"`
}

var ltiRetryColumns = []string{"attempted_at", "next_attempt_at", "failure_count", "last_error"}

// AddFailure returns the state after an attempt at now that failed with message.
func (s LTIRetryState) AddFailure(now time.Time, message string) LTIRetryState {
	delay := min(initialLTIRetryDelay<<min(s.FailureCount, 16), maxLTIRetryDelay)
	return LTIRetryState{AttemptedAt: new(now.UTC()), NextAttemptAt: new(now.Add(delay).UTC()), FailureCount: s.FailureCount + 1, LastError: truncateExternalText(message)}
}

// filterDueAttempts restricts query to the rows of table whose next attempt is due.
func (tx *Tx) filterDueAttempts(query *gorm.DB, table string) *gorm.DB {
	return query.Where("("+table+".next_attempt_at <= ? OR "+table+".next_attempt_at > ?)", tx.now(), computeMaxExpiry(tx.now(), maxLTIRetryDelay))
}

// LTICourse is a platform's course that is connected to a class. Its retry state is that of the roster sync.
type LTICourse struct {
	ID           int64  `gorm:"column:id"`
	PlatformID   int64  `gorm:"column:platform_id"`
	DeploymentID string `gorm:"column:deployment_id"`
	ContextID    string `gorm:"column:context_id"`
	ClassID      int64  `gorm:"column:class_id"`
	Title        string `gorm:"column:title"`
	// MembershipsURL and LineItemsURL are empty until a launch has had them.
	MembershipsURL string `gorm:"column:memberships_url"`
	LineItemsURL   string `gorm:"column:line_items_url"`
	// SettledMembers are keyed hashes of the course's learners who have been linked or reviewed. A sync never adds one of
	// them, so it does not undo an erasure or a teacher's choice.
	SettledMembers []string `gorm:"column:settled_members;serializer:json"`
	// ReviewCount counts the other learners, whom a sync could not safely add.
	ReviewCount   int `gorm:"column:review_count"`
	LTIRetryState `gorm:"embedded"`

	PlatformName    string `gorm:"column:platform_name;->"`
	ClassName       string `gorm:"column:class_name;->"`
	IsClassArchived bool   `gorm:"column:class_archived;->"`
}

func (tx *Tx) selectLTICourses() *gorm.DB {
	return tx.db.Select("lti_courses.*, lti_platforms.name AS platform_name, classes.name AS class_name, classes.archived AS class_archived").
		Joins("JOIN lti_platforms ON lti_platforms.id = platform_id JOIN classes ON classes.id = class_id").Order("lti_courses.id")
}

// GetLTICourse returns one of the courses of classID. The caller authorises access to the class.
func (tx *Tx) GetLTICourse(classID, id int64) (LTICourse, error) {
	return getRow[LTICourse](tx.selectLTICourses().Where("class_id = ? AND lti_courses.id = ?", classID, id))
}

// GetLTICourseByContext returns the course of a launch, unless its class is archived.
func (tx *Tx) GetLTICourseByContext(platformID int64, deploymentID, contextID string) (LTICourse, error) {
	return getRow[LTICourse](tx.selectLTICourses().
		Where("platform_id = ? AND deployment_id = ? AND context_id = ? AND NOT classes.archived", platformID, deploymentID, contextID))
}

// ListClassLTICourses lists the courses of classID. The caller authorises access to the class.
func (tx *Tx) ListClassLTICourses(classID int64) ([]LTICourse, error) {
	return listRows[LTICourse](tx.selectLTICourses().Where("class_id = ?", classID))
}

// ListPlatformLTICourses lists the courses of platformID whose class is open.
func (tx *Tx) ListPlatformLTICourses(platformID int64) ([]LTICourse, error) {
	return listRows[LTICourse](tx.selectLTICourses().Where("platform_id = ? AND NOT classes.archived", platformID))
}

// ListDueLTICourses lists the courses of open classes whose roster sync is due.
func (tx *Tx) ListDueLTICourses() ([]LTICourse, error) {
	return listRows[LTICourse](tx.filterDueAttempts(tx.selectLTICourses().Where("NOT classes.archived"), "lti_courses"))
}

// CreateLTICourse stores course, in place of its connection to an archived class. The caller holds LockRoster, and has
// checked that GetLTICourseByContext finds none.
func (tx *Tx) CreateLTICourse(course *LTICourse) error {
	course.SettledMembers = []string{}
	sameContext := tx.db.Where("platform_id = ? AND deployment_id = ? AND context_id = ?", course.PlatformID, course.DeploymentID, course.ContextID)
	return runSteps(
		func() error { return tx.requireOpenClasses(course.ClassID) },
		func() error { return sameContext.Delete(&LTICourse{}).Error },
		func() error { return tx.db.Create(course).Error },
	)
}

// UpdateLTICourseClaims saves those of a launch's title and service URLs that are not empty. A new membershipsURL queues
// a roster sync.
func (tx *Tx) UpdateLTICourseClaims(course *LTICourse, title, membershipsURL, lineItemsURL string) error {
	columns := []string{"title", "memberships_url", "line_items_url"}
	if membershipsURL != "" && membershipsURL != course.MembershipsURL {
		course.MembershipsURL, course.LTIRetryState, columns = membershipsURL, LTIRetryState{NextAttemptAt: new(tx.now())}, append(columns, ltiRetryColumns...)
	}
	course.Title, course.LineItemsURL = cmp.Or(truncateExternalText(title), course.Title, "Untitled course"), cmp.Or(lineItemsURL, course.LineItemsURL)
	return tx.db.Select(columns).Updates(course).Error
}

// UpdateLTICourseRetryState saves the retry state of course.
func (tx *Tx) UpdateLTICourseRetryState(course LTICourse) error {
	return tx.db.Select(ltiRetryColumns).Updates(&course).Error
}

// UpdateLTICourseRoster saves the SettledMembers, ReviewCount and retry state of course.
func (tx *Tx) UpdateLTICourseRoster(course LTICourse) error {
	course.SettledMembers = append([]string{}, course.SettledMembers...)
	return tx.db.Select(append([]string{"settled_members", "review_count"}, ltiRetryColumns...)).Updates(&course).Error
}

// DeleteLTICourse disconnects one of the courses of classID, and deletes its queued scores.
func (tx *Tx) DeleteLTICourse(classID, id int64) error {
	return requireAffectedRow(tx.db.Where("class_id = ? AND id = ?", classID, id).Delete(&LTICourse{}))
}

// RetryLTIRequests makes every queued roster sync and score of platformID due now.
func (tx *Tx) RetryLTIRequests(platformID int64) error {
	err := tx.db.Model(&LTICourse{}).Where("platform_id = ? AND next_attempt_at IS NOT NULL", platformID).Update("next_attempt_at", tx.now()).Error
	if err != nil {
		return err
	}
	return tx.retryLTIScores(tx.db.Model(&LTIActivity{}).Where("course_id IN (SELECT id FROM lti_courses WHERE platform_id = ?)", platformID))
}

// HasValidName reports whether CreatePupils would accept the pupil's names.
func (p Pupil) HasValidName() bool { return p.normalize() == nil }
