package algebra

import (
	"fmt"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineMultiplyTerms() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "multiply-terms", Name: "Multiplying and dividing terms", Topic: item.AlgebraicExpressions, Year: 8,
		Description:    "Simplifies products and quotients such as 3x × 4y and 12xy ÷ 3y by rearranging their factors.",
		Prerequisites:  []item.SkillID{"collect-like-terms", "multiply-divide-integers"},
		Codes:          generator.ParseCodes("AC9M8A01", "7.EE.A.1", "6.EE.A.3"),
		Misconceptions: []item.MisconceptionID{AddsCoefficients, ConfusesDoubleAndSquare},
		HomeActivity: "Call a playing card’s width x and its length y, so that its area is xy. Lay cards in a rectangle, 3 wide and 2 long. Write each side, " +
			"then the area in two ways: 3x × 2y, and by counting cards. Try other rectangles.",
		GenerateLesson: generator.NewLesson(declareMultiplyTermsLesson),
	},
		generator.NewTemplateFrom("product", "multiplying two terms", sampleTermPair, termPair.generateProduct).WithWeight(2),
		generator.NewTemplateFrom("quotient", "dividing one term by another", sampleTermPair, termPair.generateQuotient).WithWeight(2),
		generator.NewTemplateFrom("area", "writing the area of a rectangle", sampleTermPair, termPair.generateArea),
		generator.NewTemplate("match", "telling sums from products", generateOperationMatch),
	)
}

// termPair is two factors. second always has a letter.
type termPair struct{ first, second generator.Term }

func sampleTermPair(g *generator.Sampler) termPair {
	x, y := sampleLetterPair(g)
	letters := g.Pick(g.SelectByLevel([][2]string{{"", x}, {"", y}}, [][2]string{{x, y}, {y, x}, {x, x}}, [][2]string{{x, x}, {x, x + y}, {x + y, y}})...)
	first := g.SampleInt(2, g.SelectByLevel(6, 9, 9))
	second := g.SampleMatching(3, g.SelectByLevel(7, 9, 12), func(n int) bool { return n != first })
	p := termPair{generator.NewTerm(first, letters[0]), generator.NewTerm(second, letters[1])}
	if g.Level == item.MaxLevel {
		p.first, p.second = p.first.ScaleBy(sampleSign(g)), p.second.ScaleBy(sampleSign(g))
	}
	return p
}

func (p termPair) computeProduct() generator.Term { return multiplyTerms(p.first, p.second) }

// formatCoefficient returns the coefficient of t as it follows a sign.
func formatCoefficient(t generator.Term) string {
	return generator.NewTerm(t.Coefficient, "").FormatFactor()
}

func (p termPair) draftProduct(g *generator.Sampler, prompt string) *generator.Draft {
	product, written := p.computeProduct(), p.first.String()+" × "+p.second.FormatFactor()
	numbers, coefficient := generator.FormatWholeNumber(p.first.Coefficient)+" × "+formatCoefficient(p.second), generator.FormatWholeNumber(product.Coefficient)
	letters := strings.Join(splitLetters(product.Letters), " × ")
	steps := diagram.NewSteps(written, fmt.Sprintf("[%s] × %s", numbers, letters), coefficient+" × "+letters, product.String())
	d := g.NewTyped(product.String(), "%s", prompt).SetFormat(answer.SimplifiedFormat).
		SetHint("You can multiply in any order. Start with the numbers, %s, and then multiply by the letters.", numbers).
		SetScaffold(coefficient, "Start with the numbers. What is %s?", numbers).
		AddSolutionLine("Put the numbers first, then the letters: %s × %s.", numbers, letters).IllustrateLine(steps.AskLine(2)).
		AddSolutionLine("Multiply the numbers: %s = {%s}.", numbers, coefficient).IllustrateLine(steps.RevealLines(3))
	if added := multiplyByAddingCoefficients(p.first, p.second); added.Coefficient != 0 {
		d.AddBuggyAnswer(AddsCoefficients, added.String()).SetFeedback(AddsCoefficients, "The terms are multiplied, so their numbers are too. Work out %s.", numbers)
	}
	if doubled, applies := doubleInsteadOfSquaring(product); applies {
		squared := splitLetters(product.Letters)[1]
		return d.AddBuggyAnswer(ConfusesDoubleAndSquare, doubled.String()).SetFeedback(ConfusesDoubleAndSquare, "%s × %[1]s is not 2%[1]s, which means %[1]s + %[1]s. Use a power.", squared).
			AddSolutionLine("Write %s × %[1]s as %[1]s², and leave out the × signs: {%s}.", squared, product).IllustrateLine(steps)
	}
	return d.AddSolutionLine("Write it with no × sign: {%s}.", product).IllustrateLine(steps)
}

// setTileModel shows a number times a term as rows of tiles, if they fit.
func (p termPair) setTileModel(d *generator.Draft) *generator.Draft {
	if p.first.Letters == "" && canShowAsTiles(p.first.Coefficient, p.second) {
		d.SetModel(buildTiles(p.first.Coefficient, p.second))
	}
	return d
}

func (p termPair) generateProduct(g *generator.Sampler) *generator.Draft {
	return p.setTileModel(p.draftProduct(g, "Simplify this product.")).SetDisplay("%s × %s", p.first, p.second.FormatFactor())
}

func (p termPair) generateArea(g *generator.Sampler) *generator.Draft {
	// The first side is drawn shorter, and a side is a length, so it has at most one letter.
	if p = (termPair{p.first.Abs(), p.second.Abs()}); 2*p.first.Coefficient > p.second.Coefficient || len(p.first.Letters+p.second.Letters) > 2 {
		return nil
	}
	return p.draftProduct(g, "Write the area of this rectangle in simplest form.").
		SetDiagram(diagram.NewAreaModel(p.first.String(), p.second.String()).WithCell(0, diagram.Unknown)).
		SetHint("The area is length times width: %s × %s. Multiply the numbers first.", p.first, p.second)
}

func (p termPair) generateQuotient(g *generator.Sampler) *generator.Draft {
	product, divisor, quotient := p.computeProduct(), p.first, p.second
	numbers, coefficient := generator.FormatWholeNumber(product.Coefficient)+" ÷ "+formatCoefficient(divisor), generator.FormatWholeNumber(quotient.Coefficient)
	rectangle := diagram.NewAreaModel(divisor.String(), diagram.Unknown).WithCell(0, product.String())
	buildSide := func(label string) *diagram.AreaModel {
		return diagram.NewAreaModel(divisor.String(), label).WithCell(0, product.String())
	}
	d := g.NewTyped(quotient.String(), "Simplify this quotient.").SetDisplay("%s ÷ %s", product, divisor.FormatFactor()).SetFormat(answer.SimplifiedFormat).SetModel(rectangle).
		SetHint("Find what %s must be multiplied by to make %s. Start with the numbers.", divisor, product).
		SetScaffold(coefficient, "Start with the numbers. What is %s?", numbers).
		AddSolutionLine("Divide the numbers: %s = {%s}.", numbers, coefficient).IllustrateLine(buildSide(coefficient + " × ?"))
	if subtracted := divideBySubtractingCoefficients(product, divisor, quotient); subtracted.Coefficient != 0 {
		d.AddBuggyAnswer(AddsCoefficients, subtracted.String()).SetFeedback(AddsCoefficients, "The terms are divided, so their numbers are too. Work out %s.", numbers)
	}
	if divisor.Letters == "" {
		d.AddSolutionLine("The letter is not divided by anything, so it stays: {%s}.", quotient)
	} else {
		d.AddSolutionLine("Divide the letters: %s ÷ %s = {%s}.", product.Letters, divisor.Letters, quotient.Letters)
	}
	return d.IllustrateLine(buildSide(quotient.String())).AddSolutionLine("Check: %s × %s = %s, so the answer is %s.", divisor, quotient.FormatFactor(), product, quotient)
}

func generateOperationMatch(g *generator.Sampler) *generator.Draft {
	letter, small := g.SampleLetter(), g.SampleInt(2, g.SelectByLevel(4, 5, 7))
	a, b := generator.NewTerm(small*g.SampleInt(2, 4)*g.SelectByLevel(1, 1, -1), letter), generator.NewTerm(small, letter)
	type calculation struct{ stem, method, result string }
	sum, difference := generator.NewTerm(a.Coefficient+small, letter), generator.NewTerm(a.Coefficient-small, letter)
	calculations := []calculation{
		{fmt.Sprintf("%s + %s", a, b), "Add like terms", sum.String()},
		{fmt.Sprintf("%s × %d", a, small), "Multiply the numbers", a.ScaleBy(small).String()},
		{fmt.Sprintf("%s ÷ %d", a, small), "Divide the numbers", generator.NewTerm(a.Coefficient/small, letter).String()},
		g.SelectByLevel(calculation{fmt.Sprintf("%s − %s", a, b), "Subtract like terms", difference.String()},
			calculation{fmt.Sprintf("%s × %s", a, b), "Multiply the numbers and the letters", multiplyTerms(a, b).String()},
			calculation{fmt.Sprintf("%s × %s", a, b), "Multiply the numbers and the letters", multiplyTerms(a, b).String()}),
	}
	var stems, results []string
	calculations = g.Shuffle(calculations...)
	for _, c := range calculations {
		stems, results = append(stems, c.stem), append(results, c.result)
	}
	d := g.NewMatch(stems, results, "Match each expression to its simplest form.").
		SetHint("Look at each sign first. %s + %s counts like terms, but %[1]s × %[3]d is a product.", a, b, small).
		SetScaffold(sum.String(), "Start with the sum. What is %s + %s?", a, b)
	table := diagram.NewTable("expression|simplest form")
	for _, c := range calculations {
		table = table.AddRow("%s|%s", c.stem, c.result)
		d.AddSolutionLine("%s: %s = %s.", c.method, c.stem, c.result).IllustrateLine(table)
	}
	return d
}

func declareMultiplyTermsLesson(l *generator.LessonDraft) {
	row := generator.NewTerm(l.SampleInt(3, 5), "x")
	var views []item.ModelView
	for rowCount := 2; rowCount <= 5; rowCount++ {
		views = append(views, generator.NewView(fmt.Sprintf("%d rows", rowCount), buildLabelledTiles(rowCount, row),
			"There are %d × %d tiles, so %[1]d × %[3]s = %[4]s.", rowCount, row.Coefficient, row, row.ScaleBy(rowCount)))
	}
	l.AddMeaning("To multiply a term, multiply its number.").
		Explore(fmt.Sprintf("Each row is %s. Change the number of rows.", row), views...).
		AddLine("%s means %d × x, and factors can be multiplied in any order.", row, row.Coefficient).
		AddLine("Dividing undoes this: %s ÷ 5 = %s.", row.ScaleBy(5), row).
		Ask(func(g *generator.Sampler) *generator.Draft {
			return termPair{generator.NewTerm(6, ""), generator.NewTerm(g.SampleInt(2, 4), "y")}.generateProduct(g)
		}).
		AddLine("Terms do not need to be like terms to be multiplied.")

	l.Level = 2
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return sampleTermPair(g).generateProduct(g) })

	numbers := l.SampleDistinct(2, 2, 4)
	p := termPair{generator.NewTerm(numbers[0], ""), generator.NewTerm(numbers[1], "x")}
	added := multiplyByAddingCoefficients(p.first, p.second)
	l.AddMisconception(AddsCoefficients, "Simplify %s × %s.", p.first, p.second).
		Contrast(
			generator.NewClaim(buildLabelledTiles(numbers[0], p.second), "It is %s lots of %s, which is %s.", p.first, p.second, p.computeProduct()),
			generator.NewClaim(buildLabelledTiles(1, added), "I put the %d and the %d together. It is %s.", numbers[0], numbers[1], added)).
		AddLine("%s would be the sum %dx + %s.", added, numbers[0], p.second).
		AddLine("In a product, the numbers are multiplied: %d × %d = %d.", numbers[0], numbers[1], numbers[0]*numbers[1])

	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleTermPair(g).generateProduct(g) }, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleTermPair(g).generateQuotient(g) }, 2)
}
