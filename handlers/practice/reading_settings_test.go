package practice_test

import (
	"testing"

	"foothold/handlers/handlertest"
	"foothold/models"
	"foothold/views/ui"
)

func TestReadingSettingsReachOnlyThatPupilsPages(t *testing.T) {
	a := handlertest.NewApp(t)
	pupil, summaryPath := a.SignInPupil(a.Pupil), ui.PupilPath(a.Pupil.ID, "")
	assertRootClass := func(page *handlertest.Response, expected string) {
		t.Helper()
		if actual := page.Find("html").AttrOr("class", ""); actual != expected {
			t.Errorf("%s: html class = %q, expected %q", page.RequestLine, actual, expected)
		}
	}
	assertRootClass(pupil.Get("/practice"), "pupil")

	summary := a.SignInAdult(a.Parent).Get(summaryPath).AssertText("Reading settings: all off").
		SubmitForm("#reading-settings form", handlertest.Fields{"read_aloud": "on", "fewer_words": "on"}).AssertRedirect(summaryPath).
		FollowRedirect().AssertText("Reading settings: read aloud and fewer words")
	a.AssertLastAuditAction("Changed a pupil’s reading settings: read aloud and fewer words")
	assertRootClass(summary, "")
	assertRootClass(a.SignInPupil(a.Classmate).Get("/practice"), "pupil")
	assertRootClass(pupil.Get("/practice"), "pupil read-aloud fewer-words")
	question := pupil.Get("/practice").SubmitForm("#next", nil).FollowRedirect().AssertAbsent("Hint, please", "Take a break").AssertText("Hint")
	assertRootClass(question, "pupil read-aloud fewer-words")
	a.SignInAdult(a.Parent).Post(summaryPath+"/data/html", nil).AssertText("Reading setting: read aloud")

	a.SignInAdult(a.Teacher).Post(summaryPath+"/reading", handlertest.Fields{"larger_text": "on", "from": "settings"}).AssertRedirect(summaryPath + "/settings")
	assertRootClass(pupil.Get("/practice"), "pupil larger-text")
}

func TestOlderLookStartsInYearSeven(t *testing.T) {
	a := handlertest.NewApp(t)
	pupil := a.SignInPupil(a.Pupil)
	for year, expected := range map[int]bool{0: false, 6: false, 7: true} {
		a.Pupil.Year = year
		a.Write(t, func(tx *models.Tx) error { return tx.UpdatePupil(a.Pupil) })
		if actual := pupil.Get("/practice").Find("html").HasClass("older"); actual != expected {
			t.Errorf("year %d: html has class older = %t, expected %t", year, actual, expected)
		}
	}
}
