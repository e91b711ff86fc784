package lti

import (
	"context"
	"errors"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/lms"
	"foothold/internal/lti"
	"foothold/models"
	ltiview "foothold/views/lti"
	"foothold/views/ui"
)

func getLaunchPath(c *web.RequestContext) string { return ltiview.FormatLaunchPath(c.Param("token")) }

// loadLaunch returns the launch of :token, if it began in this browser and its role is allowed.
func loadLaunch(c *web.RequestContext) (lms.Launch, error) {
	launch, err := lms.LoadLaunch(c.Read(), c.Param("token"), func(digest string) string { return c.GetCookie(formatCookieName(digest)) })
	if err == nil {
		err = launch.AuthorizeRole(c.Read())
	}
	return launch, err
}

// finishLaunch makes a resource link's launch unusable.
func finishLaunch(c *web.RequestContext, launch lms.Launch) error {
	if err := c.Write(func(tx *models.Tx) error { return tx.FinishLTILaunch(launch.Row) }); err != nil {
		return err
	}
	return c.DeleteCookie(formatCookieName(launch.Row.BrowserHash))
}

// ShowLaunch signs in the user of an accepted launch, and renders or redirects to their next step.
func (h *Handler) ShowLaunch(c *web.RequestContext) error {
	launch, err := loadLaunch(c)
	if err != nil {
		return renderFailure(c, err)
	}
	isFirst, err := c.WriteReturning(launch.Open)
	if err != nil {
		return err
	}
	if launch.Role == lti.Learner {
		return h.signInLearner(c, launch)
	}
	user, err := c.Read().GetLTIInstructor(launch.Platform.ID, launch.Subject)
	switch {
	case errors.Is(err, apperror.ErrNotFound):
		return c.Render(ltiview.AccountPage(launch, getLaunchPath(c)))
	case err != nil:
		return err
	case c.Actor.UserID == user.ID:
		return h.showInstructorStep(c, launch)
	case !isFirst || !lms.CanSignIn(user):
		return c.Render(ltiview.SignInPage(user, getLaunchPath(c)))
	}
	if err := c.SignIn(user.Actor(), web.SchoolDayLifetime); err != nil {
		return err
	}
	return h.showInstructorStep(c, launch)
}

func (h *Handler) signInLearner(c *web.RequestContext, launch lms.Launch) error {
	// Other launches may be waiting for the same roster sync.
	pupil, findErr := h.LMS.FindPupil(context.WithoutCancel(c.Context()), launch)
	if findErr != nil && !errors.Is(findErr, apperror.ErrNotFound) {
		return findErr
	}
	if err := finishLaunch(c, launch); err != nil {
		return err
	}
	nextPath := "/practice"
	if launch.Assignment.ID != 0 {
		nextPath = ui.WorkLinkPath(launch.Assignment.ID)
	}
	if findErr == nil {
		return c.SignInPupilAt(pupil, nextPath)
	}
	return c.StartCardLink(web.CardLink{
		Issuer: models.FormatLTIIssuer(launch.Platform.ID), Subject: launch.Subject, ProviderName: launch.Platform.Name, Name: launch.Name, NextPath: nextPath,
	})
}

// showInstructorStep continues the launch of c.Actor, who is its linked instructor.
func (h *Handler) showInstructorStep(c *web.RequestContext, launch lms.Launch) error {
	if launch.ContextID != "" && launch.Course.ID == 0 {
		classes, err := lms.ListConnectableClasses(c.Read(), c.Actor)
		if err != nil {
			return err
		}
		return c.Render(ltiview.ClassPage(launch, getLaunchPath(c), classes))
	}
	if launch.ContextID != "" {
		var err error
		if c.Class, err = launch.GetClass(c.Read(), c.Actor); err != nil {
			return err
		}
	}
	if launch.DeepLinking != nil {
		choices, err := h.LMS.LoadWorkChoices(c.Context(), c.Actor, c.Class, c.SchoolNow())
		if err != nil {
			return err
		}
		return c.Render(ltiview.WorkPage(launch, getLaunchPath(c), choices, c.SchoolNow()))
	}
	if err := finishLaunch(c, launch); err != nil {
		return err
	}
	return redirectInstructor(c, launch)
}

func redirectInstructor(c *web.RequestContext, launch lms.Launch) error {
	switch classPath := ui.ClassPath(launch.Course.ClassID, ""); {
	case launch.Course.ID == 0:
		return c.Redirect(c.HomePath())
	case launch.Assignment.ID != 0 && launch.Course.ReviewCount > 0:
		return c.RedirectWithFlash(ui.AssignmentPath(launch.Assignment, ""), "Some of the course’s pupils are not linked yet. Check who is who under Pupils.")
	case launch.Assignment.ID != 0:
		return c.Redirect(ui.AssignmentPath(launch.Assignment, ""))
	case launch.Course.ReviewCount > 0:
		return c.Redirect(ui.CoursePath(launch.Course, ""))
	case launch.ResourceID != "":
		return c.RedirectWithFlash(classPath, "That activity’s work is not this class’s. Edit the activity in %s, and choose its content again.", launch.Platform.Name)
	default:
		return c.Redirect(classPath)
	}
}
