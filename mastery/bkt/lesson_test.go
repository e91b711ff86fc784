package bkt

import (
	"encoding/json/v2"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// simulateLessonLog samples ten answers for each pupil on each of lessonSkillCount skills from textbook BKT. As in
// practice, a lesson comes first or after the second failure, so those who get the second kind mostly do not know the skill.
// Only the first taughtPupilCount pupils get lessons.
func simulateLessonLog(pupilCount, taughtPupilCount int, lessonLearn float64, seed uint64) *Log {
	log, random, p := &Log{}, rand.New(rand.NewPCG(seed, 0)), exampleParams
	for pupil := range pupilCount {
		for skill := range lessonSkillCount {
			isKnown, failureCount := random.Float64() < p.Prior, 0
			isLessonPending, failureThreshold := pupil < taughtPupilCount, 2*random.IntN(2)
			for range 10 {
				answer := Answer{Pupil: fmt.Sprint(pupil), Skill: fmt.Sprint(skill)}
				if isLessonPending && failureCount == failureThreshold {
					answer.IsAfterLesson, isLessonPending, isKnown = true, false, isKnown || random.Float64() < lessonLearn
				}
				if answer.Correct = random.Float64() < p.Guess; isKnown {
					answer.Correct = random.Float64() >= p.Slip
				}
				if !answer.Correct {
					failureCount++
				}
				log.Add(answer)
				isKnown = isKnown || random.Float64() < p.Learn
			}
		}
	}
	return log
}

const lessonSkillCount = 5

func fitMeanLessonLearn(t *testing.T, log *Log) (mean float64) {
	t.Helper()
	for _, skill := range mustFit(t, log, FitOptions{}).Skills {
		mean += float64(skill.LessonLearn) / lessonSkillCount
	}
	return mean
}

func TestFitRecoversLessonLearn(t *testing.T) {
	for seed, expected := range []float64{.05, .25, .5, .7} {
		actual := fitMeanLessonLearn(t, simulateLessonLog(400, 400, expected, uint64(seed+11)))
		if t.Logf("true %.2f, fitted %.3f", expected, actual); math.Abs(actual-expected) > .06 {
			t.Errorf("lesson_learn = %.3f, expected %.2f within 0.06", actual, expected)
		}
	}
}

func TestFewLessonsLeaveLessonLearnNearItsDefault(t *testing.T) {
	for _, trueRate := range []float64{0, .9} {
		actual := fitMeanLessonLearn(t, simulateLessonLog(100, 1, trueRate, 11))
		if t.Logf("true %.2f, fitted %.3f", trueRate, actual); math.Abs(actual-float64(DefaultLessonLearn)) > .1 {
			t.Errorf("true rate %v: lesson_learn = %.3f, expected %v within 0.1", trueRate, actual, DefaultLessonLearn)
		}
	}
}

func TestFitWithoutLessonsWritesNoLessonLearn(t *testing.T) {
	for _, kind := range []Kind{Standard, Full} {
		encoded, err := json.Marshal(mustFit(t, simulateLog(10, 1), FitOptions{Kind: kind}))
		if err != nil || strings.Contains(string(encoded), "lesson") {
			t.Errorf("%s: JSON = %s, error = %v; expected no lesson_learn", kind, encoded, err)
		}
	}
}

func TestAbsentLessonLearnIsTheDefaultAndZeroIsKept(t *testing.T) {
	model, err := parseReleasedModel(t).WithParams("a", exampleParams)
	if err != nil {
		t.Fatal(err)
	}
	encoded, _ := json.Marshal(model)
	if model, err = Parse(encoded); err != nil {
		t.Fatal(err)
	}
	if pooled, manual := model.Pooled.LessonLearn, model.GetParams("a").LessonLearn; pooled != DefaultLessonLearn || manual != 0 {
		t.Errorf("lesson_learn = %v pooled and %v for skill a, expected %v and 0", pooled, manual, DefaultLessonLearn)
	}
}

func TestLessonIsATransitionBeforeTheNextAnswer(t *testing.T) {
	plain, taught := traceFirstFailure(NewDefaultModel(), Features{}), traceFirstFailure(NewDefaultModel(), Features{IsAfterLesson: true})
	if expected := .3 + .7*.25; math.Abs(taught.PredictedKnown()-expected) > 1e-12 || plain.PredictedKnown() != taught.Prior {
		t.Errorf("PredictedKnown = %v after a lesson and %v without, expected %v and 0.3", taught.PredictedKnown(), plain.PredictedKnown(), expected)
	}
	if taught.Guess != plain.Guess || taught.Slip != plain.Slip {
		t.Errorf("trace = %+v, expected the guess and slip of %+v", taught, plain)
	}
}
