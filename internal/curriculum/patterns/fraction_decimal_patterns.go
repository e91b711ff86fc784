package patterns

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

func defineFractionDecimalPatterns() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "fraction-decimal-patterns", Name: "Patterns with fractions and decimals", Topic: item.Patterns, Year: 6,
		Description:    "Finds and uses the rule of a pattern such as 0.4, 0.7, 1, 1.3 or 1/4, 5/8, 1, 1 3/8.",
		Prerequisites:  []item.SkillID{"number-patterns", "multiply-decimal-by-whole", "add-related-fractions"},
		Codes:          generator.ParseCodes("AC9M6A01", "5.OA.B.3"),
		Misconceptions: []item.MisconceptionID{buggyrules.SeparateNumbers, AlwaysGoesUp, FirstTermAsStep, AddsStepForEveryTerm},
		HomeActivity: "Put a finger on 0.4 m on a tape measure. Take turns to move on 0.3 m and say where you are. Predict the tenth number " +
			"before you reach it. Then count up in three-quarter cups as you fill a saucepan with water.",
		GenerateLesson: generator.NewLesson(declareFractionDecimalPatternsLesson),
	},
		generator.NewTemplate("decimal", "filling a gap in a decimal pattern", generateDecimalGap).WithWeight(2),
		generator.NewTemplate("fraction", "filling a gap in a fraction pattern", generateFractionGap).WithWeight(2),
		generator.NewTemplate("rule", "finding the rule of a pattern", func(g *generator.Sampler) *generator.Draft {
			return sampleSequenceDirection(g, g.Pick(sampleDecimalSequence, sampleFractionSequence)(g)).generateRuleChoice(g)
		}),
		generator.NewTemplateFrom("far", "finding a later number without listing", sampleDecimalSequence, sequence.generateLaterTerm).AtLevels(2, 3),
	)
}

// sampleDecimalSequence returns an increasing sequence of tenths, of multiples of 0.05, or of any hundredths.
func sampleDecimalSequence(g *generator.Sampler) sequence {
	switch g.Level {
	case 1:
		return sequence{notation{places: 1}, g.SampleNonRound(1, 39), g.SampleInt(2, 6)}
	case 2:
		return sequence{notation{places: 2}, 5 * g.SampleInt(2, 70), g.Pick(5, 15, 25, 70, 80, 120)}
	}
	return sequence{notation{places: 2}, g.SampleInt(60, 480), g.Pick(4, 6, 8, 12, 35, 45, 75, 125)}
}

// sampleFractionSequence returns an increasing sequence. At the highest level its terms are in lowest terms.
func sampleFractionSequence(g *generator.Sampler) sequence {
	denominator := g.Pick(g.SelectByLevel([]int{3, 4, 5}, []int{4, 5, 6, 8, 10}, []int{6, 8, 10, 12})...)
	step := g.SampleMatching(g.SelectByLevel(1, 2, 1), g.SelectByLevel(2, denominator-1, denominator-1), func(n int) bool { return intmath.GCD(n, denominator) == 1 })
	return sequence{notation{denominator: denominator, isSimplified: g.Level == item.MaxLevel}, g.SampleInt(1, 2*denominator), step}
}

// sampleSequenceDirection reverses one in three of the sequences above level 1.
func sampleSequenceDirection(g *generator.Sampler, s sequence) sequence {
	if g.Level > 1 && g.SampleOneIn(3) {
		return s.reverse(shownTermCount)
	}
	return s
}

func (s sequence) generateAnyGap(g *generator.Sampler) *generator.Draft {
	return sampleSequenceDirection(g, s).generateGap(g, g.Pick(shownTermCount, sampleGapPosition(g)))
}

func generateDecimalGap(g *generator.Sampler) *generator.Draft {
	return sampleDecimalSequence(g).generateAnyGap(g)
}

func generateFractionGap(g *generator.Sampler) *generator.Draft {
	return sampleFractionSequence(g).generateAnyGap(g)
}

func (s sequence) generateLaterTerm(g *generator.Sampler) *generator.Draft {
	const termCount = 4
	position := g.Pick(g.SelectByLevel(nil, []int{7, 8, 11}, []int{9, 10, 11, 12})...)
	jumpCount, key := position-1, s.formatTerm(position)
	leap := diagram.NewFlow(s.formatTerm(1)).AddStep(s.formatChange(jumpCount*s.step), diagram.Unknown)
	table := diagram.NewTable("").AddRow("Position|1|2|3|4|%d", position).AddRow("Jumps|0|1|2|3|%d", jumpCount).WithRowHeadings().WithColumnTone(5, diagram.Highlighted)
	return s.setJumpHelp(g.NewTyped(key, "This pattern keeps going. What is its %dth number?", position), 1).SetDiagram(s.buildFlow(termCount, "")).
		AddBuggyAnswer(AddsStepForEveryTerm, s.format(computeTermWithExtraStep(s, position))).
		SetFeedback(AddsStepForEveryTerm, "The second number is only one jump from %s. How many jumps reach the %dth?", s.formatTerm(1), position).
		AddSolutionLine("%s", s.formatJump(1)).IllustrateLine(s.buildLabelledFlow(termCount)).
		AddSolutionLine("From the first number to the %dth, there are {%d} jumps.", position, jumpCount).IllustrateLine(table).
		AddSolutionLine("Together they add %d × %s = {%s}.", jumpCount, s.format(s.step), s.format(jumpCount*s.step)).IllustrateLine(leap).
		AddSolutionLine("The %dth number is %s %s = {%s}.", position, s.formatTerm(1), s.formatChange(jumpCount*s.step), key).IllustrateLine(leap.WithValue(1, key))
}

func declareFractionDecimalPatternsLesson(l *generator.LessonDraft) {
	first, step, line := l.Pick(2, 4, 5), 3, diagram.NewLine(0, 20, 1).WithLabelStep(10)
	listJumps := func(n notation) string { return sequence{n, first, step}.formatTerms(4) }
	l.AddMeaning("Equal jumps work with parts of a whole too.").
		Explore("See the same jumps in ones, in tenths and as decimals.",
			generator.NewView("Ones", line.JumpBy(first, step, 3), "Add 3 ones each time: %s.", listJumps(notation{})),
			generator.NewView("Fractions", line.AsMixedNumbers(10).JumpBy(first, step, 3), "Add 3 tenths each time: %s.", listJumps(notation{denominator: 10})),
			generator.NewView("Decimals", line.AsDecimals(1).JumpBy(first, step, 3), "Add 0.3 each time: %s.", listJumps(notation{places: 1}))).
		AddLine("Find the jump between two neighbours. That is the rule.").
		AddLine("When the parts make a whole, trade them for 1 and keep going.").
		AskAndConclude(func(g *generator.Sampler) *generator.Draft { return sampleDecimalSequence(g).generateRuleChoice(g) })

	l.AddWorkedExample(generateFractionGap)

	s := sequence{notation{places: 1}, 10*l.SampleInt(0, 6) + l.SampleInt(2, 3), 3}
	untraded := addDecimalPartsSeparately(s.formatTerm(3), s.format(s.step))
	l.AddMisconception(buggyrules.SeparateNumbers, "What comes after %s?", s.formatTerms(3)).
		Contrast(
			generator.NewClaim(s.buildLabelledFlow(4), "I traded ten tenths for a whole. It is %s.", s.formatTerm(4)),
			generator.NewClaim(diagram.AsMistake(s.buildLabelledFlow(3).AddStep(s.formatChange(s.step), untraded)), "I added 3 after the point. It is %s.", untraded)).
		AddLine("%s is less than %s, but this pattern goes up.", untraded, s.formatTerm(3)).
		AddLine("Ten tenths make a whole, so %s + 0.3 = %s.", s.formatTerm(3), s.formatTerm(4))

	l.AddFadedExample(generateDecimalGap, 1)
	l.Level = 2
	l.AddFadedExample(generateFractionGap, 2)
}
