package teaching_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/mastery/paper"
	"foothold/mastery/retention"
	"foothold/models"
	"foothold/views/ui"
)

const (
	retaughtRule, oppositeRule = buggyrules.LongerIsLarger, buggyrules.ShorterIsLarger
	retaughtSkill              = "compare-decimals"
	// otherSkill cannot detect retaughtRule.
	otherSkill = "times-tables"
)

var answerWithOldRule = testfixture.AnswerWithMisconception(retaughtRule)

func getMisconceptionsPage(a *handlertest.App) *handlertest.Response {
	return a.SignInAdult(a.Teacher).Get(ui.MisconceptionsPath(a.Class.ID))
}

func listReteaches(a *handlertest.App, pupils ...models.Pupil) []models.PupilReteach {
	reteaches, err := a.Store.Read(a.T.Context()).ListPupilReteaches(models.ListPupilIDs(pupils)...)
	testfixture.Must(a.T, err)
	return reteaches
}

func formatVerdictSelector(pupil models.Pupil) string {
	return fmt.Sprintf(`#taught [data-pupil="%d"] .verdict`, pupil.ID)
}

// practiseOverHTTP has pupil complete a study session on otherSkill, and returns its retention checks.
func practiseOverHTTP(a *handlertest.App, pupil models.Pupil, strategy testfixture.AnswerStrategy) (checks []models.Question) {
	a.T.Helper()
	asPupil := *a
	asPupil.School = new(*a.School)
	asPupil.Pupil = pupil
	for page := asPupil.StartPractice(otherSkill); page.Find("#answer-form").Length() > 0; {
		question := asPupil.GetQuestion(page)
		if question.Purpose == learner.RetentionCheck {
			checks = append(checks, question)
			page.AssertAbsent("retaught", "re-check")
		}
		page = asPupil.SubmitAnswer(page, strategy).FollowRedirect()
		for page.Find("#answer-form").Length() > 0 {
			page = page.SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"}).FollowRedirect()
		}
		page = page.SubmitForm("#next", nil).FollowRedirect().SkipLesson()
	}
	return checks
}

// countChecks is practiseOverHTTP through the engine, for the first taskCount tasks and with correct answers.
func countChecks(a *handlertest.App, skill item.SkillID, taskCount int) (checkCount int) {
	a.T.Helper()
	for _, question := range a.CompleteTasks(a.T, a.Pupil, skill, taskCount, testfixture.AnswerCorrectly) {
		if question.Purpose == learner.RetentionCheck {
			checkCount++
		}
	}
	return checkCount
}

func TestReteachLoopShowsWhoIsCuredRelapsedAndSwapped(t *testing.T) {
	a := handlertest.NewApp(t)
	added := a.AddPupils(t, 2, func(i int) models.Pupil { return models.Pupil{GivenName: []string{"Kirra", "Omar"}[i], Year: 5} })
	cured, relapsed, swapped, absent := a.Pupil, a.Classmate, added[0], added[1]
	for _, pupil := range []models.Pupil{cured, relapsed, swapped, absent} {
		a.AnswerUntilDiagnosed(t, pupil, retaughtSkill, retaughtRule)
	}
	a.GetLivePage("").AssertTextIn(fmt.Sprintf("#small-groups [href=%q]", ui.ReteachPlanPath(a.Class.ID, retaughtRule)), buggyrules.GetName(retaughtRule))
	tab := getMisconceptionsPage(a)
	tab.Find(fmt.Sprintf(`.taught-today [name=pupils][value="%d"]`, absent.ID)).RemoveAttr("checked")
	slips := tab.ClickButton("Taught today", nil).FollowRedirect().AssertText("Exit slip", "Matilda", "Kirra").AssertAbsent("Omar")
	tab.WithNewIdempotencyKey().ClickButton("Taught today", nil).AssertRedirect(strings.TrimPrefix(slips.RequestLine, "GET "))
	reteaches := listReteaches(a, cured, relapsed, swapped, absent)
	if len(reteaches) != 3 || reteaches[0].ID != reteaches[2].ID {
		t.Fatalf("reteaches = %+v, expected one with three pupils", reteaches)
	}
	recorded, groupSelector := reteaches[0].Reteach, "#group-"+string(retaughtRule)
	getMisconceptionsPage(a).AssertTextIn("#taught", "Taught on 2 Mar 2026. No results yet.").AssertTextIn(groupSelector, "1 pupil may think")
	key := a.SignInAdult(a.Teacher).Get(ui.ReteachPath(a.Class.ID, recorded.ID, ""))
	key.Find("#slip-key tbody tr").Each(func(_ int, row *goquery.Selection) {
		if cells := row.Find("td"); cells.Eq(2).Text() == "" || cells.Eq(1).Text() == cells.Eq(2).Text() {
			t.Errorf("key row %q: expected an answer of the old rule that differs from the key", row.Text())
		}
	})
	if rowCount := key.Find("#slip-key tbody tr").Length(); rowCount != 3*retention.ExitSlipQuestionCount {
		t.Errorf("key row count = %d, expected %d", rowCount, 3*retention.ExitSlipQuestionCount)
	}

	answerWithOppositeRule := testfixture.AnswerWithMisconception(oppositeRule)
	a.RecordExitSlip(recorded, cured, testfixture.AnswerCorrectly)
	a.RecordExitSlip(recorded, relapsed, testfixture.AnswerCorrectly)
	a.RecordExitSlip(recorded, swapped, answerWithOppositeRule)
	getMisconceptionsPage(a).AssertTextIn(formatVerdictSelector(relapsed), "Cured so far").AssertTextIn(formatVerdictSelector(swapped), "Swapped")

	a.Clock.Advance(7 * handlertest.Day)
	checks := practiseOverHTTP(a, cured, testfixture.AnswerCorrectly)
	if len(checks) != retention.SessionQuestionCount || !strings.Contains(checks[0].Reason, "one-week re-check") || !learner.CanDetect(checks[0].Task.Question, retaughtRule) {
		t.Fatalf("retention checks = %+v, expected %d of the one-week re-check", checks, retention.SessionQuestionCount)
	}
	a.CompleteTasks(t, relapsed, otherSkill, 6, testfixture.AnswerCorrectly)
	a.CompleteTasks(t, swapped, otherSkill, 6, answerWithOppositeRule)
	a.Clock.Advance(21 * handlertest.Day)
	practiseOverHTTP(a, cured, testfixture.AnswerCorrectly)
	practiseOverHTTP(a, relapsed, answerWithOldRule)

	tab = getMisconceptionsPage(a).AssertTextIn("#taught", "Of 3: 1 cured, 1 relapsed and 1 swapped.").
		AssertTextIn(formatVerdictSelector(cured), "Cured, confirmed").AssertTextIn(formatVerdictSelector(relapsed), "Relapsed").
		AssertTextIn(formatVerdictSelector(swapped), curriculum.Builtin().Misconception(oppositeRule).Name).
		AssertTextIn(groupSelector, "Relapsed after a reteach").AssertTextIn("#group-"+string(oppositeRule), "Kirra")
	teacher := tab.Client
	teacher.Get(ui.ClassPath(a.Class.ID, "")).AssertText("Relapsed after a reteach: Jarrah may think")
	teacher.Get(tab.Find(formatVerdictSelector(relapsed)+" a").AttrOr("href", "")).AssertText("Four-week re-check", "This is the old rule’s answer.")
	teacher.Get(ui.PupilPath(relapsed.ID, "")).AssertTextIn("#reteaches", "Relapsed")
	a.SignInAdult(a.OtherParent).Get(ui.PupilPath(relapsed.ID, "")).AssertAbsent("Relapsed", "reteach")
	admin := a.SignInAdult(a.Admin)
	admin.Get(ui.ReteachReportPath).AssertText("no comparison group").AssertTextIn("#outcomes", "1 of 3").AssertAbsent("33%)")
	admin.Get(ui.ReteachReportPath + "/export/csv").AssertText(",1,3,3,1,,")
	admin.Get(ui.ReteachReportPath + "/export/csv?by=pupil").AssertText("2026-03-02,Relapsed,,Cured so far,Cured so far,Relapsed")
	a.SignInAdult(a.OtherTeacher).Get(ui.ReteachReportPath).AssertText("Nothing has been retaught yet")
	testfixture.AssertReplayEqualsLive(t, a.School, relapsed)

	// A second reteach starts a new follow-up, and leaves the first as it was.
	tab.SubmitForm(groupSelector+" .taught-today", nil)
	a.RecordExitSlip(listReteaches(a, relapsed)[0].Reteach, relapsed, testfixture.AnswerCorrectly)
	getMisconceptionsPage(a).AssertText("Taught on 30 Mar 2026. Of 2: 1 cured.", "Of 3: 1 cured, 1 relapsed and 1 swapped.")
}

func TestRechecksWaitForTheirDayAndStayAWeekApart(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, retaughtSkill, 3, testfixture.AnswerCorrectly)
	a.RecordReteach(retaughtRule, a.Pupil)
	a.AssignSkills(models.ClassAssigneeKey, "2026-06-01", otherSkill)
	for _, step := range []struct{ dayCount, taskCount, expectedCount int }{{6, 2, 0}, {34, 10, 3}, {0, 2, 0}, {6, 2, 0}, {1, 10, 3}, {1, 2, 0}} {
		a.Clock.Advance(time.Duration(step.dayCount) * handlertest.Day)
		if actual := countChecks(a, "", step.taskCount); actual != step.expectedCount {
			t.Fatalf("at %v: retention check count = %d, expected %d", a.Clock.Now(), actual, step.expectedCount)
		}
	}
}

func TestRecheckWaitsForAnAssessmentAndIsRepeatedIfVoided(t *testing.T) {
	a := handlertest.NewApp(t)
	a.CompleteTasks(t, a.Pupil, retaughtSkill, 3, testfixture.AnswerCorrectly)
	a.RecordReteach(retaughtRule, a.Pupil)
	a.Clock.Advance(7 * handlertest.Day)
	answered := a.CompleteTasks(t, a.Pupil, otherSkill, 6, testfixture.AnswerCorrectly)
	getMisconceptionsPage(a).AssertTextIn(formatVerdictSelector(a.Pupil), "Cured so far")
	testfixture.Must(t, a.Options.Engine.SetSessionVoided(t.Context(), a.Teacher.Actor(), a.Pupil.ID, answered[0].StudySessionID, true))
	getMisconceptionsPage(a).AssertTextIn(formatVerdictSelector(a.Pupil), "Not enough evidence").AssertText("Due in their next practice")

	now := a.Clock.Now()
	assessment := models.Assessment{ClassID: a.Class.ID, RoundOpenTimes: []time.Time{now}, EndsAt: now.Add(time.Hour)}
	a.Write(t, func(tx *models.Tx) error { return tx.SaveAssessment(&assessment) })
	a.AnswerAssessment(t, a.Pupil, assessment.ID, 0, testfixture.AnswerCorrectly)
	if actual := countChecks(a, otherSkill, 2); actual != 0 {
		t.Errorf("retention check count during an assessment = %d, expected 0", actual)
	}
	a.Clock.Advance(time.Hour)
	if actual := countChecks(a, otherSkill, 1); actual != 1 {
		t.Errorf("retention check count after the assessment = %d, expected 1", actual)
	}
}

func TestReteachIsValidatedCorrectedAndUndone(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher, path := a.SignInAdult(a.Teacher), ui.RecordReteachPath(a.Class.ID)
	for message, fields := range map[string]handlertest.Fields{
		"Tick each child":         {"misconception": string(retaughtRule)},
		"no longer in this class": {"misconception": string(retaughtRule), "pupils": ui.FormatID(a.OtherPupil.ID)},
		"has been deleted":        {"misconception": "own-9", "pupils": ui.FormatID(a.Pupil.ID)},
	} {
		teacher.Post(path, fields).AssertStatus(http.StatusUnprocessableEntity).AssertText(message)
	}
	a.RecordReteach(retaughtRule, a.Pupil)
	recorded := a.RecordReteach(retaughtRule, a.Classmate)
	teacher.Get(ui.ExitSlipsPath(recorded, "/print")).AssertText("Matilda", "Jarrah")
	page := teacher.Get(ui.ReteachPath(a.Class.ID, recorded.ID, "")).ClickButton("Jarrah Walker was away", nil).FollowRedirect().AssertAbsent("Jarrah")
	teacher.Get(ui.ExitSlipsPath(recorded, "/print")).AssertAbsent("Jarrah")
	a.RecordExitSlip(recorded, a.Pupil, testfixture.AnswerCorrectly)
	page.ClickButton("Undo this reteach", nil).FollowRedirect().AssertAbsent("Already taught")
	teacher.Get(ui.ExitSlipsPath(recorded, "")).AssertText("Matilda")
	if a.Clock.Advance(7 * handlertest.Day); countChecks(a, otherSkill, 2) != 0 {
		t.Error("an undone reteach was re-checked")
	}
}

func TestFollowUpMovesWithThePupilAndIsErasedWithThem(t *testing.T) {
	a := handlertest.NewApp(t)
	recorded := a.RecordReteach(retaughtRule, a.Pupil, a.Classmate)
	admin := a.SignInAdult(a.Admin)
	admin.Post(ui.PupilPath(a.Pupil.ID, "/settings/class"), handlertest.Fields{"to": ui.FormatID(a.OtherClass.ID)})
	a.SignInAdult(a.Teacher).Get(ui.ReteachPath(a.Class.ID, recorded.ID, "")).AssertText("Jarrah").AssertAbsent("Matilda")
	otherTeacher := a.SignInAdult(a.OtherTeacher)
	otherTeacher.Get(ui.MisconceptionsPath(a.OtherClass.ID)).AssertText("in an earlier class", "Matilda").AssertAbsent("Jarrah", "exit slips")
	otherTeacher.Post(ui.ReteachPath(a.OtherClass.ID, recorded.ID, "/undo"), nil).AssertStatus(http.StatusNotFound)
	admin.Post(ui.PupilPath(a.Pupil.ID, "/data/json"), nil).AssertText("Reteaches", "Not enough evidence")
	admin.Post(ui.PupilPath(a.Pupil.ID, "/data/erase"), handlertest.Fields{"name": a.Pupil.Name()})
	if remaining := listReteaches(a, a.Pupil, a.Classmate); len(remaining) != 1 || remaining[0].PupilID != a.Classmate.ID {
		t.Errorf("reteaches after erasure = %+v, expected only the classmate's", remaining)
	}
}

func TestCustomMisconceptionIsRetaughtAndRechecked(t *testing.T) {
	fixture := testfixture.NewCustomSkillFixture(t)
	a, id := handlertest.NewAppWithSchool(t, fixture.School), fixture.Misconception.MisconceptionID()
	a.RecordExitSlip(a.RecordReteach(id, a.Pupil), a.Pupil, testfixture.AnswerWithMisconception(id))
	getMisconceptionsPage(a).AssertTextIn("#group-"+string(id), "Still has it after a reteach")
	a.Clock.Advance(7 * handlertest.Day)
	countChecks(a, otherSkill, 6)
	getMisconceptionsPage(a).AssertTextIn(formatVerdictSelector(a.Pupil), "Cured so far").AssertText("Nobody is waiting for a reteach")
	a.SignInAdult(a.Admin).Post(ui.LibraryPath(fixture.Skill.SkillID(), "/retire"), nil)
	if a.Clock.Advance(21 * handlertest.Day); countChecks(a, otherSkill, 2) != 0 {
		t.Error("a retired skill was re-checked")
	}
	getMisconceptionsPage(a).AssertText("Taught on 2 Mar 2026")
}

func TestRuleIsFollowedOnASkillThatDoesNotListIt(t *testing.T) {
	const rule = buggyrules.AddsForSubtraction
	a := handlertest.NewApp(t)
	quiz := a.CreatePaperQuiz(t, "8.5 - 1.2\n7.6 - 2.1", paper.SheetEdit{PupilID: a.Pupil.ID, Cells: []string{"9.7", "9.7"}})
	a.RecordPaperQuiz(t, quiz, 0, a.Pupil)
	skill := curriculum.Builtin().Skill(quiz.Questions[0].Skill)
	if slices.Contains(skill.Misconceptions, rule) {
		t.Fatalf("%s lists %s, expected a skill that does not", skill.ID, rule)
	}
	a.RecordReteach(rule, a.Pupil)
	a.Clock.Advance(7 * handlertest.Day)
	if check := a.CompleteTasks(t, a.Pupil, otherSkill, 6, testfixture.AnswerCorrectly)[1]; check.SkillID != skill.ID {
		t.Errorf("skill of the retention check = %s, expected %s", check.SkillID, skill.ID)
	}
	getMisconceptionsPage(a).AssertTextIn(formatVerdictSelector(a.Pupil), "Cured so far")
}
