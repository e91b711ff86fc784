package transformations

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func defineRotateCoordinates() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "rotate-coordinates", Name: "Rotating with coordinates", Topic: item.Transformations, Year: 7,
		Description:    "Finds the coordinates of an image after a rotation of 90°, 180° or 270° about the origin or another point.",
		Prerequisites:  []item.SkillID{"transform-coordinates", "rotate-shapes"},
		Codes:          generator.ParseCodes("AC9M7SP03", "8.G.A.3"),
		Misconceptions: []item.MisconceptionID{TurnsWrongWay, ConfusesTurnWithMirror},
		HomeActivity: "Draw axes, and plot (4, 1). Draw the L-shaped trip to it from the origin, and trace that on to baking paper. Pin the " +
			"origin with a pencil, and turn the tracing 90° at a time. List the four points. What happens to the 4 and the 1?",
		GenerateLesson: generator.NewLesson(declareRotateCoordinatesLesson),
	},
		generator.NewTemplateFrom("point", "rotating a point", sampleAnyPlaneRotation, problem.generatePointImage),
		generator.NewTemplateFrom("plot", "drawing a rotated shape on the plane", samplePlaneRotation, problem.generatePlot),
		generator.NewTemplateFrom("describe", "giving the angle and direction of a rotation", samplePlaneRotation, problem.generateRotationChoice),
		generator.NewTemplateFrom("two-step", "rotating and then translating", sampleOriginRotation, problem.generateTwoStepImage).AtLevels(3),
	)
}

// sampleRotationAbout turns by one of quarterCounts, about the origin or, if isOffCentre is set, a point near it. The shape
// and its image are clear of the axes and their numbers. At level 1, the shape starts in the first quadrant.
func sampleRotationAbout(g *generator.Sampler, isOffCentre bool, quarterCounts ...int) problem {
	r := rotation{quarterCount: g.Pick(quarterCounts...), usesDegrees: true}
	isClear := func(s shape) bool { return min(xAxis.measureClearance(s), yAxis.measureClearance(s)) > 0 }
	return sampleProblem(g, newCartesianPlane(g), 1, func(s shape) transformation {
		if isOffCentre {
			r.centre = newPoint(g.Pick(-2, -1, 1, 2), g.SampleInt(-2, 2))
		}
		if g.Level == 1 && min(s[0].X, s[0].Y) < 0 || !isOffAxes(s[0].SubtractPoint(r.centre)) || !isClear(s) || !isClear(s.applyTransformation(r)) {
			return nil
		}
		return r
	})
}

func sampleOriginRotation(g *generator.Sampler) problem {
	return sampleRotationAbout(g, false, -1, 1, 2)
}

func samplePlaneRotation(g *generator.Sampler) problem {
	return sampleRotationAbout(g, g.Level == item.MaxLevel, -1, 1, 2)
}

// sampleAnyPlaneRotation includes turns of 270° above level 1.
func sampleAnyPlaneRotation(g *generator.Sampler) problem {
	return sampleRotationAbout(g, g.Level == item.MaxLevel, []int{-1, 1, 2, 2, -3, 3}[:g.SelectByLevel(4, 6, 6)]...)
}

func declareRotateCoordinatesLesson(l *generator.LessonDraft) {
	p := newPoint(l.SampleInt(3, 4), 2)
	var views []item.ModelView
	for quarterCount, label := range []string{"Start", "90°", "180°", "270°"} {
		image, corner := p.RotateBy(quarterCount), newPoint(p.X, 0).RotateBy(quarterCount)
		plane := newCartesianPlane(l.Sampler).AddArrow(point{}, corner, "").AddArrow(corner, image, "").AddPoint(image, image.String()).WithCentre(point{})
		views = append(views, generator.NewView(label, plane, "The trip is %s, then %s. It ends at %s.", formatOffset(corner), formatOffset(image.SubtractPoint(corner)), image))
	}
	l.AddMeaning("To rotate a point, rotate the trip to it.").
		Explore("Turn the two arrows clockwise about the origin.", views...).
		AddLine("The arrows keep their lengths. Only their directions change.").
		AddLine("A turn of 90° swaps across with up and down. A turn of 180° reverses both.").
		Ask(bindProblem(samplePlaneRotation, problem.generateRotationChoice)).
		AddLine("Each 90° turn about the origin takes a shape to the next quadrant.")
	generateImage := bindProblem(sampleQuarterTurn(samplePlaneRotation), problem.generatePointImage)
	l.AddWorkedExample(generateImage)

	contrastImages(l, ConfusesTurnWithMirror, samplePlaneRotation, "I reversed both parts of each trip.", "I changed the sign of one coordinate.").
		AddLine("Changing one sign gives a reflection in an axis.").
		AddLine("A turn of 180° about the origin changes both signs.")
	l.Level = 2
	l.AddFadedExamples(generateImage)
}
