package area

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func defineAreaOfTriangles() item.Skill {
	sample := shapeSampler(sampleTriangle)
	return generator.NewSkill(item.Skill{
		ID: "area-of-triangles", Name: "Area of triangles", Topic: item.PerimeterAndArea, Year: 7,
		Description:    "Finds a triangle's area as half of its base times its perpendicular height, wherever that height falls.",
		Prerequisites:  []item.SkillID{"area-of-parallelograms"},
		Codes:          generator.ParseCodes("AC9M7M01", "6.G.A.1"),
		Misconceptions: []item.MisconceptionID{ForgetsToHalve, UsesSlantAsHeight},
		HomeActivity: "Fold a sheet of paper and cut out a triangle through both layers. Fit the two copies together to make a " +
			"parallelogram. Measure its base and height, and work out the area of one triangle. Try a very lopsided one.",
		GenerateLesson: generator.NewLesson(declareAreaOfTrianglesLesson),
	},
		generator.NewTemplate("area", "working out a triangle's area", sample.generateArea).WithWeight(2),
		generator.NewTemplate("grid", "reading a base and height from a grid", generateGridTriangle).AtLevels(1, 2),
		generator.NewTemplate("missing-length", "finding a base or height from the area", sample.generateMissingLength).AtLevels(2, 3),
		generator.NewTemplate("cost", "the cost of covering a triangle", sample.generateCost).AtLevels(2, 3),
	)
}

func generateGridTriangle(g *generator.Sampler) *generator.Draft {
	return sampleOnGrid(g, true).generateGridArea(g)
}

func declareAreaOfTrianglesLesson(l *generator.LessonDraft) {
	s, asked := sampleOnGrid(l.Sampler, true), slopedShape{base: l.Pick(4.0, 6), height: l.Pick(3.0, 5), offset: 1, unit: mensuration.Centimetres}
	leaning := s
	leaning.offset = -2
	l.AddMeaning("Every triangle is half of a parallelogram.").
		Explore("Copy the triangle, turn the copy around, and join them.",
			generator.NewView("One triangle", s.buildHeightFigure(), "Its base is %v cm. Its height, at right angles to the base, is %v cm.", s.base, s.height),
			generator.NewView("Add a copy", s.addCopy(s.buildHeightFigure()), "Two copies make a parallelogram: %v × %v = %v cm².", s.base, s.height, 2*s.area()),
			generator.NewView("Take half", s.addCopy(s.buildHeightFigure()).AddPolygon("BFD", diagram.Removed), "One triangle is half of it: %v ÷ 2 = %v cm².", 2*s.area(), s.area()),
			generator.NewView("Make it lean", leaning.addCopy(leaning.buildHeightFigure()).AddPolygon("BFD", diagram.Removed), "The height is now outside. It is still half of %v cm².", 2*s.area())).
		AddLine("For any triangle, multiply the base by the perpendicular height, then halve.").
		Ask(mensuration.BuildLessonQuestion(asked.addCopy(asked.buildHeightFigure()).AddPolygon("BFD", diagram.Removed), asked.area(), asked.unit.Squared(),
			"What is the area of the shaded triangle?", "Find the area of the whole parallelogram, then halve it.")).
		AddLine("It is half of the parallelogram: %v × %v ÷ 2 = %v cm².", asked.base, asked.height, asked.area())
	sample := shapeSampler(sampleTriangle)
	l.AddWorkedExample(sample.generateArea)

	t := sampleOnGrid(l.Sampler, true)
	boxed := t.orientation.AddPoints(t.buildHeightFigure(), "PQ", diagram.Outline{{t.base, t.height}, {0, t.height}})
	l.AddMisconception(ForgetsToHalve, "A triangle has a base of %v cm and a height of %v cm. What is its area?", t.base, t.height).
		Contrast(
			generator.NewClaim(boxed.AddPolygon("ABPQ", diagram.Removed), "I multiplied, then halved. It is %v cm².", t.area()),
			generator.NewClaim(boxed.AddPolygon("ABPQ", diagram.Secondary), "I multiplied the base by the height. It is %v cm².", 2*t.area())).
		AddLine("%v × %v counts every square in the rectangle, even those outside the triangle.", t.base, t.height).
		AddLine("The triangle covers only half of them: %v cm².", t.area())
	l.AddFadedExample(sample.generateArea, 1)
	l.Level = 2
	l.AddFadedExample(sample.generateArea, 2)
}
