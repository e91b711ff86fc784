package fractions

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineFractionOfQuantity() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "fraction-of-quantity", Name: "A fraction of an amount", Topic: item.Fractions, Year: 5,
		Description:    "Finds 3/4 of 20 by sharing into four equal parts and taking three of them.",
		Prerequisites:  []item.SkillID{"name-fractions", "division-facts"},
		Codes:          generator.ParseCodes("AC9M5N09", "AC9M6N07", "4.NF.B.4", "5.NF.B.4"),
		Misconceptions: []item.MisconceptionID{buggyrules.StopsAtOnePart, buggyrules.SubtractsForFraction},
		HomeActivity: "Count out 24 sultanas. Ask for 1/4 of them, then 3/4, then 2/3 and 5/8. Each time, share them into equal piles " +
			"first and then take the right number of piles.",
		GenerateLesson: generator.NewLesson(declareFractionOfQuantityLesson),
	},
		generator.NewTemplateFrom("of", "finding a fraction of a number", samplePortion, portion.generateFractionOfNumber).WithWeight(2),
		generator.NewTemplateFrom("story", "word problems", samplePortion, portion.generateStory),
		generator.NewTemplate("measure", "fractions of a measurement", generateFractionOfMeasure).AtLevels(2, 3),
		generator.NewTemplate("find-whole", "finding the whole from a part", generateWholeFromPart).AtLevels(3),
	)
}

// portion is a fraction of a quantity that is made of equal parts of partSize.
type portion struct {
	fraction
	partSize int
}

func samplePortion(g *generator.Sampler) portion {
	denominator := sampleDenominator(g)
	for denominator == 2 { // Halves have no proper non-unit fraction.
		denominator = sampleDenominator(g)
	}
	f := sampleNonUnit(g, denominator)
	return portion{f, g.SampleInt(g.SelectByLevel(2, 4, 7), g.SelectByLevel(6, 10, 15))}
}

func (p portion) computeTotal() int { return p.partSize * p.denominator }

func (p portion) computeValue() int { return p.partSize * p.numerator }

// buildBarModel returns the quantity as a bar, with totalLabel above it and valueLabel beneath the shaded parts.
func (p portion) buildBarModel(partLabel, totalLabel, valueLabel string) *diagram.BarModel {
	return diagram.NewBarModel("").AddUnits(p.numerator, p.partSize, partLabel, diagram.Primary).
		AddUnits(p.denominator-p.numerator, p.partSize, partLabel, diagram.Blank).WithTotal(totalLabel).AddBrace(0, 1, valueLabel)
}

// formatLabels returns the size of one part, of the whole quantity and of the portion.
func (p portion) formatLabels() (partLabel, totalLabel, valueLabel string) {
	return generator.FormatWholeNumber(p.partSize), generator.FormatWholeNumber(p.computeTotal()), generator.FormatWholeNumber(p.computeValue())
}

// buildSolvedModel is buildBarModel with every label shown.
func (p portion) buildSolvedModel() *diagram.BarModel { return p.buildBarModel(p.formatLabels()) }

// listDivisionOptions returns the options of a scaffold that finds one part. A typed scaffold cannot be used, because
// its key would be the buggy answer of buggyrules.StopsAtOnePart.
func listDivisionOptions(dividend, divisor, otherTerm int) []string {
	return generator.ListOptions(fmt.Sprintf("%d ÷ %d", dividend, divisor), fmt.Sprintf("%d ÷ %d", dividend, otherTerm), fmt.Sprintf("%d × %d", dividend, divisor))
}

func (p portion) explainMethod(d *generator.Draft) *generator.Draft {
	partLabel, totalLabel, valueLabel := p.formatLabels()
	total, unit := p.computeTotal(), fraction{1, p.denominator}
	return d.SetModel(p.buildBarModel("", totalLabel, diagram.Unknown)).
		ApplyBuggyRules(fmt.Sprintf("%s of %d", p.fraction, total)).
		SetHint("First find %s of %d. The numerator says how many of those parts to take.", unit, total).
		SetChoiceScaffold(listDivisionOptions(total, p.denominator, p.numerator), "Which of these finds %s of %d?", unit, total).
		AddSolutionLine("Share %d into %d equal parts: %[1]d ÷ %[2]d = {%d}.", total, p.denominator, p.partSize).
		IllustrateLine(p.buildBarModel(partLabel, totalLabel, diagram.Unknown)).
		AddSolutionLine("Take %d of those parts: %[1]d × %d = {%s}.", p.numerator, p.partSize, valueLabel).IllustrateLine(p.buildSolvedModel()).
		AddSolutionLine("So %s of %d is %s.", p.fraction, total, valueLabel)
}

func (p portion) generateExpression(g *generator.Sampler) *generator.Draft {
	return p.explainMethod(g.NewTyped(generator.FormatWholeNumber(p.computeValue()), generator.ExpressionPrompt).SetDisplay("%s of %d", p.fraction, p.computeTotal()))
}

// newCounterShading starts a question with a row of counters for each part. It supports up to 5 rows of 6.
func (p portion) newCounterShading(g *generator.Sampler) *generator.Draft {
	// The default description gives the length of a row, which is the key for a unit fraction.
	shading := item.Shading{Shape: item.ShapeCounters, WholeCount: p.denominator, PartCount: p.partSize}
	return g.NewCounterShading(p.computeValue(), p.denominator, p.partSize, "Shade %s of the %d counters.", p.fraction, p.computeTotal()).
		SetDiagram(shading.BuildDiagram(0).WithAltText(fmt.Sprintf("%d unshaded counters in %d equal rows.", p.computeTotal(), p.denominator)))
}

func (p portion) generateCounterShading(g *generator.Sampler) *generator.Draft {
	return p.explainMethod(p.newCounterShading(g)).IllustrateLine(p.newGroupSelection(p.partSize))
}

func (p portion) generateFractionOfNumber(g *generator.Sampler) *generator.Draft {
	if g.Level == 1 && g.SampleOneIn(3) {
		return p.generateCounterShading(g)
	}
	return p.generateExpression(g)
}

func (p portion) generateStory(g *generator.Sampler) *generator.Draft {
	story := g.Pick(
		"%s has %d footy cards and gives away %s of them. How many cards are given away?",
		"%s bakes %d lamingtons for the fete and sells %s of them. How many are sold?",
		"%s plants %d seeds, and %s of them sprout. How many seeds sprout?")
	return p.generateExpression(g).ConvertToStory().SetPrompt(story, g.SampleName(), p.computeTotal(), p.fraction)
}

func generateFractionOfMeasure(g *generator.Sampler) *generator.Draft {
	type unitConversion struct {
		whole, unit string
		size        int
	}
	f := samplePortion(g).fraction
	m := g.Pick(unitConversion{"an hour", "minutes", 60}, unitConversion{"a day", "hours", 24}, unitConversion{"a metre", "centimetres", 100},
		unitConversion{"a kilogram", "grams", 1000}, unitConversion{"a minute", "seconds", 60})
	if m.size%f.denominator != 0 || m.size > 100 && g.Level < item.MaxLevel {
		return nil
	}
	return portion{f, m.size / f.denominator}.generateExpression(g).ConvertToStory().
		SetPrompt("There are %d %s in %s. How many %[2]s are in %[4]s of %[3]s?", m.size, m.unit, m.whole, f).SetUnit(m.unit)
}

func generateWholeFromPart(g *generator.Sampler) *generator.Draft {
	p := portion{samplePortion(g).fraction, g.SampleInt(3, 12)}
	partLabel, totalLabel, valueLabel := p.formatLabels()
	return g.NewTyped(totalLabel, "%s of a number is %s. What is the number?", p.fraction, valueLabel).
		SetModel(p.buildBarModel("", diagram.Unknown, valueLabel)).
		AddBuggyAnswer(buggyrules.StopsAtOnePart, partLabel).
		SetFeedback(buggyrules.StopsAtOnePart, "%d is just one part. The number is made of %d parts.", p.partSize, p.denominator).
		SetHint("%d equal parts make %s together. Find one part first.", p.numerator, valueLabel).
		SetChoiceScaffold(listDivisionOptions(p.computeValue(), p.numerator, p.denominator), "%s make %s. Which of these finds one %s?",
			p.formatWords(), valueLabel, formatUnitName(p.denominator)).
		AddSolutionLine("%d equal parts make %s, so find one part: %[2]s ÷ %[1]d = {%[3]s}.", p.numerator, valueLabel, partLabel).
		IllustrateLine(p.buildBarModel(partLabel, diagram.Unknown, valueLabel)).
		AddSolutionLine("The number is all %d parts: %[1]d × %s = {%s}.", p.denominator, partLabel, totalLabel).IllustrateLine(p.buildSolvedModel())
}
