package percentages

import (
	"fmt"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineDiscounts() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "discounts", Name: "Discounts and sale prices", Topic: item.Percentages, Year: 6,
		Description:    "Works out how much a discount such as 25% off saves, and the price that is left to pay.",
		Prerequisites:  []item.SkillID{"percent-of-quantity"},
		Codes:          generator.ParseCodes("AC9M6N07", "AC9M6N09", "6.RP.A.3.c", "7.RP.A.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.PercentAsAmount, StopsAtChange},
		HomeActivity: "Hold a pretend sale. Put whole-dollar prices on five things, and make signs for 10%, 25% and 50% off. Take " +
			"turns as the shopkeeper, who says both the saving and the new price.",
		GenerateLesson: generator.NewLesson(declareDiscountsLesson),
	},
		generator.NewTemplate("saving", "working out the saving", generateSaving),
		generator.NewTemplate("sale-price", "working out the sale price", generateSalePrice).WithWeight(2),
		generator.NewTemplate("choose-price", "picking the sale price", generateSalePrice).AsChoice(4),
	)
}

func sampleSale(g *generator.Sampler) percentOfAmount {
	p := percentOfAmount{rate: g.SelectByLevel(g.Pick(10, 25, 50), g.Pick(10, 20, 25, 30, 40), g.Pick(5, 15, 15, 35, 45, 60, 75))}
	p.amount = p.benchmarksPerWhole() * g.SampleInt(20/p.benchmarksPerWhole(), g.SelectByLevel(90, 160, 300)/p.benchmarksPerWhole())
	return p
}

func (p percentOfAmount) describeSale(g *generator.Sampler) string {
	goods := g.Pick("hat", "board game", "backpack", "soccer ball")
	if p.amount > 70 {
		goods = g.Pick("tent", "scooter", "guitar", "desk")
	}
	return fmt.Sprintf("A %s costs $%d. In a sale it is %d%% off.", goods, p.amount, p.rate)
}

func (p percentOfAmount) addPercentAsAmountAnswer(d *generator.Draft, buggyDollars int) *generator.Draft {
	if buggyDollars <= 0 {
		return d
	}
	return d.AddBuggyAnswer(buggyrules.PercentAsAmount, generator.FormatDollars(buggyDollars)).
		SetFeedback(buggyrules.PercentAsAmount, "%d%% is not the same as $%d. It means $%d out of every $100.", p.rate, p.rate, p.rate)
}

func generateSaving(g *generator.Sampler) *generator.Draft {
	p := sampleSale(g)
	d := g.NewTyped(generator.FormatDollars(p.value()), "%s How much money do you save?", p.describeSale(g)).SetFormat(answer.MoneyFormat).
		SetBareCalculation("%d%% of $%d", p.rate, p.amount)
	return p.addPercentAsAmountAnswer(p.explainMethod(d, "$"), p.rate)
}

// generateChangedPrice asks for the price after s.value() is added (direction 1) or subtracted (direction -1).
func (p percentOfAmount) generateChangedPrice(g *generator.Sampler, direction int, prompt string) *generator.Draft {
	price, operator, verb := p.amount+direction*p.value(), "+", "Add that on"
	amountText, changeText := generator.FormatDollars(p.amount), generator.FormatDollars(p.value())
	bar := diagram.NewBarModel("").AddPart(p.amount, amountText, diagram.Secondary).AddPart(p.value(), changeText, diagram.Primary).
		WithTotal(generator.FormatDollars(price)).AddBrace(1, 1, formatPercent(p.rate)+" more")
	explain := p.explainIncrease
	if direction < 0 {
		operator, verb, bar, explain = "−", "Take that off", buildSaleBar(p.amount, p.value()), p.explainMethod
	}
	d := explain(g.NewTyped(generator.FormatDollars(price), "%s", prompt).SetFormat(answer.MoneyFormat), "$")
	firstStep := "Share " + amountText + " into equal parts, so that each part is " + formatPercent(p.rate)
	if p.rate != p.benchmarkRate() {
		firstStep = fmt.Sprintf("Find %d%% first, and build up to %d%%", p.benchmarkRate(), p.rate)
	}
	return p.addPercentAsAmountAnswer(d, p.amount+direction*p.rate).
		AddBuggyAnswer(StopsAtChange, changeText).
		SetFeedback(StopsAtChange, "%s is how much the price changes by. There is one more step to the new price.", changeText).
		SetBareCalculation("$%d %s (%d%% of $%[1]d)", p.amount, operator, p.rate).
		SetHint("The price changes by %d%% of $%d. %s.", p.rate, p.amount, firstStep).
		AddSolutionLine("%s: $%d %s $%d = ${%d}.", verb, p.amount, operator, p.value(), price).IllustrateLine(bar)
}

// explainIncrease is explainMethod with diagrams that show p.value() as extra to amount, not as a part of it.
func (p percentOfAmount) explainIncrease(d *generator.Draft, unit string) *generator.Draft {
	amountText, benchmark := unit+generator.FormatWholeNumber(p.amount), p.benchmarkRate()
	d.SetModel(diagram.NewBarModel("").AddPart(100, amountText, diagram.Secondary).AddPart(p.rate, "", diagram.Primary).
		WithTotal(diagram.Unknown).AddBrace(1, 1, formatPercent(p.rate)+" more"))
	return p.explainWithBars(d, unit, func(partLabel, braceLabel string) *diagram.BarModel {
		return diagram.NewBarModel("Start").AddUnits(p.benchmarksPerWhole(), benchmark, partLabel, diagram.Secondary).WithTotal(amountText).
			AddRow("Extra").AddUnits(p.rate/benchmark, benchmark, partLabel, diagram.Primary).AddBrace(0, 1, braceLabel)
	})
}

// buildSaleBar returns a bar for amount dollars, split into saving and the sale price.
func buildSaleBar(amount, saving int) *diagram.BarModel {
	return diagram.NewBarModel("").AddPart(saving, generator.FormatDollars(saving), diagram.Primary).
		AddPart(amount-saving, generator.FormatDollars(amount-saving), diagram.Secondary).WithTotal(generator.FormatDollars(amount)).
		AddBrace(0, 1, "Save").AddBrace(1, 1, "Pay")
}

func generateSalePrice(g *generator.Sampler) *generator.Draft {
	p := sampleSale(g)
	// At 50% the saving equals the sale price, so StopsAtChange would give the key.
	for p.rate == 50 {
		p = sampleSale(g)
	}
	return p.generateSalePrice(g)
}

func (p percentOfAmount) generateSalePrice(g *generator.Sampler) *generator.Draft {
	return p.generateChangedPrice(g, -1, p.describeSale(g)+" What is the sale price?")
}

func definePercentChange() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "percent-change", Name: "Percentage increase, profit and loss", Topic: item.Percentages, Year: 7,
		Description:    "Increases a price by a percentage, and gives a rise, fall, profit or loss as a percentage of the starting amount.",
		Prerequisites:  []item.SkillID{"discounts", "quantity-as-percent"},
		Codes:          generator.ParseCodes("AC9M7N09", "7.RP.A.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.PercentAsAmount, StopsAtChange, WrongBase},
		HomeActivity: "Start with 20 counters or pieces of pasta. Add 50%, then take away 50% of the new pile. Why are you not " +
			"back at 20? Try again with 40 and 25%.",
		GenerateLesson: generator.NewLesson(declarePercentChangeLesson),
	},
		generator.NewTemplateFrom("increase", "increasing by a percentage", sampleSale, percentOfAmount.generateIncrease),
		generator.NewTemplateFrom("find-percent", "finding the percentage change", sampleChange, percentOfAmount.generateChange),
	)
}

func (p percentOfAmount) generateIncrease(g *generator.Sampler) *generator.Draft {
	story := g.Pick(
		"A season pass costs $%d. The price goes up by %d%%. What is the new price?",
		"A shop buys a lamp for $%d and sells it for %d%% more. What is the selling price?")
	return p.generateChangedPrice(g, 1, fmt.Sprintf(story, p.amount, p.rate))
}

// sampleChange is sampleSale with an amount that is a multiple of 20 other than 100, so that the fraction is easy to
// simplify.
func sampleChange(g *generator.Sampler) percentOfAmount {
	return percentOfAmount{sampleSale(g).rate, 20 * g.SampleMatching(g.SelectByLevel(1, 2, 3), g.SelectByLevel(4, 8, 12), func(n int) bool { return n != 5 })}
}

func (p percentOfAmount) generateChange(g *generator.Sampler) *generator.Draft {
	if p.amount > 100 && p.amount%100 == 0 {
		return nil // one division would give the percentage, without simplifying
	}
	change, isIncrease := p.value(), g.SampleOneIn(2)
	newAmount, changeName, outcomeName := p.amount-change, "decrease", "loss"
	if isIncrease {
		newAmount, changeName, outcomeName = p.amount+change, "increase", "profit"
	}
	prompt := fmt.Sprintf("A price goes from $%d to $%d. What is the percentage %s?", p.amount, newAmount, changeName)
	if g.SampleOneIn(2) {
		changeName, prompt = outcomeName, fmt.Sprintf("%s buys an old bike for $%d and sells it for $%d. What is the %s, as a percentage of the cost?",
			g.SampleName(), p.amount, newAmount, outcomeName)
	}
	d := g.NewTyped(formatPercent(p.rate), "%s", prompt).SetFormat(answer.PercentFormat).
		AddBuggyAnswer(buggyrules.PercentAsAmount, formatPercent(change)).
		SetFeedback(buggyrules.PercentAsAmount, "That is the %s in dollars. What fraction of $%d is it?", changeName, p.amount).
		SetFeedback(WrongBase, "Compare the %s with the amount at the start, not the amount at the end.", changeName).
		SetModel(buildChangeBars(p.amount, newAmount, diagram.Unknown)).
		SetHint("Find the %s in dollars. Then compare it with the starting amount, $%d.", changeName, p.amount).
		SetScaffold(generator.FormatDollars(change), "First find the %s in dollars. What is $%d − $%d?", changeName, max(newAmount, p.amount), min(newAmount, p.amount)).
		SetBareQuestion(generator.PercentPrompt, fmt.Sprintf("(%d − %d) ÷ %d", max(newAmount, p.amount), min(newAmount, p.amount), p.amount)).
		AddSolutionLine("The %s is $%d − $%d = ${%d}, out of the starting $%d.", changeName, max(newAmount, p.amount), min(newAmount, p.amount), change, p.amount).
		IllustrateLine(buildChangeBars(p.amount, newAmount, generator.FormatDollars(change)))
	return explainAsPercent(AddWrongBaseAnswers(d, change, newAmount), change, p.amount, "Change|Out of")
}

// buildChangeBars compares two amounts of dollars. The difference has changeLabel.
func buildChangeBars(startAmount, newAmount int, changeLabel string) *diagram.BarModel {
	bars := diagram.NewBarModel("Start").AddPart(startAmount, generator.FormatDollars(startAmount), diagram.Primary)
	if newAmount > startAmount {
		bars = bars.AddDifference(newAmount-startAmount, changeLabel)
	}
	bars = bars.AddRow("End").AddPart(newAmount, generator.FormatDollars(newAmount), diagram.Secondary)
	if newAmount < startAmount {
		bars = bars.AddDifference(startAmount-newAmount, changeLabel)
	}
	return bars
}

// AddWrongBaseAnswers adds the buggy answers of WrongBase: change as a percentage of newAmount. That is usually a
// recurring decimal, so it is added rounded to 0 and to 1 decimal place.
func AddWrongBaseAnswers(d *generator.Draft, change, newAmount int) *generator.Draft {
	return d.AddBuggyAnswer(WrongBase, formatPercent((200*change/newAmount+1)/2)).AddBuggyAnswer(WrongBase, generator.FormatDecimal((2000*change/newAmount+1)/2, 1)+"%")
}
