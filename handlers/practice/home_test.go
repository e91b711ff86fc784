package practice_test

import (
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
	"foothold/models"
	"foothold/views/ui"
)

// getRecap has Pupil complete a study session on skill, and returns its last page.
func getRecap(a *handlertest.App, skill item.SkillID, strategy testfixture.AnswerStrategy) *handlertest.Response {
	studySessionID := a.CompleteSession(a.T, a.Pupil, skill, strategy)
	return a.SignInPupil(a.Pupil).Get(ui.StudySessionPath(studySessionID, ""))
}

func TestHomeOffersThreeSkillsAndKeepsItsFootholds(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteSession(t, a.Pupil, "tenths", testfixture.AnswerCorrectly)
	a.AssignSkills("", handlertest.FixtureFriday, "tenths", "hundredths")
	home := a.SignInPupil(a.Pupil).Get(ui.PupilHomePath).AssertTextIn("#footholds", "1 foothold. 4 more to the next camp.").
		AssertValue("#next-skills [name=skill]", "hundredths").AssertValue("#next-skills [name=lesson]", "hundredths").
		AssertTextIn("#next-skills", "Set work: for Friday").AssertTextIn("#my-goal", "10 of 20").AssertTextIn("#collection", "2 of 20 found")
	assert.Equal(t, home.Find("#next-skills [name=skill]").Length(), 3)

	a.Clock.Advance(60 * handlertest.Day)
	pupil := a.SignInPupil(a.Pupil)
	pupil.Get(ui.PupilHomePath).AssertTextIn("#footholds", "1 foothold.").AssertTextIn("#my-goal", "0 of 20").AssertTextIn("#collection", "2 of 20 found")
	pupil.Get(ui.CollectionPath).AssertText("Golden wattle", "Mountain pygmy possum", "10 more points", "2 more footholds").AssertAbsent("Echidna")
	assert.Equal(t, pupil.Get(ui.SkillPickerPath).Find("details [name=skill]").Length(), len(curriculum.Builtin().Skills()))
}

func TestPupilWhoMissesEveryQuestionMeetsTheGoal(t *testing.T) {
	a := handlertest.NewApp(t)
	for range 3 {
		a.CompleteSession(t, a.Pupil, "times-tables", a.DelayAnswers(testfixture.AnswerIncorrectly))
	}
	a.SignInPupil(a.Pupil).Get(ui.PupilHomePath).AssertTextIn("#my-goal", "Goal met!").AssertTextIn("#collection", "2 of 20 found")
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).AssertText("This week’s effort goal: 20 points, met with")
}

func TestRecapMatchesTheOutcomes(t *testing.T) {
	getRecap(handlertest.NewApp(t), "tenths", testfixture.AnswerCorrectly).
		AssertText("Every one right!", "10 right on your own", "You earned 10 points.", "1 new foothold!").
		AssertTextIn("#new-collectibles", "Golden wattle").AssertTextIn("#new-collectibles", "Mountain pygmy possum")

	a, answerCount := handlertest.NewApp(t), 0
	getRecap(a, "times-tables", a.DelayAnswers(func(q item.Question) string {
		if answerCount++; answerCount == 1 {
			return q.Key
		}
		return testfixture.AnswerIncorrectly(q)
	})).AssertText("You stuck with it!", "1 right on your own", "shown step by step").AssertAbsent("new foothold", "Every one")

	getRecap(handlertest.NewApp(t), "times-tables", testfixture.AnswerIncorrectly).
		AssertText("slow down", "earns no point").AssertAbsent("right on your own", "kept trying", "New in your collection")
}

func TestRecapAnnouncesARewardOnlyOnce(t *testing.T) {
	a := handlertest.NewApp(t)
	getRecap(a, "tenths", testfixture.AnswerCorrectly)
	getRecap(a, "tenths", testfixture.AnswerCorrectly).AssertText("Echidna").AssertAbsent("new foothold", "Golden wattle", "pygmy possum")
}

func TestScreensAnnouncePlacementAndItsEnd(t *testing.T) {
	a := handlertest.NewApp(t)
	a.StartPractice("").AssertText("finding your starting place")
	overCount := 0
	for range 2 * selection.SessionLength {
		page := a.SignInPupil(a.Pupil).Post("/practice/start", nil).FollowRedirect()
		if page.Find("#next").Length() > 0 {
			page = page.SubmitForm("#next", nil).FollowRedirect()
		}
		if page.Find("#placement").Length() > 0 {
			page = page.AssertText("starting place").SubmitForm("#next", nil).FollowRedirect()
		}
		if task := a.GetQuestion(page).Task; task.IsAfterPlacement {
			page.AssertText("We’ve found your starting place")
			overCount++
		} else if task.Purpose != learner.Placement {
			page.AssertAbsent("starting place")
		}
		a.CompleteTasks(t, a.Pupil, "", 1, testfixture.AnswerCorrectly)
	}
	assert.Equal(t, overCount, 1)
}

func TestRecapAnnouncesTheEndOfPlacement(t *testing.T) {
	a := handlertest.NewApp(t)
	recap := getRecap(a, "", testfixture.AnswerCorrectly)
	if recap.Find("#next-skills").Length() == 0 {
		recap.AssertTextIn("#placement", "still finding")
		recap = getRecap(a, "", testfixture.AnswerCorrectly)
	}
	recap.AssertTextIn("#placement", "We’ve found your starting place").AssertText("What’s next")
}

func TestCertificateStatesWhatIsTrue(t *testing.T) {
	a := handlertest.NewApp(t)
	a.SignInPupil(a.Pupil).Get(ui.OwnCertificatePath).AssertText("No certificate yet")
	a.CompleteSession(t, a.Pupil, "tenths", testfixture.AnswerCorrectly)
	const claim = "who has earned 10 points for effort and is secure on 1 skill in maths."
	a.SignInPupil(a.Pupil).Get(ui.OwnCertificatePath).AssertText("Matilda Nguyen", claim, curriculum.Builtin().Skill("tenths").Name, "2 Mar 2026")
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "/certificate")).AssertText(claim)
	triers := a.AddPupils(t, 1, func(int) models.Pupil { return models.Pupil{GivenName: "Kit"} })
	a.CompleteTasks(t, triers[0], "tenths", 1, a.DelayAnswers(testfixture.AnswerIncorrectly))
	page := a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/certificates")).
		AssertText(claim, "who has earned 1 point for effort in maths.", "Nothing to print yet for Jarrah Walker.")
	assert.Equal(t, page.Find(".certificate").Length(), 2)
}

func TestRecapCountsALessonApartFromTheQuestions(t *testing.T) {
	a := handlertest.NewApp(t)
	a.SignInPupil(a.Pupil).Get(ui.PupilHomePath).SubmitForm("#next-skills form", handlertest.Fields{"lesson": "equivalent-fractions"}).FollowRedirect()
	a.SignInPupil(a.Pupil).Get(ui.PupilHomePath).AssertText("in the middle of a lesson", "Keep going")
	a.Clock.Advance(time.Minute)
	a.CompleteLesson(t, a.Pupil, "equivalent-fractions")
	getRecap(a, "equivalent-fractions", testfixture.AnswerCorrectly).AssertText("10 right on your own", "1 lesson", "You earned 13 points.")
}
