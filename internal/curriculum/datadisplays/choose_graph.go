package datadisplays

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineChooseAGraph() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "choose-a-graph", Name: "Choosing and describing graphs", Topic: item.DataDisplays, Year: 4,
		Description:    "Chooses the display and the scale that suit some data, and describes where the data lies and how spread out it is.",
		Prerequisites:  []item.SkillID{"scaled-column-graphs"},
		Codes:          generator.ParseCodes("AC9M4ST02", "3.MD.B.3"),
		Misconceptions: []item.MisconceptionID{JoinsCategories, SpreadIsHeight},
		HomeActivity: "Find two different graphs, on a power bill, in a weather app or on a food packet. Say what each makes easy to see. " +
			"Would another kind of graph do that job as well?",
		GenerateLesson: generator.NewLesson(declareChooseGraphLesson),
	},
		generator.NewTemplate("purpose", "choosing a display for a purpose", generateDisplayChoice),
		generator.NewTemplate("scale", "choosing a scale that fits", generateScaleChoice),
		generator.NewTemplate("spread", "seeing which data is most spread out", generateSpreadChoice),
		generator.NewTemplate("shape", "saying where most of the data lies", func(g *generator.Sampler) *generator.Draft {
			return generateShapeChoice(g, func(f dataset.Frequencies, marked ...int) diagram.Source {
				return buildFrequencyGraph(f).Mark(marked...)
			}, "column")
		}),
	)
}

func buildFrequencyGraph(f dataset.Frequencies) *diagram.ColumnGraph {
	axis := diagram.NewGraphAxis(topic{unit: f.FormatSubjects()}.formatUnitHeading(), 8, 1).LabelEvery(2)
	return diagram.NewColumnGraph("", axis, dataset.FormatValues(f.ListLevels(), 0), f.Counts).WithNamesTitle(f.Title)
}

func generateDisplayChoice(g *generator.Sampler) *generator.Draft {
	useIndex := g.SampleInt(0, len(displayUses)-1)
	use := displayUses[useIndex]
	var names, jobs []string
	for _, other := range displayUses {
		names, jobs = append(names, string(other.display)), append(jobs, other.job)
	}
	purpose := g.Pick(use.purposes[g.SelectByLevel(0, 1, 3):g.SelectByLevel(3, 5, 7)]...)
	d := g.NewChoice(dataset.ListOptionsFirst(names, useIndex), "%s wants to %s. Which is best?", g.SampleName(), purpose)
	if use.display == columnGraph {
		d.AddBuggyAnswer(JoinsCategories, string(chooseDisplayForCategories())).
			SetFeedback(JoinsCategories, "A line shows one thing changing over time. These are separate groups, with nothing in between them.")
	}
	return d.SetHint("Decide what the job is: counting as you go, comparing groups, showing change, or showing parts of a whole.").
		SetChoiceScaffold(dataset.ListOptionsFirst(jobs, useIndex), "What is the job here?").
		AddSolutionLine("The job here is to %s.", strings.ToLower(use.job)).
		AddSolutionLine("A %s does that best, as this example shows.", strings.ToLower(string(use.display))).IllustrateLine(use.example)
}

// generateScaleChoice offers two steps that are too small, the best one, and one that is too large to tell the columns apart.
func generateScaleChoice(g *generator.Sampler) *generator.Draft {
	const spaceCount = 10
	steps := g.Pick(g.SelectByLevel([][]int{{2, 1, 10, 50}, {5, 1, 2, 50}}, [][]int{{5, 2, 50, 100}, {10, 2, 5, 100}}, [][]int{{20, 5, 10, 200}, {25, 2, 10, 500}, {50, 10, 20, 500}})...)
	step := steps[0]
	data := sampleTopicData(g, dataset.ScaleValues(g.Shuffle(append(g.SampleDistinct(3, 1, 6), g.SampleInt(7, spaceCount))...), step))
	highest := slices.Max(data.counts)
	options := make([]string, len(steps))
	for index, option := range steps {
		options[index] = fmt.Sprintf("Count by %ds", option)
	}
	smallStep := slices.Max(slices.DeleteFunc(slices.Clone(steps), func(other int) bool { return other >= step }))
	largeStep := slices.Max(steps)
	return g.NewChoice(options, "A column graph of this table has room for %d spaces up its side. Which scale works best?", spaceCount).SetDiagram(data.buildTable()).
		SetHint("The scale must reach %d in %d spaces, without leaving most of them empty.", highest, spaceCount).
		SetScaffold(generator.FormatWholeNumber(highest), "What is the largest number that the graph must show?").
		AddSolutionLine("The largest number is %d. Counting by %ds reaches only {%d}.", highest, smallStep, smallStep*spaceCount).
		IllustrateLine(highlightCells(data.buildTable(), 1, dataset.FindIndexes(data.counts, highest))).
		AddSolutionLine("Counting by %ds reaches {%d}, so the columns are too short to read.", largeStep, largeStep*spaceCount).
		IllustrateLine(data.buildColumnGraph(diagram.NewGraphAxis("", largeStep*spaceCount, largeStep))).
		AddSolutionLine("%s. That reaches %d, and the columns fill the graph.", options[0], step*spaceCount).
		IllustrateLine(data.buildColumnGraph(diagram.NewGraphAxis("", step*spaceCount, step)))
}

// sampleSpread returns seven frequencies, of which width in a row are from 1 to peak and the rest are 0.
func sampleSpread(g *generator.Sampler, width, peak int) []int {
	counts, first := make([]int, 7), g.SampleInt(0, 7-width)
	copy(counts[first:], dataset.SampleValues(g, width, 1, peak-1))
	counts[first+g.SampleInt((width-1)/2, width/2)] = peak
	return counts
}

func findOccupiedEnds(counts []int) []int {
	occupied := slices.DeleteFunc(dataset.ListIndexes(len(counts)), func(index int) bool { return counts[index] == 0 })
	return []int{occupied[0], occupied[len(occupied)-1]}
}

func buildSpreadGraph(variable dataset.CountVariable, counts []int) *diagram.ColumnGraph {
	graph := buildFrequencyGraph(dataset.Frequencies{CountVariable: variable, Counts: counts})
	return graph.WithAxis(diagram.NewGraphAxis("", 8, 2)).WithNamesTitle("").AsCompact()
}

func generateSpreadChoice(g *generator.Sampler) *generator.Draft {
	variable, width := dataset.SampleCountVariable(g), g.SelectByLevel(7, 6, g.SampleInt(5, 6))
	distributions := [][]int{sampleSpread(g, width, g.SampleInt(3, 4)), sampleSpread(g, g.SampleInt(2, 3), 8)}
	for range 2 {
		distributions = append(distributions, sampleSpread(g, width-g.SelectByLevel(g.SampleInt(3, 4), g.SampleInt(2, 3), g.SampleInt(1, 2)), g.SampleInt(4, 6)))
	}
	var graphs []diagram.Source
	for _, counts := range distributions {
		graphs = append(graphs, buildSpreadGraph(variable, counts))
	}
	panels, ends := g.ShufflePanels(graphs...), findOccupiedEnds(distributions[0])
	tallest := findTallestGraph(distributions)
	tallestEnds := findOccupiedEnds(distributions[tallest])
	return g.NewPanelChoice(panels, "These graphs show the %s for four groups. Whose results are most spread out?", variable.FormatTitleInSentence()).
		AddBuggyAnswer(SpreadIsHeight, panels.Letters[tallest]).
		SetFeedback(SpreadIsHeight, "That graph is tall, but its results only go from %d to %d. Spread is measured along the bottom.", variable.Min+tallestEnds[0], variable.Min+tallestEnds[1]).
		SetHint("Look along the bottom, from %d to %d. Find how far each graph's columns stretch.", variable.Min, variable.Min+6).
		SetChoiceScaffold(generator.ListOptions("How far the columns stretch sideways", "How tall the columns are"), "What shows how spread out results are?").
		AddSolutionLine("The graph with the tallest column is bunched. Its results only go from %d to {%d}.", variable.Min+tallestEnds[0], variable.Min+tallestEnds[1]).
		IllustrateLine(markPanelEnds(panels, tallest)).
		AddSolutionLine("Graph %s stretches furthest, from %d to {%d}.", panels.Letters[0], variable.Min+ends[0], variable.Min+ends[1]).
		IllustrateLine(markPanelEnds(panels, 0))
}

// markPanelEnds returns panels with the first and last columns marked in the graph that was shuffled from index.
func markPanelEnds(panels generator.LetteredPanels, index int) *diagram.Composite {
	marked := &diagram.Composite{Panels: slices.Clone(panels.Composite.Panels)}
	panel := &marked.Panels[panels.Letters[index][0]-'A']
	panel.Diagram = panel.Diagram.ColumnGraph.Mark(findOccupiedEnds(panel.Diagram.ColumnGraph.Values)...).ToDiagram()
	return marked
}

func declareChooseGraphLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	jobs := diagram.NewTable("").WithRowHeadings()
	for _, use := range displayUses {
		views = append(views, generator.NewView(string(use.display), use.example, "Use it to %s.", strings.ToLower(use.job)))
		jobs = jobs.AddRow("%s|%s", use.display, use.job)
	}
	variable := dataset.SampleCountVariable(l.Sampler)
	bunched, spread := buildSpreadGraph(variable, []int{0, 0, 3, 8, 3, 0, 0}), buildSpreadGraph(variable, []int{2, 1, 2, 3, 2, 2, 2})
	l.AddMeaning("Each kind of display has its own job.").
		Explore("Tap each display to see what it is good for.", views...).
		AddLine("Decide on the job first. Then choose the display, and a scale that fits.").Illustrate(jobs).
		Ask(generateDisplayChoice).
		AddLine("A graph also shows whether results are bunched together or spread out.").
		Illustrate(diagram.NewSideBySide(bunched, spread).WithCaptions("Bunched in the middle", "Spread evenly"))
	l.AddWorkedExample(generateScaleChoice)
	l.AddMisconception(SpreadIsHeight, "Two groups counted the %s. Which results are more spread out?", variable.FormatTitleInSentence()).
		Contrast(
			generator.NewClaim(spread, "These are. They go from %d to %d.", variable.Min, variable.Min+6),
			generator.NewClaim(bunched, "These are. One column goes up to 8.")).
		AddLine("A tall column means that many results are the same.").
		AddLine("Spread is how far the results stretch along the bottom.")
	l.AddFadedExample(generateSpreadChoice, 1)
	l.AddFadedExample(generateScaleChoice, 2)
}
