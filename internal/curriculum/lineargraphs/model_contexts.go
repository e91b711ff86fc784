package lineargraphs

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// modelContext is a quantity that changes by the same amount for each unit.
type modelContext struct {
	// subject starts a sentence about a fee. For a decreasing quantity it formats the start and the rate.
	subject             string
	quantity, axisTitle string
	unit                string
	rates, fees         []int
}

func newFeeContext(subject, unit string, rates, fees []int) modelContext {
	return modelContext{subject, "cost in dollars", "Cost ($)", unit, rates, fees}
}

var feeContexts = []modelContext{
	newFeeContext("A plumber", "hour", []int{70, 80, 90, 110}, []int{40, 50, 60, 100}),
	newFeeContext("A kayak hire shop", "hour", []int{8, 12, 14, 15}, []int{5, 10, 20, 25}),
	newFeeContext("A taxi", "kilometre", []int{2, 3}, []int{4, 5, 6, 7}),
	newFeeContext("A climbing gym", "visit", []int{9, 11, 12, 15}, []int{20, 25, 30, 40}),
	newFeeContext("A campsite", "night", []int{25, 30, 35, 40}, []int{10, 15, 20}),
	newFeeContext("A print shop", "T-shirt", []int{8, 9, 12, 14}, []int{20, 30, 35, 50}),
}

var decreasingContexts = []modelContext{
	{subject: "A candle is %d cm tall. It burns down %d cm each hour.", quantity: "candle’s height in centimetres", axisTitle: "Height (cm)", unit: "hour", rates: []int{2, 3}},
	{subject: "A tank holds %d L of water. It drains %d L each minute.", quantity: "water left in litres", axisTitle: "Water (L)", unit: "minute", rates: []int{15, 20, 25, 40, 50}},
	{subject: "A travel card has $%d on it. Each trip costs $%d.", quantity: "card’s balance in dollars", axisTitle: "Balance ($)", unit: "trip", rates: []int{3, 4, 5, 6}},
	{subject: "A bag holds %d kg of horse feed. The horses eat %d kg each day.", quantity: "feed left in kilograms", axisTitle: "Feed (kg)", unit: "day", rates: []int{2, 3, 4}},
}

// linearModel is a rule in a context.
type linearModel struct {
	modelContext
	rule rule
}

func sampleFeeModel(g *generator.Sampler) linearModel {
	context := g.Pick(feeContexts...)
	return linearModel{context, newRule(g.Pick(context.rates...), g.Pick(context.fees...))}
}

// sampleDecreasingModel returns a model that reaches zero at a whole number of units.
func sampleDecreasingModel(g *generator.Sampler) linearModel {
	context := g.Pick(decreasingContexts...)
	rate := g.Pick(context.rates...)
	return linearModel{context, newDecreasingRule(rate*g.SampleInt(g.SelectByLevel(4, 5, 8), g.SelectByLevel(7, 9, 12)), rate)}
}

// sampleModel returns a fee at level 1, and more often a decreasing quantity as the level rises.
func sampleModel(g *generator.Sampler) linearModel {
	if g.SelectByLevel(false, g.SampleOneIn(2), true) {
		return sampleDecreasingModel(g)
	}
	return sampleFeeModel(g)
}

func (m linearModel) formatStory() string {
	if m.rule.gradient < 0 {
		return fmt.Sprintf(m.subject, m.rule.intercept, -m.rule.gradient)
	}
	return fmt.Sprintf("%s charges a fee of $%d, plus $%d for each %s.", m.subject, m.rule.intercept, m.rule.gradient, m.unit)
}

func (m linearModel) formatUnitHeading() string {
	return strings.ToUpper(m.unit[:1]) + m.unit[1:] + "s"
}

func (m linearModel) buildTable(xValues ...int) *diagram.Table {
	return buildTable(m.formatUnitHeading(), m.axisTitle, m.rule.listPoints(xValues...))
}

// buildAxes returns axes that reach maxX and maxY, with at most 10 round steps on the vertical one.
func (m linearModel) buildAxes(maxX, maxY int) *diagram.LineGraph {
	steps := []int{1, 2, 5, 10, 20, 50, 100, 200}
	step := steps[slices.IndexFunc(steps, func(step int) bool { return 10*step >= maxY })]
	return diagram.NewLineGraph("", diagram.NewGraphAxis(m.formatUnitHeading(), maxX, 1), diagram.NewGraphAxis(m.axisTitle, (maxY+step-1)/step*step, step))
}

func (r rule) addSeries(graph *diagram.LineGraph, name string, maxX int) *diagram.LineGraph {
	return graph.AddSeries(name, diagram.GraphPoint{0, r.intercept}, diagram.GraphPoint{maxX, r.computeY(maxX)})
}

func (m linearModel) drawGraph(maxX int) *diagram.LineGraph {
	return m.rule.addSeries(m.buildAxes(maxX, max(m.rule.intercept, m.rule.computeY(maxX))), "", maxX)
}

// drawReading returns the graph up to maxX, with the point at x ringed and labelled with its value.
func (m linearModel) drawReading(maxX, x int) *diagram.LineGraph {
	y := m.rule.computeY(x)
	return m.drawGraph(maxX).AddReading(x, y).AddNote(x, y, formatNumber(y))
}
