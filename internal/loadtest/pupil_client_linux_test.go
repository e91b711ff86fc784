package loadtest

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"strconv"

	"foothold/internal/simulate"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

var (
	formAction   = regexp.MustCompile(`action="(/practice/(?:questions/(\d+)|sittings/\d+/next))"`)
	attemptField = regexp.MustCompile(`name="try" value="(\d+)"`)
)

// pupilClient is a signed-in pupil, with the form of their current screen.
type pupilClient struct {
	models.Pupil
	cookie, action, attemptNumber string
	questionID                    int64
	isInLesson                    bool
}

func getSessionCookie(header http.Header) string {
	for _, cookie := range (&http.Response{Header: header}).Cookies() {
		if cookie.Name == "foothold" {
			return cookie.Name + "=" + cookie.Value
		}
	}
	return ""
}

func (p *pupilClient) signIn(conn *connection, classCode string) error {
	form := url.Values{"code": {classCode}, "name": {p.GivenName}, "secret": {p.Secret}}
	header, err := conn.send(request{path: "/", isPost: true, form: form.Encode()})
	p.cookie, p.action = getSessionCookie(header), "/practice/start"
	return err
}

// submit posts the pupil's form, follows any redirect, and reads the next form.
func (p *pupilClient) submit(conn *connection, form string) error {
	header, err := conn.send(request{path: p.action, cookie: p.cookie, isPost: true, form: form})
	if location := header.Get("HX-Redirect"); location != "" {
		_, err = conn.send(request{path: location, cookie: p.cookie})
	}
	p.action, p.attemptNumber, p.questionID = "/practice/start", "", 0
	page := conn.body.Bytes()
	// Skipping to the form saves the regular expressions from scanning the layout.
	page = page[max(0, bytes.Index(page, []byte(`action="/practice/`))):]
	p.isInLesson = bytes.Contains(page, []byte(`value="`+tutor.Skip+`"`))
	if found := formAction.FindSubmatch(page); found != nil {
		p.action = string(found[1])
		if p.questionID, _ = strconv.ParseInt(string(found[2]), 10, 64); p.questionID != 0 {
			p.attemptNumber = string(attemptField.FindSubmatch(page)[1])
		}
	}
	return err
}

// advanceToQuestion finishes the current question with "I don't know", skips any lesson, and advances to one with no attempts.
func (p *pupilClient) advanceToQuestion(conn *connection) error {
	for range 20 {
		action := tutor.DontKnow
		if p.isInLesson {
			action = tutor.Skip
		} else if p.attemptNumber == "1" {
			return nil
		}
		if err := p.submit(conn, url.Values{"try": {p.attemptNumber}, "action": {string(action)}}.Encode()); err != nil {
			return err
		}
	}
	return errors.New("no new question after 20 requests")
}

// buildAnswerForm is encodeAnswerForm for the pupil's current question, which it reads from tx.
func (p *pupilClient) buildAnswerForm(tx *models.Tx, random *rand.Rand) (string, error) {
	question, err := tx.GetQuestion(p.ID, p.questionID)
	if err != nil {
		return "", err
	}
	return p.encodeAnswerForm(question.Task, random), nil
}

// encodeAnswerForm returns the form of a first attempt at task, which is correct with probability 3/4.
func (p *pupilClient) encodeAnswerForm(task learner.Task, random *rand.Rand) string {
	form := url.Values{"try": {p.attemptNumber}}
	switch q := task.Question; {
	case task.Type() == learner.TaskRemediation:
		form["answer"] = []string{fmt.Sprint("Step ", task.Remediation.Example.ErrorIndex+1)}
	case random.IntN(4) > 0:
		form["answer"] = q.FormatFields(q.Key)
	default:
		// A few questions have no listed incorrect answer.
		form["answer"] = q.FormatFields(append(simulate.ListIncorrectAnswers(q), q.Key)[0])
	}
	return form.Encode()
}

// submitAnswer posts a first attempt, and returns an error unless the server accepted it.
func (p *pupilClient) submitAnswer(conn *connection, form string) error {
	err := p.submit(conn, form)
	if err == nil && p.attemptNumber == "1" {
		err = fmt.Errorf("form %s was not accepted as an attempt", form)
	}
	return err
}
