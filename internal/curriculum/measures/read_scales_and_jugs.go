package measures

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineReadScalesAndJugs() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "read-scales-and-jugs", Name: "Reading scales and jugs", Topic: item.Measures, Year: 3,
		Description:    "Reads and compares masses and capacities at the numbered marks of a scale or jug, and halfway between them.",
		Prerequisites:  []item.SkillID{"choose-metric-units", "number-line-whole"},
		Codes:          generator.ParseCodes("AC9M3M02", "3.MD.A.2"),
		Misconceptions: []item.MisconceptionID{CountsMarksAsOnes, StopsAtNumberedMark},
		HomeActivity: "Pour water into a measuring jug and have your child read it at eye level. Ask how much more would reach 500 mL, then pour to " +
			"check. Weigh two pieces of fruit on the kitchen scales, and work out how much heavier one is.",
		GenerateLesson: generator.NewLesson(declareScalesLesson),
	},
		generator.NewTemplateFrom("scale", "reading a scale", sampleNumberedScale, gaugeReading.generateReading),
		generator.NewTemplateFrom("jug", "reading a jug", sampleNumberedJug, gaugeReading.generateReading),
		generator.NewTemplate("compare", "comparing two readings", generateReadingDifference),
		generator.NewTemplateFrom("fill", "finding how much more is needed", sampleNumberedJug, gaugeReading.generateAmountToAdd).AtLevels(2, 3),
	)
}

// sampleNumberedScale counts by ones or hundreds at level 1, and by other steps at level 2. At level 3 it reads halfway marks.
func sampleNumberedScale(g *generator.Sampler) gaugeReading {
	return sampleReading(g, g.SelectByLevel(
		[]diagram.Gauge{newScale(kilogram, 10, 1, 1), newScale(gram, 1000, 100, 100), newScale(gram, 600, 100, 100)},
		[]diagram.Gauge{newScale(gram, 500, 50, 50), newScale(gram, 200, 20, 20), newScale(kilogram, 50, 5, 5)},
		[]diagram.Gauge{newScale(gram, 1000, 200, 100), newScale(gram, 800, 100, 50), newScale(kilogram, 60, 10, 5), newScale(gram, 100, 20, 10)})...)
}

func sampleNumberedJug(g *generator.Sampler) gaugeReading {
	return sampleReading(g, g.SelectByLevel(
		[]diagram.Gauge{newJug(500, 100, 100), newJug(800, 100, 100), newJug(1000, 100, 100)},
		[]diagram.Gauge{newJug(500, 50, 50), newJug(300, 50, 50), newJug(200, 20, 20)},
		[]diagram.Gauge{newJug(1000, 200, 100), newJug(500, 100, 50), newJug(800, 100, 50), newJug(100, 20, 10)})...)
}

// describeReading completes a sentence that reads r, with the reading as a blank.
func (r gaugeReading) describeReading() string {
	if r.spaceCount() == 1 {
		return fmt.Sprintf("at {%d} %s", r.Reading, r.Unit)
	}
	return fmt.Sprintf("halfway between %d and %d, at {%d} %s", r.lowerLabel(), r.upperLabel(), r.Reading, r.Unit)
}

func generateReadingDifference(g *generator.Sampler) *generator.Draft {
	first := g.Pick(sampleNumberedScale, sampleNumberedJug)(g)
	second := sampleReading(g, first.Gauge)
	if first.Reading == second.Reading {
		return nil
	}
	more, less := max(first.Reading, second.Reading), min(first.Reading, second.Reading)
	names := orderOptions(first.Reading == more, "A", "B")
	buildPair := func(a, b diagram.Gauge) diagram.Source { return diagram.NewSideBySide(a, b).WithCaptions("A", "B") }
	firstShaded := first.ShadeRange(0, first.Reading)
	return g.NewTyped(strconv.Itoa(more-less), "How much more does %s %s show than %[1]s %[3]s?", first.Instrument, names[0], names[1]).SetUnit(first.Unit).SetDiagram(buildPair(first.Gauge, second.Gauge)).
		SetHint("Read each %s, counting up from 0. Then find the difference.", first.Instrument).
		SetScaffold(strconv.Itoa(more), "What does %s %s show?", first.Instrument, names[0]).
		AddSolutionLine("A is %s.", first.describeReading()).IllustrateLine(buildPair(firstShaded, second.Gauge)).
		AddSolutionLine("B is %s.", second.describeReading()).IllustrateLine(buildPair(firstShaded, second.ShadeRange(0, second.Reading))).
		AddSolutionLine("%d − %d = {%d} %s more.", more, less, more-less, first.Unit)
}

func (r gaugeReading) generateAmountToAdd(g *generator.Sampler) *generator.Draft {
	target := r.LabelStep * g.SampleInt(r.upperLabel()/r.LabelStep, r.Max/r.LabelStep)
	d := g.NewTyped(strconv.Itoa(target-r.Reading), "%s needs %d mL of water. How much more must go in the jug?", g.SampleName(), target).SetUnit(r.Unit).SetDiagram(r.Gauge).
		SetHint("Read the water level first. Then count up to %d.", target).
		SetScaffold(strconv.Itoa(r.Reading), "How many millilitres are in the jug now?")
	if r.spaceCount() > 1 {
		d.AddBuggyAnswer(StopsAtNumberedMark, strconv.Itoa(target-stopAtLastNumber(r.Reading, r.LabelStep))).SetFeedback(StopsAtNumberedMark, "The water is already past %d. Read the level exactly.", r.lowerLabel())
	}
	return d.AddSolutionLine("The water is %s.", r.describeReading()).IllustrateLine(r.ShadeRange(0, r.Reading)).
		AddSolutionLine("Count up from %d to %d. Add {%d} mL.", r.Reading, target, target-r.Reading).IllustrateLine(r.ShadeRange(r.Reading, target))
}

func declareScalesLesson(l *generator.LessonDraft) {
	jug, scale := newJug(500, 100, 100), newScale(gram, 600, 100, 100)
	poured, weighed := 100*l.SampleInt(3, 4), 100*l.SampleInt(2, 5)
	l.AddMeaning("Jugs and scales have a number line on them.").
		Explore("Tap to pour, then to weigh.",
			generator.NewView("Pour", jug.WithReading(100), "The water is level with 100. That is 100 millilitres, or 100 mL."),
			generator.NewView("Pour more", jug.WithReading(poured), "The level rises. Now there is %d mL.", poured),
			generator.NewView("Empty scale", scale, "On a scale, the line is bent round. The pointer starts at 0."),
			generator.NewView("Weigh", scale.WithReading(weighed).ShadeRange(0, weighed), "The pointer turns to %d. That is %[1]d grams, or %[1]d g.", weighed)).
		AddLine("Read the number, then look for the unit.").
		Ask(sampleNumberedJug(l.Sampler).generateReading).
		AddLine("Look across from the top of the water to the number.")
	l.Level = item.MaxLevel
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return sampleNumberedJug(g).generateReading(g) })
	gaugeReading{newJug(500, 100, 50).WithReading(100*l.SampleInt(1, 4) + 50)}.addOnesContrast(l)
	l.Level = 1
	l.AddFadedExample(generateReadingDifference, 1)
	l.Level = item.MaxLevel
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleNumberedScale(g).generateReading(g) }, 2)
}
