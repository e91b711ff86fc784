package transformations

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/position"
	"foothold/internal/english"
)

func defineLineSymmetry() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "line-symmetry", Name: "Lines of symmetry", Topic: item.Transformations, Year: 4,
		Description:    "Finds and counts the lines that fold a shape on to itself, and completes symmetrical patterns.",
		Prerequisites:  []item.SkillID{"sides-and-corners", "grid-references"},
		Codes:          generator.ParseCodes("AC9M4SP03", "4.G.A.3"),
		Misconceptions: []item.MisconceptionID{AnyHalvingIsMirror, MissesSlopingMirrors, SlidesInsteadOfReflecting},
		HomeActivity: "Cut out a paper square and a long rectangle. Guess how many ways each can be folded so that the halves match " +
			"exactly, then fold to check. Try corner to corner. Next, lay coins on one side of a ruler for your child to mirror.",
		GenerateLesson: generator.NewLesson(declareLineSymmetryLesson),
	},
		generator.NewTemplate("count", "counting the lines of symmetry of a shape", generateMirrorCount),
		generator.NewTemplate("which-line", "picking a line of symmetry", generateMirrorChoice),
		generator.NewTemplate("complete", "completing a symmetrical pattern", generateMirroredPattern),
		generator.NewTemplate("design", "counting the lines of a star or a flower", generateRosetteMirrorCount).AtLevels(2, 3),
	)
}

const (
	halvingFeedback = "Two equal halves are not enough. Fold along the line: does each corner land on another?"
	slopingFeedback = "A line of symmetry can slope. Turn the page, and try the sloping folds too."
)

func formatMatchBlank(isMatch bool) string {
	if isMatch {
		return "{match|do not match}"
	}
	return "{do not match|match}"
}

func generateMirrorCount(g *generator.Sampler) *generator.Draft {
	s := sampleCentredShape(g)
	mirrors := s.listMirrors()
	d := g.NewTyped(formatNumber(len(mirrors)), "How many lines of symmetry does this shape have?").SetDiagram(s.buildPlane())
	if count := countHalvingLines(s); count != len(mirrors) {
		d.AddBuggyAnswer(AnyHalvingIsMirror, formatNumber(count)).SetFeedback(AnyHalvingIsMirror, halvingFeedback)
	}
	uprightCount := countUprightMirrors(mirrors)
	if uprightCount != len(mirrors) {
		d.AddBuggyAnswer(MissesSlopingMirrors, formatNumber(uprightCount)).SetFeedback(MissesSlopingMirrors, slopingFeedback)
	}
	return d.SetHint("Imagine folding the left side on to the right. Then try top to bottom, and then the sloping folds.").IllustrateHint(s.buildPlane(centralMirrors[0])).
		SetChoiceScaffold(generator.ListYesNo(s.fitsAfter(centralMirrors[0])), "Fold the left side on to the right. Do the two sides match exactly?").
		AddSolutionLine("Fold the left on to the right. The sides %s.", formatMatchBlank(s.fitsAfter(centralMirrors[0]))).IllustrateLine(s.buildPlane(centralMirrors[0])).
		AddSolutionLine("Fold the top on to the bottom. The sides %s.", formatMatchBlank(s.fitsAfter(centralMirrors[1]))).IllustrateLine(s.buildPlane(centralMirrors[1])).
		AddSolutionLine("Try the sloping folds. Count the ones that work: {%d}.", len(mirrors)-uprightCount).IllustrateLine(s.buildPlane(s.listDiagonals()...)).
		AddSolutionLine("So it has %s of symmetry.", english.FormatCount(len(mirrors), "line")).IllustrateLine(s.buildPlane(mirrors...))
}

func generateMirrorChoice(g *generator.Sampler) *generator.Draft {
	s := sampleCentredShape(g)
	mirrors := s.listMirrors()
	if len(mirrors) == 0 {
		return nil
	}
	isMirror := func(line mirror) bool { return slices.Contains(mirrors, line) }
	// The lines that halve the shape come before those that miss its centre.
	lines := slices.DeleteFunc(slices.Concat(s.listDiagonals(), centralMirrors[:2], g.Shuffle(
		mirror{through: right, step: up}, mirror{through: up.ScaleBy(-1), step: right}, mirror{through: right, step: newPoint(1, 1)}, mirror{through: right, step: newPoint(1, -1)})), isMirror)
	lines = slices.DeleteFunc(lines, s.isEdge)
	key := g.Pick(mirrors...)
	if len(lines) < 3 {
		return nil
	}
	panels := g.ShufflePanels(s.buildPlane(key), s.buildPlane(lines[0]), s.buildPlane(lines[1]), s.buildPlane(lines[2]))
	d := g.NewPanelChoice(panels, "Which dashed line is a line of symmetry?")
	for index, line := range lines[:3] {
		if line.through == (point{}) && s.fitsAfter(rotation{quarterCount: 2}) {
			d.AddBuggyAnswer(AnyHalvingIsMirror, panels.Letters[index+1]).SetFeedback(AnyHalvingIsMirror, halvingFeedback)
		}
	}
	return d.SetHint("Imagine folding along each dashed line. Pick a corner, and see where it lands.").
		SetChoiceScaffold(generator.ListOptions("They cover each other exactly", "They only need to be the same size"), "You fold along a line of symmetry. What is true of the two sides?").
		AddSolutionLine("Fold along line %s, and part of the shape sticks out.", panels.Letters[1]).IllustrateLine(s.buildPlane(lines[0])).
		AddSolutionLine("Fold along line %s, and the two sides cover each other exactly.", d.Key()).IllustrateLine(s.buildPlane(key))
}

// isEdge reports whether line, which is at a multiple of 45 degrees if it misses the centre, fails to cut the shape.
func (s centredShape) isEdge(line mirror) bool {
	return line.through != point{} && line.measureClearance(s.shape) >= 0
}

func generateRosetteMirrorCount(g *generator.Sampler) *generator.Draft {
	rosette := diagram.Rosette{Style: g.Pick(diagram.RosettePolygon, diagram.RosetteStar, diagram.RosetteFlower), ArmCount: g.SampleInt(g.SelectByLevel(3, 3, 6), g.SelectByLevel(5, 5, 8))}
	count, arm := rosette.ArmCount, rosette.Style.ArmName()
	var throughArms, betweenArms []int
	for index := range count {
		// With an odd count, every line passes through one arm, at an even number of half arms in one direction or the other.
		if index%2 == 0 || count%2 == 1 {
			throughArms = append(throughArms, index)
		} else {
			betweenArms = append(betweenArms, index)
		}
	}
	d := g.NewTyped(formatNumber(count), "How many lines of symmetry does this design have?").SetDiagram(rosette).
		AddBuggyAnswer(MissesSlopingMirrors, formatNumber(countUprightRosetteMirrors(count))).SetFeedback(MissesSlopingMirrors, slopingFeedback).
		SetHint("This line goes through the centre and one %s. Try the other %ss, and then halfway between them.", arm, arm).IllustrateHint(rosette.AddMirrors(0)).
		SetChoiceScaffold(generator.ListYesNo(count%2 == 0), "A line goes from one %s through the centre. Does it reach another %s?", arm, arm).
		AddSolutionLine("Draw a line through each %s and the centre. That makes {%d} different lines.", arm, len(throughArms)).IllustrateLine(rosette.AddMirrors(throughArms...))
	if count%2 == 1 {
		return d.AddSolutionLine("Each also passes between two %ss, so there are no more. There are %d lines of symmetry.", arm, count)
	}
	return d.AddSolutionLine("Lines halfway between the %ss make {%d} more.", arm, len(betweenArms)).IllustrateLine(rosette.AddMirrors(betweenArms...)).
		AddSolutionLine("So there are %d + %d = %d lines of symmetry.", len(throughArms), len(betweenArms), count).IllustrateLine(rosette.AddMirrors(throughArms...).AddMirrors(betweenArms...))
}

// mirroredPattern is shaded squares on one side of the mirror line of grid.
type mirroredPattern struct {
	grid    diagram.GridMap
	squares shape
}

// sampleMirroredPattern uses a vertical line at level 1, and puts the squares on either side above that.
func sampleMirroredPattern(g *generator.Sampler) mirroredPattern {
	p := mirroredPattern{grid: diagram.GridMap{ColumnCount: 8, RowCount: 6, HasReferences: true, Mirror: newPoint(4, 0)}}
	size := newPoint(4, 6)
	if g.Level > 1 && g.SampleOneIn(2) {
		p.grid.Mirror, size = newPoint(0, 3), newPoint(8, 3)
	}
	for _, index := range g.SampleDistinct(g.Level+2, 0, size.X*size.Y-1) {
		p.squares = append(p.squares, newPoint(index%size.X, index/size.X))
	}
	if g.Level > 1 && g.SampleOneIn(2) {
		p.squares = position.MapPoints(p.squares, p.reflect)
	}
	p.grid = p.grid.ShadeSquares(diagram.Primary, p.squares...)
	return p
}

func (p mirroredPattern) reflect(square point) point {
	if p.grid.Mirror.X > 0 {
		return newPoint(p.grid.ColumnCount-1-square.X, square.Y)
	}
	return newPoint(square.X, p.grid.RowCount-1-square.Y)
}

// slide is the square that SlidesInsteadOfReflecting shades: the same place in the other half.
func (p mirroredPattern) slide(square point) point {
	moved := square.Add(p.grid.Mirror)
	return newPoint(moved.X%p.grid.ColumnCount, moved.Y%p.grid.RowCount)
}

func generateMirroredPattern(g *generator.Sampler) *generator.Draft {
	p := sampleMirroredPattern(g)
	images, first := position.MapPoints(p.squares, p.reflect), diagram.FormatGridReference(p.squares[0])
	countFromLine := func(index int) int { return (images[index].SubtractPoint(p.squares[index]).CountSteps() + 1) / 2 }
	d := g.NewPointsPlot(images, p.grid, "Shade %d more squares, so that the dashed line is a line of symmetry.", len(images)).
		AddBuggyPositions(SlidesInsteadOfReflecting, position.MapPoints(p.squares, p.slide)...).SetFeedback(SlidesInsteadOfReflecting, slideFeedback).RequireDiagnostic().
		SetHint("Start with %s. Count squares from the dashed line to it, then count the same on the other side.", first).
		SetScaffold(formatNumber(countFromLine(0)), "Count squares from the dashed line towards %s. What number do you say on %s?", first, first)
	for index, image := range images[:2] {
		d.AddSolutionLine("Counting from the line, %s is square number {%d}. On the other side, that is %s.", diagram.FormatGridReference(p.squares[index]), countFromLine(index), diagram.FormatGridReference(image)).
			IllustrateLine(p.grid.ShadeSquares(diagram.Secondary, images[:index]...).ShadeSquares(diagram.Highlighted, p.squares[index], image))
	}
	return d.AddSolutionLine("Do the same for the rest. Shade %s.", d.Key()).IllustrateLine(p.grid.ShadeSquares(diagram.Secondary, images...))
}

func declareLineSymmetryLesson(l *generator.LessonDraft) {
	half := l.Pick(newShape(0, -2, -2, -2, -2, 0, 0, 2), newShape(0, -2, -1, -2, -1, 0, -3, 0, 0, 2), newShape(0, -2, -3, 1, -2, 2, 0, 1))
	otherHalf := half.applyTransformation(centralMirrors[0])
	slices.Reverse(otherHalf)
	whole := centredShape{slices.Concat(half, otherHalf[1:len(half)-1])}
	l.AddMeaning("Some shapes fold into two halves that match.").
		Explore("Fold the shape along the dashed line.",
			generator.NewView("Flat", whole.buildPlane(centralMirrors[0]), "The dashed line is the fold."),
			generator.NewView("Folded", centredShape{half}.buildPlane(centralMirrors[0]).AddShape(otherHalf.applyTransformation(translation{paperCentre}), diagram.Removed, ""), "One half covers the other exactly."),
			generator.NewView("Another line", whole.buildPlane(centralMirrors[1]), "These two parts are different shapes. This fold would not match.")).
		AddLine("A fold that makes the halves match is a line of symmetry.").
		AddLine("Matching parts are the same distance from the line.").
		Ask(generateMirroredPattern).
		AddLine("Each side is the mirror image of the other.")
	l.AddWorkedExample(generateMirrorCount)

	rectangle := centredShape{l.Pick(newShape(-3, -1, 3, -1, 3, 1, -3, 1), newShape(-3, -2, 3, -2, 3, 2, -3, 2))}
	l.AddMisconception(AnyHalvingIsMirror, "How many lines of symmetry does this rectangle have?").
		Contrast(
			generator.NewClaim(rectangle.buildPlane(rectangle.listMirrors()...), "Only 2 folds make the halves match."),
			generator.NewClaim(rectangle.buildPlane(append(rectangle.listMirrors(), rectangle.listDiagonals()...)...), "It has 4. Each line cuts it in half.")).
		AddLine("Corner to corner does cut it in half. But fold it, and the corners stick out.").
		AddLine("The short side cannot cover the long side. Try it with a sheet of paper.")
	l.Level = 2
	l.AddFadedExample(generateMirroredPattern, 1)
	l.AddFadedExample(generateMirrorCount, 2)
}
