package transformations

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/position"
	"foothold/internal/english"
)

func defineRotationalSymmetry() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "rotational-symmetry", Name: "Rotational symmetry", Topic: item.Transformations, Year: 4,
		Description:    "Sees whether a design looks the same part-way through a full turn, counts how often, and makes one that does.",
		Prerequisites:  []item.SkillID{"line-symmetry", "quarter-turns"},
		Codes:          generator.ParseCodes("AC9M4SP03", "4.G.A.3"),
		Misconceptions: []item.MisconceptionID{CountsStartOfTurn, ConfusesTurnWithMirror},
		HomeActivity: "Trace around a square lid, a book and a spoon. Put a dot of tape on each, and turn it slowly on its outline. " +
			"Count how often it fits before the dot is back at the start. Which playing cards look the same upside down?",
		GenerateLesson: generator.NewLesson(declareRotationalSymmetryLesson),
	},
		generator.NewTemplate("order", "counting the matches in a full turn", generateOrder).WithWeight(2),
		generator.NewTemplate("which", "picking the design with rotational symmetry", generateRosetteChoice),
		generator.NewTemplate("smallest-turn", "finding the smallest turn that fits", generateSmallestTurn),
		generator.NewTemplate("complete", "completing a pattern that turns", generateTurningPattern),
	)
}

var (
	lopsidedStyles = []diagram.RosetteStyle{diagram.RosettePinwheel, diagram.RosetteFlags}
	mirroredStyles = []diagram.RosetteStyle{diagram.RosetteFlower, diagram.RosetteStar}
)

const mirrorFeedback = "That is about folding. Here you turn the design around its centre, and do not fold it."

// listEveryNth returns the indices below count that are multiples of period.
func listEveryNth(count, period int) (indices []int) {
	for index := 0; index < count; index += period {
		indices = append(indices, index)
	}
	return indices
}

// sampleRosette returns a design and its order. At the highest level, spots make the order less than the number of arms.
func sampleRosette(g *generator.Sampler) (rosette diagram.Rosette, order int) {
	rosette = diagram.Rosette{Style: g.Pick(g.Pick(lopsidedStyles, lopsidedStyles, mirroredStyles)...), Tilt: 5 * g.SampleInt(0, 11)}
	order, period := g.SelectByLevel(g.SampleInt(2, 4), g.Pick(5, 6, 8), g.SampleInt(2, 4)), 1
	if g.Level == item.MaxLevel {
		period = g.SampleInt(2, 9/order)
		rosette.Spotted = listEveryNth(order*period, period)
	}
	if rosette.ArmCount = order * period; rosette.ArmCount < 4 && rosette.Style == diagram.RosetteStar {
		rosette.Style = diagram.RosetteFlower
	}
	return rosette, order
}

func generateOrder(g *generator.Sampler) *generator.Draft {
	rosette, order := sampleRosette(g)
	part := rosette.Style.ArmName()
	if len(rosette.Spotted) > 0 {
		part = "spotted " + part
	}
	d := g.NewTyped(formatNumber(order), "This design makes one full turn. How many times does it match the way it looks now? Include the finish.").SetDiagram(rosette).
		AddBuggyAnswer(CountsStartOfTurn, formatNumber(countStartTwice(order))).SetFeedback(CountsStartOfTurn, "The start and the finish are the same position. Count it only once.")
	if slices.Contains(lopsidedStyles, rosette.Style) {
		d.AddBuggyAnswer(ConfusesTurnWithMirror, "0").SetFeedback(ConfusesTurnWithMirror, "It has no line of symmetry, but it can still match as it turns.")
	}
	return d.SetHint("Follow the %s with the arrow. Turn until it is where the next %s was.", part, part).IllustrateHint(rosette.WithTurn(0)).
		SetChoiceScaffold(generator.ListOptions("It looks the same", "It looks different"), "Turn it until one %s is where the next %s was. How does it look?", part, part).
		AddSolutionLine("Turn one %s to the place of the next. The design looks {the same|different}.", part).IllustrateLine(rosette.WithTurn(360/order)).
		AddSolutionLine("Keep going until the arrow is back. It visits the place of every %s: {%d} matches.", part, order).IllustrateLine(rosette.WithTurn(360))
}

// generateRosetteChoice offers one design whose spots repeat evenly. Of the others, only the first has a line of symmetry.
func generateRosetteChoice(g *generator.Sampler) *generator.Draft {
	armCount := g.SelectByLevel(4, 6, 8)
	build := func(styles []diagram.RosetteStyle, spotted ...int) diagram.Rosette {
		return diagram.Rosette{Style: g.Pick(styles...), ArmCount: armCount, Spotted: spotted, Tilt: 360 / armCount * g.SampleInt(0, armCount-1), IsSmall: true}
	}
	key, mirrored := build(lopsidedStyles, 0, armCount/2), build(mirroredStyles, 0, 1)
	others := []diagram.Rosette{build(lopsidedStyles, 0), build(lopsidedStyles, 0, armCount/2-1)}
	if g.Level == item.MaxLevel {
		key, mirrored = build(lopsidedStyles, 0, 1, 4, 5), build(mirroredStyles, 0, 1, 3, 6)
		others = []diagram.Rosette{build(lopsidedStyles, 0, 1, 4, 6), build(lopsidedStyles, 0, 2, 4, 5)}
	}
	panels := g.ShufflePanels(key, mirrored, others[0], others[1])
	key.IsSmall = false
	d := g.NewPanelChoice(panels, "Which design has rotational symmetry? The spots must match too.")
	return d.AddBuggyAnswer(ConfusesTurnWithMirror, panels.Letters[1]).SetFeedback(ConfusesTurnWithMirror, "That design has a line of symmetry. But turn it: do its spots land on spots?").
		SetHint("Imagine each design upside down, after a half turn. Does every spot land on a spot?").
		SetChoiceScaffold(generator.ListOptions("straight across the centre", "on the next arm", "where it started"), "After a half turn, where is a spot?").
		AddSolutionLine("In design %s, every spot has another straight across the centre.", d.Key()).IllustrateLine(key.WithTurn(0)).
		AddSolutionLine("So design %s looks the same after a half turn. The others need a full turn.", d.Key()).IllustrateLine(key.WithTurn(180))
}

func generateSmallestTurn(g *generator.Sampler) *generator.Draft {
	s, options := sampleCentredShape(g), []string{"a quarter turn", "a half turn", "a full turn"}
	fitsQuarter, fitsHalf, index := s.fitsAfter(rotation{quarterCount: 1}), s.fitsAfter(rotation{quarterCount: 2}), 2
	if fitsQuarter {
		index = 0
	} else if fitsHalf {
		index = 1
	}
	drawTurned := func(quarterCount int) diagram.Plane {
		return s.buildPlane().AddShape(s.applyTransformation(rotation{quarterCount: quarterCount}).applyTransformation(translation{paperCentre}), diagram.Removed, "").
			WithTurn(paperCentre, paperCentre.Add(up.ScaleBy(2)), quarterCount)
	}
	d := g.NewChoice(listFromKey(options, index), "This shape turns about the dot. What is the smallest turn that makes it look the same?").SetDiagram(s.buildPlane().WithCentre(paperCentre))
	if hasMirror := len(s.listMirrors()) > 0; hasMirror && !fitsHalf {
		d.AddBuggyAnswer(ConfusesTurnWithMirror, options[1]).SetFeedback(ConfusesTurnWithMirror, mirrorFeedback)
	} else if !hasMirror && fitsHalf {
		d.AddBuggyAnswer(ConfusesTurnWithMirror, options[2]).SetFeedback(ConfusesTurnWithMirror, "It has no line of symmetry, but it may still match as it turns.")
	}
	d.SetHint("Imagine a tracing pinned at the dot. Turn it on to its side, and then upside down.").
		SetChoiceScaffold(generator.ListYesNo(fitsQuarter), "Turn a tracing on to its side. Does it fit the shape exactly?").
		AddSolutionLine("After a quarter turn, the tracing and the shape %s.", formatMatchBlank(fitsQuarter)).IllustrateLine(drawTurned(1))
	if !fitsQuarter {
		d.AddSolutionLine("After a half turn, they %s.", formatMatchBlank(fitsHalf)).IllustrateLine(drawTurned(2))
	}
	return d.AddSolutionLine("So the smallest is %s.", d.Key())
}

// generateTurningPattern asks for half-turn symmetry, or at the highest level for quarter-turn symmetry.
func generateTurningPattern(g *generator.Sampler) *generator.Draft {
	centre := newPoint(3, 2)
	turn, givenCount := rotation{centre: centre, quarterCount: g.SelectByLevel(2, 2, 1)}, g.SelectByLevel(2, 3, 1)
	var given, images shape
	for range givenCount {
		square := centre.Add(newPoint(g.SampleInt(-2, 2), g.SampleInt(-2, 2)))
		if square == centre || len(given) == 0 && (square.X == centre.X || square.Y == centre.Y) && g.Level > 1 || slices.Contains(given, square) || slices.Contains(images, square) {
			return nil
		}
		given = append(given, square)
		for image := turn.apply(square); image != square; image = turn.apply(image) {
			images = append(images, image)
		}
	}
	grid := diagram.GridMap{ColumnCount: 7, RowCount: 5, HasReferences: true}.ShadeSquares(diagram.Primary, given...).AddLabel("•", centre)
	d := g.NewPointsPlot(images, grid, "Shade %d more squares, so that the pattern looks the same after %s about the dot.", len(images), strings.TrimSuffix(turn.formatTurn(), " clockwise"))
	mirrors := listMirrorsForHalfTurn(centre)
	if turn.isHalfTurn() {
		d.AddBuggyPositions(ConfusesTurnWithMirror, given.applyTransformation(mirrors[0])...).AddBuggyPositions(ConfusesTurnWithMirror, given.applyTransformation(mirrors[1])...)
	} else {
		d.AddBuggyPositions(ConfusesTurnWithMirror, mirrors[0].apply(given[0]), mirrors[1].apply(given[0]), images[1])
	}
	first, arm := diagram.FormatGridReference(given[0]), given[0].SubtractPoint(centre)
	firstLeg := position.SplitOffset(arm)[0]
	d.SetFeedback(ConfusesTurnWithMirror, "That makes a mirror pattern. Turn the page, and see where %s goes.", first).
		SetHint("From the dot, %s is %s. Imagine an arrow along that path, and give it %s.", first, formatOffset(arm), turn.formatTurn()).
		SetChoiceScaffold(listDirections(firstLeg.RotateBy(turn.quarterCount)), "An arrow points %s. Which way does it point after %s?", listDirections(firstLeg)[0], turn.formatTurn())
	for index, image := range images {
		source := rotation{centre: centre, quarterCount: -turn.quarterCount}.apply(image)
		d.AddSolutionLine("From the dot, %s is %s. That turns into %s: %s.", diagram.FormatGridReference(source), formatOffset(source.SubtractPoint(centre)), formatOffset(image.SubtractPoint(centre)), diagram.FormatGridReference(image)).
			IllustrateLine(grid.ShadeSquares(diagram.Secondary, images[:index]...).ShadeSquares(diagram.Highlighted, source, image))
	}
	return d.AddSolutionLine("So shade %s.", english.FormatList(strings.Split(d.Key(), ", ")...)).IllustrateLine(grid.ShadeSquares(diagram.Secondary, images...))
}

func declareRotationalSymmetryLesson(l *generator.LessonDraft) {
	rosette := diagram.Rosette{Style: l.Pick(lopsidedStyles...), ArmCount: 3}
	l.AddMeaning("Some designs look the same as they turn.").
		Explore("Turn the design. The arrow shows how far it has gone.",
			generator.NewView("Start", rosette.WithTurn(0), "Remember how it looks."),
			generator.NewView("A little", rosette.WithTurn(55), "It does not match its dashed outline yet."),
			generator.NewView("Match 1", rosette.WithTurn(120), "It looks just as it did at the start."),
			generator.NewView("Match 2", rosette.WithTurn(240), "It matches again."),
			generator.NewView("Match 3", rosette.WithTurn(360), "The arrow is back. That is 3 matches in one full turn.")).
		AddLine("A design that matches before a full turn has rotational symmetry.").
		Ask(generateRosetteChoice).
		AddLine("Every part must match, even the spots.")
	l.AddWorkedExample(generateOrder)

	rosette.ArmCount = l.SampleInt(4, 5)
	rosette.Style = l.Pick(lopsidedStyles...)
	l.AddMisconception(ConfusesTurnWithMirror, "Does this design have rotational symmetry?").
		Contrast(
			generator.NewClaim(rosette.WithTurn(360/rosette.ArmCount), "Yes. I turned it part of the way, and it matched."),
			generator.NewClaim(rosette.AddMirrors(0), "No. I folded it, and the halves did not match.")).
		AddLine("Folding tests for a line of symmetry. Turning tests for rotational symmetry.").
		AddLine("A design can have one kind without the other.")
	l.Level = 2
	l.AddFadedExample(generateOrder, 1)
	l.Level = item.MaxLevel
	l.AddFadedExample(generateOrder, 2)
}
