package patterns

import (
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

// generateGap asks for the term at position, among the first shownTermCount.
func (s sequence) generateGap(g *generator.Sampler, position int) *generator.Draft {
	prompt, knownPosition := "What number is missing?", 1
	if position == shownTermCount {
		prompt = "What number comes next?"
	}
	if position <= 2 {
		knownPosition = 3
	}
	hideGap := func(flow *diagram.Flow) *diagram.Flow { return flow.WithValue(position-1, diagram.Unknown) }
	key, common := s.formatTerm(position), s.withCommonDenominator()
	d := s.setJumpHelp(g.NewTyped(key, "%s", prompt), knownPosition).SetDiagram(hideGap(s.buildFlow(shownTermCount, "")))
	unsolved := hideGap(common.buildFlow(shownTermCount, ""))
	if !slices.Equal(unsolved.ListValues(), hideGap(s.buildFlow(shownTermCount, "")).ListValues()) {
		d.SetHint("Write every fraction with a denominator of %d. Then find the jump.", s.denominator).
			AddSolutionLine("Write every fraction with a denominator of %d.", s.denominator).IllustrateLine(unsolved)
	}
	d.AddSolutionLine("%s", common.formatJump(knownPosition)).IllustrateLine(unsolved.WithOperation(knownPosition-1, common.formatChange(s.step)))

	solved := common.buildLabelledFlow(shownTermCount).HighlightValue(position - 1)
	neighbour, change, action := s.computeTerm(position-1), s.step, "Every jump is the same"
	if position == 1 {
		neighbour, change, action = s.computeTerm(2), -s.step, "Go back one jump"
		solved = solved.WithInverse(0, common.formatChange(change))
	}
	d.AddSolutionLine("%s: %s %s = {%s}.", action, common.format(neighbour), common.formatChange(change), common.formatTerm(position)).IllustrateLine(solved)
	if key != common.formatTerm(position) {
		d.AddSolutionLine("In simplest form, that is %s.", key)
	}
	return s.addGapBuggyAnswers(d, neighbour, change)
}

// addGapBuggyAnswers adds the buggy answers to a question whose key is neighbour + change.
func (s sequence) addGapBuggyAnswers(d *generator.Draft, neighbour, change int) *generator.Draft {
	if change < 0 {
		d.AddBuggyAnswer(AlwaysGoesUp, s.format(neighbour+computeUpwardStep(change))).
			SetFeedback(AlwaysGoesUp, "Should your number be more or less than %s? Look at the others.", s.format(neighbour))
	}
	if s.isWhole() {
		d.AddBuggyAnswer(ContinuesByOnes, s.format(neighbour+computeUnitStep(change))).
			SetFeedback(ContinuesByOnes, "That is a jump of only one from %d. Check the other jumps.", neighbour)
	}
	if s.places > 0 && change > 0 {
		d.AddBuggyAnswer(buggyrules.SeparateNumbers, addDecimalPartsSeparately(s.format(neighbour), s.format(change))).
			SetFeedback(buggyrules.SeparateNumbers, "Add to %s place by place. Ten in any place trade for one in the next.", s.format(neighbour)).RequireDiagnostic()
	}
	return d
}

// generateRuleChoice asks for the rule that gives the first shownTermCount terms.
func (s sequence) generateRuleChoice(g *generator.Sampler) *generator.Draft {
	key, flow := s.formatRule(s.step), s.buildFlow(shownTermCount, "")
	// The options are two sizes in both directions, so that neither a size nor a direction stands out.
	otherSize := g.Pick(intmath.Abs(s.step)+1, intmath.Abs(computeUnitStep(s.step)))
	if s.step > 0 && !g.SampleOneIn(3) {
		otherSize = computeStepFromFirstTerm(s)
	}
	d := g.NewChoice(generator.ListOptions(key, s.formatRule(-s.step), s.formatRule(otherSize), s.formatRule(-otherSize)), "What is the rule for this pattern?").SetDiagram(flow)
	if s.step > 0 {
		d.AddBuggyAnswer(FirstTermAsStep, s.formatRule(computeStepFromFirstTerm(s))).
			SetFeedback(FirstTermAsStep, "%s is where the pattern starts. Look at the jump to %s.", s.formatTerm(1), s.formatTerm(2))
	} else {
		d.AddBuggyAnswer(AlwaysGoesUp, s.formatRule(computeUpwardStep(s.step))).
			SetFeedback(AlwaysGoesUp, "Is %s more or less than %s?", s.formatTerm(2), s.formatTerm(1))
	}
	if s.isWhole() {
		d.AddBuggyAnswer(ContinuesByOnes, s.formatRule(computeUnitStep(s.step)))
	}
	return s.setJumpHelp(d, 1).
		AddSolutionLine("%s", s.formatJump(1)).IllustrateLine(flow.WithOperation(0, s.formatChange(s.step))).
		AddSolutionLine("The other jumps are the same. %s each time.", key).IllustrateLine(s.buildLabelledFlow(shownTermCount))
}
