package web

import "net/http"

// HandlerFunc handles a request that its Authorizer has allowed.
type HandlerFunc func(*RequestContext) error

// Route is one entry of the route table. Get and Post require an Authorizer, so that no route is public by accident.
type Route struct {
	Method, Path      string
	authorize         Authorizer
	handle            HandlerFunc
	errorPage         HandlerFunc
	maxBodyBytes      int64
	isIdempotent      bool
	allowsCrossOrigin bool
	keepsValues       bool
	isTranslated      bool
}

// MaxFormBytes is the default limit on a request body. It allows a pasted list of several thousand names.
const MaxFormBytes = 1 << 20

// Get returns a route for GET and HEAD.
func Get(path string, authorize Authorizer, handle HandlerFunc) Route {
	return Route{Method: http.MethodGet, Path: path, authorize: authorize, handle: handle}
}

// Post returns a route for POST.
func Post(path string, authorize Authorizer, handle HandlerFunc) Route {
	return Route{Method: http.MethodPost, Path: path, authorize: authorize, handle: handle, maxBodyBytes: MaxFormBytes}
}

// RenderOnError sets the page that is rendered, with the submitted values and the message, when the handler returns an
// *apperror.Error.
func (r Route) RenderOnError(page HandlerFunc) Route {
	r.errorPage = page
	return r
}

// WithBodyLimit replaces MaxFormBytes for a route that accepts a file.
func (r Route) WithBodyLimit(maxBodyBytes int64) Route {
	r.maxBodyBytes = maxBodyBytes
	return r
}

// Idempotent exempts a form from handleOnce, so that its response is not stored. It is for a handler
// that detects a repeat itself, or that changes nothing: a preview or a download.
func (r Route) Idempotent() Route {
	r.isIdempotent = true
	return r
}

// AllowCrossOrigin exempts a route from the cross-origin check. It is only for a route that uses no cookie.
func (r Route) AllowCrossOrigin() Route {
	r.allowsCrossOrigin = true
	return r
}

// KeepOnSignOut is for a form that takes long to fill in. If the adult's login session has ended meanwhile, the response
// is a page that holds the posted values, and not a redirect that would lose them.
func (r Route) KeepOnSignOut() Route {
	r.keepsValues = true
	return r
}

// Translated marks a route whose pages families read in their own language.
func (r Route) Translated() Route {
	r.isTranslated = true
	return r
}

// IsTranslated reports whether Translated was called.
func (r Route) IsTranslated() bool { return r.isTranslated }
