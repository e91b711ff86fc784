package handlertest

import (
	"net/http"

	"foothold/internal/lti/ltitest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// Platform is a scripted learning platform that is registered with an App.
type Platform struct {
	*ltitest.Platform
	App *App
	// AdminPath is the path of its page for the admin.
	AdminPath string
}

// Instructor is the account at the platform that ConnectCourse links to Teacher.
var Instructor = ltitest.NewInstructor("instructor-1", "Tess Marlowe")

// RegisterPlatform starts a platform, and registers it through the admin's form.
func (a *App) RegisterPlatform() *Platform {
	a.T.Helper()
	a.Write(a.T, func(tx *models.Tx) error { return tx.CreateLTIKey(ltitest.GetToolKey()) })
	keySet := a.NewAnonymousClient().Get("/lti/jwks").AssertStatus(http.StatusOK).Body
	p := &Platform{Platform: ltitest.Start(a.T, a.Clock.Now, Origin, []byte(keySet)), App: a}
	p.AdminPath = a.SignInAdult(a.Admin).PostValues("/admin/platforms", p.Settings()).AssertStatus(http.StatusSeeOther).Location()
	return p
}

// PostLaunch posts the login and the ID token of message cross-site, as a browser does.
func (p *Platform) PostLaunch(client *Client, message ltitest.Message) *Response {
	p.App.T.Helper()
	login := client.WithHeader("Sec-Fetch-Site", "cross-site").PostValues("/lti/login", p.BuildInitiation(message)).AssertStatus(http.StatusSeeOther)
	return p.PostIDToken(login).WithClient(client)
}

// PostIDToken follows the redirect of login to the platform, and posts its ID token with no cookies.
func (p *Platform) PostIDToken(login *Response) *Response {
	p.App.T.Helper()
	return p.App.NewAnonymousClient().WithHeader("Sec-Fetch-Site", "cross-site").PostValues("/lti/launch", p.AnswerAuthRequest(login.Location()))
}

// Launch is PostLaunch, followed to its final page.
func (p *Platform) Launch(client *Client, message ltitest.Message) *Response {
	p.App.T.Helper()
	return p.PostLaunch(client, message).FollowRedirect()
}

// EnrolClass gives the course a learner with the name of each pupil of Class.
func (p *Platform) EnrolClass() {
	pupils, err := p.App.Store.Read(p.App.T.Context()).ListClassPupils(p.App.Teacher.Actor(), p.App.Class.ID)
	testfixture.Must(p.App.T, err)
	var members []ltitest.Member
	for _, pupil := range pupils {
		members = append(members, ltitest.NewLearner(ui.FormatID(pupil.ID), pupil.FullName()))
	}
	p.SetMembers(members...)
}

// ConnectCourse links Instructor to Teacher, connects the course to Class, and returns it.
func (p *Platform) ConnectCourse() models.LTICourse {
	a := p.App
	a.T.Helper()
	p.Launch(a.SignInAdult(a.Teacher), p.BuildLaunch(Instructor, "")).ClickButton("Link this account", nil).FollowRedirect().
		ClickButton("Connect this class", Fields{"class": ui.FormatID(a.Class.ID)}).FollowRedirect().AssertStatus(http.StatusOK)
	courses, err := a.Store.Read(a.T.Context()).ListClassLTICourses(a.Class.ID)
	testfixture.Must(a.T, err)
	return courses[len(courses)-1]
}
