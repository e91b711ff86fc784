package progress_test

import (
	"foothold/views/ui"
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
)

func TestRecentChangesAreNetSincePreviousVisit(t *testing.T) {
	a, skill := handlertest.NewApp(t), handlertest.GetFirstSkill()
	assertRecentChanges := func(expected ...string) {
		t.Helper()
		actual := a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).GetText(".news")
		if strings.ReplaceAll(actual, " ", "") != strings.ReplaceAll(strings.Join(expected, ""), " ", "") {
			t.Fatalf("recent changes = %q, expected %q", actual, expected)
		}
	}
	a.CompleteTasks(t, a.Pupil, skill.ID, 1, testfixture.AnswerCorrectly)
	assertRecentChanges("In the last seven days", "Matilda answered 1 question. That was on 1 day.")

	a.Clock.Advance(handlertest.Day)
	a.CompleteTasks(t, a.Pupil, skill.ID, 9, testfixture.AnswerCorrectly)
	for range 3 {
		assertRecentChanges("Since your last visit, on 2 Mar 2026", "Matilda answered 9 questions. That was on 1 day.", "Showed that they can do", skill.Name)
		a.Clock.Advance(time.Hour)
	}
	a.Clock.Advance(handlertest.Day)
	assertRecentChanges("Since your last visit, on 3 Mar 2026", "Matilda has not practised.")

	a.Clock.Advance(handlertest.Day)
	a.CompleteTasks(t, a.Pupil, skill.ID, 3, testfixture.AnswerIncorrectly)
	if changes := a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).GetText(".news"); !strings.Contains(changes, "No longer secure") {
		t.Fatalf("recent changes = %q, expected a skill that is no longer secure", changes)
	}
	a.CompleteTasks(t, a.Pupil, skill.ID, 17, testfixture.AnswerCorrectly)
	if changes := a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).GetText(".news"); strings.Contains(changes, skill.Name) {
		t.Fatalf("recent changes = %q, expected no skill whose net status is unchanged", changes)
	}
}
