package progress_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// practiseDaily has a.Pupil, who knows every skill up to Year 4, complete one study session on each of dayCount days.
func practiseDaily(t *testing.T, a *handlertest.App, dayCount int) {
	t.Helper()
	for range dayCount {
		a.Clock.Advance(24 * time.Hour)
		a.CompleteTasks(t, a.Pupil, "", 10, func(q item.Question) string {
			if curriculum.Builtin().Skill(q.Skill).Year > 4 {
				return testfixture.AnswerIncorrectly(q)
			}
			return q.Key
		})
	}
}

func listLevelEntries(t *testing.T, a *handlertest.App) []models.WorkingLevelEntry {
	t.Helper()
	entries, err := a.Store.Read(t.Context()).ListWorkingLevelEntries(a.Pupil.ID, time.Time{})
	testfixture.Must(t, err)
	return entries
}

func TestOnlyAdultsSeeTheWorkingLevelOnceItHasEvidence(t *testing.T) {
	a := handlertest.NewApp(t)
	skillMapPath, classPath := ui.PupilPath(a.Pupil.ID, "/skills"), ui.ClassPath(a.Class.ID, "")
	a.CompleteTasks(t, a.Pupil, "tenths", 10, testfixture.AnswerCorrectly)
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).AssertAbsent("Working level")
	a.SignInAdult(a.Parent).Get(skillMapPath).AssertTextIn("#working-level", "Too early to say").AssertAbsent("year level")
	a.SignInAdult(a.Teacher).Get(classPath).AssertAbsent("Working level")

	practiseDaily(t, a, 6)
	parent := a.SignInAdult(a.Parent)
	parent.Get("/parent").AssertText("Matilda is on track for Year 5.").AssertAbsent("early estimate", "a few more answers before")
	parent.Get(ui.PupilPath(a.Pupil.ID, "")).AssertTextIn(".strand-levels", "Number")
	page := parent.Get(skillMapPath).AssertText("Number over time", "one time in five")
	page.AssertTextIn("#working-level .strand-levels > :first-child", "At year level").AssertText("too early to say how much Matilda’s level has changed")
	a.SignInAdult(a.Teacher).Get(classPath+"/reports").AssertTextIn("#working-levels td", "At year level").AssertTextIn("#working-levels td", "Too early to say")
	parent.Get(ui.PupilPath(a.Pupil.ID, "/data")).ClickButton("Download as JSON", nil).AssertText("Working level", "Skills tried")

	pupil := a.SignInPupil(a.Pupil)
	pupil.Get("/practice").AssertAbsent("orking level", "Year 4", "Year 5")
	pupil.Get(skillMapPath).AssertStatus(http.StatusForbidden)
}

func TestLevelHistoryIsReplayedVoidedAndErased(t *testing.T) {
	a := handlertest.NewApp(t)
	var questions []models.Question
	for _, skillID := range []item.SkillID{"tenths", "hundredths", "multiples", "primes"} { // all in one strand
		a.Clock.Advance(24 * time.Hour)
		questions = append(questions, a.CompleteTasks(t, a.Pupil, skillID, 10, testfixture.AnswerCorrectly)...)
	}
	if entries := listLevelEntries(t, a); len(entries) != 3 {
		t.Fatalf("entries = %+v, expected one for each day but the latest", entries)
	}
	testfixture.AssertReplayEqualsLive(t, a.School, a.Pupil)

	voided := questions[10]
	a.SignInAdult(a.Teacher).Post(ui.PupilPath(a.Pupil.ID, fmt.Sprintf("/sittings/%d/void", voided.StudySessionID)), nil)
	entries := listLevelEntries(t, a)
	if len(entries) != 2 || !entries[0].EstimatedAt.Before(*voided.AnsweredAt) || entries[1].EstimatedAt.Before(*questions[20].AnsweredAt) {
		t.Errorf("entries after voiding the second day = %+v, expected those of the first and third", entries)
	}

	a.SignInAdult(a.Admin).Get(ui.PupilPath(a.Pupil.ID, "/data")).ClickButton("Erase for good", handlertest.Fields{"name": a.Pupil.Name()})
	if entries := listLevelEntries(t, a); len(entries) > 0 {
		t.Errorf("entries after erasure = %+v, expected none", entries)
	}
}

func TestLevelFromOneSessionIsCalledEarly(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "", 1, testfixture.AnswerCorrectly)
	a.SignInAdult(a.Parent).Get("/parent").AssertText("Matilda has made a start", "Each skill needs a few more answers").AssertAbsent("early estimate")
	practiseDaily(t, a, 2)
	a.SignInAdult(a.Parent).Get("/parent").AssertText("This is an early estimate.")
}
