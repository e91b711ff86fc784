package solids

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineNetsOfSolids() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "nets-of-solids", Name: "Nets of solids", Topic: item.Solids, Year: 5,
		Description:    "Matches solids with their nets, and folds a net in the mind.",
		Prerequisites:  []item.SkillID{"faces-edges-vertices"},
		Codes:          generator.ParseCodes("AC9M5SP01", "6.G.A.4"),
		Misconceptions: []item.MisconceptionID{AnySixSquares, FarthestIsOpposite, TrianglesMeanPyramid},
		HomeActivity: "Cut along some edges of an empty box until it lies flat in one piece. Guess which faces were opposite and mark them, " +
			"then fold it up to check. Can another box be opened into a different net?",
		GenerateLesson: generator.NewLesson(declareNetsLesson),
	},
		generator.NewTemplate("name", "naming the solid that a net makes", generateNetName),
		generator.NewTemplate("choose-net", "picking the net of a solid", generateNetChoice),
		generator.NewTemplate("cube-nets", "telling which patterns fold into a cube", generateCubeNetSelection),
		generator.NewTemplate("opposite", "finding opposite faces on a net", generateOppositeFace),
	)
}

func listNetSolids(level int) []solidType {
	return [][]solidType{
		{cube, box, squarePyramid, triangularPrism, cylinder},
		{box, triangularPrism, triangularPyramid, squarePyramid, cylinder, cone},
		{triangularPrism, triangularPyramid, newPrism(5), newPrism(6), newPyramid(5), newPyramid(6)},
	}[level-1]
}

// sampleNet returns a net of t. Above level 1, the ends of a prism may join different side faces.
func (t solidType) sampleNet(g *generator.Sampler) diagram.Solid {
	net := t.build().Unfold()
	if t.kind == diagram.PrismSolid {
		index := g.SampleInt(0, t.sideCount-1)
		if net.EndIndexes = [2]int{index, index}; g.Level > 1 {
			net.EndIndexes[1] = g.SampleInt(0, t.sideCount-1)
		}
	}
	if t.kind == diagram.PyramidSolid {
		net.Length = 8
	}
	return net
}

// describeNet lists the pieces of the net of t.
func (t solidType) describeNet() string {
	switch t {
	case cylinder:
		return "2 circles and a rectangle"
	case cone:
		return "1 circle and a fan shape"
	case cube, box, triangularPyramid:
		return english.FormatCount(t.count(diagram.SolidFaces), t.baseName())
	}
	return english.FormatCount(t.countAtEnds(diagram.SolidFaces), t.baseName()) + " and " + english.FormatCount(t.sideCount, t.outlineName())
}

func generateNetName(g *generator.Sampler) *generator.Draft {
	pool := listNetSolids(g.Level)
	t := g.Pick(pool...)
	net, choices := t.sampleNet(g), generator.FormatStringers(sampleOthers(g, 4, pool, t, t.swapFamily()))
	d := t.addNamingHelp(g.NewChoice(choices, "%s cuts out this net and folds it. Which solid does it make?", g.SampleName()).SetDiagram(net)).
		SetHint("Name each piece of the net. Will it have two matching ends, or one base and a point?").
		SetChoiceScaffold(generator.ListYesNo(!t.isPointed()), "Once it is folded, will it have two matching ends?")
	return t.addNamingLines(d, net, choices[:3]).IllustrateLine(t.build())
}

func generateNetChoice(g *generator.Sampler) *generator.Draft {
	pool := listNetSolids(g.Level)
	t := g.Pick(pool...)
	types := sampleOthers(g, 4, pool, t, t.swapFamily())
	var nets []diagram.Source
	for _, other := range types {
		nets = append(nets, other.sampleNet(g).AsPanel())
	}
	panels := g.ShufflePanels(nets...)
	d := g.NewPanelChoice(panels, "Which net folds into %s?", t.formatWithArticle()).
		SetHint("Picture %s, and list its surfaces. Its net has one piece for each.", t.formatWithArticle()).IllustrateScaffold(t.build()).
		SetChoiceScaffold(listChoices(3, t.baseName(), "circle", "triangle", "square"), "What shape is the base of %s?", t.formatWithArticle()).
		AddSolutionLine("The net of %s needs %s.", t.formatWithArticle(), t.describeNet()).IllustrateLine(markEnds(t.build())).
		AddSolutionLine("Only net %s has those pieces.", panels.Letters[0]).IllustrateLine(updatePanels(panels.Composite, markEnds))
	if index := slices.Index(types, triangularPrism); index > 0 && classifyByTriangles(types[index]) == t {
		d.AddBuggyAnswer(TrianglesMeanPyramid, panels.Letters[index]).SetFeedback(TrianglesMeanPyramid, "That net has triangles, but its rectangles keep them from meeting at a point.")
	}
	return d
}

func declareNetsLesson(l *generator.LessonDraft) {
	t := l.Pick(triangularPrism, squarePyramid)
	solid, net := t.build(), t.sampleNet(l.Sampler)
	sideBySide := func(mark func(diagram.Solid) diagram.Solid) diagram.Source {
		return diagram.NewSideBySide(mark(solid).AsPanel(), mark(net).AsPanel())
	}
	l.AddMeaning("Open a solid out flat, and you get its net.").
		Explore("Unfold the solid. Find where each face goes.",
			generator.NewView("Folded", solid, "This is %s.", t.formatWithArticle()),
			generator.NewView("Unfolded", net, "Cut some edges, and it lies flat in one piece."),
			generator.NewView("Base", sideBySide(markEnds), "Find the highlighted %s in both pictures.", english.Pluralize(t.countAtEnds(diagram.SolidFaces), t.baseName())),
			generator.NewView("Sides", sideBySide(markSides), "The %d %ss fold up to make the sides.", t.sideCount, t.outlineName())).
		AddLine("A net has every face once, joined so that it folds up without overlaps.").
		Ask(generateNetChoice).
		AddLine("The pieces of the net match the surfaces of the solid.")
	l.AddWorkedExample(generateOppositeFace)
	pattern := diagram.NewSquarePattern("#..#", "####")
	l.AddMisconception(AnySixSquares, "Does this pattern fold into a cube?").
		Contrast(
			generator.NewClaim(labelFaces(pattern), "No. Two squares land on the same face."),
			generator.NewClaim(pattern.WithLabels("1", "2", "3", "4", "5", "6"), "Yes. It has six squares, like a cube.")).
		AddLine("Two squares fold onto the back, and the front is left open.").
		AddLine("Six squares are not enough. Each must become a different face.")
	l.AddFadedExamples(generateNetName)
}
