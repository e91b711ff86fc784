package decimals

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineDecimalsOnLine() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "decimals-on-line", Name: "Decimals on a number line", Topic: item.Decimals, Year: 4,
		Description:    "Finds and reads decimals on a number line, by working out what each step is worth.",
		Prerequisites:  []item.SkillID{"hundredths", "number-line-whole"},
		Codes:          generator.ParseCodes("AC9M4N01", "AC9M4N04", "4.NF.C.6"),
		Misconceptions: []item.MisconceptionID{StepsAreTenths},
		GenerateLesson: generator.NewLesson(declareDecimalsOnLineLesson),
		HomeActivity: "Look at the scale on a measuring jug, kitchen scales or a tape measure. Count the steps between two numbers " +
			"and work out what one step is worth. Take turns pointing at a mark for the other to read.",
	},
		generator.NewTemplate("place", "placing a decimal on a line", generatePlaceOnLine),
		generator.NewTemplate("read", "reading a decimal from a line", generateReadFromLine),
	)
}

// scale is a number line, measured in hundredths, with one of its ticks chosen.
type scale struct{ start, step, stepCount, tick int }

func sampleScale(g *generator.Sampler) scale {
	s := g.SelectByLevel(
		scale{step: 10, stepCount: 10},
		g.Pick(scale{step: 1, stepCount: 10}, scale{step: 20, stepCount: 5}),
		g.Pick(scale{step: 1, stepCount: 10}, scale{step: 20, stepCount: 10}, scale{step: 25, stepCount: 4}, scale{step: 2, stepCount: 5}, scale{step: 5, stepCount: 10}))
	s.start, s.tick = s.step*s.stepCount*g.SampleInt(0, g.SelectByLevel(9, 15, 25)), g.SampleInt(1, s.stepCount-1)
	return s
}

func (s scale) formatTick(tick int) string { return generator.FormatDecimal(s.start+tick*s.step, 2) }

func (s scale) buildDiagram() diagram.Diagram {
	return generator.NewNumberLineBetween(s.formatTick(0), s.formatTick(s.stepCount), s.stepCount)
}

// position returns the value of the chosen tick, in hundredths.
func (s scale) position() int { return s.start + s.tick*s.step }

func (s scale) buildJumpLine() diagram.JumpLine {
	return diagram.NewLine(s.start, s.start+s.stepCount*s.step, s.step).AsDecimals(2).WithEndLabels()
}

// explainStep adds the help that finds the size of a step. line is the diagram on which the first step is drawn.
func (s scale) explainStep(d *generator.Draft, line diagram.JumpLine) *generator.Draft {
	start, end, step := s.formatTick(0), s.formatTick(s.stepCount), generator.FormatDecimal(s.step, 2)
	length := number{s.stepCount * s.step, 2}
	if s.step%10 == 0 {
		length = length.truncateTo(1)
	}
	return d.SetHint("Count the steps from %s to %s, and work out what each step is worth.", start, end).
		SetFeedback(StepsAreTenths, "The steps on this line are not tenths. %d of them go from %s to %s.", s.stepCount, start, end).
		SetScaffold(step, "%d equal steps go from %s to %s. How much is each step worth?", s.stepCount, start, end).
		AddSolutionLine("From %s to %s is %s. There are %d steps, so each step is {%s}.", start, end, length.formatInUnits(), s.stepCount, step).
		IllustrateLine(line.Jump(s.start, s.start+s.step))
}

func generatePlaceOnLine(g *generator.Sampler) *generator.Draft {
	return sampleScale(g).generatePlacement(g)
}

func (s scale) generatePlacement(g *generator.Sampler) *generator.Draft {
	key, line, distance := s.formatTick(s.tick), s.buildJumpLine(), s.tick*s.step
	d := s.explainStep(g.NewLinePlacement(key, s.buildDiagram()), line)
	if s.start > 0 {
		d.AddSolutionLine("%s is {%s} more than %s.", key, generator.FormatDecimal(distance, 2), s.formatTick(0)).IllustrateLine(line.Jump(s.start, s.position()))
	}
	d.AddSolutionLine("Count by %s from %s. It takes %s to reach %s.", generator.FormatDecimal(s.step, 2), s.formatTick(0), formatBlankCount(s.tick, "step"), key).
		IllustrateLine(line.JumpAs(s.start, s.position(), english.FormatCount(s.tick, "step")).Highlight(s.position()))
	if g.Level > 1 && distance%10 == 0 && distance/10 < s.stepCount {
		d.AddBuggyAnswer(StepsAreTenths, s.formatTick(distance/10))
	}
	return d.RequireDiagnostic()
}

func generateReadFromLine(g *generator.Sampler) *generator.Draft {
	return sampleScale(g).generateReading(g)
}

func (s scale) generateReading(g *generator.Sampler) *generator.Draft {
	key, line, distance := s.formatTick(s.tick), s.buildJumpLine().Hide(s.position()), generator.FormatDecimal(s.tick*s.step, 2)
	d := s.explainStep(g.NewTyped(key, "What decimal is the arrow pointing at?"), line).
		SetDiagram(generator.AddArrow(s.buildDiagram(), s.tick)).SetFormat(answer.DecimalFormat).
		AddSolutionLine("The number is %s after %s.", formatBlankCount(s.tick, "step"), s.formatTick(0)).
		IllustrateLine(line.JumpAs(s.start, s.position(), english.FormatCount(s.tick, "step"))).
		AddSolutionLine("Count on %s of %s from %s to reach {%s}.", english.FormatCount(s.tick, "step"), generator.FormatDecimal(s.step, 2), s.formatTick(0), key).
		IllustrateLine(line.JumpAs(s.start, s.position(), "+"+distance).Highlight(s.position()))
	if g.Level > 1 {
		d.AddBuggyAnswer(StepsAreTenths, generator.FormatDecimal(s.start+10*s.tick, 2))
	}
	return d
}
