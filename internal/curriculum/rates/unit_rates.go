package rates

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/ratio"
)

func defineUnitRates() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "unit-rates", Name: "Finding and using rates", Topic: item.Rates, Year: 8,
		Description:    "Finds a rate such as dollars per hour or litres per minute, and uses it to predict and compare.",
		Prerequisites:  []item.SkillID{"scale-with-ratios", "best-buys"},
		Codes:          generator.ParseCodes("AC9M8M05", "6.RP.A.2", "7.RP.A.2"),
		Misconceptions: []item.MisconceptionID{InvertsRate, SwapsOperation, TotalAsUnitRate, ComparesTotals, ratio.ScalesByAdding},
		HomeActivity: "Run a tap gently into a bucket for 2 minutes and measure the water with a jug. Work out the litres per minute. " +
			"Predict how long a full bucket takes, test it, then water a plant.",
		GenerateLesson: generator.NewLesson(declareUnitRatesLesson),
	},
		generator.NewTemplateFrom("find", "finding a unit rate", sampleRateStory, rateStory.generateUnitRate),
		generator.NewTemplate("predict", "predicting with a rate", generatePrediction),
		generator.NewTemplateFrom("reverse", "working back from a total", sampleRateStory, rateStory.generateCount),
		generator.NewTemplate("compare", "comparing rates", generateRateOrder),
	)
}

// rateContext is a situation with a constant rate from low to high whole units.
type rateContext struct {
	amountUnit, countUnit measure
	low, high             int
	isDiscrete            bool
	// subject takes a name, and is followed by an amount. link joins that amount to a count, which it takes.
	subject, link string
	// amountQuestion takes a count, and countQuestion an amount.
	amountQuestion, countQuestion string
	comparison                    string
}

var rateContexts = []rateContext{
	{dollars, hours, 15, 28, false, "%s earns", "in %s", "what is the pay for %s", "How many hours does it take to earn %s", "their pay"},
	{litres, minutes, 8, 20, false, "%s's hose delivers", "in %s", "how much water does it deliver in %s", "How many minutes does it take to deliver %s", "their garden hoses"},
	{words, minutes, 21, 45, true, "%s types", "in %s", "how many words are typed in %s", "How many minutes does it take to type %s", "their typing"},
	{dollars, kilograms, 9, 18, false, "%s pays", "for %s of cherries", "what is the cost of %s", "How many kilograms of cherries does %s buy", "what they paid for cherries"},
	{dollars, metres, 6, 16, false, "%s pays", "for %s of fabric", "what is the cost of %s", "How many metres of fabric does %s buy", "what they paid for fabric"},
	{pages, minutes, 12, 30, true, "%s's printer prints", "in %s", "how many pages does it print in %s", "How many minutes does it take to print %s", "their printers"},
	{kilometres, litres, 9, 18, false, "%s's family car travels", "on %s of petrol", "how far does it travel on %s", "How many litres of petrol does it use to travel %s", "their family cars"},
	{centimetres, weeks, 7, 16, false, "%s's sunflower grows", "in %s", "how much does it grow in %s", "How many weeks does it take to grow %s", "how their sunflowers grew"},
}

// sampleRate returns a whole rate at level 1. Unless c is discrete, it may end in a half at level 2 and is never whole at level 3.
func (c rateContext) sampleRate(g *generator.Sampler) rate {
	unitAmount := g.SampleInt(c.low, g.SelectByLevel((c.low+c.high)/2, c.high, c.high)) * one
	if !c.isDiscrete {
		unitAmount += g.SelectByLevel(0, g.Pick(0, 50), g.Pick(20, 40, 50, 60, 80))
	}
	return rate{c.amountUnit, c.countUnit, unitAmount}
}

func sampleCount(g *generator.Sampler) int {
	return g.SampleInt(g.SelectByLevel(2, 4, 6), g.SelectByLevel(5, 8, 12)) * one
}

// rateRecord is the amount of one person's rate at count.
type rateRecord struct {
	rate
	name  string
	count int
}

// rateStory is a rateRecord in its context.
type rateStory struct {
	rateRecord
	context rateContext
}

func sampleRateStory(g *generator.Sampler) rateStory {
	context := g.Pick(rateContexts...)
	return rateStory{rateRecord{context.sampleRate(g), g.SampleName(), sampleCount(g)}, context}
}

func (s rateStory) formatStatement(count int) string {
	return fmt.Sprintf(s.context.subject+" %s "+s.context.link+".", s.name, s.formatAmount(count), s.formatCount(count))
}

func (s rateStory) generateUnitRate(g *generator.Sampler) *generator.Draft {
	d := s.amountUnit.newQuestion(g, s.unitAmount, "%s What is the rate in %s per %s?", s.formatStatement(s.count), s.amountUnit.plural, s.countUnit.singular).
		SetUnit(strings.TrimPrefix(cmp.Or(s.amountUnit.symbol, s.amountUnit.plural)+" per "+s.countUnit.singular, "$ "))
	return s.explainUnitAmount(d, s.count, "So the rate is "+s.String()+".")
}

func (s rateStory) generateCount(g *generator.Sampler) *generator.Draft {
	d := s.countUnit.newQuestion(g, s.count, s.context.subject+" %s. "+s.context.countQuestion+"?", s.name, s.rate, s.formatAmount(s.count)).
		AddBuggyAnswer(InvertsRate, s.countUnit.formatBuggyAnswer(computeInvertedRate(s.computeAmount(s.count), s.unitAmount))).
		SetFeedback(InvertsRate, "That is less than one %s, which gives only %s. Check the order of your division.", s.countUnit.singular, s.formatAmount(one))
	return s.explainCount(s.addCountBuggyAnswers(d, s.count), s.count).AddSolutionLine("So %s", s.formatStatement(s.count))
}

func generatePrediction(g *generator.Sampler) *generator.Draft {
	s := sampleRateStory(g)
	target := one * g.SampleMatching(3, g.SelectByLevel(8, 10, 12), func(n int) bool { return n*one%s.count != 0 })
	model, total := s.buildProportion(s.count, one, target), s.computeAmount(s.count)
	return s.amountUnit.newQuestion(g, s.computeAmount(target), "%s At this rate, "+s.context.amountQuestion+"?", s.formatStatement(s.count), s.formatCount(target)).
		SetModel(s.buildProportion(s.count, target).hideAmount(target)).
		AddBuggyAnswer(TotalAsUnitRate, s.amountUnit.formatValue(scaleTotalAsUnitRate(total, target))).
		SetFeedback(TotalAsUnitRate, "%s is for %s, not for one. Find the amount for one %s first.", s.formatAmount(s.count), s.formatCount(s.count), s.countUnit.singular).
		AddBuggyAnswer(ratio.ScalesByAdding, s.amountUnit.formatValue(scaleByAdding(total, s.count, target))).
		SetFeedback(ratio.ScalesByAdding, "Each %s is worth more than one %s, so they do not change by the same number. Find the unit rate first.", s.countUnit.singular, s.amountUnit.singular).
		SetHint("%s First divide to find the amount for one %s.", s.formatStatement(s.count), s.countUnit.singular).
		SetScaffold(s.formatAmountValue(one), "%s How many %s is that per %s?", s.formatStatement(s.count), s.amountUnit.plural, s.countUnit.singular).
		AddSolutionLine("Divide to find the amount for one %s: %s ÷ %s = {%s}.", s.countUnit.singular, s.formatAmountValue(s.count), formatNumber(s.count), s.formatAmountValue(one)).
		IllustrateLine(model.hideAmount(target).withArrow(s.count, one)).
		AddSolutionLine("Multiply to find the amount for %s: %s × %s = {%s}.", s.formatCount(target), s.formatAmountValue(one), formatNumber(target), s.formatAmountValue(target)).
		IllustrateLine(model.withArrow(one, target)).
		AddSolutionLine("So %s", s.formatStatement(target))
}

func sortNamesDescending(records []rateRecord, computeKey func(rateRecord) int) (names []string) {
	for _, record := range slices.SortedStableFunc(slices.Values(records), func(a, b rateRecord) int { return computeKey(b) - computeKey(a) }) {
		names = append(names, record.name)
	}
	return names
}

func generateRateOrder(g *generator.Sampler) *generator.Draft {
	context := g.Pick(rateContexts...)
	var records []rateRecord
	table := diagram.NewTable("Name|" + context.amountUnit.label + "|" + context.countUnit.label + "|Rate")
	for _, name := range g.SampleNames(3) {
		record := rateRecord{context.sampleRate(g), name, sampleCount(g)}
		if slices.ContainsFunc(records, func(other rateRecord) bool {
			return other.unitAmount == record.unitAmount || other.count == record.count
		}) {
			return nil
		}
		records = append(records, record)
		table = table.AddRow("%s|%s|%s|%s", name, record.formatAmountValue(record.count), formatNumber(record.count), diagram.Unknown)
	}
	first, unitName := records[0], context.amountUnit.plural+" per "+context.countUnit.singular
	d := g.NewOrder(sortNamesDescending(records, func(record rateRecord) int { return record.unitAmount }),
		"Three friends compare %s. Order them by %s, from highest to lowest.", context.comparison, unitName).SetDiagram(table).
		AddBuggyAnswer(ComparesTotals, strings.Join(orderByTotal(records), item.PartSeparator)).RequireDiagnostic().
		SetFeedback(ComparesTotals, "That orders the totals, but they are for different numbers of %s. Find each person's %s.", context.countUnit.plural, unitName).
		SetHint("Find each person's %s. Start with %s: divide %s by %s.", unitName, first.name, first.formatAmount(first.count), formatNumber(first.count)).
		SetScaffold(first.formatAmountValue(one), "What is %s's rate in %s?", first.name, unitName)
	for index, record := range records {
		table = table.WithCell(index+1, 3, record.formatAmountValue(one))
		d.AddSolutionLine("%s's rate is %s ÷ %s = {%s}.", record.name, record.formatAmountValue(record.count), formatNumber(record.count), record.formatAmountValue(one)).IllustrateLine(table)
	}
	return d.AddSolutionLine("From the highest rate to the lowest: %s.", d.Key())
}
