package fractions

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func declareMultiplyFractionByWholeLesson(l *generator.LessonDraft) {
	groupSize := l.Pick(fraction{2, 5}, fraction{3, 8}, fraction{3, 10})
	var views []item.ModelView
	for count := 1; count <= 4; count++ {
		views = append(views, generator.NewView(english.FormatCount(count, "lot"), equalGroups{count, groupSize}.buildBar().WithWholes(2),
			"%d × %s = %s", count, groupSize, groupSize.multiplyBy(fraction{count, 1})))
	}
	l.AddMeaning("Multiplying makes equal lots of %s.", groupSize).
		Explore("Make more lots. Which number in the fraction changes?", views...).
		AddLine("There are more parts, so the numerator is multiplied.").
		AddLine("The parts are the same size, so the denominator stays.")

	multiply := func(g *generator.Sampler) *generator.Draft {
		groups := sampleEqualGroups(g)
		if size := groups.groupSize; size.numerator == 1 || size.numerator == groups.count || intmath.GCD(groups.count, size.denominator) > 1 {
			return nil
		}
		return generateProductWithWhole(g, groups)
	}
	l.AddWorkedExample(multiply)

	groups := l.Pick(equalGroups{2, fraction{2, 5}}, equalGroups{3, fraction{2, 7}}, equalGroups{2, fraction{3, 7}})
	size, count := groups.groupSize, groups.count
	l.AddMisconception(buggyrules.MultipliesBothTerms, "What is %d × %s?", count, size).
		Contrast(
			generator.NewClaim(generator.NewBarDiagram(size.toBar(), groups.buildBar()), "I multiplied the numerator. It is %s.", size.multiplyBy(fraction{count, 1})),
			generator.NewClaim(generator.NewBarDiagram(size.toBar(), size.toBar().CutParts(count)), "I multiplied both numbers. It is %s.", size.scaleBy(count))).
		AddLine("Multiplying both numbers only cuts the parts smaller: %s = %s.", size.scaleBy(count), size).
		AddLine("%d lots of %s must be more than %[2]s.", count, size)

	l.AddFadedExamples(multiply)
}

func declareMultiplyFractionsLesson(l *generator.LessonDraft) {
	amount := l.Pick(fraction{3, 4}, fraction{3, 5}, fraction{4, 5})
	square := diagram.NewUnitSquare(amount.numerator, amount.denominator, amount.String())
	views := []item.ModelView{generator.NewView("Start", square, "%s of the square is shaded.", amount)}
	for _, part := range []fraction{{1, 2}, {1, 3}, {2, 3}} {
		views = append(views, generator.NewView(fmt.Sprintf("Take %s of it", part), square.WithRows(part.numerator, part.denominator, part.String()),
			"%s of %s = %s", part, amount, part.multiplyBy(amount)))
	}
	l.AddMeaning("Multiplying fractions finds a part of a part.").
		Explore("Take part of the shaded amount. How much of the square is highlighted?", views...).
		AddLine("The × sign means \"of\": 2/3 × %s = %s.", amount, amount.multiplyBy(fraction{2, 3})).
		AddLine("A part of a part is less than the amount that you started with.")

	multiply := func(g *generator.Sampler) *generator.Draft {
		pair := sampleFactors(g)
		if pair[0].denominator == pair[1].denominator || pair[0].numerator*pair[1].numerator == 1 {
			return nil
		}
		return generateProduct(g, pair)
	}
	l.AddWorkedExample(multiply)

	a, b := fraction{2, 5}, fraction{l.Pick(3, 4), 5}
	kept := fraction{a.numerator * b.numerator, 5}
	l.AddMisconception(buggyrules.KeepsDenominator, "What is %s × %s?", a, b).
		Contrast(
			generator.NewClaim(diagram.NewUnitSquare(b.numerator, 5, b.String()).WithRows(a.numerator, 5, a.String()), "I multiplied the denominators too. It is %s.", a.multiplyBy(b)),
			generator.NewClaim(generator.NewImproperBar(kept.numerator, 5), "The denominators match, so I kept the 5. It is %s.", kept)).
		AddLine("%s is more than a whole. It cannot be part of %s.", kept, b).
		AddLine("Cutting fifths into fifths makes 25 small parts.")

	l.AddFadedExamples(multiply)
}

func declareDivideFractionsLesson(l *generator.LessonDraft) {
	const wholeCount = 2
	var views []item.ModelView
	for _, divisor := range []fraction{{1, 2}, {1, l.Pick(4, 5)}, {1, 3}, {2, 3}} {
		partCount := wholeCount * divisor.denominator
		groupCount := partCount / divisor.numerator
		views = append(views, generator.NewView("Lots of "+divisor.String(), generator.NewImproperBar(partCount, divisor.denominator).NumberGroups(divisor.numerator, groupCount),
			"%d ÷ %s = %d, the same as %[1]d × %[4]s.", wholeCount, divisor, groupCount, generator.FormatSimplestFraction(divisor.denominator, divisor.numerator)))
	}
	l.AddMeaning("Dividing asks how many lots fit.").
		Explore("How many lots of each size fit into 2 wholes?", views...).
		AddLine("For lots of 2/3, multiply by 3 to count thirds, then divide by 2.").
		AddLine("That is multiplying by 3/2, which is called the reciprocal of 2/3.")

	divide := func(g *generator.Sampler) *generator.Draft {
		pair := sampleFactors(g)
		if pair[1].numerator == 1 || pair[0].denominator == pair[1].denominator {
			return nil
		}
		return generateQuotient(g, pair[0], pair[1])
	}
	l.AddWorkedExample(generateWholeByUnitFraction)
	l.AddWorkedExample(divide)

	denominator := l.Pick(6, 8, 10)
	fitCount := denominator / 2
	half := generator.NewBar(1, 2).CutParts(fitCount)
	l.AddMisconception(buggyrules.DividesWithoutInverting, "What is 1/2 ÷ 1/%d?", denominator).
		Contrast(
			generator.NewClaim(half.NumberGroups(1, fitCount), "I multiplied by the reciprocal. It is %d.", fitCount),
			generator.NewClaim(generator.NewBar(1, 2*denominator), "I multiplied straight across. It is 1/%d.", 2*denominator)).
		AddLine("The question asks how many lots of 1/%d fit into 1/2.", denominator).
		AddLine("Small parts fit many times: 1/2 × %d = %d.", denominator, fitCount)

	l.AddFadedExample(generateWholeByUnitFraction, 1)
	l.AddFadedExample(divide, 2)
}
