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

func defineEquallyLikelyOutcomes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "equally-likely-outcomes", Name: "Equally likely outcomes", Topic: item.Chance, Year: 5,
		Description:    "Lists the outcomes of a chance experiment, and tells whether they are equally likely.",
		Prerequisites:  []item.SkillID{"order-chances", "name-fractions"},
		Codes:          generator.ParseCodes("AC9M5P01", "7.SP.C.7"),
		Misconceptions: []item.MisconceptionID{EqualShares, CountsSectors},
		HomeActivity: "Write each letter of a family name on its own scrap of paper and mix them in a cup. List the letters that could be drawn. " +
			"Are they equally likely? What would you add to make them so?",
		GenerateLesson: generator.NewLesson(declareEquallyLikelyLesson),
	},
		generator.NewTemplate("outcomes", "listing the possible outcomes", generateOutcomeList),
		generator.NewTemplate("compare", "telling whether outcomes are equally likely", generateOutcomeComparison),
		generator.NewTemplate("fair-spinner", "picking the spinner with equal chances", generateFairSpinner),
		generator.NewTemplate("make-equal", "making outcomes equally likely", generateEqualizing),
	)
}

// cardWords is indexed by level − 1.
var cardWords = [][]string{
	{"KOALA", "BANANA", "POSSUM", "GOANNA", "ULURU", "QUOKKA", "GALAH", "BILBY", "WATTLE", "PAWPAW"},
	{"KANGAROO", "WALLABY", "CANBERRA", "COCKATOO", "TASMANIA", "BALLARAT", "ADELAIDE", "BANKSIA"},
	{"KOOKABURRA", "BILLABONG", "PARRAMATTA", "TOOWOOMBA", "CASSOWARY", "BARRAMUNDI", "MELALEUCA", "WOLLONGONG"},
}

func generateOutcomeList(g *generator.Sampler) *generator.Draft {
	word := g.Pick(cardWords[g.Level-1]...)
	cards := diagram.NewDevice(diagram.CardsDevice, strings.Split(word, "")...)
	letters := sortByChance(cards)
	commonest := letters[len(letters)-1]
	return g.NewTyped(strconv.Itoa(len(letters)), "%s How many different letters are possible outcomes?", sampleAction(g, cards.Kind)).SetDiagram(cards).
		SetHint("Go through the %d cards. Write each letter down only the first time you meet it.", len(word)).
		SetScaffold(strconv.Itoa(cards.CountParts(commonest)), "How many of the cards give the same outcome, the letter %s?", commonest).
		AddSolutionLine("Put matching cards together. The letter %s is on {%d} cards, but is one outcome.", commonest, cards.CountParts(commonest)).IllustrateLine(groupOutcomes(cards).Mark(commonest)).
		AddSolutionLine("List each letter once: %s. That is {%d} outcomes.", strings.Join(listDistinct(cards.Outcomes), ", "), len(letters)).
		IllustrateLine(diagram.NewDevice(diagram.CardsDevice, listDistinct(cards.Outcomes)...))
}

const equallyLikely = "They are all equally likely"

// describeLeader returns the statement that is true of device, or "" if two colours share the lead.
func describeLeader(device diagram.ChanceDevice) string {
	colours := sortByChance(device)
	switch most := device.CountParts(colours[len(colours)-1]); most {
	case device.CountParts(colours[0]):
		return equallyLikely
	case device.CountParts(colours[len(colours)-2]):
		return ""
	}
	return english.Capitalize(colours[len(colours)-1]) + " is the most likely"
}

func generateOutcomeComparison(g *generator.Sampler) *generator.Draft {
	share := g.SelectByLevel(g.SampleInt(2, 3), g.SampleInt(3, 4), 4)
	counts := assignColours(g, share, share, share)
	if !g.SampleOneIn(3) {
		counts.counts[0], counts.counts[1] = share+1, share-1
	}
	device := counts.shuffleDevice(g, sampleColourKind(g))
	if g.Level > 1 {
		device = counts.sampleUnequalSpinner(g, g.SelectByLevel([]int{}, []int{1, 2, 1}, g.Pick([]int{1, 2, 3}, []int{2, 3, 1}, []int{2, 2, 2}))...)
	}
	options := []string{equallyLikely}
	for _, colour := range counts.colours {
		options = append(options, english.Capitalize(colour)+" is the most likely")
	}
	key, t := describeLeader(device), newColourTrial(device, counts.colours[0])
	d := g.NewChoice(moveToFront(key, options), "%s What is true of the three colours?", sampleAction(g, device.Kind)).SetDiagram(device).
		AddBuggyAnswer(EqualShares, equallyLikely).SetFeedback(EqualShares, "Three colours need not have three equal shares. Count the %s of each colour.", t.noun()).
		SetHint("There are %d %s. Count how many each colour has.", counts.total(), t.noun()).IllustrateHint(groupOutcomes(device)).
		SetScaffold(strconv.Itoa(counts.counts[0]), "How many of the %s are %s?", t.noun(), t.eventName).
		AddSolutionLine("Of the %d %s, {%d} are %s.", counts.total(), t.noun(), counts.counts[0], t.eventName).IllustrateLine(t.buildMarked()).
		AddSolutionLine("%s has %d, and %s has {%d}.", english.Capitalize(counts.colours[1]), counts.counts[1], counts.colours[2], counts.counts[2]).
		IllustrateLine(groupOutcomes(device).Mark(counts.colours[1:]...)).
		AddSolutionLine("Compare the counts. %s.", formatChoiceBlank(key, options...))
	if device.Sizes != nil {
		d.AddBuggyAnswer(CountsSectors, describeLeader(ignoreSectorSizes(device)))
	}
	return d
}

func generateFairSpinner(g *generator.Sampler) *generator.Draft {
	colours := sampleColours(g, g.SelectByLevel(2, 2, 3))
	sampleSpinner := func(counts, sectorCounts []int) diagram.Source {
		return colourCounts{g.Shuffle(colours...), counts}.sampleUnequalSpinner(g, sectorCounts...).AsPanel()
	}
	spinners := []diagram.Source{
		sampleSpinner(g.SelectByLevel([]int{4, 4}, []int{4, 4}, []int{4, 4, 4}), g.SelectByLevel([]int{2, 2}, []int{3, 2}, []int{2, 1, 2})),
		sampleSpinner(g.SelectByLevel([]int{5, 3}, []int{5, 3}, []int{6, 4, 2}), g.SelectByLevel([]int{1, 1}, []int{2, 2}, []int{2, 2, 2})),
		sampleSpinner(g.SelectByLevel([]int{6, 2}, []int{6, 2}, []int{6, 3, 3}), g.SelectByLevel([]int{3, 2}, []int{3, 2}, []int{2, 1, 1})),
		sampleSpinner(g.SelectByLevel([]int{7, 1}, []int{5, 3}, []int{5, 5, 2}), g.SelectByLevel([]int{2, 1}, []int{2, 3}, []int{2, 2, 1})),
	}
	panels, total := g.ShufflePanels(spinners...), 4*len(colours)
	d := g.NewPanelChoice(panels, "On which spinner are %s equally likely?", english.FormatList(colours...)).
		SetHint("Each rim is marked in %d equal steps. Count the steps of each colour, not the sections.", total).
		SetScaffold("4", "If %d colours share the %d steps equally, how many steps does each get?", len(colours), total).
		AddSolutionLine("Cut each spinner into %d equal parts. Each colour needs %[1]d ÷ %d = {4}.", total, len(colours)).IllustrateLine(updatePanels(panels.Composite, groupOutcomes)).
		AddSolutionLine("Only spinner %s gives every colour 4 parts.", panels.Letters[0])
	for index, spinner := range spinners {
		if g.Level > 1 && describeLeader(ignoreSectorSizes(*spinner.ToDiagram().Device)) == equallyLikely {
			d.AddBuggyAnswer(CountsSectors, panels.Letters[index])
		}
	}
	return d
}

func generateEqualizing(g *generator.Sampler) *generator.Draft {
	counts := assignColours(g, slices.Sorted(slices.Values(g.SampleDistinct(g.SelectByLevel(2, 3, 4), 1, 7)))...)
	last := len(counts.counts) - 1
	bag, most := counts.shuffleDevice(g, diagram.BagDevice), counts.counts[last]
	var shortfalls []int
	for _, count := range counts.counts[:last] {
		shortfalls = append(shortfalls, most-count)
	}
	working := fmt.Sprintf("%s needs %d − %d = {%d} more", english.Capitalize(counts.colours[0]), most, counts.counts[0], shortfalls[0])
	if last > 1 {
		working = fmt.Sprintf("Add %s: %s", colourCounts{counts.colours[:last], shortfalls}, formatSum(shortfalls...))
	}
	equalized := colourCounts{counts.colours, slices.Repeat([]int{most}, last+1)}
	d := g.NewTyped(strconv.Itoa(sumCounts(shortfalls...)), "What is the smallest number of counters you can add to make every colour in this bag equally likely?").SetDiagram(bag).
		SetHint("Sort the %d counters by colour. Every colour needs as many as the biggest group.", counts.total()).
		SetScaffold(strconv.Itoa(most), "How many counters are in the biggest group of one colour?").
		AddSolutionLine("The biggest group is %s, with {%d}. Every colour needs that many.", counts.colours[last], most).IllustrateLine(groupOutcomes(bag).Mark(counts.colours[last])).
		AddSolutionLine("%s.", working).IllustrateLine(equalized.buildDevice(diagram.BagDevice).WithNote("%d of each colour", most))
	if equalized.total() > 24 {
		return nil
	}
	return d
}

func declareEquallyLikelyLesson(l *generator.LessonDraft) {
	colours := sampleColours(l.Sampler, 3)
	spinner := diagram.NewDevice(diagram.SpinnerDevice, colours...)
	split := diagram.NewDevice(diagram.SpinnerDevice, colours[0], colours[1], colours[0], colours[2]).WithSizes(1, 2, 1, 2)
	l.AddMeaning("An outcome is one thing that can happen.").
		Explore("Each spinner has the same three outcomes. Compare their shares.",
			generator.NewView("Equal", spinner.WithSizes(2, 2, 2), "Each colour has the same share of the spinner."),
			generator.NewView("Stretched", spinner.WithSizes(4, 1, 1), "Still three outcomes, but %s is now the most likely.", colours[0]),
			generator.NewView("Split", split, "%s has two sections, but they are small.", english.Capitalize(colours[0])),
			generator.NewView("Cut up", split.Cut(), "Cut into equal parts, each colour has 2 of the 6.")).
		AddLine("Outcomes with equal shares are called equally likely.").
		Ask(generateOutcomeList).
		AddLine("A letter on several cards is one outcome, but a more likely one.")
	l.AddWorkedExample(generateOutcomeComparison)
	l.AddMisconception(EqualShares, "A bag has 5 %s counters and 1 %s. Are the two colours equally likely?", colours[0], colours[1]).
		Contrast(
			generator.NewClaim(buildBag(colours[:2], probability{5, 6}), "No. There are 5 ways to get %s.", colours[0]),
			generator.NewClaim(diagram.NewDevice(diagram.ResultsDevice, colours[:2]...), "Yes. It is either %s or %s.", colours[0], colours[1])).
		AddLine("Each counter is equally likely, but each colour is not.").
		AddLine("Count the ways to get each outcome.")
	l.AddFadedExample(generateEqualizing, 1)
	l.AddFadedExample(generateOutcomeComparison, 2)
}
