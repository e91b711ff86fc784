package training

import (
	"cmp"
	"context"
	"math"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/models"
)

// Thresholds for a suspect key.
const (
	minPredictedCorrect = 0.5 // the prediction from which a pupil is expected to be correct
	minAgreeingCount    = 3
	// minLikelihoodRatio is how many times likelier the answers must be if the majority answer were the key.
	minLikelihoodRatio = 50

	customKeySampleSize = 20_000
	maxSuspectKeys      = 50
)

// SuspectAnswerKey is a question on which most pupils gave the same incorrect answer. For a built-in question, only the
// pupils who were predicted to be correct are counted.
type SuspectAnswerKey struct {
	// Example is one of those answers, with the question as it was issued.
	Example models.Question
	// Of PupilCount pupils, AgreeingCount gave the answer of Example and CorrectCount gave the key.
	PupilCount, AgreeingCount, CorrectCount int

	logOdds float64
}

type questionIdentity struct {
	skill        item.SkillID
	itemTemplate string
	textHash     int64
}

type keyObservation struct {
	questionID, pupilID int64
	predictedCorrect    float64
	isCorrect           bool
	submittedAnswer     string
}

// keyObservations holds each pupil's first attempt at each question. After that they have been shown its key.
type keyObservations map[questionIdentity][]keyObservation

func (k keyObservations) add(p models.Prediction) {
	question := questionIdentity{p.SkillID, p.ItemTemplate, p.TextHash}
	if p.Outcome != learner.HintRequested && !slices.ContainsFunc(k[question], func(observation keyObservation) bool { return observation.pupilID == p.PupilID }) {
		k[question] = append(k[question], keyObservation{p.QuestionID, p.PupilID, p.PredictedCorrect, p.Outcome == learner.Correct, p.SubmittedAnswer})
	}
}

// evaluateKey compares the most frequent incorrect answer with the key. For a custom question it counts every pupil,
// because a skill that is new to a class has low predictions, and an incorrect key lowers them further.
func evaluateKey(observations []keyObservation, isCustom bool) (key SuspectAnswerKey, isSuspect bool) {
	if !isCustom {
		observations = slices.DeleteFunc(observations, func(observation keyObservation) bool { return observation.predictedCorrect < minPredictedCorrect })
	}
	if key.PupilCount = len(observations); key.PupilCount < minAgreeingCount {
		return key, false
	}
	// Only a majority answer matters, which the Boyer-Moore majority vote finds in one pass.
	isSameAnswer := func(a, b keyObservation) bool {
		return a.isCorrect == b.isCorrect && (a.isCorrect || answer.AreEquivalent(a.submittedAnswer, b.submittedAnswer))
	}
	candidate, lead := observations[0], 0
	for _, observation := range observations {
		if lead == 0 {
			candidate = observation
		}
		if lead--; isSameAnswer(candidate, observation) {
			lead += 2
		}
	}
	for _, observation := range observations {
		if logOdds := math.Log(observation.predictedCorrect / (1 - observation.predictedCorrect)); observation.isCorrect {
			key.CorrectCount, key.logOdds = key.CorrectCount+1, key.logOdds-logOdds
		} else if isSameAnswer(candidate, observation) {
			key.AgreeingCount, key.logOdds, key.Example.ID = key.AgreeingCount+1, key.logOdds+logOdds, observation.questionID
		}
	}
	return key, key.AgreeingCount >= minAgreeingCount && 3*key.AgreeingCount >= 2*key.PupilCount && (isCustom || key.isImprobable())
}

// isImprobable reports whether the answers are minLikelihoodRatio times likelier if the majority answer were the key.
func (k SuspectAnswerKey) isImprobable() bool { return k.logOdds >= math.Log(minLikelihoodRatio) }

// isMisconception reports whether the answer is a buggy answer of a misconception, from pupils who were not predicted
// to be correct.
func (k SuspectAnswerKey) isMisconception() bool {
	buggyAnswers := k.Example.Task.Question.MatchBuggyAnswers(k.Example.SubmittedAnswer)
	return !k.isImprobable() && slices.ContainsFunc(buggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.Misconception != "" })
}

// ListSuspectCustomKeys lists the custom questions whose key is suspect, likeliest first.
func (s *Service) ListSuspectCustomKeys(ctx context.Context) ([]SuspectAnswerKey, error) {
	return listSuspectKeys(s.store.Read(ctx), keyObservations{})
}

// ListSuspectKeysBySkill returns those of ListSuspectCustomKeys that are of skillID.
func (s *Service) ListSuspectKeysBySkill(ctx context.Context, skillID item.SkillID) ([]SuspectAnswerKey, error) {
	keys, err := s.ListSuspectCustomKeys(ctx)
	return slices.DeleteFunc(keys, func(key SuspectAnswerKey) bool { return key.Example.SkillID != skillID }), err
}

// listSuspectKeys adds the latest answers to custom questions to observations, and evaluates every key.
func listSuspectKeys(tx *models.Tx, observations keyObservations) ([]SuspectAnswerKey, error) {
	if err := tx.ForEachCustomPrediction(customKeySampleSize, observations.add); err != nil {
		return nil, err
	}
	var keys []SuspectAnswerKey
	var ids []int64
	for question, questionObservations := range observations {
		if key, isSuspect := evaluateKey(questionObservations, question.skill.IsCustom()); isSuspect {
			keys, ids = append(keys, key), append(ids, key.Example.ID)
		}
	}
	if len(keys) == 0 {
		return nil, nil
	}
	examples, err := tx.GetQuestionsByID(ids)
	if err != nil {
		return nil, err
	}
	content, err := tx.LoadCustomContent()
	for i := range keys {
		keys[i].Example = examples[keys[i].Example.ID]
	}
	keys = slices.DeleteFunc(keys, func(key SuspectAnswerKey) bool { return key.isMisconception() || isResolved(key.Example, content) })
	slices.SortFunc(keys, func(a, b SuspectAnswerKey) int {
		return cmp.Or(cmp.Compare(b.logOdds, a.logOdds), cmp.Compare(a.Example.ID, b.Example.ID))
	})
	return keys[:min(maxSuspectKeys, len(keys))], err
}

// isResolved reports whether the incorrect answer in question needs no review: it is a buggy answer of a built-in
// question, or its custom question has since been retired or given another key.
func isResolved(question models.Question, content models.CustomContent) bool {
	if !question.SkillID.IsCustom() {
		return question.ID == 0 || len(question.Task.Question.MatchBuggyAnswers(question.SubmittedAnswer)) > 0
	}
	skill, errSkill := content.FindSkill(question.SkillID)
	custom, errQuestion := content.FindQuestion(skill, question.ItemTemplate)
	return errSkill != nil || errQuestion != nil || skill.Retired || custom.Retired || custom.Question.Key != question.Task.Question.Key
}
