package addsubtract

import (
	"fmt"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func declareOddAndEvenLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for _, n := range digits.BuildSequence(l.SampleInt(5, 7), 1, 5) {
		views = append(views, generator.NewView(fmt.Sprint(n, " counters"), diagram.NewPairs(n), "%s, so %d is %s.", describePairing(n), n, formatParity(n)))
	}
	l.AddMeaning("Can every counter have a partner?").
		Explore("Add one counter at a time. When is one left over?", views...).
		AddLine("An even number makes pairs exactly. It ends in 0, 2, 4, 6 or 8.").
		AddLine("An odd number has one left over. It ends in 1, 3, 5, 7 or 9.").
		Ask(generateEvenSelection).
		AddLine("Only the ones digit decides.")

	l.AddWorkedExample(generateNextOfParity)

	tens, ones := l.Pick(1, 3), l.Pick(2, 4, 6)
	n := 10*tens + ones
	l.AddMisconception(ParityByFirstDigit, "Is %d odd or even?", n).
		Contrast(
			generator.NewClaim(diagram.NewPairs(n), "It ends in %d, so it is even.", ones),
			generator.NewClaim(diagram.NewPairs(tens), "It starts with %d, so it is odd.", tens)).
		AddLine("The %d in %d stands for %d, which makes pairs exactly.", tens, n, 10*tens).
		AddLine("The %d ones make pairs too, so %d is even.", ones, n)

	l.AddFadedExample(generateNextOfParity, 1)
	l.AddFadedExample(generateNextOfParity, 3)
}

func generateEvenSelection(g *generator.Sampler) *generator.Draft {
	return g.NewSelectAll(
		digits.FormatEach(sampleWithEndParities(g, 1, 0), sampleWithEndParities(g, 0, 0)),
		digits.FormatEach(sampleWithEndParities(g, 0, 1), sampleWithEndParities(g, 1, 1)), "Which of these are even?").
		SetHint("Look at the last digit of each number.")
}

func declareNumberPatternsLesson(l *generator.LessonDraft) {
	const lastNumber = 40
	start, chart := l.SampleInt(1, 4), diagram.NewNumberChart(1, lastNumber)
	var views []item.ModelView
	for _, step := range []int{2, 3, 5, 10} {
		terms := digits.BuildSequence(start, step, (lastNumber-start)/step+1)
		views = append(views, generator.NewView(fmt.Sprint("Add ", step), chart.Shade(diagram.Primary, terms...), "%s and so on.", digits.Join(", ", terms[:4]...)))
	}
	l.AddMeaning("A rule makes a pattern.").
		Explore(fmt.Sprintf("Start at %d. Choose what to add each time.", start), views...).
		AddLine("In these patterns, every jump is the same size.").
		AddLine("Find that jump, and you know the rule.")

	findNext := func(g *generator.Sampler) *generator.Draft { return sampleSequence(g).generateMissingTerm(g, 4) }
	l.AddWorkedExample(findNext)

	step := l.SampleInt(3, 5)
	terms := digits.BuildSequence(step+l.SampleInt(1, 2), step, 3)
	lastTerm, flow := terms[2], buildFlow(digits.FormatEach(terms...), fmt.Sprint("+ ", step))
	l.AddMisconception("", "What comes next in this pattern?").SetDisplay("%s, □", digits.Join(", ", terms...)).
		Contrast(
			generator.NewClaim(flow.AddStep(fmt.Sprint("+ ", step), fmt.Sprint(lastTerm+step)), "I added the jump. It is %d.", lastTerm+step),
			generator.NewClaim(flow.AddStep(fmt.Sprint("+ ", terms[0]), fmt.Sprint(lastTerm+terms[0])), "I added the first number. It is %d.", lastTerm+terms[0])).
		AddLine("The first number is only where the pattern starts.").
		AddLine("Every jump must be the same: %s.", addition.formatEquation(lastTerm, step))

	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleSequence(g).generateFollowRule(g) }, 1)
	l.Level = 2
	l.AddFadedExample(findNext, 2)
}
