package rates

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/ratio"
	"foothold/internal/intmath"
)

// modelContext is an activity whose rate, from low to high whole units, may change. Each reason is a cause of a change.
type modelContext struct {
	// activity takes a name, an amount and a count.
	activity                   string
	amountUnit, countUnit      measure
	low, high                  int
	slowerReason, fasterReason string
}

var modelContexts = []modelContext{
	{"%s picks %s of apples in the first %s.", kilograms, hours, 20, 45, "the picker got tired", "the picker improved with practice"},
	{"%s cycles %s in the first %s.", kilometres, hours, 12, 22, "the road became hilly", "there was a tailwind later"},
	{"%s's bean plant grows %s in the first %s.", centimetres, weeks, 6, 14, "the weather turned cold", "the weather warmed up"},
	{"%s's stall takes %s in the first %s.", dollars, hours, 25, 60, "the crowd went home", "more customers came later"},
	{"%s reads %s in the first %s.", pages, hours, 20, 40, "the later chapters were harder", "the later chapters were easier"},
}

// formatVerdict returns the option which says that a prediction exceeds the result by excess, which may be negative.
func (c modelContext) formatVerdict(excess int) string {
	if excess > 0 {
		return c.amountUnit.formatQuantity(excess) + " too high: perhaps " + c.slowerReason
	}
	return c.amountUnit.formatQuantity(-excess) + " too low: perhaps " + c.fasterReason
}

func generateModelEvaluation(g *generator.Sampler) *generator.Draft {
	c := g.Pick(modelContexts...)
	model := rate{c.amountUnit, c.countUnit, g.SampleInt(c.low, c.high) * one}
	count := g.SelectByLevel(2, g.SampleInt(2, 3), g.SampleInt(3, 4)) * one
	target := count + g.SelectByLevel(g.Pick(2, 4), g.Pick(1, 3, 5), g.SampleInt(2, 4))*one
	excess := g.Pick(-1, 1) * g.SampleInt(2, model.computeAmount(target-count)/(3*one)+1) * one
	result := model.computeAmount(target) - excess
	buggyExcess, resultText := scaleByAdding(model.computeAmount(count), count, target)-result, c.amountUnit.formatQuantity(result)
	if buggyExcess == 0 {
		return nil
	}
	// The buggy error is usually the larger, so half of the questions offer a smaller one instead.
	distractorExcess := g.Pick(buggyExcess, g.SampleInt(1, intmath.Abs(excess)/one-1)*one)
	table := model.buildProportion(count, one, target)
	comparison := diagram.NewTable("After "+model.formatCount(target)+"|"+c.amountUnit.label).AddRow("Model|%s", model.formatAmountValue(target)).AddRow("Result|%s", c.amountUnit.formatValue(result))
	return g.NewChoice(generator.ListOptions(c.formatVerdict(excess), c.formatVerdict(-excess), c.formatVerdict(distractorExcess), c.formatVerdict(-distractorExcess)),
		c.activity+" A model assumes that this rate continues. After %s, the real total is %s. How far out is the model's prediction?",
		g.SampleName(), model.formatAmount(count), model.formatCount(count), model.formatCount(target), resultText).
		SetModel(model.buildProportion(count, target).hideAmount(target)).
		AddBuggyAnswer(ratio.ScalesByAdding, c.formatVerdict(buggyExcess)).
		SetFeedback(ratio.ScalesByAdding, "Check the prediction. %s is for %s, so find the amount for one %s and multiply that.", model.formatAmount(count), model.formatCount(count), c.countUnit.singular).
		SetHint("First find the model's rate, from %s in %s. Use it to predict the total for %s.", model.formatAmount(count), model.formatCount(count), model.formatCount(target)).
		SetScaffold(model.formatAmountValue(one), "How many %s per %s is %s in %s?", c.amountUnit.plural, c.countUnit.singular, model.formatAmount(count), model.formatCount(count)).
		AddSolutionLine("For each %s, the model uses %s ÷ %s = {%s}.", c.countUnit.singular, model.formatAmountValue(count), formatNumber(count), model.formatAmountValue(one)).
		IllustrateLine(table.hideAmount(target).withArrow(count, one)).
		AddSolutionLine("For %s, it predicts %s × %s = {%s}.", model.formatCount(target), model.formatAmountValue(one), formatNumber(target), model.formatAmountValue(target)).
		IllustrateLine(table.withArrow(one, target)).
		AddSolutionLine("The real total is %s, so the difference is {%s}.", resultText, c.amountUnit.formatValue(intmath.Abs(excess))).IllustrateLine(comparison).
		AddSolutionLine("The prediction is %s.", c.formatVerdict(excess))
}
