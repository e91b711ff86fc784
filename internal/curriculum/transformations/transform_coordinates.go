package transformations

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/position"
)

func defineTransformCoordinates() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "transform-coordinates", Name: "Transforming coordinates", Topic: item.Transformations, Year: 7,
		Description:    "Finds the coordinates of an image after a translation, a reflection in an axis, or both.",
		Prerequisites:  []item.SkillID{"four-quadrants", "translate-shapes", "reflect-shapes"},
		Codes:          generator.ParseCodes("AC9M7SP03", "8.G.A.3"),
		Misconceptions: []item.MisconceptionID{ChangesNamedCoordinate, SlidesInsteadOfReflecting, position.CountsStartAsStep, MeasuresGapBetweenShapes},
		HomeActivity: "Draw axes from −6 to 6, and plot a triangle. Your child predicts its corners after a reflection in the x-axis, then " +
			"folds along that axis and pricks through with a pin to check. Which number changed? Repeat with the y-axis.",
		GenerateLesson: generator.NewLesson(declareTransformCoordinatesLesson),
	},
		generator.NewTemplate("translate", "using the translation that moves a shape", generateMatchingTranslation),
		generator.NewTemplateFrom("reflect", "reflecting a point in an axis", sampleAxisReflection, problem.generatePointImage).AtLevels(1, 2),
		generator.NewTemplateFrom("plot", "drawing an image on the plane", sampleAxisTransformation, problem.generatePlot).WithWeight(2),
		generator.NewTemplateFrom("two-step", "reflecting and then translating", sampleAxisReflection, problem.generateTwoStepImage).AtLevels(3),
	)
}

func newCartesianPlane(g *generator.Sampler) diagram.Plane {
	return diagram.NewPlane(g.SelectByLevel(5, 6, 6))
}

// isOffAxes reports whether p is on neither axis and neither diagonal, so that every misconception moves it elsewhere.
func isOffAxes(p point) bool { return p.X*p.Y != 0 && p.X*p.X != p.Y*p.Y }

// sampleAxisReflection starts in the first quadrant at level 1, and outside it above that.
func sampleAxisReflection(g *generator.Sampler) problem {
	axis := g.Pick(xAxis, yAxis)
	return sampleProblem(g, newCartesianPlane(g), 1, func(s shape) transformation {
		if isInFirstQuadrant := min(s[0].X, s[0].Y) > 0; !isOffAxes(s[0]) || isInFirstQuadrant != (g.Level == 1) {
			return nil
		}
		return axis
	})
}

func sampleAxisTransformation(g *generator.Sampler) problem {
	if g.SampleOneIn(2) {
		return sampleTranslation(g, newCartesianPlane(g))
	}
	return sampleAxisReflection(g)
}

// generateMatchingTranslation gives the translation, or at the highest level only the image of another vertex.
func generateMatchingTranslation(g *generator.Sampler) *generator.Draft {
	p := sampleTranslation(g, newCartesianPlane(g))
	if g.Level < item.MaxLevel {
		return p.generatePointImage(g)
	}
	image := p.image()
	start, known, knownImage := p.shape[0], p.shape[1], image[1]
	offset := knownImage.SubtractPoint(known)
	plane := p.plane.AddPoint(start, "A").AddPoint(known, "B").AddPoint(knownImage, "B′")
	d := g.NewCoordinates(image[0], "A translation moves B%s to B′%s. Where does it move A%s?", known, knownImage, start).SetModel(plane).
		AddBuggyAnswer(position.CountsStartAsStep, start.Add(position.LengthenMove(offset)).String()).SetFeedback(position.CountsStartAsStep, "Count the moves from B to B′. B itself is not a move.").
		AddSolutionLine("From B to B′ is %s. A moves in the same way.", formatOffset(offset)).IllustrateLine(plane.WithRouteFrom(known.X, known.Y, knownImage.X, knownImage.Y))
	position.ExplainMove(d, plane, start, offset)
	return d.SetHint("First find the move from %s to %s: how far across, and how far up or down.", known, knownImage).
		SetScaffold(formatNumber(newPoint(offset.X, 0).CountSteps()), "How many units %s is it from %s to %s?", listDirections(newPoint(offset.X, 0))[0], known, knownImage).
		AddSolutionLine("So A moves to %s.", image[0])
}

func declareTransformCoordinatesLesson(l *generator.LessonDraft) {
	magnitudes := l.SampleDistinct(2, 2, 4)
	p := newPoint(magnitudes[0], magnitudes[1])
	plane := newCartesianPlane(l.Sampler).AddPoint(p, p.String())
	drawImage := func(base diagram.Plane, image point) diagram.Plane {
		return base.AddArrow(p, image, "").AddPoint(image, image.String())
	}
	l.AddMeaning("A transformation changes coordinates in a regular way.").
		Explore(fmt.Sprintf("Transform the point %s. Which number changes?", p),
			generator.NewView("5 left", drawImage(plane, p.Add(right.ScaleBy(-5))), "The x-coordinate goes down by 5."),
			generator.NewView("5 down", drawImage(plane, p.Add(up.ScaleBy(-5))), "The y-coordinate goes down by 5."),
			generator.NewView("Reflect in x-axis", drawImage(xAxis.addToPlane(plane), xAxis.apply(p)), "Above becomes below, so the y-coordinate changes sign."),
			generator.NewView("Reflect in y-axis", drawImage(yAxis.addToPlane(plane), yAxis.apply(p)), "Right becomes left, so the x-coordinate changes sign.")).
		AddLine("A translation adds to the coordinates, or subtracts from them.").
		AddLine("A reflection in an axis changes the sign of one coordinate.").
		Ask(generateMatchingTranslation).
		AddLine("A move along one axis leaves the other coordinate alone.")
	l.AddWorkedExample(bindProblem(sampleAxisReflection, problem.generatePlot))

	axis := l.Pick(xAxis, yAxis)
	image, buggy := axis.apply(p), negateNamedCoordinate(shape{p}, axis)[0]
	l.AddMisconception(ChangesNamedCoordinate, "%s.", axis.formatCommand(p.String())).
		Contrast(
			generator.NewClaim(drawImage(plane, image), "I crossed the %s. It is %s.", axis.axisName, image),
			generator.NewClaim(drawImage(plane, buggy), "I changed the %s-coordinate. It is %s.", axis.axisName[:1], buggy)).
		AddLine("The %s is the mirror line, so the point must cross it.", axis.axisName).
		AddLine("That leaves the %s-coordinate the same, and changes the sign of the other.", axis.axisName[:1])
	l.Level = 2
	l.AddFadedExample(bindProblem(sampleAxisReflection, problem.generatePointImage), 1)
	l.AddFadedExample(generateMatchingTranslation, 2)
}
