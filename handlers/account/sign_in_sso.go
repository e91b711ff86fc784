package account

import (
	"cmp"
	"context"
	"encoding/json/v2"
	"errors"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/secret"
	"foothold/internal/sso"
	"foothold/models"
)

// SSOReturnPath is the path of the OpenID Connect redirect URL.
const SSOReturnPath = "/sign-in/school/done"

// ssoRequest is the value of ssoFlowCookie.
type ssoRequest struct {
	Flow sso.Flow
	// IsPupil is set if the sign-in began on the pupil sign-in page.
	IsPupil  bool
	NextPath string
}

// BeginSSO redirects to the identity provider. The query parameter as=pupil begins a pupil's sign-in, and next is the
// path to open afterwards.
func (h *Handler) BeginSSO(c *web.RequestContext) error {
	request := ssoRequest{IsPupil: c.QueryParam("as") == "pupil", NextPath: web.FilterLocalPath(c.QueryParam("next"))}
	if h.SSO == nil || request.IsPupil && !h.SSO.AllowsPupils() {
		return apperror.ErrNotFound
	}
	authorizationURL, flow, err := h.SSO.Begin(c.Context())
	if err != nil {
		return h.reportSSOError(c, request, err)
	}
	request.Flow = flow
	encoded, err := json.Marshal(request)
	if err != nil {
		return err
	}
	if err := c.SetCookie(ssoFlowCookie, string(encoded), sso.FlowLifetime); err != nil {
		return err
	}
	return c.Redirect(authorizationURL)
}

// FinishSSO verifies the provider's redirect, and signs in the linked adult or pupil.
func (h *Handler) FinishSSO(c *web.RequestContext) error {
	if h.SSO == nil {
		return apperror.ErrNotFound
	}
	var request ssoRequest
	_ = json.Unmarshal([]byte(c.GetCookie(ssoFlowCookie)), &request) // Finish rejects the empty Flow of a missing cookie
	request.IsPupil = request.IsPupil && h.SSO.AllowsPupils()
	if err := c.DeleteCookie(ssoFlowCookie); err != nil {
		return err
	}
	switch identity, err := h.SSO.Finish(c.Context(), request.Flow, c.QueryParams()); {
	case err != nil:
		return h.reportSSOError(c, request, err)
	case request.IsPupil:
		return h.finishPupilSSO(c, identity, request.NextPath)
	default:
		return h.finishStaffSSO(c, identity, request.NextPath)
	}
}

// finishStaffSSO signs in the adult of identity. A pupil who chose the teachers' button is signed in if their account
// is known, but is never asked for a card here, since an unknown account may be an uninvited teacher's.
func (h *Handler) finishStaffSSO(c *web.RequestContext, identity sso.Identity, nextPath string) error {
	isStaff, err := h.isStaffAccount(c, identity)
	if err != nil {
		return err
	}
	if !isStaff && h.SSO.AllowsPupils() {
		if pupil, err := h.findLinkedPupil(c, identity); err == nil {
			return c.SignInPupilAt(pupil, nextPath)
		} else if !errors.Is(err, apperror.ErrNotFound) {
			return err
		}
	}
	user, err := findLinkedUser(c.Context(), h.Store, identity)
	if errors.Is(err, apperror.ErrNotFound) {
		user, err = h.linkIdentity(c, identity)
	}
	if err != nil {
		return err
	}
	if err := c.SignIn(user.Actor(), web.SchoolDayLifetime); err != nil {
		return err
	}
	return c.Redirect(cmp.Or(nextPath, c.HomePath()))
}

// findLinkedUser returns the adult linked to identity. A link under its LegacySubject is moved to its Subject.
func findLinkedUser(ctx context.Context, store *models.Store, identity sso.Identity) (models.User, error) {
	user, err := store.Read(ctx).GetLinkedUser(identity.Issuer, identity.Subject)
	if errors.Is(err, apperror.ErrNotFound) && identity.LegacySubject != "" {
		err = store.Write(ctx, func(tx *models.Tx) (err error) {
			user, err = tx.ReplaceIdentitySubject(identity.Issuer, identity.LegacySubject, identity.Subject)
			return err
		})
	}
	return user, err
}

// linkIdentity links identity to the user with its Email. The first sign-in is the only time that an address is
// trusted.
func (h *Handler) linkIdentity(c *web.RequestContext, identity sso.Identity) (user models.User, err error) {
	if identity.Email == "" {
		return user, &apperror.Error{Kind: apperror.ErrForbidden, Message: "We can’t tell which account is yours. Tell your admin: " + identity.NoEmailReason}
	}
	randomPasswordHash, err := h.Passwords.Hash(c.Context(), secret.GenerateToken())
	if err != nil {
		return user, err
	}
	link := models.Identity{Issuer: identity.Issuer, Subject: identity.Subject, Email: identity.Email}
	return c.WriteReturning(func(tx *models.Tx) (models.User, error) {
		return tx.LinkProviderAccount(link, h.SSO.Name(), randomPasswordHash)
	})
}

// reportSSOError logs err, and tells the user only its kind.
func (h *Handler) reportSSOError(c *web.RequestContext, request ssoRequest, err error) error {
	h.Log.Warn("school sign-in failed", "error", err)
	cause := sso.ErrInvalid
	for _, kind := range []error{sso.ErrUnavailable, sso.ErrStaleFlow, sso.ErrDeclined, sso.ErrForeignDomain} {
		if errors.Is(err, kind) {
			cause = kind
		}
	}
	// Without the cookie, it is not known who began the sign-in.
	if request.IsPupil || request.Flow == "" && errors.Is(err, sso.ErrStaleFlow) && h.SSO.AllowsPupils() {
		return h.rejectPupilSignIn(c, formatPupilSSOFailure(cause))
	}
	return apperror.Invalid("", "You are not signed in: %s. Try again, or use your password.", cause)
}
