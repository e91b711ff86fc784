package addsubtract

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineNumberPatterns() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "number-patterns", Name: "Number patterns", Topic: item.AddSubtract, Year: 3,
		Description:   "Finds the rule of a pattern that goes up or down in equal steps, and follows a rule to make one.",
		Prerequisites: []item.SkillID{"add-mentally", "step-patterns"},
		Codes:         generator.ParseCodes("AC9M3N07", "3.OA.D.9"),
		HomeActivity: "Think of a secret rule, such as \"start at 3 and add 4\". Say the numbers slowly until your child can " +
			"join in and tell you the rule. Then let them set one for you.",
		GenerateLesson: generator.NewLesson(declareNumberPatternsLesson),
	},
		generator.NewTemplate("next", "finding the next number",
			func(g *generator.Sampler) *generator.Draft { return sampleSequence(g).generateMissingTerm(g, 4) }),
		generator.NewTemplate("gap", "filling a gap in a pattern", func(g *generator.Sampler) *generator.Draft {
			return sampleSequence(g).generateMissingTerm(g, g.SampleInt(0, 3))
		}).AtLevels(2, 3),
		generator.NewTemplateFrom("name-the-rule", "naming the rule", sampleSequence, sequence.generateNameRule),
		generator.NewTemplateFrom("follow-the-rule", "following a rule", sampleSequence, sequence.generateFollowRule),
	)
}

// sequence is an arithmetic sequence of five terms.
type sequence struct {
	op    operation
	step  int
	terms []int
}

func sampleSequence(g *generator.Sampler) sequence {
	s := sequence{op: g.SelectByLevel(addition, sampleOperation(g), sampleOperation(g))}
	s.step = g.SelectByLevel(g.Pick(2, 3, 4, 5, 10), g.SampleInt(3, 9), g.Pick(7, 8, 9, 11, 12, 15, 20, 25))
	s.terms = digits.BuildSequence(g.SampleInt(g.SelectByLevel(1, 21, 21), g.SelectByLevel(20, 50, 120)), s.step, 5)
	if s.op == subtraction {
		slices.Reverse(s.terms)
	}
	return s
}

func formatRule(op operation, step int) string { return fmt.Sprintf("%s %d", op.verb(), step) }

// formatStep returns the operation from one term to the next: "+ 4".
func (s sequence) formatStep() string {
	return strings.TrimPrefix(s.op.formatExpression(0, s.step), "0 ")
}

// buildFlow returns a flow diagram of termTexts, with operationLabel on every arrow.
func buildFlow(termTexts []string, operationLabel string) *diagram.Flow {
	flow := diagram.NewFlow(termTexts[0])
	for _, text := range termTexts[1:] {
		flow = flow.AddStep(operationLabel, text)
	}
	return flow
}

// explainStep adds the help that finds the jump between the terms at pairIndex and pairIndex+1.
func (s sequence) explainStep(d *generator.Draft, termTexts []string, pairIndex int) *generator.Draft {
	from, to := s.terms[pairIndex], s.terms[pairIndex+1]
	direction := "up"
	if s.op == subtraction {
		direction = "down"
	}
	return d.SetModel(buildFlow(termTexts, "")).
		SetHint("Look at %d and %d. How does the pattern get from one to the next?", from, to).
		IllustrateHint(buildFlow(termTexts, "").WithOperation(pairIndex, diagram.Unknown)).
		SetScaffold(generator.FormatWholeNumber(s.step), "How big is the jump from %d to %d?", from, to).
		AddSolutionLine("From %d to %d, the pattern goes %s by {%d}.", from, to, direction, s.step).
		IllustrateLine(buildFlow(termTexts, "").WithOperation(pairIndex, s.formatStep())).
		AddSolutionLine("The other jumps match, so the rule is to %s each time.", formatRule(s.op, s.step)).IllustrateLine(buildFlow(termTexts, s.formatStep()))
}

func (s sequence) generateMissingTerm(g *generator.Sampler, hiddenIndex int) *generator.Draft {
	termTexts := digits.FormatEach(s.terms...)
	completed := buildFlow(termTexts, s.formatStep()).HighlightValue(hiddenIndex)
	termTexts[hiddenIndex] = "□"
	pairIndex := 0
	if hiddenIndex < 2 {
		pairIndex = 2
	}
	d := g.NewTyped(generator.FormatWholeNumber(s.terms[hiddenIndex]), "What number is missing from the pattern?").SetDisplay("%s", strings.Join(termTexts, ", "))
	s.explainStep(d, termTexts, pairIndex)
	if hiddenIndex == 0 {
		return d.AddSolutionLine("Go backwards from %d: %s.", s.terms[1], (-s.op).formatBlankEquation(s.terms[1], s.step)).IllustrateLine(completed)
	}
	return d.AddSolutionLine("Use the rule: %s.", s.op.formatBlankEquation(s.terms[hiddenIndex-1], s.step)).IllustrateLine(completed)
}

func (s sequence) generateNameRule(g *generator.Sampler) *generator.Draft {
	otherStep := s.step + g.Pick(-1, 1)
	options := generator.ListOptions(formatRule(s.op, s.step), formatRule(-s.op, s.step), formatRule(s.op, otherStep), formatRule(-s.op, otherStep))
	d := g.NewChoice(options, "What does this pattern do each time?").SetDisplay("%s", digits.Join(", ", s.terms...))
	return s.explainStep(d, digits.FormatEach(s.terms...), 0)
}

func (s sequence) generateFollowRule(g *generator.Sampler) *generator.Draft {
	lastIndex := g.SampleInt(g.SelectByLevel(2, 3, 3), 4)
	ordinals := []string{"first", "second", "third", "fourth", "fifth"}
	termTexts := make([]string, lastIndex+1)
	termTexts[0], termTexts[lastIndex] = generator.FormatWholeNumber(s.terms[0]), diagram.Unknown
	d := g.NewTyped(generator.FormatWholeNumber(s.terms[lastIndex]), "The first number in a pattern is %d. The rule is to %s each time. What is the %s number?",
		s.terms[0], formatRule(s.op, s.step), ordinals[lastIndex]).SetModel(buildFlow(termTexts, s.formatStep())).
		SetHint("Count %d as the first number. Then %s to get each of the others.", s.terms[0], formatRule(s.op, s.step)).
		SetScaffold(generator.FormatWholeNumber(s.terms[1]), "Find the second number. What is %s?", s.op.formatExpression(s.terms[0], s.step))
	for index := 1; index <= lastIndex; index++ {
		termTexts[index] = generator.FormatWholeNumber(s.terms[index])
		d.AddSolutionLine("The %s number is %s.", ordinals[index], s.op.formatBlankEquation(s.terms[index-1], s.step)).
			IllustrateLine(buildFlow(termTexts, s.formatStep()).HighlightValue(index))
	}
	return d
}
