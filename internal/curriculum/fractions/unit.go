package fractions

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineUnitFractions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "unit-fractions", Name: "Equal parts of a whole", Topic: item.Fractions, Year: 3,
		Description:    "Knows that 1/4 is one of four equal parts, and that more parts means smaller parts.",
		Prerequisites:  []item.SkillID{"sharing", "halves-quarters-eighths"},
		Codes:          generator.ParseCodes("AC9M3N02", "3.NF.A.1"),
		Misconceptions: []item.MisconceptionID{PartToPart, buggyrules.BiggerDenominatorIsBigger},
		HomeActivity: "Cut three paper strips the same length. Fold one into 2 equal parts, one into 4 and one into 8. " +
			"Name one part of each. If the strips were liquorice, which part would your child choose, and why?",
		GenerateLesson: generator.NewLesson(declareUnitFractionsLesson),
	},
		generator.NewTemplateFrom("bar", "naming one part of a bar", sampleUnitFraction, fraction.generateUnitBar).AtLevels(1, 2),
		generator.NewTemplateFrom("cut", "naming one piece of a whole", sampleUnitFraction, fraction.generateUnitFromCutting).AtLevels(1, 2),
		generator.NewTemplateFrom("share", "naming a fair share", sampleUnitFraction, fraction.generateUnitFromSharing).AtLevels(3),
		generator.NewTemplate("counters", "finding one part of a collection", generateUnitOfCounters),
		generator.NewTemplate("size", "ordering unit fractions", generateUnitBySize).AtLevels(2, 3),
	)
}

func sampleUnitFraction(g *generator.Sampler) fraction {
	return fraction{1, g.Pick(g.SelectByLevel([]int{2, 3, 4, 5}, []int{5, 6, 8, 10}, []int{4, 5, 6, 8, 10})...)}
}

// generateUnitBar shades one part, at any index, of a bar.
func (f fraction) generateUnitBar(g *generator.Sampler) *generator.Draft {
	index := g.SampleInt(0, f.denominator-1)
	return f.generateBarNaming(g, generator.NewBar(0, f.denominator).WithTone(index, 1, diagram.Primary), index, "shaded")
}

func (f fraction) generateUnitFromCutting(g *generator.Sampler) *generator.Draft {
	food := sampleFood(g)
	d := g.NewTyped(f.String(), "%s cuts a %s into %d equal pieces. What fraction of the %[2]s is one piece?", g.SampleName(), food, f.denominator).
		SetModel(generator.NewCircleDiagram(f.toBar())).
		SetHint("One piece is 1 out of %d equal pieces. Which of those numbers goes below the line?", f.denominator).
		SetScaffold(generator.FormatWholeNumber(f.denominator), "How many equal pieces make the whole %s?", food)
	return f.explainOnePiece(d, food)
}

func (f fraction) generateUnitFromSharing(g *generator.Sampler) *generator.Draft {
	name, food, friendCount := g.SampleName(), sampleFood(g), f.denominator-1
	d := g.NewTyped(f.String(), "%s and %d friends share a %s equally. What fraction does each child get?", name, friendCount, food).
		SetHint("Count the children first. The %d friends each need a piece, and so does %s.", friendCount, name).
		SetScaffold(generator.FormatWholeNumber(f.denominator), "How many children are sharing, counting %s?", name).
		AddSolutionLine("%s and %d friends make {%d} children.", name, friendCount, f.denominator).IllustrateLine(diagram.NewCounters(1, friendCount))
	return f.explainOnePiece(d, food)
}

// explainOnePiece adds the buggy answer and the solution for naming f, which is one piece of food.
func (f fraction) explainOnePiece(d *generator.Draft, food string) *generator.Draft {
	return d.AddBuggyAnswer(PartToPart, generator.FormatFraction(1, f.denominator-1)).
		SetFeedback(PartToPart, "Check the number below the line. It counts every piece of the %s, with none left out.", food).
		AddSolutionLine("The whole %s is cut into %d equal pieces. That number goes below the line.", food, f.denominator).
		IllustrateLine(generator.NewCircleDiagram(generator.NewBar(0, f.denominator))).
		AddSolutionLine("1 piece out of %d is {%s}.", f.denominator, f).IllustrateLine(generator.NewCircleDiagram(f.toLabelledBar()))
}

// newGroupSelection returns f.denominator groups of groupSize counters, of which f.numerator groups are shaded.
func (f fraction) newGroupSelection(groupSize int) diagram.CounterGroups {
	return diagram.NewGroups(f.denominator, groupSize).WithTone(diagram.Blank, f.numerator, f.denominator-f.numerator)
}

func generateUnitOfCounters(g *generator.Sampler) *generator.Draft {
	const maxTotal, maxShadingColumnCount = 60, 6
	groupCount := g.Pick(g.SelectByLevel([]int{2, 3, 4}, []int{3, 4, 5}, []int{3, 4, 5, 10})...)
	groupSize := g.SampleInt(g.SelectByLevel(2, 4, 6), g.SelectByLevel(5, 7, 10))
	f, total := fraction{1, groupCount}, groupCount*groupSize
	if total > maxTotal {
		return nil
	}
	d := g.NewTyped(generator.FormatWholeNumber(groupSize), "What is %s of %d counters?", f, total)
	if g.Level < item.MaxLevel && groupSize <= maxShadingColumnCount && g.SampleOneIn(3) {
		d = portion{f, groupSize}.newCounterShading(g)
	}
	return d.SetModel(diagram.NewSharing(total, groupCount, 0)).
		SetHint("Share the %d counters into equal groups. The number below the line says how many groups.", total).
		SetScaffold(generator.FormatWholeNumber(groupCount), "To find %s, how many equal groups do you make?", f).
		AddSolutionLine("To find %s, make {%d} equal groups.", f, groupCount).IllustrateLine(diagram.NewSharing(total, groupCount, 0)).
		AddSolutionLine("Share all %d counters. Each group gets {%d}.", total, groupSize).IllustrateLine(diagram.NewGroups(groupCount, groupSize)).
		AddSolutionLine("Take one group: %s of %d is %d.", f, total, groupSize).IllustrateLine(f.newGroupSelection(groupSize))
}

func generateUnitBySize(g *generator.Sampler) *generator.Draft {
	var list fractionList
	for _, denominator := range g.Shuffle(2, 3, 4, 5, 6, 8, 10)[:4] {
		list = append(list, fraction{1, denominator})
	}
	denominators, direction := list.listDenominators(), g.SampleDirection()
	minDenominator, maxDenominator, sorted := slices.Min(denominators), slices.Max(denominators), list.sortByValue(direction)
	d, conclusionFormat := g.NewNumberOrder(direction, generator.FormatStringers(list)...), "From the %s: %s."
	if g.Level < item.MaxLevel {
		d, conclusionFormat = g.NewExtremum(direction, generator.FormatStringers(list)...), "So the %s is %s."
	}
	var blankBars []diagram.Bar
	for _, f := range sorted {
		blankBars = append(blankBars, generator.NewBar(0, f.denominator))
	}
	return d.SetModel(generator.NewBarDiagram(list.listBars()...)).
		SetFeedback(buggyrules.BiggerDenominatorIsBigger, "Think of %d people sharing a cake, instead of %d. Does each one get more, or less?", maxDenominator, minDenominator).
		SetHint("Cut one bar into %d equal parts, and a matching bar into %d. Think about the size of one part.", minDenominator, maxDenominator).
		SetChoiceScaffold(generator.ListOptions(fmt.Sprintf("The bar cut into %d", minDenominator), fmt.Sprintf("The bar cut into %d", maxDenominator)),
			"Two bars are the same size. Which has the bigger parts?").
		AddSolutionLine("Cut matching bars into %s equal parts.", digits.FormatList(denominators...)).IllustrateLine(generator.NewBarDiagram(blankBars...)).
		AddSolutionLine("The more parts there are, the {smaller|bigger} each part is.").IllustrateLine(generator.NewBarDiagram(sorted.listBars()...)).
		AddSolutionLine(conclusionFormat, direction.Superlative(), d.Key()).IllustrateLine(highlightBar(sorted.listBars(), 0))
}
