package multiplydivide

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineFirstTables() item.Skill {
	tables := levelTables{
		{tables: []int{2, 10}, others: digits.BuildSequence(2, 1, 9)},
		{tables: []int{3, 4, 5}, others: []int{2, 3, 4, 5, 6, 10}},
		{tables: []int{3, 3, 4, 4, 5}, others: []int{6, 7, 8, 9}},
	}
	return generator.NewSkill(item.Skill{
		ID: "first-tables", Name: "The 2, 3, 4, 5 and 10 times tables", Topic: item.MultiplyDivide, Year: 3,
		Description:    "Knows the first times tables, and the division facts that go with them.",
		Prerequisites:  []item.SkillID{"equal-groups", "sharing", "doubles-and-halves"},
		Codes:          generator.ParseCodes("AC9M3N04", "AC9M3A03", "3.OA.C.7"),
		Misconceptions: []item.MisconceptionID{buggyrules.AddsTheFactors, buggyrules.MultipliesForDivision},
		HomeActivity: "Choose one table. Turn over playing cards from 2 to 10 and multiply each by that number. " +
			"Put any slow ones in a pile, work out a trick for each together, and play that pile again.",
		GenerateLesson: generator.NewLesson(declareFirstTablesLesson),
	},
		generator.NewTemplate("product", "multiplying", tables.generateProduct).WithWeight(3).
			WithTrivialCases(isEasyFact),
		generator.NewTemplate("missing-factor", "finding a missing factor", tables.generateMissingFactor).
			WithTrivialCases(isEasyFact),
		generator.NewTemplate("quotient", "dividing", tables.generateQuotient).
			WithTrivialCases(isEasyFact),
	)
}

// newAllTables keeps the 3 and 4 times tables at the highest level, where they show the part for the easier facts.
func newAllTables() levelTables {
	return levelTables{
		{tables: []int{2, 5, 10}, others: digits.BuildSequence(2, 1, 9), isCommutative: true},
		{tables: []int{3, 4, 6, 9}, others: digits.BuildSequence(3, 1, 7)},
		{tables: []int{6, 7, 8, 9}, others: []int{3, 4, 6, 7, 8, 9}},
	}
}

func defineTimesTables() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "times-tables", Name: "Times tables to 10 × 10", Topic: item.MultiplyDivide, Year: 4,
		Description:    "Knows the multiplication facts to 10 × 10, or can work them out quickly from easier ones.",
		Prerequisites:  []item.SkillID{"first-tables"},
		Codes:          generator.ParseCodes("AC9M4N06", "AC9M4A02", "3.OA.C.7"),
		Misconceptions: []item.MisconceptionID{buggyrules.TimesZeroKeeps, buggyrules.AddsTheFactors},
		HomeActivity: "Take the picture cards out of a pack. Each turn over a card, and whoever's turn it is multiplies them. " +
			"For a hard one such as 7 × 8, start from 5 × 8 and add two more eights.",
		GenerateLesson: generator.NewLesson(declareTimesTablesLesson),
	},
		generator.NewTemplate("product", "the easier facts", newAllTables().generateProduct).WithWeight(5).
			WithSecondPart("the hard facts (6 × 6 to 9 × 9)", hardFactAnswerCount, isHardFact),
		generator.NewTemplate("missing-factor", "finding a missing factor", newAllTables().generateMissingFactor).WithWeight(2).
			WithTrivialCases(isEasyFact),
		generator.NewTemplate("zero-or-one", "multiplying by 0 and 1", generateZeroOrOne),
	)
}

// factSet is the facts that multiply one of tables by one of others. A division fact divides by its table.
type factSet struct {
	tables, others []int
	// isCommutative lets the two factors exchange roles.
	isCommutative bool
}

// levelTables holds the facts that each level asks about.
type levelTables [item.MaxLevel]factSet

func (t levelTables) sampleFactors(g *generator.Sampler) (table, other int) {
	set := t[g.Level-1]
	table, other = g.Pick(set.tables...), g.Pick(set.others...)
	if set.isCommutative && g.SampleOneIn(2) {
		return other, table
	}
	return table, other
}

func (t levelTables) generateProduct(g *generator.Sampler) *generator.Draft {
	table, other := t.sampleFactors(g)
	factors := g.Shuffle(table, other)
	return generateTableProduct(g, factors[0], factors[1], chooseStrategy(factors[0], factors[1]))
}

// generateTableProduct asks for a × b, and explains it by strategy, whose factors may be in the other order.
func generateTableProduct(g *generator.Sampler, a, b int, strategy productStrategy) *generator.Draft {
	d := g.NewExpression(formatProduct(a, b), generator.FormatWholeNumber(a*b)).SetModel(diagram.NewArray(a, b).WithSideCounts())
	hintPrefix := ""
	if strategy.rowCount != a {
		hintPrefix = fmt.Sprintf("Turn it around to %s. ", formatProduct(b, a))
		d.AddSolutionLine("Turning the array keeps the total: %s = %s.", formatProduct(a, b), formatProduct(b, a)).IllustrateLine(strategy.newArray())
	}
	return strategy.explainMethod(addFactorSumAnswer(d, a, b, "rows"), hintPrefix).AddSolutionLine("So %s.", formatProductEquation(a, b))
}

// generateZeroOrOne has a third factor at the highest level.
func generateZeroOrOne(g *generator.Sampler) *generator.Draft {
	plateCount, plateSize := g.SampleInt(g.SelectByLevel(2, 6, 3), g.SelectByLevel(5, 10, 9)), g.Pick(0, 0, 0, 1, 1)
	biscuits, plates := english.FormatCount(plateSize, "biscuit"), diagram.NewGroups(plateCount, plateSize)
	firstProduct, product := formatProduct(plateCount, plateSize), plateCount*plateSize
	var d *generator.Draft
	if g.Level < item.MaxLevel {
		d = g.NewExpression(formatShuffledProduct(g, plateCount, plateSize), generator.FormatWholeNumber(product)).
			SetHint("Either order gives the same product. Picture %d plates, with %s on each.", plateCount, biscuits).
			AddSolutionLine("Picture %d plates, with %s on each.", plateCount, biscuits).IllustrateLine(plates).
			AddSolutionLine("Count all the biscuits. The total is {%d}.", product).IllustrateLine(newCountedPlates(plateCount, plateSize, plateCount)).
			AddSolutionLine("So %s = %s.", firstProduct, formatProductEquation(plateSize, plateCount))
		addFactorSumAnswer(d, plateCount, plateSize, "groups")
	} else {
		d = generateThreeFactorProduct(g, plateCount, plateSize, g.SampleInt(3, 9))
	}
	options := generator.ListOptions("No biscuits", "One biscuit", "Two biscuits")
	options[0], options[plateSize] = options[plateSize], options[0]
	return d.SetModel(plates).SetChoiceScaffold(options, "Show %s with %d plates. What goes on each plate?", firstProduct, plateCount)
}

// generateThreeFactorProduct asks for first × middle × last, where middle is 0 or 1. It sets no scaffold.
func generateThreeFactorProduct(g *generator.Sampler, first, middle, last int) *generator.Draft {
	expression, partialProduct := digits.Join(" × ", first, middle, last), first*middle
	d := g.NewExpression(expression, generator.FormatWholeNumber(partialProduct*last)).
		ApplyBuggyRule(buggyrules.AddsTheFactors, "%d × %d × %d", first, middle, last).
		SetFeedback(buggyrules.AddsTheFactors, "That is %s. Each × sign asks for equal groups.", digits.Join(" + ", first, middle, last)).
		SetHint("Start with %s. Picture %d plates, with %s on each.", formatProduct(first, middle), first, english.FormatCount(middle, "biscuit")).
		AddSolutionLine("Start with %d groups of %d: %s = {%d}.", first, middle, formatProduct(first, middle), partialProduct).IllustrateLine(newCountedPlates(first, middle, first)).
		AddSolutionLine("Then take %d groups of that: %s = {%d}.", last, formatProduct(last, partialProduct), last*partialProduct).
		IllustrateLine(newCountedPlates(last, partialProduct, last)).
		AddSolutionLine("So %s = %d.", expression, last*partialProduct)
	if middle == 0 {
		d.AddBuggyAnswer(buggyrules.TimesZeroKeeps, generator.FormatWholeNumber(first*last)).
			SetFeedback(buggyrules.TimesZeroKeeps, "That is %s, without the 0. Check %s: picture %d empty plates.", formatProduct(first, last), formatProduct(first, 0), first)
	}
	return d
}
