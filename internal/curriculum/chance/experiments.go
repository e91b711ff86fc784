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

func defineChanceExperiments() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "chance-experiments", Name: "Repeating a chance experiment", Topic: item.Chance, Year: 3,
		Description:    "Records the results of repeated spins and tosses, and expects them to vary.",
		Prerequisites:  []item.SkillID{"chance-words", "tally-tables", "facts-to-twenty"},
		Codes:          generator.ParseCodes("AC9M3P02", "AC9M4P02", "7.SP.C.6"),
		Misconceptions: []item.MisconceptionID{ExpectsExactResults, LikelyMeansCertain, TrustsShortTrial},
		HomeActivity: "Each toss a coin 10 times and tally the heads and tails. Compare your tallies, then do it again. " +
			"Did anyone get the same result twice? What do the heads and tails always add up to?",
		GenerateLesson: generator.NewLesson(declareChanceExperimentsLesson),
	},
		generator.NewTemplate("record", "counting the results of an experiment", generateResultCount),
		generator.NewTemplate("compare", "comparing repeats of an experiment", generateRepeatComparison),
		generator.NewTemplate("could-happen", "saying which results could happen", generatePossibleResults),
		generator.NewTemplate("predict", "predicting what a repeat will show", generateRepeatPrediction),
	)
}

// sampleResults simulates trialCount trials with equally likely outcomes, and returns them in order and counted.
func sampleResults(g *generator.Sampler, outcomes []string, trialCount int) (diagram.ChanceDevice, colourCounts) {
	results, tally := diagram.NewDevice(diagram.ResultsDevice), colourCounts{outcomes, make([]int, len(outcomes))}
	for range trialCount {
		index := g.SampleInt(0, len(outcomes)-1)
		results.Outcomes = append(results.Outcomes, outcomes[index])
		tally.counts[index]++
	}
	return results, tally
}

func generateResultCount(g *generator.Sampler) *generator.Draft {
	trialCount := g.SelectByLevel(10, 15, 20)
	results, tally := sampleResults(g, sampleColours(g, g.SelectByLevel(2, 3, 3)), trialCount)
	first, second, difference := tally.colours[0], tally.colours[1], tally.counts[0]-tally.counts[1]
	if slices.Contains(tally.counts, 0) || g.Level > 1 && difference < 1 {
		return nil
	}
	story := fmt.Sprintf("%s spins a spinner %d times. These are the results.", g.SampleName(), trialCount)
	if g.Level == 1 {
		firstRow := diagram.NewDevice(diagram.ResultsDevice, results.Outcomes[:5]...).CountParts(first)
		return g.NewTyped(strconv.Itoa(tally.counts[0]), "%s How many times did it land on %s?", story, first).SetDiagram(results).
			SetHint("Go through the %d results in order. Make a tally mark for each %s one.", trialCount, first).
			SetScaffold(strconv.Itoa(firstRow), "How many of the first five results are %s?", first).
			AddSolutionLine("Find every %s result. The first row has {%d}.", first, firstRow).IllustrateLine(results.Mark(first)).
			AddSolutionLine("Tally the second row too: %s.", formatSum(firstRow, tally.counts[0]-firstRow)).IllustrateLine(tally.buildTally())
	}
	return g.NewTyped(strconv.Itoa(difference), "%s How many more times did it land on %s than on %s?", story, first, second).SetDiagram(results).
		SetHint("Go through the %d results in order. Tally the %s ones and the %s ones.", trialCount, first, second).
		SetScaffold(strconv.Itoa(tally.counts[0]), "How many of the results are %s?", first).
		AddSolutionLine("Tally the %s results: {%d}.", first, tally.counts[0]).IllustrateLine(results.Mark(first)).
		AddSolutionLine("Tally the %s results: {%d}.", second, tally.counts[1]).IllustrateLine(results.Mark(second)).
		AddSolutionLine("Find the difference: %d − %d = {%d}.", tally.counts[0], tally.counts[1], difference).IllustrateLine(tally.buildTally())
}

// generateRepeatComparison asks for a missing count, or above level 1 sometimes for the spread of the counts.
func generateRepeatComparison(g *generator.Sampler) *generator.Draft {
	tossCount, names := g.SelectByLevel(10, 20, g.Pick(30, 40, 50)), g.SampleNames(g.SelectByLevel(3, 4, 4))
	table, headCounts := diagram.NewTable("Name|Heads|Tails"), make([]int, len(names))
	for index, name := range names {
		headCounts[index] = sampleFrequency(g, equalShareOfTwo, tossCount)
		table = table.AddRow("%s|%d|%d", name, headCounts[index], tossCount-headCounts[index])
	}
	story := fmt.Sprintf("Each child tosses a coin %d times.", tossCount)
	if most, fewest := slices.Max(headCounts), slices.Min(headCounts); g.Level > 1 && most > fewest && g.SampleOneIn(2) {
		marked := table.WithTone(1+slices.Index(headCounts, most), 1, diagram.Highlighted)
		return g.NewTyped(strconv.Itoa(most-fewest), "%s What is the difference between the most heads and the fewest heads?", story).SetDiagram(table).
			SetHint("Look only at the Heads column. Find who got the most heads in %d tosses, and who got the fewest.", tossCount).
			SetScaffold(strconv.Itoa(most), "What is the largest number in the Heads column?").
			AddSolutionLine("The most heads anyone got is {%d}.", most).IllustrateLine(marked).
			AddSolutionLine("The fewest is {%d}.", fewest).IllustrateLine(marked.WithTone(1+slices.Index(headCounts, fewest), 1, diagram.Highlighted)).
			AddSolutionLine("The results vary by %d − %d = {%d}.", most, fewest, most-fewest)
	}
	index := g.SampleInt(0, len(names)-1)
	name, heads, hidden := names[index], headCounts[index], table.WithCell(index+1, 2, diagram.Unknown)
	return g.NewTyped(strconv.Itoa(tossCount-heads), "%s How many tails did %s get?", story, name).SetDiagram(hidden).
		AddBuggyAnswer(ExpectsExactResults, strconv.Itoa(computeExactResult(equalShareOfTwo, tossCount))).
		SetFeedback(ExpectsExactResults, "A coin does not have to land on tails exactly half the time. Use the number of heads that %s got.", name).
		SetHint("Each of the %d tosses was heads or tails. Start with the heads that %s got.", tossCount, name).
		SetScaffold(strconv.Itoa(heads), "How many heads did %s get?", name).
		AddSolutionLine("Read the heads for %s: {%d}.", name, heads).IllustrateLine(hidden.WithTone(index+1, 1, diagram.Highlighted)).
		AddSolutionLine("All the other tosses were tails: %d − %d = {%d}.", tossCount, heads, tossCount-heads).IllustrateLine(table.WithTone(index+1, 2, diagram.Highlighted))
}

func generatePossibleResults(g *generator.Sampler) *generator.Draft {
	spinCount, colours := g.SelectByLevel(g.Pick(6, 8), 10, g.Pick(12, 20)), sampleColours(g, 3)
	half, offsets := computeExactResult(equalShareOfTwo, spinCount), g.SampleDistinct(2, 1, 3)
	format := func(first, second, secondColour int) string {
		return fmt.Sprintf("%d %s, %d %s", first, colours[0], second, colours[secondColour])
	}
	possible := []string{format(half, half, 1), format(half+offsets[0], half-offsets[0], 1)}
	ruledOut := []string{format(half+offsets[1], half-offsets[1], 2), format(half+offsets[1], half+1, 1)}
	if g.Level > 1 {
		possible, ruledOut = append(possible, format(half-offsets[1], half+offsets[1], 1)), append(ruledOut, format(half-1, half-offsets[0], 1))
	}
	spinner := diagram.NewDevice(diagram.SpinnerDevice, slices.Repeat(colours[:2], g.Level)...)
	return g.NewSelectAll(possible, ruledOut, "%s spins this spinner %d times. Tick every result that could happen.", g.SampleName(), spinCount).SetDiagram(spinner).
		AddBuggySelection(ExpectsExactResults, possible[0]).
		SetFeedback(ExpectsExactResults, "An even split could happen, but spins vary. Check which other results add up to %d.", spinCount).
		SetHint("Check two things: the colours must be on the spinner, and the spins must add up to %d.", spinCount).
		SetChoiceScaffold(generator.ListYesNo(false), "Can this spinner land on %s?", colours[2]).
		AddSolutionLine("It can land only on %s or %s.", colours[0], colours[1]).IllustrateLine(spinner.WithNote("No %s", colours[2])).
		AddSolutionLine("The two numbers must add up to %d, but they need not be equal.", spinCount).
		AddSolutionLine("These could happen: %s.", strings.Join(possible, "; "))
}

// generateRepeatPrediction gives an earlier result, which above level 1 may be short and misleading.
func generateRepeatPrediction(g *generator.Sampler) *generator.Draft {
	total := g.SelectByLevel(g.SampleInt(3, 5), g.SampleInt(4, 6), g.SampleInt(6, 8))
	p := sampleProbability(g, likely, total)
	counts := assignColours(g, p.favourable, total-p.favourable)
	major, minor, spinner := counts.colours[0], counts.colours[1], counts.shuffleDevice(g, diagram.SpinnerDevice)
	earlier := probability{min(9, max(6, sampleFrequency(g, p, 10))), 10}
	if g.Level > 1 && g.SampleOneIn(2) {
		earlier = probability{1, 3}
	}
	formatPrediction := func(adverb, colour string) string {
		return fmt.Sprintf("%s more %s than %s", adverb, colour, counts.colours[1-slices.Index(counts.colours, colour)])
	}
	key := formatPrediction("Probably", major)
	exact := fmt.Sprintf("Exactly %d %s, for sure", computeExactResult(p, 3*total), major)
	d := g.NewChoice(generator.ListOptions(key, formatPrediction("Probably", minor), formatPrediction("Definitely", major), exact),
		"%s got %s with this spinner. What will %d more spins give?", g.SampleName(), colourCounts{counts.colours, []int{earlier.favourable, earlier.total - earlier.favourable}}, 3*total).
		SetDiagram(spinner).
		AddBuggyAnswer(LikelyMeansCertain, formatPrediction("Definitely", major)).AddBuggyAnswer(ExpectsExactResults, exact).
		SetFeedback(LikelyMeansCertain, "Every spin could land on %s, so we cannot be sure.", minor).
		SetHint("Look at the %d parts of the spinner. Which colour has more of them?", total).
		SetChoiceScaffold(generator.ListYesNo(true), "Could a spin land on %s?", minor).
		AddSolutionLine("%s has %d of the %d parts, so each spin is likely to be %s.", english.Capitalize(major), p.favourable, total, major).IllustrateLine(spinner.Mark(major)).
		AddSolutionLine("Any spin could still be %s, so results vary.", minor).IllustrateLine(spinner.Mark(minor)).
		AddSolutionLine("%s.", key)
	if trustShortTrial(earlier).classify() == unlikely {
		d.AddBuggyAnswer(TrustsShortTrial, formatPrediction("Probably", minor)).SetFeedback(TrustsShortTrial, "%d spins are too few to go by. Look at the spinner itself.", earlier.total)
	}
	return d
}

func declareChanceExperimentsLesson(l *generator.LessonDraft) {
	buildTosses := func(headCount int) diagram.ChanceDevice {
		tosses := colourCounts{coinSides, []int{headCount, 10 - headCount}}
		return tosses.shuffleDevice(l.Sampler, diagram.ResultsDevice).WithNote("%s", tosses)
	}
	var views []item.ModelView
	for index, headCount := range l.SampleDistinct(4, 3, 7) {
		views = append(views, generator.NewView(fmt.Sprintf("Try %d", index+1), buildTosses(headCount), "This time it lands on heads %d times.", headCount))
	}
	l.AddMeaning("Repeat an experiment, and the results can change.").
		Explore("Toss a coin 10 times, then try again. H is heads and T is tails.", views...).
		AddLine("Each toss is called a trial. We record what happens.").
		AddLine("The coin stays the same, but the results vary.").
		Ask(generateResultCount).
		AddLine("Tally marks help you count each result just once.")
	l.AddWorkedExample(generateRepeatComparison)
	l.AddMisconception(ExpectsExactResults, "You toss a fair coin 10 times. How many heads will you get?").
		Contrast(
			generator.NewClaim(buildTosses(l.Pick(4, 6, 7)), "About 5, but it could be more or fewer."),
			generator.NewClaim(colourCounts{coinSides, []int{5, 5}}.buildDevice(diagram.ResultsDevice).WithNote("Always 5 and 5"), "It is fair, so it must be exactly 5.")).
		AddLine("Fair means that heads and tails have the same chance on each toss.").
		AddLine("It does not make the results come out even.")
	l.AddFadedExample(generateResultCount, 1)
	l.AddFadedExample(generateRepeatComparison, 2)
}
