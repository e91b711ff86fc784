package angles

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineMeasureAngles() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "measure-angles", Name: "Using a protractor", Topic: item.Angles, Year: 5,
		Description:    "Measures angles in degrees with a protractor, and finds where to draw an arm.",
		Prerequisites:  []item.SkillID{"name-angles", "number-line-whole"},
		Codes:          generator.ParseCodes("AC9M5M04", "4.MD.C.6"),
		Misconceptions: []item.MisconceptionID{readsOtherScale, countsMarksBackward, ignoresFirstArm},
		HomeActivity: "Rule three angles on scrap paper, facing different ways. Your child says whether each is acute or obtuse, then " +
			"measures it with the protractor from their pencil case. Finish by asking them to draw an angle of 125° for you to check.",
		GenerateLesson: generator.NewLesson(declareMeasureAnglesLesson),
	},
		generator.NewTemplateFrom("read", "reading an angle on a protractor", sampleReading, reading.generateMeasurement).WithWeight(2),
		generator.NewTemplateFrom("draw", "finding where to draw an arm", sampleReading, reading.generateDrawing),
		generator.NewTemplate("between", "measuring when no arm is on zero", generateOffsetMeasurement).AtLevels(2, 3),
	)
}

// protractorTolerance is the error, in degrees, that is accepted in reading a protractor.
const protractorTolerance = 1

// reading is an angle of degrees, one of whose arms is on the zero of scale.
type reading struct {
	degrees, tilt int
	scale         diagram.ProtractorScale
}

// sampleReading returns a multiple of ten at level 1, an odd multiple of five at level 2, and then a tilted angle between the marks.
func sampleReading(g *generator.Sampler) reading {
	tens := g.Pick(20, 30, 40, 50, 60, 70, 100, 110, 120, 130, 140, 150, 160)
	return reading{
		degrees: tens + g.SelectByLevel(0, 5, g.Pick(2, 3, 4, 6, 7, 8)),
		tilt:    g.SelectByLevel(0, 0, g.Pick(-15, -10, 0, 10, 15)),
		scale:   g.Pick(diagram.InnerScale, diagram.OuterScale),
	}
}

func (r reading) otherScale() diagram.ProtractorScale {
	return generator.ListKeyFirst(r.scale, diagram.InnerScale, diagram.OuterScale)[1]
}

func (r reading) listScaleOptions() []string {
	return []string{string(r.scale), string(r.otherScale())}
}

// buildBaseArm returns the protractor with only the arm that is on zero.
func (r reading) buildBaseArm() *diagram.Protractor {
	return &diagram.Protractor{Arms: []int{r.scale.Read(0)}, Tilt: r.tilt}
}

func (r reading) buildProtractor() *diagram.Protractor {
	return r.buildBaseArm().AddArm(r.scale.Read(r.degrees))
}

func (r reading) shadeTo(protractor *diagram.Protractor, degrees int) *diagram.Protractor {
	return protractor.ShadeScale(r.scale, r.scale.Read(degrees))
}

// explainMethod adds the help that chooses the scale on protractor, and counts along it to the last ten before the angle.
func (r reading) explainMethod(d *generator.Draft, protractor *diagram.Protractor) *generator.Draft {
	d.SetChoiceScaffold(r.listScaleOptions(), "One arm lies along the base line. Which scale has its 0 on that arm?").
		SetFeedback(readsOtherScale, "That is on the scale that has 180 on the first arm. Use the scale that starts from 0 there.").
		SetFeedback(countsMarksBackward, "Check which way the numbers grow on your scale. Count the small marks in that direction.").
		AddSolutionLine("One arm is on the 0 of the %s scale, so use that scale.", generator.FormatChoiceBlank(r.listScaleOptions()...)).IllustrateLine(r.shadeTo(protractor, 0))
	if tens := r.degrees / 10 * 10; tens != r.degrees {
		d.AddSolutionLine("Count up in tens as far as {%d}.", tens).IllustrateLine(r.shadeTo(protractor, tens))
	}
	return d
}

func (r reading) isBetweenMarks() bool { return r.degrees%5 != 0 }

func (r reading) generateMeasurement(g *generator.Sampler) *generator.Draft {
	protractor := r.buildProtractor()
	d := g.NewAngle(r.degrees, "Use the protractor to measure the angle.").SetDiagram(protractor).SetTolerance(protractorTolerance, straightAngle, 0).
		AddBuggyAnswer(readsOtherScale, generator.FormatDegrees(readOtherScale(r.degrees))).
		SetHint("Find the scale that has 0 on one arm. Count up along that scale to the other arm.")
	if r.isBetweenMarks() {
		d.AddBuggyAnswer(countsMarksBackward, generator.FormatDegrees(countMarksBackward(r.degrees)))
	}
	r.explainMethod(d, protractor)
	if extra := r.degrees % 10; extra > 0 {
		d.AddSolutionLine("The arm is %d degrees further on, so the angle is {%d}°.", extra, r.degrees)
	} else {
		d.AddSolutionLine("Count up in tens to the other arm. The angle is {%d}°.", r.degrees)
	}
	return d.IllustrateLine(r.shadeTo(protractor, r.degrees).WithLabel(generator.FormatDegrees(r.degrees)))
}

func (r reading) generateDrawing(g *generator.Sampler) *generator.Draft {
	nearMiss := r.degrees + g.Pick(-10, 10)
	if r.isBetweenMarks() {
		nearMiss = countMarksBackward(r.degrees)
	}
	// Closer dots would have overlapping letters.
	const minDotGap = 6
	if max(nearMiss-r.degrees, r.degrees-nearMiss) < minDotGap || nearMiss == rightAngle {
		return nil
	}
	sizes, protractor := g.Shuffle(r.degrees, nearMiss, readOtherScale(r.degrees), readOtherScale(nearMiss)), r.buildBaseArm()
	for _, size := range sizes {
		protractor.Dots = append(protractor.Dots, r.scale.Read(size))
	}
	d := g.NewMarkerChoice(slices.Index(sizes, r.degrees), len(sizes), "%s is drawing an angle of %d°. Which dot should the second arm go through?", g.SampleName(), r.degrees).
		SetDiagram(protractor).AddBuggyAnswer(readsOtherScale, generator.FormatMarker(slices.Index(sizes, readOtherScale(r.degrees)))).
		SetHint("Find the scale that has 0 on the arm. Count up along that scale to %d.", r.degrees)
	if r.isBetweenMarks() {
		d.AddBuggyAnswer(countsMarksBackward, generator.FormatMarker(slices.Index(sizes, nearMiss)))
	}
	return r.explainMethod(d, protractor).AddSolutionLine("Go on to %d, and draw the arm through dot %s.", r.degrees, d.Key()).
		IllustrateLine(r.shadeTo(protractor, r.degrees).AddArm(r.scale.Read(r.degrees)).WithLabel(generator.FormatDegrees(r.degrees)))
}

func generateOffsetMeasurement(g *generator.Sampler) *generator.Draft {
	step := g.SelectByLevel(10, 10, 5)
	first := sampleMultiple(g, 10, 80, step)
	second := sampleMultiple(g, first+30, 170, step)
	degrees, protractor := second-first, diagram.NewProtractor(first, second)
	if degrees == first {
		return nil
	}
	return g.NewAngle(degrees, "Use the protractor to measure the shaded angle.").SetDiagram(protractor).SetTolerance(protractorTolerance, straightAngle, 0).
		AddBuggyAnswer(ignoresFirstArm, generator.FormatDegrees(readFartherArm(first, second))).
		AddBuggyAnswer(ignoresFirstArm, generator.FormatDegrees(readFartherArm(diagram.OuterScale.Read(first), diagram.OuterScale.Read(second)))).
		SetFeedback(ignoresFirstArm, "That is the turn from 0 to one arm. This angle starts at the other arm, so read both.").
		SetHint("Neither arm is on 0. Read both arms on the same scale, then find the difference.").
		SetAngleScaffold(first, "On the inner scale, what is the smaller of the two readings?").
		AddSolutionLine("On the inner scale, one arm is at {%d}.", first).IllustrateLine(protractor.ShadeScale(diagram.InnerScale, first)).
		AddSolutionLine("On the same scale, the other arm is at {%d}.", second).IllustrateLine(protractor.ShadeScale(diagram.InnerScale, second)).
		AddSolutionLine("The angle is %d° − %d° = {%d}°.", second, first, degrees).
		IllustrateLine(protractor.ShadeScale(diagram.InnerScale, second).WithLabel(generator.FormatDegrees(degrees)))
}

func declareMeasureAnglesLesson(l *generator.LessonDraft) {
	newView := func(label string, r reading, caption string) item.ModelView {
		return generator.NewView(label, r.shadeTo(r.buildProtractor(), r.degrees).WithLabel(generator.FormatDegrees(r.degrees)), "%s The angle is %d°.", caption, r.degrees)
	}
	narrow := sampleMultiple(l.Sampler, 30, 60, 10)
	l.AddMeaning("We measure turn in degrees. A right angle is 90 degrees, or 90°.").
		Explore("The centre is on the point, and one arm is on 0. Turn the other arm.",
			newView("Acute", reading{degrees: narrow, scale: diagram.InnerScale}, "Count up from the 0 on the right."),
			newView("Right", reading{degrees: rightAngle, scale: diagram.InnerScale}, "This is a quarter turn."),
			newView("Obtuse", reading{degrees: narrow + 80, scale: diagram.InnerScale}, "Stay on the inner scale."),
			newView("From the left", reading{degrees: narrow, scale: diagram.OuterScale}, "Now the outer scale starts on the arm.")).
		AddLine("A protractor has two scales, so that you can start from either side.").AddLine("Always use the scale that has 0 on an arm.")
	l.AddWorkedExample(sampleReading(l.Sampler).generateMeasurement)

	r := reading{degrees: sampleMultiple(l.Sampler, 30, 70, 10), scale: l.Pick(diagram.InnerScale, diagram.OuterScale)}
	protractor := r.buildProtractor()
	l.AddMisconception(readsOtherScale, "Measure the angle.").
		Contrast(
			generator.NewClaim(r.shadeTo(protractor, r.degrees), "I used the %s scale. It is %d°.", r.scale, r.degrees),
			generator.NewClaim(protractor.ShadeScale(r.otherScale(), protractor.Arms[1]), "I used the %s scale. It is %d°.", r.otherScale(), readOtherScale(r.degrees))).
		AddLine("The angle is acute, so it must be less than 90°.").AddLine("The %s scale starts from 0 on the arm. It shows %d°.", r.scale, r.degrees)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleReading(g).generateMeasurement(g) }, 1)
	l.Level = 2
	l.AddFadedExample(sampleReading(l.Sampler).generateMeasurement, 2)
}
