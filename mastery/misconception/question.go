package misconception

import (
	"cmp"
	"slices"
)

// A question's answers are identified by index. These two come first, and then its expected incorrect answers.
const (
	CorrectAnswer = iota
	OtherAnswer
)

// ByProficiency has a value for each proficiency level.
type ByProficiency [ProficiencyLevelCount]float64

// QuestionTable is the conditional distribution of an evidence node. A pupil either applies one of their buggy rules,
// each in proportion to its odds, or (with weight 1) answers according to proficiency.
type QuestionTable struct {
	// CorrectProbability is the probability of the correct answer when no rule is applied.
	CorrectProbability ByProficiency `json:"right"`
	// UnexplainedErrors is the distribution of the incorrect answers when no rule is applied.
	UnexplainedErrors []float64   `json:"stray"`
	Rules             []RuleTable `json:"rules,omitempty"`
}

// RuleTable is the effect of one misconception on a question.
type RuleTable struct {
	// Member is the misconception's node in its family.
	Member int `json:"member"`
	// ApplicationOdds are the odds that a pupil who has the misconception applies its rule.
	ApplicationOdds ByProficiency `json:"odds"`
	// AnswerDistribution is the probability of each answer when the rule is applied.
	AnswerDistribution []float64 `json:"gives"`
}

// HasRuleFor reports whether applying one of the rules of q can give the answer at index answer.
func (q QuestionTable) HasRuleFor(answer int) bool {
	return slices.ContainsFunc(q.Rules, func(rule RuleTable) bool { return rule.AnswerDistribution[answer] > 0 })
}

// WithAnswerCount returns q extended to answerCount answers. The added answers counted as OtherAnswer when q was trained,
// so they share half of its probability, and are the same evidence as it is.
func (q QuestionTable) WithAnswerCount(answerCount int) QuestionTable {
	addedCount := answerCount - len(q.UnexplainedErrors)
	if addedCount <= 0 {
		return q
	}
	extendDistribution := func(distribution []float64) []float64 {
		half := distribution[OtherAnswer] / 2
		distribution = slices.Concat(distribution, slices.Repeat([]float64{half / float64(addedCount)}, addedCount))
		distribution[OtherAnswer] = half
		return distribution
	}
	q.UnexplainedErrors, q.Rules = extendDistribution(q.UnexplainedErrors), slices.Clone(q.Rules)
	for i, rule := range q.Rules {
		q.Rules[i].AnswerDistribution = extendDistribution(rule.AnswerDistribution)
	}
	return q
}

// Evidence is the likelihood of what a pupil submitted, for each answer that they might have intended.
type Evidence []float64

// NewHardEvidence returns the evidence that the pupil gave exactly the answer at index answer, out of answerCount.
func NewHardEvidence(answer, answerCount int) Evidence {
	e := make(Evidence, answerCount)
	e[answer] = 1
	return e
}

func (e Evidence) computeLikelihood(distribution []float64) (likelihood float64) {
	for answer, weight := range e {
		likelihood += weight * distribution[answer]
	}
	return likelihood
}

// A cell is one assignment of only the nodes that a question depends on: a bit for each of its rules, then proficiency.
// Computing on cells keeps the cost of a question near one pass over the belief.

// mapStatesToCells returns the cell of each state of a family with memberCount members. It reuses buffer if that is
// large enough.
func (q QuestionTable) mapStatesToCells(buffer []uint16, memberCount int) []uint16 {
	cells := append(buffer[:0], make([]uint16, ProficiencyLevelCount<<memberCount)...)
	for ruleIndex, rule := range q.Rules {
		cells[1<<rule.Member] = 1 << ruleIndex
	}
	// The states with memberBit set repeat the states below it, with that member's cell bit added.
	for memberBit := 1; memberBit < 1<<memberCount; memberBit *= 2 {
		for lowerBits, cell := range cells[1:memberBit] {
			cells[memberBit+1+lowerBits] = cells[memberBit] | cell
		}
	}
	for state := 1 << memberCount; state < len(cells); state++ {
		cells[state] = cells[state-1<<memberCount] + 1<<len(q.Rules)
	}
	return cells
}

// sumByCell marginalises the belief onto cellCount cells; cells is from mapStatesToCells.
func (b Belief) sumByCell(cells []uint16, cellCount int) []float64 {
	cellMasses := make([]float64, cellCount)
	for state, cell := range cells {
		cellMasses[cell] += b[state]
	}
	return cellMasses
}

// sumOddsByCell returns, for each cell, the sum of ApplicationOdds × weight over the rules present in it.
func (q QuestionTable) sumOddsByCell(weight func(RuleTable) float64) []float64 {
	ruleSetCount := 1 << len(q.Rules)
	sums := make([]float64, ProficiencyLevelCount*ruleSetCount)
	for ruleIndex, rule := range q.Rules {
		scale, bit := weight(rule), 1<<ruleIndex
		for proficiency, odds := range rule.ApplicationOdds {
			for cell := proficiency * ruleSetCount; cell < proficiency*ruleSetCount+bit; cell++ {
				sums[cell+bit] = sums[cell] + odds*scale
			}
		}
	}
	return sums
}

// computeRuleLikelihoods returns, for each cell, the unnormalised likelihood of e from applying a rule.
func (q QuestionTable) computeRuleLikelihoods(e Evidence) []float64 {
	return q.sumOddsByCell(func(r RuleTable) float64 { return e.computeLikelihood(r.AnswerDistribution) })
}

// computeLikelihoods returns the probability of e in each cell.
func (q QuestionTable) computeLikelihoods(e Evidence) []float64 {
	likelihoods, unexplained := q.computeRuleLikelihoods(e), e.computeLikelihood(q.UnexplainedErrors)
	for cell, odds := range q.sumOddsByCell(func(RuleTable) float64 { return 1 }) {
		correct := q.CorrectProbability[cell>>len(q.Rules)]
		likelihoods[cell] = (likelihoods[cell] + correct*e[CorrectAnswer] + (1-correct)*unexplained) / (1 + odds)
	}
	return likelihoods
}

// ItemTemplateTable holds the parameters shared by the questions of one item template.
type ItemTemplateTable struct {
	CorrectProbability ByProficiency `json:"right"`
	// ApplicationOdds has an entry for each member of the family: zero if its rule did not occur in training.
	ApplicationOdds []ByProficiency `json:"odds"`
}

// WithItemTemplate returns a copy of q with the CorrectProbability and non-zero ApplicationOdds of itemTemplate.
func (q QuestionTable) WithItemTemplate(itemTemplate ItemTemplateTable) QuestionTable {
	q.CorrectProbability, q.Rules = itemTemplate.CorrectProbability, slices.Clone(q.Rules)
	for i, rule := range q.Rules {
		q.Rules[i].ApplicationOdds = cmp.Or(itemTemplate.ApplicationOdds[rule.Member], rule.ApplicationOdds)
	}
	return q
}
