package diagnosis

import (
	"math"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// The outcomes of a question, as indexes. One for each distinct buggy answer follows them.
const (
	outcomeCorrect = iota
	outcomeUnexplained
	outcomeNoAttempt
	firstBuggyOutcome
)

const (
	// applicationProbability is how often the sequential test takes a pupil to apply a rule that they have.
	applicationProbability = 2.0 / 3
	applicationOdds        = applicationProbability / (1 - applicationProbability)
	// appliedSlipProbability is the probability that applying a rule gives an unexplained typed answer.
	appliedSlipProbability = .05
	// variantWeight is the weight of a rule's further answers relative to its first.
	variantWeight = .25
	// minUnexplainedRate is the least fraction of chance errors that match no rule.
	minUnexplainedRate = .1
)

// outcomeModel is the sequential test's distribution of the outcomes of one question for one pupil. They apply one of
// their rules, each in proportion to its odds, or (with weight 1) answer by proficiency. While one rule is tested, each
// other counts with its posterior at that level, so it can explain an answer away.
type outcomeModel struct {
	// buggyAnswers are the answers of the outcomes from firstBuggyOutcome.
	buggyAnswers []string
	rules        []testedRule
	// weights has the unnormalised probability of each outcome, with every rule at its expectedOdds.
	weights []byLevel
	// favouredWeights is added for the answers of the rule under test, since a weak pupil's typed errors may all favour those.
	favouredWeights []byLevel
	// totalWeight is 1 plus the expectedOdds of every rule.
	totalWeight byLevel
}

// testedRule is a misconception that affects the answer to a question.
type testedRule struct {
	id item.MisconceptionID
	// isSettled is set if the rule is likely or ruled out.
	isSettled bool
	posterior testPosterior
	// outcomeProbabilities is the distribution of the outcome when the rule is applied.
	outcomeProbabilities []float64
	// expectedOdds are the odds that the rule is applied, given posterior.
	expectedOdds byLevel
}

func (m *Model) buildOutcomeModel(b *Beliefs, q item.Question) *outcomeModel {
	o := &outcomeModel{}
	o.addProficiency(q)
	ids := listMisconceptionIDs(q.BuggyAnswers)
	// A rule that agrees with a typed key does not affect the question: the pupil must still calculate the answer.
	if !q.Body.Traits().IsFreeText {
		ids = append(ids, q.UndetectedMisconceptions...)
	}
	o.rules = make([]testedRule, 0, len(ids))
	for _, id := range ids {
		if _, isKnown := m.locations[id]; !isKnown {
			continue
		}
		counts := findByKey(b.evidence, misconceptionKey, hashName(id))
		o.addRule(testedRule{id: id, isSettled: counts.isSettled(), posterior: counts.logLikelihoods.computePosterior(),
			outcomeProbabilities: o.computeAppliedOutcomes(q, id)})
	}
	return o
}

// addProficiency lists the outcomes of q, with their weights when no rule is applied.
func (o *outcomeModel) addProficiency(q item.Question) {
	errorRates, unexplainedRate := make([]float64, firstBuggyOutcome, firstBuggyOutcome+len(q.BuggyAnswers)), 1.0
	for i, rate := range q.ComputeChanceMatchRates() {
		if text := q.BuggyAnswers[i].Answer; !slices.Contains(o.buggyAnswers, text) {
			o.buggyAnswers, errorRates, unexplainedRate = append(o.buggyAnswers, text), append(errorRates, rate), unexplainedRate-rate
		}
	}
	if q.Body.Traits().IsFreeText {
		// The rates of typed answers are upper bounds, so their sum says little about the remainder.
		unexplainedRate = 1 - item.FreeTextMatchRate
	}
	errorRates[outcomeUnexplained], errorRates[outcomeNoAttempt] = max(unexplainedRate, minUnexplainedRate), 1
	o.weights, o.favouredWeights = make([]byLevel, len(errorRates)), make([]byLevel, len(errorRates))
	guessProbability := min(q.GuessProbability(), .5)
	for level, solveProbability := range solveProbabilities {
		errorProbability := (1 - solveProbability) * (1 - guessProbability)
		for outcome, rate := range errorRates {
			o.weights[outcome][level] = errorProbability * rate
			if solveProbability < .5 && q.Body.Traits().IsFreeText {
				o.favouredWeights[outcome][level] = errorProbability * max(item.FreeTextMatchRate-rate, 0)
			}
		}
		o.weights[outcomeCorrect][level], o.totalWeight[level] = 1-errorProbability, 1
	}
}

// computeAppliedOutcomes returns the distribution of the outcome of q when the rule id is applied.
func (o *outcomeModel) computeAppliedOutcomes(q item.Question, id item.MisconceptionID) []float64 {
	probabilities, sum, weight := make([]float64, len(o.weights)), 0.0, 1.0
	for _, buggy := range q.BuggyAnswers {
		if buggy.Misconception == id {
			probabilities[o.findOutcome(buggy)] += weight
			sum, weight = sum+weight, variantWeight
		}
	}
	if sum == 0 {
		probabilities[outcomeCorrect] = 1
		return probabilities
	}
	if q.Body.Traits().IsFreeText {
		probabilities[outcomeUnexplained] = appliedSlipProbability
	}
	for outcome := firstBuggyOutcome; outcome < len(probabilities); outcome++ {
		probabilities[outcome] *= (1 - probabilities[outcomeUnexplained]) / sum
	}
	return probabilities
}

func (o *outcomeModel) findOutcome(buggy item.BuggyAnswer) int {
	return firstBuggyOutcome + slices.Index(o.buggyAnswers, buggy.Answer)
}

func (o *outcomeModel) addRule(rule testedRule) {
	for level, present := range rule.posterior[rulePresent] {
		applied := applicationProbability * present / (present + rule.posterior[ruleAbsent][level])
		rule.expectedOdds[level] = applied / (1 - applied)
		o.totalWeight[level] += rule.expectedOdds[level]
		for outcome, probability := range rule.outcomeProbabilities {
			o.weights[outcome][level] += rule.expectedOdds[level] * probability
		}
	}
	o.rules = append(o.rules, rule)
}

// computeJoint returns the probability of outcome together with each hypothesis about rule and each level.
func (o *outcomeModel) computeJoint(rule *testedRule, outcome int) (joint testPosterior) {
	for hypothesis, odds := range [2]float64{rulePresent: applicationOdds} {
		for level, expectedOdds := range rule.expectedOdds {
			change := odds - expectedOdds
			weight := o.weights[outcome][level] + change*rule.outcomeProbabilities[outcome]
			if rule.outcomeProbabilities[outcome] > 0 {
				weight += o.favouredWeights[outcome][level]
			}
			joint[hypothesis][level] = rule.posterior[hypothesis][level] * weight / (o.totalWeight[level] + change)
		}
	}
	return joint
}

// updateSequentialTests applies an answer to q to the test of each rule that affects q. matches are the buggy answers
// that it equals.
func (m *Model) updateSequentialTests(b *Beliefs, q item.Question, verdict answer.Verdict, matches []item.BuggyAnswer) {
	o := m.buildOutcomeModel(b, q)
	for i := range o.rules {
		rule, outcome := &o.rules[i], outcomeNoAttempt
		switch {
		case len(matches) > 0:
			// Equal answers can differ in notation, and so be different outcomes. The rule's own is used.
			ownIndex := slices.IndexFunc(matches, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == rule.id })
			outcome = o.findOutcome(matches[max(ownIndex, 0)])
		case verdict == answer.Correct:
			outcome = outcomeCorrect
		case verdict == answer.Incorrect:
			outcome = outcomeUnexplained
		}
		posterior := o.computeJoint(rule, outcome)
		posterior.normalize()
		b.getOrCreateCounts(rule.id).logLikelihoods = posterior.applyTransition()
	}
}

// ComputeExpectedEvidence returns how far an answer to q is expected to advance the sequential tests of the
// misconceptions that the pupil has and that are neither likely nor ruled out, in nats. Each adds its probability times the
// Kullback-Leibler divergence of the outcome with it from the outcome without it. Unlike information gain, this stays
// high while a misconception is probable but short of the threshold.
func (m *Model) ComputeExpectedEvidence(b *Beliefs, q item.Question) (evidence float64) {
	o := m.buildOutcomeModel(b, q)
	for i := range o.rules {
		rule := &o.rules[i]
		if rule.isSettled {
			continue
		}
		priorOdds := rule.posterior[rulePresent].sum() / rule.posterior[ruleAbsent].sum()
		for outcome := range o.weights {
			if outcome != outcomeNoAttempt {
				joint := o.computeJoint(rule, outcome)
				present := joint[rulePresent].sum()
				evidence += present * math.Log(present/joint[ruleAbsent].sum()/priorOdds)
			}
		}
	}
	return max(evidence, 0)
}
