package lms

import (
	"context"
	"encoding/json/v2"
	"errors"
	"strconv"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/lti"
	"foothold/internal/secret"
	"foothold/models"
)

// minRosterSyncInterval limits the roster syncs that launches by unknown learners cause.
const minRosterSyncInterval = 20 * time.Second

// Launch is an accepted launch that is not finished.
type Launch struct {
	lti.Launch
	Row      models.LTILaunch
	Platform models.LTIPlatform
	// Course has ID 0 unless the course is connected to an open class.
	Course models.LTICourse
	// Assignment has ID 0 unless the link is to an assignment of that class.
	Assignment models.Assignment
}

func newForbiddenError(message string) error {
	return &apperror.Error{Kind: apperror.ErrForbidden, Message: message}
}

// ignoreNotFound returns nil for ErrNotFound, and any other err unchanged.
func ignoreNotFound(err error) error {
	if errors.Is(err, apperror.ErrNotFound) {
		return nil
	}
	return err
}

// LoadLaunch returns the launch of token, or ErrForbidden. getBrowserToken returns this browser's Login.BrowserToken that
// has a given digest, so only the browser that both began the login and posted its ID token gets the launch.
func LoadLaunch(tx *models.Tx, token string, getBrowserToken func(digest string) string) (launch Launch, err error) {
	switch launch.Row, err = tx.GetLTILaunch(token); {
	case errors.Is(err, apperror.ErrNotFound):
		return Launch{}, newForbiddenError("That link has been used, or is too old.")
	case err != nil:
		return Launch{}, err
	case secret.ComputeDigest(getBrowserToken(launch.Row.BrowserHash)) != launch.Row.BrowserHash:
		return Launch{}, newForbiddenError("That link was opened in another browser, or this browser keeps no cookies.")
	}
	if err := json.Unmarshal([]byte(launch.Row.Message), &launch.Launch); err != nil {
		return Launch{}, err
	}
	if launch.Platform, err = tx.GetLTIPlatform(launch.Row.PlatformID); err != nil {
		return Launch{}, err
	}
	if launch.Course, err = tx.GetLTICourseByContext(launch.Platform.ID, launch.DeploymentID, launch.ContextID); err != nil {
		return launch, ignoreNotFound(err)
	}
	err = launch.loadAssignment(tx)
	return launch, err
}

// loadAssignment ignores the work of other classes, since any instructor can edit a link's custom parameters.
func (l *Launch) loadAssignment(tx *models.Tx) (err error) {
	assignmentID, _ := strconv.ParseInt(l.ResourceID, 10, 64) // 0 matches no row
	l.Assignment, err = tx.GetClassAssignment(l.Course.ClassID, assignmentID)
	return ignoreNotFound(err)
}

// Open stores what the launch says about its course. Only the first call reports isFirst, and only then may the launch
// sign anyone in, so that Back cannot undo a sign-out.
func (l *Launch) Open(tx *models.Tx) (isFirst bool, err error) {
	if isFirst, err = tx.MarkLTILaunchOpened(l.Row); isFirst && l.Course.ID != 0 {
		err = l.saveCourseClaims(tx)
	}
	return isFirst, err
}

func (l *Launch) saveCourseClaims(tx *models.Tx) error {
	if err := tx.UpdateLTICourseClaims(&l.Course, l.ContextTitle, l.MembershipsURL, l.LineItemsURL); err != nil || l.Assignment.ID == 0 || l.LineItemURL == "" {
		return err
	}
	return tx.SaveLTIActivity(models.LTIActivity{CourseID: l.Course.ID, AssignmentID: l.Assignment.ID, LineItemURL: l.LineItemURL})
}

// AuthorizeRole returns ErrForbidden unless the launch is by a learner or an instructor, in the role for which their account
// is linked, if it is.
func (l *Launch) AuthorizeRole(tx *models.Tx) error {
	var conflictErr, err error
	switch {
	case l.Role == "":
		return newForbiddenError("Only a course’s teachers and pupils can open Foothold from it.")
	case l.DeepLinking != nil && (l.Role != lti.Instructor || l.ContextID == ""):
		return newForbiddenError("Only a course’s teachers can add Foothold’s work to it.")
	case l.Role == lti.Learner:
		_, err = tx.GetLTIInstructor(l.Platform.ID, l.Subject)
		conflictErr = newForbiddenError("This account is a teacher’s, so it cannot open Foothold as a pupil.")
	default:
		_, err = tx.GetLinkedPupil(models.FormatLTIIssuer(l.Platform.ID), l.Subject)
		conflictErr = newForbiddenError("This account is a pupil’s, so it cannot open Foothold as a teacher.")
	}
	if err == nil {
		return conflictErr
	}
	return ignoreNotFound(err)
}

// FindPupil returns the pupil who is linked to a learner's launch, or ErrNotFound. For an unknown learner it first syncs
// the course's roster, which they may have just joined.
func (s *Service) FindPupil(ctx context.Context, launch Launch) (models.Pupil, error) {
	issuer, course := models.FormatLTIIssuer(launch.Platform.ID), launch.Course
	pupil, err := s.store.Read(ctx).GetLinkedPupil(issuer, launch.Subject)
	if !errors.Is(err, apperror.ErrNotFound) || course.AttemptedAt != nil && s.engine.Now().Sub(*course.AttemptedAt).Abs() < minRosterSyncInterval {
		return pupil, err
	}
	if err := s.SyncRoster(ctx, course); err != nil {
		return pupil, err
	}
	return s.store.Read(ctx).GetLinkedPupil(issuer, launch.Subject)
}
