package wordproblems

import (
	"fmt"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/percentages"
	"foothold/internal/intmath"
)

func defineProfitAndLoss() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "profit-and-loss", Name: "Profit and loss", Topic: item.WordProblems, Year: 7,
		Description:    "Compares costs with takings to find a profit or loss, in dollars and as a percentage of the cost.",
		Prerequisites:  []item.SkillID{"budgets", "fraction-problems", "multiply-decimal-by-whole"},
		Codes:          generator.ParseCodes("AC9M7N09", "7.RP.A.3", "7.NS.A.3"),
		Misconceptions: []item.MisconceptionID{StopsEarly, percentages.WrongBase},
		HomeActivity: "Plan a lemonade stall on paper. List what the lemons, sugar and cups would cost, and choose a price per cup. " +
			"How many cups cover the costs? What is the profit on 30 cups?",
		GenerateLesson: generator.NewLesson(declareProfitAndLossLesson),
	},
		generator.NewTemplateFrom("stall", "finding the profit from sales and costs", sampleStall, stall.generateResult),
		generator.NewTemplate("break-even", "finding how many sales cover the costs", generateBreakEven).AtLevels(1, 2),
		generator.NewTemplateFrom("selling-price", "finding the selling price", sampleResale, resale.generateSellingPrice),
		generator.NewTemplate("percent", "profit or loss as a percentage", generatePercentResult).AtLevels(2, 3),
	)
}

func sampleStallGoods(g *generator.Sampler) string {
	return g.Pick("lamingtons", "seedlings", "bookmarks", "cups of lemonade")
}

// describeOutcome returns "loss" if gain is negative, and otherwise "profit".
func describeOutcome(gain int) string {
	if gain < 0 {
		return "loss"
	}
	return "profit"
}

// formatDifference returns the subtraction that gives the profit or loss. cost and revenue are in cents.
func formatDifference(cost, revenue int) string {
	return generator.FormatMoney(max(cost, revenue)) + " − " + generator.FormatMoney(min(cost, revenue))
}

// describeDifference returns the solution line that computes the profit or loss from cost and revenue.
func describeDifference(cost, revenue int) string {
	return fmt.Sprintf("The %s is %s = %s.", describeOutcome(revenue-cost), formatDifference(cost, revenue), markBlank(generator.FormatMoney(max(cost-revenue, revenue-cost))))
}

// buildGainModel returns a bar for cost above one for revenue, with the gap between them on the shorter.
func buildGainModel(cost, revenue int, costLabel, revenueLabel, gapLabel string, gapTone diagram.Tone) *diagram.BarModel {
	m := diagram.NewBarModel("Cost").AddPart(cost, costLabel, diagram.Secondary)
	if revenue > cost {
		return m.AddDifference(revenue-cost, gapLabel).WithTone(0, 1, gapTone).AddRow("Sales").AddPart(revenue, revenueLabel, diagram.Primary)
	}
	return m.AddRow("Sales").AddPart(revenue, revenueLabel, diagram.Primary).AddDifference(cost-revenue, gapLabel).WithTone(1, 1, gapTone)
}

// stall is a fixed cost and equal sales. Amounts are in cents.
type stall struct{ cost, soldCount, unitPrice int }

func (s stall) computeRevenue() int { return s.soldCount * s.unitPrice }

func (s stall) formatRevenueCalculation() string {
	return fmt.Sprintf("%d × %s", s.soldCount, generator.FormatMoney(s.unitPrice))
}

func (s stall) drawModel(current stage) diagram.Source {
	revenue := s.computeRevenue()
	gain, gapTone := revenue-s.cost, diagram.Blank
	if current >= 2 {
		gapTone = diagram.Highlighted
	}
	gapLabel := describeOutcome(gain) + ": " + current.revealAt(3, generator.FormatMoney(intmath.Abs(gain)))
	return buildGainModel(s.cost, revenue, generator.FormatMoney(s.cost), current.selectLabel(s.formatRevenueCalculation(), generator.FormatMoney(revenue)),
		current.selectLabel(diagram.Unknown, diagram.Unknown, gapLabel), gapTone)
}

func sampleStall(g *generator.Sampler) stall {
	s := stall{soldCount: g.SampleInt(g.SelectByLevel(8, 15, 21), g.SelectByLevel(20, 30, 45)), unitPrice: samplePrice(g, 150, 450, g.SelectByLevel(100, 50, 10))}
	s.cost = samplePrice(g, s.computeRevenue()/3, s.computeRevenue()*3/2, 100)
	return s
}

func (s stall) generateResult(g *generator.Sampler) *generator.Draft {
	revenue := s.computeRevenue()
	difference := max(revenue-s.cost, s.cost-revenue)
	if 5*difference < revenue || difference == s.cost || s.cost == 100*s.soldCount || difference == 100*s.soldCount {
		return nil
	}
	cost, price, outcome := generator.FormatMoney(s.cost), generator.FormatMoney(s.unitPrice), describeOutcome(revenue-s.cost)
	minuend, subtrahend, relation := "("+s.formatRevenueCalculation()+")", cost, "more"
	if s.cost > revenue {
		minuend, subtrahend, relation = subtrahend, minuend, "less"
	}
	d := g.NewTyped(generator.FormatMoney(difference), "%s spends %s setting up a stall, and sells %d %s at %s each. How much is the %s?",
		g.SampleName(), cost, s.soldCount, sampleStallGoods(g), price, outcome).
		SetFormat(answer.MoneyFormat).
		SetBareCalculation("%s − %s", minuend, subtrahend).
		SetHint("First find the money from %d sales at %s each. Then compare it with %s.", s.soldCount, price, cost)
	setFirstStep(d, generator.FormatMoney(revenue), "the money from the sales", s.formatRevenueCalculation(), cost+" + "+price, fmt.Sprintf("%d × %s", s.soldCount, cost))
	return setSolution(d, s.drawModel,
		fmt.Sprintf("The sales bring in %s = %s.", s.formatRevenueCalculation(), markBlank(generator.FormatMoney(revenue))),
		fmt.Sprintf("That is %s than the cost, so the gap is a %s.", relation, outcome),
		describeDifference(s.cost, revenue))
}

func generateBreakEven(g *generator.Sampler) *generator.Draft {
	unitCents, marginDollars := samplePrice(g, 200, 400, g.SelectByLevel(100, 50, 50)), g.SampleInt(3, 5)
	count, marginCents := g.SampleInt(g.SelectByLevel(6, 13, 13), g.SelectByLevel(12, 20, 20)), 100*marginDollars
	if unitCents == marginCents || 100*count == unitCents+marginCents {
		return nil
	}
	hire, unitCost := generator.FormatMoney(count*marginCents), generator.FormatMoney(unitCents)
	price, margin := generator.FormatMoney(unitCents+marginCents), generator.FormatMoney(marginCents)
	d := g.NewTyped(generator.FormatWholeNumber(count),
		"A market stall costs %s to hire. %s makes candles for %s each and sells them for %s each. How many must be sold to cover the hire?",
		hire, g.SampleName(), unitCost, price).
		SetBareCalculation("%s ÷ (%s − %s)", hire, price, unitCost).
		SetHint("First find the profit on one candle. It costs %s to make and sells for %s.", unitCost, price).
		SetScaffold(margin, "In dollars, how much profit does one candle make?")
	draw := func(s stage) diagram.Source {
		candle := diagram.NewBarModel("").AddPart(unitCents, "cost: "+unitCost, diagram.Secondary).
			AddPart(marginCents, "profit: "+s.revealAt(1, margin), diagram.Primary).WithTotal("one candle: " + price)
		stallHire := addGroups(diagram.NewBarModel(""), count, marginCents, s.revealAt(1, margin), s >= 2).
			WithTotal("hire: "+hire).AddBrace(0, 2, s.revealAt(2, generator.FormatWholeNumber(count))+" candles")
		return diagram.NewStack(candle, stallHire)
	}
	return setSolution(d, draw,
		fmt.Sprintf("The profit on one candle is %s − %s = %s.", price, unitCost, markBlank(margin)),
		fmt.Sprintf("Split the hire into lots of %s: %d ÷ %d = {%d}.", margin, count*marginDollars, marginDollars, count)).
		AddSolutionLine("So %d candles cover the hire.", count)
}
