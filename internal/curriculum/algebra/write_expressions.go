package algebra

import (
	"fmt"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/english"
)

func defineWriteExpressions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "write-expressions", Name: "Turning words into algebra", Topic: item.AlgebraicExpressions, Year: 7,
		Description:    "Writes two-step instructions and stories as expressions, with brackets where they are needed.",
		Prerequisites:  []item.SkillID{"letters-for-numbers", "brackets"},
		Codes:          generator.ParseCodes("AC9M7A02", "6.EE.A.2.a"),
		Misconceptions: []item.MisconceptionID{OmitsBrackets, WritesInWordOrder},
		HomeActivity: "Say “think of a number, add 3, then double it”, and have your child write it with n. Now say the two steps in the other order. " +
			"Put 10 into both expressions. Why do they differ, and which one needed brackets? Swap roles.",
		GenerateLesson: generator.NewLesson(declareWriteExpressionsLesson),
	},
		generator.NewTemplateFrom("steps", "writing two steps as an expression", SampleTwoStepRule, Rule.generateFromCommands),
		generator.NewTemplateFrom("phrase", "reading words such as sum and product", SampleTwoStepRule, Rule.generateFromPhrase),
		generator.NewTemplateFrom("story", "writing a two-step story in algebra", SampleTwoStepRule, Rule.generateFromStory),
		generator.NewTemplateFrom("read", "putting an expression into words", SampleTwoStepRule, Rule.generateReading),
	)
}

// ExplainWriting adds the solution lines that build r, which has two operations, one operation at a time.
func (r Rule) ExplainWriting(d *generator.Draft) *generator.Draft {
	first, second := r.Operations[0], r.Operations[1]
	d.AddSolutionLine("Start with %s, and %s. That gives {%s}.", r.Letter, first.FormatCommand(), r.Truncate(1)).IllustrateLine(r.BuildFlow(1))
	switch second.Operator {
	case Times:
		d.AddSolutionLine("All of that is multiplied by %d, so it needs brackets: {%s}.", second.Operand, r)
	case DividedBy:
		d.AddSolutionLine("All of that is divided by %d, so keep it together: {%s}.", second.Operand, r)
	default:
		d.AddSolutionLine("Then %s. That gives {%s}.", second.FormatCommand(), r)
	}
	return d.IllustrateLine(r.BuildFlow(2))
}

// FormatBracketFeedback returns the feedback for OmitsBrackets. r must need brackets.
func (r Rule) FormatBracketFeedback() string {
	return fmt.Sprintf("You need to %s the whole of %s, not just part of it. Brackets keep it together.",
		strings.TrimSuffix(verbByOperator[r.Operations[1].Operator], " by"), r.Truncate(1))
}

func (r Rule) draftWriting(g *generator.Sampler, prompt string) *generator.Draft {
	d := g.NewTyped(r.String(), "%s", prompt).SetFormat(answer.ExpressionFormat).SetModel(r.BuildFlow(0)).
		SetHint("The first thing that happens to %s is %s. Write that before you do the second step.", r.Letter, r.Operations[0].FormatGerund()).
		SetScaffold(r.Truncate(1).String(), "Start with %s, and %s. What expression is that?", r.Letter, r.Operations[0].FormatCommand())
	if r.NeedsBrackets() {
		for _, buggyAnswer := range ListWithoutBrackets(r) {
			d.AddBuggyAnswer(OmitsBrackets, buggyAnswer)
		}
		d.SetFeedback(OmitsBrackets, "%s", r.FormatBracketFeedback())
	}
	return r.ExplainWriting(d)
}

func (r Rule) generateFromCommands(g *generator.Sampler) *generator.Draft {
	return r.draftWriting(g, fmt.Sprintf("Start with %s. %s. Write an expression for the result.", r.Letter, english.Capitalize(r.FormatCommands())))
}

func (r Rule) generateFromStory(g *generator.Sampler) *generator.Draft {
	story := SampleStory(g, r)
	return r.draftWriting(g, fmt.Sprintf("%s Write an expression for %s.", story.Situation, story.Quantity))
}

// formatPhrase names the value of r, starting with its second operation where English does.
func (r Rule) formatPhrase() string {
	inner := fmt.Sprintf(map[Operator]string{
		Plus: "the sum of %s and %d", Minus: "the number that is %[2]d less than %[1]s", Times: "the product of %[2]d and %[1]s", DividedBy: "the quotient of %s and %d",
	}[r.Operations[0].Operator], r.Letter, r.Operations[0].Operand)
	return fmt.Sprintf(map[Operator]string{
		Plus: "%[2]d more than %[1]s", Minus: "%[2]d less than %[1]s", Times: "%[2]d times %[1]s", DividedBy: "%s, all divided by %d",
	}[r.Operations[1].Operator], inner, r.Operations[1].Operand)
}

func (r Rule) generateFromPhrase(g *generator.Sampler) *generator.Draft {
	d := r.draftWriting(g, fmt.Sprintf("Write an expression for “%s”.", r.formatPhrase()))
	for index, operation := range r.Operations {
		if operation.Operator != Minus {
			continue
		}
		reversed := FormatInWordOrder(r.Truncate(index + 1))
		if index == 0 {
			reversed = r.Operations[1].formatOn(reversed)
		}
		d.AddBuggyAnswer(WritesInWordOrder, reversed).
			SetFeedback(WritesInWordOrder, "“%d less than 50” is 50 − %[1]d. The number that is taken away is written second.", operation.Operand)
	}
	return d
}

func (r Rule) generateReading(g *generator.Sampler) *generator.Draft {
	first, second := r.Operations[0], r.Operations[1]
	describe := func(operations ...Operation) string {
		return english.Capitalize(Rule{r.Letter, operations}.FormatCommands())
	}
	swappedFirst, swappedSecond := Operation{first.Operator, second.Operand}, Operation{second.Operator, first.Operand}
	d := g.NewChoice(generator.ListOptions(describe(first, second), describe(second, first), describe(swappedFirst, swappedSecond), describe(swappedSecond, swappedFirst)),
		"Start with %s. Which steps give this expression?", r.Letter).SetDisplay("%s", r)
	reason := "Multiplying and dividing come before adding and subtracting"
	if r.NeedsBrackets() {
		reason = "Whatever is in brackets or above a fraction line comes first"
		d.AddBuggyAnswer(OmitsBrackets, describe(second, first)).SetFeedback(OmitsBrackets, "Those steps give %s. Look at what is kept together here.", ListWithoutBrackets(r)[0])
	}
	number := r.SampleInput(g, 10, 30)
	return d.SetHint("Imagine working out %s when %s is %d. %s.", r, r.Letter, number, reason).
		SetChoiceScaffold(generator.ListOptions(english.Capitalize(first.FormatCommand()), english.Capitalize(second.FormatCommand())), "In %s, which step is done first?", r.FormatSubstituted(number)).
		AddSolutionLine("%s. That part is %s.", reason, r.Truncate(1)).IllustrateLine(r.BuildFlow(1)).
		AddSolutionLine("So the steps are: %s.", r.FormatCommands()).IllustrateLine(r.BuildFlow(2))
}

func declareWriteExpressionsLesson(l *generator.LessonDraft) {
	bracketed := SampleRule(l.Sampler, Plus, Times)
	add, multiply := bracketed.Operations[0], bracketed.Operations[1]
	var views []item.ModelView
	for index, operations := range [][]Operation{{add}, {multiply}, {multiply, add}, {add, multiply}} {
		r := Rule{"n", operations}
		tiles := buildTiles([]int{1, 1, 1, multiply.Operand}[index], generator.NewTerm([]int{1, multiply.Operand, multiply.Operand, 1}[index], "n"),
			generator.NewTerm([]int{add.Operand, 0, add.Operand, add.Operand}[index], ""))
		views = append(views, generator.NewView(strings.Join(generator.FormatStringers(operations), ", then "), tiles, "%s. That is %s.", english.Capitalize(r.FormatCommands()), r))
	}
	l.AddMeaning("The order of the steps changes the expression.").
		Explore("Start with one tile, n. Choose the steps, and watch the small tiles.", views...).
		AddLine("Brackets show that the whole of n + %d is multiplied.", add.Operand).
		Ask(func(g *generator.Sampler) *generator.Draft {
			return SampleRule(g, Times, Minus).generateFromCommands(g)
		}).
		AddLine("Multiplying comes first anyway, so that one needs no brackets.")

	generateBracketed := func(g *generator.Sampler) *generator.Draft {
		return SampleRule(g, g.Pick(Plus, Minus), Times).generateFromCommands(g)
	}
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return SampleRule(g, Plus, Times).generateFromStory(g) })

	r := Rule{"x", []Operation{{Plus, l.SampleInt(3, 5)}, {Times, 2}}}
	constant := generator.NewTerm(r.Operations[0].Operand, "")
	l.AddMisconception(OmitsBrackets, "Start with x. %s. What is the expression?", english.Capitalize(r.FormatCommands())).
		Contrast(
			generator.NewClaim(buildTiles(2, generator.NewTerm(1, "x"), constant), "It is %s.", r),
			generator.NewClaim(buildTiles(1, generator.NewTerm(2, "x"), constant), "It is %s.", ListWithoutBrackets(r)[0])).
		AddLine("The %s was added first, so it is doubled too.", constant).
		AddLine("Without brackets, only x is doubled.")

	l.AddFadedExample(generateBracketed, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft {
		return SampleRule(g, g.Pick(Plus, Minus), Times).generateFromStory(g)
	}, 2)
}
