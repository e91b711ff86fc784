package addsubtract

import (
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/placevalue"
	"foothold/internal/english"
)

func defineEstimateSums() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "estimate-sums", Name: "Estimating and checking sums", Topic: item.AddSubtract, Year: 3,
		Description:    "Uses nearby round numbers to see that 48 + 31 is about 80, and checks a subtraction by adding.",
		Prerequisites:  []item.SkillID{"add-mentally", "number-line-whole"},
		Codes:          generator.ParseCodes("AC9M3N05", "AC9M4N07", "3.OA.D.8"),
		Misconceptions: []item.MisconceptionID{placevalue.AlwaysRoundsDown},
		HomeActivity: "At the shops, round each price to the nearest dollar and keep a running total together. " +
			"See how close you are at the checkout.",
		GenerateLesson: generator.NewLesson(declareEstimateSumsLesson),
	},
		generator.NewTemplateFrom("round-first", "rounding first to estimate", sampleEstimate, estimate.generateRoundFirst).WithWeight(2),
		generator.NewTemplateFrom("closest", "picking the closest estimate", sampleEstimate, estimate.generateClosest).WithWeight(2),
		generator.NewTemplate("check-by-adding", "checking a subtraction by adding", generateCheckByAdding),
	)
}

// estimate is an addition or subtraction whose operands a and b are both close to multiples of 10^power.
type estimate struct {
	op          operation
	a, b, power int
}

func sampleEstimate(g *generator.Sampler) estimate {
	power := g.SelectByLevel(1, 2, 3)
	unit := generator.Pow10(power)
	sampleNearMultiple := func(count int) int { return count*unit + g.Pick(-1, 1)*g.SampleInt(1, unit*24/100) }
	smaller := g.SampleInt(2, 5)
	return estimate{sampleOperation(g), sampleNearMultiple(smaller + g.SampleInt(2, 4)), sampleNearMultiple(smaller), power}
}

func (e estimate) roundOperand(n int) int { return digits.Round(n, generator.Pow10(e.power)) }
func (e estimate) roundedResult() int     { return e.op.apply(e.roundOperand(e.a), e.roundOperand(e.b)) }

// buildRoundingLine returns the number line between the multiples of unit on either side of n, with n marked.
func buildRoundingLine(n, unit int) diagram.JumpLine {
	return diagram.NewLine(n-n%unit, n-n%unit+unit, unit/10).WithHalfway().Mark(n)
}

func (e estimate) explainMethod(d *generator.Draft) *generator.Draft {
	unit, placeName := generator.Pow10(e.power), english.FormatPlaceName(e.power)
	lines := []diagram.JumpLine{buildRoundingLine(e.a, unit), buildRoundingLine(e.b, unit)}
	d.SetDisplay("%s", e.op.formatExpression(e.a, e.b)).RequireDiagnostic().
		SetModel(diagram.NewStack(lines[0], lines[1])).
		AddBuggyAnswer(placevalue.AlwaysRoundsDown, generator.FormatWholeNumber(e.op.apply(e.a-e.a%unit, e.b-e.b%unit))).
		SetFeedback(placevalue.AlwaysRoundsDown, "Check %d and %d again. The nearest %s can be above a number.", e.a, e.b, placeName).
		SetHint("You do not need the exact answer. Change %d and %d to their nearest %ss.", e.a, e.b, placeName).
		SetScaffold(generator.FormatWholeNumber(e.roundOperand(e.a)), "Which %s is %d nearest to?", placeName, e.a)
	for index, n := range []int{e.a, e.b} {
		rounded := e.roundOperand(n)
		lines[index] = lines[index].Shade(min(n, rounded), max(n, rounded)).Highlight(rounded)
		d.AddSolutionLine("The nearest %s to %d is {%d}.", placeName, n, rounded).IllustrateLine(diagram.NewStack(lines[0], lines[1]))
	}
	return d.AddSolutionLine("So the estimate is %s.", e.op.formatBlankEquation(e.roundOperand(e.a), e.roundOperand(e.b))).
		IllustrateLine(diagram.NewOpenLine(e.roundOperand(e.a), e.roundedResult()).Jump(e.roundOperand(e.a), e.roundedResult()).Highlight(e.roundedResult()))
}

func (e estimate) generateRoundFirst(g *generator.Sampler) *generator.Draft {
	return e.explainMethod(g.NewTyped(generator.FormatWholeNumber(e.roundedResult()), "Estimate. Change each number to the nearest %s, then work it out.",
		english.FormatPlaceName(e.power)))
}

func (e estimate) generateClosest(g *generator.Sampler) *generator.Draft {
	unit := generator.Pow10(e.power)
	choices := digits.BuildSequence(max(unit, e.roundedResult()-g.SampleInt(0, 3)*unit), unit, 4)
	return e.explainMethod(g.NewTyped(generator.FormatWholeNumber(e.roundedResult()), "Estimate. Which number is closest to the answer?")).
		ConvertToChoice(4, digits.FormatEach(choices...)...)
}

func generateCheckByAdding(g *generator.Sampler) *generator.Draft {
	p := samplePartWhole(g)
	subtrahend, difference := max(p.first, p.second), min(p.first, p.second)
	correctOption, bar := addition.formatExpression(difference, subtrahend), partWhole{difference, subtrahend, p.total}.buildBar()
	options := generator.ListOptions(correctOption, addition.formatExpression(p.total, subtrahend),
		addition.formatExpression(p.total, difference), subtraction.formatExpression(subtrahend, difference))
	return g.NewChoice(options, "%s worked this out. Which one would check it?", g.SampleName()).SetDisplay("%s", subtraction.formatEquation(p.total, subtrahend)).
		SetModel(bar.WithTone(0, 1, diagram.Removed)).
		SetHint("Put back the %d that was taken away. You should get the number you started with.", subtrahend).
		SetScaffold(generator.FormatWholeNumber(p.total), "A check goes back to the start. Which number did the subtraction start with?").
		AddSolutionLine("Adding undoes subtracting, so put the %d back with the %d.", subtrahend, difference).IllustrateLine(bar.WithTone(0, 1, diagram.Highlighted)).
		AddSolutionLine("%s = %d, the starting number.", correctOption, p.total).IllustrateLine(bar)
}
