package multiplydivide

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

func defineRulesWithDecisions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "rules-with-decisions", Name: "Rules with decisions and repeats", Topic: item.MultiplyDivide, Year: 5,
		Description:   "Follows a simple algorithm that chooses between steps, or repeats a step until it is time to stop.",
		Prerequisites: []item.SkillID{"follow-rules", "odd-and-even", "multiples"},
		Codes:         generator.ParseCodes("AC9M5N10", "4.OA.C.5"),
		HomeActivity: "Pick a number under 20. If it is even, halve it. If it is odd, multiply by 3 and add 1. Keep going and " +
			"see where you end up. Race to find a start that takes more than ten steps to reach 1.",
		GenerateLesson: generator.NewLesson(declareRulesWithDecisionsLesson),
	},
		generator.NewTemplate("decide", "rules with a decision", generateConditionalRule).WithWeight(2),
		generator.NewTemplate("repeat-until", "rules that repeat until a limit", generateRepeatUntil),
	)
}

// conditionalRule divides a multiple of divisor by it, and adds addend to any other number.
type conditionalRule struct{ divisor, addend int }

func (r conditionalRule) String() string {
	return fmt.Sprintf("if the number is a multiple of %d, divide it by %d. If not, add %d", r.divisor, r.divisor, r.addend)
}

func (r conditionalRule) isMultiple(n int) bool { return n%r.divisor == 0 }

func (r conditionalRule) apply(n int) int {
	if r.isMultiple(n) {
		return n / r.divisor
	}
	return n + r.addend
}

func (r conditionalRule) formatDivision() string { return fmt.Sprintf("÷ %d", r.divisor) }
func (r conditionalRule) formatAddition() string { return fmt.Sprintf("+ %d", r.addend) }

// formatDecision returns the decision about n and the calculation that follows, without its result.
func (r conditionalRule) formatDecision(n int) string {
	if r.isMultiple(n) {
		return fmt.Sprintf("%d is a multiple of %d, so divide: %d %s", n, r.divisor, n, r.formatDivision())
	}
	return fmt.Sprintf("%d is not a multiple of %d, so add: %d %s", n, r.divisor, n, r.formatAddition())
}

func (r conditionalRule) newFlow(n int) *diagram.Flow {
	return diagram.NewFlow(generator.FormatWholeNumber(n)).WithDecision(fmt.Sprintf("A multiple of %d?", r.divisor), r.formatDivision(), r.formatAddition())
}

func (r conditionalRule) newSolvedFlow(n int) *diagram.Flow {
	return r.newFlow(n).TakeBranch(r.isMultiple(n), generator.FormatWholeNumber(r.apply(n)))
}

func generateConditionalRule(g *generator.Sampler) *generator.Draft {
	r := conditionalRule{g.SelectByLevel(2, g.SampleInt(2, 3), g.SampleInt(3, 5)), g.SampleInt(1, 9)}
	if intmath.GCD(r.divisor, r.addend) > 1 {
		return nil
	}
	return r.generateQuestion(g, g.Pick(r.divisor*g.SampleInt(5, 20), g.SampleInt(11, 60)), g.Level+1)
}

// generateQuestion returns nil if a number recurs, or if every iteration takes the same branch.
func (r conditionalRule) generateQuestion(g *generator.Sampler, start, iterationCount int) *generator.Draft {
	terms := []int{start}
	for index := range iterationCount {
		next := r.apply(terms[index])
		if slices.Contains(terms, next) {
			return nil
		}
		terms = append(terms, next)
	}
	inputs, end := terms[:iterationCount], terms[iterationCount]
	if !slices.ContainsFunc(inputs, func(n int) bool { return r.isMultiple(n) != r.isMultiple(start) }) {
		return nil
	}
	d := g.NewTyped(generator.FormatWholeNumber(end), "Rule: %s. Start at %d and use the rule %d times. Where do you end up?", r, start, iterationCount).
		SetModel(r.newFlow(start)).SetHint("Is %d a multiple of %d? Take that path, then decide again for the new number.", start, r.divisor).
		SetScaffold(generator.FormatWholeNumber(terms[1]), "Use the rule just once on %d. What do you get?", start)
	for _, n := range inputs {
		d.AddSolutionLine("%s = {%d}.", r.formatDecision(n), r.apply(n)).IllustrateLine(r.newSolvedFlow(n))
	}
	return d.AddSolutionLine("That is %d times, so you end up at %d.", iterationCount, end)
}

// generateRepeatUntil samples a rule that takes three or four multiplications to pass its limit.
func generateRepeatUntil(g *generator.Sampler) *generator.Draft {
	factor, limit := g.SelectByLevel(2, g.SampleInt(2, 3), g.SampleInt(2, 4)), g.SelectByLevel(50, 100, 100*g.SampleInt(2, 5))
	terms := []int{g.SampleInt(3, g.SelectByLevel(12, 25, 45))}
	for last := terms[0]; last <= limit; terms = append(terms, last) {
		last *= factor
	}
	if len(terms) < 4 || len(terms) > 5 {
		return nil
	}
	operation, labels := fmt.Sprintf("× %d", factor), digits.FormatEach(terms...)
	d := g.NewTyped(labels[len(labels)-1], "Start at %d. Keep multiplying by %d. Stop as soon as the number is more than %d. Where do you stop?", terms[0], factor, limit).
		SetModel(newChain(operation, labels[0], "", "…")).
		SetHint("Start with %s. After each step, check whether you have passed %d.", formatProduct(terms[0], factor), limit).
		SetScaffold(labels[1], "Do the first step. What is %s?", formatProduct(terms[0], factor))
	for index := 1; index < len(terms); index++ {
		decision := "Not more than %d, so repeat."
		if terms[index] > limit {
			decision = "That is more than %d, so stop."
		}
		d.AddSolutionLine("%s = {%s}. "+decision, formatProduct(terms[index-1], factor), labels[index], limit).
			IllustrateLine(newChain(operation, labels[:index+1]...).HighlightValue(index))
	}
	return d
}
