package mastery_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/simulate"
	"foothold/mastery/bkt"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
)

// Package bkt tests the promises over parameter sets. These tests check them on the questions that selection serves for
// every skill, with the tutor, BKT and the misconception network. TestReplayEqualsLive is promise 8.

// A pupil requests the skill's lesson before one task in lessonRequestPeriod, besides those that selection gives.
const lessonRequestPeriod = 8

// trial is one pupil on one skill.
type trial struct {
	*simulate.ScriptedRun
	skill  *item.Skill
	random *rand.Rand
}

// listPromiseModels returns the default model, and models whose estimates are always high and always low.
func listPromiseModels() []*bkt.Model {
	models := []*bkt.Model{bkt.NewDefaultModel(), bkt.NewDefaultModel(), bkt.NewDefaultModel()}
	models[1].Pooled.Params = bkt.Params{Prior: .99, Learn: .9, Slip: .01, Guess: .01, LessonLearn: .9}
	models[2].Pooled.Params = bkt.Params{Prior: .01, Learn: .001, Slip: .45, Guess: .5, Forget: .3}
	return models
}

// forEachTrial runs test runCount times for each skill and each of listPromiseModels.
func forEachTrial(runCount int, test func(*trial)) {
	for modelIndex, model := range listPromiseModels() {
		domain := learner.NewDomainModel(curriculum.Builtin(), model, diagnosis.Tables{})
		for i, skill := range domain.SkillGraph.Skills() {
			for run := range runCount {
				random := rand.New(rand.NewPCG(uint64(i), uint64(modelIndex*runCount+run)))
				test(&trial{simulate.NewScriptedRun(domain, skill, random), skill, random})
			}
		}
	}
}

// answerQuestions runs tasks until answerCount questions of the skill are scored, and reports whether the skill was
// secure after any of them.
func (tr *trial) answerQuestions(answerCount int, script simulate.Script) (wasSecure bool) {
	// A pupil who fails is taken to prerequisites, so the limit allows for other tasks.
	for remaining := 20 * answerCount; answerCount > 0 && remaining > 0; remaining-- {
		if tr.random.IntN(lessonRequestPeriod) == 0 {
			tr.RequestLesson()
		}
		evidence, effect := tr.RunTask(simulate.NewPartialScript(tr.isOnSkill, script))
		if effect != nil && tr.isOnSkill(evidence.Task.Question) {
			answerCount--
		}
		wasSecure = wasSecure || tr.isSecure()
	}
	return wasSecure
}

func (tr *trial) isOnSkill(q item.Question) bool { return q.Skill == tr.skill.ID }

func (tr *trial) isSecure() bool { return tr.ComputeStatus().IsMastered() }

// recordRandomHistory mixes correct answers with buggy and other failures, which leave probes, confirmations and similar
// questions pending.
func (tr *trial) recordRandomHistory() {
	ability, answerIncorrectly := tr.random.Float64(), simulate.NewIncorrectScript(tr.random)
	tr.answerQuestions(tr.random.IntN(25), func(q item.Question) string {
		switch {
		case tr.random.Float64() < ability:
			return q.Key
		case len(q.BuggyAnswers) > 0 && tr.random.IntN(2) == 0:
			return q.BuggyAnswers[0].Answer
		default:
			return answerIncorrectly(q)
		}
	})
	if tr.random.IntN(2) == 0 {
		tr.AdvanceDays(tr.random.IntN(60))
	}
}

func requestHint(item.Question) string { return "" }

func TestPromise1HoldsOnEverySkill(t *testing.T) {
	model := &bkt.Model{Kind: bkt.Standard, Pooled: bkt.SkillModel{Params: bkt.Params{Prior: .2, Learn: .15, Slip: .1, Guess: .2}}}
	domain := learner.NewDomainModel(curriculum.Builtin(), model, diagnosis.Tables{})
	for i, skill := range domain.SkillGraph.Skills() {
		random := rand.New(rand.NewPCG(uint64(i), 1))
		tr, actual := trial{simulate.NewScriptedRun(domain, skill, random), skill, random}, ""
		for _, script := range []simulate.Script{simulate.AnswerCorrectly, simulate.AnswerCorrectly, requestHint, simulate.AnswerCorrectly, simulate.AnswerCorrectly} {
			tr.answerQuestions(1, script)
			actual += fmt.Sprintf(" %.4f", tr.State().KnownProbability)
		}
		if expected := " 0.6000 0.8903 0.5781 0.8814 0.9753"; actual != expected {
			t.Errorf("%s: estimates =%s, expected%s", skill.ID, actual, expected)
		}
	}
}

func TestPromises2To4And7HoldAfterAnyHistory(t *testing.T) {
	forEachTrial(2, func(tr *trial) {
		answerIncorrectly := simulate.NewIncorrectScript(tr.random)
		tr.recordRandomHistory()
		if tr.answerQuestions(10, simulate.AnswerCorrectly); tr.ComputeStatus() != bkt.Secure {
			t.Errorf("%s: not secure after 10 consecutive correct answers: %+v", tr.skill.ID, tr.State())
		}
		if tr.answerQuestions(1, answerIncorrectly); !tr.isSecure() || !tr.State().IsInRecheck() {
			t.Errorf("%s: not secure and in recheck after one slip", tr.skill.ID)
		}
		tr.recordRandomHistory()
		if tr.answerQuestions(3, answerIncorrectly); tr.isSecure() {
			t.Errorf("%s: secure after 3 consecutive failures", tr.skill.ID)
		}
		if known := tr.State().KnownProbability; !(known > 0 && known < 1) {
			t.Errorf("%s: estimate = %v, expected strictly between 0 and 1", tr.skill.ID, known)
		}
	})
}

func TestPromise5RandomPicksAreRarelySecure(t *testing.T) {
	runCount, secureCount := 0, 0
	forEachTrial(1, func(tr *trial) {
		if runCount++; tr.answerQuestions(30, simulate.NewGuessingScript(tr.random)) {
			secureCount++
		}
	})
	if 50*secureCount >= runCount {
		t.Errorf("%d of %d random guessers became secure, expected under 2%%", secureCount, runCount)
	}
}

func TestPromise6HintsNeverMakeSkillSecure(t *testing.T) {
	forEachTrial(1, func(tr *trial) {
		if tr.recordRandomHistory(); !tr.isSecure() && tr.answerQuestions(12, requestHint) {
			t.Errorf("%s became secure through hint requests", tr.skill.ID)
		}
	})
}

func TestPromise9FailingOnePartIsNeverSecure(t *testing.T) {
	// Without coverage, the second model would call any three correct answers secure.
	for modelIndex, model := range listPromiseModels()[:2] {
		domain := learner.NewDomainModel(curriculum.Builtin(), model, diagnosis.Tables{})
		for i, skill := range domain.SkillGraph.Skills() {
			for _, part := range skill.Parts {
				random := rand.New(rand.NewPCG(uint64(i), uint64(modelIndex*bkt.MaxPartCount+part.Index)))
				tr := trial{simulate.NewScriptedRun(domain, skill, random), skill, random}
				if tr.answerQuestions(20, simulate.NewPartialScript(part.Includes, simulate.NewIncorrectScript(random))) {
					t.Errorf("%s became secure while always failing %s", skill.ID, part.Name)
				}
				if state := tr.State().Parts[part.Index]; !state.IsWeak() {
					t.Errorf("%s: state of %s = %+v, expected it to be asked and weak", skill.ID, part.Name, state)
				}
			}
		}
	}
}

func TestPromise4RecheckAsksThePartThatSlipped(t *testing.T) {
	forEachTrial(1, func(tr *trial) {
		tr.answerQuestions(10, simulate.AnswerCorrectly)
		var parts []*item.Part
		for _, script := range []simulate.Script{simulate.NewIncorrectScript(tr.random), simulate.AnswerCorrectly, simulate.AnswerCorrectly} {
			var evidence learner.Evidence
			for effect := (*learner.Effect)(nil); effect == nil; {
				evidence, effect = tr.RunTask(script)
			}
			parts = append(parts, tr.skill.FindPart(evidence.Task.Question))
		}
		if parts[1] != parts[0] || parts[2] != parts[0] || tr.State().IsInRecheck() || !tr.State().Parts[parts[0].Index].IsShown() {
			t.Errorf("%s: slip on %s, then %s and %s, in state %+v; expected one part and a passed re-check",
				tr.skill.ID, parts[0].Name, parts[1].Name, parts[2].Name, tr.State())
		}
	})
}
