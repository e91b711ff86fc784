package account_test

import (
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
)

func TestIdleLoginSessionExpires(t *testing.T) {
	a := handlertest.NewApp(t)
	idleTablet, activeTablet, laptop := a.SignInPupil(a.Pupil), a.SignInPupil(a.Classmate), a.SignInAdult(a.Teacher)
	stayActive := func(duration time.Duration) {
		for range duration / (20 * time.Minute) {
			a.Clock.Advance(20 * time.Minute)
			activeTablet.AssertSignedInAs("Jarrah")
		}
	}
	stayActive(40 * time.Minute)
	idleTablet.AssertSignedInAs("")
	laptop.AssertSignedInAs(a.Teacher.Name)
	stayActive(140 * time.Minute)
	laptop.AssertSignedInAs("")
	stayActive(520 * time.Minute)
	a.Clock.Advance(21 * time.Minute) // 12 hours and 1 minute after the sign-in
	activeTablet.AssertSignedInAs("")
}

func TestPasswordChangeKeepsLoginSessionLifetime(t *testing.T) {
	for remember, expectedName := range map[string]string{"on": "Linh Nguyen", "": ""} {
		a := handlertest.NewApp(t)
		phone := a.NewAnonymousClient()
		phone.Post("/sign-in", handlertest.Fields{"email": a.Parent.Email, "password": testfixture.Password, "remember": remember})
		phone.Get("/account").ClickButton("Change password", handlertest.Fields{"current": testfixture.Password, "password": handlertest.OtherPassword}).
			AssertRedirect("/account")
		a.Clock.Advance(5 * 24 * time.Hour)
		phone.AssertSignedInAs(expectedName)
	}
}

func TestFutureDatedLoginSessionIsRejected(t *testing.T) {
	a := handlertest.NewApp(t)
	const clockError = 365 * 24 * time.Hour
	a.Clock.Advance(clockError)
	tablet := a.SignInPupil(a.Pupil)
	a.Clock.Advance(-clockError)
	tablet.AssertSignedInAs("")
}

func TestLoginSessionsExpire(t *testing.T) {
	a := handlertest.NewApp(t)
	tablet, laptop, phone := a.SignInPupil(a.Pupil), a.SignInAdult(a.Teacher), a.NewAnonymousClient()
	phone.Post("/sign-in", handlertest.Fields{"email": a.Parent.Email, "password": testfixture.Password, "remember": "on"})
	a.Clock.Advance(13 * time.Hour)
	tablet.AssertSignedInAs("")
	laptop.AssertSignedInAs("")
	phone.AssertSignedInAs(a.Parent.Name)
	a.Clock.Advance(30 * 24 * time.Hour)
	phone.AssertSignedInAs("")
}

func TestCopiedCookieIsInvalidAfterLoginSessionEnds(t *testing.T) {
	a := handlertest.NewApp(t)
	tablet := a.NewAnonymousClient()
	cookie, _, _ := strings.Cut(tablet.Post("/card/"+a.Pupil.Card, nil).Header.Get("Set-Cookie"), ";")
	copied := a.NewAnonymousClient().WithHeader("Cookie", cookie)
	copied.AssertSignedInAs("Matilda")
	tablet.Post("/card/"+a.Classmate.Card, nil)
	copied.AssertSignedInAs("")
}
