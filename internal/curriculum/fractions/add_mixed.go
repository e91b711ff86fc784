package fractions

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineAddMixedNumerals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "add-mixed-numerals", Name: "Adding and subtracting mixed numbers", Topic: item.Fractions, Year: 6,
		Description:    "Works out calculations such as 3 1/4 − 1 3/4, trading a whole for pieces when it is needed.",
		Prerequisites:  []item.SkillID{"add-related-fractions", "mixed-numerals"},
		Codes:          generator.ParseCodes("AC9M6N05", "4.NF.B.3.c", "5.NF.A.1"),
		Misconceptions: []item.MisconceptionID{buggyrules.AddsDenominators, buggyrules.SmallerPartFromLarger},
		HomeActivity: "Put out 3 whole paper circles and one quarter. Ask your child to hand you 1 3/4. What has to be cut up first, " +
			"and what is left? Swap roles with new amounts.",
		GenerateLesson: generator.NewLesson(declareAddMixedNumeralsLesson),
	},
		generator.NewTemplateFrom("sum", "adding mixed numbers", sampleMixedSum, fractionSum.generateExpression).WithWeight(3).
			WithSecondPart("subtracting mixed numbers", 1, isSubtraction),
		generator.NewTemplateFrom("story", "word problems", sampleMixedSum, fractionSum.generateStory),
	)
}

// sampleMixedSum returns a sum that needs no regrouping at level 1 and always needs it at level 2. At level 3 the
// denominators differ.
func sampleMixedSum(g *generator.Sampler) fractionSum {
	isSubtraction := g.SampleOneIn(2)
	for {
		denominator := g.Pick(3, 4, 5, 6, 8, 10)
		denominators := []int{denominator, denominator}
		if g.Level == item.MaxLevel {
			denominators = g.Shuffle(g.Pick([]int{2, 4}, []int{2, 8}, []int{4, 8}, []int{3, 6}, []int{5, 10}, []int{2, 3}, []int{3, 4})...)
		}
		// Below the highest level, the bars for the first operand must fit across one diagram. Tenths allow 3 wholes.
		maxWhole := g.SelectByLevel(3, min(4, 32/denominator), 7)
		secondWhole := g.SampleInt(1, min(maxWhole-2, 4)+g.SelectByLevel(1, 0, 0))
		firstWhole := g.SampleInt(secondWhole+g.SelectByLevel(1, 2, 1), maxWhole)
		s := fractionSum{sampleIrreducible(g, denominators[0]).addWholes(firstWhole), sampleIrreducible(g, denominators[1]).addWholes(secondWhole), isSubtraction}
		fractionTotal := s.fractionalParts().total()
		needsRegrouping := fractionTotal.numerator < 0 || fractionTotal.numerator >= fractionTotal.denominator
		if s.total().wholePart() > 0 && fractionTotal.numerator != 0 && g.SelectByLevel(!needsRegrouping, needsRegrouping, needsRegrouping || g.SampleOneIn(2)) {
			return s
		}
	}
}

// fractionalParts returns s without the whole parts of its operands.
func (s fractionSum) fractionalParts() fractionSum {
	return fractionSum{s.a.fractionalPart(), s.b.fractionalPart(), s.isSubtraction}
}

// buildMixedBars returns bars for both operands of an addition, or for the first of a subtraction. The
// denominators must be equal. fractionTone and wholeTone mark the parts and the wholes that are added or taken away.
func (s fractionSum) buildMixedBars(fractionTone, wholeTone diagram.Tone) diagram.Source {
	denominator := s.a.denominator
	wholePartCount, fractionPartCount := s.b.wholePart()*denominator, s.b.fractionalPart().numerator
	if s.isSubtraction {
		return generator.NewImproperBar(s.a.numerator, denominator).WithLabel(s.a.formatMixed()).
			WithTone(s.a.numerator-fractionPartCount, fractionPartCount, fractionTone).WithTone(0, wholePartCount, wholeTone)
	}
	var bars []diagram.Bar
	for _, operand := range []fraction{s.a, s.b} {
		wholePartCount = operand.wholePart() * denominator
		bars = append(bars, generator.NewImproperBar(operand.numerator, denominator).WithLabel(operand.formatMixed()).
			WithTone(wholePartCount, operand.fractionalPart().numerator, fractionTone).WithTone(0, wholePartCount, wholeTone))
	}
	return generator.NewBarDiagram(bars...)
}

func (s fractionSum) explainMixed(d *generator.Draft) *generator.Draft {
	common := s.withCommonDenominator()
	partSum, wholePart, denominator := common.fractionalParts(), s.a.wholePart(), common.a.denominator
	d.SetHint("Work with the fractions first: %s. Then work with the wholes.", s.fractionalParts()).
		SetScaffold(partSum.total().String(), "Start with the fractions. What is %s?", s.fractionalParts())
	if s.a.denominator == s.b.denominator {
		d.SetModel(s.buildMixedBars(diagram.Primary, diagram.Primary))
	} else {
		d.AddSolutionLine("Give the fractions the same denominator: %s = %s.", s, common).IllustrateLine(common.buildMixedBars(diagram.Primary, diagram.Primary))
	}
	if partSum.total().numerator < 0 {
		partSum.a, wholePart = partSum.a.addWholes(1), wholePart-1
		d.SetHint("%s is less than %s. Trade one whole for more parts.", s.a.fractionalPart(), s.b.fractionalPart()).
			SetScaffold(generator.FormatWholeNumber(partSum.a.numerator), "Trade one whole. How many %s are in %s?",
				formatPartName(denominator), s.a.fractionalPart().addWholes(1).formatMixed()).
			AddSolutionLine("There are not enough parts, so trade a whole: %s = %d + {%d}/%d.", common.a.formatMixed(), wholePart, partSum.a.numerator, denominator).
			IllustrateLine(generator.NewImproperBar(common.a.numerator, denominator).WithLabel(common.a.formatMixed()).
				WithTone(wholePart*denominator, partSum.a.numerator, diagram.Highlighted))
	}
	if s.a.denominator != s.b.denominator {
		s.fractionalParts().setRenamingHelp(d)
	}
	wholeSum := fractionSum{fraction{wholePart, 1}, fraction{s.b.wholePart(), 1}, s.isSubtraction}
	// A subtraction's crossed-out parts stay crossed out, whereas an addition's highlight moves on.
	activeTone, finishedTone := diagram.Highlighted, diagram.Primary
	if s.isSubtraction {
		activeTone, finishedTone = diagram.Removed, diagram.Removed
	}
	partTotal, total := partSum.total(), s.total()
	d.AddSolutionLine("The fractions: %s %s %s = {%d}/%d.", partSum.a, s.operator(), partSum.b, partTotal.numerator, denominator).
		IllustrateLine(common.buildMixedBars(activeTone, diagram.Primary))
	if partTotal.wholePart() > 0 {
		d.AddSolutionLine("Trade %d %s for one whole: %s = %s.", denominator, formatPartName(denominator), partTotal, partTotal.formatMixed())
	}
	result := total.formatMixed()
	if result != total.formatSimplest() {
		result += " = " + total.formatSimplest()
	}
	return d.AddSolutionLine("The wholes: %s = {%d}.", wholeSum, wholeSum.total().numerator).IllustrateLine(common.buildMixedBars(finishedTone, activeTone)).
		AddSolutionLine("Together: %d + %s = %s.", wholeSum.total().numerator, partTotal.formatMixed(), result)
}
