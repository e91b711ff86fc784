package simulate

import (
	"math"
	"slices"

	"foothold/internal/curriculum/item"
)

// maxFalsePositivePercent is the target for the pupils with no misconception who are diagnosed with one.
const maxFalsePositivePercent = 3

// bayesOracle is the exact posterior over a static pupil's misconceptions. It is given the generative model and all the
// pupil's other parameters, so no diagnosis from the same answers does better in expectation. What it misses is due to
// the pupil's inconsistency, and to the questions asked.
type bayesOracle struct {
	pupil      *SimulatedPupil
	candidates []item.MisconceptionID
	hypotheses []hypothesis
}

// hypothesis is a set of misconceptions, with its unnormalised posterior.
type hypothesis struct {
	misconceptions []item.MisconceptionID
	weight         float64
}

// newBayesOracle starts from the distribution of sampleMisconceptions over candidates.
func newBayesOracle(pupil *SimulatedPupil, candidates []item.MisconceptionID) *bayesOracle {
	o := &bayesOracle{pupil, candidates, []hypothesis{{nil, noMisconceptionFraction}}}
	count := float64(len(candidates))
	for i, id := range candidates {
		o.hypotheses = append(o.hypotheses, hypothesis{[]item.MisconceptionID{id}, (atMostOneMisconceptionFraction - noMisconceptionFraction) / count})
		for _, other := range candidates[:i] {
			o.hypotheses = append(o.hypotheses, hypothesis{[]item.MisconceptionID{id, other}, (1 - atMostOneMisconceptionFraction) / (count * (count - 1) / 2)})
		}
	}
	return o
}

// observeAnswer conditions the posterior on the pupil's first answer to q, which is "" for "I don't know".
func (o *bayesOracle) observeAnswer(q item.Question, submittedAnswer string) {
	isMatchByID, hasMatch := map[item.MisconceptionID]bool{}, false
	for _, id := range o.candidates {
		if ruleAnswer, applies := findRuleAnswer(q, id); applies {
			isMatchByID[id] = submittedAnswer != "" && q.IsSameAnswer(ruleAnswer, submittedAnswer)
			hasMatch = hasMatch || isMatchByID[id]
		}
	}
	// The probability without a rule is a common factor, unless some rule gives the answer too.
	unaidedProbability := 1.0
	if hasMatch {
		unaidedProbability = o.pupil.computeAnswerProbability(q, submittedAnswer)
	}
	for i, h := range o.hypotheses {
		var ruleCount, matchCount float64
		for _, id := range h.misconceptions {
			if isMatch, applies := isMatchByID[id]; applies {
				if ruleCount++; isMatch {
					matchCount++
				}
			}
		}
		noRuleProbability := math.Pow(1-o.pupil.Consistency, ruleCount)
		o.hypotheses[i].weight *= noRuleProbability*unaidedProbability + (1-noRuleProbability)*matchCount/max(ruleCount, 1)
	}
}

// computeAnswerProbability returns the probability that sampleAnswer gives submittedAnswer, which is not "", to q.
func (p *SimulatedPupil) computeAnswerProbability(q item.Question, submittedAnswer string) float64 {
	solveProbability := p.computeSolveProbability(q.Skill, q.Level, startTime)
	guessingProbability := (1 - solveProbability) * (1 - p.dontKnowProbability)
	if !isIncorrect(q, submittedAnswer) {
		return solveProbability*(1-p.slipProbability) + guessingProbability*q.GuessProbability()
	}
	matchProbability, candidateProbability := 0.0, 1.0
	for _, buggy := range q.BuggyAnswers {
		if q.Body.Traits().IsFreeText && canSubmit(q, buggy.Answer) {
			share := accidentalMatchProbability / float64(len(q.BuggyAnswers))
			if candidateProbability -= share; q.IsSameAnswer(buggy.Answer, submittedAnswer) {
				matchProbability += share
			}
		}
	}
	candidates := ListIncorrectAnswers(q)
	for _, candidate := range candidates {
		if q.IsSameAnswer(candidate, submittedAnswer) {
			matchProbability += candidateProbability / float64(len(candidates))
		}
	}
	return (solveProbability*p.slipProbability + guessingProbability*(1-q.GuessProbability())) * matchProbability
}

// posteriorScore is the oracle's probability of one misconception, with the ground truth.
type posteriorScore struct {
	probability float64
	isPresent   bool
}

// listScores returns the score of each candidate.
func (o *bayesOracle) listScores() []posteriorScore {
	scores := make([]posteriorScore, len(o.candidates))
	for i, id := range o.candidates {
		var present, total float64
		for _, h := range o.hypotheses {
			if total += h.weight; slices.Contains(h.misconceptions, id) {
				present += h.weight
			}
		}
		scores[i] = posteriorScore{present / total, o.pupil.hasMisconception(id)}
	}
	return scores
}

// bayesLimit is the result of the oracle's best threshold.
type bayesLimit struct {
	detection      detectionCounts
	falsePositives ratio
}

// computeBayesLimit thresholds scoresByPupil for the highest F1 with false positives under maxFalsePositivePercent. The
// threshold is chosen on the same pupils, which favours the oracle.
func computeBayesLimit(scoresByPupil [][]posteriorScore) (best bayesLimit) {
	const stepCount = 200
	for step := stepCount; step > 0; step-- {
		var limit bayesLimit
		for _, scores := range scoresByPupil {
			hasMisconception, hasDiagnosis := false, false
			for _, score := range scores {
				isDiagnosed := score.probability > float64(step)/stepCount
				limit.detection.add(score.isPresent, isDiagnosed)
				hasMisconception, hasDiagnosis = hasMisconception || score.isPresent, hasDiagnosis || isDiagnosed
			}
			if !hasMisconception {
				limit.falsePositives.add(hasDiagnosis)
			}
		}
		if 100*limit.falsePositives.count < maxFalsePositivePercent*max(limit.falsePositives.total, 1) && limit.detection.computeF1() >= best.detection.computeF1() {
			best = limit
		}
	}
	return best
}
