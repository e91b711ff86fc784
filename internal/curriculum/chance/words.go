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

func defineChanceWords() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "chance-words", Name: "Likely, unlikely, certain, impossible", Topic: item.Chance, Year: 3,
		Description:    "Describes the chance of everyday events and simple picks in words.",
		Prerequisites:  []item.SkillID{"doubles-and-halves"},
		Codes:          generator.ParseCodes("AC9M3P01", "7.SP.C.5"),
		Misconceptions: []item.MisconceptionID{LikelyMeansCertain, EqualShares},
		HomeActivity: "Put six pegs or socks of two colours in a bag. Ask your child to change the bag so that one colour is certain, " +
			"then likely, then unlikely, then impossible. Test each bag with a few picks.",
		GenerateLesson: generator.NewLesson(declareChanceWordsLesson),
	},
		generator.NewTemplate("word", "giving the chance word for a bag or spinner", generateDeviceWord).WithWeight(2),
		generator.NewTemplate("everyday", "judging the chance of everyday events", generateEverydayChance),
		generator.NewTemplate("which-bag", "picking the bag that fits a chance word", generateBagForWord),
		generator.NewTemplate("change-bag", "changing a bag to make a colour certain or impossible", generateBagChange),
	)
}

// sampleWordTrial returns a trial whose chance is word. Its event has two colours at the highest level.
func sampleWordTrial(g *generator.Sampler, word chanceWord) trial {
	p := sampleProbability(g, word, g.SelectByLevel(g.SampleInt(5, 8), g.SampleInt(8, 10), g.SampleInt(10, 12)))
	eventCounts, otherCounts := []int{p.favourable}, []int{p.total - p.favourable}
	if g.Level == item.MaxLevel {
		if eventCounts = append(eventCounts, 0); p.favourable > 1 {
			eventCounts = samplePartition(g, p.favourable, 2)
		}
	}
	if word == impossible {
		otherCounts = samplePartition(g, p.total, 2)
	}
	counts := assignColours(g, slices.Concat(eventCounts, otherCounts)...)
	return newColourTrial(counts.shuffleDevice(g, sampleColourKind(g)), counts.colours[:len(eventCounts)]...)
}

func generateDeviceWord(g *generator.Sampler) *generator.Draft {
	return generateWordQuestion(g, g.Pick(impossible, unlikely, unlikely, evenChance, likely, likely, certain))
}

func generateWordQuestion(g *generator.Sampler, word chanceWord) *generator.Draft {
	t, words := sampleWordTrial(g, word), generator.FormatStringers(listChanceWords())
	p := t.computeProbability()
	d := g.NewChoice(moveToFront(word.String(), words), "%s What is the chance of %s?", sampleAction(g, t.device.Kind), t.eventName).SetDiagram(t.device).
		SetHint("Look at all %d %s. Are none, a few, half, most or all of them %s?", p.total, t.noun(), t.eventName).
		SetScaffold(strconv.Itoa(p.favourable), "How many of the %s are %s?", t.noun(), t.eventName)
	if exaggerateWord(word) != word {
		d.AddBuggyAnswer(LikelyMeansCertain, exaggerateWord(word).String()).AddBuggyAnswer(EqualShares, computeEqualShare(t).classify().String()).
			SetFeedback(LikelyMeansCertain, "Some of the %s are %s, and some are not. So it could go either way.", t.noun(), t.eventName).
			SetFeedback(EqualShares, "The colours do not have equal shares. Count how many of the %d %s are %s.", p.total, t.noun(), t.eventName)
	}
	return t.addCountingLines(d).
		AddSolutionLine("That is %s. So we say: %s.", word.describeShare(), formatChoiceBlank(word.String(), words...)).IllustrateLine(word.buildScale(t.eventName))
}

func generateBagForWord(g *generator.Sampler) *generator.Draft {
	words, colours := g.Shuffle(impossible, unlikely, likely, certain), sampleColours(g, 2)
	var bags []diagram.Source
	for _, word := range words {
		p := sampleProbability(g, word, g.SelectByLevel(5, 6, g.SampleInt(3, 5)))
		bags = append(bags, colourCounts{colours, []int{p.favourable, p.total - p.favourable}}.shuffleDevice(g, diagram.BagDevice).AsPanel())
	}
	word, panels := words[0], g.ShufflePanels(bags...)
	var shares []string
	for _, other := range words {
		shares = append(shares, english.Capitalize(other.describeShare()))
	}
	d := g.NewPanelChoice(panels, "You take one counter without looking. From which bag is %s %s?", colours[0], word.formatStrict()).
		SetHint("Look for the %s counters in each bag. Are they none, a few, most or all of the counters?", colours[0]).
		SetChoiceScaffold(shares, "How many of the counters must be %s?", colours[0]).
		AddSolutionLine("Count the %s counters in each bag.", colours[0]).IllustrateLine(countPanels(panels.Composite, colours[0])).
		AddSolutionLine("For “%s” we need %s. That is bag %s.", word, word.describeShare(), panels.Letters[0])
	for index, other := range words {
		if index > 0 && exaggerateWord(other) == word {
			d.AddBuggyAnswer(LikelyMeansCertain, panels.Letters[index]).SetFeedback(LikelyMeansCertain, "That bag has %s and %s counters, so either colour could come out.", colours[0], colours[1])
		}
	}
	return d
}

func generateBagChange(g *generator.Sampler) *generator.Draft {
	t := sampleColourTrial(g, diagram.BagDevice, g.SampleInt(5, 8)+2*(g.Level-1), g.Level+1, g.SelectByLevel(1, 1, 2))
	word, removed, share := g.Pick(certain, impossible), t.outcomes, "none"
	choices := generator.ListOptions("The ones that are "+t.eventName, "All the other ones")
	if word == certain {
		removed, share, choices = t.listOtherOutcomes(), "all", generator.ListOptions(choices[1], choices[0])
	}
	removedCount := t.device.CountParts(removed...)
	return g.NewTyped(strconv.Itoa(removedCount), "%s wants to make picking %s %s. What is the smallest number of counters to take out?", g.SampleName(), t.eventName, word).SetDiagram(t.device).
		SetHint("Look at the %d counters. “%s” means %s. Which ones are in the way?", len(t.device.Outcomes), english.Capitalize(word.String()), strings.ToLower(word.describeMeaning())).
		SetChoiceScaffold(choices, "Which counters must come out?").
		AddSolutionLine("%s is %s when %s of the counters left are %s.", english.Capitalize(t.eventName), word, share, t.eventName).IllustrateLine(groupOutcomes(t.device)).
		AddSolutionLine("Take out every %s counter. That makes {%d}.", strings.Join(removed, " or "), removedCount).IllustrateLine(groupOutcomes(t.device).Mark(removed...))
}

func declareChanceWordsLesson(l *generator.LessonDraft) {
	colours := sampleColours(l.Sampler, 2)
	buildBag := func(count int) diagram.ChanceDevice {
		return colourCounts{colours, []int{count, 8 - count}}.buildDevice(diagram.BagDevice)
	}
	var views []item.ModelView
	for _, count := range []int{0, 1, 4, 7, 8} {
		word := probability{count, 8}.classify()
		views = append(views, generator.NewView(fmt.Sprintf("%d %s", count, colours[0]), buildBag(count).WithNote("%s: %s", english.Capitalize(colours[0]), word),
			"Will you pick %s? %s.", colours[0], word.describeMeaning()))
	}
	l.AddMeaning("Chance words say how likely something is.").
		Explore("You pick without looking. Change the bag, and watch the chance of "+colours[0]+".", views...).
		AddLine("The bigger the share of %s, the better its chance.", colours[0]).
		AddLine("Chance words go in order, from impossible to certain.").Illustrate(diagram.NewChanceScale(int(certain))).
		Ask(func(g *generator.Sampler) *generator.Draft { return generateWordQuestion(g, impossible) }).
		AddLine("That colour is not there at all, so it is impossible.")
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return generateWordQuestion(g, unlikely) })
	l.AddMisconception(LikelyMeansCertain, "A bag has 7 %s counters and 1 %s. What is the chance of %[1]s?", colours[0], colours[1]).
		Contrast(
			generator.NewClaim(buildBag(7).Mark(colours[1]), "I could still get %s. So %s is likely.", colours[1], colours[0]),
			generator.NewClaim(buildBag(7).Mark(colours[0]), "Nearly all are %s. So %[1]s is certain.", colours[0])).
		AddLine("The one %s counter could come out.", colours[1]).
		AddLine("Certain means that nothing else can happen.")
	l.AddFadedExamples(generateDeviceWord)
}
