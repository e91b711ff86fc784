package averages

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineModeAndRange() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "mode-and-range", Name: "Mode and range", Topic: item.Averages, Year: 6,
		Description:    "Finds the mode and the range of a data set, and uses them to compare two groups.",
		Prerequisites:  []item.SkillID{"dot-plots", "subtract-decimals"},
		Codes:          generator.ParseCodes("AC9M6ST01", "6.SP.B.5"),
		Misconceptions: []item.MisconceptionID{ModeIsFrequency, RangeIsMaximum},
		HomeActivity: "Each roll a die ten times and write down your numbers in order. Whose mode is higher? Whose range is larger? " +
			"Then try with the shoe sizes in your home.",
		GenerateLesson: generator.NewLesson(declareModeAndRangeLesson),
	},
		generator.NewTemplate("mode", "finding the mode of a list", generateListMode),
		generator.NewTemplate("range", "finding the range of a list", generateListRange),
		generator.NewTemplate("missing", "working back from a range", generateValueFromRange).AtLevels(2, 3),
		generator.NewTemplate("compare", "comparing two groups by mode and range", generateGroupComparison),
	)
}

// sampleListWithMode returns a list in which one value occurs once more than a second, and the rest occur once.
func sampleListWithMode(g *generator.Sampler) dataList {
	distinct := sampleUnsortedList(g, g.SelectByLevel(4, 5, 6))
	counts := slices.Repeat([]int{1}, len(distinct.values))
	counts[0] = g.SelectByLevel(3, g.SampleInt(3, 4), g.SampleInt(3, 4))
	counts[1] = counts[0] - 1
	return dataList{distinct.Measurement, g.Shuffle(dataset.RepeatByCounts(distinct.values, counts)...)}
}

func generateListMode(g *generator.Sampler) *generator.Draft {
	list := sampleListWithMode(g)
	modeValue, frequency, sorted := findMode(list.values), ComputeModeFrequency(list.values), list.sort()
	if slices.IsSorted(list.values) {
		return nil
	}
	rival := findMode(slices.DeleteFunc(slices.Clone(list.values), func(value int) bool { return value == modeValue }))
	return list.newQuestion(g, list.Format(modeValue), "What is the mode?").
		AddBuggyAnswer(ModeIsFrequency, generator.FormatWholeNumber(frequency)).
		SetFeedback(ModeIsFrequency, "One value does appear %d times. The mode is that value itself.", frequency).
		SetHint("Put the %d cards in order, lowest first. Look for the value that appears most often.", len(list.values)).
		SetScaffold(generator.FormatWholeNumber(frequency-1), "How many cards show %s?", list.Format(rival)).IllustrateScaffold(sorted.buildCards()).
		AddSolutionLine("Put the values in order, so that equal values are together.").IllustrateLine(sorted.buildCards()).
		AddSolutionLine("The largest group of equal values has {%d} cards.", frequency).IllustrateLine(sorted.buildCards().Mark(dataset.FindIndexes(sorted.values, modeValue)...)).
		AddSolutionLine("The mode is the value on those cards: {%s}.", list.Format(modeValue))
}

func generateListRange(g *generator.Sampler) *generator.Draft {
	list := sampleUnsortedList(g, g.SelectByLevel(5, 7, 8))
	high, low := slices.Max(list.values), slices.Min(list.values)
	highIndex, lowIndex := slices.Index(list.values, high), slices.Index(list.values, low)
	return list.newQuestion(g, list.Format(high-low), "What is the range?").
		AddBuggyAnswer(RangeIsMaximum, list.Format(ComputeRangeAsMaximum(list.values))).
		SetFeedback(RangeIsMaximum, "%s is the highest value. The range is how far that is from the lowest value.", list.Format(high)).
		SetHint("The range is the gap from the lowest value to the highest. The highest here is %s.", list.Format(high)).
		SetScaffold(list.Format(low), "What is the lowest value?").
		AddSolutionLine("The highest value is {%s}.", list.Format(high)).IllustrateLine(list.buildCards().Mark(highIndex)).
		AddSolutionLine("The lowest value is {%s}.", list.Format(low)).IllustrateLine(list.buildCards().Mark(highIndex, lowIndex)).
		AddSolutionLine("The range is the gap between them: %s − %s = {%s}.", list.Format(high), list.Format(low), list.Format(high-low))
}

func generateValueFromRange(g *generator.Sampler) *generator.Draft {
	list := sampleUnsortedList(g, g.SelectByLevel(5, 5, 6))
	hidden, known, hiddenEnd, knownEnd, operator := slices.Max(list.values), slices.Min(list.values), "highest", "lowest", "+"
	if g.SampleOneIn(2) {
		hidden, known, hiddenEnd, knownEnd, operator = known, hidden, knownEnd, hiddenEnd, "−"
	}
	hiddenIndex, knownIndex, spread := slices.Index(list.values, hidden), slices.Index(list.values, known), list.Format(dataset.ComputeRange(list.values))
	cards := list.hideValue(hiddenIndex)
	d := list.newQuestion(g, list.Format(hidden), fmt.Sprintf("The range is %s. The hidden value is the %s. What is it?", spread, hiddenEnd)).SetDiagram(cards)
	if hiddenEnd == "highest" {
		d.AddBuggyAnswer(RangeIsMaximum, spread).SetFeedback(RangeIsMaximum, "%s is the gap from the lowest value to the highest, not the highest value itself.", spread)
	}
	return d.SetHint("The hidden value is %s away from the %s value.", spread, knownEnd).
		SetScaffold(list.Format(known), "What is the %s value?", knownEnd).
		AddSolutionLine("The %s value is {%s}.", knownEnd, list.Format(known)).IllustrateLine(cards.Mark(knownIndex)).
		AddSolutionLine("The %s is one range away: %s %s %s = {%s}.", hiddenEnd, list.Format(known), operator, spread, list.Format(hidden)).
		IllustrateLine(list.buildCards().Mark(knownIndex, hiddenIndex))
}

// plottedGroup is one group's dot plot, on an axis that it shares with another. first, last and peak index its stacks.
type plottedGroup struct {
	plot              *diagram.DotPlot
	first, last, peak int
}

func samplePlottedGroup(g *generator.Sampler, variable dataset.CountVariable) plottedGroup {
	stackCount := g.SelectByLevel(6, 7, 8)
	width := g.SampleInt(3, stackCount)
	first := g.SampleInt(0, stackCount-width)
	counts := make([]int, stackCount)
	copy(counts[first:], dataset.SampleFrequencies(g, width, g.SelectByLevel(4, 5, 5)).Counts)
	peak, _ := dataset.FindUniqueMaximum(counts)
	return plottedGroup{diagram.NewDotPlot(variable.Title, variable.Min, counts).WithRowCount(5).AsCompact(), first, first + width - 1, peak}
}

func (p plottedGroup) formatRange() string {
	return fmt.Sprintf("%d − %d = %d", p.plot.Min+p.last, p.plot.Min+p.first, p.last-p.first)
}

func formatGroupComparison(higherModeGroup, largerRangeGroup int) string {
	if higherModeGroup == largerRangeGroup {
		return fmt.Sprintf("Group %c has the higher mode and the larger range", 'A'+higherModeGroup)
	}
	return fmt.Sprintf("Group %c has the higher mode but the smaller range", 'A'+higherModeGroup)
}

// findLargerGroup returns 0 if first is larger, and otherwise 1.
func findLargerGroup(first, second int) int {
	if first > second {
		return 0
	}
	return 1
}

func generateGroupComparison(g *generator.Sampler) *generator.Draft {
	variable := dataset.SampleCountVariable(g)
	a, b := samplePlottedGroup(g, variable), samplePlottedGroup(g, variable)
	if a.peak == b.peak || a.last-a.first == b.last-b.first {
		return nil
	}
	buildPlots := func(first, second *diagram.DotPlot) diagram.Source {
		return diagram.NewStack(first, second).WithCaptions("Group A", "Group B")
	}
	modeGroup, rangeGroup := findLargerGroup(a.peak, b.peak), findLargerGroup(a.last-a.first, b.last-b.first)
	key, valuesA, valuesB := formatGroupComparison(modeGroup, rangeGroup), dataset.RepeatByCounts(dataset.ListIndexes(len(a.plot.Counts)), a.plot.Counts), dataset.RepeatByCounts(dataset.ListIndexes(len(b.plot.Counts)), b.plot.Counts)
	d := g.NewChoice(generator.ListOptions(key, formatGroupComparison(modeGroup, 1-rangeGroup), formatGroupComparison(1-modeGroup, rangeGroup), formatGroupComparison(1-modeGroup, 1-rangeGroup)),
		"Compare the two groups. Which statement is true?").SetDiagram(buildPlots(a.plot, b.plot))
	if frequencyA, frequencyB := ComputeModeFrequency(valuesA), ComputeModeFrequency(valuesB); frequencyA != frequencyB {
		d.AddBuggyAnswer(ModeIsFrequency, formatGroupComparison(findLargerGroup(frequencyA, frequencyB), rangeGroup))
	}
	if a.last != b.last {
		d.AddBuggyAnswer(RangeIsMaximum, formatGroupComparison(modeGroup, findLargerGroup(ComputeRangeAsMaximum(valuesA), ComputeRangeAsMaximum(valuesB))))
	}
	return d.SetFeedback(ModeIsFrequency, "A taller stack is not a higher mode. Read the number under each group's tallest stack.").
		SetFeedback(RangeIsMaximum, "Reaching a higher value does not make a range larger. Subtract each group's lowest value from its highest.").
		SetHint("Group A's tallest stack is above %d, so that is its mode. Find Group B's mode, then both ranges.", variable.Min+a.peak).
		SetScaffold(generator.FormatWholeNumber(variable.Min+b.peak), "What is the mode of Group B?").
		AddSolutionLine("The modes are under the tallest stacks: %d for A and {%d} for B.", variable.Min+a.peak, variable.Min+b.peak).
		IllustrateLine(buildPlots(a.plot.Mark(a.peak), b.plot.Mark(b.peak))).
		AddSolutionLine("The range of A is %s. The range of B is %s.", a.formatRange(), b.formatRange()).
		IllustrateLine(buildPlots(a.plot.Mark(a.first, a.last), b.plot.Mark(b.first, b.last))).
		AddSolutionLine("So %s.", key)
}

func declareModeAndRangeLesson(l *generator.LessonDraft) {
	low := l.SampleInt(2, 3)
	plot := diagram.NewDotPlot("Shoe size", low-1, []int{0, 1, 3, 5, 2, 1, 0, 0})
	meaning := l.AddMeaning("Two numbers can sum up a group: what is most common, and how spread out it is.").
		Explore("Each dot is one child's shoe size. Tap each button.",
			generator.NewView("The data", plot, "12 children gave their shoe sizes."),
			generator.NewView("Most common", plot.Mark(3), "Size %d has the most dots. It is the mode.", low+2),
			generator.NewView("Spread", plot.Mark(1, 5), "Sizes run from %d to %d. The gap is the range: %[2]d − %[1]d = 4.", low, low+4),
			generator.NewView("One more child", plot.WithCounts([]int{0, 1, 3, 5, 2, 1, 0, 1}).Mark(1, 7), "The mode is still %d, but the range grows: %d − %d = 6.", low+2, low+6, low)).
		AddLine("The mode is the most common value. The range is the highest value minus the lowest.")
	asked := diagram.NewDotPlot("Shoe size", low-1, []int{0, 0, 2, 4, 3, 1, 0})
	dataset.AskNumber(meaning, asked, 3, "What is the range of these shoe sizes?", "Use only the sizes that have dots. Subtract the lowest from the highest.").
		AddLine("The dots run from %d to %d, and %[2]d − %[1]d = 3.", low+1, low+4).Illustrate(asked.Mark(2, 5))
	l.AddWorkedExample(generateListMode)

	list := sampleUnsortedList(l.Sampler, 5).sort()
	lowest, highest := list.values[0], list.values[4]
	l.AddMisconception(RangeIsMaximum, "What is the range of %s?", dataset.FormatList(list.values)).
		Contrast(
			generator.NewClaim(list.buildCards().Mark(0, 4), "I found the gap from %d to %d. It is %d.", lowest, highest, highest-lowest),
			generator.NewClaim(list.buildCards().Mark(4), "The values go up to %d. It is %[1]d.", highest)).
		AddLine("The values start at %d, not at 0, so %d is not the gap.", lowest, highest).
		AddLine("A range needs both ends: %d − %d = %d.", highest, lowest, highest-lowest)
	l.AddFadedExample(generateListMode, 1)
	l.AddFadedExample(generateListRange, 2)
}
