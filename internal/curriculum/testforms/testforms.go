// Package testforms holds the isomorphic sets of decimal problems that assessments use, after AdaptErrEx. Every set has
// six problems for each of the seven decimal misconceptions.
package testforms

import (
	"math/rand/v2"
	"strings"
	"sync"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// QuestionCount is the number of questions in each set. Spare has further questions after those.
const QuestionCount = 42

// SetID identifies a set by its letter.
type SetID byte

// The sets. Spare is for the adaptive test, so that it reveals no problem of the other three.
const (
	A SetID = 'A' + iota
	B
	C
	Spare
)

// ListSetOrders returns the six orders in which a pupil can take sets A, B and C.
func ListSetOrders() []string { return []string{"ABC", "ACB", "BAC", "BCA", "CAB", "CBA"} }

// ListMisconceptions returns the seven misconceptions that the sets distinguish.
func ListMisconceptions() []item.MisconceptionID {
	return []item.MisconceptionID{buggyrules.LongerIsLarger, buggyrules.ShorterIsLarger, buggyrules.SeparateNumbers, buggyrules.BelowOneIsNegative,
		buggyrules.ZerosMisread, buggyrules.MultiplyingMakesBigger, buggyrules.DividingMakesSmaller}
}

// ListSkills returns the skills that the sets ask about.
func ListSkills() []item.SkillID {
	return []item.SkillID{skillTenths, skillHundredths, skillCompare, skillOrder, skillZeros, skillAdd, skillMultiplyByWhole, skillSizeOfAnswers, skillDivide}
}

// ListQuestions returns the questions of setID in the order asked. They are shared, and must not be modified.
func ListQuestions(setID SetID) []item.Question { return loadSets()[setID-A] }

const (
	skillTenths          item.SkillID = "tenths"
	skillHundredths      item.SkillID = "hundredths"
	skillCompare         item.SkillID = "compare-decimals"
	skillOrder           item.SkillID = "order-decimals"
	skillAdd             item.SkillID = "add-decimals"
	skillMultiplyByWhole item.SkillID = "multiply-decimal-by-whole"
	skillZeros           item.SkillID = "decimal-zeros"
	skillSizeOfAnswers   item.SkillID = "size-of-answers"
	skillDivide          item.SkillID = "divide-by-decimals"
)

type variants [Spare - A + 1]string

type problem struct {
	skill   item.SkillID
	level   int
	kind    problemKind
	numbers variants
}

// loadSets interleaves the misconceptions' problems, so that no answer suggests the next.
var loadSets = sync.OnceValue(func() (sets [len(variants{})][]item.Question) {
	groups := listProblemGroups()
	for setIndex := range sets {
		for index := range QuestionCount {
			p := groups[index%len(groups)][index/len(groups)]
			sets[setIndex] = append(sets[setIndex], p.generateQuestion(SetID(setIndex)+A, index, p.numbers[setIndex]))
		}
	}
	for _, p := range listSpareProblems() {
		for _, numbers := range p.numbers {
			sets[Spare-A] = append(sets[Spare-A], p.generateQuestion(Spare, len(sets[Spare-A]), numbers))
		}
	}
	return sets
})

// generateQuestion returns the question about numbers, which is at index in setID.
func (p problem) generateQuestion(setID SetID, index int, numbers string) item.Question {
	itemTemplate := generator.NewTemplate("check-"+string(p.kind), "",
		func(g *generator.Sampler) *generator.Draft { return p.kind.generateQuestion(g, numbers) })
	skill := generator.NewSkill(item.Skill{ID: p.skill, Misconceptions: ListMisconceptions()}, itemTemplate)
	return skill.GenerateQuestion(rand.New(rand.NewPCG(uint64(setID-A), uint64(index))), p.level)
}

// problemKind is the kind of question asked about a problem's numbers. Its value is part of the stored item template
// name.
type problemKind string

const (
	kindComparison problemKind = "sign"
	kindLargest    problemKind = "largest"
	kindSmallest   problemKind = "smallest"
	kindOrder      problemKind = "order"
	kindExpression problemKind = "sum"
	// These two compare an expression with its first operand: "8 × 0.5 □ 8" and "8 □ 8 × 0.5".
	kindExpressionOnLeft  problemKind = "against-start"
	kindExpressionOnRight problemKind = "start-against"
)

func (k problemKind) generateQuestion(g *generator.Sampler, text string) *generator.Draft {
	parts := strings.Fields(text)
	switch k {
	case kindComparison:
		return g.NewComparison(parts[0], parts[1])
	case kindLargest:
		return g.NewExtremum(generator.LargestFirst, parts...)
	case kindSmallest:
		return g.NewExtremum(generator.SmallestFirst, parts...)
	case kindOrder:
		return g.NewNumberOrder(generator.SmallestFirst, parts...)
	case kindExpression:
		key, _ := evaluateExpression(text)
		return g.NewExpression(text, key)
	case kindExpressionOnLeft:
		return generateMagnitudeComparison(g, text, parts[0], 1).SetDisplay("%s □ %s", text, parts[0])
	default:
		return generateMagnitudeComparison(g, text, parts[0], -1).SetDisplay("%s □ %s", parts[0], text)
	}
}

// evaluateExpression returns the key and buggy answers of text. It ignores errors, because the package's tests parse
// every expression.
func evaluateExpression(text string) (string, []item.BuggyAnswer) {
	parsed, _ := answer.ParseExpression(text)
	q, _ := buggyrules.BuildQuestion(parsed)
	return q.Key, q.BuggyAnswers
}

// generateMagnitudeComparison asks whether the expression text is more or less than firstOperand. side is 1 if the
// expression is on the left, and -1 if on the right.
func generateMagnitudeComparison(g *generator.Sampler, text, firstOperand string, side int) *generator.Draft {
	formatComparison := func(result string) string {
		a, _ := answer.Parse(result)
		b, _ := answer.Parse(firstOperand)
		return []string{"<", "=", ">"}[1+side*a.Rat().Cmp(b.Rat())]
	}
	key, buggyAnswers := evaluateExpression(text)
	oppositeSign := map[string]string{"<": ">", ">": "<"}[formatComparison(key)]
	d := g.NewChoice(generator.ListOptions(formatComparison(key), "=", oppositeSign), "Which sign goes in the box? You don’t need to work it out.")
	for _, buggyAnswer := range buggyAnswers {
		if buggyAnswer.Misconception == buggyrules.MultiplyingMakesBigger || buggyAnswer.Misconception == buggyrules.DividingMakesSmaller {
			d.AddBuggyAnswer(buggyAnswer.Misconception, formatComparison(buggyAnswer.Answer))
		}
	}
	return d
}
