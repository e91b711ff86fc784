package roster_test

import (
	"errors"
	"net/http"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/mail"
	"foothold/internal/mail/mailtest"
	"foothold/internal/roster"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

func TestTeacherEmailsGuardianInvites(t *testing.T) {
	m := handlertest.NewApp(t).EnableMail()
	m.SendLinks()
	m.AssertNewEmails(m.Parent.Email, 1)
	m.Write(t, func(tx *models.Tx) error {
		return errors.Join(tx.RevokeGuardian(m.Classmate.ID, m.OtherParent.ID), tx.AddGuardianContacts([]models.GuardianContact{
			{PupilID: m.Pupil.ID, Email: "dad@example.org"},
			{PupilID: m.Pupil.ID, Email: m.Parent.Email},
			{PupilID: m.Classmate.ID, Email: "maybe.revoked@example.org"},
			{PupilID: m.OtherPupil.ID, Email: "other.class@example.org"},
		}))
	})
	teacher, page := m.SignInAdult(m.Teacher), ui.ClassPath(m.Class.ID, "/pupils/letters")
	buildInviteFields := func(pupil models.Pupil, email string) handlertest.Fields {
		return handlertest.Fields{"letter": roster.FormatInviteKey(models.GuardianInviteEmail{PupilID: pupil.ID, Email: email})}
	}
	teacher.Post(page+"/email", buildInviteFields(m.OtherPupil, "other.class@example.org")).
		AssertStatus(http.StatusUnprocessableEntity)
	teacher.Get(page).AssertAbsent("other.class@").ClickButton("Email letters", nil).FollowRedirect().
		AssertText("Sending 1 parent letter now", "Being sent")

	m.SMTP.SetFault(mailtest.UnknownRecipient)
	if err := m.NewOutbox().SendLinks(t.Context()); !errors.Is(err, mail.ErrUndeliverable) {
		t.Fatal(err)
	}
	m.SMTP.SetFault(mailtest.None)
	teacher.Get(page).AssertText("refused this address").
		ClickButton("Email letters", buildInviteFields(m.Pupil, "dad@example.org"))
	m.SendLinks()
	m.SendLinks()
	for _, address := range []string{m.Parent.Email, "maybe.revoked@example.org", "other.class@example.org"} {
		m.AssertNewEmails(address, 0)
	}
	teacher.Get(page).AssertText("Emailed on 2 Mar 2026").ClickButton("Email letters", nil).AssertText("Tick at least one address")

	link := m.ExtractLink(m.AssertNewEmails("dad@example.org", 1)[0], "/parent/join")
	parentFields := handlertest.Fields{"name": "Minh", "email": "dad@example.org", "password": testfixture.Password}
	m.NewAnonymousClient().Get(link).ClickButton("Create my account", parentFields).FollowRedirect().AssertText("You can now see how Matilda is going")
	m.NewAnonymousClient().Get(link).ClickButton("Create my account", parentFields).AssertText("That code doesn’t work")
}
