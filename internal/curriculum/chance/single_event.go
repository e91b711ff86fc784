package chance

import (
	"cmp"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineSingleEventProbability() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "single-event-probability", Name: "Working out a probability", Topic: item.Chance, Year: 7,
		Description:    "Uses the sample space to give the probability of an event as a fraction.",
		Prerequisites:  []item.SkillID{"probability-scale", "simplify-fractions", "primes"},
		Codes:          generator.ParseCodes("AC9M7P01", "7.SP.C.7.a"),
		Misconceptions: []item.MisconceptionID{ComparesWithFailures, GivesCount, UsesFaceValue, EqualShares},
		HomeActivity: "Write 1 to 12 on scraps of paper. Take turns naming an event, such as “a multiple of 3”. The other person pulls out " +
			"the numbers that fit and gives the probability. Find an event with probability 1/4.",
		GenerateLesson: generator.NewLesson(declareSingleEventLesson),
	},
		generator.NewTemplate("colour", "finding the probability of a colour", generateColourProbability),
		generator.NewTemplate("number", "finding the probability of a kind of number", generateNumberProbability),
		generator.NewTemplate("favourable", "picking out the favourable outcomes", generateFavourableOutcomes),
		generator.NewTemplate("reverse", "working back from a probability to a count", generateCountFromProbability),
	)
}

// generateProbability asks for the probability of t, with the help that every such question shares.
func (t trial) generateProbability(g *generator.Sampler) *generator.Draft {
	p := t.computeProbability()
	d := newProbabilityQuestion(g, p, "%s What is the probability of %s?", sampleAction(g, t.device.Kind), t.eventName).SetDiagram(t.device).
		SetHint("Count how many of the %d %s show %s. Write that over the total.", p.total, t.noun(), t.eventName).
		SetScaffold(strconv.Itoa(p.total), "How many equally likely outcomes are there in all?")
	return t.addCountingLines(d).AddSolutionLine("The probability is %s.", p.formatResult()).IllustrateLine(p.buildScale())
}

func generateColourProbability(g *generator.Sampler) *generator.Draft {
	t := sampleColourTrial(g, sampleColourKind(g), g.SelectByLevel(g.SampleInt(5, 8), g.SampleInt(8, 12), 12), g.Level+1, g.SelectByLevel(1, 1, 2))
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		spinner := sampleRankedDevice(g)
		t = newColourTrial(spinner, g.Pick(spinner.Outcomes...))
	}
	return t.generateProbability(g).AddBuggyAnswer(EqualShares, computeEqualShare(t).String()).
		SetFeedback(EqualShares, "That counts the colours, but they do not have equal shares. Count the %s.", t.noun()).RequireDiagnostic()
}

func sampleNumberEvent(g *generator.Sampler, maxNumber int) numberEvent {
	if g.Level == 1 || g.Level == 2 && g.SampleOneIn(2) {
		return g.Pick(listSimpleEvents(g, maxNumber)...)
	}
	return g.Pick(listHarderEvents(g, maxNumber)...)
}

func generateNumberProbability(g *generator.Sampler) *generator.Draft {
	device := sampleNumberDevice(g)
	event := sampleNumberEvent(g, len(device.Outcomes))
	d := event.applyTo(device).generateProbability(g)
	if event.operand > 0 && event.operand <= len(device.Outcomes) {
		d.AddBuggyAnswer(UsesFaceValue, useFaceValue(event, len(device.Outcomes)).String()).
			SetFeedback(UsesFaceValue, "The %d only describes the event. Count how many outcomes give %s.", event.operand, event.name).RequireDiagnostic()
	}
	return d
}

func generateFavourableOutcomes(g *generator.Sampler) *generator.Draft {
	device := buildNumberDevice(g.SelectByLevel(diagram.DieDevice, diagram.SpinnerDevice, diagram.SpinnerDevice), g.SelectByLevel(6, g.SampleInt(7, 8), 8))
	event := sampleNumberEvent(g, len(device.Outcomes))
	t := event.applyTo(device)
	others, tested := t.listOtherOutcomes(), cmp.Or(event.operand, 1)
	if min(len(t.outcomes), len(others)) < 2 {
		return nil
	}
	if tested > len(device.Outcomes) {
		tested = 4
	}
	return g.NewSelectAll(t.outcomes, others, "%s Tick every outcome in the event “%s”.", sampleAction(g, device.Kind), event.name).SetDiagram(device).
		SetHint("Test each of the %d outcomes in turn. Does it give %s?", len(device.Outcomes), event.name).
		SetChoiceScaffold(generator.ListYesNo(event.includes(tested)), "Does the outcome %d give “%s”?", tested, event.name).
		AddSolutionLine("The sample space is %s.", strings.Join(device.Outcomes, ", ")).IllustrateLine(t.buildCounted()).
		AddSolutionLine("The favourable outcomes are %s.", english.FormatList(t.outcomes...)).IllustrateLine(t.buildMarked())
}

// generateCountFromProbability gives the total and asks for a colour's count, or at the highest level the reverse.
func generateCountFromProbability(g *generator.Sampler) *generator.Draft {
	p, size, colour := sampleSimpleProbability(g), g.SampleInt(2, 3+2*g.Level), sampleColours(g, 1)[0]
	if g.Level == item.MaxLevel {
		return addScalingUpHelp(g.NewTyped(strconv.Itoa(size*p.total), "A bag has %d %s counters, and some others. The probability of picking %[2]s is %s. How many counters are in the bag?",
			size*p.favourable, colour, p), p, size*p.total, "counters")
	}
	return addSharingHelp(g.NewTyped(strconv.Itoa(size*p.favourable), "A bag has %d counters. The probability of picking %s is %s. How many counters are %[2]s?", size*p.total, colour, p),
		p, size*p.total, "counters")
}

func declareSingleEventLesson(l *generator.LessonDraft) {
	die := diagram.NewDie()
	var views []item.ModelView
	for index, event := range []numberEvent{newEqualEvent(l.SampleInt(2, 5)), newGreaterEvent(4), newLessEvent(6), newLessEvent(7)} {
		t := event.applyTo(die)
		views = append(views, generator.NewView([...]string{"Just " + strconv.Itoa(event.operand), "Over 4", "Under 6", "Under 7"}[index], t.buildMarked(),
			"%s of 6 will do. The probability is %s.", english.FormatCount(len(t.outcomes), "face"), t.computeProbability()))
	}
	l.AddMeaning("A fair die has 6 equally likely outcomes.").
		Explore("Choose an event. See which outcomes make it happen.", views...).
		AddLine("The list of all the outcomes is the sample space.").
		AddLine("Probability is the number of favourable outcomes over the number of all outcomes.").
		Ask(generateFavourableOutcomes).
		AddLine("Favourable just means that the outcome makes the event happen.")
	l.AddWorkedExample(generateNumberProbability)
	counts := assignColours(l.Sampler, 3, l.Pick(4, 5))
	bag := counts.buildDevice(diagram.BagDevice)
	l.AddMisconception(ComparesWithFailures, "A bag has %s counters. What is the probability of %s?", counts, counts.colours[0]).
		Contrast(
			generator.NewClaim(newColourTrial(bag, counts.colours[0]).buildMarked(), "3 out of all %d counters: %s.", counts.total(), counts.share(0)),
			generator.NewClaim(bag.WithNote("3 against %d", counts.counts[1]), "3 %s over %d %s: %s.", counts.colours[0], counts.counts[1], counts.colours[1], computeOdds(counts.share(0)))).
		AddLine("%s is more than half, but less than half of the bag is %s.", computeOdds(counts.share(0)), counts.colours[0]).
		AddLine("The denominator counts every counter that could be picked.")
	l.AddFadedExample(generateColourProbability, 2)
	l.AddFadedExample(generateNumberProbability, 3)
}
