// Package faulttest runs the real program through crashes, a full disk and a second server.
package faulttest

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"foothold/internal/browsertest"
	"foothold/internal/testfixture"
	"foothold/mastery/tutor"
	"foothold/models"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// form is the action and field values of an HTML form.
type form struct {
	action string
	values url.Values
}

// getAttemptKey returns "questionID.attemptNumber".
func (f form) getAttemptKey() string {
	return strings.TrimPrefix(f.action, "/practice/questions/") + "." + f.values.Get("try")
}

// pupilClient practises over HTTP, by guessing. It resends a form until it gets a successful response.
type pupilClient struct {
	httpClient *http.Client
	random     *rand.Rand
	usesHtmx   bool
	pending    *form
	// acknowledged holds each attempt that the server has accepted.
	acknowledged []form
}

func signIn(t *testing.T, serverURL string, pupil models.Pupil, seed uint64) *pupilClient {
	t.Helper()
	jar, err := cookiejar.New(nil)
	testfixture.Must(t, err)
	c := &pupilClient{httpClient: &http.Client{Jar: jar, Transport: &http.Transport{}}, random: rand.New(rand.NewPCG(seed, 1)), usesHtmx: seed%2 == 1}
	t.Cleanup(c.httpClient.CloseIdleConnections)
	_, err = c.sendForm(serverURL, &form{action: "/card/" + pupil.Card})
	testfixture.Must(t, err)
	return c
}

// statusError is a response with an error status, as opposed to a transport error.
type statusError struct {
	status int
	page   *goquery.Document
}

func (e statusError) Error() string { return fmt.Sprintf("status %d: %s", e.status, e.page.Text()) }

// sendForm posts f, or gets the practice page if f is nil.
func (c *pupilClient) sendForm(serverURL string, f *form) (*goquery.Document, error) {
	request, err := http.NewRequest(http.MethodGet, serverURL+"/practice", nil)
	if f != nil {
		request, err = http.NewRequest(http.MethodPost, serverURL+f.action, strings.NewReader(f.values.Encode()))
	}
	if err != nil {
		return nil, err
	}
	if f != nil {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		request.Header.Set("HX-Request", fmt.Sprint(c.usesHtmx))
	}
	response, err := c.httpClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	page, err := goquery.NewDocumentFromReader(response.Body)
	if err == nil && response.StatusCode >= http.StatusBadRequest {
		err = statusError{response.StatusCode, page}
	}
	return page, err
}

// sendNextRequest makes one request, and reports whether it was an attempt that the server accepted.
func (c *pupilClient) sendNextRequest(serverURL string) (isAccepted bool, err error) {
	sent := c.pending
	page, err := c.sendForm(serverURL, sent)
	if err != nil {
		return false, err
	}
	c.pending = c.fillForm(page)
	// The attempt number is unchanged if the server could not parse the answer.
	if isAccepted = sent != nil && sent.values.Has("try") && (c.pending == nil || c.pending.getAttemptKey() != sent.getAttemptKey()); isAccepted {
		c.acknowledged = append(c.acknowledged, *sent)
	}
	return isAccepted, nil
}

// isAnswering reports whether the next request is an attempt at a question.
func (c *pupilClient) isAnswering() bool { return c.pending != nil && c.pending.values.Has("try") }

// submitAttempt sends requests until the server has accepted an attempt.
func (c *pupilClient) submitAttempt(serverURL string) error {
	for {
		if isAccepted, err := c.sendNextRequest(serverURL); isAccepted || err != nil {
			return err
		}
	}
}

func (c *pupilClient) fillForm(page *goquery.Document) *form {
	element := page.Find("form#answer-form, form#next").First()
	if element.Length() == 0 {
		return nil
	}
	f := &form{action: element.AttrOr("action", ""), values: url.Values{}}
	for _, hidden := range element.Find("[type=hidden]").EachIter() {
		f.values.Add(hidden.AttrOr("name", ""), hidden.AttrOr("value", ""))
	}
	switch options := element.Find("[type=radio]"); {
	case !element.Is("#answer-form"):
	case options.Length() > 0:
		f.values.Set("answer", options.Eq(c.random.IntN(options.Length())).AttrOr("value", ""))
	case element.Find(".typed").Length() > 0 && c.random.IntN(4) > 0:
		f.values.Set("answer", fmt.Sprint(minTypedGuess+c.random.IntN(minTypedGuess)))
	default:
		f.values.Set("action", string(tutor.DontKnow))
	}
	return f
}

// Typed guesses have eight digits, so that they cannot be confused with other numbers.
const minTypedGuess = 40_000_000

var typedGuess = regexp.MustCompile(`\b[4-7]\d{7}\b`)
