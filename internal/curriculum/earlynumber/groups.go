package earlynumber

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineGroupsAndRows() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "groups-and-rows", Name: "Counting groups and rows", Topic: item.MultiplyDivide, Year: 2,
		Description:    "Skip counts equal groups and rows, and writes 3 groups of 5 as 5 + 5 + 5.",
		Prerequisites:  []item.SkillID{"count-to-hundred", "facts-to-twenty"},
		Codes:          generator.ParseCodes("AC9M2N05", "2.OA.C.4"),
		Misconceptions: []item.MisconceptionID{buggyrules.AddsTheFactors},
		HomeActivity: "Hunt for rows at home: an egg carton, a muffin tray, window panes. Say how many rows there are and how many are in " +
			"each, then skip count to find the total. Turn it sideways and count again.",
		GenerateLesson: generator.NewLesson(declareGroupsAndRowsLesson),
	},
		generator.NewTemplateFrom("groups", "counting equal groups", sampleEqualGroups, equalGroups.generateGroupTotal),
		generator.NewTemplateFrom("rows", "counting rows", sampleEqualGroups, equalGroups.generateRowTotal),
		generator.NewTemplateFrom("sum", "writing groups as repeated adding", sampleEqualGroups, equalGroups.generateSumChoice),
		generator.NewTemplateFrom("picture", "picking the picture of some groups", sampleEqualGroups, equalGroups.generatePictureChoice),
	)
}

// equalGroups is count groups of size.
type equalGroups struct{ count, size int }

// sampleEqualGroups counts by twos and fives at level 1, and by threes and fours too at later levels.
func sampleEqualGroups(g *generator.Sampler) equalGroups {
	if g.Level == item.MaxLevel {
		return equalGroups{g.SampleInt(3, 6), g.SampleInt(3, 4)}
	}
	return equalGroups{g.SampleInt(g.Level+1, g.Level+4), g.Pick(g.SelectByLevel([]int{2, 5}, []int{2, 3, 5, 10}, nil)...)}
}

func (e equalGroups) computeTotal() int { return e.count * e.size }

func (e equalGroups) buildPlates() diagram.CounterGroups { return diagram.NewGroups(e.count, e.size) }

func (e equalGroups) listRunningTotals() []int { return digits.BuildSequence(e.size, e.size, e.count) }

func (e equalGroups) buildCountedPlates() diagram.CounterGroups {
	return e.buildPlates().WithLabels(digits.FormatEach(e.listRunningTotals()...)...)
}

func (e equalGroups) formatSum() string {
	return digits.Join(" + ", slices.Repeat([]int{e.size}, e.count)...)
}

// explainTotal adds the help that skip counts. groupName is singular. oneGroup highlights a group, and counted shows
// the running totals.
func (e equalGroups) explainTotal(d *generator.Draft, groupName string, oneGroup, counted diagram.Source) *generator.Draft {
	return d.ApplyBuggyRule(buggyrules.AddsTheFactors, "%d × %d", e.count, e.size).
		SetFeedback(buggyrules.AddsTheFactors, "That adds %d and %d. But every %s has %[2]d.", e.count, e.size, groupName).
		SetHint("Count one %s. Then count on by that number for each %[1]s.", groupName).IllustrateHint(oneGroup).
		SetScaffold(strconv.Itoa(e.size), "How many are in one %s?", groupName).
		AddSolutionLine("Each %s has {%d}.", groupName, e.size).IllustrateLine(oneGroup).
		AddSolutionLine("Count by %ds: %s, {%d}.", e.size, digits.Join(", ", e.listRunningTotals()[:e.count-1]...), e.computeTotal()).IllustrateLine(counted).
		AddSolutionLine("%d %ss of %d make %d.", e.count, groupName, e.size, e.computeTotal())
}

func (e equalGroups) generateGroupTotal(g *generator.Sampler) *generator.Draft {
	d := g.NewTyped(strconv.Itoa(e.computeTotal()), "How many counters are there?").SetDiagram(e.buildPlates())
	return e.explainTotal(d, "group", e.buildPlates().WithTone(diagram.Highlighted, 0, 1), e.buildCountedPlates()).
		SetHint("Each group has %d. Count by %[1]ds.", e.size).SetScaffold(strconv.Itoa(2*e.size), "How many are in the first two groups?").
		IllustrateScaffold(e.buildPlates().WithTone(diagram.Highlighted, 0, 2))
}

func (e equalGroups) generateRowTotal(g *generator.Sampler) *generator.Draft {
	array := diagram.NewArray(e.count, e.size)
	counted := array
	for _, total := range e.listRunningTotals() {
		counted = counted.ShadeRows(1, diagram.Primary, strconv.Itoa(total))
	}
	d := g.NewTyped(strconv.Itoa(e.computeTotal()), "How many counters are there?").SetDiagram(array)
	return e.explainTotal(d, "row", array.ShadeRows(1, diagram.Highlighted, ""), counted)
}

func (e equalGroups) generateSumChoice(g *generator.Sampler) *generator.Draft {
	if e.count == 2 {
		return nil
	}
	added := fmt.Sprintf("%d + %d", e.count, e.size)
	options := generator.ListOptions(e.formatSum(), added, equalGroups{e.count + g.Pick(-1, 1), e.size}.formatSum(), equalGroups{e.count, e.size + g.Pick(-1, 1)}.formatSum())
	return g.NewChoice(options, "Which one matches the picture?").SetDiagram(e.buildPlates()).
		AddBuggyAnswer(buggyrules.AddsTheFactors, added).
		SetFeedback(buggyrules.AddsTheFactors, "That has only two numbers. Write one number for every group.").
		SetHint("Write %d for each group.", e.size).
		SetScaffold(strconv.Itoa(e.count), "How many groups are there?").
		AddSolutionLine("Each group has {%d}.", e.size).IllustrateLine(e.buildPlates().WithTone(diagram.Highlighted, 0, 1)).
		AddSolutionLine("Write it for each group. %s", e.formatSum()).
		IllustrateLine(e.buildPlates().WithLabels(slices.Repeat([]string{strconv.Itoa(e.size)}, e.count)...))
}

func (e equalGroups) generatePictureChoice(g *generator.Sampler) *generator.Draft {
	const maxCount, maxSize = 4, 6
	if e.count == e.size || e.count > maxCount || e.size > maxSize {
		return nil
	}
	added := diagram.CounterGroups{Groups: slices.Concat(diagram.NewGroups(1, e.count).Groups, diagram.NewGroups(1, e.size).Groups)}
	panels := g.ShufflePanels(e.buildPlates(), added, diagram.NewGroups(e.count, e.size+g.Pick(-1, 1)))
	return g.NewPanelChoice(panels, "Which shows %d groups of %d?", e.count, e.size).
		AddBuggyAnswer(buggyrules.AddsTheFactors, panels.Letters[1]).
		SetFeedback(buggyrules.AddsTheFactors, "That is %d and %d. Every group must have %[2]d.", e.count, e.size).
		SetHint("Look for %d plates, with %d on each.", e.count, e.size).
		SetScaffold(strconv.Itoa(e.size), "How many must be on each plate?").
		AddSolutionLine("We need %d plates, with {%d} on each.", e.count, e.size).IllustrateLine(e.buildPlates()).
		AddSolutionLine("That is picture %s.", panels.Letters[0]).IllustrateLine(panels.Composite)
}

func declareGroupsAndRowsLesson(l *generator.LessonDraft) {
	size := l.Pick(2, 5)
	var views []item.ModelView
	for count := 2; count <= 4; count++ {
		e := equalGroups{count, size}
		views = append(views, generator.NewView(fmt.Sprintf("%d groups", count), e.buildCountedPlates(), "%s = %d", e.formatSum(), e.computeTotal()))
	}
	views = append(views, generator.NewView("In rows", diagram.NewArray(4, size), "4 rows of %d make %d too.", size, 4*size))
	generateGroups := func(g *generator.Sampler) *generator.Draft { return sampleEqualGroups(g).generateGroupTotal(g) }
	generateRows := func(g *generator.Sampler) *generator.Draft { return sampleEqualGroups(g).generateRowTotal(g) }
	l.AddMeaning("Equal groups are quick to count.").
		Explore("Tap to add a group.", views...).
		AddLine("Equal groups all have the same number. We can skip count them.").
		AskAndConclude(generateRows)

	l.Level = 2
	l.AddWorkedExample(generateGroups)
	e := equalGroups{l.SampleInt(3, 4), l.Pick(2, 5)}
	l.AddMisconception(buggyrules.AddsTheFactors, "How many are in %d groups of %d?", e.count, e.size).
		Contrast(
			generator.NewClaim(e.buildPlates(), "%s = %d", e.formatSum(), e.computeTotal()),
			generator.NewClaim(diagram.NewCounters(e.count, e.size), "%d + %d = %d", e.count, e.size, e.count+e.size)).
		AddLine("The %d counts the plates, not the counters.", e.count).
		AddLine("Every plate has %d, so there are %d.", e.size, e.computeTotal())
	l.AddFadedExample(generateRows, 1)
	l.AddFadedExample(generateGroups, 2)
}
