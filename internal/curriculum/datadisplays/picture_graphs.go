package datadisplays

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func definePictureGraphs() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "picture-graphs", Name: "Picture graphs", Topic: item.DataDisplays, Year: 2,
		Description:    "Makes and reads graphs with one picture for each thing, and compares two graphs of the same things.",
		Prerequisites:  []item.SkillID{"tally-tables"},
		Codes:          generator.ParseCodes("AC9M2ST02", "2.MD.D.10"),
		Misconceptions: []item.MisconceptionID{MoreIsLargerCount, CountsCategories, BundleNotFive},
		HomeActivity: "Sort a handful of pegs or blocks by colour. Line each colour up from the edge of the table, so that the rows match one " +
			"to one. Which row is longest, and by how many? Draw the rows as a graph.",
		GenerateLesson: generator.NewLesson(declarePictureGraphLesson),
	},
		generator.NewTemplateFrom("compare", "finding how many more", samplePictureDisplay, categoryDisplay.generateDifference),
		generator.NewTemplate("total", "finding how many altogether", generatePictureTotal),
		generator.NewTemplate("build", "making a picture graph from a tally", generatePictureChart),
		generator.NewTemplate("two-graphs", "comparing two graphs of the same things", generateGraphCheck),
	)
}

func (c categoryData) formatCountReading(index int) string {
	return fmt.Sprintf("Count the %s: {%d}.", c.formatName(index), c.counts[index])
}

func (c categoryData) displayAsPictureRows() categoryDisplay {
	graph := diagram.NewPictograph(c.title, c.names, c.counts)
	return categoryDisplay{
		categoryData: c, formatReading: c.formatCountReading,
		illustrate: func(indexes ...int) diagram.Source { return graph.Mark(indexes...).CountRows(indexes...) },
	}
}

func (c categoryData) buildUnitGraph() *diagram.ColumnGraph {
	return diagram.NewColumnGraph(c.title, diagram.NewGraphAxis("", max(slices.Max(c.counts), 5), 1), c.names, c.counts)
}

func (c categoryData) displayAsColumns(graph *diagram.ColumnGraph) categoryDisplay {
	return categoryDisplay{
		categoryData: c, formatReading: c.formatCountReading,
		illustrate: func(indexes ...int) diagram.Source { return graph.Mark(indexes...).ShowValues(indexes...) },
	}
}

// displayAsPictures returns a picture graph of c, in rows or in columns.
func (c categoryData) displayAsPictures(g *generator.Sampler) categoryDisplay {
	if g.SampleOneIn(2) && slices.Max(c.counts) <= 8 {
		return c.displayAsColumns(c.buildUnitGraph().AsPictures())
	}
	return c.displayAsPictureRows()
}

func samplePictureDisplay(g *generator.Sampler) categoryDisplay {
	return samplePictureData(g, g.SelectByLevel(2, 3, 4), g.SelectByLevel(1, 2, 2), g.SelectByLevel(6, 8, 10)).displayAsPictures(g)
}

func generatePictureTotal(g *generator.Sampler) *generator.Draft {
	return samplePictureData(g, g.SelectByLevel(3, 3, 4), g.SelectByLevel(1, 2, 2), g.SelectByLevel(5, 7, 8)).displayAsPictures(g).generateTotal(g)
}

func generatePictureChart(g *generator.Sampler) *generator.Draft {
	const maxCount = 8
	data := samplePictureData(g, g.SelectByLevel(3, 3, 4), g.SelectByLevel(1, 2, 2), g.SelectByLevel(5, maxCount, maxCount))
	chart, tally := &item.Chart{Style: item.ChartPictures, Names: data.names, Axis: diagram.NewGraphAxis("", maxCount, 1)}, data.displayAsTally()
	misread := make([]int, len(data.counts))
	for index, count := range data.counts {
		misread[index] = countBundlesAs(4, count)
	}
	return g.NewChartBuilding(chart, data.counts, "Make a graph of this tally.").SetDiagram(tally.illustrate()).
		AddBuggyAnswer(BundleNotFive, item.FormatChartValues(misread)).SetFeedback(BundleNotFive, bundleFeedback).
		SetHint("Add one picture for each mark. Start with %d for %s.", data.counts[0], data.formatName(0)).IllustrateHint(tally.illustrate(0)).
		SetScaffold(generator.FormatWholeNumber(data.counts[1]), "%s", data.formatCountQuestion(1)).
		AddSolutionLine("The tally shows {%d} for %s. Add one picture for each mark.", data.counts[0], data.formatName(0)).IllustrateLine(chart.BuildDiagram(data.counts[0])).
		AddSolutionLine("It shows {%d} for %s.", data.counts[1], data.formatName(1)).IllustrateLine(chart.BuildDiagram(data.counts[:2]...)).
		AddSolutionLine("The whole graph shows %s.", dataset.FormatList(data.counts)).IllustrateLineWithKey()
}

// generateGraphCheck compares rows of pictures with columns of pictures, or at the highest level with plain columns.
func generateGraphCheck(g *generator.Sampler) *generator.Draft {
	data := samplePictureData(g, g.SelectByLevel(3, 4, 4), 1, 5)
	data.title = ""
	return data.displayAsPictureRows().generateMismatch(g, func(changed categoryData) categoryDisplay {
		graph := changed.buildUnitGraph().AsCompact()
		if g.Level < item.MaxLevel {
			graph = graph.AsPictures()
		}
		return changed.displayAsColumns(graph)
	}, "Look at both graphs. Which is different?")
}

func declarePictureGraphLesson(l *generator.LessonDraft) {
	data := samplePictureData(l.Sampler, 3, 2, 5)
	most, _ := dataset.FindUniqueMaximum(data.counts)
	meaning := l.AddMeaning("A graph lines things up.").
		Explore("Tap each one. The things stay the same.",
			generator.NewView("Mixed up", data.displayAsPile(l.Sampler).illustrate(), "It is hard to see which has most."),
			generator.NewView("Rows", data.displayAsPictureRows().illustrate(), "The longest row has most: %s.", data.formatName(most)),
			generator.NewView("Columns", data.buildUnitGraph().AsPictures(), "The tallest column has most: %s.", data.formatName(most)),
			generator.NewView("Numbers", data.buildUnitGraph(), "The numbers tell how many.")).
		AddLine("In a picture graph, one picture is one thing.")
	asked := samplePictureData(l.Sampler, 3, 3, 8).displayAsPictureRows()
	dataset.AskNumber(meaning, asked.illustrate(), asked.counts[1], asked.formatCountQuestion(1), "Find the row. Count its pictures.").
		AddLine("There are %d %s.", asked.counts[1], asked.formatName(1)).Illustrate(asked.illustrate(1))
	generateDifference := func(g *generator.Sampler) *generator.Draft { return samplePictureDisplay(g).generateDifference(g) }
	l.AddWorkedExample(generateDifference)
	samplePictureData(l.Sampler, 2, 2, 7).displayAsPictureRows().contrastDifference(l)
	l.AddFadedExample(generatePictureTotal, 1)
	l.AddFadedExample(generateDifference, 2)
}
