package datadisplays

import (
	"fmt"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func definePieCharts() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "pie-charts", Name: "Pie charts", Topic: item.DataDisplays, Year: 6,
		Description:    "Reads a sector as a share of the whole, turns shares into counts, and questions comparisons between two pie charts.",
		Prerequisites:  []item.SkillID{"choose-a-graph", "fraction-of-quantity", "percent-of-quantity"},
		Codes:          generator.ParseCodes("AC9M6ST01", "AC9M6ST02", "6.RP.A.3.c"),
		Misconceptions: []item.MisconceptionID{ShareIsCount, LargerSliceIsMore},
		HomeActivity: "Sort 12 socks or blocks by colour, and space them evenly around a plate. Lay spaghetti from the centre to where each colour ends. " +
			"What fraction is each sector? If the same chart showed 60 socks, how many would be in each?",
		GenerateLesson: generator.NewLesson(declarePieChartLesson),
	},
		generator.NewTemplateFrom("count", "finding the number in a sector", samplePieData, pieData.generateSectorCount).WithWeight(2),
		generator.NewTemplate("missing", "finding a missing percentage", generateMissingPercentage),
		generator.NewTemplateFrom("whole", "finding the whole from one sector", samplePieData, pieData.generateWhole).AtLevels(2, 3),
		generator.NewTemplate("two-charts", "comparing charts with different totals", generateChartComparison),
	)
}

// pieData is a survey whose counts are numbers of equal parts, each of partSize children.
type pieData struct {
	categoryData
	partCount, partSize int
	// hasPercentages labels the sectors with percentages, in place of marks on the rim.
	hasPercentages bool
}

// splitWhole returns count positive numbers that add to total.
func splitWhole(g *generator.Sampler, total, count int) []int {
	cuts := append(dataset.Sort(g.SampleDistinct(count-1, 1, total-1)), total)
	for index := count - 1; index > 0; index-- {
		cuts[index] -= cuts[index-1]
	}
	return cuts
}

func samplePieData(g *generator.Sampler) pieData {
	partCount := g.SelectByLevel(g.Pick(4, 5, 6, 8), g.Pick(8, 10, 10, 12), g.Pick(10, 20))
	data := g.Pick(surveys...).withCounts(g, splitWhole(g, partCount, g.SelectByLevel(3, 4, 4)))
	return pieData{data, partCount, g.SelectByLevel(g.SampleInt(2, 6), g.SampleInt(3, 9), g.Pick(3, 4, 6, 7, 8, 12, 15)), partCount%10 == 0}
}

func (p pieData) computePercentage(index int) int { return 100 * p.counts[index] / p.partCount }

func (p pieData) buildChart() *diagram.PieChart {
	chart := diagram.NewPieChart(p.title, p.names, p.counts)
	if !p.hasPercentages {
		return chart.WithParts(p.partCount)
	}
	for index := range p.counts {
		chart = chart.WithLabel(index, fmt.Sprintf("%d%%", p.computePercentage(index)))
	}
	return chart
}

// formatShare returns a solution line that reads the sector at index as a number of equal parts, which is its blank.
func (p pieData) formatShare(index int) string {
	if p.hasPercentages {
		return fmt.Sprintf("Split the chart into %d parts of %d%%. %s is %d%%, so it covers {%d} of them.", p.partCount, 100/p.partCount, p.names[index], p.computePercentage(index), p.counts[index])
	}
	return fmt.Sprintf("The marks show %d equal parts. %s covers {%d} of them.", p.partCount, p.names[index], p.counts[index])
}

// needsParts reports whether counting parts is the natural method for the sector at index. It is not for a single part,
// or for a percentage that has a simpler one, such as 50%.
func (p pieData) needsParts(index int) bool {
	percentage := p.computePercentage(index)
	return p.counts[index] > 1 && (!p.hasPercentages || percentage%25 != 0 && (p.partCount == 10 || percentage%10 != 0))
}

func (p pieData) formatPartName() string {
	if p.hasPercentages {
		return fmt.Sprintf("%d%%", 100/p.partCount)
	}
	return "one part"
}

// labelCounts returns the chart in parts, with the number of children on each sector at indexes.
func (p pieData) labelCounts(indexes ...int) *diagram.PieChart {
	chart := p.buildChart().WithParts(p.partCount).Mark(indexes...)
	for _, index := range indexes {
		chart = chart.WithLabel(index, generator.FormatWholeNumber(p.counts[index]*p.partSize))
	}
	return chart
}

func (p pieData) generateSectorCount(g *generator.Sampler) *generator.Draft {
	index, total := p.sampleIndex(g), p.partCount*p.partSize
	parts, share, shareName := p.counts[index], p.counts[index], "how many parts the sector covers"
	if p.hasPercentages {
		share, shareName = p.computePercentage(index), "the percentage"
	}
	if !p.needsParts(index) {
		return nil
	}
	marked := p.buildChart().WithParts(p.partCount).Mark(index)
	return g.NewTyped(generator.FormatWholeNumber(parts*p.partSize), "The chart shows %d children. %s", total, p.formatCountQuestion(index)).SetDiagram(p.buildChart()).
		AddBuggyAnswer(ShareIsCount, generator.FormatWholeNumber(readShareAsCount(share))).
		SetFeedback(ShareIsCount, "%d is %s, not the number of children. The whole circle is %d children.", share, shareName, total).
		SetHint("The whole circle is %d children. Start by finding how many are in %s.", total, p.formatPartName()).
		SetScaffold(generator.FormatWholeNumber(p.partSize), "Think of the circle as %d equal parts. What is %d ÷ %[1]d?", p.partCount, total).IllustrateScaffold(marked).
		AddSolutionLine("%s", p.formatShare(index)).IllustrateLine(marked).
		AddSolutionLine("Each part is %d ÷ %d = {%d} children.", total, p.partCount, p.partSize).IllustrateLine(marked.WithLabel(index, fmt.Sprintf("%d × %d", parts, p.partSize))).
		AddSolutionLine("So %s is %d × %d = {%d} children.", p.names[index], parts, p.partSize, parts*p.partSize).IllustrateLine(p.labelCounts(index))
}

func (p pieData) generateWhole(g *generator.Sampler) *generator.Draft {
	index := p.sampleIndex(g)
	parts, count, total := p.counts[index], p.counts[index]*p.partSize, p.partCount*p.partSize
	if !p.needsParts(index) {
		return nil
	}
	marked := p.buildChart().WithParts(p.partCount).Mark(index)
	return g.NewTyped(generator.FormatWholeNumber(total), "%d %s. How many children does the whole chart show?", count, p.formatCounted(index)).SetDiagram(p.buildChart()).
		SetHint("The %s sector is %d children. Start by finding how many are in %s.", p.names[index], count, p.formatPartName()).
		SetScaffold(generator.FormatWholeNumber(p.partSize), "%s covers %d equal parts. What is %d ÷ %[2]d?", p.names[index], parts, count).IllustrateScaffold(marked).
		AddSolutionLine("%s", p.formatShare(index)).IllustrateLine(marked).
		AddSolutionLine("Each part is %d ÷ %d = {%d} children.", count, parts, p.partSize).IllustrateLine(p.labelCounts(index)).
		AddSolutionLine("The whole circle is %d × %d = {%d} children.", p.partCount, p.partSize, total).IllustrateLine(p.labelCounts(p.listIndexes()...))
}

func generateMissingPercentage(g *generator.Sampler) *generator.Draft {
	partCount := g.SelectByLevel(10, 20, 100)
	p := pieData{g.Pick(surveys...).withCounts(g, splitWhole(g, partCount, g.SelectByLevel(3, 4, 5))), partCount, 1, true}
	if 20*slices.Min(p.counts) < partCount {
		return nil
	}
	index := p.sampleIndex(g)
	others, percentage := slices.Delete(p.listIndexes(), index, index+1), p.computePercentage(index)
	known, chart := dataset.ScaleValues(dataset.Select(p.counts, others), 100/partCount), p.buildChart().WithLabel(index, diagram.Unknown)
	return g.NewTyped(fmt.Sprintf("%d%%", percentage), "What percentage of the %s?", p.formatCounted(index)).SetFormat(answer.PercentFormat).SetDiagram(chart).
		SetHint("The whole circle is 100%%. Add the other sectors, starting with %d%%.", known[0]).
		SetScaffold(generator.FormatWholeNumber(100-percentage), "Add the other percentages. What is %s?", dataset.FormatSum(known)).
		AddSolutionLine("Add the other percentages: %s = {%d}.", dataset.FormatSum(known), 100-percentage).IllustrateLine(chart.Mark(others...)).
		AddSolutionLine("The whole circle is 100%%, so %s is 100%% − %d%% = {%d}%%.", p.names[index], 100-percentage, percentage).IllustrateLine(p.buildChart().Mark(index))
}

// chartPair is one answer's percentage in each of two schools of different sizes.
type chartPair struct {
	topic
	schools             [2]string
	percentages, totals []int
}

func (c chartPair) computeCount(school int) int {
	return c.percentages[school] * c.totals[school] / 100
}

// buildChart labels the sector with its count if isWorked is set, and otherwise with its percentage.
func (c chartPair) buildChart(school int, isWorked bool) *diagram.PieChart {
	percentage := c.percentages[school]
	chart := diagram.NewPieChart(fmt.Sprintf("%s: %d children", c.schools[school], c.totals[school]), []string{c.names[0], "Other"}, []int{percentage, 100 - percentage})
	if isWorked {
		return chart.WithLabel(0, generator.FormatWholeNumber(c.computeCount(school))).Mark(0)
	}
	return chart.WithLabel(0, fmt.Sprintf("%d%%", percentage))
}

func (c chartPair) buildCharts(workedCount int) diagram.Source {
	return diagram.NewSideBySide(c.buildChart(0, workedCount > 0), c.buildChart(1, workedCount > 1))
}

func (c chartPair) formatCount(school int) string {
	return fmt.Sprintf("%s: %d%% of %d = {%d}.", c.schools[school], c.percentages[school], c.totals[school], c.computeCount(school))
}

func generateChartComparison(g *generator.Sampler) *generator.Draft {
	percentages := g.Shuffle(g.SelectByLevel([]int{25, 50}, []int{20, 25, 50, 75}, []int{20, 30, 40, 60, 75})...)[:2]
	pair := chartPair{g.Pick(surveys...).withCounts(g, []int{0}).topic, g.Pick(groupPairs...), percentages, dataset.ScaleValues(g.SampleDistinct(2, 1, g.SelectByLevel(6, 10, 15)), 20)}
	counts, larger := []int{pair.computeCount(0), pair.computeCount(1)}, findLargerSlice(percentages)
	options := []string{pair.schools[0], pair.schools[1], "The numbers are equal", "There is no way to tell"}
	keyIndex, isUnique := dataset.FindUniqueMaximum(counts)
	conclusion := fmt.Sprintf("%d is more than %d, so it is %s.", slices.Max(counts), slices.Min(counts), options[keyIndex])
	if !isUnique {
		keyIndex, conclusion = 2, options[2]+", although the sectors differ."
	}
	return g.NewChoice(dataset.ListOptionsFirst(options, keyIndex), "At which school were there more children who %s %s?", pair.verb, pair.formatName(0)).SetDiagram(pair.buildCharts(0)).
		AddBuggyAnswer(LargerSliceIsMore, pair.schools[larger]).RequireDiagnostic().
		SetFeedback(LargerSliceIsMore, "That sector is larger, but it is a share of only %d children. Work out both numbers.", pair.totals[larger]).
		SetHint("One circle is %d children and the other is %d. Work out the number in each sector.", pair.totals[0], pair.totals[1]).
		SetScaffold(generator.FormatWholeNumber(counts[0]), "What is %d%% of %d?", percentages[0], pair.totals[0]).
		AddSolutionLine("%s", pair.formatCount(0)).IllustrateLine(pair.buildCharts(1)).
		AddSolutionLine("%s", pair.formatCount(1)).IllustrateLine(pair.buildCharts(2)).
		AddSolutionLine("%s", conclusion)
}

func declarePieChartLesson(l *generator.LessonDraft) {
	data := l.Pick(surveys...).withCounts(l.Sampler, []int{2, 1, 1})
	shares := diagram.NewPieChart(data.title, data.names, data.counts).WithParts(4)
	buildView := func(partSize int) item.ModelView {
		return generator.NewView(fmt.Sprintf("%d children", 4*partSize), pieData{data, 4, partSize, false}.labelCounts(0, 1, 2).Mark(),
			"If the circle is %d children, each quarter is %d and the half is %d.", 4*partSize, partSize, 2*partSize)
	}
	meaning := l.AddMeaning("A pie chart shows how a whole group is shared out.").
		Explore("Change the size of the group. Watch the slices and the numbers.",
			generator.NewView("Shares", shares.WithLabel(0, "50%").WithLabel(1, "25%").WithLabel(2, "25%"), "The whole circle is everyone: 100%%. %s is half of it.", data.names[0]),
			buildView(3), buildView(10)).
		AddLine("Each slice is called a sector. It shows a share, not a number.").
		AddLine("To find the number, you need to know the whole.")
	partSize := l.SampleInt(5, 8)
	dataset.AskNumber(meaning, shares, partSize, fmt.Sprintf("The chart shows %d children. %s", 4*partSize, data.formatCountQuestion(1)), "That sector is a quarter of the circle.").
		AddLine("One quarter is %d ÷ 4 = %d.", 4*partSize, partSize).Illustrate(pieData{data, 4, partSize, false}.labelCounts(1))
	generateCount := func(g *generator.Sampler) *generator.Draft { return samplePieData(g).generateSectorCount(g) }
	l.AddWorkedExample(generateCount)

	pair := chartPair{data.topic, groupPairs[1], []int{50, 25}, []int{20, l.Pick(80, 100, 120)}}
	l.AddMisconception(LargerSliceIsMore, "At which school were there more children who %s %s?", pair.verb, pair.formatName(0)).
		Contrast(
			generator.NewClaim(pair.buildChart(1, false), "This one. A quarter of %d is %d.", pair.totals[1], pair.computeCount(1)),
			generator.NewClaim(pair.buildChart(0, false), "This one. Its sector is larger.")).
		AddLine("The larger sector is half of only 20 children, which is 10.").
		AddLine("When the wholes differ, compare the numbers: %d is more than 10.", pair.computeCount(1))
	l.AddFadedExample(generateCount, 1)
	l.Level = 2
	l.AddFadedExample(generateCount, 2)
}
