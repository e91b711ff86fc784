package diagnosis

import (
	"cmp"
	"fmt"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/mastery/misconception"
)

// scorePupil observes a held-out pupil's earlier answers and scores the predictions of the later ones. It reports
// whether there were any.
func (run *evaluationRun) scorePupil(pupil PupilHistory) bool {
	firstPredicted := len(pupil.Observations) * 2 / 3
	if run.firstAssessment != run.lastAssessment {
		firstPredicted = slices.IndexFunc(pupil.Observations, func(observation AnswerObservation) bool { return observation.AssessmentNumber == run.lastAssessment })
	}
	if firstPredicted <= 0 {
		return false
	}
	predictor := run.model.newAnswerPredictor()
	for _, observation := range pupil.Observations[:firstPredicted] {
		f := run.questions.getOrBuild(run.model, observation.Question)
		predictor.recordAnswer(f, observation, predictor.predictFromNetworksAt(f, observation))
	}
	predictor.advanceTo(pupil.Observations[firstPredicted])
	countsByKey := map[presenceKey]presenceCounts{}
	isScored := false
	for _, observation := range pupil.Observations[firstPredicted:] {
		verdict := observation.computeVerdict()
		if !isAttempt(verdict) {
			continue
		}
		isScored = true
		f, isCorrect := run.questions.getOrBuild(run.model, observation.Question), verdict == answer.Correct
		prediction, matched := predictor.predictAnswer(f), listMisconceptionIDs(f.question.MatchBuggyAnswers(observation.SubmittedAnswer))
		for _, g := range run.listGroups(pupil, f) {
			g.scoreAnswer(observation, isCorrect, prediction, cmp.Or(run.baselines[f.name], &questionBaseline{}))
			for _, match := range prediction.Matches {
				key := presenceKey{g, match.ID}
				countsByKey[key] = countsByKey[key].addAnswer(match.Probability, isCorrect, slices.Contains(matched, match.ID))
			}
		}
	}
	for key, counts := range countsByKey {
		isPresent := counts.margin > 0
		key.group.Presence.add(counts.probabilitySum > .5*float64(counts.answerCount) == isPresent, !isPresent)
		key.group.NodePresence.add(run.model.ComputeProbability(&predictor.beliefs, key.id, predictor.now) > .5 == isPresent, !isPresent)
	}
	return isScored
}

func (g *GroupScores) scoreAnswer(observation AnswerObservation, correct bool, prediction Prediction, baseline *questionBaseline) {
	q := observation.Question
	isHit := func(predicted string) bool {
		return correct && predicted == q.Key || q.IsSameAnswer(predicted, observation.SubmittedAnswer)
	}
	mostFrequent := append(baseline.answers.listMostFrequent(1, 1), q.Key)[0]
	g.Exact.add(isHit(prediction.Answer), isHit(mostFrequent))
	g.Correctness.add(prediction.PredictedCorrect > .5 == correct, baseline.correctCount >= baseline.incorrectCount == correct)
}

type presenceKey struct {
	group *GroupScores
	id    item.MisconceptionID
}

// presenceCounts total one pupil's predicted answers to the questions that can detect one misconception.
type presenceCounts struct {
	answerCount int
	// margin is the number of answers that matched the misconception minus the number that were correct.
	margin int
	// probabilitySum is the predicted number of answers that match it.
	probabilitySum float64
}

func (c presenceCounts) addAnswer(matchProbability float64, isCorrect, isMatched bool) presenceCounts {
	c.answerCount++
	c.probabilitySum += matchProbability
	if isCorrect {
		c.margin--
	} else if isMatched {
		c.margin++
	}
	return c
}

// listGroups returns the groups that the pupil's answer to f counts toward. A question's difficulty is the third of the
// range in which the networks' probability of a correct answer from a new pupil falls.
func (run *evaluationRun) listGroups(pupil PupilHistory, f *forecastQuestion) []*GroupScores {
	const difficultyRankOffset = 100
	band := min(int(3*(1-f.encoded.Candidates[misconception.CorrectAnswer].Prior)), 2)
	keys := []groupKey{{0, "all"}, {difficultyRankOffset + band, [...]string{"easy", "medium", "hard"}[band] + " questions"}}
	if pupil.Year > 0 {
		keys = append(keys, groupKey{pupil.Year, fmt.Sprint("year ", pupil.Year)})
	}
	var groups []*GroupScores
	for _, key := range keys {
		run.groups[key] = cmp.Or(run.groups[key], &GroupScores{Name: key.name})
		groups = append(groups, run.groups[key])
	}
	return groups
}
