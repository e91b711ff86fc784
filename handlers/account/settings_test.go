package account_test

import (
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
)

func TestChangePasswordRequiresCurrentPasswordAndEndsOtherLoginSessions(t *testing.T) {
	a := handlertest.NewApp(t)
	laptop, phone := a.SignInAdult(a.Parent), a.SignInAdult(a.Parent)
	account := laptop.Get("/account")
	account.ClickButton("Change password", handlertest.Fields{"current": "a wrong guess", "password": handlertest.OtherPassword}).
		AssertText("not your current password").AssertValue("#name", a.Parent.Name)
	phone.AssertSignedInAs(a.Parent.Name)
	account.ClickButton("Change password", handlertest.Fields{"current": testfixture.Password, "password": handlertest.OtherPassword}).
		FollowRedirect().AssertText("is changed")
	phone.AssertSignedInAs("")
	phone.Post("/sign-in", handlertest.Fields{"email": a.Parent.Email, "password": handlertest.OtherPassword}).AssertRedirect("/")
}

func TestAdultEndsOnlyOwnLoginSessions(t *testing.T) {
	a := handlertest.NewApp(t)
	oldest, newer, laptop := a.SignInAdult(a.Parent), a.SignInAdult(a.Parent), a.SignInAdult(a.Parent)
	account := laptop.Get("/account").ClickButton("Save name", handlertest.Fields{"name": "Linh"}).FollowRedirect()
	a.SignInAdult(a.OtherParent).Post("/account/sessions/end", handlertest.Fields{"session": account.Find("[name=session]").AttrOr("value", "")})
	newer.AssertSignedInAs("Linh")
	account.ClickButton("Sign out there", nil)
	newer.AssertSignedInAs("")
	oldest.AssertSignedInAs("Linh")
	account.ClickButton("Sign out everywhere else", nil)
	oldest.AssertSignedInAs("")
	laptop.AssertSignedInAs("Linh")
}
