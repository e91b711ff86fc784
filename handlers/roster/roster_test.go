package roster_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/roster"
	"foothold/models"
	"foothold/views/ui"
)

func TestPupilsAreMovedArchivedAndRestored(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, pupilClient := a.SignInAdult(a.Teacher), a.SignInPupil(a.Pupil)
	page := teacher.Get(ui.ClassPath(a.Class.ID, "/roster"))
	pupil, otherClassID := fmt.Sprint(a.Pupil.ID), fmt.Sprint(a.OtherClass.ID)
	page.SubmitForm("#current", handlertest.Fields{"pupils": pupil}).AssertText("Choose the class").AssertValue("[name=pupils][checked]", pupil)
	page.SubmitForm("#current", handlertest.Fields{"pupils": fmt.Sprint(a.OtherPupil.ID), "do": "archive"}).AssertStatus(http.StatusConflict)
	archived := page.SubmitForm("#current", handlertest.Fields{"pupils": pupil, "do": "archive"}).FollowRedirect().AssertText("1 pupil archived")
	pupilClient.Get("/").AssertStatus(http.StatusOK).AssertAbsent("Matilda")
	archived.ClickButton("Restore", handlertest.Fields{"pupils": pupil}).FollowRedirect().AssertText("1 pupil restored")
	page.SubmitForm("#current", handlertest.Fields{"pupils": pupil, "to": otherClassID}).FollowRedirect().
		AssertText("moved to 4 Waratah").AssertAbsent("Matilda")
	if moved := a.GetPupil(a.Pupil.ID); moved.ClassID != a.OtherClass.ID || moved.Archived || a.GetPupil(a.OtherPupil.ID).Archived {
		t.Errorf("pupil = %+v, expected in OtherClass, with neither it nor OtherPupil archived", moved)
	}
	a.AssertLastAuditAction("Moved a pupil to 4 Waratah")
}

func TestGroupsAreCreatedUpdatedAndDeleted(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher := a.SignInAdult(a.Teacher)
	list := teacher.Get(ui.ClassPath(a.Class.ID, "/groups")).
		ClickButton("Add the group", handlertest.Fields{"name": "Otters", "pupils": fmt.Sprint(a.Pupil.ID)}).FollowRedirect()
	list.ClickButton("Add the group", handlertest.Fields{"name": "otters"}).AssertText("already has a group").AssertValue("#group-name", "otters")
	groupPath := list.Find("#groups a").AttrOr("href", "")
	a.SignInAdult(a.OtherTeacher).Post(strings.Replace(groupPath, ui.ClassPath(a.Class.ID, ""), ui.ClassPath(a.OtherClass.ID, ""), 1)+"/delete", nil).
		AssertStatus(http.StatusNotFound)
	edit := teacher.Get(groupPath).AssertValue("[name=pupils][checked]", fmt.Sprint(a.Pupil.ID))
	actual := edit.ClickButton("Save the group", handlertest.Fields{"name": "Owls", "pupils": fmt.Sprint(a.Classmate.ID)}).FollowRedirect().GetText("#groups .items")
	if actual != "OwlsJarrah Walker" {
		t.Errorf("group card = %q, expected Owls with Jarrah Walker", actual)
	}
	edit.ClickButton("Delete", nil).FollowRedirect().AssertAbsent("Owls")
}

func TestRolloverIsAtomicAndKeepsSignInCards(t *testing.T) {
	a := handlertest.NewApp(t)
	formatField := func(name string, class models.Class) string { return roster.FormatRolloverField(name, class.ID) }
	page := a.SignInAdult(a.Admin).Get("/teacher/new-year").AssertValue("#"+formatField("name", a.OtherClass), "5 Waratah")
	form := handlertest.Fields{formatField("do", a.OtherClass): string(roster.RolloverPromote), formatField("name", a.OtherClass): "5 Banksia",
		formatField("teacher", a.OtherClass): fmt.Sprint(a.Teacher.ID)}
	page.ClickButton("Start the new year", form).AssertText("two classes called 5 Banksia")
	if actual := a.GetPupil(a.OtherPupil.ID); actual.ClassID != a.OtherClass.ID || actual.Year != 4 {
		t.Fatalf("pupil after a rejected form = %+v, expected unchanged", actual)
	}
	form[formatField("do", a.Class)] = string(roster.RolloverFinish)
	page.ClickButton("Start the new year", form).FollowRedirect().AssertText("1 class moved up, and 1 left the school")
	page.WithNewIdempotencyKey().ClickButton("Start the new year", form).AssertStatus(http.StatusUnprocessableEntity)
	moved := a.GetPupil(a.OtherPupil.ID)
	if moved.Year != 5 {
		t.Errorf("year = %d, expected 5", moved.Year)
	}
	a.SignInAdult(a.Teacher).Get(ui.ClassPath(moved.ClassID, "/roster")).AssertText("Zoë Walker")
	a.SignInAdult(a.OtherTeacher).Get(ui.ClassPath(moved.ClassID, "/roster")).AssertStatus(http.StatusNotFound)
	a.NewAnonymousClient().Post("/", handlertest.Fields{"code": a.OtherClass.Code, "name": "Zoë", "secret": a.OtherPupil.Secret}).
		AssertRedirect("/practice")
	a.NewAnonymousClient().Post("/card/"+a.Pupil.Card, nil).AssertStatus(http.StatusNotFound)
}
