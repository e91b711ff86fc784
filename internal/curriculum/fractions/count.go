package fractions

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineCountByFractions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "count-by-fractions", Name: "Counting by fractions", Topic: item.Fractions, Year: 4,
		Description:   "Counts on and back in halves, thirds, quarters and other parts, going past whole numbers.",
		Prerequisites: []item.SkillID{"fractions-on-line", "mixed-numerals"},
		Codes:         generator.ParseCodes("AC9M4N04", "4.NF.B.3"),
		HomeActivity: "Scoop rice or water with a quarter-cup measure, counting aloud together: one quarter, two quarters, " +
			"three quarters, one, one and a quarter. Stop at three cups, then count back as you scoop it out.",
		GenerateLesson: generator.NewLesson(declareCountByFractionsLesson),
	},
		generator.NewTemplateFrom("next", "continuing a count", sampleCountSequence, countSequence.generateNextTerm).WithWeight(2),
		generator.NewTemplateFrom("jumps", "counting on by several fractions", sampleBridgingCount, bridgingCount.generateLanding),
	)
}

func sampleCountingDenominator(g *generator.Sampler) int {
	return g.Pick(g.SelectByLevel([]int{2, 3, 4, 5}, []int{4, 5, 6, 8}, []int{3, 4, 5, 8, 10})...)
}

// sampleIsDescending returns false at level 1, and true for half of the samples above it.
func sampleIsDescending(g *generator.Sampler) bool { return g.Level > 1 && g.SampleOneIn(2) }

// countSequence is four terms of a count that reaches a whole number at next, or at the term before it.
type countSequence struct {
	next fraction
	// offset is the signed difference between consecutive numerators.
	offset int
}

// sampleCountSequence returns a count in unit fractions or, at the highest level, in jumps of 2 or 3 parts.
func sampleCountSequence(g *generator.Sampler) countSequence {
	for {
		denominator, offset := sampleCountingDenominator(g), 1
		if g.Level == item.MaxLevel {
			offset = g.SampleMatching(2, 3, func(n int) bool { return intmath.GCD(n, denominator) == 1 })
		}
		if sampleIsDescending(g) {
			offset = -offset
		}
		s := countSequence{fraction{offset * g.SampleInt(0, 1), denominator}.addWholes(g.SampleInt(1, g.SelectByLevel(4, 6, 5))), offset}
		if min(s.next.numerator, s.getEarlierTerm(3).numerator) > 0 {
			return s
		}
	}
}

// getEarlierTerm returns the term that is jumpCount jumps before next.
func (s countSequence) getEarlierTerm(jumpCount int) fraction {
	return fraction{s.next.numerator - jumpCount*s.offset, s.next.denominator}
}

// describeLastJump says how the jump of size step reaches, or leaves, a whole number.
func (s countSequence) describeLastJump(step fraction) string {
	last, whole := s.getEarlierTerm(1), fraction{step.denominator, step.denominator}
	switch isFromWhole := last.fractionalPart().numerator == 0; {
	case s.offset > 0 && isFromWhole:
		return fmt.Sprintf("The next jump starts at %s and goes %s past it.", last.formatMixed(), step)
	case s.offset > 0:
		return fmt.Sprintf("The next jump fills a whole, because %s + %s = %s.", last.fractionalPart(), step, whole)
	case !isFromWhole:
		return fmt.Sprintf("Jumping back %s from %s leaves just a whole number.", step, last.formatMixed())
	case last.wholePart() == 1:
		return fmt.Sprintf("Think of 1 as %s, then jump back %s.", whole, step)
	}
	return fmt.Sprintf("Think of %d as %d and %s, then jump back %s.", last.wholePart(), last.wholePart()-1, whole, step)
}

func (s countSequence) generateNextTerm(g *generator.Sampler) *generator.Draft {
	step, direction := fraction{s.offset, s.next.denominator}, "on"
	if s.offset < 0 {
		step.numerator, direction = -s.offset, "back"
	}
	first, second, last := s.getEarlierTerm(3), s.getEarlierTerm(2), s.getEarlierTerm(1)
	line := diagram.NewLine(min(first.numerator, s.next.numerator), max(first.numerator, s.next.numerator), 1).AsMixedNumbers(step.denominator).
		WithEndLabels().Mark(first.numerator, second.numerator, last.numerator).Hide(s.next.numerator)
	model := line
	for position := first.numerator; position != s.next.numerator; position += s.offset {
		model.Jumps = append(model.Jumps, diagram.Jump{From: position, To: position + s.offset})
	}
	// The default description counts steps, and a count can equal a key that is a whole number.
	altText := fmt.Sprintf("A number line with equal jumps from %s to %s, to %s, and to a question mark.", first.formatMixed(), second.formatMixed(), last.formatMixed())
	measured := line.JumpBy(first.numerator, s.offset, 2)
	extended := measured.Jump(last.numerator, s.next.numerator)
	return g.NewTyped(s.next.formatMixed(), "What number comes next?").
		SetDisplay("%s, %s, %s, □", first.formatMixed(), second.formatMixed(), last.formatMixed()).SetModel(model.ToDiagram().WithAltText(altText)).
		SetHint("Find the size of the jump from %s to %s. Then make the same jump from %s.", first.formatMixed(), second.formatMixed(), last.formatMixed()).
		SetScaffold(step.String(), "How big is the jump from %s to %s?", first.formatMixed(), second.formatMixed()).
		AddSolutionLine("Each jump counts %s by {%s}.", direction, step).IllustrateLine(measured).
		AddSolutionLine("%s", s.describeLastJump(step)).IllustrateLine(extended).
		AddSolutionLine("So the next number is {%s}.", s.next.formatMixed()).IllustrateLine(extended.Highlight(s.next.numerator))
}

// bridgingCount is a count that passes one whole number.
type bridgingCount struct {
	whole, denominator int
	// beforeCount and afterCount are the steps before and after whole. Each is from 1 to denominator − 1.
	beforeCount, afterCount int
	isDescending            bool
}

func sampleBridgingCount(g *generator.Sampler) bridgingCount {
	for {
		denominator := sampleCountingDenominator(g)
		c := bridgingCount{
			whole: g.SampleInt(g.SelectByLevel(1, 2, 4), g.SelectByLevel(3, 5, 9)), denominator: denominator,
			beforeCount: g.SampleInt(1, denominator-1), afterCount: g.SampleInt(1, denominator-1), isDescending: sampleIsDescending(g),
		}
		if stepCount := c.beforeCount + c.afterCount; stepCount != denominator && stepCount < denominator+g.Level {
			return c
		}
	}
}

// computeEnds returns the first and last numbers of the count.
func (c bridgingCount) computeEnds() (start, end fraction) {
	sign := 1
	if c.isDescending {
		sign = -1
	}
	return fraction{-sign * c.beforeCount, c.denominator}.addWholes(c.whole), fraction{sign * c.afterCount, c.denominator}.addWholes(c.whole)
}

func (c bridgingCount) getDirectionName() string {
	if c.isDescending {
		return "back"
	}
	return "on"
}

func (c bridgingCount) buildLine() numberLine { return numberLine{c.whole - 1, 2, c.denominator} }

func (c bridgingCount) formatPrompt() string {
	start, _ := c.computeEnds()
	distance := fraction{c.beforeCount + c.afterCount, c.denominator}
	return fmt.Sprintf("Start at %s. Count %s %s. Where do you land?", start.formatMixed(), c.getDirectionName(), distance.formatWords())
}

func (c bridgingCount) generateLanding(g *generator.Sampler) *generator.Draft {
	start, end := c.computeEnds()
	direction, partName, wholePosition := c.getDirectionName(), formatPartName(c.denominator), c.whole*c.denominator
	line := c.buildLine().buildWorkingLine().Mark(start.numerator)
	toWhole := line.Jump(start.numerator, wholePosition)
	pastWhole := toWhole.Jump(wholePosition, end.numerator)
	return g.NewTyped(end.formatMixed(), "%s", c.formatPrompt()).SetModel(line).
		SetHint("First count %s in %s from %s to %d. Then count the rest.", direction, partName, start.formatMixed(), c.whole).
		SetScaffold(generator.FormatWholeNumber(c.beforeCount), "How many %s take you from %s to %d?", partName, start.formatMixed(), c.whole).
		AddSolutionLine("From %s to %d is {%d} %s.", start.formatMixed(), c.whole, c.beforeCount,
			english.Pluralize(c.beforeCount, formatUnitName(c.denominator)+"|"+partName)).IllustrateLine(toWhole).
		AddSolutionLine("Find how many %s are still to count: %d − %d = {%d}.", partName, c.beforeCount+c.afterCount, c.beforeCount, c.afterCount).
		IllustrateLine(pastWhole.Hide(end.numerator)).
		AddSolutionLine("Count %s %s from %d. You land on {%s}.", direction, fraction{c.afterCount, c.denominator}.formatWords(), c.whole, end.formatMixed()).
		IllustrateLine(pastWhole.Highlight(end.numerator))
}
