package homework_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gotest.tools/v3/assert"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/simulate"
	"foothold/internal/testfixture"
	"foothold/mastery"
	"foothold/mastery/attention"
	"foothold/mastery/homework"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

// The fixture's clock starts on monday, at 10 am in Sydney.
const monday, friday, day = "2026-03-02", "2026-03-06", 24 * time.Hour

// fixture is a school whose Pupil has homework.
type fixture struct {
	*testfixture.School
	t testing.TB
}

func newFixture(t testing.TB) fixture { return fixture{testfixture.New(t), t} }

func (f fixture) getSchoolNow() time.Time {
	school, err := f.Store.Read(f.t.Context()).GetSchool()
	testfixture.Must(f.t, err)
	return f.Clock.Now().In(school.Location())
}

// createAssignment stores assignment in Class, due on friday unless it has a DueOn.
func (f fixture) createAssignment(assignment models.Assignment, skills ...item.SkillID) models.Assignment {
	assignment.ClassID, assignment.Skills = f.Class.ID, skills
	if assignment.DueOn == "" {
		assignment.DueOn = friday
	}
	now := f.getSchoolNow()
	f.Write(f.t, func(tx *models.Tx) error { return tx.CreateAssignment(&assignment, now) })
	return assignment
}

func (f fixture) listWork(pupil models.Pupil) []homework.Work {
	workByPupil, err := homework.ListWork(f.Store.Read(f.t.Context()), curriculum.Builtin(), []int64{pupil.ID}, f.Clock.Now())
	testfixture.Must(f.t, err)
	return workByPupil[pupil.ID]
}

// practiseUntilDone has pupil press Start and give sampleInput after delay, until their first work is done or they have had
// maxQuestionCount questions. It returns that work, and the number of questions.
func (f fixture) practiseUntilDone(pupil models.Pupil, sampleInput simulate.InputFunc, delay time.Duration, maxQuestionCount int) (work homework.Work, questionCount int) {
	engine, ctx := f.NewEngine(), f.t.Context()
	for work = f.listWork(pupil)[0]; !work.IsDone() && questionCount < maxQuestionCount; work = f.listWork(pupil)[0] {
		screen, err := engine.StartSession(ctx, pupil.ID, "")
		testfixture.Must(f.t, err)
		question, err := f.Store.Read(ctx).GetQuestion(pupil.ID, screen.QuestionID)
		for ; err == nil && !question.Tutor.Stage.IsDone(); question, err = f.Store.Read(ctx).GetQuestion(pupil.ID, screen.QuestionID) {
			f.Clock.Advance(delay)
			submission := mastery.Submission{PupilID: pupil.ID, QuestionID: question.ID, AttemptNumber: question.AttemptCount + 1, Input: sampleInput(question.Task, question.Tutor, f.Clock.Now())}
			reply, err := engine.Submit(ctx, submission)
			if testfixture.Must(f.t, err); reply.ValidationMessage != "" {
				submission.Input = tutor.TutorInput{Action: tutor.DontKnow}
				_, err = engine.Submit(ctx, submission)
				testfixture.Must(f.t, err)
			}
		}
		testfixture.Must(f.t, err)
		_, err = engine.IssueNextQuestion(ctx, pupil.ID, screen.StudySession.ID)
		if testfixture.Must(f.t, err); question.Purpose != learner.Lesson {
			questionCount++
		}
	}
	return work, questionCount
}

func followScript(script simulate.Script) simulate.InputFunc {
	return func(task learner.Task, state tutor.State, _ time.Time) tutor.TutorInput {
		return simulate.BuildInput(task, state, script)
	}
}

func tapDontKnow(learner.Task, tutor.State, time.Time) tutor.TutorInput {
	return tutor.TutorInput{Action: tutor.DontKnow}
}

func TestCompletionNeedsMasteryOrHonestTries(t *testing.T) {
	const slow, instant, maxQuestionCount = 10 * time.Second, time.Second, 16
	newRandom := func() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }
	for name, c := range map[string]struct {
		skill              item.SkillID
		sampleInput        simulate.InputFunc
		delay              time.Duration
		isDone, isMastered bool
	}{
		"correct at once":            {"add-decimals", followScript(simulate.AnswerCorrectly), instant, true, true},
		"always incorrect":           {"add-decimals", followScript(simulate.NewIncorrectScript(newRandom())), slow, true, false},
		"incorrect, no prerequisite": {curriculum.Builtin().Skills()[0].ID, followScript(simulate.NewIncorrectScript(newRandom())), slow, true, false},
		"instant guesses":            {"compare-decimals", followScript(simulate.NewGuessingScript(newRandom())), instant, false, false},
		"only dont-know":             {"add-decimals", tapDontKnow, slow, false, false},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.createAssignment(models.Assignment{}, c.skill)
			work, questionCount := f.practiseUntilDone(f.Pupil, c.sampleInput, c.delay, maxQuestionCount)
			assert.Equal(t, work.IsDone(), c.isDone)
			assert.Equal(t, work.IsMastered, c.isMastered)
			assert.Equal(t, work.IsMostlyRushed(), !c.isDone)
			if c.isDone {
				assert.Assert(t, questionCount <= work.TryTarget, "question count = %d", questionCount)
			} else {
				assert.Assert(t, work.CountRemainingTries() >= work.TryTarget-2, "remaining tries = %d", work.CountRemainingTries())
			}
			if name == "always incorrect" {
				assert.Assert(t, work.StepBackCount > 0 && work.AnswerCount < work.TryTarget)
				reasons, err := f.NewProgressService().LoadAttentionReasons(t.Context(), []models.Pupil{f.Pupil})
				testfixture.Must(t, err)
				_, isFailing := reasons[f.Pupil.ID].Find(attention.FailingAssignment)
				assert.Assert(t, isFailing, "reasons = %v", reasons)
			}
		})
	}
}

func TestSecureSkillIsConfirmedAndCompletionLasts(t *testing.T) {
	f := newFixture(t)
	f.CompleteSession(t, f.Pupil, "tenths", testfixture.AnswerCorrectly)
	f.createAssignment(models.Assignment{}, "tenths")
	assert.Assert(t, !f.listWork(f.Pupil)[0].HasStarted())
	work, questionCount := f.practiseUntilDone(f.Pupil, followScript(simulate.AnswerCorrectly), time.Second, 10)
	assert.Equal(t, questionCount, homework.MinCorrectCount)
	assert.Assert(t, work.IsMastered && !work.IsLate)

	assert.Assert(t, f.CompleteTasks(t, f.Pupil, "", 1, testfixture.AnswerCorrectly)[0].Purpose != learner.Assigned)
	f.CompleteTasks(t, f.Pupil, "tenths", 4, testfixture.AnswerIncorrectly)
	// Statuses that a replay has rewritten no longer imply mastery.
	testfixture.ExecSQL(t, f.Store.Options(), "UPDATE questions SET status = 1 WHERE status > 0")
	later := f.listWork(f.Pupil)[0]
	assert.Assert(t, later.IsMastered && later.CompletedAt.Equal(work.CompletedAt))
}

func TestVoidedSessionUndoesLateCompletion(t *testing.T) {
	f := newFixture(t)
	f.createAssignment(models.Assignment{DueOn: monday}, "tenths")
	f.Clock.Advance(day)
	studySessionID := f.CompleteSession(t, f.Pupil, "tenths", testfixture.AnswerCorrectly)
	assert.Assert(t, f.listWork(f.Pupil)[0].IsLate)
	for _, isVoided := range []bool{true, false} {
		f.Write(t, func(tx *models.Tx) error { return tx.SetStudySessionVoided(studySessionID, isVoided) })
		assert.Equal(t, f.listWork(f.Pupil)[0].HasStarted(), !isVoided)
		assert.Equal(t, f.listWork(f.Pupil)[0].IsDone(), !isVoided)
	}
}

// BenchmarkQuestionsToFinish reports how many questions simulated Year 5 pupils take to finish one skill of their year,
// through the engine. A pupil who has not finished after 30 is not counted in the median or the maximum.
func BenchmarkQuestionsToFinish(b *testing.B) {
	const pupilCount, maxQuestionCount = 40, 30
	graph := curriculum.Builtin()
	skills := slices.DeleteFunc(slices.Clone(graph.Skills()), func(skill *item.Skill) bool { return skill.Year != 5 })
	simulateAbility := func(ability float64) func(*rand.Rand) simulate.InputFunc {
		return func(r *rand.Rand) simulate.InputFunc {
			return simulate.NewPupil(graph, simulate.Profile{Year: 5, Ability: ability}, r).SampleInput
		}
	}
	for _, c := range []struct {
		name     string
		newInput func(*rand.Rand) simulate.InputFunc
		delay    time.Duration
	}{
		{"strong", simulateAbility(2), 10 * time.Second}, {"average", simulateAbility(0), 10 * time.Second}, {"weak", simulateAbility(-2), 10 * time.Second},
		{"guessing", func(r *rand.Rand) simulate.InputFunc { return followScript(simulate.NewGuessingScript(r)) }, time.Second},
	} {
		b.Run(c.name, func(b *testing.B) {
			var questionCounts []int
			masteredCount := 0
			for b.Loop() {
				f := newFixture(b)
				questionCounts, masteredCount = nil, 0
				for i, pupil := range f.AddPupils(b, pupilCount, func(i int) models.Pupil { return models.Pupil{GivenName: fmt.Sprint("Pupil", i), Year: 5} }) {
					r := rand.New(rand.NewPCG(11, uint64(i)))
					f.createAssignment(models.Assignment{PupilID: &pupil.ID}, skills[r.IntN(len(skills))].ID)
					if work, questionCount := f.practiseUntilDone(pupil, c.newInput(r), c.delay, maxQuestionCount); work.IsDone() {
						if questionCounts = append(questionCounts, questionCount); work.IsMastered {
							masteredCount++
						}
					}
				}
			}
			b.ReportMetric(float64(len(questionCounts)), "finished")
			b.ReportMetric(float64(masteredCount), "mastered")
			if slices.Sort(questionCounts); len(questionCounts) > 0 {
				b.ReportMetric(float64(questionCounts[len(questionCounts)/2]), "median-questions")
				b.ReportMetric(float64(slices.Max(questionCounts)), "max-questions")
			}
		})
	}
}
