package equations

import (
	"fmt"
	"slices"

	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/algebra"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// ruleEquation says that a rule has a value. It is solved by undoing the rule's operations, last first.
type ruleEquation struct {
	rule     algebra.Rule
	solution int
	// isReversed writes the value on the left.
	isReversed bool
}

func (e ruleEquation) computeValue() int {
	value, _ := e.rule.Evaluate(e.solution)
	return value
}

func (e ruleEquation) formatLine(rule algebra.Rule, value string) line {
	if e.isReversed {
		return line{value, symbolic.Equal, rule.String()}
	}
	return line{rule.String(), symbolic.Equal, value}
}

func (e ruleEquation) toLine() line {
	return e.formatLine(e.rule, generator.FormatWholeNumber(e.computeValue()))
}

// undoLast returns the equation without its last operation.
func (e ruleEquation) undoLast() ruleEquation {
	e.rule = e.rule.Truncate(len(e.rule.Operations) - 1)
	return e
}

func (e ruleEquation) getLastOperation() algebra.Operation {
	return e.rule.Operations[len(e.rule.Operations)-1]
}

// buildModel returns a balance if e has only weights that can be drawn, and otherwise a flow diagram.
func (e ruleEquation) buildModel() diagram.Source {
	left, right, isWeighable := linear{coefficient: 1}, linear{constant: e.computeValue()}, !e.rule.NeedsBrackets()
	for _, operation := range e.rule.Operations {
		switch operation.Operator {
		case algebra.Times:
			left.coefficient = operation.Operand
		case algebra.Plus:
			left.constant = operation.Operand
		default:
			isWeighable = false
		}
	}
	if e.isReversed {
		left, right = right, left
	}
	if isWeighable {
		if balance := buildBalance(e.rule.Letter, left, right); balance != nil {
			return balance
		}
	}
	count := len(e.rule.Operations)
	return e.rule.BuildFlow(count).WithValue(count, generator.FormatWholeNumber(e.computeValue()))
}

func (e ruleEquation) buildWorking() working {
	letter, last := e.rule.Letter, e.getLastOperation()
	w := working{
		problem: e.toLine(), solution: line{letter, symbolic.Equal, generator.FormatWholeNumber(e.solution)}, model: e.buildModel(),
		hint: fmt.Sprintf("The last thing done to %s was %s. Undo that first, on both sides.", letter, last.FormatGerund()),
	}
	w.check = fmt.Sprintf("Check by substituting: %s = %d. So %s.", e.rule.FormatSubstituted(e.solution), e.computeValue(), w.solution)
	for ; len(e.rule.Operations) > 0; e = e.undoLast() {
		inverse := e.getLastOperation().Invert()
		w.steps = append(w.steps, step{
			instruction: formatBothSides(inverse.Operator, generator.FormatWholeNumber(inverse.Operand)), label: inverse.String(),
			result: e.undoLast().toLine(), isLeftBlank: e.isReversed, errors: e.listBuggyLines(),
		})
	}
	return w
}

// generateSolutionSelection asks which equations a number solves. sampleRule returns their left sides.
func generateSolutionSelection(g *generator.Sampler, sampleRule func(*generator.Sampler) algebra.Rule) *generator.Draft {
	const optionCount, correctCount = 5, 2
	letter, number := g.SampleLetter(), g.Pick(g.SelectByLevel([]int{4, 5, 6, 8, 9}, []int{10, 12, 15, 16, 18}, []int{20, 24, 30, 36, 40})...)
	var options, calculations []string
	var leftSides []algebra.Rule
	for len(options) < optionCount {
		rule := sampleRule(g)
		rule.Letter = letter
		value, isNatural := rule.Evaluate(number)
		if !isNatural || slices.ContainsFunc(leftSides, func(other algebra.Rule) bool { return slices.Equal(other.Operations, rule.Operations) }) {
			continue
		}
		calculations, leftSides = append(calculations, fmt.Sprintf("%s = %d", rule.FormatSubstituted(number), value)), append(leftSides, rule)
		if len(options) >= correctCount {
			value = sampleNearbyValue(g, rule, number)
		}
		options = append(options, fmt.Sprintf("%s = %d", rule, value))
	}
	table := diagram.NewTable("equation|left side")
	for index, option := range options {
		table = table.AddRow("%s|%s", option, calculations[index])
	}
	tested := g.SampleInt(0, optionCount-1)
	value, _ := leftSides[tested].Evaluate(number)
	return g.NewSelectAll(options[:correctCount], options[correctCount:], "Tick every equation that is true when %s = %d.", letter, number).
		SetHint("Write %d in place of %s in each left side. See whether that gives the right side.", number, letter).
		SetScaffold(generator.FormatWholeNumber(value), "Test one of them. What is %s when %s = %d?", leftSides[tested], letter, number).
		AddSolutionLine("Substitute %d into each left side, and compare with the right side.", number).IllustrateLine(table).
		AddSolutionLine("The sides are equal only in %s.", english.FormatList(options[:correctCount]...)).
		IllustrateLine(table.WithRowTone(1, diagram.Highlighted).WithRowTone(2, diagram.Highlighted))
}

// sampleNearbyValue returns the value of rule for an input that is close to number, and on either side of it.
func sampleNearbyValue(g *generator.Sampler, rule algebra.Rule, number int) int {
	for radius := 3; ; radius++ {
		if input := rule.SampleInput(g, max(number-radius, 1), number+radius); input != number {
			value, _ := rule.Evaluate(input)
			return value
		}
	}
}
