package handlers_test

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/handlers"
	"foothold/handlers/handlertest"
	"foothold/internal/report"
	"foothold/internal/roster"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/views/ui"
)

// startNewYear moves the fixture's class up to a new class of OtherTeacher.
func startNewYear(a *handlertest.App) {
	formatField := func(name string) string { return roster.FormatRolloverField(name, a.Class.ID) }
	a.SignInAdult(a.Admin).Post("/teacher/new-year", handlertest.Fields{
		formatField("do"): string(roster.RolloverPromote), formatField("name"): "6 Banksia", formatField("teacher"): fmt.Sprint(a.OtherTeacher.ID),
	}).FollowRedirect().AssertText("1 class moved up")
}

// readClassRecord returns, by page, what Teacher reads of the fixture's class for its first day.
func readClassRecord(t *testing.T, a *handlertest.App, assessment models.Assessment) map[string]string {
	teacher := a.SignInAdult(a.Teacher)
	getPage := func(page string) *handlertest.Response {
		return teacher.Get(ui.ClassPath(a.Class.ID, page)).AssertStatus(http.StatusOK)
	}
	record := map[string]string{
		"overview": getPage("").GetText(".grid"),
		"groups":   getPage("/groups").GetText("#groups .items"),
		"work":     getPage("/work").FollowLink("a.plan-skills").GetText("#results"),
		"check":    teacher.Get(ui.AssessmentPath(assessment, "/export/csv")).AssertStatus(http.StatusOK).Body,
	}
	for _, r := range report.ListDefinitions(models.School{}) {
		path := "/reports/export/csv?from=2026-03-02&to=2026-03-02&report=" + r.Name
		record[r.Name] = getPage(path).Body
		record[r.Name+" of one pupil"] = getPage(path + fmt.Sprint("&pupil=", a.Pupil.ID)).Body
	}
	// Who needs the teacher today is not part of the record: an archived class lists nobody.
	for _, name := range []string{"pupils", "pupils of one pupil"} {
		rows, err := csv.NewReader(strings.NewReader(record[name])).ReadAll()
		testfixture.Must(t, err)
		columnIndex := slices.Index(rows[0], "Needs you today")
		for i, row := range rows {
			rows[i] = slices.Delete(row, columnIndex, columnIndex+1)
		}
		record[name] = fmt.Sprint(rows)
	}
	return record
}

func TestArchivedClassRecordIgnoresLaterActivity(t *testing.T) {
	importRoster := func(a *handlertest.App) {
		a.SignInAdult(a.Admin).Post("/teacher/import", handlertest.Fields{"pasted": "Name,Class,Year,Student ID\nMatilda Nguyen,6 Gum,6,m1\nJarrah Walker,6 Gum,6,j1\n"}).
			ClickButton("Import", nil).FollowRedirect().AssertText("2 changed")
	}
	for name, endYear := range map[string]func(*handlertest.App){
		"start a new year":     startNewYear,
		"import, then archive": func(a *handlertest.App) { importRoster(a); a.ArchiveClass() },
		"archive, then import": func(a *handlertest.App) { a.ArchiveClass(); importRoster(a) },
		"archive, then move": func(a *handlertest.App) {
			a.ArchiveClass()
			a.SignInAdult(a.Teacher).PostValues(ui.ClassPath(a.Class.ID, "/roster"), url.Values{
				"to": {fmt.Sprint(a.OtherClass.ID)}, "pupils": {fmt.Sprint(a.Pupil.ID), fmt.Sprint(a.Classmate.ID)},
			}).FollowRedirect().AssertText("2 pupils moved")
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := handlertest.NewApp(t)
			a.Pupil.ExternalID, a.Classmate.ExternalID = "m1", "j1"
			a.Write(t, func(tx *models.Tx) error { return tx.UpdatePupil(a.Pupil) })
			a.Write(t, func(tx *models.Tx) error { return tx.UpdatePupil(a.Classmate) })
			a.AssignSkills(models.FormatGroupAssigneeKey(a.CreateGroup("Otters", a.Pupil, a.Classmate)), handlertest.FixtureFriday, "tenths", "primes")
			a.CompleteTasks(t, a.Pupil, "tenths", 12, testfixture.AnswerCorrectly)
			assessment := a.ScheduleAssessment()
			// The clock does not advance from here, so the assessment, the departure and the next answer share one
			// timestamp.
			a.AnswerAssessment(t, a.Pupil, assessment.ID, 99, testfixture.AnswerWithMisconception("longer-is-larger"))
			expected := readClassRecord(t, a, assessment)
			for _, page := range []string{"overview", "groups", "work", "check", "pupils"} {
				if !strings.Contains(expected[page], "Matilda Nguyen") {
					t.Fatalf("%s = %q, expected it to name Matilda Nguyen", page, expected[page])
				}
			}

			endYear(a)
			a.CompleteTasks(t, a.Pupil, "tenths", 6, testfixture.AnswerIncorrectly)
			a.CompleteTasks(t, a.Classmate, "primes", 12, testfixture.AnswerCorrectly)
			a.Write(t, func(tx *models.Tx) error {
				return tx.ArchivePupil(models.NewOperatorActor(), a.GetPupil(a.Classmate.ID), true)
			})
			a.Clock.Advance(200 * 24 * time.Hour)
			if diff := cmp.Diff(expected, readClassRecord(t, a, assessment)); diff != "" {
				t.Errorf("class record (-expected +actual):\n%s", diff)
			}

			teacher := a.SignInAdult(a.Teacher)
			teacher.Get(ui.ClassPath(a.Class.ID, "/reports?report=pupils")).AssertText("to 2 Mar 2026", "Matilda Nguyen")
			teacher.Get(ui.ClassPath(a.Class.ID, "/pupils")).AssertText("2 pupils", "Moved on 2 Mar 2026")
			teacher.Get(ui.PupilPath(a.Pupil.ID, "")).AssertStatus(http.StatusNotFound)
			a.SignInAdult(a.OtherTeacher).Get(ui.ClassPath(a.Class.ID, "/reports")).AssertStatus(http.StatusNotFound)
			assertLinksWork(t, teacher, a.Pupil.Secret, a.Pupil.Card)
		})
	}
}

func TestFormerClassMembershipIsExportedAndErased(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "tenths", 3, testfixture.AnswerCorrectly)
	startNewYear(a)
	a.SignInAdult(a.Parent).Post(ui.PupilPath(a.Pupil.ID, "/data/html"), nil).AssertText("Earlier classes", "5 Banksia")
	a.SignInAdult(a.Admin).Post(ui.PupilPath(a.Pupil.ID, "/data/erase"), handlertest.Fields{"name": "Matilda Nguyen"}).AssertText("Erased")
	a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, "/pupils")).AssertText("1 pupil", "Jarrah").AssertAbsent("Matilda")
}

func TestDepartedPupilIsExcludedFromLaterAssignmentsAndAssessments(t *testing.T) {
	a := handlertest.NewApp(t)
	a.Clock.Advance(-24 * time.Hour)
	a.Write(t, func(tx *models.Tx) error { return tx.MovePupil(models.NewOperatorActor(), a.Pupil, a.OtherClass) })
	a.Clock.Advance(24 * time.Hour)
	a.AssignSkills("", handlertest.FixtureFriday, "tenths")
	assessment := a.ScheduleAssessment()
	a.ArchiveClass()
	a.GetFirstAssignmentPage().AssertText("Not started · 1", "Jarrah").AssertAbsent("Matilda")
	a.SignInAdult(a.Teacher).Get(ui.AssessmentPath(assessment, "")).AssertText("Jarrah").AssertAbsent("Matilda")
}

func TestReturningPupilKeepsGroups(t *testing.T) {
	type request struct {
		page string
		form handlertest.Fields
	}
	for name, requests := range map[string][2]request{
		"archive and restore": {{"/settings/archived", handlertest.Fields{"archived": "yes"}}, {"/settings/archived", nil}},
		"move and move back":  {{"/settings/class", handlertest.Fields{"to": "2"}}, {"/settings/class", handlertest.Fields{"to": "1"}}},
	} {
		t.Run(name, func(t *testing.T) {
			a := handlertest.NewApp(t)
			admin, groupsPath := a.SignInAdult(a.Admin), ui.ClassPath(a.Class.ID, "/groups")
			group := a.CreateGroup("Otters", a.Pupil, a.Classmate)
			a.AssignSkills(models.FormatGroupAssigneeKey(group), handlertest.FixtureFriday, "tenths")

			admin.Post(ui.PupilPath(a.Pupil.ID, requests[0].page), requests[0].form).FollowRedirect()
			admin.Get(fmt.Sprint(groupsPath, "/", group.ID)).ClickButton("Save the group", handlertest.Fields{"name": "Owls"}).FollowRedirect().
				AssertValue("#groups .items .hint", "Jarrah Walker")
			admin.Post(ui.PupilPath(a.Pupil.ID, requests[1].page), requests[1].form).FollowRedirect()
			admin.Get(groupsPath).AssertText("OwlsJarrah Walker, Matilda Nguyen")
			a.AssertAssignedSkills(a.Pupil, "tenths")
			a.ArchiveClass()
			admin.Get(ui.ClassPath(a.Class.ID, "/pupils")).AssertText("2 pupils").AssertAbsent("Moved on")
		})
	}
}

func TestArchivedClassRejectsWrites(t *testing.T) {
	const prefix = "/teacher/classes/:class"
	allowedPages := []string{"/settings", "/teachers", "/teachers/:user/remove", "/roster", "/work/worksheet", "/checks/paper", "/reported"}
	a := handlertest.NewApp(t)
	a.EnableMail()
	a.ArchiveClass()
	teacher, rejectedCount := a.SignInAdult(a.Teacher), 0
	ids := strings.NewReplacer(":group", "1", ":assignment", "1", ":check", "1")
	for _, r := range handlers.ListRoutes() {
		if page, isClassRoute := strings.CutPrefix(r.Path, prefix); isClassRoute && r.Method == http.MethodPost && !slices.Contains(allowedPages, page) {
			teacher.Post(ui.ClassPath(a.Class.ID, ids.Replace(page)), nil).AssertStatus(http.StatusConflict).AssertText("5 Banksia is archived")
			rejectedCount++
		}
	}
	if rejectedCount == 0 {
		t.Error("rejected route count = 0, expected the class routes")
	}
	teacher.Get(ui.ClassPath(a.Class.ID, "/pupils/cards")).AssertStatus(http.StatusConflict)
}

func TestArchivedPupilIsRestoredOnlyToActiveClass(t *testing.T) {
	a := handlertest.NewApp(t)
	admin, settingsPath := a.SignInAdult(a.Admin), ui.PupilPath(a.Pupil.ID, "/settings")
	stalePage := admin.Get(settingsPath).ClickButton("Archive", nil).FollowRedirect()
	startNewYear(a)
	stalePage.ClickButton("Bring back", nil).AssertStatus(http.StatusConflict).AssertText("5 Banksia is archived")
	admin.Get(settingsPath).AssertText("first move them to a current class").ClickButton("Move", handlertest.Fields{"to": fmt.Sprint(a.OtherClass.ID)}).
		FollowRedirect().AssertText("still archived and cannot sign in")
	admin.Get(settingsPath).ClickButton("Bring back", nil).FollowRedirect().AssertText("is back in the class")
	a.SignInPupil(a.Pupil)
}

func TestArchivedClassRejectsLivePages(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ArchiveClass()
	teacher := a.SignInAdult(a.Teacher)
	for _, page := range []string{"/live", "/live/projector", "/misconceptions"} {
		teacher.Get(ui.ClassPath(a.Class.ID, page)).AssertStatus(http.StatusConflict).AssertText("is archived")
	}
}
