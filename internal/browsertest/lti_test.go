package browsertest

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"foothold/internal/lti/ltitest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/database"
)

// openToolWindow shows message in the platform's frame, and returns the window that the frame's first link opens.
func openToolWindow(b *Browser, platform *ltitest.Platform, message ltitest.Message) *Browser {
	b.t.Helper()
	opened := chromedp.WaitNewTarget(b.ctx, func(info *target.Info) bool { return info.Type == "page" })
	b.Do(chromedp.Navigate(platform.BuildCoursePageURL(message)))
	b.AssertText("Third-party cookie blocked: true")
	b.Click("body:has(iframe.loaded) #before-tool")
	var windowID target.ID
	// Script cannot reach into a frame of another site, so the keyboard does.
	if !waitUntil(func() bool {
		Evaluate[bool](b, `document.getElementById("before-tool").focus(), true`)
		b.Do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter))
		select {
		case windowID = <-opened:
		case <-time.After(waitTimeout / 3):
		}
		return windowID != ""
	}) {
		b.t.Fatal("the frame opened no window")
	}
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithTargetID(windowID))
	b.t.Cleanup(cancel)
	window := &Browser{t: b.t, ctx: ctx}
	window.Resize(LaptopWidth)
	return window
}

func fetchBody(t *testing.T, url string) []byte {
	response, err := http.Get(url)
	testfixture.Must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	testfixture.Must(t, err)
	return body
}

func TestLTIWorksInAFrameWithThirdPartyCookiesBlocked(t *testing.T) {
	t.Parallel()
	b := Open(t, chromedp.Flag("test-third-party-cookie-phaseout", true),
		chromedp.Flag("host-resolver-rules", "MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	dataDirectory := t.TempDir()
	school := testfixture.NewAt(t, database.Options{Dir: dataDirectory})
	school.Write(t, func(tx *models.Tx) error { return tx.CreateLTIKey(ltitest.GetToolKey()) })
	server, learner := Serve(t, "--data", dataDirectory, "--no-backups"), ltitest.NewLearner("4", school.Pupil.Name())
	// The platform is at 127.0.0.1, which is another site.
	toolURL := strings.Replace(server.URL, "127.0.0.1", "localhost", 1)
	platform := ltitest.Start(t, time.Now, toolURL, fetchBody(t, server.URL+"/lti/jwks"))
	platform.SetMembers(learner, ltitest.NewLearner("5", "Sam Lee"))

	b.Visit(toolURL + "/admin/platforms")
	b.signInAs(school.Admin.Email)
	for field, label := range map[string]string{
		"name": "Name", "issuer": "Issuer", "client_id": "Client ID", "deployment_id": "Deployment ID",
		"jwks_url": "Public keyset URL", "token_url": "Access token URL", "auth_url": "Authentication request URL",
	} {
		b.Fill(label, platform.Settings().Get(field))
	}
	b.AssertAccessible("platforms")
	b.Press("Register the platform")
	b.AssertText("Moodle is saved")
	b.AssertAccessible("platform")

	window := openToolWindow(b, platform, platform.BuildDeepLinkingRequest(ltitest.NewInstructor("3", "Tess Marlowe")))
	window.Press("Link this account")
	window.Fill("Class", school.Class.Name)
	window.Press("Connect this class")
	window.AssertText("Add work to Year 5 Maths")
	window.AssertAccessible("deep-linking")
	window.Click("[name=skills][value=tenths]")
	window.Press("Set the work and add it")
	b.AssertText("Activity added")

	b.Visit(toolURL + "/teacher/classes/1/courses/1")
	b.AssertAccessible("course")
	b.Press("Those with the same name")
	b.Press("Update the class")
	b.AssertText("1 linked")
	openToolWindow(b, platform, platform.BuildLaunch(learner, platform.ListItems()[0].Custom.Assignment)).AssertText("Matilda", "Work set for you")
}
