package chance

import (
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineOrderChances() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "order-chances", Name: "Putting chances in order", Topic: item.Chance, Year: 4,
		Description:    "Orders events from least likely to most likely, and finds the best chance.",
		Prerequisites:  []item.SkillID{"chance-words", "unit-fractions"},
		Codes:          generator.ParseCodes("AC9M4P01", "7.SP.C.5"),
		Misconceptions: []item.MisconceptionID{IgnoresTotal, CountsSectors},
		HomeActivity: "Write five things that might happen tomorrow on scraps of paper. Lay them along a ruler, from impossible at one end " +
			"to certain at the other, and say why each goes there.",
		GenerateLesson: generator.NewLesson(declareOrderChancesLesson),
	},
		generator.NewTemplate("colours", "ordering the colours of a bag or spinner", generateColourOrder),
		generator.NewTemplate("everyday", "ordering everyday events", generateEverydayOrder),
		generator.NewTemplate("best-bag", "finding the bag with the best chance", generateBestBag),
		generator.NewTemplate("die", "ordering events on a die", generateDieOrder).AtLevels(2, 3),
	)
}

// sortByChance returns the outcomes of device, least likely first.
func sortByChance(device diagram.ChanceDevice) []string {
	return slices.SortedStableFunc(slices.Values(listDistinct(device.Outcomes)), func(a, b string) int { return device.CountParts(a) - device.CountParts(b) })
}

// sampleRankedDevice returns a device whose colours all have different chances.
func sampleRankedDevice(g *generator.Sampler) diagram.ChanceDevice {
	switch g.Level {
	case 1:
		return assignColours(g, g.SampleDistinct(3, 1, 5)...).shuffleDevice(g, sampleColourKind(g))
	case 2:
		return assignColours(g, g.SampleDistinct(4, 1, 6)...).shuffleDevice(g, diagram.BagDevice)
	}
	counts := assignColours(g, g.Pick([]int{3, 4, 5}, []int{2, 4, 6}, []int{2, 3, 7}, []int{2, 3, 5})...)
	return counts.sampleUnequalSpinner(g, g.Pick([]int{2, 3, 1}, []int{1, 3, 2}, []int{2, 1, 3})...)
}

func generateColourOrder(g *generator.Sampler) *generator.Draft {
	device := sampleRankedDevice(g)
	colours, grouped, noun := sortByChance(device), groupOutcomes(device), getElementNoun(device.Kind)
	least, most, scale := colours[0], colours[len(colours)-1], diagram.NewChanceScale(device.CountAllParts())
	for _, colour := range colours {
		scale = scale.Mark(device.CountParts(colour), colour)
	}
	d := g.NewOrder(colours, "%s Put the colours in order, least likely first.", sampleAction(g, device.Kind)).SetDiagram(device).
		SetHint("There are %d %s. Count how many each colour has.", device.CountAllParts(), noun).IllustrateHint(grouped).
		SetScaffold(strconv.Itoa(device.CountParts(colours[1])), "How many of the %s are %s?", noun, colours[1])
	if device.Sizes != nil {
		d.AddBuggyAnswer(CountsSectors, strings.Join(sortByChance(ignoreSectorSizes(device)), item.PartSeparator)).
			AddSolutionLine("The sections differ in size, so cut the spinner into %d equal parts.", device.CountAllParts()).IllustrateLine(grouped)
	}
	return d.AddSolutionLine("Count each colour. %s has the fewest %s: {%d}.", english.Capitalize(least), noun, device.CountParts(least)).IllustrateLine(grouped.Mark(least)).
		AddSolutionLine("%s has the most: {%d}.", english.Capitalize(most), device.CountParts(most)).IllustrateLine(grouped.Mark(most)).
		AddSolutionLine("From least likely to most likely: %s.", d.Key()).IllustrateLine(scale)
}

func buildBag(colours []string, p probability) diagram.ChanceDevice {
	return colourCounts{colours, []int{p.favourable, p.total - p.favourable}}.buildDevice(diagram.BagDevice)
}

func generateBestBag(g *generator.Sampler) *generator.Draft {
	chances, colours := sampleHalfComparison(g, 4, 12), sampleColours(g, 2)
	var bags []diagram.Source
	for _, p := range chances {
		bag := buildBag(colours, p).AsPanel()
		if g.Level == item.MaxLevel {
			bag.Outcomes = g.Shuffle(bag.Outcomes...)
		}
		bags = append(bags, bag)
	}
	if chances[1] == chances[2] || chances[1] == chances[3] || chances[2] == chances[3] {
		return nil
	}
	panels, other := g.ShufflePanels(bags...), chances[1]
	return g.NewPanelChoice(panels, "You take one counter without looking. Which bag gives the best chance of %s?", colours[0]).
		AddBuggyAnswer(IgnoresTotal, panels.Letters[findMostFavourable(chances)]).
		SetFeedback(IgnoresTotal, "That bag has the most %s counters, but look at how many %s ones it has too.", colours[0], colours[1]).
		SetHint("Bag %s has %d counters. Are more than half of them %s? Check each bag like that.", panels.Letters[1], other.total, colours[0]).
		SetChoiceScaffold(generator.ListYesNo(false), "In bag %s, are more than half of the counters %s?", panels.Letters[1], colours[0]).
		AddSolutionLine("Count the %s counters and all the counters in each bag.", colours[0]).IllustrateLine(countPanels(panels.Composite, colours[0])).
		AddSolutionLine("Only %d out of %d is more than half.", chances[0].favourable, chances[0].total).
		AddSolutionLine("So bag %s gives the best chance.", panels.Letters[0])
}

func generateDieOrder(g *generator.Sampler) *generator.Draft {
	var trials []trial
	events := listSimpleEvents(g, 6)
	if g.Level == item.MaxLevel {
		events[0] = g.Pick(newAtLeastEvent(g.SampleInt(2, 5)), newAtMostEvent(g.SampleInt(2, 5)))
	}
	for _, event := range g.Shuffle(events...)[:3] {
		trials = append(trials, event.applyTo(diagram.NewDie()))
	}
	slices.SortFunc(trials, func(a, b trial) int { return len(a.outcomes) - len(b.outcomes) })
	var names []string
	for index, t := range trials {
		if index > 0 && len(t.outcomes) == len(trials[index-1].outcomes) {
			return nil
		}
		names = append(names, t.eventName)
	}
	d := g.NewOrder(names, "%s Put these in order, least likely first.", sampleAction(g, diagram.DieDevice)).SetModel(diagram.NewDie()).
		SetHint("For each event, count how many of the 6 faces make it happen.").
		SetScaffold(strconv.Itoa(len(trials[1].outcomes)), "How many faces of a die show %s?", trials[1].eventName)
	for _, t := range trials {
		d.AddSolutionLine("%s: %s.", english.Capitalize(t.eventName), english.FormatCount(len(t.outcomes), "face")).IllustrateLine(t.buildMarked())
	}
	return d.AddSolutionLine("Fewest faces first: %s.", strings.Join(names, "; "))
}

func declareOrderChancesLesson(l *generator.LessonDraft) {
	counts := assignColours(l.Sampler, 1, 3, 6)
	spinner := counts.buildDevice(diagram.SpinnerDevice)
	var views []item.ModelView
	for index, colour := range counts.colours {
		views = append(views, generator.NewView(english.Capitalize(colour), newColourTrial(spinner, colour).buildMarked(),
			"%s has %d of the 10 equal parts. %s", english.Capitalize(colour), counts.counts[index], [...]string{"It seldom comes up.", "It comes up more often.", "It comes up most often."}[index]))
	}
	l.AddMeaning("Some things are more likely than others.").
		Explore("Choose a colour. See how much of the spinner it has.", views...).
		AddLine("The bigger its share of the whole, the more likely a colour is.").
		Ask(generateBestBag).
		AddLine("The best chance is in the bag where that colour has the biggest share.")
	l.AddWorkedExample(generateColourOrder)
	colours := sampleColours(l.Sampler, 2)
	small, large := buildBag(colours, probability{2, 3}), buildBag(colours, probability{4, 12})
	l.AddMisconception(IgnoresTotal, "Which is the better chance of %s: 2 counters out of 3, or 4 out of 12?", colours[0]).
		Contrast(
			generator.NewClaim(small.WithNote("2 out of 3"), "This bag, because most of it is %s.", colours[0]),
			generator.NewClaim(large.WithNote("4 out of 12"), "This bag, because 4 is more than 2.")).
		AddLine("The big bag also has 8 %s counters, so %s is less than half of it.", colours[1], colours[0]).
		AddLine("Compare shares of the whole bag, not just counts.")
	l.AddFadedExamples(generateColourOrder)
}
