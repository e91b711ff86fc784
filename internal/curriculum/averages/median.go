package averages

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineFindTheMedian() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "find-the-median", Name: "Finding the median", Topic: item.Averages, Year: 7,
		Description:    "Finds the middle value of a list or a dot plot, with an odd or an even number of values.",
		Prerequisites:  []item.SkillID{"mode-and-range", "order-decimals"},
		Codes:          generator.ParseCodes("AC9M7ST01", "6.SP.B.5.c"),
		Misconceptions: []item.MisconceptionID{MedianUnsorted, AveragesConfused},
		HomeActivity: "Deal seven playing cards, and put them in order. Remove one from each end until one is left: that is the median. " +
			"Deal an eighth card and try again. What do you do with two in the middle?",
		GenerateLesson: generator.NewLesson(declareMedianLesson),
	},
		generator.NewTemplate("odd", "the median of an odd number of values", generateOddMedian).WithWeight(2),
		generator.NewTemplate("even", "the median of an even number of values", generateEvenMedian).WithWeight(2),
		generator.NewTemplate("plot", "finding the median from a dot plot", generatePlotMedian),
		generator.NewTemplate("missing", "working back from a median", generateValueFromMedian).AtLevels(2, 3),
	)
}

const medianReminder = "The median is the middle value once they are in order."

func generateOddMedian(g *generator.Sampler) *generator.Draft {
	list := sampleUnsortedList(g, g.SelectByLevel(5, 7, 9))
	if g.Level > 1 && g.SampleOneIn(2) {
		list.values[0] = list.values[g.SampleInt(2, len(list.values)-1)]
	}
	return list.generateMedian(g)
}

func generateEvenMedian(g *generator.Sampler) *generator.Draft {
	list := sampleUnsortedList(g, g.SelectByLevel(4, 6, 8))
	if isExact := dataset.ComputeMiddleTenths(dataset.Sort(list.values))%10 == 0; !isExact && (g.Level == 1 || list.Places > 0) {
		return nil
	}
	return list.generateMedian(g)
}

// crossOutToMiddle returns the cards of l with all but the middle one or two crossed out.
func (l dataList) crossOutToMiddle() *diagram.DataCards {
	middle := dataset.ListMiddleIndexes(len(l.values))
	outer := slices.DeleteFunc(dataset.ListIndexes(len(l.values)), func(index int) bool { return slices.Contains(middle, index) })
	return l.buildCards().CrossOut(outer...).Mark(middle...)
}

func (l dataList) generateMedian(g *generator.Sampler) *generator.Draft {
	sorted, count := l.sort(), len(l.values)
	key := l.FormatTenths(dataset.ComputeMiddleTenths(sorted.values))
	d := l.addOtherAverages(l.newQuestion(g, key, "What is the median?"), median, medianReminder).
		AddBuggyAnswer(MedianUnsorted, l.FormatTenths(computeUnsortedMedianTenths(l.values))).RequireDiagnostic().
		SetFeedback(MedianUnsorted, "That is the middle of the cards as they lie. Put them in order first, starting with %s.", l.Format(sorted.values[0])).
		SetHint("Write the values in order first, from %s up to %s.", l.Format(sorted.values[0]), l.Format(sorted.values[count-1])).
		SetScaffold(l.Format(sorted.values[1]), "Put the values in order. The first is %s. Which value comes next?", l.Format(sorted.values[0])).
		AddSolutionLine("Put the values in order, starting with the lowest, {%s}.", l.Format(sorted.values[0])).IllustrateLine(sorted.buildCards())
	if count%2 == 1 {
		return d.AddSolutionLine("Cross out one from each end until only {%s} is left.", key).IllustrateLine(sorted.crossOutToMiddle()).
			AddSolutionLine("It has %d values on each side, so the median is %s.", count/2, key)
	}
	lower, upper := l.Format(sorted.values[count/2-1]), l.Format(sorted.values[count/2])
	return d.AddSolutionLine("Cross out one from each end until two are left: %s and {%s}.", lower, upper).IllustrateLine(sorted.crossOutToMiddle()).
		AddSolutionLine("The median is halfway between them: (%s + %s) ÷ 2 = {%s}.", lower, upper, key)
}

func generatePlotMedian(g *generator.Sampler) *generator.Draft {
	data := dataset.SampleFrequencies(g, g.SelectByLevel(4, 5, 7), g.SelectByLevel(4, 5, 6))
	values, plot := data.ListValues(), data.BuildDotPlot()
	count := len(values)
	if count%2 == 0 && g.Level < item.MaxLevel {
		return nil
	}
	key, lower, upper := generator.FormatDecimal(dataset.ComputeMiddleTenths(values), 1), values[(count-1)/2], values[count/2]
	counted := plot.ShowCounts(dataset.ListIndexes(len(data.Counts))...)
	d := dataList{values: values}.addOtherAverages(g.NewTyped(key, "Each dot is one %s. What is the median of the data?", data.FormatSubject()), median, medianReminder).
		SetDiagram(plot).
		SetHint("The dots are already in order, starting at %d. Count them all, then count along to the middle.", data.Min).
		SetScaffold(generator.FormatWholeNumber(count), "How many dots are there altogether?").
		AddSolutionLine("Count the dots: %s = {%d}.", dataset.FormatSum(data.Counts), count).IllustrateLine(counted)
	if count%2 == 1 {
		return d.AddSolutionLine("The middle dot has %d on each side. Counting from the left, it is dot {%d}.", count/2, count/2+1).IllustrateLine(counted.Mark(lower-data.Min)).
			AddSolutionLine("That dot is in the stack above {%s}, so that is the median.", key)
	}
	d.AddSolutionLine("Counting from the left, the middle two are dot %d and dot {%d}.", count/2, count/2+1).IllustrateLine(counted.Mark(lower-data.Min, upper-data.Min))
	if lower == upper {
		return d.AddSolutionLine("Both are in the stack above {%s}, so that is the median.", key)
	}
	return d.AddSolutionLine("They are above %d and %d. The median is halfway between: {%s}.", lower, upper, key)
}

func generateValueFromMedian(g *generator.Sampler) *generator.Draft {
	list := sampleUnsortedList(g, g.SelectByLevel(4, 4, 6)).sort()
	middle := g.Shuffle(dataset.ListMiddleIndexes(len(list.values))...)
	hidden, known := list.values[middle[0]], list.values[middle[1]]
	if (hidden+known)%2 != 0 {
		return nil
	}
	centre, gap, operator := list.Format((hidden+known)/2), list.Format(max(hidden-known, known-hidden)/2), "+"
	if hidden < known {
		operator = "−"
	}
	cards := list.hideValue(middle[0])
	return list.newQuestion(g, list.Format(hidden), fmt.Sprintf("They are in order, and the median is %s. What is the hidden value?", centre)).SetDiagram(cards).
		SetHint("There are two middle cards. The median, %s, is halfway between %s and the hidden value.", centre, list.Format(known)).
		SetScaffold(gap, "How far is %s from the median, %s?", list.Format(known), centre).
		AddSolutionLine("The median is halfway between the two middle cards.").IllustrateLine(cards.Mark(middle...)).
		AddSolutionLine("The gap between %s and the median, %s, is {%s}.", list.Format(known), centre, gap).IllustrateLine(cards.Mark(middle[1])).
		AddSolutionLine("Go the same distance the other way: %s %s %s = {%s}.", centre, operator, gap, list.Format(hidden)).IllustrateLine(list.buildCards().Mark(middle...))
}

func declareMedianLesson(l *generator.LessonDraft) {
	sortedHeights, names := dataset.Sort(l.SampleDistinct(5, 2, 10)), []string{"A", "B", "C", "D", "E"}
	order := l.Pick([]int{2, 0, 4, 1, 3}, []int{3, 4, 0, 2, 1}, []int{1, 2, 4, 0, 3})
	axis, all := diagram.NewGraphAxis("Height (cm)", 10, 1).LabelEvery(2), dataset.ListIndexes(5)
	sortedNames := make([]string, len(order))
	for position, rank := range order {
		sortedNames[rank] = names[position]
	}
	sorted := diagram.NewColumnGraph("Five seedlings", axis, sortedNames, sortedHeights).ShowValues(all...)
	meaning := l.AddMeaning("The median is the value in the middle.").
		Explore("Find the seedling of middle height.",
			generator.NewView("As planted", diagram.NewColumnGraph("Five seedlings", axis, names, dataset.Select(sortedHeights, order)).ShowValues(all...), "They are mixed up, so the middle height is hard to see."),
			generator.NewView("In order", sorted, "Now they go from shortest to tallest."),
			generator.NewView("The middle", sorted.Mark(2), "Two are shorter than %d cm, and two are taller.", sortedHeights[2])).
		AddLine("Put the values in order. The middle one is called the median.").
		AddLine("If two values share the middle, the median is halfway between them.")
	low := l.SampleInt(2, 9)
	asked := diagram.NewNumberCards(low, low+2, low+6, low+11)
	dataset.AskNumber(meaning, asked, low+4, "These values are in order. What is the median?", "Two cards share the middle. Find the number halfway between them.").
		AddLine("Halfway between %d and %d is %d.", low+2, low+6, low+4).Illustrate(asked.Mark(1, 2))
	l.AddWorkedExample(generateEvenMedian)

	ordered := sampleUnsortedList(l.Sampler, 5).sort()
	mixed := dataList{ordered.Measurement, dataset.Select(ordered.values, []int{3, 0, 4, 1, 2})}
	l.AddMisconception(MedianUnsorted, "What is the median of %s?", dataset.FormatList(mixed.values)).
		Contrast(
			generator.NewClaim(ordered.crossOutToMiddle(), "I put them in order first. It is %d.", ordered.values[2]),
			generator.NewClaim(mixed.crossOutToMiddle(), "I took the middle of the list. It is %d.", mixed.values[2])).
		AddLine("%d is the highest value, so it cannot be the middle one.", mixed.values[2]).
		AddLine("Order first. Then %d has two values below it and two above.", ordered.values[2])
	l.AddFadedExample(generateOddMedian, 1)
	l.AddFadedExample(generateEvenMedian, 2)
}
