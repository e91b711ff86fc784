package browsertest

import (
	"encoding/json/v2"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
	"foothold/internal/testfixture"
	"foothold/mastery/growth"
	"foothold/mastery/reportcomment"
	"foothold/mastery/termreport"
	"foothold/mastery/workinglevel"
	"foothold/mastery/yearlevel"
	"foothold/models"
	views "foothold/views/termreport"
	"foothold/views/ui"
)

func TestClassReportsPrintOnOnePageEach(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	school.CompleteTasks(t, school.Pupil, "hundredths", 4, testfixture.AnswerIncorrectly)
	// The fixture's clock is in this term.
	b.Visit(fmt.Sprintf("%s/teacher/classes/%d/reports/term?term=2026-1", Serve(t, "--data", dataDirectory).URL, school.Class.ID))
	b.signInAs(school.Teacher.Email)
	b.Fill("Comment for Matilda Nguyen", "Matilda asks fine questions.")
	b.AssertAccessible("term-comments")
	b.Press("I have read them: approve all")
	b.AssertText("2 of 2 approved")
	b.Press("Print reports")
	b.AssertText("2 reports to print", "Matilda asks fine questions.")
	b.AssertAccessible("term-reports")
	b.assertOnePageEach(".term-report")

	html, err := json.Marshal(renderLongestReports(t, school))
	testfixture.Must(t, err)
	Evaluate[bool](b, `document.querySelector("main").innerHTML = `+string(html)+`; true`)
	b.SavePDF("longest-term-reports")
	b.assertOnePageEach(".term-report")
}

// renderLongestReports returns the main element's HTML for a printout of reports with every list full, in every language.
// The names and comments run up to their limits, so that each size of type is used.
func renderLongestReports(t *testing.T, school *testfixture.School) string {
	stored, err := school.Store.Read(t.Context()).GetSchool()
	testfixture.Must(t, err)
	period, err := termreport.ParsePeriod(stored, "2026-1-holidays", school.Clock.Now().AddDate(1, 0, 0))
	testfixture.Must(t, err)
	report, err := termreport.NewService(school.NewEngine()).LoadReport(t.Context(), stored, school.Pupil, period)
	testfixture.Must(t, err)
	fillReport(&report)
	page := views.ClassPageData{PeriodSelection: views.PeriodSelection{Period: period}, Class: school.Class}
	addReports := func(sample string, commentLength int) {
		report.Saved = models.ReportComment{ApprovedAt: new(time.Now()), ApproverName: report.Pupil.Name()}
		report.Saved.Sentences = reportcomment.Comment{{Text: repeatText(sample, commentLength)}}
		for _, report.Language = range locale.ListLanguages() {
			page.Reports = append(page.Reports, report)
		}
	}
	addReports("Works well with others. ", reportcomment.MaxLength/8)
	addReports("Works well with others. ", reportcomment.MaxLength)
	addReports("数学", reportcomment.MaxLength)
	const maxNameLength = 100
	longName, longText := repeatText("Wm ", maxNameLength), repeatText("Wom mow ", 2000)
	report.Pupil.GivenName, report.Pupil.FamilyName, report.ClassName = longName, longName, longName
	custom := &item.Skill{Name: longName, Description: longText, HomeActivity: longText}
	report.Learnt, report.Steps = slices.Repeat([]*item.Skill{custom}, 6), []termreport.Step{{Skill: custom}, {Skill: custom}}
	addReports("数学", reportcomment.MaxLength)

	var output strings.Builder
	testfixture.Must(t, views.PrintPage(page, views.PrintOptions{}).Render(ui.WithLayoutData(t.Context(), &ui.LayoutData{School: stored}), &output))
	document, err := goquery.NewDocumentFromReader(strings.NewReader(output.String()))
	testfixture.Must(t, err)
	html, err := document.Find("main").Html()
	testfixture.Must(t, err)
	return html
}

// fillReport gives report every section, with the built-in skills that have the longest text.
func fillReport(report *termreport.Report) {
	skills := slices.SortedFunc(slices.Values(curriculum.Builtin().Skills()), func(a, b *item.Skill) int {
		return len(b.Name+b.Description+b.HomeActivity) - len(a.Name+a.Description+a.HomeActivity)
	})
	report.Learnt, report.AlreadyKnown, report.Steps = skills, skills, []termreport.Step{{Skill: skills[0]}, {Skill: skills[1]}}
	report.Growth, report.Effort.HomeworkCount = growth.Growth{HasEstimate: true, Years: 1, Low: .5, High: 1.5}, 10
	report.Levels.Overall.Band = yearlevel.WellBelow
	for i := range report.Levels.Strands {
		strand := &report.Levels.Strands[i]
		strand.HasLevel, strand.Band, strand.Level = true, yearlevel.WellBelow, workinglevel.Level{Year: 5.5, Low: 5, High: 6}
	}
}

func repeatText(sample string, length int) string {
	return string([]rune(strings.Repeat(sample, length))[:length])
}
