package practice_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	practiceview "foothold/views/practice"
	"foothold/views/ui"
)

func TestStudySessionCompletesWithoutJavaScript(t *testing.T) {
	a := handlertest.NewApp(t)
	page := a.SignInPupil(a.Pupil).Get("/practice").AssertText("Hello, Matilda").SubmitForm("#next", nil).FollowRedirect()
	for questionNumber := 1; !strings.Contains(page.GetText("h1"), "All done"); questionNumber++ {
		if questionNumber > 15 {
			t.Fatal("study session did not end after 15 questions")
		}
		page = a.SubmitAnswer(page.AssertText(fmt.Sprint("Question ", questionNumber)), testfixture.AnswerCorrectly).FollowRedirect().
			SubmitForm("#next", nil).FollowRedirect()
	}
	page.AssertAbsent("%").SubmitForm("#next", nil).FollowRedirect().AssertText("Question 1 ")
}

func TestIncorrectFirstAttemptShowsHintAfterReload(t *testing.T) {
	a := handlertest.NewApp(t)
	pupil := a.SignInPupil(a.Pupil)
	page := pupil.Post("/practice/start", handlertest.Fields{"skill": "add-decimals"}).FollowRedirect().SkipLesson()
	page.Client = pupil.WithHtmx()
	fragment := a.SubmitAnswer(page, testfixture.AnswerIncorrectly).AssertStatus(http.StatusOK).AssertText("Not yet").AssertAbsent("<html")
	if q := a.GetQuestion(page).Task.Question; q.IsKeyRevealedBy(fragment.GetText(".tutor")) {
		t.Errorf("hint %q discloses the key %s", fragment.GetText(".tutor"), q.Key)
	}
	if reloaded := pupil.Get("/practice"); reloaded.GetText("#turn") != fragment.GetText("#turn") {
		t.Errorf("reloaded page = %q, expected %q", reloaded.GetText("#turn"), fragment.GetText("#turn"))
	}
}

func TestUnparsableAnswerIsKeptAndNotCounted(t *testing.T) {
	a := handlertest.NewApp(t)
	pupil := a.SignInPupil(a.Pupil)
	page := pupil.Post("/practice/start", handlertest.Fields{"skill": "add-decimals"}).FollowRedirect().SkipLesson()
	for page.Find(".typed").Length() == 0 {
		page = a.SubmitAnswer(page, testfixture.AnswerCorrectly).FollowRedirect().SubmitForm("#next", nil).FollowRedirect()
	}
	page.SubmitForm("#answer-form", handlertest.Fields{"answer": "<b>1//2"}).AssertValue("[name=answer]", "<b>1//2").AssertAbsent("<b>", "Not yet")
	if attemptCount := a.GetQuestion(page).AttemptCount; attemptCount != 0 {
		t.Errorf("attempt count = %d, expected 0", attemptCount)
	}
}

func TestStalePageCannotSubmitForNextPupil(t *testing.T) {
	a := handlertest.NewApp(t)
	home := a.SignInPupil(a.Pupil).Get("/practice")
	question := home.SubmitForm("#next", nil).FollowRedirect()
	home.Client = a.SignInPupil(a.Classmate)
	question.Client = home.Client
	home.SubmitForm("#next", nil).AssertStatus(http.StatusConflict)
	a.SubmitAnswer(question, testfixture.AnswerCorrectly).AssertStatus(http.StatusConflict)
	question.SubmitForm("#answer-form", handlertest.Fields{ui.OwnerField: "", "action": "hint"}).AssertStatus(http.StatusNotFound)
	if attemptCount := a.GetQuestion(question).AttemptCount; attemptCount != 0 {
		t.Errorf("attempt count of the first pupil's question = %d, expected 0", attemptCount)
	}
}

// A page that is identical without the key, hint and solution cannot disclose them.
func TestQuestionPageDoesNotDependOnKey(t *testing.T) {
	renderPage := func(q item.Question) string {
		var page strings.Builder
		screen := mastery.PracticeScreen{TutorOutput: tutor.BuildOutput(learner.Task{Question: q}, tutor.State{})}
		testfixture.Must(t, practiceview.ScreenPage(screen, nil).Render(t.Context(), &page))
		return page.String()
	}
	random := rand.New(rand.NewPCG(2, 2))
	for _, skill := range curriculum.Builtin().Skills() {
		for seed := range 12 {
			q := skill.GenerateQuestion(random, 1+seed%item.MaxLevel)
			withoutKey := item.Question{Skill: q.Skill, Level: q.Level, ItemTemplate: q.ItemTemplate, Body: q.Body, AnswerFormat: q.AnswerFormat}
			if q.AnswerFormat.HasTypedUnits() {
				// The keypad has the units of the key's dimension, so another value of that dimension stands in.
				withoutKey.Key = regexp.MustCompile(`\d+`).ReplaceAllString(strings.Replace(q.Key, "pm", "am", 1), "11")
			}
			if renderPage(q) != renderPage(withoutKey) {
				t.Errorf("page for question %s depends on its key", q)
			}
		}
	}
}

func TestHomePageMentionsPlacementOnlyWithoutAssignment(t *testing.T) {
	a := handlertest.NewApp(t)
	pupil := a.SignInPupil(a.Pupil)
	pupil.Get("/practice").AssertText("place to start")
	a.AssignSkills("", handlertest.FixtureFriday, "tenths")
	pupil.Get("/practice").AssertText("Work set for you").AssertAbsent("place to start")
}

func TestStaleAttemptIsReportedAsNotScored(t *testing.T) {
	a := handlertest.NewApp(t)
	tablet := a.SignInPupil(a.Pupil)
	olderTab := tablet.Post("/practice/start", handlertest.Fields{"skill": "add-decimals"}).FollowRedirect().SkipLesson()
	a.SubmitAnswer(tablet.Get("/practice"), testfixture.AnswerCorrectly)
	a.SubmitAnswer(olderTab, testfixture.AnswerCorrectly).FollowRedirect().AssertAbsent("another screen")
	a.SubmitAnswer(olderTab, testfixture.AnswerIncorrectly).FollowRedirect().AssertText("on another screen, so this try didn’t count")
	olderTab.SubmitForm("#answer-form", handlertest.Fields{"action": "hint"}).FollowRedirect().AssertText("on another screen")
	if attemptCount := a.GetQuestion(olderTab).AttemptCount; attemptCount != 1 {
		t.Errorf("attempt count = %d, expected 1", attemptCount)
	}
}
