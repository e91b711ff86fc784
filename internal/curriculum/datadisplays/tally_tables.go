package datadisplays

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineTallyTables() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "tally-tables", Name: "Tally marks", Topic: item.DataDisplays, Year: 2,
		Description:    "Sorts things into groups, and reads and checks tally marks in bundles of five.",
		Prerequisites:  []item.SkillID{"count-to-hundred", "facts-to-twenty"},
		Codes:          generator.ParseCodes("AC9M2ST01", "1.MD.C.4"),
		Misconceptions: []item.MisconceptionID{BundleNotFive, MoreIsLargerCount},
		HomeActivity: "Tip out the cutlery. Make one mark for each fork, spoon and knife as you put it back, with every fifth mark across the " +
			"other four. Count the marks in fives. Which has the most?",
		GenerateLesson: generator.NewLesson(declareTallyLesson),
	},
		generator.NewTemplate("read", "reading a tally", generateTallyReading).WithWeight(2),
		generator.NewTemplate("find", "finding the tally for a number", generateTallySearch),
		generator.NewTemplate("sort", "checking a tally against the things counted", generateTallyCheck),
		generator.NewTemplateFrom("compare", "comparing two tallies", sampleTallyDisplay, categoryDisplay.generateDifference).AtLevels(2, 3),
	)
}

const bundleFeedback = "The line across is a mark too. Each bundle is 5."

func (c categoryData) buildTally() *diagram.TallyTable {
	return diagram.NewTallyTable(c.heading, c.names, c.counts).WithIcons()
}

// formatTallyCount returns the numbers that are said in counting a tally: "5, 10, 11, 12". The last is a blank if hasBlank is set.
func formatTallyCount(count int, hasBlank bool) string {
	var said []string
	for number := 1; number <= count; number++ {
		if number%diagram.TallyBundleSize == 0 || number > count-count%diagram.TallyBundleSize {
			said = append(said, generator.FormatWholeNumber(number))
		}
	}
	if hasBlank {
		said[len(said)-1] = "{" + said[len(said)-1] + "}"
	}
	return strings.Join(said, ", ")
}

func (c categoryData) displayAsTally() categoryDisplay {
	return categoryDisplay{
		categoryData: c,
		illustrate:   func(indexes ...int) diagram.Source { return c.buildTally().Mark(indexes...).CountRows(indexes...) },
		formatReading: func(index int) string {
			return fmt.Sprintf("%s: %s.", c.names[index], formatTallyCount(c.counts[index], true))
		},
		misreadings: []misreading{
			{BundleNotFive, func(count int) int { return countBundlesAs(4, count) }, bundleFeedback},
			{BundleNotFive, func(count int) int { return countBundlesAs(1, count) }, bundleFeedback},
		},
	}
}

func sampleTallyDisplay(g *generator.Sampler) categoryDisplay {
	return samplePictureData(g, g.SelectByLevel(3, 4, 4), g.SelectByLevel(2, 3, 6), g.SelectByLevel(9, 14, 20)).displayAsTally()
}

func generateTallyReading(g *generator.Sampler) *generator.Draft {
	display := samplePictureData(g, g.SelectByLevel(3, 4, 4), g.SelectByLevel(2, 4, 8), g.SelectByLevel(9, 17, 24)).displayAsTally()
	index := display.sampleIndex(g)
	count, tally := display.counts[index], display.buildTally().Mark(index)
	bundleCount := count / diagram.TallyBundleSize
	if bundleCount < g.SelectByLevel(1, 1, 2) || count == diagram.TallyBundleSize {
		return nil
	}
	d := display.newReading(g, index).SetHint("Find the %s. Count 5 for each bundle.", display.formatName(index)).IllustrateHint(tally)
	bundled := bundleCount * diagram.TallyBundleSize
	if bundled == count {
		return d.SetChoiceScaffold(generator.ListOptions("5", "4", "1"), "How many marks are in one bundle?").
			AddSolutionLine("The %s have {%d} bundles.", display.formatName(index), bundleCount).IllustrateLine(tally).
			AddSolutionLine("Count in fives: %s.", formatTallyCount(count, true)).IllustrateLine(display.illustrate(index))
	}
	return d.SetScaffold(generator.FormatWholeNumber(bundled), "Count only the bundled marks for %s. How many?", display.formatName(index)).
		AddSolutionLine("The %s have %s. That is {%d}.", display.formatName(index), english.FormatCount(bundleCount, "bundle"), bundled).IllustrateLine(tally).
		AddSolutionLine("Count on the rest: %s.", formatTallyCount(count, true)).IllustrateLine(display.illustrate(index))
}

// generateTallySearch includes the row that shows the target if a bundle is read as 4.
func generateTallySearch(g *generator.Sampler) *generator.Draft {
	target, lure := g.SampleInt(g.SelectByLevel(6, 9, 13), g.SelectByLevel(8, 14, 19)), 0
	for countBundlesAs(4, lure) < target {
		lure++
	}
	counts := g.Shuffle(target, lure, target-g.SampleInt(1, 2), g.Pick(target-5, target+5))
	if len(slices.Compact(dataset.Sort(counts))) < len(counts) {
		return nil
	}
	data, index := g.Pick(pictureTopics...).withCounts(g, counts), slices.Index(counts, target)
	bundleCount, singleCount := target/diagram.TallyBundleSize, target%diagram.TallyBundleSize
	return g.NewChoice(dataset.ListOptionsFirst(data.names, index), "Which tally shows %d?", target).SetDiagram(data.buildTally()).
		AddBuggyAnswer(BundleNotFive, data.names[slices.Index(counts, lure)]).SetFeedback(BundleNotFive, bundleFeedback).
		SetHint("Each bundle is 5. Count in fives, then ones, up to %d.", target).
		SetScaffold(generator.FormatWholeNumber(bundleCount), "How many bundles of 5 are in %d?", target).
		AddSolutionLine("%d is %s and {%d} more.", target, english.FormatCount(bundleCount, "bundle"), singleCount).IllustrateLine(data.buildTally().Mark(index)).
		AddSolutionLine("That is the row for %s: %s.", data.formatName(index), formatTallyCount(target, false)).IllustrateLine(data.displayAsTally().illustrate(index))
}

// displayAsPile returns the items of c as picture cards in random order.
func (c categoryData) displayAsPile(g *generator.Sampler) categoryDisplay {
	items := g.Shuffle(dataset.RepeatByCounts(c.names, c.counts)...)
	return categoryDisplay{categoryData: c, illustrate: func(indexes ...int) diagram.Source {
		var marked []int
		for _, index := range indexes {
			marked = append(marked, dataset.FindIndexes(items, c.names[index])...)
		}
		return diagram.NewDataCards(items...).AsPictures().Mark(marked...)
	}}
}

func generateTallyCheck(g *generator.Sampler) *generator.Draft {
	data := samplePictureData(g, g.SelectByLevel(3, 3, 4), 1, g.SelectByLevel(5, 7, 7))
	if total := dataset.SumValues(data.counts); total > 14 || total < g.SelectByLevel(6, 11, 13) {
		return nil
	}
	return data.displayAsPile(g).generateMismatch(g, categoryData.displayAsTally, "Count the pictures. Which tally is wrong?")
}

func declareTallyLesson(l *generator.LessonDraft) {
	data := samplePictureData(l.Sampler, 3, 6, 9)
	buildView := func(count int, caption string) item.ModelView {
		pile := diagram.NewDataCards(slices.Repeat(data.names[:1], count)...).AsPictures()
		tally := diagram.NewTallyTable(data.heading, data.names[:1], []int{count}).WithIcons().CountRows(0)
		return generator.NewView(generator.FormatWholeNumber(count), diagram.NewStack(pile, tally), "%s", caption)
	}
	meaning := l.AddMeaning("Make one mark for each thing.").
		Explore("Tap each number. Watch the marks.",
			buildView(1, "One thing, one mark."), buildView(4, "Four things, four marks."), buildView(5, "Mark five goes across. It makes a bundle."), buildView(7, "A bundle and two more: 5, 6, 7.")).
		AddLine("These marks are a tally. Each bundle is 5.")
	dataset.AskNumber(meaning, data.buildTally(), data.counts[1], data.formatCountQuestion(1), "Say 5 for the bundle. Then count on.").
		AddLine("%s: %s.", data.names[1], formatTallyCount(data.counts[1], false)).Illustrate(data.displayAsTally().illustrate(1))
	l.Level = 2
	l.AddWorkedExample(generateTallyReading)

	count := l.SampleInt(6, 8)
	tally := diagram.NewTallyTable(data.heading, data.names[2:], []int{count}).WithIcons()
	l.AddMisconception(BundleNotFive, "%s", data.formatCountQuestion(2)).
		Contrast(
			generator.NewClaim(tally.WithTotals(), "The bundle is 5. I get %d.", count),
			generator.NewClaim(diagram.AsMistake(tally.WithTotal(0, generator.FormatWholeNumber(count-1))), "The bundle is 4. I get %d.", count-1)).
		AddLine("The line across is a mark too.").
		AddLine("Count %s.", formatTallyCount(count, false))
	l.AddFadedExamples(generateTallyReading)
}
