package integers

import (
	"cmp"
	"fmt"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineIntegersOnLine() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "integers-on-line", Name: "Numbers below zero", Topic: item.Integers, Year: 6,
		Description:    "Finds negative numbers on a number line, and uses them for temperatures, depths and money owed.",
		Prerequisites:  []item.SkillID{"number-line-whole"},
		Codes:          generator.ParseCodes("AC9M6N01", "6.NS.C.5", "6.NS.C.6"),
		Misconceptions: []item.MisconceptionID{buggyrules.DropsSign},
		HomeActivity: "Draw a tall thermometer from −20 to 20. Mark the freezer (−18), the fridge (4) and a frosty Canberra " +
			"morning (−5). Take turns naming a temperature for the other to point to.",
		GenerateLesson: generator.NewLesson(declareIntegersOnLineLesson),
	},
		generator.NewTemplateFrom("place", "placing a number on a line", sampleIntegerScale, scale.generatePlacement).WithWeight(2),
		generator.NewTemplateFrom("read", "reading a number from a line", sampleIntegerScale, scale.generateReadArrow).WithWeight(2),
		generator.NewTemplate("meaning", "writing everyday amounts as negative numbers", generateIntegerFromWords).
			WithTrivialCases(hasNonNegativeKey),
	)
}

func defineNegativeRationals() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "negative-rationals", Name: "Negative fractions and decimals", Topic: item.Integers, Year: 7,
		Description:    "Places and orders numbers such as −1.5 and −3/4, which lie between the integers.",
		Prerequisites:  []item.SkillID{"compare-integers", "fractions-on-line", "fractions-as-decimals"},
		Codes:          generator.ParseCodes("AC9M7N04", "6.NS.C.6", "6.NS.C.7"),
		Misconceptions: []item.MisconceptionID{buggyrules.DropsSign, buggyrules.ComparesWithoutSign},
		HomeActivity: "Draw a line from −2 to 2 and mark 1/2, 0.75 and 1 1/4. Fold the paper at 0 and mark where each one lands. " +
			"Name the new points, then read all six from smallest to largest.",
		GenerateLesson: generator.NewLesson(declareNegativeRationalsLesson),
	},
		generator.NewTemplateFrom("place", "placing one on a line", sampleFractionScale, scale.generatePlacement),
		generator.NewTemplateFrom("read", "reading one from a line", sampleFractionScale, scale.generateReadArrow),
		generator.NewTemplate("order", "putting them in order", generateRationalOrder),
	)
}

// scaleStepCount is the maximum number of steps that fits a phone screen.
const scaleStepCount = 12

// scale is a number line through zero. Positions on it are counted in steps from zero.
type scale struct {
	// zeroTick is the index of the tick for 0.
	zeroTick       int
	formatPosition func(position int) string
	isLabelled     func(position int) bool
	// referencePosition is a labelled position, from which the size of a step is worked out.
	referencePosition int
	// workingLine illustrates the worked solution. One step is stepLength of its units.
	workingLine diagram.JumpLine
	stepLength  int
}

// sampleIntegerScale returns a scale with steps of 1 at level 1, and larger steps above it. It has at most three
// labels, none of them negative at the highest level.
func sampleIntegerScale(g *generator.Sampler) scale {
	step := g.SelectByLevel(1, g.Pick(2, 5, 10), g.Pick(3, 4, 20, 25, 50))
	zeroTick, labelledPosition := g.SampleInt(5, 9), g.SampleInt(2, 3)
	return scale{
		zeroTick:       zeroTick,
		formatPosition: func(position int) string { return generator.FormatWholeNumber(position * step) },
		isLabelled: func(position int) bool {
			return position == 0 || position == labelledPosition || (position == -zeroTick && g.Level < item.MaxLevel)
		},
		referencePosition: labelledPosition,
		workingLine:       newWorkingLine(zeroTick, step).WithEndLabels().MarkAs(0, "0", diagram.Blank), stepLength: step,
	}
}

// sampleFractionScale returns a scale that labels the integers and divides each unit into equal parts.
func sampleFractionScale(g *generator.Sampler) scale {
	partCount := g.Pick(g.SelectByLevel([]int{2, 4}, []int{3, 4, 5}, []int{3, 5, 6})...)
	zeroTick := partCount * g.SampleInt(1, scaleStepCount/partCount)
	s := scale{
		zeroTick:          zeroTick,
		formatPosition:    func(position int) string { return generator.FormatMixedNumber(position, partCount) },
		isLabelled:        func(position int) bool { return position%partCount == 0 },
		referencePosition: -partCount,
		workingLine:       newWorkingLine(zeroTick, 1).AsMixedNumbers(partCount).WithLabelStep(partCount), stepLength: 1,
	}
	if stepHundredths := 100 / partCount; 100%partCount == 0 && g.SampleOneIn(2) {
		s.formatPosition = func(position int) string { return generator.FormatDecimal(position*stepHundredths, 2) }
		s.workingLine, s.stepLength = newWorkingLine(zeroTick, stepHundredths).AsDecimals(2).WithLabelStep(100), stepHundredths
	}
	return s
}

func newWorkingLine(zeroTick, stepLength int) diagram.JumpLine {
	return diagram.NewLine(-zeroTick*stepLength, (scaleStepCount-zeroTick)*stepLength, stepLength)
}

func (s scale) buildDiagram() diagram.Diagram {
	return generator.NewNumberLine(scaleStepCount, func(tick int) string {
		if !s.isLabelled(tick - s.zeroTick) {
			return ""
		}
		return s.formatPosition(tick - s.zeroTick)
	})
}

// sampleNegativePosition returns an unlabelled position left of zero.
func (s scale) sampleNegativePosition(g *generator.Sampler) int {
	return -g.SampleMatching(1, s.zeroTick, func(distance int) bool { return !s.isLabelled(-distance) })
}

// countSteps returns workingLine with a numbered jump for each step from start to position, which is highlighted.
func (s scale) countSteps(start, position int) diagram.JumpLine {
	line, direction := s.workingLine, cmp.Compare(position, start)
	for index := range intmath.Abs(position - start) {
		from, to := (start+index*direction)*s.stepLength, (start+(index+1)*direction)*s.stepLength
		line = line.JumpAs(from, to, generator.FormatWholeNumber(index+1)).MarkAs(to, "", diagram.Blank)
	}
	return line.MarkAs(position*s.stepLength, s.formatPosition(position), diagram.Highlighted)
}

// findCountingStart returns the nearest labelled position to the right of position, which is negative.
func (s scale) findCountingStart(position int) int {
	for !s.isLabelled(position) {
		position++
	}
	return position
}

// describeSteps returns "3 steps of 25", or "3 steps" if each step is 1.
func (s scale) describeSteps(stepCount int) string {
	if s.formatPosition(1) == "1" {
		return english.FormatCount(stepCount, "step")
	}
	return english.FormatCount(stepCount, "step") + " of " + s.formatPosition(1)
}

// describeDistance returns a sentence that multiplies stepCount by the step size, or "" if either is 1.
func (s scale) describeDistance(stepCount int) string {
	if stepCount == 1 || s.formatPosition(1) == "1" {
		return ""
	}
	return fmt.Sprintf(" %s make %s.", s.describeSteps(stepCount), s.formatPosition(stepCount))
}

// explainStepSize adds the help that works out the size of a step.
func (s scale) explainStepSize(d *generator.Draft, position int) *generator.Draft {
	reference := s.formatPosition(s.referencePosition)
	return d.AddBuggyAnswer(buggyrules.DropsSign, s.formatPosition(-position)).
		SetHint("Use the marks from 0 to %s to work out how big each step is. Left of 0 is negative.", reference).
		SetScaffold(s.formatPosition(1), "Look at the steps from 0 to %s. How big is each step?", reference).
		AddSolutionLine("From 0 to %s is %d equal steps, so each step is {%s}.", reference, intmath.Abs(s.referencePosition), s.formatPosition(1)).
		IllustrateLine(s.countSteps(0, s.referencePosition))
}

func (s scale) generatePlacement(g *generator.Sampler) *generator.Draft {
	position := s.sampleNegativePosition(g)
	number, start := s.formatPosition(position), s.findCountingStart(position)
	return s.explainStepSize(g.NewLinePlacement(number, s.buildDiagram()), position).
		SetFeedback(buggyrules.DropsSign, "That mark is %s. Which side of 0 does the minus sign in %s put it on?", s.formatPosition(-position), number).
		AddSolutionLine("%s is negative, so it is to the {left|right} of 0.", number).IllustrateLine(s.workingLine.Shade(-s.zeroTick*s.stepLength, 0)).
		AddSolutionLine("Count %s to the left of %s to reach %s.", s.describeSteps(start-position), s.formatPosition(start), number).
		IllustrateLine(s.countSteps(start, position))
}

func (s scale) generateReadArrow(g *generator.Sampler) *generator.Draft {
	position := s.sampleNegativePosition(g)
	number, start := s.formatPosition(position), s.findCountingStart(position)
	d := g.NewTyped(number, "What number is the arrow pointing at?").SetDiagram(generator.AddArrow(s.buildDiagram(), s.zeroTick+position))
	return s.explainStepSize(d, position).
		SetFeedback(buggyrules.DropsSign, "%s is to the right of 0. Which side of 0 is the arrow on?", s.formatPosition(-position)).
		AddSolutionLine("The arrow is %s to the left of %s.%s", english.FormatCount(start-position, "step"), s.formatPosition(start), s.describeDistance(start-position)).
		IllustrateLine(s.countSteps(start, position).Hide(position*s.stepLength)).
		AddSolutionLine("Left of 0 is negative, so the number is {%s}.", number).
		IllustrateLine(s.countSteps(start, position))
}

func generateIntegerFromWords(g *generator.Sampler) *generator.Draft {
	type scenario struct {
		text, zero, zeroLabel, below, above string
		// magnitudes holds the largest magnitude at each level, which is less than every magnitude at the next.
		magnitudes [item.MaxLevel]int
	}
	story := g.Pick(
		scenario{"In the snowfields it is %d degrees %s zero. Write the temperature as an integer.", "freezing point", "freezing", "below", "above", [...]int{6, 11, 16}},
		scenario{"A lift stops %d floors %s the ground floor, which is floor 0. Write its floor as an integer.", "the ground floor", "ground", "below", "above", [...]int{3, 5, 8}},
		scenario{"A rock ledge is %d m %s sea level. Write its height as an integer.", "sea level", "sea level", "below", "above", [...]int{20, 60, 150}},
		scenario{"A market stall makes a $%d %s. Write its result as an integer.", "breaking even", "break even", "loss", "profit", [...]int{20, 60, 150}})
	maxMagnitude := story.magnitudes[g.Level-1]
	n := -g.SampleInt(g.SelectByLevel(1, story.magnitudes[0], story.magnitudes[1])+1, maxMagnitude)
	word, sides := story.below, generator.ListOptions("below", "above")
	if g.SampleOneIn(4) {
		n, word, sides = -n, story.above, generator.ListOptions("above", "below")
	}
	line := diagram.NewOpenLine(-intmath.Abs(n), 0, intmath.Abs(n)).AsVertical().MarkAs(0, "0 "+story.zeroLabel, diagram.Blank)
	d := g.NewTyped(generator.FormatWholeNumber(n), story.text, intmath.Abs(n), word).SetModel(line).
		SetHint("0 stands for %s. Decide which side of 0 the %d is on, and whether it needs a sign.", story.zero, intmath.Abs(n)).
		SetChoiceScaffold(generator.ListOptions("Below zero", "Above zero"), "Which numbers are written with a minus sign?").
		AddSolutionLine("0 stands for %s. This is %d {%s} it.", story.zero, intmath.Abs(n), strings.Join(sides, "|")).IllustrateLine(line.Hide(n)).
		AddSolutionLine("%d %s zero is written {%s}.", intmath.Abs(n), sides[0], generator.FormatWholeNumber(n)).IllustrateLine(line.Highlight(n))
	if n < 0 {
		d.AddBuggyAnswer(buggyrules.DropsSign, generator.FormatWholeNumber(-n)).
			SetFeedback(buggyrules.DropsSign, "%d by itself means above zero. How can you show the other side of zero?", -n)
	}
	return d
}
