package factors

import (
	"strings"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// listFactors returns the factors of n in ascending order.
func listFactors(n int) []int {
	var factors []int
	for factor := 1; factor <= n; factor++ {
		if n%factor == 0 {
			factors = append(factors, factor)
		}
	}
	return factors
}

// listPrimeFactors returns the prime factorisation of n in ascending order, with repeats.
func listPrimeFactors(n int) []int {
	var primes []int
	for prime := 2; n > 1; prime++ {
		for ; n%prime == 0; n /= prime {
			primes = append(primes, prime)
		}
	}
	return primes
}

func isPrime(n int) bool { return len(listPrimeFactors(n)) == 1 }

func formatProduct(factors ...int) string { return digits.Join(" × ", factors...) }

func formatProductEquation(a, b int) string {
	return formatProduct(a, b) + " = " + generator.FormatWholeNumber(a*b)
}

// formatCompositeSplit formats composite n as its smallest prime factor times the cofactor: "15 = 3 × 5".
func formatCompositeSplit(n int) string {
	return generator.FormatWholeNumber(n) + " = " + formatProduct(listPrimeFactors(n)[0], n/listPrimeFactors(n)[0])
}

// listMultiples returns the first count multiples of base.
func listMultiples(base, count int) []int { return digits.BuildSequence(base, base, count) }

// formatListWithBlank joins numbers with commas, and marks the one at blankIndex as a solution line's blank.
func formatListWithBlank(numbers []int, blankIndex int) string {
	texts := digits.FormatEach(numbers...)
	texts[blankIndex] = "{" + texts[blankIndex] + "}"
	return strings.Join(texts, ", ")
}

// buildRows returns n counters in rows of rowLength, with the remainder in an incomplete row.
func buildRows(n, rowLength int) diagram.Array {
	return diagram.NewArray(n/rowLength, rowLength).WithLeftovers(n % rowLength).WithSideCounts()
}

// buildUnknownTable returns a table of two columns, with a row for each of labels and Unknown beside it.
func buildUnknownTable(headings string, labels []string) *diagram.Table {
	table := diagram.NewTable(headings)
	for _, label := range labels {
		table = table.AddRow("%s|%s", label, diagram.Unknown)
	}
	return table
}

// draftSelectAll returns a lesson's select-all question about whole numbers.
func draftSelectAll(prompt, hint string, correct, incorrect []int) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		return g.NewSelectAll(digits.FormatEach(correct...), digits.FormatEach(incorrect...), "%s", prompt).SetHint("%s", hint)
	}
}

// bindNumber returns a template that calls draft with n.
func bindNumber(draft func(*generator.Sampler, int) *generator.Draft, n int) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft { return draft(g, n) }
}
