package datadisplays

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineSideBySideGraphs() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "side-by-side-graphs", Name: "Side-by-side column graphs", Topic: item.DataDisplays, Year: 6,
		Description:    "Uses the legend of a side-by-side column graph to compare two groups: their counts, totals, modes and differences.",
		Prerequisites:  []item.SkillID{"scaled-column-graphs", "dot-plots"},
		Codes:          generator.ParseCodes("AC9M6ST01", "6.SP.B.5"),
		Misconceptions: []item.MisconceptionID{IgnoresLegend, SpacesAreOnes, MoreIsLargerCount},
		HomeActivity: "You and someone else each count your T-shirts, socks and hats. Draw a pair of columns for each, one plain and one striped, " +
			"with a legend. Where do you differ most? Who has more altogether?",
		GenerateLesson: generator.NewLesson(declareSideBySideLesson),
	},
		generator.NewTemplateFrom("compare", "comparing a pair of columns", sampleTwoGroups, twoGroups.generatePairDifference),
		generator.NewTemplateFrom("total", "finding the total for one group", sampleTwoGroups, twoGroups.generateGroupTotal),
		generator.NewTemplateFrom("mode", "finding the mode of one group", sampleTwoGroups, twoGroups.generateGroupMode),
		generator.NewTemplateFrom("gap", "finding where two groups differ most", sampleTwoGroups, twoGroups.generateLargestGap),
	)
}

// twoGroups is the answers of two groups to one survey. A column's index counts through the first group and then the second.
type twoGroups struct {
	topic
	axis   diagram.GraphAxis
	groups [2]string
	counts [2][]int
}

var groupPairs = [][2]string{{"North School", "South School"}, {"Hill School", "Bay School"}, {"East School", "West School"}, {"City School", "Lake School"}}

var seriesLooks = [2]string{"plain", "striped"}

func sampleTwoGroups(g *generator.Sampler) twoGroups {
	step := g.SelectByLevel(2, g.Pick(2, 5), g.Pick(4, 5, 10))
	axis := diagram.NewGraphAxis("Children", g.SelectByLevel(6, 10, 10)*step, step).LabelEvery(g.SelectByLevel(0, 2, g.Pick(2, 5)))
	first := sampleScaleValues(g, axis, 4, false)
	return twoGroups{g.Pick(surveys...).withCounts(g, first).topic, axis, g.Pick(groupPairs...), [2][]int{first, sampleScaleValues(g, axis, 4, false)}}
}

func (t twoGroups) buildGraph() *diagram.ColumnGraph {
	return diagram.NewColumnGraph(t.title, t.axis, t.names, t.counts[0]).WithSecondSeries(t.groups[0], t.groups[1], t.counts[1])
}

// listColumns returns the columns of group at indexes.
func (t twoGroups) listColumns(group int, indexes ...int) (columns []int) {
	for _, index := range indexes {
		columns = append(columns, group*len(t.names)+index)
	}
	return columns
}

func (t twoGroups) buildMarkedGraph(columns ...int) *diagram.ColumnGraph {
	return t.buildGraph().Mark(columns...).ShowValues(columns...)
}

func (t twoGroups) markGroup(group int) *diagram.ColumnGraph {
	return t.buildGraph().Mark(t.listColumns(group, dataset.ListIndexes(len(t.names))...)...)
}

// addMisreadings adds the answers that compute gives from all the columns, read with each space as 1.
func (t twoGroups) addMisreadings(d *generator.Draft, compute func(columns []int) int) *generator.Draft {
	return categoryDisplay{categoryData: categoryData{counts: slices.Concat(t.counts[:]...)}, misreadings: listScaleMisreadings(t.axis)}.addMisreadings(d, compute)
}

// addLegendHelp adds the feedback for IgnoresLegend, and a first solution line that finds the columns of group.
func (t twoGroups) addLegendHelp(d *generator.Draft, group int) *generator.Draft {
	return d.SetFeedback(IgnoresLegend, "That is the answer for %s. Check the legend to see which columns show %s.", t.groups[1-group], t.groups[group]).
		AddSolutionLine("The legend says that the {%s|%s} columns show %s.", seriesLooks[group], seriesLooks[1-group], t.groups[group]).IllustrateLine(t.markGroup(group))
}

func (t twoGroups) generatePairDifference(g *generator.Sampler) *generator.Draft {
	index, larger := g.SampleInt(0, len(t.names)-1), g.SampleInt(0, 1)
	high, low := t.counts[larger][index], t.counts[1-larger][index]
	if high <= low {
		return nil
	}
	highColumn, lowColumn := t.listColumns(larger, index)[0], t.listColumns(1-larger, index)[0]
	d := g.NewTyped(generator.FormatWholeNumber(high-low), "How many more children from %s than from %s %s %s?", t.groups[larger], t.groups[1-larger], t.verb, t.formatName(index)).SetDiagram(t.buildGraph())
	return t.addMisreadings(d, func(columns []int) int { return columns[highColumn] - columns[lowColumn] }).
		AddBuggyAnswer(MoreIsLargerCount, generator.FormatWholeNumber(computeMoreAsLarger(high, low))).
		SetFeedback(MoreIsLargerCount, "%d is the whole column for %s. Find the gap between the two columns.", high, t.groups[larger]).
		SetHint("Use the pair of columns above %s. The one for %s reaches %d.", t.names[index], t.groups[larger], high).IllustrateHint(t.buildMarkedGraph(highColumn)).
		SetScaffold(generator.FormatWholeNumber(low), "How many children from %s %s?", t.groups[1-larger], t.verb+" "+t.formatName(index)).
		AddSolutionLine("%s", formatScaleReading(t.axis, "The column for "+t.groups[larger], high)).IllustrateLine(t.buildMarkedGraph(highColumn)).
		AddSolutionLine("%s", formatScaleReading(t.axis, "The column for "+t.groups[1-larger], low)).IllustrateLine(t.buildMarkedGraph(highColumn, lowColumn)).
		AddSolutionLine("Find the gap: %d − %d = {%d} more.", high, low, high-low)
}

func (t twoGroups) generateGroupTotal(g *generator.Sampler) *generator.Draft {
	group := g.SampleInt(0, 1)
	counts, columns := t.counts[group], t.listColumns(group, dataset.ListIndexes(len(t.names))...)
	d := g.NewTyped(generator.FormatWholeNumber(dataset.SumValues(counts)), "How many children from %s are shown altogether?", t.groups[group]).SetDiagram(t.buildGraph()).
		AddBuggyAnswer(IgnoresLegend, generator.FormatWholeNumber(dataset.SumValues(t.counts[readOtherSeries(group)]))).RequireDiagnostic()
	return t.addLegendHelp(t.addMisreadings(d, func(all []int) int { return dataset.SumValues(dataset.Select(all, columns)) }), group).
		SetHint("Use the legend to find the columns for %s. The first reaches %d.", t.groups[group], counts[0]).IllustrateHint(t.buildMarkedGraph(columns[0])).
		SetScaffold(generator.FormatWholeNumber(counts[1]), "How many children from %s %s?", t.groups[group], t.verb+" "+t.formatName(1)).
		AddSolutionLine("Each space is %d, so they reach %d, %d, %d and {%d}.", t.axis.Step, counts[0], counts[1], counts[2], counts[3]).IllustrateLine(t.buildMarkedGraph(columns...)).
		AddSolutionLine("Add them: %s = {%d}.", dataset.FormatSum(counts), dataset.SumValues(counts))
}

func (t twoGroups) generateGroupMode(g *generator.Sampler) *generator.Draft {
	group := g.SampleInt(0, 1)
	peak, _ := dataset.FindUniqueMaximum(t.counts[group])
	otherPeak, _ := dataset.FindUniqueMaximum(t.counts[readOtherSeries(group)])
	d := g.NewChoice(dataset.ListOptionsFirst(t.names, peak), "What is the mode for %s?", t.groups[group]).SetDiagram(t.buildGraph()).
		AddBuggyAnswer(IgnoresLegend, t.names[otherPeak]).RequireDiagnostic()
	return t.addLegendHelp(d, group).
		SetHint("The mode is the most common answer. Use the legend, and compare only the %d columns for %s.", len(t.names), t.groups[group]).
		SetChoiceScaffold(generator.ListOptions("The "+seriesLooks[group]+" ones", "The "+seriesLooks[1-group]+" ones"), "Which columns show %s?", t.groups[group]).
		AddSolutionLine("The tallest of them reaches {%d}.", t.counts[group][peak]).IllustrateLine(t.buildMarkedGraph(t.listColumns(group, peak)...)).
		AddSolutionLine("The mode is the answer under that column: %s.", t.names[peak])
}

func (t twoGroups) generateLargestGap(g *generator.Sampler) *generator.Draft {
	gaps := make([]int, len(t.names))
	for index := range gaps {
		gaps[index] = max(t.counts[0][index]-t.counts[1][index], t.counts[1][index]-t.counts[0][index])
	}
	widest, isUnique := dataset.FindUniqueMaximum(gaps)
	if !isUnique {
		return nil
	}
	example := (widest + g.SampleInt(1, len(gaps)-1)) % len(gaps)
	next, all := (example+1)%len(gaps), dataset.ListIndexes(2*len(gaps))
	return g.NewChoice(dataset.ListOptionsFirst(t.names, widest), "For which answer do the two groups differ most?").SetDiagram(t.buildGraph()).
		SetHint("Find the gap within each pair of columns. For %s it is %d.", t.names[example], gaps[example]).IllustrateHint(t.buildMarkedGraph(example, len(gaps)+example)).
		SetScaffold(generator.FormatWholeNumber(gaps[next]), "What is the gap between the two columns for %s?", t.names[next]).
		AddSolutionLine("Subtract within each pair. The gaps are %s.", dataset.FormatList(gaps)).IllustrateLine(t.buildGraph().ShowValues(all...)).
		AddSolutionLine("The largest gap is {%d}, for %s.", gaps[widest], t.names[widest]).IllustrateLine(t.buildMarkedGraph(widest, len(gaps)+widest))
}

func declareSideBySideLesson(l *generator.LessonDraft) {
	data := sampleTwoGroups(l.Sampler)
	data.counts = [2][]int{{10, 4, 6, 8}, {2, 12, 6, 4}}
	buildAlone := func(group int) *diagram.ColumnGraph {
		return diagram.NewColumnGraph(fmt.Sprintf("%s: %s", data.title, data.groups[group]), data.axis, data.names, data.counts[group])
	}
	l.AddMeaning("One graph can show two groups.").
		Explore("Two groups did the same survey. Put their graphs together.",
			generator.NewView(data.groups[0], buildAlone(0), "This group's mode, or most common answer, is %s.", data.names[0]),
			generator.NewView(data.groups[1], buildAlone(1), "This group's mode is %s.", data.names[1]),
			generator.NewView("Side by side", data.buildGraph(), "Now each pair is easy to compare. The groups are equal for %s.", data.names[2])).
		AddLine("The legend, under the graph, tells you which columns show which group.").
		Ask(func(g *generator.Sampler) *generator.Draft { return sampleTwoGroups(g).generateGroupMode(g) }).
		AddLine("Look at only that group's columns, and take the tallest.")
	generateDifference := func(g *generator.Sampler) *generator.Draft { return sampleTwoGroups(g).generatePairDifference(g) }
	l.AddWorkedExample(generateDifference)

	contrasted := sampleTwoGroups(l.Sampler)
	contrasted.counts = [2][]int{{6, 10, 4, 8}, {8, 4, 12, 2}}
	l.AddMisconception(IgnoresLegend, "How many children from %s %s %s?", contrasted.groups[1], contrasted.verb, contrasted.formatName(1)).
		Contrast(
			generator.NewClaim(contrasted.buildMarkedGraph(5), "I checked the legend. It is 4."),
			generator.NewClaim(contrasted.buildMarkedGraph(1), "I read the first column there. It is 10.")).
		AddLine("The legend says that the plain columns show %s.", contrasted.groups[0]).
		AddLine("The striped column shows %s, and it reaches 4.", contrasted.groups[1])
	l.AddFadedExample(generateDifference, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleTwoGroups(g).generateGroupTotal(g) }, 2)
}
