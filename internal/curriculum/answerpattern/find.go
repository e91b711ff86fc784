package answerpattern

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

const (
	// MinPupilCount is how many different pupils must have given a pattern's answer.
	MinPupilCount = 3
	// minQuestionCount is how many different questions a pattern must cover, unless its relation is SameQuestion.
	minQuestionCount = 3
	// significanceLevel bounds the probability that chance gives an item template any pattern over several questions.
	significanceLevel = .01
	// shiftCount is how many other answers each question is paired with to estimate the rate of chance matches.
	shiftCount = 8
)

// Observation is one incorrect first attempt that matches no buggy answer.
type Observation struct {
	QuestionID, PupilID int64
	Question            *item.Question
	SubmittedAnswer     string
}

// Finding is a pattern with the observations that match it, in their order in the input.
type Finding struct {
	Pattern                   item.AnswerPattern
	Observations              []Observation
	PupilCount, QuestionCount int
}

// sample is an Observation with what is derived from it once.
type sample struct {
	Observation
	questionText string
	operands     operands
	value        *big.Rat // of SubmittedAnswer, or nil
	// isExcluded is set once the sample is in a finding or is known to be explained, and isSearched once that is known.
	isExcluded, isSearched bool
}

// candidate is a pattern with its matches among trialCount samples, of which each would match by chance with
// probability chance. A SameQuestion candidate has no trialCount.
type candidate struct {
	pattern    item.AnswerPattern
	matches    []*sample
	trialCount int
	chance     float64
}

// Find returns the patterns in observations, with the most pupils first. An observation is in at most one finding, and in
// none if isExplained is true of it. isExplained may be slow: it is called only on the matches of a frequent pattern.
func Find(observations []Observation, isExplained func(Observation) bool) (findings []Finding) {
	scopes := groupBy(observations, func(o Observation) item.AnswerPattern {
		// Each custom question is an item template of its own.
		if o.Question.Skill.IsCustom() {
			return item.AnswerPattern{Skill: o.Question.Skill}
		}
		return item.AnswerPattern{Skill: o.Question.Skill, ItemTemplate: o.Question.ItemTemplate}
	})
	for _, scope := range scopes {
		if len(scope.members) >= MinPupilCount {
			findings = append(findings, findInScope(scope.key, scope.members, isExplained)...)
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(b.PupilCount-a.PupilCount, len(b.Observations)-len(a.Observations))
	})
	return findings
}

func findInScope(scope item.AnswerPattern, observations []Observation, isExplained func(Observation) bool) (findings []Finding) {
	samples := make([]*sample, len(observations))
	for index, o := range observations {
		samples[index] = &sample{
			Observation: o, questionText: formatQuestionText(*o.Question), operands: readOperands(*o.Question), value: answer.ParseUnitlessValue(o.SubmittedAnswer),
		}
	}
	general := slices.Concat(listComputedCandidates(scope, samples), listSameAnswerCandidates(scope, samples))
	slices.SortStableFunc(general, func(a, b candidate) int { return len(b.matches) - len(a.matches) })
	for _, c := range slices.Concat(general, listSameQuestionCandidates(scope, samples)) {
		if !c.isFrequent(len(general)) {
			continue
		}
		c.matches = slices.DeleteFunc(c.matches, func(s *sample) bool {
			if !s.isSearched {
				s.isSearched, s.isExcluded = true, isExplained(s.Observation)
			}
			return !IsMatch(c.pattern, *s.Question, s.SubmittedAnswer)
		})
		if c.isFrequent(len(general)) && IsValid(c.pattern) {
			findings = append(findings, c.buildFinding())
		}
	}
	return findings
}

func listComputedCandidates(scope item.AnswerPattern, samples []*sample) (candidates []candidate) {
	for _, r := range relations {
		scope.Relation = item.RelationID(r.id)
		c, shiftedMatchCount := candidate{pattern: scope, chance: r.minChance}, 0
		shifts := min(shiftCount, len(samples)-1)
		for index, s := range samples {
			expected := r.evaluate(s.operands)
			if expected == nil || isEqual(expected, s.operands.key) {
				continue
			}
			if c.trialCount++; isEqual(expected, s.value) {
				c.matches, c.chance = append(c.matches, s), max(c.chance, computeOptionChance(s.Question))
			}
			for shift := range shifts {
				if other := samples[(index+shift+1)%len(samples)]; isEqual(expected, other.value) && other.questionText != s.questionText {
					shiftedMatchCount++
				}
			}
		}
		if c.trialCount > 0 {
			c.chance = max(c.chance, float64(shiftedMatchCount)/float64(c.trialCount*shifts))
			candidates = append(candidates, c)
		}
	}
	return candidates
}

// computeOptionChance returns the probability that a guess at q is a given answer, if it is neither the key nor a buggy
// answer.
func computeOptionChance(q *item.Question) float64 {
	if q.GuessProbability() == 0 {
		return 0
	}
	return 1 / max(1/q.GuessProbability()-float64(1+len(q.BuggyAnswers)), 1)
}

func listSameAnswerCandidates(scope item.AnswerPattern, samples []*sample) (candidates []candidate) {
	scope.Relation = SameAnswer
	for _, group := range groupBy(samples, (*sample).normalizeAnswer) {
		if first := group.members[0]; len(group.members) >= minQuestionCount {
			scope.Answer = first.SubmittedAnswer
			candidates = append(candidates, candidate{scope, group.members, len(samples), max(commonMinChance, computeOptionChance(first.Question))})
		}
	}
	return candidates
}

func listSameQuestionCandidates(scope item.AnswerPattern, samples []*sample) (candidates []candidate) {
	for _, group := range groupBy(samples, func(s *sample) item.AnswerPattern {
		return item.AnswerPattern{
			Skill: scope.Skill, ItemTemplate: s.Question.ItemTemplate, Relation: SameQuestion, QuestionText: s.questionText, Key: s.Question.Key,
			Answer: s.normalizeAnswer(),
		}
	}) {
		group.key.Answer = group.members[0].SubmittedAnswer
		candidates = append(candidates, candidate{pattern: group.key, matches: group.members})
	}
	return candidates
}

// normalizeAnswer returns a text that is equal for answers of equal value.
func (s *sample) normalizeAnswer() string {
	if s.value != nil {
		return s.value.RatString()
	}
	return answer.Normalize(s.SubmittedAnswer)
}

// isFrequent removes the excluded matches, and reports whether the rest are enough. The test against chance has a
// Bonferroni correction for candidateCount.
func (c *candidate) isFrequent(candidateCount int) bool {
	c.matches = slices.DeleteFunc(c.matches, func(s *sample) bool { return s.isExcluded })
	if len(c.matches) < MinPupilCount || c.countPupils() < MinPupilCount {
		return false
	}
	return c.pattern.Relation == SameQuestion ||
		c.countQuestions() >= minQuestionCount && computeBinomialTail(len(c.matches), c.trialCount, c.chance)*float64(candidateCount) < significanceLevel
}

func (c *candidate) countPupils() int {
	return len(groupBy(c.matches, func(s *sample) int64 { return s.PupilID }))
}

func (c *candidate) countQuestions() int {
	return len(groupBy(c.matches, func(s *sample) string { return s.questionText }))
}

// buildFinding also excludes the matches of c from later findings.
func (c *candidate) buildFinding() Finding {
	finding := Finding{Pattern: c.pattern, PupilCount: c.countPupils(), QuestionCount: c.countQuestions()}
	for _, s := range c.matches {
		finding.Observations, s.isExcluded = append(finding.Observations, s.Observation), true
	}
	return finding
}

// computeBinomialTail returns the probability of at least successCount successes in trialCount trials.
func computeBinomialTail(successCount, trialCount int, probability float64) (tail float64) {
	if probability >= 1 {
		return 1
	}
	logFactorial := func(n int) float64 {
		value, _ := math.Lgamma(float64(n + 1))
		return value
	}
	for k := successCount; k <= trialCount; k++ {
		tail += math.Exp(logFactorial(trialCount) - logFactorial(k) - logFactorial(trialCount-k) +
			float64(k)*math.Log(probability) + float64(trialCount-k)*math.Log1p(-probability))
	}
	return tail
}

type group[Key comparable, Element any] struct {
	key     Key
	members []Element
}

// groupBy returns the groups in order of first appearance.
func groupBy[Key comparable, Element any](elements []Element, getKey func(Element) Key) (groups []group[Key, Element]) {
	indexes := map[Key]int{}
	for _, element := range elements {
		key := getKey(element)
		index, found := indexes[key]
		if !found {
			index, indexes[key], groups = len(groups), len(groups), append(groups, group[Key, Element]{key: key})
		}
		groups[index].members = append(groups[index].members, element)
	}
	return groups
}
