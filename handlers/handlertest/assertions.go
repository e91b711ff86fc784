package handlertest

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
)

// AssertStatus asserts that the status code is status.
func (r *Response) AssertStatus(status int) *Response {
	r.Client.App.T.Helper()
	if r.StatusCode != status {
		r.FailExpecting("status " + http.StatusText(status))
	}
	r.isStatusAsserted = true
	return r
}

// AssertRedirect asserts that r redirects to path.
func (r *Response) AssertRedirect(path string) *Response {
	r.Client.App.T.Helper()
	if r.Location() != path {
		r.FailExpecting("a redirect to " + path)
	}
	return r
}

// AssertText asserts that the page's text contains each of texts.
func (r *Response) AssertText(texts ...string) *Response {
	r.Client.App.T.Helper()
	for _, text := range texts {
		if !strings.Contains(r.GetText("body"), text) {
			r.FailExpecting("the text " + text)
		}
	}
	return r
}

// AssertTextIn asserts that the text of the elements at selector contains text.
func (r *Response) AssertTextIn(selector, text string) *Response {
	r.Client.App.T.Helper()
	if !strings.Contains(r.GetText(selector), text) {
		r.FailExpecting(fmt.Sprintf("%q in %s", text, selector))
	}
	return r
}

// assetURLPattern matches a URL whose content hash could contain any short number.
var assetURLPattern = regexp.MustCompile(`"/static/[\w.-]+"`)

// AssertAbsent asserts that the markup contains none of texts. An error page or a redirect lacks most texts, so it also
// fails unless the status is 200 or has been asserted with AssertStatus.
func (r *Response) AssertAbsent(texts ...string) *Response {
	r.Client.App.T.Helper()
	if !r.isStatusAsserted {
		r.AssertStatus(http.StatusOK)
	}
	for _, text := range texts {
		if strings.Contains(assetURLPattern.ReplaceAllString(RemoveIdempotencyKeys(r.Body), ""), text) {
			r.FailExpecting("no " + text)
		}
	}
	return r
}

// AssertValue asserts that the value attribute, or else the text, of the element at selector equals value.
func (r *Response) AssertValue(selector, value string) *Response {
	r.Client.App.T.Helper()
	if field := r.Find(selector); field.Length() == 0 || field.AttrOr("value", field.Text()) != value {
		r.FailExpecting("the value of " + selector + " to be " + value)
	}
	return r
}

// FailExpecting stops the test, and reports expected, the request and the actual response.
func (r *Response) FailExpecting(expected string) {
	r.Client.App.T.Helper()
	r.Client.App.T.Fatalf("%s: expected %s; actual response %d %s\n%s", r.RequestLine, expected, r.StatusCode, r.Location(), r.GetText("body"))
}

// AssertLanguage asserts that the page's lang attribute and Content-Language header are tag.
func (r *Response) AssertLanguage(tag string) *Response {
	r.Client.App.T.Helper()
	if r.Find("html").AttrOr("lang", "") != tag || r.Header.Get("Content-Language") != tag {
		r.FailExpecting("a page in " + tag)
	}
	return r
}
