package addsubtract

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineMissingNumbers() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "missing-numbers", Name: "Missing numbers in sums", Topic: item.AddSubtract, Year: 3,
		Description:    "Uses subtracting to undo adding, and adding to undo subtracting, as in □ − 15 = 40.",
		Prerequisites:  []item.SkillID{"add-mentally", "parts-and-wholes"},
		Codes:          generator.ParseCodes("AC9M3N03", "AC9M3A01", "3.NBT.A.2"),
		Misconceptions: []item.MisconceptionID{FollowsTheSign},
		HomeActivity: "Hide some pegs under a bowl. Take out 6 and say how many are still hidden. Ask how many there were " +
			"at the start, then lift the bowl to check. Swap jobs.",
		GenerateLesson: generator.NewLesson(declareMissingNumbersLesson),
	},
		generator.NewTemplateFrom("part-added", "finding the number that was added", samplePartWhole, partWhole.generateMissingAddend).WithWeight(2),
		generator.NewTemplateFrom("start", "finding the starting number", samplePartWhole, partWhole.generateMissingMinuend).WithWeight(2),
		generator.NewTemplateFrom("part-taken", "finding the number that was taken away", samplePartWhole, partWhole.generateMissingSubtrahend),
	)
}

// partWhole is a total and its two parts.
type partWhole struct{ first, second, total int }

func samplePartWhole(g *generator.Sampler) partWhole {
	parts := g.SampleDistinct(2, g.SelectByLevel(3, 11, 25), g.SelectByLevel(15, 49, 199))
	return partWhole{parts[0], parts[1], parts[0] + parts[1]}
}

// buildBar returns a bar for the total and its parts, with every number labelled.
func (p partWhole) buildBar() *diagram.BarModel {
	return diagram.NewBarModel("").AddPart(p.first, generator.FormatWholeNumber(p.first), diagram.Primary).
		AddPart(p.second, generator.FormatWholeNumber(p.second), diagram.Secondary).WithTotal(generator.FormatWholeNumber(p.total))
}

// explainMissingPart adds the help for a question whose key is p.second.
func (p partWhole) explainMissingPart(d *generator.Draft) *generator.Draft {
	model := p.buildBar().WithLabel(0, 1, diagram.Unknown)
	return d.SetModel(model).
		SetHint("%d is the whole, and %d is one of its parts. How can you find the other part?", p.total, p.first).
		SetChoiceScaffold(generator.ListOptions(subtraction.formatExpression(p.total, p.first), addition.formatExpression(p.total, p.first)), "Which finds the missing part?").
		AddSolutionLine("%d is the whole. The missing number is a part, so {subtract|add}.", p.total).IllustrateLine(model.WithTone(0, 1, diagram.Highlighted)).
		AddSolutionLine("%s", subtraction.formatBlankEquation(p.total, p.first)).IllustrateLine(p.buildBar())
}

func (p partWhole) generateMissingAddend(g *generator.Sampler) *generator.Draft {
	d := g.NewMissingNumber(generator.FormatWholeNumber(p.second), g.Pick("%d + □ = %d", "□ + %d = %d"), p.first, p.total).
		AddBuggyAnswer(FollowsTheSign, generator.FormatWholeNumber(p.first+p.total)).
		SetFeedback(FollowsTheSign, "Try your number in the box. When you add it to %d, do you get %d?", p.first, p.total)
	return p.explainMissingPart(d).AddSolutionLine("Check: %s.", addition.formatEquation(p.first, p.second))
}

func (p partWhole) generateMissingSubtrahend(g *generator.Sampler) *generator.Draft {
	d := g.NewMissingNumber(generator.FormatWholeNumber(p.second), "%d − □ = %d", p.total, p.first).
		AddBuggyAnswer(FollowsTheSign, generator.FormatWholeNumber(p.second))
	return p.explainMissingPart(d).AddSolutionLine("Check: %s.", subtraction.formatEquation(p.total, p.second))
}

func (p partWhole) generateMissingMinuend(g *generator.Sampler) *generator.Draft {
	model := p.buildBar().WithBraceLabel(0, 0, diagram.Unknown)
	return g.NewMissingNumber(generator.FormatWholeNumber(p.total), "□ − %d = %d", p.first, p.second).SetModel(model).
		AddBuggyAnswer(FollowsTheSign, generator.FormatWholeNumber(max(p.first-p.second, p.second-p.first))).
		SetFeedback(FollowsTheSign, "Try your number in the box. Can you take %d from it and have %d left?", p.first, p.second).
		SetHint("%d was taken away and %d was left. Those are the two parts of the missing number.", p.first, p.second).
		SetChoiceScaffold(generator.ListOptions(addition.formatExpression(p.first, p.second), subtraction.formatExpression(max(p.first, p.second), min(p.first, p.second))),
			"Which finds the whole?").
		AddSolutionLine("%d and %d are the parts. The missing number is the whole, so {add|subtract}.", p.first, p.second).
		IllustrateLine(model.WithTone(0, 0, diagram.Highlighted).WithTone(0, 1, diagram.Highlighted)).
		AddSolutionLine("%s", addition.formatBlankEquation(p.first, p.second)).IllustrateLine(p.buildBar()).
		AddSolutionLine("Check: %s.", subtraction.formatEquation(p.total, p.first))
}
