package roster_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/roster"
	"foothold/models"
	rosterview "foothold/views/roster"
	"foothold/views/ui"
)

func TestPastedNamesMatchArchivedPupilsAndPreferredNames(t *testing.T) {
	a := handlertest.NewApp(t)
	a.Write(t, func(tx *models.Tx) error { return tx.ArchivePupil(models.NewOperatorActor(), a.Classmate, true) })
	page := a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/pupils"))
	page.ClickButton("Add pupils", handlertest.Fields{"names": "Jarrah Walker\nAva Singh"}).FollowRedirect().
		AssertText("Added 1 child", "Jarrah Walker: is archived as a leaver", "2 pupils")
	page.ClickButton("Add pupils", handlertest.Fields{"names": "First name\tSurname\tPreferred name\nMatilda\tNguyen\tTilly"}).
		FollowRedirect().AssertText("Added 0 children", "1 was already here", "2 pupils")
}

func TestRenameByExternalIDRequiresConfirmation(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher := a.SignInAdult(a.Teacher)
	const header = "Name,Class,Student ID,House\n"
	teacher.UploadFile("/teacher/import", nil, "list.csv", []byte(header+"Matilda Nguyen,5 Banksia,m1,Red\n")).ClickButton("Import", nil).FollowRedirect()
	preview := teacher.UploadFile("/teacher/import", nil, "list.csv", []byte(header+"Tom Nguyen,5 Banksia,m1,Red\n")).
		AssertText("1 left out", "belongs to Matilda Nguyen", "nothing to change", `Columns not read: "House"`)
	preview.SubmitForm("#placing", handlertest.Fields{"rename_by_id": "on"}).
		AssertText("was called Matilda Nguyen", `Columns not read: "House"`).ClickButton("Import", nil).FollowRedirect()
	if actual := a.GetPupil(a.Pupil.ID).GivenName; actual != "Tom" {
		t.Errorf("given name = %q, expected Tom", actual)
	}
}

func TestRosterImportIsPreviewedAndAppliedOnce(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, rosterPath := a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/roster")
	file := []byte("Surname;First name;Class;Address\nD'Arcy;<b>Renée;5 Banksia;9 Hidden Lane\nNguyen;Matilda;5 Banksia;\n")
	preview := teacher.UploadFile("/teacher/import", nil, "list.csv", file).AssertText("1 to add, 1 already here", "<b>Renée").AssertAbsent("Hidden Lane")
	source, err := base64.StdEncoding.DecodeString(preview.Find("[name=source]").AttrOr("value", ""))
	if err != nil || strings.Contains(string(source), "Hidden Lane") {
		t.Errorf("preview source = %q, error = %v, expected no unmapped column", source, err)
	}
	teacher.Get(rosterPath).AssertAbsent("Renée")
	preview.ClickButton("Import", nil).AssertRedirect(rosterPath).FollowRedirect().AssertText("1 added, 1 already here", "Renée D'Arcy")
	preview.WithNewIdempotencyKey().ClickButton("Import", nil).FollowRedirect().AssertText("2 already here")
	a.AssertLastAuditAction("Imported a roster: 1 added, 1 already here")
	for _, format := range []string{"csv", "xlsx"} {
		export := teacher.Get(rosterPath + "/export/" + format).AssertStatus(http.StatusOK)
		teacher.UploadFile("/teacher/import", nil, "export", []byte(export.Body)).AssertText("3 already here", "nothing to change")
	}
	a.AssertLastAuditAction("Exported the roster of 5 Banksia")
}

func TestUnrecognizedColumnsAreMappedWithoutSecondUpload(t *testing.T) {
	a := handlertest.NewApp(t)
	columns := a.SignInAdult(a.Teacher).UploadFile("/teacher/import", nil, "list.csv", []byte("Sukunimi;Etunimi;Luokka\nLi;Jo;\n")).
		AssertText("Which column is which?", "Etunimi")
	given, family := rosterview.FormatColumnField(roster.GivenNameColumn), rosterview.FormatColumnField(roster.FamilyNameColumn)
	columns.SubmitForm("#columns", handlertest.Fields{"header_row": "1", given: "2", family: "0"}).AssertText(`row 2: "Li" has no given name`).
		SubmitForm("#columns", handlertest.Fields{given: "1"}).AssertStatus(http.StatusUnprocessableEntity).AssertText("names no class for Jo Li").
		SubmitForm("#placing", handlertest.Fields{"class": fmt.Sprint(a.Class.ID)}).
		ClickButton("Import", nil).FollowRedirect().AssertText("1 added", "Jo Li")
}

func TestInvalidRosterIsRejectedWithReason(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher := a.SignInAdult(a.Teacher)
	teacher.Post("/teacher/import", nil).AssertText("Choose a file, or paste the text.")
	teacher.Post("/teacher/import", handlertest.Fields{"pasted": "Jo Li\nAn Nguy?n"}).
		AssertStatus(http.StatusUnprocessableEntity).AssertText("row 2").AssertValue("#pasted", "Jo Li\nAn Nguy?n")
	teacher.UploadFile("/teacher/import", nil, "list.xlsx", []byte("PK\x03\x04 cut short")).
		AssertStatus(http.StatusUnprocessableEntity).AssertText("damaged")
	teacher.UploadFile("/teacher/import", nil, "list.csv", []byte("Name,Class\nRen\xe9e Li,5B\n")).AssertText("Renée", "1 to add", "Windows-1252")
}
