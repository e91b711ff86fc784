package fractions

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// fractionSum is the addition or subtraction of two fractions or mixed numbers.
type fractionSum struct {
	a, b          fraction
	isSubtraction bool
}

// sampleSum calls sampleOperands until the result is positive and, below the highest level, at most 1. At the highest
// level the result is above 1 or has a denominator above 10.
func sampleSum(g *generator.Sampler, sampleOperands func() (a, b fraction)) fractionSum {
	isSubtraction := g.SampleOneIn(g.SelectByLevel(4, 2, 2))
	for {
		a, b := sampleOperands()
		if g.SampleOneIn(2) {
			a, b = b, a
		}
		s := fractionSum{a, b, isSubtraction}
		total := s.total()
		isTooEasy := g.Level == item.MaxLevel && total.numerator <= total.denominator && total.denominator <= 10
		if total.numerator > 0 && !isTooEasy && (g.Level == item.MaxLevel || total.numerator <= total.denominator) {
			return s
		}
	}
}

func (s fractionSum) operator() string {
	if s.isSubtraction {
		return "−"
	}
	return "+"
}

func (s fractionSum) String() string {
	return fmt.Sprintf("%s %s %s", s.a.formatMixed(), s.operator(), s.b.formatMixed())
}

// withCommonDenominator returns s with both operands over their lowest common denominator.
func (s fractionSum) withCommonDenominator() fractionSum {
	common := generator.LCM(s.a.denominator, s.b.denominator)
	return fractionSum{s.a.withDenominator(common), s.b.withDenominator(common), s.isSubtraction}
}

func (s fractionSum) total() fraction {
	s = s.withCommonDenominator()
	if s.isSubtraction {
		return fraction{s.a.numerator - s.b.numerator, s.a.denominator}
	}
	return fraction{s.a.numerator + s.b.numerator, s.a.denominator}
}

func (s fractionSum) generateExpression(g *generator.Sampler) *generator.Draft {
	return s.explainMethod(g.NewExpression(s.String(), s.total().formatSimplest()))
}

// generateChoice combines two numerators with two denominators and reduces nothing, so that the key does not stand out.
// It rejects subtraction, because no pupil would choose an option such as 2/0.
func (s fractionSum) generateChoice(g *generator.Sampler) *generator.Draft {
	if s.isSubtraction {
		return nil
	}
	total, termwiseSum := s.total(), fraction{s.a.numerator + s.b.numerator, s.a.denominator + s.b.denominator}
	options := generator.ListOptions(total.String(), termwiseSum.String(), generator.FormatFraction(termwiseSum.numerator, total.denominator),
		generator.FormatFraction(total.numerator, termwiseSum.denominator))
	return s.explainMethod(g.NewChoice(options, "Choose the answer.").SetDisplay("%s", s).ApplyBuggyRules(s.String()))
}

func (s fractionSum) explainMethod(d *generator.Draft) *generator.Draft {
	if s.a.wholePart() > 0 {
		return s.explainMixed(d)
	}
	total := s.total()
	d.SetModel(generator.NewBarDiagram(s.a.toBar(), s.b.toBar()))
	if s.a.denominator != s.b.denominator {
		return explainSimplestForm(s.explainCommonDenominator(d), total)
	}
	partName := formatPartName(s.a.denominator)
	d.SetHint("Think of %s %s %s. The parts stay the same size.", s.a.formatWords(), s.operator(), s.b.formatWords()).
		SetScaffold(generator.FormatWholeNumber(total.numerator), "How many %s do %s and %s make?", partName, s.a.formatWords(), s.b.formatWords()).
		AddSolutionLine("The parts are all %s. Count them: %d %s %d = {%d}.", partName, s.a.numerator, s.operator(), s.b.numerator, total.numerator).
		IllustrateLine(s.buildResultBar()).
		AddSolutionLine("They are still the same size, so %s = %d/{%d}.", s, total.numerator, total.denominator).
		IllustrateLine(generator.NewImproperBar(total.numerator, total.denominator).WithLabel(total.String()))
	if s.isSubtraction {
		// The count of the remaining parts is the buggy answer of subtracting the denominators too, so it is not asked for.
		options := generator.ListOptions(fmt.Sprint(s.a.numerator, " − ", s.b.numerator), fmt.Sprint(s.a.denominator, " − ", s.b.numerator),
			fmt.Sprint(s.a.denominator, " − ", s.b.denominator))
		d.SetModel(s.a.toBar()).SetChoiceScaffold(options, "Which counts the %s that are left?", partName)
	}
	return explainSimplestForm(d, total)
}

// explainSimplestForm adds the line that writes f as a key is written, unless it is written so already.
func explainSimplestForm(d *generator.Draft, f fraction) *generator.Draft {
	if f.String() == f.formatSimplest() {
		return d
	}
	return d.AddSolutionLine("Written another way, %s.", f.formatSimplification())
}

// buildResultBar returns the first operand with the second added to it or crossed out. Their denominators must be equal.
func (s fractionSum) buildResultBar() diagram.Bar {
	if s.isSubtraction {
		return s.a.toBar().RemoveParts(s.b.numerator)
	}
	return s.a.toBar().AddParts(s.b.numerator, diagram.Secondary)
}

// setRenamingHelp sets the hint and scaffold that give two proper fractions their lowest common denominator.
func (s fractionSum) setRenamingHelp(d *generator.Draft) *generator.Draft {
	denominator := s.total().denominator
	if coarser, isRelated := s.findCoarserOperand(); isRelated {
		return d.SetHint("The parts need to be the same size. Rename %s with a denominator of %d.", coarser, denominator).
			SetScaffold(generator.FormatWholeNumber(coarser.withDenominator(denominator).numerator), "What goes in the box? %s = □/%d", coarser, denominator)
	}
	return d.SetHint("%s and %s have parts of different sizes. Give them the same denominator first.", s.a, s.b).
		SetScaffold(generator.FormatWholeNumber(denominator), "What is the smallest number that both %d and %d go into?", s.a.denominator, s.b.denominator)
}

// findCoarserOperand returns the operand with the smaller denominator, and whether that divides the other denominator.
func (s fractionSum) findCoarserOperand() (coarser fraction, isRelated bool) {
	if s.a.denominator < s.b.denominator {
		return s.a, s.b.denominator%s.a.denominator == 0
	}
	return s.b, s.a.denominator%s.b.denominator == 0
}

// explainCommonDenominator adds the help that renames two proper fractions with different denominators and combines them.
func (s fractionSum) explainCommonDenominator(d *generator.Draft) *generator.Draft {
	common, denominator := s.withCommonDenominator(), s.total().denominator
	operands := []fraction{s.a, s.b}
	bars := []diagram.Bar{s.a.toBar().WithLabel(s.a.String()), s.b.toBar().WithLabel(s.b.String())}
	if coarser, isRelated := s.findCoarserOperand(); isRelated {
		d.AddSolutionLine("The parts need to match. Look at the denominators: %d × {%d} = %d.", coarser.denominator, denominator/coarser.denominator, denominator).
			IllustrateLine(generator.NewBarDiagram(bars[0], bars[1]))
	} else {
		d.AddSolutionLine("The parts need to match. The smallest number that %d and %d both go into is {%d}.", s.a.denominator, s.b.denominator, denominator).
			IllustrateLine(generator.NewBarDiagram(bars[0], bars[1], generator.NewBar(0, denominator)))
	}
	for index, operand := range operands {
		if factor, renamed := denominator/operand.denominator, operand.withDenominator(denominator); factor > 1 {
			bars[index] = operand.toBar().CutParts(factor).WithLabel(renamed.String())
			d.AddSolutionLine("Cut each part of %s into %d: %[1]s = {%[3]d}/%[4]d.", operand, factor, renamed.numerator, denominator).
				IllustrateLine(generator.NewBarDiagram(bars[0], bars[1]))
		}
	}
	return s.setRenamingHelp(d).AddSolutionLine("Now count the parts: %s = {%d}/%d.", common, s.total().numerator, denominator).IllustrateLine(common.buildResultBar())
}

// storyTemplate is a word problem's format string, with verbs for a name and each number, and the unit of its answer.
type storyTemplate struct{ text, unit string }

func (s fractionSum) generateStory(g *generator.Sampler) *generator.Draft {
	if !s.a.isMeasurable() || !s.b.isMeasurable() {
		return s.generateFoodStory(g)
	}
	story := g.Pick(
		storyTemplate{"%s walks %s km to the creek, then %s km to the lookout. How far is that altogether?", "km"},
		storyTemplate{"%s mixes %s L of juice with %s L of soda water. How much drink does that make?", "L"},
		storyTemplate{"%s picks %s kg of plums and %s kg of apricots. How much fruit is that altogether?", "kg"})
	if s.isSubtraction {
		story = g.Pick(
			storyTemplate{"%s has %s m of ribbon and cuts off %s m. How much ribbon is left?", "m"},
			storyTemplate{"%s has %s kg of flour and uses %s kg to make damper. How much flour is left?", "kg"},
			storyTemplate{"%s is on a bush track that is %s km long, and has walked %s km. How far is there to go?", "km"})
	}
	return s.generateExpression(g).ConvertToStory().SetPrompt(story.text, g.SampleName(), s.a.formatMixed(), s.b.formatMixed()).SetUnit(story.unit)
}

// isMeasurable reports whether f is a realistic number of metres, litres or kilograms. 2/6 and 3/7 are not.
func (f fraction) isMeasurable() bool {
	return slices.Contains([]int{2, 4, 5, 10}, f.denominator) && f == f.reduce()
}

// generateFoodStory is generateStory for fractions that are not measurements. It rejects more than 12 slices,
// and a half that is written another way.
func (s fractionSum) generateFoodStory(g *generator.Sampler) *generator.Draft {
	if max(s.a.denominator, s.b.denominator) > 12 || slices.Contains([]fraction{s.a.reduce(), s.b.reduce()}, fraction{1, 2}) && s.a.denominator == s.b.denominator {
		return nil
	}
	story := "At a fete, one stall sells %s of a tray of slice and another sells %s of a tray. How much is that altogether, in trays?"
	switch {
	case s.isSubtraction && s.a.wholePart() > 0:
		story = "A fete stall has %s trays of slice and sells %s trays. How many trays are left?"
	case s.isSubtraction:
		story = "A fete stall has %s of a tray of slice and sells %s of a tray. How much of a tray is left?"
	case s.a.wholePart() > 0:
		story = "A fete stall sells %s trays of slice before lunch and %s trays after. How many trays is that altogether?"
	}
	return s.generateExpression(g).ConvertToStory().SetPrompt(story, s.a.formatMixed(), s.b.formatMixed())
}

// isSubtraction reports whether the expression that q displays is a subtraction.
func isSubtraction(q item.Question) bool { return strings.Contains(q.Body.Display, " − ") }
