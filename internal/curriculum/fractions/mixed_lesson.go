package fractions

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func declareMixedNumeralsLesson(l *generator.LessonDraft) {
	denominators := l.Shuffle(3, 4, 5)
	denominator := denominators[0]
	newView := func(partCount int, captionFormat string, args ...any) item.ModelView {
		f := fraction{partCount, denominator}
		return generator.NewView(f.formatWords(), generator.NewCircleDiagram(f.toLabelledBar().WithWholes(3)), "%s "+captionFormat, append([]any{f}, args...)...)
	}
	pastOne, pastTwo := fraction{denominator + 1, denominator}, fraction{3*denominator - 1, denominator}
	asked := sampleIrreducible(l.Sampler, denominators[1]).addWholes(1)
	l.AddMeaning("An amount above 1 has two names.").
		Explore("Shade more parts. Watch them fill the wholes.",
			newView(denominator-1, "is less than one whole."),
			newView(denominator, "fills exactly one whole."),
			newView(pastOne.numerator, "fills 1 whole and %s more. We write %s.", pastOne.fractionalPart(), pastOne.formatMixed()),
			newView(pastTwo.numerator, "fills 2 wholes and %s more. We write %s.", pastTwo.fractionalPart(), pastTwo.formatMixed())).
		AddLine("%s is an improper fraction. It has enough parts to fill a whole.", pastTwo).
		AddLine("%s is a mixed number. It has wholes and a fraction.", pastTwo.formatMixed()).
		Ask(asked.generateImproperShading).
		AddLine("The improper fraction %s is the mixed number %s.", asked, asked.formatMixed())

	// The whole part, numerator and denominator of each example differ, so that each number has one role.
	examples := sampleDistinctValues(5, func() fraction {
		for {
			part, wholeCount := sampleIrreducible(l.Sampler, l.SampleInt(3, 6)), l.SampleInt(2, 3)
			if f := part.addWholes(wholeCount); wholeCount != part.numerator && wholeCount != part.denominator && f != pastTwo {
				return f
			}
		}
	})
	l.AddWorkedExample(examples[0].generateImproperToMixed)
	l.AddWorkedExample(examples[1].generateMixedToImproper)

	f := examples[2]
	wholeCount, part := f.wholePart(), f.fractionalPart()
	joined, bar := fraction{wholeCount + part.numerator, f.denominator}, generator.NewImproperBar(f.numerator, f.denominator).WithLabel(f.formatMixed())
	l.AddMisconception(buggyrules.WholeJoinsNumerator, "Write %s as an improper fraction.", f.formatMixed()).
		Contrast(
			newBarClaim(bar, f, "I cut the wholes into %s, then added %d. It is %s.", formatPartName(f.denominator), part.numerator, f),
			newBarClaim(bar, joined, "I added the %d and the %d. It is %s.", wholeCount, part.numerator, joined)).
		AddLine("%s is far too small. The %d counts wholes, not %s.", joined, wholeCount, formatPartName(f.denominator)).
		AddLine("Each whole is %s, so %s = %s.", fraction{f.denominator, f.denominator}.formatWords(), f.formatMixed(), f)

	l.AddFadedExample(examples[3].generateImproperToMixed, 1)
	l.AddFadedExample(examples[4].generateMixedToImproper, 2)
}
