package admin_test

import (
	"net/http"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/views/ui"
)

func TestInvitedTeacherSetsPassword(t *testing.T) {
	a := handlertest.NewApp(t)
	peoplePage := a.SignInAdult(a.Admin).Get("/admin")
	peoplePage.ClickButton("Make invitation", handlertest.Fields{"name": "Kit", "email": a.Parent.Email}).
		AssertStatus(http.StatusConflict).AssertValue("#name", "Kit")
	link := peoplePage.ClickButton("Make invitation", handlertest.Fields{"name": "Kit", "email": "Kit@Example.org"}).
		AssertText("14 days").GetIssuedLink()
	a.NewAnonymousClient().Post("/sign-in", handlertest.Fields{"email": "kit@example.org"}).AssertText("don’t match")

	laptop := a.NewAnonymousClient()
	form := laptop.Get(link).AssertText("kit@example.org")
	form.ClickButton("Save", handlertest.Fields{"password": "short"}).AssertText("at least 10")
	form.ClickButton("Save", handlertest.Fields{"password": handlertest.OtherPassword}).FollowRedirect().
		AssertText("Three steps to your first lesson", "password is saved")
	laptop.Get("/admin").AssertStatus(http.StatusForbidden)
	a.NewAnonymousClient().Get(link).AssertStatus(http.StatusNotFound)
}

func TestResetLinkReplacesPasswordAndEndsLoginSessions(t *testing.T) {
	a := handlertest.NewApp(t)
	createLink := func() string {
		return a.SignInAdult(a.Admin).Get(ui.UserPath(a.Teacher.ID, "")).ClickButton("Make password link", nil).GetIssuedLink()
	}
	expiredLink := createLink()
	a.Clock.Advance(25 * time.Hour)
	a.NewAnonymousClient().Get(expiredLink).AssertStatus(http.StatusNotFound)

	teacher, replacedLink, link := a.SignInAdult(a.Teacher), createLink(), createLink()
	a.NewAnonymousClient().Get(replacedLink).AssertStatus(http.StatusNotFound)
	a.NewAnonymousClient().Post(link, handlertest.Fields{"password": handlertest.OtherPassword}).AssertRedirect("/")
	teacher.AssertSignedInAs("")
	a.NewAnonymousClient().Post("/sign-in", handlertest.Fields{"email": a.Teacher.Email, "password": testfixture.Password}).AssertText("don’t match")
	a.NewAnonymousClient().Post("/sign-in", handlertest.Fields{"email": a.Teacher.Email, "password": handlertest.OtherPassword}).AssertRedirect("/")
}

func TestGuardianCodeIsNotAcceptedAsLinkToken(t *testing.T) {
	a := handlertest.NewApp(t)
	code := a.CreateGuardianCode(a.Pupil)
	a.NewAnonymousClient().Get("/password/" + code).AssertStatus(http.StatusNotFound)
	a.NewAnonymousClient().Get("/setup/" + code).AssertStatus(http.StatusNotFound)
}

func TestLastAdminCannotBeRemovedOrDemoted(t *testing.T) {
	a := handlertest.NewApp(t)
	adminPage := a.SignInAdult(a.Admin).Get(ui.UserPath(a.Admin.ID, ""))
	adminPage.ClickButton("Yes, remove", nil).AssertStatus(http.StatusConflict).AssertText("at least one admin").AssertValue("#name", a.Admin.Name)
	adminPage.ClickButton("Save", handlertest.Fields{"role": "teacher"}).AssertStatus(http.StatusConflict)
	adminPage.Client.Get(ui.UserPath(a.Teacher.ID, "")).ClickButton("Save", handlertest.Fields{"role": "admin"})
	adminPage.ClickButton("Save", handlertest.Fields{"role": "teacher"}).FollowRedirect().AssertText("no longer an admin")
}

func TestRemoveTeacherEndsLoginSessionAndKeepsClass(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, admin := a.SignInAdult(a.Teacher), a.SignInAdult(a.Admin)
	admin.Get(ui.UserPath(a.Teacher.ID, "")).ClickButton("Yes, remove", nil).FollowRedirect().AssertAbsent(">" + a.Teacher.Email)
	teacher.AssertSignedInAs("")
	admin.Get(ui.ClassPath(a.Class.ID, "/pupils")).AssertText("Matilda")
}

func TestParentSearchTreatsQueryAsLiteral(t *testing.T) {
	a := handlertest.NewApp(t)
	admin := a.SignInAdult(a.Admin)
	admin.Get("/admin?find=NGUY").AssertText("Linh").AssertAbsent("Dana")
	admin.Get("/admin?find=%25%00").AssertStatus(http.StatusOK).AssertAbsent("Linh", "Dana")
}
