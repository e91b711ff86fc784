package area

import (
	"math"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func defineTrapeziumsAndKites() item.Skill {
	sample := shapeSampler(sampleTrapezium)
	return generator.NewSkill(item.Skill{
		ID: "trapeziums-and-kites", Name: "Areas of trapeziums and kites", Topic: item.PerimeterAndArea, Year: 8,
		Description:    "Finds the area of a trapezium from its parallel sides and height, and of a kite or rhombus from its diagonals.",
		Prerequisites:  []item.SkillID{"area-of-triangles", "classify-quadrilaterals"},
		Codes:          generator.ParseCodes("AC9M8M01", "6.G.A.1"),
		Misconceptions: []item.MisconceptionID{ForgetsToHalve, UsesSlantAsHeight, UsesSurroundingRectangle},
		HomeActivity: "Draw a kite whose corners touch the four edges of a sheet of paper, and cut it out. Can the four offcuts " +
			"cover it exactly? Then cut two matching trapeziums and join them to make a parallelogram. What is half in each case?",
		GenerateLesson: generator.NewLesson(declareTrapeziumsAndKitesLesson),
	},
		generator.NewTemplate("trapezium", "the area of a trapezium", sample.generateArea).WithWeight(2),
		generator.NewTemplate("kite", "the area of a kite or rhombus", generateKiteArea).WithWeight(2),
		generator.NewTemplate("height", "finding a trapezium's height from its area", sample.generateMissingLength).AtLevels(2, 3),
		generator.NewTemplate("cost", "the cost of covering a trapezium", sample.generateCost).AtLevels(2, 3),
	)
}

// kite is the polygon ABCD in the rectangle PQRS. Its axis AC is horizontal, and the diagonal BD crosses it at crossing from A.
type kite struct {
	box      rectangle
	crossing float64
}

func sampleKite(g *generator.Sampler, unit mensuration.Unit) kite {
	box := sampleRectangle(g, g.SelectByLevel(6, 11, 13), g.SelectByLevel(10, 16, 24), unit)
	if box.width = max(box.width, math.Ceil(box.length/2)); g.Level < item.MaxLevel && int(box.area())%2 == 1 {
		box.length++
	}
	return kite{box, box.length * g.Pick(0.3, 0.5, 0.7)}
}

func (k kite) name() string {
	if 2*k.crossing == k.box.length {
		return "rhombus"
	}
	return "kite"
}

func (k kite) buildFigure() *diagram.Geometry {
	length, width := k.box.length, k.box.width
	return diagram.NewPolygon(diagram.Outline{{0, width / 2}, {k.crossing, 0}, {length, width / 2}, {k.crossing, width}}...).AddPoints("PQRS", k.box.outline()...).
		AddDashedSegments("AC", "BD").AddDimension("PQ", k.box.unit.FormatLength(length)).AddDimension("QR", k.box.unit.FormatLength(width)).
		WithSummary("PQ measures the diagonal AC, and QR measures the diagonal BD.")
}

func generateKiteArea(g *generator.Sampler) *generator.Draft {
	k := sampleKite(g, mensuration.SampleUnit(g))
	figure, box, area := k.buildFigure(), k.box, k.box.area()/2
	boxed := figure.AddPolygon("PQRS", diagram.Removed)
	return mensuration.Problem{
		Value: area, Unit: box.unit.Squared(), Figure: figure, BuggyValues: mensuration.ListBuggyValues(computeUnhalvedArea(0, area, k.name())),
		Explain: func(d *generator.Draft) {
			d.SetHint("Draw a rectangle around it, %s by %s. How much of that rectangle does the %s fill?", box.unit.FormatLength(box.length), box.unit.FormatLength(box.width), k.name()).IllustrateHint(boxed).
				SetChoiceScaffold(generator.ListOptions("Half", "A quarter", "Three quarters"), "Each shaded triangle has a matching unshaded one. How much of the rectangle is shaded?").IllustrateScaffold(boxed).
				AddSolutionLine("The diagonals give the sides of a rectangle around it: %v × %v = {%v} %s.", box.length, box.width, box.area(), box.unit.Squared()).IllustrateLine(figure.AddPolygon("PQRS", diagram.Secondary)).
				AddSolutionLine("Each triangle inside matches one outside, so halve: %v ÷ 2 = {%v} %s.", box.area(), area, box.unit.Squared()).IllustrateLine(boxed)
		},
	}.DraftQuestion(g, "The lengths of the diagonals are marked. What is the area of this %s?", k.name())
}

func declareTrapeziumsAndKitesLesson(l *generator.LessonDraft) {
	s, k := sampleTrapezium(l.Sampler, mensuration.Centimetres), sampleKite(l.Sampler, mensuration.Centimetres)
	asked := sampleTrapezium(l.Sampler, mensuration.Centimetres)
	l.AddMeaning("Each of these shapes is half of one that you know.").
		Explore("Double each shape, and see what it makes.",
			generator.NewView("Trapezium", s.buildHeightFigure(), "A trapezium has one pair of parallel sides. These are %v cm and %v cm.", s.base, s.top),
			generator.NewView("Two trapeziums", s.addCopy(s.buildHeightFigure()), "Two copies make a parallelogram. Its base is both parallel sides: %v + %v = %v cm.", s.base, s.top, s.base+s.top),
			generator.NewView("Kite or rhombus", k.buildFigure(), "Its diagonals cross at right angles, and make four triangles."),
			generator.NewView("Double each triangle", k.buildFigure().AddPolygon("PQRS", diagram.Secondary), "That makes a rectangle, whose sides are as long as the diagonals.")).
		AddLine("Trapezium: add the parallel sides, multiply by the height, then halve.").
		AddLine("Kite or rhombus: multiply the diagonals, then halve.").
		Ask(mensuration.BuildLessonQuestion(asked.addCopy(asked.buildHeightFigure()), 2*asked.area(), asked.unit.Squared(),
			"What is the area of the whole parallelogram?", "Add the two lengths along its base, then multiply by the height.")).
		AddLine("It is %v × %v = %v cm². One trapezium is half: %v cm².", asked.base+asked.top, asked.height, 2*asked.area(), asked.area())
	sample := shapeSampler(sampleTrapezium)
	l.AddWorkedExample(sample.generateArea)

	t := sampleTrapezium(l.Sampler, mensuration.Metres)
	boxed := t.orientation.AddPoints(t.buildHeightFigure(), "PQ", diagram.Outline{{t.base, t.height}, {0, t.height}}).AddPolygon("ABPQ", diagram.Secondary)
	l.AddMisconception(UsesSurroundingRectangle, "A trapezium has parallel sides of %v m and %v m, and is %v m high. What is its area?", t.base, t.top, t.height).
		Contrast(
			generator.NewClaim(t.addCopy(t.buildHeightFigure()).AddPolygon("BEFC", diagram.Removed), "I used both parallel sides: %v × %v ÷ 2 = %v m².", t.base+t.top, t.height, t.area()),
			generator.NewClaim(boxed, "I used the base and height: %v × %v = %v m².", t.base, t.height, t.base*t.height)).
		AddLine("Base times height includes corners that are outside the trapezium.").
		AddLine("It narrows from %v m to %v m, so both sides matter.", t.base, t.top)
	l.AddFadedExample(generateKiteArea, 1)
	l.AddFadedExample(sample.generateArea, 2)
}
