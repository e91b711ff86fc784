package web

import (
	"net/http"
	"slices"
	"strings"
)

// AllowFraming lets pages of origins show this response in a frame, and lets its forms post to them. It is only for a page
// that has no school data and no action that a login session authorizes.
func (c *RequestContext) AllowFraming(origins ...string) {
	sources := strings.Join(origins, " ")
	c.replacePolicy("frame-ancestors 'none'", "frame-ancestors "+sources, "form-action 'self'", "form-action 'self' "+sources)
}

// AllowAnyFrame lets any page show this response in a frame. It is only for a message with no form.
func (c *RequestContext) AllowAnyFrame() { c.replacePolicy("; frame-ancestors 'none'", "") }

func (c *RequestContext) replacePolicy(oldAndNew ...string) {
	c.Response().Header().Set("Content-Security-Policy", strings.NewReplacer(oldAndNew...).Replace(contentSecurityPolicy))
}

// IsFramed reports whether the browser says that request loads a frame.
func IsFramed(request *http.Request) bool {
	return slices.Contains([]string{"iframe", "frame", "object", "embed"}, request.Header.Get("Sec-Fetch-Dest"))
}
