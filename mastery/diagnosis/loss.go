package diagnosis

import (
	"math"

	"foothold/internal/answer"
	"foothold/mastery/misconception"
)

// ComputeLogLoss replays pupil as practice, predicting each attempt from those before it, and sums the log loss. The
// classes are the correct answer, each buggy answer, and any other: training adds frequent answers, and pooling those
// keeps the losses under different tables comparable.
func (m *Model) ComputeLogLoss(pupil PupilHistory) (loss float64, attemptCount int) {
	var beliefs Beliefs
	for _, observation := range pupil.Observations {
		n, verdict := m.buildNode(*observation.Question), observation.computeVerdict()
		if isAttempt(verdict) {
			loss, attemptCount = loss-math.Log(m.computeLikelihood(&beliefs, n, observation, verdict)), attemptCount+1
		}
		m.updateBeliefs(&beliefs, n, observation.SubmittedAnswer, verdict, observation.At, practiceSetting)
	}
	return loss, attemptCount
}

func (m *Model) computeLikelihood(b *Beliefs, n questionNode, observation AnswerObservation, verdict answer.Verdict) float64 {
	poolIndex := func(answerIndex int) int {
		if answerIndex > misconception.OtherAnswer && len(n.question.MatchBuggyAnswers(n.answers[answerIndex])) == 0 {
			return misconception.OtherAnswer
		}
		return answerIndex
	}
	submittedIndex := misconception.CorrectAnswer
	if verdict == answer.Incorrect {
		submittedIndex = poolIndex(n.findAnswerIndex(observation.SubmittedAnswer))
	}
	var likelihood float64
	for answerIndex, probability := range m.predictFromNetworks(b, n, observation.At) {
		if poolIndex(answerIndex) == submittedIndex {
			likelihood += probability
		}
	}
	return max(likelihood, probabilityFloor*probabilityFloor)
}
