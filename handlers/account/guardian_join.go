package account

import (
	"errors"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/locale"
	"foothold/models"
	accountview "foothold/views/account"
	"foothold/views/ui"
)

// ShowGuardianJoinForm renders the form for a guardian code.
func (h *Handler) ShowGuardianJoinForm(c *web.RequestContext) error {
	code := c.Request().FormValue("code")
	c.SetReturnPath(ui.FormatJoinPath(code))
	return c.Render(accountview.GuardianJoinPage(code))
}

// JoinAsGuardian redeems a guardian code, and creates an account unless the adult has one. Codes are too long to guess,
// so it needs no throttle.
func (h *Handler) JoinAsGuardian(c *web.RequestContext) error {
	token, err := c.Read().GetToken(models.GuardianInviteToken, c.FormText("code"))
	if err != nil {
		return mapGuardianCodeError(err)
	}
	guardian, err := h.resolveGuardian(c)
	if err != nil {
		return err
	}
	var pupil models.Pupil
	var wasGuardian bool
	err = c.Write(func(tx *models.Tx) (err error) {
		pupil, wasGuardian, err = tx.JoinAsGuardian(&guardian, *token.PupilID, c.FormText("code"))
		return err
	})
	if err != nil {
		return mapGuardianCodeError(err)
	}
	if !c.Actor.IsAdult() {
		if err := c.SignIn(guardian.Actor(), web.SchoolDayLifetime); err != nil {
			return err
		}
	}
	if wasGuardian {
		return c.RedirectWithMessage("/parent", locale.Format(c.Context(),
			"You can already see how {{.Name}} is going, so that code was not used. Another adult can use it.", locale.Args{Name: pupil.GivenName}))
	}
	return c.RedirectWithMessage("/parent", locale.Format(c.Context(), "You can now see how {{.Name}} is going.", locale.Args{Name: pupil.GivenName}))
}

// resolveGuardian returns the signed-in adult; or else the user with the posted email, after verifying the posted
// password; or else an unsaved parent, whose ID is 0.
func (h *Handler) resolveGuardian(c *web.RequestContext) (models.User, error) {
	if c.Actor.IsAdult() {
		return c.Read().GetUser(c.Actor.UserID)
	}
	switch _, err := c.Read().GetUserByEmail(c.FormText("email")); {
	case err == nil:
		return h.authenticateAdult(c, c.FormText("email"), c.FormText("password"),
			apperror.Invalid("password", "%s", locale.Mark("There is already an account for that email. Enter its password to add this child.")))
	case !errors.Is(err, apperror.ErrNotFound):
		return models.User{}, err
	}
	parent, err := h.readNewAccountForm(c)
	parent.Role = models.RoleParent
	return parent, err
}

// mapGuardianCodeError converts ErrNotFound to a validation error on the code field.
func mapGuardianCodeError(err error) error {
	if errors.Is(err, apperror.ErrNotFound) {
		return apperror.Invalid("code", "%s", locale.Mark("That code doesn’t work. Check it against the letter. Each code works once, so a second adult needs a letter of their own."))
	}
	return err
}
