package item

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// Fractions of the incorrect answers of a pupil who follows no buggy rule.
const (
	// FreeTextMatchRate is the fraction of typed ones that match any of the question's buggy answers. Each is given at least
	// half of it, because knowing more rules does not make a popular error rarer.
	FreeTextMatchRate = .25
	// slipMatchRate is added for a typed buggy answer that a counting slip gives too.
	slipMatchRate = .15
	// minMatchRate bounds the evidence from one match, however many answers are possible.
	minMatchRate = .05
)

// ComputeChanceMatchRates returns, for each of BuggyAnswers, the probability that a pupil who follows no rule gives that
// answer when they are incorrect. The lower it is, the stronger the evidence from a match.
func (q Question) ComputeChanceMatchRates() []float64 {
	if len(q.BuggyAnswers) == 0 {
		return nil
	}
	candidates, isExhaustive := q.ListCandidateAnswers()
	guessProbability, rates := min(q.GuessProbability(), .5), make([]float64, len(q.BuggyAnswers))
	for i, buggy := range q.BuggyAnswers {
		rate := guessProbability / (1 - guessProbability)
		if q.Body.Traits().IsFreeText {
			rate = max(rate, FreeTextMatchRate*max(float64(q.countBuggyAnswers(buggy.Answer))/float64(len(q.BuggyAnswers)), .5))
			if isCountingSlip(buggy.Answer, q.Key) {
				rate += slipMatchRate
			}
		}
		// Candidates that are not exhaustive are the neighbours of the key, where most errors fall.
		if !isExhaustive && slices.Contains(candidates, buggy.Answer) {
			rate = max(rate, 1/float64(len(candidates)))
		}
		rates[i] = min(max(rate, minMatchRate), 1)
	}
	return rates
}

func (q Question) countBuggyAnswers(text string) (count int) {
	for _, buggy := range q.BuggyAnswers {
		if buggy.Answer == text {
			count++
		}
	}
	return count
}

// isCountingSlip reports whether the numerals a and b differ only in their last digit, by 1 or 2.
func isCountingSlip(a, b string) bool {
	last := len(a) - 1
	return len(a) == len(b) && last >= 0 && a[:last] == b[:last] && strings.Trim(a[last:]+b[last:], "0123456789") == "" &&
		max(a[last], b[last])-min(a[last], b[last]) <= 2
}

// ComputeDetectionPower returns how well q detects the misconception id, from 0 to 1. It is 0 if id has no buggy answer
// or has the only incorrect option, and 1 if a match by chance has a probability of at most FreeTextMatchRate. An answer
// that another misconception gives too counts for a quarter.
func (q Question) ComputeDetectionPower(id MisconceptionID) float64 {
	const sharedAnswerWeight = .25
	index := slices.IndexFunc(q.BuggyAnswers, func(buggy BuggyAnswer) bool { return buggy.Misconception == id })
	if index < 0 {
		return 0
	}
	power := min(math.Log(q.ComputeChanceMatchRates()[index])/math.Log(FreeTextMatchRate), 1)
	if q.countBuggyAnswers(q.BuggyAnswers[index].Answer) > 1 {
		power *= sharedAnswerWeight
	}
	return power
}

// ProbeSource is a part of a skill, at one level, whose questions detect a misconception.
type ProbeSource struct {
	// PartIndex is the index in Skill.Parts.
	PartIndex, Level int
	// MeanPower is the mean of ComputeDetectionPower over a sample of its questions, in which a repeat counts as 0.
	MeanPower float64
}

// maxProbeAttemptCount bounds the samples of GenerateProbeQuestion and ResampleToDetect. Most sources need one.
const maxProbeAttemptCount = 12

// GenerateProbeQuestion samples the probe sources of the misconception id until a question can detect it. It returns
// the last of maxProbeAttemptCount samples if none can, and any question at level if the skill has no such source.
func (s *Skill) GenerateProbeQuestion(r *rand.Rand, id MisconceptionID, level int) (q Question) {
	var sources []ProbeSource
	if s.ListProbeSources != nil {
		sources = s.ListProbeSources(id)
	}
	if len(sources) == 0 {
		return s.GenerateQuestion(r, level)
	}
	for range maxProbeAttemptCount {
		source := sources[r.IntN(len(sources))]
		if q = s.GeneratePartQuestion(r, &s.Parts[source.PartIndex], source.Level); q.ComputeDetectionPower(id) > 0 {
			break
		}
	}
	return q
}

// ResampleToDetect returns a question of the same part and level as q, which the skill generated, that can detect the
// first of ids for which that part is a probe source. It returns q if q can already, or if it finds none.
func (s *Skill) ResampleToDetect(r *rand.Rand, q Question, ids []MisconceptionID) Question {
	if len(ids) == 0 || s.ListProbeSources == nil {
		return q
	}
	part := s.FindPart(q)
	index := slices.IndexFunc(ids, func(id MisconceptionID) bool {
		return slices.ContainsFunc(s.ListProbeSources(id), func(source ProbeSource) bool { return &s.Parts[source.PartIndex] == part })
	})
	if index < 0 || q.ComputeDetectionPower(ids[index]) > 0 {
		return q
	}
	for range maxProbeAttemptCount {
		if other := s.GeneratePartQuestion(r, part, q.Level); other.ComputeDetectionPower(ids[index]) > 0 {
			return other
		}
	}
	return q
}
