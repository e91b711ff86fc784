package account_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/mail"
	"foothold/internal/mail/mailtest"
	"foothold/internal/outbox"
	"foothold/internal/testfixture"
	"foothold/models"
)

// runLinkJob runs the link job of mailOutbox once a minute for minuteCount minutes, ignoring its errors.
func runLinkJob(m *handlertest.MailApp, mailOutbox *outbox.Outbox, minuteCount int) {
	for range minuteCount {
		_ = mailOutbox.SendLinks(m.T.Context())
		m.Clock.Advance(time.Minute)
	}
}

func listAdults(m *handlertest.MailApp) []models.User {
	return []models.User{m.Admin, m.Teacher, m.OtherTeacher, m.Parent, m.OtherParent}
}

func TestSenderFailureStopsBatchAndKeepsQueue(t *testing.T) {
	for name, fault := range map[string]mailtest.Fault{"relay denied": mailtest.RelayDenied, "content": mailtest.RejectContent, "busy": mailtest.Busy} {
		t.Run(name, func(t *testing.T) {
			m := handlertest.NewApp(t).EnableMail()
			mailOutbox := m.NewOutbox()
			m.SMTP.SetFault(fault)
			if err := mailOutbox.SendLinks(t.Context()); !errors.Is(err, mail.ErrNotSent) || strings.Contains(err.Error(), "@") {
				t.Errorf("error = %v, expected ErrNotSent without an address", err)
			}
			testfixture.Must(t, mailOutbox.SendLinks(t.Context()))
			if actual := m.SMTP.CountConnections(); actual != 1 {
				t.Errorf("connection count = %d, expected 1", actual)
			}
			runLinkJob(m, mailOutbox, 20)
			m.SMTP.SetFault(mailtest.None)
			runLinkJob(m, mailOutbox, 16)
			for _, adult := range listAdults(m) {
				m.AssertNewEmails(adult.Email, 1)
			}
		})
	}
}

func TestIncorrectSMTPPasswordBacksOff(t *testing.T) {
	m := handlertest.NewApp(t).EnableMail()
	m.SMTP.URL = strings.Replace(m.SMTP.URL, mailtest.Password, "incorrect", 1)
	runLinkJob(m, m.NewOutbox(), 60)
	// At minutes 0, 1, 2, 4, 8, 16, 31 and 46.
	if actual := m.SMTP.CountConnections(); actual != 8 {
		t.Errorf("connection count in an hour = %d, expected 8", actual)
	}
}

func TestRejectedAddressDoesNotBlockQueue(t *testing.T) {
	m := handlertest.NewApp(t).EnableMail()
	adults := listAdults(m)
	m.SMTP.RejectRecipient(adults[0].Email, 452, "4.2.2 Mailbox full")
	runLinkJob(m, m.NewOutbox(), 2)
	for _, adult := range adults[1:] {
		m.AssertNewEmails(adult.Email, 1)
	}
}

func TestUndeliverableAddressIsReportedToUser(t *testing.T) {
	const notice = "could not find that address"
	m := newSubscribedApp(t)
	m.SMTP.SetFault(mailtest.UnknownRecipient)
	if err := m.NewOutbox().SendWeeklyEmails(t.Context()); !errors.Is(err, mail.ErrUndeliverable) {
		t.Fatalf("error = %v, expected ErrUndeliverable", err)
	}
	for _, path := range []string{"/parent", "/account"} {
		m.SignInAdult(m.Parent).Get(path).AssertText(notice)
	}
	m.SMTP.SetFault(mailtest.None)
	simulateWeekOfPractice(m)
	m.SendWeekly()
	m.AssertNewEmails(m.Parent.Email, 1)
	m.SignInAdult(m.Parent).Get("/account").AssertAbsent(notice)
}
