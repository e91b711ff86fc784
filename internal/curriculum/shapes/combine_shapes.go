package shapes

import (
	"slices"
	"strconv"

	"foothold/internal/curriculum/angles"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineCombineShapes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "combine-shapes", Name: "Joining and splitting shapes", Topic: item.Shapes, Year: 4,
		Description:    "Sees pictures and everyday objects as familiar shapes joined together, and predicts what joined pieces make.",
		Prerequisites:  []item.SkillID{"name-shapes", "name-solids"},
		Codes:          generator.ParseCodes("AC9M4SP01", "1.G.A.2"),
		Misconceptions: []item.MisconceptionID{countsJoinedSides, renamesTiltedShape},
		HomeActivity: "Cut two paper squares corner to corner, to make four triangles. Join them edge to edge to make a bigger square, a rectangle " +
			"and a triangle. Each time, run a finger round the outside and count the sides. Then spot the simple shapes in a toy or a house.",
		GenerateLesson: generator.NewLesson(declareCombineShapesLesson),
	},
		generator.NewTemplate("pieces", "naming the shapes in a picture", generatePieceNames).WithWeight(2),
		generator.NewTemplate("joined", "counting the sides of joined shapes", generateJoinedSideCount).WithWeight(2),
		generator.NewTemplate("cover", "finding how many triangles make a shape", generateTriangleCover),
		generator.NewTemplate("objects", "seeing the solids in an everyday object", generateObjectSolids).AtLevels(2, 3),
	)
}

const semicircle = "semicircle"

// attachPiece returns figure with a piece called name built outwards on side, and the names of its vertices. side runs
// anticlockwise around the shape that it belongs to. A piece other than a semicircle is regular.
func attachPiece(figure *diagram.Geometry, side, name string, tone diagram.Tone) (joined *diagram.Geometry, vertices string) {
	vertices, step := side[1:]+side[:1], figure.ComputeDisplacement(side).ScaleBy(-1)
	if name == semicircle {
		centre := diagram.GeometryNames[len(figure.Names):][:1]
		return figure.AddPointAlong(centre, side, 0.5).AddSector(centre, roundTenth(step.Length()/2), roundTenth(step.Direction()), 180, tone), vertices
	}
	sideCount := countSides(name)
	for range sideCount - 2 {
		next := diagram.GeometryNames[len(figure.Names):][:1]
		step = step.RotateBy(360 / float64(sideCount))
		figure, vertices = figure.AddPoints(next, figure.LocatePoint(vertices[len(vertices)-1:]).Add(step)), vertices+next
	}
	return figure.AddPolygon(vertices, tone), vertices
}

// formatPieces returns names as an option: "1 square and 2 triangles".
func formatPieces(names []string) string {
	var phrases []string
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		count := len(names) - len(slices.DeleteFunc(slices.Clone(names), func(other string) bool { return other == name }))
		phrases = append(phrases, english.FormatCount(count, name))
	}
	return english.FormatList(phrases...)
}

func generatePieceNames(g *generator.Sampler) *generator.Draft {
	body, rotation := g.Pick(square, square, rectangle), g.SelectByLevel(g.Pick(0, 90), g.Pick(0, 90), g.Pick(35, 45, 135))
	width := 10.0
	if body == rectangle {
		width = 18
	}
	names, figure := []string{body}, newParallelogram(width, 10, 90).buildGeometry()
	for index, side := range []string{"BC", "DA"}[:g.SelectByLevel(1, 2, 2)] {
		name := g.Pick(triangle, semicircle, g.Pick(pentagon, hexagon))
		figure, _ = attachPiece(figure, side, name, []diagram.Tone{diagram.Secondary, diagram.Tertiary}[index])
		names = append(names, name)
	}
	figure = figure.WithRotation(rotation)
	replace := func(index int, name string) string {
		return formatPieces(slices.Replace(slices.Clone(names), index, index+1, name))
	}
	otherBody, last := g.Pick(pentagon, trapezium), len(names)-1
	if body == square && rotation%90 != 0 {
		otherBody = tiltedSquareName
	}
	otherPiece := generator.ListKeyFirst(names[last], g.Shuffle(triangle, semicircle, pentagon, hexagon)...)[1]
	bothChanged := slices.Clone(names)
	bothChanged[0], bothChanged[last] = otherBody, otherPiece
	d := g.NewChoice([]string{formatPieces(names), replace(0, otherBody), replace(last, otherPiece), formatPieces(bothChanged)}, "Which shapes make this picture?").SetDiagram(figure)
	if otherBody == tiltedSquareName {
		d.AddBuggyAnswer(renamesTiltedShape, replace(0, otherBody)).SetFeedback(renamesTiltedShape, "The picture is tilted, but that does not change any names. Look at the middle piece's corners.")
	}
	marked := figure.AddPolygon("ABCD", diagram.Highlighted).MarkRightAngles("DAB", "ABC", "BCD", "CDA")
	return d.SetHint("Look at one piece at a time. Count its straight sides, and look for a curve.").
		SetChoiceScaffold([]string{body, trapezium, pentagon}, "What is the best name for the highlighted piece?").IllustrateScaffold(marked).
		AddSolutionLine("One piece has %s. It is a {%s|trapezium|pentagon}.", formatDefinition(body), body).IllustrateLine(marked).
		AddSolutionLine("Name the rest in the same way. The picture has %s.", formatPieces(names))
}

// joinedPieces is two regular polygons that share a side.
type joinedPieces struct {
	figure *diagram.Geometry
	// outline is the boundary of both, without a vertex at which two sides line up.
	outline polygon
}

func joinPieces(first, second string) joinedPieces {
	base := newRegular(countSides(first))
	figure, vertices := attachPiece(base.buildGeometry(), "AB", second, diagram.Secondary)
	boundary := polygon(figure.LocateAll(base.names()[1:] + vertices[1:]))
	pieces := joinedPieces{figure: figure.WithSummary("Two shapes share one side.").WithRotation(90)}
	for index, vertex := range boundary {
		if !isClose(boundary.measureAngle(index), 180) {
			pieces.outline = append(pieces.outline, vertex)
		}
	}
	return pieces
}

func (j joinedPieces) drawOutline() *diagram.Geometry {
	return j.outline.buildGeometry().WithSummary(plainSummary).WithRotation(j.figure.Rotation)
}

func generateJoinedSideCount(g *generator.Sampler) *generator.Draft {
	counts := g.Pick(g.SelectByLevel([][2]int{{3, 3}, {4, 3}, {4, 4}}, [][2]int{{4, 4}, {5, 4}, {6, 4}, {6, 6}}, [][2]int{{6, 3}, {6, 3}, {5, 5}, {6, 5}, {8, 4}})...)
	var names [2]string
	for index, count := range counts {
		if names[index] = angles.PolygonNames[count]; count == 4 {
			names[index] = square
		}
	}
	pieces := joinPieces(names[0], names[1])
	pieces.figure.Rotation += g.Pick(0, 180)
	sideCount, outline := len(pieces.outline), pieces.drawOutline()
	firstLine := "The joined sides are now {inside|outside}, so they do not count."
	if sideCount < counts[0]+counts[1]-2 {
		firstLine = "The joined sides are now {inside|outside}. Sides that line up become one long side."
	}
	return g.NewTyped(strconv.Itoa(sideCount), "%s joins %s to make one new shape. How many sides does the new shape have?", g.SampleName(), formatPieces(names[:])).SetDiagram(pieces.figure).
		AddBuggyAnswer(countsJoinedSides, strconv.Itoa(addSideCounts(counts[0], counts[1]))).
		SetFeedback(countsJoinedSides, "That counts the sides of both pieces. The sides that touch are not on the outside any more.").
		SetHint("Trace round the outside only. Count a new side each time that you turn a corner.").IllustrateHint(outline).
		SetChoiceScaffold(generator.ListYesNo(false), "Is the thick line a side of the new shape?").IllustrateScaffold(pieces.figure.HighlightSides("AB")).
		AddSolutionLine("%s", firstLine).IllustrateLine(outline).
		AddSolutionLine("Count round the outside. The new shape has {%d} sides.", sideCount).IllustrateLine(pieces.outline.numberSides(outline))
}

func generateTriangleCover(g *generator.Sampler) *generator.Draft {
	width, height := g.SampleInt(g.SelectByLevel(1, 1, 2), g.SelectByLevel(3, 3, 4)), g.SelectByLevel(1, g.SampleInt(1, 2), 2)
	right, top := float64(width), float64(height)
	outline, halfCount := polygon{{}, {right, 0}, {right + 1, 1}, {right, top}, {0, top}}, height
	if height == 1 {
		outline = slices.Delete(outline, 3, 4)
	}
	if g.SampleOneIn(2) {
		outline, halfCount = append(outline, diagram.Vector{-1, top - 1}), 2*height
	}
	squareCount := width * height
	total, figure := 2*squareCount+halfCount, outline.buildGeometry().AddPoints("XYZ", diagram.Vector{right + 2, 0}, diagram.Vector{right + 3, 0}, diagram.Vector{right + 2, 1}).
		AddPolygon("XYZ", diagram.Secondary).WithGrid(diagram.GridPaper)
	numbered := figure.NumberSquares(outline.names(), squareCount)
	return g.NewTyped(strconv.Itoa(total), "How many copies of the small triangle would make the large shape?").SetDiagram(figure).
		SetHint("The triangle is half of a grid square. Count the whole squares, then the half squares.").
		SetScaffold("2", "How many of the triangles make one grid square?").
		AddSolutionLine("The shape has %s. Each takes 2 triangles: %d × 2 = {%d}.", english.FormatCount(squareCount, "whole square"), squareCount, 2*squareCount).IllustrateLine(numbered).
		AddSolutionLine("Then count the half squares: %d + %d = {%d} triangles.", 2*squareCount, halfCount, total)
}

func declareCombineShapesLesson(l *generator.LessonDraft) {
	body := newParallelogram(10, 10, 90).buildGeometry()
	house, _ := attachPiece(body, "CD", triangle, diagram.Secondary)
	arch, _ := attachPiece(body, "CD", semicircle, diagram.Secondary)
	pencil, _ := attachPiece(newParallelogram(float64(l.SampleInt(22, 28)), 8, 90).buildGeometry(), "BC", triangle, diagram.Secondary)
	pencil, _ = attachPiece(pencil, "DA", semicircle, diagram.Tertiary)
	l.AddMeaning("Tricky shapes are often simple shapes joined together.").Explore("Join another piece on, and see what it makes.",
		generator.NewView("Square", body, "Start with a square."),
		generator.NewView("House", house, "A square and a triangle make a house."),
		generator.NewView("Arch", arch, "Half a circle is called a semicircle. With a square, it makes an arch."),
		generator.NewView("Pencil", pencil, "A semicircle, a rectangle and a triangle make a pencil.")).
		AddLine("To describe a picture, name one piece at a time.").Ask(generatePieceNames).AddLine("Each piece keeps its own name when it is joined on.")
	l.AddWorkedExample(generateTriangleCover)

	pieces := joinPieces(square, triangle)
	pieces.figure.Rotation = 180
	l.AddMisconception(countsJoinedSides, "A square and a triangle are joined. How many sides has the new shape?").
		Contrast(
			generator.NewClaim(pieces.outline.numberSides(pieces.drawOutline()), "I counted round the outside: 5."),
			generator.NewClaim(pieces.figure, "I added their sides: 4 + 3 = 7.")).
		AddLine("Two sides are hidden in the join. The new shape has 5 sides, so it is a pentagon.")
	l.AddFadedExample(generateJoinedSideCount, 1)
	l.Level = 2
	l.AddFadedExample(generateJoinedSideCount, 2)
}
