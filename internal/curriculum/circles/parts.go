package circles

import (
	"math"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

func definePartsOfACircle() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "parts-of-a-circle", Name: "Parts of a circle", Topic: item.Circles, Year: 7,
		Description:    "Names the parts of a circle, and uses the fact that a diameter is two radii.",
		Prerequisites:  []item.SkillID{"perimeter-problems", "divide-decimal-by-whole"},
		Codes:          generator.ParseCodes("AC9M7M03", "7.G.B.4"),
		Misconceptions: []item.MisconceptionID{SwapsRadiusAndDiameter, TakesChordAsDiameter},
		HomeActivity: "Trace around a bowl and cut out the circle. Fold it in half two different ways to find its centre. Measure " +
			"from the centre to the edge in three places, then right across. Can you draw a longer straight line inside it?",
		GenerateLesson: generator.NewLesson(declarePartsOfACircleLesson),
	},
		generator.NewTemplate("name", "naming the parts of a circle", generatePartName),
		generator.NewTemplate("find", "picking out a radius or a diameter", generateLineChoice),
		generator.NewTemplate("convert", "going between a radius and a diameter", generateRadiusOrDiameter),
		generator.NewTemplate("row", "problems about circles in a row", generateCircleRow).AtLevels(2, 3),
	)
}

// circlePart is a named part. clue is what to notice about it, and completes "It ...".
type circlePart struct{ name, shape, clue string }

const straightLine, curvedLine, region = "A straight line", "A curved line", "A region"

var circleParts = []circlePart{
	{"radius", straightLine, "goes from the centre to the edge"},
	{"diameter", straightLine, "goes from edge to edge, through the centre"},
	{"circumference", curvedLine, "is the whole way around the edge"},
	{"chord", straightLine, "goes from edge to edge, but misses the centre"},
	{"arc", curvedLine, "is just one part of the curved edge"},
	{"sector", region, "is a slice, cut from the centre"},
}

// highlightPart returns a circle with p highlighted. It starts at direction and, if it has two ends on the edge, spans sweep degrees.
func (p circlePart) highlightPart(direction, sweep float64) *diagram.Geometry {
	const radius = 5
	figure := diagram.NewCircle(radius).ShadeArc(0, diagram.Blank, "")
	if p.name == "circumference" {
		return figure.HighlightCurve(0, "")
	}
	figure = figure.AddPolarPoint("A", "O", radius, direction)
	switch p.name {
	case "radius":
		return figure.AddSegments("OA").HighlightSides("OA")
	case "diameter":
		return figure.AddPolarPoint("B", "O", -radius, direction).AddSegments("AB").HighlightSides("AB")
	}
	figure = figure.AddPolarPoint("B", "O", radius, direction+sweep)
	switch p.name {
	case "chord":
		return figure.AddSegments("AB").HighlightSides("AB")
	case "arc":
		return figure.AddArc(diagram.GeometryArc{Centre: "O", Radius: radius, Start: direction, Sweep: sweep, IsOpen: true, IsHighlighted: true})
	}
	return figure.AddSector("O", radius, direction, sweep, diagram.Highlighted)
}

func generatePartName(g *generator.Sampler) *generator.Draft {
	parts := g.Shuffle(circleParts[:g.SelectByLevel(4, 6, 6)]...)
	// The first three parts are the ones that level 1 asks for, and level 3 mostly asks for the others.
	part := g.Pick(g.SelectByLevel(circleParts[:3], circleParts, circleParts[3:])...)
	id, buggyName := misnamePart(part.name)
	options := []string{part.name}
	if id != "" {
		options = append(options, buggyName)
	}
	// A diameter is also a chord, and a circumference an arc, so those names are not offered as incorrect.
	for _, other := range parts {
		if len(options) < 4 && !slices.Contains(options, other.name) && (part.name != "diameter" || other.name != "chord") && (part.name != "circumference" || other.name != "arc") {
			options = append(options, other.name)
		}
	}
	if len(options) < 4 {
		options = append(options, "centre")
	}
	figure := part.highlightPart(mensuration.SampleLength(g, 0, 23)*15, mensuration.SampleLength(g, 5, 9)*15)
	shapes := slices.DeleteFunc([]string{straightLine, curvedLine, region}, func(shape string) bool { return shape == part.shape })
	d := g.NewChoice(options, "The dot is the centre. What is the highlighted part called?").SetDiagram(figure).
		SetHint("Trace the highlighted part. Does it touch the dot, the edge, or both?").
		SetChoiceScaffold(generator.ListOptions(part.shape, shapes...), "What kind of thing is highlighted?").
		AddSolutionLine("The highlighted part %s.", part.clue).
		AddSolutionLine("So it is the %s.", part.name).IllustrateLine(figure.WithCaption(part.name))
	if id != "" {
		d.AddBuggyAnswer(id, buggyName).SetFeedback(id, "A %s %s. Does this line do that?", buggyName, circleParts[slices.IndexFunc(circleParts, func(p circlePart) bool { return p.name == buggyName })].clue)
	}
	return d
}

func generateLineChoice(g *generator.Sampler) *generator.Draft {
	const radius = 5
	start, letters := mensuration.SampleLength(g, 0, 11)*30, strings.Join(g.Shuffle(strings.Split(g.SelectByLevel("ABCDEF", "GHJKLM", "PQRSTU"), "")...), "")
	// The chord that misses the centre comes closer to it at each level.
	chordSweep := g.SelectByLevel(90.0, 110, 134)
	figure := diagram.NewCircle(radius).ShadeArc(0, diagram.Blank, "")
	for index, direction := range []float64{0, 180, mensuration.SampleLength(g, 4, 7) * 10, 270 - chordSweep/2, 270 + chordSweep/2} {
		figure = figure.AddPolarPoint(letters[index:index+1], "O", radius, start+direction)
	}
	diameter, radiusEnds, chord, shortChord := letters[:2], "O"+letters[2:3], letters[3:5], letters[1:3]
	figure = figure.AddSegments(g.Shuffle(diameter, radiusEnds, chord, shortChord)...).ShowNames("O" + letters[:5])
	part, options := circleParts[0], generator.ListOptions(radiusEnds, diameter, chord, shortChord)
	if !g.SampleOneIn(3) {
		part, options[0], options[1] = circleParts[1], diameter, radiusEnds
	}
	d := g.NewChoice(options, "O is the centre. Which line is a %s?", part.name).SetDiagram(figure).
		AddBuggyAnswer(SwapsRadiusAndDiameter, options[1]).
		SetHint("Find the centre, O. Follow each line, and see whether it stops at O, passes through O or misses it.").
		SetChoiceScaffold(generator.ListOptions("It "+part.clue, "It "+circleParts[3].clue, "It "+circleParts[4].clue), "What does a %s do?", part.name).
		AddSolutionLine("%s and %s miss the centre, so they are chords.", chord, shortChord).IllustrateLine(figure.HighlightSides(chord, shortChord)).
		AddSolutionLine("%s %s. It is a %s.", options[0], part.clue, part.name).IllustrateLine(figure.HighlightSides(options[0]))
	if part.name == "diameter" {
		d.AddBuggyAnswer(TakesChordAsDiameter, chord).AddBuggyAnswer(TakesChordAsDiameter, shortChord)
	}
	return d
}

func generateRadiusOrDiameter(g *generator.Sampler) *generator.Draft {
	isDiameterGiven := g.SampleOneIn(2)
	c, subject := newCircle(g, mensuration.SampleLength(g, 2, 12), mensuration.SampleUnit(g), isDiameterGiven), "circle"
	if g.Level > 1 {
		thing := g.Pick(roundThings...)
		c, subject = thing.sampleCircle(g, isDiameterGiven), thing.noun
		c.radius += g.SelectByLevel(0, 0, g.Pick(0.5, 0.5, 0.25))
	}
	if !isDiameterGiven && c.diameter() != math.Trunc(c.diameter()) {
		return nil
	}
	name, value, scaffoldPrompt := "diameter", c.diameter(), "What do you do to a radius to get the diameter?"
	operations := generator.ListOptions("Double it", "Halve it", "Square it")
	if isDiameterGiven {
		name, value, scaffoldPrompt = "radius", c.radius, "What do you do to a diameter to get the radius?"
		operations[0], operations[1] = operations[1], operations[0]
	}
	given, chord := c.describeGiven(), math.Floor(1.4*c.radius)
	hasChord := !isDiameterGiven && chord > c.radius && g.SelectByLevel(false, g.SampleOneIn(2), true)
	if hasChord {
		subject, given = "circle", "a chord of "+c.unit.FormatLength(chord)+" and "+given
	}
	return mensuration.Problem{
		Value: value, Unit: c.unit, Figure: c.buildFigure(), IsFigureSupporting: true,
		BuggyValues: mensuration.ListBuggyValues(reverseDoubling(c)),
		Explain: func(d *generator.Draft) {
			if hasChord {
				d.AddBuggyAnswer(TakesChordAsDiameter, mensuration.FormatNumber(chord)).
					SetFeedback(TakesChordAsDiameter, "That is the length of the chord, which may miss the centre. Use the radius.")
			}
			d.AddSolutionLine("A diameter is two radii, end to end.").IllustrateLine(c.buildBareFigure().AddSegments("AB").MarkEqualSides(1, "OA", "OB"))
			if isDiameterGiven {
				c.explainRadius(d)
			} else {
				c.explainDiameter(d)
			}
			d.SetHint("Sketch the %s line on a circle. Should the %s be longer or shorter than that?", c.formatGiven(), name).SetChoiceScaffold(operations, "%s", scaffoldPrompt)
		},
	}.DraftQuestion(g, "A %s has %s. What is its %s?", subject, given, name)
}

// buildRow returns count circles like c that fit exactly in the rectangle ABCD. Their centres are named from P.
func (c circle) buildRow(count int) *diagram.Geometry {
	figure := diagram.NewRectangle(float64(count)*c.diameter(), c.diameter()).AddPolygon("ABCD", diagram.Blank).WithSize(300, 110)
	for index := range count {
		name := "PQRSTU"[index : index+1]
		figure = figure.AddPoint(name, float64(2*index+1)*c.radius, c.radius).AddCircle(name, c.radius, diagram.Primary).ShowDots(name)
	}
	return figure
}

func generateCircleRow(g *generator.Sampler) *generator.Draft {
	count, c := g.SampleInt(g.SelectByLevel(2, 2, 3), g.SelectByLevel(3, 4, 5)), circle{radius: mensuration.SampleLength(g, 3, 7), unit: mensuration.Centimetres}
	row, length := c.buildRow(count), float64(count)*c.diameter()
	noun := g.Pick("tins", "jars", "bowls", "pies")
	across := row.AddPoints("EF", diagram.Outline{{0, c.radius}, {c.diameter(), c.radius}}...).AddSegments("EF").HighlightSides("EF").WithCaption("Diameter: " + c.unit.FormatLength(c.diameter()))
	if g.Level < item.MaxLevel {
		return mensuration.Problem{
			Value: length, Unit: c.unit, Figure: row.LabelSide("AB", diagram.Unknown),
			BuggyValues: mensuration.ListBuggyValues(misreadCircle(c, func(misread circle) float64 { return float64(count) * misread.diameter() })),
			Explain: func(d *generator.Draft) {
				d.SetHint("The %s reaches only halfway across a circle. Find the whole way across first.", c.formatGiven()).SetScaffold(mensuration.FormatNumber(c.diameter()), "What is the diameter of one circle, in cm?").
					AddSolutionLine("Each diameter is 2 × %v = {%v} cm.", c.radius, c.diameter()).IllustrateLine(across).
					AddSolutionLine("The box is %d diameters long: %[1]d × %v = {%v} cm.", count, c.diameter(), length).IllustrateLine(row.LabelSide("AB", c.unit.FormatLength(length)).HighlightSides("AB"))
			},
		}.DraftQuestion(g, "These %d %s fit exactly in a box. Each has %s. How long is the box?", count, noun, c.describeGiven())
	}
	return mensuration.Problem{
		Value: c.radius, Unit: c.unit, Figure: row.LabelSide("AB", c.unit.FormatLength(length)), BuggyValues: mensuration.ListBuggyValues(computeOtherLength(c, true)),
		Explain: func(d *generator.Draft) {
			d.SetHint("The %v cm is shared by %d circles. Find the distance across one of them first.", length, count).
				SetChoiceScaffold(generator.ListOptions("Its diameter", "Its radius", "Its circumference"), "How much of the length of the box does one circle take up?").
				AddSolutionLine("Each diameter is %v ÷ %d = {%v} cm.", length, count, c.diameter()).IllustrateLine(across).
				AddSolutionLine("The radius is half of that: %v ÷ 2 = {%v} cm.", c.diameter(), c.radius).IllustrateLine(c.showRadius())
		},
	}.DraftQuestion(g, "These %d %s fit exactly in a box that is %v cm long. What is the radius of each?", count, noun, length)
}
