package multiplydivide

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// newProductBars returns a bar of count parts for each of sizes, each with its total.
func newProductBars(count int, sizes ...int) *diagram.BarModel {
	bars, tone := &diagram.BarModel{}, diagram.Primary
	for _, size := range sizes {
		bars = bars.AddRow("").AddUnits(count, size, generator.FormatWholeNumber(size), tone).WithTotal(generator.FormatWholeNumber(count * size))
		tone = diagram.Secondary
	}
	return bars
}

func declareEstimateProductsLesson(l *generator.LessonDraft) {
	unitCounts := l.Shuffle(6, 7, 8, 9)
	count, rounded := l.Pick(6, 7), 10*l.Pick(5, 6)
	exact := rounded + l.Pick(-2, -1, 1, 2)
	exactBar := diagram.NewBarModel("").AddUnits(count, exact, generator.FormatWholeNumber(exact), diagram.Primary).WithTotal(diagram.Unknown)
	roundedBars := exactBar.AddRow("").AddUnits(count, rounded, generator.FormatWholeNumber(rounded), diagram.Secondary)
	checked := productEstimate{sampleNearRound(l.Sampler, unitCounts[0], 1), sampleNearRound(l.Sampler, l.Pick(3, 4), 0)}
	l.AddMeaning("An estimate is a quick answer that is close.").
		Explore("Tap each step. Compare the lengths of the bars.",
			generator.NewView("Start", exactBar, "%s takes some working out.", formatProduct(exact, count)),
			generator.NewView("Round", roundedBars.WithTotal(diagram.Unknown), "%d is close to %d, so the bars are nearly the same length.", exact, rounded),
			generator.NewView("Multiply", roundedBars.WithTotal(generator.FormatWholeNumber(count*rounded)), "This one is quick: %s.", formatProductEquation(rounded, count)),
			generator.NewView("Compare", newProductBars(count, exact, rounded), "The exact product is %d. The estimate, %d, is close.", count*exact, count*rounded)).
		AddLine("Round first, then multiply. The estimate tells you whether an answer is reasonable.").
		Ask(checked.generateReasonablenessCheck).
		AddLine("%s, so the product must be close to %d.", formatProductEquation(checked.a.rounded, checked.b.rounded), checked.estimate())

	sampleEstimate := func(index, secondExponent int) productEstimate {
		return productEstimate{sampleNearRound(l.Sampler, unitCounts[index], 1), sampleNearRound(l.Sampler, l.Pick(3, 4), secondExponent)}
	}
	l.AddWorkedExample(sampleEstimate(1, 1).generateRoundThenMultiply)

	count, rounded = l.Pick(5, 6), 10*l.Pick(2, 3, 4)
	exact, truncated := rounded-1, rounded-10
	l.AddMisconception("", "Estimate %s.", formatProduct(exact, count)).
		Contrast(
			generator.NewClaim(newProductBars(count, exact, rounded), "%d is nearly %d. It is about %d.", exact, rounded, count*rounded),
			generator.NewClaim(newProductBars(count, exact, truncated), "%d starts with %d, so I used %d. It is about %d.", exact, truncated/10, truncated, count*truncated)).
		AddLine("Using %d leaves 9 out of every group, so %d is far too small.", truncated, count*truncated).
		AddLine("Round to the nearest ten. %d is very close to the exact product, %d.", count*rounded, count*exact)

	l.AddFadedExample(sampleQuotientEstimate(l.Sampler, scaledFact{l.Pick(3, 4), unitCounts[2], 1}).generateRoundThenDivide, 1)
	l.AddFadedExample(sampleEstimate(3, 0).generateRoundThenMultiply, 2)
}

// generateReasonablenessCheck asks about a product that is ten times too large or too small.
func (e productEstimate) generateReasonablenessCheck(g *generator.Sampler) *generator.Draft {
	product := e.a.exact * e.b.exact
	claimed, options := 10*product+g.SampleInt(1, 9), generator.ListOptions("Far too large", "About right", "Far too small")
	if g.SampleOneIn(2) {
		claimed = product / 10
		slices.Reverse(options)
	}
	return g.NewChoice(options, "%s works out %s and gets %d. Is that reasonable?", g.SampleName(), formatProduct(e.a.exact, e.b.exact), claimed).
		SetDiagram(e.a.newLine()).SetHint("Work out %s, and compare it with %d.", formatProduct(e.a.rounded, e.b.rounded), claimed)
}

func (e quotientEstimate) generateRoundThenDivide(g *generator.Sampler) *generator.Draft {
	return e.explainMethod(g.NewTyped(generator.FormatWholeNumber(e.fact.rowValue()), "Estimate. Round %s, then divide.", e.dividend.formatRounding()))
}
