package fractions

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func declareUnitFractionsLesson(l *generator.LessonDraft) {
	views := []item.ModelView{generator.NewView("Whole", generator.NewCircleDiagram(generator.NewBar(1, 1).WithLabel("1 whole")), "This is one whole %s.", sampleFood(l.Sampler))}
	for _, partCount := range []int{2, 3, 4, l.Pick(6, 8)} {
		f := fraction{1, partCount}
		views = append(views, generator.NewView(fmt.Sprintf("Cut in %d", partCount), generator.NewCircleDiagram(f.toLabelledBar()),
			"There are %d equal parts. One part is one %s. We write %s.", partCount, formatUnitName(partCount), f))
	}
	partSizes := l.Pick([]int{3, 1, 2}, []int{1, 3, 4}, []int{4, 1, 2, 1}, []int{1, 3, 2, 4})
	unit, unequalBar := fraction{1, len(partSizes)}, generator.NewUnequalBar(1, partSizes...)
	l.AddMeaning("A fraction names an equal part of a whole.").
		Explore("Cut the whole into equal parts. Watch one part.", views...).
		AddLine("The number below the line counts the equal parts. It is called the denominator.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewChoice(generator.ListYesNo(false), "Is the shaded part %s of this bar?", unit).SetDiagram(unequalBar).
				SetHint("Check whether the %d parts are all the same size.", unit.denominator)
		}).
		AddLine("Those parts are not equal, so they are not %s. The lower bar shows %s.", formatPartName(unit.denominator), unit).
		Illustrate(generator.NewBarDiagram(unequalBar, unit.toLabelledBar()))

	const counterCount = 12
	var groupViews []item.ModelView
	for groupCount := 2; groupCount <= 4; groupCount++ {
		f, groupSize := fraction{1, groupCount}, counterCount/groupCount
		groupViews = append(groupViews, generator.NewView(fmt.Sprintf("Share in %d", groupCount), f.newGroupSelection(groupSize),
			"There are %d equal groups. One group is %s of the counters: that is %d.", groupCount, f, groupSize))
	}
	l.AddMeaning("A set of %d counters can be a whole too.", counterCount).
		Explore("Share the counters into equal groups. Watch one group.", groupViews...).
		AddLine("The denominator says how many equal groups to make.")

	denominators := l.Shuffle(3, 4, 5, 6, 8)
	l.AddWorkedExample(fraction{1, denominators[0]}.generateUnitBar)

	larger, smaller := fraction{1, l.SampleInt(2, 4)}, fraction{1, l.Pick(6, 8, 10)}
	bars := fractionList{larger, smaller}.listBars()
	l.AddMisconception(buggyrules.BiggerDenominatorIsBigger, "Which is bigger, %s or %s?", larger, smaller).
		Contrast(
			generator.NewClaim(highlightBar(bars, 0), "Fewer parts means bigger parts, so %s is bigger.", larger),
			generator.NewClaim(highlightBar(bars, 1), "%d is more than %d, so %s is bigger.", smaller.denominator, larger.denominator, smaller)).
		AddLine("Cutting the same whole into more parts makes each part smaller.").
		AddLine("So %s is bigger than %s.", larger, smaller)

	l.AddFadedExample(fraction{1, denominators[1]}.generateUnitBar, 1)
	l.AddFadedExample(fraction{1, denominators[2]}.generateUnitBar, 2)
}

func declareNameFractionsLesson(l *generator.LessonDraft) {
	partCount := l.Pick(5, 6, 8)
	var views []item.ModelView
	for shadedCount := 1; shadedCount <= 4; shadedCount++ {
		f := fraction{shadedCount, partCount}
		views = append(views, generator.NewView(fmt.Sprintf("Shade %d", shadedCount), f.toLabelledBar().WithPartLabel(generator.FormatFraction(1, partCount)),
			"%d out of %d equal parts is %s. We write %s.", shadedCount, partCount, f.formatWords(), f))
	}
	l.AddMeaning("A fraction can count more than one part.").
		Explore("Shade more parts. Watch which number changes.", views...).
		AddLine("The number below the line counts all the equal parts. It is the denominator.").
		AddLine("The number above the line counts the shaded parts. It is the numerator.").
		Ask(sampleNonUnit(l.Sampler, l.Pick(4, 7)).generateBarShading).
		AddLine("The parts are equal, so it does not matter which ones you shade.")

	examples := sampleDistinctValues(3, func() fraction { return sampleNonUnit(l.Sampler, l.Pick(5, 6, 8)) })
	l.AddWorkedExample(examples[0].generateShadedBar)

	f := l.Pick(fraction{2, 5}, fraction{3, 7}, fraction{3, 8}, fraction{2, 7})
	partToPart := fraction{f.numerator, f.denominator - f.numerator}
	l.AddMisconception(PartToPart, "The upper bar has %d shaded parts and %d others. What fraction is shaded?", f.numerator, partToPart.denominator).
		Contrast(
			newBarClaim(f.toBar(), f, "%d are shaded out of %d altogether. It is %s.", f.numerator, f.denominator, f),
			newBarClaim(f.toBar(), partToPart, "%d are shaded and %d are not. It is %s.", f.numerator, partToPart.denominator, partToPart)).
		AddLine("%s would be a bar with only %d parts. It does not match.", partToPart, partToPart.denominator).
		AddLine("The denominator counts all %d parts, shaded or not.", f.denominator)

	l.AddFadedExample(examples[1].generatePaintedGroup, 1)
	l.AddFadedExample(examples[2].generateShadedBar, 2)
}

func declareMakeAWholeLesson(l *generator.LessonDraft) {
	denominators := l.Shuffle(4, 5, 6)
	partCount, askedPartCount := denominators[0], denominators[1]
	var views, wholesViews []item.ModelView
	for missingCount := 3; missingCount >= 0; missingCount-- {
		f := fraction{partCount - missingCount, partCount}
		caption := fmt.Sprintf("%s is shaded. It needs %s more to make one whole.", f, fraction{missingCount, partCount})
		if missingCount == 0 {
			caption = fmt.Sprintf("All %d parts are shaded. %s is one whole.", partCount, f)
		}
		views = append(views, generator.NewView(fmt.Sprintf("Shade %d", f.numerator), f.toLabelledBar().WithPartLabel(generator.FormatFraction(1, partCount)), "%s", caption))
	}
	askedWhole := fraction{askedPartCount, askedPartCount}
	l.AddMeaning("All the parts together make one whole.").
		Explore("Shade more parts until the bar is full.", views...).
		AddLine("When the numbers above and below the line match, the fraction is one whole.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewMissingNumber(generator.FormatWholeNumber(askedPartCount), "□/%d = 1", askedPartCount).SetDiagram(generator.NewBar(0, askedPartCount)).
				SetHint("Count the parts that you would shade to fill the bar.")
		}).
		AddLine("%s fill the bar, so %s = 1.", askedWhole.formatWords(), askedWhole).Illustrate(askedWhole.toLabelledBar())

	for wholeCount := 1; wholeCount <= 3; wholeCount++ {
		f, wholesText := fraction{wholeCount * partCount, partCount}, english.FormatCount(wholeCount, "whole")
		wholesViews = append(wholesViews, generator.NewView(wholesText, generator.NewCircleDiagram(f.toBar().WithWholes(3)), "%s make %s.", f.formatWords(), wholesText))
	}
	l.AddMeaning("More parts can make more wholes.").
		Explore("Fill more wholes. Count the parts.", wholesViews...).
		AddLine("Every whole needs another %d %s.", partCount, formatPartName(partCount))

	examples := l.Shuffle(5, 6, 8, 10)
	sampleGiven := func(denominator int) partialWhole {
		return partialWhole{first: fraction{l.SampleMatching(2, denominator-2, func(n int) bool { return 2*n != denominator }), denominator}}
	}
	l.AddWorkedExample(sampleGiven(examples[0]).generateMissingComplement)

	p := sampleGiven(examples[1])
	given, complement, bar := p.first, p.computeComplement(), p.first.toBar().WithWholes(2)
	whole := fraction{given.denominator, given.denominator}
	l.AddMisconception("", "What must you add to %s to make one whole?", given).
		Contrast(
			generator.NewClaim(bar.AddParts(complement.numerator, diagram.Secondary).AddBrace(0, whole.numerator, "1 whole"),
				"I counted on from %d to %d. Add %s.", given.numerator, whole.numerator, complement),
			generator.NewClaim(bar.AddParts(whole.numerator, diagram.Secondary).AddBrace(0, whole.numerator, "1 whole"),
				"One whole is %s. Add %s.", whole.formatWords(), whole)).
		AddLine("Adding %s goes past one whole, because %s is there already.", whole, given).
		AddLine("Count only the missing parts: %s + %s = 1.", given, complement)

	l.AddFadedExample(sampleGiven(examples[2]).generateLeftAfterEating, 1)
	l.AddFadedExample(sampleGiven(examples[3]).generateMissingComplement, 2)
}
