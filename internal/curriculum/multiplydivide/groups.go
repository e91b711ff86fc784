package multiplydivide

import (
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineEqualGroups() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "equal-groups", Name: "Equal groups and arrays", Topic: item.MultiplyDivide, Year: 3,
		Description:    "Sees 4 × 3 as four groups of three, four rows of three, or 3 + 3 + 3 + 3.",
		Prerequisites:  []item.SkillID{"addition-facts", "groups-and-rows"},
		Codes:          generator.ParseCodes("AC9M3N04", "3.OA.A.1"),
		Misconceptions: []item.MisconceptionID{buggyrules.AddsTheFactors},
		HomeActivity: "Hunt for things in rows: an egg carton, a muffin tray, a block of chocolate. Say each one as " +
			"\"3 rows of 4\", skip count to the total, then turn it sideways and say it again.",
		GenerateLesson: generator.NewLesson(declareEqualGroupsLesson),
	},
		generator.NewTemplateFrom("array", "counting rows of counters", sampleEqualGroups, equalGroups.generateArray),
		generator.NewTemplateFrom("story", "word problems", sampleEqualGroups, equalGroups.generateStory).WithWeight(2),
		generator.NewTemplateFrom("repeated-adding", "turning repeated adding into multiplying",
			sampleEqualGroups, equalGroups.generateRepeatedAddition),
	)
}

// groupingScenario holds the words of a word problem about equal groups: "apples" "in" "bags".
type groupingScenario struct{ objects, container, containers, preposition string }

// equalGroups is count groups of size objects.
type equalGroups struct {
	count, size int
	groupingScenario
}

func sampleEqualGroups(g *generator.Sampler) equalGroups {
	return sampleGroupsOfSize(g, g.Pick(g.SelectByLevel([]int{2, 3, 5, 10}, []int{3, 4, 5, 10}, []int{3, 4, 5, 6})...))
}

// sampleGroupsOfSize samples a count that differs from size, so that a pupil can tell the two roles apart.
func sampleGroupsOfSize(g *generator.Sampler, size int) equalGroups {
	return equalGroups{
		count: g.SampleMatching(g.SelectByLevel(3, 4, 7), g.SelectByLevel(5, 6, 9), func(count int) bool { return count != size }),
		size:  size,
		groupingScenario: g.Pick(
			groupingScenario{"apples", "bag", "bags", "in"}, groupingScenario{"pencils", "box", "boxes", "in"},
			groupingScenario{"strawberries", "plate", "plates", "on"}, groupingScenario{"stickers", "page", "pages", "on"},
			groupingScenario{"shells", "bucket", "buckets", "in"}, groupingScenario{"books", "shelf", "shelves", "on"}),
	}
}

func (e equalGroups) total() int { return e.count * e.size }

func formatSkipCount(step, count int) string {
	return digits.Join(", ", digits.BuildSequence(step, step, count)...)
}

// listRunningTotals returns the first count multiples of size, as labels.
func listRunningTotals(size, count int) []string {
	return digits.FormatEach(digits.BuildSequence(size, size, count)...)
}

// newCountedRows returns an array whose first countedCount rows are labelled with their running totals.
func newCountedRows(rowCount, rowSize, countedCount int) diagram.Array {
	array := diagram.NewArray(rowCount, rowSize).WithSideCounts()
	for _, label := range listRunningTotals(rowSize, countedCount) {
		array = array.ShadeRows(1, diagram.Primary, label)
	}
	return array
}

// newCountedPlates returns plates of which the first countedCount are labelled with their running totals.
func newCountedPlates(plateCount, plateSize, countedCount int) diagram.CounterGroups {
	return diagram.NewGroups(plateCount, plateSize).WithLabels(listRunningTotals(plateSize, countedCount)...)
}

// addSkipCountLines adds the lines that count count groups of size, where count > 2. groupNoun names one group, and
// illustrate returns the model with countedCount groups counted.
func addSkipCountLines[T diagram.Source](d *generator.Draft, count, size int, groupNoun string, illustrate func(count, size, countedCount int) T) *generator.Draft {
	return d.AddSolutionLine("Count by %ds. The first two %ss make {%d}.", size, groupNoun, 2*size).IllustrateLine(illustrate(count, size, 2)).
		AddSolutionLine("Keep going, to the last %s: %s, {%d}.", groupNoun, formatSkipCount(size, count-1), count*size).IllustrateLine(illustrate(count, size, count))
}

// addFactorSumAnswer adds the buggy answer of buggyrules.AddsTheFactors. groups is the plural noun for the groups.
func addFactorSumAnswer(d *generator.Draft, count, size int, groups string) *generator.Draft {
	return d.ApplyBuggyRule(buggyrules.AddsTheFactors, "%d × %d", count, size).
		SetFeedback(buggyrules.AddsTheFactors, "That is %d + %d. Multiplying means equal groups: picture %d %s of %d.", count, size, count, groups, size)
}

func (e equalGroups) generateArray(g *generator.Sampler) *generator.Draft {
	const shadingRowCount, maxShadingColumnCount = 5, 6
	if g.Level == 1 && e.size <= maxShadingColumnCount && e.count < shadingRowCount && g.SampleOneIn(2) {
		return e.generateShading(g, shadingRowCount)
	}
	array := diagram.NewArray(e.count, e.size)
	d := g.NewTyped(generator.FormatWholeNumber(e.total()), "How many counters are there?").SetDiagram(array).
		SetHint("The %d rows are equal. Count one row, then skip count by that number.", e.count).
		IllustrateHint(array.ShadeRows(1, diagram.Highlighted, "")).
		SetScaffold(generator.FormatWholeNumber(e.size), "How many counters are in each row?").
		AddSolutionLine("There are %d equal rows, with {%d} in each.", e.count, e.size).IllustrateLine(array.WithSideCounts())
	addFactorSumAnswer(d, e.count, e.size, "rows")
	return addSkipCountLines(d, e.count, e.size, "row", newCountedRows).AddSolutionLine("So %s.", formatProductEquation(e.count, e.size))
}

// generateShading offers rowCount rows of counters, where rowCount > e.count.
func (e equalGroups) generateShading(g *generator.Sampler, rowCount int) *generator.Draft {
	d := g.NewCounterShading(e.total(), rowCount, e.size, "Shade counters to show this multiplication.").SetDisplay("%s", formatProduct(e.count, e.size)).
		SetHint("%s means %d groups of %d. Each row is one group.", formatProduct(e.count, e.size), e.count, e.size).
		SetScaffold(generator.FormatWholeNumber(e.count), "Each row has %d counters. How many rows do you need to shade?", e.size).
		AddSolutionLine("%s means %d rows of %d.", formatProduct(e.count, e.size), e.count, e.size).
		IllustrateLine(diagram.NewArray(rowCount, e.size).ShadeRows(e.count, diagram.Primary, "").ShadeRows(rowCount-e.count, diagram.Blank, ""))
	addFactorSumAnswer(d, e.count, e.size, "rows")
	return addSkipCountLines(d, e.count, e.size, "row", newCountedRows).AddSolutionLine("So shade %d counters.", e.total())
}

// newLabelledPlates returns the groups on plates, each labelled with its size.
func (e equalGroups) newLabelledPlates() diagram.CounterGroups {
	return diagram.NewGroups(e.count, e.size).WithLabels(slices.Repeat(digits.FormatEach(e.size), e.count)...)
}

func (e equalGroups) generateStory(g *generator.Sampler) *generator.Draft {
	d := g.NewTyped(generator.FormatWholeNumber(e.total()), "%s has %d %s, with %d %s %s each. How many %s is that?",
		g.SampleName(), e.count, e.containers, e.size, e.objects, e.preposition, e.objects).
		SetBareCalculation("%s", formatProduct(e.count, e.size)).SetModel(diagram.NewGroups(e.count, e.size)).
		SetHint("There are %d groups of %d. Count by %ds, once for each %s.", e.count, e.size, e.size, e.container).
		SetScaffold(generator.FormatWholeNumber(2*e.size), "Start counting by %ds. How many %s are %s two %s?", e.size, e.objects, e.preposition, e.containers).
		AddSolutionLine("Each %s is one group. There are %d groups of %d.", e.container, e.count, e.size).IllustrateLine(e.newLabelledPlates())
	addFactorSumAnswer(d, e.count, e.size, e.containers)
	return addSkipCountLines(d, e.count, e.size, "group", newCountedPlates).
		AddSolutionLine("So there are %s %s.", formatProductEquation(e.count, e.size), e.objects)
}

func (e equalGroups) generateRepeatedAddition(g *generator.Sampler) *generator.Draft {
	if e.count > 8 {
		return nil
	}
	addition, plates := digits.Join(" + ", digits.BuildSequence(e.size, 0, e.count)...), diagram.NewGroups(e.count, e.size)
	return g.NewMissingNumber(generator.FormatWholeNumber(e.count), "%s = □ × %d", addition, e.size).SetModel(plates).
		SetHint("Each %d is one group. The box says how many groups there are.", e.size).IllustrateHint(e.newLabelledPlates()).
		SetChoiceScaffold(generator.ListOptions("The number of groups", "The number in each group", "The total"), "In □ × %d, what does the box stand for?", e.size).
		AddSolutionLine("Each %d is one equal group.", e.size).IllustrateLine(e.newLabelledPlates()).
		AddSolutionLine("Count the groups. There are {%d}.", e.count).IllustrateLine(plates.WithLabels(listRunningTotals(1, e.count)...)).
		AddSolutionLine("So %s = %s.", addition, formatProduct(e.count, e.size))
}
