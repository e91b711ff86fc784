package wordproblems

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func declareMoneyAndChangeLesson(l *generator.LessonDraft) {
	addCoinCountingMeaning(l)
	addChangeMeaning(l)

	l.Level = 2
	l.AddWorkedExample(generateChange)

	p := purchase{cost: 100*l.SampleInt(1, 3) + 10*l.Pick(2, 3, 4, 6, 7, 8), paid: 500, roundingUnit: 100}
	firstJump, secondJump := p.roundUpCost()-p.cost, p.paid-p.roundUpCost()
	line := p.markLine(diagram.NewOpenLine(p.cost, p.roundUpCost(), p.paid, p.paid+100))
	drawCount := func(end int) diagram.Source {
		return addMoneyJump(addMoneyJump(line, p.cost, p.roundUpCost()), p.roundUpCost(), end)
	}
	l.AddMisconception(buggyrules.BorrowsWithoutReducing, "A juice costs %s. You pay with %s. How much change is there?", formatPrice(p.cost), formatPrice(p.paid)).
		Contrast(
			generator.NewClaim(drawCount(p.paid), "I count up %s, then %s. The change is %s.", formatPrice(firstJump), formatPrice(secondJump), formatPrice(p.paid-p.cost)),
			generator.NewClaim(drawCount(p.paid+100), "I count up %s, then %s. The change is %s.",
				formatPrice(firstJump), formatPrice(secondJump+100), formatPrice(p.computeBuggyChange()))).
		AddLine("The first %s already takes you to %s.", formatPrice(firstJump), formatPrice(p.roundUpCost())).
		AddLine("Another %s would go past %s. Stop at the amount that was paid.", formatPrice(secondJump+100), formatPrice(p.paid))

	l.Level = 1
	l.AddFadedExample(generateChange, 1)
	l.Level = 2
	l.AddFadedExample(generateChange, 2)
}

func addCoinCountingMeaning(l *generator.LessonDraft) {
	coins := l.Pick([]int{50, 20, 20, 10}, []int{50, 20, 10, 5}, []int{50, 20, 20, 5}, []int{50, 20, 10, 10})
	views := []item.ModelView{generator.NewView("Start with 50c", diagram.NewMoney(coins...).WithLabels("50c so far").WithTone(diagram.Highlighted, 0, 0, 1),
		"Start with the coin that is worth the most.")}
	total := coins[0]
	for index, coin := range coins[1:] {
		label, counted := "Count on "+formatPrice(coin), total
		if coin == coins[index] {
			label = "And " + formatPrice(coin) + " more"
		}
		total += coin
		views = append(views, generator.NewView(label, diagram.NewMoney(coins...).WithLabels(formatPrice(total)+" so far").WithTone(diagram.Highlighted, 0, 0, index+2),
			"%s and %s more make %s.", formatPrice(counted), formatPrice(coin), formatPrice(total)))
	}
	askedCents := l.Pick(35, 45, 65, 75)
	l.AddMeaning("To count money, count what each coin is worth.").
		Explore("Count the coins, one at a time.", views...).
		AddLine("We write c for cents and $ for dollars. 100c is the same as $1.").
		Ask(func(g *generator.Sampler) *generator.Draft { return generateCoinBuilding(g, askedCents) }).
		AddLine("Here is one way. Different coins can make the same amount.").Illustrate(diagram.NewMoney(askedCents).WithLabels(formatPrice(askedCents)))
}

func addChangeMeaning(l *generator.LessonDraft) {
	const paid = 100
	coins := l.Pick([]int{5, 10, 20}, []int{5, 10, 50}, []int{5, 20, 50})
	stops := []int{paid - coins[0] - coins[1] - coins[2], paid - coins[1] - coins[2], paid - coins[2], paid}
	line := purchase{cost: stops[0], paid: paid}.markLine(diagram.NewOpenLine(stops...))
	views := []item.ModelView{generator.NewView("Pay $1", line, "You paid more than the price. The shop gives back the extra.")}
	for index, coin := range coins {
		line = addMoneyJump(line, stops[index], stops[index+1])
		views = append(views, generator.NewView("Get "+formatPrice(coin)+" back", line, "A %s coin takes the count up to %s.", formatPrice(coin), formatPrice(stops[index+1])))
	}
	l.AddMeaning("A pencil costs %s. You pay with $1.", formatPrice(stops[0])).
		Explore("Count up from the price, one coin at a time.", views...).
		AddLine("The money you get back is your change. Here it is %s.", formatPrice(paid-stops[0])).
		Illustrate(diagram.NewStack(line, diagram.NewMoney(coins...).WithLabels("Change")))
}
