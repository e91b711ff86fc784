package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"foothold/models"
	"foothold/views/ui"
)

func TestPaperQuizIsPrintedEnteredByKeyboardAndRecorded(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	school.AddPupils(t, 2, func(i int) models.Pupil {
		return models.Pupil{GivenName: []string{"Kirra", "Omar"}[i], FamilyName: "Young", Year: 5}
	})
	b.Visit(Serve(t, "--data", dataDirectory).URL + "/teacher")
	b.signInAs(school.Teacher.Email)
	b.AssertText("Sign out")
	b.Visit(ui.PaperQuizzesPath(school.Class, "/new"))
	b.Fill("The sums", "81 - 38\n72 - 45\n93 - 57\n62 - 19")
	b.AssertAccessible("paper-form")
	b.Press("Make it from these sums")
	b.Press("Print the sheets")
	b.AssertText("4 named sheets")
	b.AssertAccessible("paper-sheets")
	b.SavePDF("paper-sheets")
	b.Press("Answer key")
	b.AssertText("Under an answer are the wrong ones")
	b.AssertAccessible("paper-key")
	b.Press("Upload")
	b.AssertText("Upload or paste the answers")
	b.AssertAccessible("paper-upload")

	// The rows are Jarrah, Kirra, Matilda and Omar.
	b.Press("Enter answers")
	b.AssertText("1. Work it out. 81 − 38")
	b.sendKeys("57" + kb.Enter + "33" + kb.Tab + "44" + kb.ArrowRight + "57" + kb.Enter + "/" + "43" + kb.Enter + "?" + kb.ArrowDown + kb.ArrowLeft)
	Evaluate[bool](b, `{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "43\t27\t36\t43\r\n");
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
	}`)
	b.AssertText("0 of 4", "1 of 3", "4 of 4", "Saved")
	b.AssertAccessible("paper-grid")

	b.Press("Save and see the results")
	b.AssertText("Likely: Takes the smaller digit from the larger", "Absent: Kirra Young", "Not recorded yet: 3 pupils")
	b.Click(".quiz-answers summary")
	b.AssertAccessible("paper-results")
	b.Press("Record these answers")
	b.AssertText("Recorded for 3 pupils")
}
