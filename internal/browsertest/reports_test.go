package browsertest

import (
	"fmt"
	"testing"
	"time"

	"foothold/internal/report"
	"foothold/internal/testfixture"
	"foothold/models"
)

func TestReportAndRefitPages(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	school.Clock.Advance(time.Since(school.Clock.Now()))
	school.AddSimulatedPupils(t, 22, 150)
	school.UsePoorParameters(t)
	b.Visit(fmt.Sprintf("%s/teacher/classes/%d/reports", Serve(t, "--data", dataDirectory).URL, school.Class.ID))
	b.signInAs(school.Admin.Email)

	for _, kind := range report.ListKinds(models.School{}) {
		name := "report-" + kind.Definitions[0].Name
		b.clickElement(`findByText(".segments a", args[0])`, kind.Title)
		b.AssertText(kind.Title+": 5 Banksia", "Excel")
		b.AssertAccessible(name)
		b.SavePDF(name)
	}
	b.Click(".segments a:nth-child(2)")
	b.Press("By pupil")
	b.Press("Last 4 weeks")
	b.Click(`.report tbody tr:nth-child(3) a`)
	b.AssertText("Skills: Sim01 Walker", "Status today")
	b.AssertAccessible("report-one-pupil")
	b.Fill("Who", "Matilda Nguyen")
	b.Press("Show")
	b.AssertText("Not enough answers in these days")
	b.AssertAccessible("report-empty")

	b.Visit("/skills/keys")
	b.AssertAccessible("keys")
	b.Visit("/admin/accuracy")
	b.AssertText("How good have the forecasts been?")
	b.Press("Refit from our answers")
	b.AssertText("You can leave this page")
	b.SaveScreenshot("refitting")
	b.AssertText("now in use", "How good have the forecasts been?")
	b.AssertAccessible("accuracy")
	b.Click(`form[action$="/undo"] button`)
	b.AssertText("The refit was undone", "How good have the forecasts been?")

	// The server is not notified of this change, so its pupils stay stale until the test replays them.
	school.Write(t, func(tx *models.Tx) error { return tx.ActivateParameterSet(0) })
	b.Visit("/admin/accuracy")
	b.AssertText("still working out estimates again for 22 pupils", "can’t be judged yet")
	b.AssertAccessible("accuracy-replaying")
	testfixture.Must(t, school.NewEngine().ReplayStaleLearners(t.Context()))
	b.AssertText("How good have the forecasts been?")
}
