package patterns

import (
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineStepPatterns() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "step-patterns", Name: "Patterns that go up and down", Topic: item.Patterns, Year: 2,
		Description:    "Continues, makes and fills gaps in number patterns with equal jumps, such as 7, 12, 17, 22.",
		Prerequisites:  []item.SkillID{"count-to-hundred"},
		Codes:          generator.ParseCodes("AC9M2A01", "2.NBT.A.2"),
		Misconceptions: []item.MisconceptionID{ContinuesByOnes, AlwaysGoesUp, FirstTermAsStep},
		HomeActivity: "Write 4, 7, 10, 13 and 16 on scraps of paper and lay them in a row. Turn one over while your child looks away. " +
			"What is hidden, and what is the jump? Swap roles, and try a pattern that goes down.",
		GenerateLesson: generator.NewLesson(declareStepPatternsLesson),
	},
		generator.NewTemplate("next", "continuing a number pattern", generateNextNumber).WithWeight(2),
		generator.NewTemplate("gap", "filling a gap in a pattern", generateMissingNumber).WithWeight(2),
		generator.NewTemplateFrom("rule", "saying the rule of a pattern", sampleCountingSequence, sequence.generateRuleChoice).WithWeight(2),
		generator.NewTemplateFrom("make", "making a pattern from a rule", sampleCountingSequence, sequence.generatePatternChoice),
	)
}

// sampleCountingSequence stays within 100. Level 1 counts up in multiples, and level 3 never uses multiples of the step.
func sampleCountingSequence(g *generator.Sampler) sequence {
	step := g.Pick(g.SelectByLevel([]int{2, 5, 10}, []int{2, 3, 5, 10}, []int{3, 4, 5, 10})...)
	if g.Level == 1 {
		return sequence{first: step * g.SampleInt(1, 6), step: step}
	}
	s := sequence{first: g.SampleMatching(g.SelectByLevel(1, 1, 11), g.SelectByLevel(1, 24, 59), func(n int) bool { return n%step != 0 }), step: step}
	if g.SampleOneIn(g.SelectByLevel(1, 3, 2)) {
		return s.reverse(shownTermCount)
	}
	return s
}

// sampleGapPosition returns an inner position or, at the highest level, possibly the first.
func sampleGapPosition(g *generator.Sampler) int {
	return g.SampleInt(g.SelectByLevel(3, 2, 1), shownTermCount-1)
}

func generateNextNumber(g *generator.Sampler) *generator.Draft {
	return sampleCountingSequence(g).generateGap(g, shownTermCount)
}

func generateMissingNumber(g *generator.Sampler) *generator.Draft {
	return sampleCountingSequence(g).generateGap(g, sampleGapPosition(g))
}

func (s sequence) generatePatternChoice(g *generator.Sampler) *generator.Draft {
	const termCount = 4
	byOnes, size := sequence{first: s.first, step: computeUnitStep(s.step)}, intmath.Abs(s.step)
	other := sequence{first: s.first, step: selectBySign(s.step, 2*size, computeUpwardStep(s.step))}
	// This distractor follows the rule for its first jump only.
	drifting := s.formatTerms(1) + ", " + sequence{first: s.computeTerm(2), step: s.step + 1}.formatTerms(termCount-1)
	start := diagram.NewFlow(s.formatTerm(1)).AddStep(s.formatChange(s.step), diagram.Unknown)
	d := g.NewChoice(generator.ListOptions(s.formatTerms(termCount), byOnes.formatTerms(termCount), other.formatTerms(termCount), drifting),
		"Start at %d. %s each time. Pick the pattern.", s.first, s.formatRule(s.step)).SetModel(start).
		AddBuggyAnswer(ContinuesByOnes, byOnes.formatTerms(termCount)).SetFeedback(ContinuesByOnes, "That pattern jumps by one. You need jumps of %d.", size)
	if s.step < 0 {
		d.AddBuggyAnswer(AlwaysGoesUp, other.formatTerms(termCount)).SetFeedback(AlwaysGoesUp, "That pattern goes up. Taking away %d makes it go down.", size)
	}
	return d.SetHint("Work out %d %s. Then check every jump.", s.first, s.formatChange(s.step)).
		SetScaffold(s.formatTerm(2), "What is %d %s?", s.first, s.formatChange(s.step)).
		AddSolutionLine("Make the first jump: %d %s = {%s}.", s.first, s.formatChange(s.step), s.formatTerm(2)).IllustrateLine(s.buildLabelledFlow(2)).
		AddSolutionLine("Keep making the same jump: %s.", s.formatTerms(termCount)).IllustrateLine(s.buildLabelledFlow(termCount))
}

func declareStepPatternsLesson(l *generator.LessonDraft) {
	s := sequence{first: l.SampleInt(1, 2), step: 3}
	line := diagram.NewLine(0, 12, 1)
	views := []item.ModelView{generator.NewView("Start", line.Mark(s.first), "The pattern starts at %d.", s.first)}
	for jumpCount := 1; jumpCount <= 3; jumpCount++ {
		views = append(views, generator.NewView(english.FormatCount(jumpCount, "jump"), line.JumpBy(s.first, s.step, jumpCount), "The rule is add %d. We get %s.", s.step, s.formatTerms(jumpCount+1)))
	}
	l.AddMeaning("A pattern can grow in equal jumps.").
		Explore("Make the jumps. What stays the same?", views...).
		AddLine("Every jump is the same size.").
		AddLine("The rule tells you the jump. Here is a new pattern.").
		AskAndConclude(func(g *generator.Sampler) *generator.Draft {
			return sequence{first: 10 * g.SampleInt(2, 5), step: 10}.generateGap(g, shownTermCount)
		})

	l.Level = 2
	l.AddWorkedExample(generateNextNumber)

	fives := sequence{first: 5 * l.SampleInt(1, 8), step: 5}
	byOne := fives.computeTerm(3) + computeUnitStep(fives.step)
	l.AddMisconception(ContinuesByOnes, "What comes after %s?", fives.formatTerms(3)).
		Contrast(
			generator.NewClaim(fives.buildLabelledFlow(4), "I made the same jump. It is %d.", fives.computeTerm(4)),
			generator.NewClaim(fives.buildLabelledFlow(3).AddStep("+ 1", strconv.Itoa(byOne)), "I counted on one. It is %d.", byOne)).
		AddLine("This pattern jumps by 5, so the next jump is 5 too.")

	l.AddFadedExample(generateNextNumber, 1)
	l.AddFadedExample(generateMissingNumber, 2)
}
