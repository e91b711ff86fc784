package fractions

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// selectSums returns an item template of the additions or subtractions from sample whose result is in its simplest form.
// It rejects those in excluded, with their operands in either order.
func selectSums(sample func(*generator.Sampler) fractionSum, isSubtraction bool, excluded ...fractionSum) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		s := sample(g)
		if total := s.total(); s.isSubtraction != isSubtraction || total != total.reduce() || s.a == s.b {
			return nil
		}
		if slices.Contains(excluded, s) || slices.Contains(excluded, fractionSum{s.b, s.a, s.isSubtraction}) {
			return nil
		}
		return s.generateExpression(g)
	}
}

// addTermwiseContrast adds the section that refutes adding the denominators of s, which must be an addition.
func addTermwiseContrast(l *generator.LessonDraft, s fractionSum, correctMethod string) {
	termwiseSum := fraction{s.a.numerator + s.b.numerator, s.a.denominator + s.b.denominator}
	larger := s.a
	if s.b.numerator*s.a.denominator > s.a.numerator*s.b.denominator {
		larger = s.b
	}
	start := larger.toBar().WithLabel(larger.String())
	l.AddMisconception(buggyrules.AddsDenominators, "What is %s?", s).
		Contrast(
			generator.NewClaim(generator.NewBarDiagram(start, s.withCommonDenominator().buildResultBar().WithLabel(s.total().String())), "%s It is %s.", correctMethod, s.total()),
			generator.NewClaim(generator.NewBarDiagram(start, termwiseSum.toBar().WithLabel(termwiseSum.String())), "I added the denominators too. It is %s.", termwiseSum)).
		AddLine("Adding should make more, but %s is less than %s.", termwiseSum, larger).
		AddLine("The denominator names the size of the parts, so it is never added.")
}

func declareAddLikeFractionsLesson(l *generator.LessonDraft) {
	denominator := l.Pick(6, 8, 10)
	start := fraction{l.SampleInt(2, 3), denominator}
	views := []item.ModelView{generator.NewView("Start", start.toBar(), "%s are shaded.", start.formatWords())}
	for _, s := range []fractionSum{{start, fraction{1, denominator}, false}, {start, fraction{3, denominator}, false}, {start, fraction{1, denominator}, true}} {
		verb := "Add"
		if s.isSubtraction {
			verb = "Take away"
		}
		views = append(views, generator.NewView(verb+" "+s.b.formatWords(), s.buildResultBar(), "%s = %s", s, s.total()))
	}
	l.AddMeaning("You can count %s, just as you count apples.", formatPartName(denominator)).
		Explore("Add or take away some parts. Does the size of a part change?", views...).
		AddLine("The numerator counts the parts, so it changes.").
		AddLine("The denominator names their size, so it stays the same.")

	denominator = l.Pick(5, 6, 8)
	contrast := fractionSum{a: fraction{3, denominator}, b: fraction{1, denominator}}
	l.AddWorkedExample(selectSums(sampleLikeSum, false, contrast))
	l.AddWorkedExample(selectSums(sampleLikeSum, true))
	addTermwiseContrast(l, contrast, "The parts stay the same size.")
	l.AddFadedExample(selectSums(sampleLikeSum, true), 1)
	l.AddFadedExample(selectSums(sampleLikeSum, false, contrast), 2)
}

// listCutViews returns a view of first above second for each of factors, by which the parts of first are cut.
// second is cut too if the new parts divide its parts exactly.
func listCutViews(first, second fraction, factors ...int) (views []item.ModelView) {
	for _, factor := range factors {
		cut, label := first.scaleBy(factor), fmt.Sprint("Cut in ", factor)
		if factor == 1 {
			label = "Not cut"
		}
		verdict, secondBar := "These parts do not fit the second bar yet.", second.toBar().WithLabel(second.String())
		if cut.denominator == second.denominator {
			verdict = fmt.Sprintf("Now the parts match: %s = %s.", first, cut)
		} else if cut.denominator%second.denominator == 0 {
			renamed := second.withDenominator(cut.denominator)
			verdict = fmt.Sprintf("These parts fit both: %s = %s and %s = %s.", first, cut, second, renamed)
			secondBar = second.toBar().CutParts(cut.denominator / second.denominator).WithLabel(renamed.String())
		}
		bars := generator.NewBarDiagram(first.toBar().CutParts(factor).WithLabel(cut.String()), secondBar)
		views = append(views, generator.NewView(label, bars, "%s", verdict))
	}
	return views
}

func declareAddRelatedFractionsLesson(l *generator.LessonDraft) {
	s := l.Pick(fractionSum{a: fraction{1, 2}, b: fraction{3, 8}}, fractionSum{a: fraction{1, 2}, b: fraction{1, 8}}, fractionSum{a: fraction{1, 3}, b: fraction{1, 12}})
	common := s.withCommonDenominator()
	l.AddMeaning("You can only count parts that are the same size.").SetDisplay("%s", s).
		Explore("Cut up the parts of the first bar until they match the second.", listCutViews(s.a, s.b, 1, 2, 3, 4)...).
		AddLine("%s is the same amount as %s.", s.a, common.a).
		AddLine("Now the parts match, and you can add: %s = %s.", common, s.total()).Illustrate(common.buildResultBar())

	contrast := l.Pick(fractionSum{a: fraction{1, 2}, b: fraction{1, 4}}, fractionSum{a: fraction{2, 3}, b: fraction{1, 6}}, fractionSum{a: fraction{3, 4}, b: fraction{1, 8}})
	l.AddWorkedExample(selectSums(sampleRelatedSum, false, s, contrast))
	addTermwiseContrast(l, contrast, "I made the parts match first.")
	l.AddFadedExample(selectSums(sampleRelatedSum, true), 1)
	l.AddFadedExample(selectSums(sampleRelatedSum, false, s, contrast), 3)
}

func declareAddUnlikeFractionsLesson(l *generator.LessonDraft) {
	s := l.Pick(fractionSum{a: fraction{1, 3}, b: fraction{1, 4}}, fractionSum{a: fraction{2, 3}, b: fraction{1, 4}}, fractionSum{a: fraction{2, 5}, b: fraction{1, 4}})
	common := s.withCommonDenominator()
	l.AddMeaning("Sometimes both fractions need smaller parts.").SetDisplay("%s", s).
		Explore("Cut up the first bar. Which parts would fit the second bar too?", listCutViews(s.a, s.b, 1, 2, 3, 4)...).
		AddLine("Both %d and %d go into %d. It is a common denominator.", s.a.denominator, s.b.denominator, common.a.denominator).
		AddLine("Now you can add: %s = %s.", common, s.total()).Illustrate(common.buildResultBar())

	contrast := l.Pick(fractionSum{a: fraction{1, 2}, b: fraction{1, 3}}, fractionSum{a: fraction{1, 2}, b: fraction{1, 5}}, fractionSum{a: fraction{3, 4}, b: fraction{1, 6}})
	l.AddWorkedExample(selectSums(sampleUnlikeSum, false, s, contrast))
	addTermwiseContrast(l, contrast, "I found a common denominator.")
	l.AddFadedExample(selectSums(sampleUnlikeSum, true), 1)
	l.AddFadedExample(selectSums(sampleUnlikeSum, false, s, contrast), 3)
}

func declareAddMixedNumeralsLesson(l *generator.LessonDraft) {
	denominator := l.Pick(4, 5)
	amount := fraction{1, denominator}.addWholes(3)
	bar := generator.NewImproperBar(amount.numerator, denominator)
	var views []item.ModelView
	for tradedCount, label := range []string{"No trade", "Trade 1 whole", "Trade 2 wholes"} {
		parts := fraction{1, denominator}.addWholes(tradedCount)
		views = append(views, generator.NewView(label, bar.WithTone((3-tradedCount)*denominator, parts.numerator, diagram.Highlighted),
			"%s = %d + %s", amount.formatMixed(), 3-tradedCount, parts))
	}
	l.AddMeaning("A mixed number is some wholes and some parts.").
		Explore("Trade wholes for parts. Does the amount change?", views...).
		AddLine("Work with the parts and the wholes separately.").Illustrate(*views[1].Diagram).
		AddLine("If there are too few parts to take away, trade one whole for more parts.")

	s := fractionSum{amount, fraction{denominator - 1, denominator}.addWholes(1), true}
	l.AddWorkedExample(selectSums(sampleMixedSum, false))
	l.Level = 2
	l.AddWorkedExample(selectSums(sampleMixedSum, true, s))

	swapped := fraction{denominator - 2, denominator}.addWholes(2)
	l.AddMisconception(buggyrules.SmallerPartFromLarger, "What is %s?", s).
		Contrast(
			generator.NewClaim(bar.RemoveParts(s.b.numerator), "I traded a whole first. It is %s.", s.total().formatMixed()),
			generator.NewClaim(bar.RemoveParts(amount.numerator-swapped.numerator), "I did %s − %s instead. It is %s.", s.b.fractionalPart(), s.a.fractionalPart(), swapped.formatMixed())).
		AddLine("Count the crossed-out parts. They must make %s.", s.b.formatMixed()).
		AddLine("Swapping the fractions takes away too little.")

	l.Level = 1
	l.AddFadedExample(selectSums(sampleMixedSum, false), 1)
	l.Level = 2
	l.AddFadedExample(selectSums(sampleMixedSum, true, s), 2)
}
