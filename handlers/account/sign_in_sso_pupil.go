package account

import (
	"errors"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/sso"
	"foothold/models"
)

// finishPupilSSO signs in the pupil of identity, or asks for their card. It never signs in or links a member of staff,
// whose account a classroom device's chooser may well offer.
func (h *Handler) finishPupilSSO(c *web.RequestContext, identity sso.Identity, nextPath string) error {
	switch isStaff, err := h.isStaffAccount(c, identity); {
	case err != nil:
		return err
	case isStaff:
		return h.rejectPupilSignIn(c, "That is a teacher’s account. Choose your own. Teachers use “Teacher or parent sign-in”, below.")
	}
	pupil, err := h.findLinkedPupil(c, identity)
	switch {
	case err == nil:
		return c.SignInPupilAt(pupil, nextPath)
	case !errors.Is(err, apperror.ErrNotFound):
		return err
	case !h.SSO.IsInAllowedDomain(identity):
		return h.rejectPupilSignIn(c, formatPupilSSOFailure(sso.ErrForeignDomain))
	}
	return c.StartCardLink(web.CardLink{Issuer: identity.Issuer, Subject: identity.Subject, ProviderName: h.SSO.Label(),
		Name: identity.Name, Email: identity.ClaimedEmail, NextPath: nextPath})
}

// isStaffAccount reports whether identity is linked to an adult, or claims the address of a member of staff. An
// unverified claim is enough, because the result only denies a pupil's sign-in.
func (h *Handler) isStaffAccount(c *web.RequestContext, identity sso.Identity) (bool, error) {
	if _, err := findLinkedUser(c.Context(), h.Store, identity); !errors.Is(err, apperror.ErrNotFound) {
		return err == nil, err
	}
	user, err := c.Read().GetUserByEmail(identity.ClaimedEmail)
	if errors.Is(err, apperror.ErrNotFound) {
		return false, nil
	}
	return user.Actor().IsStaff(), err
}

// findLinkedPupil returns the pupil linked to identity. If there is none, it links the pupil whose school email is the
// verified identity.Email, or returns ErrNotFound.
func (h *Handler) findLinkedPupil(c *web.RequestContext, identity sso.Identity) (models.Pupil, error) {
	pupil, err := c.Read().GetLinkedPupil(identity.Issuer, identity.Subject)
	if !errors.Is(err, apperror.ErrNotFound) || identity.Email == "" {
		return pupil, err
	}
	link := models.PupilIdentity{Issuer: identity.Issuer, Subject: identity.Subject, ProviderName: h.SSO.Label(), AccountName: identity.Email}
	return c.WriteReturning(func(tx *models.Tx) (models.Pupil, error) { return tx.LinkBySchoolEmail(link, identity.Email) })
}

// rejectPupilSignIn renders the pupil sign-in page with message, so that the pupil can try again or use their card.
func (h *Handler) rejectPupilSignIn(c *web.RequestContext, message string) error {
	c.SetValidationError(&apperror.Error{Kind: apperror.ErrForbidden, Message: message})
	return h.ShowPupilSignIn(c)
}

func formatPupilSSOFailure(cause error) string {
	return "You are not signed in: " + cause.Error() + ". Try again, or use your card."
}
