package angles

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineAnglesInPolygons() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "angles-in-polygons", Name: "Angles in polygons", Topic: item.Angles, Year: 7,
		Description:    "Splits a polygon into triangles to find its angle sum, a missing angle or the angle of a regular polygon.",
		Prerequisites:  []item.SkillID{"angles-in-triangles", "multiply-one-digit"},
		Codes:          generator.ParseCodes("AC9M7M05", "8.G.A.5"),
		Misconceptions: []item.MisconceptionID{countsSidesAsTriangles, UsesOtherTotal, SkipsRightAngle},
		HomeActivity: "Draw shapes with 4, 5, 6 and 8 straight sides. From one corner of each, rule lines to the others and count the triangles. " +
			"Ask for the pattern. Then work out each angle of a stop sign (8 sides) and a 50-cent coin (12 sides).",
		GenerateLesson: generator.NewLesson(declareAnglesInPolygonsLesson),
	},
		generator.NewTemplate("sum", "finding the angle sum of a polygon", generateAngleSum),
		generator.NewTemplate("missing", "finding a missing angle of a polygon", generatePolygonAngle).WithWeight(2),
		generator.NewTemplate("regular", "finding each angle of a regular polygon", generateRegularAngle).AtLevels(2, 3),
		generator.NewTemplate("sides", "finding the number of sides from the sum", generateSideCount).AtLevels(3),
	)
}

// PolygonNames is indexed by a number of sides. It has no name for 11.
var PolygonNames = []string{3: "triangle", "quadrilateral", "pentagon", "hexagon", "heptagon", "octagon", "nonagon", "decagon", 12: "dodecagon"}

// maxDrawnSideCount is the most sides of a polygon whose triangles can be told apart.
const maxDrawnSideCount = 12

func computeAngleSum(sideCount int) int { return (sideCount - 2) * straightAngle }

// splitIntoTriangles returns polygon cut from its first vertex, with alternate triangles shaded.
func splitIntoTriangles(polygon *diagram.Geometry, sideCount int) *diagram.Geometry {
	for index := 1; index < sideCount-1; index++ {
		polygon = polygon.AddPolygon("A"+diagram.GeometryNames[index:index+2], []diagram.Tone{diagram.Primary, diagram.Tertiary}[index%2])
	}
	return polygon.WithSummary(fmt.Sprintf("A polygon with %d sides is cut into triangles from one corner.", sideCount))
}

// samplePolygon returns a convex polygon whose vertices are spread unevenly around an oval.
func samplePolygon(g *generator.Sampler, sideCount int) *diagram.Geometry {
	vertices, pitch := make([]diagram.Vector, sideCount), fullTurn/sideCount
	for index := range vertices {
		vertices[index] = diagram.NewPolarVector(5, float64(200+index*pitch+g.SampleInt(-pitch/6, pitch/6)))
		vertices[index][0] *= 1.3
	}
	return diagram.NewPolygon(vertices...).WithSummary("A polygon.")
}

// explainAngleSum adds the help that finds the angle sum of polygon.
func explainAngleSum(d *generator.Draft, polygon *diagram.Geometry, sideCount int) *generator.Draft {
	split, triangleCount := splitIntoTriangles(polygon, sideCount), sideCount-2
	return d.SetHint("Split the polygon into triangles from one of its %d corners. Each triangle's angles add to 180°.", sideCount).
		SetFeedback(countsSidesAsTriangles, "That counts one triangle for every side. Draw the lines from one corner, and count the triangles.").
		SetFeedback(UsesOtherTotal, "360° is the angle sum of a quadrilateral only. This polygon has %d sides.", sideCount).
		AddSolutionLine("From one corner, a polygon with %d sides splits into {%d} triangles.", sideCount, triangleCount).IllustrateLine(split).
		AddSolutionLine("Each has 180°, so the angle sum is %d × 180° = {%d}°.", triangleCount, computeAngleSum(sideCount)).
		IllustrateLine(split.WithCaption(fmt.Sprintf("%d × 180° = %d°", triangleCount, computeAngleSum(sideCount))))
}

func generateAngleSum(g *generator.Sampler) *generator.Draft {
	sideCount := g.SampleInt(g.SelectByLevel(4, 5, 7), g.SelectByLevel(7, 9, maxDrawnSideCount))
	polygon := samplePolygon(g, sideCount)
	d := g.NewAngle(computeAngleSum(sideCount), "What do the interior angles of a polygon with %d sides add to?", sideCount).SetModel(polygon)
	if g.Level < item.MaxLevel && g.SampleOneIn(2) {
		d.SetPrompt("What do the interior angles of this polygon add to?").SetDiagram(polygon)
	}
	if sideCount > 4 {
		d.AddBuggyAnswer(UsesOtherTotal, generator.FormatDegrees(confuseTotal(computeAngleSum(sideCount))))
	}
	return explainAngleSum(d, polygon, sideCount).AddBuggyAnswer(countsSidesAsTriangles, generator.FormatDegrees(sumTrianglePerSide(sideCount))).
		SetScaffold(generator.FormatWholeNumber(sideCount-2), "How many triangles does it split into, from one corner?").IllustrateScaffold(splitIntoTriangles(polygon, sideCount))
}

func generatePolygonAngle(g *generator.Sampler) *generator.Draft {
	sideCount := g.SelectByLevel(4, g.Pick(4, 4, 5), g.Pick(4, 5, 5, 6))
	total := computeAngleSum(sideCount)
	sizes := SampleSizes(g, total, sideCount, total/sideCount-30, g.SampleOneIn(3))
	if slices.Max(sizes) > 150 {
		return nil
	}
	degrees := make([]float64, sideCount)
	for index, size := range sizes {
		degrees[index] = float64(size)
	}
	polygon, name, unknownIndex := diagram.NewPolygonFromAngles(degrees...), PolygonNames[sideCount], g.SampleInt(0, sideCount-1)
	d := Sum{
		Subject: "Angles in a " + name, Sizes: sizes, UnknownIndexes: []int{unknownIndex},
		Draw:      func(marks []Mark) diagram.Source { return MarkCorners(polygon, sizes, marks) },
		TotalLine: fmt.Sprintf("A %s splits into %d triangles, so its angles add to %[2]d × 180° = {%d}°.", name, sideCount-2, total), TotalDiagram: splitIntoTriangles(polygon, sideCount),
	}.Generate(g, "Find angle y in this "+name+".")
	if d == nil {
		return nil
	}
	return d.AddBuggyAnswer(countsSidesAsTriangles, generator.FormatDegrees(sumTrianglePerSide(sideCount)-total+sizes[unknownIndex])).
		SetFeedback(countsSidesAsTriangles, "That counts %d triangles. Draw the lines from one corner, and count them again.", sideCount)
}

// regularObjects are things whose outline is a regular polygon, by its number of sides.
var regularObjects = map[int][]string{
	5: {"A patch on a soccer ball", "A garden bed"}, 6: {"A honeycomb cell", "The head of a bolt"}, 8: {"A stop sign", "The floor of a rotunda"},
	9: {"A stained-glass window", "A paved courtyard"}, 10: {"A trampoline frame", "A board game spinner"}, 12: {"A 50-cent coin", "A clock face"},
}

func generateRegularAngle(g *generator.Sampler) *generator.Draft {
	sideCount := g.Pick(g.SelectByLevel([]int{5, 6}, []int{5, 6, 8}, []int{8, 9, 10, 12})...)
	polygon, total := diagram.NewRegularPolygon(sideCount, 4).WithSummary("A regular polygon."), computeAngleSum(sideCount)
	degrees, corner := total/sideCount, "ABC"
	d := g.NewAngle(degrees, "%s is a regular polygon with %d sides. How big is each interior angle?", g.Pick(regularObjects[sideCount]...), sideCount).
		SetModel(polygon.AddPolygon(diagram.GeometryNames[:sideCount], diagram.Blank).LabelAngle(corner, diagram.Unknown).ShadeAngles(diagram.Secondary, corner)).
		AddBuggyAnswer(countsSidesAsTriangles, generator.FormatDegrees(sumTrianglePerSide(sideCount)/sideCount)).
		AddBuggyAnswer(UsesOtherTotal, generator.FormatDegrees(confuseTotal(total)/sideCount)).
		SetAngleScaffold(total, "What do all %d angles add to?", sideCount).IllustrateScaffold(splitIntoTriangles(polygon, sideCount))
	return explainAngleSum(d, polygon, sideCount).
		AddSolutionLine("In a regular polygon the angles are equal, so each is %d° ÷ %d = {%d}°.", total, sideCount, degrees).
		IllustrateLine(polygon.LabelAngle(corner, generator.FormatDegrees(degrees)).ShadeAngles(diagram.Highlighted, corner))
}

func generateSideCount(g *generator.Sampler) *generator.Draft {
	sideCount := g.SampleInt(6, 16)
	total, triangleCount := computeAngleSum(sideCount), sideCount-2
	d := g.NewTyped(generator.FormatWholeNumber(sideCount), "The interior angles of a polygon add to %d°. How many sides does it have?", total).
		AddBuggyAnswer(countsSidesAsTriangles, generator.FormatWholeNumber(total/sumTrianglePerSide(1))).
		SetFeedback(countsSidesAsTriangles, "That is the number of triangles. Think how it compares with the number of sides.").
		SetHint("Each triangle in the polygon gives 180°. Find how many triangles make %d°.", total).
		SetChoiceScaffold([]string{"two more sides than triangles", "as many sides as triangles", "two fewer sides than triangles"}, "A polygon is split into triangles from one corner. What does it have?").
		AddSolutionLine("The polygon splits into %d° ÷ 180° = {%d} triangles.", total, triangleCount)
	if sideCount <= maxDrawnSideCount {
		d.IllustrateLine(splitIntoTriangles(diagram.NewRegularPolygon(sideCount, 4), sideCount))
	}
	return d.AddSolutionLine("There are always 2 more sides than triangles: %d + 2 = {%d} sides.", triangleCount, sideCount)
}

func declareAnglesInPolygonsLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for sideCount := 3; sideCount <= 6; sideCount++ {
		views = append(views, generator.NewView(fmt.Sprintf("%d sides", sideCount), splitIntoTriangles(samplePolygon(l.Sampler, sideCount), sideCount),
			"%s: %d × 180° = %d°", english.FormatCount(sideCount-2, "triangle"), sideCount-2, computeAngleSum(sideCount)))
	}
	l.AddMeaning("Every polygon is made of triangles.").Explore("Add a side, and count the triangles from one corner.", views...).
		AddLine("The triangles' corners exactly fill the polygon's corners, which are called its interior angles.").
		AddLine("There are always 2 fewer triangles than sides. Each triangle adds 180°.")
	l.AddWorkedExample(generatePolygonAngle)

	sideCount := l.SampleInt(5, 6)
	polygon := samplePolygon(l.Sampler, sideCount)
	fromCentre := polygon.AddPoint("O", 0, 0).ShowDots("O")
	for index := range sideCount {
		fromCentre = fromCentre.AddSegments("O" + diagram.GeometryNames[index:index+1])
	}
	l.AddMisconception(countsSidesAsTriangles, "Find the angle sum of a %s.", PolygonNames[sideCount]).
		Contrast(
			generator.NewClaim(splitIntoTriangles(polygon, sideCount), "I cut from a corner: %d × 180° = %d°.", sideCount-2, computeAngleSum(sideCount)),
			generator.NewClaim(fromCentre, "I made a triangle on each side: %d × 180° = %d°.", sideCount, sumTrianglePerSide(sideCount))).
		AddLine("The angles around the middle are not corners of the polygon. They add an extra 360°.")
	l.AddFadedExample(generateAngleSum, 1)
	l.AddFadedExample(generatePolygonAngle, 2)
}
