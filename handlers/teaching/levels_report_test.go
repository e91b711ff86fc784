package teaching_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
)

func TestLevelsReportComparesPupilsAndLinksToMissingEvidence(t *testing.T) {
	a := handlertest.NewApp(t)
	for range 2 {
		a.CompleteTasks(t, a.Pupil, "", 10, testfixture.AnswerUpToYear(2))
		a.Clock.Advance(24 * time.Hour)
	}
	teacher := a.SignInAdult(a.Teacher)
	page := teacher.Get(buildReportPath(a, "", "")).AssertTextIn("#band-counts .band-well-below strong", "1").AssertTextIn("#band-counts .band-unknown strong", "1").
		AssertTextIn("#working-levels tbody tr:first-child", a.Pupil.Name()).AssertText("Check Probability (2 missing)")
	csv := teacher.Serve(http.MethodGet, buildReportPath(a, "/export/csv", "report=levels"), "", nil).Body.String()
	if !strings.Contains(csv, a.Pupil.Name()+",5,Well below year level,") || !strings.Contains(csv, a.Classmate.Name()+",5,Too early to say,,,,0,") {
		t.Errorf("CSV = %s, expected one pupil well below and one with no level", csv)
	}

	teacher.Get(page.Find(`#evidence-gaps a:contains("Measurement")`).AttrOr("href", "")).SubmitForm(`form[method="post"][action$="/checks/new"]`, nil)
	a.AnswerAssessment(t, a.Classmate, a.GetLatestAssessment().ID, 30, testfixture.AnswerUpToYear(3))
	teacher.Get(buildReportPath(a, "", "")).AssertTextIn(`#working-levels tbody tr:last-child [data-label="Measurement"]`, "year level: ")
}
