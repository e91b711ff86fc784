package decimals

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineCompareDecimals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "compare-decimals", Name: "Comparing decimals", Topic: item.Decimals, Year: 4,
		Description:    "Tells which decimal is larger, with up to two places: 0.5 is more than 0.35 but less than 0.62.",
		Prerequisites:  []item.SkillID{"hundredths", "compare-whole"},
		Codes:          generator.ParseCodes("AC9M4N01", "4.NF.C.7"),
		Misconceptions: []item.MisconceptionID{buggyrules.LongerIsLarger, buggyrules.ShorterIsLarger},
		GenerateLesson: generator.NewLesson(declareCompareDecimalsLesson),
		HomeActivity: "Write 0.4, 0.35, 0.45, 0.5 and 0.08 on scraps of paper. Treat them as metres and find each on a tape measure, " +
			"then line the papers up from least to most. Ask: does the number with the most digits always win?",
	},
		generator.NewTemplate("sign", "comparing with < and >", func(g *generator.Sampler) *generator.Draft {
			return generateComparison(g, sampleWithSameWholePart(g, g.Shuffle(1, 2)...))
		}),
		generator.NewTemplate("extreme", "picking the largest or smallest", func(g *generator.Sampler) *generator.Draft {
			return generateExtremum(g, sampleWithSameWholePart(g, 1, 2, 2, g.SampleInt(1, 2)))
		}).WithWeight(2),
		generator.NewTemplate("order", "putting decimals in order", func(g *generator.Sampler) *generator.Draft {
			return generateOrder(g, sampleWithSameWholePart(g, []int{1, 2, 2, 1}[:min(g.Level+2, 4)]...))
		}),
	)
}

func defineOrderDecimals() item.Skill {
	samplePlaceCounts := func(g *generator.Sampler) []int { return []int{1, 2, 3, g.SampleInt(1, 3), g.SampleInt(2, 3)} }
	return generator.NewSkill(item.Skill{
		ID: "order-decimals", Name: "Ordering longer decimals", Topic: item.Decimals, Year: 5,
		Description:    "Puts decimals of different lengths in order, such as 0.125, 0.4 and 0.45, and finds numbers between them.",
		Prerequisites:  []item.SkillID{"compare-decimals", "thousandths"},
		Codes:          generator.ParseCodes("AC9M5N01", "5.NBT.A.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.LongerIsLarger, buggyrules.ShorterIsLarger},
		GenerateLesson: generator.NewLesson(declareOrderDecimalsLesson),
		HomeActivity: "Play \"squeeze\". Write down 3 and 4. Take turns writing a number between the last two that were written: " +
			"3.5, then 3.7, then 3.6, then 3.65. Talk about why the game never has to end.",
	},
		generator.NewTemplate("sign", "comparing with < and >", func(g *generator.Sampler) *generator.Draft {
			return generateComparison(g, sampleWithSameWholePart(g, g.Shuffle(3, g.SampleInt(1, 2))...))
		}),
		generator.NewTemplate("extreme", "picking the largest or smallest", func(g *generator.Sampler) *generator.Draft {
			return generateExtremum(g, sampleWithSameWholePart(g, samplePlaceCounts(g)[:4]...))
		}).WithWeight(2),
		generator.NewTemplate("order", "putting decimals in order", func(g *generator.Sampler) *generator.Draft {
			return generateOrder(g, sampleWithSameWholePart(g, samplePlaceCounts(g)[:g.Level+2]...))
		}).WithWeight(2),
		generator.NewTemplate("halfway", "finding the number halfway between", generateHalfway),
	)
}

func generateHalfway(g *generator.Sampler) *generator.Draft {
	places := g.SelectByLevel(1, g.SampleInt(1, 2), 2)
	low := number{g.SampleInt(1, 9*generator.Pow10(places)), places}
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		low.units = low.units/10*10 + g.Pick(0, 9)
	}
	high := number{low.units + 1, places}
	from, to, unitName := low.padTo(places+1), high.padTo(places+1), formatPlaceName(places+1)
	middle := number{from.units + 5, places + 1}
	line := diagram.NewLine(from.units, to.units, 1).AsDecimals(places + 1).WithEndLabels().Hide(middle.units)
	padded := line.MarkAs(from.units, from.String(), diagram.Primary).MarkAs(to.units, to.String(), diagram.Primary)
	return g.NewTyped(middle.String(), "What number is halfway between %s and %s?", low.formatTrimmed(), high.formatTrimmed()).SetModel(line).
		SetHint("Write %s and %s with %d decimal places, so that you can count in %s.", low.formatTrimmed(), high.formatTrimmed(), places+1, unitName).
		SetScaffold("10", "How many %s is it from %s to %s?", unitName, from, to).
		AddSolutionLine("From %s to %s is {10} %s.", from, to, unitName).IllustrateLine(padded).
		AddSolutionLine("Half of that is {5} %s.", unitName).IllustrateLine(padded.Jump(from.units, middle.units)).
		AddSolutionLine("%s + %s = {%s}", from, number{5, places + 1}, middle).IllustrateLine(padded.Jump(from.units, middle.units).Highlight(middle.units))
}

// sampleWithSameWholePart returns a decimal for each of placeCounts, all with the same whole part. Above level 1 their
// tenths digits are close, so that later places often decide the order.
func sampleWithSameWholePart(g *generator.Sampler, placeCounts ...int) []number {
	whole := g.SampleInt(g.SelectByLevel(0, 0, 1), g.SelectByLevel(0, 9, 20))
	spread := g.SelectByLevel(8, 4, 2)
	minTenths := g.SampleInt(1, 9-spread)
	numbers := make([]number, len(placeCounts))
	for i, places := range placeCounts {
		tenth := generator.Pow10(places - 1)
		numbers[i] = number{(10*whole+g.SampleInt(minTenths, minTenths+spread))*tenth + sampleDecimal(g, 0, 0, 3).units%tenth, places}
	}
	return numbers
}
