package realnumbers

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineIntegerExpressions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "integer-expressions", Name: "Order of operations with integers", Topic: item.Integers, Year: 8,
		Description:    "Works out longer calculations with negative numbers, and knows that (−3)² is 9 but −3² is −9.",
		Prerequisites:  []item.SkillID{"multiply-divide-integers", "powers-in-expressions"},
		Codes:          generator.ParseCodes("AC9M8N04", "7.NS.A.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.SquaresTheSign, buggyrules.NegativesStayNegative, buggyrules.LeftToRight, buggyrules.IgnoresBrackets},
		HomeActivity: "Deal four cards, with red as negative. Use them all, with any operations and brackets, to get as close to −20 as you " +
			"can. Write each attempt as one line, and check it on a calculator.",
		GenerateLesson: generator.NewLesson(declareIntegerExpressionsLesson),
	},
		generator.NewTemplateFrom("order", "choosing which operation comes first", samplePlainExpression, (*expressionNode).generateValue),
		generator.NewTemplateFrom("brackets", "working with brackets", sampleBracketedExpression, (*expressionNode).generateValue),
		generator.NewTemplateFrom("squares", "squaring with negative signs", sampleSquareExpression, (*expressionNode).generateValue),
		generator.NewTemplate("mistake", "finding a mistake with a sign", generateSignMistake).AtLevels(2, 3),
	)
}

func sampleLeaf(g *generator.Sampler) *expressionNode {
	return newLeaf(sampleSign(g, g.SampleInt(2, g.SelectByLevel(6, 9, 9))))
}

func sampleNegativeLeaf(g *generator.Sampler) *expressionNode {
	return newLeaf(-g.SampleInt(2, g.SelectByLevel(6, 9, 9)))
}

// sampleTerm returns a product or, from level 2, sometimes an exact quotient. It has a negative operand.
func sampleTerm(g *generator.Sampler) *expressionNode {
	left, right := sampleLeaf(g), sampleNegativeLeaf(g)
	if g.Level > 1 && g.SampleOneIn(3) {
		return newLeaf(left.value*right.value).apply(dividedBy, right)
	}
	return left.apply(times, right)
}

// sampleSum returns a sum or a difference that is not zero.
func sampleSum(g *generator.Sampler) *expressionNode {
	for {
		if sum := sampleLeaf(g).apply(g.Pick(plus, minus), newLeaf(g.SampleInt(2, 9))); sum.computeStep() != 0 {
			return sum
		}
	}
}

func sampleTwoTerms(g *generator.Sampler) *expressionNode {
	return sampleTerm(g).apply(g.Pick(plus, minus), sampleTerm(g))
}

func samplePlainExpression(g *generator.Sampler) *expressionNode {
	if g.Level == item.MaxLevel {
		return sampleTwoTerms(g)
	}
	return sampleLeaf(g).apply(g.Pick(plus, g.SelectByLevel(plus, minus, minus)), sampleTerm(g))
}

func sampleBracketedExpression(g *generator.Sampler) *expressionNode {
	product := sampleNegativeLeaf(g).apply(times, sampleSum(g))
	if g.Level == item.MaxLevel {
		return product.apply(g.Pick(plus, minus), sampleLeaf(g))
	}
	return product
}

func sampleSquareExpression(g *generator.Sampler) *expressionNode {
	power := g.Pick(sampleNegativeLeaf(g).apply(square, nil), newLeaf(g.SampleInt(2, g.SelectByLevel(6, 9, 9))).apply(negativeOf, nil))
	if g.Level == item.MaxLevel {
		return power.apply(g.Pick(plus, minus), sampleTerm(g))
	}
	return power.apply(g.Pick(plus, g.SelectByLevel(plus, minus, minus)), sampleLeaf(g))
}

// formatInstruction returns why step, the next operation of n, is next.
func (n *expressionNode) formatInstruction(step *expressionNode) string {
	switch {
	case step.operator == square:
		return "The brackets square the sign too"
	case step.operator == negativeOf:
		return fmt.Sprintf("Square only the %d, then make it negative", step.left.value)
	case step == n:
		return "Finally"
	case step.isAdditive():
		return "Brackets come first"
	case step.operator == times:
		return "Multiply before adding or subtracting"
	}
	return "Divide before adding or subtracting"
}

func (n *expressionNode) generateValue(g *generator.Sampler) *generator.Draft {
	stages, steps, first := n.listStages(), n.buildSteps(), n.findNext()
	d := g.NewExpression(n.String(), stages[len(stages)-1].String()).SetModel(steps.AskLine(1)).
		SetHint("%s. Start with %s.", n.formatInstruction(first), first).
		SetScaffold(generator.FormatWholeNumber(first.computeStep()), "What is %s?", first)
	for index, stage := range stages[:len(stages)-1] {
		step := stage.findNext()
		d.AddSolutionLine("%s: %s = {%s}.", stage.formatInstruction(step), step, generator.FormatWholeNumber(step.computeStep())).IllustrateLine(steps.AskLine(index + 2))
	}
	return d
}

func generateSignMistake(g *generator.Sampler) *generator.Draft {
	const lineCount = 3
	expression, errorIndex := sampleTwoTerms(g), g.SampleInt(0, lineCount-1)
	var working []string
	var mistaken *expressionNode
	stage := expression
	for index := range lineCount {
		step := stage.findNext()
		value := step.computeStep()
		if index == errorIndex {
			mistaken, value = step, -value
		}
		working = append(working, fmt.Sprintf("%s = %s", step, generator.FormatWholeNumber(value)))
		stage = stage.replace(step, value)
	}
	if mistaken.computeStep() == 0 {
		return nil
	}
	first := expression.findNext()
	d := g.NewMistakeSearch(errorIndex, working...).SetDisplay("%s", expression).
		SetHint("Work out each line yourself, starting with %s. Check every sign.", first).
		SetScaffold(generator.FormatWholeNumber(first.computeStep()), "What is %s?", first).
		AddSolutionLine("Work it out one step at a time, and compare each line.").IllustrateLine(expression.buildSteps())
	return d.AddSolutionLine("%s has the wrong sign: %s = %s.", d.Key(), mistaken, generator.FormatWholeNumber(mistaken.computeStep()))
}

func declareIntegerExpressionsLesson(l *generator.LessonDraft) {
	a, b, c := newLeaf(l.SampleInt(2, 3)), newLeaf(l.SampleInt(5, 7)), newLeaf(-l.SampleInt(3, 4))
	buildView := func(label string, n *expressionNode, caption string) item.ModelView {
		return generator.NewView(label, n.buildSteps(), "%s The answer is %s.", caption, generator.FormatWholeNumber(n.evaluate((*expressionNode).computeStep)))
	}
	generatePlain := func(g *generator.Sampler) *generator.Draft { return samplePlainExpression(g).generateValue(g) }
	l.AddMeaning("Negative numbers follow the usual order of operations.").
		Explore("Change the calculation. The box shows what comes first.",
			buildView("A product", a.apply(minus, b.apply(times, c)), "Multiply first. The negative sign stays with its number."),
			buildView("Add brackets", a.apply(minus, b).apply(times, c), "Now the subtraction comes first."),
			buildView("A square", a.apply(minus, c.apply(square, nil)), "A power comes before subtracting.")).
		AddLine("Brackets, then powers, then × and ÷, then + and −. Do one step on each line.").
		AskAndConclude(generatePlain)

	l.Level = item.MaxLevel
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return sampleBracketedExpression(g).generateValue(g) })
	base := l.SampleInt(3, 9)
	problem := newLeaf(base).apply(negativeOf, nil).String()
	l.AddMisconception(buggyrules.SquaresTheSign, "Work out %s.", problem).
		Contrast(
			generator.NewClaim(diagram.NewSteps(fmt.Sprintf("−[%d²]", base), fmt.Sprintf("−(%d × %[1]d)", base), fmt.Sprintf("−%d", base*base)), "Only the %d is squared. It is −%d.", base, base*base),
			generator.NewClaim(diagram.AsMistake(diagram.NewSteps(fmt.Sprintf("[−%d]²", base), fmt.Sprintf("−%d × (−%[1]d)", base), strconv.Itoa(base*base))), "The sign is squared too. It is %d.", base*base)).
		AddLine("An index belongs only to what is just before it: %s = −%d.", problem, base*base).
		AddLine("To square the sign too, use brackets: (−%d)² = %d.", base, base*base)
	l.Level = 2
	l.AddFadedExample(generatePlain, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleSquareExpression(g).generateValue(g) }, 2)
}
