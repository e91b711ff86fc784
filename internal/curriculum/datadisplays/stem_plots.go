package datadisplays

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/averages"
	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineStemAndLeafPlots() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "stem-and-leaf-plots", Name: "Stem-and-leaf plots", Topic: item.DataDisplays, Year: 7,
		Description:    "Makes a row of a stem-and-leaf plot, finds the median and range from one, and compares two groups back to back.",
		Prerequisites:  []item.SkillID{"dot-plots", "find-the-median"},
		Codes:          generator.ParseCodes("AC9M7ST02", "6.SP.B.4", "7.SP.B.4"),
		Misconceptions: []item.MisconceptionID{LeafWithoutStem, averages.RangeIsMaximum},
		HomeActivity: "List the ages of 15 relatives and friends. Write the tens down a page as stems, and each last digit as a leaf, in order. " +
			"Count to the middle leaf to find the median age. Which stem has the most leaves?",
		GenerateLesson: generator.NewLesson(declareStemPlotLesson),
	},
		generator.NewTemplateFrom("leaves", "writing the leaves for a stem", sampleStemData, stemData.generateLeaves),
		generator.NewTemplateFrom("range", "finding the range from a plot", sampleStemData, stemData.generateRange),
		generator.NewTemplateFrom("median", "finding the median from a plot", sampleStemData, stemData.generateMedian),
		generator.NewTemplate("back-to-back", "comparing two groups back to back", generateBackToBack).AtLevels(2, 3),
	)
}

// stemData is values in ascending order, with a value for the key that is not among them.
type stemData struct {
	dataset.Measurement
	values   []int
	keyValue int
}

// sampleStemValues returns count values that cluster in the middle of the measurement's range, with at most 6 on a stem.
func sampleStemValues(g *generator.Sampler, measurement dataset.Measurement, count int) []int {
	const maxLeafCount = 6
	var values []int
	var leafCounts [10]int
	for len(values) < count {
		value := g.SampleInt(measurement.Low, measurement.High)
		if len(values)%2 == 0 {
			value = (value + g.SampleInt(measurement.Low, measurement.High)) / 2
		}
		if leafCounts[value/10]++; leafCounts[value/10] <= maxLeafCount {
			values = append(values, value)
		}
	}
	return dataset.Sort(values)
}

func sampleStemData(g *generator.Sampler) stemData {
	measurement := dataset.SampleMeasurement(g, g.Level == item.MaxLevel && g.SampleOneIn(2))
	values := sampleStemValues(g, measurement, g.SelectByLevel(9, g.Pick(11, 13), g.SampleInt(13, 16)))
	middleStem := max(values[len(values)/2]/10, 1)
	return stemData{measurement, values, g.SampleMatching(10*middleStem+1, 10*middleStem+9, func(value int) bool { return value%10 != middleStem && !slices.Contains(values, value) })}
}

func (s stemData) buildPlot() *diagram.StemPlot {
	return diagram.NewStemPlot(s.Title, s.Unit, s.keyValue, s.values).WithPlaces(s.Places)
}

// formatLeafReading returns a clause that reads value, which is its blank.
func (s stemData) formatLeafReading(value int) string {
	return fmt.Sprintf("stem %d with leaf %d, which is {%s}", value/10, value%10, s.Format(value))
}

func formatLeaves(leaves []int) string { return strings.Join(dataset.FormatValues(leaves, 0), ", ") }

// generateLeaves asks for a stem with a repeated value. The distractors drop the repeat, keep the order of the cards,
// and have whole values at level 1, or one wrong leaf above it.
func (s stemData) generateLeaves(g *generator.Sampler) *generator.Draft {
	repeated := g.Pick(s.values...)
	stem, items := repeated/10, g.Shuffle(append(slices.Clone(s.values), repeated)...)
	var indexes, unordered []int
	for index, value := range items {
		if value/10 == stem {
			indexes, unordered = append(indexes, index), append(unordered, readLeafOnly(value))
		}
	}
	leaves := dataset.Sort(unordered)
	if len(leaves) < 4 || len(leaves) > 6 || stem == 0 {
		return nil
	}
	key, cards, stemValues := formatLeaves(leaves), s.BuildCards(items), dataset.Sort(dataset.Select(items, indexes))
	whole := stemData{s.Measurement, dataset.Sort(items), s.keyValue}
	first := slices.Index(whole.values, stemValues[0])
	nearMiss := strings.Join(dataset.FormatValues(stemValues, s.Places), ", ")
	if g.Level > 1 {
		nearMiss = formatLeaves(dataset.Sort(append([]int{readLeafOnly(g.Pick(items...))}, unordered[1:]...)))
	}
	return g.NewChoice(generator.ListOptions(key, formatLeaves(slices.Compact(slices.Clone(leaves))), formatLeaves(unordered), nearMiss),
		"These values go in an ordered stem-and-leaf plot. Which leaves go beside stem %d?", stem).SetDiagram(cards).
		SetHint("Find every value from %s to %s. Each gives one leaf: its last digit.", s.Format(10*stem), s.Format(10*stem+9)).
		SetScaffold(generator.FormatWholeNumber(len(leaves)), "How many cards have values from %s to %s?", s.Format(10*stem), s.Format(10*stem+9)).
		AddSolutionLine("Stem %d takes the values from %s to %s. There are {%d}.", stem, s.Format(10*stem), s.Format(10*stem+9), len(leaves)).IllustrateLine(cards.Mark(indexes...)).
		AddSolutionLine("In order, they are %s.", english.FormatList(dataset.FormatValues(stemValues, s.Places)...)).IllustrateLine(s.BuildCards(stemValues)).
		AddSolutionLine("Write each last digit, even if it repeats: %s.", key).IllustrateLine(whole.buildPlot().Mark(dataset.ListIndexes(first + len(leaves))[first:]...))
}

func (s stemData) generateRange(g *generator.Sampler) *generator.Draft {
	last, plot := len(s.values)-1, s.buildPlot()
	low, high := s.values[0], s.values[last]
	d := g.NewTyped(s.Format(high-low), "What is the range of this data?").SetDiagram(plot).
		AddBuggyAnswer(averages.RangeIsMaximum, s.Format(averages.ComputeRangeAsMaximum(s.values))).
		SetFeedback(averages.RangeIsMaximum, "%s is the highest value. The range is how far that is from the lowest value.", s.Format(high))
	if gap := readLeafOnly(high) - readLeafOnly(low); gap > 0 {
		d.AddBuggyAnswer(LeafWithoutStem, generator.FormatWholeNumber(gap)).SetFeedback(LeafWithoutStem, "That uses only the leaves. Put each leaf with its stem first, as the key shows.")
	}
	return d.SetHint("The lowest value is the first leaf on stem %d. The highest is the last leaf on stem %d.", low/10, high/10).
		SetScaffold(s.Format(low), "Use the key. What is the lowest value?").IllustrateScaffold(plot.Mark(0)).
		AddSolutionLine("The lowest is %s.", s.formatLeafReading(low)).IllustrateLine(plot.Mark(0)).
		AddSolutionLine("The highest is %s.", s.formatLeafReading(high)).IllustrateLine(plot.Mark(0, last)).
		AddSolutionLine("The range is %s − %s = {%s}.", s.Format(high), s.Format(low), s.Format(high-low))
}

func (s stemData) generateMedian(g *generator.Sampler) *generator.Draft {
	count, plot, middle := len(s.values), s.buildPlot(), dataset.ListMiddleIndexes(len(s.values))
	tenths, lower := dataset.ComputeMiddleTenths(s.values), s.values[middle[0]]
	if tenths%10 != 0 && s.Places > 0 {
		return nil
	}
	key, crossed := s.FormatTenths(tenths), plot.CrossOut(dataset.ListIndexes(count)...).Mark(middle...)
	d := g.NewTyped(key, "What is the median of this data?").SetDiagram(plot).
		SetHint("The leaves are already in order, starting on stem %d. Count them, then count along to the middle.", s.values[0]/10).
		SetScaffold(generator.FormatWholeNumber(count), "How many leaves are there?").
		AddSolutionLine("Each leaf is one value. There are {%d}.", count).IllustrateLine(plot.Mark(dataset.ListIndexes(count)...))
	if len(middle) == 2 {
		upper := s.values[middle[1]]
		return d.AddSolutionLine("Cross out %d from each end. That leaves %s and {%s}.", middle[0], s.Format(lower), s.Format(upper)).IllustrateLine(crossed).
			AddSolutionLine("The median is halfway: (%s + %s) ÷ 2 = {%s}.", s.Format(lower), s.Format(upper), key)
	}
	return d.AddBuggyAnswer(LeafWithoutStem, generator.FormatWholeNumber(readLeafOnly(lower))).
		SetFeedback(LeafWithoutStem, "%d is only the middle leaf. Put it with its stem, as the key shows.", readLeafOnly(lower)).
		AddSolutionLine("Cross out {%d} from each end to leave the middle one.", middle[0]).IllustrateLine(crossed).
		AddSolutionLine("The median is %s.", s.formatLeafReading(lower))
}

func generateBackToBack(g *generator.Sampler) *generator.Draft {
	s, names := sampleStemData(g), []string{"Group A", "Group B"}
	count := g.SelectByLevel(7, 7, g.Pick(9, 11))
	left, right := sampleStemValues(g, s.Measurement, count), sampleStemValues(g, s.Measurement, count)
	leftMedian, rightMedian := left[count/2], right[count/2]
	high, low := max(leftMedian, rightMedian), min(leftMedian, rightMedian)
	if high == low || s.keyValue == high || s.keyValue == low {
		return nil
	}
	s.values = right
	plot := s.buildPlot().WithLeftSide(names[0], names[1], left)
	d := g.NewTyped(s.Format(high-low), "Each group has %d values. How far apart are their medians?", count).SetDiagram(plot)
	if gap := readLeafOnly(high) - readLeafOnly(low); gap != 0 && high/10 != low/10 {
		d.AddBuggyAnswer(LeafWithoutStem, generator.FormatWholeNumber(intmath.Abs(gap))).SetFeedback(LeafWithoutStem, "That compares only the leaves. The two medians are on different stems.")
	}
	return d.SetHint("Count to leaf %d of %d on each side. On both sides, each row starts next to the stem.", count/2+1, count).
		SetScaffold(s.Format(rightMedian), "What is the median of %s, on the right?", names[1]).
		AddSolutionLine("The middle value of B is %s.", s.formatLeafReading(rightMedian)).IllustrateLine(plot.Mark(count/2)).
		AddSolutionLine("Read A outwards from the stems. Its middle is %s.", s.formatLeafReading(leftMedian)).IllustrateLine(plot.Mark(count/2, count+count/2)).
		AddSolutionLine("The medians differ by %s − %s = {%s}.", s.Format(high), s.Format(low), s.Format(high-low))
}

func declareStemPlotLesson(l *generator.LessonDraft) {
	values := []int{l.SampleInt(22, 28), 31, 34, 34, l.SampleInt(36, 39), 40, l.SampleInt(43, 48)}
	data := stemData{dataset.Measurement{Title: "Basketball scores", Unit: "points"}, values, 35}
	plot, cards := data.buildPlot(), data.BuildCards(values)
	buildView := func(label string, indexes []int, caption string, args ...any) item.ModelView {
		return generator.NewView(label, diagram.NewStack(cards.Mark(indexes...), plot.Mark(indexes...)), caption, args...)
	}
	meaning := l.AddMeaning("A stem-and-leaf plot groups values, and still shows every one.").
		Explore("Tap each group of scores. See where its digits go.",
			buildView("Twenties", []int{0}, "%d splits into the stem 2 and the leaf %d.", values[0], values[0]%10),
			buildView("Thirties", []int{1, 2, 3, 4}, "Four scores share the stem 3. A repeated score repeats its leaf."),
			buildView("Forties", []int{5, 6}, "40 needs a leaf too: 0. Leaves go in order, lowest first.")).
		AddLine("The leaf is a value's last digit. The stem is the rest.").
		AddLine("The key shows how to put them back together.")
	asked := sampleStemData(l.Sampler)
	last := len(asked.values) - 1
	dataset.AskNumber(meaning, asked.buildPlot(), asked.values[last], "What is the highest value in this plot?", "Take the last leaf in the last row, and put it with its stem.").
		AddLine("Stem %d with leaf %d is %d.", asked.values[last]/10, asked.values[last]%10, asked.values[last]).Illustrate(asked.buildPlot().Mark(last))
	generateMedian := func(g *generator.Sampler) *generator.Draft { return sampleStemData(g).generateMedian(g) }
	l.AddWorkedExample(generateMedian)
	l.AddMisconception(LeafWithoutStem, "What is the median of these basketball scores?").
		Contrast(
			generator.NewClaim(plot.Mark(3), "The middle leaf is 4, on stem 3. It is 34."),
			generator.NewClaim(plot.Mark(3), "The middle leaf is 4. It is 4.")).
		AddLine("Every score is at least %d, so the median cannot be 4.", values[0]).
		AddLine("A leaf is only the last digit. With its stem, it is 34.")
	l.AddFadedExample(generateMedian, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleStemData(g).generateRange(g) }, 2)
}
