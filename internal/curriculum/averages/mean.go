package averages

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineFindTheMean() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "find-the-mean", Name: "Finding the mean", Topic: item.Averages, Year: 7,
		Description:    "Finds the mean of a list or a frequency table by sharing the total equally, and works back from a mean.",
		Prerequisites:  []item.SkillID{"mode-and-range", "divide-decimal-by-whole"},
		Codes:          generator.ParseCodes("AC9M7ST01", "6.SP.B.5.c"),
		Misconceptions: []item.MisconceptionID{MeanIsTotal, MeanSkipsZero, AveragesConfused},
		HomeActivity: "Make four uneven piles of pegs or pasta, and leave a fifth place empty. Move pieces until all five places are equal. " +
			"Check by adding and dividing by five. Why does the empty place count?",
		GenerateLesson: generator.NewLesson(declareMeanLesson),
	},
		generator.NewTemplate("list", "finding the mean of a list", generateListMean).WithWeight(2),
		generator.NewTemplate("zero", "the mean of values that include zero", generateMeanWithZero),
		generator.NewTemplate("table", "finding the mean from a frequency table", generateTableMean).AtLevels(2, 3),
		generator.NewTemplate("missing", "working back from a mean", generateValueFromMean),
	)
}

const meanReminder = "The mean is the total shared equally among all the values."

// sampleListWithMean returns a list whose mean is whole if isWhole is set, and otherwise has at most one decimal place.
func sampleListWithMean(g *generator.Sampler, isWhole bool) dataList {
	count, measurement := g.SelectByLevel(g.SampleInt(3, 4), g.SampleInt(4, 6), g.SampleInt(5, 6)), dataset.SampleMeasurement(g, false)
	for {
		values := dataset.SampleValues(g, count, measurement.Low, g.SelectByLevel(measurement.Low+10, measurement.Low+20, measurement.High))
		if total := dataset.SumValues(values); dataset.ComputeRange(values) > 2 && (total%count == 0 || !isWhole && 10*total%count == 0) {
			return dataList{measurement, values}
		}
	}
}

func generateListMean(g *generator.Sampler) *generator.Draft {
	return sampleListWithMean(g, g.Level < item.MaxLevel).generateMean(g)
}

var zeroScoreDescriptions = []string{
	"the goals that a team scored in each game", "how many fish each person caught", "the rain that fell each day, in millimetres",
	"how many eggs were collected each day", "how many cousins some children have", "how many koalas were seen on each walk",
}

func generateMeanWithZero(g *generator.Sampler) *generator.Draft {
	count, zeroCount := g.SelectByLevel(g.SampleInt(3, 4), 5, g.SampleInt(6, 8)), g.SelectByLevel(1, 1, 2)
	values := g.Shuffle(append(dataset.SampleValues(g, count-zeroCount, 1, 11), make([]int, zeroCount)...)...)
	if total := dataset.SumValues(values); total*g.SelectByLevel(1, 10, 10)%count != 0 || 10*total%(count-zeroCount) != 0 {
		return nil
	}
	return dataList{dataset.Measurement{Description: g.Pick(zeroScoreDescriptions...)}, values}.generateMean(g).
		AddBuggyAnswer(MeanSkipsZero, generator.FormatDecimal(computeMeanWithoutZerosTenths(values), 1)).
		SetFeedback(MeanSkipsZero, "Check what you divided by. A card that shows 0 is still one of the values.")
}

func (l dataList) generateMean(g *generator.Sampler) *generator.Draft {
	total, count := dataset.SumValues(l.values), len(l.values)
	key, cards := l.FormatTenths(10*total/count), l.buildCards()
	return l.addOtherAverages(l.newQuestion(g, key, "What is the mean?"), mean, meanReminder).RequireDiagnostic().
		AddBuggyAnswer(MeanIsTotal, generator.FormatWholeNumber(computeUndividedMean(l.values))).
		SetFeedback(MeanIsTotal, "%d is the total. Now share it equally among all the cards.", total).
		SetHint("Add all the values, starting with %s. Then share the total equally among the cards.", dataset.FormatSum(l.values[:2])).
		SetChoiceScaffold(listTotalOptions(g, total), "What is %s?", dataset.FormatSum(l.values)).
		AddSolutionLine("Add the values: %s = {%d}.", dataset.FormatSum(l.values), total).IllustrateLine(cards.WithNote("Total: %d", total)).
		AddSolutionLine("Count the values: there are {%d}.", count).IllustrateLine(cards.Mark(dataset.ListIndexes(count)...).WithNote("Total: %d, shared among %d", total, count)).
		AddSolutionLine("Share the total equally. The mean is %d ÷ %d = {%s}.", total, count, key).
		IllustrateLine(diagram.NewDataCards(slices.Repeat([]string{key}, count)...).WithNote("%d ÷ %d = %s", total, count, key))
}

// listTotalOptions returns total and two near misses. A typed scaffold for a total would accept the buggy answer of MeanIsTotal.
func listTotalOptions(g *generator.Sampler, total int) []string {
	offsets := g.Pick([]int{-2, -1}, []int{-1, 2}, []int{1, 10}, []int{-2, 10})
	return dataset.FormatValues([]int{total, total + offsets[0], total + offsets[1]}, 0)
}

func generateTableMean(g *generator.Sampler) *generator.Draft {
	data := dataset.SampleFrequencies(g, g.SelectByLevel(3, 3, 4), g.SelectByLevel(5, 6, 9))
	values := data.ListValues()
	total, count := dataset.SumValues(values), len(values)
	if 10*total%count != 0 {
		return nil
	}
	table, worked := diagram.NewTable(data.FormatNounHeading()+"|Frequency"), diagram.NewTable(data.FormatNounHeading()+"|Frequency|Total")
	var products []int
	for index, value := range data.ListLevels() {
		products = append(products, value*data.Counts[index])
		table, worked = table.AddRow("%d|%d", value, data.Counts[index]), worked.AddRow("%d|%d|%[1]d × %[2]d = %d", value, data.Counts[index], products[index])
	}
	key, last := generator.FormatDecimal(10*total/count, 1), len(products)-1
	nouns := strings.ToLower(data.FormatNounHeading())
	d := dataList{values: values}.addOtherAverages(g.NewTyped(key, "The table shows how many %s some %s %s. What is the mean?", nouns, data.FormatSubjects(), data.Verb), mean, meanReminder)
	if data.Min == 0 {
		d.AddBuggyAnswer(MeanSkipsZero, generator.FormatDecimal(computeMeanWithoutZerosTenths(values), 1)).
			SetFeedback(MeanSkipsZero, "Check what you divided by. The %s in the row for 0 count too.", data.FormatSubjects())
	}
	return d.SetDiagram(table).
		AddBuggyAnswer(MeanIsTotal, generator.FormatWholeNumber(computeUndividedMean(values))).
		SetFeedback(MeanIsTotal, "%d is the total number of %s. Now share it equally among all the %s.", total, nouns, data.FormatSubjects()).
		SetHint("The last row stands for %d × %d %s. Find each row's total in that way.", data.Min+last, data.Counts[last], nouns).
		SetScaffold(generator.FormatWholeNumber(products[last]), "How many %s does the last row stand for altogether?", nouns).
		AddSolutionLine("Multiply each value by its frequency, then add: %s = {%d}.", dataset.FormatSum(products), total).IllustrateLine(worked.WithColumnTone(2, diagram.Highlighted)).
		AddSolutionLine("Add the frequencies to count the %s: %s = {%d}.", data.FormatSubjects(), dataset.FormatSum(data.Counts), count).IllustrateLine(worked.WithColumnTone(1, diagram.Highlighted)).
		AddSolutionLine("The mean is %d ÷ %d = {%s}.", total, count, key)
}

func generateValueFromMean(g *generator.Sampler) *generator.Draft {
	list := sampleListWithMean(g, true)
	count, total := len(list.values), dataset.SumValues(list.values)
	known, hidden, cards := list.values[:count-1], list.values[count-1], list.hideValue(count-1)
	if hidden == total/count {
		return nil
	}
	return list.newQuestion(g, list.Format(hidden), fmt.Sprintf("The mean of all %d values is %d. What is the hidden value?", count, total/count)).SetDiagram(cards).
		SetHint("A mean of %d has the same total as %d cards that all show %[1]d. Find that total first.", total/count, count).
		SetScaffold(generator.FormatWholeNumber(total), "The total is the mean times the number of values. What is %d × %d?", total/count, count).
		AddSolutionLine("The total must be %d × %d = {%d}.", total/count, count, total).IllustrateLine(cards.WithNote("Total: %d", total)).
		AddSolutionLine("The other cards make %s = {%d}.", dataset.FormatSum(known), total-hidden).IllustrateLine(cards.Mark(dataset.ListIndexes(count-1)...).WithNote("%d + ? = %d", total-hidden, total)).
		AddSolutionLine("The hidden value is %d − %d = {%d}.", total, total-hidden, hidden).IllustrateLine(list.buildCards().Mark(count - 1))
}

func declareMeanLesson(l *generator.LessonDraft) {
	share, names := l.SampleInt(4, 6), l.SampleNames(4)
	graph := diagram.NewColumnGraph("Shells found", diagram.NewGraphAxis("Shells", 10, 1).LabelEvery(2), names, []int{share + 3, share - 1, share + 1, share - 3}).ShowValues(0, 1, 2, 3)
	meaning := l.AddMeaning("The mean is what everyone would have if they shared equally.").
		Explore("Move shells from tall columns to short ones, until they are level.",
			generator.NewView("Start", graph, "They found %s = %d shells.", dataset.FormatSum(graph.Values), 4*share),
			generator.NewView("Move 3", graph.WithValues([]int{share, share - 1, share + 1, share}).Mark(0, 3), "%s gives 3 to %s. The total is still %d.", names[0], names[3], 4*share),
			generator.NewView("Move 1 more", graph.WithValues([]int{share, share, share, share}).Mark(1, 2), "Now all 4 children have %d. That is %d ÷ 4.", share, 4*share)).
		AddLine("This equal share is called the mean.").
		AddLine("To find it, add the values and divide by how many there are.")
	askedShare := share + l.Pick(-1, 1)
	asked := diagram.NewColumnGraph("Shells found", graph.Axis, l.SampleNames(3), []int{askedShare - 2, askedShare + 3, askedShare - 1}).ShowValues(0, 1, 2)
	dataset.AskNumber(meaning, asked, askedShare, "These children share their shells equally. How many does each get?", "Add all the shells, then divide by the number of children.").
		AddLine("The mean is %d ÷ 3 = %d.", 3*askedShare, askedShare).Illustrate(asked.WithValues([]int{askedShare, askedShare, askedShare}))
	l.AddWorkedExample(generateListMean)

	unit := l.SampleInt(2, 3)
	goals := diagram.NewColumnGraph("", diagram.NewGraphAxis("Goals", 12, 2), []string{"1", "2", "3"}, []int{0, 2 * unit, 4 * unit}).WithNamesTitle("Game").AsCompact().ShowValues(0, 1, 2)
	l.AddMisconception(MeanSkipsZero, "A team scores %s goals in three games. What is the mean?", dataset.FormatList(goals.Values)).
		Contrast(
			generator.NewClaim(goals.WithValues([]int{2 * unit, 2 * unit, 2 * unit}), "I shared %d among 3 games. It is %d.", 6*unit, 2*unit),
			generator.NewClaim(goals.WithValues([]int{0, 3 * unit, 3 * unit}), "I left out the 0. It is %d.", 3*unit)).
		AddLine("The game with 0 goals was still played, so it gets a share.").
		AddLine("Divide by all 3 games: %d ÷ 3 = %d.", 6*unit, 2*unit)
	l.AddFadedExample(generateListMean, 1)
	l.AddFadedExample(generateMeanWithZero, 2)
}
