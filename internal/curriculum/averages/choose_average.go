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

func defineChooseAnAverage() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "choose-an-average", Name: "Choosing an average", Topic: item.Averages, Year: 7,
		Description:    "Sees how an outlier moves the mean, and chooses the mean, median, mode or range to suit the data and the question.",
		Prerequisites:  []item.SkillID{"find-the-mean", "find-the-median"},
		Codes:          generator.ParseCodes("AC9M7ST01", "AC9M7ST02", "6.SP.B.5.d"),
		Misconceptions: []item.MisconceptionID{MeanDespiteOutlier, AveragesConfused},
		HomeActivity: "Write down the ages of four children you know, and find the mean and the median. Add a grandparent's age and find both again. " +
			"Which one still describes most of the group?",
		GenerateLesson: generator.NewLesson(declareChooseAverageLesson),
	},
		generator.NewTemplate("typical", "choosing a typical value when there is an outlier", generateTypicalValue),
		generator.NewTemplate("effect", "finding how far an outlier moves an average", generateOutlierEffect),
		generator.NewTemplate("purpose", "choosing the measure that answers a question", generateMeasureForPurpose),
		generator.NewTemplate("match", "telling the mean, median, mode and range apart", generateMeasureMatch),
	)
}

// outlierContext is a measurement whose usual values are from Low to High, and whose outliers are from outlierLow to outlierHigh.
type outlierContext struct {
	description                        string
	low, high, outlierLow, outlierHigh int
}

var outlierContexts = []outlierContext{
	{"the ages of the people at a party", 7, 14, 60, 85},
	{"the minutes that some children take to get to school", 5, 15, 65, 90},
	{"the dollars that some children raised in a fun run", 10, 22, 110, 160},
	{"the runs that some batters scored", 3, 14, 80, 125},
	{"the prices of the toys on a shelf, in dollars", 6, 16, 85, 130},
	{"how many books some children read last term", 2, 9, 40, 60},
	{"some marks out of 100 in a test", 80, 92, 5, 25},
	{"the heights of some sunflowers, in centimetres", 130, 142, 20, 45},
}

// outlierList is ascending values with one outlier, at either end. Its mean is whole with and without the outlier, and
// is outside the range of the other values.
type outlierList struct {
	dataList
	outlierIndex int
}

func sampleOutlierList(g *generator.Sampler) outlierList {
	context, count := g.Pick(outlierContexts[:g.SelectByLevel(6, 7, 8)]...), g.SelectByLevel(5, 5, 6)
	for {
		usual := g.SampleDistinct(count-1, context.low, context.high)
		if dataset.SumValues(usual)%(count-1) != 0 {
			continue
		}
		outlier := g.SampleMatching(context.outlierLow, context.outlierHigh, func(value int) bool { return (dataset.SumValues(usual)+value)%count == 0 })
		if average := (dataset.SumValues(usual) + outlier) / count; average > slices.Max(usual) || average < slices.Min(usual) {
			values := dataset.Sort(append(usual, outlier))
			return outlierList{dataList{dataset.Measurement{Description: context.description}, values}, slices.Index(values, outlier)}
		}
	}
}

func (l outlierList) computeMean() int { return dataset.SumValues(l.values) / len(l.values) }

func (l outlierList) formatMedian() string {
	return l.FormatTenths(dataset.ComputeMiddleTenths(l.values))
}

// shuffleValues returns l as a question shows it, which is in order only at level 1.
func (l outlierList) shuffleValues(g *generator.Sampler) dataList {
	if g.Level == 1 {
		return l.dataList
	}
	return dataList{l.Measurement, g.Shuffle(l.values...)}
}

func generateTypicalValue(g *generator.Sampler) *generator.Draft {
	list := sampleOutlierList(g)
	outlier, cards, side := list.values[list.outlierIndex], list.buildCards(), "above|below"
	if list.outlierIndex == 0 {
		side = "below|above"
	}
	options := map[measure]string{
		median: "The median, " + list.formatMedian(), mean: fmt.Sprintf("The mean, %d", list.computeMean()), dataRange: fmt.Sprintf("The range, %d", dataset.ComputeRange(list.values)),
	}
	if spread := dataset.ComputeRange(list.values); list.outlierIndex == 0 && spread >= list.values[1]-5 {
		return nil
	}
	return g.NewChoice(generator.ListOptions(options[median], options[mean], options[dataRange], fmt.Sprintf("The total, %d", dataset.SumValues(list.values))),
		"The cards show %s. Which number best describes a typical value?", list.Description).SetDiagram(list.shuffleValues(g).buildCards()).
		AddBuggyAnswer(MeanDespiteOutlier, options[chooseMeasureDespiteOutlier()]).
		SetFeedback(MeanDespiteOutlier, "Compare %d with the cards. It lies outside the main group, because %d has pulled it away.", list.computeMean(), outlier).
		SetHint("Look at where most of the %d values lie, and whether one is far away. A typical value is in the main group.", len(list.values)).
		SetScaffold(generator.FormatWholeNumber(outlier), "Which value is far from all the others?").
		AddSolutionLine("One value is far from the rest. The outlier is {%d}.", outlier).IllustrateLine(cards.Mark(list.outlierIndex)).
		AddSolutionLine("It pulls the mean to %d, which is {%s} all the other values.", list.computeMean(), side).
		IllustrateLine(cards.Mark(list.outlierIndex).WithNote("%d ÷ %d = %d", dataset.SumValues(list.values), len(list.values), list.computeMean())).
		AddSolutionLine("%s, stays among most of the values, so it is typical.", options[median]).IllustrateLine(list.crossOutToMiddle())
}

func generateOutlierEffect(g *generator.Sampler) *generator.Draft {
	list := sampleOutlierList(g)
	outlier, cards := list.values[list.outlierIndex], list.buildCards()
	usual := slices.Delete(slices.Clone(list.values), list.outlierIndex, list.outlierIndex+1)
	before, after := list.computeMean(), dataset.SumValues(usual)/len(usual)
	key, question := after, "What is the mean without the outlier?"
	if g.Level > 1 {
		key, question = max(before-after, after-before), "By how much does the mean change if the outlier is removed?"
	}
	d := list.shuffleValues(g).newQuestion(g, generator.FormatWholeNumber(key), fmt.Sprintf("Their mean is %d. %s", before, question)).
		SetHint("Leave out %d, which is far from the rest. Find the mean of the other values.", outlier).
		SetScaffold(generator.FormatWholeNumber(dataset.SumValues(usual)), "Leave out the outlier. What is %s?", dataset.FormatSum(usual)).
		AddSolutionLine("The outlier is {%d}, so leave it out.", outlier).IllustrateLine(cards.CrossOut(list.outlierIndex)).
		AddSolutionLine("The rest add to %d. Their mean is %[1]d ÷ %d = {%d}.", dataset.SumValues(usual), len(usual), after).
		IllustrateLine(cards.CrossOut(list.outlierIndex).WithNote("%d ÷ %d = %d", dataset.SumValues(usual), len(usual), after))
	if g.Level > 1 {
		d.AddSolutionLine("That one value moved the mean by %d − %d = {%d}.", max(before, after), min(before, after), key)
	}
	return d
}

// generateMeasureMatch samples a list in which all four measures are whole and differ.
func generateMeasureMatch(g *generator.Sampler) *generator.Draft {
	count := g.SelectByLevel(5, 5, 7)
	values := g.SampleDistinct(count-1, 1, g.SelectByLevel(9, 20, 20))
	values = g.Shuffle(append(values, values[0])...)
	sorted := dataList{values: dataset.Sort(values)}
	total, modeValue, middle, spread := dataset.SumValues(values), findMode(values), sorted.values[count/2], dataset.ComputeRange(values)
	results := []int{total / count, middle, modeValue, spread}
	if total%count != 0 || len(slices.Compact(dataset.Sort(results))) < len(results) {
		return nil
	}
	partners, cards := dataset.FormatValues(results, 0), sorted.buildCards()
	return g.NewMatch([]string{string(mean), string(median), string(mode), string(dataRange)}, partners, "Match each measure to its value for these cards.").
		SetDiagram(diagram.NewNumberCards(values...)).
		AddBuggyMatch(AveragesConfused, partners[1], partners[0], partners[2], partners[3]).
		AddBuggyMatch(AveragesConfused, partners[0], partners[2], partners[1], partners[3]).
		AddBuggyMatch(AveragesConfused, partners[2], partners[1], partners[0], partners[3]).
		SetFeedback(AveragesConfused, "Two averages are swapped. The mode is the most common, the median is the middle, and the mean is the equal share.").
		SetHint("Put the cards in order, from %d to %d. Then look for the most common value and the middle one.", sorted.values[0], sorted.values[count-1]).
		SetScaffold(partners[2], "Which value appears most often?").
		AddSolutionLine("In order, the middle value is the median: {%d}.", middle).IllustrateLine(sorted.crossOutToMiddle()).
		AddSolutionLine("The most common value is the mode: {%d}.", modeValue).IllustrateLine(cards.Mark(dataset.FindIndexes(sorted.values, modeValue)...)).
		AddSolutionLine("The range is %d − %d = {%d}.", sorted.values[count-1], sorted.values[0], spread).IllustrateLine(cards.Mark(0, count-1)).
		AddSolutionLine("The total is %d, so the mean is %[1]d ÷ %d = {%d}.", total, count, total/count).IllustrateLine(cards.WithNote("%d ÷ %d = %d", total, count, total/count))
}

func generateMeasureForPurpose(g *generator.Sampler) *generator.Draft {
	best := g.Pick(mean, median, mode, dataRange)
	purposes := measurePurposes[best]
	purpose := g.Pick(purposes[g.SelectByLevel(0, 1, 3):g.SelectByLevel(3, 4, 6)]...)
	measures := []string{string(mean), string(median), string(mode), string(dataRange)}
	needs := []string{measureNeeds[mean], measureNeeds[median], measureNeeds[mode], measureNeeds[dataRange]}
	keyIndex := slices.Index(measures, string(best))
	d := g.NewChoice(dataset.ListOptionsFirst(measures, keyIndex), "%s Which measure suits best?", strings.ReplaceAll(purpose.situation, "NAME", g.SampleName()))
	if best == median {
		d.AddBuggyAnswer(MeanDespiteOutlier, string(chooseMeasureDespiteOutlier())).SetFeedback(MeanDespiteOutlier, "%s That would pull the mean away from the rest.", purpose.clue)
	}
	return d.SetHint("%s Think about what each measure tells you.", purpose.clue).
		SetChoiceScaffold(dataset.ListOptionsFirst(needs, keyIndex), "What is needed here?").
		AddSolutionLine("%s", purpose.clue).
		AddSolutionLine("%s is the %s.", measureNeeds[best], strings.ToLower(string(best)))
}

func declareChooseAverageLesson(l *generator.LessonDraft) {
	age, names := l.SampleInt(8, 12), l.SampleNames(4)
	var views []item.ModelView
	for index, guest := range []struct {
		name  string
		extra int
	}{{"Friend", 0}, {"Aunt", 25}, {"Nan", 65}} {
		ages := []int{age - 2, age, age, age, age + 2 + guest.extra}
		graph := diagram.NewColumnGraph("Ages at a party", diagram.NewGraphAxis("Age", 80, 20), append(slices.Clone(names), guest.name), ages).ShowValues(0, 1, 2, 3, 4)
		views = append(views, generator.NewView([]string{"A friend comes", "An aunt comes", "Nan comes"}[index], graph, "The mean is %d. The median is %d.", dataset.SumValues(ages)/len(ages), age))
	}
	l.AddMeaning("One unusual value can drag the mean a long way.").
		Explore("Change the last guest. Watch the mean and the median.", views...).
		AddLine("A value far from the rest is an outlier. It moves the mean, but hardly moves the median.").
		AddLine("Use the median if there is an outlier, and the mean for an equal share.").
		AddLine("Use the mode for the most popular choice, and the range for spread.")
	l.AddWorkedExample(generateTypicalValue)

	list := sampleOutlierList(l.Sampler)
	l.AddMisconception(MeanDespiteOutlier, "These are %s: %s. What is typical?", list.Description, dataset.FormatList(list.values)).
		Contrast(
			generator.NewClaim(list.buildCards().Mark(2), "I used the median. About %s is typical.", list.formatMedian()),
			generator.NewClaim(list.buildCards().WithNote("%d ÷ 5 = %d", dataset.SumValues(list.values), list.computeMean()), "I always use the mean. About %d is typical.", list.computeMean())).
		AddLine("The mean is worked out correctly, but 4 of the 5 values are below it.").
		AddLine("The outlier, %d, pulled it up. The median stays with the group.", list.values[list.outlierIndex])
	l.AddFadedExample(generateOutlierEffect, 1)
	l.AddFadedExample(generateTypicalValue, 2)
}
