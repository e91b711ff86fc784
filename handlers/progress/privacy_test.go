package progress_test

import (
	"errors"
	"net/http"
	"strconv"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

func TestAuditLogOmitsGuardiansOfErasedPupil(t *testing.T) {
	a := handlertest.NewApp(t)
	admin := a.SignInAdult(a.Admin)
	admin.Post("/admin/people", handlertest.Fields{"name": "Bao Tran", "email": "bao@example.org", "role": "parent"}).AssertStatus(http.StatusOK)
	soleParent, err := a.Store.Read(t.Context()).GetUserByEmail("bao@example.org")
	testfixture.Must(t, err)
	a.Write(t, func(tx *models.Tx) error {
		codes, err := tx.IssueGuardianCodes([]models.Pupil{a.Pupil, a.Pupil, a.Pupil})
		for index, adult := range []models.User{soleParent, a.OtherParent, a.OtherTeacher} {
			if err == nil {
				_, err = tx.RedeemGuardianCode(codes[index], adult)
			}
		}
		return errors.Join(err, tx.RecordAudit(soleParent.Actor(), "Changed their password"))
	})
	dataPath := ui.PupilPath(a.Pupil.ID, "/data")
	a.SignInAdult(a.Parent).Get(dataPath).ClickButton("Download as JSON", nil)
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Sibling.ID, "/data")).ClickButton("Download as JSON", nil)
	admin.Post(ui.UserPath(soleParent.ID, "/link"), nil)
	admin.Post(ui.UserPath(soleParent.ID, ""), handlertest.Fields{"name": "Bao Le", "email": soleParent.Email, "role": "parent"})
	a.SignInAdult(a.Teacher).Post(ui.PupilPath(a.Pupil.ID, "/settings/guardians/"+strconv.FormatInt(a.OtherParent.ID, 10)+"/revoke"), nil)
	admin.Get("/admin/log").AssertText("link for Bao Tran", "account of Bao Tran", "access: Dana Walker", "Owen Pryce")

	admin.Get(dataPath).ClickButton("Erase for good", handlertest.Fields{"name": a.Pupil.Name()})
	admin.Get("/admin/log").AssertAbsent("Bao", "Dana", "Owen", "Matilda").
		AssertText("A guardian", "Invited an erased parent", "Tess Okafor", "Ended a guardian’s access", "Linh Nguyen")
	entries, err := a.Store.Read(t.Context()).ListAuditEntries(0, 100)
	testfixture.Must(t, err)
	for _, entry := range entries {
		if entry.PupilID == a.Pupil.ID && entry.ActorID != 0 && entry.ActorID != a.Admin.ID && entry.ActorID != a.Teacher.ID {
			t.Errorf("entry = %+v, expected no guardian as its actor", entry)
		}
	}
}

func TestDataExportContainsOnePupilAndNoSecrets(t *testing.T) {
	a := handlertest.NewApp(t)
	questions := a.CompleteTasks(t, a.Pupil, "", 3, testfixture.AnswerCorrectly)
	a.CompleteTasks(t, a.Classmate, "", 3, testfixture.AnswerCorrectly)
	a.Write(t, func(tx *models.Tx) error {
		return errors.Join(
			tx.AddGuardian(a.Pupil.ID, a.OtherParent.ID),
			tx.AddGuardian(a.Pupil.ID, a.Teacher.ID),
			tx.AddGuardianContacts([]models.GuardianContact{{PupilID: a.Pupil.ID, Email: "dad@example.org"}}),
			tx.CreateChatMessage(&models.ChatMessage{PupilID: a.Pupil.ID, QuestionID: questions[0].ID, Position: 1, Message: "<b>private words"}),
		)
	})
	page := ui.PupilPath(a.Pupil.ID, "/data")
	for _, button := range []string{"Download to read", "Download as JSON"} {
		download := a.SignInAdult(a.Parent).Get(page).ClickButton(button, nil).AssertText("Matilda", "Linh Nguyen", "Attempts").
			AssertAbsent("Jarrah", "Quentin", "Dana", a.OtherParent.Email, "dad@", a.Pupil.Secret, a.Pupil.Card, a.Class.Code, "private words")
		if download.Header.Get("Content-Disposition") == "" {
			t.Error("response has no Content-Disposition header")
		}
		a.SignInAdult(a.Teacher).Get(page).ClickButton(button, nil).AssertAbsent("private words")
		a.SignInAdult(a.Admin).Get(page).ClickButton(button, nil).AssertText("private words").AssertAbsent("<b>", "Linh", a.Pupil.Secret)
	}
	a.SignInAdult(a.Admin).Get("/admin/log").AssertText("Downloaded what is held on a pupil", "Linh Nguyen")
}

func TestErasePupilRequiresMatchingName(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "", 3, testfixture.AnswerCorrectly)
	a.Write(t, func(tx *models.Tx) error { return tx.AddGuardian(a.Sibling.ID, a.Teacher.ID) })
	admin, parent, pupil := a.SignInAdult(a.Admin), a.SignInAdult(a.Parent), a.SignInPupil(a.Pupil)

	page := admin.Get(ui.PupilPath(a.Pupil.ID, "/data")).AssertText("expires by 9 Mar 2026").AssertAbsent("goes too")
	page.ClickButton("Erase for good", handlertest.Fields{"name": "Quentin Nguyen"}).
		AssertStatus(http.StatusUnprocessableEntity).AssertText("Nothing was erased")
	page.ClickButton("Erase for good", handlertest.Fields{"name": " matilda  NGUYEN "}).AssertText("are deleted", "9 Mar 2026").AssertAbsent("Traces")
	admin.Get(ui.PupilPath(a.Pupil.ID, "")).AssertStatus(http.StatusNotFound)
	pupil.Get("/practice").AssertRedirect("/")
	parent.Get("/parent").AssertText("Quentin").AssertAbsent("Matilda")

	admin.Get(ui.PupilPath(a.Sibling.ID, "/data")).AssertText("The account of Linh Nguyen goes too").AssertAbsent("Tess").
		ClickButton("Erase for good", handlertest.Fields{"name": "Quentin Nguyen"})
	admin.Get("/admin").AssertText("Tess Okafor", "Dana Walker").AssertAbsent("Linh")
	admin.Get("/admin/log").AssertText("Erased a pupil for good, with the parent accounts").AssertAbsent("Matilda", "Quentin")
}
