package browsertest

import "testing"

func TestBankPreviewReportsIgnoredInput(t *testing.T) {
	t.Parallel()
	b, school, dataDirectory := openWithSchool(t)
	b.Visit(Serve(t, "--data", dataDirectory).URL + "/skills/import")
	b.signInAs(school.Teacher.Email)

	b.Fill("Or paste the questions", `Term 1 bank
Question,A,B,C,Answer,Author
Which equals 0.5?,$\frac{1}{2}$,2/4,A and B,C,Ms Lee
Simplify 6/8,,,,3/4,Ms Lee
What is the 4 worth in 7<u>4</u>1?,,,,40,Ms Lee`)
	b.Fill("Year level", "Year 5")
	b.Press("Preview")
	b.AssertText("2 to add, 1 left out", `"Author"`, `"Term 1 bank"`, "simplest form", "C. A and B", "marked by underlining")
	b.AssertAccessible("bank-preview-notes")
}
