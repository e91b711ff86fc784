package fractions

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineFractionsOnLine() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "fractions-on-line", Name: "Fractions on a number line", Topic: item.Fractions, Year: 4,
		Description:    "Sees a fraction as a number with its own place on a line, between 0 and 1 or beyond.",
		Prerequisites:  []item.SkillID{"name-fractions", "number-line-whole"},
		Codes:          generator.ParseCodes("AC9M4N04", "3.NF.A.2"),
		Misconceptions: []item.MisconceptionID{CountsMarks, LosesTheWhole},
		HomeActivity: "Lay out a piece of string with pegs for 0, 1 and 2. Take turns calling a fraction, such as 3/4 or 1 1/2, " +
			"and pegging it on. Check by folding the string between 0 and 1 into equal steps.",
		GenerateLesson: generator.NewLesson(declareFractionsOnLineLesson),
	},
		generator.NewTemplate("place", "placing a fraction on a line", generatePlaceOnLine),
		generator.NewTemplate("read", "reading a fraction from a line", generateReadFromLine),
	)
}

// numberLine spans wholeCount units from start. Each integer is labelled, and each unit is divided into denominator
// steps.
type numberLine struct{ start, wholeCount, denominator int }

// sampleNumberLine returns a line from 0 to 1 at level 1 and from 0 to 2 at level 2. At level 3 it is longer, or starts
// above 0.
func sampleNumberLine(g *generator.Sampler) numberLine {
	switch {
	case g.Level == 1:
		return numberLine{0, 1, g.Pick(3, 4, 5, 6, 8, 10, 12)}
	case g.Level == 2:
		return numberLine{0, 2, g.SampleInt(2, 6)}
	case g.SampleOneIn(2):
		return numberLine{0, 3, g.SampleInt(3, 4)}
	}
	return numberLine{g.SampleInt(1, 6), 2, g.SampleInt(3, 6)}
}

func (line numberLine) stepCount() int { return line.wholeCount * line.denominator }

func (line numberLine) valueAt(tick int) fraction {
	return fraction{tick, line.denominator}.addWholes(line.start)
}

func (line numberLine) sampleUnlabelledTick(g *generator.Sampler) int {
	return line.denominator*g.SampleInt(0, line.wholeCount-1) + sampleProper(g, line.denominator).numerator
}

func (line numberLine) buildDiagram() diagram.Diagram {
	return generator.NewNumberLine(line.stepCount(), func(tick int) string {
		if tick%line.denominator != 0 {
			return ""
		}
		return line.valueAt(tick).formatMixed()
	})
}

// buildWorkingLine returns line as a figure whose positions are numerators.
func (line numberLine) buildWorkingLine() diagram.JumpLine {
	return diagram.NewLine(line.valueAt(0).numerator, line.valueAt(line.stepCount()).numerator, 1).AsMixedNumbers(line.denominator).WithLabelStep(line.denominator)
}

// numberSteps returns line with a numbered jump for each step from position start to position end.
func numberSteps(line diagram.JumpLine, start, end int) diagram.JumpLine {
	line.Jumps = nil
	for position := start; position < end; position++ {
		line.Jumps = append(line.Jumps, diagram.Jump{From: position, To: position + 1, Label: generator.FormatWholeNumber(position - start + 1)})
	}
	return line
}

// explainStepSize adds the help that finds the size of a step, illustrated on workingLine.
func (line numberLine) explainStepSize(d *generator.Draft, workingLine diagram.JumpLine) *generator.Draft {
	start, step := line.valueAt(0).numerator, fraction{1, line.denominator}
	oneStep := workingLine
	oneStep.Jumps = []diagram.Jump{{From: start, To: start + 1, Label: step.String()}}
	return d.SetHint("Count the equal steps from %d to %d. That tells you what fraction each step is.", line.start, line.start+1).
		SetScaffold(generator.FormatWholeNumber(line.denominator), "How many equal steps are there from %d to %d?", line.start, line.start+1).
		SetFeedback(LosesTheWhole, "This line shows %d wholes. One whole is only from %d to %d.", line.wholeCount, line.start, line.start+1).
		AddSolutionLine("From %d to %d there are {%d} equal steps.", line.start, line.start+1, line.denominator).
		IllustrateLine(numberSteps(workingLine, start, start+line.denominator)).
		AddSolutionLine("So each step is %s.", step).IllustrateLine(oneStep)
}

// explainPlacement adds the solution line that counts from the whole number origin to number, written as numberText.
func (line numberLine) explainPlacement(d *generator.Draft, origin int, number fraction, numberText string) *generator.Draft {
	start := origin * line.denominator
	return d.AddSolutionLine("Start at %d and count %s to reach %s.", origin, english.FormatCount(number.numerator-start, "step"), numberText).
		IllustrateLine(numberSteps(line.buildWorkingLine(), start, number.numerator).MarkAs(number.numerator, numberText, diagram.Highlighted))
}

func generatePlaceOnLine(g *generator.Sampler) *generator.Draft {
	line := sampleNumberLine(g)
	tick := line.sampleUnlabelledTick(g)
	number := line.valueAt(tick)
	numberText, origin := number.formatMixed(), number.wholePart()
	if line.start == 0 && g.SampleOneIn(2) {
		numberText, origin = number.String(), 0
	}
	d := g.NewLinePlacement(numberText, line.buildDiagram()).
		SetFeedback(CountsMarks, "Count the steps between the marks, not the marks. At %d you have not taken a step yet.", origin)
	if number.fractionalPart().numerator > 1 {
		d.AddBuggyAnswer(CountsMarks, line.valueAt(tick-1).String())
	}
	if line.wholeCount > 1 && number.wholePart() == 0 {
		d.AddBuggyAnswer(LosesTheWhole, line.valueAt(tick*line.wholeCount).String())
	}
	return line.explainPlacement(line.explainStepSize(d, line.buildWorkingLine()), origin, number, numberText)
}

func generateReadFromLine(g *generator.Sampler) *generator.Draft {
	line := sampleNumberLine(g)
	return line.generateReading(g, line.sampleUnlabelledTick(g))
}

// generateReading asks for the number at index tick.
func (line numberLine) generateReading(g *generator.Sampler, tick int) *generator.Draft {
	number := line.valueAt(tick)
	whole, stepCount := number.wholePart(), number.fractionalPart().numerator
	d := g.NewTyped(number.formatMixed(), "What number is the arrow pointing at? Use a fraction in your answer.").
		SetDiagram(generator.AddArrow(line.buildDiagram(), tick)).
		AddBuggyAnswer(CountsMarks, fraction{stepCount + 1, line.denominator + 1}.addWholes(whole).formatMixed()).
		AddBuggyAnswer(CountsMarks, fraction{stepCount, line.denominator + 1}.addWholes(whole).formatMixed()).
		SetFeedback(CountsMarks, "Check the denominator. Count the steps from %d to %d, not the marks.", whole, whole+1)
	if line.wholeCount > 1 {
		d.AddBuggyAnswer(LosesTheWhole, fraction{tick, line.stepCount()}.addWholes(line.start).formatMixed())
	}
	workingLine := line.buildWorkingLine().Hide(number.numerator)
	counted := numberSteps(workingLine, number.numerator-stepCount, number.numerator)
	return line.explainStepSize(d, workingLine).
		AddSolutionLine("The number is %s past %d.", english.FormatCount(stepCount, "step"), whole).IllustrateLine(counted).
		AddSolutionLine("So it is {%s}.", number.formatMixed()).IllustrateLine(counted.Highlight(number.numerator))
}
