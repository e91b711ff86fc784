package equations

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/algebra"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineWriteEquations() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "write-equations", Name: "Writing equations from stories", Topic: item.Equations, Year: 7,
		Description:    "Turns a story or a comparison into an equation, and solves it to answer the question.",
		Prerequisites:  []item.SkillID{"two-step-equations", "write-expressions"},
		Codes:          generator.ParseCodes("AC9M7A03", "AC9M7A02", "7.EE.B.4.a", "6.EE.B.6"),
		Misconceptions: []item.MisconceptionID{algebra.WritesInWordOrder, algebra.OmitsBrackets, RepeatsOperation, ChangesOneSide, UndoesInWrongOrder, SubtractsCoefficient},
		HomeActivity: "Take a receipt with several of one item, and cover that item’s price. Tell your child the total and the cost of everything else. " +
			"They choose a letter, write an equation and solve it. Uncover the price to check.",
		GenerateLesson: generator.NewLesson(declareWriteEquationsLesson),
	},
		generator.NewTemplateFrom("write", "writing the equation for a story", sampleStoryEquation, storyEquation.generateWriting).WithWeight(2),
		generator.NewTemplateFrom("solve", "solving a story with an equation", sampleStoryEquation, storyEquation.generateAnswer).WithWeight(2),
		generator.NewTemplate("compare", "writing how two quantities compare", generateComparison),
	)
}

// storyEquation is an equation whose rule a story describes.
type storyEquation struct {
	ruleEquation
	story algebra.Story
}

func sampleStoryEquation(g *generator.Sampler) storyEquation {
	rule := algebra.SampleTwoStepRule(g)
	story := algebra.SampleStory(g, rule)
	return storyEquation{ruleEquation{rule: rule, solution: rule.SampleInput(g, story.MinInput, story.MaxInput)}, story}
}

func (e storyEquation) formatStory() string {
	return fmt.Sprintf("%s %s is %d.", e.story.Situation, english.Capitalize(e.story.Quantity), e.computeValue())
}

func (e storyEquation) generateWriting(g *generator.Sampler) *generator.Draft {
	if e.solution > e.story.MaxInput {
		return nil
	}
	value, problem := e.computeValue(), e.toLine()
	d := g.NewTyped(problem.String(), "%s Write this as an equation.", e.formatStory()).SetFormat(answer.EquationFormat).SetModel(e.rule.BuildFlow(0)).
		SetHint("First write an expression for %s. Then make it equal to %d.", e.story.Quantity, value).
		SetScaffold(e.rule.String(), "Write an expression for %s.", e.story.Quantity).SetScaffoldFormat(answer.ExpressionFormat)
	if e.rule.NeedsBrackets() {
		for _, expression := range algebra.ListWithoutBrackets(e.rule) {
			d.AddExplainedBuggyAnswer(algebra.OmitsBrackets, line{expression, symbolic.Equal, problem.right}.String(), e.rule.FormatBracketFeedback())
		}
	}
	return e.rule.ExplainWriting(d).AddSolutionLine("The story says that this comes to %d, so %s.", value, problem).
		IllustrateLine(e.rule.BuildFlow(2).WithValue(2, problem.right))
}

func (e storyEquation) generateAnswer(g *generator.Sampler) *generator.Draft {
	if e.solution > e.story.MaxInput {
		return nil
	}
	return e.buildWorking().draftWordProblem(g, fmt.Sprintf("%s Find %s.", e.formatStory(), e.rule.Letter), "Write the story as an equation")
}

// comparison is two kinds of thing, each counted by the first letter of its name.
type comparison struct{ place, more, fewer string }

var comparisons = []comparison{
	{"At a camp", "pupils", "teachers"}, {"On a farm", "ducks", "pigs"}, {"In a car park", "vans", "trucks"}, {"In a fruit bowl", "plums", "bananas"},
	{"In a wildlife park", "kangaroos", "wombats"}, {"At a wetland", "pelicans", "turtles"}, {"In a park", "trees", "bins"},
}

func generateComparison(g *generator.Sampler) *generator.Draft {
	c, amount := g.Pick(comparisons...), g.SampleInt(3, 9)
	more, fewer := c.more[:1], c.fewer[:1]
	operation, statement := algebra.Operation{Operator: algebra.Times, Operand: amount}, fmt.Sprintf("there are %d times as many %s as %s", amount, c.more, c.fewer)
	other := algebra.Operation{Operator: algebra.Plus, Operand: amount}
	switch {
	case g.Level == item.MaxLevel:
		statement = fmt.Sprintf("there are %d %s for every %s", amount, c.more, strings.TrimSuffix(c.fewer, "s"))
	case g.Level == 1 || g.SampleOneIn(3):
		operation, other, statement = other, operation, fmt.Sprintf("there are %d more %s than %s", amount, c.more, c.fewer)
	}
	formatEquation := func(subject, letter string, operation algebra.Operation) string {
		return subject + " = " + algebra.Rule{Letter: letter, Operations: []algebra.Operation{operation}}.String()
	}
	key, reversed := formatEquation(more, fewer, operation), formatEquation(fewer, more, operation)
	table := diagram.NewTable(c.fewer+"|"+c.more).AddRow("2|%d", operation.Apply(2)).AddRow("10|%d", operation.Apply(10))
	return g.NewChoice(generator.ListOptions(key, reversed, formatEquation(more, fewer, other), formatEquation(fewer, more, other)),
		"%s, %s. There are %s %s and %s %s. Which equation is true?", c.place, statement, more, c.more, fewer, c.fewer).
		AddBuggyAnswer(algebra.WritesInWordOrder, reversed).SetFeedback(algebra.WritesInWordOrder, "That equation makes %s the larger number. Are there more %s or more %s?", fewer, c.fewer, c.more).
		SetHint("Try numbers. Suppose that there are 2 %s, and use the %d to find the number of %s.", c.fewer, amount, c.more).
		SetScaffold(generator.FormatWholeNumber(operation.Apply(2)), "If there are 2 %s, how many %s are there?", c.fewer, c.more).
		AddSolutionLine("Try numbers: 2 %s go with %d %s, and 10 go with %d.", c.fewer, operation.Apply(2), c.more, operation.Apply(10)).IllustrateLine(table).
		AddSolutionLine("Each time, start with the %s and %s. So %s.", c.fewer, operation.FormatCommand(), key).
		IllustrateLine(table.AddRow("%s|%s", fewer, strings.TrimPrefix(key, more+" = ")).AddArrow(diagram.EdgeTop, 0, 1, operation.String()))
}

func declareWriteEquationsLesson(l *generator.LessonDraft) {
	count, price, delivery := l.SampleInt(3, 4), l.SampleInt(11, 14), l.SampleInt(5, 8)
	total, expression := count*price+delivery, generator.FormatLinear(count, "p", delivery)
	pizzas := diagram.NewBarModel("").AddUnits(count, price, "p", diagram.Primary)
	order := pizzas.AddPart(delivery, strconv.Itoa(delivery), diagram.Secondary)
	l.AddMeaning("%d pizzas and $%d for delivery cost $%d in all.", count, delivery, total).
		Explore("Call the price of one pizza p. Build the story, a piece at a time.",
			generator.NewView("The pizzas", pizzas.WithTotal(fmt.Sprintf("%dp", count)), "%d pizzas cost %[1]dp dollars.", count),
			generator.NewView("Add delivery", order.WithTotal(expression), "The whole order costs %s dollars.", expression),
			generator.NewView("Use the total", order.WithTotal(expression).AddBrace(0, 2, strconv.Itoa(total)), "We know that it costs $%d, so %s = %[1]d.", total, expression)).
		AddLine("An equation gives two names for the same amount.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewTyped(strconv.Itoa(price), "Solve %s = %d. What is p?", expression, total).SetHint("Subtract %d from both sides first.", delivery)
		}).
		AddLine("The solution answers the story: one pizza costs $%d.", price)

	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return sampleStoryEquation(g).generateWriting(g) })

	factor := l.SampleInt(4, 6)
	buildBars := func(teacherCount, pupilCount int) diagram.Source {
		return diagram.NewBarModel("teachers").AddUnits(teacherCount, 1, "", diagram.Secondary).AddRow("pupils").AddUnits(pupilCount, 1, "", diagram.Primary)
	}
	l.AddMisconception(algebra.WritesInWordOrder, "A camp has p pupils and t teachers. There are %d times as many pupils as teachers.", factor).
		Contrast(
			generator.NewClaim(buildBars(1, factor), "I tried numbers first. The equation is p = %dt.", factor),
			generator.NewClaim(buildBars(factor, 1), "I followed the words. The equation is %dp = t.", factor)).
		AddLine("With 2 teachers there are %d pupils, so it is t that is multiplied.", 2*factor).
		AddLine("Test an equation with numbers, not with the order of the words.")

	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleStoryEquation(g).generateWriting(g) }, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleStoryEquation(g).generateAnswer(g) }, 2)
}
