package solids

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineNameSolids() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "name-solids", Name: "Naming and sorting solids", Topic: item.Solids, Year: 3,
		Description:    "Names and sorts solids by their features, and links those features to their uses.",
		Prerequisites:  []item.SkillID{"name-shapes"},
		Codes:          generator.ParseCodes("AC9M3SP01", "2.G.A.1"),
		Misconceptions: []item.MisconceptionID{UsesFlatName, TrianglesMeanPyramid},
		HomeActivity: "Collect a tin, a ball, a box and other packets. Name each solid, then sort them into those that roll, " +
			"those that stack and those that do both. Why was each made in that shape?",
		GenerateLesson: generator.NewLesson(declareNameSolidsLesson),
	},
		generator.NewTemplate("name", "naming a drawn solid", generateSolidName).WithWeight(2),
		generator.NewTemplate("find", "finding a named solid", generateSolidSearch),
		generator.NewTemplate("sort", "sorting solids by a feature", generateSolidSort),
		generator.NewTemplate("objects", "linking solids to objects and their uses", generateObjectSolid),
	)
}

func listNamedSolids(level int) []solidType {
	return [][]solidType{
		{cube, box, cylinder, cone, sphere, squarePyramid},
		{box, cylinder, cone, squarePyramid, triangularPrism, triangularPrism, triangularPyramid},
		{triangularPrism, triangularPrism, triangularPyramid, newPrism(5), newPrism(6), newPyramid(5), newPyramid(6)},
	}[level-1]
}

// describeFeatures returns a sentence that identifies t.
func (t solidType) describeFeatures() string {
	switch {
	case t == sphere:
		return "It is curved all over, with no flat face."
	case t == cylinder:
		return "It has a circle at each end, and a curved surface between them."
	case t == cone:
		return "It has one circle, and a curved surface that comes to a point."
	case t == cube:
		return "All six of its faces are squares."
	case t == box:
		return "All six of its faces are rectangles."
	case t.isPointed():
		return fmt.Sprintf("Its base is %s, and its other faces meet at a point.", addArticle(t.baseName()))
	}
	return fmt.Sprintf("It has %s at each end, joined by rectangles.", addArticle(t.baseName()))
}

// addNamingLines adds the solution lines that identify t from solid, which may be its net, among choices.
func (t solidType) addNamingLines(d *generator.Draft, solid diagram.Solid, choices []string) *generator.Draft {
	shapes := listChoices(3, t.baseName(), "circle", "triangle", "square")
	switch {
	case t == sphere:
		d.AddSolutionLine("It is curved all over. Its number of flat faces is {0}.").IllustrateLine(markSides(solid))
	case t.isPointed():
		d.AddSolutionLine("Look at the shape of its one base: %s.", formatChoiceBlank(shapes...)).IllustrateLine(markEnds(solid))
	default:
		d.AddSolutionLine("Look at the shape of its two matching ends: %s.", formatChoiceBlank(shapes...)).IllustrateLine(markEnds(solid))
	}
	switch {
	case t == sphere:
	case t.sideCount == 0:
		d.AddSolutionLine("The rest is one curved surface%s.", map[solidType]string{cone: ", which comes to a point"}[t]).IllustrateLine(markSides(solid))
	default:
		d.AddSolutionLine("The other faces are %s.", formatChoiceBlank(listChoices(2, t.outlineName()+"s", "triangles", "rectangles")...)).IllustrateLine(markSides(solid))
	}
	return d.AddSolutionLine("So its name is: %s.", formatChoiceBlank(choices...))
}

// addNamingHelp adds the hint and the scaffold that separate prisms and cylinders from pyramids and cones.
func (t solidType) addNamingHelp(d *generator.Draft) *generator.Draft {
	d.SetHint("Look for flat faces. Does it have two matching ends, or one base and a point, or neither?").
		SetChoiceScaffold(generator.ListYesNo(!t.isPointed() && t != sphere), "Does this solid have two matching flat ends?")
	if mistaken := classifyByTriangles(t); mistaken != t {
		d.AddBuggyAnswer(TrianglesMeanPyramid, mistaken.String()).SetFeedback(TrianglesMeanPyramid, "It does have triangles, but they do not meet at one point. Look at its other faces.")
	}
	return d
}

func generateSolidName(g *generator.Sampler) *generator.Draft {
	pool := listNamedSolids(g.Level)
	t := g.Pick(pool...)
	solid, flatName := t.sample(g), nameByOneFace(t)
	choices := append(generator.FormatStringers(sampleOthers(g, 4, pool, t, t.swapFamily())), flatName)
	d := g.NewChoice(choices, "%s %s this block. What is the solid called?", g.SampleName(), g.Pick("finds", "picks up", "builds with")).SetDiagram(solid).
		AddBuggyAnswer(UsesFlatName, flatName).SetFeedback(UsesFlatName, "That is the name of a flat shape. You could pick this block up and look all round it.")
	return t.addNamingLines(t.addNamingHelp(d), solid, listChoices(3, choices[0], flatName, choices[1]))
}

func generateSolidSearch(g *generator.Sampler) *generator.Draft {
	pool := listNamedSolids(g.Level)
	t := g.Pick(pool...)
	types := sampleOthers(g, 4, pool, t, t.swapFamily())
	panels := samplePanels(g, types)
	d := g.NewPanelChoice(panels, "Which of these is %s?", t.formatWithArticle()).
		SetHint("Picture %s. Does it have two matching ends, or one base and a point, or neither?", t.formatWithArticle()).
		SetChoiceScaffold(generator.ListYesNo(t.isPointed()), "Does %s rise to one point from its base?", t.formatWithArticle()).
		AddSolutionLine("Think of %s. %s", t.formatWithArticle(), t.describeFeatures()).IllustrateLine(updatePanels(panels.Composite, markEnds)).
		AddSolutionLine("That is solid %s.", panels.Letters[0])
	for index, other := range types {
		if other != t && classifyByTriangles(other) == t {
			d.AddBuggyAnswer(TrianglesMeanPyramid, panels.Letters[index]).SetFeedback(TrianglesMeanPyramid, "That one has a triangle at each end. Its faces do not meet at one point.")
		}
	}
	return d
}

// solidFeature is a way to sort solids. predicate completes "every solid that".
type solidFeature struct {
	predicate, test string
	isTrueOf        func(solidType) bool
}

var (
	prismFeature  = solidFeature{"is a prism", "A prism has two matching ends, joined by rectangles.", func(t solidType) bool { return t.kind == diagram.PrismSolid }}
	solidFeatures = []solidFeature{
		{"can roll", "A solid rolls on a curved surface.", func(t solidType) bool { return t.sideCount == 0 }},
		{"has only flat faces", "A solid with only flat faces has no curved surface.", func(t solidType) bool { return t.sideCount > 0 }},
		{"has a flat face that is a circle", "A ball looks round, but has no flat face at all.", func(t solidType) bool { return t == cone || t == cylinder }},
		{"has a triangle as a face", "Check the ends, and the flat faces round the sides.", func(t solidType) bool { return t.kind == diagram.PyramidSolid || t == triangularPrism }},
		{"is a pyramid", "A pyramid has one base, and flat triangles that meet at a point.", func(t solidType) bool { return t.kind == diagram.PyramidSolid }},
		prismFeature,
	}
)

// generateSort asks for the two of four solids from pool that have f.
func (f solidFeature) generateSort(g *generator.Sampler, pool []solidType) *generator.Draft {
	lacksFeature := func(t solidType) bool { return !f.isTrueOf(t) }
	types := slices.Concat(sampleOthers(g, 2, slices.DeleteFunc(slices.Clone(pool), lacksFeature)), sampleOthers(g, 2, slices.DeleteFunc(slices.Clone(pool), f.isTrueOf)))
	panels, tested := samplePanels(g, types), g.SampleInt(0, 3)
	d := g.NewPanelSelection(panels, 2, "Tick every solid that %s.", f.predicate).
		SetHint("%s Check each of the solids in turn.", f.test).
		SetChoiceScaffold(generator.ListYesNo(tested < 2), "Is it true that solid %s %s?", panels.Letters[tested], f.predicate).
		AddSolutionLine("%s", f.test).IllustrateLine(updatePanels(panels.Composite, markEnds)).
		AddSolutionLine("%s is %s, and %s is %s.", panels.Letters[0], types[0].formatWithArticle(), panels.Letters[1], types[1].formatWithArticle()).
		AddSolutionLine("So tick %s.", formatLetters(panels.Letters[:2]))
	var mistaken []string
	for index, t := range types {
		if f.isTrueOf(classifyByTriangles(t)) {
			mistaken = append(mistaken, panels.Letters[index])
		}
	}
	if len(mistaken) != 2 {
		d.AddBuggySelection(TrianglesMeanPyramid, mistaken...).SetFeedback(TrianglesMeanPyramid, "Look again at the solid with a triangle at each end. Its faces do not meet at one point.")
	}
	return d
}

func generateSolidSort(g *generator.Sampler) *generator.Draft {
	pool := []solidType{cube, box, cone, sphere, squarePyramid, triangularPrism, triangularPyramid, newPrism(6)}
	if g.Level < item.MaxLevel { // Books differ on whether a cylinder is a prism.
		pool = append(pool, cylinder)
	}
	return g.Pick(g.SelectByLevel(solidFeatures[:2], solidFeatures[2:4], solidFeatures[4:])...).generateSort(g, pool)
}

func declareNameSolidsLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for _, t := range []solidType{sphere, cylinder, cone, cube, triangularPrism, squarePyramid} {
		views = append(views, generator.NewView(strings.ToUpper(t.String()[:1])+t.String()[1:], markEnds(t.build()), "%s", t.describeFeatures()))
	}
	l.AddMeaning("A solid takes up space. You can pick it up.").
		Explore("Look at each solid. Dashed lines are round the back.", views...).
		AddLine("A prism has two matching ends. A pyramid rises to a point.").
		Ask(generateSolidSort).
		AddLine("Curved surfaces roll. Flat faces sit still and stack.")
	l.Level = 2
	l.AddWorkedExample(generateSolidName)
	tent := buildTent()
	l.AddMisconception(TrianglesMeanPyramid, "What solid is this tent?").
		Contrast(
			generator.NewClaim(markEnds(tent), "It has two matching ends. It is a prism."),
			generator.NewClaim(tent, "I can see a triangle. It is a pyramid.")).
		AddLine("The triangles of a pyramid all meet at one point.").
		AddLine("These two never meet. It is a triangular prism.")
	l.AddFadedExamples(generateSolidName)
}
