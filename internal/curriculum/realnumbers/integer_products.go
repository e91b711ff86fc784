package realnumbers

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineMultiplyDivideIntegers() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "multiply-divide-integers", Name: "Multiplying and dividing integers", Topic: item.Integers, Year: 8,
		Description:    "Finds the sign and the size of products and quotients such as −4 × (−3) and 24 ÷ (−6).",
		Prerequisites:  []item.SkillID{"subtract-integers", "division-facts"},
		Codes:          generator.ParseCodes("AC9M8N04", "7.NS.A.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.NegativesStayNegative, buggyrules.TakesSignOfLarger},
		HomeActivity: "Use a pack of cards with red as negative and black as positive. Turn over two and race to say their product, sign " +
			"first. Then hide one card, say the product, and let the other player work out the hidden card.",
		GenerateLesson: generator.NewLesson(declareIntegerProductsLesson),
	},
		generator.NewTemplateFrom("product", "multiplying integers", sampleIntegerProduct, signedProduct.generateResult).WithWeight(2),
		generator.NewTemplateFrom("quotient", "dividing integers", sampleIntegerQuotient, signedProduct.generateResult).WithWeight(2),
		generator.NewTemplateFrom("missing-factor", "finding a missing factor", sampleIntegerQuotient, signedProduct.generateMissingFactor).AtLevels(2, 3),
		generator.NewTemplate("story", "problems about a steady fall", generateSteadyFallStory),
	)
}

func sampleFactors(g *generator.Sampler) (first, second int) {
	return g.SampleInt(g.SelectByLevel(2, 3, 7), g.SelectByLevel(6, 9, 12)), g.SampleInt(g.SelectByLevel(2, 6, 6), g.SelectByLevel(5, 10, 12))
}

func sampleIntegerProduct(g *generator.Sampler) signedProduct {
	first, second := sampleFactors(g)
	return signedProduct{newInteger(first), newInteger(second), false, newInteger(first * second)}.withSampledSigns(g)
}

func sampleIntegerQuotient(g *generator.Sampler) signedProduct {
	quotient, divisor := sampleFactors(g)
	return signedProduct{newInteger(quotient * divisor), newInteger(divisor), true, newInteger(quotient)}.withSampledSigns(g)
}

// fallContext is a quantity that falls at a steady rate.
type fallContext struct{ subject, unit, period string }

var fallContexts = []fallContext{
	{"The temperature in a freezer", "°C", "minute"}, {"The height of a hot-air balloon", "m", "minute"},
	{"The water level in a tank", "cm", "day"}, {"The height of a snowdrift", "cm", "day"},
}

func generateSteadyFallStory(g *generator.Sampler) *generator.Draft {
	rate, count := sampleFactors(g)
	if g.Level == item.MaxLevel {
		return g.Pick(fallContexts[1:]...).generateStory(g, newInteger(-rate), count)
	}
	return g.Pick(fallContexts...).generateStory(g, newInteger(-rate), min(count, 40/rate))
}

// generateStory asks for the total change over count periods at rate, which is negative, or for the rate.
func (c fallContext) generateStory(g *generator.Sampler, rate rational, count int) *generator.Draft {
	total := rational{rate.numerator * count, rate.denominator, false}
	p := signedProduct{newInteger(count), rate, false, total.computeMagnitude()}
	prompt := fmt.Sprintf("%s changes by %s %s each %s. What is the change over %d %[4]ss?", c.subject, rate, c.unit, c.period, count)
	if g.SampleOneIn(2) {
		p = signedProduct{total, newInteger(count), true, rate.computeMagnitude()}
		prompt = fmt.Sprintf("%s changes steadily by %s %s over %d %ss. What is the change each %[5]s?", c.subject, total, c.unit, count, c.period)
	}
	d := p.addHelp(g.NewTyped(p.computeResult().String(), "%s", prompt).SetUnit(c.unit).SetBareCalculation("%s", p).ApplyBuggyRules(p.String()))
	return d.SetHint("There are %d equal changes, so work out %s. Find its sign first.", count, p)
}

func declareIntegerProductsLesson(l *generator.LessonDraft) {
	size := l.SampleInt(3, 5)
	factor := newInteger(-size)
	generateProduct := func(g *generator.Sampler) *generator.Draft { return sampleIntegerProduct(g).generateResult(g) }
	generateQuotient := func(g *generator.Sampler) *generator.Draft { return sampleIntegerQuotient(g).generateResult(g) }
	l.AddMeaning("Patterns show how signs multiply.").
		Explore("Make the first number smaller. Watch the answers.",
			generator.NewView("2 lots", diagram.NewLine(-2*size-1, 1, 1).JumpBy(0, -size, 2), "Two jumps of %s from zero: 2 × (%[1]s) = %s.", factor, newInteger(-2*size)),
			generator.NewView("Down to 0", buildPatternTable(factor, 0), "With one fewer lot of %s, the answer goes up by %d.", factor, size),
			generator.NewView("Down to −1", buildPatternTable(factor, -1), "Up by %d again: −1 × (%s) = %[1]d.", size, factor),
			generator.NewView("Down to −2", buildPatternTable(factor, -2), "Multiplying by a negative number reverses the sign.")).
		AddLine("The same signs give a positive answer. Different signs give a negative one.").
		AddLine("Dividing undoes multiplying, so it follows the same rule.").
		AskAndConclude(generateProduct)
	l.Level = 2
	l.AddWorkedExample(generateQuotient)
	addNegativeProductContrast(l, newInteger(-l.SampleInt(6, 9)))
	l.AddFadedExample(generateProduct, 1)
	l.AddFadedExample(generateQuotient, 2)
}
