package chance

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineExpectedFrequency() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "expected-frequency", Name: "How many times to expect", Topic: item.Chance, Year: 7,
		Description:    "Uses a probability, or earlier results, to predict how often an event will happen.",
		Prerequisites:  []item.SkillID{"single-event-probability", "long-run-frequency", "percents-and-fractions"},
		Codes:          generator.ParseCodes("AC9M7P01", "AC9M7P02", "7.SP.C.6"),
		Misconceptions: []item.MisconceptionID{EqualShares, ComparesWithFailures},
		HomeActivity: "Predict how many of 30 rolls of a die will be a 5 or a 6. Roll and tally them. How close were you? " +
			"What would you predict for 300 rolls?",
		GenerateLesson: generator.NewLesson(declareExpectedFrequencyLesson),
	},
		generator.NewTemplate("spinner", "predicting the results of a spinner", generateExpectedSpins),
		generator.NewTemplate("story", "predicting from a given probability", generateExpectedInStory),
		generator.NewTemplate("from-simulation", "predicting from simulated results", generateExpectedFromResults),
		generator.NewTemplate("trials", "finding how many trials are needed", generateTrialsNeeded).AtLevels(2, 3),
	)
}

// sampleSimpleProbability returns a fraction in simplest form, whose numerator is at least 2 above level 1.
func sampleSimpleProbability(g *generator.Sampler) probability {
	total := g.Pick(g.SelectByLevel([]int{3, 4, 5}, []int{3, 5, 6, 8}, []int{5, 7, 8, 9, 10})...)
	return probability{g.SampleMatching(min(g.Level, 2), total-1, func(n int) bool { return intmath.GCD(n, total) == 1 }), total}
}

// addSharingHelp adds the help that finds the fraction p of wholeCount, which counts noun.
func addSharingHelp(d *generator.Draft, p probability, wholeCount int, noun string) *generator.Draft {
	size := wholeCount / p.total
	if odds := computeOdds(p); odds.favourable < odds.total && wholeCount*odds.favourable%odds.total == 0 {
		d.AddBuggyAnswer(ComparesWithFailures, strconv.Itoa(odds.computeExpected(wholeCount))).
			SetFeedback(ComparesWithFailures, "Share the %s among all %d parts, not just the %d that do not count.", noun, p.total, odds.total)
	}
	d.SetHint("Share the %d %s into %d equal parts. How many of those parts do you need?", wholeCount, noun, p.total)
	if p.favourable == 1 {
		d.SetChoiceScaffold(generator.ListOptions(fmt.Sprintf("Divide by %d", p.total), fmt.Sprintf("Multiply by %d", p.total), fmt.Sprintf("Subtract %d", p.total)), "How do you find %s of %d?", p, wholeCount)
	} else {
		d.SetScaffold(strconv.Itoa(size), "What is %d ÷ %d?", wholeCount, p.total)
	}
	d.AddSolutionLine("Share the %s into %d equal parts: %d ÷ %[2]d = {%[4]d}.", noun, p.total, wholeCount, size).IllustrateLine(buildTrialBar(probability{0, p.total}, wholeCount))
	if p.favourable == 1 {
		return d.AddSolutionLine("You need just one part, so it is %d.", size).IllustrateLine(buildTrialBar(p, wholeCount))
	}
	return d.AddSolutionLine("Take %d parts: %[1]d × %d = {%d}.", p.favourable, size, p.favourable*size).IllustrateLine(buildTrialBar(p, wholeCount))
}

// addScalingUpHelp adds the help that finds wholeCount from the fraction p of it. p.favourable must exceed 1.
func addScalingUpHelp(d *generator.Draft, p probability, wholeCount int, noun string) *generator.Draft {
	size, knownCount := wholeCount/p.total, p.computeExpected(wholeCount)
	bar := diagram.NewBarModel("").AddUnits(p.favourable, size, "", diagram.Primary).AddUnits(p.total-p.favourable, size, "", diagram.Blank).
		WithTotal(diagram.Unknown).AddBrace(0, 1, strconv.Itoa(knownCount))
	return d.SetModel(bar).SetHint("Those %d %s fill %d of %d equal parts. Find one part first.", knownCount, noun, p.favourable, p.total).
		SetScaffold(strconv.Itoa(size), "What is %d ÷ %d?", knownCount, p.favourable).
		AddSolutionLine("%d %s fill %d parts, so one part is %[1]d ÷ %[3]d = {%d}.", knownCount, noun, p.favourable, size).IllustrateLine(bar).
		AddSolutionLine("All %d parts make %[1]d × %d = {%d} %s.", p.total, size, wholeCount, noun).IllustrateLine(buildTrialBar(p, wholeCount))
}

func addEqualShareFrequency(d *generator.Draft, share probability, trialCount int) *generator.Draft {
	if trialCount*share.favourable%share.total != 0 {
		return d
	}
	return d.AddBuggyAnswer(EqualShares, strconv.Itoa(share.computeExpected(trialCount))).
		SetFeedback(EqualShares, "That shares the %d equally among the outcomes, but they are not equally likely.", trialCount).RequireDiagnostic()
}

func generateExpectedSpins(g *generator.Sampler) *generator.Draft {
	t := sampleSpinnerTrial(g)
	p := t.computeProbability()
	spinCount := p.total * g.SelectByLevel(g.Pick(4, 6, 8, 10, 20), 3*g.SampleInt(2, 10), 15*g.SampleInt(2, 8))
	d := g.NewTyped(strconv.Itoa(p.computeExpected(spinCount)), "%s spins this spinner %d times. How many times would you expect %s?", g.SampleName(), spinCount, t.eventName).SetDiagram(t.device).
		AddSolutionLine("The probability of %s is {%s}.", t.eventName, p).IllustrateLine(t.buildMarked())
	return addSharingHelp(addEqualShareFrequency(d, computeEqualShare(t), spinCount), p, spinCount, "spins")
}

// eventContext is an everyday event, with the range of its probability in twentieths.
type eventContext struct {
	// event and complement complete "the probability that".
	event, complement string
	// trials is a plural noun, and expectation completes "How many of 40 trials would you expect".
	trials, expectation          string
	minTwentieths, maxTwentieths int
}

var eventContexts = []eventContext{
	{"a bean seed sprouts", "it does not sprout", "seeds", "to sprout", 12, 19},
	{"the school bus is late", "it is not late", "trips", "to be late", 1, 7},
	{"a netballer’s shot scores", "it does not score", "shots", "to score", 11, 18},
	{"a car has to stop at some lights", "it does not have to stop", "cars", "to stop", 5, 14},
	{"a tennis serve goes in", "it does not go in", "serves", "to go in", 11, 16},
	{"a turtle egg hatches", "it does not hatch", "eggs", "to hatch", 12, 18},
	{"a canteen order includes fruit", "it does not include fruit", "orders", "to include fruit", 3, 9},
}

// samplePercentage returns a probability of the event that is a multiple of step per cent, and is not a half.
func (c eventContext) samplePercentage(g *generator.Sampler, step int) percentage {
	return percentage(g.SampleMatching(5*c.minTwentieths, 5*c.maxTwentieths, func(n int) bool { return n%step == 0 && n != 50 }))
}

func generateExpectedInStory(g *generator.Sampler) *generator.Draft {
	context := g.Pick(eventContexts...)
	value := context.samplePercentage(g, g.SelectByLevel(10, 10, 5))
	p, written := value.toFraction(), value.format(g.SelectByLevel(asFraction, asDecimal, g.Pick(asDecimal, asPercent)))
	trialCount := generator.LCM(p.total, 2) * g.SampleInt(2, 4+4*g.Level)
	d := g.NewTyped(strconv.Itoa(p.computeExpected(trialCount)), "The probability that %s is %s. How many of %d %s would you expect %s?", context.event, written, trialCount, context.trials, context.expectation).
		SetModel(diagram.NewBarModel("").AddUnits(p.total, 1, "", diagram.Blank).WithTotal(fmt.Sprintf("%d %s", trialCount, context.trials)))
	if g.Level > 1 {
		d.AddSolutionLine("As a fraction in simplest form, %s = {%s}.", written, p)
	}
	addSharingHelp(addEqualShareFrequency(d, equalShareOfTwo, trialCount), p, trialCount, context.trials)
	if g.Level > 1 {
		d.SetHint("%s is the fraction %s. Find that fraction of the %d %s.", written, p, trialCount, context.trials)
	}
	return d
}

func generateExpectedFromResults(g *generator.Sampler) *generator.Draft {
	partCount, size := g.SelectByLevel(5, 10, g.Pick(8, 12)), g.SelectByLevel(g.Pick(4, 10), g.Pick(5, 8), g.Pick(10, 15, 25))
	parts := assignColours(g, samplePartition(g, partCount, g.SelectByLevel(2, 3, 3))...)
	results := colourCounts{parts.colours, slices.Clone(parts.counts)}
	for index := range results.counts {
		results.counts[index] *= size
	}
	observed, p, colour := results.share(0), parts.share(0).simplify(), parts.colours[0]
	spinCount, table := partCount*30*g.SampleInt(1, 6), results.buildTable("Spins")
	if spinCount <= observed.total {
		return nil
	}
	d := g.NewTyped(strconv.Itoa(p.computeExpected(spinCount)), "A computer simulates a hidden spinner. Going by these results, how many times would you expect %s in %d spins?", colour, spinCount).SetDiagram(table).
		AddSolutionLine("%s came up in %s of the spins, which simplifies to {%s}.", english.Capitalize(colour), observed, p).IllustrateLine(table.AddRow("Total|%d", observed.total).WithRowTone(1, diagram.Highlighted))
	return addSharingHelp(addEqualShareFrequency(d, computeEqualShare(newColourTrial(parts.buildDevice(diagram.SpinnerDevice), colour)), spinCount), p, spinCount, "spins").
		SetHint("%s came up %d times. Write that as a fraction of all the spins in the table.", english.Capitalize(colour), observed.favourable).
		SetScaffold(observed.String(), "What fraction of the spins in the table were %s?", colour)
}

func generateTrialsNeeded(g *generator.Sampler) *generator.Draft {
	p, size, colour := sampleSimpleProbability(g), 5*g.SampleInt(2, 3*g.Level), sampleColours(g, 1)[0]
	return addScalingUpHelp(g.NewTyped(strconv.Itoa(size*p.total), "A spinner lands on %s with probability %s. In how many spins would you expect %[1]s %[3]d times?", colour, p, size*p.favourable),
		p, size*p.total, "spins")
}

func declareExpectedFrequencyLesson(l *generator.LessonDraft) {
	counts := assignColours(l.Sampler, l.Shuffle(2, 3)...)
	p, colour := counts.share(0), counts.colours[0]
	var views []item.ModelView
	for _, spinCount := range []int{5, 10, 50, 200} {
		views = append(views, generator.NewView(fmt.Sprintf("%d spins", spinCount), buildTrialBar(p, spinCount),
			"Each part gets about %d. Expect %s about %d times.", spinCount/p.total, colour, p.computeExpected(spinCount)))
	}
	l.AddMeaning("A spinner has 5 equal parts, and %d are %s.", p.favourable, colour).
		Explore("Share the spins among the 5 parts. Try more spins.", views...).
		AddLine("We expect %s in %s of the spins, however many there are.", colour, p).
		AddLine("That number is the expected frequency. Real results will be near it, but seldom exact.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			spinCount := p.total * g.Pick(4, 6, 20)
			return g.NewTyped(strconv.Itoa(p.computeExpected(spinCount)), "You spin this spinner %d times. How many times would you expect %s?", spinCount, colour).
				SetDiagram(counts.buildDevice(diagram.SpinnerDevice)).SetHint("Share the %d spins among the %d parts first.", spinCount, p.total)
		}).
		AddLine("Find the spins for one part, then multiply by %d.", p.favourable)
	l.AddWorkedExample(generateExpectedSpins)
	colours := sampleColours(l.Sampler, 2)
	l.AddMisconception(EqualShares, "A spinner has 3 equal parts %s and 1 part %s. How many of 40 spins should be %[1]s?", colours[0], colours[1]).
		Contrast(
			generator.NewClaim(buildTrialBar(probability{3, 4}, 40), "It has 3 of the 4 parts, so about 30."),
			generator.NewClaim(buildTrialBar(equalShareOfTwo, 40), "It is 1 of 2 colours, so about 20.")).
		AddLine("The 4 parts are equally likely, but the 2 colours are not.").
		AddLine("Use the probability: 3/4 of 40 = 30.")
	l.AddFadedExample(generateExpectedInStory, 1)
	l.AddFadedExample(generateExpectedSpins, 3)
}
