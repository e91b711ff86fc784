package fractions

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

// sampleLessonComparisons returns a pair for each of denominatorPairs, in random order. Every fraction is irreducible,
// and no pair is equal or differs by more than a quarter.
func sampleLessonComparisons(g *generator.Sampler, denominatorPairs ...[2]int) (pairs []fractionList) {
	for _, denominators := range g.Shuffle(denominatorPairs...) {
		for {
			a, b := sampleIrreducible(g, denominators[0]), sampleIrreducible(g, denominators[1])
			difference := a.numerator*b.denominator - b.numerator*a.denominator
			if 4*intmath.Abs(difference) <= a.denominator*b.denominator && a.numerator != b.numerator {
				pairs = append(pairs, g.Shuffle(a, b))
				break
			}
		}
	}
	return pairs
}

// addComparisonContrast adds a section that refutes id with pair, which has its larger fraction first. The incorrect
// claim prefers the other because buggyTerm of it is greater.
func addComparisonContrast(l *generator.LessonDraft, id item.MisconceptionID, pair fractionList, buggyTerm func(fraction) int) *generator.SectionDraft {
	larger, smaller, common := pair[0], pair[1], pair.commonDenominator()
	return l.AddMisconception(id, "Which is larger, %s or %s?", larger, smaller).
		Contrast(
			generator.NewClaim(highlightBar(pair.listRenamedBars(len(pair)), 0), "%s is more than %s, so %s is larger.", larger.withDenominator(common), smaller.withDenominator(common), larger),
			generator.NewClaim(highlightBar(pair.listBars(), 1), "%d is more than %d, so %s is larger.", buggyTerm(smaller), buggyTerm(larger), smaller))
}

func declareCompareFractionsLesson(l *generator.LessonDraft) {
	pairs := sampleLessonComparisons(l.Sampler, [2]int{3, 6}, [2]int{4, 8}, [2]int{5, 10}, [2]int{3, 9}, [2]int{4, 12})
	explored := fractionList(slices.SortedFunc(slices.Values(pairs[0]), func(a, b fraction) int { return a.denominator - b.denominator }))
	coarse, fine, sorted := explored[0], explored[1], explored.sortByValue(generator.LargestFirst)
	renamed := coarse.withDenominator(fine.denominator)
	meaning := l.AddMeaning("To compare fractions, make their parts the same size.").
		Explore(fmt.Sprintf("Cut the %s to match the %s. Then compare.", formatPartName(coarse.denominator), formatPartName(fine.denominator)),
			generator.NewView("Not cut", generator.NewBarDiagram(explored.listBars()...), "The parts are different sizes, so counting them is not fair."),
			generator.NewView(fmt.Sprintf("Cut in %d", fine.denominator/coarse.denominator), generator.NewBarDiagram(explored.listRenamedBars(len(explored))...),
				"Now both bars show %s. %s = %s", formatPartName(fine.denominator), coarse, renamed),
			generator.NewView("Compare", explored.buildDifferenceDiagram(), "Compare %s with %s: %s > %s.", renamed.formatWords(), fine.formatWords(), sorted[0], sorted[1])).
		AddLine("Fractions with the same size of parts have a common denominator.").
		AddLine("Rename one fraction to match the other. Then compare the numerators.")
	sampleShadingPair(l.Sampler, coarse.denominator).askShading(meaning)

	l.AddWorkedExample(pairs[1].generateSignChoice)

	candidates := []fractionList{{{3, 4}, {5, 8}}, {{1, 2}, {3, 8}}, {{4, 5}, {7, 10}}, {{2, 3}, {5, 9}}, {{1, 2}, {3, 10}}}
	pair := l.Pick(slices.DeleteFunc(candidates, func(candidate fractionList) bool {
		return slices.ContainsFunc(pairs, func(used fractionList) bool { return slices.Equal(used.sortByValue(generator.LargestFirst), candidate) })
	})...)
	addComparisonContrast(l, buggyrules.ComparesNumeratorsOnly, pair, func(f fraction) int { return f.numerator }).
		AddLine("%s has more parts, but they are smaller parts.", pair[1]).
		AddLine("Compare numerators only when the denominators match: %s = %s.", pair[0], pair[0].withDenominator(pair[1].denominator))

	l.AddFadedExample(pairs[2].generateSignChoice, 1)
	l.AddFadedExample(pairs[3].generateSignChoice, 2)
}

// listMultipleViews returns a view for each multiple of the second denominator of pair, up to the common denominator.
func listMultipleViews(pair fractionList) (views []item.ModelView) {
	first, second, common := pair[0], pair[1], pair.commonDenominator()
	for multiple := second.denominator; multiple < common; multiple += second.denominator {
		cut := second.toBar().CutParts(multiple / second.denominator).WithLabel(second.withDenominator(multiple).String())
		views = append(views, generator.NewView(fmt.Sprintf("Try %d", multiple), generator.NewBarDiagram(first.toLabelledBar(), cut),
			"%d is not a multiple of %d, so the %s cannot be cut to match.", multiple, first.denominator, formatPartName(first.denominator)))
	}
	return append(views, generator.NewView(fmt.Sprintf("Try %d", common), generator.NewBarDiagram(pair.listRenamedBars(len(pair))...),
		"%d is a multiple of %d too. Now the parts match: %s and %s.", common, first.denominator, first.withDenominator(common), second.withDenominator(common)))
}

func declareOrderFractionsLesson(l *generator.LessonDraft) {
	explored := l.Pick(fractionList{{2, 3}, {3, 4}}, fractionList{{1, 3}, {2, 5}}, fractionList{{2, 3}, {4, 5}}, fractionList{{3, 4}, {4, 5}})
	line := numberLine{0, 1, 12}
	target := l.Pick(fraction{5, 6}, fraction{1, 4}, fraction{1, 6}).withDenominator(line.denominator)
	l.AddMeaning("Sometimes both fractions need cutting before their parts match.").
		Explore(fmt.Sprintf("Try each multiple of %d as the number of parts.", explored[1].denominator), listMultipleViews(explored)...).
		AddLine("A common denominator is a multiple of every denominator.").
		AddLine("Renamed fractions can be compared, or placed on one number line.").
		Ask(func(g *generator.Sampler) *generator.Draft { return line.generateRenamedPlacement(g, target) }).
		AddLine("The line shows twelfths, and %s = %s.", target.reduce(), target).
		Illustrate(numberSteps(line.buildWorkingLine(), 0, target.numerator).MarkAs(target.numerator, target.formatSimplest(), diagram.Highlighted))

	list := l.Shuffle(l.Pick(fractionList{{1, 2}, {2, 3}, {3, 4}}, fractionList{{2, 3}, {3, 4}, {5, 6}}, fractionList{{1, 2}, {1, 3}, {3, 4}}, fractionList{{1, 2}, {2, 5}, {3, 4}})...)
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return generateOrder(g, list) })

	pair := l.Pick(fractionList{{3, 4}, {3, 5}}, fractionList{{2, 3}, {2, 5}}, fractionList{{3, 4}, {2, 5}})
	addComparisonContrast(l, buggyrules.BiggerDenominatorIsBigger, pair, func(f fraction) int { return f.denominator }).
		AddLine("A larger denominator means smaller parts. It does not make the fraction larger.").
		AddLine("Rename both with the common denominator %d, then compare the numerators.", pair.commonDenominator())

	pairs := sampleLessonComparisons(l.Sampler, [2]int{2, 3}, [2]int{2, 5}, [2]int{4, 6}, [2]int{3, 8})
	l.AddFadedExample(pairs[0].generateSignChoice, 2)
	l.AddFadedExample(pairs[1].generateSignChoice, 3)
}
