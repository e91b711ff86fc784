package factors

import (
	"fmt"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// buildRectangles returns n counters in one row and, if n is composite, also in the fewest rows above one.
func buildRectangles(n int) diagram.Source {
	if isPrime(n) {
		return buildRows(n, n)
	}
	return diagram.NewStack(buildRows(n, n), buildRows(n, findLargestProperFactor(n)))
}

func declarePrimesLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for _, n := range []int{6, 7, l.Pick(8, 9), l.Pick(11, 13)} {
		caption := "%d makes two rectangles. Its factors are %s."
		if isPrime(n) {
			caption = "%d makes only one long row. Its only factors are %s."
		}
		views = append(views, generator.NewView(fmt.Sprintf("%d counters", n), buildRectangles(n), caption, n, digits.FormatList(listFactors(n)...)))
	}
	composite := l.Pick(10, 14)
	l.AddMeaning("Some numbers make only one rectangle.").
		Explore("Make every rectangle that you can with each number.", views...).
		AddLine("A prime number has exactly two factors: 1 and itself. A composite number has more.").Illustrate(buildRectangles(7)).
		Ask(draftSelectAll("Which of these are prime?", "Which numbers can make only one long row?", []int{2, l.Pick(3, 5)}, []int{4, composite})).
		AddLine("%s, so they are composite.", formatCompositeSplits([]int{4, composite})).Illustrate(buildRectangles(composite)).
		AddLine("2 is the only even prime. 1 has just one factor, so it is neither prime nor composite.").
		AddLine("To test a number from 11 to 100, you only need to try 2, 3, 5 and 7.")

	l.Level = 2
	l.AddWorkedExample(generateOnlyPrime)

	odd := l.Pick(15, 21, 25, 27)
	l.AddMisconception(OddMeansPrime, "Is %d prime?", odd).
		Contrast(
			generator.NewClaim(buildRows(odd, findLargestProperFactor(odd)), "No. %s, so it is composite.", formatCompositeSplit(odd)),
			generator.NewClaim(diagram.NewPairs(odd), "Yes. It is odd, so it is prime.")).
		AddLine("Odd only means that 2 is not a factor. Try 3, 5 and 7 as well.").
		AddLine("%d is a factor of %d, so %[2]d is composite.", listPrimeFactors(odd)[0], odd)

	// Each start has an odd composite before its next prime, so that the solution tests an odd number.
	l.AddFadedExample(bindNumber(draftNextPrime, l.Pick(31, 37, 43, 47)), 1)
	l.AddFadedExample(generateOnlyPrime, 2)
}

func declarePrimeFactorsLesson(l *generator.LessonDraft) {
	left, right := l.Pick(4, 6), l.Pick(10, 14, 15)
	n := left * right
	tree := diagram.NewFactorTree(n).SplitLeaf(n, left).SplitToPrimes()
	primes := listPrimeFactors(n)
	asked := l.Pick(12, 20, 28, 44)
	askedProduct := formatProduct(listPrimeFactors(asked)...)
	l.AddMeaning("Every composite number is built from primes.").
		Explore("Keep splitting into factor pairs. Each prime gets a ring.",
			generator.NewView(fmt.Sprintf("Split %d", n), tree.RevealSplits(1), "%d = %s. Neither factor is prime yet.", n, formatProduct(left, right)),
			generator.NewView(fmt.Sprintf("Split %d", left), tree.RevealSplits(2), "%s. Primes cannot be split any further.", formatCompositeSplit(left)),
			generator.NewView(fmt.Sprintf("Split %d", right), tree, "%s. Now every branch ends in a prime.", formatCompositeSplit(right)),
			generator.NewView("Start another way", diagram.NewFactorTree(n).SplitToPrimes(), "A different start gives the same primes: %s.", digits.FormatList(primes...))).
		AddLine("This factor tree writes %d as a product of primes.", n).Illustrate(tree.WithResult("%d = %s", n, formatProduct(primes...))).
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewTyped(generator.FormatWholeNumber(asked), "Which number do these primes build?").SetDisplay("%s", askedProduct).
				SetHint("Multiply one step at a time, from the left.")
		}).
		AddLine("Multiplying the prime factors always gives the number back.").
		Illustrate(diagram.NewFactorTree(asked).SplitToPrimes().WithResult("%d = %s", asked, askedProduct))

	l.Level = 2
	// None of these is a product that Explore can show.
	examples := l.Shuffle(24, 36, 54, 88, 100, 126, 132, 140, 150)
	l.AddWorkedExample(bindNumber(draftWhichFactorization, examples[0]))

	composite := l.Pick(9, 15, 21, 25)
	n = 2 * composite
	tree = diagram.NewFactorTree(n).SplitToPrimes()
	l.AddMisconception(StopsBeforePrimes, "Write %d as a product of primes.", n).
		Contrast(
			generator.NewClaim(tree, "I split twice. It is %s.", formatProduct(listPrimeFactors(n)...)),
			generator.NewClaim(tree.RevealSplits(1), "I split once. It is %s.", formatProduct(2, composite))).
		AddLine("%s does make %d, but %d is not prime: %s.", formatProduct(2, composite), n, composite, formatCompositeSplit(composite)).
		AddLine("Stop only when every branch ends in a prime.")

	l.AddFadedExample(bindNumber(draftWhichFactorization, examples[1]), 1)
	l.AddFadedExample(bindNumber(draftWhichFactorization, examples[2]), 2)
}
