package rates

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// rate is unitAmount of amountUnit for each one of countUnit.
type rate struct {
	amountUnit, countUnit measure
	unitAmount            int
}

func (r rate) computeAmount(count int) int { return r.unitAmount * count / one }

func (r rate) formatAmount(count int) string {
	return r.amountUnit.formatQuantity(r.computeAmount(count))
}

func (r rate) formatAmountValue(count int) string {
	return r.amountUnit.formatValue(r.computeAmount(count))
}

func (r rate) formatCount(count int) string { return r.countUnit.formatQuantity(count) }

// String formats r in words: "$18 per hour".
func (r rate) String() string { return r.formatAmount(one) + " per " + r.countUnit.singular }

// proportion is a diagram of the amounts of a rate at several counts. Each of its other fields is one of counts, or 0.
type proportion struct {
	rate
	counts                    []int
	hiddenAmount, hiddenCount int
	// One end of the arrow is the count one.
	arrowFrom, arrowTo int
}

func (r rate) buildProportion(counts ...int) proportion { return proportion{rate: r, counts: counts} }

func (p proportion) hideAmount(count int) proportion {
	p.hiddenAmount = count
	return p
}

func (p proportion) hideCount(count int) proportion {
	p.hiddenCount = count
	return p
}

func (p proportion) withArrow(from, to int) proportion {
	p.arrowFrom, p.arrowTo = from, to
	return p
}

func (p proportion) formatLabels(count int) (countLabel, amountLabel string) {
	switch count {
	case p.hiddenAmount:
		return formatNumber(count), diagram.Unknown
	case p.hiddenCount:
		return diagram.Unknown, p.formatAmountValue(count)
	}
	return formatNumber(count), p.formatAmountValue(count)
}

func (p proportion) formatOperation() string {
	if p.arrowFrom == one {
		return "× " + formatNumber(p.arrowTo)
	}
	return "÷ " + formatNumber(p.arrowFrom)
}

// ToDiagram returns a double number line or, if its labels would be too close together, a table.
func (p proportion) ToDiagram() diagram.Diagram {
	const maxLineCount = 8 * one
	end := slices.Max(p.counts)
	if end > maxLineCount {
		return p.buildTable().ToDiagram()
	}
	line := diagram.NewDoubleNumberLine(p.countUnit.label, p.amountUnit.label, end)
	for _, count := range p.counts {
		countLabel, amountLabel := p.formatLabels(count)
		line = line.WithPair(count, countLabel, amountLabel)
	}
	if end%one == 0 && p.hiddenCount == 0 {
		line = line.WithSteps(end / one)
	}
	if p.arrowFrom != 0 {
		line = line.AddArrow(p.arrowFrom, p.arrowTo, p.formatOperation())
	}
	return line.ToDiagram()
}

func (p proportion) buildTable() *diagram.Table {
	table := diagram.NewTable(p.countUnit.label + "|" + p.amountUnit.label)
	for _, count := range p.counts {
		countLabel, amountLabel := p.formatLabels(count)
		table = table.AddRow("%s|%s", countLabel, amountLabel)
	}
	if p.arrowFrom == 0 {
		return table
	}
	return table.ScaleRows(1+slices.Index(p.counts, p.arrowFrom), 1+slices.Index(p.counts, p.arrowTo), p.formatOperation())
}

// explainUnitAmount adds the help for finding r from its amount at count. conclusion states the key.
func (r rate) explainUnitAmount(d *generator.Draft, count int, conclusion string) *generator.Draft {
	model, amount := r.buildProportion(count, one), r.computeAmount(count)
	amountName, countName := r.amountUnit.plural, r.countUnit.plural
	return d.SetModel(model.hideAmount(one)).
		AddBuggyAnswer(InvertsRate, r.amountUnit.formatBuggyAnswer(computeInvertedRate(amount, count))).
		SetFeedback(InvertsRate, "That is the number of %s per %s. The question asks for %s per %s.", countName, r.amountUnit.singular, amountName, r.countUnit.singular).
		AddBuggyAnswer(SwapsOperation, r.amountUnit.formatBuggyAnswer(multiplyInsteadOfDividing(amount, count))).
		SetFeedback(SwapsOperation, "You multiplied, but %s is already the total for %s. Divide to find the amount per %s.", r.formatAmount(count), r.formatCount(count), r.countUnit.singular).
		SetHint("%s is the total for %s. Divide to find the number of %s for one %s.", r.formatAmount(count), r.formatCount(count), amountName, r.countUnit.singular).
		SetChoiceScaffold(generator.ListOptions("Divide the "+amountName+" by the "+countName, "Divide the "+countName+" by the "+amountName, "Multiply the "+amountName+" by the "+countName),
			"How do you find the number of %s per %s?", amountName, r.countUnit.singular).
		AddSolutionLine("To get from %s to %s, divide by {%s}.", r.formatCount(count), r.formatCount(one), formatNumber(count)).IllustrateLine(model.hideAmount(one).withArrow(count, one)).
		AddSolutionLine("Do the same to the %s: %s ÷ %s = {%s}.", amountName, r.formatAmountValue(count), formatNumber(count), r.formatAmountValue(one)).IllustrateLine(model.withArrow(count, one)).
		AddSolutionLine("%s", conclusion)
}

// explainAmount adds the help for finding the amount at count from r.
func (r rate) explainAmount(d *generator.Draft, count int) *generator.Draft {
	model := r.buildProportion(one, count)
	return d.SetModel(model.hideAmount(count)).
		AddBuggyAnswer(SwapsOperation, r.amountUnit.formatBuggyAnswer(divideInsteadOfMultiplying(r.unitAmount, count))).
		SetFeedback(SwapsOperation, "You divided. Each %s gives %s, so multiply by the number of %s.", r.countUnit.singular, r.formatAmount(one), r.countUnit.plural).
		SetHint("Each %s gives %s. How many lots of that do you need?", r.countUnit.singular, r.formatAmount(one)).
		SetScaffold(r.formatAmountValue(2*one), "Each %s gives %s. How many %s is that for %s?", r.countUnit.singular, r.formatAmount(one), r.amountUnit.plural, r.formatCount(2*one)).
		AddSolutionLine("Each %s gives %s. For %s, multiply by {%s}.", r.countUnit.singular, r.formatAmount(one), r.formatCount(count), formatNumber(count)).
		IllustrateLine(model.hideAmount(count).withArrow(one, count)).
		AddSolutionLine("Do the same to the %s: %s × %s = {%s}.", r.amountUnit.plural, r.formatAmountValue(one), formatNumber(count), r.formatAmountValue(count)).
		IllustrateLine(model.withArrow(one, count))
}

// explainCount adds the help for finding count from r and the amount at count.
func (r rate) explainCount(d *generator.Draft, count int) *generator.Draft {
	model, unitText, totalText := r.buildProportion(one, count), r.formatAmount(one), r.formatAmount(count)
	return d.SetModel(model.hideCount(count)).
		SetHint("Each %s gives %s. How many lots of %[2]s make %s?", r.countUnit.singular, unitText, totalText).
		SetChoiceScaffold(generator.ListOptions("Divide "+totalText+" by "+unitText, "Divide "+unitText+" by "+totalText, "Multiply "+totalText+" by "+r.formatAmountValue(one)),
			"How do you find how many lots of %s make %s?", unitText, totalText).
		AddSolutionLine("Find how many lots of %s make %s.", unitText, totalText).IllustrateLine(model.hideCount(count).buildTable().WithRowTone(2, diagram.Highlighted)).
		AddSolutionLine("%s ÷ %s = {%s}, and there is %s for each lot.", r.formatAmountValue(count), r.formatAmountValue(one), formatNumber(count), r.formatCount(one)).
		IllustrateLine(model.withArrow(one, count).buildTable())
}

// addCountBuggyAnswers adds the buggy answers to a question whose key is count.
func (r rate) addCountBuggyAnswers(d *generator.Draft, count int) *generator.Draft {
	return d.AddBuggyAnswer(SwapsOperation, r.countUnit.formatBuggyAnswer(multiplyInsteadOfDividing(r.computeAmount(count), r.unitAmount))).
		SetFeedback(SwapsOperation, "You multiplied. Each %s gives %s, so divide to see how many times that fits.", r.countUnit.singular, r.formatAmount(one))
}
