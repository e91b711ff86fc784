package addsubtract

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineAddMentally() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "add-mentally", Name: "Adding and subtracting in your head", Topic: item.AddSubtract, Year: 3,
		Description:    "Jumps by tens and ones, adds 29 as 30 less 1, and looks for pairs that make a round number.",
		Prerequisites:  []item.SkillID{"addition-facts", "place-value", "subtract-to-hundred"},
		Codes:          generator.ParseCodes("AC9M3N03", "AC9M3A02", "3.NBT.A.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.SmallerFromLarger, buggyrules.AdjustsWrongWay},
		HomeActivity: "In the car, give a sum such as 46 + 29. Both work it out silently, then tell each other how. " +
			"Ask which way was easier, and try that way on the next sum.",
		GenerateLesson: generator.NewLesson(declareAddMentallyLesson),
	},
		generator.NewTemplate("jump", "adding and subtracting in jumps", generateJumpByPlace).WithWeight(2),
		generator.NewTemplate("nearly-round", "using a nearly round number", generateNearlyRound).AtLevels(2, 3).WithWeight(2),
		generator.NewTemplate("friendly-pair", "spotting a pair that makes a round number", generateCompatiblePair),
	)
}

// operation is addition or subtraction. Its value is the sign applied to the second operand.
type operation int

const (
	addition    operation = 1
	subtraction operation = -1
)

func sampleOperation(g *generator.Sampler) operation { return g.Pick(addition, subtraction) }

func (o operation) apply(a, b int) int { return a + int(o)*b }

func (o operation) formatExpression(a, b int) string {
	if o == addition {
		return digits.Join(" + ", a, b)
	}
	return digits.Join(" − ", a, b)
}

func (o operation) formatEquation(a, b int) string {
	return o.formatExpression(a, b) + " = " + generator.FormatWholeNumber(o.apply(a, b))
}

// formatBlankEquation is formatEquation with its result marked as the blank of a solution line.
func (o operation) formatBlankEquation(a, b int) string {
	return o.formatExpression(a, b) + " = {" + generator.FormatWholeNumber(o.apply(a, b)) + "}"
}

func (o operation) verb() string {
	if o == addition {
		return "add"
	}
	return "take away"
}

func (o operation) generateMentalCalculation(g *generator.Sampler, a, b int) *generator.Draft {
	return g.NewExpression(o.formatExpression(a, b), generator.FormatWholeNumber(o.apply(a, b))).
		SetFeedback(buggyrules.SmallerFromLarger, "All of %[2]d comes off %[1]d. Keep %[1]d whole, and jump back from it.", a, b)
}

func generateJumpByPlace(g *generator.Sampler) *generator.Draft {
	op, a, b := sampleOperation(g), g.SampleNonRound(21, g.SelectByLevel(79, 99, 499)), g.SampleNonRound(11, g.SelectByLevel(39, 59, 89))
	tens, ones := b-b%10, b%10
	crossesTen := op.apply(a, ones)/10 != a/10
	if a-b < 5 || crossesTen != (g.Level > 1) {
		return nil
	}
	middle, end := op.apply(a, tens), op.apply(a, b)
	line := diagram.NewOpenLine(a, middle, end)
	plan := line.Jump(a, middle, end).Hide(middle).Hide(end)
	return op.generateMentalCalculation(g, a, b).SetModel(line.Jump(a, end).Hide(end)).
		SetHint("Start at %d. First %s the tens of %d, then the ones.", a, op.verb(), b).IllustrateHint(plan).
		SetScaffold(generator.FormatWholeNumber(middle), "What is %s?", op.formatExpression(a, tens)).
		AddSolutionLine("Split %d into tens and ones: {%d} and %d.", b, tens, ones).IllustrateLine(plan).
		AddSolutionLine("Jump the tens: %s.", op.formatBlankEquation(a, tens)).IllustrateLine(line.Jump(a, middle, end).Hide(end)).
		AddSolutionLine("Jump the ones: %s.", op.formatBlankEquation(middle, ones)).IllustrateLine(line.Jump(a, middle, end).Highlight(end))
}

func generateNearlyRound(g *generator.Sampler) *generator.Draft {
	op, adjustment := sampleOperation(g), g.SampleInt(1, 2)
	roundNumber := g.SelectByLevel(10, 10, 100) * g.SampleInt(2, 5)
	a, b := roundNumber+g.SampleNonRound(11, g.SelectByLevel(45, 45, 299)), roundNumber-adjustment
	if op.apply(a, b%10)/10 == a/10 {
		return nil // the ones do not cross a ten, so there is nothing to gain
	}
	middle, end := op.apply(a, roundNumber), op.apply(a, b)
	line := diagram.NewOpenLine(a, middle, end)
	jumps := line.Jump(a, middle).Jump(middle, end)
	return op.generateMentalCalculation(g, a, b).SetModel(line.Jump(a, end).Hide(end)).
		SetFeedback(buggyrules.AdjustsWrongWay, "If you %s %d instead of %d, that is %d too many. Which way will fix it?", op.verb(), roundNumber, b, adjustment).
		SetHint("%d is nearly %d. Use %d, then fix up the difference.", b, roundNumber, roundNumber).
		SetScaffold(generator.FormatWholeNumber(op.apply(a, roundNumber)), "What is %s?", op.formatExpression(a, roundNumber)).
		AddSolutionLine("%d is nearly %d: %s.", b, roundNumber, op.formatBlankEquation(a, roundNumber)).IllustrateLine(line.Jump(a, middle)).
		AddSolutionLine("That jump was %d too far, so now {%s|%s} %[1]d.", adjustment, (-op).verb(), op.verb()).IllustrateLine(jumps.Hide(end)).
		AddSolutionLine("%s", (-op).formatBlankEquation(middle, adjustment)).IllustrateLine(jumps.Highlight(end))
}

func generateCompatiblePair(g *generator.Sampler) *generator.Draft {
	pairSum := g.SelectByLevel(g.Pick(10, 20), 10*g.SampleInt(3, 6), 100)
	first, other := g.SampleNonRound(2, pairSum-2), g.SampleNonRound(3, g.SelectByLevel(9, 39, 89))
	if (other+first)%10 == 0 || other%10 == first%10 {
		return nil
	}
	second := pairSum - first
	expression := digits.Join(" + ", first, other, second)
	steps := diagram.NewSteps(expression, fmt.Sprintf("[%d + %d] + %d", first, second, other), fmt.Sprintf("[%d + %d]", pairSum, other),
		generator.FormatWholeNumber(pairSum+other))
	d := g.NewExpression(expression, generator.FormatWholeNumber(pairSum+other)).
		SetHint("You can add in any order. Which number goes with %d to make a round number?", first).
		SetScaffold(generator.FormatWholeNumber(pairSum), "What is %s?", addition.formatExpression(first, second)).
		AddSolutionLine("Start with the easy pair: %s.", addition.formatBlankEquation(first, second)).IllustrateLine(steps.RevealLines(3)).
		AddSolutionLine("Add the other number: %s.", addition.formatBlankEquation(pairSum, other)).IllustrateLine(steps)
	if g.Level == 1 {
		d.SetModel(diagram.NewTenFrames(first, other, second))
	}
	return d
}
