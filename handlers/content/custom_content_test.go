package content_test

import (
	"fmt"
	"net/http"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/bkt"
	"foothold/mastery/content"
	"foothold/mastery/progress"
	"foothold/mastery/tutor"
	"foothold/models"
	"foothold/views/ui"
)

func loadCustomSkillState(a *handlertest.App, pupil models.Pupil) bkt.SkillState {
	a.T.Helper()
	pupilProgress, err := progress.NewService(a.Options.Engine).LoadPupilProgress(a.T.Context(), pupil)
	testfixture.Must(a.T, err)
	return pupilProgress.LearnerState.Skills.Get("own-1")
}

func TestEveryBuiltInSkillHasPage(t *testing.T) {
	a := handlertest.NewApp(t)
	client := a.SignInAdult(a.Teacher)
	for _, skill := range curriculum.Builtin().Skills() {
		client.Get(ui.LibraryPath(skill.ID, "")).AssertStatus(http.StatusOK).AssertText(skill.Name, "Level 3")
	}
}

func TestEmptySkillIsNotServedAndCycleIsRejected(t *testing.T) {
	a := handlertest.NewApp(t)
	teacher := a.SignInAdult(a.Teacher)
	form := teacher.Get("/skills/new")
	form.ClickButton("Save the skill", handlertest.Fields{"name": "Clocks"}).AssertText("Choose a year level").AssertValue("#name", "Clocks")
	form.ClickButton("Save the skill", handlertest.Fields{"name": "Clocks", "year": "4"}).FollowRedirect().AssertText("once it has a question")
	teacher.Get("/skills/new").ClickButton("Save the skill", handlertest.Fields{"name": "Timetables", "year": "5", "needs": "own-1"}).
		FollowRedirect().AssertText("Needs firstClocks")
	form.ClickButton("Save the skill", handlertest.Fields{"name": "clocks", "year": "4"}).AssertText("already has a skill called")
	teacher.Get(handlertest.CustomSkillPath+"/edit").ClickButton("Save the skill", handlertest.Fields{"needs": "own-2"}).
		AssertText(`"Clocks" needs "Timetables" needs "Clocks"`)

	a.ImportBank(a.Teacher, "$CATEGORY: Timetables\n\nMinutes from 9 to 10?{#60}")
	domainModel, err := a.Options.Engine.GetDomainModel(t.Context())
	testfixture.Must(t, err)
	if served := domainModel.SkillGraph.Skill("own-2"); domainModel.SkillGraph.Skill("own-1") != nil || served == nil || len(served.Prerequisites) != 0 {
		t.Errorf("skill own-2 = %+v, expected no prerequisites, and own-1 absent from the skill graph", served)
	}
}

func TestExpressionPromptSuggestsKeyAndBuggyAnswers(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportClocksBank(a.Teacher)
	form := a.SignInAdult(a.Teacher).Get(handlertest.CustomSkillPath + "/questions/new")
	form.SubmitForm("#question", handlertest.Fields{"prompt": "Half?", "key": "1/0"}).AssertText("divides by zero").AssertValue("#key", "1/0")
	filled := form.SubmitForm("#question", handlertest.Fields{"prompt": "1/2 + 1/3", "do": "preview"}).
		AssertValue("#key", "5/6").AssertText("Common mistakes", "Work it out.").
		SubmitForm("#question", handlertest.Fields{"do": "suggest"}).AssertValue("#wrong_0", "2/5")
	form.SubmitForm("#question", handlertest.Fields{"prompt": "1/2 + 1/3", "options": "5/6", "do": "suggest"}).AssertValue("#options", "5/6\n2/5\n2/6\n2/3")
	filled.SubmitForm("#question", nil).FollowRedirect().AssertText("Question saved", "5 questions")
	filled.WithNewIdempotencyKey().SubmitForm("#question", nil).AssertText("already has that question")
}

func TestCustomMisconceptionIsDiagnosed(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportClocksBank(a.Teacher)
	a.SignInAdult(a.Teacher).Get("/skills/misconceptions/own-1").
		ClickButton("Save", handlertest.Fields{"may_think": "an hour has 100 minutes", "nudge": "Look at a clock."}).FollowRedirect().
		AssertText("Misconception saved")
	questions := a.CompleteTasks(t, a.Pupil, "own-1", 12, testfixture.AnswerWithMisconception("own-1"))
	a.CompleteTasks(t, a.Classmate, "own-1", 6, testfixture.AnswerIncorrectly)
	if feedback := questions[0].Task.Question.BuggyAnswers[0].FeedbackText; feedback != "Look at a clock." {
		t.Errorf("feedback = %q, expected the misconception's default", feedback)
	}
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).AssertText("Matilda may think that an hour has 100 minutes")
	a.SignInAdult(a.OtherParent).Get(ui.PupilPath(a.Classmate.ID, "")).AssertAbsent("100 minutes")
	a.SignInAdult(a.Teacher).Post("/skills/misconceptions/own-1/delete", nil).AssertText("has to stay")
}

func TestCorrectingKeyRescoresReplaysAndClosesReports(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportBank(a.Teacher, "Days in a fortnight?{#15}")
	a.CompleteTasks(t, a.Pupil, "own-1", 3, func(item.Question) string { return "14" })
	screen, err := a.Options.Engine.StartSession(t.Context(), a.Classmate.ID, "own-1")
	testfixture.Must(t, err)
	_, err = a.Options.Engine.Submit(t.Context(), mastery.Submission{
		PupilID: a.Classmate.ID, QuestionID: screen.QuestionID, AttemptNumber: 1, Input: tutor.TutorInput{Action: tutor.Report},
	})
	testfixture.Must(t, err)
	before, teacher, reportedPath := loadCustomSkillState(a, a.Pupil), a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/reported")
	teacher.Get(ui.ClassPath(a.Class.ID, "")).AssertText("reported 1 question")
	a.SignInAdult(a.OtherTeacher).Post(ui.ClassPath(a.OtherClass.ID, "/reported"), handlertest.Fields{"questions": fmt.Sprint(screen.QuestionID)}).
		FollowRedirect().AssertText("0 reports")
	form := teacher.Get(teacher.Get(reportedPath).AssertText("Jarrah Walker").Find("main .card a.button").AttrOr("href", ""))

	form.SubmitForm("#question", handlertest.Fields{"prompt": "Days in two weeks?", "key": "14"}).FollowRedirect().AssertAbsent("marked differently")
	if actual := loadCustomSkillState(a, a.Pupil); actual != before {
		t.Errorf("skill state changed from %+v to %+v, expected no change for a different question", before, actual)
	}
	form.SubmitForm("#question", handlertest.Fields{"prompt": "Days in two weeks?", "key": "14", "reworded": "on"}).FollowRedirect().
		AssertText("3 earlier answers are now marked differently")
	if actual := loadCustomSkillState(a, a.Pupil); actual.KnownProbability <= before.KnownProbability || actual.OpportunityCount != 3 {
		t.Errorf("skill state changed from %+v to %+v, expected a higher probability and 3 opportunities", before, actual)
	}
	teacher.Get(ui.PupilPath(a.Pupil.ID, "/answers")).AssertText("fortnight").AssertAbsent("Missed")
	teacher.Get(reportedPath).AssertText("No reported questions")
}

func TestRetiringAndVoidingKeepHistoryAndAreReversible(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportClocksBank(a.Teacher)
	a.CompleteTasks(t, a.Pupil, "own-1", 3, testfixture.AnswerCorrectly)
	initialState, teacher := loadCustomSkillState(a, a.Pupil), a.SignInAdult(a.Teacher)
	for _, action := range [][3]string{{handlertest.CustomSkillPath + "/edit", "Retire this", "Restore this"}, {ui.PupilPath(a.Pupil.ID, "/sittings"), "Void", "Count it again"}} {
		teacher.Get(action[0]).ClickButton(action[1], nil).FollowRedirect()
		if actual := loadCustomSkillState(a, a.Pupil); actual.OpportunityCount != 0 {
			t.Errorf("after %s: skill state = %+v, expected no opportunities", action[1], actual)
		}
		teacher.Get(ui.PupilPath(a.Pupil.ID, "/answers")).AssertText("Minutes in")
		for _, page := range []string{ui.PupilPath(a.Pupil.ID, ""), ui.PupilPath(a.Pupil.ID, "/skills"), ui.ClassPath(a.Class.ID, "")} {
			teacher.Get(page).AssertStatus(http.StatusOK)
		}
		teacher.Get(action[0]).ClickButton(action[2], nil).FollowRedirect()
		if actual := loadCustomSkillState(a, a.Pupil); actual != initialState || actual.OpportunityCount != 3 {
			t.Errorf("after %s: skill state = %+v, expected %+v", action[2], actual, initialState)
		}
	}
	a.AssertLastAuditAction("Counted a voided sitting again")
}

func TestRestoredSkillHasPageBeforeReplay(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportClocksBank(a.Teacher)
	a.CompleteTasks(t, a.Pupil, "own-1", 3, testfixture.AnswerCorrectly)
	setRetired := func(tx *models.Tx, isRetired bool) error {
		customContent, err := tx.LoadCustomContent()
		testfixture.Must(t, err)
		customContent.Skills[0].Retired = isRetired
		return tx.SaveCustomSkill(&customContent.Skills[0])
	}
	testfixture.Must(t, content.ApplyEdit(t.Context(), a.Options.Engine, func(edit *content.Edit) error { return setRetired(edit.Tx, true) }))
	a.Write(t, func(tx *models.Tx) error {
		testfixture.Must(t, setRetired(tx, false))
		return tx.IncrementDomainRevision()
	})
	a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "/skills/own-1")).AssertStatus(http.StatusOK)
}

func TestQuestionPreviewStatesAcceptedAnswers(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportClocksBank(a.Teacher)
	form := a.SignInAdult(a.Teacher).Get(handlertest.CustomSkillPath + "/questions/new")
	form.SubmitForm("#question", handlertest.Fields{"prompt": "When does it end?", "key": "3:15", "do": "preview"}).AssertText("Accepts 3:15 as a time.")
	form.SubmitForm("#question", handlertest.Fields{"prompt": "Half of one?", "key": "0.5", "form": "any", "do": "preview"}).
		AssertText("Accepts 0.5 or an equal value")
	form.SubmitForm("#question", handlertest.Fields{"prompt": "When does it end?", "key": "soon", "form": "time", "do": "preview"}).
		AssertText("is not a time").AssertAbsent("Accepts soon")
}
