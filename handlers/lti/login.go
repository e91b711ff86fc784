package lti

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"foothold/handlers/web"
	"foothold/internal/apperror"
	"foothold/internal/lms"
	"foothold/internal/secret"
	"foothold/models"
	ltiview "foothold/views/lti"
)

// A launch needs first-party cookies, so a login in a platform's frame continues in a new window. The frame keeps a token
// whose digest it passes in frameParameter, and with it collects a deep linking response.
const frameParameter = "frame"

var digestPattern = regexp.MustCompile(`^[\w-]{43}$`)

// formatCookieName names the cookie of one login by the digest of its value, so that logins in several tabs coexist.
func formatCookieName(browserDigest string) string {
	return fmt.Sprintf("foothold-lti-%.10s", browserDigest)
}

func getLaunchURL(c *web.RequestContext) string {
	return c.GetLinkAddress().Origin + ltiview.LaunchPath
}

// renderFailure renders err, if it is an *apperror.Error, on a page that a frame can show. It returns any other err.
func renderFailure(c *web.RequestContext, err error) error {
	rejection, isRejection := errors.AsType[*apperror.Error](err)
	if !isRejection {
		return err
	}
	if c.Status = http.StatusBadRequest; errors.Is(err, apperror.ErrForbidden) {
		c.Status = http.StatusForbidden
	}
	c.AllowAnyFrame()
	return c.Render(ltiview.FailurePage(rejection.Message))
}

// SendKeySet responds with the tool's public key.
func (h *Handler) SendKeySet(c *web.RequestContext) error {
	key, err := h.LMS.LoadKey(c.Context())
	if err != nil {
		return err
	}
	keySet, err := key.MarshalPublicKeySet()
	if err != nil {
		return err
	}
	return c.Send("application/json", keySet)
}

// BeginLogin handles a platform's login initiation, which may be a GET or a POST.
func (h *Handler) BeginLogin(c *web.RequestContext) error {
	initiation := c.QueryParams()
	if c.Request().Method == http.MethodPost {
		initiation = c.Request().Form
	}
	platform, err := lms.FindPlatform(c.Read(), initiation)
	if err != nil {
		return renderFailure(c, err)
	}
	var frameDigest string
	// Another site must not name a frame of its own, which would then collect the response.
	if site := c.Request().Header.Get("Sec-Fetch-Site"); site == "" || site == "same-origin" {
		frameDigest = digestPattern.FindString(initiation.Get(frameParameter))
	}
	if web.IsFramed(c.Request()) || frameDigest == "" && isOldSafari(c.Request()) {
		return h.offerWindow(c, platform, initiation)
	}
	login, err := h.LMS.BeginLogin(c.Context(), platform, initiation, getLaunchURL(c), frameDigest)
	if err != nil {
		return err
	}
	if err := c.SetCookie(formatCookieName(secret.ComputeDigest(login.BrowserToken)), login.BrowserToken, models.LTILaunchLifetime); err != nil {
		return err
	}
	return c.Redirect(login.AuthURL)
}

// isOldSafari reports whether request is from Safari before 16.4, which does not say whether it loads a frame.
func isOldSafari(request *http.Request) bool {
	return request.Header.Get("Sec-Fetch-Dest") == "" && strings.Contains(request.UserAgent(), "Safari/") && !strings.Contains(request.UserAgent(), "Chrome/")
}

func (h *Handler) offerWindow(c *web.RequestContext, platform models.LTIPlatform, initiation url.Values) error {
	registration := lms.BuildRegistration(platform)
	// The browser would block the frame with no explanation.
	if parent := cmp.Or(c.Request().Header.Get("Origin"), c.Request().Referer()); strings.HasPrefix(parent, "http") {
		if err := registration.ValidateURL(parent); err != nil {
			return renderFailure(c, h.LMS.RejectLaunch(c.Context(), platform.ID, err))
		}
	}
	frameToken := secret.GenerateToken()
	query := url.Values{
		"iss": {platform.Issuer}, "client_id": {platform.ClientID}, "login_hint": initiation["login_hint"], "lti_message_hint": initiation["lti_message_hint"],
		frameParameter: {secret.ComputeDigest(frameToken)},
	}
	c.AllowFraming(registration.ListOrigins()...)
	return c.Render(ltiview.OpenWindowPage(platform.ID, ltiview.LoginPath+"?"+query.Encode(), frameToken))
}

// AcceptLaunch handles the platform's post of an ID token. A cross-site POST carries no SameSite=Lax cookie, so it redirects
// to ShowLaunch, which checks the login's cookie.
func (h *Handler) AcceptLaunch(c *web.RequestContext) error {
	token, err := h.LMS.AcceptLaunch(c.Context(), c.Request().PostForm)
	if err != nil {
		return renderFailure(c, err)
	}
	return c.Redirect(ltiview.FormatLaunchPath(token))
}

// CollectResponse renders the deep linking response of the window that the posting frame opened. The status is 202 until
// there is one, and 410 if the window's launch has finished with none.
func (h *Handler) CollectResponse(c *web.RequestContext) error {
	frameToken := c.FormText(frameParameter)
	platform, err := c.Read().GetLTIPlatform(c.FormID("platform"))
	if err != nil {
		return err
	}
	c.AllowFraming(lms.BuildRegistration(platform).ListOrigins()...)
	switch launch, err := c.Read().GetLTILaunchOfFrame(platform.ID, frameToken); {
	case errors.Is(err, apperror.ErrNotFound), launch.Message != "":
		c.Status = http.StatusAccepted
		return c.Render(ltiview.WaitingPage(platform.ID, frameToken))
	case err != nil:
		return err
	case launch.Response == "":
		c.Status = http.StatusGone
		return c.Render(ltiview.FailurePage("There is no work to add from here."))
	default:
		return c.Render(ltiview.ResponsePage(launch))
	}
}
