package handlertest

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"time"

	"foothold/handlers"
	"foothold/internal/mail"
	"foothold/internal/mail/mailtest"
	"foothold/internal/outbox"
	"foothold/internal/testfixture"
	"foothold/models"
)

const (
	// PublicURL is the base URL of links in emails.
	PublicURL = "https://maths.example.org"
	// WeeklyEmailDelay is the time from the fixture's start, on Monday morning, to just after the weekly email is due.
	WeeklyEmailDelay = 4*Day + 7*time.Hour
)

// MailApp is an App with a mock SMTP server on loopback. No background job runs: a test calls SendLinks or SendWeekly.
type MailApp struct {
	*App
	SMTP       *mailtest.Server
	readCounts map[string]int
}

// EnableMail starts a mock SMTP server and restarts a with an outbox that sends to it.
func (a *App) EnableMail() *MailApp {
	m := &MailApp{App: a, SMTP: mailtest.Start(a.T), readCounts: map[string]int{}}
	a.Restart(func(options *handlers.Options) { options.Outbox = m.NewOutbox() })
	return m
}

// NewOutbox returns an outbox with no in-memory state, like that of another server or of this one after a restart.
func (m *MailApp) NewOutbox() *outbox.Outbox {
	sender, err := mail.New(m.SMTP.URL, "Wattle Creek <maths@example.org>")
	testfixture.Must(m.T, err)
	return outbox.New(m.Store, m.NewEngine(), sender, PublicURL)
}

// SendLinks sends the queued emails that carry links.
func (m *MailApp) SendLinks() {
	m.T.Helper()
	testfixture.Must(m.T, m.NewOutbox().SendLinks(m.T.Context()))
}

// SendWeekly sends the weekly emails that are due.
func (m *MailApp) SendWeekly() {
	m.T.Helper()
	testfixture.Must(m.T, m.NewOutbox().SendWeeklyEmails(m.T.Context()))
}

// AssertNewEmails asserts that address has received expectedCount emails since the previous call for it, and returns
// them.
func (m *MailApp) AssertNewEmails(address string, expectedCount int) []mailtest.Email {
	m.T.Helper()
	emails := slices.DeleteFunc(slices.Clone(m.SMTP.Emails()), func(email mailtest.Email) bool { return !slices.Contains(email.To, address) })
	emails, m.readCounts[address] = emails[m.readCounts[address]:], len(emails)
	if len(emails) != expectedCount {
		m.T.Fatalf("%s: new email count = %d, expected %d: %v", address, len(emails), expectedCount, emails)
	}
	return emails
}

// ExtractLink returns the path of the link in email that starts with PublicURL and prefix. Both the text and HTML parts
// must contain it.
func (m *MailApp) ExtractLink(email mailtest.Email, prefix string) string {
	m.T.Helper()
	link := regexp.MustCompile(regexp.QuoteMeta(PublicURL+prefix) + `\S+`).FindString(email.Text)
	if link == "" || !strings.Contains(email.HTML, html.EscapeString(link)) {
		m.T.Fatalf("no link to %s in both parts of:\n%s", prefix, email.Text)
	}
	return strings.TrimPrefix(link, PublicURL)
}

// ReceiveConfirmationLink sends the queued emails and returns the path that confirms the address of user.
func (m *MailApp) ReceiveConfirmationLink(user models.User) string {
	m.T.Helper()
	m.SendLinks()
	return m.ExtractLink(m.AssertNewEmails(user.Email, 1)[0], "/account/email/")
}

// ConfirmAddress confirms the email address of user through its link.
func (m *MailApp) ConfirmAddress(user models.User) {
	m.T.Helper()
	m.SignInAdult(user).Get(m.ReceiveConfirmationLink(user)).ClickButton("Yes, it is mine", nil).FollowRedirect().AssertText("Your address is confirmed")
}
