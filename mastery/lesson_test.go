package mastery_test

import (
	"encoding/json/v2"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
	"foothold/mastery/tutor"
	"foothold/models"
)

const lessonSkillID item.SkillID = "equivalent-fractions"

func startLesson(t *testing.T, school *testfixture.School) mastery.PracticeScreen {
	t.Helper()
	screen, err := school.NewEngine().StartLesson(t.Context(), school.Pupil.ID, lessonSkillID)
	testfixture.Must(t, err)
	return screen
}

func submitAction(t *testing.T, school *testfixture.School, screen mastery.PracticeScreen, action tutor.Action) mastery.PracticeScreen {
	t.Helper()
	screen, err := school.NewEngine().SubmitAndAdvance(t.Context(), mastery.Submission{
		PupilID: school.Pupil.ID, QuestionID: screen.QuestionID, AttemptNumber: screen.AttemptNumber, Input: tutor.TutorInput{Action: action},
	})
	testfixture.Must(t, err)
	return screen
}

func getStoredTask(t *testing.T, school *testfixture.School, screen mastery.PracticeScreen) models.Question {
	t.Helper()
	question, err := school.Store.Read(t.Context()).GetQuestion(school.Pupil.ID, screen.QuestionID)
	testfixture.Must(t, err)
	return question
}

// assertNextAnswerIsAfterLesson answers a question on the lesson's skill, and checks whether its update allowed for a lesson.
func assertNextAnswerIsAfterLesson(t *testing.T, school *testfixture.School, expected bool) {
	t.Helper()
	trace := school.CompleteTasks(t, school.Pupil, lessonSkillID, 1, testfixture.AnswerCorrectly)[0].UpdateTrace
	if actual := trace.PredictedKnown() > trace.DecayedPrior; actual != expected {
		t.Errorf("the lesson's transition was applied = %t, expected %t, in %+v", actual, expected, trace)
	}
}

func TestWorkedLessonCountsOnceAndChangesNoEstimate(t *testing.T) {
	school := testfixture.New(t)
	school.CompleteLesson(t, school.Pupil, lessonSkillID)
	school.CompleteLesson(t, school.Pupil, lessonSkillID)
	if skills := testfixture.LoadLearnerState(t, school.Store, school.Pupil.ID).Skills; len(skills) != 0 {
		t.Errorf("estimates after two lessons = %+v, expected none", skills)
	}
	assertNextAnswerIsAfterLesson(t, school, true)
	assertNextAnswerIsAfterLesson(t, school, false)
	school.CompleteLesson(t, school.Pupil, lessonSkillID)
	assertNextAnswerIsAfterLesson(t, school, false)
	school.Clock.Advance(learner.MinLessonInterval)
	school.CompleteLesson(t, school.Pupil, lessonSkillID)
	assertNextAnswerIsAfterLesson(t, school, true)
	testfixture.AdvanceLesson(t, school.NewEngine(), startLesson(t, school), 2)
	testfixture.AssertReplayEqualsLive(t, school, school.Pupil)
}

func TestSkippedOrTappedLessonIsNoLearningOpportunity(t *testing.T) {
	for action, expected := range map[tutor.Action]learner.Outcome{tutor.Skip: learner.LessonSkipped, tutor.DontKnow: learner.LessonTapped} {
		school := testfixture.New(t)
		lesson := startLesson(t, school)
		for screen := lesson; screen.Lesson != nil && !screen.Stage.IsDone(); {
			screen = submitAction(t, school, screen, action)
		}
		if actual := getStoredTask(t, school, lesson).Outcome; actual != expected {
			t.Errorf("outcome after %s = %q, expected %q", action, actual, expected)
		}
		assertNextAnswerIsAfterLesson(t, school, false)
		testfixture.AssertReplayEqualsLive(t, school, school.Pupil)
	}
}

func TestVoidedLessonCountsForNothing(t *testing.T) {
	school := testfixture.New(t)
	lesson := school.CompleteLesson(t, school.Pupil, lessonSkillID)
	testfixture.Must(t, school.NewEngine().SetSessionVoided(t.Context(), school.Teacher.Actor(), school.Pupil.ID, lesson.StudySession.ID, true))
	if actual := getStoredTask(t, school, lesson).Outcome; actual != learner.Unscored {
		t.Errorf("outcome = %q, expected %q", actual, learner.Unscored)
	}
	assertNextAnswerIsAfterLesson(t, school, false)
}

func TestShowMeCountsAsAHintAndReturnsToTheSkill(t *testing.T) {
	school := testfixture.New(t)
	question := testfixture.SkipLesson(t, school.NewEngine(), startLesson(t, school))
	lesson := submitAction(t, school, question, tutor.RequestLesson)
	if repeated := submitAction(t, school, question, tutor.RequestLesson); lesson.Lesson == nil || repeated.QuestionID != lesson.QuestionID {
		t.Fatalf("screens = %+v and, for a repeated submission, %+v; expected one lesson", lesson, repeated)
	}
	if actual := getStoredTask(t, school, question).Outcome; actual != learner.HintRequested {
		t.Errorf("outcome = %q, expected %q", actual, learner.HintRequested)
	}
	testfixture.AdvanceLesson(t, school.NewEngine(), lesson, 200)
	next, err := school.NewEngine().IssueNextQuestion(t.Context(), school.Pupil.ID, lesson.StudySession.ID)
	testfixture.Must(t, err)
	if stored := getStoredTask(t, school, next); question.Position != 1 || next.Position != 2 || stored.SkillID != lessonSkillID || stored.Level != 1 {
		t.Errorf("question %d was followed by question %d, %+v; expected 1 and 2, at level 1 on %s", question.Position, next.Position, stored, lessonSkillID)
	}
	testfixture.AssertReplayEqualsLive(t, school, school.Pupil)
}

func TestStudySessionWithALessonHasTenQuestions(t *testing.T) {
	school := testfixture.New(t)
	studySessionID := school.CompleteLesson(t, school.Pupil, lessonSkillID).StudySession.ID
	questions := school.CompleteTasks(t, school.Pupil, lessonSkillID, selection.SessionLength+1, testfixture.AnswerCorrectly)
	if questions[9].StudySessionID != studySessionID || questions[10].StudySessionID == studySessionID {
		t.Errorf("questions 10 and 11 are in study sessions %d and %d, expected only the first in %d", questions[9].StudySessionID, questions[10].StudySessionID, studySessionID)
	}
	summaries, err := school.Store.Read(t.Context()).ListStudySessionSummaries(school.Pupil.ID, studySessionID+1, 1)
	testfixture.Must(t, err)
	if summary := summaries[0]; summary.AnswerCount != 10 || summary.LessonCount != 1 {
		t.Errorf("summary = %+v, expected 10 answers and 1 lesson", summary)
	}
}

func TestLessonResumesOnALaterDayAndAfterOtherWork(t *testing.T) {
	school := testfixture.New(t)
	engine := school.NewEngine()
	expected := testfixture.AdvanceLesson(t, engine, startLesson(t, school), 3)
	school.Clock.Advance(3 * 24 * time.Hour)
	nextDay, err := engine.GetCurrentScreen(t.Context(), school.Pupil.ID)
	testfixture.Must(t, err)
	school.CompleteTasks(t, school.Pupil, "times-tables", 1, testfixture.AnswerCorrectly)
	for name, actual := range map[string]mastery.PracticeScreen{"on a later day": nextDay, "after other work": startLesson(t, school)} {
		if diff := cmp.Diff(expected.Lesson, actual.Lesson); diff != "" {
			t.Errorf("lesson %s differs (-expected +actual):\n%s", name, diff)
		}
	}
	school.Clock.Advance(mastery.LessonResumeTimeout + time.Hour)
	if actual := getStoredTask(t, school, startLesson(t, school)).Tutor; actual != (tutor.State{}) {
		t.Errorf("state after LessonResumeTimeout = %+v, expected the start of a new lesson", actual)
	}
}

func TestLessonCharactersAvoidClassmatesNames(t *testing.T) {
	findContrast := func(school *testfixture.School) *item.LessonStep {
		screens := getStoredTask(t, school, startLesson(t, school)).Task.Instruction.ListScreens()
		return screens[slices.IndexFunc(screens, func(s item.LessonScreen) bool { return s.Step != nil && s.Step.Type == item.StepContrast })].Step
	}
	// Both schools have the same seed and IDs, so they generate the same lesson.
	original, school := findContrast(testfixture.New(t)), testfixture.New(t)
	school.AddPupils(t, 2, func(i int) models.Pupil { return models.Pupil{GivenName: original.Views[i].Label, FamilyName: "Hart"} })
	renamed, keyIndex := findContrast(school), slices.Index(original.Question.Body.Options, original.Question.Key)
	if expected := []string{"Quokka", "Numbat"}; !slices.Equal(renamed.Question.Body.Options, expected) ||
		renamed.Question.Key != expected[keyIndex] || renamed.Views[1].Label != expected[1] {
		t.Errorf("question = %+v, expected options %v with the key at index %d", renamed.Question, expected, keyIndex)
	}
}

func TestStoredLessonsAreSmall(t *testing.T) {
	const maxByteCount, seedCount = 16_000, 5
	var byteCounts []int
	for _, skill := range curriculum.Builtin().Skills() {
		for seed := range uint64(seedCount) {
			encoded, err := json.Marshal(learner.NewLessonTask(skill.ID, skill.GenerateLesson(rand.New(rand.NewPCG(seed, 1))), skill.Year))
			testfixture.Must(t, err)
			if byteCounts = append(byteCounts, len(encoded)); len(encoded) > maxByteCount {
				t.Errorf("%s, seed %d: task is %d bytes, expected at most %d", skill.ID, seed, len(encoded), maxByteCount)
			}
		}
	}
	slices.Sort(byteCounts)
	t.Logf("median %d bytes, maximum %d", byteCounts[len(byteCounts)/2], slices.Max(byteCounts))
}
