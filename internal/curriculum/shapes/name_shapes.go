package shapes

import (
	"slices"
	"strconv"

	"foothold/internal/curriculum/angles"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineNameShapes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "name-shapes", Name: "Naming flat shapes", Topic: item.Shapes, Year: 2,
		Description:    "Names and sorts flat shapes by their sides, however they are turned or stretched.",
		Prerequisites:  []item.SkillID{"sides-and-corners"},
		Codes:          generator.ParseCodes("AC9M2SP01", "2.G.A.1"),
		Misconceptions: []item.MisconceptionID{renamesTiltedShape, judgesByLook},
		HomeActivity: "Cut a cereal box into shapes with 3, 4, 5 and 6 straight sides, making some long and skinny. Your child sorts them " +
			"by counting sides, and names each pile. Spin a square on the table and ask whether its name has changed.",
		GenerateLesson: generator.NewLesson(declareNameShapesLesson),
	},
		generator.NewTemplate("name", "naming a shape", generateShapeName).WithWeight(2),
		generator.NewTemplate("pick", "finding a shape from its name", generateShapeSearch),
		generator.NewTemplate("odd", "spotting a shape that does not belong", generateOddShape).AtLevels(2, 3),
		generator.NewTemplate("sides", "saying how many sides a shape has", generateNamedSideCount).AtLevels(1, 2),
	)
}

const triangle, pentagon, hexagon, octagon, circle = "triangle", "pentagon", "hexagon", "octagon", "circle"

func sampleShapeName(g *generator.Sampler) string {
	return g.Pick(g.SelectByLevel(
		[]string{triangle, square, rectangle, pentagon, hexagon},
		[]string{triangle, square, rectangle, pentagon, hexagon, octagon},
		[]string{triangle, square, square, rectangle, pentagon, hexagon, octagon})...)
}

func countSides(name string) int {
	if slices.Contains(quadrilateralNames, name) {
		return 4
	}
	return slices.Index(angles.PolygonNames, name)
}

func formatWithArticle(name string) string {
	if slices.Contains([]byte("aeiou"), name[0]) {
		return "an " + name
	}
	return "a " + name
}

// sampleNamedShape returns a shape called name, and its drawing. It has its familiar look at level 1, and never at level 3.
func sampleNamedShape(g *generator.Sampler, name string) (p polygon, figure *diagram.Geometry, isFamiliar bool) {
	sideCount, isFamiliar := countSides(name), g.SelectByLevel(true, g.SampleOneIn(3), false)
	switch {
	case sideCount == 4 && isFamiliar:
		p = sampleQuadrilateral(g, name)
	case sideCount == 4:
		p = sampleQuadrilateral(g, name)
		return p, p.buildGeometry().WithRotation(g.Pick(35, 45, 45, 55)), false
	case isFamiliar:
		p = newRegular(sideCount)
	case sideCount == 3:
		p = polygon{{}, {float64(g.SampleInt(14, 20)), float64(g.SampleInt(-4, 2))}, {float64(g.SampleInt(22, 26)), float64(g.SampleInt(8, 12))}}
	default:
		p = sampleIrregular(g, sideCount, g.SelectByLevel(0, 0, g.SampleInt(0, 1)))
	}
	return p, p.buildGeometry(), isFamiliar
}

// formatDefinition returns what makes a shape a name.
func formatDefinition(name string) string {
	switch name {
	case square:
		return "4 equal sides and square corners"
	case rectangle:
		return "4 sides and square corners"
	}
	return strconv.Itoa(countSides(name)) + " straight sides"
}

func generateShapeName(g *generator.Sampler) *generator.Draft {
	name := sampleShapeName(g)
	p, figure, isFamiliar := sampleNamedShape(g, name)
	others := g.Shuffle(triangle, pentagon, hexagon, g.SelectByLevel(circle, octagon, octagon), square)
	if name == square && !isFamiliar {
		others = slices.Insert(others, 0, tiltedSquareName)
	}
	var options []string
	for _, option := range generator.ListKeyFirst(name, others...)[:4] {
		options = append(options, formatWithArticle(option))
	}
	d := g.NewChoice(options, "What is this shape's maths name?").SetDiagram(figure).
		SetHint("Count the sides. Then look at the corners.").SetScaffold(strconv.Itoa(len(p)), "How many sides does it have?").
		AddSolutionLine("It has {%d} straight sides.", len(p)).IllustrateLine(p.numberSides(figure))
	switch name {
	case square:
		d.AddBuggyAnswer(renamesTiltedShape, formatWithArticle(tiltedSquareName)).SetFeedback(renamesTiltedShape, "Turning a shape does not change its name. Tilt your head!").
			AddSolutionLine("They are all equal, with square corners.").IllustrateLine(p.drawMarked())
	case rectangle:
		d.AddSolutionLine("2 are long and 2 are short, with square corners.").IllustrateLine(p.drawMarked())
	}
	return d.AddSolutionLine("So it is %s.", generator.FormatChoiceBlank(options...))
}

// sampleLookAlike returns a shape that looks like a familiar name at a glance, but is not one.
func sampleLookAlike(g *generator.Sampler, name string) diagram.Diagram {
	switch name {
	case square:
		return newParallelogram(15, 15, 72).buildGeometry().AsPanel().ToDiagram()
	case rectangle:
		return newParallelogram(20, 10, 72).buildGeometry().AsPanel().ToDiagram()
	case triangle:
		curved := curvedShape{newRegular(3), []int{g.SampleInt(0, 2)}}
		return curved.addDescription(curved.buildGeometry().AsPanel())
	}
	return newRegular(map[string]int{pentagon: 6, hexagon: g.Pick(5, 8), octagon: 6}[name]).buildGeometry().AsPanel().ToDiagram()
}

// highlightPanel returns panels with the first argument of ShufflePanels replaced by figure.
func highlightPanel(panels generator.LetteredPanels, figure diagram.Source) *diagram.Composite {
	composite := &diagram.Composite{Panels: slices.Clone(panels.Composite.Panels)}
	composite.Panels[panels.Letters[0][0]-'A'].Diagram = figure.ToDiagram()
	return composite
}

func generateShapeSearch(g *generator.Sampler) *generator.Draft {
	name := sampleShapeName(g)
	p, figure, isFamiliar := sampleNamedShape(g, name)
	sources := []diagram.Source{figure.AsPanel(), sampleLookAlike(g, name)}
	for _, other := range generator.ListKeyFirst(name, g.Shuffle(triangle, pentagon, hexagon, trapezium)...)[1:3] {
		_, otherFigure, _ := sampleNamedShape(g, other)
		sources = append(sources, otherFigure.AsPanel())
	}
	panels := g.ShufflePanels(sources...)
	d := g.NewPanelChoice(panels, "Which is %s?", formatWithArticle(name))
	if !isFamiliar {
		d.AddBuggyAnswer(judgesByLook, panels.Letters[1]).SetFeedback(judgesByLook, "That only looks like one. Check for %s.", formatDefinition(name))
	}
	return d.SetHint("Look for %s.", formatDefinition(name)).SetScaffold(strconv.Itoa(len(p)), "How many sides does %s have?", formatWithArticle(name)).
		AddSolutionLine("Every %s has %s.", name, formatDefinition(name)).
		AddSolutionLine("Only %s has that.", panels.Letters[0]).IllustrateLine(highlightPanel(panels, figure.AddPolygon(p.names(), diagram.Highlighted).ShowDots(p.names()).AsPanel()))
}

func generateOddShape(g *generator.Sampler) *generator.Draft {
	name := g.Pick(triangle, triangle, pentagon, hexagon)
	sideCount, odd := countSides(name), sampleLookAlike(g, name)
	unusual := sampleIrregular(g, sideCount, min(1, sideCount-3))
	if name == triangle {
		unusual = polygon{{0, 6}, {24, 0}, {22, 6}}
	}
	panels := g.ShufflePanels(odd, unusual.buildGeometry().AsPanel(), sampleIrregular(g, sideCount, 0).buildGeometry().AsPanel(), newRegular(sideCount).buildGeometry().WithRotation(sampleTilt(g)).AsPanel())
	reason, marked := "has a curved side", odd
	if name == triangle {
		marked.Geometry = odd.Geometry.HighlightCurve(0, "")
	} else {
		reason = "has " + strconv.Itoa(len(odd.Geometry.Points)) + " sides"
		marked.Geometry = odd.Geometry.AddPolygon(odd.Geometry.Names, diagram.Highlighted).ShowDots(odd.Geometry.Names)
	}
	return g.NewPanelChoice(panels, "Which is not %s?", formatWithArticle(name)).
		AddBuggyAnswer(judgesByLook, panels.Letters[1]).SetFeedback(judgesByLook, "That one looks odd, but count its straight sides.").
		SetHint("Check each shape for %s.", formatDefinition(name)).SetScaffold(strconv.Itoa(sideCount), "How many straight sides does %s have?", formatWithArticle(name)).
		AddSolutionLine("Every %s has %s.", name, formatDefinition(name)).
		AddSolutionLine("%s %s, so it is not one.", panels.Letters[0], reason).IllustrateLine(highlightPanel(panels, marked))
}

func generateNamedSideCount(g *generator.Sampler) *generator.Draft {
	name := sampleShapeName(g)
	p, figure, _ := sampleNamedShape(g, name)
	figure = figure.WithSummary(plainSummary)
	return g.NewTyped(strconv.Itoa(len(p)), "How many sides does %s have?", formatWithArticle(name)).SetModel(figure).
		SetHint("This is %s. Count from the thick side.", formatWithArticle(name)).IllustrateHint(figure.HighlightSides("AB")).
		SetScaffold("2", "Start counting. How many sides are thick?").IllustrateScaffold(figure.HighlightSides("AB", "BC")).
		AddSolutionLine("Go round the %s once.", name).IllustrateLine(figure.HighlightSides("AB")).
		AddSolutionLine("It has {%d} sides.", len(p)).IllustrateLine(p.numberSides(figure))
}

func declareNameShapesLesson(l *generator.LessonDraft) {
	newView := func(label string, p polygon, caption string) item.ModelView {
		return generator.NewView(label, p.numberSides(p.buildGeometry()), "%s", caption)
	}
	l.AddMeaning("Count the sides to name a shape.").Explore("Tap to see each shape.",
		newView("Triangle", sampleIrregular(l.Sampler, 3, 0), "3 straight sides make a triangle."),
		newView("Rectangle", sampleQuadrilateral(l.Sampler, rectangle), "4 sides with square corners make a rectangle."),
		newView("Square", newRegular(4), "If all 4 are equal too, it is a square."),
		newView("Pentagon", sampleIrregular(l.Sampler, 5, 0), "5 straight sides make a pentagon."),
		newView("Hexagon", sampleIrregular(l.Sampler, 6, 0), "6 straight sides make a hexagon."),
		newView("Octagon", newRegular(8), "8 straight sides make an octagon.")).
		AddLine("A shape can be skinny or tilted. Its sides give it its name.").
		Ask(generateShapeSearch).AddLine("Always count the sides.")
	l.AddWorkedExample(generateShapeName)

	p := sampleQuadrilateral(l.Sampler, square)
	l.AddMisconception(renamesTiltedShape, "A square is turned. What is it now?").
		Contrast(
			generator.NewClaim(p.drawMarked().WithRotation(45), "It is still a square."),
			generator.NewClaim(p.buildGeometry().WithRotation(45), "It is not a square now.")).
		AddLine("It still has 4 equal sides and square corners.").AddLine("Turning a shape does not change its name.")
	l.Level = 2
	l.AddFadedExamples(generateShapeName)
}
