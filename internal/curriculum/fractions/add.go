package fractions

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineAddLikeFractions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "add-like-fractions", Name: "Adding and subtracting like fractions", Topic: item.Fractions, Year: 5,
		Description:    "Adds and subtracts fractions with the same denominator, such as 3/8 + 2/8, and takes a fraction from a whole number.",
		Prerequisites:  []item.SkillID{"count-by-fractions"},
		Codes:          generator.ParseCodes("AC9M5N05", "4.NF.B.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.AddsDenominators, buggyrules.WholeJoinsNumerator},
		HomeActivity: "Cut a wrap or a paper circle into eighths. Take 3 pieces while your child takes 2. Say the sum in words: " +
			"\"3 eighths and 2 eighths make 5 eighths\". Ask why the pieces are still called eighths.",
		GenerateLesson: generator.NewLesson(declareAddLikeFractionsLesson),
	},
		generator.NewTemplateFrom("sum", "adding two fractions", sampleLikeSum, fractionSum.generateExpression).WithWeight(3).
			WithSecondPart("subtracting one fraction from another", 1, isSubtraction),
		generator.NewTemplateFrom("story", "word problems", sampleLikeSum, fractionSum.generateStory),
		generator.NewTemplate("from-whole", "taking a fraction from a whole number", generateTakeFromWhole).AtLevels(2, 3),
	)
}

func defineAddRelatedFractions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "add-related-fractions", Name: "Adding and subtracting related fractions", Topic: item.Fractions, Year: 5,
		Description:    "Adds and subtracts when one fraction must be renamed first, as in 1/2 + 3/8.",
		Prerequisites:  []item.SkillID{"add-like-fractions", "equivalent-fractions"},
		Codes:          generator.ParseCodes("AC9M5N05", "5.NF.A.1"),
		Misconceptions: []item.MisconceptionID{buggyrules.AddsDenominators, buggyrules.NumeratorsUnchanged},
		HomeActivity: "Pour half a cup and then a quarter of a cup of water into a measuring jug. Predict the total first. " +
			"Ask how many quarter cups the half cup is worth, and why the answer cannot be 2/6.",
		GenerateLesson: generator.NewLesson(declareAddRelatedFractionsLesson),
	}, buildSumTemplates(sampleRelatedSum, fractionSum.generateChoice)...)
}

func defineAddUnlikeFractions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "add-unlike-fractions", Name: "Adding and subtracting unlike fractions", Topic: item.Fractions, Year: 6,
		Description:    "Adds and subtracts by finding a common denominator for both fractions, as in 2/3 + 1/4.",
		Prerequisites:  []item.SkillID{"add-related-fractions", "multiples"},
		Codes:          generator.ParseCodes("AC9M6N05", "5.NF.A.1", "5.NF.A.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.AddsDenominators, buggyrules.NumeratorsUnchanged, buggyrules.KeepsOneDenominator, buggyrules.AddsDiagonally},
		HomeActivity: "Fill 1/3 of an egg carton with buttons and another 1/4 with pasta. How many twelfths is each, and how much " +
			"is full? Try 1/2 + 1/3 and 3/4 − 1/6 in the same way.",
		GenerateLesson: generator.NewLesson(declareAddUnlikeFractionsLesson),
	}, buildSumTemplates(sampleUnlikeSum, fractionSum.generateChoiceOrMistake)...)
}

func buildSumTemplates(sample func(*generator.Sampler) fractionSum, generateChoice func(fractionSum, *generator.Sampler) *generator.Draft) []generator.ItemTemplate {
	return []generator.ItemTemplate{
		generator.NewTemplateFrom("sum", "adding two fractions", sample, fractionSum.generateExpression).WithWeight(3).
			WithSecondPart("subtracting one fraction from another", 1, isSubtraction),
		generator.NewTemplateFrom("story", "word problems", sample, fractionSum.generateStory),
		generator.NewTemplateFrom("choose", "picking the right answer", sample, generateChoice),
	}
}

func sampleLikeSum(g *generator.Sampler) fractionSum {
	return sampleSum(g, func() (a, b fraction) {
		denominator := g.Pick(g.SelectByLevel([]int{4, 5, 6, 8}, []int{5, 6, 7, 8, 9, 10, 12}, []int{5, 7, 8, 9, 10, 12})...)
		return sampleProper(g, denominator), sampleProper(g, denominator)
	})
}

func sampleRelatedSum(g *generator.Sampler) fractionSum {
	return sampleSum(g, func() (a, b fraction) {
		smallerDenominator := g.SampleInt(2, g.SelectByLevel(5, 6, 8))
		return sampleIrreducible(g, smallerDenominator), sampleIrreducible(g, smallerDenominator*g.SampleInt(2, g.SelectByLevel(10, 16, 24)/smallerDenominator))
	})
}

func sampleUnlikeSum(g *generator.Sampler) fractionSum {
	return sampleSum(g, func() (a, b fraction) {
		denominators := g.Pick(g.SelectByLevel(
			[][2]int{{2, 3}, {2, 5}, {3, 4}, {3, 5}, {4, 5}},
			[][2]int{{3, 4}, {3, 5}, {4, 5}, {4, 6}, {2, 7}, {2, 9}, {3, 8}, {5, 6}, {3, 10}},
			[][2]int{{4, 6}, {6, 8}, {4, 10}, {6, 9}, {8, 12}, {6, 10}, {5, 8}, {9, 12}, {4, 7}})...)
		return sampleIrreducible(g, denominators[0]), sampleIrreducible(g, denominators[1])
	})
}

// generateChoiceOrMistake is generateChoice or, below the highest level, sometimes generateMistakeSearch.
func (s fractionSum) generateChoiceOrMistake(g *generator.Sampler) *generator.Draft {
	if g.Level < item.MaxLevel && !s.isSubtraction && g.SampleOneIn(2) {
		return s.generateMistakeSearch(g)
	}
	return s.generateChoice(g)
}

// generateMistakeSearch shows working for s, an addition in which both operands need renaming. One line leaves a
// numerator unchanged or adds the denominators, and the lines after it follow from it.
func (s fractionSum) generateMistakeSearch(g *generator.Sampler) *generator.Draft {
	common, errorIndex := s.withCommonDenominator(), g.SampleInt(0, 2)
	shown, denominator := common, common.a.denominator
	mistake := "the numerator must be multiplied too"
	switch errorIndex {
	case 0:
		shown.a.numerator = s.a.numerator
	case 1:
		shown.b.numerator = s.b.numerator
	default:
		denominator, mistake = 2*denominator, "the denominators are not added"
	}
	d := g.NewMistakeSearch(errorIndex, s.a.String()+" = "+shown.a.String(), s.b.String()+" = "+shown.b.String(),
		shown.String()+" = "+fraction{shown.total().numerator, denominator}.String()).SetDisplay("%s", s)
	return d.SetHint("Work out %s yourself, and compare each line with your own.", s).
		SetScaffold(generator.FormatWholeNumber(common.a.numerator), "What goes in the box? %s = □/%d", s.a, common.a.denominator).
		AddSolutionLine("Multiply each numerator by the same number as its denominator: %s = %s and %s = %s.", s.a, common.a, s.b, common.b).
		AddSolutionLine("Now count the parts: %s = {%d}/%d.", common, s.total().numerator, common.a.denominator).
		AddSolutionLine("%s is the first to go wrong: %s.", d.Key(), mistake)
}

// generateTakeFromWhole trades only one whole for parts, as subtracting mixed numbers does.
func generateTakeFromWhole(g *generator.Sampler) *generator.Draft {
	subtrahend, wholeCount := sampleIrreducible(g, sampleDenominator(g)), g.SampleInt(g.SelectByLevel(1, 1, 2), g.SelectByLevel(1, 2, 4))
	denominator, keptCount := subtrahend.denominator, wholeCount-1
	oneWhole, remainder := fraction{denominator, denominator}, fraction{denominator - subtrahend.numerator, denominator}
	partName, wholes := formatPartName(denominator), generator.NewImproperBar(wholeCount*denominator, denominator)
	d := g.NewTyped(remainder.addWholes(keptCount).formatSimplest(), generator.ExpressionPrompt).SetDisplay("%d − %s", wholeCount, subtrahend).
		SetModel(generator.NewImproperBar(wholeCount, 1)).
		AddBuggyAnswer(buggyrules.WholeJoinsNumerator, generator.FormatFraction(max(wholeCount-subtrahend.numerator, subtrahend.numerator-wholeCount), denominator)).
		SetFeedback(buggyrules.WholeJoinsNumerator, "The %d counts wholes, not %s. Cut one whole into %[2]s first.", wholeCount, partName).
		SetHint("To take away %s, first cut one whole into %s.", subtrahend, partName).
		SetScaffold(generator.FormatWholeNumber(denominator), "How many %s are in one whole?", partName).
		AddSolutionLine("Cut one whole into %s: 1 = {%d}/%[2]d.", partName, denominator).IllustrateLine(wholes.WithTone(keptCount*denominator, denominator, diagram.Highlighted)).
		AddSolutionLine("Take away the parts: %s − %s = {%d}/%d.", oneWhole, subtrahend, remainder.numerator, denominator).
		IllustrateLine(wholes.RemoveParts(subtrahend.numerator))
	if keptCount == 0 {
		return d
	}
	return d.AddSolutionLine("Add the %s that you did not cut: %d + %s = %s.", english.FormatCount(keptCount, "whole"), keptCount, remainder, d.Key())
}
