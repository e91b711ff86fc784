package diagnosis

import (
	"math"
	"slices"
	"time"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/mastery/misconception"
)

// Parameters of the transition model.
const (
	// halfLife is how long a belief takes, with no answers, to decay half way to the prior.
	halfLife = 180 * 24 * time.Hour
	// driftPerAnswer is the prior's weight after each answer, which keeps every belief revisable.
	driftPerAnswer = .002
	// The probabilities that feedback on one question removes a misconception that it detects, and that it raises
	// proficiency.
	practiceUnlearnProbability, practiceImproveProbability = .02, .02
	// remediationUnlearnProbability is the probability that a remediation removes its misconception.
	remediationUnlearnProbability = .5
)

// ObservePractice updates b with a scored first attempt in practice, after which the pupil got feedback. If submitted
// is not an attempt, such as "" for "I don't know", it only ends the skill's correct streak.
func (m *Model) ObservePractice(b *Beliefs, q item.Question, submitted string, at time.Time) {
	verdict := q.Mark(submitted).Verdict
	m.updateBeliefs(b, m.buildAnsweredNode(q, verdict), submitted, verdict, at, practiceSetting)
}

// ObserveAssessment is ObservePractice for an answer in an assessment, where the pupil gets no feedback.
func (m *Model) ObserveAssessment(b *Beliefs, q item.Question, submitted string, at time.Time) {
	verdict := q.Mark(submitted).Verdict
	m.updateBeliefs(b, m.buildAnsweredNode(q, verdict), submitted, verdict, at, assessmentSetting)
}

// updateBeliefs updates b, and returns the misconceptions that submitted matches.
func (m *Model) updateBeliefs(b *Beliefs, n questionNode, submitted string, verdict answer.Verdict, at time.Time, setting answerSetting) []item.MisconceptionID {
	var matches []item.BuggyAnswer
	if verdict == answer.Incorrect {
		matches = n.question.MatchBuggyAnswers(submitted)
	}
	m.updateSequentialTests(b, n.question, verdict, matches)
	matched := b.updateCounts(n, verdict, matches)
	if !isAttempt(verdict) {
		return nil
	}
	evidence := n.buildEvidence(submitted, verdict)
	var buffer [misconception.ProficiencyLevelCount << buggyrules.MaxFamilySize]float64 // on the stack: one class's assessment makes thousands of calls
	for i, network := range n.networks {
		if setting.explainsAcrossFamilies && b.isExplainedOutside(network, matched) {
			continue
		}
		table, belief := n.tables[i], b.loadBeliefInto(buffer[:], network, at)
		belief.ApplyEvidence(table, evidence)
		b.updateLikelyFlags(network, belief, matched, setting)
		if setting.hasFeedback {
			applyFeedback(belief, table)
		}
		belief.MixWithPrior(network.prior(), driftPerAnswer)
		b.storeBelief(network, belief, at)
	}
	return matched
}

// isExplainedOutside reports whether matched has no member of n, and has a misconception that its sequential test
// favours. n cannot represent that cause, and would count the answer against its own members.
func (b *Beliefs) isExplainedOutside(n *network, matched []item.MisconceptionID) (isExplained bool) {
	for _, id := range matched {
		if slices.Contains(n.keys, hashName(id)) {
			return false
		}
		posterior := findByKey(b.evidence, misconceptionKey, hashName(id)).logLikelihoods.computePosterior()
		isExplained = isExplained || posterior[rulePresent].sum() > referencePrior
	}
	return isExplained
}

func applyFeedback(belief misconception.Belief, table misconception.QuestionTable) {
	belief.ApplyProficiencyGain(practiceImproveProbability)
	for _, rule := range table.Rules {
		if rule.AnswerDistribution[misconception.CorrectAnswer] == 0 {
			belief.ApplyUnlearning(rule.Member, practiceUnlearnProbability)
		}
	}
}

// ObserveRemediation updates b after the remediation of misconception id. Later answers show whether it worked.
func (m *Model) ObserveRemediation(b *Beliefs, id item.MisconceptionID, at time.Time) {
	location, isKnown := m.locations[id]
	if !isKnown {
		return
	}
	belief := b.loadBelief(location.network, at)
	belief.ApplyUnlearning(location.member, remediationUnlearnProbability)
	b.storeBelief(location.network, belief, at)
	counts := b.getOrCreateCounts(id)
	counts.credit, counts.isLikely = max(counts.credit, creditAfterRemediation), false
}

// loadBelief returns a copy of the belief in n, decayed to now.
func (b *Beliefs) loadBelief(n *network, now time.Time) misconception.Belief {
	return b.loadBeliefInto(nil, n, now)
}

// loadBeliefInto is loadBelief, reusing buffer if that is large enough.
func (b *Beliefs) loadBeliefInto(buffer misconception.Belief, n *network, now time.Time) misconception.Belief {
	prior, stored := n.prior(), findByKey(b.joints, networkKey, n.key)
	belief := append(buffer[:0], prior...)
	if !stored.probabilities.unpackInto(belief) {
		return belief
	}
	if elapsed := now.Unix() - stored.updatedAt; stored.updatedAt != 0 && elapsed > 0 {
		belief.MixWithPrior(prior, 1-math.Exp2(-float64(elapsed)/halfLife.Seconds()))
	}
	return belief
}

func (b *Beliefs) storeBelief(n *network, belief misconception.Belief, at time.Time) {
	stored := findOrAppend(&b.joints, networkKey, n.key)
	stored.updatedAt = max(stored.updatedAt, at.Unix())
	stored.probabilities = packBelief(stored.probabilities, belief)
}
