package teaching_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/testfixture"
	"foothold/mastery/bkt"
	"foothold/models"
	"foothold/views/ui"
)

func TestLivePageTracksPupilActivity(t *testing.T) {
	a := handlertest.NewApp(t)
	a.GetLivePage("").AssertTextIn("#not-started", "Jarrah WalkerMatilda Nguyen")
	a.CompleteTasks(t, a.Classmate, "addition-facts", 4, testfixture.AnswerCorrectly)
	a.CompleteTasks(t, a.Pupil, "addition-facts", 2, testfixture.AnswerIncorrectly)
	a.GetLivePage("").AssertTextIn("#working", "Matilda").AssertTextIn("#going-well", "Jarrah").AssertTextIn("#going-well", "4 answers")
	failed := a.CompleteTasks(t, a.Pupil, "addition-facts", 1, testfixture.AnswerIncorrectly)[0]
	a.GetLivePage("").AssertTextIn(".stuck-now", "Matilda").AssertText("Missed the last 3", "Missed "+failed.SubmittedAnswer)
	a.SignInAdult(a.Teacher).WithHtmx().Get(ui.ClassPath(a.Class.ID, "/live")).AssertText("Matilda").AssertAbsent("Sign out")

	a.Clock.Advance(2 * time.Hour)
	a.GetLivePage("").AssertTextIn("#inactive", "Matilda").AssertText("3 answers, last at 10:06 am")
	a.Clock.Advance(12 * time.Hour) // past midnight in Sydney, and not in UTC
	a.GetLivePage("").AssertTextIn("#not-started", "Jarrah WalkerMatilda Nguyen")
}

func TestPlacementFailuresDoNotMarkPupilStuck(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "", 3, testfixture.AnswerIncorrectly)
	a.GetLivePage("").AssertTextIn("#working", "Matilda")
}

func TestSuggestedGroupIsSavedOrPrinted(t *testing.T) {
	a := handlertest.NewApp(t)
	for _, pupil := range []models.Pupil{a.Pupil, a.Classmate} {
		a.AnswerUntilDiagnosed(t, pupil, "compare-decimals", buggyrules.LongerIsLarger)
	}
	page, form := a.GetLivePage(""), "#misconception-"+string(buggyrules.LongerIsLarger)+" form"
	page.AssertTextIn("#small-groups", "Longer is largerJarrah Walker, Matilda Nguyen")
	page.SubmitForm(form, nil).FollowRedirect().AssertText("(2 Mar)")
	page.SubmitForm(form, nil).AssertStatus(http.StatusSeeOther)
	groups, err := a.Store.Read(t.Context()).ListGroups(a.Teacher.Actor(), a.Class.ID)
	if err != nil || len(groups) != 1 || len(groups[0].PupilIDs) != 2 {
		t.Fatalf("groups = %+v, error = %v, expected 1 group of 2 pupils", groups, err)
	}

	page.Find(form).SetAttr("action", page.Find(form+" [formaction]").AttrOr("formaction", ""))
	domainModel, err := a.Options.Engine.GetDomainModel(t.Context())
	testfixture.Must(t, err)
	key := page.SubmitForm(form, nil).FollowRedirect().GetText("#key")
	diagnosticCount := strings.Count(strings.ToLower(key), strings.ToLower(domainModel.SkillGraph.Misconception(buggyrules.LongerIsLarger).Name))
	if diagnosticCount < 10 {
		t.Errorf("diagnostic question count = %d, expected at least 10 of 12:\n%s", diagnosticCount, key)
	}
}

func TestPupilsStuckOnSameSkillAreGrouped(t *testing.T) {
	a := handlertest.NewApp(t)
	for _, pupil := range []models.Pupil{a.Pupil, a.Classmate} {
		for taskCount, isStuck := 0, false; !isStuck && taskCount < 60; taskCount++ {
			last := a.CompleteTasks(t, pupil, "addition-facts", 1, testfixture.AnswerIncorrectly)[0]
			isStuck = last.SkillID == "addition-facts" && last.Status == bkt.Stuck
		}
	}
	a.CompleteTasks(t, a.Classmate, "addition-facts", 1, testfixture.AnswerCorrectly)
	a.GetLivePage("").AssertTextIn("#skill-addition-facts", "Jarrah Walker, Matilda Nguyen").AssertTextIn("#stuck-now", "Jarrah")
}

func TestProjectorPageIdentifiesNoPupil(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "addition-facts", 3, testfixture.AnswerIncorrectly)
	path, teacher := ui.ClassPath(a.Class.ID, "/live/projector"), a.SignInAdult(a.Teacher)
	for _, page := range []*handlertest.Response{teacher.Get(path), teacher.WithHtmx().Get(path)} {
		page.AssertText("Need a hand1", "Not started1", "3 questions", "Tricky right now")
		for _, pupilIdentifier := range []string{"Matilda", "Nguyen", "Jarrah", "Walker", "/pupils", "pupil-"} {
			if strings.Contains(page.Body, pupilIdentifier) {
				t.Errorf("projector page contains %q", pupilIdentifier)
			}
		}
	}
}

func TestLivePageListsInactivePupilSeparately(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "addition-facts", 4, testfixture.AnswerCorrectly)
	a.Clock.Advance(7 * time.Hour)
	a.GetLivePage("").AssertTextIn("#inactive", "Matilda").AssertTextIn("#counts", "Going well0")
	a.GetLivePage("/projector").AssertText("Going well0", "Earlier today1", "4 questions")
	a.CompleteTasks(t, a.Pupil, "addition-facts", 1, testfixture.AnswerIncorrectly)
	a.GetLivePage("").AssertTextIn("#working", "Matilda")
}
