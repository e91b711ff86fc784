package area

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func declareCompareAreaPerimeterLesson(l *generator.LessonDraft) {
	halfPerimeter := mensuration.SampleLength(l.Sampler, 8, 10)
	buildPen := func(r rectangle) *diagram.Geometry {
		return r.buildFigure().WithGrid(diagram.GridTiles).WithSize(240, 130).WithMaxScale(26)
	}
	var views []item.ModelView
	for width := 1.0; width <= 4; width++ {
		pen := rectangle{halfPerimeter - width, width, mensuration.Metres}
		views = append(views, generator.NewView(fmt.Sprintf("%v by %v", pen.length, width), buildPen(pen),
			"The fence is %v m long. There are %v square metres of grass inside.", pen.perimeter(), pen.area()))
	}
	asked := rectangle{l.Pick(4.0, 5), 2, mensuration.Metres}
	l.AddMeaning("The same fence can hold different amounts of grass.").
		Explore(fmt.Sprintf("Bend %v m of fence into different pens. Watch the grass inside.", 2*halfPerimeter), views...).
		AddLine("The perimeter is the fence around the edge, in m. It stayed the same.").
		AddLine("The area is the grass inside, in m². It grew as the pen became more like a square.").
		Ask(mensuration.BuildLessonQuestion(buildPen(asked), asked.area(), mensuration.Metres.Squared(),
			fmt.Sprintf("This pen has %v m of fence. What is the area of the grass inside?", asked.perimeter()), "Count the squares inside, not the fence.")).
		AddLine("2 rows of %v make %v m². Area and perimeter measure different things.", asked.length, asked.area()).Illustrate(buildPen(asked).NumberSquares("ABCD", int(asked.area())))
	l.AddWorkedExample(generateAreaComparison)

	long, square := rectangle{mensuration.SampleLength(l.Sampler, 6, 8), 1, mensuration.Metres}, rectangle{3, 3, mensuration.Metres}
	l.AddMisconception(JudgesAreaByPerimeter, "One garden is %v m by 1 m. Another is 3 m by 3 m. Which has more area?", long.length).
		Contrast(
			generator.NewClaim(buildPen(square).NumberSquares("ABCD", 9), "The square one. More squares fit inside it."),
			generator.NewClaim(buildPen(long).NumberSquares("ABCD", int(long.area())), "The long one. It is further around the edge.")).
		AddLine("The long garden has the longer perimeter: %v m, against 12 m.", long.perimeter()).
		AddLine("But it covers only %v m², and the square one covers 9 m².", long.area())
	l.Level = 2
	l.AddFadedExample(generateAreaComparison, 1)
	l.AddFadedExample(generateGreatestPen, 2)
}
