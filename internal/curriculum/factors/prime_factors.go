package factors

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func definePrimeFactors() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "prime-factors", Name: "Prime factorisation", Topic: item.Factors, Year: 7,
		Description:    "Breaks a number into primes and writes it with powers, as in 72 = 2³ × 3².",
		Prerequisites:  []item.SkillID{"primes", "powers"},
		Codes:          generator.ParseCodes("AC9M7N02", "6.EE.A.1", "6.NS.B.4"),
		Misconceptions: []item.MisconceptionID{StopsBeforePrimes},
		GenerateLesson: generator.NewLesson(declarePrimeFactorsLesson),
		HomeActivity: "Each draw a factor tree for 72, starting with a different pair. Keep splitting until every branch ends " +
			"in a prime, then compare what you ended with. Try 60 and 100.",
	},
		generator.NewTemplate("which-product", "picking the product of primes", generateWhichFactorization).WithWeight(2),
		generator.NewTemplate("largest-prime", "finding the largest prime factor", generateLargestPrime),
		generator.NewTemplate("find-the-index", "finding the index of a prime", generateFindExponent).AtLevels(2, 3),
	)
}

// sampleSmoothNumber returns a product of three to five small primes, not all equal.
func sampleSmoothNumber(g *generator.Sampler) int {
	return g.SampleMatching(g.SelectByLevel(12, 36, 100), g.SelectByLevel(100, 250, 700), func(n int) bool {
		primes := listPrimeFactors(n)
		largest := slices.Max(primes)
		return len(primes) >= g.SelectByLevel(3, 3, 4) && len(primes) <= 5 && largest > primes[0] && largest <= g.SelectByLevel(7, 11, 13)
	})
}

// formatWithExponents formats the product of factors, with each run of equal factors as a power.
func formatWithExponents(factors []int) string {
	var terms []string
	for len(factors) > 0 {
		exponent := 1
		for exponent < len(factors) && factors[exponent] == factors[0] {
			exponent++
		}
		term := generator.FormatWholeNumber(factors[0])
		if exponent > 1 {
			term = digits.FormatPower(factors[0], exponent)
		}
		terms, factors = append(terms, term), factors[exponent:]
	}
	return strings.Join(terms, " × ")
}

// explainFactorTree adds help that splits off the smallest prime factor of n until a prime is left, and returns the
// complete tree. It adds no conclusion.
func explainFactorTree(d *generator.Draft, n int) *diagram.FactorTree {
	tree := diagram.NewFactorTree(n).SplitToPrimes()
	first := tree.Splits[0]
	d.SetModel(tree.AskSplit(1)).
		SetHint("Start a factor tree by dividing %d by %d. Keep splitting until every branch ends in a prime.", n, first.Left).
		SetScaffold(generator.FormatWholeNumber(first.Right), "Make the first split. What is %d ÷ %d?", n, first.Left).
		AddSolutionLine("Split off the smallest prime factor: %s.", formatSplitWithBlank(n)).IllustrateLine(tree.RevealSplits(1))
	for index, split := range tree.Splits[:len(tree.Splits)-1] {
		d.AddSolutionLine("%d is not prime, so split it: %s.", split.Right, formatSplitWithBlank(split.Right)).IllustrateLine(tree.RevealSplits(index + 2))
	}
	return tree
}

func generateWhichFactorization(g *generator.Sampler) *generator.Draft {
	return draftWhichFactorization(g, sampleSmoothNumber(g))
}

func draftWhichFactorization(g *generator.Sampler, n int) *generator.Draft {
	primes := listPrimeFactors(n)
	formatFactors := func(factors ...int) string {
		slices.Sort(factors)
		if g.Level == 1 {
			return formatProduct(factors...)
		}
		return formatWithExponents(factors)
	}
	index := g.SampleInt(0, len(primes)-2)
	compositeFactor := primes[index] * primes[index+1]
	partialFactorization := formatFactors(slices.Concat(primes[:index], []int{compositeFactor}, primes[index+2:])...)
	sampleDistractor := func() string {
		factors := slices.Clone(primes)
		factors[g.SampleInt(0, len(factors)-1)] = g.Pick(2, 3, 5, 7)
		return formatFactors(factors...)
	}
	correctOption := formatFactors(primes...)
	d := g.NewChoice(generator.ListOptions(correctOption, partialFactorization, sampleDistractor(), sampleDistractor()),
		"Which one writes %d as a product of primes?", n).
		AddBuggyAnswer(StopsBeforePrimes, partialFactorization).
		SetFeedback(StopsBeforePrimes, "That does make %d, but %d is not prime. It can be split again.", n, compositeFactor)
	result := formatProduct(primes...)
	if correctOption != result {
		result += " = " + correctOption
	}
	tree := explainFactorTree(d, n)
	return d.AddSolutionLine("Every branch ends in a prime, so %d = %s.", n, result).IllustrateLine(tree.WithResult("%d = %s", n, correctOption))
}

func generateLargestPrime(g *generator.Sampler) *generator.Draft {
	n := sampleSmoothNumber(g)
	primes := listPrimeFactors(n)
	largest, cofactor := slices.Max(primes), n/primes[0]
	d := g.NewTyped(generator.FormatWholeNumber(largest), "What is the largest prime factor of %d?", n).
		AddBuggyAnswer(StopsBeforePrimes, generator.FormatWholeNumber(cofactor)).
		SetFeedback(StopsBeforePrimes, "%d is a factor of %d, but it is not prime. Keep splitting it.", cofactor, n)
	tree := explainFactorTree(d, n)
	// The first split gives the buggy answer, so the model shows it and the scaffold starts the second.
	return d.SetScaffold(generator.FormatWholeNumber(primes[1]), "%s. What is the smallest prime factor of %d?", formatCompositeSplit(n), cofactor).
		SetModel(tree.RevealSplits(1)).
		SetHint("The factor tree starts with %s. Keep splitting %d until every branch ends in a prime.", formatCompositeSplit(n), cofactor).
		AddSolutionLine("Every branch ends in a prime. The largest of them is {%d}.", largest).IllustrateLine(tree.HighlightLeaves(largest))
}

func generateFindExponent(g *generator.Sampler) *generator.Draft {
	n := sampleSmoothNumber(g)
	primes := listPrimeFactors(n)
	base := g.Pick(primes...)
	otherPrimes := slices.DeleteFunc(slices.Clone(primes), func(prime int) bool { return prime == base })
	exponent := len(primes) - len(otherPrimes)
	if exponent < 2 || (exponent == 2 && g.SampleOneIn(2)) {
		return nil
	}
	d := g.NewTyped(generator.FormatWholeNumber(exponent), "When %d is written as a product of powers of primes, what is the index of %d?", n, base)
	tree := explainFactorTree(d, n).HighlightLeaves(slices.Repeat([]int{base}, exponent)...)
	return d.AddSolutionLine("%d = %s. Count the %ds: the index is {%d}.", n, formatProduct(primes...), base, exponent).
		IllustrateLine(tree.WithResult("%d = %s", n, formatWithExponents(primes)))
}
