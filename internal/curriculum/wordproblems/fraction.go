package wordproblems

import (
	"fmt"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

func defineFractionProblems() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "fraction-problems", Name: "Problems with fractions and percentages", Topic: item.WordProblems, Year: 6,
		Description:    "Solves longer problems where a fraction or a percentage of an amount is only the first step.",
		Prerequisites:  []item.SkillID{"two-step-problems", "fraction-of-quantity", "percent-of-quantity"},
		Codes:          generator.ParseCodes("AC9M6N09", "AC9M6N07", "5.NF.B.6", "6.RP.A.3.c"),
		Misconceptions: []item.MisconceptionID{StopsEarly},
		HomeActivity: "Pretend that $40 of birthday money has arrived. Save 25% and spend 1/5 on a treat. " +
			"Draw the $40 as a bar, mark off each part, and work out what is left. Then let your child choose the parts.",
		GenerateLesson: generator.NewLesson(declareFractionProblemsLesson),
	},
		generator.NewTemplate("rest", "finding what is left", generateRestOfAmount),
		generator.NewTemplate("two-parts", "finding what is left after two parts", generateTwoPartsOfAmount).AtLevels(2, 3),
		generator.NewTemplate("deposit", "problems about a deposit and payments", generateDepositThenPayments),
		generator.NewTemplate("backwards", "working back to the starting amount", generateStartFromWhatIsLeft).AtLevels(3),
	)
}

// portion is a fraction in lowest terms, which may be written as a percentage.
type portion struct {
	numerator, denominator int
	isPercent              bool
}

func samplePortion(g *generator.Sampler) portion {
	for {
		denominator := g.Pick(g.SelectByLevel([]int{3, 4, 5, 10}, []int{3, 4, 5, 10}, []int{4, 5, 6, 8, 10})...)
		if numerator := g.SampleInt(g.SelectByLevel(1, 1, 2), g.SelectByLevel(1, denominator-1, denominator-1)); intmath.GCD(numerator, denominator) == 1 {
			return portion{numerator, denominator, 100%denominator == 0 && g.SampleOneIn(2)}
		}
	}
}

func (p portion) String() string {
	if p.isPercent {
		return fmt.Sprintf("%d%%", 100*p.numerator/p.denominator)
	}
	return generator.FormatFraction(p.numerator, p.denominator)
}

func (p portion) applyTo(total int) int { return total / p.denominator * p.numerator }

// describeAsFraction returns a sentence that converts p to a fraction, with a trailing space, or "" if it is one.
func (p portion) describeAsFraction() string {
	if !p.isPercent {
		return ""
	}
	return fmt.Sprintf("%s is %d/%d. ", p, p.numerator, p.denominator)
}

// formatCalculation returns the expression for p of total, which divides before it multiplies.
func (p portion) formatCalculation(total string) string {
	if p.numerator == 1 {
		return fmt.Sprintf("%s ÷ %d", total, p.denominator)
	}
	return fmt.Sprintf("%s ÷ %d × %d", total, p.denominator, p.numerator)
}

// describeCalculation returns the solution line that computes p of total, after subject. format writes an amount.
func (p portion) describeCalculation(subject string, total int, format func(int) string) string {
	return fmt.Sprintf("%s%s %s = %s.", p.describeAsFraction(), subject, p.formatCalculation(format(total)), markBlank(format(p.applyTo(total))))
}

// amountSplit is a total of which a portion is used. usedName labels that portion, and format writes an amount.
type amountSplit struct {
	portion  portion
	total    int
	usedName string
	format   func(int) string
}

// The stages of an amountSplit.
const (
	unitStage stage = iota + 1
	usedStage
	restStage
)

func (a amountSplit) computeUsed() int { return a.portion.applyTo(a.total) }

func (a amountSplit) drawModel(s stage) diagram.Source {
	p, used := a.portion, a.computeUsed()
	unit := a.total / p.denominator
	unitLabel, usedLabel := s.selectLabel("", a.format(unit)), p.String()
	if s >= usedStage || s == unitStage && p.numerator == 1 {
		usedLabel = a.format(used)
	}
	return diagram.NewBarModel("").AddUnits(p.numerator, unit, unitLabel, s.highlightAt(usedStage, diagram.Primary)).
		AddUnits(p.denominator-p.numerator, unit, unitLabel, s.highlightAt(restStage, diagram.Blank)).
		WithTotal(a.format(a.total)).AddBrace(0, 1, a.usedName+": "+usedLabel).AddBrace(1, 1, "left: "+s.revealAt(restStage, a.format(a.total-used)))
}

func generateRestOfAmount(g *generator.Sampler) *generator.Draft {
	return generateRestOfPortion(g, samplePortion(g), g.SampleInt(g.SelectByLevel(4, 8, 13), g.SelectByLevel(12, 20, 40)))
}

// generateRestOfPortion asks what is left after p of an amount whose equal parts each have size unit.
func generateRestOfPortion(g *generator.Sampler, p portion, unit int) *generator.Draft {
	if unit == p.denominator || p.numerator == p.denominator-1 {
		return nil
	}
	type story struct{ text, usedName string }
	total := p.denominator * unit
	used := p.applyTo(total)
	chosen := story{"%s's book has %d pages. %[1]s has read %[3]s of them. How many pages are still to read?", "read"}
	if total <= 90 {
		chosen = g.Pick(
			story{"%s has %d minutes of free time and spends %s of them drawing. How many minutes are left?", "used"},
			story{"%s has %d raffle tickets and sells %s of them. How many tickets are left?", "sold"})
	}
	d := g.NewTyped(generator.FormatWholeNumber(total-used), chosen.text, g.SampleName(), total, p).
		SetBareCalculation("%d − (%s of %[1]d)", total, p).
		SetHint("%sCut %d into %d equal parts, and find the size of one part.", p.describeAsFraction(), total, p.denominator)
	addStopsEarlyAnswer(d, generator.FormatWholeNumber(used), fmt.Sprintf("%s of %d", p, total))
	setCalculationScaffold(d, "the size of one part", listCalculations(generator.FormatWholeNumber(total), generator.FormatWholeNumber(p.denominator), "÷", "−", "×")...)
	var usedLine string
	if p.numerator > 1 {
		usedLine = fmt.Sprintf("%s is %d of those parts: %[2]d × %d = {%d}.", p, p.numerator, unit, used)
	}
	return setSolution(d, amountSplit{p, total, chosen.usedName, generator.FormatWholeNumber}.drawModel,
		fmt.Sprintf("%sFind one of the %d equal parts: %d ÷ %[2]d = {%[4]d}.", p.describeAsFraction(), p.denominator, total, unit),
		usedLine,
		fmt.Sprintf("The question asks for the rest: %d − %d = {%d}.", total, used, total-used))
}

func generateTwoPartsOfAmount(g *generator.Sampler) *generator.Draft {
	walk, ride := samplePortion(g), samplePortion(g)
	total := generator.LCM(walk.denominator, ride.denominator) * g.SampleInt(2, 10)
	walkCount, rideCount := walk.applyTo(total), ride.applyTo(total)
	busCount := total - walkCount - rideCount
	if total == 100 || 10*busCount < total || busCount == walkCount || busCount == rideCount || walk.denominator == ride.denominator || total < 30 || total > 240 {
		return nil
	}
	d := g.NewTyped(generator.FormatWholeNumber(busCount),
		"A country school has %d children. %s of them walk to school and %s of them ride. The rest come by bus. How many come by bus?", total, walk, ride).
		SetBareCalculation("%d − (%s of %[1]d) − (%[3]s of %[1]d)", total, walk, ride).
		SetHint("First find how many walk: %s of %d. Then find how many ride.", walk, total).
		SetScaffold(generator.FormatWholeNumber(walkCount), "Start with the walkers. What is %s of %d?", walk, total)
	draw := func(s stage) diagram.Source {
		return diagram.NewBarModel("").AddPart(walkCount, s.selectLabel(walk.String(), generator.FormatWholeNumber(walkCount)), s.highlightAt(1, diagram.Primary)).
			AddPart(rideCount, s.selectLabel(ride.String(), ride.String(), generator.FormatWholeNumber(rideCount)), s.highlightAt(2, diagram.Secondary)).
			AddPart(busCount, s.revealAt(3, generator.FormatWholeNumber(busCount)), s.highlightAt(3, diagram.Blank)).
			WithTotal(generator.FormatWholeNumber(total)).AddBrace(0, 1, "walk").AddBrace(1, 1, "ride").AddBrace(2, 1, "bus")
	}
	return setSolution(addStopsEarlyAnswer(d, generator.FormatWholeNumber(walkCount+rideCount), "how many walk or ride"), draw,
		walk.describeCalculation("The number who walk is", total, generator.FormatWholeNumber),
		ride.describeCalculation("The number who ride is", total, generator.FormatWholeNumber),
		fmt.Sprintf("The rest come by bus: %d − %d − %d = {%d}.", total, walkCount, rideCount, busCount))
}

func generateDepositThenPayments(g *generator.Sampler) *generator.Draft {
	p, paymentCount := samplePortion(g), g.SampleInt(g.SelectByLevel(2, 3, 4), g.SelectByLevel(4, 5, 8))
	step := g.SelectByLevel(100, 50, 20)
	dollars := step * g.SampleInt(400/step, 950/step)
	depositDollars := p.applyTo(dollars)
	balanceDollars := dollars - depositDollars
	paymentDollars := balanceDollars / paymentCount
	if dollars%p.denominator != 0 || balanceDollars%paymentCount != 0 || depositDollars > balanceDollars || paymentDollars == depositDollars {
		return nil
	}
	cost, deposit := generator.FormatDollars(dollars), generator.FormatDollars(depositDollars)
	balance, payment := generator.FormatDollars(balanceDollars), generator.FormatDollars(paymentDollars)
	d := g.NewTyped(payment, "%s costs %s. %s's family pays %s of that now, and the rest in %d equal payments. How much is each payment?",
		g.Pick("A bike", "A laptop", "A surfboard", "A trampoline"), cost, g.SampleName(), p, paymentCount).SetFormat(answer.MoneyFormat).
		SetBareCalculation("(%s − (%s of %[1]s)) ÷ %[3]d", cost, p, paymentCount).
		SetHint("First find what is paid now: %s of %s. Then find what is still owing.", p, cost).
		SetScaffold(deposit, "Start with what is paid now. What is %s of %s?", p, cost)
	draw := func(s stage) diagram.Source {
		return diagram.NewBarModel("").AddPart(depositDollars, s.selectLabel(p.String(), deposit), s.highlightAt(1, diagram.Primary)).
			AddUnits(paymentCount, paymentDollars, s.revealAt(3, payment), s.highlightAt(3, diagram.Blank)).
			WithTotal(cost).AddBrace(0, 1, "now").AddBrace(1, 1, "owing: "+s.revealAt(2, balance))
	}
	return setSolution(addStopsEarlyAnswer(d, balance, "what is still owing"), draw,
		p.describeCalculation("The part paid now is", dollars, generator.FormatDollars),
		fmt.Sprintf("The rest is still owing: %s − %s = %s.", cost, deposit, markBlank(balance)),
		fmt.Sprintf("Share that among the payments: %s ÷ %d = %s.", balance, paymentCount, markBlank(payment)))
}

func generateStartFromWhatIsLeft(g *generator.Sampler) *generator.Draft {
	p, unitDollars := samplePortion(g), g.SampleInt(3, 12)
	restCount := p.denominator - p.numerator
	if restCount == 1 || p.isPercent {
		return nil
	}
	unit, rest, total := generator.FormatDollars(unitDollars), generator.FormatDollars(unitDollars*restCount), generator.FormatDollars(unitDollars*p.denominator)
	d := g.NewTyped(total, "%s spends %s of some birthday money and has %s left. How much was there at the start?", g.SampleName(), p, rest).
		SetFormat(answer.MoneyFormat).
		SetBareCalculation("%s ÷ %d × %d", rest, restCount, p.denominator).
		SetHint("Cut the money into %d equal parts. The parts that are not spent make %s together.", p.denominator, rest).
		SetScaffold(generator.FormatWholeNumber(restCount), "%s is spent. How many of the %d equal parts are left?", p, p.denominator)
	draw := func(s stage) diagram.Source {
		return diagram.NewBarModel("").AddUnits(p.numerator, unitDollars, s.selectLabel("", "", "", unit), diagram.Primary).
			AddUnits(restCount, unitDollars, s.selectLabel("", "", unit), s.highlightAt(1, diagram.Blank)).
			WithTotal(s.revealAt(3, total)).AddBrace(0, 1, "spent: "+p.String()).AddBrace(1, 1, "left: "+rest)
	}
	return setSolution(addStopsEarlyAnswer(d, unit, fmt.Sprintf("just one of the %d equal parts", p.denominator)), draw,
		fmt.Sprintf("%s is spent, so {%d} of the %d equal parts are left.", p, restCount, p.denominator),
		fmt.Sprintf("Find one part: %s ÷ %d = %s.", rest, restCount, markBlank(unit)),
		fmt.Sprintf("The whole is all the parts: %d × %s = %s.", p.denominator, unit, markBlank(total)))
}
