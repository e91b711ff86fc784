package circles

import (
	"fmt"

	"foothold/internal/answer"
	"foothold/internal/curriculum/area"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
	"foothold/internal/intmath"
)

func defineArcsAndSectors() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "arcs-and-sectors", Name: "Arcs and sectors", Topic: item.Circles, Year: 8,
		Description:    "Finds the arc length, perimeter and area of a semicircle, quadrant or other sector as a fraction of a circle.",
		Prerequisites:  []item.SkillID{"area-of-circles", "angles-at-a-point", "fraction-of-quantity"},
		Codes:          generator.ParseCodes("AC9M8M03", "7.G.B.4"),
		Misconceptions: []item.MisconceptionID{UsesWholeCircle, SwapsCircleFormulas, area.OmitsUnlabelledSides},
		HomeActivity: "Measure the radius of a pizza or a paper plate, and cut it into six equal slices. Work out the length of one " +
			"slice's crust, then check with string. How much more string do you need to go right around the slice?",
		GenerateLesson: generator.NewLesson(declareArcsAndSectorsLesson),
	},
		generator.NewTemplate("fraction", "seeing a sector as a fraction of a circle", generateSectorFraction).AtLevels(1, 2),
		generator.NewTemplate("arc", "the length of an arc", generateArcLength),
		generator.NewTemplate("area", "the area of a sector", generateSectorArea),
		generator.NewTemplate("perimeter", "the perimeter of a sector", generateSectorPerimeter).AtLevels(2, 3),
	)
}

// sector runs anticlockwise through degrees from the radius OA of its circle to the radius OB.
type sector struct {
	circle
	degrees int
}

// sampleSector returns a sector for which hasWholeCoefficient is true of the radius, and of the denominator of its fraction.
func sampleSector(g *generator.Sampler, hasWholeCoefficient func(radius, denominator int) bool) sector {
	degrees := g.Pick(g.SelectByLevel([]int{90, 180}, []int{45, 60, 90, 120, 270}, []int{40, 72, 135, 150, 225, 240, 270, 300})...)
	radius := g.SampleMatching(g.SelectByLevel(3, 3, 4), g.SelectByLevel(10, 12, 18), func(radius int) bool { return hasWholeCoefficient(radius, 360/intmath.GCD(degrees, 360)) })
	return sector{circle{radius: float64(radius), direction: g.Pick(0.0, 0, 20, 90, 180, 340), unit: mensuration.SampleUnit(g)}, degrees}
}

func hasWholeArcCoefficient(radius, denominator int) bool  { return 2*radius%denominator == 0 }
func hasWholeAreaCoefficient(radius, denominator int) bool { return radius*radius%denominator == 0 }

func (s sector) fraction() float64      { return float64(s.degrees) / 360 }
func (s sector) formatFraction() string { return generator.FormatSimplestFraction(s.degrees, 360) }

func (s sector) buildFigure() *diagram.Geometry {
	figure := diagram.NewGeometry().AddPoint("O", 0, 0).AddPolarPoint("A", "O", s.radius, s.direction).AddPolarPoint("B", "O", s.radius, s.direction+float64(s.degrees)).
		AddSector("O", s.radius, s.direction, float64(s.degrees), diagram.Primary).LabelSide("OA", s.formatGiven()).ShowDots("O")
	if s.degrees > 180 {
		return figure.LabelReflexAngle("AOB", fmt.Sprintf("%d°", s.degrees), diagram.Blank)
	}
	return figure.LabelAngle("AOB", fmt.Sprintf("%d°", s.degrees))
}

// showWholeCircle returns s inside its dashed circle, which is the arc at index 1.
func (s sector) showWholeCircle() *diagram.Geometry {
	return s.buildFigure().AddCircle("O", s.radius, diagram.Removed)
}

// explainFraction adds the help and the solution line that find what fraction of its circle s is.
func (s sector) explainFraction(d *generator.Draft) *generator.Draft {
	return d.SetHint("A whole circle has 360°. Work out what fraction %d° is, and take that fraction of the whole circle.", s.degrees).IllustrateHint(s.showWholeCircle()).
		SetScaffold(s.formatFraction(), "What fraction of a whole circle is %d°?", s.degrees).
		AddSolutionLine("The sector is %d/360 of a circle, which simplifies to {%s}.", s.degrees, s.formatFraction()).IllustrateLine(s.showWholeCircle())
}

func generateSectorFraction(g *generator.Sampler) *generator.Draft {
	s := sampleSector(g, hasWholeArcCoefficient)
	s.degrees = g.Pick(g.SelectByLevel([]int{45, 60, 90, 120, 180}, []int{36, 40, 72, 135, 150, 210, 240, 270, 300}, nil)...)
	divisor := intmath.GCD(s.degrees, 360)
	return g.NewTyped(s.formatFraction(), "What fraction of a whole circle is this sector? Give it in its simplest form.").SetFormat(answer.SimplestFormat).SetDiagram(s.buildFigure()).
		SetHint("Compare %d° with the angle all the way around the centre.", s.degrees).IllustrateHint(s.showWholeCircle()).
		SetScaffold("360", "How many degrees are in a whole circle?").
		AddSolutionLine("A whole circle has {360} degrees, so the sector is %d parts out of that.", s.degrees).IllustrateLine(s.showWholeCircle()).
		AddSolutionLine("Divide the numerator and denominator by %d: %d/360 = {%s}.", divisor, s.degrees, s.formatFraction())
}

// buildArcProblem keeps π until the last line, so that the fraction is taken of a whole number.
func (s sector) buildArcProblem() mensuration.Problem {
	multiple := s.fraction() * s.diameter()
	length := approximatePi * multiple
	return mensuration.Problem{
		Value: length, Unit: s.unit, Figure: s.buildFigure(),
		BuggyValues: mensuration.ListBuggyValues(ignoreSectorAngle(s, s.circumference()), useAreaFormula(s.circle, approximatePi*s.fraction())),
		Explain: func(d *generator.Draft) {
			s.explainFraction(d).
				AddSolutionLine("The diameter is %s, so the whole circumference is {%v}π %s.", s.unit.FormatLength(s.diameter()), s.diameter(), s.unit).IllustrateLine(s.showWholeCircle().HighlightCurve(1, "")).
				AddSolutionLine("The arc is %s of that: %[1]s × %v × 3.14 = {%s} %s.", s.formatFraction(), s.diameter(), mensuration.FormatNumber(length), s.unit).IllustrateLine(s.buildFigure().HighlightCurve(0, s.unit.FormatLength(length)))
		},
	}
}

func generateArcLength(g *generator.Sampler) *generator.Draft {
	s := sampleSector(g, hasWholeArcCoefficient)
	problem := s.buildArcProblem()
	problem.Figure = s.buildFigure().HighlightCurve(0, diagram.Unknown)
	return problem.DraftQuestion(g, "How long is the arc of this sector? %s", piInstruction)
}

func generateSectorPerimeter(g *generator.Sampler) *generator.Draft {
	s := sampleSector(g, hasWholeArcCoefficient)
	arc := s.buildArcProblem()
	problem := arc.AddStep(func(length float64) float64 { return length + s.diameter() }, s.unit, "Add the two straight sides: %s", mensuration.FormatSum(arc.Value, s.radius, s.radius))
	problem.BuggyValues = append(problem.BuggyValues, omitRadii(s, 1), omitRadii(s, 2))
	return problem.DraftQuestion(g, "What is the perimeter of this sector? %s", piInstruction).
		IllustrateLine(s.buildFigure().HighlightCurve(0, s.unit.FormatLength(arc.Value)).LabelSide("OB", s.formatGiven()).HighlightSides("OA", "OB"))
}

func generateSectorArea(g *generator.Sampler) *generator.Draft {
	s := sampleSector(g, hasWholeAreaCoefficient)
	square, value := s.radius*s.radius, s.fraction()*s.area()
	return mensuration.Problem{
		Value: value, Unit: s.unit.Squared(), Figure: s.buildFigure(),
		BuggyValues: mensuration.ListBuggyValues(ignoreSectorAngle(s, s.area()), useCircumferenceFormula(s.circle, approximatePi*s.fraction())),
		Explain: func(d *generator.Draft) {
			s.explainFraction(d).
				AddSolutionLine("The whole circle's area is π × %v², which is {%v}π %s.", s.radius, square, s.unit.Squared()).IllustrateLine(s.showWholeCircle().ShadeArc(1, diagram.Secondary, "")).
				AddSolutionLine("The sector is %s of that: %[1]s × %v × 3.14 = {%s} %s.", s.formatFraction(), square, mensuration.FormatNumber(value), s.unit.Squared()).IllustrateLine(s.buildFigure().WithCaption("Area: " + s.unit.FormatArea(value)))
		},
	}.DraftQuestion(g, "What is the area of this sector? %s", piInstruction)
}

func declareArcsAndSectorsLesson(l *generator.LessonDraft) {
	whole := circle{radius: 6, unit: mensuration.Centimetres}
	var views []item.ModelView
	for _, degrees := range []int{180, 90, 60, 270} {
		s := sector{whole, degrees}
		views = append(views, generator.NewView(fmt.Sprintf("%d°", degrees), s.showWholeCircle().HighlightCurve(0, ""),
			"%d/360 = %s. This sector has %[2]s of the circle's area, and %[2]s of its edge.", degrees, s.formatFraction()))
	}
	asked, wholeArea := sector{whole, l.Pick(60, 90, 120)}, 12*mensuration.SampleLength(l.Sampler, 2, 9)
	l.AddMeaning("A sector is a fraction of a circle.").
		Explore("Change the angle at the centre. A whole turn is 360°.", views...).
		AddLine("The curved edge is called an arc. The angle out of 360 gives the fraction.").
		AddLine("Find the whole circle's circumference or area, then take that fraction of it.").
		Ask(mensuration.BuildLessonQuestion(asked.showWholeCircle().LabelSide("OA", ""), asked.fraction()*wholeArea, "cm²",
			fmt.Sprintf("The whole circle covers %v cm². What is the area of the sector?", wholeArea), "How many of these sectors would fill the circle?")).
		AddLine("The sector is %s of the circle: %v ÷ %d = %s cm².", asked.formatFraction(), wholeArea, 360/asked.degrees, mensuration.FormatNumber(asked.fraction()*wholeArea))
	l.Level = 2
	l.AddWorkedExample(generateSectorPerimeter)

	quadrant := sector{circle{radius: 2 * mensuration.SampleLength(l.Sampler, 2, 5), unit: mensuration.Metres}, 90}
	square := quadrant.radius * quadrant.radius
	l.AddMisconception(UsesWholeCircle, "A sprinkler sprays %v m, and turns through 90°. What area does it water?", quadrant.radius).
		Contrast(
			generator.NewClaim(quadrant.showWholeCircle(), "I took a quarter of πr². It is %vπ m².", square/4),
			generator.NewClaim(quadrant.showWholeCircle().ShadeArc(1, diagram.Secondary, ""), "I used πr². It is %vπ m².", square)).
		AddLine("πr² is the whole circle, as if the sprinkler turned through 360°.").
		AddLine("90° is a quarter of a turn, so divide by 4.")
	l.Level = 1
	l.AddFadedExample(generateArcLength, 1)
	l.AddFadedExample(generateSectorArea, 2)
}
