package wordproblems

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func declareBudgetsLesson(l *generator.LessonDraft) {
	const maxRideCount = 4
	price := l.SampleInt(6, 9)
	budget := maxRideCount*price + l.SampleInt(3, price-1)
	var views []item.ModelView
	for count := 1; count <= maxRideCount; count++ {
		spent, caption := count*price, "You spend $%d, so $%d is left. That is enough for another ride."
		if count == maxRideCount {
			caption = "You spend $%d, so $%d is left. That is not enough for another ride."
		}
		views = append(views, generator.NewView("Buy "+english.FormatCount(count, "ride"), drawSpending(budget, count, price), caption, spent, budget-spent))
	}
	const penBudget = 20
	factors := l.SampleDistinct(2, 2, 4)
	penCount, penPrice := factors[0], factors[1]
	l.AddMeaning("A budget is the money that you plan to use.").
		Explore(fmt.Sprintf("You have $%d for the show. Each ride costs $%d. Watch the money that is left.", budget, price), views...).
		AddLine("What you spend must fit inside the budget.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewMoneyBuilding(100*(penBudget-penCount*penPrice), []int{1000, 500, 200, 100},
				"Your budget is $%d. You buy %d pens at $%d each. Show the money that is left.", penBudget, penCount, penPrice).
				SetHint("The pens cost %d × $%d. Take that from $%d.", penCount, penPrice, penBudget)
		}).
		AddLine("The money spent and the money left always add up to the budget.").Illustrate(drawSpending(penBudget, penCount, penPrice))

	l.AddWorkedExample(generateMoneyLeft)
	l.AddWorkedExample(generateWeeksToSave)
	addRemainderContrast(l)
	l.AddFadedExample(generateMoneyLeft, 1)
	l.Level = 2
	l.AddFadedExample(generateWeeksToSave, 2)
}

// drawSpending returns budget, split into count purchases at price and the rest. Amounts are in dollars.
func drawSpending(budget, count, price int) diagram.Source {
	rest := budget - count*price
	return diagram.NewBarModel("").AddUnits(count, price, generator.FormatDollars(price), diagram.Primary).AddPart(rest, generator.FormatDollars(rest), diagram.Blank).
		WithTotal("budget: "+generator.FormatDollars(budget)).AddBrace(0, 1, "spent").AddBrace(1, 1, "left")
}

func addRemainderContrast(l *generator.LessonDraft) {
	weekly, fullWeekCount := l.SampleInt(6, 9), l.SampleInt(3, 4)
	shortfall := l.SampleMatching(2, weekly-2, func(n int) bool { return n != fullWeekCount })
	cost := fullWeekCount*weekly + shortfall
	draw := func(weekCount int) *diagram.BarModel {
		return diagram.NewBarModel("Ball").AddPart(cost, generator.FormatDollars(cost), diagram.Secondary).
			AddRow("Saved").AddUnits(weekCount, weekly, generator.FormatDollars(weekly), diagram.Primary).AddBrace(0, 1, generator.FormatDollars(weekCount*weekly))
	}
	division := fmt.Sprintf("%d ÷ %d = %d r %d", cost, weekly, fullWeekCount, shortfall)
	l.AddMisconception(RoundsWrongWay, "You save $%d a week for a ball that costs $%d. How many weeks until there is enough?", weekly, cost).
		Contrast(
			generator.NewClaim(draw(fullWeekCount+1), "%s, so it takes %d weeks.", division, fullWeekCount+1),
			generator.NewClaim(draw(fullWeekCount), "%s, so it takes %d weeks.", division, fullWeekCount)).
		AddLine("After %d weeks you are still $%d short. The remainder needs one more week.", fullWeekCount, shortfall).
		AddLine("Always ask what the remainder means in the story.")
}
