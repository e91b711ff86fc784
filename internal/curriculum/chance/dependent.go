package chance

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineDependentEvents() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "dependent-events", Name: "Does one event affect the next?", Topic: item.Chance, Year: 4,
		Description:    "Tells when one event changes the chance of another, and when it does not.",
		Prerequisites:  []item.SkillID{"order-chances", "chance-experiments"},
		Codes:          generator.ParseCodes("AC9M4P01", "7.SP.C.8"),
		Misconceptions: []item.MisconceptionID{ResultIsDue, IgnoresRemoval},
		HomeActivity: "Put three dark socks and three light socks in a bag. Pull one out and leave it out: which colour is more likely now? " +
			"Play again, putting each sock back, and talk about what is different.",
		GenerateLesson: generator.NewLesson(declareDependentEventsLesson),
	},
		generator.NewTemplate("change", "saying how a pick changes the next chance", generateChanceChange),
		generator.NewTemplate("left", "tracking what is left in a bag", generateCountersLeft),
		generator.NewTemplate("next-spin", "judging the next spin after a run", generateNextSpin),
		generator.NewTemplate("everyday", "spotting everyday events that affect each other", generateDependentPairs),
	)
}

// pick is one counter that is taken from a bag.
type pick struct {
	colour string
	isKept bool
}

func (p pick) describePick(name string) string {
	if p.isKept {
		return fmt.Sprintf("%s takes a %s counter and keeps it.", name, p.colour)
	}
	return fmt.Sprintf("%s takes a %s counter and puts it back.", name, p.colour)
}

func (p pick) applyTo(bag diagram.ChanceDevice) diagram.ChanceDevice {
	if p.isKept {
		return bag.TakeOut(p.colour)
	}
	return bag
}

func sampleStartingBag(g *generator.Sampler) (diagram.ChanceDevice, []string) {
	counts := []int{g.SampleInt(3, 4+g.Level/2), g.SampleInt(3, 4+g.Level/2)}
	if g.Level == item.MaxLevel {
		counts = append(counts, g.SampleInt(1, 3))
	}
	colours := assignColours(g, counts...)
	return colours.shuffleDevice(g, diagram.BagDevice), colours.colours
}

var chanceChanges = []string{"It goes down", "It stays the same", "It goes up"}

func generateChanceChange(g *generator.Sampler) *generator.Draft {
	bag, colours := sampleStartingBag(g)
	asked, taken := colours[0], pick{g.Pick(colours[:2]...), !g.SampleOneIn(3)}
	before, after := newColourTrial(bag, asked), newColourTrial(taken.applyTo(bag), asked)
	p, q := before.computeProbability(), after.computeProbability()
	key := chanceChanges[1+cmp.Compare(q.favourable*p.total, p.favourable*q.total)]
	d := g.NewChoice(append(moveToFront(key, chanceChanges), "It becomes certain"), "%s What happens to the chance of %s on the next pick?", taken.describePick(g.SampleName()), asked).
		SetDiagram(bag.WithNote("The bag at the start")).
		SetHint("The bag starts with %d counters. Picture it just before the next pick.", p.total).
		SetScaffold(strconv.Itoa(q.total), "How many counters are in the bag for the next pick?")
	fate, reason := "goes back", "The bag is just as it was."
	if taken.isKept {
		fate, reason = "stays out", fmt.Sprintf("%s has a smaller share.", english.Capitalize(asked))
		if taken.colour != asked {
			reason = fmt.Sprintf("Fewer other counters are in the way of %s.", asked)
		}
		d.AddBuggyAnswer(IgnoresRemoval, chanceChanges[1+cmp.Compare(countBeforeRemoval(bag, asked), p.favourable)]).
			SetFeedback(IgnoresRemoval, "The %s counter is not put back, so the next pick is from a different bag.", taken.colour)
	} else {
		change := chanceChanges[0]
		if findDueOutcome(colours[:2], taken.colour) == asked {
			change = chanceChanges[2]
		}
		d.AddBuggyAnswer(ResultIsDue, change).SetFeedback(ResultIsDue, "The %s counter went back in. The bag does not remember the last pick.", taken.colour)
	}
	return d.AddSolutionLine("At the start, {%d} of the %d counters are %s.", p.favourable, p.total, asked).IllustrateLine(before.buildMarked().WithNote("Before: %d out of %d", p.favourable, p.total)).
		AddSolutionLine("The %s counter %s. Now {%d} of the %d are %s.", taken.colour, fate, q.favourable, q.total, asked).IllustrateLine(after.buildMarked().WithNote("After: %d out of %d", q.favourable, q.total)).
		AddSolutionLine("%s What about the chance? %s.", reason, formatChoiceBlank(key, chanceChanges...))
}

func generateCountersLeft(g *generator.Sampler) *generator.Draft {
	bag, colours := sampleStartingBag(g)
	asked, picks := colours[0], []pick{{colours[0], !g.SampleOneIn(4)}}
	for range g.Level - 1 {
		picks = append(picks, pick{g.Pick(colours[:2]...), g.SampleOneIn(2)})
	}
	picks = g.Shuffle(picks...)
	names, remaining, startCount := g.SampleNames(len(picks)), groupOutcomes(bag), bag.CountParts(asked)
	var sentences []string
	states := make([]trial, len(picks))
	for index, p := range picks {
		remaining = p.applyTo(remaining)
		sentences, states[index] = append(sentences, p.describePick(names[index])), newColourTrial(remaining, asked)
	}
	key := remaining.CountParts(asked)
	d := g.NewTyped(strconv.Itoa(key), "%s How many %s counters are there for the next pick?", strings.Join(sentences, " "), asked).SetDiagram(bag.WithNote("The bag at the start")).
		AddBuggyAnswer(IgnoresRemoval, strconv.Itoa(countBeforeRemoval(bag, asked))).
		SetFeedback(IgnoresRemoval, "That is how many there were at the start. A counter that is kept cannot be picked again.").
		SetHint("Count the %s ones among the %d counters. Only a counter that is kept changes the bag.", asked, len(bag.Outcomes)).
		SetChoiceScaffold(generator.ListYesNo(picks[0].isKept), "Is the bag different after %s's pick?", names[0]).
		AddSolutionLine("The bag starts with {%d} %s counters.", startCount, asked).IllustrateLine(newColourTrial(bag, asked).buildMarked())
	for index, state := range states {
		count := state.computeProbability().favourable
		d.AddSolutionLine("%s %s left: {%d}.", sentences[index], english.Capitalize(asked), count).IllustrateLine(state.buildMarked().WithNote("After %s: %d %s", names[index], count, asked))
	}
	return d
}

func generateNextSpin(g *generator.Sampler) *generator.Draft {
	half, lead := g.SampleInt(g.Level+1, g.Level+2), g.Pick(0, 0, 0, 1, 1, -1)
	counts := assignColours(g, half+lead, half-lead)
	recent, due, spinner := counts.colours[0], findDueOutcome(counts.colours, counts.colours[0]), counts.shuffleDevice(g, diagram.SpinnerDevice)
	verdicts := []string{english.Capitalize(due) + " is more likely", "They are equally likely", english.Capitalize(recent) + " is more likely"}
	key, runLength := verdicts[1+lead], g.SampleInt(3, 4+lead)
	return g.NewChoice(append(moveToFront(key, verdicts), english.Capitalize(due)+" is certain"), "This spinner has landed on %s %d times in a row. What is true of the next spin?", recent, runLength).SetDiagram(spinner).
		AddBuggyAnswer(ResultIsDue, verdicts[0]).AddBuggyAnswer(ResultIsDue, english.Capitalize(due)+" is certain").
		SetFeedback(ResultIsDue, "The spinner cannot remember those %d spins. Count its parts.", runLength).
		SetHint("Did those %d spins change the spinner? Count the parts of each colour.", runLength).
		SetChoiceScaffold(generator.ListYesNo(false), "Does one spin change the spinner for the next spin?").
		AddSolutionLine("Earlier spins do not change the spinner, so they do not matter.").
		AddSolutionLine("Its parts are still %s.", counts).IllustrateLine(spinner.WithNote("%s", counts)).
		AddSolutionLine("%s.", key)
}

// eventPair is an event and a later one, with the reason why the first does or does not affect the second.
type eventPair struct{ name, reason string }

var (
	dependentPairs = []eventPair{
		{"Heavy rain, then sport being cancelled", "Rain makes the oval too wet to play on."},
		{"Missing the bus, then being late", "Without the bus, the trip takes longer."},
		{"Forgetting a hat, then getting sunburnt", "Without a hat, more sun reaches your skin."},
		{"Practising a song, then playing it well", "Practice makes playing well more likely."},
		{"Staying up late, then feeling tired", "Less sleep makes tiredness more likely."},
		{"Watering a seed, then it sprouting", "Seeds need water to sprout."},
		{"Leaving a gate open, then the dog escaping", "An open gate gives the dog a way out."},
		{"Riding over glass, then a flat tyre", "Glass can cut a tyre."},
	}
	unrelatedPairs = []string{
		"Wearing red socks, then rain falling", "Eating toast, then seeing a magpie", "Rolling a six, then a coin showing heads",
		"Sneezing, then the phone ringing", "Reading a comic, then a windy night", "Brushing your hair, then a parcel arriving",
	}
	// repeatedTrialPairs are independent, but ResultIsDue links them.
	repeatedTrialPairs = []string{"Tossing heads, then tossing tails", "Rolling a six, then rolling another six", "Tossing tails twice, then tossing heads"}
)

func generateDependentPairs(g *generator.Sampler) *generator.Draft {
	pairs, repeated := g.Shuffle(dependentPairs...)[:g.SelectByLevel(2, 2, 3)], g.Pick(repeatedTrialPairs...)
	var names []string
	for _, pair := range pairs {
		names = append(names, pair.name)
	}
	d := g.NewSelectAll(names, append(g.Shuffle(unrelatedPairs...)[:g.SelectByLevel(1, 2, 2)], repeated), "Tick every pair in which the first event changes the chance of the second.").
		AddBuggySelection(ResultIsDue, append(slices.Clone(names), repeated)...).
		SetFeedback(ResultIsDue, "A coin or a die is just the same after each go. It cannot remember what happened.").
		SetHint("For each pair, imagine that the first event did not happen. Would the second be just as likely?").
		SetChoiceScaffold(generator.ListYesNo(false), "%s: does the first change the chance of the second?", repeated)
	for _, pair := range pairs {
		d.AddSolutionLine("%s", pair.reason)
	}
	return d.AddSolutionLine("In the other pairs, the first event makes no difference.").AddSolutionLine("Tick: %s.", strings.Join(names, "; "))
}

func declareDependentEventsLesson(l *generator.LessonDraft) {
	colours := sampleColours(l.Sampler, 2)
	bag := buildBag(colours, probability{2, 4})
	l.AddMeaning("One pick can change the next pick.").
		Explore("Take a counter. Watch the chance of "+colours[0]+" next time.",
			generator.NewView("Start", bag.WithNote("2 out of 4"), "Half of the counters are %s.", colours[0]),
			generator.NewView("Keep a "+colours[0], bag.TakeOut(colours[0]).WithNote("1 out of 3"), "Now less than half are %s. Its chance goes down.", colours[0]),
			generator.NewView("Keep a "+colours[1], bag.TakeOut(colours[1]).WithNote("2 out of 3"), "Now more than half are %s. Its chance goes up.", colours[0]),
			generator.NewView("Put it back", bag.WithNote("2 out of 4 again"), "The bag is as it was. The chance stays the same.")).
		AddLine("If the first event changes the next chance, the events are dependent.").
		AddLine("If it does not, they are independent.").
		Ask(generateCountersLeft).
		AddLine("Only a counter that is kept changes the bag.")
	l.AddWorkedExample(generateChanceChange)
	spinner := diagram.NewDevice(diagram.SpinnerDevice, colours...)
	l.AddMisconception(ResultIsDue, "A spinner is half %s and half %s. It lands on %[1]s 4 times. What about the next spin?", colours[0], colours[1]).
		Contrast(
			generator.NewClaim(spinner, "The spinner has not changed. They are equally likely."),
			generator.NewClaim(colourCounts{colours, []int{4, 1}}.buildDevice(diagram.ResultsDevice).Mark(colours[1]), "It is %s’s turn, so %[1]s is more likely.", colours[1])).
		AddLine("A spinner has no memory, and no part of it gets used up.").
		AddLine("Each spin is independent of the spins before it.")
	l.AddFadedExamples(generateChanceChange)
}
