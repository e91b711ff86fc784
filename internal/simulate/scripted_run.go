package simulate

import (
	"math/rand/v2"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
	"foothold/mastery/tutor"
)

// Script returns a scripted pupil's answer to q, or "" for "I don't know".
type Script func(q item.Question) string

// ScriptedRun is a scripted pupil's practice on one picked skill, with the production selector, tutor and learner models.
type ScriptedRun struct {
	run   *simulationRun
	skill item.SkillID
}

// NewScriptedRun returns the run of a new pupil in the year of skill.
func NewScriptedRun(domain *learner.DomainModel, skill *item.Skill, r *rand.Rand) *ScriptedRun {
	input := selection.SelectionInput{Year: skill.Year, Picked: skill.ID, Now: startTime}
	return &ScriptedRun{&simulationRun{domain: domain, state: learner.New(), random: r, SelectionInput: input}, skill.ID}
}

// RunTask selects a task, after any lesson that comes first, gives the answer of script at every attempt, and records the first. The effect is nil if the
// task is not scored.
func (s *ScriptedRun) RunTask(script Script) (learner.Evidence, *learner.Effect) {
	return s.run.runScriptedTask(script)
}

// RequestLesson makes the next RunTask begin with the skill's lesson.
func (s *ScriptedRun) RequestLesson() { s.run.RequestedLesson = s.skill }

func (run *simulationRun) runScriptedTask(script Script) (learner.Evidence, *learner.Effect) {
	return run.runSelectedTaskWithInput(func(task learner.Task, state tutor.State, _ time.Time) tutor.TutorInput {
		return BuildInput(task, state, script)
	})
}

// RunUntilSecure runs up to taskLimit tasks, stopping once the skill is secure, and returns how many it ran.
func (s *ScriptedRun) RunUntilSecure(script Script, taskLimit int) (taskCount int) {
	for ; taskCount < taskLimit && !s.State().IsSecure; taskCount++ {
		s.RunTask(script)
	}
	return taskCount
}

// AdvanceDays ends the study session, and starts the next after dayCount days.
func (s *ScriptedRun) AdvanceDays(dayCount int) {
	s.run.StartSession(s.run.Now.AddDate(0, 0, dayCount))
}

// State returns the pupil's state on the skill.
func (s *ScriptedRun) State() bkt.SkillState { return s.run.state.Skills.Get(s.skill) }

// ComputeStatus returns the pupil's current status on the skill.
func (s *ScriptedRun) ComputeStatus() bkt.Status { return s.State().ComputeStatus(s.run.Now) }

// AnswerCorrectly is the Script of a pupil who is never wrong.
func AnswerCorrectly(q item.Question) string { return q.Key }

// NewIncorrectScript returns the Script of a pupil who is always wrong. It avoids buggy answers where it can, since
// they would let a misconception, and not the failure itself, block the skill.
func NewIncorrectScript(r *rand.Rand) Script {
	return func(q item.Question) (submittedAnswer string) {
		incorrectAnswers := ListIncorrectAnswers(q)
		for _, index := range r.Perm(len(incorrectAnswers)) {
			if submittedAnswer = incorrectAnswers[index]; len(q.MatchBuggyAnswers(submittedAnswer)) == 0 {
				break
			}
		}
		return submittedAnswer
	}
}

// NewGuessingScript returns the Script of a pupil who is correct only with the question's guess probability.
func NewGuessingScript(r *rand.Rand) Script {
	return NewPartialScript(func(q item.Question) bool { return r.Float64() >= q.GuessProbability() }, NewIncorrectScript(r))
}

// NewPartialScript returns a Script that uses fallback where isUnknown is true, and is otherwise correct.
func NewPartialScript(isUnknown func(item.Question) bool, fallback Script) Script {
	return func(q item.Question) string {
		if isUnknown(q) {
			return fallback(q)
		}
		return q.Key
	}
}
