package progress_test

import (
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/views/ui"
)

// assertAtRisk checks that the teacher's pages and the parent's page all report Pupil with the phrase "missed " + expected.
func assertAtRisk(a *handlertest.App, expected string) {
	a.T.Helper()
	teacher := a.SignInAdult(a.Teacher)
	for _, path := range []string{"/teacher", ui.ClassPath(a.Class.ID, ""), ui.ClassPath(a.Class.ID, "/live")} {
		teacher.Get(path).AssertText("Matilda", "Missed "+expected).AssertAbsent("Nobody is stuck")
	}
	a.SignInAdult(a.Parent).Get("/parent").AssertTextIn("#child-1 .child-reason", "Missed "+expected)
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).AssertText("Finding it hard just now", "Matilda answered")
}

func TestFailingPupilIsAtRiskBeforeAnySkillIsStuck(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "", 6, testfixture.AnswerIncorrectly)
	assertAtRisk(a, "the last 6")
	a.CompleteTasks(t, a.Pupil, "", 6, testfixture.AnswerIncorrectly)
	assertAtRisk(a, "the last 8")
	a.CompleteTasks(t, a.Pupil, "", 1, testfixture.AnswerCorrectly)
	assertAtRisk(a, "7 of the last 8")

	a.CompleteTasks(t, a.Pupil, "multiply-two-digit", 3, testfixture.AnswerCorrectly)
	a.GetLivePage("").AssertText("Nobody is stuck")
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).AssertText("Not stuck on anything").AssertAbsent("Finding it hard")
}

func TestAssessmentFailuresDoNotMarkPupilAtRisk(t *testing.T) {
	a := handlertest.NewApp(t)
	a.AnswerAssessment(t, a.Pupil, a.ScheduleAssessment().ID, 12, testfixture.AnswerIncorrectly)
	a.GetLivePage("").AssertText("Nobody is stuck")
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).AssertText("Not stuck on anything")
}

func TestPupilStaysInMisconceptionGroupUntilResolved(t *testing.T) {
	a := handlertest.NewApp(t)
	a.AnswerUntilDiagnosed(t, a.Pupil, "compare-decimals", buggyrules.LongerIsLarger)
	a.Clock.Advance(handlertest.Day)
	teacher, path := a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/misconceptions")
	if task := a.CompleteTasks(t, a.Pupil, "compare-decimals", 1, testfixture.AnswerCorrectly)[0]; task.Purpose != learner.Remediate {
		t.Fatalf("purpose = %q, expected a remediation", task.Purpose)
	}
	teacher.Get(path).AssertText("Longer is larger", "Matilda")
	a.CompleteTasks(t, a.Pupil, "compare-decimals", 2, testfixture.AnswerCorrectly)
	teacher.Get(path).AssertText("Longer is larger", "Matilda")
	a.CompleteTasks(t, a.Pupil, "compare-decimals", 3, testfixture.AnswerCorrectly)
	teacher.Get(path).AssertText("No misconception stands out")
}
