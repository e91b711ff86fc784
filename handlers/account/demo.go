package account

import (
	"foothold/handlers/web"
	"foothold/internal/apperror"
)

// SignInToDemo signs anyone in as the demo school's user or pupil for :role. It returns ErrNotFound in a real school.
func (h *Handler) SignInToDemo(c *web.RequestContext) error {
	if !c.IsDemo() {
		return apperror.ErrNotFound
	}
	actor, err := c.Read().GetDemoActor(c.Param("role"))
	if err != nil {
		return err
	}
	if err := c.SignIn(actor, web.SchoolDayLifetime); err != nil {
		return err
	}
	return c.Redirect(c.HomePath())
}
