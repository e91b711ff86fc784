package handlertest

import (
	"crypto/rand"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"foothold/views/ui"
)

// Response is an HTTP response with its body parsed as HTML. Its Assert methods stop the test on failure, and return
// the response for chaining.
type Response struct {
	*goquery.Document
	Client      *Client
	RequestLine string
	StatusCode  int
	Header      http.Header
	Body        string

	isStatusAsserted bool
}

// GetText returns the text of the elements that match selector, with white space collapsed.
func (r *Response) GetText(selector string) string {
	return strings.Join(strings.Fields(r.Find(selector).Text()), " ")
}

// Location returns the target of an HTTP or htmx redirect, or "" if there is none.
func (r *Response) Location() string { return r.Header.Get("Location") + r.Header.Get("HX-Redirect") }

// FollowRedirect follows a chain of redirects and returns the final response. It stops the test if r is not a redirect.
func (r *Response) FollowRedirect() *Response {
	r.Client.App.T.Helper()
	if r.Location() == "" {
		r.FailExpecting("a redirect")
	}
	for r.Location() != "" {
		r = r.Client.Get(r.Location())
	}
	return r
}

// SubmitForm posts the first form that matches selector, with its current values overridden by changes.
func (r *Response) SubmitForm(selector string, changes Fields) *Response {
	r.Client.App.T.Helper()
	form := r.Find(selector).First()
	if !form.Is("form") {
		r.FailExpecting("the form " + selector)
	}
	values := url.Values{}
	form.Find("input[name], textarea[name], select[name]").Each(func(_ int, control *goquery.Selection) {
		name := control.AttrOr("name", "")
		switch {
		case control.Is("textarea"):
			values.Add(name, control.Text())
		case control.Is("select"):
			values.Add(name, control.Find("[selected]").AttrOr("value", control.Find("option").AttrOr("value", "")))
		case control.Is("[checked]") || !control.Is("[type=checkbox], [type=radio]"):
			values.Add(name, control.AttrOr("value", ""))
		}
	})
	maps.Copy(values, changes.ToValues())
	return r.Client.PostValues(form.AttrOr("action", ""), values)
}

var idempotencyKeyPattern = regexp.MustCompile(`name="` + ui.IdempotencyKeyField + `" value="\w*"`)

// RemoveIdempotencyKeys removes from body the only values that differ between two renders of one page.
func RemoveIdempotencyKeys(body string) string {
	return idempotencyKeyPattern.ReplaceAllString(body, "")
}

// WithNewIdempotencyKey returns the page as a second render of it, so that submitting its forms is not a repeat.
func (r *Response) WithNewIdempotencyKey() *Response {
	copied := *r
	copied.Document = goquery.CloneDocument(r.Document)
	copied.Find("[name="+ui.IdempotencyKeyField+"]").SetAttr("value", rand.Text())
	return &copied
}

// ClickButton submits the form that has a button containing label, with its values overridden by changes.
func (r *Response) ClickButton(label string, changes Fields) *Response {
	r.Client.App.T.Helper()
	return r.SubmitForm(`form:has(button:contains("`+label+`"))`, changes)
}

// WithClient returns the same page as if it were open in other.
func (r *Response) WithClient(other *Client) *Response {
	copied := *r
	copied.Client = other
	return &copied
}

// SwitchLanguage chooses tag in the page's language switch.
func (r *Response) SwitchLanguage(tag string) *Response {
	r.Client.App.T.Helper()
	return r.SubmitForm(`.language-switch form:has([value="`+tag+`"])`, Fields{"language": tag})
}

// FollowLink returns the page of the first link that matches selector.
func (r *Response) FollowLink(selector string) *Response {
	r.Client.App.T.Helper()
	path, isFound := r.Find(selector).First().Attr("href")
	if !isFound {
		r.FailExpecting("a link matching " + selector)
	}
	return r.Client.Get(path).AssertStatus(http.StatusOK)
}
