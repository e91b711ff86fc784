package school_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/schoolwide"
	"foothold/mastery/yearlevel"
	"foothold/models"
	"foothold/views/ui"
)

const schoolPath = "/teacher/school"

func loadCensus(a *handlertest.App) (*schoolwide.Census, models.School) {
	school, err := a.Store.Read(a.T.Context()).GetSchool()
	testfixture.Must(a.T, err)
	census, err := schoolwide.NewService(a.Options.Engine).LoadCensus(a.T.Context(), a.Admin.Actor(), school)
	testfixture.Must(a.T, err)
	return census, school
}

func listSortedIDs(misconceptions []*item.Misconception) (ids []item.MisconceptionID) {
	for _, misconception := range misconceptions {
		ids = append(ids, misconception.ID)
	}
	slices.Sort(ids)
	return ids
}

// assertCensusMatchesClassPages compares each pupil's summary with what the class pages compute from the whole learner state
// and the answers. It returns the number of pupils with a band, and with a misconception.
func assertCensusMatchesClassPages(t *testing.T, a *handlertest.App) (bandedCount, diagnosedCount int) {
	t.Helper()
	census, school := loadCensus(a)
	service := a.NewProgressService()
	for _, actual := range census.Pupils {
		expected, err := service.LoadPupilProgress(t.Context(), actual.Pupil)
		testfixture.Must(t, err)
		if diff := cmp.Diff(expected.CompareWithYear(school), actual.Comparison, cmp.FilterPath(func(p cmp.Path) bool { return p.Last().String() == ".Scale" }, cmp.Ignore())); diff != "" {
			t.Errorf("comparison of pupil_id=%d (-expected +actual):\n%s", actual.Pupil.ID, diff)
		}
		if diff := cmp.Diff(listSortedIDs(expected.ListMisconceptions()), listSortedIDs(actual.Diagnosed)); diff != "" {
			t.Errorf("misconceptions of pupil_id=%d at %s (-expected +actual):\n%s", actual.Pupil.ID, census.Now, diff)
		}
		reasons, err := service.ListAttentionReasons(t.Context(), expected)
		testfixture.Must(t, err)
		if own := reasons[actual.Pupil.ID]; (len(own) > 0 && own[0].IsAboutLatestAnswers()) != (actual.Failure != nil) || actual.Failure != nil && !cmp.Equal(own[0], *actual.Failure) {
			t.Errorf("failure of pupil_id=%d = %v, expected the first of %v", actual.Pupil.ID, actual.Failure, own)
		}
		counts, err := a.Store.Read(t.Context()).CountAnswersByTimeRange([]models.Pupil{actual.Pupil}, append(census.Period.EarlierWeeks, census.Period.ThisWeek))
		testfixture.Must(t, err)
		if usage := actual.Usage; usage.EarlierAnswerCount != counts[0].Total+counts[1].Total+counts[2].Total+counts[3].Total || usage.ThisWeekAnswerCount != counts[4].Total {
			t.Errorf("usage of pupil_id=%d = %+v, expected the counts %+v", actual.Pupil.ID, usage, counts)
		}
		if actual.Comparison.Overall.Band != yearlevel.Unknown {
			bandedCount++
		}
		diagnosedCount += min(1, len(actual.Diagnosed))
	}
	return bandedCount, diagnosedCount
}

func TestCensusMatchesClassPagesAsTimePasses(t *testing.T) {
	a := handlertest.NewApp(t)
	a.AddSimulatedPupils(t, 3, 150)
	a.AnswerUntilDiagnosed(t, a.Pupil, "compare-decimals", buggyrules.LongerIsLarger)
	a.CompleteTasks(t, a.Classmate, "tenths", 10, testfixture.AnswerIncorrectly)
	a.Clock.Advance(2 * time.Hour)
	bandedCount, firstDiagnosedCount := assertCensusMatchesClassPages(t, a)
	if bandedCount == 0 || firstDiagnosedCount == 0 {
		t.Fatalf("%d pupils have a band and %d a misconception, expected some of each", bandedCount, firstDiagnosedCount)
	}
	diagnosedCount := firstDiagnosedCount
	for range 8 {
		a.Clock.Advance(40 * handlertest.Day)
		_, diagnosedCount = assertCensusMatchesClassPages(t, a)
	}
	if diagnosedCount >= firstDiagnosedCount {
		t.Errorf("diagnosed pupil count = %d after 320 days, expected below %d", diagnosedCount, firstDiagnosedCount)
	}
}

func TestPageFollowsAnswersMovesVoidsAndArchiving(t *testing.T) {
	a := handlertest.NewApp(t)
	admin := a.SignInAdult(a.Admin)
	admin.Get(schoolPath).AssertText("4 pupils in 2 classes", "No answers yet", "5 Banksia Not started")

	studySessionID := a.CompleteSession(t, a.Pupil, "tenths", testfixture.AnswerIncorrectly)
	page := admin.Get(schoolPath).AssertTextIn("#behind", "Matilda Nguyen 5 Banksia").AssertTextIn("#behind", "Missed the last 8 questions").
		AssertTextIn("#use", "5 Banksia 1 of 2 pupils").AssertTextIn("#use", "4 Waratah Not started")
	page.AssertTextIn(fmt.Sprintf(`#behind a[href="%s"]`, ui.PupilPath(a.Pupil.ID, "")), "Matilda")
	page.AssertTextIn(`#levels a[href="/teacher/school/levels?strand=Number&year=4"]`, "2")
	admin.Get(schoolPath+"/levels?strand=Number&year=4").AssertText("Quentin Nguyen", "Zoë Walker").AssertAbsent("Matilda")
	admin.Get(schoolPath+"/behind?page=9").AssertText("1 pupil below", "Matilda Nguyen")
	for _, path := range []string{schoolPath, schoolPath + "/levels", schoolPath + "/behind", schoolPath + "/export/csv"} {
		a.SignInAdult(a.OtherTeacher).Get(path).AssertStatus(http.StatusOK).AssertAbsent("Matilda", "Banksia")
	}

	moved := a.Pupil
	moved.ClassID = a.OtherClass.ID
	a.Write(t, func(tx *models.Tx) error { return tx.UpdatePupil(moved) })
	a.SignInAdult(a.OtherTeacher).Get(schoolPath).AssertText("Your classes").AssertTextIn("#behind", "Matilda Nguyen 4 Waratah").AssertTextIn("#use", "1 of 3 pupils")
	a.SignInAdult(a.Teacher).Get(schoolPath).AssertAbsent("Matilda")

	testfixture.Must(t, a.Options.Engine.SetSessionVoided(t.Context(), a.Admin.Actor(), a.Pupil.ID, studySessionID, true))
	admin.Get(schoolPath).AssertText("No answers yet").AssertAbsent("Matilda")

	admin.Post(ui.PupilPath(a.Sibling.ID, "/settings/archived"), handlertest.Fields{"archived": "yes"})
	a.Class.Archived = true
	a.Write(t, func(tx *models.Tx) error { return tx.UpdateClass(a.Class) })
	admin.Get(schoolPath).AssertText("2 pupils in 1 class").AssertAbsent("Banksia")
	a.SignInAdult(a.Teacher).Get(schoolPath).AssertText("No pupils yet", "Set up a class")
}

func TestUnreadableDigestIsPendingUntilReplayed(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "tenths", 3, testfixture.AnswerCorrectly)
	testfixture.ExecSQL(t, a.Store.Options(), "UPDATE learners SET digest = NULL, activity = NULL")
	teacher := a.SignInAdult(a.Teacher)
	teacher.Get(schoolPath).AssertTextIn("#use", "5 Banksia Updating")
	testfixture.ForceReplay(t, a.Options.Engine, a.Pupil.ID)
	teacher.Get(schoolPath).AssertTextIn("#use", "5 Banksia 1 of 2 pupils, 3 answers")
}

func TestHolidayDoesNotMarkAClassAsStopped(t *testing.T) {
	a := handlertest.NewApp(t)
	advanceTo := func(month time.Month, day int) {
		a.Clock.Advance(time.Date(2026, month, day, 10, 0, 0, 0, a.GetSchoolNow().Location()).Sub(a.Clock.Now()))
	}
	advanceTo(time.December, 9) // in the second-last week of Term 4
	a.CompleteTasks(t, a.Pupil, "tenths", 4, testfixture.AnswerCorrectly)
	advanceTo(time.December+1, 20)
	a.SignInAdult(a.Teacher).Get(schoolPath).AssertText("It is the holidays").AssertTextIn("#use", "1 of 2 pupils, 1 answer a week").AssertAbsent("Stopped")
	advanceTo(time.December+2, 10)
	a.SignInAdult(a.Teacher).Get(schoolPath).AssertAbsent("holidays").AssertTextIn("#use", "5 Banksia Stopped")
}

func TestMisconceptionLeadsToTheClassGroups(t *testing.T) {
	a := handlertest.NewApp(t)
	for _, pupil := range []models.Pupil{a.Pupil, a.Classmate, a.Sibling} {
		a.AnswerUntilDiagnosed(t, pupil, "compare-decimals", buggyrules.LongerIsLarger)
	}
	admin, detailPath := a.SignInAdult(a.Admin), schoolPath+"/misconceptions/"+string(buggyrules.LongerIsLarger)
	rowSelector := fmt.Sprintf(`#misconceptions li:has(a[href="%s"])`, detailPath)
	admin.Get(schoolPath).AssertTextIn(rowSelector, "3 pupils in 2 classes")

	recorded := a.RecordReteach(buggyrules.LongerIsLarger, a.Pupil, a.Classmate)
	admin.Get(schoolPath).AssertTextIn(rowSelector, "1 pupil in 1 class, and 2 more retaught lately")
	a.RecordExitSlip(recorded, a.Pupil, testfixture.AnswerWithMisconception(buggyrules.LongerIsLarger))
	admin.Get(detailPath).AssertText("5 Banksia 1 pupil to reteach", "Matilda Nguyen Still has it after a reteach", "Retaught: Jarrah Walker", "4 Waratah 1 pupil to reteach", "Ten-minute reteach")
	group := admin.Get(ui.MisconceptionsPath(a.Class.ID)).GetText("#group-" + string(buggyrules.LongerIsLarger) + " .reteach-members")
	if !strings.Contains(group, "Matilda Nguyen") || strings.Contains(group, "Jarrah") {
		t.Errorf("the class's group = %q, expected only Matilda", group)
	}
	a.SignInAdult(a.OtherTeacher).Get(detailPath).AssertText("Quentin").AssertAbsent("Matilda", "Jarrah")
}

func TestExportsAndUnknownSelections(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, "tenths", 3, testfixture.AnswerCorrectly)
	admin := a.SignInAdult(a.Admin)
	for table, expected := range map[string]string{
		"": "Matilda Nguyen,5 Banksia,5,No,,3,0,2026-03-02", "levels": "All years,Overall,4,0,0,0,0,4", "classes": "5 Banksia,Using it,2,1,3,0,0,2026-03-02",
		"misconceptions": "Pupils not yet retaught",
	} {
		if actual := admin.Serve(http.MethodGet, schoolPath+"/export/csv?table="+table, "", nil).Body.String(); !strings.Contains(actual, expected) {
			t.Errorf("table %q = %q, expected it to contain %q", table, actual, expected)
		}
	}
	admin.Get("/admin/log").AssertText("Exported “Every pupil” from the school page")
	for _, path := range []string{"/export/csv?table=x", "/export/pdf", "/levels?year=x", "/levels?year=99", "/levels?strand=x", "/misconceptions/x"} {
		admin.Get(schoolPath + path).AssertStatus(http.StatusNotFound)
	}
}

func TestLeaderOpensEveryClassAndNoAdminPage(t *testing.T) {
	a := handlertest.NewApp(t)
	admin, leader := a.SignInAdult(a.Admin), a.SignInAdult(a.OtherTeacher)
	setRole := func(role string) {
		admin.Post(ui.UserPath(a.OtherTeacher.ID, ""), handlertest.Fields{"name": a.OtherTeacher.Name, "email": a.OtherTeacher.Email, "role": role}).FollowRedirect()
	}
	setRole("leader")
	admin.Get("/admin").AssertTextIn(fmt.Sprintf(`li:has(a[href="%s"])`, ui.UserPath(a.OtherTeacher.ID, "")), "Leader")
	admin.Get("/admin/log").AssertText("Changed the role of Owen Pryce from teacher to leader")
	leader.Get(schoolPath).AssertText("Wattle Creek Primary", "4 pupils in 2 classes")
	leader.Get(ui.ClassPath(a.Class.ID, "")).AssertStatus(http.StatusOK)
	leader.Get(ui.PupilPath(a.Pupil.ID, "")).AssertStatus(http.StatusOK)
	for _, path := range []string{"/admin", "/admin/log", "/admin/backups"} {
		leader.Get(path).AssertStatus(http.StatusForbidden)
	}
	leader.Post(ui.PupilPath(a.Pupil.ID, "/data/erase"), nil).AssertStatus(http.StatusForbidden)
	leader.Post(ui.PupilPath(a.Pupil.ID, "/data/json"), nil).AssertStatus(http.StatusNotFound)
	setRole("teacher")
	leader.Get(ui.ClassPath(a.Class.ID, "")).AssertStatus(http.StatusNotFound)
}

func TestLeaderIsNotifiedOnlyOfTheirOwnClassesFlags(t *testing.T) {
	a := handlertest.NewApp(t)
	question := a.CompleteTasks(t, a.Pupil, "tenths", 1, testfixture.AnswerCorrectly)[0]
	a.Write(t, func(tx *models.Tx) error {
		return tx.CreateChatMessage(&models.ChatMessage{PupilID: a.Pupil.ID, QuestionID: question.ID, Position: 1, Message: "help", Flagged: true})
	})
	a.Teacher.IsLeader, a.OtherTeacher.IsLeader = true, true
	for leader, expected := range map[models.Actor]int{a.Teacher.Actor(): 1, a.OtherTeacher.Actor(): 0} {
		if counts, err := a.Store.Read(t.Context()).CountFlaggedChat(leader); err != nil || counts.Total != expected {
			t.Errorf("flag counts of %s = %+v, %v, expected %d", leader.Name, counts, err, expected)
		}
	}
}
