package progress_test

import (
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/testfixture"
	"foothold/views/ui"
)

func TestGuardianHomeShowsDueWorkUntilItIsFinished(t *testing.T) {
	a, skill := handlertest.NewApp(t), curriculum.Builtin().Skill("tenths")
	a.SignInAdult(a.Parent).Get("/parent").AssertTextIn("#child-1", "No homework is due.").AssertAbsent("Five minutes together")
	a.SignInAdult(a.Teacher).Post(ui.ClassPath(a.Class.ID, "/work"), handlertest.Fields{"skills": string(skill.ID), "due": "2026-03-03"}).FollowRedirect()
	a.SignInAdult(a.Parent).Get("/parent").AssertTextIn("#child-1 .due-work", "Due tomorrow").AssertTextIn("#child-1 .home-step", skill.Name)

	a.Clock.Advance(2 * handlertest.Day)
	a.SignInAdult(a.Parent).Get("/parent").AssertTextIn("#child-1 .due-work", "Overdue")
	a.CompleteTasks(t, a.Pupil, skill.ID, 10, testfixture.AnswerCorrectly)
	a.SignInAdult(a.Parent).Get("/parent").AssertTextIn("#child-1 .due-work", "Finished").AssertTextIn("#child-1 .status-counts .secure", "1")
}

func TestGuardianHomeCountsLeadToTheirSkills(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "tenths", 10, testfixture.AnswerCorrectly)
	a.CompleteTasks(t, a.Pupil, "compare-decimals", 30, testfixture.AnswerWithMisconception(buggyrules.LongerIsLarger))
	parent, summaryPath := a.SignInAdult(a.Parent), ui.PupilPath(a.Pupil.ID, "")
	home, summary := parent.Get("/parent").AssertTextIn("#child-1 .home-step summary", "Comparing decimals"), parent.Get(summaryPath)
	for _, anchor := range []string{"#secure", "#stuck"} {
		if home.Find(`a:not(.none)[href="`+summaryPath+anchor+`"]`).Length() != 1 || summary.Find(anchor).Length() != 1 {
			t.Errorf("expected one link to %s on the home page, and one target on the summary", anchor)
		}
	}
}
