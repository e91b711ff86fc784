package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/mail"
	"foothold/internal/mail/mailtest"
	"foothold/internal/outbox"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/database"
)

const (
	siteURL     = "http://" + Host
	parentEmail = "minh@example.org"
	oneDay      = 24 * time.Hour
)

// seedTermHistory gives the pupil six weeks of history that ends yesterday by the real clock, with a misconception in
// the last tasks.
func seedTermHistory(t *testing.T, school *testfixture.School) {
	school.Clock.Advance(time.Since(school.Clock.Now()) - 43*oneDay)
	skills := curriculum.Builtin().Skills()
	for _, skill := range skills[:6] {
		school.CompleteTasks(t, school.Pupil, skill.ID, 10, testfixture.AnswerCorrectly)
		school.Clock.Advance(7 * oneDay)
	}
	school.Clock.Advance(-2 * time.Hour)
	school.CompleteTasks(t, school.Pupil, skills[6].ID, 10, testfixture.AnswerCorrectly)
	decimalsIndex := slices.IndexFunc(skills, func(skill *item.Skill) bool { return slices.Contains(skill.Misconceptions, buggyrules.LongerIsLarger) })
	school.CompleteTasks(t, school.Pupil, skills[decimalsIndex].ID, 12, testfixture.AnswerWithMisconception(buggyrules.LongerIsLarger))
}

// waitForEmailLink waits for an email to parentEmail with a link that starts with path, and returns both.
func waitForEmailLink(t *testing.T, smtp *mailtest.Server, path string) (found mailtest.Email, link string) {
	t.Helper()
	pattern := regexp.MustCompile(regexp.QuoteMeta(siteURL+path) + `\S+`)
	if !waitUntil(func() bool {
		return slices.ContainsFunc(smtp.Emails(), func(email mailtest.Email) bool {
			found = email
			return email.To[0] == parentEmail && pattern.MatchString(email.Text)
		})
	}) {
		t.Fatalf("timed out waiting for an email with a link to %s", path)
	}
	return found, strings.TrimPrefix(pattern.FindString(found.Text), siteURL)
}

// auditDocument loads html, a standalone document such as an email, asserts that it has texts and is accessible, and
// returns to the current page.
func (b *Browser) auditDocument(name, html string, texts ...string) {
	b.t.Helper()
	returnURL := Evaluate[string](b, "location.href")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, html) }))
	defer server.Close()
	b.Visit(server.URL)
	b.AssertText(texts...)
	b.AssertAccessible(name)
	b.Visit(returnURL)
}

func TestParentFlowFromInvitationToErasure(t *testing.T) {
	t.Parallel()
	b, dataDirectory, smtp := Open(t), t.TempDir(), mailtest.Start(t)
	school := testfixture.NewAt(t, database.Options{Dir: dataDirectory})
	seedTermHistory(t, school)
	school.Write(t, func(tx *models.Tx) error {
		return tx.AddGuardianContacts([]models.GuardianContact{{PupilID: school.Pupil.ID, Email: parentEmail}})
	})
	server := Serve(t, "--data", dataDirectory, "--smtp-url", smtp.URL, "--mail-from", "maths@example.org", "--base-url", siteURL)

	b.Visit(fmt.Sprintf("%s/teacher/classes/%d/pupils/letters", server.URL, school.Class.ID))
	b.signInAs(school.Teacher.Email)
	b.AssertText(parentEmail)
	b.AssertAccessible("letters-by-email")
	b.Press("Email letters")
	b.Press("Sign out")
	b.AssertText("Ready for some maths?")

	invitation, link := waitForEmailLink(t, smtp, "/parent/join")
	b.auditDocument("email-letter", invitation.HTML, "Tess Okafor")
	b.Visit(link)
	b.Fill("Your name", "Minh Nguyen")
	b.Fill("Email", parentEmail)
	b.Fill("Password", testfixture.Password)
	b.Press("Create my account")
	b.AssertText("Five minutes together")
	b.Press("Confirm your address to get a weekly email")
	b.AssertAccessible("parent-news")

	_, link = waitForEmailLink(t, smtp, "/account/email/")
	b.Visit(link)
	b.AssertAccessible("confirm-address")
	b.Press("Yes, it is mine")
	b.Press("More about Matilda")
	b.AssertText("In the last seven days", "Showed that they can do")
	// Which of the answers are in the latest term depends on today's date.
	b.Visit(fmt.Sprintf("/pupils/%d/report?from=", school.Pupil.ID) + time.Now().AddDate(0, -2, 0).Format(time.DateOnly))
	b.AssertText("What went well", "What to work on next", "may think that")
	b.AssertAccessible("term-report")
	b.SavePDF("term-report")
	b.Press("Data")
	b.Press("What is left out")
	b.AssertAccessible("data-parent")
	b.auditDocument("record", Evaluate[string](b, `fetch(location.href + "/html", { method: "POST" }).then((reply) => reply.text())`), "Attempts")

	testWeeklyEmail(b, t, school, smtp)
	testPasswordReset(b, t, smtp)
	testLanguageSwitch(b)

	b.Visit(fmt.Sprintf("/pupils/%d/data", school.Pupil.ID))
	b.signInAs(school.Admin.Email)
	b.AssertText("The account of Minh Nguyen goes too")
	b.AssertAccessible("data-admin")
	b.Fill("Type the child’s full name", "Matilda Nguyen")
	b.Press("Erase for good")
	b.AssertText("are deleted", "expires by")
	b.AssertNoText("Traces")
	b.AssertAccessible("erased")
}

// testWeeklyEmail sends the weekly email from a second outbox, which uses the fixture's clock.
func testWeeklyEmail(b *Browser, t *testing.T, school *testfixture.School, smtp *mailtest.Server) {
	sender, err := mail.New(smtp.URL, "maths@example.org")
	testfixture.Must(t, err)
	secondOutbox := outbox.New(school.Store, school.NewEngine(), sender, siteURL)
	for range 9 {
		school.CompleteTasks(t, school.Pupil, "", 3, testfixture.AnswerWithMisconception(buggyrules.LongerIsLarger))
		school.Clock.Advance(oneDay)
		testfixture.Must(t, secondOutbox.SendWeeklyEmails(t.Context()))
	}
	weekly, link := waitForEmailLink(t, smtp, "/unsubscribe/")
	b.auditDocument("email-weekly", weekly.HTML, "Matilda answered", "Five minutes together")
	b.Visit(link)
	b.AssertAccessible("unsubscribe")
	b.Press("Stop the weekly email")
	b.Press("Go to your account")
	b.AssertText("Email me each week")
	if b.HasElement("[name=weekly]:checked") {
		t.Error("the weekly checkbox is checked after unsubscribing")
	}
	b.AssertAccessible("account-email")
}

func testPasswordReset(b *Browser, t *testing.T, smtp *mailtest.Server) {
	b.Press("Sign out")
	b.Press("Teacher or parent sign-in")
	b.Press("Forgotten your password?")
	b.Press("Get a reset link by email")
	b.Fill("Email", parentEmail)
	b.Press("Email me a link")
	b.AssertText("on its way")
	b.AssertAccessible("forgotten-password")
	_, link := waitForEmailLink(t, smtp, "/password/")
	b.Visit(link)
	b.Fill("Password", "a brand new phrase")
	b.Press("Save and sign in")
	b.AssertText("Matilda")
	b.Press("Sign out")
	b.AssertText("Ready for some maths?")
}

// testLanguageSwitch starts on the landing page, opens the sign-in page in Arabic, and switches it back to English.
func testLanguageSwitch(b *Browser) {
	b.Press("العربية")
	b.Click("html[dir=rtl] .language-switch summary")
	b.AssertAccessible("sign-in-arabic")
	b.Press("English")
	b.AssertText("Teacher or parent sign-in")
}

func TestDefaultServerAndPagesMakeNoExternalRequests(t *testing.T) {
	b, dataDirectory := Open(t), t.TempDir()
	var requestCount atomic.Int64
	proxy := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requestCount.Add(1) }))
	defer proxy.Close()
	t.Setenv("HTTP_PROXY", proxy.URL)
	t.Setenv("HTTPS_PROXY", proxy.URL)
	t.Setenv("NO_PROXY", Host)
	school := testfixture.NewAt(t, database.Options{Dir: dataDirectory})
	school.CompleteTasks(t, school.Pupil, "", 3, testfixture.AnswerCorrectly)
	server := Serve(t, "--data", dataDirectory)

	b.Visit(server.URL + "/sign-in")
	b.signInAs(school.Parent.Email)
	b.AssertText("Matilda")
	for _, path := range []string{"/parent", "/account", fmt.Sprintf("/pupils/%d/report", school.Pupil.ID), "/card/" + school.Pupil.Card} {
		b.Visit(path)
		resourceURLs := Evaluate[[]string](b, `performance.getEntriesByType("resource").map((entry) => entry.name.replace(location.origin, ""))`)
		if len(resourceURLs) == 0 || slices.ContainsFunc(resourceURLs, func(name string) bool { return !strings.HasPrefix(name, "/") }) {
			t.Errorf("%s: resource URLs = %q, expected at least one, all same-origin", path, resourceURLs)
		}
	}
	server.Stop()
	if requestCount.Load() > 0 {
		t.Errorf("outgoing request count = %d, expected 0", requestCount.Load())
	}
}
