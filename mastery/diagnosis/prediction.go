package diagnosis

import (
	"cmp"
	"math"
	"slices"
	"time"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/mastery/forecast"
	"foothold/mastery/misconception"
)

// Prediction is a pupil's predicted answer to a question.
type Prediction struct {
	// Answer is the most probable single answer.
	Answer string
	// PredictedCorrect is the probability of the correct answer.
	PredictedCorrect float64
	// Matches has an element for each misconception that the question can detect, most probable first.
	Matches []PredictedMatch
}

// PredictedMatch is the probability that the answer matches a misconception. It is less than the probability that the
// pupil has the misconception if pupils who have it do not always apply it to that kind of question.
type PredictedMatch struct {
	ID          item.MisconceptionID
	Probability float64
}

// predictFromNetworks returns the probability of each answer to n. Its odds against an unlisted error are the geometric
// mean of those from the networks that have a rule for it, or from all if none has. A product would count the general
// proficiency once for each network, and a network with no rule for an answer would only dilute the one that has.
func (m *Model) predictFromNetworks(b *Beliefs, n questionNode, now time.Time) []float64 {
	predictions := make([][]float64, len(n.networks))
	for i, network := range n.networks {
		predictions[i] = b.loadBelief(network, now).PredictAnswers(n.tables[i])
	}
	probabilities, sum := make([]float64, len(n.answers)), 0.0
	for answerIndex := range probabilities {
		hasRule := func(table misconception.QuestionTable) bool { return table.HasRuleFor(answerIndex) }
		usesAllNetworks := answerIndex == misconception.CorrectAnswer || !slices.ContainsFunc(n.tables, hasRule)
		var logOddsSum, networkCount float64
		for i, prediction := range predictions {
			if usesAllNetworks || hasRule(n.tables[i]) {
				logOddsSum, networkCount = logOddsSum+math.Log(prediction[answerIndex]/prediction[misconception.OtherAnswer]), networkCount+1
			}
		}
		probabilities[answerIndex] = math.Exp(logOddsSum / networkCount)
		sum += probabilities[answerIndex]
	}
	return rescaleWeights(probabilities, 1, sum)
}

// answerPredictor is an observationTracker that also keeps the history that corrects the networks' predictions.
type answerPredictor struct {
	observationTracker
	history forecast.History
}

func (m *Model) newAnswerPredictor() *answerPredictor {
	return &answerPredictor{observationTracker: observationTracker{model: m}}
}

// predictAnswer predicts the answer to f from the observations so far.
func (p *answerPredictor) predictAnswer(f *forecastQuestion) Prediction {
	return p.buildPrediction(f, p.model.predictFromNetworks(&p.beliefs, f.questionNode, p.now))
}

// markAnswer predicts observation, an answer to f, and then marks and records it.
func (p *answerPredictor) markAnswer(f *forecastQuestion, observation AnswerObservation) MarkedAnswer {
	base := p.predictFromNetworksAt(f, observation)
	marked := MarkedAnswer{Prediction: p.buildPrediction(f, base)}
	marked.Verdict, marked.MatchedMisconceptions = p.recordAnswer(f, observation, base)
	return marked
}

// predictFromNetworksAt advances to observation, an answer to f, and returns the networks' probabilities of the answers to f.
func (p *answerPredictor) predictFromNetworksAt(f *forecastQuestion, observation AnswerObservation) []float64 {
	p.advanceTo(observation)
	return p.model.predictFromNetworks(&p.beliefs, f.questionNode, p.now)
}

// recordAnswer marks observation, and adds it to the beliefs and the history. base is its predictFromNetworksAt.
func (p *answerPredictor) recordAnswer(f *forecastQuestion, observation AnswerObservation, base []float64) (answer.Verdict, []item.MisconceptionID) {
	verdict, matched := p.applyObservation(f.questionNode, observation)
	if verdict != answer.Unreadable {
		p.history.Add(f.encodeAnswer(observation.SubmittedAnswer, verdict), base)
	}
	return verdict, matched
}

// buildPrediction corrects base, the networks' probabilities of the answers to f, by the pupil's history.
func (p *answerPredictor) buildPrediction(f *forecastQuestion, base []float64) Prediction {
	probabilities := p.history.Predict(f.encoded, base, p.model.associations)
	best := misconception.CorrectAnswer
	for i, probability := range probabilities {
		if i != misconception.OtherAnswer && probability > probabilities[best] {
			best = i
		}
	}
	prediction := Prediction{Answer: f.answers[best], PredictedCorrect: probabilities[misconception.CorrectAnswer]}
	for _, id := range listMisconceptionIDs(f.question.BuggyAnswers) {
		match := PredictedMatch{ID: id}
		for i, rules := range f.rules {
			if slices.Contains(rules, id) {
				match.Probability += probabilities[i]
			}
		}
		prediction.Matches = append(prediction.Matches, match)
	}
	slices.SortStableFunc(prediction.Matches, func(a, b PredictedMatch) int { return cmp.Compare(b.Probability, a.Probability) })
	return prediction
}

// ComputeRisk returns the probability that the pupil has any misconception for which q has a buggy answer, treating
// them as independent.
func (m *Model) ComputeRisk(b *Beliefs, q item.Question, now time.Time) float64 {
	noneProbability := 1.0
	for _, id := range listMisconceptionIDs(q.BuggyAnswers) {
		noneProbability *= 1 - m.ComputeProbability(b, id, now)
	}
	return 1 - noneProbability
}
