package browsertest

import (
	"testing"
	"time"

	"foothold/internal/curriculum/buggyrules"
	"foothold/models"
	"foothold/views/ui"
)

func TestTaughtTodayLeadsToExitSlipsAndResults(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	// The server has the real clock, and beliefs decay.
	school.Clock.Advance(time.Since(school.Clock.Now()) - time.Hour)
	for _, pupil := range []models.Pupil{school.Pupil, school.Classmate} {
		school.AnswerUntilDiagnosed(t, pupil, "compare-decimals", buggyrules.LongerIsLarger)
	}
	b.Visit(Serve(t, "--data", dataDirectory).URL + "/teacher")
	b.signInAs(school.Teacher.Email)
	b.AssertText("Sign out")
	b.Visit(ui.MisconceptionsPath(school.Class.ID))
	b.Click(".taught-today label")
	b.Press("Taught today")
	b.AssertText("Recorded as taught today", "1 named sheet")
	b.Press("Who is cured")
	b.AssertText("1 small group to reteach", "No results yet")
	b.AssertAccessible("reteach-tab")
	b.Press("Key and changes")
	b.AssertAccessible("reteach-key")
	b.Click(".verdict a")
	b.AssertText("No answers yet")
	b.AssertAccessible("reteach-evidence")
	b.Visit(ui.ReteachReportPath)
	b.AssertAccessible("reteach-report")
	b.Press("School")
	b.AssertText("retaught lately")
	b.AssertAccessible("school")
	b.Click("#misconceptions li a")
	b.AssertText("Who needs it", "Ten-minute reteach")
	b.AssertAccessible("school-misconception")
	b.Visit("/teacher/school/levels")
	b.AssertAccessible("school-levels")
	b.Visit("/teacher/school/behind")
	b.AssertAccessible("school-behind")
}
