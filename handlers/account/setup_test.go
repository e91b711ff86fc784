package account_test

import (
	"net/http"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models"
)

func TestSetUpRequiresSingleUseLink(t *testing.T) {
	a, link := handlertest.NewEmptyApp(t)
	secondLink := "/setup/" + a.IssueToken((*models.Tx).IssueSetUpToken)
	a.NewAnonymousClient().Get("/teacher").FollowRedirect().AssertText("Open the set-up link").AssertAbsent("/setup/")
	a.NewAnonymousClient().Post("/setup/GUESS", handlertest.BuildSetupFields(models.KindSchool)).AssertStatus(http.StatusNotFound)
	a.NewAnonymousClient().Get(link).ClickButton("Set up", handlertest.BuildSetupFields(models.KindSchool)).FollowRedirect().
		AssertText("Three steps to your first lesson", "The Okafors")
	for _, usedLink := range []string{link, secondLink} {
		a.NewAnonymousClient().Post(usedLink, handlertest.BuildSetupFields(models.KindSchool)).AssertStatus(http.StatusNotFound).AssertText("has been used")
	}
}

func TestSetUpLinkExpires(t *testing.T) {
	a, link := handlertest.NewEmptyApp(t)
	a.Clock.Advance(25 * time.Hour)
	a.NewAnonymousClient().Get(link).AssertStatus(http.StatusNotFound).AssertText("start it again")
}

func TestInvalidSetUpIsRejectedWithReason(t *testing.T) {
	a, link := handlertest.NewEmptyApp(t)
	for _, c := range []struct{ field, value, message string }{
		{"school", " ", "Enter a name"},
		{"time_zone", "Sydney", "like Australia/Sydney"},
		{"name", "", "Enter a name"},
		{"email", "ngozi at home", "Enter an email"},
		{"password", "short", "at least 10"},
		{"password", "Password123!", "easy to guess"},
		{"password", "1234567890", "easy to guess"},
	} {
		values := handlertest.BuildSetupFields(models.KindFamily)
		values[c.field] = c.value
		page := a.NewAnonymousClient().Post(link, values).AssertStatus(http.StatusUnprocessableEntity).AssertText(c.message).
			AssertValue("#email", values["email"]).AssertValue("[name=kind][checked]", "family").AssertValue("#password", "")
		if invalidField := page.Find("[aria-invalid]").AttrOr("name", ""); invalidField != c.field {
			t.Errorf("field marked invalid = %q, expected %q", invalidField, c.field)
		}
	}
}

func TestFamilyAddsPupilAndHandsOverDevice(t *testing.T) {
	a, link := handlertest.NewEmptyApp(t)
	tablet := a.NewAnonymousClient()
	childrenPage := tablet.Post(link, handlertest.BuildSetupFields(models.KindFamily)).FollowRedirect().
		ClickButton("Add child", handlertest.Fields{"names": "Ada", "year": "4"}).FollowRedirect().
		AssertText("1 child", "Ada").AssertValue("tbody td:nth-of-type(1)", "4")
	tablet.Get("/").AssertRedirect("/parent")

	invitation := tablet.Get("/admin").ClickButton("Make invitation", handlertest.Fields{"name": "Emeka", "email": "emeka@example.org"})
	phone := a.NewAnonymousClient()
	phone.Post(invitation.GetIssuedLink(), handlertest.Fields{"password": testfixture.Password})
	phone.Get("/").AssertRedirect("/parent")

	childrenPage.ClickButton("Hand over", nil).AssertRedirect("/practice")
	tablet.AssertSignedInAs("Ada")
	tablet.Get("/admin").AssertStatus(http.StatusForbidden)
}
