package earlynumber

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineDoublesAndHalves() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "doubles-and-halves", Name: "Doubles, halves and twos", Topic: item.MultiplyDivide, Year: 2,
		Description:    "Doubles and halves small numbers, and uses that to multiply and divide by 2.",
		Prerequisites:  []item.SkillID{"fair-shares"},
		Codes:          generator.ParseCodes("AC9M2A03", "2.OA.C.3", "3.OA.C.7"),
		Misconceptions: []item.MisconceptionID{buggyrules.SwapsDoubleAndHalf, buggyrules.AddsTheFactors},
		HomeActivity: "Put some buttons in front of a mirror. How many can you see altogether? Then say a total, such as 14, and ask your " +
			"child how many buttons to put down to make it.",
		GenerateLesson: generator.NewLesson(declareDoublesLesson),
	},
		generator.NewTemplateFrom("double", "doubling a number", sampleDoubleFact, doubleFact.generateDouble),
		generator.NewTemplateFrom("half", "halving and dividing by 2", sampleDoubleFact, doubleFact.generateHalf),
		generator.NewTemplateFrom("twos", "the two times table", sampleDoubleFact, doubleFact.generateProduct),
		generator.NewTemplate("match", "matching doubles with their halves", generateDoubleMatching),
	)
}

// doubleFact is the number that is doubled, from 2 to 12.
type doubleFact int

func sampleDoubleFact(g *generator.Sampler) doubleFact {
	return doubleFact(g.SampleInt(g.SelectByLevel(2, 5, 7), g.SelectByLevel(6, 10, 12)))
}

func (f doubleFact) buildRows() diagram.Array {
	return diagram.NewArray(2, int(f)).ShadeRows(1, diagram.Primary, strconv.Itoa(int(f))).ShadeRows(1, diagram.Secondary, strconv.Itoa(int(f)))
}

// explainDouble adds the help that adds f to itself. A number above 5, other than 10, is split at 5 or at 10.
func (f doubleFact) explainDouble(d *generator.Draft) *generator.Draft {
	n := int(f)
	d.ApplyBuggyRule(buggyrules.AddsTheFactors, "%d × 2", n).
		SetFeedback(buggyrules.AddsTheFactors, "That adds only 2 more. You need %d and another %[1]d.", n).
		SetHint("Make two rows of %d.", n).IllustrateHint(f.buildRows()).
		SetChoiceScaffold(generator.ListOptions(fmt.Sprintf("%d + %[1]d", n), fmt.Sprintf("%d + 2", n)), "Which one is two lots of %d?", n).
		AddSolutionLine("Two lots of %d is %[1]d + {%[1]d}.", n).IllustrateLine(f.buildRows())
	known := n / 5 * 5
	if known == 0 || known == n {
		return d.AddSolutionLine("%d + %[1]d = {%d}", n, 2*n)
	}
	split := diagram.NewArray(2, n).ShadeColumns(known, diagram.Primary, strconv.Itoa(2*known)).ShadeColumns(n-known, diagram.Highlighted, strconv.Itoa(2*(n-known)))
	return d.AddSolutionLine("Double %d is %d. Double %d is {%d}.", known, 2*known, n-known, 2*(n-known)).IllustrateLine(split).
		AddSolutionLine("%d + %d = {%d}", 2*known, 2*(n-known), 2*n)
}

func (f doubleFact) generateDouble(g *generator.Sampler) *generator.Draft {
	d := g.NewTyped(strconv.Itoa(2*int(f)), "What is double %d?", f).SetModel(diagram.NewArray(1, int(f)))
	if f%2 == 0 {
		d.ApplyBuggyRule(buggyrules.SwapsDoubleAndHalf, "2 × %d", f).SetFeedback(buggyrules.SwapsDoubleAndHalf, "That is half of %d. Doubling makes more.", f)
	}
	return f.explainDouble(d)
}

func (f doubleFact) generateProduct(g *generator.Sampler) *generator.Draft {
	d := g.NewExpression(fmt.Sprintf(g.Pick("2 × %d", "%d × 2"), f), strconv.Itoa(2*int(f))).SetModel(diagram.NewArray(2, int(f)))
	return f.explainDouble(d).SetHint("Times 2 means double. Make two rows of %d.", f)
}

func (f doubleFact) generateHalf(g *generator.Sampler) *generator.Draft {
	total := 2 * int(f)
	d := g.NewTyped(strconv.Itoa(int(f)), "What is half of %d?", total)
	if g.Level > 1 && g.SampleOneIn(2) {
		d = g.NewExpression(fmt.Sprintf("%d ÷ 2", total), strconv.Itoa(int(f)))
	}
	return d.SetModel(diagram.NewCounters(total)).ApplyBuggyRule(buggyrules.SwapsDoubleAndHalf, "1/2 of %d", total).
		SetFeedback(buggyrules.SwapsDoubleAndHalf, "That is double %d. Halving makes less.", total).
		SetHint("Split %d into two equal rows.", total).
		SetChoiceScaffold(generator.ListOptions("Too small", "Too big", "Just right"), "Try two rows of %d. Is that too small, too big or just right?", f-1).
		AddSolutionLine("Split %d into two equal rows.", total).IllustrateLine(diagram.NewArray(2, int(f))).
		AddSolutionLine("%d is double {%d}.", total, f).IllustrateLine(f.buildRows()).
		AddSolutionLine("So half of %d is %d.", total, f)
}

func generateDoubleMatching(g *generator.Sampler) *generator.Draft {
	numbers := g.SampleDistinct(g.SelectByLevel(3, 3, 4), g.SelectByLevel(2, 4, 6), g.SelectByLevel(6, 10, 12))
	var doubles []int
	for _, number := range numbers {
		doubles = append(doubles, 2*number)
	}
	d := g.NewMatch(digits.FormatEach(numbers...), digits.FormatEach(append(doubles, doubles[0]+1)...), "Match each number to its double.").
		SetModel(diagram.NewArray(2, numbers[0])).
		SetHint("Start with %d. Make two rows of %[1]d.", numbers[0]).
		SetScaffold(strconv.Itoa(doubles[0]), "What is %d + %[1]d?", numbers[0])
	for _, number := range numbers {
		d.AddSolutionLine("%d + %[1]d = {%d}", number, 2*number).IllustrateLine(doubleFact(number).buildRows())
	}
	return d
}

func declareDoublesLesson(l *generator.LessonDraft) {
	n := l.SampleInt(3, 6)
	generateDouble := func(g *generator.Sampler) *generator.Draft {
		return doubleFact(g.SampleNonRound(6, 12)).generateDouble(g)
	}
	l.AddMeaning("Double means two of the same.").
		Explore("Tap to double, then halve.",
			generator.NewView("One row", diagram.NewArray(1, n), "Here are %d.", n),
			generator.NewView("Double", doubleFact(n).buildRows(), "Double %d is %d. We write 2 × %[1]d = %[2]d.", n, 2*n),
			generator.NewView("Halve", diagram.NewArray(2, n).ShadeRows(1, diagram.Primary, strconv.Itoa(n)).ShadeRows(1, diagram.Removed, ""),
				"Half of %d is %d. We write %[1]d ÷ 2 = %[2]d.", 2*n, n)).
		AddLine("Halving undoes doubling.").
		AskAndConclude(func(g *generator.Sampler) *generator.Draft { return sampleDoubleFact(g).generateHalf(g) })
	l.AddWorkedExample(generateDouble)

	half := l.SampleInt(3, 5)
	l.AddMisconception(buggyrules.SwapsDoubleAndHalf, "What is half of %d?", 2*half).
		Contrast(
			generator.NewClaim(doubleFact(half).buildRows(), "I split %d in two. It is %d.", 2*half, half),
			generator.NewClaim(doubleFact(2*half).buildRows(), "I made %d twice. It is %d.", 2*half, 4*half)).
		AddLine("%d is double %d.", 4*half, 2*half).
		AddLine("A half is less than the whole: %d + %[1]d = %d.", half, 2*half)
	l.AddFadedExamples(generateDouble)
}
