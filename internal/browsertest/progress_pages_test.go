package browsertest

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/models"
)

func (b *Browser) emulatePrint() {
	b.t.Helper()
	b.callDevTools(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
}

func TestAtRiskPupilsOnScreenInPrintAndOffline(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	school.Clock.Advance(time.Since(school.Clock.Now()) - 4*time.Hour)
	school.CompleteTasks(t, school.Classmate, "addition-facts", 4, testfixture.AnswerCorrectly)
	pupils := school.AddPupils(t, 10, func(index int) models.Pupil { return models.Pupil{GivenName: fmt.Sprint("Child", index), Year: 5} })
	for _, pupil := range append(pupils, school.Pupil) {
		school.CompleteTasks(t, pupil, "", 6, testfixture.AnswerIncorrectly)
	}
	school.CompleteTasks(t, school.Sibling, "add-subtract-stories", 16, func(q item.Question) string {
		if q.BareCalculation != nil {
			return testfixture.AnswerIncorrectly(q)
		}
		return q.Key
	})
	server := Serve(t, "--data", dataDirectory)
	b.Visit(fmt.Sprintf("%s/pupils/%d", server.URL, school.Sibling.ID))
	b.signInAs(school.Admin.Email)
	b.AssertText("may be the obstacle")
	b.AssertAccessible("summary-word-problems")

	b.Visit(fmt.Sprintf("%s/pupils/%d", server.URL, school.Pupil.ID))
	b.AssertText("Finding it hard just now")
	b.AssertAccessible("summary-at-risk")

	b.Press("Back to the class")
	b.AssertText("1 more child")
	b.AssertAccessible("overview-at-risk")
	b.SavePDF("overview-at-risk")
	b.emulatePrint()
	if actual := Evaluate[int](b, `[...document.querySelectorAll(".needs dt")].filter((name) => name.checkVisibility()).length`); actual != 11 {
		t.Errorf("printed pupil count = %d, expected 11", actual)
	}
	b.SetDarkMode(false) // also restores the screen media type

	b.AssertText("Updating by itself")
	server.Kill()
	b.AssertText("Not updating")
	b.SaveScreenshot("live-offline")
}

func TestWeakPartsAreAccessible(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	school.Clock.Advance(time.Since(school.Clock.Now()) - 2*time.Hour)
	for _, pupil := range []models.Pupil{school.Pupil, school.Classmate} {
		school.CompleteTasks(t, pupil, "times-tables", 12, func(q item.Question) string {
			if curriculum.Builtin().Skill(q.Skill).FindPart(q).MinAnswerCount > 1 {
				return testfixture.AnswerIncorrectly(q)
			}
			return q.Key
		})
	}
	pupilURL := fmt.Sprintf("%s/pupils/%d", Serve(t, "--data", dataDirectory).URL, school.Pupil.ID)
	b.Visit(pupilURL + "/skills/times-tables")
	b.signInAs(school.Teacher.Email)
	b.AssertText("Left to show")
	b.AssertAccessible("estimate-parts")
	b.Visit(pupilURL + "/report?from=" + time.Now().AddDate(0, 0, -2).Format(time.DateOnly))
	b.AssertText("but not yet the hard facts")
	b.AssertAccessible("report-parts")
	b.Press("Back to the class")
	b.Press("Parts to go over")
	b.AssertAccessible("overview-parts")
}

func TestWorkingLevelIsAccessible(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	school.Clock.Advance(time.Since(school.Clock.Now()) - 60*24*time.Hour)
	for week := range 8 {
		school.CompleteTasks(t, school.Pupil, "", 10, func(q item.Question) string {
			if curriculum.Builtin().Skill(q.Skill).Year > 4+week/4 {
				return testfixture.AnswerIncorrectly(q)
			}
			return q.Key
		})
		school.Clock.Advance(7 * 24 * time.Hour)
	}
	b.Visit(fmt.Sprintf("%s/pupils/%d", Serve(t, "--data", dataDirectory).URL, school.Pupil.ID))
	b.signInAs(school.Teacher.Email)
	b.Press("What this means, and how it has changed")
	b.Press("Number over time")
	b.AssertText("The shaded band is the likely range")
	b.AssertAccessible("working-level-history")
}
