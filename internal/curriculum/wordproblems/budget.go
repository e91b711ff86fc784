package wordproblems

import (
	"fmt"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineBudgets() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "budgets", Name: "Saving and spending to a budget", Topic: item.WordProblems, Year: 5,
		Description:    "Plans with money: what is left after shopping, how long saving will take, and how much a budget can buy.",
		Prerequisites:  []item.SkillID{"two-step-problems", "money-and-change", "remainders"},
		Codes:          generator.ParseCodes("AC9M5N09", "AC9M5N07", "4.OA.A.3", "4.MD.A.2"),
		Misconceptions: []item.MisconceptionID{StopsEarly, RoundsWrongWay},
		HomeActivity: "Let your child choose something to save for from a catalogue. With $7 a week, how many weeks will it take? " +
			"If the division leaves a remainder, talk about whether one more week is needed.",
		GenerateLesson: generator.NewLesson(declareBudgetsLesson),
	},
		generator.NewTemplate("left", "finding the money left", generateMoneyLeft),
		generator.NewTemplate("save", "finding how long it takes to save", generateWeeksToSave),
		generator.NewTemplate("afford", "finding how many can be bought", generateHowManyToBuy),
		generator.NewTemplate("split", "splitting a cost", generateSplitTheCost).AtLevels(2, 3),
	)
}

func generateMoneyLeft(g *generator.Sampler) *generator.Draft {
	count := g.SampleInt(g.SelectByLevel(3, 6, 5), g.SelectByLevel(5, 8, 8))
	unitPrice := 100*g.SampleInt(4, 9) + g.SelectByLevel(0, 0, 50)
	plantCents, spadeCents := count*unitPrice, 100*g.SampleInt(11, g.SelectByLevel(15, 25, 25))
	spentCents := plantCents + spadeCents
	budgetCents := (spentCents/1000 + 2) * 1000
	if unitPrice == 100*count || budgetCents-spentCents == spadeCents || budgetCents-spentCents == plantCents {
		return nil
	}
	budget, price, plants, spade := generator.FormatMoney(budgetCents), generator.FormatMoney(unitPrice), generator.FormatMoney(plantCents), generator.FormatMoney(spadeCents)
	spent, left := generator.FormatMoney(spentCents), generator.FormatMoney(budgetCents-spentCents)
	d := g.NewTyped(left, "%s has %s for a garden, and buys %d plants at %s each and a spade for %s. How much money is left?",
		g.SampleName(), budget, count, price, spade).SetFormat(answer.MoneyFormat).
		SetBareCalculation("%s − (%d × %s) − %s", budget, count, price, spade).
		SetHint("First find the cost of %d plants at %s each. Then add the spade.", count, price).
		SetScaffold(plants, "In dollars, how much do the %d plants cost?", count)
	draw := func(s stage) diagram.Source {
		spentBrace := "spent: " + s.revealAt(2, spent)
		return diagram.NewBarModel("").AddPart(plantCents, s.selectLabel(fmt.Sprintf("%d × %s", count, price), plants), s.highlightAt(1, s.highlightAt(2, diagram.Primary))).
			AddPart(spadeCents, spade, s.highlightAt(2, diagram.Secondary)).
			AddPart(budgetCents-spentCents, s.revealAt(3, left), s.highlightAt(3, diagram.Blank)).
			WithTotal("budget: "+budget).AddBrace(0, 2, spentBrace).AddBrace(2, 1, "left")
	}
	return setSolution(addStopsEarlyAnswer(d, spent, "the total cost"), draw,
		fmt.Sprintf("The plants cost %d × %s = %s.", count, price, markBlank(plants)),
		fmt.Sprintf("Add the spade: %s + %s = %s spent.", plants, spade, markBlank(spent)),
		fmt.Sprintf("Take that from the budget: %s − %s = %s left.", budget, spent, markBlank(left)))
}

// savingsPlan is an amount already saved and a weekly saving, in dollars. After fullWeekCount weeks, shortfall is still
// needed.
type savingsPlan struct{ saved, weekly, fullWeekCount, shortfall int }

func (p savingsPlan) computeNeeded() int { return p.weekly*p.fullWeekCount + p.shortfall }

func (p savingsPlan) countWeeks() int { return p.fullWeekCount + min(p.shortfall, 1) }

func (p savingsPlan) drawModel(s stage) diagram.Source {
	needed := p.computeNeeded()
	m := diagram.NewBarModel("").AddPart(p.saved, generator.FormatDollars(p.saved), diagram.Secondary).AddBrace(0, 1, "has")
	if s < 2 {
		m = m.AddPart(needed, s.selectLabel("still needed", generator.FormatDollars(needed)), s.highlightAt(1, diagram.Blank)).
			AddBrace(1, 1, fmt.Sprintf("? weeks of $%d", p.weekly))
	} else {
		m = m.AddUnits(p.fullWeekCount, p.weekly, generator.FormatDollars(p.weekly), diagram.Primary)
		if p.shortfall > 0 {
			m = m.AddPart(p.shortfall, generator.FormatDollars(p.shortfall), diagram.Highlighted)
		}
		if s == 2 {
			m = m.AddBrace(1, 1, english.FormatCount(p.fullWeekCount, "week"))
		} else {
			m = m.AddBrace(1, 2, english.FormatCount(p.countWeeks(), "week"))
		}
	}
	return m.WithTotal("price: " + generator.FormatDollars(p.saved+needed))
}

// sampleGoal returns something that plausibly costs dollars.
func sampleGoal(g *generator.Sampler, dollars int) string {
	switch {
	case dollars < 50:
		return g.Pick("a football", "a board game")
	case dollars < 100:
		return g.Pick("a skateboard", "a cricket bat")
	}
	return g.Pick("a scooter", "a tent")
}

func generateWeeksToSave(g *generator.Sampler) *generator.Draft {
	weekly := g.SampleInt(4, 9)
	p := savingsPlan{g.SampleInt(10*g.Level, 15*g.Level), weekly, g.SampleInt(g.SelectByLevel(3, 5, 11), g.SelectByLevel(8, 10, 18)), g.SelectByLevel(0, g.SampleInt(1, weekly-1), g.SampleInt(1, weekly-1))}
	needed := p.computeNeeded()
	if p.fullWeekCount == weekly || p.countWeeks() == weekly || needed == p.saved {
		return nil
	}
	cost, saved := generator.FormatDollars(p.saved+needed), generator.FormatDollars(p.saved)
	d := g.NewTyped(generator.FormatWholeNumber(p.countWeeks()),
		"%s wants %s that costs %s. %[1]s has %[4]s and saves %[5]s more each week. How many weeks until there is enough?",
		g.SampleName(), sampleGoal(g, p.saved+needed), cost, saved, generator.FormatDollars(weekly)).SetUnit("weeks").
		SetHint("First find how much more is needed, to get from %s to %s.", saved, cost)
	setFirstStep(d, generator.FormatWholeNumber(needed), "the number of dollars still needed", cost+" − "+saved, cost+" + "+saved, cost+" − "+generator.FormatDollars(weekly))
	quotient := fmt.Sprintf("(%d − %d) ÷ %d", p.saved+needed, p.saved, weekly)
	neededLine := fmt.Sprintf("First find what is still needed: %s − %s = %s.", cost, saved, markBlank(generator.FormatDollars(needed)))
	division := fmt.Sprintf("Split that into weeks of $%d: %d ÷ %[1]d = {%[3]d}", weekly, needed, p.fullWeekCount)
	if p.shortfall == 0 {
		return setSolution(d.SetBareCalculation("%s", quotient), p.drawModel, neededLine, division+".").AddSolutionLine("So it takes %d weeks.", p.fullWeekCount)
	}
	d.AddBuggyAnswer(RoundsWrongWay, generator.FormatWholeNumber(p.fullWeekCount)).
		SetBareQuestion(generator.RoundUpPrompt, quotient).
		SetFeedback(RoundsWrongWay, "After %d weeks there is %s in all. Check whether that is enough.", p.fullWeekCount, generator.FormatDollars(p.saved+p.fullWeekCount*weekly))
	return setSolution(d, p.drawModel, neededLine, fmt.Sprintf("%s r %d.", division, p.shortfall),
		fmt.Sprintf("The last $%d must be saved too, so it takes {%d} weeks.", p.shortfall, p.countWeeks()))
}

func generateHowManyToBuy(g *generator.Sampler) *generator.Draft {
	unitPrice, count := g.SampleInt(g.SelectByLevel(3, 6, 6), 9), g.SampleInt(g.SelectByLevel(3, 10, 16), g.SelectByLevel(9, 15, 28))
	remainder := g.SampleInt(1, unitPrice-1)
	if count == unitPrice || count == remainder {
		return nil
	}
	dollars, objects := unitPrice*count+remainder, g.Pick("notebooks", "skipping ropes", "plants")
	budget, price := generator.FormatDollars(dollars), generator.FormatDollars(unitPrice)
	d := g.NewTyped(generator.FormatWholeNumber(count), "%s's class has %s to spend on %s. They cost %s each. How many can the class buy?", g.SampleName(), budget, objects, price).
		AddBuggyAnswer(RoundsWrongWay, generator.FormatWholeNumber(count+1)).
		SetFeedback(RoundsWrongWay, "%d %s would cost %s. Check whether the class has that much.", count+1, objects, generator.FormatDollars((count+1)*unitPrice)).
		SetBareQuestion(generator.RoundDownPrompt, fmt.Sprintf("%d ÷ %d", dollars, unitPrice)).
		SetHint("Find how many lots of %s fit into %s. Then think about any money left over.", price, budget)
	setCalculationScaffold(d, fmt.Sprintf("the number of lots of %s in %s", price, budget),
		listCalculations(generator.FormatWholeNumber(dollars), generator.FormatWholeNumber(unitPrice), "÷", "×", "−")...)
	draw := func(s stage) diagram.Source {
		if s == 0 {
			return diagram.NewBarModel("").AddPart(unitPrice, price, diagram.Primary).AddPart(dollars-unitPrice, "…", diagram.Blank).
				WithTotal("budget: "+budget).AddBrace(0, 2, "? "+objects)
		}
		return diagram.NewBarModel("").AddUnits(count, unitPrice, price, diagram.Primary).AddPart(remainder, generator.FormatDollars(remainder), s.highlightAt(2, diagram.Blank)).
			WithTotal("budget: "+budget).AddBrace(0, 1, fmt.Sprintf("%d %s", count, objects))
	}
	return setSolution(d, draw,
		fmt.Sprintf("Split the budget into lots of %s: %d ÷ %d = {%d} r %d.", price, dollars, unitPrice, count, remainder),
		fmt.Sprintf("The $%d left over is {not enough|enough} to buy another one.", remainder)).
		AddSolutionLine("So the class can buy %d %s.", count, objects)
}

func generateSplitTheCost(g *generator.Sampler) *generator.Draft {
	personCount, share := g.SampleInt(g.SelectByLevel(4, 4, 6), g.SelectByLevel(6, 6, 9)), g.SampleInt(g.SelectByLevel(15, 15, 26), g.SelectByLevel(25, 25, 45))
	total := personCount * share
	foodCost := g.SampleInt(total/3, total/2-1)
	d := g.NewTyped(generator.FormatDollars(share),
		"%d friends go camping. The campsite costs %s and food costs %s. They split the cost equally. How much does each pay?",
		personCount, generator.FormatDollars(total-foodCost), generator.FormatDollars(foodCost)).SetFormat(answer.MoneyFormat)
	return pool{total - foodCost, foodCost, personCount, "friends", generator.FormatDollars}.
		explainMethod(d, "the total cost", "share it among the friends").
		AddSolutionLine("So each friend pays %s.", generator.FormatDollars(share))
}
