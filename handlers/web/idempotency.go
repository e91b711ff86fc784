package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/hex"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/gorilla/securecookie"

	"foothold/models"
	"foothold/views/ui"
)

const (
	// submissionTimeout bounds a form's handler, and so how long a repeat waits for a server that has crashed.
	submissionTimeout      = 2 * time.Minute
	submissionPollInterval = 50 * time.Millisecond
)

// storedResponse is the result of a form's first submit.
type storedResponse struct {
	Status int
	Header http.Header
	Body   []byte
	// SessionTokens are the browser's before and after the submit. A repeat must carry one of them,
	// so that the next person on a shared device cannot get the page by resending the form.
	SessionTokens []string
}

// submission identifies a posted form by its idempotency key, URL and fields. The database holds
// only digest, so it cannot reveal the cookies and one-time links in a response.
type submission struct {
	digest string
	codec  *securecookie.SecureCookie
}

func newSubmission(request *http.Request) submission {
	key := sha512.Sum512([]byte(request.URL.RequestURI() + " " + request.PostForm.Encode()))
	digest := sha256.Sum256(key[:])
	return submission{hex.EncodeToString(digest[:]), securecookie.New(key[:32], key[32:]).MaxAge(0).MaxLength(0)}
}

// handleOnce calls handle unless the same form has already succeeded, in which case it sends that
// response again. A form that was rejected changed nothing, so its repeat runs again.
func (c *RequestContext) handleOnce(handle func() error) error {
	if c.FormText(ui.IdempotencyKeyField) == "" {
		return handle()
	}
	form := newSubmission(c.Request())
	previous, err := c.beginSubmission(form)
	switch {
	case err != nil:
		return err
	case previous == nil:
		return c.recordSubmission(form, handle)
	case !slices.Contains(previous.SessionTokens, c.sessionToken):
		return errFormOwnerMismatch
	}
	maps.Copy(c.Response().Header(), previous.Header)
	c.Response().WriteHeader(previous.Status)
	_, err = bytes.NewReader(previous.Body).WriteTo(c.Response())
	return err
}

// beginSubmission returns nil if this request is to run form, and otherwise waits for the earlier request's response.
func (c *RequestContext) beginSubmission(form submission) (*storedResponse, error) {
	for {
		var previous models.FormSubmission
		var isFirst bool
		// A commit that outlived a cancelled request would leave the digest reserved.
		err := c.server.config.Store.Write(context.WithoutCancel(c.Context()), func(tx *models.Tx) (err error) {
			previous, isFirst, err = tx.BeginFormSubmission(form.digest, submissionTimeout)
			return err
		})
		if err != nil || isFirst {
			return nil, err
		}
		if previous.Response != "" {
			var response storedResponse
			return &response, form.codec.Decode(form.digest, previous.Response, &response)
		}
		select {
		case <-c.Context().Done():
			return nil, c.Context().Err()
		case <-time.After(submissionPollInterval):
		}
	}
}

// recordSubmission runs handle to its end, although a browser cancels the first request when it sends the second.
func (c *RequestContext) recordSubmission(form submission, handle func() error) error {
	request, response := c.Request(), c.Response()
	detached := context.WithoutCancel(request.Context())
	ctx, cancel := context.WithTimeout(detached, submissionTimeout)
	defer cancel()
	c.echo.SetRequest(request.WithContext(ctx))
	defer c.echo.SetRequest(request)

	recorder, tokenBefore := &bodyRecorder{ResponseWriter: response.Writer}, c.sessionToken
	response.Writer = recorder
	defer func() {
		change := func(tx *models.Tx) error { return tx.DeleteFormSubmission(form.digest) }
		if response.Committed && response.Status < http.StatusBadRequest {
			stored := storedResponse{response.Status, response.Header(), recorder.body.Bytes(), []string{tokenBefore, c.sessionToken}}
			if encoded, err := form.codec.Encode(form.digest, stored); err == nil {
				change = func(tx *models.Tx) error { return tx.CompleteFormSubmission(form.digest, encoded) }
			}
		}
		if err := c.server.config.Store.Write(detached, change); err != nil {
			c.server.config.Log.Error("storing a form's response failed", "route", c.echo.Path(), "error", err)
		}
	}()
	return handle()
}

// bodyRecorder keeps a copy of the body, even if the connection has closed.
type bodyRecorder struct {
	http.ResponseWriter
	body bytes.Buffer
}

func (r *bodyRecorder) Write(data []byte) (int, error) {
	r.body.Write(data)
	return r.ResponseWriter.Write(data)
}
