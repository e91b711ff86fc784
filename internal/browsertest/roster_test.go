package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/database"
)

func TestClassFlowFromRosterImportToRollover(t *testing.T) {
	t.Parallel()
	b := Open(t)
	dataDirectory, file := t.TempDir(), filepath.Join(t.TempDir(), "office.csv")
	school := testfixture.NewAt(t, database.Options{Dir: dataDirectory})
	testfixture.Must(t, os.WriteFile(file, []byte("Surname;Called;Parent email\nD'Arcy;Renée;r.darcy@example.org\nde la Cruz;Luca;none\nNguyen;Matilda;\nOkoro;Chidi;\n"), 0o600))
	b.Visit(fmt.Sprintf("%s/teacher/classes/%d/roster", Serve(t, "--data", dataDirectory).URL, school.Class.ID))
	b.signInAs(school.Teacher.Email)

	b.Press("Import a roster")
	b.AssertText("Or paste a list")
	b.AssertAccessible("roster-upload")
	b.Do(chromedp.SetUploadFiles("#file", []string{file}))
	b.Press("Preview")
	b.Fill("Given name", `Column 2: "Called"`)
	b.AssertAccessible("roster-columns")
	b.Press("Preview")
	b.AssertText("3 to add, 1 already here", `not an email address, so it was not read: "none"`)
	b.AssertAccessible("roster-preview")
	b.Press("Import")

	b.Press("Chidi Okoro")
	b.Press("Archive as leavers")
	b.AssertText("1 pupil archived", "Tick those who are back")
	b.AssertAccessible("roster")

	b.Press("Pupils")
	b.Press("Groups")
	b.Fill("Group name", "Otters")
	b.clickElement(`findByText("#groups label", args[0])`, "Renée D'Arcy")
	b.clickElement(`findByText("#groups label", args[0])`, "Luca de la Cruz")
	b.Press("Add the group")
	b.AssertText("Luca de la Cruz, Renée D'Arcy")
	b.AssertAccessible("groups")

	b.Visit("/teacher/new-year")
	b.Fill("What happens", "Moves up together")
	b.AssertAccessible("new-year")
	b.Press("Start the new year")
	b.AssertText("1 class moved up", "6 Banksia", "4 pupils")
}

func TestRosterPreviewReportsIgnoredInput(t *testing.T) {
	t.Parallel()
	b := Open(t)
	dataDirectory, file := t.TempDir(), filepath.Join(t.TempDir(), "office.csv")
	school := testfixture.NewAt(t, database.Options{Dir: dataDirectory})
	school.Pupil.ExternalID = "m1"
	school.Write(t, func(tx *models.Tx) error { return tx.UpdatePupil(school.Pupil) })
	rows := "Class list\nName,Class,Student ID,House\nTilly Nguyen,5 Banksia,m1,Red\nZo\xeb Li,5 Banksia,z1,Blue\nClass average,,,\n"
	testfixture.Must(t, os.WriteFile(file, []byte(rows), 0o600))
	b.Visit(Serve(t, "--data", dataDirectory).URL + "/teacher/import")
	b.signInAs(school.Teacher.Email)
	b.AssertText("Or paste a list")
	b.Do(chromedp.SetUploadFiles("#file", []string{file}))
	b.Press("Preview")
	b.AssertText("1 to add, 1 left out", "Windows-1252", `Columns not read: "House"`, `"Class list"`, `"Class average"`)
	b.AssertAccessible("roster-not-read")
	b.Press("The ids are right, and these children’s names have changed")
	b.Press("Preview again")
	b.AssertText("1 to add, 1 to change", `Columns not read: "House"`)
}
