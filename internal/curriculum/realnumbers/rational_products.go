package realnumbers

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineMultiplySignedRationals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "multiply-signed-rationals", Name: "Multiplying signed fractions and decimals", Topic: item.Integers, Year: 8,
		Description:    "Multiplies and divides positive and negative fractions and decimals, as in −0.4 × 0.3 and −2/3 ÷ (−4/5).",
		Prerequisites:  []item.SkillID{"multiply-divide-integers", "divide-fractions", "divide-by-decimals"},
		Codes:          generator.ParseCodes("AC9M8N04", "7.NS.A.2.c", "7.NS.A.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.NegativesStayNegative, buggyrules.TakesSignOfLarger},
		HomeActivity: "Find a regular payment on a bill, such as −$12.50 a month. Work out the change in the balance over 6 months. What " +
			"would −3 months mean, and why is that answer positive?",
		GenerateLesson: generator.NewLesson(declareRationalProductsLesson),
	},
		generator.NewTemplateFrom("decimals", "multiplying and dividing signed decimals", sampleDecimalProduct, signedProduct.generateResult).WithWeight(2),
		generator.NewTemplateFrom("fractions", "multiplying and dividing signed fractions", sampleFractionProduct, signedProduct.generateResult).WithWeight(2),
		generator.NewTemplate("signs", "predicting the sign of an answer", func(g *generator.Sampler) *generator.Draft {
			return newSignSelection(g, g.Pick(sampleDecimalProduct, sampleFractionProduct))
		}),
		generator.NewTemplate("story", "problems about a steady fall", func(g *generator.Sampler) *generator.Draft {
			rate := rational{-g.SampleNonRound(g.SelectByLevel(2, 11, 26), g.SelectByLevel(9, 25, 48)), 10, false}
			return g.Pick(fallContexts...).generateStory(g, rate, g.SampleInt(3, 8))
		}),
	)
}

// sampleDecimalProduct has a whole number on the right at level 1, and tenths on both sides at later levels.
func sampleDecimalProduct(g *generator.Sampler) signedProduct {
	first := rational{g.SampleNonRound(g.SelectByLevel(2, 2, 11), g.SelectByLevel(9, 9, 25)), 10, false}
	second := rational{g.SampleInt(2, 9), g.SelectByLevel(1, 10, 10), false}
	isDivision := g.SampleOneIn(2)
	if isDivision && g.Level == 2 {
		first.denominator = 1
	}
	product := rational{first.numerator * second.numerator, first.denominator * second.denominator, false}
	if isDivision {
		return signedProduct{product, second, true, first}.withSampledSigns(g)
	}
	return signedProduct{first, second, false, product}.withSampledSigns(g)
}

// sampleFractionProduct only multiplies at level 1, and usually divides at level 3.
func sampleFractionProduct(g *generator.Sampler) signedProduct {
	denominators := g.Shuffle(g.SelectByLevel([]int{2, 3, 4, 5}, []int{3, 4, 5, 6, 8}, []int{5, 6, 7, 8, 9, 10})...)
	left, right := sampleProperFraction(g, denominators[0]), sampleProperFraction(g, denominators[1])
	if g.SampleInt(1, 3) < g.Level {
		return signedProduct{left, right, true, rational{left.numerator * right.denominator, left.denominator * right.numerator, true}}.withSampledSigns(g)
	}
	return signedProduct{left, right, false, rational{left.numerator * right.numerator, left.denominator * right.denominator, true}}.withSampledSigns(g)
}

func declareRationalProductsLesson(l *generator.LessonDraft) {
	tenths := l.SampleInt(2, 4)
	line := diagram.NewLine(-15, 15, 1).AsDecimals(1).WithLabelStep(15)
	buildView := func(count, step int, caption string) item.ModelView {
		p := signedProduct{newInteger(count), rational{step, 10, false}, false, rational{3 * tenths, 10, false}}
		end := count * step
		return generator.NewView(p.String(), line.Highlight(end).JumpAs(0, end, p.String()), "%s %s = %s.", caption, p, p.computeResult())
	}
	generateDecimals := func(g *generator.Sampler) *generator.Draft { return sampleDecimalProduct(g).generateResult(g) }
	generateFractions := func(g *generator.Sampler) *generator.Draft { return sampleFractionProduct(g).generateResult(g) }
	l.AddMeaning("Signs work the same way for every kind of number.").
		Explore("Change the signs. Watch the direction and the length.",
			buildView(3, tenths, "Three lots, to the right:"), buildView(3, -tenths, "Three lots, to the left:"), buildView(-3, -tenths, "The opposite of that:")).
		AddLine("The length never changes. Each negative sign reverses the direction.").
		AddLine("So find the sign first. Then work with the sizes as usual.").
		AskAndConclude(generateDecimals)
	l.Level = 2
	l.AddWorkedExample(generateFractions)
	addNegativeProductContrast(l, rational{-l.SampleInt(6, 9), 10, false})
	l.AddFadedExample(generateFractions, 1)
	l.AddFadedExample(generateDecimals, 2)
}
