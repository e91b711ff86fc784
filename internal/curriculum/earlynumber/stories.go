package earlynumber

import (
	"fmt"
	"strconv"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/wordproblems"
)

func defineFirstStories() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "first-stories", Name: "First number stories", Topic: item.WordProblems, Year: 2,
		Description:    "Uses a picture to solve short stories about getting, spending, comparing and equal groups.",
		Prerequisites:  []item.SkillID{"parts-and-wholes", "groups-and-rows"},
		Codes:          generator.ParseCodes("AC9M2N06", "2.OA.A.1"),
		Misconceptions: []item.MisconceptionID{wordproblems.FollowsKeyword, AddsWholeToPart, buggyrules.AddsTheFactors},
		HomeActivity: "Put price tags in whole dollars on a few toys. Take turns to tell a short story: I have $15 and buy the bear. Draw a " +
			"bar for it, work it out, and say what the answer means.",
		GenerateLesson: generator.NewLesson(declareFirstStoriesLesson),
	},
		generator.NewTemplate("change", "stories about getting and losing", generateChangeStory),
		generator.NewTemplate("compare", "stories about how many more", generateComparisonStory),
		generator.NewTemplate("groups", "stories about equal groups", generateGroupsStory),
		generator.NewTemplate("calculation", "choosing the calculation for a story", generateStoryCalculation),
	)
}

// storyContext has formats of a child's name and two numbers, for an amount that grows and one that shrinks.
type storyContext struct {
	gain, loss string
	isMoney    bool
}

var storyContexts = []storyContext{
	{gain: "%s has %d shells and finds %d.", loss: "%s has %d shells and drops %d."},
	{gain: "%s has %d cards and wins %d.", loss: "%s has %d cards and loses %d."},
	{gain: "%s has %d beads and gets %d.", loss: "%s has %d beads and uses %d."},
	{gain: "%s has %d plums and buys %d.", loss: "%s has %d plums and sells %d."},
	{gain: "%s has $%d and gets $%d.", loss: "%s has $%d and spends $%d.", isMoney: true},
	{gain: "%s has $%d and earns $%d.", loss: "%s has $%d and pays $%d.", isMoney: true},
}

// formatStory returns the sentence whose result is unknown.
func (c storyContext) formatStory(name string, p partWhole, unknown unknownQuantity) string {
	if unknown == unknownWhole {
		return fmt.Sprintf(c.gain, name, p.first, p.second)
	}
	return fmt.Sprintf(c.loss, name, p.computeWhole(), p.second)
}

func generateChangeStory(g *generator.Sampler) *generator.Draft {
	p, context, unknown := samplePartWhole(g), g.Pick(storyContexts...), g.Pick(unknownWhole, unknownFirst)
	question := " How many now?"
	if context.isMoney {
		question = " How much now?"
	}
	d := p.newQuestion(g, unknown, context.formatStory(g.SampleName(), p, unknown)+question).SetBareCalculation("%s", p.buildCalculation(unknown))
	if unknown == unknownFirst {
		p.addSumAnswer(d)
	}
	if context.isMoney {
		d.SetFormat(answer.MoneyFormat)
	}
	return d
}

func generateComparisonStory(g *generator.Sampler) *generator.Draft {
	p, names := samplePartWhole(g), g.SampleNames(2)
	prompt := fmt.Sprintf("How many more %s does %s have than %s?", g.Pick("shells", "cards", "books", "stickers"), names[0], names[1])
	return p.newQuestion(g, unknownFirst, prompt).SetDiagram(p.buildComparison(names[0], names[1])).SetBareCalculation("%s", p.buildCalculation(unknownFirst)).
		SetHint("%s has %d. Find the gap up to %d.", names[1], p.second, p.computeWhole()).
		AddBuggyAnswer(wordproblems.FollowsKeyword, strconv.Itoa(computeSumOfShown(p.computeWhole(), p.second))).
		SetFeedback(wordproblems.FollowsKeyword, "“More” does not always mean add. Find the gap between %d and %d.", p.second, p.computeWhole()).
		AddSolutionLine("%s has %d more than %s.", names[0], p.first, names[1])
}

func generateGroupsStory(g *generator.Sampler) *generator.Draft {
	e := sampleEqualGroups(g)
	container := g.Pick([2]string{"bag", "apples"}, [2]string{"plate", "grapes"}, [2]string{"pack", "pens"}, [2]string{"tank", "fish"})
	groupName := container[0]
	d := g.NewTyped(strconv.Itoa(e.computeTotal()), "%d %ss have %d %s each. How many %[4]s?", e.count, groupName, e.size, container[1])
	if g.SampleOneIn(3) {
		groupName = g.Pick("ball", "book", "toy")
		d.SetPrompt("One %s costs $%d. What do %d %[1]ss cost?", groupName, e.size, e.count).SetFormat(answer.MoneyFormat)
		return d.SetBareCalculation("%d × %d", e.count, e.size).SetDiagram(e.buildPlates()).
			ApplyBuggyRule(buggyrules.AddsTheFactors, "%d × %d", e.count, e.size).
			SetFeedback(buggyrules.AddsTheFactors, "That adds %d and %d. But you pay $%[2]d for every %s.", e.count, e.size, groupName).
			SetHint("Count on $%d for each %s.", e.size, groupName).
			SetScaffold(generator.FormatDollars(2*e.size), "What do two %ss cost?", groupName).
			AddSolutionLine("Each %s is $%d: %s = {%d}.", groupName, e.size, e.formatSum(), e.computeTotal()).IllustrateLine(e.buildCountedPlates()).
			AddSolutionLine("%d %ss cost $%d.", e.count, groupName, e.computeTotal())
	}
	d.SetBareCalculation("%d × %d", e.count, e.size).SetDiagram(e.buildPlates())
	return e.explainTotal(d, groupName, e.buildPlates().WithTone(diagram.Highlighted, 0, 1), e.buildCountedPlates()).
		SetHint("Count on %d for each %s.", e.size, groupName).SetScaffold(strconv.Itoa(2*e.size), "How many %s do two %ss have?", container[1], groupName)
}

func generateStoryCalculation(g *generator.Sampler) *generator.Draft {
	p, unknown := samplePartWhole(g), g.Pick(unknownWhole, unknownFirst)
	if p.first <= p.second {
		return nil
	}
	return p.newCalculationChoice(g, unknown, AddsWholeToPart, g.Pick(storyContexts...).formatStory(g.SampleName(), p, unknown)+" Which one matches?")
}

func declareFirstStoriesLesson(l *generator.LessonDraft) {
	p, names := partWhole{l.SampleInt(6, 8), l.SampleInt(3, 4)}, l.SampleNames(2)
	whole := p.computeWhole()
	l.AddMeaning("A bar can show a story.").
		Explore("Tap each story. Look for the question mark.",
			generator.NewView("Get", p.buildBar(unknownWhole), "%s has %d and gets %d. Add: %s = %d.", names[0], p.first, p.second, p.buildCalculation(unknownWhole), whole),
			generator.NewView("Lose", p.buildBar(unknownFirst).WithTone(0, 1, diagram.Removed),
				"%s has %d and loses %d. Take away: %s = %d.", names[0], whole, p.second, p.buildCalculation(unknownFirst), p.first),
			generator.NewView("Compare", p.buildComparison(names[0], names[1]), "How many more? Find the gap: %s = %d.", p.buildCalculation(unknownFirst), p.first)).
		AddLine("Ask what is missing: the whole, or a part.").
		AskAndConclude(generateStoryCalculation)
	l.AddWorkedExample(generateComparisonStory)

	shown := partWhole{l.SampleInt(3, 4), l.SampleInt(5, 7)}
	shown.addSumContrast(l.AddMisconception(wordproblems.FollowsKeyword, "%s has %d. %s has %d. How many more does %[1]s have?", names[0], shown.computeWhole(), names[1], shown.second))
	l.AddFadedExamples(generateChangeStory)
}
