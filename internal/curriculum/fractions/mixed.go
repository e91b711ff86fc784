package fractions

import (
	"fmt"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineMixedNumerals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "mixed-numerals", Name: "Mixed numbers and improper fractions", Topic: item.Fractions, Year: 4,
		Description:    "Writes an amount above one both ways: as a mixed numeral such as 2 3/4, and as the fraction 11/4.",
		Prerequisites:  []item.SkillID{"make-a-whole", "division-facts"},
		Codes:          generator.ParseCodes("AC9M4N04", "4.NF.B.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.WholeJoinsNumerator, LosesTheWhole},
		HomeActivity: "Cut three slices of toast, or paper circles, into quarters. Take 7 quarters and rebuild as many wholes as you can. " +
			"Say the amount both ways. Try again with 9, 10 and 11 quarters.",
		GenerateLesson: generator.NewLesson(declareMixedNumeralsLesson),
	},
		generator.NewTemplate("bars", "reading a mixed number from a picture", generateMixedFromBars),
		generator.NewTemplateFrom("to-improper", "changing to an improper fraction", sampleImproper, fraction.generateMixedToImproper).WithWeight(2),
		generator.NewTemplateFrom("to-mixed", "changing to a mixed number", sampleImproper, fraction.generateImproperToMixed).WithWeight(2),
	)
}

// sampleImproper returns an improper fraction that fits on eight circles.
func sampleImproper(g *generator.Sampler) fraction {
	denominator := g.Pick(g.SelectByLevel([]int{2, 3, 4, 5}, []int{4, 5, 6, 8}, []int{6, 7, 8, 9, 12})...)
	return sampleIrreducible(g, denominator).addWholes(g.SampleInt(g.SelectByLevel(1, 2, 4), g.SelectByLevel(3, 5, 7)))
}

// generateImproperShading asks for f to be shaded on as many bars as it needs.
func (f fraction) generateImproperShading(g *generator.Sampler) *generator.Draft {
	d := g.NewBarShading(f.String(), f.wholePart()+1, f.denominator, "Each bar is one whole. Shade this amount.")
	return f.explainShading(d, "bar", generator.NewBarDiagram).
		AddSolutionLine("That fills %s and %s of another: %s = %s.", english.FormatCount(f.wholePart(), "bar"), f.fractionalPart(), f, f.formatMixed())
}

func generateMixedFromBars(g *generator.Sampler) *generator.Draft {
	f := sampleIrreducible(g, sampleGradedDenominator(g)).addWholes(g.SampleInt(g.SelectByLevel(1, 1, 2), g.SelectByLevel(2, 3, 3)))
	const maxShadedCount = 14
	if g.Level < item.MaxLevel && f.denominator > 2 && f.numerator <= maxShadedCount && g.SampleOneIn(3) {
		return f.generateImproperShading(g)
	}
	part, barCount := f.fractionalPart(), f.wholePart()+1
	fullBars := slices.Repeat([]diagram.Bar{generator.NewBar(f.denominator, f.denominator).WithLabel("1")}, f.wholePart())
	withLastBar := func(last diagram.Bar) diagram.Diagram {
		return generator.NewBarDiagram(slices.Concat(fullBars, []diagram.Bar{last})...)
	}
	return g.NewTyped(f.formatMixed(), "Each bar is one whole. Write the shaded amount as a mixed number.").SetFormat(answer.MixedFormat).
		SetDiagram(generator.NewFractionDiagram(f.numerator, f.denominator)).
		AddBuggyAnswer(LosesTheWhole, generator.FormatFraction(f.numerator, barCount*f.denominator)).
		SetFeedback(LosesTheWhole, "Each of the %d bars is a whole by itself. The denominator counts the parts in just one bar.", barCount).
		SetHint("Count the bars that have all %d parts shaded. Then name the fraction of the last bar.", f.denominator).
		SetScaffold(generator.FormatWholeNumber(f.wholePart()), "How many bars are fully shaded?").
		AddSolutionLine("The picture has {%d} full %s.", f.wholePart(), english.Pluralize(f.wholePart(), "bar")).IllustrateLine(withLastBar(part.toBar())).
		AddSolutionLine("The last bar has %d of its %d parts shaded, which is {%s}.", part.numerator, f.denominator, part).IllustrateLine(withLastBar(part.toLabelledBar())).
		AddSolutionLine("So the shaded amount is %s.", f.formatMixed())
}

// buildWholeBars returns the wholes of f as uncut parts and as parts of its denominator. Each is labelled with its value.
func (f fraction) buildWholeBars() (uncut, cut diagram.Bar) {
	partCount := f.wholePart() * f.denominator
	return generator.NewImproperBar(f.wholePart(), 1).WithLabel(generator.FormatWholeNumber(f.wholePart())),
		generator.NewImproperBar(partCount, f.denominator).WithLabel(generator.FormatFraction(partCount, f.denominator))
}

func (f fraction) generateMixedToImproper(g *generator.Sampler) *generator.Draft {
	wholeCount, part, partName := f.wholePart(), f.fractionalPart(), formatPartName(f.denominator)
	wholesText, wholePartNumerator := english.FormatCount(wholeCount, "whole"), wholeCount*f.denominator
	uncut, cut := f.buildWholeBars()
	cuttingLine := fmt.Sprintf("Cut each whole into %d %s: %d × %[1]d = {%[4]d}.", f.denominator, partName, wholeCount, wholePartNumerator)
	if wholeCount == 1 {
		wholesText, cuttingLine = "whole", fmt.Sprintf("Cut the whole into {%d} %s.", f.denominator, partName)
	}
	return g.NewTyped(f.String(), "Write this as an improper fraction.").SetDisplay("%s", f.formatMixed()).SetFormat(answer.ImproperFormat).
		SetModel(generator.NewCircleDiagram(uncut, part.toLabelledBar())).
		IllustrateScaffold(generator.NewCircleDiagram(cut.WithLabel(uncut.Label), part.toLabelledBar())).
		AddBuggyAnswer(buggyrules.WholeJoinsNumerator, generator.FormatFraction(wholeCount+part.numerator, f.denominator)).
		SetFeedback(buggyrules.WholeJoinsNumerator, "The %d in front counts wholes, not %s. Cut each whole into %[2]s first.", wholeCount, partName).
		SetHint("Cut the %s into %s. Then count all the %[2]s.", wholesText, partName).
		SetScaffold(generator.FormatWholeNumber(wholePartNumerator), "How many %s are in the %s?", partName, wholesText).
		AddSolutionLine("%s", cuttingLine).
		IllustrateLine(generator.NewCircleDiagram(cut, part.toLabelledBar())).
		AddSolutionLine("Add the extra %s: %d + %d = {%d}.", part.formatWords(), wholePartNumerator, part.numerator, f.numerator).
		IllustrateLine(generator.NewCircleDiagram(generator.NewImproperBar(f.numerator, f.denominator).
			WithTone(wholePartNumerator, part.numerator, diagram.Highlighted).WithLabel(f.String()))).
		AddSolutionLine("That makes %s, so %s = %s.", f.formatWords(), f.formatMixed(), f)
}

func (f fraction) generateImproperToMixed(g *generator.Sampler) *generator.Draft {
	wholeCount, part, partName := f.wholePart(), f.fractionalPart(), formatPartName(f.denominator)
	wholePartNumerator := wholeCount * f.denominator
	uncut, cut := f.buildWholeBars()
	return g.NewTyped(f.formatMixed(), "Write this as a mixed number.").SetDisplay("%s", f).SetFormat(answer.MixedFormat).
		SetModel(generator.NewCircleDiagram(generator.NewImproperBar(f.numerator, f.denominator).WithLabel(f.String()))).
		SetHint("Every %d %s make one whole. Fill as many wholes as you can from %s.", f.denominator, partName, f.formatWords()).
		SetScaffold(generator.FormatWholeNumber(wholeCount), "How many wholes can you fill with %s?", f.formatWords()).
		AddSolutionLine("Every %d %s make a whole, so %s fill {%d} %s.", f.denominator, partName, f.formatWords(), wholeCount, english.Pluralize(wholeCount, "whole")).
		IllustrateLine(generator.NewCircleDiagram(cut.WithTone(0, wholePartNumerator, diagram.Highlighted), part.toBar().WithLabel(diagram.Unknown))).
		AddSolutionLine("That uses %d %s. Find what is left over: %d − %[1]d = {%[4]d}.", wholePartNumerator, partName, f.numerator, part.numerator).
		IllustrateLine(generator.NewCircleDiagram(uncut, part.toLabelledBar().WithTone(0, part.numerator, diagram.Highlighted))).
		AddSolutionLine("That makes %s and %s, so %s = %s.", english.FormatCount(wholeCount, "whole"), part.formatWords(), f, f.formatMixed())
}
