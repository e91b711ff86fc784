package expressions

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// generateOrderMistake shows an expression evaluated one operation per line. One line does an operation out of turn or,
// if it is the last, miscalculates.
func generateOrderMistake(g *generator.Sampler) *generator.Draft {
	const lineCount = 3
	errorIndex := g.SampleInt(0, lineCount-1)
	problem, working, mistaken := sampleMistakenWorking(g, errorIndex)
	index := mistaken.findNextIndex()
	d := g.NewMistakeSearch(errorIndex, working...).SetDisplay("%s", problem).
		SetHint("Check each line in turn, starting from %s. Multiply before you add or subtract.", problem).
		SetScaffold(generator.FormatWholeNumber(mistaken.evaluateOperation(index)), "Check this part. What is %s?", mistaken.subexpressionAt(index))
	steps := diagram.NewSteps(mistaken.formatBoxed(), mistaken.reduceAt(index).String())
	firstLine := fmt.Sprintf("In %s, the next step is ", mistaken)
	if len(mistaken) == 3 {
		firstLine = "The last step is "
	}
	return d.AddSolutionLine("%s%s = {%d}.", firstLine, mistaken.subexpressionAt(index), mistaken.evaluateOperation(index)).IllustrateLine(steps.AskLine(1)).
		AddSolutionLine("%s goes wrong. It should say %s = %s.", d.Key(), mistaken, mistaken.reduceAt(index)).IllustrateLine(steps)
}

// sampleMistakenWorking returns a problem, its working, and the expression that the line at errorIndex starts from. The
// lines after that one follow from it correctly.
func sampleMistakenWorking(g *generator.Sampler, errorIndex int) (problem expression, working []string, mistaken expression) {
	problem = sampleExpression(g, []string{"s × s + n × s", "s × n + s × s", "s × n − s × s"})
	for current := problem; len(current) > 1; {
		index := current.findNextIndex()
		next := current.reduceAt(index)
		if len(working) == errorIndex {
			mistaken = current
			if len(current) > 3 {
				next = current.reduceAt(current.indexOf("+", "−"))
			} else {
				next = expression{{number: next[0].number + g.Pick(-1, 1, 10)}}
			}
		}
		isOutOfRange := slices.ContainsFunc(next, func(t token) bool { return t.operator == "" && t.number <= 0 })
		if isOutOfRange || len(working) == errorIndex && next.evaluate() == current.evaluate() {
			return sampleMistakenWorking(g, errorIndex)
		}
		working, current = append(working, fmt.Sprintf("%s = %s", current, next)), next
	}
	return problem, working, mistaken
}
