package expressions

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// operatorName is the words for an operator in help text.
type operatorName struct{ verb, gerund, noun string }

var operatorNames = map[string]operatorName{
	"+": {"add", "adding", "addition"},
	"−": {"subtract", "subtracting", "subtraction"},
	"×": {"multiply", "multiplying", "multiplication"},
	"÷": {"divide", "dividing", "division"},
	"^": {"work out the power", "powers", "power"},
}

// listReductions returns e, and the expression that is left after each operation.
func (e expression) listReductions() []expression {
	reductions := []expression{e}
	for len(e) > 1 {
		e = e.reduceAt(e.findNextIndex())
		reductions = append(reductions, e)
	}
	return reductions
}

// formatBoxed returns e as a line of diagram.ExpressionSteps, with its next operation boxed.
func (e expression) formatBoxed() string {
	if len(e) == 1 {
		return e.String()
	}
	start, end := e.findSpan(e.findNextIndex())
	return e.encloseRange(start, end, "[", "]").String()
}

func (e expression) buildSteps() *diagram.ExpressionSteps {
	var lines []string
	for _, reduction := range e.listReductions() {
		lines = append(lines, reduction.formatBoxed())
	}
	return diagram.NewSteps(lines...)
}

// describeRule returns the clause, in lower case, that says why the next operation of e is next.
func (e expression) describeRule() string {
	if start, end, found := e.findBrackets(); found {
		if inner := e[start+1 : end]; len(inner) > 3 {
			return "inside the brackets, " + inner.describeRule()
		}
		return "brackets come first"
	}
	index := e.findNextIndex()
	name := operatorNames[e[index].operator]
	if len(e) == 3 {
		return "now " + name.verb
	}
	rest := e.reduceAt(index)
	restIndex := rest.findNextIndex()
	switch {
	case e[index].operator == "^":
		if rest[restIndex].operator == "^" {
			restIndex = rest.indexOf("×", "÷", "+", "−")
		}
		return "powers come before " + operatorNames[rest[restIndex].operator].gerund
	case e.indexOf("×", "÷") < 0:
		return "add and subtract from left to right"
	case rest.indexOf("×", "÷") >= 0 && (restIndex == index || e.indexOf("+", "−") < 0):
		return "multiply and divide from left to right"
	}
	return name.verb + " before you " + operatorNames[rest[rest.indexOf("+", "−")].operator].verb
}

// describeNextOperation returns the solution line for the next operation of e. It writes a power out as a product.
func (e expression) describeNextOperation() string {
	index := e.findNextIndex()
	calculation := e.subexpressionAt(index).String()
	if e[index].operator == "^" {
		calculation += " = " + formatRepeatedProduct(e[index-1].number, e[index+1].number)
	}
	return fmt.Sprintf("%s: %s = {%d}.", english.Capitalize(e.describeRule()), calculation, e.evaluateOperation(index))
}

func formatRepeatedProduct(base, exponent int) string {
	return strings.Join(slices.Repeat([]string{generator.FormatWholeNumber(base)}, exponent), " × ")
}

// listStartOptions returns the name of the part of e that comes first, then those of the other operations outside any
// brackets.
func (e expression) listStartOptions() []string {
	options, outside := []string{operatorNames[e[e.findNextIndex()].operator].noun}, e
	if start, end, found := e.findBrackets(); found {
		options[0], outside = "brackets", slices.Concat(e[:start], e[end+1:])
	}
	for _, t := range outside {
		if name, found := operatorNames[t.operator]; found && !slices.Contains(options, name.noun) {
			options = append(options, name.noun)
		}
	}
	return options
}

// addOperationLines adds a solution line to d for each operation. firstPrefix precedes the first.
func (e expression) addOperationLines(d *generator.Draft, firstPrefix string) *generator.Draft {
	steps, reductions := e.buildSteps(), e.listReductions()
	for index, reduction := range reductions[:len(reductions)-1] {
		d.AddSolutionLine("%s%s", firstPrefix, reduction.describeNextOperation()).IllustrateLine(steps.AskLine(index + 2))
		firstPrefix = ""
	}
	return d
}

// generateEvaluation has no model, because a box around the first operation would make the choice that it assesses. The
// hint shows that box.
func generateEvaluation(g *generator.Sampler, e expression) *generator.Draft {
	index, firstStep := e.findNextIndex(), e.buildSteps().AskLine(1)
	d := g.NewExpression(e.String(), generator.FormatWholeNumber(e.evaluate())).
		SetHint("%s. Start with %s.", english.Capitalize(e.describeRule()), e.subexpressionAt(index)).
		IllustrateHint(diagram.NewSteps(e.formatBoxed())).
		SetScaffold(generator.FormatWholeNumber(e.evaluateOperation(index)), "This part comes first. What is %s?", e.subexpressionAt(index)).
		AddSolutionLine("Read the whole calculation. Start with the {%s}.", strings.Join(e.listStartOptions(), "|")).IllustrateLine(firstStep)
	return e.addOperationLines(d, "")
}
