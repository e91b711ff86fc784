package multiplydivide

import (
	"fmt"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// sampleLessonRun returns a machine with factor, and an input. The input, factor and addend are different numbers.
func sampleLessonRun(g *generator.Sampler, factor int) machineRun {
	addend := g.SampleMatching(1, 9, func(addend int) bool { return addend != factor })
	return machineRun{functionMachine{factor, addend}, g.SampleMatching(3, 8, func(input int) bool { return input != factor && input != addend })}
}

func declareFollowRulesLesson(l *generator.LessonDraft) {
	m := functionMachine{l.Pick(2, 3), l.Pick(1, 7)}
	var views []item.ModelView
	for _, n := range []int{4, 5, 6, 10} {
		views = append(views, generator.NewView(fmt.Sprintf("Put in %d", n), m.newSolvedFlow(n),
			"First %s. Then add %d. Out comes %d.", formatProductEquation(n, m.factor), m.addend, m.apply(n)))
	}
	firstTerm := l.SampleInt(3, 6)
	l.AddMeaning("A number machine does the same steps to every number.").
		Explore("Put different numbers in. Watch what changes, and what stays the same.", views...).
		AddLine("The steps are called a rule. Each step uses the answer from the one before.").
		Ask(func(g *generator.Sampler) *generator.Draft { return generateNextTerm(g, firstTerm, 2) }).
		AddLine("Using one rule again and again makes a pattern. This rule is “multiply by 2”.").
		Illustrate(newChain("× 2", digits.FormatEach(firstTerm, 2*firstTerm, 4*firstTerm, 8*firstTerm)...).HighlightValue(3))

	factors := l.Shuffle(2, 3, 4, 5)
	l.AddWorkedExample(sampleLessonRun(l.Sampler, factors[0]).generateOutput)

	r := sampleLessonRun(l.Sampler, factors[1])
	sum := r.input + r.addend
	reversed := diagram.NewFlow(generator.FormatWholeNumber(r.input)).AddStep(fmt.Sprintf("+ %d", r.addend), generator.FormatWholeNumber(sum)).
		AddStep(fmt.Sprintf("× %d", r.factor), generator.FormatWholeNumber(sum*r.factor)).HighlightValue(2)
	l.AddMisconception("", "The rule is: %s. What comes out when %d goes in?", r.functionMachine, r.input).
		Contrast(
			generator.NewClaim(r.newSolvedFlow(r.input), "I multiplied first. Out comes %d.", r.apply(r.input)),
			generator.NewClaim(reversed, "Any order will do, so I added first. Out comes %d.", sum*r.factor)).
		AddLine("Adding first means that the %d gets multiplied too. That is a different rule.", r.addend).
		AddLine("Do the steps in the order given: %d comes out.", r.apply(r.input))

	l.AddFadedExample(sampleLessonRun(l.Sampler, factors[2]).generateInput, 1)
	l.AddFadedExample(sampleLessonRun(l.Sampler, factors[3]).generateOutput, 2)
}

func declareRulesWithDecisionsLesson(l *generator.LessonDraft) {
	r, first := conditionalRule{2, l.Pick(1, 3, 5)}, 2*l.SampleInt(4, 8)
	var views []item.ModelView
	for n := first; n < first+4; n++ {
		views = append(views, generator.NewView(fmt.Sprintf("Put in %d", n), r.newSolvedFlow(n), "%s = %d.", r.formatDecision(n), r.apply(n)))
	}
	asked := first + l.Pick(9, 10)
	l.AddMeaning("Some rules ask a question, then choose a step.").
		Explore("Put different numbers in. Watch which path each one takes.", views...).
		AddLine("The question is a decision. A list of steps and decisions is called an algorithm.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewTyped(generator.FormatWholeNumber(r.apply(asked)), "Put in %d. What comes out?", asked).SetDiagram(r.newFlow(asked)).
				SetHint("Multiples of 2 are even. Decide whether %d is even, then follow that path.", asked)
		}).
		AddLine("%s = %d.", r.formatDecision(asked), r.apply(asked)).Illustrate(r.newSolvedFlow(asked))

	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft {
		return conditionalRule{2, g.Pick(1, 5, 7)}.generateQuestion(g, 2*g.SampleInt(5, 20), 3)
	})

	r = conditionalRule{2, l.Pick(3, 5)}
	start := 2*l.SampleInt(5, 12) + 1
	labels := digits.FormatEach(start, r.apply(start), r.apply(r.apply(start)), start+2*r.addend)
	firstStep := newChain(r.formatAddition(), labels[:2]...)
	l.AddMisconception("", "Rule: %s. Use it twice, starting at %d.", r, start).
		Contrast(
			generator.NewClaim(firstStep.AddStep(r.formatDivision(), labels[2]), "I decided again at %s. I got %s.", labels[1], labels[2]),
			generator.NewClaim(firstStep.AddStep(r.formatAddition(), labels[3]), "%d is odd, so I added both times. I got %s.", start, labels[3])).
		AddLine("The new number, %s, is a multiple of 2. So the second step divides.", labels[1]).
		AddLine("Make the decision again for every new number.")

	l.AddFadedExample(generateRepeatUntil, 1)
	l.AddFadedExample(generateConditionalRule, 2)
}
