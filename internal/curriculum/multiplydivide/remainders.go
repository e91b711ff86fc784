package multiplydivide

import (
	"fmt"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
)

const remainderPrompt = "Work it out, with its remainder."

func defineRemainders() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "remainders", Name: "Division with remainders", Topic: item.MultiplyDivide, Year: 5,
		Description:    "Finds how many whole groups fit and what is left over, as in 38 ÷ 5 = 7 r 3.",
		Prerequisites:  []item.SkillID{"divide-one-digit"},
		Codes:          generator.ParseCodes("AC9M5N07", "4.NBT.B.6"),
		Misconceptions: []item.MisconceptionID{buggyrules.StopsDividingEarly},
		HomeActivity: "Grab a handful of pasta and count it. Roll a dice and predict how many will be left after making groups " +
			"of that size. Make the groups to check. The leftovers are your score.",
		GenerateLesson: generator.NewLesson(declareRemaindersLesson),
	},
		generator.NewTemplateFrom("divide", "dividing with a remainder", sampleInexactDivision, inexactDivision.generateDivision).WithWeight(3),
		generator.NewTemplateFrom("left-over", "finding just the remainder", sampleInexactDivision, inexactDivision.generateRemainder),
		generator.NewTemplateFrom("work-back", "working back to the starting number",
			sampleInexactDivision, inexactDivision.generateMissingDividend).AtLevels(2, 3),
	)
}

// inexactDivision is a division with a non-zero remainder.
type inexactDivision struct{ divisor, quotient, remainder int }

func sampleInexactDivision(g *generator.Sampler) inexactDivision {
	return sampleDivisionBy(g, g.SampleInt(g.SelectByLevel(2, 6, 3), g.SelectByLevel(5, 9, 9)))
}

func sampleDivisionBy(g *generator.Sampler, divisor int) inexactDivision {
	return inexactDivision{divisor, g.SampleInt(g.SelectByLevel(3, 4, 13), g.SelectByLevel(9, 9, 99)), g.SampleInt(1, divisor-1)}
}

func (div inexactDivision) product() int  { return div.divisor * div.quotient }
func (div inexactDivision) dividend() int { return div.product() + div.remainder }

// isTableFact reports whether the division is found from a times table, and not by short division.
func (div inexactDivision) isTableFact() bool { return div.quotient <= 10 }

func (div inexactDivision) formatExpression() string {
	return formatDivision(div.dividend(), div.divisor)
}
func (div inexactDivision) formatResult() string {
	return fmt.Sprintf("%d r %d", div.quotient, div.remainder)
}
func (div inexactDivision) formatEquation() string {
	return div.formatExpression() + " = " + div.formatResult()
}

func (div inexactDivision) toShortDivision() written.Calculation {
	return written.Divide(div.dividend(), div.divisor, written.WithRemainder)
}

// newPlates returns the full groups on plates, and the remainder as loose counters in remainderTone.
func (div inexactDivision) newPlates(remainderTone diagram.Tone) diagram.CounterGroups {
	return diagram.NewGroups(div.quotient, div.divisor).AddLoose(div.remainder, remainderTone)
}

// setCounterModel shows the dividend as loose counters with the first group made, unless there are too many to draw.
func (div inexactDivision) setCounterModel(d *generator.Draft) *generator.Draft {
	if model := newGrouping(div.dividend(), 1, div.divisor); !model.Layout().IsTooLarge {
		d.SetModel(model)
	}
	return d
}

func (div inexactDivision) explainMethod(d *generator.Draft) *generator.Draft {
	if !div.isTableFact() {
		return d.ExplainWrittenMethod(div.toShortDivision())
	}
	dividend, product, plates := div.dividend(), div.product(), div.newPlates(diagram.Primary)
	groupNumbers := listRunningTotals(1, div.quotient)
	return div.setCounterModel(d).SetHint("Make groups of %d. Count by %ds, as close to %d as you can without passing it.", div.divisor, div.divisor, dividend).
		SetScaffold(generator.FormatWholeNumber(product), "Count by %ds. What is the last number you say before %d?", div.divisor, dividend).
		AddSolutionLine("Count by %ds. The last number that you say before %d is {%d}.", div.divisor, dividend, product).
		IllustrateLine(plates.WithLabels(listRunningTotals(div.divisor, div.quotient)...)).
		AddSolutionLine("That makes %s = {%d} full groups.", formatDivision(product, div.divisor), div.quotient).IllustrateLine(plates.WithLabels(groupNumbers...)).
		AddSolutionLine("Find what is left over: %d − %d = {%d}.", dividend, product, div.remainder).IllustrateLine(div.newPlates(diagram.Highlighted).WithLabels(groupNumbers...)).
		AddSolutionLine("That is too few for another group. So %s.", div.formatEquation())
}

func (div inexactDivision) addStopsEarlyAnswer(d *generator.Draft, buggyAnswer string) *generator.Draft {
	return d.AddBuggyAnswer(buggyrules.StopsDividingEarly, buggyAnswer).
		SetFeedback(buggyrules.StopsDividingEarly, "With %d left over, you can still make another group of %d.", div.remainder+div.divisor, div.divisor)
}

// stopEarly returns div with one group too few, and so a remainder that is too large.
func (div inexactDivision) stopEarly() inexactDivision {
	return inexactDivision{div.divisor, div.quotient - 1, div.remainder + div.divisor}
}

func (div inexactDivision) generateDivision(g *generator.Sampler) *generator.Draft {
	d := g.NewExpression(div.formatExpression(), div.formatResult()).SetFormat(answer.RemainderFormat).SetPrompt(remainderPrompt)
	return div.explainMethod(div.addStopsEarlyAnswer(d, div.stopEarly().formatResult()))
}

func (div inexactDivision) generateRemainder(g *generator.Sampler) *generator.Draft {
	if g.Level == 2 && g.SampleOneIn(2) {
		return generateRemainderSelection(g, div.divisor, div.remainder)
	}
	d := g.NewTyped(generator.FormatWholeNumber(div.remainder), "What is the remainder when %d is divided by %d?", div.dividend(), div.divisor)
	div.addStopsEarlyAnswer(d, generator.FormatWholeNumber(div.stopEarly().remainder))
	return div.explainMethod(d).AddSolutionLine("The remainder is %d.", div.remainder)
}

// generateRemainderSelection asks which of five numbers leave remainder when divided by divisor, which is at least 3.
func generateRemainderSelection(g *generator.Sampler, divisor, remainder int) *generator.Draft {
	const rowCount = 6
	var matches, others []int
	correctCount := g.SampleInt(2, 3)
	for index, quotient := range g.SampleDistinct(rowCount-1, 1, rowCount-1) {
		if index < correctCount {
			matches = append(matches, quotient*divisor+remainder)
		} else {
			others = append(others, quotient*divisor+g.SampleMatching(0, divisor-1, func(other int) bool { return other != remainder }))
		}
	}
	slices.Sort(matches)
	chart := diagram.NewNumberChart(1, rowCount*divisor).WithColumnCount(divisor)
	multiples := chart.Shade(diagram.Primary, chart.ListMultiples(divisor)...)
	column := multiples.Shade(diagram.Highlighted, digits.BuildSequence(divisor+remainder, divisor, rowCount-1)...)
	example := g.Pick(matches[0], others[0])
	return g.NewSelectAll(digits.FormatEach(matches...), digits.FormatEach(others...), "Which of these leave a remainder of %d when divided by %d?", remainder, divisor).
		SetModel(multiples).SetHint("Count by %ds. Look for numbers that are %d more than a multiple of %[1]d.", divisor, remainder).
		SetScaffold(generator.FormatWholeNumber(example%divisor), "Test one number. What is the remainder when %d is divided by %d?", example, divisor).
		AddSolutionLine("Count by %ds: %s. These leave no remainder.", divisor, formatSkipCount(divisor, rowCount-1)).IllustrateLine(multiples).
		AddSolutionLine("A number that is %d more than one of them has %d left over.", remainder, remainder).IllustrateLine(column).
		AddSolutionLine("So choose %s.", digits.FormatList(matches...)).IllustrateLine(column.Circle(matches...))
}

func (div inexactDivision) generateMissingDividend(g *generator.Sampler) *generator.Draft {
	product, dividend := generator.FormatWholeNumber(div.product()), generator.FormatWholeNumber(div.dividend())
	flow := diagram.NewFlow(generator.FormatWholeNumber(div.quotient)).
		AddStep(fmt.Sprintf("× %d", div.divisor), diagram.Unknown).AddStep(fmt.Sprintf("+ %d", div.remainder), diagram.Unknown)
	var model, multiplied, added diagram.Source = flow, flow.WithValue(1, product), flow.WithValue(1, product).WithValue(2, dividend)
	if div.isTableFact() {
		totals := listRunningTotals(div.divisor, div.quotient)
		model, multiplied, added = div.newPlates(diagram.Primary), div.newPlates(diagram.Primary).WithLabels(totals...), div.newPlates(diagram.Highlighted).WithLabels(totals...)
	}
	return g.NewMissingNumber(dividend, "□ ÷ %d = %s", div.divisor, div.formatResult()).SetModel(model).
		SetHint("The number made %d groups of %d, with %d left over. Start with the full groups.", div.quotient, div.divisor, div.remainder).
		SetScaffold(product, "Start with the full groups. What is %s?", formatProduct(div.quotient, div.divisor)).
		AddSolutionLine("The full groups hold %s = {%s}.", formatProduct(div.quotient, div.divisor), product).IllustrateLine(multiplied).
		AddSolutionLine("Add the remainder: %s + %d = {%s}.", product, div.remainder, dividend).IllustrateLine(added).
		AddSolutionLine("So %s.", div.formatEquation())
}
