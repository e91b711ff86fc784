package factors

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

// sampleLessonPair returns two numbers other than exploredPair. Their highest common factor is from minFactor to
// maxFactor, and is neither of them.
func sampleLessonPair(g *generator.Sampler, minFactor, maxFactor int, exploredPair [2]int) (small, large int) {
	for {
		factor, multipliers := g.SampleInt(minFactor, maxFactor), g.Pick([2]int{2, 3}, [2]int{3, 4}, [2]int{2, 5}, [2]int{3, 5})
		if small, large = factor*multipliers[0], factor*multipliers[1]; [2]int{small, large} != exploredPair {
			return small, large
		}
	}
}

func buildPacksView(a, b, packCount int) item.ModelView {
	packs := diagram.NewGroupsOf(packCount, a/packCount, b/packCount)
	caption := fmt.Sprintf("Nothing is left over. %d is a factor of both %d and %d.", packCount, a, b)
	if remainder := b % packCount; remainder > 0 {
		packs = packs.AddLoose(remainder, diagram.Secondary)
		caption = fmt.Sprintf("There are %d left over. %d is a factor of %d, but not of %d.", remainder, packCount, a, b)
	}
	return generator.NewView(fmt.Sprintf("%d packs", packCount), packs, "%s", caption)
}

func declareCommonFactorsLesson(l *generator.LessonDraft) {
	a, b := 12, l.Pick(18, 30)
	pair, lists := [2]int{a, b}, buildFactorLists(a, b)
	l.AddMeaning("Share %d green and %d orange counters into matching packs.", a, b).
		Explore("Try each number of packs. Look for counters left over.",
			buildPacksView(a, b, 2), buildPacksView(a, b, 3), buildPacksView(a, b, 4), buildPacksView(a, b, 6)).
		AddLine("A number that is a factor of both is called a common factor.").Illustrate(lists).
		Ask(draftSelectAll(fmt.Sprintf("Which of these are common factors of %d and %d?", a, b), "A common factor must be in both lists.",
			[]int{2, 3, 6}, []int{4, b / 2})).
		AddLine("1, 2, 3 and 6 are in both lists. So 6 is the highest common factor.").
		Illustrate(lists.MarkCommon().WithTone(diagram.Highlighted, 6))

	generateExample := func(g *generator.Sampler) *generator.Draft {
		small, large := sampleLessonPair(g, 4, 8, pair)
		return draftHighestCommonFactor(g, small, large)
	}
	l.AddWorkedExample(generateExample)

	a, b = sampleLessonPair(l.Sampler, 2, 3, pair)
	highest, lowest := intmath.GCD(a, b), generator.LCM(a, b)
	l.AddMisconception(SwapsFactorAndMultiple, "Find the highest common factor of %d and %d.", a, b).
		Contrast(
			generator.NewClaim(buildFactorLists(a, b).WithTone(diagram.Highlighted, highest), "I listed what divides into each number. It is %d.", highest),
			generator.NewClaim(buildMultipleLists(lowest, a, b).WithTone(diagram.Highlighted, lowest), "I counted by %ds and by %ds. It is %d.", a, b, lowest)).
		AddLine("%d is a common multiple. It is too large to divide into %d or %d.", lowest, a, b).
		AddLine("%d divides exactly into both, and no higher number does.", highest)

	l.AddFadedExamples(generateExample)
}

func declareCommonMultiplesLesson(l *generator.LessonDraft) {
	pair := l.Pick([2]int{4, 6}, [2]int{6, 9}, [2]int{4, 10}, [2]int{3, 4})
	a, b := pair[0], pair[1]
	lowest, chart := generator.LCM(a, b), diagram.NewNumberChart(1, 40)
	shaded := chart.Shade(diagram.Primary, chart.ListMultiples(a)...)
	both := shaded.Circle(chart.ListMultiples(b)...)
	l.AddMeaning("Two counts can land on the same number.").
		Explore("Try each count, then both together.",
			generator.NewView(fmt.Sprintf("Count by %ds", a), shaded, "The multiples of %d are shaded.", a),
			generator.NewView(fmt.Sprintf("Count by %ds", b), chart.Circle(chart.ListMultiples(b)...), "The multiples of %d are circled.", b),
			generator.NewView("Both together", both, "Some numbers are both shaded and circled.")).
		AddLine("A number that is a multiple of both %d and %d is called a common multiple.", a, b).
		Ask(draftSelectAll(fmt.Sprintf("Which of these are common multiples of %d and %d?", a, b), "Look for numbers that are both shaded and circled.",
			[]int{lowest, 2 * lowest}, []int{lowest + a, lowest + b})).
		AddLine("The first one, %d, is called the lowest common multiple.", lowest).Illustrate(both.Shade(diagram.Highlighted, lowest))

	generateExample := func(g *generator.Sampler) *generator.Draft {
		small, large := sampleLessonPair(g, 3, 5, pair)
		return draftLowestCommonMultiple(g, small, large)
	}
	l.AddWorkedExample(generateExample)

	a, b = sampleLessonPair(l.Sampler, 2, 2, pair)
	lowest = generator.LCM(a, b)
	lists := buildMultipleLists(a*b, b, a)
	l.AddMisconception(CommonMultipleIsProduct, "Find the lowest common multiple of %d and %d.", a, b).
		Contrast(
			generator.NewClaim(lists.WithTone(diagram.Highlighted, lowest), "I found the first number in both lists. It is %d.", lowest),
			generator.NewClaim(lists.WithTone(diagram.Highlighted, a*b), "I multiplied %d by %d. It is %d.", a, b, a*b)).
		AddLine("%d is a common multiple, but %d comes first.", a*b, lowest).
		AddLine("Multiplying always gives a common multiple, but not always the lowest.")

	l.AddFadedExamples(generateExample)
}
