package browsertest

import (
	"fmt"
	"testing"
)

// openTodaysWorkForm opens the class's form for new work from its plan, with no skill ticked and a release of today.
func (b *Browser) openTodaysWorkForm() {
	b.t.Helper()
	b.Press("Set next week’s work")
	for b.HasElement("[name=skills]:checked") {
		b.Click("[name=skills]:checked")
	}
	b.Fill("Opens", "")
}

func TestTermIsPlannedAndCopied(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	b.Visit(Serve(t, "--data", dataDirectory).URL + fmt.Sprint("/teacher/classes/", school.Class.ID, "/work"))
	b.signInAs(school.Admin.Email)
	b.Press("Set next week’s work")
	b.AssertText("Year 5 sequence")
	b.AssertAccessible("plan-next-week")
	b.Press("Set the work")
	b.Click(`.plan-entry a[href$="/edit"]`)
	b.AssertAccessible("plan-edit")
	b.Press("Add other work that week")
	b.Fill("Who is it for?", school.Pupil.Name())
	b.Press("In place of the class’s work")
	b.Click("[value=tenths]")
	b.AssertAccessible("plan-add")
	b.Press("Set the work")
	b.AssertText("For Matilda Nguyen, in place of the class’s work")

	b.Press("Hold back topics")
	b.Press("Hold back what this plan has not reached")
	b.AssertAccessible("plan-topics")
	b.Press("Save the topics")
	b.AssertText("topics are held back")
	b.Press("Weekly goals")
	b.AssertAccessible("weekly-goals")

	// The next term has weeks to fill on any date.
	b.Press("Plan")
	b.Click("[rel=next]")
	b.Click(`a[href*="/sequence"]`)
	b.AssertAccessible("plan-sequence")
	b.Press("Fill")
	b.AssertText("weeks are planned")
	b.SavePDF("plan")
	b.Press("Copy a plan")
	b.Press(school.OtherClass.Name)
	b.AssertAccessible("plan-copy")
	b.Press("Copy from " + school.Class.Name)
	b.AssertText("pieces of work from " + school.Class.Name)
}
