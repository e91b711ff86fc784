package roster_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"foothold/handlers/account"
	"foothold/handlers/handlertest"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/document"
	"foothold/views/ui"
)

// addNamesakes adds a pupil called Sam to the fixture's class for each of familyNames, and returns them as stored.
func addNamesakes(a *handlertest.App, familyNames ...string) []models.Pupil {
	pupils := a.AddPupils(a.T, len(familyNames), func(i int) models.Pupil { return models.Pupil{GivenName: "Sam", FamilyName: familyNames[i], Year: 5} })
	for i, pupil := range pupils {
		pupils[i] = a.GetPupil(pupil.ID)
	}
	return pupils
}

func TestNamesakesAreLabelledOnEveryClassPage(t *testing.T) {
	a := handlertest.NewApp(t)
	a.EnableMail()
	namesakes := addNamesakes(a, "Lee", "Lee")
	a.CreateGroup("Otters", namesakes...)
	a.AssignSkills("", handlertest.FixtureFriday, "tenths")
	assessmentPage := fmt.Sprint("/checks/", a.ScheduleAssessment().ID)
	for _, pupil := range namesakes {
		a.CompleteTasks(t, pupil, "tenths", 1, testfixture.AnswerCorrectly)
		a.Write(t, func(tx *models.Tx) error {
			return tx.AddGuardianContacts([]models.GuardianContact{{PupilID: pupil.ID, Email: fmt.Sprint(pupil.ID, "@example.org")}})
		})
	}
	teacher := a.SignInAdult(a.Teacher)
	for _, page := range []string{
		"", "/live", "/work/1", "/work/new", "/groups", "/roster", "/pupils", "/pupils/cards", "/pupils/letters",
		"/reports?report=pupils", "/reports/export/csv?report=pupils", assessmentPage,
	} {
		teacher.Get(ui.ClassPath(a.Class.ID, page)).AssertText("Sam Lee (1)", "Sam Lee (2)")
	}
	teacher.PostValues(ui.ClassPath(a.Class.ID, "/pupils/letters"), url.Values{"pupil": {fmt.Sprint(namesakes[1].ID)}}).
		AssertText("To the family of Sam Lee (2)")
	a.SignInAdult(a.Admin).Get(ui.PupilPath(namesakes[1].ID, "/settings")).ClickButton("New secret", nil).FollowRedirect()
	a.SignInAdult(a.Admin).Get("/admin/log").AssertText("Sam Lee (2)")

	invites, err := a.Store.Read(t.Context()).ListGuardianInviteEmails(a.Teacher.Actor(), a.Class.ID)
	testfixture.Must(t, err)
	if actual := (document.EmailComposer{}).BuildGuardianInvite(t.Context(), invites[1], "code", a.Clock.Now()).Subject; !strings.Contains(actual, "Sam (2)") {
		t.Errorf("subject = %q, expected it to name Sam (2)", actual)
	}
}

func TestEditedLabelSurvivesReimport(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher := a.SignInAdult(a.Teacher)
	settings := teacher.Get(ui.PupilPath(addNamesakes(a, "Lee", "Lee")[1].ID, "/settings")).AssertValue("#label", "2")
	settings.ClickButton("Save", handlertest.Fields{"label": "1"}).AssertStatus(http.StatusConflict).AssertText("already has a Sam Lee (1)")
	settings.ClickButton("Save", handlertest.Fields{"label": ""}).FollowRedirect().AssertValue("#label", "2")
	settings.ClickButton("Save", handlertest.Fields{"label": " James "}).FollowRedirect().AssertText("Sam Lee (James)")

	export := teacher.Get(ui.ClassPath(a.Class.ID, "/roster/export/csv")).AssertStatus(http.StatusOK)
	teacher.UploadFile("/teacher/import", nil, "export.csv", []byte(export.Body)).AssertText("4 already here")
	teacher.Post(ui.ClassPath(a.Class.ID, "/pupils"), handlertest.Fields{"names": "Sam Lee\nSam Lee"}).FollowRedirect().
		AssertText("Added 0 children", "Sam Lee (James)")
}

func TestIncorrectSecretsDoNotLockOutNamesake(t *testing.T) {
	for _, familyName := range []string{"Lee", "Ng"} {
		t.Run(familyName, func(t *testing.T) {
			a := handlertest.NewApp(t)
			other := addNamesakes(a, "Lee", familyName)[1]
			tablet, incorrectCredentials := a.NewAnonymousClient(), handlertest.Fields{"code": a.Class.Code, "name": "Sam", "secret": "wrong 100"}
			for range account.BrowserAttemptLimit.MaxAttempts {
				tablet.Post("/", incorrectCredentials).AssertStatus(http.StatusUnprocessableEntity)
			}
			tablet.Post("/", incorrectCredentials).AssertStatus(http.StatusTooManyRequests)
			tablet.Post("/", handlertest.BuildCardFields(a.Class, other)).AssertRedirect("/practice")

			// The shared name still allows no more guesses than any account does.
			for range account.AccountAttemptLimit.MaxAttempts {
				tablet.Post("/", incorrectCredentials).AssertStatus(http.StatusTooManyRequests)
			}
			tablet.Post("/", handlertest.BuildCardFields(a.Class, other)).AssertStatus(http.StatusTooManyRequests).AssertText("type the whole name")
			tablet.Post("/", handlertest.Fields{"code": a.Class.Code, "name": strings.ToLower(other.Name()), "secret": other.Secret}).
				AssertRedirect("/practice")
		})
	}
}
