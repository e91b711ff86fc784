package factors

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineSquareNumbers() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "square-numbers", Name: "Square numbers", Topic: item.Factors, Year: 6,
		Description:    "Knows that 7² means 7 × 7, and recognises the numbers that make a square.",
		Prerequisites:  []item.SkillID{"times-tables", "multiply-two-digit"},
		Codes:          generator.ParseCodes("AC9M6N02", "AC9M7N01", "6.EE.A.1"),
		Misconceptions: []item.MisconceptionID{buggyrules.PowerAsProduct},
		GenerateLesson: generator.NewLesson(declareSquareNumbersLesson),
		HomeActivity: "Build squares from coins or crackers: 1, 4, 9, 16. Count how many you add to make each next square, " +
			"and use the pattern to predict the one after.",
	},
		generator.NewTemplate("square", "squaring a number", generateSquare).WithWeight(2).
			WithTrivialCases(generator.HasNumber("10")),
		generator.NewTemplate("which-square", "spotting a square number", generateWhichSquare),
		generator.NewTemplate("two-squares", "adding or subtracting squares", generateTwoSquares).AtLevels(2, 3),
	)
}

func sampleSide(g *generator.Sampler) int {
	return g.SampleInt(g.SelectByLevel(3, 6, 9), g.SelectByLevel(8, 12, 15))
}

func formatSquare(n int) string { return digits.FormatPower(n, 2) }

func buildTiles(side int) diagram.Array {
	return diagram.NewArray(side, side).AsSquares().WithSideCounts()
}

// buildSquare returns a square that is labelled with side and area. It shows the tiles if side is within maxArraySide.
func buildSquare(side int, area string) diagram.Source {
	if side > maxArraySide {
		return diagram.NewSquareModel(generator.FormatWholeNumber(side), area)
	}
	return buildTiles(side).ShadeRows(side, diagram.Primary, area+" tiles")
}

func generateSquare(g *generator.Sampler) *generator.Draft {
	side := sampleSide(g)
	if g.Level == item.MaxLevel && g.SampleOneIn(3) {
		side = 10 * g.SampleInt(2, 9)
	}
	return draftSquare(g, side)
}

func draftSquare(g *generator.Sampler, side int) *generator.Draft {
	area, product := side*side, formatProduct(side, side)
	d := g.NewExpression(formatSquare(side), generator.FormatWholeNumber(area)).SetModel(buildSquare(side, diagram.Unknown)).
		SetFeedback(buggyrules.PowerAsProduct, "%d is double %d. Squaring multiplies %[2]d by itself.", 2*side, side).
		SetHint("We say \"%d squared\". Picture a square of tiles with %[1]d along each side.", side).
		SetChoiceScaffold(generator.ListOptions(product, formatProduct(side, 2), fmt.Sprintf("%d + 2", side)), "What does %s mean?", formatSquare(side)).
		AddSolutionLine("%s means {%s|%s}.", formatSquare(side), product, formatProduct(side, 2))
	if side <= maxArraySide {
		return d.IllustrateLine(buildSquare(side, product)).
			AddSolutionLine("%d rows of %[1]d make %s = {%d} tiles.", side, product, area).IllustrateLine(buildSquare(side, generator.FormatWholeNumber(area)))
	}
	d.IllustrateLine(diagram.NewSquareModel(generator.FormatWholeNumber(side), "").AskCell(0))
	if side%10 == 0 {
		return d.AddSolutionLine("Split it into squares of 10 × 10 = 100. There are %s = {%d} of them.", formatProduct(side/10, side/10), area/100).
			IllustrateLine(diagram.NewArray(side/10, side/10).AsSquares().WithPieceValue(100).WithSideLabels(generator.FormatWholeNumber(side), generator.FormatWholeNumber(side))).
			AddSolutionLine("%d × 100 = {%d}", area/100, area).IllustrateLine(buildSquare(side, generator.FormatWholeNumber(area)))
	}
	parts := diagram.NewAreaModel(generator.FormatWholeNumber(side), fmt.Sprintf("10 + %d", side-10)).RevealCells(2)
	return d.AddSolutionLine("Split one side: %s and %s = {%d}.", formatProductEquation(side, 10), formatProduct(side, side-10), area-10*side).IllustrateLine(parts).
		AddSolutionLine("%d + %d = {%d}", 10*side, area-10*side, area).IllustrateLine(parts.WithTotal("%s = %d", product, area))
}

func generateWhichSquare(g *generator.Sampler) *generator.Draft {
	side := sampleSide(g)
	sampleDistractor := func() int {
		nearbySide := side + g.SampleInt(-1, 1)
		return nearbySide*nearbySide + g.Pick(-1, 1)*g.SampleInt(1, nearbySide)
	}
	area, trial := side*side, side-1
	trialProduct := formatProduct(trial, trial)
	return g.NewChoice(digits.FormatEach(area, sampleDistractor(), sampleDistractor(), sampleDistractor()), "Which one is a square number?").
		IllustrateHint(buildSquare(trial, trialProduct)).IllustrateScaffold(buildSquare(trial, diagram.Unknown)).
		SetHint("A square number is a whole number multiplied by itself. List some, starting from %s.", trialProduct).
		SetScaffold(generator.FormatWholeNumber(trial*trial), "Start with a square that is near the choices. What is %s?", trialProduct).
		AddSolutionLine("Try a square that is near the choices: %s = {%d}.", trialProduct, trial*trial).IllustrateLine(buildSquare(trial, generator.FormatWholeNumber(trial*trial))).
		AddSolutionLine("That is not a choice, so try the next: %s = {%d}.", formatProduct(side, side), area).IllustrateLine(buildSquare(side, generator.FormatWholeNumber(area))).
		AddSolutionLine("So %d is a square number.", area)
}

func generateTwoSquares(g *generator.Sampler) *generator.Draft {
	side := min(sampleSide(g), 12)
	a, b := newPower(side, 2), newPower(g.SampleInt(g.Level, side-1), 2)
	operator, key := "+", a.value+b.value
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		operator, key = "−", a.value-b.value
	}
	return draftTwoTerms(g, a.toTerm(), operator, b.toTerm(), key).
		SetFeedback(buggyrules.PowerAsProduct, "%s is not %d doubled. Squaring multiplies a number by itself.", a, side)
}
