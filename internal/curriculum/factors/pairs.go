package factors

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineFindFactors() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "find-factors", Name: "Factors", Topic: item.Factors, Year: 5,
		Description:    "Finds every number that divides exactly into another, by looking for pairs.",
		Prerequisites:  []item.SkillID{"division-facts", "multiples"},
		Codes:          generator.ParseCodes("AC9M5N02", "4.OA.B.4"),
		Misconceptions: []item.MisconceptionID{SwapsFactorAndMultiple, LeavesOutOneAndItself},
		GenerateLesson: generator.NewLesson(declareFindFactorsLesson),
		HomeActivity: "Take 24 coins and make every rectangle you can, including one long row. Write down the sides of " +
			"each: those are the factors. Which number under 30 makes the most rectangles?",
	},
		generator.NewTemplate("which-factor", "spotting a factor", generateWhichFactor).WithWeight(2).
			WithTrivialCases(generator.HasKeyBelow(3)),
		generator.NewTemplate("missing-factor", "filling a gap in a list of factors", generateMissingFactor).WithWeight(2).
			WithTrivialCases(generator.HasKeyBelow(3)),
		generator.NewTemplate("count-factors", "counting all the factors", generateFactorCount).AtLevels(2, 3),
		generator.NewTemplate("partner", "completing a factor pair", generatePairedFactor).AtLevels(1),
	)
}

func sampleComposite(g *generator.Sampler) int {
	return g.SampleMatching(g.SelectByLevel(10, 16, 36), g.SelectByLevel(30, 56, 100), func(n int) bool {
		factorCount := len(listFactors(n))
		return factorCount >= g.SelectByLevel(4, 5, 6) && factorCount <= 10
	})
}

func sampleNontrivialFactor(g *generator.Sampler, n int) int {
	factors := listFactors(n)
	return g.Pick(factors[1 : len(factors)-1]...)
}

// listSmallerFactors returns the smaller factor of each factor pair of n, in ascending order.
func listSmallerFactors(n int) []int {
	factors := listFactors(n)
	return factors[:(len(factors)+1)/2]
}

// buildPairTable returns a table with a column for each factor pair of n, after the headings.
func buildPairTable(n int) *diagram.Table {
	factors, partners := listSmallerFactors(n), listFactors(n)
	slices.Reverse(partners)
	return diagram.NewTable("").AddRow("Factor|%s", digits.Join("|", factors...)).
		AddRow("Partner|%s", digits.Join("|", partners[:len(factors)]...)).WithRowHeadings()
}

// buildFirstPairTable returns a table of the first factor pair, 1 and partner, that does not show the number of pairs.
func buildFirstPairTable(partner string) *diagram.Table {
	return diagram.NewTable("").AddRow("Factor|1|…").AddRow("Partner|%s|…", partner).WithRowHeadings()
}

// maxArraySide bounds the rows and columns of an array, so that its counters are legible.
const maxArraySide = 12

// sampleNonFactor returns a row length that leaves a remainder of n, within maxArraySide. n must be from 10 to 100.
func sampleNonFactor(g *generator.Sampler, n int) int {
	return g.SampleMatching(2, min(n-1, maxArraySide), func(other int) bool { return n%other != 0 && n/other <= maxArraySide })
}

// explainNonFactor adds the help for the first step: dividing n by nonFactor.
func explainNonFactor(d *generator.Draft, n, nonFactor int) *generator.Draft {
	rows := buildRows(n, nonFactor)
	return d.SetModel(rows.WithSideLabels("", generator.FormatWholeNumber(nonFactor))).
		SetHint("A factor of %d leaves no remainder. Try %d first: can %[1]d counters make full rows of %[2]d?", n, nonFactor).
		SetScaffold(generator.FormatWholeNumber(n%nonFactor), "Put %d counters in rows of %d. How many are left over?", n, nonFactor).
		AddSolutionLine("%d is not a factor: %d ÷ %[1]d leaves a remainder of {%[3]d}.", nonFactor, n, n%nonFactor).IllustrateLine(rows)
}

const multipleAsFactorFeedback = "%d is a multiple of %d. A factor divides exactly into %[2]d."

func generateAllFactors(g *generator.Sampler) *generator.Draft {
	n := sampleComposite(g)
	factors := g.Shuffle(listFactors(n)...)[:g.SampleInt(2, 4)]
	slices.Sort(factors)
	nonFactor := sampleNonFactor(g, n)
	others := []int{nonFactor, 2 * n}
	for len(factors)+len(others) < 6 {
		others = append(others, g.SampleMatching(2, n, func(other int) bool { return n%other != 0 }))
	}
	d := g.NewSelectAll(digits.FormatEach(factors...), digits.FormatEach(others...), "Which of these are factors of %d?", n).
		AddBuggySelection(SwapsFactorAndMultiple, generator.FormatWholeNumber(2*n)).
		AddBuggySelection(SwapsFactorAndMultiple, digits.FormatEach(append(factors, 2*n)...)...).
		SetFeedback(SwapsFactorAndMultiple, multipleAsFactorFeedback, 2*n, n)
	var pairs []string
	for _, factor := range listSmallerFactors(n) {
		if slices.Contains(factors, factor) || slices.Contains(factors, n/factor) {
			pairs = append(pairs, formatProduct(factor, n/factor))
		}
	}
	return explainNonFactor(d, n, nonFactor).
		AddSolutionLine("Test the others. You can make %d with %s.", n, english.FormatList(pairs...)).IllustrateLine(buildPairTable(n)).
		AddSolutionLine("So %s are factors of %d.", digits.FormatList(factors...), n).
		IllustrateLine(buildFactorLists(n).WithTone(diagram.Highlighted, factors...))
}

func generateWhichFactor(g *generator.Sampler) *generator.Draft {
	if g.Level < item.MaxLevel && g.SampleOneIn(3) {
		return generateAllFactors(g)
	}
	n := sampleComposite(g)
	factor, buggyAnswer, nonFactor := sampleNontrivialFactor(g, n), n*g.SampleInt(2, 3), sampleNonFactor(g, n)
	if max(factor, n/factor) > maxArraySide {
		return nil
	}
	d := g.NewChoice(digits.FormatEach(factor, buggyAnswer, nonFactor, sampleNonFactor(g, n)), "Which number is a factor of %d?", n).
		AddBuggyAnswer(SwapsFactorAndMultiple, generator.FormatWholeNumber(buggyAnswer)).
		SetFeedback(SwapsFactorAndMultiple, multipleAsFactorFeedback, buggyAnswer, n)
	return explainNonFactor(d, n, nonFactor).
		AddSolutionLine("Rows of %d leave nothing over: %d ÷ %[1]d = {%[3]d}.", factor, n, n/factor).IllustrateLine(buildRows(n, factor)).
		AddSolutionLine("So %d is a factor of %d.", factor, n)
}

func generateMissingFactor(g *generator.Sampler) *generator.Draft {
	n := sampleComposite(g)
	hidden, factors := sampleNontrivialFactor(g, n), listFactors(n)
	partner := n / hidden
	if hidden == partner {
		return nil
	}
	factorTexts := digits.FormatEach(factors...)
	factorTexts[slices.Index(factors, hidden)] = "□"
	row, column := 0, slices.Index(factors, min(hidden, partner))+1
	if hidden > partner {
		row = 1
	}
	table := buildPairTable(n)
	incomplete := table.WithCell(row, column, diagram.Unknown)
	return g.NewTyped(generator.FormatWholeNumber(hidden), "These are the factors of %d. Which one is missing?", n).SetDisplay("%s", strings.Join(factorTexts, ", ")).
		SetModel(buildFirstPairTable(generator.FormatWholeNumber(n))).
		SetHint("Factors come in pairs that multiply to make %d. Pair them from the two ends, starting with 1 and %[1]d.", n).
		SetScaffold(generator.FormatWholeNumber(partner), "Pair the factors from the two ends. Which one pairs with the box?").
		AddSolutionLine("Pair the factors from the two ends. Each pair multiplies to make %d.", n).IllustrateLine(incomplete).
		AddSolutionLine("%d has no partner yet.", partner).IllustrateLine(incomplete.WithColumnTone(column, diagram.Highlighted)).
		AddSolutionLine("The missing factor is %d ÷ %d = {%d}.", n, partner, hidden).IllustrateLine(table.WithTone(row, column, diagram.Highlighted))
}

func generateFactorCount(g *generator.Sampler) *generator.Draft {
	return draftFactorCount(g, sampleComposite(g))
}

func draftFactorCount(g *generator.Sampler, n int) *generator.Draft {
	factors, smallerFactors, table := listFactors(n), listSmallerFactors(n), buildPairTable(n)
	last := smallerFactors[len(smallerFactors)-1]
	var pairs []string
	for _, factor := range smallerFactors[1 : len(smallerFactors)-1] {
		pairs = append(pairs, formatProduct(factor, n/factor))
	}
	pairs = append(pairs, fmt.Sprintf("%d × {%d}", last, n/last))
	stopLine := fmt.Sprintf("Stop there: the next factor, %d, is already in a pair.", n/last)
	if last*last == n {
		stopLine = fmt.Sprintf("Stop there: %d is its own partner, so it counts only once.", last)
	}
	return g.NewTyped(generator.FormatWholeNumber(len(factors)), "How many factors does %d have?", n).
		AddBuggyAnswer(LeavesOutOneAndItself, generator.FormatWholeNumber(len(factors)-2)).
		SetFeedback(LeavesOutOneAndItself, "Check that you have every pair, including %s.", formatProduct(1, n)).
		SetModel(buildFirstPairTable(diagram.Unknown)).
		SetHint("List the pairs that multiply to make %d. Try each number in turn, starting from 1.", n).
		SetScaffold(generator.FormatWholeNumber(n/factors[1]), "The first pair is 1 and %d. Find the next pair: %d × □ = %[1]d", n, factors[1]).
		AddSolutionLine("Start with 1. The first factor pair is 1 × %d.", n).IllustrateLine(buildFirstPairTable(generator.FormatWholeNumber(n))).
		AddSolutionLine("Try 2, 3 and so on. You can make %d with %s.", n, english.FormatList(pairs...)).IllustrateLine(table).
		AddSolutionLine("%s", stopLine).IllustrateLine(table.WithTone(1, len(smallerFactors), diagram.Highlighted)).
		AddSolutionLine("Count them all. %d has {%d} factors.", n, len(factors)).IllustrateLine(buildFactorLists(n))
}

func generatePairedFactor(g *generator.Sampler) *generator.Draft {
	factor, partner := g.SampleInt(2, 6), g.SampleInt(3, 9)
	if factor == partner {
		return nil
	}
	n, rows := factor*partner, diagram.NewArray(factor, partner)
	operations := generator.ListOptions(fmt.Sprintf("Divide %d by %d", n, factor), fmt.Sprintf("Multiply %d by %d", n, factor), fmt.Sprintf("Subtract %d from %d", factor, n))
	return g.NewTyped(generator.FormatWholeNumber(partner), "%d is a factor of %d. Which factor makes a pair with it?", factor, n).
		SetModel(diagram.NewAreaModel(generator.FormatWholeNumber(factor), diagram.Unknown).WithCell(0, generator.FormatWholeNumber(n))).
		SetHint("A factor pair makes a rectangle. Think of %d counters in %d equal rows.", n, factor).
		SetChoiceScaffold(operations, "%d counters are in %d equal rows. How do you find the number in each row?", n, factor).
		AddSolutionLine("Put %d counters in %d equal rows.", n, factor).IllustrateLine(rows.WithSideLabels(generator.FormatWholeNumber(factor), diagram.Unknown)).
		AddSolutionLine("Each row has %d ÷ %d = {%d}.", n, factor, partner).IllustrateLine(rows.WithSideCounts()).
		AddSolutionLine("%s, so %d and %d are a factor pair.", formatProductEquation(factor, partner), factor, partner)
}
