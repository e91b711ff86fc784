package factors

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func declareSquareNumbersLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for side := 2; side <= 5; side++ {
		views = append(views, generator.NewView(fmt.Sprintf("Side of %d", side), buildSquare(side, generator.FormatWholeNumber(side*side)),
			"%d rows of %[1]d make a square: %s.", side, formatProductEquation(side, side)))
	}
	next := l.Pick(6, 7)
	usedSides := []int{5, next}
	sampleUnusedSide := func(minSide, maxSide int) int {
		side := l.SampleMatching(minSide, maxSide, func(n int) bool { return !slices.Contains(usedSides, n) })
		usedSides = append(usedSides, side)
		return side
	}
	l.AddMeaning("Some numbers of tiles make a square.").
		Explore("Make the square grow. Watch the number of tiles.", views...).
		AddLine("4, 9, 16 and 25 are square numbers. Each is a whole number multiplied by itself.").
		AddLine("We write 5 × 5 as 5², and say \"5 squared\".").
		Ask(draftSelectAll("Which of these are square numbers?", "Keep the square growing: multiply 6 by itself, then 7, then 8.",
			[]int{next * next, 64}, []int{l.Pick(10, 12, 14), l.Pick(20, 30, 40)})).
		AddLine("%d is a square number, because it is %s. So is 64, which is 8 × 8.", next*next, formatProduct(next, next)).Illustrate(buildSquare(next, generator.FormatWholeNumber(next*next)))

	l.AddWorkedExample(bindNumber(draftSquare, sampleUnusedSide(4, 9)))

	side := sampleUnusedSide(3, 8)
	l.AddMisconception(buggyrules.PowerAsProduct, "What is %s?", formatSquare(side)).
		Contrast(
			generator.NewClaim(buildTiles(side), "I multiplied %d by itself. It is %d.", side, side*side),
			generator.NewClaim(buildRows(2*side, side).AsSquares(), "I multiplied %d by 2. It is %d.", side, 2*side)).
		AddLine("2 rows of %d do not make a square. You need %[1]d rows of %[1]d.", side).
		AddLine("The small 2 means that two %ds are multiplied: %s.", side, formatProductEquation(side, side))

	l.AddFadedExample(bindNumber(draftSquare, sampleUnusedSide(3, 10)), 1)
	l.AddFadedExample(bindNumber(draftSquare, sampleUnusedSide(8, 12)), 2)
}

func declareSquareRootsLesson(l *generator.LessonDraft) {
	// The misconception needs an even square. Explore and Ask use the other one, so that they do not show its key.
	evenSides := l.Shuffle(4, 6)
	var views []item.ModelView
	for _, side := range slices.Sorted(slices.Values([]int{2, 3, 5, evenSides[0]})) {
		views = append(views, generator.NewView(fmt.Sprintf("%d tiles", side*side), buildSquare(side, generator.FormatWholeNumber(side*side)),
			"%d tiles make a square with a side of %d.", side*side, side))
	}
	sides := []int{3, evenSides[0], 10}
	var roots, equations []string
	for _, side := range sides {
		roots, equations = append(roots, newRootTerm(side).text), append(equations, formatProductEquation(side, side))
	}
	l.AddMeaning("A square root is the side of a square.").
		Explore("Arrange the tiles in a square. Look at the length of one side.", views...).
		AddLine("5 × 5 = 25, so 5 is the square root of 25. We write √25 = 5.").Illustrate(buildSquare(5, "25")).
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewMatch(roots, digits.FormatEach(append(sides, 8)...), "Match each square root to its value.").
				SetHint("Multiply each value by itself. Which number under a root sign do you get?")
		}).
		AddLine("A square root undoes squaring: %s.", english.FormatList(equations...)).Illustrate(buildSquare(sides[2], generator.FormatWholeNumber(sides[2]*sides[2])))

	l.AddWorkedExample(bindNumber(draftRoot, l.SampleInt(7, 9)))

	side := evenSides[1]
	n := side * side
	l.AddMisconception(buggyrules.RootIsHalf, "What is √%d?", n).
		Contrast(
			generator.NewClaim(buildTiles(side), "I looked for a number times itself. It is %d.", side),
			generator.NewClaim(buildRows(n, n/2).AsSquares(), "I halved %d. It is %d.", n, n/2)).
		AddLine("Halving makes 2 rows of %d, which is not a square.", n/2).
		AddLine("Check by squaring: %s, but %s.", formatProductEquation(side, side), formatProductEquation(n/2, n/2))

	l.Level = 2
	l.AddFadedExample(generateRootBetween, 1)
	l.AddFadedExample(bindNumber(draftRoot, l.SampleInt(11, 12)), 2)
}

func declarePowersLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for exponent := 2; exponent <= 5; exponent++ {
		p, rowCount := newPower(2, exponent), 1<<(exponent/2)
		views = append(views, generator.NewView(p.formatExpanded(), diagram.NewArray(rowCount, p.value/rowCount).AsSquares(),
			"%s = %d tiles. We write this as %s.", p.formatExpanded(), p.value, p))
	}
	base := l.Pick(5, 7, 9)
	stems, partners := []string{}, []string{}
	for _, p := range []power{newPower(base, 2), newPower(base, 3), newPower(2, 3)} {
		stems, partners = append(stems, p.String()), append(partners, p.formatExpanded())
	}
	l.AddMeaning("A power is repeated multiplying.").
		Explore("Keep multiplying by 2. Watch the tiles double each time.", views...).
		AddLine("In 2⁵, the base is 2. The index, 5, counts how many 2s are multiplied.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewMatch(stems, append(partners, formatProduct(base, 2)), "Match each power to its meaning.").
				SetHint("The base is the repeated factor. The small raised index counts how many there are.")
		}).
		AddLine("%s means %s. We say \"%d to the power of 3\", or \"%[3]d cubed\".", stems[1], partners[1], base).Illustrate(newPower(base, 3).buildFlow(3))

	generateExample := func(g *generator.Sampler) *generator.Draft {
		return draftEvaluatePower(g, g.Pick(newPower(2, 6), newPower(3, 4), newPower(3, 5), newPower(6, 3), newPower(5, 4)))
	}
	l.AddWorkedExample(generateExample)

	p := newPower(l.Pick(4, 10), 3)
	addend := fmt.Sprintf("+ %d", p.base)
	repeatedAddition := diagram.NewFlow(generator.FormatWholeNumber(p.base)).AddStep(addend, generator.FormatWholeNumber(2*p.base)).AddStep(addend, generator.FormatWholeNumber(3*p.base)).HighlightValue(2)
	l.AddMisconception(buggyrules.PowerAsProduct, "What is %s?", p).
		Contrast(
			generator.NewClaim(p.buildFlow(3), "I worked out %s. It is %d.", p.formatExpanded(), p.value),
			generator.NewClaim(repeatedAddition, "I worked out %s. It is %d.", formatProduct(p.base, 3), 3*p.base)).
		AddLine("%s only adds three %ds together.", formatProduct(p.base, 3), p.base).
		AddLine("A power multiplies them: %s = %s = %d.", p, p.formatExpanded(), p.value)

	l.AddFadedExample(generateWriteAsPower, 1)
	l.AddFadedExample(generateExample, 2)
}
