package roster_test

import (
	"fmt"
	"net/http"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/models"
	"foothold/views/ui"
)

func TestActiveClassesCannotShareName(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, settingsPath := a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/settings")
	for _, name := range []string{"5 Banksia", " 5  BANKSIA", "4waratah"} {
		teacher.Post("/teacher/classes", handlertest.Fields{"name": name}).AssertStatus(http.StatusConflict).
			AssertText("two classes called").AssertValue("#name", name)
	}
	teacher.Get(settingsPath).ClickButton("Save", handlertest.Fields{"name": "4 Waratah"}).AssertStatus(http.StatusConflict)
	a.ArchiveClass()
	teacher.Post("/teacher/classes", handlertest.Fields{"name": "5 Banksia"}).FollowRedirect().AssertText("is ready")
	teacher.Get(settingsPath).ClickButton("Save", handlertest.Fields{"archived": ""}).
		AssertStatus(http.StatusConflict).AssertText("two classes called 5 Banksia")
}

func TestStoredDuplicateClassesStayEditable(t *testing.T) {
	a := handlertest.NewApp(t)
	duplicate := models.Class{Name: a.Class.Name}
	a.Write(t, func(tx *models.Tx) error {
		return tx.RollOverClass(models.NewOperatorActor(), a.OtherClass, &duplicate, nil)
	})
	admin := a.SignInAdult(a.Admin)
	admin.Get(ui.ClassPath(duplicate.ID, "/settings")).ClickButton("Save", handlertest.Fields{"year": "6"}).FollowRedirect().AssertText("Saved.")
	admin.Get(ui.ClassPath(duplicate.ID, "/settings")).ClickButton("Save", handlertest.Fields{"name": "6 Gum"}).FollowRedirect().AssertText("6 Gum")
}

func TestRemovingOnlyTeacherIsRejectedOrWarned(t *testing.T) {
	a := handlertest.NewApp(t)
	admin := a.SignInAdult(a.Admin)
	admin.Post(ui.ClassPath(a.Class.ID, fmt.Sprint("/teachers/", a.Teacher.ID, "/remove")), nil).
		AssertStatus(http.StatusConflict).AssertText("only teacher")
	a.Write(t, func(tx *models.Tx) error { return tx.AddTeacher(a.OtherClass.ID, a.Teacher.ID) })
	admin.Get(ui.UserPath(a.OtherTeacher.ID, "")).AssertText("Owen Pryce").AssertAbsent("only teacher")
	admin.Get("/teacher").AssertText("5 Banksia").AssertAbsent("No teacher")
	admin.Get(ui.UserPath(a.Teacher.ID, "")).AssertText("Tess Okafor is the only teacher of 5 Banksia at present").
		ClickButton("Yes, remove", nil).FollowRedirect()
	admin.Get("/teacher").AssertText("No teacher")
}

// openFamilyPage sets up a family, and returns its admin's page of children.
func openFamilyPage(t *testing.T) *handlertest.Response {
	a, setUpPath := handlertest.NewEmptyApp(t)
	browser := a.NewAnonymousClient()
	browser.Post(setUpPath, handlertest.BuildSetupFields(models.KindFamily)).FollowRedirect()
	return browser.Get("/teacher").FollowRedirect()
}

func TestRenamingFamilyUpdatesItsPages(t *testing.T) {
	page := openFamilyPage(t)
	oldName, browser := page.GetText("h1"), page.Client
	page.ClickButton("Add child", handlertest.Fields{"names": "Cara"}).FollowRedirect()
	browser.Get("/admin/school").ClickButton("Save", handlertest.Fields{"school": "The Moreaus"}).FollowRedirect()
	for _, path := range []string{"", "/pupils", "/pupils/cards", "/work", "/reports", "/settings"} {
		browser.Get(ui.ClassPath(1, path)).AssertText("The Moreaus").AssertAbsent(oldName)
	}
}

func TestFamilyFormAddsEachListedChild(t *testing.T) {
	for names, expectedCount := range map[string]int{
		"Cara, Dan": 2, "Cara,Dan": 2, "Cara and Dan": 2, "Cara & Dan": 2, "Cara Li, Dan Li, and Andy": 3, "Cara Sandy,": 1,
	} {
		page := openFamilyPage(t).ClickButton("Add child", handlertest.Fields{"names": names}).FollowRedirect().AssertText("Cara")
		if actual := page.Find("tbody tr").Length(); actual != expectedCount {
			t.Errorf("%q: child count = %d, expected %d", names, actual, expectedCount)
		}
	}
}
