package simulate

import (
	"slices"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

// hintGain is the fraction of the failure probability that the tutor's help removes on a later attempt.
const hintGain = .4

// SampleInput is an InputFunc. It returns a valid input for task in state, and applies the learning from it. The pupil
// works through a lesson, and learns nothing from it.
func (p *SimulatedPupil) SampleInput(task learner.Task, state tutor.State, at time.Time) tutor.TutorInput {
	if p.firstInputAt.IsZero() {
		p.firstInputAt = at
	}
	skill, isFirstAttempt := task.Question.Skill, state.Stage == tutor.Asking
	input := BuildInput(task, state, func(q item.Question) string {
		if !isFirstAttempt || task.Type() != learner.TaskQuestion {
			return p.sampleAnswer(q, hintGain+(1-hintGain)*p.computeSolveProbability(skill, 1, at))
		}
		submittedAnswer := p.sampleFirstAnswer(q, at)
		if task.Purpose != learner.Assessment {
			p.applyPractice(skill, submittedAnswer == q.Key, at)
		}
		return submittedAnswer
	})
	if task.Type() == learner.TaskRemediation && isFirstAttempt {
		p.sampleRemoval(task.Remediation.Misconception, remediationSuccessProbability)
	}
	return input
}

// sampleFirstAnswer returns the pupil's unaided answer, or "" for "I don't know".
func (p *SimulatedPupil) sampleFirstAnswer(q item.Question, at time.Time) string {
	for _, i := range p.random.Perm(len(p.Misconceptions)) {
		id := p.Misconceptions[i]
		if p.random.Float64() >= p.Consistency {
			continue
		}
		if ruleAnswer, applies := findRuleAnswer(q, id); applies {
			if ruleAnswer != q.Key {
				p.sampleRemoval(id, feedbackSuccessProbability)
			}
			return ruleAnswer
		}
	}
	return p.sampleAnswer(q, p.computeSolveProbability(q.Skill, q.Level, at))
}

// findRuleAnswer returns the answer to q of a pupil who applies the misconception id, or false if it does not apply.
func findRuleAnswer(q item.Question, id item.MisconceptionID) (ruleAnswer string, applies bool) {
	for _, buggy := range q.BuggyAnswers {
		if buggy.Misconception == id && canSubmit(q, buggy.Answer) {
			return buggy.Answer, true
		}
	}
	return q.Key, !q.Body.Traits().IsFreeText && slices.Contains(q.UndetectedMisconceptions, id)
}

func (p *SimulatedPupil) sampleAnswer(q item.Question, solveProbability float64) string {
	switch {
	case p.random.Float64() < solveProbability:
		if p.random.Float64() >= p.slipProbability {
			return q.Key
		}
	case p.random.Float64() < p.dontKnowProbability:
		return ""
	case p.random.Float64() < q.GuessProbability():
		return q.Key
	}
	return p.sampleIncorrectAnswer(q)
}

func (p *SimulatedPupil) sampleIncorrectAnswer(q item.Question) string {
	if q.Body.Traits().IsFreeText && len(q.BuggyAnswers) > 0 && p.random.Float64() < accidentalMatchProbability {
		if buggyAnswer := q.BuggyAnswers[p.random.IntN(len(q.BuggyAnswers))].Answer; canSubmit(q, buggyAnswer) {
			return buggyAnswer
		}
	}
	others := listCandidateAnswers(q)
	for _, i := range p.random.Perm(len(others)) {
		if isIncorrect(q, others[i]) {
			return others[i]
		}
	}
	return ""
}

// canSubmit reports whether submittedAnswer is still incorrect after a round trip through the answer form.
func canSubmit(q item.Question, submittedAnswer string) bool {
	return isIncorrect(q, q.ParseAnswer(q.FormatFields(submittedAnswer)))
}
