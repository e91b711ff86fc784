package area

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func defineConvertAreas() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "convert-areas", Name: "Converting units of area", Topic: item.PerimeterAndArea, Year: 8,
		Description:    "Converts between mm², cm², m², hectares and km², and finds areas when the lengths are in other units.",
		Prerequisites:  []item.SkillID{"area-of-rectangles", "convert-lengths", "decimals-powers-of-ten"},
		Codes:          generator.ParseCodes("AC9M8M01", "6.RP.A.3.d"),
		Misconceptions: []item.MisconceptionID{ScalesAreaLikeLength},
		HomeActivity: "Mark out one square metre on the floor with string, and put a 1 cm square of paper in its corner. " +
			"Guess how many would cover it. How many fit along one edge, and how many rows would there be?",
		GenerateLesson: generator.NewLesson(declareConvertAreasLesson),
	},
		generator.NewTemplate("to-smaller", "converting to a smaller unit of area", generateToSmallerUnit),
		generator.NewTemplate("to-larger", "converting to a larger unit of area", generateToLargerUnit),
		generator.NewTemplate("rectangle", "giving a rectangle's area in another unit", generateConvertedRectangle).AtLevels(2, 3),
		generator.NewTemplate("land", "areas of land in hectares", generateLandArea).AtLevels(2, 3),
	)
}

// areaConversion relates two units of area. One of large is a square whose side is sideCount of smallLength.
type areaConversion struct {
	large, smallLength mensuration.Unit
	sideCount          float64
}

var (
	squareCentimetres = areaConversion{"cm²", mensuration.Millimetres, 10}
	squareMetres      = areaConversion{"m²", mensuration.Centimetres, 100}
	hectares          = areaConversion{"ha", mensuration.Metres, 100}
	squareKilometres  = areaConversion{"km²", mensuration.Metres, 1000}
)

func (c areaConversion) factor() float64         { return c.sideCount * c.sideCount }
func (c areaConversion) small() mensuration.Unit { return c.smallLength.Squared() }

// buildSquare returns one of the large unit, with its sides in the small one.
func (c areaConversion) buildSquare() *diagram.Geometry {
	return labelSides(diagram.NewRectangle(c.sideCount, c.sideCount), c.smallLength, "AB", "BC").WithSize(150, 150).LabelPolygon("ABCD", c.large.FormatLength(1))
}

// buildMillimetreTiles returns a square centimetre that is divided into square millimetres.
func buildMillimetreTiles() *diagram.Geometry {
	return squareCentimetres.buildSquare().LabelPolygon("ABCD", "").WithGrid(diagram.GridTiles)
}

// explainFactor adds the help and the solution line that find how many of the small unit make the large one.
func (c areaConversion) explainFactor(d *generator.Draft) {
	side := c.smallLength.FormatLength(c.sideCount)
	d.SetHint("Picture %s as a square, %s by %[2]s. How many %s cover it?", c.large.FormatLength(1), side, c.small()).IllustrateHint(c.buildSquare()).
		SetScaffold(mensuration.FormatNumber(c.factor()), "How many %s cover a square that is %s by %[2]s?", c.small(), side)
	c.addFactorLine(d)
}

func (c areaConversion) addFactorLine(d *generator.Draft) {
	square := c.buildSquare()
	if c == squareCentimetres {
		square = buildMillimetreTiles()
	}
	square = square.WithCaption(c.large.FormatLength(1) + " is " + c.small().FormatLength(c.factor()))
	d.AddSolutionLine("%s is a square with sides of %s: %s × %[3]s = {%[4]s} %[5]s.", c.large.FormatLength(1), c.smallLength.FormatLength(c.sideCount), mensuration.FormatNumber(c.sideCount), mensuration.FormatNumber(c.factor()), c.small()).IllustrateLine(square)
}

// buildProblem converts largeArea to the small unit if isToSmaller is set, and otherwise converts back to it.
func (c areaConversion) buildProblem(largeArea float64, isToSmaller bool) (problem mensuration.Problem, given string) {
	from, to, fromUnit, toUnit := largeArea, largeArea*c.factor(), c.large, c.small()
	operator, reason, lengthFactor := "×", "Smaller squares mean more of them, so multiply", c.sideCount
	if !isToSmaller {
		from, to, fromUnit, toUnit = to, from, toUnit, fromUnit
		operator, reason, lengthFactor = "÷", "Larger squares mean fewer of them, so divide", 1/c.sideCount
	}
	return mensuration.Problem{
		Value: to, Unit: toUnit, Figure: c.buildSquare(), IsFigureSupporting: true, BuggyValues: mensuration.ListBuggyValues(scaleAreaLinearly(from, lengthFactor)),
		Explain: func(d *generator.Draft) {
			c.explainFactor(d)
			d.AddSolutionLine("%s: %s %s %s = {%s} %s.", reason, mensuration.FormatNumber(from), operator, mensuration.FormatNumber(c.factor()), mensuration.FormatNumber(to), toUnit).
				IllustrateLine(diagram.NewTable(string(fromUnit)+"|"+string(toUnit)).AddRow("%s|%s", mensuration.FormatNumber(from), mensuration.FormatNumber(to)).AddArrow(diagram.EdgeTop, 0, 1, operator+" "+mensuration.FormatNumber(c.factor())))
		},
	}, fromUnit.FormatLength(from)
}

func generateConversion(g *generator.Sampler, isToSmaller bool) *generator.Draft {
	c := g.Pick(g.SelectByLevel([]areaConversion{squareCentimetres, squareCentimetres, squareMetres}, []areaConversion{squareCentimetres, squareMetres, hectares},
		[]areaConversion{squareCentimetres, squareMetres, squareMetres, hectares, squareKilometres})...)
	largeArea := g.SelectByLevel(mensuration.SampleLength(g, 2, 25), float64(g.SampleNonRound(11, 99))/10, float64(g.SampleNonRound(2, 299))/100)
	problem, given := c.buildProblem(largeArea, isToSmaller)
	if c == hectares {
		return problem.DraftQuestion(g, "A hectare (ha) is the area of a square with 100 m sides. Convert %s to %s.", given, problem.Unit)
	}
	return problem.DraftQuestion(g, "Convert %s to %s.", given, problem.Unit)
}

func generateToSmallerUnit(g *generator.Sampler) *generator.Draft { return generateConversion(g, true) }
func generateToLargerUnit(g *generator.Sampler) *generator.Draft  { return generateConversion(g, false) }

// buildConvertedProblem returns the area of r, whose unit is c.smallLength, in the large unit.
func (c areaConversion) buildConvertedProblem(r rectangle) mensuration.Problem {
	figure, area := r.buildFigure(), r.area()/c.factor()
	return mensuration.Problem{
		Value: area, Unit: c.large, Figure: figure, IsFigureSupporting: true, BuggyValues: mensuration.ListBuggyValues(scaleAreaLinearly(r.area(), 1/c.sideCount)),
		Explain: func(d *generator.Draft) {
			d.SetHint("Multiply %v by %v to find the area in %s. Then think how many of those make %s.", r.length, r.width, c.small(), c.large.FormatLength(1)).
				SetScaffold(mensuration.FormatNumber(r.area()), "What is the area in %s?", c.small()).
				AddSolutionLine("The area is %v × %v = {%s} %s.", r.length, r.width, mensuration.FormatNumber(r.area()), c.small()).IllustrateLine(figure.LabelPolygon("ABCD", r.unit.FormatArea(r.area())))
			c.addFactorLine(d)
			d.AddSolutionLine("Larger squares mean fewer of them, so divide: %s ÷ %s = {%s} %s.", mensuration.FormatNumber(r.area()), mensuration.FormatNumber(c.factor()), mensuration.FormatNumber(area), c.large).
				IllustrateLine(figure.LabelPolygon("ABCD", c.large.FormatLength(area)))
		},
	}
}

// sizedThing is a rectangular thing whose length is from minSteps to maxSteps times step, in the small unit of conversion.
type sizedThing struct {
	noun               string
	conversion         areaConversion
	step               float64
	minSteps, maxSteps int
}

func (t sizedThing) sampleRectangle(g *generator.Sampler) rectangle {
	r := sampleRectangle(g, t.minSteps, t.maxSteps, t.conversion.smallLength)
	return rectangle{r.length * t.step, r.width * t.step, r.unit}
}

func generateConvertedRectangle(g *generator.Sampler) *generator.Draft {
	thing := g.Pick(g.SelectByLevel(nil,
		[]sizedThing{{"sticker", squareCentimetres, 10, 3, 9}, {"name tag", squareCentimetres, 10, 6, 9}, {"rug", squareMetres, 50, 4, 8}},
		[]sizedThing{{"stamp", squareCentimetres, 5, 5, 8}, {"table top", squareMetres, 10, 12, 20}, {"window", squareMetres, 10, 9, 18}, {"whiteboard", squareMetres, 10, 12, 24}})...)
	r := thing.sampleRectangle(g)
	return thing.conversion.buildConvertedProblem(r).DraftQuestion(g, "A rectangular %s is %s long and %s wide. What is its area in %s?", thing.noun, r.unit.FormatLength(r.length), r.unit.FormatLength(r.width), thing.conversion.large)
}

func generateLandArea(g *generator.Sampler) *generator.Draft {
	step := g.SelectByLevel(100.0, 100, 50)
	thing := sizedThing{g.Pick("paddock", "wheat field", "vineyard", "nature reserve", "solar farm"), hectares, step, g.SelectByLevel(3, 3, 5), g.SelectByLevel(9, 9, 15)}
	r := thing.sampleRectangle(g)
	return hectares.buildConvertedProblem(r).DraftQuestion(g, "A rectangular %s is %v m long and %v m wide. What is its area in hectares?", thing.noun, r.length, r.width)
}

func declareConvertAreasLesson(l *generator.LessonDraft) {
	square := rectangle{10, 10, mensuration.Millimetres}
	tiled := buildMillimetreTiles()
	count := mensuration.SampleLength(l.Sampler, 2, 3)
	strip := rectangle{10 * count, 10, mensuration.Millimetres}
	l.AddMeaning("A square unit has a length and a width, and both convert.").
		Explore("Zoom in on one square centimetre. Then try larger squares.",
			generator.NewView("1 cm²", squareCentimetres.buildSquare(), "Each side is 1 cm, which is 10 mm."),
			generator.NewView("One row", square.highlightRows(tiled, 1), "10 square millimetres make only one row."),
			generator.NewView("All the rows", tiled.AddPolygon("ABCD", diagram.Highlighted), "There are 10 rows: 10 × 10 = 100 mm²."),
			generator.NewView("1 m²", squareMetres.buildSquare(), "There are 100 rows, each with 100 squares: 100 × 100 = %s cm².", mensuration.FormatNumber(1e4)),
			generator.NewView("1 hectare", hectares.buildSquare(), "Land is measured in hectares (ha): 100 × 100 = %s m².", mensuration.FormatNumber(1e4))).
		AddLine("To convert an area, use the length factor twice: once for the length, and once for the width.").
		Ask(mensuration.BuildLessonQuestion(strip.buildFigure().LabelPolygon("ABCD", mensuration.Centimetres.FormatArea(count)), strip.area(), "mm²",
			fmt.Sprintf("Convert %v cm² to mm².", count), "Each square centimetre holds 10 rows of 10 square millimetres.")).
		AddLine("Each cm² holds 100 mm², so it is %v × 100 = %v mm².", count, strip.area())
	l.AddWorkedExample(generateToSmallerUnit)

	area := mensuration.SampleLength(l.Sampler, 2, 9)
	l.AddMisconception(ScalesAreaLikeLength, "How many mm² are in %v cm²?", area).
		Contrast(
			generator.NewClaim(tiled.AddPolygon("ABCD", diagram.Highlighted), "Each cm² is 10 rows of 10. There are %v.", 100*area),
			generator.NewClaim(square.highlightRows(tiled, 1), "There are 10 mm in 1 cm. There are %v.", 10*area)).
		AddLine("Multiplying by 10 counts only one row of each square centimetre.").
		AddLine("All ten rows make 100 mm², so %v × 100 = %v mm².", area, 100*area)
	l.AddFadedExample(generateToLargerUnit, 1)
	l.Level = 2
	l.AddFadedExample(generateLandArea, 2)
}
