package solids

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineCrossSections() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "cross-sections", Name: "Slicing solids", Topic: item.Solids, Year: 6,
		Description:    "Names and compares the cross-sections of solids, and uses them to recognise prisms.",
		Prerequisites:  []item.SkillID{"nets-of-solids"},
		Codes:          generator.ParseCodes("AC9M6SP01", "7.G.A.3"),
		Misconceptions: []item.MisconceptionID{SliceMatchesOutline, SlicesStayEqual, TrianglesMeanPyramid},
		HomeActivity: "While an adult slices a carrot, a block of cheese and an orange, predict the shape of each cut face. " +
			"Lay the slices in a row. Which stay the same size? What if the cut goes the other way?",
		GenerateLesson: generator.NewLesson(declareCrossSectionsLesson),
	},
		generator.NewTemplate("shape", "naming the shape of a cross-section", generateSectionShape),
		generator.NewTemplate("compare", "comparing parallel cross-sections", generateSectionComparison),
		generator.NewTemplate("which-solid", "finding a solid from its cross-sections", generateSolidFromSections),
		generator.NewTemplate("prisms", "telling which solids are prisms", generatePrismSelection),
	)
}

func listSlicedSolids(level int) []solidType {
	return [][]solidType{
		{cube, cylinder, cone, triangularPrism, squarePyramid},
		{cylinder, cone, triangularPrism, squarePyramid, triangularPyramid, newPrism(5), newPrism(6)},
		{newPrism(5), newPrism(6), newPrism(8), newPyramid(5), newPyramid(6), triangularPyramid},
	}[level-1]
}

// describeCutter returns the sentence in which a child cuts t.
func (t solidType) describeCutter(g *generator.Sampler) string {
	return fmt.Sprintf("%s cuts this %s %s", g.SampleName(), g.Pick("clay", "foam", "wax"), t)
}

// listShapeChoices returns five shapes, of which only key is true of the section. first has priority among the others.
func listShapeChoices(g *generator.Sampler, key string, first ...string) []string {
	others := slices.Concat(first, g.Shuffle("circle", "triangle", "rectangle", "pentagon", "hexagon", "oval"))
	if key == "square" {
		others = slices.DeleteFunc(others, func(shape string) bool { return shape == "rectangle" })
	}
	choices := listChoices(5, key, others...)
	for index, shape := range choices {
		choices[index] = formatShapeChoice(shape)
	}
	return choices
}

func formatShapeChoice(shape string) string { return "It is " + addArticle(shape) }

func generateSectionShape(g *generator.Sampler) *generator.Draft {
	if g.Level > 1 && g.SampleOneIn(3) {
		return g.Pick(cylinder, cone, squarePyramid).generateAxialSection(g)
	}
	return g.Pick(listSlicedSolids(g.Level)...).generateParallelSection(g)
}

func (t solidType) generateParallelSection(g *generator.Sampler) *generator.Draft {
	solid, baseOutline := t.sample(g), fmt.Sprintf("has {%d} straight sides", t.sideCount)
	if t.sideCount == 0 {
		baseOutline = "is {round|straight-sided}"
	}
	sliced, choices := solid.Slice(g.SampleInt(3, 5)), listShapeChoices(g, t.baseName(), nameSliceByOutline(t))
	size := "the same size as"
	if t.isPointed() {
		size = "smaller than"
	}
	d := g.NewChoice(choices, "%s parallel to its base. What shape is the cross-section?", t.describeCutter(g)).SetDiagram(solid).
		AddBuggyAnswer(SliceMatchesOutline, formatShapeChoice(nameSliceByOutline(t))).
		SetFeedback(SliceMatchesOutline, "That is how the solid looks from the side. Picture looking straight at the cut face.").
		SetHint("A cut that is parallel to the base goes through every side, just as the base does. Look at the base.").IllustrateHint(sliced).
		SetChoiceScaffold(generator.ListYesNo(t.sideCount > 0), "Does the base have straight sides?").
		AddSolutionLine("Find the base. It %s.", baseOutline).IllustrateLine(solid.Mark(diagram.SolidFaces, diagram.BaseGroup)).
		AddSolutionLine("The cut has the same shape, and is %s the base.", formatChoiceBlank(listChoices(2, size, "the same size as", "smaller than")...)).IllustrateLine(sliced).
		AddSolutionLine("Now name the cut face. %s.", formatChoiceBlank(choices[:3]...)).IllustrateLine(sliced.WithSections())
	if g.Level == 1 || solid.IsLying {
		d.SetDiagram(sliced)
	}
	return d
}

func (t solidType) generateAxialSection(g *generator.Sampler) *generator.Draft {
	solid, key := t.sampleUpright(g), t.outlineName()
	sideCount, path := 4, "across the top, down one side, across the base and up the other side"
	if t.isPointed() {
		sideCount, path = 3, "down one slope, across the base and up the other slope"
	}
	solid.Length += 2 // A cylinder's section must not look like a square.
	return g.NewChoice(listShapeChoices(g, key, t.baseName()), "%s in half, straight down through the middle. What shape is the cross-section?", t.describeCutter(g)).SetDiagram(solid).
		SetHint("Follow the knife round the outside of the solid. Is each part of its path straight or curved?").IllustrateHint(solid.CutAlong()).
		SetScaffold(strconv.Itoa(sideCount), "How many straight sides does the cut have?").
		AddSolutionLine("The cut goes %s.", path).IllustrateLine(solid.CutAlong()).
		AddSolutionLine("That makes {%d} straight sides, so it is %s.", sideCount, addArticle(key)).IllustrateLine(solid.CutAlong().WithSections())
}

var sectionChanges = []string{"Same shape and same size", "Same shape, but smaller", "Same shape, but larger", "A different shape"}

// describeSectionChange compares a section with one that is nearer to the base if isUpward, and otherwise farther.
func (t solidType) describeSectionChange(isUpward bool) string {
	switch {
	case !t.isPointed():
		return sectionChanges[0]
	case isUpward:
		return sectionChanges[1]
	}
	return sectionChanges[2]
}

func generateSectionComparison(g *generator.Sampler) *generator.Draft {
	t, isUpward := g.Pick(listSlicedSolids(g.Level)...), g.Level == 1 || g.SampleOneIn(2)
	solid, key, direction, first := t.sampleUpright(g), t.describeSectionChange(isUpward), "higher up", 2
	if !isUpward {
		direction, first = "lower down", 6
	}
	reason := "Its sides go straight up, so it is just as wide at every height."
	d := g.NewChoice(listChoices(4, key, sectionChanges...), "%s as shown, then makes a parallel cut %s. What is the second cross-section like?", t.describeCutter(g), direction).
		SetDiagram(solid.Slice(first)).
		SetHint("Look at how wide the solid is at the first cut. Then look at how wide it is %s.", direction).
		SetChoiceScaffold(generator.ListYesNo(t.isPointed()), "Does this solid get narrower towards the top?")
	if t.isPointed() {
		reason = "Its sides slope in to a point, so it is narrower higher up."
		d.AddBuggyAnswer(SlicesStayEqual, ignoreTaper(t).describeSectionChange(isUpward)).SetFeedback(SlicesStayEqual, "The shape does stay the same, but this solid narrows to a point.")
	}
	return d.AddSolutionLine("Both cuts are parallel to the base, so both are %ss.", t.baseName()).IllustrateLine(solid.Slice(2, 6)).
		AddSolutionLine("%s", reason).IllustrateLine(solid.Slice(2, 6).WithSections()).
		AddSolutionLine("%s.", key)
}

func generateSolidFromSections(g *generator.Sampler) *generator.Draft {
	pool := listSlicedSolids(g.Level)
	t := g.Pick(pool...)
	types, sizes, family := sampleOthers(g, 4, pool, t, t.swapFamily()), "are all the same size", "two matching ends"
	if t.isPointed() {
		sizes, family = "get smaller and smaller", "one base and a point"
	}
	d := g.NewChoice(generator.FormatStringers(types), "%s slices a solid parallel to its base. The cross-sections are %ss that %s. Which solid could it be?", g.SampleName(), t.baseName(), sizes).
		SetHint("The shape of the slices tells you the base. Their sizes tell you whether it narrows.").
		SetChoiceScaffold(generator.ListYesNo(t.isPointed()), "Does the solid narrow to a point?").
		AddSolutionLine("The slices are %ss, so the base is %s.", t.baseName(), addArticle(t.baseName())).IllustrateLine(t.build().Slice(2).WithSections()).
		AddSolutionLine("They %s, so it has %s.", sizes, family).IllustrateLine(t.build().Slice(2, 5, 8).WithSections()).
		AddSolutionLine("It is %s.", t.formatWithArticle())
	if t == triangularPrism {
		d.AddBuggyAnswer(TrianglesMeanPyramid, classifyByTriangles(t).String())
	}
	return d
}

func generatePrismSelection(g *generator.Sampler) *generator.Draft {
	feature := prismFeature
	feature.test = "A prism has straight-sided slices that all match."
	return feature.generateSort(g, g.SelectByLevel(
		[]solidType{cube, box, triangularPrism, cone, sphere, squarePyramid},
		[]solidType{box, triangularPrism, newPrism(5), cone, squarePyramid, triangularPyramid},
		[]solidType{triangularPrism, newPrism(6), newPrism(8), triangularPyramid, newPyramid(5), newPyramid(6)}))
}

func declareCrossSectionsLesson(l *generator.LessonDraft) {
	t := newPrism(l.Pick(5, 6))
	prism, pyramid := t.build(), t.swapFamily().build()
	l.AddMeaning("A straight cut through a solid leaves a flat face.").
		Explore("Slice each solid. Compare the cut faces.",
			generator.NewView("Cut a prism", prism.Slice(5).WithSections(), "The cut face is %s, like the base.", addArticle(t.baseName())),
			generator.NewView("Cut it again", prism.Slice(2, 5, 8).WithSections(), "Every parallel cut gives the same shape and size."),
			generator.NewView("Cut a pyramid", pyramid.Slice(1, 4, 7).WithSections(), "These have the same shape, but they shrink."),
			generator.NewView("Cut downwards", cylinder.build().CutAlong().WithSections(), "A cut in another direction can give another shape.")).
		AddLine("The cut face is called a cross-section.").
		AddLine("A prism has the same cross-section all the way along.").
		Ask(generatePrismSelection).
		AddLine("The other two change size as you slice along them.")
	examples := l.Shuffle(cylinder, triangularPrism, squarePyramid, newPyramid(5), newPrism(6))
	l.AddWorkedExample(examples[0].generateParallelSection)
	l.AddMisconception(SliceMatchesOutline, "A cone is cut parallel to its base. What shape is the cross-section?").
		Contrast(
			generator.NewClaim(cone.build().Slice(4).WithSections(), "I look down on the cut face. It is a circle."),
			generator.NewClaim(cone.build().CutAlong().WithSections(), "A cone looks like a triangle, so it is a triangle.")).
		AddLine("You get a triangle only by cutting down through the point.").
		AddLine("A cut parallel to the base has the shape of the base.")
	l.AddFadedExample(examples[1].generateParallelSection, 2)
	l.AddFadedExample(examples[2].generateParallelSection, 3)
}
