package account_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/handlers/handlertest"
	"foothold/handlers/web"
	"foothold/internal/sso"
	"foothold/internal/sso/ssotest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// pupilSSOApp is a school whose pupils may sign in with accounts at hill.example.
type pupilSSOApp struct {
	*handlertest.App
	provider *ssotest.Provider
}

func newPupilSSOApp(t *testing.T) pupilSSOApp {
	t.Helper()
	a := handlertest.NewApp(t)
	return pupilSSOApp{a, a.ConnectSSOProvider(func(config *sso.Config) {
		config.AllowsPupils, config.Domains = true, []string{"hill.example", "example.org"}
	})}
}

// buildClaims returns a verified account with the name of pupil.
func buildClaims(pupil models.Pupil) ssotest.Claims {
	subject := strings.ToLower(pupil.GivenName)
	return ssotest.Claims{Subject: subject, Name: pupil.FullName(), Email: subject + "@hill.example", EmailVerified: true}
}

// signInFrom follows the single sign-on link of page as the account of claims, and returns the callback's response.
func (a pupilSSOApp) signInFrom(page *handlertest.Response, claims ssotest.Claims) *handlertest.Response {
	a.provider.SignInAs(claims)
	authorizationURL := page.Client.Get(page.Find("#school-account").AttrOr("href", "/no-link")).Location()
	return page.Client.Get(a.provider.Authorize(a.T, authorizationURL).RequestURI())
}

// signIn is signInFrom the pupil sign-in page of a new browser.
func (a pupilSSOApp) signIn(claims ssotest.Claims) *handlertest.Response {
	return a.signInFrom(a.NewAnonymousClient().Get("/"), claims)
}

func (a pupilSSOApp) openLinkPage(claims ssotest.Claims) *handlertest.Response {
	return a.signIn(claims).AssertRedirect(web.CardLinkPath).FollowRedirect()
}

func (a pupilSSOApp) typeCard(page *handlertest.Response, pupil models.Pupil) *handlertest.Response {
	return page.SubmitForm("form[data-credentials]", handlertest.BuildCardFields(a.Class, pupil))
}

func (a pupilSSOApp) openSettings(pupil models.Pupil) *handlertest.Response {
	return a.SignInAdult(a.Teacher).Get(ui.PupilPath(pupil.ID, "/settings"))
}

func (a pupilSSOApp) setSchoolEmail(pupil models.Pupil, email string) *handlertest.Response {
	return a.openSettings(pupil).ClickButton("Keep this email", handlertest.Fields{"school_email": email})
}

func (a pupilSSOApp) assertLinkCount(expected int) {
	a.T.Helper()
	identities, err := a.Store.Read(a.T.Context()).ListIssuerIdentities(a.provider.Issuer)
	testfixture.Must(a.T, err)
	assert.Equal(a.T, len(identities), expected)
}

func TestPupilSSOIsOffByDefault(t *testing.T) {
	a := pupilSSOApp{App: handlertest.NewApp(t)}
	a.provider = a.ConnectSSOProvider()
	claims := buildClaims(a.Pupil)
	a.SignInAdult(a.Teacher).Post(ui.PupilPath(a.Pupil.ID, "/settings/email"), handlertest.Fields{"school_email": claims.Email}).FollowRedirect()
	a.openSettings(a.Classmate).AssertAbsent("School account")
	browser := a.NewAnonymousClient()
	browser.Get("/").AssertAbsent("/sign-in/school")
	browser.Get("/sign-in/school?as=pupil").AssertStatus(http.StatusNotFound)
	a.signInFrom(browser.Get("/sign-in"), claims).AssertStatus(http.StatusForbidden)
	a.assertLinkCount(0)
}

func TestSchoolEmailLinksOneVerifiedAccount(t *testing.T) {
	a := newPupilSSOApp(t)
	claims := buildClaims(a.Pupil)
	a.setSchoolEmail(a.Pupil, a.Parent.Email).AssertText("a parent’s or a teacher’s address")
	a.setSchoolEmail(a.Pupil, "matilda").AssertText("Enter an email address")
	a.setSchoolEmail(a.Pupil, "Matilda@Hill.example").FollowRedirect().AssertValue("#school_email", claims.Email)
	a.setSchoolEmail(a.Classmate, claims.Email).AssertText("another pupil’s address")

	a.openLinkPage(ssotest.Claims{Subject: "unverified", Email: claims.Email})
	a.signIn(claims).AssertRedirect("/practice").Client.AssertSignedInAs("Matilda")
	a.openLinkPage(ssotest.Claims{Subject: "successor", Email: claims.Email, EmailVerified: true})
	renamed := ssotest.Claims{Subject: claims.Subject, Email: "tilly@hill.example", EmailVerified: true}
	tablet := a.signInFrom(a.NewAnonymousClient().Get("/sign-in"), renamed).Client
	tablet.AssertSignedInAs("Matilda")
	a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/pupils")).AssertText("School linked", "Not linked")

	a.openSettings(a.Pupil).AssertTextIn("#linked-accounts", claims.Email).ClickButton("Unlink", nil).FollowRedirect().AssertText("No account is linked")
	tablet.AssertSignedInAs("")
	a.setSchoolEmail(a.Pupil, claims.Email)
	a.typeCard(a.openLinkPage(claims), a.Pupil).AssertRedirect("/practice")
}

func TestCardLinksAccountOnce(t *testing.T) {
	a := newPupilSSOApp(t)
	claims := buildClaims(a.Pupil)
	page := a.openLinkPage(claims).AssertTextIn("#account", claims.Email)
	a.NewAnonymousClient().Get(web.CardLinkPath).AssertRedirect("/")
	a.typeCard(page.WithClient(a.NewAnonymousClient()), a.Pupil).AssertText("start again")
	a.typeCard(page, models.Pupil{GivenName: "Matilda", Secret: "wrong 1"}).AssertText("don’t match yet", claims.Email)
	a.assertLinkCount(0)
	a.Restart()
	a.typeCard(page, a.Pupil).AssertRedirect("/practice")
	a.typeCard(page, a.Pupil).AssertRedirect("/practice")
	a.signIn(claims).Client.AssertSignedInAs("Matilda")

	claims.Subject = "second"
	a.typeCard(a.openLinkPage(claims), a.Pupil).FollowRedirect().AssertText("already goes with another account").
		ClickButton("Just use my card", nil).Client.AssertSignedInAs("Matilda")
	a.assertLinkCount(1)

	scanCard(a.openLinkPage(buildClaims(a.Classmate)).Client, a.Classmate).ClickButton("Yes, it’s mine", nil).AssertRedirect("/practice")
	a.signIn(buildClaims(a.Classmate)).Client.AssertSignedInAs("Jarrah")
	a.openSettings(a.Classmate).ClickButton("New secret", nil)
	a.openLinkPage(buildClaims(a.Classmate))
}

func TestCardLinkIsThrottledAndExpires(t *testing.T) {
	a := newPupilSSOApp(t)
	page := a.openLinkPage(buildClaims(a.Pupil))
	for range 5 {
		a.typeCard(page, models.Pupil{GivenName: "Matilda", Secret: "wrong 1"}).AssertStatus(http.StatusUnprocessableEntity)
	}
	a.typeCard(page, a.Pupil).AssertStatus(http.StatusTooManyRequests)

	page = a.openLinkPage(buildClaims(a.Pupil))
	confirmation := scanCard(page.Client, a.Pupil)
	a.Clock.Advance(web.CardLinkLifetime + time.Second)
	a.typeCard(page, a.Pupil).AssertText("start again")
	confirmation.ClickButton("Yes, it’s mine", nil).FollowRedirect().AssertText("That’s me")
	a.assertLinkCount(0)
}

func TestAbandonedCardLinkIsNotGivenToNextPupil(t *testing.T) {
	a := newPupilSSOApp(t)
	claims := buildClaims(a.Pupil)
	a.typeCard(a.openLinkPage(claims), a.Classmate).FollowRedirect().AssertText("someone else’s").AssertAbsent("Yes, it’s mine")
	scanCard(a.openLinkPage(claims).Client, a.Classmate).AssertAbsent("Yes, it’s mine").ClickButton("Just use my card", nil).Client.AssertSignedInAs("Jarrah")

	claims.Name = "Tilly Nguyen"
	a.typeCard(a.openLinkPage(claims), a.Classmate).FollowRedirect().AssertText("Jarrah, is this your account?").
		SubmitForm("main form", nil).Client.AssertSignedInAs("Jarrah")
	for _, leave := range []func(page *handlertest.Response){
		func(page *handlertest.Response) { page.ClickButton("That’s not me", nil) },
		func(page *handlertest.Response) {
			page.Client.Post("/", handlertest.BuildCardFields(a.Class, a.Classmate))
		},
		func(page *handlertest.Response) { page.Client.Post("/card/"+a.Classmate.Card, nil) },
	} {
		page := a.openLinkPage(claims)
		leave(page)
		page.Client.Get(web.CardLinkPath).AssertRedirect("/")
	}

	olderTab := a.openLinkPage(buildClaims(a.Pupil))
	a.signInFrom(olderTab.Client.Get("/"), ssotest.Claims{Subject: "other", Name: a.Pupil.FullName(), Email: "other@hill.example"})
	a.typeCard(olderTab, a.Pupil).FollowRedirect().AssertText("other@hill.example")

	a.setSchoolEmail(a.Pupil, claims.Email)
	claims.EmailVerified = false
	a.typeCard(a.openLinkPage(claims), a.Classmate).FollowRedirect().AssertText("someone else’s")
	a.assertLinkCount(0)
}

func TestAdultOrForeignAccountIsNotLinkedToPupil(t *testing.T) {
	a := newPupilSSOApp(t)
	teacher := ssotest.Claims{Subject: "teacher", Email: a.Teacher.Email, EmailVerified: true}
	a.signIn(teacher).AssertText("a teacher’s account").Client.AssertSignedInAs("")
	a.signIn(ssotest.Claims{Subject: "teacher", Username: a.Teacher.Email}).AssertText("a teacher’s account")
	a.signInFrom(a.NewAnonymousClient().Get("/sign-in"), teacher).Client.AssertSignedInAs(a.Teacher.Name)
	a.signIn(ssotest.Claims{Subject: "teacher", Email: "renamed@hill.example", EmailVerified: true}).AssertText("a teacher’s account")
	a.signIn(ssotest.Claims{Subject: "stranger", Email: "kim@other.example"}).AssertText("not one of this school's accounts", "use your card")
	parent := ssotest.Claims{Subject: "parent", Name: a.Pupil.FullName(), Email: a.Parent.Email, EmailVerified: true}
	a.typeCard(a.openLinkPage(parent), a.Pupil).FollowRedirect().AssertText("a grown-up’s")

	uninvited := ssotest.Claims{Subject: "ines", Name: "Ines Newcomer", Email: "ines@hill.example", EmailVerified: true}
	a.signInFrom(a.NewAnonymousClient().Get("/sign-in"), uninvited).AssertText("Ask an admin to invite you")
	a.assertLinkCount(0)
	a.typeCard(a.openLinkPage(uninvited), a.Pupil).FollowRedirect().ClickButton("Yes, it’s mine", nil)
	a.assertLinkCount(1)
	a.Write(t, func(tx *models.Tx) error {
		return tx.CreateUser(&models.User{Name: uninvited.Name, Email: uninvited.Email, Role: models.RoleTeacher})
	})
	a.signInFrom(a.NewAnonymousClient().Get("/sign-in"), uninvited).Client.AssertSignedInAs(uninvited.Name)
	a.assertLinkCount(0)
}

func TestLinkFollowsPupilThroughRolloverArchivingAndErasure(t *testing.T) {
	a := newPupilSSOApp(t)
	claims, admin := buildClaims(a.Pupil), a.Admin.Actor()
	a.setSchoolEmail(a.Pupil, claims.Email)
	a.signIn(claims).AssertRedirect("/practice")
	nextClass := models.Class{Name: "6 Banksia", Year: 6}
	a.Write(t, func(tx *models.Tx) error { return tx.RollOverClass(admin, a.Class, &nextClass, []int64{a.Teacher.ID}) })
	a.signIn(claims).AssertRedirect("/practice")
	a.Write(t, func(tx *models.Tx) error { return tx.ArchivePupil(admin, a.Pupil, true) })
	a.typeCard(a.openLinkPage(claims), a.Pupil).AssertText("don’t match yet")

	enrolledAgain := []models.Pupil{{ClassID: nextClass.ID, GivenName: "Tilly"}}
	a.Write(t, func(tx *models.Tx) error { return tx.CreatePupils(enrolledAgain) })
	a.setSchoolEmail(enrolledAgain[0], claims.Email)
	a.signIn(claims).Client.AssertSignedInAs("Tilly")
	a.Write(t, func(tx *models.Tx) error { return tx.ErasePupil(admin, enrolledAgain[0].ID, "Tilly") })
	a.assertLinkCount(0)
	a.openLinkPage(claims)
}

func TestWorkLinkSurvivesEverySignIn(t *testing.T) {
	a := newPupilSSOApp(t)
	link := ui.WorkLinkPath(a.CreateAssignment(models.Assignment{}, "tenths").ID)
	openLink := func() *handlertest.Response {
		return a.NewAnonymousClient().Get(link).FollowRedirect().AssertText("your work will open")
	}
	scanCard(openLink().Client, a.Pupil).ClickButton("That’s me", nil).AssertRedirect(link)
	a.typeCard(a.signInFrom(openLink(), buildClaims(a.Pupil)).FollowRedirect(), a.Pupil).AssertRedirect(link)
	scanCard(a.signInFrom(openLink(), buildClaims(a.Classmate)).Client, a.Classmate).ClickButton("Yes, it’s mine", nil).AssertRedirect(link)
	workPage := a.signInFrom(openLink(), buildClaims(a.Pupil)).AssertRedirect(link).FollowRedirect()

	workPage = a.typeCard(workPage.ClickButton("Not you?", nil).FollowRedirect(), a.Classmate).AssertRedirect(link).FollowRedirect()
	a.Clock.Advance(time.Hour)
	a.typeCard(workPage.SubmitForm("#next", nil).FollowRedirect(), a.Classmate).AssertRedirect(link)

	a.signInFrom(openLink().FollowLink("#adult-sign-in"), ssotest.Claims{Subject: "t", Email: a.Teacher.Email, EmailVerified: true}).AssertRedirect(link)
	openLink().FollowLink("#adult-sign-in").SubmitForm("form[data-credentials]", handlertest.Fields{"email": a.Parent.Email, "password": testfixture.Password}).
		AssertRedirect(link)
}

func TestSignInRedirectsOnlyToLocalPath(t *testing.T) {
	a := newPupilSSOApp(t)
	claims := buildClaims(a.Pupil)
	a.setSchoolEmail(a.Pupil, claims.Email)
	a.provider.SignInAs(claims)
	for _, next := range []string{"https://other.example/", "//other.example", `/\other.example`, "/practice\n", "/" + strings.Repeat("a", 5000)} {
		browser := a.NewAnonymousClient()
		authorizationURL := browser.Get("/sign-in/school?as=pupil&next=" + url.QueryEscape(next)).Location()
		browser.Get(a.provider.Authorize(t, authorizationURL).RequestURI()).AssertRedirect("/practice")
		assert.Check(t, strings.Contains(authorizationURL, "prompt=login"), "authorisation URL = %s", authorizationURL)
		browser.Post("/sign-out", handlertest.Fields{"next": next + "\\"}).AssertRedirect("/")
	}
}
