package diagnosis

import (
	"cmp"
	"slices"
	"time"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/mastery/misconception"
)

// Thresholds for reporting a misconception.
const (
	suspectedThreshold = .25
	// It becomes likely on an answer that matches it, once minMatchedQuestionCount questions have matched and it has
	// reached both thresholds of the answerSetting.
	minMatchedQuestionCount = 2
	// It stays likely down to likelyExitThreshold: hysteresis keeps a report stable from answer to answer.
	likelyExitThreshold = .6
	// maxMatchedQuestionCount bounds evidenceCounts.matchedQuestions.
	maxMatchedQuestionCount = 20
)

// Ruling a misconception out is a sequential test, whose credit counts correct answers to questions that can detect it.
// A pupil who applies it 60% of the time gives four of those in a row 2.6% of the time, and one matching answer cancels
// three correct ones. The credit does not depend on trained tables, so training cannot weaken the test.
const (
	ruleOutCredit  = 4
	creditPerMatch = -3
	// At maxCredit it stays ruled out after one match. From minCredit, ten correct answers rule it out.
	maxCredit, minCredit   = ruleOutCredit - creditPerMatch, ruleOutCredit - ruleOutStreakLength
	creditAfterRemediation = -2
	// ruleOutStreakLength consecutive correct answers on a skill rule out all its misconceptions, whatever was asked.
	ruleOutStreakLength = 10
)

// Finding is a misconception that a pupil's answers have matched and that they may still have.
type Finding struct {
	ID          item.MisconceptionID
	Probability float64
	// MatchedQuestionCount counts the distinct questions that have matched it since it was last ruled out, up to 20.
	MatchedQuestionCount int
	// IsLikely requires two such questions. Until then the misconception is only suspected, and is not reported.
	IsLikely bool
}

func (b *Beliefs) getOrCreateCounts(id item.MisconceptionID) *evidenceCounts {
	return findOrAppend(&b.evidence, misconceptionKey, hashName(id))
}

// isSettled reports whether the misconception is likely or ruled out.
func (e evidenceCounts) isSettled() bool { return e.isLikely || e.credit >= ruleOutCredit }

// updateCounts updates the skill's streak and the evidence counts. It returns the misconceptions of matches, which are
// the buggy answers that the pupil gave.
func (b *Beliefs) updateCounts(n questionNode, verdict answer.Verdict, matches []item.BuggyAnswer) []item.MisconceptionID {
	q := n.question
	streak := findOrAppend(&b.streaks, skillKey, hashName(q.Skill))
	if verdict == answer.Correct {
		streak.correctCount = min(streak.correctCount+1, ruleOutStreakLength)
		for _, id := range listMisconceptionIDs(q.BuggyAnswers) {
			counts := b.getOrCreateCounts(id)
			if counts.credit = min(counts.credit+1, maxCredit); counts.credit >= ruleOutCredit {
				counts.matchedQuestions, counts.isLikely = nil, false
				counts.logLikelihoods = ruledOutLogLikelihoods
			}
		}
		return nil
	}
	streak.correctCount = 0
	matched := listMisconceptionIDs(matches)
	for _, id := range matched {
		counts := b.getOrCreateCounts(id)
		counts.credit = max(counts.credit+creditPerMatch, minCredit)
		if questionKey := hashName(n.name); len(counts.matchedQuestions) < maxMatchedQuestionCount && !slices.Contains(counts.matchedQuestions, questionKey) {
			counts.matchedQuestions = append(counts.matchedQuestions, questionKey)
		}
	}
	return matched
}

// updateLikelyFlags sets isLikely for the members of n. Only those in matched can become likely.
func (b *Beliefs) updateLikelyFlags(n *network, belief misconception.Belief, matched []item.MisconceptionID, thresholds answerSetting) {
	for member, candidate := range n.members {
		counts := findByKey(b.evidence, misconceptionKey, n.keys[member])
		if counts.isLikely {
			b.getOrCreateCounts(candidate.ID).isLikely = belief.ComputeMarginal(member) >= likelyExitThreshold
		} else if len(counts.matchedQuestions) >= minMatchedQuestionCount && slices.Contains(matched, candidate.ID) &&
			counts.logLikelihoods.computeLogBayesFactor() >= thresholds.computeThreshold(len(b.evidence)) {
			b.getOrCreateCounts(candidate.ID).isLikely = belief.ComputeMarginal(member) >= thresholds.minProbability
		}
	}
}

// ListFindings returns the suspected and likely misconceptions, most probable first.
func (m *Model) ListFindings(b *Beliefs, now time.Time) []Finding {
	return m.collectFindings(b, now, func(counts evidenceCounts) bool { return len(counts.matchedQuestions) > 0 })
}

// ListLikelyFindings returns only the findings with IsLikely, which are reported to adults. It is much faster than
// ListFindings.
func (m *Model) ListLikelyFindings(b *Beliefs, now time.Time) []Finding {
	findings := m.collectFindings(b, now, func(counts evidenceCounts) bool { return counts.isLikely })
	return slices.DeleteFunc(findings, func(f Finding) bool { return !f.IsLikely })
}

func (m *Model) collectFindings(b *Beliefs, now time.Time, include func(evidenceCounts) bool) []Finding {
	var included []evidenceCounts
	for _, counts := range b.evidence {
		if len(counts.matchedQuestions) > 0 && include(counts) {
			included = append(included, counts)
		}
	}
	var findings []Finding
	for _, n := range m.networks {
		if !slices.ContainsFunc(included, func(counts evidenceCounts) bool { return slices.Contains(n.keys, counts.misconception) }) {
			continue
		}
		var belief misconception.Belief
		for member, candidate := range n.members {
			counts := findByKey(included, misconceptionKey, n.keys[member])
			if len(counts.matchedQuestions) == 0 {
				continue
			}
			if belief == nil {
				belief = b.loadBelief(n, now)
			}
			if probability := belief.ComputeMarginal(member); probability >= suspectedThreshold {
				isLikely := counts.isLikely && probability >= likelyExitThreshold
				findings = append(findings, Finding{candidate.ID, probability, len(counts.matchedQuestions), isLikely})
			}
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(b.Probability, a.Probability) })
	return findings
}

// ComputeProbability returns the probability that the pupil has misconception id, whether or not an answer has matched
// it.
func (m *Model) ComputeProbability(b *Beliefs, id item.MisconceptionID, now time.Time) float64 {
	location, isKnown := m.locations[id]
	if !isKnown {
		return 0
	}
	return b.loadBelief(location.network, now).ComputeMarginal(location.member)
}

// IsSuspected reports whether an answer has matched misconception id and its probability at now is at least
// suspectedThreshold.
func (m *Model) IsSuspected(b *Beliefs, id item.MisconceptionID, now time.Time) bool {
	return len(findByKey(b.evidence, misconceptionKey, hashName(id)).matchedQuestions) > 0 && m.ComputeProbability(b, id, now) >= suspectedThreshold
}

// ListUnresolvedMisconceptions returns the misconceptions of skill that are not yet ruled out. Correct answers to
// questions that have a buggy answer for them rule them out, as do ten consecutive correct answers on the skill.
func (m *Model) ListUnresolvedMisconceptions(b *Beliefs, skill *item.Skill, now time.Time) []item.MisconceptionID {
	if findByKey(b.streaks, skillKey, hashName(skill.ID)).correctCount >= ruleOutStreakLength {
		return nil
	}
	var unresolved []item.MisconceptionID
	for _, id := range skill.Misconceptions {
		if !skill.IsBlockedBy(id) {
			continue
		}
		if findByKey(b.evidence, misconceptionKey, hashName(id)).credit < ruleOutCredit || m.IsSuspected(b, id, now) {
			unresolved = append(unresolved, id)
		}
	}
	return unresolved
}

// ListUntestedMisconceptions returns the misconceptions of skill that questions that can detect them have yet to make
// likely or improbable, those with most evidence first. Unlike ListUnresolvedMisconceptions, it ignores the correct
// streak on the skill, and an incorrect answer that does not match counts against a misconception.
func (b *Beliefs) ListUntestedMisconceptions(skill *item.Skill) (untested []item.MisconceptionID) {
	var factors []float64
	for _, id := range skill.Misconceptions {
		counts := findByKey(b.evidence, misconceptionKey, hashName(id))
		if counts.isSettled() {
			continue
		}
		if factor := counts.logLikelihoods.computeLogBayesFactor(); factor > maxImprobableLogBayesFactor {
			index, _ := slices.BinarySearch(factors, -factor)
			factors, untested = slices.Insert(factors, index, -factor), slices.Insert(untested, index, id)
		}
	}
	return untested
}
