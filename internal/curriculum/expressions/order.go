package expressions

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineOrderOfOperations() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "order-of-operations", Name: "Which operation comes first", Topic: item.Expressions, Year: 6,
		Description:    "Multiplies and divides before adding and subtracting, so 2 + 3 × 4 is 14.",
		Prerequisites:  []item.SkillID{"balance-products"},
		Codes:          generator.ParseCodes("AC9M6A02", "5.OA.A.1", "6.EE.A.2.c"),
		Misconceptions: []item.MisconceptionID{buggyrules.LeftToRight, buggyrules.AddsBeforeSubtracting, buggyrules.MultipliesBeforeDividing},
		HomeActivity: "Put out one $2 coin and three pretend $5 notes. Count the money, then write it as 2 + 3 × 5. " +
			"Which order of working gives the real total? Make up two more piles for each other.",
		GenerateLesson: generator.NewLesson(declareOrderOfOperationsLesson),
	},
		generator.NewTemplate("sum", "working out a calculation in the right order", func(g *generator.Sampler) *generator.Draft {
			if g.Level == 2 && g.SampleOneIn(4) {
				return generateOrderMistake(g)
			}
			return generateEvaluation(g, sampleExpression(g, listPlainPatterns(g)))
		}).WithWeight(4),
		generator.NewTemplate("story", "word problems", generateTicketStory),
	)
}

func defineBrackets() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "brackets", Name: "Using brackets", Topic: item.Expressions, Year: 6,
		Description:    "Works out brackets first, and places them to change an answer, as in (2 + 3) × 4.",
		Prerequisites:  []item.SkillID{"order-of-operations"},
		Codes:          generator.ParseCodes("AC9M6A02", "5.OA.A.1"),
		Misconceptions: []item.MisconceptionID{buggyrules.IgnoresBrackets},
		HomeActivity: "Roll four dice and write the numbers in a row with +, × and − between them. " +
			"Take turns adding one pair of brackets. Who can make the largest answer, and who the smallest?",
		GenerateLesson: generator.NewLesson(declareBracketsLesson),
	},
		generator.NewTemplate("sum", "working out a calculation with brackets", func(g *generator.Sampler) *generator.Draft {
			return generateEvaluation(g, sampleExpression(g, listBracketPatterns(g)))
		}).WithWeight(4),
		generator.NewTemplate("place", "picking where the brackets go", generatePlaceBrackets).AtLevels(2, 3),
		generator.NewTemplate("missing", "finding a missing number in brackets", generateMissingInBrackets),
	)
}

func definePowersInExpressions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "powers-in-expressions", Name: "Order of operations with powers", Topic: item.Expressions, Year: 7,
		Description:    "Works out squares and cubes at the right moment in a longer calculation, so 2 × 3² is 18.",
		Prerequisites:  []item.SkillID{"brackets", "square-numbers"},
		Codes:          generator.ParseCodes("AC9M7N01", "AC9M7N06", "6.EE.A.1", "6.EE.A.2.c"),
		Misconceptions: []item.MisconceptionID{buggyrules.PowerAsProduct, buggyrules.LeftToRight, buggyrules.IgnoresBrackets},
		HomeActivity: "On grid paper, draw two squares with sides of 3, and one square with sides of 2 × 3. Count the small squares. " +
			"Which drawing is 2 × 3², and which is (2 × 3)²? Try again with other numbers.",
		GenerateLesson: generator.NewLesson(declarePowersInExpressionsLesson),
	},
		generator.NewTemplate("sum", "working out a calculation with powers", func(g *generator.Sampler) *generator.Draft {
			return generatePowerEvaluation(g, sampleExpression(g, listPowerPatterns(g)))
		}).WithWeight(5),
		generator.NewTemplate("story", "word problems", generatePavingStory),
	)
}

func listPlainPatterns(g *generator.Sampler) []string {
	return g.SelectByLevel(
		[]string{"n + s × n", "n + n × s", "L − s × s", "n + L ÷ s", "n × s + n"},
		[]string{"L + n × n", "L − L ÷ n", "L − n + n", "L ÷ n × s", "n × n + s × n", "L − n × s"},
		[]string{"L − n × s + n", "n + L ÷ n × s", "n × n − L ÷ n", "L − L ÷ s + n", "L ÷ n × s − n", "L + n × n − L"})
}

func listBracketPatterns(g *generator.Sampler) []string {
	return g.SelectByLevel(
		[]string{"( n + s ) × s", "s × ( n + s )", "s × ( n − s )", "L − ( n + n )"},
		[]string{"( L + n ) ÷ n", "L ÷ ( n − s )", "n + s × ( n − s )", "( n + s ) × ( n − s )", "L − ( L − n )"},
		[]string{"L − s × ( n − s )", "( L − s × n ) × s", "n + ( L − n ) ÷ s", "L ÷ ( n + s ) + n × s", "s × ( n + s × s )"})
}

func listPowerPatterns(g *generator.Sampler) []string {
	return g.SelectByLevel(
		[]string{"n + n ^ 2", "n ^ 2 − n", "s × s ^ 2", "L − s ^ 2"},
		[]string{"( s + s ) ^ 2", "L − s × s ^ 2", "n + s × s ^ 2", "L ÷ s ^ 2", "( s + s ) × s ^ 2", "s × ( s ^ 2 + s )", "n + s × ( s ^ 2 − s )"},
		[]string{"L + s × s ^ 2", "( n − s ) ^ 2 × s + n", "s ^ 3 − s × n", "s × ( n ^ 2 − L )", "( n ^ 2 − n ) ÷ s", "( n + s ) × s ^ 2 − L", "n ^ 2 − s × ( s + s )"})
}

// describeFirstPower returns the PowerAsProduct feedback for e. A bracketed base must have the exponent 2.
func (e expression) describeFirstPower() string {
	index := e.indexOf("^")
	if e[index-1].operator == ")" {
		return "Squaring multiplies the value of the brackets by itself, not by 2."
	}
	base, exponent := e[index-1].number, e[index+1].number
	return fmt.Sprintf("%s means %s, not %d × %d.", e.subexpressionAt(index), formatRepeatedProduct(base, exponent), base, exponent)
}

// generatePowerEvaluation adds the feedback for evaluating 2 × 3² from left to right, as 6².
func generatePowerEvaluation(g *generator.Sampler, e expression) *generator.Draft {
	d := generateEvaluation(g, e).SetFeedback(buggyrules.PowerAsProduct, "%s", e.describeFirstPower())
	if len(e) == 5 && e[3].operator == "^" && e.evaluateOperation(1) > 0 {
		d.SetFeedback(buggyrules.LeftToRight, "Check what is squared. The index belongs only to the %d, not to all of %s.", e[2].number, e.subexpressionAt(1))
	}
	return d
}

func generateTicketStory(g *generator.Sampler) *generator.Draft {
	e := sampleExpression(g, g.SelectByLevel([]string{"n + s × n"}, []string{"L + n × n"}, []string{"s × L + n × n"}))
	count, price := e[len(e)-3].number, e[len(e)-1].number
	entryCount, entryPrice := 1, e[0].number
	if g.Level == item.MaxLevel {
		entryCount, entryPrice = e[0].number, e[2].number
	}
	if entryPrice > 3*price || !e.hasDistinctNumbers() {
		return nil
	}
	d := generateEvaluation(g, e)
	if g.Level == item.MaxLevel {
		return d.SetPrompt("%s's club buys %d adult tickets at $%d and %d child tickets at $%d. Work out the cost in dollars.", g.SampleName(), entryCount, entryPrice, count, price)
	}
	model := diagram.NewBarModel("").AddPart(entryPrice, generator.FormatDollars(entryPrice), diagram.Secondary).
		AddUnits(count, price, generator.FormatDollars(price), diagram.Primary).WithTotal(diagram.Unknown).AddBrace(0, 1, "entry").AddBrace(1, 1, "rides")
	return d.SetPrompt("%s pays $%d to get into the %s, then has %d rides at $%d each. Work out the cost in dollars.",
		g.SampleName(), entryPrice, g.SelectByLevel("fair", "show", ""), count, price).SetModel(model)
}

func generatePavingStory(g *generator.Sampler) *generator.Draft {
	e := sampleExpression(g, g.SelectByLevel([]string{"s × s ^ 2"}, []string{"n ^ 2 + s ^ 2"}, []string{"L ^ 2 − s ^ 2"}))
	first, side := e[0].number, e[len(e)-3].number
	story := g.SelectByLevel(
		"There are %d square garden beds, each with %d m sides.",
		"One square deck has %d m sides and another has %d m sides.",
		"A square yard has %d m sides. It is all lawn, except for a square deck with %d m sides.")
	quantity := g.SelectByLevel("their total area", "their total area", "the area of the lawn")
	d := generatePowerEvaluation(g, e).SetPrompt(story+" Work out %s.", first, side, quantity).SetUnit("m²")
	switch g.Level {
	case 1:
		d.SetModel(drawRectangles(first, side, side))
	case 2:
		d.SetModel(diagram.NewSideBySide(drawRectangles(1, first, first), drawRectangles(1, side, side)))
	}
	return d
}

// generatePlaceBrackets offers one expression with its brackets in three different positions. The key's brackets
// always change the value.
func generatePlaceBrackets(g *generator.Sampler) *generator.Draft {
	plain := instantiatePattern(g, g.Pick(g.SelectByLevel(nil, []string{"s + s × s + n", "s × n − s + s"}, []string{"n + s × n − s", "s × n + s × s"})...))
	insertBrackets := func(start, end int) expression { return plain.encloseRange(start, end, "(", ")") }
	var candidates []expression
	for _, candidate := range g.Shuffle(insertBrackets(0, 3), insertBrackets(2, 5), insertBrackets(4, 7), insertBrackets(0, 5), insertBrackets(2, 7)) {
		hasSameValue := func(other expression) bool { return other.evaluate() == candidate.evaluate() }
		if candidate.evaluate() > 0 && !slices.ContainsFunc(candidates, hasSameValue) {
			candidates = append(candidates, candidate)
		}
	}
	if len(candidates) < 3 {
		return nil
	}
	if candidates[0].evaluate() == plain.evaluate() {
		candidates[0], candidates[2] = candidates[2], candidates[0]
	}
	correct, distractor := candidates[0], candidates[1]
	d := g.NewChoice(generator.ListOptions(correct.String(), distractor.String(), candidates[2].String()), "Which one is equal to %d?", correct.evaluate()).
		SetHint("Work out each one, starting with its brackets. Look for the one that makes %d.", correct.evaluate()).
		SetScaffold(generator.FormatWholeNumber(distractor.evaluate()), "Try one of them. What is %s?", distractor).
		IllustrateScaffold(diagram.NewSteps(distractor.formatBoxed())).
		AddSolutionLine("Try one: %s = {%d}, which is not %d.", distractor, distractor.evaluate(), correct.evaluate()).IllustrateLine(distractor.buildSteps())
	return correct.addOperationLines(d, fmt.Sprintf("Try %s. ", correct)).AddSolutionLine("So %s = %d.", correct, correct.evaluate())
}

func generateMissingInBrackets(g *generator.Sampler) *generator.Draft {
	multiplier, addend := g.SampleInt(g.SelectByLevel(2, 4, 6), g.SelectByLevel(4, 7, 9)), g.SampleInt(g.Level, 3*g.Level+1)
	hidden := g.SampleInt(g.SelectByLevel(2, 2, 4), g.SelectByLevel(6, 7, 9))
	return generateBracketEquation(g, multiplier, hidden, addend)
}

// generateBracketEquation asks for hidden in multiplier × (hidden + addend).
func generateBracketEquation(g *generator.Sampler, multiplier, hidden, addend int) *generator.Draft {
	bracketValue := hidden + addend
	total := multiplier * bracketValue
	if bracketValue > 12 || hidden == addend || hidden == multiplier || addend == multiplier || bracketValue == multiplier {
		return nil
	}
	draw := func(boxLabel, groupLabel string) diagram.Source {
		label := fmt.Sprintf("%s + %d", boxLabel, addend)
		return diagram.NewBarModel("").AddUnits(multiplier, bracketValue, groupLabel, diagram.Primary).WithTotal(generator.FormatWholeNumber(total)).
			AddRow("").AddPart(bracketValue, label, diagram.Highlighted)
	}
	groupLabel := generator.FormatWholeNumber(bracketValue)
	d := g.NewMissingNumber(generator.FormatWholeNumber(hidden), "%d × (□ + %d) = %d", multiplier, addend, total).
		SetModel(draw("□", "")).
		SetHint("Treat the brackets as one number. %d lots of that number make %d.", multiplier, total).
		SetScaffold(groupLabel, "Find the value of the brackets. What is %d ÷ %d?", total, multiplier).
		AddSolutionLine("%d lots of the number in brackets make %d. That number is %[2]d ÷ %[1]d = {%[3]d}.", multiplier, total, bracketValue).IllustrateLine(draw("□", groupLabel)).
		AddSolutionLine("Take away the %d to find the box: %d − %[1]d = {%[3]d}.", addend, bracketValue, hidden).IllustrateLine(draw(generator.FormatWholeNumber(hidden), groupLabel))
	if product := total - addend; product%multiplier == 0 {
		d.AddBuggyAnswer(buggyrules.IgnoresBrackets, generator.FormatWholeNumber(product/multiplier)).
			SetFeedback(buggyrules.IgnoresBrackets, "The %d multiplies everything in the brackets, including the %d.", multiplier, addend)
	}
	return d
}
