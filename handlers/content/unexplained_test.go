package content_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/models"
	"foothold/views/ui"
)

const patternTitle = "Answers the first number + the second number"

// newPatternApp has three pupils of two classes add the hours to the minutes, Pupil on questionCount questions.
func newPatternApp(t *testing.T, questionCount int) (a *handlertest.App, questions []models.Question) {
	a = handlertest.NewApp(t)
	pupils := append([]models.Pupil{a.Classmate, a.OtherPupil}, slices.Repeat([]models.Pupil{a.Pupil}, questionCount)...)
	for index, pupil := range pupils {
		hours, minutes := 2+index, 17+5*index
		q := item.Question{
			Skill: "add-large", ItemTemplate: "minutes", Level: 2, Key: fmt.Sprint(60*hours + minutes),
			Body: item.ItemBody{Kind: item.KindTyped, Prompt: fmt.Sprintf("How many minutes are in %d hours and %d minutes?", hours, minutes)},
		}
		questions = append(questions, a.AnswerQuestion(t, pupil, q, fmt.Sprint(hours+minutes)))
	}
	return a, questions
}

func openNamingForm(teacher *handlertest.Client) *handlertest.Response {
	return teacher.Get(teacher.Get(ui.UnexplainedPath).Find("#unexplained a.button").AttrOr("href", "/no-link"))
}

func TestNamedAnswerCountsPastAnswersUntilDeleted(t *testing.T) {
	a, questions := newPatternApp(t, 7)
	teacher, groupsPath := a.SignInAdult(a.Teacher), ui.ClassPath(a.Class.ID, "/misconceptions")
	teacher.Get(ui.UnexplainedPath).AssertText(patternTitle, "3 pupils", "9 answers", a.Pupil.Name()).AssertAbsent(a.OtherPupil.Name())

	form := openNamingForm(teacher).AssertText("Past answers count too")
	form.ClickButton("Save the misconception", handlertest.Fields{"name": " ", "nudge": "An hour is many minutes."}).
		AssertStatus(http.StatusUnprocessableEntity).AssertValue("#nudge", "An hour is many minutes.").AssertText(patternTitle)
	form.ClickButton("Save the misconception", handlertest.Fields{"name": "Adds hours to minutes"}).FollowRedirect().
		AssertText("Nothing unexplained stands out").AssertTextIn("#decisions", "Adds hours to minutes")
	form.ClickButton("Save the misconception", handlertest.Fields{"name": "From another tab"}).AssertStatus(http.StatusConflict).AssertText("already been named")

	teacher.Get(groupsPath).AssertText("Adds hours to minutes", a.Pupil.Name())
	teacher.Get(ui.LikelyWorkingPath(a.Pupil.ID, questions[2].ID)).AssertTextIn("#likely-working", "Adds hours to minutes").AssertTextIn(".wrong", "4 + 27 = 31")
	testfixture.AssertReplayEqualsLive(t, a.School, a.Pupil)

	teacher.Get("/skills/misconceptions/own-1").AssertText(patternTitle).ClickButton("Delete this misconception", nil)
	teacher.Get(groupsPath).AssertAbsent("Adds hours to minutes")
	teacher.Get(ui.UnexplainedPath).AssertTextIn("#unexplained", "9 answers").AssertAbsent("Named and dismissed")
}

func TestUnexplainedAnswerCanBeDismissedAttachedAndUndone(t *testing.T) {
	a, questions := newPatternApp(t, 2)
	teacher := a.SignInAdult(a.Teacher)
	dismissed := teacher.Get(ui.UnexplainedPath).ClickButton("Dismiss", nil).FollowRedirect().AssertText("Nothing unexplained stands out")
	a.SignInAdult(a.OtherTeacher).Get(ui.UnexplainedPath).AssertText("Ask its author or an admin")
	dismissed.ClickButton("Undo", nil).FollowRedirect().AssertTextIn("#unexplained", patternTitle)

	form := openNamingForm(teacher)
	if form.Find(`optgroup[label="Time"] option`).Length() == 0 {
		form.FailExpecting("misconceptions grouped by topic")
	}
	form.ClickButton("Use this misconception", handlertest.Fields{"misconception": "unknown"}).AssertText("Choose a misconception from the list.")
	attached := form.ClickButton("Use this misconception", handlertest.Fields{"misconception": "adds-instead-of-multiplying"}).FollowRedirect()
	attached.AssertText("Nothing unexplained stands out")
	workingPath := ui.LikelyWorkingPath(a.Pupil.ID, questions[2].ID)
	teacher.Get(workingPath).AssertTextIn(".causes", "Misconception")
	attached.ClickButton("Undo", nil)
	teacher.Get(workingPath).AssertText("No likely cause")

	teacher.Get("/skills/misconceptions/new?skill=add-large&shape=minutes&relation=unknown").AssertText("does not describe a wrong answer")
}

func TestUnexplainedListOmitsVoidedSessionsAndRunningChecks(t *testing.T) {
	a, questions := newPatternApp(t, 2)
	teacher, voidPath := a.SignInAdult(a.Teacher), ui.PupilPath(a.Classmate.ID, "/sittings/"+ui.FormatID(questions[0].StudySessionID)+"/void")
	assessment := models.Assessment{ClassID: a.Class.ID, RoundOpenTimes: []time.Time{a.Clock.Now()}, EndsAt: a.Clock.Now().Add(time.Hour)}
	a.Write(t, func(tx *models.Tx) error {
		if err := tx.SaveAssessment(&assessment); err != nil {
			return err
		}
		return tx.CreateAssessmentSession(&models.AssessmentSession{StudySessionID: questions[0].StudySessionID, AssessmentID: assessment.ID, PupilID: a.Classmate.ID})
	})
	teacher.Get(ui.UnexplainedPath).AssertAbsent(patternTitle)
	a.Clock.Advance(time.Hour)
	teacher.Get(ui.UnexplainedPath).AssertText(patternTitle)
	teacher.Post(voidPath, nil)
	teacher.Get(ui.UnexplainedPath).AssertAbsent(patternTitle)
}

func TestNamedAnswerIsInNewQuestionsAndDoesNotBlockSecure(t *testing.T) {
	a := handlertest.NewApp(t)
	a.ImportClocksBank(a.Teacher)
	a.SignInAdult(a.Teacher).Get("/skills/misconceptions/new?skill=own-1&relation=key-times-2").AssertTextIn("#pattern", "answers 240").
		ClickButton("Save the misconception", handlertest.Fields{"name": "Doubles it", "nudge": "That is twice too many."})
	page := a.SubmitAnswer(a.StartPractice("own-1"), testfixture.AnswerWithMisconception("own-2"))
	page.FollowRedirect().AssertText("That is twice too many.")

	domain, err := a.Options.Engine.GetDomainModel(t.Context())
	testfixture.Must(t, err)
	skill := domain.SkillGraph.Skill("own-1")
	unresolved := domain.Network.ListUnresolvedMisconceptions(&learner.New().Beliefs, skill, a.Clock.Now())
	if !slices.Contains(skill.Misconceptions, "own-2") || !slices.Equal(unresolved, []item.MisconceptionID{"own-1"}) {
		t.Errorf("misconceptions = %v, of which %v must be ruled out; expected own-2 to be detected and only own-1 to be required", skill.Misconceptions, unresolved)
	}
	testfixture.AssertReplayEqualsLive(t, a.School, a.Pupil)
}
