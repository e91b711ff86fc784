package factors

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func definePrimes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "primes", Name: "Prime and composite numbers", Topic: item.Factors, Year: 6,
		Description:    "Knows that a prime has exactly two factors, and tests numbers up to 100.",
		Prerequisites:  []item.SkillID{"find-factors", "divisibility"},
		Codes:          generator.ParseCodes("AC9M6N02", "4.OA.B.4"),
		Misconceptions: []item.MisconceptionID{OddMeansPrime},
		GenerateLesson: generator.NewLesson(declarePrimesLesson),
		HomeActivity: "Write out 2 to 50. Circle 2 and cross out its other multiples, then do the same for 3, 5 and 7. " +
			"What is left is prime. Ask which odd numbers were crossed out, and why.",
	},
		generator.NewTemplate("which-prime", "spotting a prime", generateWhichPrime).WithWeight(2),
		generator.NewTemplate("which-composite", "spotting a composite number", generateWhichComposite),
		generator.NewTemplate("next-prime", "finding the next prime", generateNextPrime),
	)
}

const primeHint = "Start with %d. Look for a factor other than 1 and %[1]d: try 2, 3, 5 and 7."

func sampleInLevelRange(g *generator.Sampler, predicate func(int) bool) int {
	return g.SampleMatching(g.SelectByLevel(2, 11, 37), g.SelectByLevel(27, 57, 99), predicate)
}

func isOddComposite(n int) bool { return n%2 == 1 && n > 1 && !isPrime(n) }

// primalityTable is a table of numbers in ascending order, with a factor pair beside each one that has been tested.
type primalityTable struct {
	*diagram.Table
	numbers []int
}

func newPrimalityTable(numbers ...int) primalityTable {
	sorted := slices.Sorted(slices.Values(numbers))
	return primalityTable{buildUnknownTable("Number|Factor pair", digits.FormatEach(sorted...)), sorted}
}

// revealPairs returns a copy of t with a factor pair beside each of numbers, in tone.
func (t primalityTable) revealPairs(tone diagram.Tone, numbers ...int) primalityTable {
	for _, n := range numbers {
		row, factor := slices.Index(t.numbers, n)+1, listPrimeFactors(n)[0]
		pair := formatProduct(factor, n/factor)
		if factor == n {
			pair = "only " + formatProduct(1, n)
		}
		t.Table = t.WithCell(row, 1, pair).WithRowTone(row, tone)
	}
	return t
}

// formatSplitWithBlank is formatCompositeSplit with the cofactor as a solution line's blank.
func formatSplitWithBlank(n int) string {
	factor := listPrimeFactors(n)[0]
	return fmt.Sprintf("%d = %d × {%d}", n, factor, n/factor)
}

func formatCompositeSplits(composites []int) string {
	splits := make([]string, len(composites))
	for index, n := range composites {
		splits[index] = formatCompositeSplit(n)
	}
	return english.FormatList(splits...)
}

func setSmallestFactorScaffold(d *generator.Draft, composite int) *generator.Draft {
	return d.SetHint(primeHint, composite).
		SetScaffold(generator.FormatWholeNumber(listPrimeFactors(composite)[0]), "Test %d. What is its smallest factor, apart from 1?", composite)
}

// sampleComposites returns count composite numbers, of which the first is odd.
func sampleComposites(g *generator.Sampler, count int) []int {
	composites := []int{sampleInLevelRange(g, isOddComposite)}
	for len(composites) < count {
		composites = append(composites, sampleInLevelRange(g, func(n int) bool { return !isPrime(n) && (n%2 == 0 || g.Level > 1) }))
	}
	return composites
}

// explainEliminatingComposites adds help that splits each of composites, and leaves primes. It adds no conclusion.
func explainEliminatingComposites(d *generator.Draft, primes, composites []int) primalityTable {
	table := newPrimalityTable(slices.Concat(primes, composites)...)
	eliminated := table.revealPairs(diagram.Blank, composites...)
	setSmallestFactorScaffold(d, composites[0]).SetModel(table).
		SetFeedback(OddMeansPrime, "An odd number can still have other factors. Try dividing by 3, 5 and 7.").
		AddSolutionLine("Try dividing by 2, 3, 5 and 7. You find that %s, so it is composite.", formatSplitWithBlank(composites[0])).
		IllustrateLine(table.revealPairs(diagram.Blank, composites[0])).
		AddSolutionLine("%s, so they are composite too.", formatCompositeSplits(composites[1:])).IllustrateLine(eliminated)
	return eliminated.revealPairs(diagram.Highlighted, primes...)
}

func generateAllPrimes(g *generator.Sampler) *generator.Draft {
	primes, composites := make([]int, g.SampleInt(2, 3)), sampleComposites(g, 3)
	for index := range primes {
		primes[index] = sampleInLevelRange(g, isPrime)
	}
	slices.Sort(primes)
	oddNumbers := slices.DeleteFunc(slices.Concat(primes, composites), func(n int) bool { return n%2 == 0 })
	d := g.NewSelectAll(digits.FormatEach(primes...), digits.FormatEach(composites...), "Which of these are prime?").
		AddBuggySelection(OddMeansPrime, digits.FormatEach(oddNumbers...)...)
	table := explainEliminatingComposites(d, primes, composites)
	// A model that lists every option counts as revealing the key, and the sample would be rejected.
	return d.SetModel(newPrimalityTable(composites[0])).
		AddSolutionLine("%s each have exactly two factors, so they are prime.", digits.FormatList(primes...)).IllustrateLine(table)
}

func generateWhichPrime(g *generator.Sampler) *generator.Draft {
	if g.Level < item.MaxLevel && g.SampleOneIn(3) {
		return generateAllPrimes(g)
	}
	return generateOnlyPrime(g)
}

func generateOnlyPrime(g *generator.Sampler) *generator.Draft {
	key, composites := sampleInLevelRange(g, isPrime), sampleComposites(g, 3)
	d := g.NewChoice(digits.FormatEach(append([]int{key}, composites...)...), "Which number is prime?")
	for _, composite := range composites {
		if composite%2 == 1 {
			d.AddBuggyAnswer(OddMeansPrime, generator.FormatWholeNumber(composite))
		}
	}
	table := explainEliminatingComposites(d, []int{key}, composites)
	return d.AddSolutionLine("The only factors of %d are 1 and %[1]d, so it is {prime|not prime}.", key).IllustrateLine(table)
}

func generateWhichComposite(g *generator.Sampler) *generator.Draft {
	key := sampleInLevelRange(g, isOddComposite)
	primes := []int{sampleInLevelRange(g, func(n int) bool { return n > 7 && isPrime(n) }), sampleInLevelRange(g, isPrime), sampleInLevelRange(g, isPrime)}
	numbers := append([]int{key}, primes...)
	table := newPrimalityTable(numbers...)
	eliminated := table.revealPairs(diagram.Blank, primes...)
	return g.NewChoice(digits.FormatEach(numbers...), "Which number is composite?").SetModel(table).
		SetHint("A composite number has more than two factors. "+primeHint, primes[0]).
		SetChoiceScaffold(generator.ListYesNo(false), "Does 2, 3, 5 or 7 divide exactly into %d?", primes[0]).
		AddSolutionLine("None of 2, 3, 5 and 7 divides exactly into %d, so it is {prime|not prime}.", primes[0]).
		IllustrateLine(table.revealPairs(diagram.Blank, primes[0])).
		AddSolutionLine("%s also have only two factors each.", digits.FormatList(primes[1:]...)).IllustrateLine(eliminated).
		AddSolutionLine("%s, so %d is composite.", formatSplitWithBlank(key), key).IllustrateLine(eliminated.revealPairs(diagram.Highlighted, key))
}

func generateNextPrime(g *generator.Sampler) *generator.Draft {
	return draftNextPrime(g, sampleInLevelRange(g, func(n int) bool { return n > 6 && n < 96 && !isPrime(n+1) }))
}

func draftNextPrime(g *generator.Sampler, start int) *generator.Draft {
	nextOdd := start + 1 + start%2
	var oddComposites []int
	key := nextOdd
	for ; !isPrime(key); key += 2 {
		oddComposites = append(oddComposites, key)
	}
	if nextOdd == key && g.SampleOneIn(2) {
		return nil
	}
	chart := diagram.NewNumberChart(start+1, start+10).WithColumnCount(5)
	d := setSmallestFactorScaffold(g.NewTyped(generator.FormatWholeNumber(key), "What is the first prime number after %d?", start), start+1).SetModel(chart).
		AddBuggyAnswer(OddMeansPrime, generator.FormatWholeNumber(nextOdd)).
		SetFeedback(OddMeansPrime, "%d is odd, but it is not prime. Try dividing it by %d.", nextOdd, listPrimeFactors(nextOdd)[0])
	chart = chart.Shade(diagram.Removed, chart.ListMultiples(2)...)
	d.AddSolutionLine("Cross out the even numbers. They all have 2 as a factor.").IllustrateLine(chart)
	if len(oddComposites) > 0 {
		chart = chart.Shade(diagram.Removed, oddComposites...)
		d.AddSolutionLine("Try 3, 5 and 7 on each odd number in turn. Cross out %s.", formatCompositeSplits(oddComposites)).IllustrateLine(chart)
	}
	return d.AddSolutionLine("The first number left is {%d}. It is not divisible by 3, 5 or 7, so it is prime.", key).IllustrateLine(chart.Circle(key))
}
