package algebra

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineSubstituteValues() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "substitute-values", Name: "Substituting into expressions", Topic: item.AlgebraicExpressions, Year: 7,
		Description:    "Finds the value of an expression such as 3n + 2 when its letters are given values.",
		Prerequisites:  []item.SkillID{"letters-for-numbers", "powers-in-expressions"},
		Codes:          generator.ParseCodes("AC9M7A01", "6.EE.A.2.c"),
		Misconceptions: []item.MisconceptionID{SubstitutesAsDigit, ReadsProductAsSum, ConfusesDoubleAndSquare},
		HomeActivity: "Write 3n + 1, 2(n + 3), n² and 20 − 2n on scraps of paper. Roll a die for n, then each choose the scrap that you think will score " +
			"most, and work it out. Play five rounds. Which expression is best for a small roll?",
		GenerateLesson: generator.NewLesson(declareSubstituteValuesLesson),
	},
		generator.NewTemplate("one-letter", "substituting for one letter", generateOneLetterValue).WithWeight(2),
		generator.NewTemplate("two-letters", "substituting for two letters", generateTwoLetterValue),
		generator.NewTemplate("match", "telling similar expressions apart", generateValueMatch),
	)
}

// expressionSampler fills in patterns, in which x and y stand for the letters, A for a coefficient and B for a constant.
type expressionSampler struct {
	coefficient, constant int
	bindings              []binding
}

func sampleExpressionParts(g *generator.Sampler, letterCount int) expressionSampler {
	numbers := g.SampleDistinct(4, 2, 9)
	first, second := sampleLetterPair(g)
	return expressionSampler{numbers[0], numbers[1], []binding{{first, numbers[2]}, {second, numbers[3]}}[:letterCount]}
}

func (s expressionSampler) fillPattern(pattern string) substitution {
	var expression strings.Builder
	for _, character := range pattern {
		switch character {
		case 'x', 'y':
			expression.WriteString(s.bindings[character-'x'].letter)
		case 'A':
			expression.WriteString(strconv.Itoa(s.coefficient))
		case 'B':
			expression.WriteString(strconv.Itoa(s.constant))
		default:
			expression.WriteRune(character)
		}
	}
	return newSubstitution(expression.String(), s.bindings...)
}

func (s substitution) generateValue(g *generator.Sampler) *generator.Draft {
	d := s.draftQuestion(g, fmt.Sprintf("Find the value when %s.", formatBindings(s.bindings)))
	if d == nil {
		return nil
	}
	return d.SetDisplay("%s", s.expression)
}

func generateOneLetterValue(g *generator.Sampler) *generator.Draft {
	return sampleExpressionParts(g, 1).fillPattern(g.Pick(g.SelectByLevel(
		[]string{"Ax + B", "Ax − B"},
		[]string{"A(x + B)", "B + Ax", "80 − Ax", "x² + B", "A(x − B)"},
		[]string{"Ax² − B", "x² + Ax", "A(2x − B)", "(Ax + B)/2", "x(x + B)"})...)).generateValue(g)
}

func generateTwoLetterValue(g *generator.Sampler) *generator.Draft {
	return sampleExpressionParts(g, 2).fillPattern(g.Pick(g.SelectByLevel(
		[]string{"Ax + y", "x + Ay"},
		[]string{"Ax + By", "Ax − By", "xy + B", "A(x + y)"},
		[]string{"Axy − B", "x² − Ay", "x² + y²", "x(Ay − B)", "(Ax + y)/2"})...)).generateValue(g)
}

func generateValueMatch(g *generator.Sampler) *generator.Draft {
	parts := sampleExpressionParts(g, 1)
	patterns := g.Shuffle(g.SelectByLevel([]string{"Ax", "x + A", "Ax + B", "Bx"}, []string{"2x", "x²", "Ax + B", "A(x + B)"}, []string{"2x²", "(2x)²", "x² + A", "2(x + A)"})...)
	var stems, values, lines []string
	table := diagram.NewTable("expression|calculation")
	for _, pattern := range patterns {
		s := parts.fillPattern(pattern)
		stems, values = append(stems, s.expression), append(values, generator.FormatWholeNumber(s.computeValue()))
		lines, table = append(lines, s.formatCalculation()), table.AddRow("%s|%s", s.expression, s.formatCalculation())
	}
	b := parts.bindings[0]
	d := g.NewMatch(stems, values, "Match each expression to its value when %s.", b).
		SetHint("Write %d in place of %s in each one. Put back any hidden × sign.", b.value, b.letter).
		SetScaffold(values[0], "Start with %s. What is %s?", stems[0], lines[0])
	if doubleIndex, squareIndex := slices.Index(patterns, "2x"), slices.Index(patterns, "x²"); doubleIndex >= 0 {
		swapped := slices.Clone(values)
		swapped[doubleIndex], swapped[squareIndex] = values[squareIndex], values[doubleIndex]
		d.AddBuggyMatch(ConfusesDoubleAndSquare, swapped...).SetFeedback(ConfusesDoubleAndSquare, "2%s means 2 × %[1]s, but %[1]s² means %[1]s × %[1]s.", b.letter)
	}
	for index, stem := range stems {
		d.AddSolutionLine("%s becomes %s = %s.", stem, lines[index], values[index]).IllustrateLine(table.WithRowTone(index+1, diagram.Highlighted))
	}
	return d
}

// buildValueBar draws coefficient lots of a letter, which has the given size and label, and then constant.
func buildValueBar(coefficient, size int, label string, constant int) *diagram.BarModel {
	return diagram.NewBarModel("").AddUnits(coefficient, size, label, diagram.Primary).AddPart(constant, generator.FormatWholeNumber(constant), diagram.Secondary)
}

func declareSubstituteValuesLesson(l *generator.LessonDraft) {
	coefficient, constant := l.SampleInt(2, 4), l.SampleInt(5, 8)
	expression := generator.FormatLinear(coefficient, "n", constant)
	views := []item.ModelView{generator.NewView("Any n", buildValueBar(coefficient, 6, "n", constant).WithTotal(expression), "%s means %d lots of n, and %d more.", expression, coefficient, constant)}
	for _, value := range []int{3, 4, 10} {
		s := newSubstitution(expression, binding{"n", value})
		views = append(views, generator.NewView(s.bindings[0].String(),
			buildValueBar(coefficient, value, generator.FormatWholeNumber(value), constant).WithTotal(generator.FormatWholeNumber(s.computeValue())),
			"Every n is now %d, so the value is %s = %d.", value, s.formatCalculation(), s.computeValue()))
	}
	l.AddMeaning("When a letter has a value, so does the expression.").SetDisplay("%s", expression).
		Explore("Choose a value for n. Watch the total.", views...).
		AddLine("Putting a number in place of a letter is called substituting.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			value := g.SampleInt(11, 12)
			return newSubstitution(expression, binding{"n", value}).generateValue(g).SetDiagram(buildValueBar(coefficient, value, "n", constant).WithTotal(diagram.Unknown))
		}).
		AddLine("The same expression has a different value for each value of n.")

	l.AddWorkedExample(generateOneLetterValue)

	numbers := l.SampleDistinct(2, 3, 6)
	count, value, bar := numbers[0], numbers[1], diagram.NewBarModel("")
	joined := 10*count + value
	l.AddMisconception(SubstitutesAsDigit, "What is %dn when n = %d?", count, value).
		Contrast(
			generator.NewClaim(bar.AddUnits(count, value, generator.FormatWholeNumber(value), diagram.Primary).WithTotal(generator.FormatWholeNumber(count*value)),
				"It is %d lots of %d, so it is %d.", count, value, count*value),
			generator.NewClaim(buildValueBar(count, 10, "10", value).WithTotal(generator.FormatWholeNumber(joined)), "I wrote %d after the %d, so it is %d.", value, count, joined)).
		AddLine("%dn means %[1]d × n. It does not mean %[1]d tens and n ones.", count).
		AddLine("Put the × sign back as you substitute: %d × %d = %d.", count, value, count*value)

	l.AddFadedExample(generateOneLetterValue, 1)
	l.Level = 2
	l.AddFadedExample(generateOneLetterValue, 2)
}
