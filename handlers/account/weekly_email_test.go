package account_test

import (
	"errors"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/item"
	"foothold/internal/mail"
	"foothold/internal/mail/mailtest"
	"foothold/internal/testfixture"
	"foothold/models"
)

func TestWeeklyEmailResumesAfterClockIsSetBack(t *testing.T) {
	const clockOffset = 52 * 7 * handlertest.Day
	m := newSubscribedApp(t)
	m.Clock.Advance(clockOffset)
	m.SendWeekly()
	m.Clock.Advance(-clockOffset)
	m.SendWeekly()
	m.SendWeekly()
	m.AssertNewEmails(m.Parent.Email, 1)
}

func TestWeeklyEmailIsSentOnceAcrossServers(t *testing.T) {
	m := handlertest.NewApp(t).EnableMail()
	m.ConfirmAddress(m.Parent)
	m.CompleteTasks(t, m.Pupil, handlertest.GetFirstSkill().ID, 10, testfixture.AnswerCorrectly)
	m.CompleteTasks(t, m.Classmate, handlertest.GetFirstSkill().ID, 2, testfixture.AnswerCorrectly)
	m.Write(t, func(tx *models.Tx) error {
		return tx.CreateAssignment(&models.Assignment{ClassID: m.Class.ID, Skills: []item.SkillID{"hundredths"}, DueOn: "2026-03-09"}, m.Clock.Now())
	})
	m.Clock.Advance(handlertest.WeeklyEmailDelay - 2*time.Hour)
	m.SendWeekly()
	m.AssertNewEmails(m.Parent.Email, 0)

	m.Clock.Advance(2 * time.Hour)
	var servers sync.WaitGroup
	for range 4 {
		server := m.NewOutbox()
		servers.Go(func() {
			if err := server.SendWeeklyEmails(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	servers.Wait()
	email := m.AssertNewEmails(m.Parent.Email, 1)[0]
	for _, expected := range []string{"Matilda answered 10 questions.", "Showed that they can do:", "Due Monday", "Five minutes together", "week to Friday 6 March"} {
		if !strings.Contains(email.Text, expected) || !strings.Contains(email.HTML, expected) {
			t.Errorf("expected %q in:\n%s", expected, email.Text)
		}
	}
	if content := email.Subject + email.Text + email.HTML; strings.Contains(content, "Jarrah") || strings.Contains(content, "Quentin") {
		t.Errorf("email names another guardian's pupil, or a pupil with no answers:\n%s", email.Text)
	}

	m.Write(t, func(tx *models.Tx) error {
		return tx.UpdateSchool(models.School{Name: "Wattle", TimeZone: "Australia/Perth"})
	})
	m.Clock.Advance(handlertest.Day)
	m.SendWeekly()
	m.AssertNewEmails(m.Parent.Email, 0)

	m.Clock.Advance(7 * handlertest.Day)
	m.SendWeekly()
	m.AssertNewEmails(m.Parent.Email, 0) // a week with no practice
	simulateWeekOfPractice(m)
	m.SendWeekly()
	m.AssertNewEmails(m.Parent.Email, 1)
}

func TestWeeklyEmailIsRetriedOnlyAfterErrNotSent(t *testing.T) {
	for name, c := range map[string]struct {
		fault         mailtest.Fault
		expectedErr   error
		expectedCount int
	}{
		"busy":          {mailtest.Busy, mail.ErrNotSent, 1},
		"undeliverable": {mailtest.UnknownRecipient, mail.ErrUndeliverable, 0},
		"no reply":      {mailtest.DisconnectBeforeReply, mail.ErrMaybeSent, 1},
	} {
		t.Run(name, func(t *testing.T) {
			m := newSubscribedApp(t)
			m.SMTP.SetFault(c.fault)
			if err := m.NewOutbox().SendWeeklyEmails(t.Context()); !errors.Is(err, c.expectedErr) {
				t.Fatalf("error = %v, expected %v", err, c.expectedErr)
			}
			m.SMTP.SetFault(mailtest.None)
			m.SendWeekly()
			m.SendWeekly()
			m.AssertNewEmails(m.Parent.Email, c.expectedCount)
		})
	}
}

func TestUnsubscribeRequiresPost(t *testing.T) {
	m := newSubscribedApp(t)
	m.SendWeekly()
	email := m.AssertNewEmails(m.Parent.Email, 1)[0]
	link := m.ExtractLink(email, "/unsubscribe/")
	if email.Header.Get("List-Unsubscribe") != "<"+handlertest.PublicURL+link+">" || email.Header.Get("List-Unsubscribe-Post") != "List-Unsubscribe=One-Click" {
		t.Errorf("headers = %v, expected one-click List-Unsubscribe", email.Header)
	}
	m.NewAnonymousClient().Get(link).AssertText("Stop the weekly email?")
	simulateWeekOfPractice(m)
	m.SendWeekly()
	m.AssertNewEmails(m.Parent.Email, 1)

	mailClient := m.NewAnonymousClient().WithHeader("Origin", "https://mail.example.net").WithHeader("Sec-Fetch-Site", "cross-site")
	mailClient.Post("/sign-out", nil).AssertStatus(http.StatusForbidden)
	mailClient.Post("/unsubscribe/WRONG", nil).AssertStatus(http.StatusNotFound)
	mailClient.Post(link, handlertest.Fields{"List-Unsubscribe": "One-Click"}).AssertStatus(http.StatusOK)
	simulateWeekOfPractice(m)
	m.SendWeekly()
	m.AssertNewEmails(m.Parent.Email, 0)
	m.SignInAdult(m.Admin).Get("/admin/log").AssertText("Turned their weekly email off from a link")

	m.SignInAdult(m.Parent).Get("/account").ClickButton("Save email choice", handlertest.Fields{"weekly": "on"}).FollowRedirect().
		AssertText("The weekly email is on")
	simulateWeekOfPractice(m)
	m.SendWeekly()
	m.AssertNewEmails(m.Parent.Email, 1)
}

func TestRevokedGuardianReceivesNoWeeklyEmail(t *testing.T) {
	m := newSubscribedApp(t)
	m.Write(t, func(tx *models.Tx) error { return tx.RevokeGuardian(m.Pupil.ID, m.Parent.ID) })
	m.SendWeekly()
	m.AssertNewEmails(m.Parent.Email, 0)
}

// newSubscribedApp returns an app in which Parent's address is confirmed, Pupil has practised, and the weekly email is
// due.
func newSubscribedApp(t *testing.T) *handlertest.MailApp {
	m := handlertest.NewApp(t).EnableMail()
	m.ConfirmAddress(m.Parent)
	m.CompleteTasks(t, m.Pupil, handlertest.GetFirstSkill().ID, 10, testfixture.AnswerCorrectly)
	m.Clock.Advance(handlertest.WeeklyEmailDelay)
	return m
}

func simulateWeekOfPractice(m *handlertest.MailApp) {
	m.CompleteTasks(m.T, m.Pupil, "", 2, testfixture.AnswerCorrectly)
	m.Clock.Advance(7 * handlertest.Day)
}
