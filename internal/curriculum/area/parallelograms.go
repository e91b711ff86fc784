package area

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func defineAreaOfParallelograms() item.Skill {
	sample := shapeSampler(sampleParallelogram)
	return generator.NewSkill(item.Skill{
		ID: "area-of-parallelograms", Name: "Area of parallelograms", Topic: item.PerimeterAndArea, Year: 7,
		Description:    "Multiplies a parallelogram's base by its perpendicular height, and works back from an area.",
		Prerequisites:  []item.SkillID{"area-of-rectangles", "name-angles"},
		Codes:          generator.ParseCodes("AC9M7M01", "6.G.A.1"),
		Misconceptions: []item.MisconceptionID{UsesSlantAsHeight, SwapsAreaAndPerimeter},
		HomeActivity: "Cut a triangle off one end of a paper rectangle and slide it to the other end. Has the amount of paper changed? " +
			"Then squash the sleeve of an empty cereal box sideways. Its sides stay the same: what happens to the opening?",
		GenerateLesson: generator.NewLesson(declareAreaOfParallelogramsLesson),
	},
		generator.NewTemplate("area", "working out a parallelogram's area", sample.generateArea).WithWeight(2),
		generator.NewTemplate("grid", "reading a base and height from a grid", generateGridParallelogram).AtLevels(1, 2),
		generator.NewTemplate("missing-length", "finding a base or height from the area", sample.generateMissingLength),
		generator.NewTemplate("cost", "the cost of covering a parallelogram", sample.generateCost).AtLevels(2, 3),
	)
}

func generateGridParallelogram(g *generator.Sampler) *generator.Draft {
	return sampleOnGrid(g, false).generateGridArea(g)
}

func declareAreaOfParallelogramsLesson(l *generator.LessonDraft) {
	s, asked := sampleOnGrid(l.Sampler, false), sampleOnGrid(l.Sampler, false)
	l.AddMeaning("A parallelogram is a rectangle in disguise.").
		Explore("Cut off one end, and slide it across.",
			generator.NewView("Parallelogram", s.buildBareFigure(), "Its opposite sides are parallel. The slopes make its squares hard to count."),
			generator.NewView("Cut", s.buildHeightFigure().ShadeRegion("AHD", diagram.Secondary), "Cut at right angles to the base. This cut is the height."),
			generator.NewView("Slide", s.slideEnd(), "The same pieces make a rectangle: %v × %v = %v cm².", s.base, s.height, s.area())).
		AddLine("Nothing was added or lost, so both shapes have the same area.").
		AddLine("A parallelogram's area is its base times its perpendicular height. Perpendicular means at right angles.").
		Ask(mensuration.BuildLessonQuestion(asked.buildHeightFigure(), asked.area(), asked.unit.Squared(), "What is the area of this parallelogram?", "Multiply the base by the height.")).
		AddLine("It makes a rectangle: %v × %v = %v cm².", asked.base, asked.height, asked.area()).Illustrate(asked.slideEnd())
	sample := shapeSampler(sampleParallelogram)
	l.AddWorkedExample(sample.generateArea)
	sampleParallelogram(l.Sampler, mensuration.Centimetres).contrastSlant(l)
	l.AddFadedExample(sample.generateMissingLength, 1)
	l.AddFadedExample(sample.generateArea, 2)
}
