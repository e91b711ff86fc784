package practice_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/models"
	"foothold/views/ui"
)

const storySkill, wordingObstacleText = "add-subtract-stories", "the words, and not the maths, may be the obstacle"

// newReader returns a strategy that solves word problems with storyProbability, and other questions with
// bareProbability.
func newReader(random *rand.Rand, storyProbability, bareProbability float64) testfixture.AnswerStrategy {
	return func(q item.Question) string {
		probability := bareProbability
		if q.BareCalculation != nil {
			probability = storyProbability
		}
		if random.Float64() < probability {
			return q.Key
		}
		return testfixture.AnswerIncorrectly(q)
	}
}

// completeSessionOverHTTP has a.Pupil complete a study session on skill, and returns the text of every page.
func completeSessionOverHTTP(a *handlertest.App, skill string, strategy testfixture.AnswerStrategy) string {
	var text strings.Builder
	for page := a.StartPractice(skill); page.Find("#turn").Length() > 0; {
		text.WriteString(page.GetText("main"))
		switch page = page.SkipLesson(); {
		case page.Find("#answer-form").Length() == 0:
			page = page.SubmitForm("#next", nil)
		case page.Find("[name=try]").AttrOr("value", "") == "1" && a.GetQuestion(page).Task.Type() == learner.TaskQuestion:
			page = a.SubmitAnswer(page, strategy)
		default:
			page = page.SubmitForm("#answer-form", handlertest.Fields{"action": "dont-know"})
		}
		if page.Location() != "" {
			page = page.FollowRedirect()
		}
	}
	return text.String()
}

func TestPoorReaderIsReportedUntilTheySolveStories(t *testing.T) {
	a, random := handlertest.NewApp(t), rand.New(rand.NewPCG(1, 1))
	for range 2 {
		if text := completeSessionOverHTTP(a, storySkill, newReader(random, 0, 1)); strings.Contains(text, "reading") || strings.Contains(text, "obstacle") {
			t.Errorf("the pupil's pages mention reading: %s", text)
		}
	}
	for _, page := range []string{"", "/reports?report=pupils"} {
		a.SignInAdult(a.Teacher).Get(ui.ClassPath(a.Class.ID, page)).AssertText(wordingObstacleText)
	}
	a.SignInAdult(a.Parent).Get("/parent").AssertText(wordingObstacleText)
	home := a.SignInAdult(a.Parent).Get(ui.PupilPath(a.Pupil.ID, "")).AssertText(wordingObstacleText, "got 6 of 6 right", "Read one aloud")
	examples := home.Find(`section:has(h3:contains("Word problems")) .own-answer`)
	if examples.Length() != 4 || !strings.Contains(examples.Eq(0).Text(), "How many") || !strings.Contains(examples.Eq(1).Text(), "Right, without the story") {
		t.Errorf("examples = %q, expected 2 word problems, each followed by its bare calculation", examples.Text())
	}
	testfixture.AssertReplayEqualsLive(t, a.School, a.Pupil)

	completeSessionOverHTTP(a, storySkill, testfixture.AnswerCorrectly)
	a.SignInAdult(a.Parent).Get("/parent").AssertAbsent(wordingObstacleText)
}

func TestWordingObstacleDetectionRates(t *testing.T) {
	const pupilCount, sessionCount = 20, 3
	for name, c := range map[string]struct {
		storyProbability, bareProbability float64
		minCount, maxCount                int
	}{
		"poor reader": {.15, .9, 14, pupilCount}, "poor calculator": {.2, .25, 0, 1}, "ordinary pupil": {.7, .8, 0, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			a, reportedCount := handlertest.NewApp(t), 0
			for i, pupil := range a.AddPupils(t, pupilCount, func(i int) models.Pupil { return models.Pupil{GivenName: fmt.Sprint("Pupil", i), Year: 4} }) {
				a.Pupil = pupil
				strategy, wasReported := newReader(rand.New(rand.NewPCG(11, uint64(i))), c.storyProbability, c.bareProbability), false
				for range sessionCount {
					completeSessionOverHTTP(a, storySkill, strategy)
					wasReported = wasReported || strings.Contains(a.SignInAdult(a.Teacher).Get(ui.PupilPath(pupil.ID, "")).Body, wordingObstacleText)
				}
				if wasReported {
					reportedCount++
				}
			}
			if t.Logf("%d of %d reported", reportedCount, pupilCount); reportedCount < c.minCount || reportedCount > c.maxCount {
				t.Errorf("reported count = %d, expected %d to %d", reportedCount, c.minCount, c.maxCount)
			}
		})
	}
}

// missStory has pupil answer questions on skill until one is a word problem with a bare calculation, which they miss, and
// returns it. It returns false if skill serves none. Missing the others too could use up a small level's calculations.
func missStory(t *testing.T, school *testfixture.School, pupil models.Pupil, skill item.SkillID) (story models.Question, isFound bool) {
	t.Helper()
	for range 30 {
		story = school.CompleteTasks(t, pupil, skill, 1, func(q item.Question) string {
			if q.BareCalculation == nil {
				return q.Key
			}
			return testfixture.AnswerIncorrectly(q)
		})[0]
		if story.SkillID == skill && story.Task.Question.BareCalculation != nil {
			return story, true
		}
	}
	return story, false
}

func TestBareCalculationHasNewNumbersAndKeepsPromises(t *testing.T) {
	school, random, testedCount := testfixture.New(t), rand.New(rand.NewPCG(1, 1)), 0
	for _, skill := range curriculum.Builtin().Skills() {
		if !slices.ContainsFunc(skill.Parts, func(part item.Part) bool { return part.Generate(random, 1).BareCalculation != nil }) {
			continue
		}
		pupil := school.AddPupils(t, 1, func(int) models.Pupil { return models.Pupil{GivenName: string(skill.ID), Year: skill.Year} })[0]
		story, isFound := missStory(t, school, pupil, skill.ID)
		if !isFound {
			continue
		}
		testedCount++
		before, err := school.NewProgressService().LoadPupilProgress(t.Context(), pupil)
		testfixture.Must(t, err)
		bare := school.CompleteTasks(t, pupil, skill.ID, 1, testfixture.AnswerCorrectly)[0]
		missed, asked := *story.Task.Question.BareCalculation, bare.Task.Question
		if bare.Outcome != learner.BareCorrect || asked.Key == missed.Key || !missed.HasSameOperations(item.BareCalculation{Prompt: asked.Body.Prompt, Display: asked.Body.Display}) {
			t.Errorf("%s: %q (outcome %q) followed %q, expected its calculation with new numbers", skill.ID, bare.Text, bare.Outcome, story.Text)
		}
		after, err := school.NewProgressService().LoadPupilProgress(t.Context(), pupil)
		testfixture.Must(t, err)
		if actual, expected := after.GetSkillMastery(skill).State, before.GetSkillMastery(skill).State; actual != expected {
			t.Errorf("%s: state after the bare calculation = %+v, expected %+v", skill.ID, actual, expected)
		}
		var last models.Question
		for correctCount := 1; correctCount < bkt.SecureStreakLength; {
			if last = school.CompleteTasks(t, pupil, skill.ID, 1, testfixture.AnswerCorrectly)[0]; last.Outcome == learner.Correct {
				correctCount++
			}
		}
		if last.Status != bkt.Secure {
			t.Errorf("%s: status after a bare calculation and 9 more correct answers = %v, expected Secure", skill.ID, last.Status)
		}
	}
	if testedCount < 30 {
		t.Errorf("tested skill count = %d, expected at least 30", testedCount)
	}
}
