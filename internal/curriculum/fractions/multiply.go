package fractions

import (
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineMultiplyFractionByWhole() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "multiply-fraction-by-whole", Name: "Multiplying a fraction by a whole number", Topic: item.Fractions, Year: 7,
		Description:    "Sees 3 × 2/5 as three lots of two fifths, and does the same with mixed numbers.",
		Prerequisites:  []item.SkillID{"add-like-fractions", "fraction-of-quantity"},
		Codes:          generator.ParseCodes("AC9M7N06", "4.NF.B.4", "5.NF.B.4"),
		Misconceptions: []item.MisconceptionID{buggyrules.MultipliesBothTerms, buggyrules.WholesAndPartsApart, buggyrules.ScalesDenominator},
		HomeActivity: "Find a recipe with fractions of a cup. Work out each amount for three batches, " +
			"then check one by scooping water into a measuring jug.",
		GenerateLesson: generator.NewLesson(declareMultiplyFractionByWholeLesson),
	},
		generator.NewTemplate("sum", "working out a product",
			func(g *generator.Sampler) *generator.Draft { return generateProductWithWhole(g, sampleEqualGroups(g)) }).WithWeight(3),
		generator.NewTemplate("story", "word problems", generateProductWithWholeStory),
	)
}

func defineMultiplyFractions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "multiply-fractions", Name: "Multiplying fractions", Topic: item.Fractions, Year: 7,
		Description:    "Finds a fraction of a fraction, as in 2/3 × 4/5, and multiplies mixed numbers.",
		Prerequisites:  []item.SkillID{"multiply-fraction-by-whole", "simplify-fractions"},
		Codes:          generator.ParseCodes("AC9M7N06", "5.NF.B.4"),
		Misconceptions: []item.MisconceptionID{buggyrules.KeepsDenominator, buggyrules.InvertsWhenMultiplying, buggyrules.WholesAndPartsApart, buggyrules.AddsTermsInProduct},
		HomeActivity: "Fold a sheet of paper into quarters one way and shade 3/4. Fold it into thirds the other way and put dots on " +
			"2/3 of the shaded part. What fraction of the sheet has dots? Look for it in 2 × 3 and 3 × 4.",
		GenerateLesson: generator.NewLesson(declareMultiplyFractionsLesson),
	},
		generator.NewTemplate("sum", "working out a product",
			func(g *generator.Sampler) *generator.Draft { return generateProduct(g, sampleFactors(g)) }).WithWeight(3),
		generator.NewTemplate("choose", "picking the right product", generateProductChoice),
		generator.NewTemplate("story", "word problems", generateProductStory),
	)
}

// equalGroups is count groups of groupSize.
type equalGroups struct {
	count     int
	groupSize fraction
}

func sampleEqualGroups(g *generator.Sampler) equalGroups {
	groupSize := sampleIrreducible(g, g.Pick(g.SelectByLevel([]int{3, 4, 5, 8}, []int{3, 4, 5, 6, 8, 10}, []int{3, 4, 5, 6, 8, 12})...))
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		return equalGroups{g.SampleInt(2, 6), groupSize.addWholes(g.SampleInt(1, 3))}
	}
	if g.Level == item.MaxLevel && groupSize.numerator == 1 {
		groupSize.numerator = groupSize.denominator - 1
	}
	return equalGroups{g.SampleInt(g.SelectByLevel(2, 4, 6), g.SelectByLevel(4, 9, 12)), groupSize}
}

func generateProductWithWhole(g *generator.Sampler, groups equalGroups) *generator.Draft {
	total, partName := fraction{groups.count * groups.groupSize.numerator, groups.groupSize.denominator}, formatPartName(groups.groupSize.denominator)
	operands := g.Shuffle(generator.FormatWholeNumber(groups.count), groups.groupSize.formatMixed())
	d := g.NewExpression(operands[0]+" × "+operands[1], total.formatSimplest()).
		SetFeedback(buggyrules.WholesAndPartsApart, "Both the wholes and the fraction in %s are multiplied by %d. Try writing it as an improper fraction.",
			groups.groupSize.formatMixed(), groups.count).
		SetHint("Think of %d lots of %s. The parts stay the same size.", groups.count, groups.groupSize.formatWords()).
		SetScaffold(generator.FormatWholeNumber(total.numerator), "How many %s are in %d lots of %s?", partName, groups.count, groups.groupSize.formatWords())
	if groups.groupSize.wholePart() == 0 && groups.count <= 6 {
		d.SetModel(generator.NewBarDiagram(slices.Repeat([]diagram.Bar{groups.groupSize.toBar()}, groups.count)...))
	}
	explainImproperConversion(d, groups.groupSize).
		AddSolutionLine("Count the %s: %d × %d = {%d}.", partName, groups.count, groups.groupSize.numerator, total.numerator).IllustrateLine(groups.buildBar()).
		AddSolutionLine("They are still the same size, so %d × %s = %d/{%d}.", groups.count, groups.groupSize, total.numerator, total.denominator).
		IllustrateLine(generator.NewImproperBar(total.numerator, total.denominator).WithLabel(total.String()))
	return explainSimplestForm(d, total)
}

// buildBar returns the groups end to end, in alternating tones.
func (e equalGroups) buildBar() diagram.Bar {
	bar, tones := generator.NewBar(0, e.groupSize.denominator), []diagram.Tone{diagram.Primary, diagram.Secondary}
	for index := range e.count {
		bar = bar.AddParts(e.groupSize.numerator, tones[index%2])
	}
	return bar
}

func generateProductWithWholeStory(g *generator.Sampler) *generator.Draft {
	groups := sampleEqualGroups(g)
	if !groups.groupSize.isMeasurable() {
		return nil
	}
	story := g.Pick(
		storyTemplate{"%s runs %d laps of a track. Each lap is %s km. How far is that in all?", "km"},
		storyTemplate{"%s fills %d bottles. Each holds %s L. How much water is that in all?", "L"},
		storyTemplate{"%s makes %d flags. Each uses %s m of cloth. How much cloth is that in all?", "m"})
	return generateProductWithWhole(g, groups).ConvertToStory().SetPrompt(story.text, g.SampleName(), groups.count, groups.groupSize.formatMixed()).SetUnit(story.unit)
}

// explainImproperConversion adds a solution line that rewrites each whole or mixed number in numbers as a fraction. The
// conversion of the first mixed number becomes the hint and the scaffold.
func explainImproperConversion(d *generator.Draft, numbers ...fraction) *generator.Draft {
	for _, f := range numbers {
		if f.wholePart() > 0 {
			d.AddSolutionLine("As an improper fraction, %s = {%d}/%d.", f.formatMixed(), f.numerator, f.denominator)
		}
	}
	if index := slices.IndexFunc(numbers, func(f fraction) bool { return f.wholePart() > 0 && f.denominator > 1 }); index >= 0 {
		mixed := numbers[index]
		d.SetHint("Write %s as an improper fraction first.", mixed.formatMixed()).
			SetScaffold(generator.FormatWholeNumber(mixed.numerator), "What goes in the box? %s = □/%d", mixed.formatMixed(), mixed.denominator)
	}
	return d
}

// sampleFactors returns two different fractions. They often share a denominator, because that is when
// buggyrules.KeepsDenominator is most common.
func sampleFactors(g *generator.Sampler) [2]fraction {
	for {
		a, b := sampleIrreducible(g, sampleDenominator(g)), sampleIrreducible(g, sampleDenominator(g))
		switch {
		case g.Level == item.MaxLevel && !g.SampleOneIn(3):
			a, b = sampleIrreducible(g, g.SampleInt(2, 5)).addWholes(g.SampleInt(1, 2)), sampleIrreducible(g, g.SampleInt(2, 5)).addWholes(g.SampleInt(0, 2))
		case g.SampleOneIn(3):
			b = sampleIrreducible(g, a.denominator)
		}
		isTooEasy := g.Level > 1 && a.wholePart() == 0 && (max(a.denominator, b.denominator) <= 5 || a.numerator*b.numerator == 1)
		if a != b && !isTooEasy {
			return [2]fraction{a, b}
		}
	}
}

func generateProduct(g *generator.Sampler, pair [2]fraction) *generator.Draft {
	a, b := pair[0], pair[1]
	d := g.NewExpression(a.formatMixed()+" × "+b.formatMixed(), a.multiplyBy(b).formatSimplest()).
		SetHint("Find %s of %s. First multiply the denominators, to see how small the parts get.", a, b).
		SetScaffold(generator.FormatWholeNumber(a.denominator*b.denominator), "Start with the denominators. What is %d × %d?", a.denominator, b.denominator)
	if a.wholePart() == 0 && b.wholePart() == 0 {
		square := diagram.NewUnitSquare(b.numerator, b.denominator, b.String())
		d.SetModel(square).IllustrateHint(square.WithRows(0, a.denominator, ""))
	}
	return explainProduct(explainImproperConversion(d, a, b), a, b)
}

// generateProductChoice accepts only products already in simplest form, so that the key looks like the distractors.
func generateProductChoice(g *generator.Sampler) *generator.Draft {
	pair := sampleFactors(g)
	if result := pair[0].multiplyBy(pair[1]); result.String() != result.formatSimplest() {
		return nil
	}
	return generateProduct(g, pair).ConvertToChoice(4)
}

func (f fraction) multiplyBy(other fraction) fraction {
	return fraction{f.numerator * other.numerator, f.denominator * other.denominator}
}

// explainProduct adds the lines that find a of b. If both are proper, they are illustrated on a unit square.
func explainProduct(d *generator.Draft, a, b fraction) *generator.Draft {
	result, square := a.multiplyBy(b), diagram.NewUnitSquare(b.numerator, b.denominator, b.String())
	if a.wholePart() == 0 && b.wholePart() == 0 {
		d.AddSolutionLine("Multiply the denominators: the whole has %d × %d = {%d} small parts.", a.denominator, b.denominator, result.denominator).
			IllustrateLine(square.WithRows(0, a.denominator, "")).
			AddSolutionLine("Multiply the numerators: you have %d × %d = {%d} of them.", a.numerator, b.numerator, result.numerator).
			IllustrateLine(square.WithRows(a.numerator, a.denominator, a.String()))
	} else {
		d.AddSolutionLine("Multiply the denominators: %d × %d = {%d}.", a.denominator, b.denominator, result.denominator).
			AddSolutionLine("Multiply the numerators: %d × %d = {%d}.", a.numerator, b.numerator, result.numerator)
	}
	return d.AddSolutionLine("So the answer is %s.", result.formatSimplification())
}

// generateProductStory asks for an area at the highest level, and otherwise for a part of some leftover food.
func generateProductStory(g *generator.Sampler) *generator.Draft {
	if g.Level == item.MaxLevel {
		length, width := sampleIrreducible(g, g.Pick(2, 4, 5)).addWholes(g.SampleInt(2, 3)), sampleIrreducible(g, g.Pick(2, 4)).addWholes(g.SampleInt(0, 1))
		return generateProduct(g, [2]fraction{length, width}).ConvertToStory().
			SetPrompt("A garden bed is a rectangle, %s m by %s m. What is its area?", length.formatMixed(), width.formatMixed()).SetUnit("m²")
	}
	eaten, leftover := sampleIrreducible(g, g.SampleInt(2, 4)), sampleIrreducible(g, g.SelectByLevel(g.SampleInt(2, 5), g.Pick(6, 8), 0))
	return generateProduct(g, [2]fraction{eaten, leftover}).ConvertToStory().
		SetPrompt("There is %s of a %s left. %s eats %s of what is left. What fraction of the whole %[2]s is that?", leftover, sampleFood(g), g.SampleName(), eaten)
}
