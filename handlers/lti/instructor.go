package lti

import (
	"errors"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/lms"
	"foothold/internal/lti"
	"foothold/internal/secret"
	"foothold/mastery"
	"foothold/models"
	ltiview "foothold/views/lti"
)

func loadInstructorLaunch(c *web.RequestContext) (lms.Launch, error) {
	launch, err := loadLaunch(c)
	if err == nil && launch.Role != lti.Instructor {
		return launch, apperror.ErrForbidden
	}
	return launch, err
}

// loadCourseLaunch is loadInstructorLaunch for a launch from a course, whose instructor is linked to c.Actor.
func loadCourseLaunch(c *web.RequestContext) (lms.Launch, error) {
	launch, err := loadInstructorLaunch(c)
	if err != nil {
		return launch, err
	}
	user, err := c.Read().GetLTIInstructor(launch.Platform.ID, launch.Subject)
	if errors.Is(err, apperror.ErrNotFound) || err == nil && (user.ID != c.Actor.UserID || launch.ContextID == "") {
		return launch, apperror.ErrForbidden
	}
	return launch, err
}

// LinkAccount links the launch's instructor to the member of staff who is signed in.
func (h *Handler) LinkAccount(c *web.RequestContext) error {
	launch, err := loadInstructorLaunch(c)
	if err != nil {
		return err
	}
	if err := c.Write(func(tx *models.Tx) error { return launch.LinkAccount(tx, c.Actor) }); err != nil {
		return err
	}
	return c.Redirect(getLaunchPath(c))
}

// CreateTeacher creates an account for the launch's instructor, and signs them in.
func (h *Handler) CreateTeacher(c *web.RequestContext) error {
	launch, err := loadInstructorLaunch(c)
	if err != nil {
		return err
	}
	passwordHash, err := h.Passwords.Hash(c.Context(), secret.GenerateToken())
	if err != nil {
		return err
	}
	teacher, err := c.WriteReturning(func(tx *models.Tx) (models.User, error) {
		return launch.CreateTeacher(tx, c.FormText("name"), passwordHash)
	})
	if err != nil {
		return err
	}
	if err := c.SignIn(teacher.Actor(), web.SchoolDayLifetime); err != nil {
		return err
	}
	return c.Redirect(getLaunchPath(c))
}

// ConnectClass connects the launch's course to the posted class.
func (h *Handler) ConnectClass(c *web.RequestContext) error {
	if c.FormID("class") == 0 {
		return apperror.Invalid("class", "Choose a class.")
	}
	return h.connectCourse(c, models.Class{ID: c.FormID("class")})
}

// ConnectNewClass connects the launch's course to a new class.
func (h *Handler) ConnectNewClass(c *web.RequestContext) error {
	return h.connectCourse(c, models.Class{Name: c.FormText("name"), Year: int(c.FormID("year"))})
}

func (h *Handler) connectCourse(c *web.RequestContext, class models.Class) error {
	launch, err := loadCourseLaunch(c)
	if err != nil {
		return err
	}
	if err := c.Write(func(tx *models.Tx) error { return launch.ConnectCourse(tx, c.Actor, class) }); err != nil {
		return err
	}
	if err := h.LMS.SyncRoster(c.Context(), launch.Course); err != nil {
		return err
	}
	return c.Redirect(getLaunchPath(c))
}

// loadDeepLinkingLaunch is loadCourseLaunch for a deep linking request. It sets c.Class.
func loadDeepLinkingLaunch(c *web.RequestContext) (lms.Launch, error) {
	launch, err := loadCourseLaunch(c)
	if err != nil {
		return launch, err
	}
	if launch.DeepLinking == nil {
		return launch, apperror.ErrForbidden
	}
	c.Class, err = launch.GetClass(c.Read(), c.Actor)
	return launch, err
}

// SelectWork answers a deep linking request with the posted work, or with nothing if none is posted.
func (h *Handler) SelectWork(c *web.RequestContext) error {
	launch, err := loadDeepLinkingLaunch(c)
	if err != nil {
		return err
	}
	return h.finishDeepLinking(c, launch, lms.Selection{AssignmentID: c.FormID("work"), IsPractice: c.FormText("work") == ltiview.PracticeChoice})
}

// CreateWork sets work for the whole class, and answers a deep linking request with it.
func (h *Handler) CreateWork(c *web.RequestContext) error {
	launch, err := loadDeepLinkingLaunch(c)
	if err != nil {
		return err
	}
	input := mastery.AssignmentInput{SkillIDs: c.FormSkillIDs(), DueOn: c.FormText("due")}
	assignment, err := h.Engine.CreateAssignment(c.Context(), c.Actor, c.Class, input, c.SchoolNow())
	if err != nil {
		return err
	}
	return h.finishDeepLinking(c, launch, lms.Selection{AssignmentID: assignment.ID})
}

func (h *Handler) finishDeepLinking(c *web.RequestContext, launch lms.Launch, selection lms.Selection) error {
	finished, err := h.LMS.FinishDeepLinking(c.Context(), launch, selection, getLaunchURL(c))
	if err != nil {
		return err
	}
	if err := c.DeleteCookie(formatCookieName(finished.BrowserHash)); err != nil {
		return err
	}
	if finished.FrameHash != "" {
		return c.Render(ltiview.CloseWindowPage(launch.Platform.Name))
	}
	c.AllowFraming(lms.BuildRegistration(launch.Platform).ListOrigins()...)
	return c.Render(ltiview.ResponsePage(finished))
}
