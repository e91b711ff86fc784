package solids

import (
	"slices"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineFacesEdgesVertices() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "faces-edges-vertices", Name: "Faces, edges and vertices", Topic: item.Solids, Year: 3,
		Description:    "Counts the faces, edges and vertices of prisms and pyramids, including hidden ones.",
		Prerequisites:  []item.SkillID{"name-solids", "facts-to-twenty"},
		Codes:          generator.ParseCodes("AC9M3SP01", "2.G.A.1"),
		Misconceptions: []item.MisconceptionID{MuddlesParts, IgnoresHiddenParts},
		HomeActivity: "Take a cereal box and a pen. Number each face, put a tick on each edge and a dot on each corner as you count. " +
			"Then build its frame from straws and small lumps of dough.",
		GenerateLesson: generator.NewLesson(declareFacesEdgesVerticesLesson),
	},
		generator.NewTemplate("faces", "counting faces", newPartCounter(diagram.SolidFaces)),
		generator.NewTemplate("edges", "counting edges", newPartCounter(diagram.SolidEdges)),
		generator.NewTemplate("vertices", "counting vertices", newPartCounter(diagram.SolidVertices)),
		generator.NewTemplate("clues", "finding a solid from its counts", generateSolidFromCounts),
	)
}

func listParts() []diagram.SolidPart {
	return []diagram.SolidPart{diagram.SolidFaces, diagram.SolidEdges, diagram.SolidVertices}
}

// partWording is the text about one diagram.SolidPart. story takes a name.
type partWording struct{ definition, story string }

var wordingByPart = map[diagram.SolidPart]partWording{
	diagram.SolidFaces:    {"A face is a flat surface.", "%s puts one sticker on each face of this solid. How many stickers is that?"},
	diagram.SolidEdges:    {"An edge is a line where two faces meet.", "%s builds this solid with one straw for each edge. How many straws is that?"},
	diagram.SolidVertices: {"A vertex is a corner, where edges meet.", "%s puts one blob of clay on each vertex of this solid. How many blobs is that?"},
}

func newPartCounter(part diagram.SolidPart) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		return g.Pick(listPolyhedra(g.Level)...).generatePartCount(g, part)
	}
}

func (t solidType) generatePartCount(g *generator.Sampler, part diagram.SolidPart) *generator.Draft {
	solid, wording := t.sample(g), wordingByPart[part]
	d := g.NewTyped(strconv.Itoa(t.count(part)), "How many %s does this %s have?", part, t).SetDiagram(solid).
		AddBuggyAnswer(IgnoresHiddenParts, strconv.Itoa(countVisibleParts(solid, part))).
		SetFeedback(IgnoresHiddenParts, "That is how many %s you can see from the front. The dashed lines show more at the back.", part).
		SetFeedback(MuddlesParts, "Check which part you counted. %s", wording.definition).
		SetHint("%s Start at the base, and remember the ones round the back.", wording.definition).IllustrateHint(solid.Mark(part, diagram.BaseGroup))
	if g.Level > 1 && g.SampleOneIn(2) || g.SampleOneIn(3) {
		d.SetPrompt(wording.story, g.SampleName())
	}
	for _, other := range listMuddledParts(part) {
		d.AddBuggyAnswer(MuddlesParts, strconv.Itoa(t.count(other)))
	}
	lowest := t.sideCount - g.SampleInt(0, min(2, t.sideCount-2))
	d.SetChoiceScaffold(listChoices(3, strconv.Itoa(t.sideCount), strconv.Itoa(lowest), strconv.Itoa(lowest+1), strconv.Itoa(lowest+2)), "How many %s does the highlighted base have?",
		map[diagram.SolidPart]string{diagram.SolidFaces: "sides", diagram.SolidEdges: "edges", diagram.SolidVertices: "vertices"}[part])
	return t.addCountingLines(d, solid, part)
}

// addCountingLines adds the solution lines that count part at the ends of solid, and then at its sides.
func (t solidType) addCountingLines(d *generator.Draft, solid diagram.Solid, part diagram.SolidPart) *generator.Draft {
	first, second := t.countAtEnds(part), t.countAtSides(part)
	firstGroup, secondGroup, firstPlace, secondPlace := diagram.EndGroup, diagram.SideGroup, "at the two ends", "round the sides"
	switch {
	case t.isPointed() && part == diagram.SolidVertices:
		firstPlace, secondPlace = "at the base", "at the top"
	case t.isPointed():
		firstPlace = "at the base"
	case part == diagram.SolidVertices:
		first, second = t.sideCount, t.sideCount
		firstGroup, secondGroup, firstPlace, secondPlace = diagram.BaseGroup, diagram.EndGroup, "at one end", "at the other end"
	}
	return d.AddSolutionLine("Count the %s %s: {%d}.", part, firstPlace, first).IllustrateLine(solid.Mark(part, firstGroup)).
		AddSolutionLine("Count the %s %s: {%d}.", part, secondPlace, second).IllustrateLine(solid.Mark(part, secondGroup)).
		AddSolutionLine("Add them: %d + %d = {%d} %s.", first, second, first+second, part)
}

func generateSolidFromCounts(g *generator.Sampler) *generator.Draft {
	pool := slices.Concat(listPolyhedra(g.Level), listPolyhedra(2))
	t, parts := g.Pick(listPolyhedra(g.Level)...), g.Shuffle(listParts()...)
	types := sampleOthers(g, 4, pool, t)
	if slices.ContainsFunc(types[1:], func(other solidType) bool {
		return other.count(parts[0]) == t.count(parts[0]) && other.count(parts[1]) == t.count(parts[1])
	}) {
		return nil
	}
	panels := samplePanels(g, types)
	annotate := func(part diagram.SolidPart) *diagram.Composite {
		return updatePanels(panels.Composite, func(solid diagram.Solid) diagram.Solid {
			return solid.WithNote("%d %s", solidType{kind: solid.Kind, sideCount: solid.SideCount}.count(part), part)
		})
	}
	return g.NewPanelChoice(panels, "Which solid has %d %s and %d %s?", t.count(parts[0]), parts[0], t.count(parts[1]), parts[1]).
		SetHint("Count the %s of each solid, even the hidden ones. Keep those with %d.", parts[0], t.count(parts[0])).
		SetScaffold(strconv.Itoa(types[1].count(parts[0])), "How many %s does solid %s have?", parts[0], panels.Letters[1]).
		AddSolutionLine("Count the %s of each solid.", parts[0]).IllustrateLine(annotate(parts[0])).
		AddSolutionLine("Now count the %s.", parts[1]).IllustrateLine(annotate(parts[1])).
		AddSolutionLine("Only solid %s fits both clues.", panels.Letters[0])
}

func declareFacesEdgesVerticesLesson(l *generator.LessonDraft) {
	solid := l.Pick(box, cube).build()
	l.AddMeaning("Solids have faces, edges and vertices.").
		Explore("Look at each part of this solid.",
			generator.NewView("Solid", solid.AsOpaque(), "From here, some of it is hidden."),
			generator.NewView("See through", solid, "Dashed lines show the edges at the back."),
			generator.NewView("Face", solid.Mark(diagram.SolidFaces, diagram.BaseGroup), "%s This one is underneath.", wordingByPart[diagram.SolidFaces].definition),
			generator.NewView("Edges", solid.Mark(diagram.SolidEdges, diagram.SideGroup), "%s Here are four.", wordingByPart[diagram.SolidEdges].definition),
			generator.NewView("Vertices", solid.Mark(diagram.SolidVertices, diagram.EndGroup), "%s The plural is vertices.", wordingByPart[diagram.SolidVertices].definition)).
		AddLine("Count in groups, so that you miss none.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return squarePyramid.generatePartCount(g, diagram.SolidVertices)
		}).
		AddLine("There are 4 at the base, and 1 more at the top.")
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft {
		return triangularPrism.generatePartCount(g, diagram.SolidEdges)
	})
	l.AddMisconception(IgnoresHiddenParts, "How many faces does a cube have?").
		Contrast(
			generator.NewClaim(markEnds(cube.build()), "2 ends and 4 round the sides. It has 6."),
			generator.NewClaim(cube.build().AsOpaque(), "I can see 3, so it has 3.")).
		AddLine("A drawing shows just one side of a solid.").
		AddLine("Each face you can see has a hidden one opposite it.")
	l.AddFadedExample(newPartCounter(diagram.SolidFaces), 2)
	l.Level = 2
	l.AddFadedExample(newPartCounter(diagram.SolidEdges), 3)
}
