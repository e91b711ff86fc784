package placevalue

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func declareRenameNumbersLesson(l *generator.LessonDraft) {
	tenCount, oneCount := 3, l.Pick(2, 4, 5, 6)
	n := 10*tenCount + oneCount
	blocks := buildLabelledBlocks(n)
	var views []item.ModelView
	for tradeCount, label := range []string{"Start", "Trade a ten", "Trade another"} {
		views = append(views, generator.NewView(label, blocks, "%s and %s make %d.", formatUnits(tenCount-tradeCount, 1), formatUnits(oneCount+10*tradeCount, 0), n))
		blocks = blocks.ClearMarks().TradeDown(0, 1)
	}
	l.AddMeaning("You can make one number in many ways.").
		Explore("Trade 1 ten for 10 ones. Does the number change?", views...).
		AddLine("Trading changes the blocks, but not the number.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewMissingNumber("10", "1 hundred = □ tens").SetDiagram(buildBlocks(100)).SetHint("Count the rods that would cover the flat.")
		}).
		AddLine("You can trade 1 hundred for 10 tens, too.").Illustrate(buildBlocks(100).TradeDown(0, 2))

	// No two examples share a total or a key.
	examples := l.Shuffle(regrouping{4, 12, 0}, regrouping{5, 13, 0}, regrouping{6, 14, 0}, regrouping{7, 15, 0})
	l.AddWorkedExample(examples[0].generateTradeUp)
	l.AddWorkedExample(examples[1].generateTradeDown)

	r := regrouping{upperCount: l.SampleInt(2, 3), lowerCount: l.SampleInt(15, 18)}
	l.AddMisconception(buggyrules.WritesWholeColumn, "What number is %s and %s?", r.formatUpper(), r.formatLower()).
		Contrast(
			generator.NewClaim(r.buildBlocks().WithMaxExponent(2).TradeUp(0, 0), "I traded 10 ones for a ten. It is %d.", r.total()),
			generator.NewClaim(buildBlocks(r.concatenateCounts()), "I wrote %d and then %d. It is %d.", r.upperCount, r.lowerCount, r.concatenateCounts())).
		AddLine("%d has %s. We had only %s!", r.concatenateCounts(), formatUnits(r.upperCount, 2), r.formatUpper()).
		AddLine("Each place holds just one digit, so trade first.")

	l.AddFadedExample(examples[2].generateTradeDown, 1)
	l.AddFadedExample(examples[3].generateTradeUp, 2)
}

// sampleLessonIncrement returns an increment by 10 that carries into the hundreds.
func sampleLessonIncrement(g *generator.Sampler) placeIncrement {
	return placeIncrement{low: 100*g.SampleInt(2, 4) + 90 + g.SampleInt(2, 8), power: 1}
}

func declareMoreAndLessLesson(l *generator.LessonDraft) {
	n := 200 + 10*l.SampleInt(3, 5) + l.SampleInt(6, 8)
	blocks := buildBlocks(n)
	views := []item.ModelView{generator.NewView("Start", blocks, "The blocks show %d.", n)}
	for power := 1; power <= 2; power++ {
		unit := generator.Pow10(power)
		views = append(views,
			generator.NewView(fmt.Sprint(unit, " more"), blocks.Add(0, power, 1), "%d more than %d is %d.", unit, n, n+unit),
			generator.NewView(fmt.Sprint(unit, " less"), blocks.Remove(0, power, 1), "%d less than %d is %d.", unit, n, n-unit))
	}
	meaning := l.AddMeaning("Add a block, or take one away.").
		Explore("Try each one. Which digit changes?", views...).
		AddLine("A rod changes the tens. A flat changes the hundreds.")
	n = sampleLessonNumber(l.Sampler)
	addBlockQuestion(meaning, n+10, fmt.Sprintf("Make 10 more than %d with blocks.", n), fmt.Sprintf("Make %d first. Then add 1 ten.", n))

	findMore := func(g *generator.Sampler) *generator.Draft { return sampleLessonIncrement(g).generateMore(g) }
	l.AddWorkedExample(findMore)

	inc := sampleLessonIncrement(l.Sampler)
	added := buildBlocks(inc.low).Add(0, 1, 1).ClearMarks()
	l.AddMisconception(buggyrules.ForgetsCarry, "Find 10 more than %d.", inc.low).
		Contrast(
			generator.NewClaim(added.TradeUp(0, 1), "10 tens make a new hundred. It is %d.", inc.high()),
			generator.NewClaim(added.Remove(0, 1, 10), "The 9 just turns into 0. It is %d.", inc.high()-100)).
		AddLine("%d is less than %d, not more. The 10 tens went missing!", inc.high()-100, inc.low).
		AddLine("Trade them for 1 hundred to get %d.", inc.high())

	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleLessonIncrement(g).generateLess(g) }, 1)
	l.AddFadedExample(findMore, 2)
}
