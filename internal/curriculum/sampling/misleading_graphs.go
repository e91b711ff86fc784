package sampling

import (
	"fmt"
	"strings"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineMisleadingGraphs() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "misleading-graphs", Name: "Misleading graphs and claims", Topic: item.Sampling, Year: 6,
		Description:    "Finds what is misleading about a graph, and checks a headline against the graph or the survey behind it.",
		Prerequisites:  []item.SkillID{"scaled-column-graphs", "choose-a-graph"},
		Codes:          generator.ParseCodes("AC9M6ST02", "6.SP.B.5"),
		Misconceptions: []item.MisconceptionID{HeightsShowRatio, SmallSampleIsEnough, SizeCuresBias},
		HomeActivity: "Measure two people's heights. Graph them twice: once from 0, and once starting just under the shorter height. " +
			"Write a headline for each graph. Then look for a graph in the news, and check where its scale starts.",
		GenerateLesson: generator.NewLesson(declareMisleadingGraphLesson),
	},
		generator.NewTemplate("fault", "finding what is misleading in a graph", generateGraphFault),
		generator.NewTemplate("gap", "reading the real gap from a cut scale", generateRealGap),
		generator.NewTemplate("headline", "checking a headline against its graph", generateHeadlineCheck),
		generator.NewTemplate("survey", "checking a claim against its survey", generateSurveyCheck).WithWeight(2),
	)
}

// rivalry is three rivals' counts. verb and unit make a phrase: "sold 40 pizzas".
type rivalry struct{ title, verb, unit, names string }

var rivalries = []rivalry{
	{"Pizzas sold on Friday", "sold", "pizzas", "Rocco Bella Milo"},
	{"Votes for school captain", "won", "votes", "Asha Max Tara"},
	{"Cars sold last year", "sold", "cars", "Zoom Ace Nova"},
	{"Points this season", "scored", "points", "Emus Sharks Owls"},
	{"Trees planted", "planted", "trees", "Hilltop Bayside Redgum"},
	{"Cans recycled", "recycled", "cans", "Wattle Banksia Fern"},
}

// rivalGraph has six spaces of step, above baseCount spaces that are cut off. heights are the spaces that are drawn.
type rivalGraph struct {
	rivalry
	rivals          []string
	step, baseCount int
	heights         []int
}

const rivalSpaceCount = 6

// sampleRivalGraph returns a graph whose second column is drawn heightRatio times as tall as its first.
func sampleRivalGraph(g *generator.Sampler, baseCount, heightRatio int) rivalGraph {
	chosen, shortest := g.Pick(rivalries...), g.SampleInt(1, rivalSpaceCount/heightRatio)
	third := g.SampleMatching(1, rivalSpaceCount, func(height int) bool { return height != shortest && height != shortest*heightRatio })
	step := g.Pick(g.SelectByLevel([]int{5, 10}, []int{2, 5, 10}, []int{4, 15, 20, 25})...)
	return rivalGraph{chosen, g.Shuffle(strings.Fields(chosen.names)...), step, baseCount, []int{shortest, shortest * heightRatio, third}}
}

func sampleCutGraph(g *generator.Sampler) rivalGraph {
	return sampleRivalGraph(g, g.SelectByLevel(g.Pick(6, 10), g.Pick(10, 14, 18), g.Pick(10, 14, 18)), g.SampleInt(2, 4))
}

func (r rivalGraph) computeValue(index int) int { return (r.baseCount + r.heights[index]) * r.step }

func (r rivalGraph) buildGraph() *diagram.ColumnGraph {
	axis := diagram.NewGraphAxis(strings.ToUpper(r.unit[:1])+r.unit[1:], (r.baseCount+rivalSpaceCount)*r.step, r.step).StartAt(r.baseCount * r.step)
	return diagram.NewColumnGraph(r.title, axis, r.rivals, []int{r.computeValue(0), r.computeValue(1), r.computeValue(2)})
}

// buildFairGraph returns the same data on an axis from 0.
func (r rivalGraph) buildFairGraph() *diagram.ColumnGraph {
	graph := r.buildGraph()
	return graph.WithAxis(diagram.NewGraphAxis(graph.Axis.Title, graph.Axis.Max, graph.Axis.Max/4)).ShowValues(0, 1, 2)
}

func generateGraphFault(g *generator.Sampler) *generator.Draft {
	faults := []string{"The scale does not start at 0", "The scale goes up in uneven steps", "One column is wider than the others", "Nothing is misleading"}
	faultIndex, data := g.SampleInt(0, len(faults)-1), sampleRivalGraph(g, 0, g.SampleInt(2, 3))
	graph, evidence := data.buildGraph(), "The scale starts at 0 and goes up evenly. The columns are equally wide."
	fair := graph.ShowValues(0, 1, 2)
	switch faultIndex {
	case 0:
		data = sampleCutGraph(g)
		graph, fair = data.buildGraph(), data.buildFairGraph()
		evidence = fmt.Sprintf("The lowest line is %d. Cutting off the columns makes small gaps look large.", graph.Axis.Min)
	case 1:
		lines := dataset.ScaleValues(g.SelectByLevel([]int{0, 1, 2, 3, 4, 10, 20}, []int{0, 1, 2, 3, 4, 8, 12}, []int{0, 1, 2, 3, 4, 6, 8}), data.step)
		if data.heights[1] = g.SampleInt(5, 6); data.heights[2] > 4 {
			return nil
		}
		values, top := dataset.Select(lines, data.heights), lines[rivalSpaceCount]
		graph = graph.WithValues(values).WithAxis(diagram.NewUnevenAxis(graph.Axis.Title, lines...))
		fair = fair.WithValues(values).WithAxis(diagram.NewGraphAxis(graph.Axis.Title, top, top/4))
		evidence = fmt.Sprintf("The first space is worth %d, but the last is worth %d.", data.step, top-lines[rivalSpaceCount-1])
	case 2:
		graph, evidence = graph.Widen(1), fmt.Sprintf("The scale is fair, but the extra width makes %s look much larger.", data.rivals[1])
	}
	d := g.NewChoice(dataset.ListOptionsFirst(faults, faultIndex), "This graph is from a news story. What, if anything, is misleading?").SetDiagram(graph).
		SetHint("Read the scale from the lowest line up to %d, checking each step. Then compare the widths.", graph.Axis.Max).
		SetScaffold(generator.FormatWholeNumber(graph.Axis.Min), "What number is on the lowest line of the scale?").
		AddSolutionLine("%s", evidence).IllustrateLine(graph.ShowValues(0, 1, 2))
	if faultIndex == len(faults)-1 {
		return d.AddSolutionLine("%s.", faults[faultIndex])
	}
	return d.AddSolutionLine("%s. Here is the same data, drawn fairly.", faults[faultIndex]).IllustrateLine(fair)
}

func generateRealGap(g *generator.Sampler) *generator.Draft {
	data := sampleCutGraph(g)
	low, high, heightRatio, graph := data.computeValue(0), data.computeValue(1), data.heights[1]/data.heights[0], data.buildGraph()
	return g.NewTyped(generator.FormatWholeNumber(high-low), "The %s column looks %s as tall as the %s column. What is the real difference in the number of %s?",
		data.rivals[1], formatMultiple(heightRatio), data.rivals[0], data.unit).SetDiagram(graph).
		AddBuggyAnswer(HeightsShowRatio, generator.FormatWholeNumber(computeValueFromHeights(low, heightRatio)-low)).
		SetFeedback(HeightsShowRatio, "That would be right if the scale started at 0. It starts at %d, so read both numbers from it.", graph.Axis.Min).
		SetHint("The scale starts at %d, so do not trust the heights. Read the number for each column.", graph.Axis.Min).
		SetChoiceScaffold(dataset.FormatValues([]int{high, computeValueFromHeights(low, heightRatio), high - graph.Axis.Min}, 0), "What number does the %s column reach?", data.rivals[1]).
		AddSolutionLine("The scale starts at %d, so read the numbers. %s is {%d}.", graph.Axis.Min, data.rivals[0], low).IllustrateLine(graph.Mark(0).ShowValues(0)).
		AddSolutionLine("%s is {%d}.", data.rivals[1], high).IllustrateLine(graph.Mark(0, 1).ShowValues(0, 1)).
		AddSolutionLine("The gap is only %d − %d = {%d}, as a scale from 0 shows.", high, low, high-low).IllustrateLine(data.buildFairGraph())
}

func formatMultiple(factor int) string {
	if factor == 2 {
		return "twice"
	}
	return fmt.Sprintf("%d times", factor)
}

func generateHeadlineCheck(g *generator.Sampler) *generator.Draft {
	verdicts := []string{"No. The cut scale stretches the gap", "Yes. The scale starts at 0 and the heights agree", "No. The scale starts at 0 but the heights disagree", "Yes. The scale makes no difference"}
	verdictIndex, data := g.Pick(0, 0, 1, 2), sampleCutGraph(g)
	if verdictIndex > 0 {
		data.baseCount = 0
	}
	low, high, claimedRatio, graph := data.computeValue(0), data.computeValue(1), data.heights[1]/data.heights[0], data.buildGraph()
	if verdictIndex == 2 {
		claimedRatio++
	}
	d := g.NewChoice(dataset.ListOptionsFirst(verdicts, verdictIndex), "A headline says, “%s %s %s as many %s as %s!” Is it right?",
		data.rivals[1], data.verb, formatMultiple(claimedRatio), data.unit, data.rivals[0]).SetDiagram(graph).
		SetHint("Read the numbers for both columns. Check whether the larger is %d × the smaller.", claimedRatio).
		SetScaffold(generator.FormatWholeNumber(low), "What number does the %s column reach?", data.rivals[0]).
		AddSolutionLine("Read the scale. %s is %d and %s is {%d}.", data.rivals[0], low, data.rivals[1], high).IllustrateLine(graph.ShowValues(0, 1)).
		AddSolutionLine("The headline needs %s to be %d × %d = {%d}.", data.rivals[1], claimedRatio, low, claimedRatio*low).IllustrateLine(graph.Mark(1).ShowValues(0, 1)).
		AddSolutionLine("%s.", verdicts[verdictIndex])
	if verdictIndex == 0 {
		d.IllustrateLine(data.buildFairGraph()).AddBuggyAnswer(HeightsShowRatio, verdicts[3]).
			SetFeedback(HeightsShowRatio, "The heights suggest that %s is %d. Read its number from the scale.", data.rivals[1], computeValueFromHeights(low, claimedRatio))
	}
	return d
}

func generateSurveyCheck(g *generator.Sampler) *generator.Draft {
	verdicts := []string{"Too few were asked", "Those asked were likely to say yes", "Fewer than half said yes", "The survey supports the claim"}
	chosen, verdictIndex := samplePoll(g), g.SampleInt(0, len(verdicts)-1)
	design := sampleDesign{g.SelectByLevel(100, g.Pick(80, 120, 200), 20*g.SampleInt(6, 11)), verdictIndex != 1}
	yesCount, who, markedRow := design.size*g.SampleInt(g.SelectByLevel(15, 14, 13), 18)/20, "picked at random", 1
	evidence := "Plenty were asked, they were picked at random, and well over half said yes."
	switch verdictIndex {
	case 0:
		design.size = g.SampleInt(1, 2) + 2*g.Level
		yesCount, markedRow, evidence = design.size-1, 0, fmt.Sprintf("Just %d people could easily be unlike everyone else.", design.size)
	case 1:
		who, evidence = chosen.keenGroup, fmt.Sprintf("The %s %s are not like the whole %s.", chosen.members, chosen.keenGroup, chosen.place)
	case 2:
		yesCount, markedRow = design.size*g.SampleInt(g.SelectByLevel(4, 6, 8), 9)/20, 2
		evidence = fmt.Sprintf("Most means more than half, and half of %d is %d.", design.size, design.size/2)
	}
	facts := []string{"Asked", generator.FormatWholeNumber(design.size), "Who", who, "Said yes", generator.FormatWholeNumber(yesCount)}
	d := g.NewChoice(dataset.ListOptionsFirst(verdicts, verdictIndex), "A news story says, “Most %s in our %s %s.” What is true of its survey?",
		chosen.members, chosen.place, chosen.habit).SetDiagram(buildFactTable(facts))
	if !design.isRandom && trustsIgnoringBias(design) {
		d.AddBuggyAnswer(SizeCuresBias, verdicts[3]).SetFeedback(SizeCuresBias, "%d is plenty of people, but look at who they were.", design.size)
	}
	if design.size < minUsefulSize && trustsIgnoringSize(design) {
		d.AddBuggyAnswer(SmallSampleIsEnough, verdicts[3]).SetFeedback(SmallSampleIsEnough, "They were picked fairly, but another %d people might answer very differently.", design.size)
	}
	return d.SetHint("Check three things: whether %d is enough people, who they were, and whether %d is most of them.", design.size, yesCount).
		SetScaffold(generator.FormatWholeNumber(design.size-yesCount), "How many of the %d did not say yes?", design.size).
		AddSolutionLine("%s", evidence).IllustrateLine(buildFactTable(facts, markedRow)).
		AddSolutionLine("%s.", verdicts[verdictIndex])
}

func declareMisleadingGraphLesson(l *generator.LessonDraft) {
	data := sampleRivalGraph(l.Sampler, 10, 4)
	data.step, data.heights = 5, []int{1, 4, 2}
	fair := data.buildFairGraph()
	meaning := l.AddMeaning("A graph can have the right numbers and still fool you.").
		Explore("The numbers never change. Watch how the columns look.",
			generator.NewView("Fair", fair, "From 0, in even steps: the three are fairly close."),
			generator.NewView("Cut scale", data.buildGraph().ShowValues(0, 1, 2), "Starting at 50 makes 70 look 4 times as large as 55."),
			generator.NewView("Uneven steps", fair.WithAxis(diagram.NewUnevenAxis(fair.Axis.Title, 0, 55, 60, 65, 70)), "The first space is worth 55, and the others only 5."),
			generator.NewView("Wide column", fair.Widen(1), "Extra width makes one column seem to hold much more.")).
		AddLine("Check a graph's start, its steps and its widths.").
		AddLine("Check a survey too: how many were asked, who they were, and what they said.")
	meaning.Ask(generateSurveyCheck).AddLine("A claim needs enough people, picked fairly, and numbers that match it.")
	l.AddWorkedExample(generateRealGap)

	contrasted := sampleRivalGraph(l.Sampler, 10, 2)
	low, high := contrasted.computeValue(0), contrasted.computeValue(1)
	l.AddMisconception(HeightsShowRatio, "Does %s have twice as many %s as %s?", contrasted.rivals[1], contrasted.unit, contrasted.rivals[0]).
		Contrast(
			generator.NewClaim(contrasted.buildGraph().ShowValues(0, 1), "No. The numbers are %d and %d.", high, low),
			generator.NewClaim(contrasted.buildGraph(), "Yes. Its column is twice as tall.")).
		AddLine("The scale starts at %d, so most of each column is hidden.", contrasted.buildGraph().Axis.Min).
		AddLine("Twice %d would be %d, not %d.", low, 2*low, high)
	l.AddFadedExample(generateRealGap, 1)
	l.AddFadedExample(generateHeadlineCheck, 2)
}
