package account_test

import (
	"net/http"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/sso/ssotest"
	"foothold/models"
)

func TestSSOSignsInOnlyMatchingStaffAccount(t *testing.T) {
	a := handlertest.NewApp(t)
	a.NewAnonymousClient().Get("/sign-in").AssertAbsent("/sign-in/school")
	provider := a.ConnectSSOProvider()
	a.NewAnonymousClient().Get("/sign-in").AssertText("sign in with")
	authorize := func(browser *handlertest.Client, claims ssotest.Claims) string {
		provider.SignInAs(claims)
		a.Restart()
		return provider.Authorize(t, browser.Get("/sign-in/school").Location()).RequestURI()
	}
	signIn := func(subject, email string, isVerified bool) *handlertest.Response {
		browser := a.NewAnonymousClient()
		return browser.Get(authorize(browser, ssotest.Claims{Subject: subject, Email: email, EmailVerified: isVerified}))
	}

	signIn("t", a.Teacher.Email, false).AssertStatus(http.StatusForbidden)
	signIn("n", "nobody@example.org", true).AssertStatus(http.StatusForbidden).AssertText("Ask an admin to invite you")
	signIn("p", a.Parent.Email, true).AssertStatus(http.StatusForbidden)
	signIn("t", a.Teacher.Email, true).FollowRedirect().AssertText(a.Teacher.Name)
	signIn("t", "renamed@example.org", true).FollowRedirect().AssertText(a.Teacher.Name)
	signIn("successor", a.Teacher.Email, true).AssertStatus(http.StatusForbidden).AssertText("another account")

	otherBrowserCallback := authorize(a.NewAnonymousClient(), ssotest.Claims{Subject: "t"})
	a.NewAnonymousClient().Get(otherBrowserCallback).AssertText("began in another browser")

	invited := models.User{Name: "Ines Newcomer", Email: "ines@example.org", Role: models.RoleTeacher}
	a.Write(t, func(tx *models.Tx) error { return tx.CreateUser(&invited) })
	signIn("i", invited.Email, true).FollowRedirect().AssertText(invited.Name)
	if invited, _ = a.Store.Read(t.Context()).GetUser(invited.ID); invited.IsInvited() {
		t.Error("IsInvited() = true after single sign-on, expected false")
	}

	a.Write(t, func(tx *models.Tx) error { return tx.DeleteUser(invited.ID) })
	signIn("i", invited.Email, true).AssertStatus(http.StatusForbidden)
}
