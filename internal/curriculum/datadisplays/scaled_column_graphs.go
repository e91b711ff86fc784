package datadisplays

import (
	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineScaledColumnGraphs() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "scaled-column-graphs", Name: "Column graphs with a scale", Topic: item.DataDisplays, Year: 4,
		Description:    "Builds and reads column graphs whose scale counts in twos, fives, tens or more, including between the labels.",
		Prerequisites:  []item.SkillID{"column-graphs", "scaled-pictographs", "number-line-whole"},
		Codes:          generator.ParseCodes("AC9M4ST01", "3.MD.B.3"),
		Misconceptions: []item.MisconceptionID{SpacesAreOnes, MoreIsLargerCount, CountsCategories},
		HomeActivity: "Find how many pages are in four books. Choose what each line of a sheet of lined paper should be worth, so that the " +
			"thickest book fits. Draw the four columns. Which ones end between two lines?",
		GenerateLesson: generator.NewLesson(declareScaledColumnLesson),
	},
		generator.NewTemplate("read", "reading a column against its scale", generateScaledReading).WithWeight(2),
		generator.NewTemplateFrom("compare", "comparing two columns on a scale", sampleScaledColumns, categoryDisplay.generateDifference),
		generator.NewTemplateFrom("total", "adding the columns of a graph", sampleScaledColumns, categoryDisplay.generateTotal).AtLevels(2, 3),
		generator.NewTemplate("build", "making a graph on a given scale", func(g *generator.Sampler) *generator.Draft {
			axis := sampleScale(g)
			return sampleTopicData(g, sampleScaleValues(g, axis, g.SelectByLevel(3, 4, 4), false)).generateColumnChart(g, axis)
		}),
	)
}

func sampleScaledColumns(g *generator.Sampler) categoryDisplay {
	axis := sampleScale(g)
	return sampleTopicData(g, sampleScaleValues(g, axis, g.SelectByLevel(3, 4, 4), true)).displayOnScale(axis)
}

func generateScaledReading(g *generator.Sampler) *generator.Draft {
	axis := sampleScale(g)
	data := sampleTopicData(g, sampleScaleValues(g, axis, g.SelectByLevel(4, 4, 5), true))
	display, index := data.displayOnScale(axis), data.sampleIndex(g)
	if findLabelBelow(axis, data.counts[index]) == data.counts[index] && (g.Level > 1 || g.SampleOneIn(2)) {
		return nil
	}
	marked := data.buildColumnGraph(axis).Mark(index)
	return addScaleHelp(display.newReading(g, index), axis, "the top of the "+data.names[index]+" column").IllustrateHint(marked).
		AddSolutionLine("%s", formatSpaceValue(axis)).IllustrateLine(marked).
		AddSolutionLine("%s", display.formatReading(index)).IllustrateLine(display.illustrate(index))
}

func declareScaledColumnLesson(l *generator.LessonDraft) {
	data := sampleTopicData(l.Sampler, l.Shuffle(10, 25, 40))
	middle := dataset.FindIndexes(data.counts, 25)
	byFives := diagram.NewGraphAxis("", 40, 5)
	meaning := l.AddMeaning("Large numbers fit on a graph if each space is worth more than 1.").
		Explore("Change the scale. The highlighted column always shows 25.",
			generator.NewView("Fives", data.buildColumnGraph(byFives).Mark(middle...), "Each space is 5. Five spaces make 25."),
			generator.NewView("Tens", data.buildColumnGraph(diagram.NewGraphAxis("", 40, 10)).Mark(middle...), "Each space is 10. The column ends halfway between 20 and 30."),
			generator.NewView("Fewer labels", data.buildColumnGraph(byFives.LabelEvery(2)).Mark(middle...), "Two spaces make 10, so each is 5. The column ends one space above 20.")).
		AddLine("Before you read a graph, work out what one space is worth.")
	built := sampleTopicData(l.Sampler, dataset.ScaleValues(l.SampleDistinct(3, 1, 6), 5))
	builtAxis := diagram.NewGraphAxis("", 30, 5).LabelEvery(2)
	meaning.Ask(func(g *generator.Sampler) *generator.Draft { return built.generateColumnChart(g, builtAxis) }).
		AddLine("Each space adds 5 to a column.").Illustrate(built.buildColumnGraph(builtAxis).ShowValues(built.listIndexes()...))
	l.Level = 2
	l.AddWorkedExample(generateScaledReading)

	below := l.Pick(10, 20)
	contrasted := sampleTopicData(l.Sampler, []int{below + 5, 30, 10})
	graph := contrasted.buildColumnGraph(builtAxis).Mark(0)
	l.AddMisconception(SpacesAreOnes, "%s", contrasted.formatCountQuestion(0)).
		Contrast(
			generator.NewClaim(graph.WithAxis(graph.Axis.LabelEvery(0)), "Each space is 5. It is %d.", below+5),
			generator.NewClaim(graph, "It is one space above %d. It is %d.", below, below+1)).
		AddLine("If a space were 1, the next label would be %d. But it is %d.", below+2, below+10).
		AddLine("Two spaces make 10, so one is 5: %d + 5 = %d.", below, below+5)
	l.AddFadedExamples(generateScaledReading)
}
