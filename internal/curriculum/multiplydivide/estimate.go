package multiplydivide

import (
	"fmt"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineEstimateProducts() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "estimate-products", Name: "Estimating to check × and ÷", Topic: item.MultiplyDivide, Year: 5,
		Description:   "Rounds first to see that 49 × 31 is about 1500, and spots an answer that is far too big or small.",
		Prerequisites: []item.SkillID{"round-whole", "multiply-round-numbers"},
		Codes:         generator.ParseCodes("AC9M5N08", "AC9M4N07", "4.OA.A.3"),
		HomeActivity: "Play beat the calculator. One of you types a multiplication such as 48 × 21 while the other rounds and estimates. " +
			"Sometimes slip in an extra digit, and see whether the estimate catches it.",
		GenerateLesson: generator.NewLesson(declareEstimateProductsLesson),
	},
		generator.NewTemplate("round-first", "rounding first to estimate", generateRoundThenMultiply).WithWeight(2),
		generator.NewTemplate("sensible-product", "picking an estimate for a multiplication", generateProductEstimate),
		generator.NewTemplate("sensible-quotient", "picking an estimate for a division", generateQuotientEstimate).AtLevels(2, 3),
	)
}

// roundedNumber is exact, and its value rounded to the nearest 10^exponent.
type roundedNumber struct{ exact, rounded, exponent int }

// sampleNearRound returns a number that rounds to unitCount × 10^exponent. It is exactly that if exponent is 0.
func sampleNearRound(g *generator.Sampler, unitCount, exponent int) roundedNumber {
	unit := generator.Pow10(exponent)
	n := roundedNumber{unitCount * unit, unitCount * unit, exponent}
	if exponent > 0 {
		n.exact += g.Pick(-1, 1) * g.SampleInt(1, unit/4)
	}
	return n
}

func (n roundedNumber) countUnits() int { return n.rounded / generator.Pow10(n.exponent) }

// formatRounding returns a phrase such as "48 to the nearest ten".
func (n roundedNumber) formatRounding() string {
	return fmt.Sprintf("%d to the nearest %s", n.exact, english.FormatPlaceName(n.exponent))
}

// newLine returns a number line between the round numbers on either side of n.exact, which is marked.
func (n roundedNumber) newLine() diagram.JumpLine {
	unit := generator.Pow10(n.exponent)
	start := n.exact / unit * unit
	return diagram.NewLine(start, start+unit, unit/10).WithHalfway().Mark(n.exact)
}

func (n roundedNumber) addRoundingLine(d *generator.Draft) *generator.Draft {
	return d.AddSolutionLine("Round %s: {%d}.", n.formatRounding(), n.rounded).IllustrateLine(n.newLine().JumpAs(n.exact, n.rounded, "").Highlight(n.rounded))
}

// explainRounding adds the model, the scaffold and the first solution line.
func (n roundedNumber) explainRounding(d *generator.Draft) *generator.Draft {
	return n.addRoundingLine(d.SetModel(n.newLine()).SetScaffold(generator.FormatWholeNumber(n.rounded), "Round %s.", n.formatRounding()))
}

// productEstimate is the product of a and b. b is not rounded if its exponent is 0.
type productEstimate struct{ a, b roundedNumber }

func sampleProductEstimate(g *generator.Sampler) productEstimate {
	exponent := g.SelectByLevel(1, g.SampleInt(1, 2), 2)
	return productEstimate{sampleNearRound(g, g.SampleInt(2, 9), exponent), sampleNearRound(g, g.SampleInt(g.SelectByLevel(2, 3, 3), 9), g.SelectByLevel(0, 2-exponent, 1))}
}

func (e productEstimate) estimate() int { return e.a.rounded * e.b.rounded }

func (e productEstimate) explainMethod(d *generator.Draft) *generator.Draft {
	product, estimate := formatProduct(e.a.exact, e.b.exact), generator.FormatWholeNumber(e.estimate())
	fact := scaledFact{e.b.countUnits(), e.a.countUnits(), e.a.exponent + e.b.exponent}
	array := fact.labelAllRows(estimate).WithSideLabels(generator.FormatWholeNumber(e.b.rounded), generator.FormatWholeNumber(e.a.rounded))
	e.a.explainRounding(d).SetDisplay("%s", product).
		SetHint("Start with %d. Which %s is it closest to?", e.a.exact, english.FormatPlaceName(e.a.exponent))
	if e.b.exponent > 0 {
		e.b.addRoundingLine(d)
		array = array.AsSquares()
	}
	return d.AddSolutionLine("%s, so %s = {%s}.", formatProductEquation(fact.rowSize, fact.rowCount), formatProduct(e.a.rounded, e.b.rounded), estimate).IllustrateLine(array).
		AddSolutionLine("So %s is about %s.", product, estimate)
}

func (e productEstimate) generateRoundThenMultiply(g *generator.Sampler) *generator.Draft {
	instruction := e.a.formatRounding()
	if e.b.exponent > 0 {
		instruction += " and " + e.b.formatRounding()
	}
	if e.a.exponent == e.b.exponent {
		instruction = "both numbers to the nearest ten"
	}
	return e.explainMethod(g.NewTyped(generator.FormatWholeNumber(e.estimate()), "Estimate. Round %s, then multiply.", instruction))
}

func generateRoundThenMultiply(g *generator.Sampler) *generator.Draft {
	return sampleProductEstimate(g).generateRoundThenMultiply(g)
}

// generateMagnitudeChoice offers estimate among distractors that differ from it by powers of ten.
func generateMagnitudeChoice(g *generator.Sampler, estimate int) *generator.Draft {
	smallest := estimate
	for range g.SampleInt(0, 3) {
		if smallest%10 == 0 {
			smallest /= 10
		}
	}
	return g.NewTyped(generator.FormatWholeNumber(estimate), "Which is the best estimate?").
		ConvertToChoice(4, digits.FormatEach(smallest, 10*smallest, 100*smallest, 1000*smallest)...)
}

func generateProductEstimate(g *generator.Sampler) *generator.Draft {
	e := sampleProductEstimate(g)
	return e.explainMethod(generateMagnitudeChoice(g, e.estimate()))
}

// quotientEstimate is a division whose dividend rounds to fact.total(), and whose divisor is fact.rowCount.
type quotientEstimate struct {
	dividend roundedNumber
	fact     scaledFact
}

func sampleQuotientEstimate(g *generator.Sampler, fact scaledFact) quotientEstimate {
	return quotientEstimate{sampleNearRound(g, fact.discCount(), fact.exponent), fact}
}

func (e quotientEstimate) explainMethod(d *generator.Draft) *generator.Draft {
	f := e.fact
	division := formatDivision(e.dividend.exact, f.rowCount)
	return e.dividend.explainRounding(d).SetDisplay("%s", division).
		SetHint("Find a round number near %d that is easy to divide by %d.", e.dividend.exact, f.rowCount).
		AddSolutionLine("%s, so %s = {%d}.", formatDivisionEquation(f.discCount(), f.rowCount), formatDivision(f.total(), f.rowCount), f.rowValue()).
		IllustrateLine(f.labelFirstRow(generator.FormatWholeNumber(f.rowValue()))).
		AddSolutionLine("So %s is about %d.", division, f.rowValue())
}

func generateQuotientEstimate(g *generator.Sampler) *generator.Draft {
	e := sampleQuotientEstimate(g, scaledFact{g.SampleInt(3, 9), g.SampleInt(3, 9), g.Level - 1})
	return e.explainMethod(generateMagnitudeChoice(g, e.fact.rowValue()))
}
