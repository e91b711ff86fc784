package likelyworking

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum/explanation"
	"foothold/internal/curriculum/item"
)

// A formula can give one buggy answer by coincidence. It is accepted as the rule's working only if it also gives that
// rule's answer to other questions of the same form.
const (
	maxGeneratedCount, maxSiblingCount = 60, 8
	// With fewer than minSiblingCount such questions, only a simple formula is accepted.
	minSiblingCount = 3
	// minSiblingMatchRate is below 1 because a rule can have variants, and a template several wordings.
	minSiblingMatchRate = .7
)

// instance is the numbers of a question's calculation, and the answers that one misconception gives to it.
type instance struct{ numbers, answers []float64 }

func newInstance(c calculation, answers ...*big.Rat) (i instance) {
	for _, number := range c.numbers {
		i.numbers = append(i.numbers, toFloat(number.Rat()))
	}
	for _, value := range answers {
		i.answers = append(i.answers, toFloat(value))
	}
	return i
}

// toFloat returns NaN for nil.
func toFloat(value *big.Rat) float64 {
	if value == nil {
		return math.NaN()
	}
	approximation, _ := value.Float64()
	return approximation
}

// isSingleDigit is true of an answer that some simple formula gives by chance.
func isSingleDigit(value *big.Rat) bool { return value.IsInt() && math.Abs(toFloat(value)) < 10 }

func isClose(a, b float64) bool {
	const tolerance = 1e-9
	return math.Abs(a-b) <= tolerance*math.Abs(b)
}

// isGivenBy ignores the sign, because a pupil takes the smaller number from the larger whichever comes first.
func (i instance) isGivenBy(f *formula) bool {
	actual := math.Abs(f.evaluateFloat(i.numbers))
	return slices.ContainsFunc(i.answers, func(expected float64) bool { return isClose(actual, math.Abs(expected)) })
}

// deriveWorking returns the lines by which buggy arises in q, and the correct lines if q has a calculation. It returns
// none if no formula is confirmed. skill is nil if q has none, as on a paper quiz.
func deriveWorking(skill *item.Skill, q item.Question, buggy item.BuggyAnswer) (lines, correctLines []explanation.Line) {
	value := parseAnswerValue(q, buggy.Answer)
	if value == nil {
		return nil, nil
	}
	c, key := recoverCalculation(q), parseAnswerValue(q, q.Key)
	target, siblings := newInstance(c, value), sampleSiblings(skill, q, c, buggy.Misconception)
	batches := c.iterateFormulas()
	if len(siblings) < minSiblingCount || countDistinctAnswers(siblings) < minSiblingCount {
		if isSingleDigit(value) || len(siblings) >= minSiblingCount {
			return nil, nil
		}
		batches, siblings = slices.Values([][]*formula{c.listSimpleFormulas()}), nil
	}
	for batch := range batches {
		batch = slices.DeleteFunc(batch, func(f *formula) bool {
			return !target.isGivenBy(f) || !isConfirmed(f, siblings) || !isEqual(c.evaluate(f), value) || !c.isPlausible(f, key)
		})
		if len(batch) > 0 {
			correctLines = c.listLines(c.root)
			countNewLines := func(f *formula) int {
				return len(slices.DeleteFunc(c.listLines(f), func(line explanation.Line) bool { return slices.Contains(correctLines, line) }))
			}
			return c.listLikelyLines(slices.MinFunc(batch, func(a, b *formula) int { return countNewLines(a) - countNewLines(b) })), correctLines
		}
	}
	return nil, nil
}

// countDistinctAnswers is low for a rule whose answer does not depend on the numbers, which any formula would misstate.
func countDistinctAnswers(siblings []instance) int {
	isSeen := map[float64]bool{}
	for _, sibling := range siblings {
		isSeen[sibling.answers[0]] = true
	}
	return len(isSeen)
}

func isConfirmed(f *formula, siblings []instance) bool {
	matchCount := 0
	for _, sibling := range siblings {
		if sibling.isGivenBy(f) {
			matchCount++
		}
	}
	return float64(matchCount) >= minSiblingMatchRate*float64(len(siblings))
}

// sampleSiblings generates questions like q, with other numbers in a calculation like c, that detect the misconception
// id. It is deterministic.
func sampleSiblings(skill *item.Skill, q item.Question, c calculation, id item.MisconceptionID) (siblings []instance) {
	if skill == nil || skill.Generate == nil {
		return nil
	}
	random, seen := rand.New(rand.NewPCG(1, 1)), [][]float64{newInstance(c).numbers}
	for generatedCount := 0; generatedCount < maxGeneratedCount && len(siblings) < maxSiblingCount; generatedCount++ {
		other := skill.GenerateTemplateQuestion(random, q.ItemTemplate, q.Level)
		var answers []*big.Rat
		for _, buggy := range other.BuggyAnswers {
			if buggy.Misconception == id {
				answers = append(answers, parseAnswerValue(other, buggy.Answer))
			}
		}
		if len(answers) == 0 || other.ItemTemplate != q.ItemTemplate && !skill.ID.IsCustom() {
			continue
		}
		otherCalculation := recoverCalculation(other)
		sibling := newInstance(otherCalculation, answers...)
		isSeen := slices.ContainsFunc(seen, func(numbers []float64) bool { return slices.Equal(numbers, sibling.numbers) })
		if !isSeen && otherCalculation.root.hasSameShape(c.root) {
			siblings, seen = append(siblings, sibling), append(seen, sibling.numbers)
		}
	}
	return siblings
}
