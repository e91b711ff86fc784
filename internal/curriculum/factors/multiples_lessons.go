package factors

import (
	"fmt"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// draftMultipleExample asks for the first multiple of base after a threshold. It returns nil if it samples another base.
func draftMultipleExample(g *generator.Sampler, base int) *generator.Draft {
	if m := sampleMultiple(g); m.base == base {
		return m.draftFirstAfter(g)
	}
	return nil
}

func declareMultiplesLesson(l *generator.LessonDraft) {
	bases := l.Shuffle(3, 4, 5, 6)
	base := bases[0]
	line := diagram.NewLine(0, 6*base, 1).WithEndLabels()
	var views []item.ModelView
	for count := 1; count <= 4; count++ {
		views = append(views, generator.NewView(english.FormatCount(count, "jump"), line.JumpBy(0, base, count).Highlight(count*base),
			"You land on %d, because %s.", count*base, formatProductEquation(count, base)))
	}
	correct := []int{3 * base, 5 * base}
	l.AddMeaning("Equal jumps from 0 make multiples.").
		Explore(fmt.Sprintf("Make jumps of %d. Watch where you land.", base), views...).
		AddLine("The numbers that you land on are called multiples of %d. They go on forever.", base).
		Ask(draftSelectAll(fmt.Sprintf("Which of these are multiples of %d?", base), fmt.Sprintf("Keep counting by %ds, past the last jump.", base),
			correct, []int{2*base + 1, 5*base - 1})).
		AddLine("%s and %s. The jumps miss the other numbers.", formatProductEquation(3, base), formatProductEquation(5, base)).
		Illustrate(line.JumpBy(0, base, 6).Mark(correct...))

	l.AddWorkedExample(bindNumber(draftMultipleExample, bases[1]))

	n := l.Pick(6, 8, 10, 12)
	line = diagram.NewLine(0, 3*n, 1).WithLabelStep(n)
	l.AddMisconception(SwapsFactorAndMultiple, "Find a multiple of %d.", n).
		Contrast(
			generator.NewClaim(line.JumpBy(0, n, 3).Highlight(3*n), "I counted by %ds. %d is a multiple of %[1]d.", n, 3*n),
			generator.NewClaim(line.JumpBy(0, n/2, 2).Highlight(n/2), "%d goes into %d, so it is a multiple of %[2]d.", n/2, n)).
		AddLine("Jumps of %d never land on %d. They do land on %d.", n, n/2, 3*n).
		AddLine("%d divides exactly into %d, so it is called a factor of %[2]d.", n/2, n)

	l.AddFadedExample(bindNumber(draftMultipleExample, bases[2]), 1)
	l.AddFadedExample(bindNumber(draftMultipleExample, bases[3]), 2)
}

func declareFindFactorsLesson(l *generator.LessonDraft) {
	n := l.Pick(12, 18, 20)
	factors := listFactors(n)
	nonFactor := factors[3] + 1
	var views []item.ModelView
	for _, rowLength := range []int{factors[3], nonFactor, factors[4], n} {
		caption := fmt.Sprintf("A full rectangle, with nothing left over: %s.", formatProductEquation(n/rowLength, rowLength))
		if n%rowLength != 0 {
			caption = fmt.Sprintf("There are %d left over, so this is not a full rectangle.", n%rowLength)
		}
		views = append(views, generator.NewView(fmt.Sprintf("Rows of %d", rowLength), buildRows(n, rowLength), "%s", caption))
	}
	l.AddMeaning("Which rows fit %d counters exactly?", n).
		Explore("Try each length of row. Look for counters left over.", views...).
		AddLine("A factor divides into %d exactly, with no remainder.", n).Illustrate(buildRows(n, factors[3])).
		AddLine("The two sides of a full rectangle are a factor pair.").
		Ask(draftSelectAll(fmt.Sprintf("Which of these are factors of %d?", n), fmt.Sprintf("Divide %d by each number. A factor leaves no remainder.", n),
			[]int{2, factors[2], factors[4]}, []int{nonFactor, 8})).
		AddLine("%s and %s. Rows of %d or 8 leave a remainder.", formatProductEquation(2, n/2), formatProductEquation(factors[2], factors[3]), nonFactor).
		Illustrate(buildPairTable(n))

	generateExample := func(g *generator.Sampler) *generator.Draft {
		return draftFactorCount(g, g.Pick(28, 30, 32, 42, 45, 50))
	}
	l.AddWorkedExample(generateExample)

	semiprime := l.Pick(6, 10, 14, 15)
	rectangle := buildRows(semiprime, findLargestProperFactor(semiprime))
	l.AddMisconception(LeavesOutOneAndItself, "Count the factors of %d.", semiprime).
		Contrast(
			generator.NewClaim(diagram.NewStack(buildRows(semiprime, semiprime), rectangle), "There are four: %s.", digits.FormatList(listFactors(semiprime)...)),
			generator.NewClaim(rectangle, "There are two: %s.", digits.FormatList(listPrimeFactors(semiprime)...))).
		AddLine("One long row is a rectangle too: %s.", formatProductEquation(1, semiprime)).
		AddLine("1 and the number itself are always factors.")

	l.AddFadedExample(generateMissingFactor, 1)
	l.AddFadedExample(generateExample, 2)
}

func declareDivisibilityLesson(l *generator.LessonDraft) {
	chart := diagram.NewNumberChart(1, 50)
	shadeMultiples := func(divisor int) diagram.NumberChart {
		return chart.Shade(diagram.Primary, chart.ListMultiples(divisor)...)
	}
	buildView := func(divisor int, caption string) item.ModelView {
		return generator.NewView(fmt.Sprintf("Multiples of %d", divisor), shadeMultiples(divisor), "%s", caption)
	}
	tens := l.SampleDistinct(4, 6, 19)
	l.AddMeaning("Digits show what a number divides by.").
		Explore("Shade each set of multiples. Look at their digits.",
			buildView(2, "They all end in an even digit: 0, 2, 4, 6 or 8."), buildView(5, "They all end in 0 or 5."), buildView(10, "They all end in 0."),
			buildView(3, "Their digits add to a multiple of 3. For 24, you get 2 + 4 = 6."),
			buildView(9, "Their digits add to a multiple of 9. For 27, you get 2 + 7 = 9.")).
		AddLine("Divisible by 5 means that dividing by 5 leaves no remainder.").Illustrate(shadeMultiples(5)).
		Ask(draftSelectAll("Which of these are divisible by 5?", "Look at the last digit of each shaded number.",
			[]int{10 * tens[0], 10*tens[1] + 5}, []int{10*tens[2] + 2, 10*tens[3] + 7})).
		AddLine("For 2, 5 and 10, test the last digit. For 4, test the last two digits.").
		AddLine("For 3 and 9, add the digits to get the digit sum. For 6, test both 2 and 3.")

	l.Level = 2
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return draftWhichDivisible(g, 3) })

	n := l.Pick(13, 23, 43)
	l.AddMisconception(LastDigitDecides, "Is %d divisible by 3?", n).
		Contrast(
			generator.NewClaim(shadeMultiples(3).Circle(n), "No. Its digit sum, %d, is not a multiple of 3.", n/10+3),
			generator.NewClaim(chart.Shade(diagram.Primary, digits.BuildSequence(3, 10, 5)...).Circle(n), "Yes. It ends in 3.")).
		AddLine("Counting by 3s misses %d: it goes from %d to %d.", n, n/3*3, n/3*3+3).
		AddLine("A multiple of 3 can end in any digit, so test the digit sum.")

	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return draftWhichDivisible(g, 4) }, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return draftWhichDivisible(g, 9) }, 2)
}
