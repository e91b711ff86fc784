package chance

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineChanceFromResults() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "chance-from-results", Name: "Judging chance from results", Topic: item.Chance, Year: 5,
		Description:    "Uses how often each outcome happened to compare and estimate chances.",
		Prerequisites:  []item.SkillID{"equally-likely-outcomes", "chance-experiments", "division-facts"},
		Codes:          generator.ParseCodes("AC9M5P02", "7.SP.C.6"),
		Misconceptions: []item.MisconceptionID{ComparesWithFailures, GivesCount, EqualShares, IgnoresTotal},
		HomeActivity: "Hide five pegs of two colours in a bag. Your child draws one, tallies it and puts it back, 25 times, " +
			"then uses the tally to say what is in the bag. Tip it out to check.",
		GenerateLesson: generator.NewLesson(declareChanceFromResultsLesson),
	},
		generator.NewTemplate("fraction", "estimating a chance as a fraction of the trials", generateRelativeFrequency),
		generator.NewTemplate("which-spinner", "matching results to a spinner", generateSpinnerForResults),
		generator.NewTemplate("hidden-bag", "estimating what is in a hidden bag", generateHiddenBag),
		generator.NewTemplate("best-record", "comparing records with different totals", generateBestRecord),
	)
}

// droppedObject is an everyday object whose ways of landing are not equally likely.
type droppedObject struct {
	name string
	// landings complete "it lands", and weights are their rough relative frequencies.
	landings []string
	weights  []int
}

var droppedObjects = []droppedObject{
	{"a bottle cap", []string{"open side up", "open side down"}, []int{2, 1}},
	{"a drawing pin", []string{"point up", "point down"}, []int{3, 2}},
	{"a plastic spoon", []string{"bowl up", "bowl down"}, []int{3, 2}},
	{"a shell", []string{"hollow side up", "hollow side down"}, []int{2, 1}},
	{"a paper cup", []string{"on its side", "upside down", "upright"}, []int{7, 2, 1}},
	{"a matchbox", []string{"flat", "on its side", "on its end"}, []int{7, 2, 1}},
	{"a shoe", []string{"on its sole", "on its side", "upside down"}, []int{4, 4, 1}},
}

// sampleFrequencies simulates trialCount trials whose outcomes have the relative frequencies weights.
func sampleFrequencies(g *generator.Sampler, weights []int, trialCount int) []int {
	counts := make([]int, len(weights))
	for index, weight := range weights {
		counts[index] = sampleFrequency(g, probability{weight, sumCounts(weights[index:]...)}, trialCount)
		trialCount -= counts[index]
	}
	return counts
}

func generateRelativeFrequency(g *generator.Sampler) *generator.Draft {
	object := g.Pick(g.SelectByLevel(droppedObjects[:4], droppedObjects, droppedObjects[4:])...)
	results := colourCounts{object.landings, sampleFrequencies(g, object.weights, g.SelectByLevel(g.Pick(20, 25, 30), g.Pick(40, 50), g.Pick(60, 80, 120)))}
	if slices.Min(results.counts) < 2 {
		return nil
	}
	index := g.SampleInt(0, len(results.counts)-1)
	p, landing, table := results.share(index), results.colours[index], results.buildTable("Times")
	totalled := table.AddRow("Total|%d", p.total)
	return newProbabilityQuestion(g, p, "%s drops %s many times. Use the results to estimate the chance that it lands %s, as a fraction.", g.SampleName(), object.name, landing).SetDiagram(table).
		AddBuggyAnswer(EqualShares, computeEqualShare(newColourTrial(results.buildDevice(diagram.ResultsDevice), landing)).String()).
		SetFeedback(EqualShares, "The table shows that it does not land each way equally often. Use its numbers.").
		SetHint("It landed %s %d times. First find how many drops there were in all.", landing, p.favourable).
		SetScaffold(strconv.Itoa(p.total), "How many drops were there in all?").
		AddSolutionLine("Add to find all the drops: %s.", formatSum(results.counts...)).IllustrateLine(totalled.WithTone(len(totalled.Rows)-1, 1, diagram.Highlighted)).
		AddSolutionLine("It landed %s in {%d} of them.", landing, p.favourable).IllustrateLine(totalled.WithRowTone(index+1, diagram.Highlighted)).
		AddSolutionLine("So the chance is about %s.", p.formatResult())
}

func generateSpinnerForResults(g *generator.Sampler) *generator.Draft {
	weights := g.SelectByLevel([][]int{{3, 1}, {1, 3}, {4, 0}}, [][]int{{4, 1, 1}, {1, 4, 1}, {1, 1, 4}}, [][]int{{3, 2, 1}, {1, 2, 3}, {3, 1, 2}})
	colours, partCount := sampleColours(g, len(weights[0])), sumCounts(weights[0]...)
	weights = append(slices.Clone(weights), slices.Repeat([]int{partCount / len(colours)}, len(colours)))
	var spinners []diagram.Source
	for _, counts := range weights {
		spinners = append(spinners, colourCounts{colours, counts}.buildDevice(diagram.SpinnerDevice).AsPanel())
	}
	spinsPerPart := g.SelectByLevel(g.Pick(10, 15), g.Pick(10, 15), g.Pick(20, 30))
	results, offset := colourCounts{colours, make([]int, len(colours))}, g.Pick(-2, -1, 1, 2)
	for index, weight := range weights[0] {
		results.counts[index] = weight * spinsPerPart
	}
	results.counts[0] += offset
	results.counts[g.SampleInt(1, len(colours)-1)] -= offset
	panels, spinCount := g.ShufflePanels(spinners...), results.total()
	return g.NewPanelChoice(panels, "%d spins gave %s. Which spinner was most likely used?", spinCount, results).
		AddBuggyAnswer(EqualShares, panels.Letters[len(weights)-1]).
		SetFeedback(EqualShares, "That spinner would give each colour about equally often. These results are far from equal.").
		SetHint("Share the %d spins among the %d equal parts. About how many parts would give %d %s?", spinCount, partCount, results.counts[0], colours[0]).
		SetScaffold(strconv.Itoa(spinsPerPart), "What is %d ÷ %d?", spinCount, partCount).
		AddSolutionLine("Each part should get about %d ÷ %d = {%d} spins.", spinCount, partCount, spinsPerPart).
		AddSolutionLine("So the results suggest these parts: %s.", colourCounts{colours, weights[0]}).IllustrateLine(countPanels(panels.Composite, colours[0])).
		AddSolutionLine("That is spinner %s.", panels.Letters[0])
}

func generateHiddenBag(g *generator.Sampler) *generator.Draft {
	counterCount, picksPerCounter := g.SelectByLevel(g.SampleInt(4, 6), g.SampleInt(6, 9), g.SampleInt(10, 12)), g.SelectByLevel(10, g.Pick(10, 20), g.Pick(5, 8, 20))
	bag := assignColours(g, samplePartition(g, counterCount, g.SelectByLevel(2, 2, 3))...)
	results, offset := colourCounts{bag.colours, slices.Clone(bag.counts)}, g.Pick(-1, 1)*g.SampleInt(1, picksPerCounter/4)
	for index := range results.counts {
		results.counts[index] *= picksPerCounter
	}
	results.counts[0], results.counts[1] = results.counts[0]+offset, results.counts[1]-offset
	colour, key, pickCount, table := bag.colours[0], bag.counts[0], results.total(), results.buildTable("Picks")
	d := g.NewTyped(strconv.Itoa(key), "A bag hides %d counters. One is picked and put back, %d times. Estimate how many of the counters are %s.", counterCount, pickCount, colour).SetDiagram(table).
		SetHint("Share the %d picks among the %d counters. About how often is each counter picked?", pickCount, counterCount).
		SetScaffold(strconv.Itoa(picksPerCounter), "What is %d ÷ %d?", pickCount, counterCount).
		AddSolutionLine("Each counter is picked about %d ÷ %d = {%d} times.", pickCount, counterCount, picksPerCounter).IllustrateLine(buildTrialBar(probability{0, counterCount}, pickCount)).
		AddSolutionLine("%s came up %d times, which is close to {%d} × %d.", english.Capitalize(colour), results.counts[0], key, picksPerCounter).IllustrateLine(buildTrialBar(bag.share(0), pickCount)).
		AddSolutionLine("So the best estimate is %s.", english.FormatCount(key, colour+" counter")).IllustrateLine(bag.buildDevice(diagram.BagDevice).Mark(colour))
	if share := computeEqualShare(newColourTrial(bag.buildDevice(diagram.BagDevice), colour)); counterCount%share.total == 0 {
		d.AddBuggyAnswer(EqualShares, strconv.Itoa(share.computeExpected(counterCount))).SetFeedback(EqualShares, "The colours were not picked equally often, so they are probably not in equal numbers.")
	}
	return d
}

// recordContext is a sport in which each attempt succeeds or fails.
type recordContext struct{ activity, successes, attempts, goal string }

var recordContexts = []recordContext{
	{"shooting netball goals", "Goals", "Shots", "score with the next shot"},
	{"kicking for goal", "Goals", "Kicks", "score with the next kick"},
	{"throwing at the stumps", "Hits", "Throws", "hit with the next throw"},
	{"taking high catches", "Catches", "Tries", "take the next catch"},
}

func generateBestRecord(g *generator.Sampler) *generator.Draft {
	context, names, records := g.Pick(recordContexts...), g.SampleNames(4), sampleHalfComparison(g, 4, g.SelectByLevel(20, 40, 60))
	table := diagram.NewTable("Name|" + context.successes + "|" + context.attempts)
	worked := diagram.NewTable("Name|" + context.successes + "|" + context.attempts + "|Over half?")
	for _, index := range g.Shuffle(0, 1, 2, 3) {
		record := records[index]
		table = table.AddRow("%s|%d|%d", names[index], record.favourable, record.total)
		if worked = worked.AddRow("%s|%d|%d|%s", names[index], record.favourable, record.total, generator.ListYesNo(index == 0)[0]); index == 0 {
			worked = worked.WithRowTone(len(worked.Rows)-1, diagram.Highlighted)
		}
	}
	return g.NewChoice(names, "Four friends practise %s. Going by these results, who is most likely to %s?", context.activity, context.goal).SetDiagram(table).
		AddBuggyAnswer(IgnoresTotal, names[findMostFavourable(records)]).
		SetFeedback(IgnoresTotal, "That is who has the most %s, but look at how many %s it took.", strings.ToLower(context.successes), strings.ToLower(context.attempts)).
		SetHint("%s has %d out of %d. Is that more than half? Check each friend like that.", names[1], records[1].favourable, records[1].total).
		SetChoiceScaffold(generator.ListYesNo(false), "Is %d more than half of %d?", records[1].favourable, records[1].total).
		AddSolutionLine("Compare each friend’s %s with half of their %s.", strings.ToLower(context.successes), strings.ToLower(context.attempts)).IllustrateLine(worked).
		AddSolutionLine("Only %d out of %d is more than half, so choose %s.", records[0].favourable, records[0].total, names[0])
}

func declareChanceFromResultsLesson(l *generator.LessonDraft) {
	colours := sampleColours(l.Sampler, 2)
	var views []item.ModelView
	for _, partCount := range []int{1, 2, 3} {
		spinner := colourCounts{colours, []int{partCount, 4 - partCount}}.buildDevice(diagram.SpinnerDevice).AsPanel()
		count := 8*partCount + l.Pick(-2, -1, 1, 2)
		views = append(views, generator.NewView(english.FormatCount(partCount, colours[0]+" part"), diagram.NewSideBySide(spinner, colourCounts{colours, []int{count, 32 - count}}.buildTally()),
			"In 32 spins, %s comes up %d times. That is %s of the spins.", colours[0], count, probability{count, 32}))
	}
	l.AddMeaning("Results give clues about chance.").
		Explore("Change the spinner. Watch the results of 32 spins.", views...).
		AddLine("How often an outcome happens is called its frequency.").
		AddLine("Its fraction of all the trials is an estimate of its chance.").
		Ask(generateSpinnerForResults).
		AddLine("A colour that comes up more often is likely to have a bigger share.")
	l.AddWorkedExample(generateRelativeFrequency)
	hits, misses := l.Pick(7, 8, 9), l.Pick(11, 13)
	bar := diagram.NewBarModel("").AddPart(hits, fmt.Sprintf("%d hits", hits), diagram.Primary).AddPart(misses, fmt.Sprintf("%d misses", misses), diagram.Secondary)
	l.AddMisconception(ComparesWithFailures, "A ball hits the stumps %d times and misses %d times. Estimate the chance of a hit.", hits, misses).
		Contrast(
			generator.NewClaim(bar.WithTotal(fmt.Sprintf("%d throws", hits+misses)), "It is the hits out of all the throws: %s.", probability{hits, hits + misses}),
			generator.NewClaim(bar, "It is the hits over the misses: %s.", probability{hits, misses})).
		AddLine("%s is more than half, yet most of the throws missed.", probability{hits, misses}).
		AddLine("The denominator counts all the trials: %d + %d = %d.", hits, misses, hits+misses)
	l.AddFadedExample(generateRelativeFrequency, 1)
	l.AddFadedExample(generateHiddenBag, 2)
}
