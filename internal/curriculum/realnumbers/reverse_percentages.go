package realnumbers

import (
	"fmt"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

func defineReversePercentages() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "reverse-percentages", Name: "Original prices, mark-ups and GST", Topic: item.Percentages, Year: 8,
		Description:    "Works back from a sale price, a marked-up price or a price with GST, and follows one percentage change with another.",
		Prerequisites:  []item.SkillID{"percent-change"},
		Codes:          generator.ParseCodes("AC9M8N05", "7.RP.A.3"),
		Misconceptions: []item.MisconceptionID{UndoesWithSamePercent, AddsPercentChanges, buggyrules.PercentAsAmount},
		HomeActivity: "Find a receipt on which everything has GST, and cover the GST line. Work it out from the total, then check. Why is it " +
			"not 10% of the total? Do the same with a sale tag, covering the old price.",
		GenerateLesson: generator.NewLesson(declareReversePercentagesLesson),
	},
		generator.NewTemplate("sale", "finding the price before a discount", generateSaleProblem),
		generator.NewTemplate("mark-up", "finding the cost before a mark-up", generateMarkUpProblem),
		generator.NewTemplate("gst", "taking GST out of a price", generateGSTProblem),
		generator.NewTemplate("two-changes", "following one change with another", generateTwoChanges).AtLevels(2, 3),
	)
}

// priceChange is a price in cents that changes by percent, which is negative for a discount.
type priceChange struct{ originalCents, percent int }

// product is something that is sold for minDollars to maxDollars.
type product struct {
	name                   string
	minDollars, maxDollars int
}

var products = []product{
	{"a backpack", 40, 120}, {"a jacket", 60, 200}, {"a skateboard", 60, 180}, {"a tent", 100, 400}, {"a cricket bat", 60, 240},
	{"a bike", 200, 600}, {"a speaker", 40, 200}, {"a guitar", 120, 500},
}

// samplePrice returns a product's name, and its price in cents, which is a multiple of stepDollars other than $100.
func samplePrice(g *generator.Sampler, stepDollars int) (name string, cents int) {
	p := g.Pick(products...)
	return p.name, 100 * g.SampleMatching(p.minDollars, p.maxDollars, func(dollars int) bool { return dollars%stepDollars == 0 && dollars != 100 })
}

func samplePercent(g *generator.Sampler) int {
	return g.Pick(g.SelectByLevel([]int{20, 25}, []int{10, 30, 40}, []int{5, 15, 35, 45})...)
}

func (c priceChange) computeFinalCents() int { return c.originalCents * (100 + c.percent) / 100 }

// buildLine returns the original price, as originalLabel, and the final one, against their percentages.
func (c priceChange) buildLine(originalLabel string) *diagram.DoubleNumberLine {
	return c.buildFinalPriceLine().WithPair(100, "100%", originalLabel)
}

func (c priceChange) buildFinalPriceLine() *diagram.DoubleNumberLine {
	return diagram.NewDoubleNumberLine("per cent", "price", max(100, 100+c.percent)).
		WithPair(100+c.percent, fmt.Sprintf("%d%%", 100+c.percent), generator.FormatMoney(c.computeFinalCents()))
}

// addHelp adds the help that finds a simple percentage of the original price from the final one, on line. It returns that percentage.
func (c priceChange) addHelp(d *generator.Draft, line *diagram.DoubleNumberLine) (unitPercent int) {
	finalPercent, finalPrice := 100+c.percent, generator.FormatMoney(c.computeFinalCents())
	unitPercent = intmath.GCD(finalPercent, 100)
	unitPrice := generator.FormatMoney(c.originalCents * unitPercent / 100)
	change := fmt.Sprintf("+ %d%%", c.percent)
	if c.percent < 0 {
		change = fmt.Sprintf("− %d%%", -c.percent)
	}
	d.SetFormat(answer.MoneyFormat).SetModel(line).
		SetHint("The price before the change is 100%%. Work out what percentage %s is.", finalPrice).
		SetScaffold(fmt.Sprintf("%d%%", finalPercent), "The price before the change is 100%%. What percentage of it is %s?", finalPrice).
		AddSolutionLine("100%% %s = {%d}%%, so %s is that much of the earlier price.", change, finalPercent, finalPrice).IllustrateLine(line.HighlightPair(finalPercent)).
		AddSolutionLine("Find %d%%: %s ÷ %d = ${%s}.", unitPercent, finalPrice, finalPercent/unitPercent, unitPrice[1:]).
		IllustrateLine(line.WithPair(unitPercent, fmt.Sprintf("%d%%", unitPercent), unitPrice).HighlightPair(unitPercent).
			AddArrow(finalPercent, unitPercent, fmt.Sprintf("÷ %d", finalPercent/unitPercent)))
	return unitPercent
}

// generateOriginal asks prompt, whose key is the original price.
func (c priceChange) generateOriginal(g *generator.Sampler, prompt string) *generator.Draft {
	finalCents, original, size := c.computeFinalCents(), generator.FormatMoney(c.originalCents), max(c.percent, -c.percent)
	d := g.NewTyped(original, "%s", prompt).SetBareCalculation("%s ÷ %s", generator.FormatMoney(finalCents), generator.FormatDecimal(100+c.percent, 2)).
		AddBuggyAnswer(UndoesWithSamePercent, generator.FormatMoney(computeOppositeChange(finalCents, c.percent))).
		SetFeedback(UndoesWithSamePercent, "That uses %d%% of %s. The change was %[1]d%% of the earlier price. Test your answer by working forwards.", size, generator.FormatMoney(finalCents))
	if cents := computeChangeAsDollars(finalCents, -c.percent); cents > 0 {
		d.AddBuggyAnswer(buggyrules.PercentAsAmount, generator.FormatMoney(cents)).
			SetFeedback(buggyrules.PercentAsAmount, "%d%% is not $%[1]d. It is a share of the earlier price.", size)
	}
	unitPercent := c.addHelp(d, c.buildLine(diagram.Unknown))
	unitPrice := generator.FormatMoney(c.originalCents * unitPercent / 100)
	return d.AddSolutionLine("Find 100%%: %s × %d = ${%s}.", unitPrice, 100/unitPercent, original[1:]).
		IllustrateLine(c.buildLine(original).WithPair(unitPercent, fmt.Sprintf("%d%%", unitPercent), unitPrice).HighlightPair(100).
			AddArrow(unitPercent, 100, fmt.Sprintf("× %d", 100/unitPercent)))
}

func generateSaleProblem(g *generator.Sampler) *generator.Draft {
	name, cents := samplePrice(g, g.SelectByLevel(20, 10, 20))
	c := priceChange{cents, -samplePercent(g)}
	return c.generateOriginal(g, fmt.Sprintf("After %d%% off, %s costs %s. What was the price before the sale?", -c.percent, name, generator.FormatMoney(c.computeFinalCents())))
}

func generateMarkUpProblem(g *generator.Sampler) *generator.Draft {
	name, cents := samplePrice(g, g.SelectByLevel(20, 10, 20))
	c := priceChange{cents, samplePercent(g)}
	return c.generateOriginal(g, fmt.Sprintf("A shop adds a mark-up of %d%% to what it paid for %s, and sells it for %s. What did the shop pay?",
		c.percent, name, generator.FormatMoney(c.computeFinalCents())))
}

// generateGSTProblem asks for the price before GST or, from level 2, sometimes for the GST itself.
func generateGSTProblem(g *generator.Sampler) *generator.Draft {
	const gstPercent = 10
	name, cents := samplePrice(g, g.SelectByLevel(10, 5, 1))
	c := priceChange{cents, gstPercent}
	finalPrice, tax := generator.FormatMoney(c.computeFinalCents()), generator.FormatMoney(cents/gstPercent)
	statement := fmt.Sprintf("The price of %s is %s, including 10%% GST.", name, finalPrice)
	if g.Level == 1 || g.SampleOneIn(2) {
		return c.generateOriginal(g, statement+" What is the price before GST?")
	}
	d := g.NewTyped(tax, "%s How much of that is GST?", statement).SetBareCalculation("%s ÷ 11", finalPrice).
		AddBuggyAnswer(UndoesWithSamePercent, generator.FormatMoney(c.computeFinalCents()-computeOppositeChange(c.computeFinalCents(), gstPercent))).
		SetFeedback(UndoesWithSamePercent, "That is 10%% of %s. GST is 10%% of the price before it was added.", finalPrice)
	line := c.buildFinalPriceLine()
	c.addHelp(d, line)
	return d.SetModel(line.WithPair(gstPercent, "10%", diagram.Unknown)).AddSolutionLine("The GST is that 10%%, so it is %s.", tax)
}

func generateTwoChanges(g *generator.Sampler) *generator.Draft {
	name, cents := samplePrice(g, 20)
	rise := priceChange{cents, g.Pick(g.SelectByLevel(nil, []int{10, 20, 50}, []int{15, 25, 30, 40})...)}
	fall := priceChange{rise.computeFinalCents(), -g.Pick(10, 20, g.SelectByLevel(0, 50, 30))}
	start, middle, end := generator.FormatMoney(cents), generator.FormatMoney(fall.originalCents), generator.FormatMoney(fall.computeFinalCents())
	riseFactor, fallFactor := generator.FormatDecimal(100+rise.percent, 2), generator.FormatDecimal(100+fall.percent, 2)
	flow := diagram.NewFlow(start).AddStep(fmt.Sprintf("up %d%%", rise.percent), diagram.Unknown).AddStep(fmt.Sprintf("%d%% off", -fall.percent), diagram.Unknown)
	afterRise := flow.WithOperation(0, "× "+riseFactor).WithValue(1, middle)
	return g.NewTyped(end, "A shop raises the %s price of %s by %d%%. Later it takes %d%% off the new price. What is the final price?", start, name, rise.percent, -fall.percent).
		SetFormat(answer.MoneyFormat).SetModel(flow).SetBareCalculation("%s × %s × %s", start, riseFactor, fallFactor).
		AddBuggyAnswer(AddsPercentChanges, generator.FormatMoney(computeAddedChanges(cents, rise.percent, fall.percent))).
		SetFeedback(AddsPercentChanges, "The %d%% off is taken from the raised price, not from %s.", -fall.percent, start).
		SetHint("Do one change at a time. First raise %s by %d%%.", start, rise.percent).
		SetScaffold(middle, "What is the price after the %d%% rise?", rise.percent).
		AddSolutionLine("After the rise it is %d%%: %s × %s = ${%s}.", 100+rise.percent, start, riseFactor, middle[1:]).IllustrateLine(afterRise).
		AddSolutionLine("The sale leaves %d%% of that: %s × %s = ${%s}.", 100+fall.percent, middle, fallFactor, end[1:]).
		IllustrateLine(afterRise.WithOperation(1, "× "+fallFactor).WithValue(2, end))
}

func declareReversePercentagesLesson(l *generator.LessonDraft) {
	const partCount = 5
	partDollars := l.SampleInt(7, 12)
	buildBar := func(partLabel, total string) diagram.Source {
		return diagram.NewBarModel("").AddUnits(partCount-1, partDollars, partLabel, diagram.Primary).AddPart(partDollars, partLabel, diagram.Blank).
			WithTotal(total).AddBrace(0, 1, "sale price "+generator.FormatDollars((partCount-1)*partDollars))
	}
	part, sale, original := generator.FormatDollars(partDollars), generator.FormatDollars((partCount-1)*partDollars), generator.FormatDollars(partCount*partDollars)
	l.AddMeaning("A percentage change is a share of the earlier price.").
		Explore(fmt.Sprintf("After 20%% off, a shirt costs %s. Work back to its old price.", sale),
			generator.NewView("What is left", buildBar("20%", diagram.Unknown), "One part of five came off. %s is the other 80%%.", sale),
			generator.NewView("One part", buildBar(part, diagram.Unknown), "Each 20%% is %s ÷ 4 = %s.", sale, part),
			generator.NewView("The whole", buildBar(part, original), "The old price was 5 × %s = %s.", part, original)).
		AddLine("The price before the change is always 100%%.").
		AddLine("Find what percentage you know. Go down to one part, then up to 100%%.").
		AskAndConclude(generateSaleProblem)
	l.AddWorkedExample(generateGSTProblem)

	c := priceChange{1000 * l.Pick(4, 8, 12, 16), -50}
	mistaken := priceChange{computeOppositeChange(c.computeFinalCents(), c.percent), c.percent}
	buildCheck := func(c priceChange) diagram.Source {
		return diagram.NewFlow(generator.FormatMoney(c.originalCents)).AddStep("50% off", generator.FormatMoney(c.computeFinalCents()))
	}
	finalPrice := generator.FormatMoney(c.computeFinalCents())
	l.AddMisconception(UndoesWithSamePercent, "After 50%% off, a helmet costs %s. What did it cost before?", finalPrice).
		Contrast(
			generator.NewClaim(buildCheck(c), "%s is half the old price. It was %s.", finalPrice, generator.FormatMoney(c.originalCents)),
			generator.NewClaim(buildCheck(mistaken), "I added 50%% of %s. It was %s.", finalPrice, generator.FormatMoney(mistaken.originalCents))).
		AddLine("Check by working forwards: 50%% off %s is %s, not %s.", generator.FormatMoney(mistaken.originalCents), generator.FormatMoney(mistaken.computeFinalCents()), finalPrice).
		AddLine("The percentage was taken from the old price, not the new one.")
	l.AddFadedExample(generateSaleProblem, 1)
	l.AddFadedExample(generateMarkUpProblem, 2)
}
