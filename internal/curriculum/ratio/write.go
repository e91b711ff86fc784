package ratio

import (
	"fmt"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineWriteRatios() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "write-ratios", Name: "Writing ratios", Topic: item.Ratio, Year: 7,
		Description:    "Compares two amounts with a ratio such as 2:3, and knows how that differs from a fraction of the whole.",
		Prerequisites:  []item.SkillID{"name-fractions"},
		Codes:          generator.ParseCodes("AC9M7N08", "6.RP.A.1"),
		Misconceptions: []item.MisconceptionID{IgnoresOrder, PartAsWhole},
		HomeActivity: "Take a handful of forks and spoons. Ask for the ratio of forks to spoons, then spoons to forks, " +
			"then the fraction that are forks. Talk about why the three answers are different.",
		GenerateLesson: generator.NewLesson(declareWriteRatiosLesson),
	},
		generator.NewTemplate("bar", "reading a ratio from a picture", generateRatioFromBar).AtLevels(1),
		generator.NewTemplate("counts", "writing a ratio from two counts", generateCountsQuestion),
		generator.NewTemplate("from-total", "writing a ratio from a total", generateRatioFromTotal).AtLevels(2, 3),
		generator.NewTemplate("fraction", "turning a ratio into a fraction", generateFractionFromRatio).AtLevels(2, 3),
	)
}

// scenario is a location with two kinds of object. Each of kinds is a noun for english.FormatCount.
type scenario struct {
	location, collectiveNoun string
	kinds                    []string
}

func sampleScenario(g *generator.Sampler) scenario {
	sampled := g.Pick(
		scenario{"A wildlife park", "animals", []string{"koala", "wombat"}},
		scenario{"A gum tree", "birds", []string{"galah", "magpie"}},
		scenario{"A fruit box", "pieces of fruit", []string{"apple", "pear"}},
		scenario{"A sports shed", "balls", []string{"netball", "football"}},
		scenario{"A rock pool", "creatures", []string{"crab", "snail"}})
	sampled.kinds = g.Shuffle(sampled.kinds...)
	return sampled
}

// generateWriteRatio starts a question whose key is r. names are the plural nouns that its terms count.
func generateWriteRatio(g *generator.Sampler, r ratio, names []string) *generator.Draft {
	return g.NewTyped(r.String(), "").SetFormat(answer.RatioFormat).
		AddBuggyAnswer(IgnoresOrder, ratio{r[1], r[0]}.String()).
		SetFeedback(IgnoresOrder, "Order matters. In \"%s to %s\", the number of %[1]s comes first.", names[0], names[1]).
		AddBuggyAnswer(PartAsWhole, ratio{r[0], r.partCount()}.String()).
		SetFeedback(PartAsWhole, "%d is the total. This ratio compares the %s with just the %s.", r.partCount(), names[0], names[1]).
		SetScaffold(generator.FormatWholeNumber(r[0]), "The %s come first. How many are there?", names[0])
}

func generateRatioFromBar(g *generator.Sampler) *generator.Draft {
	r, colours := ratio(g.SampleDistinct(2, 1, 6)), []string{"shaded", "unshaded"}
	bar := generator.NewBar(r[0], r.partCount())
	highlighted := []diagram.Bar{bar.WithTone(0, r[0], diagram.Highlighted), bar.WithTone(r[0], r[1], diagram.Highlighted)}
	if g.SampleOneIn(2) {
		slices.Reverse(r)
		slices.Reverse(colours)
		slices.Reverse(highlighted)
	}
	return generateWriteRatio(g, r, []string{colours[0] + " parts", colours[1] + " parts"}).
		SetPrompt("Write the ratio of %s parts to %s parts.", colours[0], colours[1]).SetDiagram(bar).
		SetHint("Count the %s parts first, then the %s parts. Put a colon between the two numbers.", colours[0], colours[1]).
		AddSolutionLine("The question names the %s parts first. Count them: {%d}.", colours[0], r[0]).IllustrateLine(highlighted[0]).
		AddSolutionLine("The %s parts come second. Count them: {%d}.", colours[1], r[1]).IllustrateLine(highlighted[1]).
		AddSolutionLine("In that order, the ratio is {%s}.", r).IllustrateLine(bar)
}

func (s scenario) listPluralKinds() []string { return []string{s.kinds[0] + "s", s.kinds[1] + "s"} }

func generateCountsQuestion(g *generator.Sampler) *generator.Draft {
	if g.Level == 2 && g.SampleOneIn(2) {
		return generateRatioMatch(g)
	}
	return generateRatioFromCounts(g)
}

// generateRatioMatch pairs the two ratios of a scenario, and each kind's fraction of the total, with their values.
func generateRatioMatch(g *generator.Sampler) *generator.Draft {
	r, scene := sampleNonUnitRatio(g, 9), sampleScenario(g)
	names, total := scene.listPluralKinds(), r.partCount()
	stems := []string{names[0] + " to " + names[1], names[1] + " to " + names[0], "fraction that are " + names[0], "fraction that are " + names[1]}
	partners := []string{r.String(), ratio{r[1], r[0]}.String(), generator.FormatFraction(r[0], total), generator.FormatFraction(r[1], total)}
	rows := r.buildRows(names, 1, "")
	counted := rows.WithGrandTotal(generator.FormatWholeNumber(total))
	return g.NewMatch(stems, partners, "%s has %d %s and %d %s. Match each to its ratio or fraction.", scene.location, r[0], names[0], r[1], names[1]).
		SetModel(rows.WithGrandTotal("")).
		AddBuggyMatch(IgnoresOrder, partners[1], partners[0], partners[2], partners[3]).
		SetFeedback(IgnoresOrder, "Order matters. In \"%s\", the number of %s comes first.", stems[0], names[0]).
		SetHint("A ratio compares the %d with the %d, in the order of the words. A fraction is out of the total.", r[0], r[1]).
		SetScaffold(generator.FormatWholeNumber(total), "How many %s are there in total?", scene.collectiveNoun).
		AddSolutionLine("The total is %d + %d = {%d}.", r[0], r[1], total).IllustrateLine(counted).
		AddSolutionLine("A ratio follows the words: %s is %s, and %s is %s.", stems[0], partners[0], stems[1], partners[1]).
		AddSolutionLine("The %s is %s. The %s is %s.", stems[2], partners[2], stems[3], partners[3])
}

func generateRatioFromCounts(g *generator.Sampler) *generator.Draft {
	r, scene := ratio(g.SampleDistinct(2, g.SelectByLevel(2, 4, 8), g.SelectByLevel(7, 15, 25))), sampleScenario(g)
	names := scene.listPluralKinds()
	statedRatio, statedNames := slices.Clone(r), slices.Clone(names)
	if g.SampleOneIn(2) {
		slices.Reverse(statedRatio)
		slices.Reverse(statedNames)
	}
	d := generateWriteRatio(g, r, names).
		SetPrompt("%s has %d %s and %d %s. Write the ratio of %s to %s.", scene.location, statedRatio[0], statedNames[0], statedRatio[1], statedNames[1], names[0], names[1]).
		SetModel(statedRatio.buildRows(statedNames, 1, "")).
		SetHint("Follow the order of the words \"%s to %s\". Does %d or %d go before the colon?", names[0], names[1], min(r[0], r[1]), max(r[0], r[1]))
	rows := statedRatio.buildRows(statedNames, 1, "")
	firstRow := slices.Index(statedNames, names[0])
	return d.AddSolutionLine("In the ratio, the %s come first. There are {%d}.", names[0], r[0]).IllustrateLine(rows.WithTone(firstRow, 0, diagram.Highlighted)).
		AddSolutionLine("The %s come second. There are {%d}.", names[1], r[1]).IllustrateLine(rows.WithTone(1-firstRow, 0, diagram.Highlighted)).
		AddSolutionLine("In that order, the ratio is {%s}.", r).IllustrateLine(rows)
}

func generateRatioFromTotal(g *generator.Sampler) *generator.Draft {
	r, scene := ratio(g.SampleDistinct(2, g.SelectByLevel(2, 2, 6), g.SelectByLevel(9, 9, 19))), sampleScenario(g)
	names, total := scene.listPluralKinds(), generator.FormatWholeNumber(r.partCount())
	model := diagram.NewBarModel("").AddPart(r[0], fmt.Sprint(r[0], " ", names[0]), diagram.Primary).AddPart(r[1], diagram.Unknown, diagram.Secondary).WithTotal(total)
	return generateWriteRatio(g, r, names).
		SetPrompt("%s has %d %s. There are %d %s, and the rest are %s. Write the ratio of %[5]s to %[6]s.",
			scene.location, r.partCount(), scene.collectiveNoun, r[0], names[0], names[1]).
		SetModel(model).
		SetHint("%d counts all the %s. First find how many are %s.", r.partCount(), scene.collectiveNoun, names[1]).
		SetScaffold(generator.FormatWholeNumber(r[1]), "How many of the %d are %s?", r.partCount(), names[1]).
		AddSolutionLine("The rest are %s: %d − %d = {%d}.", names[1], r.partCount(), r[0], r[1]).IllustrateLine(model.WithLabel(0, 1, fmt.Sprint(r[1], " ", names[1]))).
		AddSolutionLine("The ratio of %s to %s is {%s}.", names[0], names[1], r)
}

func generateFractionFromRatio(g *generator.Sampler) *generator.Draft {
	r, scene, askedIndex := sampleSimplestRatio(g, 2), sampleScenario(g), g.SampleInt(0, 1)
	key, names := generator.FormatFraction(r[askedIndex], r.partCount()), scene.listPluralKinds()
	rows := r.buildRows(names, 1, "")
	counted := rows.WithGrandTotal(english.FormatCount(r.partCount(), "part"))
	return g.NewTyped(key, "%s has only %s and %s, in the ratio %s. What fraction of the %s are %s?",
		scene.location, names[0], names[1], r, scene.collectiveNoun, names[askedIndex]).
		SetModel(rows.WithGrandTotal("")).
		AddBuggyAnswer(PartAsWhole, generator.FormatFraction(r[askedIndex], r[1-askedIndex])).
		SetFeedback(PartAsWhole, "In %s, the %d counts only the %s. The denominator counts all the %s.",
			r, r[1-askedIndex], names[1-askedIndex], scene.collectiveNoun).
		AddBuggyAnswer(IgnoresOrder, generator.FormatFraction(r[1-askedIndex], r.partCount())).
		SetFeedback(IgnoresOrder, "Match the numbers in %s to the words, in order. Which number goes with the %s?", r, names[askedIndex]).
		SetHint("A fraction compares a part with the whole. First count all the parts in %s.", r).
		SetScaffold(generator.FormatWholeNumber(r.partCount()), "How many parts does the ratio %s have altogether?", r).
		AddSolutionLine("%s", r.describePartCount()).IllustrateLine(counted).
		AddSolutionLine("The %s make up %d of those %d parts, which is {%s}.", names[askedIndex], r[askedIndex], r.partCount(), key).
		IllustrateLine(counted.WithTone(askedIndex, 0, diagram.Highlighted))
}
