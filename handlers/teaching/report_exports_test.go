package teaching_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"gotest.tools/v3/golden"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/tutor"
	"foothold/models"
	"foothold/views/ui"
)

// releasedTableNames are the values of the "report" query parameter that users may have bookmarked.
var releasedTableNames = []string{"growth", "topics", "pupils", "skills", "australian", "common-core", "hardest", "wrong-answers"}

// newAppWithReportData has answers that fill every table, and that do not depend on a random question.
func newAppWithReportData(t *testing.T) *handlertest.App {
	a := handlertest.NewApp(t)
	a.ImportBank(a.Teacher, "Skill,Question,Answer,Wrong answer,Misconception\nClocks,Minutes in 2 hours?,120,200,An hour has 100 minutes\n")
	practiseCustomSkill(a, a.Pupil, 1, testfixture.AnswerCorrectly)
	a.CompleteTasks(t, a.Pupil, "addition-facts", 1, testfixture.AnswerCorrectly)
	for _, pupil := range a.AddPupils(t, 3, func(index int) models.Pupil { return models.Pupil{GivenName: fmt.Sprint("Child", index), Year: 5} }) {
		practiseCustomSkill(a, pupil, 1, func(item.Question) string { return "200" })
	}
	return a
}

func TestReleasedExportURLsKeepTheirRowsAndColumns(t *testing.T) {
	a := newAppWithReportData(t)
	teacher := a.SignInAdult(a.Teacher)
	var actual strings.Builder
	for _, pupilFilter := range []string{"", fmt.Sprint("&pupil=", a.Pupil.ID)} {
		for _, name := range append([]string{""}, releasedTableNames...) {
			query := "from=2026-03-01&report=" + name + pupilFilter
			body := teacher.Get(buildReportPath(a, "/export/csv", query)).AssertStatus(http.StatusOK).Body
			fmt.Fprintf(&actual, "# %s\n%s\n", query, strings.NewReplacer("\r", "", "\ufeff", "").Replace(body))
		}
	}
	golden.Assert(t, actual.String(), "report_exports.golden")
}

func TestEveryReleasedExportIsLinkedFromThreeReports(t *testing.T) {
	a := newAppWithReportData(t)
	teacher, firstPath := a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/reports")
	assertTexts(t, teacher.Get(firstPath), ".segments a", "Levels and growth", "Skills", "Mistakes")
	isSeen := map[string]bool{}
	for queue := []string{firstPath}; len(queue) > 0; queue = queue[1:] {
		for _, link := range teacher.Get(queue[0]).Find(`[href*="report="]`).EachIter() {
			target, err := url.Parse(link.AttrOr("href", ""))
			testfixture.Must(t, err)
			key := strings.TrimPrefix(target.Path, firstPath) + " " + target.Query().Get("report")
			if !isSeen[key] && target.Path == firstPath {
				queue = append(queue, target.String())
			}
			isSeen[key] = true
		}
	}
	for _, name := range releasedTableNames {
		if !isSeen["/export/csv "+name] || !isSeen["/export/xlsx "+name] {
			t.Errorf("table %q lacks a CSV or an Excel link; actual links: %v", name, isSeen)
		}
	}
}

func TestPaperBlankIsNotReportedAsHelp(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher := a.SignInAdult(a.Teacher)
	teacher.Post(ui.QuizPath(a.Class), handlertest.Fields{"pasted": "Name,7x8,7x9,8x9\nMatilda,56,-,-\nJarrah,56,-,-"}).
		ClickButton("Keep these results", nil).FollowRedirect().ClickButton("Record these answers", nil).FollowRedirect().AssertText("Recorded for")
	a.Clock.Advance(time.Hour)
	assertHelpColumn := func(name, expected string) {
		t.Helper()
		page := teacher.Get(buildReportPath(a, "", "from=2026-03-02&report="+name))
		table := "#report-" + name
		index := slices.Index(listTexts(page, table+" thead th"), "Help or don’t know (%)")
		assertTexts(t, page, fmt.Sprintf("%s tbody tr:first-child > :nth-child(%d)", table, index+1), expected)
	}
	for _, name := range []string{"growth", "topics", "hardest"} {
		assertHelpColumn(name, "0")
	}

	a.ImportClocksBank(a.Teacher)
	screen, err := a.Options.Engine.StartSession(t.Context(), a.Pupil.ID, "own-1")
	testfixture.Must(t, err)
	screen, err = a.Options.Engine.IssueNextQuestion(t.Context(), a.Pupil.ID, screen.StudySession.ID)
	testfixture.Must(t, err)
	_, err = a.Options.Engine.Submit(t.Context(), mastery.Submission{
		PupilID: a.Pupil.ID, QuestionID: screen.QuestionID, AttemptNumber: 1, Input: tutor.TutorInput{Action: tutor.DontKnow},
	})
	testfixture.Must(t, err)
	assertHelpColumn("growth", "14") // 1 of 7 answers
}
