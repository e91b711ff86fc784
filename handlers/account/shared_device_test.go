package account_test

import (
	"net/http"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models"
	accountview "foothold/views/account"
	"foothold/views/ui"
)

func scanCard(c *handlertest.Client, pupil models.Pupil) *handlertest.Response {
	return c.Get("/card/" + pupil.Card).AssertRedirect(accountview.CardPath).FollowRedirect().AssertAbsent(pupil.Card)
}

func TestCardPageInBrowserHistoryDoesNotSignIn(t *testing.T) {
	a := handlertest.NewApp(t)
	tablet := a.NewAnonymousClient()
	cardPage := scanCard(tablet, a.Pupil)
	tablet.AssertSignedInAs("")
	cardPage.SubmitForm("form", nil).FollowRedirect().AssertText("Hello, Matilda").ClickButton("Not you?", nil)

	tablet.Get(accountview.CardPath).FollowRedirect().AssertAbsent("Matilda")
	cardPage.SubmitForm("form", nil).FollowRedirect().AssertAbsent("Matilda")
	tablet.AssertSignedInAs("")
}

func TestCardPageConfirmsOnlyItsOwnPupil(t *testing.T) {
	a := handlertest.NewApp(t)
	tablet := a.NewAnonymousClient()
	olderTab := scanCard(tablet, a.Pupil)
	scanCard(tablet, a.Classmate)
	olderTab.ClickButton("That’s me", nil).FollowRedirect().AssertText("Hello, Jarrah")
	tablet.AssertSignedInAs("")
}

func TestDecliningCardSignsOutPreviousPupil(t *testing.T) {
	a := handlertest.NewApp(t)
	tablet := a.SignInPupil(a.Classmate)
	scanCard(tablet, a.Pupil).AssertAbsent("Jarrah").ClickButton("I’m not Matilda", nil).FollowRedirect().AssertText("Ready for some maths?")
	tablet.AssertSignedInAs("")
	tablet.Get(accountview.CardPath).AssertRedirect("/")
}

func TestStopButtonSignsOutInSchool(t *testing.T) {
	a := handlertest.NewApp(t)
	tablet := a.SignInPupil(a.Pupil)
	page := tablet.Post("/practice/start", nil).FollowRedirect()
	for page.Find("#answer-form").Length() > 0 {
		page = a.SubmitAnswer(page, testfixture.AnswerCorrectly).FollowRedirect().SubmitForm("#next", nil).FollowRedirect()
	}
	page.ClickButton("Stop for now", nil)
	tablet.AssertSignedInAs("")
}

func TestPreviousPupilsPageLinksToCurrentPupilsPractice(t *testing.T) {
	a := handlertest.NewApp(t)
	previous := a.CompleteTasks(t, a.Pupil, "", 1, testfixture.AnswerCorrectly)
	tablet := a.SignInPupil(a.Classmate)
	page := tablet.Get(ui.StudySessionPath(previous[0].StudySessionID, "")).AssertStatus(http.StatusNotFound).
		AssertText("someone else’s turn", "Go to Jarrah’s maths")
	tablet.Get(page.Find("#next").AttrOr("href", "")).AssertText("Hello, Jarrah")
}
