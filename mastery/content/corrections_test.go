package content_test

import (
	"fmt"
	"slices"
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/content"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

const (
	customSkill item.SkillID = "own-1"
	// reportAction represents tutor.Report in a list of answers.
	reportAction = "(report)"
)

// correctionFixture is a school with one custom skill of one question.
type correctionFixture struct {
	*testfixture.School
	t *testing.T
}

func newCorrectionFixture(t *testing.T, prompt, key string, options ...string) correctionFixture {
	f := correctionFixture{testfixture.New(t), t}
	q := item.Question{Level: 1, Body: item.ItemBody{Kind: item.KindTyped, Prompt: prompt, Options: options}, Key: key}
	if len(options) > 0 {
		q.Body.Kind = item.KindChoice
	}
	f.editContent(func(edit *content.Edit) error {
		skill := models.CustomSkill{Name: "Custom", Year: 5}
		if err := edit.SaveCustomSkill(&skill); err != nil {
			return err
		}
		return edit.CreateCustomQuestions([]models.CustomQuestion{{CustomSkillID: skill.ID, Question: q}})
	})
	return f
}

func (f correctionFixture) editContent(change func(*content.Edit) error) {
	testfixture.Must(f.t, content.ApplyEdit(f.t.Context(), f.NewEngine(), change))
}

// correctQuestion applies change to the question and returns Edit.RemarkedCount.
func (f correctionFixture) correctQuestion(isSameQuestion bool, change func(*item.Question)) (remarkedCount int) {
	f.editContent(func(edit *content.Edit) error {
		custom := edit.Before.Questions[0]
		change(&custom.Question)
		err := edit.CorrectQuestion(custom, isSameQuestion)
		remarkedCount = edit.RemarkedCount
		return err
	})
	return remarkedCount
}

// issueQuestion issues the pupil's next question of the custom skill.
func (f correctionFixture) issueQuestion() mastery.PracticeScreen {
	for {
		screen, err := f.NewEngine().StartSession(f.t.Context(), f.Pupil.ID, customSkill)
		testfixture.Must(f.t, err)
		screen, err = f.NewEngine().IssueNextQuestion(f.t.Context(), f.Pupil.ID, screen.StudySession.ID)
		if testfixture.Must(f.t, err); !screen.StudySession.IsOver() {
			return screen
		}
	}
}

func (f correctionFixture) submitAction(screen mastery.PracticeScreen, action tutor.Action, fields ...string) mastery.PracticeScreen {
	screen, err := f.NewEngine().Submit(f.t.Context(), mastery.Submission{
		PupilID: f.Pupil.ID, QuestionID: screen.QuestionID, AttemptNumber: screen.AttemptNumber, Input: tutor.TutorInput{Action: action, Fields: fields},
	})
	testfixture.Must(f.t, err)
	return screen
}

// finishQuestion submits submitted as the first attempt on screen, then tutor.DontKnow until the question ends.
func (f correctionFixture) finishQuestion(screen mastery.PracticeScreen, submitted string) mastery.PracticeScreen {
	if submitted == reportAction {
		return f.submitAction(screen, tutor.Report)
	}
	for screen = f.submitAction(screen, tutor.Answer, submitted); !screen.Stage.IsDone(); {
		screen = f.submitAction(screen, tutor.DontKnow)
	}
	return screen
}

func (f correctionFixture) answerQuestions(answers ...string) (questionIDs []int64) {
	for _, submitted := range answers {
		questionIDs = append(questionIDs, f.finishQuestion(f.issueQuestion(), submitted).QuestionID)
	}
	return questionIDs
}

// assertOutcomes compares the pupil's stored outcomes with expected, before and after a full replay.
func (f correctionFixture) assertOutcomes(expected ...learner.Outcome) {
	f.t.Helper()
	for _, stage := range []string{"stored", "replayed"} {
		questions, err := f.Store.Read(f.t.Context()).ListQuestionsFrom(f.Pupil.ID, 0, 100)
		testfixture.Must(f.t, err)
		var actual []learner.Outcome
		for _, q := range questions {
			actual = append(actual, q.Outcome)
		}
		if !slices.Equal(actual, expected) {
			f.t.Errorf("%s outcomes = %q, expected %q", stage, actual, expected)
		}
		testfixture.ForceReplay(f.t, f.NewEngine(), f.Pupil.ID)
	}
}

func (f correctionFixture) assertOpenReportCount(expected int) {
	f.t.Helper()
	actual, err := f.Store.Read(f.t.Context()).CountOpenReports(f.Teacher.Actor(), f.Class.ID)
	if err != nil || actual != expected {
		f.t.Errorf("open report count = %d (%v), expected %d", actual, err, expected)
	}
}

func TestAnswersStoredWithoutKeyFormatKeepTheirMarksUntilRemarkingIsRequested(t *testing.T) {
	f := newCorrectionFixture(t, "Simplify 6/8", "3/4")
	for _, submitted := range []string{"6/8", "0.75"} {
		screen := f.issueQuestion()
		// Store the copy as schema 11 did.
		q, err := f.Store.Read(t.Context()).GetQuestion(f.Pupil.ID, screen.QuestionID)
		testfixture.Must(t, err)
		q.Task.Question.KeyFormat, q.Task.Question.AnswerFormat = nil, ""
		f.Write(t, func(tx *models.Tx) error { return tx.UpdateQuestionTask(&q) })
		f.finishQuestion(screen, submitted)
	}
	f.assertOutcomes(learner.Correct, learner.Correct)

	f.correctQuestion(false, func(q *item.Question) { q.Hint, q.WorkedSolution = "Halve both.", []string{"6/8 = 3/4"} })
	f.correctQuestion(false, func(q *item.Question) { q.AlternativeKeys = []string{"three quarters"} })
	f.assertOutcomes(learner.Correct, learner.Correct)

	if screen := f.submitAction(f.issueQuestion(), tutor.Answer, "6/8"); screen.ValidationMessage == "" || screen.AttemptNumber != 1 {
		t.Errorf("new copy: message = %q, next attempt number = %d; expected a message and 1", screen.ValidationMessage, screen.AttemptNumber)
	}
	if actual := f.correctQuestion(true, func(*item.Question) {}); actual != 2 {
		t.Errorf("re-marked count = %d, expected 2", actual)
	}
	f.assertOutcomes(learner.Unscored, learner.Unscored, learner.Unanswered)
}

func TestCorrectingMistypedOptionUnscoresItsAnswersAndClosesItsReports(t *testing.T) {
	f := newCorrectionFixture(t, "What is 8 × 9?", "27", "27", "63", "81")
	f.answerQuestions("27", "63", reportAction, reportAction)
	f.assertOutcomes(learner.Correct, learner.Incorrect, learner.Unscored, learner.HintRequested)

	if actual := f.correctQuestion(true, func(q *item.Question) { q.Key, q.Body.Options = "72", []string{"72", "63", "81"} }); actual != 3 {
		t.Errorf("re-marked count = %d, expected 3", actual)
	}
	f.assertOpenReportCount(0)
	f.answerQuestions("72")
	f.assertOutcomes(learner.Unscored, learner.Unscored, learner.Unscored, learner.Unscored, learner.Correct)
}

func TestCorrectingADistractorOrLetterCaseKeepsMarks(t *testing.T) {
	f := newCorrectionFixture(t, "Which has three sides?", "triangle", "triangle", "sqaure")
	f.answerQuestions("triangle", "sqaure", reportAction)
	f.correctQuestion(true, func(q *item.Question) { q.Key, q.Body.Options = "Triangle", []string{"Triangle", "Square"} })
	f.assertOutcomes(learner.Correct, learner.Incorrect, learner.Unscored)
	f.assertOpenReportCount(0)
}

func TestCorrectingAKeyRemovesThePenaltyForItsReports(t *testing.T) {
	f := newCorrectionFixture(t, "What is 6 × 7?", "48")
	f.answerQuestions(reportAction, reportAction, reportAction)
	f.correctQuestion(false, func(q *item.Question) { q.Hint = "Count in sevens." })
	f.assertOutcomes(learner.Unscored, learner.HintRequested, learner.HintRequested)
	f.assertOpenReportCount(3)

	f.correctQuestion(false, func(q *item.Question) { q.Key = "42" })
	f.assertOpenReportCount(0)
	f.answerQuestions(reportAction, reportAction)
	f.assertOutcomes(learner.Unscored, learner.Unscored, learner.Unscored, learner.Unscored, learner.HintRequested)
}

func TestUpholdingReportUnscoresOnlyTheNextReport(t *testing.T) {
	f := newCorrectionFixture(t, "What is 6 × 7?", "42")
	questionIDs := f.answerQuestions(reportAction, "42", reportAction, reportAction)
	for range 2 {
		f.editContent(func(edit *content.Edit) error { return edit.UpholdReports(questionIDs[:1]) })
		f.assertOutcomes(learner.Unscored, learner.Correct, learner.Unscored, learner.HintRequested)
	}
	f.assertOpenReportCount(2)
}

func TestPupilCanReportOnceAfterTheKeyIsShown(t *testing.T) {
	f := newCorrectionFixture(t, "What is 6 × 7?", "48")
	shown := f.finishQuestion(f.issueQuestion(), "42")
	if !shown.CanReportAfterKey {
		t.Fatalf("CanReportAfterKey = false at stage %q, expected true", shown.Stage)
	}
	if screen := f.submitAction(shown, tutor.Answer, "48"); screen.AttemptNumber != shown.AttemptNumber {
		t.Errorf("an answer after the key advanced the attempt number to %d, expected %d", screen.AttemptNumber, shown.AttemptNumber)
	}
	reported := f.submitAction(shown, tutor.Report)
	if repeated := f.submitAction(reported, tutor.Report); repeated.CanReportAfterKey ||
		repeated.AttemptNumber != shown.AttemptNumber+1 || repeated.Stage != tutor.SolutionShown {
		t.Errorf("screen after two reports = %+v, expected one report at stage %q", repeated, tutor.SolutionShown)
	}
	f.assertOutcomes(learner.Incorrect)
	f.assertOpenReportCount(1)

	f.correctQuestion(false, func(q *item.Question) { q.Key = "42" })
	f.assertOutcomes(learner.Correct)
	f.assertOpenReportCount(0)
}

func TestKeyIsSuspectWhenPupilsNewToTheSkillAgreeOnAnotherAnswer(t *testing.T) {
	for _, test := range []struct {
		answers       []string
		expectedCount int
	}{
		{[]string{"42", "42", "42", "42", "42", "42"}, 1},
		{[]string{"42", "48", "42", "42"}, 1},
		{[]string{"42", "42"}, 0},
		{[]string{"42", "42", "42", "48", "48", "48"}, 0},
		{[]string{"40", "41", "42", "43"}, 0},
	} {
		t.Run(fmt.Sprint(test.answers), func(t *testing.T) {
			f := newCorrectionFixture(t, "What is 6 × 7?", "48")
			for i, pupil := range f.AddSimulatedPupils(t, len(test.answers), 0) {
				f.CompleteTasks(t, pupil, customSkill, 1, func(item.Question) string { return test.answers[i] })
			}
			keys, err := f.NewTrainingService().ListSuspectCustomKeys(t.Context())
			if err != nil || len(keys) != test.expectedCount {
				t.Errorf("suspect key count = %d (%v), expected %d", len(keys), err, test.expectedCount)
			}
		})
	}
}
