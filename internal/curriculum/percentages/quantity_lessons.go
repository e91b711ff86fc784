package percentages

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

// sampleLessonAmount returns a percentage that is several tenths of an amount, with no number in two roles.
func sampleLessonAmount(g *generator.Sampler) percentOfAmount {
	rate := g.Pick(20, 30, 40)
	return percentOfAmount{rate, g.Pick(50, 60, 70, 80, 90, 120)}
}

func declarePercentOfQuantityLesson(l *generator.LessonDraft) {
	amount := l.Pick(40, 60, 80, 120)
	var views []item.ModelView
	for _, rate := range []int{50, 25, 10, 30} {
		p := percentOfAmount{rate, amount}
		views = append(views, generator.NewView("Find "+formatPercent(rate), p.buildFilledBar("$").AddBrace(0, 1, formatPercent(rate)),
			"%d out of %d equal parts: %d%% of $%d = $%d.", rate/p.benchmarkRate(), p.benchmarksPerWhole(), rate, amount, p.value()))
	}
	l.AddMeaning("The whole amount, $%d, is 100%%.", amount).
		Explore("Choose a percentage. Watch how the bar is cut.", views...).
		AddLine("50%% is a half, 25%% is a quarter and 10%% is a tenth.").
		AddLine("Find one of these first, then build other percentages from it.")

	findTenths := func(g *generator.Sampler) *generator.Draft { return sampleLessonAmount(g).generateExpression(g) }
	l.AddWorkedExample(findTenths)

	p := percentOfAmount{20, l.Pick(40, 60, 80, 120)}
	l.AddMisconception(buggyrules.PercentAsDenominator, "What is 20%% of %d?", p.amount).
		Contrast(
			generator.NewClaim(p.buildFilledBar(""), "10%% is %d, so 20%% is %d.", p.amount/10, p.value()),
			generator.NewClaim(percentOfAmount{5, p.amount}.buildFilledBar(""), "I divided by 20 and got %d.", p.amount/20)).
		AddLine("Dividing by 20 finds 1 of 20 parts. That is only 5%%.").
		AddLine("20%% is twice as much as 10%%.")

	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return samplePercentOfAmount(g).generateExpression(g) }, 1)
	l.AddFadedExample(findTenths, 2)
}

func declareDiscountsLesson(l *generator.LessonDraft) {
	amount := l.Pick(40, 60, 80, 120)
	var views []item.ModelView
	for _, rate := range []int{10, 25, 50, 75} {
		p := percentOfAmount{rate, amount}
		views = append(views, generator.NewView(formatPercent(rate)+" off", buildSaleBar(p.amount, p.value()), "You save $%d, so you pay $%d.", p.value(), amount-p.value()))
	}
	l.AddMeaning("A skateboard costs $%d. Now it is on sale.", amount).
		Explore("Change the sale sign. What do you save, and what do you pay?", views...).
		AddLine("The part that is taken off is the discount.").
		AddLine("The part that is left is the sale price.")

	findSalePrice := func(g *generator.Sampler) *generator.Draft { return sampleLessonAmount(g).generateSalePrice(g) }
	l.AddWorkedExample(findSalePrice)

	p := percentOfAmount{25, l.Pick(40, 48, 60)}
	l.AddMisconception(buggyrules.PercentAsAmount, "A $%d backpack is 25%% off. What is the sale price?", p.amount).
		Contrast(
			generator.NewClaim(buildSaleBar(p.amount, p.value()), "I took off a quarter. It is $%d.", p.amount-p.value()),
			generator.NewClaim(buildSaleBar(p.amount, 25), "I took off $25. It is $%d.", p.amount-25)).
		AddLine("25%% is a quarter of the price. $25 is much more than a quarter of $%d.", p.amount).
		AddLine("Change the percentage into dollars first, then take it off.")

	l.AddFadedExample(generateSalePrice, 1)
	l.AddFadedExample(findSalePrice, 3)
}

func declareQuantityAsPercentLesson(l *generator.LessonDraft) {
	score := l.Pick(6, 7, 8)
	var views []item.ModelView
	for _, total := range []int{10, 20, 25, 50} {
		views = append(views, generator.NewView(fmt.Sprint("Out of ", total), buildScoreLine(score, total, formatPercent(100*score/total)),
			"%d out of %d is like %d out of 100.", score, total, 100*score/total))
	}
	l.AddMeaning("Is %d goals a good score? It depends on the number of shots.", score).
		Explore("Keep the goals the same, and change the number of shots.", views...).
		AddLine("The total is always 100%%.").
		AddLine("A percentage says what the score would be out of 100.")

	l.AddWorkedExample(generateScoreAsPercent)

	score = l.SampleInt(13, 18)
	l.AddMisconception(buggyrules.PercentAsAmount, "What is %d out of 20 as a percentage?", score).
		Contrast(
			generator.NewClaim(buildPartGrid(score, 5), "I multiplied both numbers by 5. It is %d%%.", 5*score),
			generator.NewClaim(diagram.NewHundredGrid(score), "The score is %d, so it is %[1]d%%.", score)).
		AddLine("%d out of 20 is more than half, but %[1]d%% is far less than half.", score).
		AddLine("Make the total 100 first: %d/20 = %d/100.", score, 5*score)

	l.AddFadedExample(generateScoreAsPercent, 1)
	l.Level = 2
	l.AddFadedExample(generateScoreAsPercent, 3)
}

func declarePercentChangeLesson(l *generator.LessonDraft) {
	amount := l.Pick(40, 60, 80)
	var views []item.ModelView
	for _, rate := range []int{25, 50, -25, -50} {
		change, direction := intmath.Abs(rate)*amount/100, "Up"
		if rate < 0 {
			direction = "Down"
		}
		newAmount := amount + rate*amount/100
		views = append(views, generator.NewView(fmt.Sprintf("%s %d%%", direction, intmath.Abs(rate)), buildChangeBars(amount, newAmount, generator.FormatDollars(change)),
			"The change is %d%% of $%d = $%d. The new price is $%d.", intmath.Abs(rate), amount, change, newAmount))
	}
	l.AddMeaning("A change is measured against the starting amount.").
		Explore(fmt.Sprintf("A price starts at $%d. Make it rise or fall.", amount), views...).
		AddLine("The starting amount is always 100%%.").
		AddLine("Profit and loss work the same way: the cost is the starting amount.")

	findChange := func(g *generator.Sampler) *generator.Draft {
		return g.Pick(percentOfAmount{16, 25}, percentOfAmount{40, 20}, percentOfAmount{30, 20}, percentOfAmount{12, 50}, percentOfAmount{30, 50}).generateChange(g)
	}
	l.AddWorkedExample(findChange)

	change := l.Pick(10, 15, 20)
	buildBar := func(partCount int) *diagram.BarModel {
		label := generator.FormatDollars(change)
		return diagram.NewBarModel("").AddPart(change, label, diagram.Highlighted).AddUnits(partCount-1, change, label, diagram.Primary).WithTotal(generator.FormatDollars(partCount * change))
	}
	l.AddMisconception(WrongBase, "A price goes from $%d to $%d. What is the percentage increase?", 4*change, 5*change).
		Contrast(
			generator.NewClaim(buildBar(4), "$%d out of $%d is 25%%.", change, 4*change),
			generator.NewClaim(buildBar(5), "$%d out of $%d is 20%%.", change, 5*change)).
		AddLine("Compare the change with the starting price, $%d.", 4*change).
		AddLine("Check: 25%% of $%d = $%d, which is the rise.", 4*change, change)

	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleLessonAmount(g).generateIncrease(g) }, 2)
	l.AddFadedExample(findChange, 3)
}
