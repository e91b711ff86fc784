package wordproblems

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

func declareAddSubtractStoriesLesson(l *generator.LessonDraft) {
	swimming, digging := newQuantity(l.SampleInt(11, 16)), newQuantity(l.SampleInt(6, 9))
	whole := newQuantity(swimming.size + digging.size)
	draw := func(left, right, whole quantity) diagram.Source {
		return buildPartWholeModel(left, right, whole, [2]string{}, operationStage)
	}
	l.AddMeaning("Two parts make a whole.").
		Explore(fmt.Sprintf("At the beach, %d children swim and %d dig. Hide a number, and see how to find it.", swimming.size, digging.size),
			generator.NewView("Show all", draw(swimming, digging, whole), "The two parts make the whole: all %d children.", whole.size),
			generator.NewView("Hide the whole", draw(swimming, digging, whole.hide()),
				"Put the parts together: %d + %d = %d.", swimming.size, digging.size, whole.size),
			generator.NewView("Hide the swimmers", draw(swimming.hide(), digging, whole),
				"Take the diggers from the whole: %d − %d = %d.", whole.size, digging.size, swimming.size),
			generator.NewView("Hide the diggers", draw(swimming, digging.hide(), whole),
				"Take the swimmers from the whole: %d − %d = %d.", whole.size, swimming.size, digging.size)).
		AddLine("This is a bar model. Add to find the whole. Subtract to find a part.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return sampleAdditiveProblem(g, g.Pick(changeStories...)).generateCalculationChoice(g)
		}).
		AddLine("Look at what is missing. That tells you whether to add or subtract.")

	l.AddWorkedExample(newAdditiveGenerator(givesAwayStory))
	l.AddWorkedExample(newAdditiveGenerator(hasMoreStory))
	addKeywordContrast(l, sampleAdditiveProblem(l.Sampler, isMoreThanStory), hasMoreStory)
	l.AddFadedExample(newAdditiveGenerator(changeStories...), 1)
	l.AddFadedExample(newAdditiveGenerator(compareStories...), 2)
}

func declareMultiplyDivideStoriesLesson(l *generator.LessonDraft) {
	bagCount, bagSize := newQuantity(l.SampleInt(3, 5)), newQuantity(l.SampleInt(6, 9))
	total := newQuantity(bagCount.size * bagSize.size)
	draw := func(groupCount, groupSize, total quantity) diagram.Source {
		return buildGroupsModel(groupCount, groupSize, total, "", operationStage)
	}
	l.AddMeaning("Equal groups make a total.").
		Explore(fmt.Sprintf("%d bags hold %d marbles each. Hide a number, and see how to find it.", bagCount.size, bagSize.size),
			generator.NewView("Show all", draw(bagCount, bagSize, total), "%d equal groups of %d make a total of %d.", bagCount.size, bagSize.size, total.size),
			generator.NewView("Hide the total", draw(bagCount, bagSize, total.hide()),
				"Put the groups together: %d × %d = %d.", bagCount.size, bagSize.size, total.size),
			generator.NewView("Hide the group size", draw(bagCount, bagSize.hide(), total),
				"Share the total among the bags: %d ÷ %d = %d.", total.size, bagCount.size, bagSize.size),
			generator.NewView("Hide how many groups", draw(bagCount.hide(), bagSize, total),
				"See how many groups fit in the total: %d ÷ %d = %d.", total.size, bagSize.size, bagCount.size)).
		AddLine("Multiply to find the total. Divide to find the group size, or the number of groups.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return sampleMultiplicativeProblem(g, g.Pick(groupStories...)).generateCalculationChoice(g)
		}).
		AddLine("Look at what is missing. That tells you whether to multiply or divide.")

	l.AddWorkedExample(newMultiplicativeGenerator(sharesStory))
	l.AddWorkedExample(newMultiplicativeGenerator(hasTimesStory))
	addKeywordContrast(l, sampleMultiplicativeProblem(l.Sampler, isTimesStory), hasTimesStory)
	l.AddFadedExample(newMultiplicativeGenerator(multiplicativeCompareStories...), 1)
	l.AddFadedExample(newMultiplicativeGenerator(groupStories...), 2)
}

// hide returns q as the unknown of its model.
func (q quantity) hide() quantity { return quantity{q.size, diagram.Unknown, true} }

// generateCalculationChoice asks for the calculation that the model of p shows, without the story.
func (p storyProblem) generateCalculationChoice(g *generator.Sampler) *generator.Draft {
	return g.NewChoice(p.listCalculationOptions(), "Here is a new bar model. Which calculation finds the missing number?").
		SetDiagram(p.drawModel(structureStage)).
		SetHint("Find the question mark. Is it on the whole bar?")
}

// addKeywordContrast contrasts p, in which {A} has the larger amount, with the same numbers read as misreadStory.
func addKeywordContrast(l *generator.LessonDraft, p storyProblem, misreadStory storyTemplate) {
	misread := p
	misread.storyTemplate = misreadStory
	l.AddMisconception(FollowsKeyword, "%s", p.substitute(p.text)).
		Contrast(
			generator.NewClaim(p.drawModel(resultStage), p.substitute("{B} has fewer, so I %s. {B} has %d."), p.getOperation().verb, p.computeResult()),
			generator.NewClaim(misread.drawModel(resultStage), p.substitute("It says “%s”, so I %s. {B} has %d."),
				p.keyword, misread.getOperation().verb, misread.computeResult())).
		AddLine("%s", p.substitute("In the story, {A} has more than {B}. So {B}'s bar must be shorter.")).
		AddLine("One word cannot tell you what to do. Draw the bars first.")
}
