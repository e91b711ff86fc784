package wordproblems

import (
	"fmt"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

func declareBestBuysLesson(l *generator.LessonDraft) {
	small, large := samplePackPair(l.Sampler, l.SampleOneIn(2))
	best := packRange{packs: []pack{small, large}}.findBest()
	l.AddMeaning("To compare packs fairly, find the cost of one.").
		Explore(fmt.Sprintf("Mangoes are %s, or %s. Share each price among its mangoes.", small, large),
			generator.NewView("Whole packs", drawPacks(small, large, 0), "The larger pack costs more, but you also get more."),
			generator.NewView("Split the small pack", drawPacks(small, large, 1), "One mango costs %s.", small.describeUnitPrice()),
			generator.NewView("Split both packs", drawPacks(small, large, 2), "In the larger pack, one costs %s.", large.describeUnitPrice())).
		AddLine("The cost of one is called the unit price. It was lower in the pack of %d.", best.unitCount).
		Ask(generateUnitPrice).
		AddLine("When you compare packs, the one with the lowest unit price is the best value.")

	l.AddWorkedExample(generateMiddlePackBest)
	l.AddWorkedExample(generateCostOfAnotherAmount)

	small, large = samplePackPair(l.Sampler, true)
	l.AddMisconception(JudgesByOneNumber, "Avocados are %s, or %s. Which is better value?", small, large).
		Contrast(
			generator.NewClaim(drawPacks(small, large, 2), "%s, because each avocado costs less.", large),
			generator.NewClaim(drawPacks(small, large, 0), "%s, because the pack costs less.", small)).
		AddLine("The cheaper pack has fewer avocados. Each costs %s instead of %s.", generator.FormatMoney(small.unitCents), generator.FormatMoney(large.unitCents)).
		AddLine("The larger pack does not always win, either. Compare the unit prices.")

	l.AddFadedExample(generateCostOfAnotherAmount, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return samplePackRange(g).generateBestValue(g) }, 2)
}

// generateMiddlePackBest samples a question in which neither the cheapest nor the largest pack is the best value.
func generateMiddlePackBest(g *generator.Sampler) *generator.Draft {
	if s := samplePackRange(g); s.findBest() == s.packs[1] {
		return s.generateBestValue(g)
	}
	return nil
}

// samplePackPair returns two packs, of which small costs less in total.
func samplePackPair(g *generator.Sampler, isLargeBetter bool) (small, large pack) {
	low, high := g.Pick(150, 160), g.Pick(180, 200)
	if isLargeBetter {
		return pack{g.SampleInt(2, 3), high}, pack{5, low}
	}
	return pack{g.SampleInt(2, 3), low}, pack{5, high}
}

// drawPacks returns a bar for the cost of each pack. The first splitCount bars are split into unit prices.
func drawPacks(small, large pack, splitCount int) diagram.Source {
	m := &diagram.BarModel{}
	for index, p := range []pack{small, large} {
		tone := []diagram.Tone{diagram.Primary, diagram.Secondary}[index]
		if m = m.AddRow(fmt.Sprintf("Pack of %d", p.unitCount)); index < splitCount {
			m = m.AddUnits(p.unitCount, p.unitCents, generator.FormatMoney(p.unitCents), tone)
		} else {
			m = m.AddPart(p.computeCost(), p.formatCost(), tone)
		}
	}
	return m
}

func generateUnitPrice(g *generator.Sampler) *generator.Draft {
	p := pack{g.SampleInt(4, 6), g.Pick(200, 300)}
	model := diagram.NewBarModel("").AddUnits(p.unitCount, p.unitCents, diagram.Unknown, diagram.Primary).WithTotal(p.formatCost())
	return g.NewTyped(generator.FormatMoney(p.unitCents), "A pack of %d muffins costs %s. What is the unit price?", p.unitCount, p.formatCost()).
		SetFormat(answer.MoneyFormat).SetDiagram(model).
		SetHint("Share %s equally among the %d muffins.", p.formatCost(), p.unitCount)
}
