package factors

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// term is a power or a root within an expression. solutionLine evaluates it.
type term struct {
	text, solutionLine string
	value              int
}

// draftTwoTerms returns a question that evaluates a, then b, then operator, which gives key.
func draftTwoTerms(g *generator.Sampler, a term, operator string, b term, key int) *generator.Draft {
	calculation := fmt.Sprintf("%d %s %d", a.value, operator, b.value)
	steps := diagram.NewSteps(fmt.Sprintf("[%s] %s %s", a.text, operator, b.text), fmt.Sprintf("%d %s [%s]", a.value, operator, b.text),
		"["+calculation+"]", generator.FormatWholeNumber(key))
	return g.NewExpression(a.text+" "+operator+" "+b.text, generator.FormatWholeNumber(key)).SetModel(steps.AskLine(1)).
		SetHint("Work out %s first, then %s. Leave the %s until last.", a.text, b.text, operator).
		SetScaffold(generator.FormatWholeNumber(a.value), "What is %s?", a.text).
		AddSolutionLine("%s", a.solutionLine).IllustrateLine(steps.AskLine(2)).
		AddSolutionLine("%s", b.solutionLine).IllustrateLine(steps.AskLine(3)).
		AddSolutionLine("%s = {%d}", calculation, key).IllustrateLine(steps)
}
