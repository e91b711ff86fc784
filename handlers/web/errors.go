package web

import (
	"context"
	"errors"
	"net/http"
	"net/url"

	"foothold/internal/apperror"
	"foothold/internal/locale"
	"foothold/views/ui"
)

var (
	errCrossOrigin       = errors.New("cross-origin request")
	errFormOwnerMismatch = errors.New("the form was rendered for another actor")
	errBodyTooLarge      = errors.New("request body exceeds the route's limit")
	errMalformedBody     = errors.New("request body is not a valid form")
)

// errorResponse is the HTTP status and the page text for one kind of error.
type errorResponse struct {
	kind           error
	status         int
	title, message string
}

var errorResponses = []errorResponse{
	{apperror.ErrNotFound, http.StatusNotFound, locale.Mark("We can’t find that page"), locale.Mark("It may have been removed, or it may belong to someone else.")},
	{apperror.ErrForbidden, http.StatusForbidden, locale.Mark("That page is for someone else"), locale.Mark("You can’t open it while you are signed in as you are.")},
	{apperror.ErrInvalid, http.StatusUnprocessableEntity, locale.Mark("That didn’t work"), locale.Mark("Go back, check what you entered and try again.")},
	{apperror.ErrConflict, http.StatusConflict, locale.Mark("That didn’t work"), locale.Mark("Something changed in the meantime. Go back and try again.")},
	{apperror.ErrThrottled, http.StatusTooManyRequests, locale.Mark("Please wait a little"), locale.Mark("That was too many tries.")},
	{apperror.ErrDiskFull, http.StatusInsufficientStorage, locale.Mark("The server’s disk is full"),
		locale.Mark("Nothing was changed. Tell whoever runs Foothold, and try again once they have made room.")},
	{errCrossOrigin, http.StatusForbidden, locale.Mark("That form came from another site"), locale.Mark("Nothing was changed.")},
	{errFormOwnerMismatch, http.StatusConflict, locale.Mark("Someone else is signed in now"), locale.Mark("That page was left open from before, so nothing was changed.")},
	{errBodyTooLarge, http.StatusRequestEntityTooLarge, locale.Mark("That is too large"), locale.Mark("Nothing was changed.")},
	{errMalformedBody, http.StatusBadRequest, locale.Mark("That didn’t arrive properly"), locale.Mark("Nothing was changed. Go back and try again.")},
}

// describeError returns the response for the kind of err, in the language of ctx. An *apperror.Error supplies its own
// message.
func describeError(ctx context.Context, err error) errorResponse {
	for _, response := range errorResponses {
		if errors.Is(err, response.kind) {
			response.title, response.message = locale.Translate(ctx, response.title), locale.Translate(ctx, response.message)
			if appErr, ok := errors.AsType[*apperror.Error](err); ok {
				response.message = ui.TranslateError(ctx, appErr)
			}
			return response
		}
	}
	return errorResponse{err, http.StatusInternalServerError, locale.Translate(ctx, "Something went wrong"),
		locale.Translate(ctx, "It wasn’t your fault. Go back and try again in a moment.")}
}

// renderError responds with err. Write errors are ignored, because they mean that the client has disconnected.
func (c *RequestContext) renderError(err error) {
	response := describeError(c.Context(), err)
	switch {
	case errors.Is(err, errPupilSignedOut), errors.Is(err, errAdultSignedOut):
		// A redirect may carry a challenge (RFC 9110, 11.6.1). The page's script uses it to distinguish this redirect
		// from a form's success.
		c.Response().Header().Set("WWW-Authenticate", "Cookie")
		_ = c.Redirect(c.getSignInPath(err))
	case c.IsFragmentRequest():
		if errors.Is(err, errFormOwnerMismatch) {
			c.Response().Header().Set("HX-Redirect", "/")
		}
		// The page stays as it is, and the script shows this text.
		c.Response().Header().Set("HX-Reswap", "none")
		_ = c.echo.String(response.status, response.title+". "+response.message)
	case response.status >= http.StatusInternalServerError && isPracticeRoute(c.echo.Path()):
		_ = c.renderRetryPage()
	default:
		c.Status, c.validationError = response.status, nil
		_ = c.Render(ui.ErrorPage(response.title, response.message))
	}
}

func (c *RequestContext) getSignInPath(signedOutErr error) string {
	switch {
	case errors.Is(signedOutErr, errPupilSignedOut) || !c.School.IsSetUp():
		return "/"
	case c.Request().Method == http.MethodGet && !c.IsFragmentRequest():
		return "/sign-in?next=" + url.QueryEscape(c.Request().URL.RequestURI())
	default:
		return "/sign-in"
	}
}

// OtherPupilMessage explains a missing page to a pupil. On a shared device, Back leads to the previous pupil's pages.
const OtherPupilMessage = "It may have been someone else’s turn. Your own maths is ready for you."

// WithNotFoundMessage attaches message to err if it is ErrNotFound, and otherwise returns err unchanged.
func WithNotFoundMessage(err error, message string) error {
	if errors.Is(err, apperror.ErrNotFound) {
		return &apperror.Error{Kind: apperror.ErrNotFound, Message: message}
	}
	return err
}
