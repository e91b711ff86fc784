package ratio

import (
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineShareInRatio() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "share-in-ratio", Name: "Sharing in a ratio", Topic: item.Ratio, Year: 7,
		Description:    "Splits an amount unevenly but fairly, such as $40 in the ratio 3:5, by finding one part first.",
		Prerequisites:  []item.SkillID{"equivalent-ratios", "fraction-of-quantity"},
		Codes:          generator.ParseCodes("AC9M7N08", "6.RP.A.3"),
		Misconceptions: []item.MisconceptionID{PartAsWhole, IgnoresOrder},
		HomeActivity: "Deal out 20 pieces of pasta: \"two for you, three for me\". How many rounds did it take, and how many did each " +
			"get? Predict the shares for 30 pieces, then for the ratio 1:4, and deal to check.",
		GenerateLesson: generator.NewLesson(declareShareInRatioLesson),
	},
		generator.NewTemplate("money", "sharing money", generateShareMoney).WithWeight(2),
		generator.NewTemplate("things", "sharing a collection", generateShareObjects).WithWeight(2),
		generator.NewTemplate("total", "finding the total from one share", generateTotalFromShare).AtLevels(2, 3),
	)
}

// sharing is an amount divided among names in ratio. The question is about names[askedIndex].
type sharing struct {
	ratio                ratio
	names                []string
	partSize, askedIndex int
}

func sampleSharing(g *generator.Sampler, personCount int) sharing {
	// maxPartCount keeps the divisor within the times tables.
	const maxPartCount = 12
	r := sampleSimplestRatio(g, personCount)
	for r.partCount() > maxPartCount {
		r = sampleSimplestRatio(g, personCount)
	}
	return sharing{r, g.SampleNames(personCount), g.SampleInt(g.SelectByLevel(2, 6, 11), g.SelectByLevel(6, 12, 25)), g.SampleInt(0, personCount-1)}
}

func (s sharing) total() int { return s.partSize * s.ratio.partCount() }
func (s sharing) share() int { return s.partSize * s.ratio[s.askedIndex] }

func (s sharing) generateQuestion(g *generator.Sampler, formatAmount func(int) string) *generator.Draft {
	r, name, askedTerm := s.ratio, s.names[s.askedIndex], s.ratio[s.askedIndex]
	total := formatAmount(s.total())
	filled := r.buildRows(s.names, s.partSize, formatAmount(s.partSize)).WithGrandTotal(total)
	d := g.NewTyped(formatAmount(s.share()), "").SetModel(r.buildRows(s.names, s.partSize, "").WithGrandTotal(total)).
		AddBuggyAnswer(IgnoresOrder, formatAmount(s.partSize*r[len(r)-1-s.askedIndex])).
		SetFeedback(IgnoresOrder, "That is someone else's share. The numbers in %s are in the same order as the names.", r).
		SetFeedback(PartAsWhole, "No single number in %s is the whole. Add them to find how many parts to share into.", r).
		SetHint("Count all the equal parts in %s. Then share %s among them.", r, total).
		SetScaffold(generator.FormatWholeNumber(r.partCount()), "How many parts does the ratio %s have altogether?", r).
		SetBareCalculation("%s ÷ %d × %d", formatAmount(s.total()), r.partCount(), askedTerm).
		AddSolutionLine("%s", r.describePartCount()).IllustrateLine(r.buildRows(s.names, s.partSize, diagram.Unknown).WithGrandTotal(total)).
		AddSolutionLine("Find one part: %s ÷ %d = %s.", total, r.partCount(), markAmount(formatAmount(s.partSize))).IllustrateLine(filled)
	if askedTerm == 1 {
		d.AddSolutionLine("%s gets just one part, which is %s.", name, formatAmount(s.share()))
	} else {
		d.AddSolutionLine("%s gets %d parts: %[2]d × %s = %s.", name, askedTerm, formatAmount(s.partSize), markAmount(formatAmount(s.share())))
	}
	d.IllustrateLine(filled.WithTone(s.askedIndex, 0, diagram.Highlighted))
	// PartAsWhole reads 2:3 as 2/3 of the total, or divides the total by the person's own term.
	if otherPartCount := r.partCount() - askedTerm; askedTerm < otherPartCount && s.total()%otherPartCount == 0 {
		d.AddBuggyAnswer(PartAsWhole, formatAmount(s.total()/otherPartCount*askedTerm))
	}
	if askedTerm > 1 && s.total()%askedTerm == 0 {
		d.AddBuggyAnswer(PartAsWhole, formatAmount(s.total()/askedTerm))
	}
	return d
}

// markAmount makes the number in amount a blank, and leaves any dollar sign before it.
func markAmount(amount string) string {
	number := strings.TrimPrefix(amount, "$")
	return strings.TrimSuffix(amount, number) + "{" + number + "}"
}

func generateShareMoney(g *generator.Sampler) *generator.Draft {
	s := sampleSharing(g, g.SelectByLevel(2, 2, g.SampleInt(2, 3)))
	job := g.Pick("returning cans and bottles", "selling old toys", "selling lemons")
	return s.generateQuestion(g, generator.FormatDollars).SetFormat(answer.MoneyFormat).
		SetPrompt("%s earn %s by %s. They share it in the ratio %s. How much does %s get?",
			english.FormatList(s.names...), generator.FormatDollars(s.total()), job, s.ratio, s.names[s.askedIndex])
}

func generateShareObjects(g *generator.Sampler) *generator.Draft {
	s, objects := sampleSharing(g, 2), g.Pick("shells", "stickers", "footy cards", "marbles")
	return s.generateQuestion(g, generator.FormatWholeNumber).
		SetPrompt("%s share %d %s in the ratio %s. How many does %s get?", english.FormatList(s.names...), s.total(), objects, s.ratio, s.names[s.askedIndex])
}

func generateTotalFromShare(g *generator.Sampler) *generator.Draft {
	s := sampleSharing(g, 2)
	name, askedTerm := s.names[s.askedIndex], s.ratio[s.askedIndex]
	if askedTerm == 1 {
		return nil
	}
	filled := s.ratio.buildRows(s.names, s.partSize, generator.FormatWholeNumber(s.partSize))
	return g.NewTyped(generator.FormatWholeNumber(s.total()), "%s share some beads in the ratio %s. %s gets %d. How many beads are there altogether?",
		english.FormatList(s.names...), s.ratio, name, s.share()).
		SetModel(s.ratio.buildRows(s.names, s.partSize, "").WithTone(s.askedIndex, 0, diagram.Highlighted).WithGrandTotal(diagram.Unknown)).
		SetHint("%s's %d beads are %d equal parts. Find one part first.", name, s.share(), askedTerm).
		SetScaffold(generator.FormatWholeNumber(s.partSize), "%d parts are %d beads. How many beads are in one part?", askedTerm, s.share()).
		SetBareCalculation("%d ÷ %d × %d", s.share(), askedTerm, s.ratio.partCount()).
		AddSolutionLine("Find one part: %d ÷ %d = {%d}.", s.share(), askedTerm, s.partSize).
		IllustrateLine(filled.WithTone(s.askedIndex, 0, diagram.Highlighted).WithGrandTotal(diagram.Unknown)).
		AddSolutionLine("%s", s.ratio.describePartCount()).IllustrateLine(filled.WithGrandTotal(diagram.Unknown)).
		AddSolutionLine("All the beads: %d × %d = {%d}.", s.ratio.partCount(), s.partSize, s.total()).
		IllustrateLine(filled.WithGrandTotal(generator.FormatWholeNumber(s.total())))
}
