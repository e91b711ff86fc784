package teaching_test

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/xuri/excelize/v2"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/report"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

func TestGrowthReportIsConsistentDuringReplay(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportClocksBank(a.Teacher)
	practiseCustomSkill(a, a.Pupil, 10, testfixture.AnswerCorrectly)
	transitions, err := a.Store.Read(t.Context()).ListStatusTransitions(a.Clock.Now().AddDate(0, 0, -1), a.Pupil.ID)
	testfixture.Must(t, err)

	// A batch of a replay has removed the status transition, and the stored estimate is still secure.
	changes := models.DerivedChanges{Events: map[int64]models.Events{transitions[0].QuestionID: {}}}
	a.Write(t, func(tx *models.Tx) error { return tx.SaveDerivedChanges(a.Pupil.ID, changes) })
	a.SignInAdult(a.Teacher).Get(buildReportPath(a, "", "from=2026-02-23")).AssertText("learnt 0.0 skills, and showed 0.0 already known")
}

func buildReportPath(a *handlertest.App, page, query string) string {
	return ui.ClassPath(a.Class.ID, "/reports"+page+"?"+query)
}

// formatRows returns the body of the table at selector: one line for each row, with cells joined by "|".
func formatRows(r *handlertest.Response, selector string) string {
	return strings.Join(r.Find(selector+" tbody tr").Map(func(_ int, row *goquery.Selection) string {
		return strings.Join(row.Children().Map(func(_ int, cell *goquery.Selection) string { return strings.TrimSpace(cell.Text()) }), "|")
	}), "\n")
}

func assertRows(t *testing.T, r *handlertest.Response, expected ...string) {
	t.Helper()
	if actual := formatRows(r, "#report-"+r.Find("[name=report]").AttrOr("value", "")); actual != strings.Join(expected, "\n") {
		t.Errorf("actual rows:\n%s\nexpected rows:\n%s", actual, strings.Join(expected, "\n"))
	}
}

// practiseCustomSkill completes n tasks on the first custom skill, which has no prerequisites.
func practiseCustomSkill(a *handlertest.App, pupil models.Pupil, n int, answer testfixture.AnswerStrategy) []models.Question {
	return a.CompleteTasks(a.T, pupil, "own-1", n, answer)
}

func TestReportsAggregateClassInSchoolTimeZone(t *testing.T) {
	a := handlertest.NewApp(t) // at 10 am on Monday in Sydney, which is Sunday in UTC
	a.ImportClocksBank(a.Teacher)
	practiseCustomSkill(a, a.Pupil, 10, testfixture.AnswerCorrectly)
	practiseCustomSkill(a, a.OtherPupil, 5, testfixture.AnswerCorrectly)
	a.Clock.Advance(7 * 24 * time.Hour)
	practiseCustomSkill(a, a.Classmate, 1, testfixture.AnswerCorrectly)
	practiseCustomSkill(a, a.Classmate, 1, testfixture.AnswerIncorrectly)
	teacher := a.SignInAdult(a.Teacher)
	getReport := func(query string) *handlertest.Response {
		return teacher.Get(buildReportPath(a, "", query)).AssertStatus(http.StatusOK)
	}

	assertRows(t, getReport("report=pupils"), "Jarrah Walker|2|50|0|0|0|0|", "Matilda Nguyen|10|100|0|+1|1|0|")
	assertRows(t, getReport("report=pupils&from=2026-03-09"), "Jarrah Walker|2|50|0|0|0|0|", "Matilda Nguyen|0|–|–|0|1|0|")
	assertRows(t, getReport("report=skills"), "Clocks|5|2|12|92|0|+1|1|0")
	assertRows(t, getReport("report=topics&to=2026-03-02"), "Our own questions|1|10|100|0|+1|1|0")
	assertRows(t, getReport(fmt.Sprintf("report=skills&pupil=%d", a.Classmate.ID)), "Clocks|5|2|50|0|Too early to say")
	getReport("report=skills&to=2026-03-01").AssertText("Not enough answers", "Set work").AssertAbsent("Excel")
	assertRows(t, getReport("report=growth&from=2026-02-23").AssertText("learnt 0.0 skills, and showed 0.5 already known"),
		"Mon 23 Feb 2026|0|0|–|–|0|0.0|0|0", "Mon 2 Mar 2026|1|10|100|0|+1|0.5|0|+1", "Mon 9 Mar 2026|1|2|50|0|0|0.5|0|0")
	assertRows(t, getReport("report=growth&from=2026-03-09").AssertText("showed 0.0 already known"), "Mon 9 Mar 2026|1|2|50|0|0|0.5|0|0")

	teacher.Get(buildReportPath(a, "", "from=2026-03-08&to=2026-03-02")).AssertStatus(http.StatusUnprocessableEntity).
		AssertText("after the last day").AssertValue("#from", "2026-03-08")
	teacher.Get(buildReportPath(a, "", fmt.Sprintf("pupil=%d", a.OtherPupil.ID))).AssertStatus(http.StatusNotFound)
	teacher.Get(buildReportPath(a, "", "report=gossip")).AssertStatus(http.StatusNotFound)
}

func TestCurriculumCodeAndIncorrectAnswerReports(t *testing.T) {
	a := handlertest.NewApp(t)
	domainModel, err := a.Options.Engine.GetDomainModel(t.Context())
	testfixture.Must(t, err)
	var failed []models.Question
	for _, q := range a.CompleteTasks(t, a.Pupil, "compare-decimals", 30, testfixture.AnswerWithMisconception(buggyrules.LongerIsLarger)) {
		if q.Outcome == "wrong" {
			failed = append(failed, q)
		}
	}
	teacher := a.SignInAdult(a.Teacher)
	for _, code := range domainModel.SkillGraph.Skill("compare-decimals").Codes {
		matchingReport, otherReport := "australian", "common-core"
		if code.Framework == item.CommonCore {
			matchingReport, otherReport = otherReport, matchingReport
		}
		teacher.Get(buildReportPath(a, "", "report="+matchingReport)).AssertText(code.ID)
		teacher.Get(buildReportPath(a, "", "report="+otherReport)).AssertAbsent(code.ID)
	}
	last := failed[len(failed)-1]
	expected := fmt.Sprintf("|%s|%s|%s|1|%d", last.SubmittedAnswer, last.Task.Question.Key,
		domainModel.SkillGraph.Misconception(buggyrules.LongerIsLarger).Name, len(failed))
	if rows := formatRows(teacher.Get(buildReportPath(a, "", "report=wrong-answers")), "#report-wrong-answers"); !strings.Contains(rows, expected) {
		t.Errorf("actual rows:\n%s\nexpected a row ending in %s", rows, expected)
	}
}

func TestHardestReportListsCustomQuestionsIndividually(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportClocksBank(a.Teacher)
	for _, pupil := range []models.Pupil{a.Pupil, a.Classmate} {
		practiseCustomSkill(a, pupil, 12, func(q item.Question) string { return strings.Replace(q.Key, "180", "7", 1) })
	}
	teacher := a.SignInAdult(a.Teacher)
	rows := formatRows(teacher.Get(buildReportPath(a, "", "report=hardest")), "#report-hardest")
	if !strings.HasPrefix(rows, "Minutes in 3 hours?|180|Clocks|") || strings.Contains(rows, "\n") {
		t.Errorf("actual rows:\n%s\nexpected only the failed question", rows)
	}
	teacher.Get(buildReportPath(a, "", "report=wrong-answers")).AssertText("Minutes in 3 hours?", "None that we know")
}

func TestExportsMatchPageEscapeCellsAndAreAudited(t *testing.T) {
	a := handlertest.NewApp(t)
	a.Pupil.GivenName = "=SUM(A1)"
	a.Write(t, func(tx *models.Tx) error { return tx.UpdatePupil(a.Pupil) })
	a.ImportBank(a.Teacher, "Skill,Question,Answer\nHalves,A half?,1/2\n")
	practiseCustomSkill(a, a.Pupil, 4, func(item.Question) string { return "1/3" })
	a.AddSimulatedPupils(t, 2, 40)
	teacher := a.SignInAdult(a.Teacher)
	exportReport := func(format, name string) []byte {
		return teacher.Serve(http.MethodGet, buildReportPath(a, "/export/"+format, "report="+name), "", nil).Body.Bytes()
	}
	for _, r := range report.ListDefinitions(models.School{}) {
		workbook, err := excelize.OpenReader(bytes.NewReader(exportReport("xlsx", r.Name)))
		testfixture.Must(t, err)
		workbookRows, err := workbook.GetRows(workbook.GetSheetName(0))
		testfixture.Must(t, err)
		pageRowCount := teacher.Get(buildReportPath(a, "", "report="+r.Name)).Find("#report-" + r.Name + " .report :not(tfoot) > tr").Length()
		csvRowCount := bytes.Count(exportReport("csv", r.Name), []byte("\r\n"))
		if pageRowCount < 2 || csvRowCount != pageRowCount || len(workbookRows) != pageRowCount {
			t.Errorf("%s has %d rows on the page, %d in CSV and %d in xlsx", r.Name, pageRowCount, csvRowCount, len(workbookRows))
		}
	}
	if pupils := string(exportReport("csv", "pupils")); !strings.Contains(pupils, "\n'=SUM(A1) Nguyen,") {
		t.Errorf("expected the formula to be escaped in:\n%s", pupils)
	}
	if csv := string(exportReport("csv", "wrong-answers")); !strings.Contains(csv, "A half?,'1/3,'1/2,") {
		t.Errorf("expected the fractions to be escaped in:\n%s", csv)
	}
	a.SignInAdult(a.Admin).Get("/admin/log").AssertText("Exported the report “By pupil” of 5 Banksia")
}
