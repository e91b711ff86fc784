package measures

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineReadBetweenMarks() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "read-between-marks", Name: "Reading between the numbers", Topic: item.Measures, Year: 4,
		Description:    "Works out what each space is worth, to read rulers, scales, jugs, timers and thermometers between their numbers.",
		Prerequisites:  []item.SkillID{"read-scales-and-jugs", "read-a-ruler", "division-facts"},
		Codes:          generator.ParseCodes("AC9M4M01", "4.MD.A.2", "3.MD.A.2"),
		Misconceptions: []item.MisconceptionID{CountsMarksAsOnes, CountsMarks, StopsAtNumberedMark, ReadsFarEnd},
		HomeActivity: "Find three things with marks on them, such as a measuring jug, an oven dial and a tape measure. For each, count the spaces " +
			"between two numbers and work out what one space is worth. Check by counting on to the next number.",
		GenerateLesson: generator.NewLesson(declareBetweenMarksLesson),
	},
		generator.NewTemplateFrom("kitchen", "reading scales and jugs between the numbers", sampleKitchenGauge, gaugeReading.generateReading).WithWeight(2),
		generator.NewTemplateFrom("thermometer", "reading thermometers and timers", sampleThermometerOrTimer, gaugeReading.generateReading),
		generator.NewTemplateFrom("ruler", "measuring in millimetres", sampleFineReading, fineReading.generateMillimetres),
		generator.NewTemplateFrom("space", "finding what one space is worth", sampleKitchenGauge, gaugeReading.generateSpaceValue),
	)
}

func sampleKitchenGauge(g *generator.Sampler) gaugeReading {
	return sampleReading(g, g.SelectByLevel(
		[]diagram.Gauge{newScale(gram, 400, 100, 10), newScale(kilogram, 50, 10, 2), newJug(200, 50, 10), newJug(600, 100, 50)},
		[]diagram.Gauge{newScale(gram, 500, 100, 20), newScale(kilogram, 100, 20, 5), newJug(400, 100, 20), newJug(500, 100, 25)},
		[]diagram.Gauge{newScale(gram, 1000, 200, 50), newScale(gram, 800, 200, 40), newScale(gram, 600, 100, 25), newJug(1000, 250, 50), newJug(2000, 500, 100), newJug(500, 100, 20)})...)
}

func sampleThermometerOrTimer(g *generator.Sampler) gaugeReading {
	newGauge := func(instrument diagram.Instrument, unit string, maximum, labelStep, tickStep int) diagram.Gauge {
		return diagram.Gauge{Instrument: instrument, Unit: unit, Max: maximum, LabelStep: labelStep, TickStep: tickStep}
	}
	return sampleReading(g, g.SelectByLevel(
		[]diagram.Gauge{newGauge(diagram.Thermometer, "°C", 25, 5, 1), newGauge(diagram.Thermometer, "°C", 50, 10, 5), newGauge(diagram.Timer, "min", 30, 5, 1)},
		[]diagram.Gauge{newGauge(diagram.Thermometer, "°C", 40, 10, 2), newGauge(diagram.Timer, "min", 60, 10, 2)},
		[]diagram.Gauge{newGauge(diagram.Thermometer, "°C", 100, 20, 5), newGauge(diagram.Thermometer, "°C", 50, 10, 2), newGauge(diagram.Timer, "min", 60, 20, 5)})...)
}

func (r gaugeReading) generateSpaceValue(g *generator.Sampler) *generator.Draft {
	d := g.NewTyped(strconv.Itoa(r.TickStep), "What is each small space on this %s worth?", r.Instrument).SetUnit(r.Unit).SetDiagram(r.Gauge).
		AddBuggyAnswer(CountsMarksAsOnes, "1").SetFeedback(CountsMarksAsOnes, "Count by ones from the mark at %d. Do you land on %d at the next number?", r.lowerLabel(), r.upperLabel()).
		SetHint("Count the spaces from %d to %d. They share that amount equally.", r.lowerLabel(), r.upperLabel()).IllustrateHint(r.ShadeRange(r.lowerLabel(), r.upperLabel())).
		SetScaffold(strconv.Itoa(r.LabelStep), "How much do all the spaces from %d to %d make together?", r.lowerLabel(), r.upperLabel())
	if spaceValue, ok := shareAmongMarks(r.Gauge); ok {
		d.AddBuggyAnswer(CountsMarks, strconv.Itoa(spaceValue)).SetFeedback(CountsMarks, "Count the spaces from %d to %d, not the marks between them.", r.lowerLabel(), r.upperLabel())
	}
	return r.explainSpaceValue(d)
}

// fineReading is an object on a ruler with millimetre marks. start, in whole centimetres, and length are in millimetres.
type fineReading struct {
	object        diagram.LongObject
	start, length int
}

// sampleFineReading ends at a half centimetre or just past a whole one at level 1, and does not start at zero at level 3.
func sampleFineReading(g *generator.Sampler) fineReading {
	extra := g.SelectByLevel(g.Pick(1, 2, 5), g.SampleInt(3, 9), g.SampleInt(1, 9))
	object, centimetreCount := sampleObject(g), g.SampleInt(2, g.SelectByLevel(6, 6, 4))
	if centimetreCount < 4 { // Too short for a pencil or a crayon.
		object = g.Pick(diagram.Ribbon, diagram.Straw)
	}
	return fineReading{object, millimetresPerCentimetre * g.SelectByLevel(0, 0, g.SampleInt(1, 2)), millimetresPerCentimetre*centimetreCount + extra}
}

// explainReading sets the diagram and adds help that counts whole centimetres, and then millimetres. format writes a
// length in millimetres as an answer.
func (r fineReading) explainReading(d *generator.Draft, format func(millimetres int) string) *generator.Draft {
	end, extra := r.start+r.length, r.length%millimetresPerCentimetre
	ruler := diagram.Ruler{End: 70, HasMillimetres: true}.AddObject(r.object, r.start, end)
	if r.start > 0 {
		d.AddBuggyAnswer(ReadsFarEnd, format(readFarEnd(r.start, r.length))).SetFeedback(ReadsFarEnd, "The %s starts at %d cm, not at 0.", r.object, r.start/millimetresPerCentimetre)
	}
	return d.SetDiagram(ruler).AddBuggyAnswer(StopsAtNumberedMark, format(stopAtLastNumber(r.length, millimetresPerCentimetre))).
		SetFeedback(StopsAtNumberedMark, "The %s goes past the %d. Count the small spaces too.", r.object, end/millimetresPerCentimetre).
		SetHint("Count the whole centimetres from %d first. Each small space after that is 1 mm.", r.start/millimetresPerCentimetre).
		SetScaffold(strconv.Itoa(r.length/millimetresPerCentimetre), "How many whole centimetres does the %s cover?", r.object).
		AddSolutionLine("It covers {%d} whole centimetres.", r.length/millimetresPerCentimetre).IllustrateLine(ruler.Count(r.start, end-extra)).
		AddSolutionLine("Each small space is 1 mm. It covers {%d} more.", extra).IllustrateLine(ruler.ShadeRange(end-extra, end).PointAt(end))
}

func (r fineReading) generateMillimetres(g *generator.Sampler) *generator.Draft {
	extra := r.length % millimetresPerCentimetre
	return r.explainReading(g.NewTyped(strconv.Itoa(r.length), "How long is the %s, in millimetres?", r.object).SetUnit(millimetre.symbol), strconv.Itoa).
		AddSolutionLine("Each centimetre is 10 mm: %d + %d = {%d} mm.", r.length-extra, extra, r.length)
}

func declareBetweenMarksLesson(l *generator.LessonDraft) {
	lower := 100 * l.SampleInt(1, 2)
	var views []item.ModelView
	for _, spaceCount := range []int{2, 4, 5, 10} {
		jug := newJug(300, 100, 100/spaceCount)
		views = append(views, generator.NewView(fmt.Sprintf("%d spaces", spaceCount), jug.WithReading(lower+jug.TickStep).ShadeRange(lower, lower+100),
			"%d spaces share 100 mL, so each is %d mL. One space past %d is %d mL.", spaceCount, jug.TickStep, lower, lower+jug.TickStep))
	}
	l.AddMeaning("A small space is not always worth 1.").
		Explore("The water is one space past a number. Change the number of spaces.", views...).
		AddLine("Divide the gap between two numbers by the number of spaces in it.").
		Ask(sampleReading(l.Sampler, newScale(gram, 200, 50, 10), newScale(kilogram, 80, 20, 5)).generateSpaceValue).
		AddLine("To check, count on by that amount. You should land on the next number.")
	generateReading := func(g *generator.Sampler) *generator.Draft { return sampleKitchenGauge(g).generateReading(g) }
	l.Level = 2
	l.AddWorkedExample(generateReading)
	gaugeReading{newScale(gram, 400, 100, 20).WithReading(100*l.SampleInt(1, 2) + 20*l.SampleInt(2, 3))}.addOnesContrast(l)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleThermometerOrTimer(g).generateReading(g) }, 1)
	l.AddFadedExample(generateReading, 2)
}
