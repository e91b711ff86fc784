package chance

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineLongRunFrequency() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "long-run-frequency", Name: "More trials, steadier results", Topic: item.Chance, Year: 6,
		Description:    "Compares simulated results with what is expected, and knows that many trials vary less.",
		Prerequisites:  []item.SkillID{"chance-from-results", "probability-scale", "fraction-of-quantity"},
		Codes:          generator.ParseCodes("AC9M6P02", "AC9M7P02", "7.SP.C.6"),
		Misconceptions: []item.MisconceptionID{TrustsShortTrial, ExpectsExactResults, ComparesWithFailures, GivesCount},
		HomeActivity: "Shake ten coins and count the heads. Do it ten times, keeping a running total. Work out the percentage of heads " +
			"after 10, 50 and 100 coins. What is it getting close to?",
		GenerateLesson: generator.NewLesson(declareLongRunLesson),
	},
		generator.NewTemplate("settle", "saying where results settle in the long run", generateSettlingFraction),
		generator.NewTemplate("gap", "comparing a simulation with the expected result", generateSimulationGap),
		generator.NewTemplate("conclude", "explaining a gap between expected and observed results", generateConclusion),
		generator.NewTemplate("most-reliable", "picking the most reliable estimate", generateReliableEstimate).AtLevels(1, 2),
	)
}

func sampleSpinnerTrial(g *generator.Sampler) trial {
	return sampleColourTrial(g, diagram.SpinnerDevice, g.SelectByLevel(g.Pick(4, 5), g.Pick(5, 6, 8), g.Pick(8, 10, 12)), g.SelectByLevel(2, 3, 3), 1)
}

// formatShare returns p as a whole percentage.
func (p probability) formatShare() string {
	return percentage((200*p.favourable + p.total) / (2 * p.total)).format(asPercent)
}

// sampleRunningTable simulates a run that starts with first, and tabulates it at each of trialCounts.
func sampleRunningTable(g *generator.Sampler, heading string, p, first probability, trialCounts ...int) *diagram.Table {
	table, running := diagram.NewTable("Spins|"+heading+"|Share"), first
	for _, trialCount := range append([]int{first.total}, trialCounts...) {
		running = probability{running.favourable + sampleFrequency(g, p, trialCount-running.total), trialCount}
		table = table.AddRow("%d|%d|%s", trialCount, running.favourable, running.formatShare())
	}
	return table
}

func generateSettlingFraction(g *generator.Sampler) *generator.Draft {
	t, spinCount := sampleSpinnerTrial(g), g.Pick(10, 10, 20)
	p, longCount := t.computeProbability(), g.Pick(2000, 3000, 5000)
	observed := probability{sampleFrequency(g, p, spinCount), spinCount}
	if observed.favourable < 2 || observed.simplify() == p.simplify() {
		return nil
	}
	d := newProbabilityQuestion(g, p, "The first %d spins give %s %d times. A computer carries on to %d spins. What fraction should the share of %[2]s settle near?",
		spinCount, t.eventName, observed.favourable, longCount).SetDiagram(t.device).
		AddBuggyAnswer(TrustsShortTrial, trustShortTrial(observed).String()).
		SetFeedback(TrustsShortTrial, "%s comes from only %d spins. Over many spins, the spinner itself decides.", observed, spinCount).
		SetHint("%d spins can be far off. Work out the probability of %s from the spinner, and give that fraction.", spinCount, t.eventName).
		SetScaffold(strconv.Itoa(p.total), "How many equal parts does the spinner have?")
	return t.addCountingLines(d).
		AddSolutionLine("Over many spins, the share settles near the probability: {%s}.", p).
		IllustrateLine(sampleRunningTable(g, english.Capitalize(t.eventName), p, observed, 200, longCount).WithTone(3, 2, diagram.Highlighted))
}

func generateSimulationGap(g *generator.Sampler) *generator.Draft {
	t := sampleSpinnerTrial(g)
	p := t.computeProbability()
	spinCount := p.total * g.SelectByLevel(10*g.SampleInt(1, 4), 10*g.SampleInt(3, 10), 50*g.SampleInt(2, 8))
	expected, observed := p.computeExpected(spinCount), sampleFrequency(g, p, spinCount)
	if max(expected-observed, observed-expected) < 2 {
		return nil
	}
	high, low := max(expected, observed), min(expected, observed)
	return g.NewTyped(strconv.Itoa(high-low), "A computer spins this spinner %d times, and gets %s %d times. How far is that from the expected number?", spinCount, t.eventName, observed).SetDiagram(t.device).
		SetHint("Find the probability of %s. You would expect that fraction of the %d spins.", t.eventName, spinCount).
		SetScaffold(strconv.Itoa(expected), "How many of the %d spins would you expect to be %s?", spinCount, t.eventName).
		AddSolutionLine("The probability of %s is {%s}.", t.eventName, p).IllustrateLine(t.buildMarked()).
		AddSolutionLine("We expect %d ÷ %d × %d = {%d}.", spinCount, p.total, p.favourable, expected).IllustrateLine(buildTrialBar(p, spinCount)).
		AddSolutionLine("The gap is %d − %d = {%d}. A small gap like that is just chance.", high, low, high-low)
}

const (
	conclusionWorks   = "Good evidence that it works"
	conclusionFaulty  = "Good evidence that it is faulty"
	conclusionUnknown = "Too few spins to tell"
)

func generateConclusion(g *generator.Sampler) *generator.Draft {
	total := g.SelectByLevel(2, g.Pick(3, 4, 5), g.Pick(3, 4, 5))
	p := probability{g.SelectByLevel(1, 1, total-1-g.SampleInt(0, total/5)), total}
	key, colour := g.Pick(conclusionWorks, conclusionFaulty, conclusionUnknown), sampleColours(g, 1)[0]
	spinCount, gap, reason := total*100*g.SampleInt(2, 6), g.SampleInt(2, 9), "That gap is tiny for so many spins."
	switch key {
	case conclusionFaulty:
		gap, reason = spinCount/6+g.SampleInt(1, 20), "After so many spins, chance alone would not leave a gap that large."
	case conclusionUnknown:
		spinCount, gap, reason = total*g.SampleInt(2, 12/total), g.SampleInt(1, 2), "With so few spins, any spinner could easily do that."
	}
	expected := computeExactResult(p, spinCount)
	observed := expected + gap*g.Pick(-1, 1)
	if observed < 2 || observed >= spinCount {
		return nil
	}
	exact := fmt.Sprintf("It must be faulty unless it gives exactly %d", expected)
	table := diagram.NewTable("Spins|Expected|Observed")
	d := g.NewChoice(moveToFront(key, []string{conclusionWorks, conclusionFaulty, conclusionUnknown, exact}),
		"A spinner app should give %s with probability %s. In %d spins it gives %[1]s %[4]d times. What can you conclude?", colour, p, spinCount, observed).
		SetModel(table.AddRow("%d|?|%d", spinCount, observed)).
		AddBuggyAnswer(ExpectsExactResults, exact).SetFeedback(ExpectsExactResults, "Even a perfect spinner seldom gives exactly %d. Think about the size of the gap.", expected).
		SetHint("Find %s of %d, and compare it with %d. Then think about how many spins there were.", p, spinCount, observed).
		SetScaffold(strconv.Itoa(expected), "What is %s of %d?", p, spinCount).
		AddSolutionLine("We expect about %s of %d = {%d}.", p, spinCount, expected).IllustrateLine(table.AddRow("%d|%d|%d", spinCount, expected, observed)).
		AddSolutionLine("The result is %d away. %s", gap, reason).
		AddSolutionLine("%s.", key)
	if key == conclusionUnknown && trustShortTrial(probability{observed, spinCount}).simplify() != p {
		d.AddBuggyAnswer(TrustsShortTrial, conclusionFaulty).SetFeedback(TrustsShortTrial, "There were only %d spins. Could a good spinner have done this by chance?", spinCount)
	}
	return d
}

func generateReliableEstimate(g *generator.Sampler) *generator.Draft {
	object, names := g.Pick(droppedObjects...), g.SampleNames(3)
	dropCounts := []int{g.SelectByLevel(100*g.SampleInt(2, 5), 50*g.SampleInt(3, 5), 0), 10 * g.SampleInt(3, 6), g.Pick(5, 10)}
	table, bestRow := diagram.NewTable("Name|Drops|Times|Share"), 0
	for _, index := range g.Shuffle(0, 1, 2) {
		result := probability{sampleFrequency(g, probability{object.weights[0], sumCounts(object.weights...)}, dropCounts[index]), dropCounts[index]}
		if table = table.AddRow("%s|%d|%d|%s", names[index], result.total, result.favourable, result.formatShare()); index == 0 {
			bestRow = len(table.Rows) - 1
		}
	}
	const noDifference = "They are equally reliable"
	return g.NewChoice(append(names, noDifference), "Three children drop %s and count how often it lands %s. Whose share is the most reliable estimate of the probability?", object.name, object.landings[0]).SetDiagram(table).
		AddBuggyAnswer(TrustsShortTrial, noDifference).SetFeedback(TrustsShortTrial, "In just %d drops, one lucky drop changes the share a lot.", dropCounts[2]).
		SetHint("In %d drops, one lucky drop changes the share a lot. Look at the Drops column.", dropCounts[2]).
		SetScaffold(strconv.Itoa(dropCounts[0]), "What is the largest number of drops?").
		AddSolutionLine("The more trials there are, the less luck changes the share.").IllustrateLine(table.WithColumnTone(1, diagram.Highlighted)).
		AddSolutionLine("%s made the most drops, %d, so that estimate is the most reliable.", names[0], dropCounts[0]).IllustrateLine(table.WithRowTone(bestRow, diagram.Highlighted))
}

func askSteadiestRun(g *generator.Sampler) *generator.Draft {
	options := []string{fmt.Sprintf("%d rolls", 600*g.SampleInt(1, 5)), fmt.Sprintf("%d rolls", 30*g.SampleInt(1, 3)), "12 rolls"}
	return g.NewChoice(options, "Which run is most likely to give a share of sixes close to 1/6?").SetDiagram(diagram.NewDie().Mark("6")).
		SetHint("In a short run, a few lucky rolls change the share a lot.")
}

func declareLongRunLesson(l *generator.LessonDraft) {
	colours := sampleColours(l.Sampler, 2)
	var views []item.ModelView
	for index, spinCount := range []int{10, 100, 1000} {
		// The gaps are about one and a half standard deviations, so that the views show a typical spread.
		gap, scale := [...]int{2, 7, 20}[index]+l.SampleInt(0, 1), diagram.NewProbabilityScale(1000)
		shares := []probability{{spinCount/2 - gap, spinCount}, {spinCount/2 + gap/2, spinCount}, {spinCount/2 + gap, spinCount}}
		for _, share := range shares {
			scale = scale.Mark(share.computeExpected(1000), generator.FormatDecimal(share.computeExpected(1000), 1)+"%")
		}
		views = append(views, generator.NewView(fmt.Sprintf("%d tosses", spinCount), scale, "Three runs give %d, %d and %d heads out of %d.", shares[0].favourable, shares[1].favourable, shares[2].favourable, spinCount))
	}
	l.AddMeaning("A computer can repeat a trial again and again.").
		Explore("Each pointer is the share of heads in one run of coin tosses. Try more tosses.", views...).
		AddLine("With few trials, the share of heads jumps about.").
		AddLine("With many trials, it settles close to the probability, 50%%.").
		Ask(askSteadiestRun).
		AddLine("The longest run is the least affected by luck.")
	l.AddWorkedExample(generateSettlingFraction)
	l.AddMisconception(TrustsShortTrial, "A spinner is half %s. In 5 spins it lands on %[1]s 4 times. What is the probability of %[1]s?", colours[0]).
		Contrast(
			generator.NewClaim(diagram.NewDevice(diagram.SpinnerDevice, colours...), "It is still 1/2. Five spins can be far off."),
			generator.NewClaim(colourCounts{colours, []int{4, 1}}.shuffleDevice(l.Sampler, diagram.ResultsDevice), "It is 4/5, because that is what happened.")).
		AddLine("The next 5 spins could easily give a different fraction.").
		AddLine("Only a long run can be trusted to come close to the probability.")
	l.AddFadedExample(generateSettlingFraction, 1)
	l.AddFadedExample(generateSimulationGap, 2)
}
