package wordproblems

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// storyStructure is a bar model and the position of the unknown in it, which together determine the operator.
type storyStructure struct {
	operator string
	// unknownName is the subject of the sentence "… is missing".
	unknownName string
	// hint has the placeholders of storyTemplate.
	hint      string
	drawModel func(storyProblem, stage) diagram.Source
}

const (
	partWholeHint  = "Think of a bar in two parts. Is {1} the whole bar, or only one part?"
	comparisonHint = "{A}'s bar shows {1}. Is {B}'s bar longer or shorter than that?"
	groupsHint     = "Think of a bar in equal parts. Is {1} the total, or the size of one part?"
)

var (
	wholeUnknown      = storyStructure{"+", "The whole", partWholeHint, drawPartWhole}
	partUnknown       = storyStructure{"−", "The other part", partWholeHint, drawPartWhole}
	largerUnknown     = storyStructure{"+", "The number for the longer bar", comparisonHint, drawLargerUnknown}
	smallerUnknown    = storyStructure{"−", "The number for the shorter bar", comparisonHint, drawSmallerUnknown}
	differenceUnknown = storyStructure{"−", "The difference", "Line up bars for {1} and {2}. Look at the gap between their ends.", drawDifferenceUnknown}
	totalUnknown      = storyStructure{"×", "The total", groupsHint, drawEqualGroups}
	groupSizeUnknown  = storyStructure{"÷", "The size of each group", groupsHint, drawEqualGroups}
	groupCountUnknown = storyStructure{"÷", "The number of groups", groupsHint, drawGroupCountUnknown}
	multipleUnknown   = storyStructure{"×", "The number for the longer bar", comparisonHint, drawTimesAsMany}
	unitUnknown       = storyStructure{"÷", "The number for the shorter bar", comparisonHint, drawTimesAsMany}
)

// The stages of a one-step solution.
const (
	structureStage stage = iota + 1
	operationStage
	resultStage
)

// quantity is a length in a bar model, with its label. isUnknown is set on the one that the question asks for.
type quantity struct {
	size      int
	label     string
	isUnknown bool
}

func newQuantity(size int) quantity {
	return quantity{size: size, label: generator.FormatWholeNumber(size)}
}

// selectTone returns diagram.Highlighted for the unknown from operationStage on, and otherwise tone.
func (q quantity) selectTone(s stage, tone diagram.Tone) diagram.Tone {
	if q.isUnknown && s >= operationStage {
		return diagram.Highlighted
	}
	return tone
}

// listQuantities returns the operands and the result of p, labelled for stage s.
func (p storyProblem) listQuantities(s stage) (first, second, result quantity) {
	label := s.selectLabel(diagram.Unknown, diagram.Unknown, p.formatCalculation(), generator.FormatWholeNumber(p.computeResult()))
	return newQuantity(p.first), newQuantity(p.second), quantity{p.computeResult(), label, true}
}

func buildPartWholeModel(left, right, whole quantity, names [2]string, s stage) *diagram.BarModel {
	return diagram.NewBarModel("").
		AddPart(left.size, left.label, left.selectTone(s, diagram.Primary)).AddPart(right.size, right.label, right.selectTone(s, diagram.Secondary)).
		WithTotal(s.selectLabel(whole.label, "whole: "+whole.label)).
		AddBrace(0, 1, s.selectLabel(names[0], "part")).AddBrace(1, 1, s.selectLabel(names[1], "part"))
}

func drawPartWhole(p storyProblem, s stage) diagram.Source {
	first, second, result := p.listQuantities(s)
	if p.structure.operator == "+" {
		return buildPartWholeModel(first, second, result, p.listNames(), s)
	}
	return buildPartWholeModel(second, result, first, p.listNames(), s)
}

func buildComparisonModel(larger, smaller, difference quantity, names [2]string, s stage) diagram.Source {
	return diagram.NewBarModel(names[0]).AddPart(larger.size, larger.label, s.highlightAt(structureStage, larger.selectTone(s, diagram.Primary))).
		AddRow(names[1]).AddPart(smaller.size, smaller.label, smaller.selectTone(s, diagram.Secondary)).
		AddDifference(difference.size, difference.label).WithTone(1, 1, difference.selectTone(s, diagram.Blank))
}

func drawLargerUnknown(p storyProblem, s stage) diagram.Source {
	first, second, result := p.listQuantities(s)
	return buildComparisonModel(result, first, second, p.listNames(), s)
}

func drawSmallerUnknown(p storyProblem, s stage) diagram.Source {
	first, second, result := p.listQuantities(s)
	return buildComparisonModel(first, result, second, p.listNames(), s)
}

func drawDifferenceUnknown(p storyProblem, s stage) diagram.Source {
	first, second, result := p.listQuantities(s)
	return buildComparisonModel(first, second, result, p.listNames(), s)
}

// buildGroupsModel labels the groups with groupName at stage 0. It draws them all unless groupCount is still unknown.
func buildGroupsModel(groupCount, groupSize, total quantity, groupName string, s stage) diagram.Source {
	return addGroups(diagram.NewBarModel(""), groupCount.size, groupSize.size, groupSize.label, !groupCount.isUnknown || s >= resultStage).
		WithTone(0, 0, groupSize.selectTone(s, diagram.Primary)).
		WithTotal(s.selectLabel(total.label, "total: "+total.label)).
		AddBrace(0, 2, s.selectLabel(groupCount.label+" "+groupName, "equal groups: "+groupCount.label))
}

// listFactors returns the quantities of a multiplicative story whose second operand is its number of groups.
func (p storyProblem) listFactors(s stage) (groupCount, groupSize, total quantity) {
	first, second, result := p.listQuantities(s)
	if p.structure.operator == "×" {
		return second, first, result
	}
	return second, result, first
}

func drawEqualGroups(p storyProblem, s stage) diagram.Source {
	groupCount, groupSize, total := p.listFactors(s)
	return buildGroupsModel(groupCount, groupSize, total, p.names[0], s)
}

func drawGroupCountUnknown(p storyProblem, s stage) diagram.Source {
	total, groupSize, groupCount := p.listQuantities(s)
	return buildGroupsModel(groupCount, groupSize, total, p.names[0], s)
}

func drawTimesAsMany(p storyProblem, s stage) diagram.Source {
	multiplier, unit, multiple := p.listFactors(s)
	names, copyLabel := p.listNames(), unit.label
	if unit.isUnknown && s == operationStage {
		copyLabel = diagram.Unknown
	}
	return diagram.NewBarModel(names[0]).
		AddUnits(multiplier.size, unit.size, s.selectLabel("", copyLabel), multiple.selectTone(s, diagram.Primary)).WithTotal(multiple.label).
		AddRow(names[1]).AddPart(unit.size, unit.label, unit.selectTone(s, diagram.Secondary))
}
