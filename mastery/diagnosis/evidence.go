package diagnosis

import (
	"strings"

	"foothold/internal/answer"
	"foothold/mastery/misconception"
)

// nearMissLikelihood is the likelihood of a near miss from a pupil who intended the buggy answer, relative to one who
// intended some other incorrect answer.
const nearMissLikelihood = .5

func isAttempt(verdict answer.Verdict) bool {
	return verdict == answer.Correct || verdict == answer.Incorrect
}

// buildEvidence converts an attempt to evidence: hard, unless the search explains submitted, or it is a near miss of a
// buggy answer and not of the key.
func (n questionNode) buildEvidence(submitted string, verdict answer.Verdict) misconception.Evidence {
	if verdict == answer.Correct {
		return misconception.NewHardEvidence(misconception.CorrectAnswer, len(n.answers))
	}
	answerIndex := n.findAnswerIndex(submitted)
	e := misconception.NewHardEvidence(answerIndex, len(n.answers))
	if answerIndex != misconception.OtherAnswer || !n.question.Body.Traits().IsFreeText || n.usesSearch && n.addExplainedEvidence(e, submitted) {
		return e
	}
	value, err := answer.Parse(submitted)
	if err != nil || IsNearMiss(value.String(), n.question.Key) {
		return e
	}
	for _, buggyAnswer := range n.question.BuggyAnswers {
		if buggyIndex := n.findAnswerIndex(buggyAnswer.Answer); buggyIndex != answerIndex && IsNearMiss(value.String(), buggyAnswer.Answer) {
			e[buggyIndex] = nearMissLikelihood
		}
	}
	return e
}

// IsNearMiss reports whether the numerals a and b differ in exactly one digit, and that by 1 or 2, as after a slip in a
// number fact. Single digits are too similar to be informative.
func IsNearMiss(a, b string) bool {
	if len(a) != len(b) || len(a) < 2 {
		return false
	}
	differenceCount := 0
	for i := range len(a) {
		if a[i] == b[i] {
			continue
		}
		if strings.Trim(a[i:i+1]+b[i:i+1], "0123456789") != "" || max(a[i], b[i])-min(a[i], b[i]) > 2 {
			return false
		}
		differenceCount++
	}
	return differenceCount == 1
}
