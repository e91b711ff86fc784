package account_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

func getGuardianNames(a *handlertest.App, pupil models.Pupil) string {
	return a.SignInAdult(a.Admin).Get(ui.PupilPath(pupil.ID, "/settings")).Find("#guardians strong").Text()
}

func TestGuardianCodeIsSingleUseAndLinksPupil(t *testing.T) {
	a := handlertest.NewApp(t)
	code, phone := a.CreateGuardianCode(a.Pupil), a.NewAnonymousClient()
	form := phone.Get("/parent/join?code="+code).AssertValue("#code", code).AssertAbsent("Matilda")
	form.ClickButton("Create my account", handlertest.Fields{"email": "minh@example.org", "password": testfixture.Password}).AssertText("Enter a name")
	form.ClickButton("Create my account", handlertest.BuildParentFields(strings.ToLower(code))).AssertRedirect("/parent")
	a.NewAnonymousClient().Post("/parent/join", handlertest.BuildParentFields(code)).
		AssertStatus(http.StatusUnprocessableEntity).AssertText("works once")

	phone.Get("/parent/join").ClickButton("Add my child", handlertest.Fields{"code": a.CreateGuardianCode(a.Sibling)}).AssertRedirect("/parent")
	for _, pupil := range []models.Pupil{a.Pupil, a.Sibling} {
		if actual := getGuardianNames(a, pupil); actual != "Linh NguyenMinh" {
			t.Errorf("guardians of %s = %q, expected Linh Nguyen and Minh", pupil.GivenName, actual)
		}
	}
	phone.Get("/teacher").AssertStatus(http.StatusForbidden)
}

func TestGuardianCodeRequiresPasswordOfExistingAccount(t *testing.T) {
	a := handlertest.NewApp(t)
	values, phone := handlertest.BuildParentFields(a.CreateGuardianCode(a.OtherPupil)), a.NewAnonymousClient()
	values["email"], values["password"] = a.Teacher.Email, "a different password"
	phone.Post("/parent/join", values).AssertText("already an account")
	phone.AssertSignedInAs("")
	values["password"] = testfixture.Password
	phone.Post("/parent/join", values).AssertRedirect("/parent")
	phone.Get("/teacher").AssertText("My children", a.Class.Name)
	phone.Get(ui.PupilPath(a.OtherPupil.ID, "/settings")).AssertStatus(http.StatusNotFound)
}

func TestGuardianCodeIsInvalidated(t *testing.T) {
	for name, invalidate := range map[string]func(*handlertest.App, *handlertest.Response){
		"after expiry": func(a *handlertest.App, _ *handlertest.Response) { a.Clock.Advance(61 * 24 * time.Hour) },
		"when cancelled": func(_ *handlertest.App, settings *handlertest.Response) {
			settings.ClickButton("Cancel 1 unused letter", nil)
		},
		"when a guardian is revoked": func(_ *handlertest.App, settings *handlertest.Response) { settings.ClickButton("End access", nil) },
	} {
		t.Run(name, func(t *testing.T) {
			a := handlertest.NewApp(t)
			code := a.CreateGuardianCode(a.Pupil)
			invalidate(a, a.SignInAdult(a.Teacher).Get(ui.PupilPath(a.Pupil.ID, "/settings")))
			a.NewAnonymousClient().Post("/parent/join", handlertest.BuildParentFields(code)).AssertText("That code doesn’t work")
		})
	}
}

func TestRevokedGuardianKeepsOtherPupils(t *testing.T) {
	a := handlertest.NewApp(t)
	parent := a.SignInAdult(a.Parent)
	a.SignInAdult(a.Teacher).Get(ui.PupilPath(a.Pupil.ID, "/settings")).
		ClickButton("End access", nil).FollowRedirect().AssertText("Nobody has joined yet")
	parent.Post(ui.PupilPath(a.Pupil.ID, "/hand-over"), nil).AssertStatus(http.StatusNotFound)
	parent.Post(ui.PupilPath(a.Sibling.ID, "/hand-over"), nil).AssertRedirect("/practice")
}

func TestRevokingGuardianEndsHandOverLoginSession(t *testing.T) {
	a := handlertest.NewApp(t)
	phone := a.SignInAdult(a.Parent)
	phone.Post(ui.PupilPath(a.Pupil.ID, "/hand-over"), nil)
	phone.AssertSignedInAs("Matilda")
	a.SignInAdult(a.Teacher).Get(ui.PupilPath(a.Pupil.ID, "/settings")).ClickButton("End access", nil)
	phone.AssertSignedInAs("")
}

func TestGuardianCodeIsNotConsumedByExistingGuardian(t *testing.T) {
	a := handlertest.NewApp(t)
	code := a.CreateGuardianCode(a.Pupil)
	a.SignInAdult(a.Parent).Post("/parent/join", handlertest.Fields{"code": code}).FollowRedirect().AssertText("already see how Matilda", "was not used")
	a.NewAnonymousClient().Post("/parent/join", handlertest.BuildParentFields(code)).FollowRedirect().AssertText("You can now see how Matilda")
}
