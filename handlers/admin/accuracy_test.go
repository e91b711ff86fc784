package admin_test

import (
	"net/http"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/mastery/training"
	adminview "foothold/views/admin"
)

func TestRefitRejectsInsufficientData(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "", 3, testfixture.AnswerCorrectly)
	a.SignInAdult(a.Admin).Get(adminview.AccuracyPath).AssertText("Too few answers", "None so far").
		ClickButton("Refit from our answers", nil).AssertStatus(http.StatusConflict).
		AssertText("at least 20 pupils", "Pupils so far: 1. Answers so far: 3.")
}

func TestRefitIsAdoptedAndUndoneFromAccuracyPage(t *testing.T) {
	a := handlertest.NewApp(t)
	a.AddSimulatedPupils(t, 22, 110)
	a.UsePoorParameters(t)
	testfixture.Must(t, a.Options.Engine.ReplayStaleLearners(t.Context()))
	admin := a.SignInAdult(a.Admin)
	finishReplay := func() {
		t.Helper()
		admin.Get(adminview.AccuracyPath).AssertText("can’t be judged yet", "some statuses will").AssertAbsent("simple rule", "AUC")
		if location := admin.WithHtmx().Get(adminview.AccuracyPath + "/refit?replay").AssertStatus(http.StatusNoContent).Location(); location != "" {
			t.Errorf("redirect during the replay = %q, expected none", location)
		}
		testfixture.Must(t, a.Options.Engine.ReplayStaleLearners(t.Context()))
		admin.WithHtmx().Get(adminview.AccuracyPath + "/refit?replay").AssertRedirect(adminview.AccuracyPath)
	}
	admin.Get(adminview.AccuracyPath).AssertText("will change statuses", "by 22 pupils", "times in 100", "Once a skill was called secure").
		AssertAbsent("NaN").
		ClickButton("Refit from our answers", nil).FollowRedirect().AssertText("Waiting to start").AssertAbsent("Refit from our answers")
	admin.WithHtmx().Get(adminview.AccuracyPath + "/refit").AssertText("Waiting to start")

	testfixture.Must(t, training.NewService(a.Options.Engine).RunRefit(t.Context()))
	admin.WithHtmx().Get(adminview.AccuracyPath + "/refit").AssertRedirect(adminview.AccuracyPath)
	finishReplay()
	adoptedPage := admin.Get(adminview.AccuracyPath).AssertText("now in use", "better: adopted", "may have learnt from are left out").
		AssertAbsent("From 0", "by 22 pupils")
	adoptedPage.ClickButton("Undo the refit of 2 Mar 2026", nil).FollowRedirect().AssertText("The refit was undone", "Undid a refit In use")
	finishReplay()
	admin.Get(adminview.AccuracyPath).AssertText("by 22 pupils")
	adoptedPage.WithNewIdempotencyKey().ClickButton("Undo the refit of 2 Mar 2026", nil).
		AssertStatus(http.StatusConflict).AssertText("nothing was changed")
	admin.Get("/admin/log").AssertText("Asked for a refit", "Refitted the", "Undid a refit")
}
