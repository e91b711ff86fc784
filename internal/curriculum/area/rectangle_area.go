package area

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
	"foothold/internal/english"
)

func defineAreaOfRectangles() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "area-of-rectangles", Name: "Area of rectangles", Topic: item.PerimeterAndArea, Year: 6,
		Description:    "Knows why a rectangle's area is its length times its width, and uses that to solve problems.",
		Prerequisites:  []item.SkillID{"compare-area-perimeter", "multiply-two-digit", "multiply-decimal-by-whole"},
		Codes:          generator.ParseCodes("AC9M6M02", "4.MD.A.3", "3.MD.C.7"),
		Misconceptions: []item.MisconceptionID{SwapsAreaAndPerimeter, ScalesAreaLikeLength},
		HomeActivity: "Measure the length and width of a room to the nearest metre, and work out its floor area. " +
			"If carpet costs $40 a square metre, what would it cost? Guess first which room in your home would cost most.",
		GenerateLesson: generator.NewLesson(declareAreaOfRectanglesLesson),
	},
		generator.NewTemplate("area", "working out a rectangle's area", generateRectangleArea).WithWeight(2),
		generator.NewTemplate("width", "finding a side from the area", generateWidthFromArea),
		generator.NewTemplate("story", "problems about covering a floor or lawn", generateRectangleStory),
		generator.NewTemplate("enlarge", "seeing what longer sides do to an area", generateEnlargedArea).AtLevels(2, 3),
	)
}

// sampleAreaRectangle returns a rectangle with a width of at most 12. At the highest level its length may end in a half.
func sampleAreaRectangle(g *generator.Sampler, unit mensuration.Unit) rectangle {
	r := sampleRectangle(g, g.SelectByLevel(4, 10, 16), g.SelectByLevel(9, 15, 25), unit)
	if r.width = min(r.width, mensuration.SampleLength(g, 7, 12)); g.Level == item.MaxLevel && g.SampleOneIn(2) {
		r = sampleRectangle(g, 5, 12, unit)
		r.length += 0.5
	}
	return r
}

func generateRectangleArea(g *generator.Sampler) *generator.Draft {
	r := sampleAreaRectangle(g, mensuration.SampleUnit(g))
	problem := r.buildAreaProblem()
	if g.Level == 1 {
		problem.Figure = r.addTiles(r.buildFigure())
	} else if g.SampleOneIn(5) && r.width > 4 {
		r.length = r.width
		problem = r.buildAreaProblem()
		problem.Figure = labelSides(diagram.NewRectangle(r.length, r.width), r.unit, "AB")
		return problem.DraftQuestion(g, "What is the area of this square?")
	}
	return problem.DraftQuestion(g, "What is the area of this rectangle?")
}

func generateWidthFromArea(g *generator.Sampler) *generator.Draft {
	r := sampleRectangle(g, g.SelectByLevel(4, 9, 13), g.SelectByLevel(8, 12, 20), mensuration.SampleUnit(g))
	figure := r.buildFigure().LabelSide("BC", diagram.Unknown).LabelPolygon("ABCD", r.unit.FormatArea(r.area()))
	return mensuration.Problem{
		Value: r.width, Unit: r.unit, Figure: figure, BuggyValues: mensuration.ListBuggyValues(computeSwappedWidth(r, areaMeasure)),
		Explain: func(d *generator.Draft) {
			r.setRowScaffold(d).SetHint("Each row holds %v squares. How many rows make %v squares?", r.length, r.area()).
				AddSolutionLine("One row, %s wide, runs along the length. It covers {%v} %s.", r.unit.FormatLength(1), r.length, r.unit.Squared()).IllustrateLine(r.highlightRows(figure, 1)).
				AddSolutionLine("Divide to count the rows: %v ÷ %v = {%v}.", r.area(), r.length, r.width).IllustrateLine(r.addTiles(r.buildFigure()).HighlightSides("BC")).
				AddSolutionLine("So the width is %s.", r.unit.FormatLength(r.width))
		},
	}.DraftQuestion(g, "This rectangle has an area of %s. How long is the missing side?", r.unit.FormatArea(r.area()))
}

func generateRectangleStory(g *generator.Sampler) *generator.Draft {
	r, context := sampleAreaRectangle(g, mensuration.Metres), g.Pick(surfaceContexts...)
	problem, opening := r.buildAreaProblem().AsSupported(), fmt.Sprintf("A rectangular %s is %v m long and %v m wide.", context.place, r.length, r.width)
	if g.Level == 1 {
		return problem.DraftQuestion(g, "%s What area of %s is needed to cover it?", opening, strings.ToLower(context.material))
	}
	price := g.Pick(context.prices...)
	return problem.AddCost(price).DraftQuestion(g, "%s %s costs $%d a square metre. What does it cost to cover it?", opening, context.material, price)
}

// buildCopies returns r in the corner of its enlargement AEFG by factor, which is divided into copies of r.
func (r rectangle) buildCopies(factor int) *diagram.Geometry {
	length, width := float64(factor)*r.length, float64(factor)*r.width
	figure := diagram.NewRectangle(r.length, r.width).AddPoints("EFG", diagram.Outline{{length, 0}, {length, width}, {0, width}}...).AddPolygon("AEFG", diagram.Secondary)
	for index := 1; index < factor; index++ {
		names, x, y := "abcdefghijklmnop"[4*index-4:4*index], float64(index)*r.length, float64(index)*r.width
		figure = figure.AddPoints(names, diagram.Outline{{x, 0}, {x, width}, {0, y}, {length, y}}...).AddDashedSegments(names[:2], names[2:])
	}
	return figure.LabelPolygon("ABCD", mensuration.FormatNumber(r.area()))
}

func generateEnlargedArea(g *generator.Sampler) *generator.Draft {
	r, factor := sampleRectangle(g, 3, g.SelectByLevel(5, 6, 8), mensuration.Centimetres), g.SelectByLevel(2, 2, g.SampleInt(3, 4))
	copies, copyCount := r.buildCopies(factor), factor*factor
	area := r.area() * float64(copyCount)
	return mensuration.Problem{
		Value: area, Unit: r.unit.Squared(), Figure: diagram.NewRectangle(r.length, r.width).LabelPolygon("ABCD", r.unit.FormatArea(r.area())).AsPanel(), IsFigureSupporting: true,
		BuggyValues: mensuration.ListBuggyValues(scaleAreaLinearly(r.area(), float64(factor))),
		Explain: func(d *generator.Draft) {
			d.SetHint("Sketch the new picture. %d of the old ones fit along its length. How many rows of them fit?", factor).
				SetScaffold(strconv.Itoa(copyCount), "How many copies of the old picture would cover the new one?").IllustrateScaffold(copies).
				AddSolutionLine("%d copies fit along the new length.", factor).IllustrateLine(copies.HighlightSides("AE")).
				AddSolutionLine("There are %d rows of them: %[1]d × %[1]d = {%[2]d} copies.", factor, copyCount).IllustrateLine(copies.HighlightSides("AE", "EF")).
				AddSolutionLine("The new area is %d × %v = {%v} cm².", copyCount, r.area(), area)
		},
	}.DraftQuestion(g, "A rectangular picture has an area of %v cm². %s makes it %d times as long and %[3]d times as wide. What is its new area?", r.area(), g.SampleName(), factor)
}

func declareAreaOfRectanglesLesson(l *generator.LessonDraft) {
	r := rectangle{mensuration.SampleLength(l.Sampler, 5, 8), 4, mensuration.Centimetres}
	tiled := r.addTiles(r.buildFigure())
	var views []item.ModelView
	for rowCount := 1; rowCount <= 4; rowCount++ {
		label := english.FormatCount(rowCount, "row")
		views = append(views, generator.NewView(label, r.highlightRows(tiled, float64(rowCount)), "%s of %v squares: %d × %[2]v = %[4]v cm².", label, r.length, rowCount, float64(rowCount)*r.length))
	}
	asked := rectangle{mensuration.SampleLength(l.Sampler, 4, 9), 3, mensuration.Centimetres}
	l.AddMeaning("You do not have to count every square.").
		Explore("Fill the rectangle with rows of square centimetres.", views...).
		AddLine("The length gives the squares in each row. The width gives the number of rows.").
		AddLine("So the area of a rectangle is its length times its width.").
		Ask(mensuration.BuildLessonQuestion(asked.highlightRows(asked.buildFigure(), 1), asked.area(), asked.unit.Squared(),
			"The first row is marked. What is the area of this rectangle?", "Multiply the squares in one row by the number of rows.")).
		AddLine("There are 3 rows of %v squares: 3 × %[1]v = %v cm².", asked.length, asked.area()).Illustrate(asked.addTiles(asked.buildFigure()))
	l.AddWorkedExample(generateRectangleStory)

	rug := rectangle{l.Pick(4.0, 5, 7), 3, mensuration.Metres}
	l.AddMisconception(SwapsAreaAndPerimeter, "A floor is %v m long and 3 m wide. What is its area?", rug.length).
		Contrast(
			generator.NewClaim(rug.addTiles(rug.buildFigure()).NumberSquares("ABCD", int(rug.area())), "I multiplied the length by the width. It is %v m².", rug.area()),
			generator.NewClaim(rug.addTiles(rug.buildFigure()).HighlightSides(listSideNames("ABCD")...), "I added the four sides. It is %v m².", rug.perimeter())).
		AddLine("Adding the sides gives the perimeter, which is %v m.", rug.perimeter()).
		AddLine("Area counts the squares inside: %v × 3 = %v m².", rug.length, rug.area())
	l.Level = 2
	l.AddFadedExample(generateRectangleArea, 1)
	l.AddFadedExample(generateWidthFromArea, 2)
}
