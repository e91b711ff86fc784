package sampling

import (
	"fmt"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineSampleVariation() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "sample-variation", Name: "How samples vary", Topic: item.Sampling, Year: 8,
		Description:    "Expects random samples to differ, measures how much they do, and knows that larger samples differ less.",
		Prerequisites:  []item.SkillID{"fair-samples", "mode-and-range"},
		Codes:          generator.ParseCodes("AC9M8ST03", "7.SP.A.2"),
		Misconceptions: []item.MisconceptionID{SmallSampleIsEnough, SamplesMatchExactly},
		HomeActivity: "Shuffle a pack of cards, deal 4, and find the percentage that are red. Do it five times. Then do it five times with 20 cards. " +
			"Which set of percentages has the smaller range?",
		GenerateLesson: generator.NewLesson(declareSampleVariationLesson),
	},
		generator.NewTemplateFrom("range", "measuring how much samples vary", sampleRepeatedSurveys, repeatedSurveys.generateRangeComparison),
		generator.NewTemplateFrom("size", "linking sample size to variation", sampleRepeatedSurveys, repeatedSurveys.generateSizeChoice),
		generator.NewTemplate("predict", "predicting a second sample", generateSecondSample),
		generator.NewTemplate("combine", "combining samples into a better estimate", generateCombinedEstimate),
	)
}

// sampleResults is the number of random samples, all of one size, that gave each multiple of 10% from 0% to 100%.
type sampleResults struct {
	size   int
	counts []int
}

const resultsTitle = "Per cent who said yes (rounded)"

const repeatCount, maxStackHeight = 10, 7

// simulateSamples draws repeatCount samples of size from a population in which percentage say yes.
func simulateSamples(g *generator.Sampler, size, percentage int) sampleResults {
	for {
		counts := make([]int, 11)
		for range repeatCount {
			yesCount := 0
			for range size {
				if g.SampleInt(1, 100) <= percentage {
					yesCount++
				}
			}
			counts[(20*yesCount+size)/(2*size)]++
		}
		if slices.Max(counts) <= maxStackHeight {
			return sampleResults{size, counts}
		}
	}
}

// findEnds returns the indexes of the lowest and the highest result.
func (r sampleResults) findEnds() []int {
	results := dataset.RepeatByCounts(dataset.ListIndexes(len(r.counts)), r.counts)
	return []int{results[0], results[len(results)-1]}
}

func (r sampleResults) computeRange() int { return 10 * dataset.ComputeRange(r.findEnds()) }

// formatRange returns the subtraction that gives the range, which is its blank.
func (r sampleResults) formatRange() string {
	return fmt.Sprintf("%d%% − %d%% = {%d}%%", 10*r.findEnds()[1], 10*r.findEnds()[0], r.computeRange())
}

func (r sampleResults) buildPlot() *diagram.DotPlot {
	return diagram.NewDotPlot(resultsTitle, 0, r.counts).WithStep(10).AsCompact()
}

// repeatedSurveys is the results of small and of large samples of one population, in the order shown.
type repeatedSurveys struct {
	poll
	results    []sampleResults
	largeIndex int
}

// sampleRepeatedSurveys keeps only typical simulations, in which the small samples have clearly the larger range.
func sampleRepeatedSurveys(g *generator.Sampler) repeatedSurveys {
	percentage := g.Pick(35, 45, 55, 65)
	large := simulateSamples(g, g.SelectByLevel(100, g.Pick(80, 100), g.Pick(50, 60)), percentage)
	for {
		small := simulateSamples(g, 10, percentage)
		if small.computeRange() >= min(max(large.computeRange()+20, 40), 70) {
			results := g.Shuffle(small, large)
			return repeatedSurveys{samplePoll(g), results, slices.IndexFunc(results, func(r sampleResults) bool { return r.size == large.size })}
		}
	}
}

// buildPlots returns both plots, with the ends of the first markedCount highlighted.
func (s repeatedSurveys) buildPlots(captions []string, markedCount int) diagram.Source {
	plots := []*diagram.DotPlot{s.results[0].buildPlot(), s.results[1].buildPlot()}
	for index := range markedCount {
		plots[index] = plots[index].Mark(s.results[index].findEnds()...)
	}
	return diagram.NewStack(plots[0], plots[1]).WithCaptions(captions...)
}

func (s repeatedSurveys) generateRangeComparison(g *generator.Sampler) *generator.Draft {
	large, small := s.results[s.largeIndex], s.results[1-s.largeIndex]
	captions := []string{fmt.Sprintf("Samples of %d", s.results[0].size), fmt.Sprintf("Samples of %d", s.results[1].size)}
	key := small.computeRange() - large.computeRange()
	return g.NewTyped(formatPercentage(key), "Each dot is the result of one random sample. What is the difference between the ranges for samples of %d and samples of %d?", small.size, large.size).
		SetFormat(answer.PercentFormat).SetDiagram(s.buildPlots(captions, 0)).
		SetHint("The samples of %d run from %d to %d. Find that range, then the other.", small.size, 10*small.findEnds()[0], 10*small.findEnds()[1]).
		SetScaffold(formatPercentage(small.computeRange()), "What is the range for samples of %d?", small.size).
		AddSolutionLine("%s have a range of %s.", captions[0], s.results[0].formatRange()).IllustrateLine(s.buildPlots(captions, 1)).
		AddSolutionLine("%s have a range of %s.", captions[1], s.results[1].formatRange()).IllustrateLine(s.buildPlots(captions, 2)).
		AddSolutionLine("The larger samples vary less. The ranges differ by %d%% − %d%% = {%d}%%.", small.computeRange(), large.computeRange(), key)
}

func (s repeatedSurveys) generateSizeChoice(g *generator.Sampler) *generator.Draft {
	options, large, small := []string{"Plot A", "Plot B", "Size makes no difference to the plots", "You cannot tell without the means"}, s.results[s.largeIndex], s.results[1-s.largeIndex]
	askedIndex := g.SampleInt(0, 1)
	spread := "more|less"
	if askedIndex == s.largeIndex {
		spread = "less|more"
	}
	d := g.NewChoice(dataset.ListOptionsFirst(options, askedIndex), "Each dot is one random sample of %s. One plot has samples of %d, and the other has samples of %d. Which probably has the samples of %d?",
		s.members, small.size, large.size, s.results[askedIndex].size).SetDiagram(s.buildPlots(options[:2], 0))
	if trustsIgnoringSize(sampleDesign{small.size, true}) {
		d.AddBuggyAnswer(SmallSampleIsEnough, options[2]).SetFeedback(SmallSampleIsEnough, "In a sample of %d, one person changes the result by 10%%. Look at how spread out each plot is.", small.size)
	}
	return d.SetHint("Think about how much one unusual person can change a sample of %d, and a sample of %d.", small.size, large.size).
		SetScaffold(formatPercentage(s.results[0].computeRange()), "What is the range of the first plot?").
		AddSolutionLine("The range of A is %s.", s.results[0].formatRange()).IllustrateLine(s.buildPlots(options[:2], 1)).
		AddSolutionLine("The range of B is %s.", s.results[1].formatRange()).IllustrateLine(s.buildPlots(options[:2], 2)).
		AddSolutionLine("Samples of %d vary {%s} than samples of %d, so it is %s.", s.results[askedIndex].size, spread, s.results[1-askedIndex].size, options[askedIndex])
}

func generateSecondSample(g *generator.Sampler) *generator.Draft {
	chosen, size := samplePoll(g), g.Pick(40, 50, 60)
	factor, yesCount := g.SelectByLevel(1, g.SampleInt(1, 2), g.SampleInt(2, 3)), g.Pick(g.SampleInt(size/5, size/3), g.SampleInt(2*size/3, 4*size/5))
	secondSize, expected := size*factor, yesCount*factor
	options := []string{
		fmt.Sprintf("Near %d, but maybe not exactly", expected), fmt.Sprintf("Certain to be exactly %d", predictIdenticalSample(expected)),
		fmt.Sprintf("Near %d, to balance the first", secondSize-expected), fmt.Sprintf("Equally likely to be anything up to %d", secondSize),
	}
	table := diagram.NewTable("|Yes|Total").AddRow("First|%d|%d", yesCount, size).AddRow("Second|?|%d", secondSize).WithRowHeadings()
	sameMix := fmt.Sprintf("The same mix would give {%d} again.", expected)
	if factor > 1 {
		sameMix = fmt.Sprintf("The same mix would give %d × %d = {%d}.", yesCount, factor, expected)
	}
	return g.NewChoice(options, "In a random sample of %d %s, %d %s. A new random sample of %d is taken from the same %s. What will its count be?", size, chosen.members, yesCount, chosen.habit, secondSize, chosen.place).
		SetModel(table).
		AddBuggyAnswer(SamplesMatchExactly, options[1]).SetFeedback(SamplesMatchExactly, "The new sample has different people in it, so chance can move the count a little.").
		SetHint("Both samples come from the same %s, but the %d people are picked afresh.", chosen.place, secondSize).
		SetChoiceScaffold(generator.ListYesNo(false), "Will the new sample have exactly the same people as the first?").
		AddSolutionLine("Both samples come from one population. %s", sameMix).IllustrateLine(table.WithCell(2, 1, fmt.Sprintf("about %d", expected)).WithTone(2, 1, diagram.Highlighted)).
		AddSolutionLine("Different people are picked, so expect a count n%s.", options[0][1:])
}

func generateCombinedEstimate(g *generator.Sampler) *generator.Draft {
	sizes := g.Shuffle(g.Pick(g.SelectByLevel([][]int{{50, 50}}, [][]int{{20, 30, 50}, {25, 25, 25, 25}}, [][]int{{20, 80, 100}, {40, 60, 100}, {10, 15, 25}})...)...)
	chosen, names, centre := samplePoll(g), g.SampleNames(len(sizes)), g.SampleInt(30, 70)
	table, yesCounts := diagram.NewTable("Survey|Said yes|Asked"), make([]int, len(sizes))
	for index, size := range sizes {
		yesCounts[index] = size*centre/100 + g.SampleInt(-1, 1)*(1+size/25)
		table = table.AddRow("%s|%d|%d", names[index], yesCounts[index], size)
	}
	yesTotal, total := dataset.SumValues(yesCounts), dataset.SumValues(sizes)
	if 100*yesTotal%total != 0 || yesCounts[0]*sizes[1] == yesCounts[1]*sizes[0] {
		return nil
	}
	percentage, last := 100*yesTotal/total, len(sizes)+1
	return g.NewTyped(formatPercentage(percentage), "These random samples asked different %s whether they %s. Combine them into one larger sample. What percentage said yes?", chosen.members, chosen.habit).
		SetFormat(answer.PercentFormat).SetDiagram(table).
		SetHint("Add each column, starting with %s. Then compare the two totals.", dataset.FormatSum(sizes)).
		SetScaffold(generator.FormatWholeNumber(total), "How many were asked altogether?").
		AddSolutionLine("The number asked is %s = {%d}.", dataset.FormatSum(sizes), total).IllustrateLine(table.AddRow("Total|?|%d", total).WithTone(last, 2, diagram.Highlighted)).
		AddSolutionLine("The number who said yes is %s = {%d}.", dataset.FormatSum(yesCounts), yesTotal).IllustrateLine(table.AddRow("Total|%d|%d", yesTotal, total).WithTone(last, 1, diagram.Highlighted)).
		AddSolutionLine("%d out of %d is {%d}%%. A larger sample is usually closer to the truth.", yesTotal, total, percentage)
}

func declareSampleVariationLesson(l *generator.LessonDraft) {
	buildView := func(size int, counts []int, caption string) item.ModelView {
		return generator.NewView(fmt.Sprintf("Samples of %d", size), diagram.NewDotPlot(resultsTitle, 0, counts).WithStep(10).WithRowCount(8), "%s", caption)
	}
	meaning := l.AddMeaning("In one town, 50%% would say yes. Ten people each take a random sample.").
		Explore("Each dot is one sample's result. Change the size of the samples.",
			buildView(10, []int{0, 0, 1, 1, 2, 2, 2, 1, 1, 0, 0}, "Nobody made a mistake, but the results run from 20% to 80%."),
			buildView(40, []int{0, 0, 0, 1, 2, 4, 3, 0, 0, 0, 0}, "Now they run from 30% to 60%."),
			buildView(200, []int{0, 0, 0, 0, 1, 8, 1, 0, 0, 0, 0}, "Now nearly all of them are at 50%.")).
		AddLine("Random samples differ by chance. This is called sampling variation.").
		AddLine("In a large sample, a few unusual people hardly matter, so results vary less.")
	meaning.Ask(func(g *generator.Sampler) *generator.Draft {
		return g.NewChoice(dataset.FormatValues([]int{100 * g.SampleInt(3, 5), g.SampleInt(8, 12), 10 * g.SampleInt(3, 6)}, 0), "Which size of random sample is most likely to be close to the truth?").
			SetHint("Look at which size had its dots closest together.")
	}).AddLine("The largest sample is the most reliable.")
	generateRanges := func(g *generator.Sampler) *generator.Draft {
		return sampleRepeatedSurveys(g).generateRangeComparison(g)
	}
	l.AddWorkedExample(generateRanges)

	surveys := sampleRepeatedSurveys(l.Sampler)
	large, small := surveys.results[surveys.largeIndex], surveys.results[1-surveys.largeIndex]
	l.AddMisconception(SmallSampleIsEnough, "How many %s should be asked whether they %s?", surveys.members, surveys.habit).
		Contrast(
			generator.NewClaim(large.buildPlot(), "Ask 100. These samples of 100 nearly agree."),
			generator.NewClaim(small.buildPlot(), "Ask 10. These samples of 10 are just as good.")).
		AddLine("One sample of 10 gave %d%% and another gave %d%%. You could get either.", 10*small.findEnds()[0], 10*small.findEnds()[1]).
		AddLine("Random makes a sample fair. Large makes it reliable.")
	l.AddFadedExample(generateRanges, 1)
	l.AddFadedExample(generateCombinedEstimate, 2)
}
