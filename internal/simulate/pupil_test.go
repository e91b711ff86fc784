package simulate

import (
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

func newRandom(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func TestSampledInputIsValidOnEverySkillAndRemediation(t *testing.T) {
	skills, r := curriculum.Builtin(), newRandom(1)
	assertValidInputs := func(pupil *SimulatedPupil, task learner.Task) {
		for state := (tutor.State{}); !state.Stage.IsDone(); {
			reply := tutor.Respond(task, state, pupil.SampleInput(task, state, startTime))
			if reply.ValidationMessage != "" {
				t.Fatalf("%s, stage %q: answer %q to %q failed validation: %s",
					task.Question.Skill, state.Stage, reply.SubmittedAnswer, task.Text(), reply.ValidationMessage)
			}
			state = reply.State
		}
	}
	for _, skill := range skills.Skills() {
		pupil := NewPupil(skills, Profile{Year: skill.Year, Ability: -1, Misconceptions: skill.Misconceptions, Consistency: .3, IsStatic: true}, r)
		for i := range 30 {
			assertValidInputs(pupil, learner.Task{Question: skill.GenerateQuestion(r, 1+i%item.MaxLevel)})
		}
	}
	pupil := NewPupil(skills, Profile{Year: 5}, r)
	for _, m := range skills.Misconceptions() {
		for _, example := range m.Examples {
			assertValidInputs(pupil, learner.Task{Remediation: &learner.RemediationTask{Misconception: m.ID, Example: example}})
		}
	}
}

// subtractionSkill has prerequisites and misconceptions.
const subtractionSkill item.SkillID = "subtract-regroup"

func TestInitialKnowledgeRisesWithAbilityAndYear(t *testing.T) {
	skills := curriculum.Builtin()
	countKnown := func(year int, ability float64) (count int) {
		for seed := range 10 {
			count += (&simulationRun{pupil: NewPupil(skills, Profile{Year: year, Ability: ability}, newRandom(seed))}).countKnown(skills.Skills())
		}
		return count
	}
	weak, average, strong, older := countKnown(5, -1.5), countKnown(5, 0), countKnown(5, 1.5), countKnown(6, 0)
	if weak >= average || average >= strong || average >= older {
		t.Errorf("known skill counts: weak %d, average %d, strong %d, older %d; expected each to rise from the weak and the average", weak, average, strong, older)
	}
}

func TestLearningIsGradualDependsOnPrerequisitesAndDecays(t *testing.T) {
	skills := curriculum.Builtin()
	skill := skills.Skill(subtractionSkill)
	learn := func(prerequisites float64) (pupil *SimulatedPupil, questionCount int) {
		pupil = NewPupil(skills, Profile{Year: 3}, newRandom(1))
		for _, id := range skill.Prerequisites {
			pupil.proficiencies[id].strength = prerequisites
		}
		pupil.proficiencies[subtractionSkill] = &proficiency{strength: .2, stability: newStability}
		for ; !pupil.isKnown(skill, startTime); questionCount++ {
			pupil.SampleInput(learner.Task{Question: skill.GenerateQuestion(pupil.random, 2)}, tutor.State{}, startTime)
		}
		return pupil, questionCount
	}
	pupil, ready := learn(1)
	if _, unready := learn(.2); ready < 5 || unready < 4*ready {
		t.Errorf("question count = %d with the prerequisites and %d without, expected at least 5 and four times that", ready, unready)
	}
	if pupil.isKnown(skill, startTime.AddDate(0, 1, 0)) {
		t.Error("a newly learnt skill is still known after a month without practice")
	}
}

func TestMisconceptionIsAppliedInconsistentlyUntilRemediated(t *testing.T) {
	skills := curriculum.Builtin()
	skill := skills.Skill(subtractionSkill)
	id := skill.Misconceptions[0]
	pupil := NewPupil(skills, Profile{Year: 6, Misconceptions: []item.MisconceptionID{id}, IsStatic: true}, newRandom(1))
	pupil.setKnown(subtractionSkill)
	var applied ratio
	for applied.total < 400 {
		if q := skill.GenerateQuestion(pupil.random, 2); learner.CanDetect(q, id) {
			submittedAnswer := pupil.sampleFirstAnswer(q, startTime)
			applied.add(slices.ContainsFunc(q.MatchBuggyAnswers(submittedAnswer), func(buggy item.BuggyAnswer) bool { return buggy.Misconception == id }))
		}
	}
	if rate := applied.value(); rate < .53 || rate > .68 || pupil.isKnown(skill, startTime) {
		t.Errorf("application rate = %.2f, known = %t; expected 0.53 to 0.68 and false", rate, pupil.isKnown(skill, startTime))
	}
	pupil.IsStatic = false
	for range 10 {
		pupil.SampleInput(learner.Task{Remediation: &learner.RemediationTask{Misconception: id, Example: skills.Misconception(id).Examples[0]}},
			tutor.State{}, startTime)
	}
	if !pupil.isKnown(skill, startTime) {
		t.Error("the misconception remains after ten remediation tasks")
	}
}
