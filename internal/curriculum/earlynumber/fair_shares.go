package earlynumber

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineFairShares() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "fair-shares", Name: "Fair shares", Topic: item.MultiplyDivide, Year: 2,
		Description:    "Deals things out equally, and finds how many equal groups can be made.",
		Prerequisites:  []item.SkillID{"groups-and-rows"},
		Codes:          generator.ParseCodes("AC9M2N05", "3.OA.A.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.SubtractsOnce, IgnoresEqualSize},
		HomeActivity: "Share 12 sultanas among 2 plates, one at a time. Do it again with 3 plates and with 4, guessing first. Then put 3 on " +
			"each plate: how many plates can you fill?",
		GenerateLesson: generator.NewLesson(declareFairSharesLesson),
	},
		generator.NewTemplateFrom("share", "sharing equally", sampleShares, equalGroups.generateSharing).WithWeight(2),
		generator.NewTemplateFrom("group", "finding how many groups", sampleShares, equalGroups.generateGrouping).WithWeight(2),
		generator.NewTemplateFrom("fair", "telling fair shares from unfair ones", sampleShares, equalGroups.generateFairChoice),
	)
}

// sampleShares has a total of at most 12 at level 1, and above 12 at level 3.
func sampleShares(g *generator.Sampler) equalGroups {
	count := g.SampleInt(g.SelectByLevel(2, 2, 3), g.SelectByLevel(3, 4, 5))
	return equalGroups{count, g.SampleInt(g.SelectByLevel(2, 3, 12/count+1), g.SelectByLevel(12/count, 6, 6))}
}

func (e equalGroups) generateSharing(g *generator.Sampler) *generator.Draft {
	total := e.computeTotal()
	afterOneRound := diagram.NewSharing(total, e.count, 1)
	d := g.NewTyped(strconv.Itoa(e.size), "Share %d fairly. How many go on each plate?", total).SetDiagram(diagram.NewSharing(total, e.count, 0)).
		SetBareCalculation("%d ÷ %d", total, e.count).
		ApplyBuggyRule(buggyrules.SubtractsOnce, "%d ÷ %d", total, e.count).
		SetFeedback(buggyrules.SubtractsOnce, "That many are left after one round. Keep sharing until all %d are gone.", total).
		SetHint("Put 1 on each plate. Go round again until all %d are gone.", total).IllustrateHint(afterOneRound).
		SetScaffold(strconv.Itoa(e.count), "Put 1 on each plate. How many counters does that use?").
		AddSolutionLine("Put 1 on each plate. That uses {%d}.", e.count).IllustrateLine(afterOneRound)
	if e.size > 2 {
		d.AddSolutionLine("Go round again. Now {%d} are used.", 2*e.count).IllustrateLine(diagram.NewSharing(total, e.count, 2))
	}
	return d.AddSolutionLine("Keep going until all %d are used. Each plate has {%d}.", total, e.size).IllustrateLine(diagram.NewSharing(total, e.count, e.size))
}

func (e equalGroups) generateGrouping(g *generator.Sampler) *generator.Draft {
	total := e.computeTotal()
	oneGroup := diagram.NewGroups(1, e.size).AddLoose(total-e.size, diagram.Primary)
	return g.NewTyped(strconv.Itoa(e.count), "How many groups of %d can you make from %d?", e.size, total).SetDiagram(diagram.NewCounters(total)).
		ApplyBuggyRule(buggyrules.SubtractsOnce, "%d ÷ %d", total, e.size).
		SetFeedback(buggyrules.SubtractsOnce, "That many are left after one group. Keep making groups of %d.", e.size).
		SetHint("Put %d on a plate. Fill more plates until all %d are gone.", e.size, total).IllustrateHint(oneGroup).
		SetChoiceScaffold(generator.ListOptions(english.FormatCount(e.size, "counter"), english.FormatCount(total, "counter"), "1 counter"), "What goes on the first plate?").
		AddSolutionLine("Put %d on a plate. That is one group.", e.size).IllustrateLine(oneGroup).
		AddSolutionLine("Keep going: %s, {%d}.", digits.Join(", ", e.listRunningTotals()[:e.count-1]...), total).IllustrateLine(e.buildCountedPlates()).
		AddSolutionLine("Count the plates. There are {%d} groups.", e.count).IllustrateLine(e.buildPlates().WithLabels(digits.FormatEach(digits.BuildSequence(1, 1, e.count)...)...))
}

// buildUnfairPlates moves movedCount counters from the plate at index from to the plate after it.
func (e equalGroups) buildUnfairPlates(from, movedCount int) diagram.CounterGroups {
	plates := e.buildPlates()
	plates.Groups[from] = diagram.NewGroups(1, e.size-movedCount).Groups[0]
	plates.Groups[(from+1)%e.count] = diagram.NewGroups(1, e.size+movedCount).Groups[0]
	return plates
}

func (e equalGroups) generateFairChoice(g *generator.Sampler) *generator.Draft {
	const maxCount = 4
	if e.count > maxCount {
		return nil
	}
	plateIndexes := g.SampleDistinct(2, 0, e.count-1)
	panels := g.ShufflePanels(e.buildPlates(), e.buildUnfairPlates(plateIndexes[0], 1), e.buildUnfairPlates(plateIndexes[1], g.SampleInt(1, min(2, e.size-1))))
	return g.NewPanelChoice(panels, "Which shows %d shared fairly?", e.computeTotal()).
		AddBuggyAnswer(IgnoresEqualSize, panels.Letters[1]).AddBuggyAnswer(IgnoresEqualSize, panels.Letters[2]).
		SetFeedback(IgnoresEqualSize, "Count each plate there. One has more than another.").
		SetHint("Count each plate. All %d must be shared equally.", e.computeTotal()).
		SetChoiceScaffold(generator.ListYesNo(false), "One plate has %d. Another has %d. Is that fair?", e.size-1, e.size+1).
		AddSolutionLine("Fair shares are equal. Each plate has {%d}.", e.size).IllustrateLine(e.buildPlates()).
		AddSolutionLine("That is picture %s.", panels.Letters[0]).IllustrateLine(panels.Composite)
}

func declareFairSharesLesson(l *generator.LessonDraft) {
	count := l.SampleInt(2, 4)
	views := []item.ModelView{generator.NewView("Start", diagram.NewSharing(3*count, count, 0), "Share %d on %d plates.", 3*count, count)}
	for index, caption := range []string{"Each plate gets 1.", "Go round again.", "None are left. Each plate has 3."} {
		views = append(views, generator.NewView(fmt.Sprintf("Round %d", index+1), diagram.NewSharing(3*count, count, index+1), "%s", caption))
	}
	generateSharing := func(g *generator.Sampler) *generator.Draft { return sampleShares(g).generateSharing(g) }
	l.AddMeaning("Fair shares are all the same size.").
		Explore("Tap to deal out the counters.", views...).
		AddLine("Deal one each, again and again, until none are left.").
		AskAndConclude(generateSharing)

	l.Level = 2
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return sampleShares(g).generateGrouping(g) })
	e := equalGroups{l.SampleInt(2, 3), l.SampleInt(3, 5)}
	l.AddMisconception(IgnoresEqualSize, "Share %d fairly on %d plates.", e.computeTotal(), e.count).
		Contrast(
			generator.NewClaim(e.buildPlates(), "I put the same number on each."),
			generator.NewClaim(e.buildUnfairPlates(0, 1), "I put some on each.")).
		AddLine("%d on one plate and %d on another is not fair.", e.size-1, e.size+1).
		AddLine("Each plate must have %d.", e.size)
	l.Level = 1
	l.AddFadedExamples(generateSharing)
}
