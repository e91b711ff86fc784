package lms

import (
	"errors"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/lti"
	"foothold/models"
)

// The limits on a platform's settings.
const (
	maxSettingBytes = 500
	maxListLength   = 200
)

// BuildRegistration returns the protocol settings of platform.
func BuildRegistration(platform models.LTIPlatform) lti.Registration {
	return lti.Registration{
		Issuer: platform.Issuer, ClientID: platform.ClientID, DeploymentIDs: platform.DeploymentIDs, AuthURL: platform.AuthURL,
		TokenURL: platform.TokenURL, KeySetURL: platform.KeySetURL, TokenAudience: platform.TokenAudience, OtherURLs: platform.OtherURLs,
	}
}

// SavePlatform validates platform, creates or updates it, and audits that as admin. The change may have fixed a failure, so
// the queued requests become due.
func SavePlatform(tx *models.Tx, admin models.Actor, platform *models.LTIPlatform) error {
	if err := validatePlatform(*platform); err != nil {
		return err
	}
	action := "Changed the learning platform %s"
	if platform.ID == 0 {
		action = "Registered the learning platform %s"
	}
	if err := tx.SaveLTIPlatform(platform); err != nil {
		return err
	}
	if err := tx.RetryLTIRequests(platform.ID); err != nil {
		return err
	}
	return tx.RecordAudit(admin, action, platform.Name)
}

func validatePlatform(platform models.LTIPlatform) error {
	for _, setting := range []struct {
		field, description string
		values             []string
		isURL, isOptional  bool
	}{
		{field: "issuer", description: "the issuer", values: []string{platform.Issuer}, isURL: true},
		{field: "client_id", description: "the client ID", values: []string{platform.ClientID}},
		{field: "deployment_id", description: "a deployment ID", values: platform.DeploymentIDs},
		{field: "jwks_url", description: "the public keyset URL", values: []string{platform.KeySetURL}, isURL: true},
		{field: "token_url", description: "the access token URL", values: []string{platform.TokenURL}, isURL: true},
		{field: "auth_url", description: "the authentication request URL", values: []string{platform.AuthURL}, isURL: true},
		{field: "other_urls", description: "each other address", values: platform.OtherURLs, isURL: true, isOptional: true},
		{field: "token_audience", description: "the audience", values: []string{platform.TokenAudience}, isOptional: true},
	} {
		if !setting.isOptional && (len(setting.values) == 0 || setting.values[0] == "") {
			return apperror.Invalid(setting.field, "Enter %s.", setting.description)
		}
		if len(setting.values) > maxListLength {
			return apperror.Invalid(setting.field, "Enter up to %d lines.", maxListLength)
		}
		for _, value := range setting.values {
			if len(value) > maxSettingBytes {
				return apperror.Invalid(setting.field, "Keep %s to %d characters or fewer.", setting.description, maxSettingBytes)
			}
			if _, err := lti.ParseOrigin(value); setting.isURL && err != nil {
				return apperror.Invalid(setting.field, "Enter %s in full, starting with https://.", setting.description)
			}
		}
	}
	return nil
}

// CourseStatus is a course with its undelivered scores.
type CourseStatus struct {
	models.LTICourse
	ScoreQueues []models.LTIScoreQueue
}

// HasFailure reports whether the last attempt at the roster or at any score failed.
func (c CourseStatus) HasFailure() bool {
	return c.LastError != "" || slices.ContainsFunc(c.ScoreQueues, func(queue models.LTIScoreQueue) bool { return queue.LastError != "" })
}

func loadCourseStatuses(tx *models.Tx, courses ...models.LTICourse) ([]CourseStatus, error) {
	statuses, courseIDs, indexByID := make([]CourseStatus, len(courses)), make([]int64, len(courses)), map[int64]int{}
	for i, course := range courses {
		statuses[i].LTICourse, courseIDs[i], indexByID[course.ID] = course, course.ID, i
	}
	queues, err := tx.ListLTIScoreQueues(courseIDs...)
	for _, queue := range queues {
		status := &statuses[indexByID[queue.CourseID]]
		status.ScoreQueues = append(status.ScoreQueues, queue)
	}
	return statuses, err
}

// PlatformStatus is a platform with its courses and linked staff.
type PlatformStatus struct {
	Platform    models.LTIPlatform
	Courses     []CourseStatus
	Instructors []models.User
}

// LoadPlatformStatus returns the status of platformID.
func LoadPlatformStatus(tx *models.Tx, platformID int64) (PlatformStatus, error) {
	platform, errPlatform := tx.GetLTIPlatform(platformID)
	instructors, errInstructors := tx.ListLTIInstructors(platformID)
	courses, errCourses := tx.ListPlatformLTICourses(platformID)
	statuses, errStatuses := loadCourseStatuses(tx, courses...)
	return PlatformStatus{Platform: platform, Courses: statuses, Instructors: instructors}, errors.Join(errPlatform, errInstructors, errCourses, errStatuses)
}
