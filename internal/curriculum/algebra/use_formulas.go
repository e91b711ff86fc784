package algebra

import (
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineUseFormulas() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "use-formulas", Name: "Writing and using formulas", Topic: item.AlgebraicExpressions, Year: 7,
		Description:    "Writes everyday formulas with letters, and substitutes into them to find costs, scores and measurements.",
		Prerequisites:  []item.SkillID{"substitute-values", "write-expressions"},
		Codes:          generator.ParseCodes("AC9M7A01", "6.EE.A.2.c", "6.EE.C.9"),
		Misconceptions: []item.MisconceptionID{SubstitutesAsDigit, ReadsProductAsSum, ConfusesDoubleAndSquare, JoinsUnlikeTerms},
		HomeActivity: "Find a rule at home: a footy score, the cooking time on a packet, or pocket money plus an amount for each job. Write it as a formula " +
			"together, saying what each letter counts. Take turns to choose numbers and work out the result.",
		GenerateLesson: generator.NewLesson(declareUseFormulasLesson),
	},
		generator.NewTemplate("one-input", "using a formula with one input", generateOneInputFormula),
		generator.NewTemplate("two-inputs", "using a formula with two inputs", generateTwoInputFormula),
		generator.NewTemplate("write", "writing a formula from words", generateFormulaWriting),
	)
}

func generateOneInputFormula(g *generator.Sampler) *generator.Draft {
	return draftFormulaUse(g, oneInputFormulas)
}

func generateTwoInputFormula(g *generator.Sampler) *generator.Draft {
	return draftFormulaUse(g, twoInputFormulas)
}

func draftFormulaUse(g *generator.Sampler, formulas []formula) *generator.Draft {
	f, bindings := sampleFormula(g, formulas)
	s := newSubstitution(f.equation, bindings...)
	d := s.draftQuestion(g, f.definition+" "+f.request)
	switch {
	case d == nil:
		return nil
	case f.unit == "$":
		d.SetFormat(answer.MoneyFormat)
	default:
		d.SetUnit(f.unit)
	}
	return d.SetDisplay("%s", f.equation)
}

// generateFormulaWriting teaches writing the calculation for a few inputs, and then for the letter.
func generateFormulaWriting(g *generator.Sampler) *generator.Draft {
	isFalling := g.SelectByLevel(false, g.SampleOneIn(3), !g.SampleOneIn(4))
	c := rateContexts[g.SampleMatching(0, len(rateContexts)-1, func(index int) bool { return rateContexts[index].isFalling == isFalling })]
	change, start := generator.NewTerm(c.rate.sample(g), c.letter), generator.NewTerm(c.start.sample(g), "")
	if c.isFalling {
		change = change.ScaleBy(-1)
	}
	expression, count := generator.FormatTerms(start, change), g.SampleInt(2, 4)
	prompt := strings.Replace(strings.Replace(c.description, "①", strconv.Itoa(change.Abs().Coefficient), 1), "②", start.String(), 1)
	d := g.NewTyped(c.subject+" = "+expression, "%s", prompt).SetFormat(answer.EquationFormat).
		AddBuggyAnswer(JoinsUnlikeTerms, c.subject+" = "+joinTerms(change, start).String()).
		SetFeedback(JoinsUnlikeTerms, "The %s is counted only once, so it is not multiplied by %s.", start, c.letter).
		SetHint("Write the calculation for %s, starting from %s. Then put %s in place of the %d.", english.FormatCount(count, c.counted), start, c.letter, count)
	table := diagram.NewTable(c.letter + "|" + c.subject)
	d.SetModel(table.AddRow("0|%s", start).AddRow("1|%s", generator.FormatTerms(start, generator.NewTerm(change.Coefficient, ""))).AddRow("%s|?", c.letter))
	for _, number := range []int{count, count + 1} {
		s := newSubstitution(expression, binding{c.letter, number})
		table = table.AddRow("%d|%s", number, s.formatCalculation())
		d.AddSolutionLine("For %s, %s = %s = {%d}.", english.FormatCount(number, c.counted), c.subject, s.formatCalculation(), s.computeValue()).IllustrateLine(table)
		if number == count {
			d.SetScaffold(generator.FormatWholeNumber(s.computeValue()), "Try a number first. What is the value of %s for %s?", c.subject, english.FormatCount(count, c.counted))
		}
	}
	return d.AddSolutionLine("Only the number of %ss changes, so use %s for it: %s = {%s}.", c.counted, c.letter, c.subject, expression).
		IllustrateLine(table.AddRow("%s|%s", c.letter, expression).WithRowTone(3, diagram.Highlighted))
}

func declareUseFormulasLesson(l *generator.LessonDraft) {
	rate, entry := l.SampleInt(4, 7), l.SampleInt(8, 12)
	equation := "C = " + generator.FormatLinear(rate, "n", entry)
	var views []item.ModelView
	for _, count := range []int{1, 2, 3, 6} {
		s := newSubstitution(equation, binding{"n", count})
		bar := buildValueBar(count, rate, generator.FormatWholeNumber(rate), entry).WithTotal(generator.FormatWholeNumber(s.computeValue())).AddBrace(0, 1, "rides").AddBrace(1, 1, "entry")
		views = append(views, generator.NewView(english.FormatCount(count, "ride"), bar, "n = %d, so C = %s = %d.", count, s.formatCalculation(), s.computeValue()))
	}
	l.AddMeaning("A fair costs $%d to enter, and $%d for each ride.", entry, rate).SetDisplay("%s", equation).
		Explore("C is the cost in dollars of n rides. Change the number of rides.", views...).
		AddLine("A formula is a rule that finds one quantity from others.").
		AddLine("It works for any number of rides, because n can be any of them.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return newSubstitution(equation, binding{"n", 10}).draftQuestion(g, "Use the formula. What is the cost with 10 rides?").SetDisplay("%s", equation).SetFormat(answer.MoneyFormat)
		}).
		AddLine("Ten rides cost $%d, and entry is paid only once.", 10*rate)

	l.AddWorkedExample(generateFormulaWriting)

	length, width := l.SampleInt(5, 8), l.SampleInt(3, 4)
	l.AddMisconception(ReadsProductAsSum, "The area of a rectangle is A = lw. Find A when l = %d and w = %d.", length, width).
		Contrast(
			generator.NewClaim(diagram.NewArray(width, length).AsSquares().WithSideCounts(), "I multiplied: %d × %d = %d.", length, width, length*width),
			generator.NewClaim(diagram.NewArray(1, length+width).AsSquares().ShadeColumns(length, diagram.Primary, generator.FormatWholeNumber(length)).
				ShadeColumns(width, diagram.Secondary, generator.FormatWholeNumber(width)), "I added: %d + %d = %d.", length, width, length+width)).
		AddLine("Letters that are side by side are multiplied: lw means l × w.").
		AddLine("It takes %d squares to cover the rectangle.", length*width)

	l.AddFadedExample(generateOneInputFormula, 1)
	l.Level = 2
	l.AddFadedExample(generateTwoInputFormula, 2)
}
