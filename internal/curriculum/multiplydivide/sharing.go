package multiplydivide

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineSharing() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "sharing", Name: "Sharing and grouping", Topic: item.MultiplyDivide, Year: 3,
		Description:    "Sees 12 ÷ 3 as sharing twelve among three, or as finding how many threes are in twelve.",
		Prerequisites:  []item.SkillID{"equal-groups", "fair-shares"},
		Codes:          generator.ParseCodes("AC9M3N04", "3.OA.A.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.SubtractsOnce},
		HomeActivity: "Share 12 grapes among 3 plates. Then put 12 grapes into piles of 3. Ask what the 4 means each time, " +
			"and write 12 ÷ 3 = 4 for both. Try again with 20.",
		GenerateLesson: generator.NewLesson(declareSharingLesson),
	},
		generator.NewTemplateFrom("share", "sharing equally", sampleEqualGroups, equalGroups.generateShare).WithWeight(2),
		generator.NewTemplateFrom("make-groups", "finding how many groups", sampleEqualGroups, equalGroups.generateMakeGroups).WithWeight(2),
		generator.NewTemplateFrom("which-sum", "picking the calculation that fits a story",
			sampleEqualGroups, equalGroups.generateWhichDivision).AtLevels(2, 3),
	)
}

// newGrouping returns total counters, of which groupCount groups of groupSize are on plates. The rest are loose.
func newGrouping(total, groupCount, groupSize int) diagram.CounterGroups {
	return diagram.NewGroups(groupCount, groupSize).AddLoose(total-groupCount*groupSize, diagram.Primary)
}

// canScaffoldTwoGroups reports whether the total of two groups differs from the quotient and from its buggy answer.
func (e equalGroups) canScaffoldTwoGroups() bool {
	return 2*e.size != e.count && 2*e.size != e.total()-e.size
}

func (e equalGroups) generateShare(g *generator.Sampler) *generator.Draft {
	// Sharing is counted in rounds, so the skip-counting step, e.size, is the number of containers.
	total, containerCount, shareSize := e.total(), e.size, e.count
	d := g.NewTyped(generator.FormatWholeNumber(shareSize), "%s shares %d %s equally among %d %s. How many go %s each %s?",
		g.SampleName(), total, e.objects, containerCount, e.containers, e.preposition, e.container).
		SetBareCalculation("%s", formatDivision(total, containerCount)).SetModel(diagram.NewSharing(total, containerCount, 0)).
		ApplyBuggyRule(buggyrules.SubtractsOnce, "%d ÷ %d", total, containerCount).
		SetFeedback(buggyrules.SubtractsOnce, "That is how many are left after each %s gets just one. Keep sharing until all %d are gone.", e.container, total).
		SetHint("Deal out the %d %s in rounds. Each round puts one %s every %s.", total, e.objects, e.preposition, e.container).
		IllustrateHint(diagram.NewSharing(total, containerCount, 1)).
		SetScaffold(generator.FormatWholeNumber(containerCount), "How many %s does the first round use?", e.objects)
	if e.canScaffoldTwoGroups() {
		d.SetScaffold(generator.FormatWholeNumber(2*containerCount), "One round uses %d %s. How many do two rounds use?", containerCount, e.objects)
	}
	return d.AddSolutionLine("Put one %s each %s. That round uses %d.", e.preposition, e.container, containerCount).IllustrateLine(diagram.NewSharing(total, containerCount, 1)).
		AddSolutionLine("Go round again. Two rounds use {%d}.", 2*containerCount).IllustrateLine(diagram.NewSharing(total, containerCount, 2)).
		AddSolutionLine("Keep going: %s. That is {%d} rounds.", formatSkipCount(containerCount, shareSize), shareSize).
		IllustrateLine(diagram.NewSharing(total, containerCount, shareSize)).
		AddSolutionLine("%s, so each %s gets %d.", formatDivisionEquation(total, containerCount), e.container, shareSize)
}

func (e equalGroups) describeGrouping(g *generator.Sampler) string {
	return fmt.Sprintf("%s has %d %s and puts %d %s each %s.", g.SampleName(), e.total(), e.objects, e.size, e.preposition, e.container)
}

func (e equalGroups) generateMakeGroups(g *generator.Sampler) *generator.Draft {
	total := e.total()
	d := g.NewTyped(generator.FormatWholeNumber(e.count), "%s How many %s are needed?", e.describeGrouping(g), e.containers).
		SetBareCalculation("%s", formatDivision(total, e.size)).SetModel(diagram.NewCounters(total)).
		ApplyBuggyRule(buggyrules.SubtractsOnce, "%d ÷ %d", total, e.size).
		SetFeedback(buggyrules.SubtractsOnce, "That is how many %s are left after the first %s. How many groups of %d can you make?", e.objects, e.container, e.size).
		SetHint("Make groups of %d. Count by %ds up to %d, with one finger for each group.", e.size, e.size, total).IllustrateHint(newGrouping(total, 1, e.size)).
		SetScaffold(generator.FormatWholeNumber(e.size), "How many %s does the first %s hold?", e.objects, e.container)
	if e.canScaffoldTwoGroups() {
		d.SetScaffold(generator.FormatWholeNumber(2*e.size), "One %s holds %d %s. How many do two %s hold?", e.container, e.size, e.objects, e.containers)
	}
	return d.AddSolutionLine("Make a group of %d for the first %s.", e.size, e.container).IllustrateLine(newGrouping(total, 1, e.size).WithLabels(listRunningTotals(e.size, 1)...)).
		AddSolutionLine("Make another group. Two groups use {%d}.", 2*e.size).IllustrateLine(newGrouping(total, 2, e.size).WithLabels(listRunningTotals(e.size, 2)...)).
		AddSolutionLine("Keep going: %s. That is {%d} groups.", formatSkipCount(e.size, e.count), e.count).IllustrateLine(newCountedPlates(e.count, e.size, e.count)).
		AddSolutionLine("%s, so %d %s are needed.", formatDivisionEquation(total, e.size), e.count, e.containers)
}

func (e equalGroups) generateWhichDivision(g *generator.Sampler) *generator.Draft {
	total := e.total()
	correctOption, subtractionOption := formatDivision(total, e.size), digits.Join(" − ", total, e.size)
	options := generator.ListOptions(correctOption, subtractionOption, formatDivision(e.size, total), formatProduct(total, e.size))
	return g.NewChoice(options, "%s Which one works out how many %s are needed?", e.describeGrouping(g), e.containers).
		SetModel(newGrouping(total, 1, e.size)).AddBuggyAnswer(buggyrules.SubtractsOnce, subtractionOption).
		SetFeedback(buggyrules.SubtractsOnce, "That takes away just one group of %d. All %d need to go into groups.", e.size, total).
		SetHint("All %d %s are split into equal groups of %d. Which sign means that?", total, e.objects, e.size).
		SetScaffold(generator.FormatWholeNumber(total), "The whole amount comes first. How many %s are being split up?", e.objects).
		AddSolutionLine("The whole amount comes first: {%d} %s.", total, e.objects).IllustrateLine(diagram.NewCounters(total)).
		AddSolutionLine("Splitting it into equal groups of %d is {dividing|subtracting|multiplying}.", e.size).IllustrateLine(diagram.NewGroups(e.count, e.size)).
		AddSolutionLine("So the calculation is %s.", correctOption)
}
