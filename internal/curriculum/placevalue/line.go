package placevalue

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineNumberLine() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "number-line-whole", Name: "Numbers on a number line", Topic: item.PlaceValue, Year: 3,
		Description:    "Works out what each step on a number line is worth, to read a number from it or place one on it.",
		Prerequisites:  []item.SkillID{"compare-whole"},
		Codes:          generator.ParseCodes("AC9M3N01", "2.MD.B.6"),
		Misconceptions: []item.MisconceptionID{StepsAreOnes},
		GenerateLesson: generator.NewLesson(declareNumberLineLesson),
		HomeActivity: "Find a measuring jug or kitchen scales with marks between the numbers. Work out together what one " +
			"step is worth. Take turns to point at a mark for the other to name.",
	},
		generator.NewTemplateFrom("read", "reading a number from a line", sampleScale, scale.generateReading),
		generator.NewTemplateFrom("place", "placing a number on a line", sampleScale, scale.generatePlacement),
	)
}

// scale is a number line with its ends labelled, and a tick to ask about.
type scale struct{ start, step, stepCount, tick int }

func sampleScale(g *generator.Sampler) scale {
	s := g.Pick(g.SelectByLevel(
		[]scale{{step: 1, stepCount: 10}, {step: 10, stepCount: 10}, {step: 10, stepCount: 10}, {step: 2, stepCount: 5}},
		[]scale{{step: 10, stepCount: 10}, {step: 100, stepCount: 10}, {step: 5, stepCount: 10}, {step: 2, stepCount: 10}},
		[]scale{{step: 20, stepCount: 5}, {step: 25, stepCount: 4}, {step: 50, stepCount: 10}, {step: 200, stepCount: 5}, {step: 250, stepCount: 4}},
	)...)
	s.start, s.tick = g.SampleInt(0, 9)*s.span(), g.SampleInt(2, s.stepCount-1)
	return s
}

func (s scale) span() int   { return s.step * s.stepCount }
func (s scale) number() int { return s.start + s.tick*s.step }

func (s scale) buildDiagram() diagram.Diagram {
	return generator.NewNumberLineBetween(generator.FormatWholeNumber(s.start), generator.FormatWholeNumber(s.start+s.span()), s.stepCount)
}

func (s scale) buildLine() diagram.JumpLine {
	return diagram.NewLine(s.start, s.start+s.span(), s.step).WithEndLabels()
}

// buildCountedLine returns the line with a jump for each step up to the tick.
func (s scale) buildCountedLine() diagram.JumpLine {
	return s.buildLine().JumpBy(s.start, s.step, s.tick).Highlight(s.number())
}

// explainStep adds the help for finding the size of one step, drawn on line.
func (s scale) explainStep(d *generator.Draft, line diagram.JumpLine) *generator.Draft {
	start, end := generator.FormatWholeNumber(s.start), generator.FormatWholeNumber(s.start+s.span())
	return d.SetHint("Count the steps from %s to %s. Then work out what one step is worth.", start, end).
		SetScaffold(generator.FormatWholeNumber(s.step), "%d equal steps go from %s to %s. What is each step worth?", s.stepCount, start, end).
		AddSolutionLine("From %s to %s is a jump of {%d}.", start, end, s.span()).IllustrateLine(line.Jump(s.start, s.start+s.span())).
		AddSolutionLine("%d equal steps make %d, so each step is {%d}.", s.stepCount, s.span(), s.step).IllustrateLine(line.Jump(s.start, s.start+s.step))
}

func (s scale) generateReading(g *generator.Sampler) *generator.Draft {
	number := generator.FormatWholeNumber(s.number())
	return s.explainStep(g.NewTyped(number, "What number does the arrow point to?"), s.buildLine().Hide(s.number())).
		SetDiagram(generator.AddArrow(s.buildDiagram(), s.tick)).
		AddBuggyAnswer(StepsAreOnes, generator.FormatWholeNumber(s.start+s.tick)).
		SetFeedback(StepsAreOnes, "Try counting by ones all the way along. Do you land on %s?", generator.FormatWholeNumber(s.start+s.span())).
		AddSolutionLine("Count on %d steps from %s. You land on {%s}.", s.tick, generator.FormatWholeNumber(s.start), number).IllustrateLine(s.buildCountedLine())
}

func (s scale) generatePlacement(g *generator.Sampler) *generator.Draft {
	number := generator.FormatWholeNumber(s.number())
	return s.explainStep(g.NewLinePlacement(number, s.buildDiagram()), s.buildLine()).
		AddSolutionLine("Count on from %s. It takes {%d} steps to reach %s.", generator.FormatWholeNumber(s.start), s.tick, number).IllustrateLine(s.buildCountedLine())
}
