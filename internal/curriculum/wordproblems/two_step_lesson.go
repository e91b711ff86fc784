package wordproblems

import (
	"fmt"

	"foothold/internal/curriculum/generator"
)

func declareTwoStepProblemsLesson(l *generator.LessonDraft) {
	p := packs{packCount: l.SampleInt(3, 4), packSize: l.Pick(6, 8), usedCount: l.Pick(7, 10, 11)}
	l.AddMeaning("Some stories hide a question.").
		Explore(fmt.Sprintf("We have %d packs of %d rolls, and eat %d rolls. How many are left?", p.packCount, p.packSize, p.usedCount),
			generator.NewView("Keep the packs shut", p.drawModel(0), "To take away %d, we need the number of rolls at the start.", p.usedCount),
			generator.NewView("Open the packs", p.drawModel(1), "There are %d × %d = %d rolls at the start.", p.packCount, p.packSize, p.computeTotal()),
			generator.NewView("Eat the rolls", p.drawModel(2), "Now %d − %d = %d rolls are left.", p.computeTotal(), p.usedCount, p.computeTotal()-p.usedCount)).
		AddLine("The story did not give the number at the start. That was a hidden question.").
		Ask(generateHiddenQuestionChoice).
		AddLine("Answer the hidden question first. Then use that answer to finish.")

	l.AddWorkedExample(generateAddThenDivide)

	c := sampleComparison(l.Sampler)
	l.AddMisconception(StopsEarly, "%s", c.formatPrompt()).
		Contrast(
			generator.NewClaim(c.drawModel(2), "%s = %d, then %d + %[2]d = %[4]d. They have %[4]d.", c.formatSecondAmount(), c.second, c.first, c.first+c.second),
			generator.NewClaim(c.drawModel(1), "%s = %d. They have %[2]d.", c.formatSecondAmount(), c.second)).
		AddLine("%d is only %s's bar. The question asks about both bars together.", c.second, c.names[1]).
		AddLine("Before you stop, read the question again.")

	l.AddFadedExample(generateCompareThenTotal, 1)
	l.AddFadedExample(generateMultiplyThenSubtract, 2)
}

func generateHiddenQuestionChoice(g *generator.Sampler) *generator.Draft {
	c := sampleComparison(g)
	return g.NewChoice(generator.ListOptions("How many "+c.names[1]+" has", "How many "+c.names[0]+" has"),
		"%s has %d %s. %s has %d more. To find their total, what must you work out first?", c.names[0], c.first, c.things, c.names[1], c.second-c.first).
		SetDiagram(c.drawModel(0)).
		SetHint("Look for the amount that the story does not tell you.")
}
