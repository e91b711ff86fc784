package factors

import (
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/condition"
	"foothold/internal/curriculum/item/diagram"
)

func defineMultiples() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "multiples", Name: "Multiples", Topic: item.Factors, Year: 5,
		Description:    "Knows that the multiples of 6 are 6, 12, 18 and so on, and finds them beyond the times tables.",
		Prerequisites:  []item.SkillID{"times-tables"},
		Codes:          generator.ParseCodes("AC9M5N02", "4.OA.B.4"),
		Misconceptions: []item.MisconceptionID{SwapsFactorAndMultiple},
		GenerateLesson: generator.NewLesson(declareMultiplesLesson),
		HomeActivity: "Play Buzz. Take turns counting from 1, but say \"buzz\" for every multiple of 4. " +
			"See how far you can get, then change the number.",
	},
		generator.NewTemplate("which-multiple", "spotting a multiple", generateWhichMultiple).WithWeight(2),
		generator.NewTemplate("next-multiple", "finding the next multiple", generateNextMultiple),
		generator.NewTemplate("list", "filling a gap in a list of multiples", generateMissingMultiple).AtLevels(1, 2),
	)
}

// multiple is count × base. A pupil reaches it by counting on from the known fact knownCount × base.
type multiple struct{ base, count, knownCount int }

func sampleMultiple(g *generator.Sampler) multiple {
	m := multiple{base: g.SelectByLevel(g.SampleInt(3, 6), g.SampleInt(4, 10), g.SampleNonRound(7, 12)), knownCount: 2}
	if m.count = g.SampleInt(g.SelectByLevel(3, 6, 9), g.SelectByLevel(9, 12, 15)); m.count > 5 {
		m.knownCount = (m.count - 1) / 5 * 5
	}
	return m
}

func (m multiple) computeValue() int      { return m.count * m.base }
func (m multiple) computeKnownValue() int { return m.knownCount * m.base }

// explainKnownFact adds the help for the first step, and returns the number line after it. marks are shown throughout.
func (m multiple) explainKnownFact(d *generator.Draft, marks ...int) diagram.JumpLine {
	fact, known := formatProduct(m.knownCount, m.base), m.computeKnownValue()
	stops := slices.Concat([]int{0}, marks, digits.BuildSequence(known, m.base, m.count-m.knownCount+1))
	slices.Sort(stops)
	line := diagram.NewOpenLine(stops...).Mark(marks...).JumpAs(0, known, fact)
	d.SetModel(line.MarkAs(known, "", diagram.Blank)).IllustrateScaffold(line.Hide(known)).
		SetHint("Start from a multiple that you know, such as %s. Then count on by %ds.", fact, m.base).
		SetScaffold(generator.FormatWholeNumber(known), "Find a multiple to count on from. What is %s?", fact).
		AddSolutionLine("Start from a multiple that you know: %s = {%d}.", fact, known).IllustrateLine(line)
	return line
}

// explainCountingOn adds a line that counts on jumpCount multiples from the known fact, and returns line with the jumps.
func (m multiple) explainCountingOn(d *generator.Draft, line diagram.JumpLine, jumpCount int) diagram.JumpLine {
	line = line.JumpBy(m.computeKnownValue(), m.base, jumpCount)
	counted := digits.BuildSequence(m.computeKnownValue(), m.base, jumpCount+1)
	d.AddSolutionLine("Count on by %ds: %s.", m.base, formatListWithBlank(counted, jumpCount)).IllustrateLine(line)
	return line
}

// explainPassing adds the help for finding m as the first multiple above threshold.
func (m multiple) explainPassing(d *generator.Draft, threshold int) *generator.Draft {
	line, previous := m.explainKnownFact(d, threshold), m.computeValue()-m.base
	if jumpCount := m.count - m.knownCount - 1; jumpCount > 0 {
		line = m.explainCountingOn(d, line, jumpCount)
	}
	return d.AddSolutionLine("One more jump passes %d. It lands on %d + %d = {%d}.", threshold, previous, m.base, m.computeValue()).
		IllustrateLine(line.Jump(previous, m.computeValue()).Highlight(m.computeValue()))
}

// findLargestProperFactor returns the largest factor of n below n, which must be at least 2.
func findLargestProperFactor(n int) int { return n / listPrimeFactors(n)[0] }

const factorAsMultipleFeedback = "%d is a factor of %d. To find multiples, count by %[2]ds."

// generateAllMultiples offers a proper factor of base among the options, for SwapsFactorAndMultiple.
func generateAllMultiples(g *generator.Sampler) *generator.Draft {
	base := sampleMultiple(g).base
	factor := findLargestProperFactor(base)
	multiples, others := g.SampleDistinct(g.SampleInt(2, 4), 2, 10), []int{factor}
	slices.Sort(multiples)
	for index := range multiples {
		multiples[index] *= base
	}
	for len(multiples)+len(others) < 6 {
		others = append(others, g.SampleMatching(2*base, 10*base, func(n int) bool { return n%base != 0 }))
	}
	line := diagram.NewLine(0, 10*base, base).WithEndLabels().JumpBy(0, base, 10)
	return g.NewSelectAll(digits.FormatEach(multiples...), digits.FormatEach(others...), "Which of these are multiples of %d?", base).
		AddBuggySelection(SwapsFactorAndMultiple, generator.FormatWholeNumber(factor)).
		AddBuggySelection(SwapsFactorAndMultiple, digits.FormatEach(append(multiples, factor)...)...).
		SetFeedback(SwapsFactorAndMultiple, factorAsMultipleFeedback, factor, base).
		SetModel(diagram.NewOpenLine(0, base, 2*base).JumpBy(0, base, 2).MarkAs(2*base, "…", diagram.Blank)).
		SetHint("Start at 0 and count by %ds. The numbers that you say are the multiples.", base).
		SetChoiceScaffold(generator.ListYesNo(false), "Count by %ds. Do you say %d?", base, others[1]).
		AddSolutionLine("Count by %ds: %s.", base, formatListWithBlank(listMultiples(base, 10), 9)).IllustrateLine(line).
		AddSolutionLine("So %s are multiples of %d.", digits.FormatList(multiples...), base).IllustrateLine(line.Mark(multiples...))
}

func generateWhichMultiple(g *generator.Sampler) *generator.Draft {
	if g.Level < item.MaxLevel && g.SampleOneIn(2) {
		return generateAllMultiples(g)
	}
	m := sampleMultiple(g)
	key, factor := m.computeValue(), findLargestProperFactor(m.base)
	sampleDistractor := func() int {
		return g.SampleMatching(m.computeKnownValue(), key+2*m.base, func(n int) bool { return n%m.base != 0 })
	}
	d := g.NewChoice(digits.FormatEach(key, factor, sampleDistractor(), sampleDistractor()), "Which number is a multiple of %d?", m.base).
		AddBuggyAnswer(SwapsFactorAndMultiple, generator.FormatWholeNumber(factor)).
		SetFeedback(SwapsFactorAndMultiple, factorAsMultipleFeedback, factor, m.base)
	line := m.explainCountingOn(d, m.explainKnownFact(d), m.count-m.knownCount)
	return d.AddSolutionLine("You land on %d, so it is a multiple of %d.", key, m.base).IllustrateLine(line.Highlight(key))
}

func generateAnyMultiple(g *generator.Sampler) *generator.Draft {
	m := sampleMultiple(g)
	threshold := m.computeValue() - g.SampleInt(1, m.base-1)
	conditions := generator.ListConditions(condition.MultipleOf(m.base), condition.GreaterThan(generator.FormatWholeNumber(threshold)))
	d := g.NewOpen(generator.FormatWholeNumber(m.computeValue()), conditions, "Give any multiple of %d that is greater than %d.", m.base, threshold)
	return m.explainPassing(d.SetFormat(answer.WholeFormat), threshold)
}

func generateFirstMultipleAfter(g *generator.Sampler) *generator.Draft {
	return sampleMultiple(g).draftFirstAfter(g)
}

// draftFirstAfter asks for m as the first multiple above a threshold.
func (m multiple) draftFirstAfter(g *generator.Sampler) *generator.Draft {
	threshold := m.computeValue() - g.SampleInt(1, m.base-1)
	return m.explainPassing(g.NewTyped(generator.FormatWholeNumber(m.computeValue()), "What is the first multiple of %d after %d?", m.base, threshold), threshold)
}

func generateNextMultiple(g *generator.Sampler) *generator.Draft {
	if g.Level < item.MaxLevel && g.SampleOneIn(2) {
		return generateAnyMultiple(g)
	}
	return generateFirstMultipleAfter(g)
}

func generateMissingMultiple(g *generator.Sampler) *generator.Draft {
	m := sampleMultiple(g)
	key := m.computeValue()
	first, previous, last := key-2*m.base, key-m.base, key+m.base
	line := diagram.NewOpenLine(first, previous, key, last).Mark(first, previous, last).Hide(key)
	jumps := line.Jump(first, previous, key)
	return g.NewTyped(generator.FormatWholeNumber(key), "These are multiples of %d, in order. Which one is missing?", m.base).
		SetDisplay("%d, %d, □, %d", first, previous, last).SetModel(line).
		SetHint("Multiples of %d go up in equal jumps. Make one jump from %d.", m.base, previous).
		SetScaffold(generator.FormatWholeNumber(m.base), "How long is the jump from %d to %d?", first, previous).IllustrateScaffold(line.JumpAs(first, previous, diagram.Unknown)).
		AddSolutionLine("Each multiple is %d more than the one before.", m.base).IllustrateLine(jumps).
		AddSolutionLine("The missing multiple is %d + %d = {%d}.", previous, m.base, key).IllustrateLine(jumps.Highlight(key))
}
