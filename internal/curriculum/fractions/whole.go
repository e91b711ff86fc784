package fractions

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineMakeAWhole() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "make-a-whole", Name: "Making one whole", Topic: item.Fractions, Year: 3,
		Description:   "Knows how many parts make a whole and how many more are needed, so 3/5 and 2/5 make 1.",
		Prerequisites: []item.SkillID{"name-fractions"},
		Codes:         generator.ParseCodes("AC9M3N02", "3.NF.A.1", "3.NF.A.3.c"),
		HomeActivity: "Cut a sandwich or an apple into equal pieces. As each piece is eaten, ask what fraction has gone and what " +
			"fraction is left. Check that the two always make one whole.",
		GenerateLesson: generator.NewLesson(declareMakeAWholeLesson),
	},
		generator.NewTemplateFrom("box", "finding the part that makes one whole", samplePartialWhole, partialWhole.generateMissingComplement),
		generator.NewTemplateFrom("left", "word problems about what is left", samplePartialWhole, partialWhole.generateLeftAfterEating),
		generator.NewTemplate("wholes", "counting the parts in several wholes", generatePiecesInWholes).AtLevels(2, 3),
	)
}

// partialWhole is the part of one whole that a question gives, as the sum of two fractions. second may be zero.
type partialWhole struct{ first, second fraction }

// samplePartialWhole gives one fraction, or two at the highest level.
func samplePartialWhole(g *generator.Sampler) partialWhole {
	denominator := sampleGradedDenominator(g)
	if g.Level < item.MaxLevel {
		return partialWhole{first: sampleProper(g, denominator)}
	}
	total := g.SampleInt(3, denominator-1)
	firstCount := g.SampleInt(1, total-1)
	return partialWhole{fraction{firstCount, denominator}, fraction{total - firstCount, denominator}}
}

func (p partialWhole) computeTotal() fraction {
	return fraction{p.first.numerator + p.second.numerator, p.first.denominator}
}

func (p partialWhole) computeComplement() fraction {
	return fraction{p.first.denominator - p.computeTotal().numerator, p.first.denominator}
}

// explainComplement adds help that counts on from the given parts to one whole. The caller's line states the key.
func (p partialWhole) explainComplement(d *generator.Draft) *generator.Draft {
	given, complement, partName := p.computeTotal(), p.computeComplement(), formatPartName(p.first.denominator)
	bar := p.first.toBar().AddParts(p.second.numerator, diagram.Secondary)
	// The default description counts the blank parts, which is the key.
	model := bar.ToDiagram().WithAltText(fmt.Sprintf("A bar cut into %s, with %s shaded.", partName, given))
	d.SetModel(model).
		SetHint("Think how many %s make one whole. Then count on from %s.", partName, given.formatWords()).
		SetScaffold(generator.FormatWholeNumber(given.denominator), "How many %s make one whole?", partName).
		AddSolutionLine("One whole is {%d} %s.", given.denominator, partName).IllustrateLine(numberParts(bar, 0, given.denominator))
	if p.second.numerator > 0 {
		d.SetHint("Think how many %s make one whole. Add %s and %s, then count on.", partName, p.first.formatWords(), p.second.formatWords()).
			AddSolutionLine("%s and %s make {%d} %s.", p.first.formatWords(), p.second.formatWords(), given.numerator, partName).
			IllustrateLine(numberParts(bar, 0, given.numerator))
	}
	return d.AddSolutionLine("Count on from %s to %d %s. That is {%d} more.", given.formatWords(), given.denominator, partName, complement.numerator).
		IllustrateLine(numberParts(bar.AddParts(complement.numerator, diagram.Highlighted), given.numerator, complement.numerator))
}

func (p partialWhole) generateMissingComplement(g *generator.Sampler) *generator.Draft {
	givenText, complement := p.first.String(), p.computeComplement()
	if p.second.numerator > 0 {
		givenText += " + " + p.second.String()
	}
	return p.explainComplement(g.NewMissingNumber(generator.FormatWholeNumber(complement.numerator), "%s + □/%d = 1", givenText, complement.denominator)).
		AddSolutionLine("%s + %s = 1, so the missing number is %d.", givenText, complement, complement.numerator)
}

func (p partialWhole) generateLeftAfterEating(g *generator.Sampler) *generator.Draft {
	names, food, complement := g.SampleNames(2), sampleFood(g), p.computeComplement()
	d := g.NewTyped(complement.String(), "%s's family eats %s of a %s. What fraction is left?", names[0], p.first, food).SetBareCalculation("1 − %s", p.first)
	if p.second.numerator > 0 {
		d.SetPrompt("%s's family eats %s of a %s and %s's family eats %s of it. What fraction is left?", names[0], p.first, food, names[1], p.second).
			SetBareCalculation("1 − %s − %s", p.first, p.second)
	}
	return p.explainComplement(d).AddSolutionLine("So %s of the %s is left.", complement, food)
}

func generatePiecesInWholes(g *generator.Sampler) *generator.Draft {
	denominator, wholeCount := g.Pick(2, 3, 4, 5, 10), g.SampleInt(g.SelectByLevel(2, 2, 4), g.SelectByLevel(2, 3, 6))
	partName, partCount := formatPartName(denominator), wholeCount*denominator
	return g.NewTyped(generator.FormatWholeNumber(partCount), "How many %s make %d wholes?", partName, wholeCount).SetUnit(partName).
		SetModel(generator.NewCircleDiagram(generator.NewImproperBar(wholeCount, 1))).
		SetHint("Cut just one whole into %s first. Then do the same for each of the %d wholes.", partName, wholeCount).
		SetScaffold(generator.FormatWholeNumber(denominator), "How many %s make one whole?", partName).
		AddSolutionLine("One whole is {%d} %s.", denominator, partName).
		IllustrateLine(generator.NewCircleDiagram(generator.NewBar(denominator, denominator), generator.NewImproperBar(wholeCount-1, 1))).
		AddSolutionLine("Cut every whole into %s: %d × %d = {%d}.", partName, wholeCount, denominator, partCount).
		IllustrateLine(generator.NewCircleDiagram(generator.NewImproperBar(partCount, denominator))).
		AddSolutionLine("So %d %s make %d wholes.", partCount, partName, wholeCount)
}
