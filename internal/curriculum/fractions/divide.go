package fractions

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineDivideFractions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "divide-fractions", Name: "Dividing fractions", Topic: item.Fractions, Year: 7,
		Description:    "Finds how many times one fraction fits into another, as in 3 ÷ 1/4 or 2/3 ÷ 4/5.",
		Prerequisites:  []item.SkillID{"multiply-fractions"},
		Codes:          generator.ParseCodes("AC9M7N06", "5.NF.B.7", "6.NS.A.1"),
		Misconceptions: []item.MisconceptionID{buggyrules.DividesWithoutInverting, buggyrules.InvertsFirst, buggyrules.KeepsDenominator, buggyrules.DividesTermsRoughly},
		HomeActivity: "Put 3 cups of water in a bowl. Predict how many half-cup scoops will empty it, then try. Repeat with quarter " +
			"cups and 3/4 cups. Ask why smaller scoops give a bigger answer.",
		GenerateLesson: generator.NewLesson(declareDivideFractionsLesson),
	},
		generator.NewTemplate("fit", "dividing a whole number by a fraction", generateWholeByUnitFraction).AtLevels(1),
		generator.NewTemplate("share", "dividing a fraction by a whole number", generateFractionByWhole).AtLevels(1, 2),
		generator.NewTemplate("sum", "dividing a fraction by a fraction", generateFractionByFraction).AtLevels(2, 3).WithWeight(3),
		generator.NewTemplate("story", "word problems", generateServesStory).AtLevels(2, 3),
	)
}

func newQuotient(g *generator.Sampler, a, b fraction) *generator.Draft {
	return g.NewExpression(a.formatMixed()+" ÷ "+b.formatMixed(), a.multiplyBy(b.reciprocal()).formatSimplest())
}

func generateQuotient(g *generator.Sampler, a, b fraction) *generator.Draft {
	return explainQuotient(newQuotient(g, a, b), a, b)
}

// explainQuotient adds the help that multiplies a by the reciprocal of b.
func explainQuotient(d *generator.Draft, a, b fraction) *generator.Draft {
	reciprocal := b.reciprocal()
	result := a.multiplyBy(reciprocal)
	steps := diagram.NewSteps(fmt.Sprintf("%s ÷ %s", a.formatMixed(), b.formatMixed()), fmt.Sprintf("[%s × %s]", a, reciprocal), result.String())
	d.SetHint("Dividing by %s is the same as multiplying by its reciprocal.", b.formatMixed()).
		SetScaffold(reciprocal.String(), "A number times its reciprocal makes 1. What is the reciprocal of %s?", b.formatMixed())
	explainImproperConversion(d, a, b).
		AddSolutionLine("To divide by %s, multiply by its reciprocal, which is {%s}.", b, reciprocal).IllustrateLine(steps.AskLine(2)).
		AddSolutionLine("Multiply the numerators, then the denominators: %s × %s = {%s}.", a, reciprocal, result).IllustrateLine(steps)
	return explainSimplestForm(d, result)
}

func generateWholeByUnitFraction(g *generator.Sampler) *generator.Draft {
	wholeCount, unitFraction := g.SampleInt(2, 5), fraction{1, g.Pick(2, 3, 4, 5, 6, 8)}
	partName, partCount := formatPartName(unitFraction.denominator), unitFraction.denominator
	bar := generator.NewImproperBar(wholeCount*partCount, partCount)
	return g.NewExpression(fmt.Sprintf("%d ÷ %s", wholeCount, unitFraction), generator.FormatWholeNumber(wholeCount*partCount)).
		SetModel(generator.NewImproperBar(wholeCount, 1)).
		SetFeedback(buggyrules.DividesWithoutInverting, "That is %d × %s. Dividing asks how many %s fit into %[1]d wholes.", wholeCount, unitFraction, partName).
		SetFeedback(buggyrules.InvertsFirst, "That is too few. Lots of %s fit into %d wholes, so count them.", partName, wholeCount).
		SetHint("This asks how many %s fit into %d wholes.", partName, wholeCount).IllustrateHint(bar.WithTone(0, 1, diagram.Highlighted)).
		SetScaffold(generator.FormatWholeNumber(partCount), "How many %s fit into one whole?", partName).
		AddSolutionLine("How many lots of %s fit? One whole holds {%d}.", unitFraction, partCount).IllustrateLine(bar.WithTone(0, partCount, diagram.Highlighted)).
		AddSolutionLine("There are %d wholes, so %[1]d ÷ %s = %[1]d × %[3]d = {%[4]d}.", wholeCount, unitFraction, partCount, wholeCount*partCount).
		IllustrateLine(bar.AddBrace(0, wholeCount*partCount, fmt.Sprint(wholeCount*partCount, " ", partName)))
}

func generateFractionByWhole(g *generator.Sampler) *generator.Draft {
	dividend, divisor := sampleIrreducible(g, sampleDenominator(g)), g.SampleInt(2, 3+g.Level)
	if dividend.numerator%divisor == 0 {
		return nil // the parts could be shared without cutting them
	}
	reciprocal, square := fraction{1, divisor}, diagram.NewUnitSquare(dividend.numerator, dividend.denominator, dividend.String())
	d := g.NewExpression(fmt.Sprintf("%s ÷ %d", dividend, divisor), dividend.multiplyBy(reciprocal).formatSimplest()).
		SetModel(square).
		SetHint("Share %s into %d equal parts. That is the same as finding %s of it.", dividend, divisor, reciprocal).
		IllustrateHint(square.WithRows(0, divisor, "")).
		SetScaffold(generator.FormatWholeNumber(divisor*dividend.denominator), "The whole has %d parts. Cut each one into %d. How many small parts make the whole now?", dividend.denominator, divisor).
		AddSolutionLine("Dividing by %d is the same as finding %s of it: %[2]s × %s.", divisor, reciprocal, dividend)
	return explainProduct(d, reciprocal, dividend)
}

func generateFractionByFraction(g *generator.Sampler) *generator.Draft {
	pair := sampleFactors(g)
	return generateQuotient(g, pair[0], pair[1])
}

// generateServesStory always has a whole-number key. The total is a mixed number at the highest level.
func generateServesStory(g *generator.Sampler) *generator.Draft {
	serve := g.Pick(fraction{3, 4}, fraction{3, 4}, fraction{2, 5}, fraction{3, 5}, fraction{4, 5})
	serveCount := serve.denominator * g.SampleInt(1, 3)
	if g.Level == item.MaxLevel {
		serveCount = g.SampleMatching(3, 12, func(n int) bool { return n%serve.denominator != 0 })
	}
	total := fraction{serve.numerator * serveCount, serve.denominator}.reduce()
	story := g.Pick(
		"%s has %s m of rope and cuts it into pieces that are each %s m long. How many pieces are there?",
		"%s pours %s L of cordial into bottles that each hold %s L. How many bottles are filled?",
		"%s packs %s kg of cherries into bags that each hold %s kg. How many bags are filled?")
	d := newQuotient(g, total, serve).AddSolutionLine("Find how many times %s fits into %s. That is %[2]s ÷ %[1]s.", serve, total.formatMixed())
	return explainQuotient(d, total, serve).ConvertToStory().SetPrompt(story, g.SampleName(), total.formatMixed(), serve).
		SetHint("Find how many times %s fits into %s. That is a division.", serve, total.formatMixed())
}
