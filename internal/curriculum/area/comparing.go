package area

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
	"foothold/internal/english"
)

func defineCompareAreaPerimeter() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "compare-area-perimeter", Name: "Area or perimeter?", Topic: item.PerimeterAndArea, Year: 5,
		Description:    "Chooses the measure and the unit that a job needs, and knows that a perimeter does not decide an area.",
		Prerequisites:  []item.SkillID{"area-by-counting", "perimeter-of-shapes", "times-tables"},
		Codes:          generator.ParseCodes("AC9M5M02", "3.MD.D.8"),
		Misconceptions: []item.MisconceptionID{JudgesAreaByPerimeter, SwapsAreaAndPerimeter},
		HomeActivity: "Tie a loop of string and stretch it into a long, thin rectangle on the table. How many crackers fit inside? " +
			"Now pull the same loop into a square and try again. What changed, and what stayed the same?",
		GenerateLesson: generator.NewLesson(declareCompareAreaPerimeterLesson),
	},
		generator.NewTemplate("job", "choosing the measure and unit for a job", generateJobChoice),
		generator.NewTemplate("compare", "comparing areas when the perimeters are known", generateAreaComparison),
		generator.NewTemplate("both", "finding a shape from its area and perimeter", generateShapeFromMeasures),
		generator.NewTemplate("best-pen", "enclosing the most area with a fence", generateGreatestPen).AtLevels(2, 3),
	)
}

// measuringJob is a task that needs one measure of a thing. task follows a name.
type measuringJob struct {
	task, thing string
	measure     measure
	unit        mensuration.Unit
}

// measuringJobs are in order of difficulty: the later ones do not say "around" or "cover".
var measuringJobs = []measuringJob{
	{"is putting a fence around a paddock", "paddock", perimeterMeasure, mensuration.Metres},
	{"is gluing ribbon around the edge of a card", "card", perimeterMeasure, mensuration.Centimetres},
	{"is covering a bedroom floor with carpet", "bedroom floor", areaMeasure, mensuration.Metres},
	{"is covering the lid of a lunch box with stickers", "lid", areaMeasure, mensuration.Centimetres},
	{"is hanging lights around the edge of a roof", "roof", perimeterMeasure, mensuration.Metres},
	{"is covering a backyard with turf", "backyard", areaMeasure, mensuration.Metres},
	{"is sewing lace around a handkerchief", "handkerchief", perimeterMeasure, mensuration.Centimetres},
	{"is covering a coaster with tiny tiles", "coaster", areaMeasure, mensuration.Centimetres},
	{"is running one lap of a park", "park", perimeterMeasure, mensuration.Metres},
	{"is buying paint for a classroom wall", "classroom wall", areaMeasure, mensuration.Metres},
	{"is cutting strips of wood to frame a small photo", "photo", perimeterMeasure, mensuration.Centimetres},
	{"wants to know which phone screen shows more", "phone screen", areaMeasure, mensuration.Centimetres},
	{"is marking the boundary of a soccer field", "soccer field", perimeterMeasure, mensuration.Metres},
	{"is buying grass seed for a playground", "playground", areaMeasure, mensuration.Metres},
	{"is stitching a border on a pencil case", "pencil case", perimeterMeasure, mensuration.Centimetres},
	{"wants to know which slice of toast holds more jam", "slice of toast", areaMeasure, mensuration.Centimetres},
	{"is buying skirting board for a hall", "hall", perimeterMeasure, mensuration.Metres},
	{"is ordering tiles for the floor of a pool", "pool floor", areaMeasure, mensuration.Metres},
}

func formatMeasureOption(chosen measure, unit mensuration.Unit) string {
	if chosen == areaMeasure {
		return "Area, in " + string(unit.Squared())
	}
	return "Perimeter, in " + string(unit)
}

func generateJobChoice(g *generator.Sampler) *generator.Draft {
	job := g.Pick(g.SelectByLevel(measuringJobs[:8], measuringJobs[4:14], measuringJobs[8:])...)
	figure := diagram.NewRectangle(5, 3).AsPanel()
	edge, inside := figure.AddPolygon("ABCD", diagram.Blank).HighlightSides(listSideNames("ABCD")...), figure.WithGrid(diagram.GridTiles)
	model := diagram.NewSideBySide(edge, inside).WithCaptions("Perimeter", "Area")
	other, places, illustration := areaMeasure, generator.ListOptions("Along the edge", "All over the inside"), edge
	if job.measure == areaMeasure {
		other, places, illustration = perimeterMeasure, generator.ListOptions(places[1], places[0]), inside
	}
	otherUnit, size := mensuration.Centimetres, "large, so use metres"
	if job.unit == mensuration.Centimetres {
		otherUnit, size = mensuration.Metres, "small, so use centimetres"
	}
	key, swapped := formatMeasureOption(job.measure, job.unit), formatMeasureOption(other, job.unit)
	return g.NewChoice(generator.ListOptions(key, swapped, formatMeasureOption(job.measure, otherUnit), formatMeasureOption(other, otherUnit)),
		"%s %s. Which is the best thing to measure?", g.SampleName(), job.task).SetModel(model).
		AddBuggyAnswer(SwapsAreaAndPerimeter, swapped).
		SetFeedback(SwapsAreaAndPerimeter, "Perimeter is the distance around the %s. Area is the space inside it. Which does this job need?", job.thing).
		SetHint("Picture the %s. Is this job about its edge, or about all of its surface?", job.thing).
		SetChoiceScaffold(places, "Which part of the %s matters for this job?", job.thing).
		AddSolutionLine("This job is %s, so it needs the %s.", strings.ToLower(places[0]), job.measure).IllustrateLine(illustration.WithCaption(job.thing)).
		AddSolutionLine("A %s is %s.", job.thing, size).
		AddSolutionLine("The best choice is: %s.", key)
}

// sampleRectanglePair returns two rectangles of which the one with the longer perimeter seldom has the greater area.
func sampleRectanglePair(g *generator.Sampler) (first, second rectangle) {
	maxLength, maxWidth := g.SelectByLevel(7, 10, 15), g.SelectByLevel(4, 6, 9)
	relation := g.SampleInt(0, g.SelectByLevel(1, 3, 3))
	for {
		first = rectangle{mensuration.SampleLength(g, g.SelectByLevel(3, 7, 11), maxLength), mensuration.SampleLength(g, g.SelectByLevel(1, 2, 3), maxWidth-1), mensuration.Metres}
		second = rectangle{mensuration.SampleLength(g, 2, int(first.length)-1), mensuration.SampleLength(g, int(first.width)+1, maxWidth), mensuration.Metres}
		isRelated := [...]bool{
			first.perimeter() == second.perimeter(), first.area() == second.area(),
			first.perimeter() > second.perimeter() && first.area() < second.area(), first.perimeter() != second.perimeter(),
		}[relation]
		if isRelated && second.width <= second.length {
			return first, second
		}
	}
}

func generateAreaComparison(g *generator.Sampler) *generator.Draft {
	first, second := sampleRectanglePair(g)
	scale := min(24, 150/first.length)
	if g.SampleOneIn(2) {
		first, second = second, first
	}
	buildPanel := func(r rectangle, caption string) *diagram.Geometry {
		return r.buildFigure().WithGrid(diagram.GridTiles).WithSize(int(scale*r.length)+1, int(scale*max(first.width, second.width))+1).WithMaxScale(math.Floor(scale)).WithCaption(caption)
	}
	buildPair := func(firstCaption, secondCaption string) diagram.Source {
		return diagram.NewSideBySide(buildPanel(first, firstCaption), buildPanel(second, secondCaption)).WithCaptions("Pen A", "Pen B")
	}
	firstArea, secondArea := "Area: "+first.unit.FormatArea(first.area()), "Area: "+second.unit.FormatArea(second.area())
	// options is indexed by the greater pen, plus 1.
	options := []string{"They are equal", "Pen A", "Pen B"}
	keyIndex := [...]int{2, 0, 1}[1+cmp.Compare(first.area(), second.area())]
	conclusion := fmt.Sprintf("%v is more than %v, so %s has more area.", max(first.area(), second.area()), min(first.area(), second.area()), options[keyIndex])
	if keyIndex == 0 {
		conclusion = "The fences are different, but look at the areas. They are equal."
	}
	return g.NewChoice(generator.ListOptions(options[keyIndex], options[(keyIndex+1)%3], options[(keyIndex+2)%3], "You cannot tell"),
		"Pen A has %v m of fence around it. Pen B has %v m. Which pen has more area?", first.perimeter(), second.perimeter()).SetDiagram(buildPair("", "")).
		AddBuggyAnswer(JudgesAreaByPerimeter, options[1+findLongestPerimeter(first.outline(), second.outline())]).
		SetFeedback(JudgesAreaByPerimeter, "%v m and %v m are the perimeters, and they do not tell you the areas. Count the squares.", first.perimeter(), second.perimeter()).
		SetHint("Count the squares inside each pen. The first pen has rows of %v.", first.length).
		SetScaffold(mensuration.FormatNumber(first.area()), "How many squares cover the first pen?").
		AddSolutionLine("Pen A has %s of %v: %v × %[2]v = {%[4]v} m².", english.FormatCount(int(first.width), "row"), first.length, first.width, first.area()).IllustrateLine(buildPair(firstArea, "")).
		AddSolutionLine("Pen B has %s of %v: %v × %[2]v = {%[4]v} m².", english.FormatCount(int(second.width), "row"), second.length, second.width, second.area()).
		IllustrateLine(buildPair(firstArea, secondArea)).
		AddSolutionLine("%s", conclusion)
}

func generateShapeFromMeasures(g *generator.Sampler) *generator.Draft {
	sampleOutline := func() diagram.Outline {
		rowCount, width := g.SampleInt(2, g.SelectByLevel(3, 4, 4)), g.SampleInt(g.SelectByLevel(2, 4, 4), g.SelectByLevel(6, 7, 7))
		if g.Level == 1 || g.Level == 2 && g.SampleOneIn(2) {
			return rectangle{length: float64(width), width: float64(rowCount - g.SampleInt(0, g.SelectByLevel(1, 0, 0)))}.outline()
		}
		return sampleGridShape(g, rowCount, width, false)
	}
	outlines := []diagram.Outline{sampleOutline()}
	area, perimeter := outlines[0].ComputeArea(), outlines[0].ComputePerimeter()
	// One distractor has the same area, and one the same perimeter, so that both measures must be checked.
	for attempt := 0; attempt < 24 && len(outlines) < 3; attempt++ {
		other := sampleOutline()
		if hasSameArea := other.ComputeArea() == area; hasSameArea != (other.ComputePerimeter() == perimeter) && hasSameArea == (len(outlines) == 1) {
			outlines = append(outlines, other)
		}
	}
	other := sampleOutline()
	if len(outlines) < 3 || slices.ContainsFunc(outlines, func(outline diagram.Outline) bool { return outline.ComputeArea() == other.ComputeArea() }) {
		return nil
	}
	var sources []diagram.Source
	for _, outline := range append(outlines, other) {
		sources = append(sources, buildTilePanel(outline).WithSize(147, 84))
	}
	panels := g.ShufflePanels(sources...)
	key, candidates := panels.Letters[0], slices.Sorted(slices.Values(panels.Letters[:2]))
	firstFigure := panels.Composite.Panels[0].Diagram.Geometry
	return g.NewPanelChoice(panels, "Each square has sides of 1 cm. Which shape has an area of %v cm² and a perimeter of %v cm?", area, perimeter).
		SetHint("First find the shapes with %v squares. Then count around the edge of each.", area).
		SetScaffold(mensuration.FormatNumber(firstFigure.LocateAll(firstFigure.Names).ComputeArea()), "How many squares cover shape A?").
		AddSolutionLine("Count the squares. Shapes %s and %s both have an area of %v cm².", candidates[0], candidates[1], area).
		IllustrateLine(captionPanels(panels, 4, func(outline diagram.Outline) string { return mensuration.Centimetres.FormatArea(outline.ComputeArea()) })).
		AddSolutionLine("Count around their edges. Shape %s has a perimeter of %v cm, so it does not fit.", panels.Letters[1], outlines[1].ComputePerimeter()).
		IllustrateLine(captionPanels(panels, 4, func(outline diagram.Outline) string { return fmt.Sprintf("%v cm around", outline.ComputePerimeter()) })).
		AddSolutionLine("Shape %s has a perimeter of %v cm, so it fits both clues.", key, perimeter)
}

func generateGreatestPen(g *generator.Sampler) *generator.Draft {
	halfPerimeter := g.SelectByLevel(8, 2*g.SampleInt(4, 7), g.SampleInt(13, 21))
	best := rectangle{float64((halfPerimeter + 1) / 2), float64(halfPerimeter / 2), mensuration.Metres}
	table := diagram.NewTable("Length|Width|Area")
	for step := 3.0; step >= 0; step-- {
		table = table.AddRow("%v m|%v m|%v m²", best.length+step, best.width-step, (best.length+step)*(best.width-step))
	}
	thinnest := rectangle{best.length + 3, best.width - 3, mensuration.Metres}
	return mensuration.Problem{
		Value: best.area(), Unit: mensuration.Metres.Squared(), Figure: thinnest.buildFigure().WithGrid(diagram.GridTiles).WithCaption("One pen to try"), IsFigureSupporting: true,
		BuggyValues: mensuration.ListBuggyValues(computeSwappedMeasure(best.outline(), areaMeasure)),
		Explain: func(d *generator.Draft) {
			d.SetHint("One length and one width use half of the %v m. Try different pairs, including a square if it fits.", best.perimeter()).
				SetScaffold(strconv.Itoa(halfPerimeter), "How many metres of fence do one length and one width use together?").
				AddSolutionLine("One length and one width use %v ÷ 2 = {%d} m.", best.perimeter(), halfPerimeter).IllustrateLine(thinnest.buildFigure().HighlightSides("AB", "BC")).
				AddSolutionLine("Try pairs that add to %d. The area grows as the sides get closer in length.", halfPerimeter).IllustrateLine(table.WithCell(4, 2, diagram.Unknown).WithRowTone(4, diagram.Highlighted)).
				AddSolutionLine("The greatest area is %v × %v = {%v} m².", best.length, best.width, best.area()).IllustrateLine(best.buildFigure().WithGrid(diagram.GridTiles))
		},
	}.DraftQuestion(g, "%s has %v m of fence for a rectangular %s pen. Each side is a whole number of metres. What is the greatest area it can have?",
		g.SampleName(), best.perimeter(), g.Pick("goat", "lamb", "duck", "calf"))
}
