package progress_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/testforms"
	"foothold/internal/testfixture"
	"foothold/mastery/bkt"
	"foothold/models"
	"foothold/views/ui"
)

func TestDontKnowAndHintHaveDistinctLabels(t *testing.T) {
	labels := map[string]string{"dont-know": "Said “I don’t know”", "hint": "Asked for help first"}
	for action, expected := range labels {
		a := handlertest.NewApp(t)
		a.SignInPupil(a.Pupil).Post("/practice/start", handlertest.Fields{"skill": "tenths"}).FollowRedirect().SkipLesson().
			SubmitForm("#answer-form", handlertest.Fields{"action": action})
		parent := a.SignInAdult(a.Parent)
		for _, page := range []*handlertest.Response{
			parent.Get(ui.PupilPath(a.Pupil.ID, "/answers")), parent.Get(ui.EstimatePath(a.Pupil.ID, "tenths")),
			parent.Post(ui.PupilPath(a.Pupil.ID, "/data/html"), nil),
		} {
			for _, label := range labels {
				if actual := strings.Contains(page.GetText("body"), label); actual != (label == expected) {
					t.Errorf("action %s, %s: contains %q = %t", action, page.RequestLine, label, actual)
				}
			}
		}
	}
}

func TestOnlyCompletedStudySessionIsPraised(t *testing.T) {
	a := handlertest.NewApp(t)
	pupil, teacher := a.SignInPupil(a.Pupil), a.SignInAdult(a.Teacher)
	getEndPage := func(questions []models.Question) *handlertest.Response {
		return pupil.Get(ui.StudySessionPath(questions[0].StudySessionID, ""))
	}
	voidSession := func(questions []models.Question) []models.Question {
		teacher.Post(ui.PupilPath(a.Pupil.ID, fmt.Sprintf("/sittings/%d/void", questions[0].StudySessionID)), nil).FollowRedirect()
		return questions
	}
	getEndPage(voidSession(a.CompleteTasks(t, a.Pupil, "tenths", 2, testfixture.AnswerCorrectly))).
		AssertText("This practice was stopped").AssertAbsent("All done", "Good work")

	for _, isAdaptive := range []bool{false, true} {
		if isAdaptive {
			teacher.Get(ui.ClassPath(a.Class.ID, "/checks")).ClickButton("Open a quick check now", nil)
		} else {
			a.ScheduleAssessment()
		}
		assessment := a.GetLatestAssessment()
		completed := a.AnswerAssessment(t, a.Pupil, assessment.ID, testforms.QuestionCount, testfixture.AnswerCorrectly)
		getEndPage(completed).AssertText("All done")
		getEndPage(voidSession(completed)).AssertText("This check was stopped").AssertAbsent("All done", "saved")

		interrupted := a.AnswerAssessment(t, a.Pupil, assessment.ID, 2, testfixture.AnswerCorrectly)
		teacher.Post(ui.AssessmentPath(assessment, "/end"), nil).FollowRedirect()
		a.Clock.Advance(time.Minute)
		getEndPage(interrupted).SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"}).FollowRedirect().
			AssertText("closed before the last question").AssertAbsent("All done")
	}
}

func TestMisconceptionIsShownOnEveryAffectedStuckSkill(t *testing.T) {
	a := handlertest.NewApp(t)
	skillIDs := []item.SkillID{"compare-decimals", "order-decimals"}
	for _, skillID := range skillIDs {
		a.CompleteTasks(t, a.Pupil, skillID, 30, testfixture.AnswerWithMisconception(buggyrules.LongerIsLarger))
	}
	page := a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).AssertAbsent("A mix-up to watch for")
	for _, skillID := range skillIDs {
		page.AssertTextIn(fmt.Sprintf(`.stuck-card:has([href$="/%s"])`, skillID), "Matilda may think that a decimal with more digits")
	}
}

func TestSecureSkillListMatchesHeadlineCount(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "tenths", 10, testfixture.AnswerCorrectly)
	a.Clock.Advance(30 * handlertest.Day)
	a.CompleteTasks(t, a.Pupil, "addition-facts", 10, testfixture.AnswerCorrectly)
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).AssertText("Secure on 2 skills").AssertTextIn(".skill-group > summary", "Secure 2 skills").
		AssertTextIn(`.skill-group li:has([href$="/tenths"])`, "Due a refresher")
}

func TestStuckTransitionOnCorrectAnswerIsExplained(t *testing.T) {
	const rootSkillID = "bonds-to-ten" // it has no prerequisite to step back to
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, rootSkillID, 9, testfixture.AnswerIncorrectly)
	a.Clock.Advance(handlertest.Day)
	if answer := a.CompleteTasks(t, a.Pupil, rootSkillID, 1, testfixture.AnswerCorrectly)[0]; answer.Status != bkt.Stuck {
		t.Fatalf("status = %v, expected stuck", answer.Status)
	}
	a.SignInAdult(a.Parent).Get(ui.EstimatePath(a.Pupil.ID, rootSkillID)).
		AssertTextIn(".answer-list > li:first-child", "at least three of the last five were missed").AssertText("Fade, after 1 day").AssertAbsent("1 days")
}
