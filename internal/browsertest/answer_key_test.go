package browsertest

import (
	"testing"

	"foothold/internal/testfixture"
	"foothold/views/ui"
)

func TestIncorrectKeyIsPreviewedReportedAndAccepted(t *testing.T) {
	t.Parallel()
	d := openTablet(t)
	signInAsTeacher := func(path string) {
		d.Visit(d.server.URL + path)
		d.signInAs(d.school.Teacher.Email)
	}
	signInAsTeacher("/skills/new")
	d.Fill("Name", "Calendars")
	d.Fill("Year level", "Year 5")
	d.Press("Save the skill")
	d.Press("Add a question")
	d.Fill("Question", "How long is a fortnight?")
	d.Fill("Answer", "15 days")
	d.Press("Preview")
	d.AssertText("Accepts 15 days as a whole number, with its unit.")
	d.AssertAccessible("accepted-answers")
	d.Press("Save the question")
	d.AssertText("Question saved")
	d.Visit(ui.ClassPath(d.school.Class.ID, "/checks/paper"))
	d.Fill("Type or paste the answers", "Name, 1. 47 + 38, Half of 18, Comment\nAva, 85, 9, neat\nBen, absent")
	d.Press("Mark and diagnose")
	d.AssertText("2 of 2", "absent, or no answers")
	d.AssertAccessible("quiz-not-read")
	d.Press("Sign out")

	screen, err := d.school.NewEngine().StartSession(t.Context(), d.school.Pupil.ID, "own-1")
	testfixture.Must(t, err)
	d.signInByCard(d.server.URL, d.school.Pupil)
	d.Visit(ui.StudySessionPath(screen.StudySession.ID, ""))
	d.AssertText("How long is a fortnight?")
	if d.HasElement(".keypad") {
		t.Error("the number keypad is shown for a key with a unit; expected the device's keyboard")
	}
	d.Press("I don’t know")
	d.AssertText("That's okay")
	d.Press("I don’t know")
	d.AssertText("The answer is 15 days")
	d.AssertAccessible("report-after-key")
	d.Press("This question looks wrong")
	d.AssertText("Thanks for telling me")
	d.Press("Not you?")

	signInAsTeacher(ui.ClassPath(d.school.Class.ID, "/reported"))
	d.AssertText("Fix the question")
	d.AssertAccessible("report-to-uphold")
	d.Press("They were right")
	d.AssertText("1 report accepted")
}
