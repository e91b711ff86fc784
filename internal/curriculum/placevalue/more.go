package placevalue

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineMoreAndLess() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "more-and-less", Name: "10, 100 or 1000 more or less", Topic: item.PlaceValue, Year: 3,
		Description:    "Counts on and back in tens, hundreds and thousands, including past the next hundred or thousand.",
		Prerequisites:  []item.SkillID{"rename-numbers"},
		Codes:          generator.ParseCodes("AC9M3N01", "2.NBT.B.8"),
		Misconceptions: []item.MisconceptionID{buggyrules.ForgetsCarry, buggyrules.WritesWholeColumn},
		GenerateLesson: generator.NewLesson(declareMoreAndLessLesson),
		HomeActivity: "Start at a number such as 372 and take turns to say 10 more, throwing a ball each time. Slow down as you " +
			"pass 400. Then count back, or count in hundreds past 1000.",
	},
		generator.NewTemplateFrom("more", "finding 10 or 100 more", samplePlaceIncrement, placeIncrement.generateMore).WithWeight(2),
		generator.NewTemplateFrom("less", "finding 10 or 100 less", samplePlaceIncrement, placeIncrement.generateLess).WithWeight(2),
		generator.NewTemplateFrom("count-on", "counting on in steps", samplePlaceIncrement, placeIncrement.generateCountOn),
	)
}

// placeIncrement is the pair low and low + 10^power. Above level 1, the addition usually carries into the next place.
type placeIncrement struct{ low, power int }

func samplePlaceIncrement(g *generator.Sampler) placeIncrement {
	digitCount := g.SelectByLevel(3, g.SampleInt(3, 4), g.SampleInt(4, 5))
	inc := placeIncrement{low: g.SampleInt(2*generator.Pow10(digitCount-1), 9*generator.Pow10(digitCount-1)-1), power: g.SampleInt(1, max(1, digitCount-2))}
	digit := g.SelectByLevel(g.SampleInt(1, 8), g.Pick(9, 9, g.SampleInt(1, 8)), 9)
	inc.low += (digit - digits.At(inc.low, inc.power)) * inc.size()
	if digits.At(inc.low, inc.power+1) == 9 {
		inc.low -= 10 * inc.size()
	}
	return inc
}

func (inc placeIncrement) size() int { return generator.Pow10(inc.power) }
func (inc placeIncrement) high() int { return inc.low + inc.size() }

// explainPlace adds the model of start, and the solution line that names the place which changes.
func (inc placeIncrement) explainPlace(d *generator.Draft, start int) *generator.Draft {
	var highlighted diagram.Source = buildBlocks(start).HighlightColumn(inc.power)
	if digits.At(start, inc.power) == 0 { // An empty column has no blocks to highlight.
		highlighted = buildChart(start).HighlightColumn(inc.power)
	}
	return d.SetModel(buildBlocks(start)).
		AddSolutionLine("To count by %d, look at the %s.", inc.size(), formatChoiceBlank(buildPlaceOptions(inc.power, digits.Count(start))...)).
		IllustrateLine(highlighted)
}

// explainIncrement adds the buggy answers and the solution lines for adding one unit to inc.low.
func (inc placeIncrement) explainIncrement(d *generator.Draft) *generator.Draft {
	unitCount, blocks := digits.At(inc.low, inc.power)+1, buildBlocks(inc.low).Add(0, inc.power, 1)
	d.AddSolutionLine("Add %s. Now there are %s.", formatUnits(1, inc.power), formatUnitsBlank(unitCount, inc.power)).IllustrateLine(blocks)
	if unitCount == 10 {
		tenUnits, upperUnit := formatUnits(10, inc.power), formatUnits(1, inc.power+1)
		d.ApplyBuggyRules(fmt.Sprintf("%d + %d", inc.low, inc.size())).
			SetFeedback(buggyrules.ForgetsCarry, "There are now %s. Trade them for %s, and count that too.", tenUnits, upperUnit).
			SetFeedback(buggyrules.WritesWholeColumn, "%s will not fit in one place. Trade them for %s.", tenUnits, upperUnit).
			AddSolutionLine("Trade %s for %s. Now you have %s.", tenUnits, upperUnit, formatUnitsBlank(digits.At(inc.high(), inc.power+1), inc.power+1)).
			IllustrateLine(blocks.ClearMarks().TradeUp(0, inc.power))
	}
	return d.AddSolutionLine("%d more than %s is {%s}.", inc.size(), generator.FormatWholeNumber(inc.low), generator.FormatWholeNumber(inc.high())).
		IllustrateLine(buildBlocks(inc.high()))
}

func (inc placeIncrement) generateMore(g *generator.Sampler) *generator.Draft {
	low, unit, columnName := generator.FormatWholeNumber(inc.low), formatUnits(1, inc.power), digits.FormatColumnName(inc.power)
	d := g.NewTyped(generator.FormatWholeNumber(inc.high()), "What is %d more than %s?", inc.size(), low).
		SetHint("%d is %s. Find the %s place of %s, and add 1 there.", inc.size(), unit, columnName, low).
		SetScaffold(generator.FormatWholeNumber(digits.At(inc.low, inc.power)+1), "Add %s to the %s in %s. How many %s is that?",
			unit, formatUnits(digits.At(inc.low, inc.power), inc.power), low, columnName).
		IllustrateScaffold(buildBlocks(inc.low).Add(0, inc.power, 1))
	return inc.explainIncrement(inc.explainPlace(d, inc.low))
}

func (inc placeIncrement) generateLess(g *generator.Sampler) *generator.Draft {
	high, unit, columnName := generator.FormatWholeNumber(inc.high()), formatUnits(1, inc.power), digits.FormatColumnName(inc.power)
	remainingCount, blocks := digits.At(inc.low, inc.power), buildBlocks(inc.high())
	d := inc.explainPlace(g.NewTyped(generator.FormatWholeNumber(inc.low), "What is %d less than %s?", inc.size(), high), inc.high())
	remainingText := formatUnitsBlank(remainingCount, inc.power)
	if remainingCount == 9 {
		remainingText = formatUnits(digits.At(inc.low, inc.power+1), inc.power+1) + " and " + remainingText
		upperUnit, traded := formatUnits(1, inc.power+1), blocks.TradeDown(0, inc.power+1)
		d.SetHint("%d is %s. The %s place of %s is empty, so trade first.", inc.size(), unit, columnName, high).
			SetScaffold("10", "Trade %s. How many %s do you get?", upperUnit, columnName).
			AddSolutionLine("That place is empty, so trade %s for {10} %s.", upperUnit, columnName).IllustrateLine(traded)
		blocks = traded.ClearMarks()
	} else {
		d.SetHint("%d is %s. Find the %s place of %s, and take 1 from there.", inc.size(), unit, columnName, high).
			SetScaffold(generator.FormatWholeNumber(remainingCount), "Take %s from the %s in %s. How many %s are left?",
				unit, formatUnits(remainingCount+1, inc.power), high, columnName)
	}
	return d.AddSolutionLine("Take away %s. That leaves %s.", unit, remainingText).IllustrateLine(blocks.Remove(0, inc.power, 1)).
		AddSolutionLine("%d less than %s is {%s}.", inc.size(), high, generator.FormatWholeNumber(inc.low)).IllustrateLine(buildBlocks(inc.low))
}

func (inc placeIncrement) generateCountOn(g *generator.Sampler) *generator.Draft {
	terms := digits.BuildSequence(inc.low-2*inc.size(), inc.size(), 3)
	previous, last := generator.FormatWholeNumber(terms[1]), generator.FormatWholeNumber(inc.low)
	return inc.explainIncrement(g.NewTyped(generator.FormatWholeNumber(inc.high()), "Keep counting. What comes next?").SetDisplay("%s, □", digits.Join(", ", terms...)).
		SetModel(buildChart(terms...)).
		SetHint("Look at %s and %s. Which place changes?", previous, last).
		SetScaffold(generator.FormatWholeNumber(inc.size()), "How much more is %s than %s?", last, previous).
		AddSolutionLine("Each number is {%d} more than the one before.", inc.size()).IllustrateLine(buildChart(terms...).HighlightColumn(inc.power)))
}
