package lti_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/handlers/handlertest"
	"foothold/internal/lti/ltitest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// The platform's accounts of the fixture's Pupil and Classmate.
var matilda, jarrah = ltitest.NewLearner("4", "Matilda Nguyen"), ltitest.NewLearner("5", "Jarrah Walker")

// setUpLinkedClass returns a platform whose course is connected to Class, with Pupil and Classmate linked.
func setUpLinkedClass(t *testing.T) (*handlertest.App, *handlertest.Platform, models.LTICourse) {
	t.Helper()
	a := handlertest.NewApp(t)
	p := a.RegisterPlatform()
	p.SetMembers(handlertest.Instructor, matilda, jarrah)
	course := p.ConnectCourse()
	a.SignInAdult(a.Teacher).Get(ui.CoursePath(course, "")).ClickButton("Update the class", handlertest.Fields{"same_names": "on"}).FollowRedirect().AssertText("2 linked")
	return a, p, course
}

// startOtherServer returns a server that shares only the database of a.
func startOtherServer(a *handlertest.App) *handlertest.App {
	return handlertest.NewAppWithSchool(a.T, a.School)
}

func TestLearnerLaunchOpensTheWorkOnAnyServer(t *testing.T) {
	a, p, _ := setUpLinkedClass(t)
	assignment := a.CreateAssignment(models.Assignment{}, "tenths")
	tablet := a.SignInAdult(a.Admin)
	accepted := p.PostLaunch(tablet.WithApp(startOtherServer(a)), p.BuildLaunch(matilda, ui.FormatID(assignment.ID)))
	cookiesBefore := tablet.CloneCookies()
	tablet.Get(accepted.Location()).AssertRedirect(ui.WorkLinkPath(assignment.ID))
	tablet.AssertSignedInAs("Matilda")
	cookiesBefore.Get(accepted.Location()).AssertStatus(http.StatusForbidden).AssertText("has been used")
}

func TestRejectedLaunchSignsNobodyInAndIsShownToTheAdmin(t *testing.T) {
	a, p, _ := setUpLinkedClass(t)
	valid, admin, browser := p.BuildLaunch(matilda, ""), a.SignInAdult(a.Admin), a.NewAnonymousClient()
	assertRejected := func(response *handlertest.Response, cause string) {
		t.Helper()
		response.AssertStatus(http.StatusBadRequest).AssertText("The launch was refused")
		admin.Get(p.AdminPath).AssertTextIn("#launch-error", cause)
		browser.AssertSignedInAs("")
	}
	assertRejected(p.PostLaunch(browser, ltitest.Message{Claims: valid.Claims, Signing: ltitest.SignWithUnpublishedKey}), "signature")
	assertRejected(p.PostLaunch(browser, valid.WithClaim("exp", a.Clock.Now().Unix()-1)), "expired")
	assertRejected(p.PostLaunch(browser, valid.WithClaim(ltitest.CoreClaim+"deployment_id", "9")), `deployment ID "9" is not registered`)

	beginLogin := func() string { return browser.PostValues("/lti/login", p.BuildInitiation(valid)).Location() }
	form := p.AnswerAuthRequest(beginLogin())
	browser.PostValues("/lti/launch", form).AssertStatus(http.StatusSeeOther)
	assertRejected(browser.WithApp(startOtherServer(a)).PostValues("/lti/launch", form), "already been used")
	form.Set("state", p.AnswerAuthRequest(beginLogin()).Get("state"))
	assertRejected(browser.PostValues("/lti/launch", form), "nonce does not belong")

	authURL := beginLogin()
	a.Clock.Advance(11 * time.Minute)
	assertRejected(browser.PostValues("/lti/launch", p.AnswerAuthRequest(authURL)), "more than 10 minutes ago")
	browser.Post("/lti/launch", nil).AssertStatus(http.StatusBadRequest).AssertText("state parameter is missing")
	browser.Get("/lti/login?login_hint=1&iss=https://other.test").AssertStatus(http.StatusBadRequest).AssertText("No platform is registered")
}

func TestLaunchIsBoundToTheBrowserThatBeganIt(t *testing.T) {
	a, p, _ := setUpLinkedClass(t)
	first, other := a.NewAnonymousClient(), a.NewAnonymousClient()
	firstTab, secondTab := p.PostLaunch(first, p.BuildLaunch(matilda, "")), p.PostLaunch(first, p.BuildLaunch(matilda, ""))
	p.PostLaunch(other, p.BuildLaunch(jarrah, ""))
	other.Get(firstTab.Location()).AssertStatus(http.StatusForbidden).AssertText("another browser")
	other.AssertSignedInAs("")
	first.Get(firstTab.Location()).AssertRedirect("/practice")
	first.Get(secondTab.Location()).AssertRedirect("/practice")
}

func TestUnknownLearnerIsLinkedOnlyByCard(t *testing.T) {
	a := handlertest.NewApp(t)
	a.Pupil.ExternalID = "m1"
	a.Write(t, func(tx *models.Tx) error { return tx.UpdatePupil(a.Pupil) })
	p, namesake := a.RegisterPlatform(), matilda
	namesake.SchoolID = "m1"
	p.SetMembers(namesake)
	p.ConnectCourse()
	a.Clock.Advance(time.Minute)
	assignment := a.CreateAssignment(models.Assignment{}, "tenths")
	message, tablet := p.BuildLaunch(namesake, ui.FormatID(assignment.ID)), a.SignInPupil(a.Classmate)
	page := p.Launch(tablet, message)
	tablet.AssertSignedInAs("")
	page.SubmitForm("form[data-credentials]", handlertest.BuildCardFields(a.Class, a.Pupil)).AssertRedirect(ui.WorkLinkPath(assignment.ID))
	p.Launch(a.NewAnonymousClient(), message).Client.AssertSignedInAs("Matilda")
	testfixture.AssertPupilNames(t, a.Store, a.Class.ID, "", "Jarrah Walker", "Matilda Nguyen")

	// Another platform's account with the same subject is not this pupil.
	other := a.RegisterPlatform()
	other.Launch(a.NewAnonymousClient(), other.BuildLaunch(namesake, "")).Client.AssertSignedInAs("")
}

func TestLaunchInTheWrongRoleIsForbidden(t *testing.T) {
	a, p, _ := setUpLinkedClass(t)
	for expected, message := range map[string]ltitest.Message{
		"teachers and pupils": p.BuildLaunch(matilda, "").WithClaim(ltitest.CoreClaim+"roles", []string{ltitest.RolePrefix + "system/person#Administrator"}),
		"can add":             p.BuildDeepLinkingRequest(matilda),
		"is a pupil’s":        p.BuildLaunch(ltitest.NewInstructor(matilda.Subject, "Matilda Nguyen"), ""),
		"is a teacher’s":      p.BuildLaunch(ltitest.NewLearner(handlertest.Instructor.Subject, "Tess Marlowe"), ""),
	} {
		p.Launch(a.NewAnonymousClient(), message).AssertStatus(http.StatusForbidden).AssertText(expected).Client.AssertSignedInAs("")
	}
	accepted := p.PostLaunch(a.NewAnonymousClient(), p.BuildLaunch(ltitest.NewLearner("6", "Sam Lee"), ""))
	accepted.Client.Post(accepted.Location()+"/teacher", handlertest.Fields{"name": "Sam"}).AssertStatus(http.StatusForbidden).Client.AssertSignedInAs("")
}

func TestNewInstructorGainsNoExistingAccountOrClass(t *testing.T) {
	a, p, _ := setUpLinkedClass(t)
	instructor := ltitest.NewInstructor("instructor-2", a.Admin.Name)
	instructor.Email = a.Admin.Email
	message := p.BuildDeepLinkingRequest(instructor).WithClaim("email_verified", true).
		WithClaim(ltitest.CoreClaim+"roles", []string{ltitest.RolePrefix + "membership#Instructor", ltitest.RolePrefix + "system/person#Administrator"})
	browser := a.NewAnonymousClient()
	created := p.Launch(browser, message).ClickButton("Make my account", handlertest.Fields{"name": "Kit Lee"})
	created.FollowRedirect().AssertStatus(http.StatusForbidden).AssertText("a class that you don’t teach")
	browser.Post(created.Location()+"/work", handlertest.Fields{"work": "practice"}).AssertStatus(http.StatusForbidden)
	browser.AssertSignedInAs("Kit Lee")
	browser.Get("/admin").AssertStatus(http.StatusForbidden)

	otherCourse := p.PostLaunch(browser, message.WithClaim(ltitest.CoreClaim+"context", ltitest.Claims{"id": "course-2"}))
	otherCourse.FollowRedirect().AssertAbsent(a.Class.Name)
	browser.Post(otherCourse.Location()+"/class", handlertest.Fields{"class": ui.FormatID(a.Class.ID)}).AssertStatus(http.StatusNotFound)

	settings := p.Settings()
	settings.Del("creates_teachers")
	a.SignInAdult(a.Admin).PostValues(p.AdminPath, settings).FollowRedirect()
	accepted := p.PostLaunch(a.NewAnonymousClient(), message.WithClaim("sub", "instructor-3"))
	accepted.FollowRedirect().AssertText("Ask an admin to invite you")
	accepted.Client.Post(accepted.Location()+"/teacher", handlertest.Fields{"name": "Jo"}).AssertStatus(http.StatusForbidden).Client.AssertSignedInAs("")
}

func TestLaunchSignsInOnlyAnOrdinaryTeacherAndOnlyOnce(t *testing.T) {
	a, p, _ := setUpLinkedClass(t)
	message := p.BuildDeepLinkingRequest(handlertest.Instructor)
	accepted := p.PostLaunch(a.NewAnonymousClient(), message)
	accepted.FollowRedirect().AssertText("Add work to Year 5 Maths").ClickButton("Sign out", nil)
	accepted.FollowRedirect().AssertText("Sign in to go on").Client.AssertSignedInAs("")

	for _, roleName := range []string{models.LeaderRoleName, string(models.RoleAdmin)} {
		a.Teacher.SetRoleName(roleName)
		a.Write(t, func(tx *models.Tx) error { return tx.UpdateUser(a.Teacher) })
		page := p.Launch(a.NewAnonymousClient(), message).AssertText("needs Foothold’s own sign-in")
		page.Client.AssertSignedInAs("")
		page.FollowLink("main a.button").SubmitForm("main form", handlertest.Fields{"email": a.Teacher.Email, "password": testfixture.Password}).
			FollowRedirect().AssertText("Add work to Year 5 Maths")
	}
}

func TestFramedLoginContinuesInAWindowAndReturnsToTheFrame(t *testing.T) {
	a, p, _ := setUpLinkedClass(t)
	assignment := a.CreateAssignment(models.Assignment{}, "tenths")
	frame := a.NewAnonymousClient().WithHeader("Sec-Fetch-Dest", "iframe")
	initiateInFrame := func(message ltitest.Message, parent string) *handlertest.Response {
		return frame.WithHeader("Origin", parent).PostValues("/lti/login", p.BuildInitiation(message)).WithClient(frame)
	}
	openWindow := func(framePage *handlertest.Response, site string) *handlertest.Response {
		window := a.NewAnonymousClient()
		return p.PostIDToken(window.WithHeader("Sec-Fetch-Site", site).Get(framePage.Find("#lti-open").AttrOr("href", ""))).WithClient(window).FollowRedirect()
	}
	request := p.BuildDeepLinkingRequest(handlertest.Instructor)
	framePage := initiateInFrame(request, p.URL).AssertStatus(http.StatusOK)
	assert.Assert(t, strings.HasSuffix(framePage.Header.Get("Content-Security-Policy"), "frame-ancestors "+p.URL))
	picker := openWindow(framePage, "same-origin")
	assert.Assert(t, strings.HasSuffix(picker.Header.Get("Content-Security-Policy"), "frame-ancestors 'none'"))
	framePage.SubmitForm("#lti-return", nil).AssertStatus(http.StatusAccepted)
	picker.ClickButton("Add", nil).AssertText("Go back to Moodle").AssertAbsent("JWT")
	framePage.SubmitForm("#lti-return", handlertest.Fields{"frame": "other"}).AssertStatus(http.StatusAccepted)
	response := framePage.SubmitForm("#lti-return", nil).AssertStatus(http.StatusOK)
	assert.Equal(t, response.Find("#lti-response").AttrOr("action", ""), p.URL+"/return?course=1")
	item := acceptResponse(p, response)[0]
	assert.Equal(t, item.Custom.Assignment, ui.FormatID(assignment.ID))
	assert.Equal(t, item.Submission.EndDateTime.Format(time.RFC3339), handlertest.FixtureFriday+"T23:59:59+11:00")

	framePage = initiateInFrame(request, p.URL)
	acceptResponse(p, openWindow(framePage, "cross-site").ClickButton("Add", nil))
	framePage.SubmitForm("#lti-return", nil).AssertStatus(http.StatusAccepted)

	framePage = initiateInFrame(p.BuildLaunch(matilda, ""), p.URL)
	openWindow(framePage, "same-origin").Client.AssertSignedInAs("Matilda")
	framePage.SubmitForm("#lti-return", nil).AssertStatus(http.StatusGone)

	initiateInFrame(request, "https://school.example.test").AssertStatus(http.StatusBadRequest)
	a.SignInAdult(a.Admin).Get(p.AdminPath).AssertTextIn("#launch-error", "https://school.example.test is not a registered address")
	a.NewAnonymousClient().WithHeader("User-Agent", "Version/15.6 Safari/605.1.15").PostValues("/lti/login", p.BuildInitiation(request)).AssertText("opens in a new tab")
}

func acceptResponse(p *handlertest.Platform, page *handlertest.Response) []ltitest.ContentItem {
	p.App.T.Helper()
	return p.AcceptDeepLinkingResponse(page.Find("#lti-response [name=JWT]").AttrOr("value", ""))
}

func TestDeepLinkingSetsNewWorkAndRejectsIndividualWork(t *testing.T) {
	a, p, _ := setUpLinkedClass(t)
	individual := a.CreateAssignment(models.Assignment{PupilID: &a.Classmate.ID}, "primes")
	openPicker := func() *handlertest.Response {
		return p.Launch(a.NewAnonymousClient(), p.BuildDeepLinkingRequest(handlertest.Instructor))
	}
	picker := openPicker()
	picker.ClickButton("Add", handlertest.Fields{"work": ui.FormatID(individual.ID)}).AssertText("no longer set for the whole class")
	picker.ClickButton("Set the work", nil).AssertText("Tick at least one skill")
	item := acceptResponse(p, picker.ClickButton("Set the work", handlertest.Fields{"skills": "tenths"}))[0]
	assert.Equal(t, item.LineItem.ScoreMaximum, 100.0)
	a.AssertAssignedSkills(a.Pupil, "tenths")
	p.Launch(a.NewAnonymousClient(), p.BuildLaunch(matilda, item.Custom.Assignment)).AssertText("Work set for you", item.Title)
	p.Launch(a.NewAnonymousClient(), p.BuildLaunch(handlertest.Instructor, item.Custom.Assignment)).AssertText("0 of 2 finished")
	p.Launch(a.NewAnonymousClient(), p.BuildLaunch(handlertest.Instructor, "999")).AssertText("not this class’s")

	assert.Equal(t, acceptResponse(p, openPicker().ClickButton("Their own practice", nil))[0].LineItem.ScoreMaximum, 0.0)
	assert.Equal(t, len(acceptResponse(p, openPicker().ClickButton("Cancel", nil))), 0)
}

func TestAdminValidatesEditsAndRemovesAPlatform(t *testing.T) {
	a, p, _ := setUpLinkedClass(t)
	admin := a.SignInAdult(a.Admin)
	admin.Get("/admin/platforms").AssertValue("#login-url", handlertest.Origin+"/lti/login").AssertText("needs an https address").AssertAbsent("PRIVATE")
	admin.PostValues("/admin/platforms", p.Settings()).AssertText("already registered")
	page := admin.Get(p.AdminPath)
	page.ClickButton("Save", handlertest.Fields{"token_url": "http://lms.test/token"}).AssertText("starting with https://").AssertValue("#token_url", "http://lms.test/token")
	page.ClickButton("Save", handlertest.Fields{"deployment_id": " "}).AssertText("Enter a deployment ID")
	page.ClickButton("Save", handlertest.Fields{"deployment_id": "other"}).FollowRedirect()
	p.PostLaunch(a.NewAnonymousClient(), p.BuildLaunch(matilda, "")).AssertStatus(http.StatusBadRequest)
	page.ClickButton("Save", nil).FollowRedirect().AssertAbsent("refused launch")

	teacher := p.Launch(a.NewAnonymousClient(), p.BuildLaunch(handlertest.Instructor, "")).Client
	teacher.AssertSignedInAs(a.Teacher.Name)
	page.ClickButton("Unlink", nil).FollowRedirect()
	teacher.AssertSignedInAs("")
	p.Launch(teacher, p.BuildLaunch(handlertest.Instructor, "")).AssertText("Link your account")

	page.ClickButton("Yes, remove", nil).FollowRedirect()
	teacher.PostValues("/lti/login", p.BuildInitiation(p.BuildLaunch(matilda, ""))).AssertStatus(http.StatusBadRequest)
	identities, err := a.Store.Read(t.Context()).ListPupilIdentities(a.Pupil.ID)
	assert.NilError(t, err)
	assert.Equal(t, len(identities), 0)
}

func TestKeyIsGeneratedOnceForAllServers(t *testing.T) {
	a := handlertest.NewApp(t)
	expected := a.NewAnonymousClient().Get("/lti/jwks").AssertText(`"kty":"RSA"`).Body
	assert.Equal(t, startOtherServer(a).NewAnonymousClient().Get("/lti/jwks").Body, expected)
}
