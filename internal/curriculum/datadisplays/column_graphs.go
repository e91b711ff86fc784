package datadisplays

import (
	"fmt"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineColumnGraphs() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "column-graphs", Name: "Column graphs", Topic: item.DataDisplays, Year: 3,
		Description:    "Builds a column graph from a table, and reads, compares and adds its columns.",
		Prerequisites:  []item.SkillID{"picture-graphs", "frequency-tables"},
		Codes:          generator.ParseCodes("AC9M3ST02", "2.MD.D.10"),
		Misconceptions: []item.MisconceptionID{MoreIsLargerCount, CountsCategories},
		HomeActivity: "Count the cups, plates and bowls in a cupboard. On lined paper, number the lines up from 0 and draw a column for each. " +
			"Take turns asking “How many more?” questions about your graph.",
		GenerateLesson: generator.NewLesson(declareColumnGraphLesson),
	},
		generator.NewTemplateFrom("compare", "comparing two columns", sampleUnitColumns, categoryDisplay.generateDifference),
		generator.NewTemplateFrom("total", "finding the total of a graph", sampleUnitColumns, categoryDisplay.generateTotal),
		generator.NewTemplateFrom("statements", "deciding what a graph shows", sampleUnitColumns, categoryDisplay.generateStatements),
		generator.NewTemplate("build", "making a column graph from a table", func(g *generator.Sampler) *generator.Draft {
			return sampleUnitColumns(g).generateColumnChart(g, selectUnitAxis(g))
		}),
	)
}

func selectUnitAxis(g *generator.Sampler) diagram.GraphAxis {
	return diagram.NewGraphAxis("", g.SelectByLevel(6, 10, 12), 1).LabelEvery(g.SelectByLevel(0, 0, 2))
}

func sampleUnitColumns(g *generator.Sampler) categoryDisplay {
	axis := selectUnitAxis(g)
	return sampleTopicData(g, g.SampleDistinct(g.SelectByLevel(3, 4, 5), 1, axis.Max)).displayOnScale(axis)
}

func (c categoryData) buildColumnGraph(axis diagram.GraphAxis) *diagram.ColumnGraph {
	axis.Title = c.formatUnitHeading()
	return diagram.NewColumnGraph(c.title, axis, c.names, c.counts).WithNamesTitle(c.heading)
}

func (c categoryData) displayOnScale(axis diagram.GraphAxis) categoryDisplay {
	display := c.displayAsColumns(c.buildColumnGraph(axis))
	display.formatReading = func(index int) string {
		return formatScaleReading(axis, "The top of the "+c.names[index]+" column", c.counts[index])
	}
	display.misreadings = listScaleMisreadings(axis)
	return display
}

// generateColumnChart asks for the table of c to be graphed on axis.
func (c categoryData) generateColumnChart(g *generator.Sampler, axis diagram.GraphAxis) *generator.Draft {
	axis.Title = c.formatUnitHeading()
	chart := &item.Chart{Names: c.names, Axis: axis}
	formatHeight := func(index int) string {
		if axis.Step == 1 {
			return fmt.Sprintf("%s has %d, so its column is {%[2]d} tall.", c.names[index], c.counts[index])
		}
		return fmt.Sprintf("The height of %s, in spaces, is %d ÷ %d = {%d}.", c.names[index], c.counts[index], axis.Step, c.counts[index]/axis.Step)
	}
	d := g.NewChartBuilding(chart, c.counts, "Make a column graph of this table.").SetDiagram(c.buildTable()).
		SetHint("Start with %s. Find %d on the scale, and build the column up to it.", c.names[0], c.counts[0])
	if axis.Step == 1 {
		d.SetScaffold(generator.FormatWholeNumber(c.counts[1]), "What number must the %s column reach?", c.names[1])
	} else {
		d.SetScaffold(generator.FormatWholeNumber(axis.Step), "How much is one space on the scale worth?").
			AddSolutionLine("%s", formatSpaceValue(axis)).IllustrateLine(chart.BuildDiagram())
	}
	return d.AddSolutionLine("%s", formatHeight(0)).IllustrateLine(chart.BuildDiagram(c.counts[0])).
		AddSolutionLine("%s", formatHeight(1)).IllustrateLine(chart.BuildDiagram(c.counts[:2]...)).
		AddSolutionLine("Finish in the same way. The columns reach %s.", dataset.FormatList(c.counts)).IllustrateLineWithKey()
}

func declareColumnGraphLesson(l *generator.LessonDraft) {
	axis, pictures := selectUnitAxis(l.Sampler), samplePictureData(l.Sampler, 3, 2, 6)
	graph := pictures.buildUnitGraph().WithAxis(axis)
	meaning := l.AddMeaning("A column shows a number by its height.").
		Explore("Turn the pictures into columns.",
			generator.NewView("Pictures", graph.AsPictures(), "With pictures, you have to count each one."),
			generator.NewView("Columns", graph, "Each column is as tall as its pictures were."),
			generator.NewView("Read one", graph.Mark(2).ShowValues(2), "Go across from the top to the numbers: %d %s.", pictures.counts[2], pictures.formatName(2))).
		AddLine("This is a column graph. The numbers up the side are its scale.")
	built := sampleUnitColumns(l.Sampler)
	meaning.Ask(func(g *generator.Sampler) *generator.Draft { return built.generateColumnChart(g, axis) }).
		AddLine("Each column stops level with its number.").Illustrate(built.illustrate(built.listIndexes()...))
	generateDifference := func(g *generator.Sampler) *generator.Draft { return sampleUnitColumns(g).generateDifference(g) }
	l.AddWorkedExample(generateDifference)
	sampleTopicData(l.Sampler, l.SampleDistinct(3, 2, 6)).displayOnScale(axis).contrastDifference(l)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleUnitColumns(g).generateTotal(g) }, 1)
	l.AddFadedExample(generateDifference, 2)
}
