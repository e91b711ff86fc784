package account_test

import (
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"foothold/handlers/account"
	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

func TestPupilSignInNormalizesInput(t *testing.T) {
	a := handlertest.NewApp(t)
	for _, name := range []string{"Zoë", "zoe", " ZOE  Walker "} {
		tablet := a.NewAnonymousClient()
		tablet.Get("/").ClickButton("Let’s go", handlertest.Fields{
			"code":   " " + strings.ToLower(a.OtherClass.Code[:3]+"-"+a.OtherClass.Code[3:]),
			"name":   name,
			"secret": strings.ToUpper(strings.ReplaceAll(a.OtherPupil.Secret, " ", "")),
		}).AssertRedirect("/practice")
		tablet.AssertSignedInAs("Zoë")
		tablet.Get("/sign-in").ClickButton("Not you?", nil).FollowRedirect().AssertValue("#code", a.OtherClass.Code).AssertAbsent("Zoë")
	}
}

func TestNamesakesAreDistinguishedBySecret(t *testing.T) {
	a := handlertest.NewApp(t)
	namesake := []models.Pupil{{GivenName: "Matilda-Rose", ClassID: a.Class.ID}}
	a.Write(t, func(tx *models.Tx) error { return tx.CreatePupils(namesake) })
	for _, pupil := range []models.Pupil{a.Pupil, namesake[0]} {
		tablet := a.NewAnonymousClient()
		tablet.Post("/", handlertest.Fields{"code": a.Class.Code, "name": "matilda", "secret": pupil.Secret})
		tablet.AssertSignedInAs(pupil.GivenName)
	}
}

func TestFailedPupilSignInDoesNotIdentifyIncorrectField(t *testing.T) {
	a := handlertest.NewApp(t)
	for field, incorrectValue := range (handlertest.Fields{"code": "BBBBBB", "name": "Jarrah", "secret": a.Classmate.Secret}) {
		tablet, values := a.NewAnonymousClient(), handlertest.BuildCardFields(a.Class, a.Pupil)
		values[field] = incorrectValue
		for range account.BrowserAttemptLimit.MaxAttempts {
			tablet.Post("/", values).AssertStatus(http.StatusUnprocessableEntity).AssertText("Those don’t match").AssertValue("#name", values["name"])
		}
		tablet.Post("/", values).AssertStatus(http.StatusTooManyRequests)
	}
}

func TestThrottledBrowserDoesNotLockOutOthers(t *testing.T) {
	a := handlertest.NewApp(t)
	guessingClient := a.NewAnonymousClient()
	for range 12 {
		a.Clock.Advance(4 * time.Minute)
		for range 10 {
			guessingClient.Post("/", handlertest.Fields{"code": a.Class.Code, "name": "Matilda", "secret": "guess"})
		}
		a.NewAnonymousClient().Post("/", handlertest.BuildCardFields(a.Class, a.Pupil)).AssertRedirect("/practice")
	}
	guessingClient.Post("/", handlertest.BuildCardFields(a.Class, a.Pupil)).AssertStatus(http.StatusTooManyRequests).AssertText("Try again in")
	guessingClient.Post("/", handlertest.BuildCardFields(a.Class, a.Classmate)).AssertRedirect("/practice")
}

func TestAccountLimitAppliesAcrossConcurrentBrowsers(t *testing.T) {
	a := handlertest.NewApp(t)
	var verifiedCount atomic.Int64
	var guesses sync.WaitGroup
	for range 60 {
		guesses.Go(func() {
			if a.NewAnonymousClient().Post("/", handlertest.Fields{"code": a.Class.Code, "name": "Matilda"}).StatusCode != http.StatusTooManyRequests {
				verifiedCount.Add(1)
			}
		})
	}
	guesses.Wait()
	if verifiedCount.Load() != 40 {
		t.Errorf("verified guess count = %d, expected 40", verifiedCount.Load())
	}
	a.NewAnonymousClient().Post("/", handlertest.BuildCardFields(a.Class, a.Pupil)).AssertStatus(http.StatusTooManyRequests)
	cardClient := a.SignInPupil(a.Pupil) // the card still works

	secret := a.SignInAdult(a.Teacher).Get(ui.PupilPath(a.Pupil.ID, "/settings")).ClickButton("New secret", nil).FollowRedirect().GetText(".secret")
	cardClient.AssertSignedInAs("")
	a.NewAnonymousClient().Get("/card/" + a.Pupil.Card).AssertStatus(http.StatusNotFound).AssertText("Ask for a new one")
	a.NewAnonymousClient().Post("/", handlertest.BuildCardFields(a.Class, a.Pupil)).AssertStatus(http.StatusUnprocessableEntity)
	a.NewAnonymousClient().Post("/", handlertest.Fields{"code": a.Class.Code, "name": "Matilda", "secret": secret}).AssertRedirect("/practice")
}

func TestSuccessfulSignInsAreNotThrottled(t *testing.T) {
	a := handlertest.NewApp(t)
	tablet := a.NewAnonymousClient()
	for range 45 {
		tablet.Post("/", handlertest.BuildCardFields(a.Class, a.Pupil)).AssertRedirect("/practice")
	}
}

func TestAdultSignInThrottleExpires(t *testing.T) {
	a := handlertest.NewApp(t)
	laptop := a.NewAnonymousClient()
	for range account.BrowserAttemptLimit.MaxAttempts {
		laptop.Post("/sign-in", handlertest.Fields{"email": a.Teacher.Email, "password": "not the password"}).AssertStatus(http.StatusUnprocessableEntity).
			AssertText("don’t match").AssertValue("#email", a.Teacher.Email).AssertAbsent("not the password")
	}
	credentials := handlertest.Fields{"email": " Teacher@Example.org", "password": testfixture.Password}
	laptop.Post("/sign-in", credentials).AssertStatus(http.StatusTooManyRequests).AssertText("10 minutes")
	a.Clock.Advance(10 * time.Minute)
	laptop.Post("/sign-in", credentials).AssertRedirect("/")
}

func TestSignInRedirectsOnlyToSameOrigin(t *testing.T) {
	a := handlertest.NewApp(t)
	credentials := handlertest.Fields{"email": a.Admin.Email, "password": testfixture.Password}
	a.NewAnonymousClient().Get("/admin/log?before=9").FollowRedirect().ClickButton("Sign in", credentials).AssertRedirect("/admin/log?before=9")
	for _, next := range []string{"//example.org", `/\example.org`, "https://example.org", "/\t/example.org"} {
		credentials["next"] = next
		a.NewAnonymousClient().Post("/sign-in", credentials).AssertRedirect("/")
	}
}

func TestStalePageCannotPostAsNextPupil(t *testing.T) {
	a := handlertest.NewApp(t)
	tablet := a.SignInPupil(a.Pupil)
	oldTab := tablet.Get("/sign-in")
	tablet.Post("/card/"+a.Classmate.Card, nil)
	oldTab.ClickButton("Not you?", nil).AssertStatus(http.StatusConflict).AssertText("Someone else is signed in now")
	tablet.WithHtmx().Post("/sign-out", handlertest.Fields{ui.OwnerField: ui.FormatOwner(a.Pupil.Actor())}).
		AssertStatus(http.StatusConflict).AssertRedirect("/")
	tablet.AssertSignedInAs("Jarrah")
}
