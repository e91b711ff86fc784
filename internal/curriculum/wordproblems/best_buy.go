package wordproblems

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineBestBuys() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "best-buys", Name: "Unit prices and best buys", Topic: item.WordProblems, Year: 7,
		Description:    "Works out the price of one item, or of 100 grams, to compare packs of different sizes.",
		Prerequisites:  []item.SkillID{"budgets", "divide-decimal-by-whole", "multiply-decimal-by-whole"},
		Codes:          generator.ParseCodes("AC9M7N09", "AC9M7N06", "6.RP.A.2", "6.RP.A.3.b"),
		Misconceptions: []item.MisconceptionID{JudgesByOneNumber, StopsEarly},
		HomeActivity: "At the shops or in a catalogue, find two sizes of the same food and cover the unit prices. " +
			"Estimate the cost of 100 g of each, pick the better buy, then uncover the labels to check.",
		GenerateLesson: generator.NewLesson(declareBestBuysLesson),
	},
		generator.NewTemplateFrom("best", "picking the best value", samplePackRange, packRange.generateBestValue),
		generator.NewTemplate("another-amount", "pricing a different amount", generateCostOfAnotherAmount),
		generator.NewTemplate("saving", "finding the saving on each item", generateSavingOnEach),
	)
}

// pack is unitCount units of a product at unitCents each.
type pack struct{ unitCount, unitCents int }

func (p pack) computeCost() int { return p.unitCount * p.unitCents }

func (p pack) formatCost() string { return generator.FormatMoney(p.computeCost()) }

func (p pack) String() string { return fmt.Sprintf("%d for %s", p.unitCount, p.formatCost()) }

func (p pack) formatUnitPrice() string { return generator.FormatMoney(p.unitCents) }

func (p pack) formatDivision() string { return fmt.Sprintf("%s ÷ %d", p.formatCost(), p.unitCount) }

func (p pack) describeUnitPrice() string { return p.formatDivision() + " = " + p.formatUnitPrice() }

// markUnitPrice is describeUnitPrice with the result as a blank.
func (p pack) markUnitPrice() string {
	return p.formatDivision() + " = " + markBlank(p.formatUnitPrice())
}

// listUnitPriceOptions returns the calculation of the unit price, then two distractors.
func (p pack) listUnitPriceOptions() []string {
	return []string{p.formatDivision(), fmt.Sprintf("%s × %d", p.formatCost(), p.unitCount), fmt.Sprintf("%d ÷ %s", p.unitCount, p.formatCost())}
}

// sampleUnitCents excludes $1, whose pack has the same number for its size and its cost.
func sampleUnitCents(g *generator.Sampler) int {
	step := g.SelectByLevel(10, 5, 5)
	return step * g.SampleMatching(50/step, g.SelectByLevel(120, 130, 145)/step, func(stepCount int) bool { return step*stepCount != 100 })
}

func sampleGroceries(g *generator.Sampler) string {
	return g.Pick("bread rolls", "muesli bars", "juice boxes", "kiwifruit")
}

// packRange is packs of one product, in ascending order of size. Their unit is 100 g if isByMass, and otherwise one item.
type packRange struct {
	packs    []pack
	isByMass bool
}

func (s packRange) getUnitName() string {
	if s.isByMass {
		return "100 g"
	}
	return "one"
}

func (s packRange) formatSize(p pack) string {
	if s.isByMass {
		return fmt.Sprintf("%d g", 100*p.unitCount)
	}
	return generator.FormatWholeNumber(p.unitCount)
}

func (s packRange) formatOption(p pack) string { return s.formatSize(p) + " for " + p.formatCost() }

func (s packRange) findBest() pack {
	return slices.MinFunc(s.packs, func(a, b pack) int { return a.unitCents - b.unitCents })
}

// drawModel reveals one unit price at each stage, and then highlights the best pack.
func (s packRange) drawModel(current stage) diagram.Source {
	table := diagram.NewTable("Pack of|Price|Cost of " + s.getUnitName())
	for index, p := range s.packs {
		row := index + 1
		table = table.AddRow("%s|%s|%s", s.formatSize(p), p.formatCost(), current.revealAt(stage(row), p.formatUnitPrice()))
		if current == stage(row) {
			table = table.WithTone(row, 2, diagram.Highlighted)
		}
	}
	if int(current) > len(s.packs) {
		return table.WithRowTone(1+slices.Index(s.packs, s.findBest()), diagram.Highlighted)
	}
	return table
}

// describeSize returns a clause that gives the number of units in p. Unless isByMass, p must be the smallest pack.
func (s packRange) describeSize(p pack) string {
	if s.isByMass {
		return fmt.Sprintf("%s is %d lots of 100 g", s.formatSize(p), p.unitCount)
	}
	return fmt.Sprintf("The smallest pack has %d", p.unitCount)
}

func (s packRange) describeUnitPrice(p pack) string {
	if s.isByMass {
		return fmt.Sprintf("%s. Each costs %s.", s.describeSize(p), p.markUnitPrice())
	}
	return fmt.Sprintf("In the pack of %d, one costs %s.", p.unitCount, p.markUnitPrice())
}

// samplePackRange uses single items as units, or 100 g at the highest level.
func samplePackRange(g *generator.Sampler) packRange {
	s, minUnitCents := packRange{isByMass: g.Level == item.MaxLevel}, sampleUnitCents(g)
	for index, unitCount := range g.SampleDistinct(g.SelectByLevel(3, 4, 4), 2, g.SelectByLevel(6, 10, 9)) {
		s.packs = append(s.packs, pack{unitCount, minUnitCents + index*g.SelectByLevel(10, 5, 5)})
	}
	slices.SortFunc(s.packs, func(a, b pack) int { return a.unitCount - b.unitCount })
	return s
}

// generateBestValue rejects s if a unit price is $1, or a larger pack does not cost more.
func (s packRange) generateBestValue(g *generator.Sampler) *generator.Draft {
	goods, best := sampleGroceries(g), s.findBest()
	if s.isByMass {
		goods = g.Pick("muesli", "sultanas", "yoghurt")
	}
	options := generator.ListOptions(s.formatOption(best))
	var lines []string
	for index, p := range s.packs {
		if p.unitCents == 100 || index > 0 && p.computeCost() <= s.packs[index-1].computeCost() {
			return nil
		}
		if lines = append(lines, s.describeUnitPrice(p)); p != best {
			options = append(options, s.formatOption(p))
		}
	}
	cheapest, largest, unit := s.packs[0], s.packs[len(s.packs)-1], s.getUnitName()
	d := g.NewChoice(options, "Which pack of %s is the best value?", goods).
		AddBuggyAnswer(JudgesByOneNumber, s.formatOption(cheapest)).AddBuggyAnswer(JudgesByOneNumber, s.formatOption(largest)).
		SetFeedback(JudgesByOneNumber, "The price or the size alone cannot tell you. Find the cost of %s in each pack.", unit).
		SetHint("Find the cost of %s in each pack. %s, so start with %s.", unit, s.describeSize(cheapest), cheapest.formatDivision()).
		SetScaffold(cheapest.formatUnitPrice(), "Start with the smallest pack. In dollars, what is %s?", cheapest.formatDivision())
	return setSolution(d, s.drawModel, append(lines, fmt.Sprintf("The lowest unit price is the best value: {%s}.", strings.Join(options, "|")))...)
}

func generateCostOfAnotherAmount(g *generator.Sampler) *generator.Draft {
	counts, unitCents, goods := g.SampleDistinct(2, g.SelectByLevel(2, 4, 7), g.SelectByLevel(6, 9, 12)), sampleUnitCents(g), sampleGroceries(g)
	known, target := pack{counts[0], unitCents}, pack{counts[1], unitCents}
	d := g.NewTyped(target.formatCost(), "%d %s cost %s. At the same price each, how much do %d cost?", known.unitCount, goods, known.formatCost(), target.unitCount).
		SetFormat(answer.MoneyFormat).
		SetBareCalculation("%s × %d", known.formatDivision(), target.unitCount).
		SetHint("First find the cost of one. Share %s equally among the %d %s.", known.formatCost(), known.unitCount, goods)
	draw := func(s stage) diagram.Source {
		table := diagram.NewTable("How many|Cost").AddRow("%d|%s", known.unitCount, known.formatCost()).
			AddRow("1|%s", s.revealAt(1, known.formatUnitPrice())).AddRow("%d|%s", target.unitCount, s.revealAt(2, target.formatCost())).
			ScaleRows(1, 2, s.selectLabel("", fmt.Sprintf("÷ %d", known.unitCount))).ScaleRows(2, 3, s.selectLabel("", "", fmt.Sprintf("× %d", target.unitCount)))
		return table.WithTone(2, 1, s.highlightAt(1, diagram.Blank)).WithTone(3, 1, s.highlightAt(2, diagram.Blank))
	}
	return setSolution(setFirstStep(d, known.formatUnitPrice(), "the cost of one", known.listUnitPriceOptions()...), draw,
		fmt.Sprintf("First find the cost of one: %s.", known.markUnitPrice()),
		fmt.Sprintf("So %d of them cost %[1]d × %s = %s.", target.unitCount, known.formatUnitPrice(), markBlank(target.formatCost())))
}

func generateSavingOnEach(g *generator.Sampler) *generator.Draft {
	bulk := pack{g.Pick(g.SelectByLevel([]int{2, 4, 5, 10}, []int{4, 5, 6, 8}, []int{6, 8, 12})...), sampleUnitCents(g)}
	savingCents := samplePrice(g, 10, 45, g.SelectByLevel(10, 5, 5))
	single, saving := generator.FormatMoney(bulk.unitCents+savingCents), generator.FormatMoney(savingCents)
	d := g.NewTyped(saving, "Single %s cost %s each. A pack of %d costs %s. How much do you save on each one by buying the pack?",
		sampleGroceries(g), single, bulk.unitCount, bulk.formatCost()).SetFormat(answer.MoneyFormat).
		SetBareCalculation("%s − (%s)", single, bulk.formatDivision()).
		SetHint("First share %s among the %d in the pack. Then compare that with %s.", bulk.formatCost(), bulk.unitCount, single)
	draw := func(s stage) diagram.Source {
		return diagram.NewTable("|Price|Cost of one").WithRowHeadings().AddRow("Single|%s|%[1]s", single).
			AddRow("Pack of %d|%s|%s", bulk.unitCount, bulk.formatCost(), s.revealAt(1, bulk.formatUnitPrice())).AddRow("Saving||%s", s.revealAt(2, saving)).
			WithTone(2, 2, s.highlightAt(1, diagram.Blank)).WithTone(3, 2, s.highlightAt(2, diagram.Blank))
	}
	return setSolution(setFirstStep(d, bulk.formatUnitPrice(), "the cost of one in the pack", bulk.listUnitPriceOptions()...), draw,
		fmt.Sprintf("In the pack, one costs %s.", bulk.markUnitPrice()),
		fmt.Sprintf("The saving on each is %s − %s = %s.", single, bulk.formatUnitPrice(), markBlank(saving)))
}
