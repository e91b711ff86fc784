package datadisplays

import (
	"slices"

	"foothold/internal/curriculum/averages"
	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineDotPlots() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "dot-plots", Name: "Dot plots", Topic: item.DataDisplays, Year: 5,
		Description:    "Builds a dot plot from a list, counts from it, and reports its mode and its shape.",
		Prerequisites:  []item.SkillID{"frequency-tables", "choose-a-graph"},
		Codes:          generator.ParseCodes("AC9M5ST01", "6.SP.B.4"),
		Misconceptions: []item.MisconceptionID{averages.ModeIsFrequency, CountsCategories},
		HomeActivity: "Open a book and count the letters in each of 20 words. Put a dot above a number line for each word. " +
			"Which length is the mode? Are the dots bunched at one end?",
		GenerateLesson: generator.NewLesson(declareDotPlotLesson),
	},
		generator.NewTemplate("count", "counting from a dot plot", generateDotCount),
		generator.NewTemplate("mode", "finding the mode of a dot plot", generateDotMode),
		generator.NewTemplateFrom("build", "making a dot plot from a list", sampleChartData, generateDotChart),
		generator.NewTemplate("shape", "describing the shape of a dot plot", func(g *generator.Sampler) *generator.Draft {
			return generateShapeChoice(g, func(f dataset.Frequencies, marked ...int) diagram.Source { return f.BuildDotPlot().Mark(marked...) }, "stack")
		}),
	)
}

func sampleDotData(g *generator.Sampler) dataset.Frequencies {
	return dataset.SampleFrequencies(g, g.SelectByLevel(5, 6, 8), g.SelectByLevel(5, 6, 8))
}

func generateDotCount(g *generator.Sampler) *generator.Draft {
	f := sampleDotData(g)
	condition := sampleValueCondition(g, f, g.Level > 1)
	indexes, plot := condition.listIndexes(), f.BuildDotPlot()
	counts := dataset.Select(f.Counts, indexes)
	if len(indexes) > g.Level+2 || counts[0] == 0 {
		return nil
	}
	return newConditionCount(g, f, condition, "stack").SetDiagram(plot).
		AddSolutionLine("The stacks for %s go from %d to {%d}.", condition.phrase, f.Min+condition.first, f.Min+condition.last).IllustrateLine(plot.Mark(indexes...)).
		AddSolutionLine("Each dot is one %s. Count their dots: %s = {%d}.", f.FormatSubject(), dataset.FormatSum(counts), dataset.SumValues(counts)).
		IllustrateLine(plot.Mark(indexes...).ShowCounts(indexes...))
}

func generateDotMode(g *generator.Sampler) *generator.Draft {
	f := sampleDotData(g)
	peak, _ := dataset.FindUniqueMaximum(f.Counts)
	frequency, plot := averages.ComputeModeFrequency(f.ListValues()), f.BuildDotPlot()
	return g.NewTyped(generator.FormatWholeNumber(f.Min+peak), "Each dot is one %s. What is the mode?", f.FormatSubject()).SetDiagram(plot).
		AddBuggyAnswer(averages.ModeIsFrequency, generator.FormatWholeNumber(frequency)).RequireDiagnostic().
		SetFeedback(averages.ModeIsFrequency, "%d is how many dots the tallest stack has. The mode is the number under that stack.", frequency).
		SetHint("The mode is the most common result. Look along the line from %d to %d for the tallest stack.", f.Min, f.Min+len(f.Counts)-1).
		SetChoiceScaffold(generator.ListOptions("The tallest stack", "The middle stack", "The last stack"), "Which stack always shows the most common result?").
		AddSolutionLine("The tallest stack has {%d} dots.", frequency).IllustrateLine(plot.Mark(peak).ShowCounts(peak)).
		AddSolutionLine("The mode is the number under that stack: {%d}.", f.Min+peak)
}

func sampleChartData(g *generator.Sampler) dataset.Frequencies {
	return dataset.SampleFrequencies(g, g.SelectByLevel(4, 5, 6), g.SelectByLevel(3, 4, 5))
}

func generateDotChart(f dataset.Frequencies, g *generator.Sampler) *generator.Draft {
	const rowCount = 6
	values := g.Shuffle(f.ListValues()...)
	chart := &item.Chart{Style: item.ChartDots, Names: dataset.FormatValues(f.ListLevels(), 0), NamesTitle: f.Title, Axis: diagram.NewGraphAxis("", rowCount, 1)}
	cards := diagram.NewNumberCards(values...)
	illustrate := func(index int) diagram.Source {
		return diagram.NewStack(cards.Mark(dataset.FindIndexes(values, f.Min+index)...), chart.BuildDiagram(f.Counts[:index+1]...).DotPlot.AsCompact())
	}
	return g.NewChartBuilding(chart, f.Counts, "Make a dot plot of these results.").SetDiagram(cards).
		SetHint("Add one dot for each card. Start with every card that shows %d.", f.Min).IllustrateHint(cards.Mark(dataset.FindIndexes(values, f.Min)...)).
		SetScaffold(generator.FormatWholeNumber(f.Counts[0]), "How many cards show %d?", f.Min).
		AddSolutionLine("%d is on %s, so it gets %s.", f.Min, english.FormatCount(f.Counts[0], "card"), english.FormatCount(f.Counts[0], "dot")).IllustrateLine(illustrate(0)).
		AddSolutionLine("The number of cards that show %d is {%d}.", f.Min+1, f.Counts[1]).IllustrateLine(illustrate(1)).
		AddSolutionLine("The stacks have %s dots. That is all %d cards.", dataset.FormatList(f.Counts), len(values)).IllustrateLineWithKey()
}

func declareDotPlotLesson(l *generator.LessonDraft) {
	f := dataset.Frequencies{CountVariable: dataset.SampleCountVariable(l.Sampler), Counts: []int{1, 4, 2, 0, 1}}
	values, plot := l.Shuffle(f.ListValues()...), f.BuildDotPlot().AsCompact()
	buildView := func(label string, placedCount int, caption string, args ...any) item.ModelView {
		counts := make([]int, len(f.Counts))
		for _, value := range values[:placedCount] {
			counts[value-f.Min]++
		}
		return generator.NewView(label, diagram.NewStack(diagram.NewNumberCards(values...).Mark(dataset.ListIndexes(placedCount)...), plot.WithCounts(counts)), caption, args...)
	}
	meaning := l.AddMeaning("A dot plot has one dot for each result.").
		Explore("Put the results on the number line.",
			buildView("One result", 1, "The first result is %d, so a dot goes above %[1]d.", values[0]),
			buildView("Five results", 5, "When a result comes up again, its dots stack up."),
			buildView("All eight", len(values), "The dots are bunched at the low end. The tallest stack is above %d.", f.Min+1)).
		AddLine("The most common result is called the mode.")
	built := dataset.SampleFrequencies(l.Sampler, 3, 4)
	builtPeak, _ := dataset.FindUniqueMaximum(built.Counts)
	meaning.Ask(func(g *generator.Sampler) *generator.Draft { return generateDotChart(built, g) }).
		AddLine("The tallest stack is above %d, so that is the mode.", built.Min+builtPeak).Illustrate(built.BuildDotPlot().Mark(builtPeak)).
		AddLine("A plot's shape says where its dots are: bunched together, or spread out.")
	l.AddWorkedExample(generateDotCount)

	contrasted := dataset.Frequencies{CountVariable: dataset.SampleCountVariable(l.Sampler), Counts: []int{2, 7, 3, 1, 2}}
	peak := contrasted.Min + 1
	l.AddMisconception(averages.ModeIsFrequency, "What is the mode?").
		Contrast(
			generator.NewClaim(contrasted.BuildDotPlot().Mark(1), "The tallest stack is above %d. It is %[1]d.", peak),
			generator.NewClaim(contrasted.BuildDotPlot().Mark(1).ShowCounts(1), "The tallest stack has 7 dots. It is 7.")).
		AddLine("Say it in full: %d %s %s %s.", slices.Max(contrasted.Counts), contrasted.FormatSubjects(), contrasted.Verb, english.FormatCount(peak, contrasted.Noun)).
		AddLine("The 7 tells how often. The mode is the result itself, %d.", peak)
	l.AddFadedExample(generateDotMode, 1)
	l.Level = 2
	l.AddFadedExample(generateDotCount, 2)
}
