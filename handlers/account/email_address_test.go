package account_test

import (
	"errors"
	"net/http"
	"regexp"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/mail"
	"foothold/internal/mail/mailtest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

func TestUnconfirmedAddressReceivesNoPersonalData(t *testing.T) {
	m := handlertest.NewApp(t).EnableMail()
	m.SendLinks()
	email := m.AssertNewEmails(m.Parent.Email, 1)[0]
	if regexp.MustCompile("Matilda|Quentin|Nguyen").MatchString(email.Subject + email.Text + email.HTML) {
		t.Errorf("confirmation email contains a name:\n%s", email.Text)
	}
	link := m.ExtractLink(email, "/account/email/")
	m.NewAnonymousClient().Post(link, nil).AssertRedirect("/sign-in")
	m.SignInAdult(m.OtherParent).Post(link, nil).AssertStatus(http.StatusNotFound)
	m.NewAnonymousClient().Post("/password", handlertest.Fields{"email": m.Parent.Email})

	m.CompleteTasks(t, m.Pupil, "", 3, testfixture.AnswerCorrectly)
	m.Clock.Advance(handlertest.WeeklyEmailDelay)
	m.NewAnonymousClient().Post("/password", handlertest.Fields{"email": m.Parent.Email})
	m.SendLinks()
	m.SendWeekly()
	m.AssertNewEmails(m.Parent.Email, 0)

	m.SignInAdult(m.Parent).Get("/parent").AssertText("Confirm your address").ClickButton("Send the link again", nil).FollowRedirect()
	m.ConfirmAddress(m.Parent)
	m.SignInAdult(m.Parent).Get("/parent").AssertAbsent("Confirm your address")
}

func TestChangedAddressRequiresConfirmation(t *testing.T) {
	m := newSubscribedApp(t)
	oldAddress := m.Parent.Email
	m.NewAnonymousClient().Post("/password", handlertest.Fields{"email": oldAddress})
	m.SendLinks()
	resetLink := m.ExtractLink(m.AssertNewEmails(oldAddress, 1)[0], "/password/")
	changeAddress := func(address string) {
		m.Parent.Email = address
		m.Write(t, func(tx *models.Tx) error { return tx.UpdateUser(m.Parent) })
	}

	changeAddress("mistyped@example.org")
	m.NewAnonymousClient().Get(resetLink).AssertStatus(http.StatusNotFound)
	staleLink := m.ReceiveConfirmationLink(m.Parent)
	m.SendWeekly()
	m.AssertNewEmails(oldAddress, 0)
	m.AssertNewEmails(m.Parent.Email, 0)

	changeAddress("linh@example.org")
	m.ConfirmAddress(m.Parent)
	m.SignInAdult(m.Parent).Post(staleLink, nil).AssertStatus(http.StatusNotFound)
	simulateWeekOfPractice(m)
	m.SendWeekly()
	m.AssertNewEmails(m.Parent.Email, 1)
}

func TestPasswordResetByEmail(t *testing.T) {
	m := handlertest.NewApp(t).EnableMail()
	m.ConfirmAddress(m.Parent)
	requestReset := func(email string) *handlertest.Response {
		return m.NewAnonymousClient().WithHeader("Host", "elsewhere.example.net").Post("/password", handlertest.Fields{"email": email})
	}
	m.NewAnonymousClient().Get("/sign-in").AssertText("Get a reset link by email")
	known, unknown := requestReset(" Parent@Example.org").FollowRedirect(), requestReset("nobody@example.org").FollowRedirect()
	if handlertest.RemoveIdempotencyKeys(known.Body) != handlertest.RemoveIdempotencyKeys(unknown.Body) {
		t.Errorf("responses for a known and an unknown address differ:\n%s\n%s", known.GetText("body"), unknown.GetText("body"))
	}
	m.SMTP.SetFault(mailtest.Busy)
	if err := m.NewOutbox().SendLinks(t.Context()); !errors.Is(err, mail.ErrNotSent) {
		t.Fatal(err)
	}
	m.SMTP.SetFault(mailtest.None)
	m.SendLinks()
	m.SendLinks()
	m.AssertNewEmails("nobody@example.org", 0)
	link := m.ExtractLink(m.AssertNewEmails(m.Parent.Email, 1)[0], "/password/")
	m.NewAnonymousClient().Get(link).ClickButton("Save and sign in", handlertest.Fields{"password": "a brand new phrase"}).FollowRedirect().
		AssertText("Matilda")
	m.NewAnonymousClient().Get(link).AssertStatus(http.StatusNotFound)

	for _, email := range []string{m.Parent.Email, "nobody@example.org"} {
		requestReset(email).AssertRedirect("/password")
		requestReset(email).AssertRedirect("/password")
		requestReset(email).AssertStatus(http.StatusTooManyRequests)
	}
	m.SendLinks()
	link = m.ExtractLink(m.AssertNewEmails(m.Parent.Email, 1)[0], "/password/")
	m.Clock.Advance(time.Hour)
	m.NewAnonymousClient().Get(link).AssertStatus(http.StatusNotFound)
}

func TestEmailFeaturesAreHiddenWithoutSMTP(t *testing.T) {
	a := handlertest.NewApp(t)
	a.NewAnonymousClient().Get("/sign-in").AssertAbsent("by email")
	a.NewAnonymousClient().Post("/password", handlertest.Fields{"email": a.Parent.Email}).AssertStatus(http.StatusNotFound)
	a.SignInAdult(a.Parent).Get("/account").AssertAbsent("weekly")
}

func TestUsedPasswordLinkOffersNewLink(t *testing.T) {
	a := handlertest.NewApp(t)
	link := a.SignInAdult(a.Admin).Get(ui.UserPath(a.Teacher.ID, "")).ClickButton("Make password link", nil).GetIssuedLink()
	a.NewAnonymousClient().Get(link).ClickButton("Save", handlertest.Fields{"password": handlertest.OtherPassword})
	a.NewAnonymousClient().Get(link).AssertStatus(http.StatusNotFound).AssertText("Ask an admin").AssertAbsent(`href="/password"`)
	a.EnableMail().NewAnonymousClient().Get(link).AssertStatus(http.StatusNotFound).AssertValue(`a[href="/password"]`, "Email me a new link")
}
