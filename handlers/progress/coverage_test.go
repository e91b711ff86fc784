package progress_test

import (
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/views/ui"
)

func TestAdultsSeeTheWeakPartByName(t *testing.T) {
	const skill, expected = "add-decimals", "but not yet word problems."
	m := handlertest.NewApp(t).EnableMail()
	m.ConfirmAddress(m.Parent)
	m.CompleteTasks(t, m.Pupil, skill, 1, testfixture.AnswerCorrectly)
	m.SignInAdult(m.Parent).Get(ui.EstimatePath(m.Pupil.ID, skill)).AssertText("Left to show:", "Not asked yet").AssertAbsent("not yet word")

	m.CompleteTasks(t, m.Pupil, skill, 25, func(q item.Question) string {
		if q.ItemTemplate == "story" {
			return testfixture.AnswerIncorrectly(q)
		}
		return q.Key
	})
	parent := m.SignInAdult(m.Parent)
	parent.Get("/parent").AssertText("Can manage ", expected)
	parent.Get(ui.PupilPath(m.Pupil.ID, "/report")).AssertTextIn(".term-report-steps", expected)
	parent.Get(ui.EstimatePath(m.Pupil.ID, skill)).AssertText(expected, "Left to show: word problems.").AssertTextIn(".parts", "Missed")
	m.SignInAdult(m.Teacher).Get(ui.ClassPath(m.Class.ID, "")).AssertText("Parts to go over", "Adding decimals: word problems")
	m.Clock.Advance(handlertest.WeeklyEmailDelay)
	m.SendWeekly()
	if email := m.AssertNewEmails(m.Parent.Email, 1)[0]; !strings.Contains(email.Text, expected) {
		t.Errorf("email = %q, expected it to contain %q", email.Text, expected)
	}

	m.CompleteTasks(t, m.Pupil, skill, 10, testfixture.AnswerCorrectly)
	m.SignInAdult(m.Parent).Get(ui.EstimatePath(m.Pupil.ID, skill)).AssertAbsent("Left to show", expected)
}
