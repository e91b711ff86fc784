package measures

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// gaugeReading is an instrument with a reading above zero.
type gaugeReading struct{ diagram.Gauge }

func newScale(u metricUnit, maximum, labelStep, tickStep int) diagram.Gauge {
	return diagram.Gauge{Instrument: diagram.DialScale, Unit: u.symbol, Max: maximum, LabelStep: labelStep, TickStep: tickStep}
}

func newJug(maximum, labelStep, tickStep int) diagram.Gauge {
	return diagram.Gauge{Instrument: diagram.Jug, Unit: millilitre.symbol, Max: maximum, LabelStep: labelStep, TickStep: tickStep}
}

// sampleReading sets one of gauges to a mark inside its scale. The mark has no number, unless they all have.
func sampleReading(g *generator.Sampler, gauges ...diagram.Gauge) gaugeReading {
	gauge := g.Pick(gauges...)
	tick := g.SampleMatching(1, gauge.Max/gauge.TickStep-1, func(tick int) bool {
		return gauge.LabelStep == gauge.TickStep || tick*gauge.TickStep%gauge.LabelStep != 0
	})
	return gaugeReading{gauge.WithReading(tick * gauge.TickStep)}
}

func (r gaugeReading) spaceCount() int { return r.LabelStep / r.TickStep }

// lowerLabel and upperLabel are the numbered marks at or below the reading, and above it.
func (r gaugeReading) lowerLabel() int { return r.Reading - r.Reading%r.LabelStep }
func (r gaugeReading) upperLabel() int { return r.lowerLabel() + r.LabelStep }

// buildEnlargement shows the marks between the two numbers around the reading, on a number line.
func (r gaugeReading) buildEnlargement() diagram.JumpLine {
	return diagram.NewLine(r.lowerLabel(), r.upperLabel(), r.TickStep).WithEndLabels()
}

// explainSpaceValue adds the solution lines that find what one space is worth.
func (r gaugeReading) explainSpaceValue(d *generator.Draft) *generator.Draft {
	d.AddSolutionLine("From %d to %d there are {%d} equal spaces.", r.lowerLabel(), r.upperLabel(), r.spaceCount()).IllustrateLine(r.ShadeRange(r.lowerLabel(), r.upperLabel()))
	if r.spaceCount() == 2 {
		d.AddSolutionLine("They make %d %s, so each is half of that: {%d} %[2]s.", r.LabelStep, r.Unit, r.TickStep)
	} else {
		d.AddSolutionLine("They make %d %s, so each is %[1]d ÷ %[3]d = {%[4]d} %[2]s.", r.LabelStep, r.Unit, r.spaceCount(), r.TickStep)
	}
	return d.IllustrateLine(r.buildEnlargement().MarkAs(r.lowerLabel()+r.TickStep, "", diagram.Blank).Jump(r.lowerLabel(), r.lowerLabel()+r.TickStep))
}

var readingPrompts = map[diagram.Instrument]string{
	diagram.DialScale: "What mass does the scale show?", diagram.Jug: "How much water is in the jug?",
	diagram.Thermometer: "What temperature does the thermometer show?", diagram.Timer: "How much time does the timer show?",
}

func (r gaugeReading) generateReading(g *generator.Sampler) *generator.Draft {
	d := g.NewTyped(strconv.Itoa(r.Reading), "%s", readingPrompts[r.Instrument]).SetUnit(r.Unit).SetDiagram(r.Gauge)
	if r.TickStep > 1 {
		d.AddBuggyAnswer(CountsMarksAsOnes, strconv.Itoa(countMarksAsOnes(r.Gauge))).
			SetFeedback(CountsMarksAsOnes, "Count by ones from the mark at %d. Do you land on %d at the next number?", r.lowerLabel(), r.upperLabel())
	}
	if r.spaceCount() == 1 {
		return d.SetFeedback(CountsMarksAsOnes, "That counts the marks. Read the number beside the %s.", r.Instrument.Indicator()).
			SetHint("Start at 0. Follow the numbers until you reach the %s.", r.Instrument.Indicator()).
			SetChoiceScaffold([]string{fmt.Sprintf("By %ds", r.TickStep), fmt.Sprintf("By %ds", 10*r.TickStep), fmt.Sprintf("By %ds", 2*r.TickStep)}, "How do the numbers count up?").
			AddSolutionLine("The numbers go up by {%d} %s at each mark.", r.TickStep, r.Unit).IllustrateLine(r.ShadeRange(r.Reading, r.upperLabel())).
			AddSolutionLine("Count up to the %s. It is at {%d} %s.", r.Instrument.Indicator(), r.Reading, r.Unit).IllustrateLine(r.ShadeRange(0, r.Reading))
	}
	stepCount := (r.Reading - r.lowerLabel()) / r.TickStep
	if r.lowerLabel() > 0 {
		d.AddBuggyAnswer(StopsAtNumberedMark, strconv.Itoa(stopAtLastNumber(r.Reading, r.LabelStep))).
			SetFeedback(StopsAtNumberedMark, "The %s is past %d. Count on the extra part too.", r.Instrument.Indicator(), r.lowerLabel())
	}
	if spaceValue, ok := shareAmongMarks(r.Gauge); ok {
		d.AddBuggyAnswer(CountsMarks, strconv.Itoa(r.lowerLabel()+stepCount*spaceValue)).SetFeedback(CountsMarks, "Count the spaces from %d to %d, not the marks between them.", r.lowerLabel(), r.upperLabel())
	}
	d.SetHint("The %s is between %d and %d. First work out what each space there is worth.", r.Instrument.Indicator(), r.lowerLabel(), r.upperLabel()).
		IllustrateHint(r.ShadeRange(r.lowerLabel(), r.upperLabel())).
		SetScaffold(strconv.Itoa(r.spaceCount()), "How many equal spaces are there from %d to %d?", r.lowerLabel(), r.upperLabel())
	return r.explainSpaceValue(d).AddSolutionLine("Count on %s from %d. It shows {%d} %s.", english.FormatCount(stepCount, "space"), r.lowerLabel(), r.Reading, r.Unit).
		IllustrateLine(r.buildEnlargement().JumpBy(r.lowerLabel(), r.TickStep, stepCount).Highlight(r.Reading))
}

// addOnesContrast adds a lesson section that refutes counting each mark of r as one.
func (r gaugeReading) addOnesContrast(l *generator.LessonDraft) {
	lower, buggy := r.lowerLabel(), countMarksAsOnes(r.Gauge)
	l.AddMisconception(CountsMarksAsOnes, "The %s is %s past %d. What does the %s show?", r.Instrument.Indicator(), english.FormatCount(buggy-lower, "mark"), lower, r.Instrument).
		Contrast(
			generator.NewClaim(r.ShadeRange(lower, r.upperLabel()), "Each space is %d %s. It shows %d %[2]s.", r.TickStep, r.Unit, r.Reading),
			generator.NewClaim(r.ShadeRange(lower, r.Reading), "Each space is 1 %s. It shows %d %[1]s.", r.Unit, buggy)).
		AddLine("Counting by ones would reach only %d at the next number. But it says %d.", lower+r.spaceCount(), r.upperLabel()).
		AddLine("Counting by %ds lands on %d, so each space is %[1]d %[3]s.", r.TickStep, r.upperLabel(), r.Unit)
}
