package earlynumber

import (
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineHalvesQuartersEighths() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "halves-quarters-eighths", Name: "Halves, quarters and eighths", Topic: item.Fractions, Year: 2,
		Description:    "Halves again and again to make quarters and eighths of shapes, collections and events.",
		Prerequisites:  []item.SkillID{"doubles-and-halves"},
		Codes:          generator.ParseCodes("AC9M2N03", "AC9M2M02", "2.G.A.3"),
		Misconceptions: []item.MisconceptionID{IgnoresEqualSize, HalvingAddsParts},
		HomeActivity: "Fold a sheet of paper in half three times. Before you open it after each fold, guess how many parts there will be, " +
			"and name them. Then cut a sandwich into quarters and check that they match.",
		GenerateLesson: generator.NewLesson(declareHalvesLesson),
	},
		generator.NewTemplate("name", "naming a shaded part", generatePartName),
		generator.NewTemplate("picture", "picking the picture with equal parts", generatePartPicture),
		generator.NewTemplate("halve-again", "halving again and again", generateRepeatedHalving),
		generator.NewTemplate("amount", "finding part of a collection or an event", generatePartOfAmount).WithWeight(2),
	)
}

// halvedWhole is the number of equal parts of a whole: 2, 4 or 8.
type halvedWhole int

func (h halvedWhole) formatName() string {
	switch h {
	case 2:
		return "half"
	case 4:
		return "quarter"
	}
	return "eighth"
}

func (h halvedWhole) formatPluralName() string {
	return strings.Replace(h.formatName()+"s", "halfs", "halves", 1)
}

func (h halvedWhole) buildBar() diagram.Bar { return generator.NewBar(1, int(h)) }

// buildUnequalBar returns h parts, of which the shaded one is clearly not a half, a quarter or an eighth.
func (h halvedWhole) buildUnequalBar(g *generator.Sampler) diagram.Bar {
	if h == 2 {
		return generator.NewUnequalBar(1, g.Shuffle(5, 9)...)
	}
	otherSizes := slices.Repeat([]int{1, 2}, int(h)/2)[1:]
	return generator.NewUnequalBar(1, append([]int{3 * int(h) / 4}, g.Shuffle(otherSizes...)...)...)
}

// shapeBuilder draws bars as bars or as circles.
type shapeBuilder func(bars ...diagram.Bar) diagram.Diagram

// sampleShape draws circles at level 1, and bars at level 3.
func sampleShape(g *generator.Sampler) shapeBuilder {
	if g.Level == 1 || g.Level == 2 && g.SampleOneIn(2) {
		return generator.NewCircleDiagram
	}
	return generator.NewBarDiagram
}

func sampleHalvedWhole(g *generator.Sampler) halvedWhole {
	return g.Pick(g.SelectByLevel([]halvedWhole{2, 4}, []halvedWhole{2, 4, 8}, []halvedWhole{4, 8})...)
}

func generatePartName(g *generator.Sampler) *generator.Draft {
	const noName = "None of these"
	h, buildShape := sampleHalvedWhole(g), sampleShape(g)
	bar, key := generator.NewBar(0, int(h)).WithTone(g.SampleInt(0, int(h)-1), 1, diagram.Primary), "One "+h.formatName()
	isUnequal := g.Level > 1 && g.SampleOneIn(3)
	if isUnequal {
		bar, key = h.buildUnequalBar(g), noName
	}
	others := slices.DeleteFunc([]string{"One half", "One quarter", "One eighth", noName}, func(option string) bool { return option == key })
	d := g.NewChoice(generator.ListOptions(key, others...), "How much is shaded?").SetDiagram(buildShape(bar)).
		SetHint("Check that the parts are equal. Then count them.")
	if isUnequal {
		return d.AddBuggyAnswer(IgnoresEqualSize, "One "+h.formatName()).SetFeedback(IgnoresEqualSize, "There are %d parts. Look at their sizes.", h).
			SetChoiceScaffold(generator.ListYesNo(false), "Are all the parts the same size?").
			AddSolutionLine("These parts are not equal, so they are not %s.", h.formatPluralName()).IllustrateLine(buildShape(bar, h.buildBar().WithLabel(h.formatPluralName()))).
			AddSolutionLine("Choose “%s”.", noName)
	}
	return d.SetScaffold(strconv.Itoa(int(h)), "How many equal parts are there?").
		AddSolutionLine("There are {%d} equal parts. They are %s.", h, h.formatPluralName()).IllustrateLine(buildShape(bar.WithLabel(h.formatPluralName()))).
		AddSolutionLine("%s is shaded.", key)
}

func generatePartPicture(g *generator.Sampler) *generator.Draft {
	h, buildShape := sampleHalvedWhole(g), sampleShape(g)
	otherCounts := g.Shuffle(slices.DeleteFunc([]int{2, 3, 4, 6, 8}, func(count int) bool { return count == int(h) })...)
	panels := g.ShufflePanels(buildShape(h.buildBar()), buildShape(h.buildUnequalBar(g)),
		buildShape(generator.NewBar(1, otherCounts[0])), buildShape(generator.NewBar(1, otherCounts[1])))
	return g.NewPanelChoice(panels, "Which shows one %s?", h.formatName()).
		AddBuggyAnswer(IgnoresEqualSize, panels.Letters[1]).SetFeedback(IgnoresEqualSize, "That has %d parts, but they are not the same size.", h).
		SetHint("Look for %d parts that are all the same size.", h).
		SetScaffold(strconv.Itoa(int(h)), "How many %s make one whole?", h.formatPluralName()).
		AddSolutionLine("One %s is 1 of {%d} equal parts.", h.formatName(), h).IllustrateLine(buildShape(h.buildBar())).
		AddSolutionLine("That is picture %s.", panels.Letters[0]).IllustrateLine(panels.Composite)
}

func generateRepeatedHalving(g *generator.Sampler) *generator.Draft {
	buildShape, partCount, halvingCount := sampleShape(g), g.Pick(2, 4), 1
	prompt := "Cut every part of this " + g.Pick("cake", "pizza", "pie", "pancake", "tart") + " in half. How many parts now?"
	if g.Level == item.MaxLevel {
		partCount, halvingCount = 1, g.SampleInt(2, 3)
		prompt = "Fold this " + g.Pick("paper", "ribbon", "towel", "scarf") + " in half " + digits.FormatWords(halvingCount) + " times. How many parts?"
	}
	d := g.NewTyped(strconv.Itoa(partCount<<halvingCount), "%s", prompt).SetDiagram(buildShape(generator.NewBar(0, partCount))).
		SetHint("Halving cuts every part into 2.").
		SetFeedback(HalvingAddsParts, "Every part is cut in two, so the number of parts doubles.")
	if halvingCount == 1 {
		d.SetScaffold(strconv.Itoa(partCount), "How many parts are there before you cut?")
	} else {
		d.SetScaffold("2", "How many parts does the first fold make?")
	}
	for _, count := range listAddedPartCounts(partCount, halvingCount) {
		d.AddBuggyAnswer(HalvingAddsParts, strconv.Itoa(count))
	}
	for range halvingCount {
		d.AddSolutionLine("Halve every part. Double %d is {%d}.", partCount, 2*partCount).IllustrateLine(buildShape(generator.NewBar(0, partCount).CutParts(2)))
		partCount *= 2
	}
	return d.AddSolutionLine("The %d equal parts are called %s.", partCount, halvedWhole(partCount).formatPluralName())
}

func generatePartOfAmount(g *generator.Sampler) *generator.Draft {
	return sampleHalvedWhole(g).generateAmount(g)
}

// generateAmount asks for one part of some counters or, from level 2, of an event.
func (h halvedWhole) generateAmount(g *generator.Sampler) *generator.Draft {
	const maxTotal = 24
	share := g.SampleInt(2, min(g.SelectByLevel(4, 6, 6), maxTotal/int(h)))
	if g.Level == item.MaxLevel && h == 4 {
		share = g.SampleInt(5, 6)
	}
	total := share * int(h)
	d := g.NewTyped(strconv.Itoa(share), "What is one %s of %d?", h.formatName(), total).SetModel(diagram.NewCounters(total))
	if g.Level > 1 && g.SampleOneIn(2) {
		event := g.Pick("A race is %d laps.", "A game lasts %d minutes.", "A trip takes %d days.", "A dance has %d steps.")
		d.SetPrompt(event+" What is one %s of that?", total, h.formatName()).SetDiagram(diagram.NewCounters(total)).SetBareCalculation("%d ÷ %d", total, h)
	}
	if h == 2 {
		d.SetHint("Split %d into two equal groups.", total).SetScaffold("2", "How many halves make one whole?")
	} else {
		d.SetHint("Halve %d. Keep halving until you have %s.", total, h.formatPluralName()).SetScaffold(strconv.Itoa(total/2), "What is half of %d?", total)
	}
	for parts := halvedWhole(2); parts <= h; parts *= 2 {
		d.AddSolutionLine("Halve %d. That puts {%d} in each %s.", 2*total/int(parts), total/int(parts), parts.formatName()).
			IllustrateLine(diagram.NewGroups(int(parts), total/int(parts)))
	}
	return d.AddSolutionLine("One %s of %d is %d.", h.formatName(), total, share).IllustrateLine(diagram.NewGroups(int(h), share).WithTone(diagram.Highlighted, 0, 1))
}

func declareHalvesLesson(l *generator.LessonDraft) {
	views := []item.ModelView{generator.NewView("Whole", generator.NewCircleDiagram(generator.NewBar(1, 1)), "Here is one whole pizza.")}
	for index, label := range []string{"Halve it", "Halve again", "And again"} {
		h := halvedWhole(2 << index)
		views = append(views, generator.NewView(label, generator.NewCircleDiagram(h.buildBar()), "%d equal parts. Each is one %s.", h, h.formatName()))
	}
	l.AddMeaning("Halving makes equal parts.").
		Explore("Tap to cut every part in half.", views...).
		AddLine("Each time, there are twice as many parts.").
		AskAndConclude(generatePartName)

	l.Level = 2
	l.AddWorkedExample(halvedWhole(8).generateAmount)
	h := l.Pick[halvedWhole](2, 4)
	l.AddMisconception(IgnoresEqualSize, "Shade one %s.", h.formatName()).
		Contrast(
			generator.NewClaim(h.buildBar(), "I cut %d parts of the same size.", h),
			generator.NewClaim(h.buildUnequalBar(l.Sampler), "I cut %d parts. Any sizes will do.", h)).
		AddLine("Unequal parts are not fair shares.").
		AddLine("We call them %s only if they are equal.", h.formatPluralName())
	l.AddFadedExamples(halvedWhole(4).generateAmount)
}
