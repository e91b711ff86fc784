package placevalue

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineRenameNumbers() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "rename-numbers", Name: "Trading between places", Topic: item.PlaceValue, Year: 3,
		Description:    "Sees that 52 is also 4 tens and 12 ones, which is the idea behind trading in addition and subtraction.",
		Prerequisites:  []item.SkillID{"place-value", "regroup-tens-and-ones"},
		Codes:          generator.ParseCodes("AC9M3N01", "AC9M3N03", "4.NBT.A.1"),
		Misconceptions: []item.MisconceptionID{buggyrules.WritesWholeColumn},
		GenerateLesson: generator.NewLesson(declareRenameNumbersLesson),
		HomeActivity: "Make $2.30 from $1 and 10c coins, or paper ones. Trade a dollar for ten 10c coins and ask if the " +
			"amount has changed. Find every way to make it, then try another amount.",
	},
		generator.NewTemplate("count-of-place", "counting all the tens or hundreds in a number", generateCountOfPlace),
		generator.NewTemplate("too-many", "building a number with more than nine in a place", generateFromRegrouped).WithWeight(2),
		generator.NewTemplate("after-trade", "renaming after a trade", generateMissingLowerCount),
	)
}

func generateCountOfPlace(g *generator.Sampler) *generator.Draft {
	power := g.SelectByLevel(1, g.SampleInt(1, 2), g.SampleInt(1, 2))
	count := g.SampleNonRound(g.SelectByLevel(11, 21, 101), g.SelectByLevel(maxRodCount, 99, 399))
	n, upperCount, columnName := count*generator.Pow10(power), count/10, digits.FormatColumnName(power)
	chart := buildChart(n).WithTone(diagram.Highlighted, 0, digits.BuildSequence(power+1, 1, digits.Count(upperCount))...)
	var model, traded, combined diagram.Source = buildChart(n), chart, chart.HighlightColumn(power)
	if power == 1 && count <= maxRodCount {
		blocks := buildBlocks(n).Remove(0, power+1, upperCount).Add(0, power, 10*upperCount)
		model, traded, combined = buildBlocks(n), blocks, blocks.ClearMarks()
	}
	return g.NewMissingNumber(generator.FormatWholeNumber(count), "%s = □ %s", generator.FormatWholeNumber(n), columnName).SetModel(model).
		SetHint("Trade each %s in %s for 10 %s.", english.FormatPlaceName(power+1), generator.FormatWholeNumber(n), columnName).
		SetScaffold(generator.FormatWholeNumber(10*upperCount), "%s = □ %s", formatUnits(upperCount, power+1), columnName).
		AddSolutionLine("%s has %s. Trade for {%d} %s.", generator.FormatWholeNumber(n), formatUnits(upperCount, power+1), 10*upperCount, columnName).
		IllustrateLine(traded).
		AddSolutionLine("Count all the %s: %d + %d = {%d}.", columnName, 10*upperCount, count%10, count).IllustrateLine(combined)
}

// maxRodCount is the largest number of tens that generateCountOfPlace draws as blocks.
const maxRodCount = 39

// regrouping is a number expressed as upperCount units of 10^(power+1) and lowerCount units of 10^power, with
// lowerCount > 10.
type regrouping struct{ upperCount, lowerCount, power int }

func sampleRegrouping(g *generator.Sampler) regrouping {
	return regrouping{upperCount: g.SampleInt(1, 7), lowerCount: g.SelectByLevel(10, 10, 20) + g.SampleInt(1, 9), power: g.SelectByLevel(0, 1, g.SampleInt(1, 2))}
}

func (r regrouping) formatUpper() string { return formatUnits(r.upperCount, r.power+1) }
func (r regrouping) formatLower() string { return formatUnits(r.lowerCount, r.power) }
func (r regrouping) upperValue() int     { return r.upperCount * generator.Pow10(r.power+1) }
func (r regrouping) lowerValue() int     { return r.lowerCount * generator.Pow10(r.power) }
func (r regrouping) total() int          { return r.upperValue() + r.lowerValue() }

// concatenateCounts returns the buggy answer of WritesWholeColumn.
func (r regrouping) concatenateCounts() int { return 10*r.upperValue() + r.lowerValue() }

// buildBlocks returns the blocks with lowerCount pieces in the lower place.
func (r regrouping) buildBlocks() diagram.Blocks {
	return buildBlocks(r.upperValue()).Add(0, r.power, r.lowerCount).ClearMarks()
}

func generateFromRegrouped(g *generator.Sampler) *generator.Draft {
	return sampleRegrouping(g).generateTradeUp(g)
}

func (r regrouping) generateTradeUp(g *generator.Sampler) *generator.Draft {
	tradeCount, upperName := r.lowerCount/10, digits.FormatColumnName(r.power+1)
	traded := r.buildBlocks().Remove(0, r.power, 10*tradeCount).Add(0, r.power+1, tradeCount)
	trade := fmt.Sprintf("Trade %s for %s.", formatUnits(10*tradeCount, r.power), formatUnits(tradeCount, r.power+1))
	return g.NewTyped(generator.FormatWholeNumber(r.total()), "What number is made of %s and %s?", r.formatUpper(), r.formatLower()).SetModel(r.buildBlocks()).
		AddBuggyAnswer(buggyrules.WritesWholeColumn, generator.FormatWholeNumber(r.concatenateCounts())).
		SetFeedback(buggyrules.WritesWholeColumn, "%s will not fit in one place. Trade some for %s.", r.formatLower(), upperName).
		SetHint("%s will not fit in one place. %s", r.formatLower(), trade).IllustrateHint(r.buildBlocks().Highlight(0, r.power, 10*tradeCount)).
		SetScaffold(generator.FormatWholeNumber(r.upperCount+tradeCount), "%s How many %s are there now?", trade, upperName).IllustrateScaffold(traded).
		AddSolutionLine("%s That leaves %s.", trade, formatUnitsBlank(r.lowerCount%10, r.power)).IllustrateLine(traded).
		AddSolutionLine("Now there are %s.", formatUnitsBlank(r.upperCount+tradeCount, r.power+1)).IllustrateLine(traded.ClearMarks().HighlightColumn(r.power+1)).
		AddSolutionLine("%s and %s make {%d}.", formatUnits(r.upperCount+tradeCount, r.power+1), formatUnits(r.lowerCount%10, r.power), r.total()).
		IllustrateLine(traded.ClearMarks())
}

func generateMissingLowerCount(g *generator.Sampler) *generator.Draft {
	return sampleRegrouping(g).generateTradeDown(g)
}

func (r regrouping) generateTradeDown(g *generator.Sampler) *generator.Draft {
	tradeCount, lowerName, blocks := r.lowerCount/10, digits.FormatColumnName(r.power), buildBlocks(r.total())
	selected, traded := blocks.Highlight(0, r.power+1, tradeCount), blocks.Remove(0, r.power+1, tradeCount).Add(0, r.power, 10*tradeCount)
	tradedText, standardText := formatUnits(tradeCount, r.power+1), formatUnits(r.upperCount+tradeCount, r.power+1)
	return g.NewMissingNumber(generator.FormatWholeNumber(r.lowerCount), "%d = %s + □ %s", r.total(), r.formatUpper(), lowerName).SetModel(blocks).
		SetHint("%d has %s. Keep %d, and trade the rest for %s.", r.total(), standardText, r.upperCount, lowerName).IllustrateHint(selected).
		SetScaffold(generator.FormatWholeNumber(10*tradeCount), "Trade %s. How many new %s do you get?", tradedText, lowerName).
		AddSolutionLine("%d has %s. We keep only %d.", r.total(), standardText, r.upperCount).IllustrateLine(selected).
		AddSolutionLine("Trade %s for {%d} %s.", tradedText, 10*tradeCount, lowerName).IllustrateLine(traded).
		AddSolutionLine("Count all the %s: %d + %d = {%d}.", lowerName, 10*tradeCount, r.lowerCount%10, r.lowerCount).IllustrateLine(traded.ClearMarks())
}
