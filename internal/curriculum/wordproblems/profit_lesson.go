package wordproblems

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

func declareProfitAndLossLesson(l *generator.LessonDraft) {
	price := l.Pick(3, 5, 6, 8)
	l.AddMeaning("Compare the money that comes in with the cost.").
		Explore(fmt.Sprintf("You spend $%d growing %d plants. Sell them for $%d each.", breakEvenCount*price, stockCount, price),
			newSalesView(1, price), newSalesView(breakEvenCount, price), newSalesView(6, price), newSalesView(stockCount, price)).
		AddLine("Sales above the cost make a profit. Sales below the cost make a loss.").
		Ask(generateOutcomeChoice).
		AddLine("The profit or loss is the gap between the sales and the cost.")

	l.AddWorkedExample(newStallGenerator("profit"))
	l.AddWorkedExample(newSellingPriceGenerator("loss"))

	s := stall{cost: 100 * l.Pick(16, 17, 19), soldCount: l.SampleInt(12, 15), unitPrice: 300}
	cost, revenue := generator.FormatMoney(s.cost), generator.FormatMoney(s.computeRevenue())
	revenueAsProfit := diagram.NewBarModel("Cost").AddPart(s.cost, cost, diagram.Secondary).AddRow("Sales").AddPart(s.computeRevenue(), "profit: "+revenue, diagram.Highlighted)
	l.AddMisconception(StopsEarly, "You spend %s on ingredients, and sell %d muffins at %s each. How much is the profit?", cost, s.soldCount, generator.FormatMoney(s.unitPrice)).
		Contrast(
			generator.NewClaim(s.drawModel(3), "%s − %s = %s, so the profit is %[3]s.", revenue, cost, generator.FormatMoney(s.computeRevenue()-s.cost)),
			generator.NewClaim(revenueAsProfit, "%s = %s, so the profit is %[2]s.", s.formatRevenueCalculation(), revenue)).
		AddLine("%s comes in, but %s of it only pays back the cost.", revenue, cost).
		AddLine("The profit is what is left after that.")

	l.AddFadedExample(newStallGenerator("loss"), 1)
	l.AddFadedExample(newSellingPriceGenerator("profit"), 2)
}

// newStallGenerator restricts the stall template to one result of describeOutcome.
func newStallGenerator(outcome string) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		if s := sampleStall(g); describeOutcome(s.computeRevenue()-s.cost) == outcome {
			return s.generateResult(g)
		}
		return nil
	}
}

// newSellingPriceGenerator restricts the selling-price template to one result of describeOutcome.
func newSellingPriceGenerator(outcome string) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		if r := sampleResale(g); describeOutcome(r.percent) == outcome {
			return r.generateSellingPrice(g)
		}
		return nil
	}
}

// The stall of newSalesView has stockCount plants, and breakEvenCount of them cover its cost.
const breakEvenCount, stockCount = 4, 7

// newSalesView shows soldCount sales at price dollars. Unsold stock is drawn blank, so that every view has one scale.
func newSalesView(soldCount, price int) item.ModelView {
	cost, revenue, label := breakEvenCount*price, soldCount*price, generator.FormatDollars(price)
	m := diagram.NewBarModel("Cost").AddPart(cost, generator.FormatDollars(cost), diagram.Secondary).
		AddRow("Sales").AddUnits(min(soldCount, breakEvenCount), price, label, diagram.Primary)
	caption := fmt.Sprintf("$%d comes in. ", revenue)
	switch {
	case revenue < cost:
		m = m.AddDifference(cost-revenue, "").AddBrace(1, 1, fmt.Sprintf("loss: $%d", cost-revenue))
		caption += fmt.Sprintf("That is $%d less than the cost.", cost-revenue)
	case revenue > cost:
		m = m.AddUnits(soldCount-breakEvenCount, price, label, diagram.Highlighted).AddBrace(1, 1, fmt.Sprintf("profit: $%d", revenue-cost))
		caption += fmt.Sprintf("That is $%d more than the cost.", revenue-cost)
	default:
		m = m.AddBrace(0, 1, "break even")
		caption += "That just covers the cost, so you break even."
	}
	return generator.NewView(fmt.Sprintf("Sell %d", soldCount), m.AddUnits(stockCount-max(soldCount, breakEvenCount), price, "", diagram.Blank), "%s", caption)
}

func generateOutcomeChoice(g *generator.Sampler) *generator.Draft {
	cost, gain := 10*g.SampleInt(4, 6), g.Pick(-15, -10, 10, 15)
	revenue := cost + gain
	formatOption := func(gain int) string { return fmt.Sprintf("A %s of $%d", describeOutcome(gain), intmath.Abs(gain)) }
	return g.NewChoice(generator.ListOptions(formatOption(gain), formatOption(-gain), formatOption(revenue)),
		"Another stall has costs of $%d and sales of $%d. What does it make?", cost, revenue).
		SetDiagram(buildGainModel(cost, revenue, generator.FormatDollars(cost), generator.FormatDollars(revenue), diagram.Unknown, diagram.Blank)).
		SetHint("Is $%d enough to pay back $%d? Then find the gap.", revenue, cost)
}
