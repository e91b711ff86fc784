package roster_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/views/ui"
)

func TestTeacherCreatesClassAndPastesNames(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher := a.SignInAdult(a.Teacher)
	page := teacher.Get("/teacher").ClickButton("Make class", handlertest.Fields{"name": " 6  Gum ", "year": "6"}).FollowRedirect().
		AssertText("6 Gum", "Add your pupils")
	names := handlertest.Fields{"names": "Ava Singh\r\n\r\nO'Brien, Liam\r\nSam Lee\r\nSam Lee\r\n"}
	page.ClickButton("Add pupils", names).FollowRedirect().AssertText("Added 4 children")
	teacher.Get(page.Find("form:has(#names)").AttrOr("action", "")).AssertText("Liam O'Brien").AssertValue("tbody td:nth-of-type(1)", "6666")
	page.WithNewIdempotencyKey().ClickButton("Add pupils", names).FollowRedirect().AssertText("Added 0 children", "4 were already here", "4 children so far")

	cards := teacher.Get(page.Find("form:has(#names)").AttrOr("action", "") + "/cards")
	if cards.Find(".sign-in-card svg.qr").Length() != 4 {
		t.Fatalf("expected 4 cards with QR codes in:\n%s", cards.GetText("main"))
	}
	card := cards.Find(".sign-in-card").First().Find("dd")
	a.NewAnonymousClient().Post("/", handlertest.Fields{"code": card.Eq(0).Text(), "name": card.Eq(1).Text(), "secret": card.Eq(2).Text()}).
		AssertRedirect("/practice")
}

func TestInvalidNameListAddsNoPupilAndKeepsInput(t *testing.T) {
	a := handlertest.NewApp(t)
	page := a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/pupils")).AssertAbsent(a.Pupil.Secret)
	for message, names := range (handlertest.Fields{
		"at least one name":   "\n \n",
		"more than one class": "Name\tClass\nAva Singh\t5A\nLiam Ng\t5B",
		"up to 500":           strings.Repeat("Ava Singh\n", 501),
		"row 2":               "Ava Singh\n" + strings.Repeat("x", 101) + " Ng",
	}) {
		page.ClickButton("Add pupils", handlertest.Fields{"names": names}).AssertStatus(http.StatusUnprocessableEntity).
			AssertText(message, "2 pupils").AssertValue("#names", names)
	}
}

func TestPupilNamesAreEscaped(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, name := a.SignInAdult(a.Teacher), `<b>"Bo"</b>`
	teacher.Get(ui.PupilPath(a.Pupil.ID, "/settings")).ClickButton("Save", handlertest.Fields{"given_name": name}).FollowRedirect().
		AssertText(name).AssertValue("#given_name", name).AssertAbsent("<b>")
}

func TestCoTeacherIsAddedAndRemoved(t *testing.T) {
	a := handlertest.NewApp(t)
	settingsPath, otherTeacher := ui.ClassPath(a.Class.ID, "/settings"), a.SignInAdult(a.OtherTeacher)
	page := a.SignInAdult(a.Teacher).Get(settingsPath)
	page.ClickButton("Add teacher", handlertest.Fields{"teacher": fmt.Sprint(a.Parent.ID)}).AssertStatus(http.StatusUnprocessableEntity)
	page.ClickButton("Add teacher", handlertest.Fields{"teacher": fmt.Sprint(a.OtherTeacher.ID)}).FollowRedirect().AssertText("Owen Pryce now teaches")
	otherTeacher.Get(settingsPath).ClickButton("Remove", nil).FollowRedirect().AssertText("You no longer teach")
	otherTeacher.Get(settingsPath).AssertStatus(http.StatusNotFound)
}

func TestArchivingBlocksPupilSignInUntilRestored(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, tablet := a.SignInAdult(a.Teacher), a.SignInPupil(a.Pupil)
	archived := teacher.Get(ui.ClassPath(a.Class.ID, "/settings")).ClickButton("Save", handlertest.Fields{"archived": "on"}).FollowRedirect()
	tablet.AssertSignedInAs("")
	a.NewAnonymousClient().Post("/", handlertest.BuildCardFields(a.Class, a.Pupil)).AssertStatus(http.StatusUnprocessableEntity)
	archived.ClickButton("Save", handlertest.Fields{"archived": ""})
	a.SignInPupil(a.Pupil)

	archived = teacher.Get(ui.PupilPath(a.Pupil.ID, "/settings")).ClickButton("Archive", nil).FollowRedirect()
	a.NewAnonymousClient().Post("/card/"+a.Pupil.Card, nil).AssertStatus(http.StatusNotFound)
	a.SignInAdult(a.Parent).Post(ui.PupilPath(a.Pupil.ID, "/hand-over"), nil).AssertText("not in a current class")
	archived.ClickButton("Bring back", nil)
	a.SignInPupil(a.Pupil)
}

func TestMovePupilTransfersTeacherAccess(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, settingsPath := a.SignInAdult(a.Teacher), ui.PupilPath(a.Pupil.ID, "/settings")
	teacher.Get(settingsPath).ClickButton("Move", handlertest.Fields{"to": fmt.Sprint(a.OtherClass.ID)}).FollowRedirect().AssertText("1 pupil")
	teacher.Get(settingsPath).AssertStatus(http.StatusNotFound)
	a.SignInAdult(a.OtherTeacher).Get(settingsPath).AssertText(a.OtherClass.Code, a.Parent.Name)
}

func TestTwoColumnNameListRequiresColumnOrder(t *testing.T) {
	for names, order := range (handlertest.Fields{
		"Ava\tSingh\r\nMary Jane\tvan Dyk\r\n":                  "given",
		"Singh\tAva\r\nvan Dyk\tMary Jane\r\n":                  "family",
		"Singh,Ava\nvan Dyk,Mary Jane":                          "family",
		"Ava Singh\nvan Dyk,Mary Jane":                          "family",
		"Last name, First name\nSingh\tAva\nvan Dyk\tMary Jane": "",
	}) {
		a := handlertest.NewApp(t)
		page := a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/pupils")).AssertAbsent("Which is first")
		added := page.ClickButton("Add pupils", handlertest.Fields{"names": names})
		if order != "" {
			added = added.AssertText("Which is first", "2 pupils").ClickButton("Add pupils", handlertest.Fields{"order": order})
		}
		added.FollowRedirect().AssertText("Added 2 children", "Ava Singh", "Mary Jane van Dyk")
		for _, ambiguousNames := range []string{"Liam Ng\tBanksia\nZoe Park\tBanksia", "Liam\t5B", "Liam\tNg\tBanksia"} {
			page.ClickButton("Add pupils", handlertest.Fields{"names": ambiguousNames}).AssertText("Nobody was added", "4 pupils")
		}
	}
}
