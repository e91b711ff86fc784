package decimals

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func declareDecimalsOnLineLesson(l *generator.LessonDraft) {
	start := 100 * l.SampleInt(1, 8)
	var views []item.ModelView
	for _, s := range []scale{{start, 10, 10, 1}, {start, 20, 5, 1}, {start, 50, 2, 1}} {
		views = append(views, generator.NewView(fmt.Sprintf("Cut into %d steps", s.stepCount), s.buildJumpLine().WithLabelStep(s.step).Jump(start, s.position()),
			"10 tenths shared among %d steps: each step is %s.", s.stepCount, generator.FormatDecimal(s.step, 2)))
	}
	zoomed := scale{start, 1, 10, 1}
	views = append(views, generator.NewView("Zoom in on one tenth", zoomed.buildJumpLine().Jump(start, zoomed.position()),
		"From %s to %s is 10 hundredths. Each of these 10 steps is 0.01.", zoomed.formatTick(0), zoomed.formatTick(10)))
	sampleLessonScale := func(g *generator.Sampler, step, stepCount int) scale {
		tick := g.SampleInt(2, stepCount-1)
		index := g.SampleMatching(2, 19, func(index int) bool { return index != tick && index != stepCount && index != 10 })
		return scale{step * stepCount * index, step, stepCount, tick}
	}
	l.AddMeaning("Decimals lie between the whole numbers on a number line.").
		Explore("Cut the line into equal steps. What is one step worth?", views...).
		AddLine("The scale of a line tells you what each step is worth. Always work it out first.").
		Ask(func(g *generator.Sampler) *generator.Draft { return sampleLessonScale(g, 10, 10).generatePlacement(g) }).
		AddLine("This line has 10 steps in one whole, so each step is 0.1.")

	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return sampleLessonScale(g, 1, 10).generateReading(g) })

	s := scale{100 * l.SampleInt(6, 9), 20, 5, l.SampleInt(2, 4)}
	correct, incorrect := s.buildJumpLine(), s.buildJumpLine()
	formatBuggyTick := func(tick int) string { return generator.FormatDecimal(s.start+10*tick, 2) }
	for tick := 1; tick < s.stepCount; tick++ {
		position, tone := s.start+tick*s.step, diagram.Blank
		if tick == s.tick {
			tone = diagram.Highlighted
		}
		correct, incorrect = correct.MarkAs(position, s.formatTick(tick), tone), incorrect.MarkAs(position, formatBuggyTick(tick), tone)
	}
	l.AddMisconception(StepsAreTenths, "A line from %s to %s has 5 equal steps. What number is %d steps after %[1]s?", s.formatTick(0), s.formatTick(5), s.tick).
		Contrast(
			generator.NewClaim(correct, "Each step is 0.2. It is %s.", s.formatTick(s.tick)),
			generator.NewClaim(incorrect, "Each step is 0.1. It is %s.", formatBuggyTick(s.tick))).
		AddLine("5 steps of 0.1 would reach only %s, not %s.", formatBuggyTick(5), s.formatTick(5)).
		AddLine("5 steps of 0.2 reach %s exactly. Check a step by counting to the end.", s.formatTick(5))

	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleLessonScale(g, 10, 10).generateReading(g) }, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleLessonScale(g, 20, 5).generateReading(g) }, 3)
}

func declareRoundDecimalsLesson(l *generator.LessonDraft) {
	whole := l.SampleInt(2, 8)
	buildView := func(tenthCount int, caption string) item.ModelView {
		n := number{10*whole + tenthCount, 1}
		return generator.NewView(n.String(), highlightNearerEnd(buildRoundingLine(n, 0), n.units), caption, n, n.roundTo(0))
	}
	l.AddMeaning("Rounding finds the nearest simpler number.").
		Explore("Move the number along the line. Which whole number is nearer?",
			buildView(l.SampleInt(1, 2), "%s is close to %s."), buildView(4, "%s is before halfway, so it is still nearer to %s."),
			buildView(5, "%s is exactly halfway. We agree to round it up, to %s."), buildView(l.SampleInt(7, 8), "%s is past halfway, so it is nearer to %s.")).
		AddLine("Before halfway, round down. From halfway on, round up.").
		AddLine("To round to the nearest tenth, use a line from one tenth to the next.")

	// The last digit is never 5, so the number is never the halfway point that a blank asks for.
	generateRoundingAt := func(places int) func(*generator.Sampler) *generator.Draft {
		return func(g *generator.Sampler) *generator.Draft {
			low := number{g.SampleInt(1, 9), 0}.padTo(places)
			if places > 0 {
				low.units += g.SampleInt(1, 8)
			}
			return generateRoundingTo(g, number{10*low.units + g.Pick(2, 3, 7, 8), places + 1}, places)
		}
	}
	l.AddWorkedExample(generateRoundingAt(1))

	n := number{100*l.SampleInt(1, 3) + 10*l.SampleInt(4, 6) + l.SampleInt(7, 8), 2}
	low, high := n.truncateTo(1), n.roundTo(1)
	line := buildRoundingLine(n, 1)
	l.AddMisconception(CutsOff, "What is %s, to the nearest tenth?", n).
		Contrast(
			generator.NewClaim(line.JumpAs(n.units, line.Max, ""), "It is past halfway. It rounds to %s.", high),
			generator.NewClaim(line.JumpAs(n.units, line.Min, ""), "I cut off the last digit. It rounds to %s.", low)).
		AddLine("%s is %s from %s, but only %s from %s.", n, number{n.digitAt(2), 2}.formatInUnits(), low, number{10 - n.digitAt(2), 2}.formatInUnits(), high).
		AddLine("Rounding goes to the nearer end, so it is %s.", high)

	l.AddFadedExample(generateRoundingAt(0), 1)
	l.AddFadedExample(generateRoundingAt(1), 3)
}
