package shapes

import (
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineSidesAndCorners() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "sides-and-corners", Name: "Sides and corners", Topic: item.Shapes, Year: 2,
		Description:    "Counts sides and corners, and picks out straight, curved, opposite and parallel sides.",
		Codes:          generator.ParseCodes("AC9M2SP01", "2.G.A.1"),
		Misconceptions: []item.MisconceptionID{skipsInwardCorners, needsEqualParallels},
		HomeActivity: "Make shapes from spaghetti or sticks, with a sultana on every corner. Count the sides and the sultanas. " +
			"Then find things with parallel sides, like a door or a book, and things with a curved side.",
		GenerateLesson: generator.NewLesson(declareSidesAndCornersLesson),
	},
		generator.NewTemplate("count", "counting sides and corners", generateCornerCount).WithWeight(2),
		generator.NewTemplate("curved", "telling straight sides from curved ones", generateStraightCount),
		generator.NewTemplate("opposite", "finding the opposite side", generateOppositeSide),
		generator.NewTemplate("parallel", "finding parallel sides", generateParallelCount).AtLevels(2, 3),
	)
}

// plainSummary keeps the measures of a polygon out of its text alternative.
const plainSummary = "A flat shape."

func generateCornerCount(g *generator.Sampler) *generator.Draft {
	count := g.SampleInt(g.SelectByLevel(3, 5, 6), g.SelectByLevel(6, 7, 8))
	inwardCount := g.SelectByLevel(0, g.SampleInt(0, 1), min(g.SampleInt(1, 2), count-5))
	p := sampleIrregular(g, count, inwardCount)
	figure := p.buildGeometry().WithSummary(plainSummary)
	noun, first, started, numbered := "corner", figure.ShowDots("A"), figure.ShowDots("AB"), p.numberCorners(figure)
	if g.SampleOneIn(3) {
		noun, first, started, numbered = "side", figure.HighlightSides("AB"), figure.HighlightSides("AB", "BC"), p.numberSides(figure.HighlightSides("AB"))
	}
	d := g.NewTyped(strconv.Itoa(count), "How many %ss?", noun).SetDiagram(figure)
	if noun == "corner" && inwardCount > 0 {
		d.AddBuggyAnswer(skipsInwardCorners, strconv.Itoa(countOutwardCorners(count, inwardCount))).SetFeedback(skipsInwardCorners, "Corners can point in, too. Count those as well.")
	}
	return d.SetHint("Start at the marked %s. Count as you go round.", noun).IllustrateHint(first).
		SetScaffold("2", "Start counting. How many %ss are marked?", noun).IllustrateScaffold(started).
		AddSolutionLine("Mark one %s, so you know where to stop.", noun).IllustrateLine(first).
		AddSolutionLine("Go round once. There are {%d} %ss.", count, noun).IllustrateLine(numbered)
}

func generateStraightCount(g *generator.Sampler) *generator.Draft {
	sideCount := g.SampleInt(g.SelectByLevel(3, 3, 4), g.SelectByLevel(4, 5, 6))
	first, curvedCount := g.SampleInt(0, sideCount-1), min(sideCount/2, g.SelectByLevel(1, g.SampleInt(1, 2), g.SampleInt(2, 3)))
	shape := curvedShape{polygon: sampleIrregular(g, sideCount, 0)}
	for index := range curvedCount {
		shape.curvedIndexes = append(shape.curvedIndexes, (first+2*index)%sideCount)
	}
	figure := shape.buildGeometry()
	highlighted, numbered, straightCount := figure, figure, 0
	for index := range shape.polygon {
		if !shape.isCurved(index) {
			straightCount++
			highlighted = highlighted.HighlightSides(shape.formatSide(index))
			numbered = shape.noteSide(numbered.HighlightSides(shape.formatSide(index)), index, strconv.Itoa(straightCount))
		}
	}
	return g.NewTyped(strconv.Itoa(straightCount), "How many straight sides?").SetDiagram(shape.addDescription(figure)).
		SetHint("A straight side fits along a ruler. Skip the curves.").
		SetChoiceScaffold([]string{"curved", "straight"}, "Is the thick side straight or curved?").IllustrateScaffold(shape.addDescription(figure.HighlightCurve(0, ""))).
		AddSolutionLine("A ruler fits along the {straight|curved} sides.").IllustrateLine(shape.addDescription(highlighted)).
		AddSolutionLine("Count them. There are {%d}.", straightCount).IllustrateLine(shape.addDescription(numbered))
}

func generateOppositeSide(g *generator.Sampler) *generator.Draft {
	p := sampleQuadrilateral(g, g.Pick(g.SelectByLevel([]string{square, rectangle}, []string{rhombus, parallelogram, trapezium}, []string{parallelogram})...))
	if g.Level == item.MaxLevel {
		p = newRegular(6)
	}
	thick, otherCount := g.SampleInt(0, len(p)-1), len(p)-1
	letterIndexes := g.SampleDistinct(otherCount, 0, otherCount-1)
	figure := p.buildGeometry().HighlightSides(p.formatSide(thick)).WithRotation(sampleTilt(g))
	var letters []string
	for offset, letterIndex := range letterIndexes {
		letters = append(letters, generator.FormatMarker(letterIndex))
		figure = p.noteSide(figure, (thick+offset+1)%len(p), letters[offset])
	}
	describe := func(figure *diagram.Geometry) diagram.Diagram {
		return figure.ToDiagram().WithAltText("Going round the shape, its sides are: the thick side, " + strings.Join(letters, ", ") + ".")
	}
	touching := slices.Sorted(slices.Values([]string{letters[0], letters[otherCount-1]}))
	d := g.NewMarkerChoice(letterIndexes[otherCount/2], otherCount, "Which side is opposite the thick side?").SetDiagram(describe(figure))
	return d.SetHint("Opposite means straight across. Go across the middle.").
		SetChoiceScaffold(generator.ListYesNo(false), "Do opposite sides touch?").
		AddSolutionLine("%s touch the thick side.", english.FormatList(touching...)).IllustrateLine(describe(figure.ShowDots(p.formatSide(thick)))).
		AddSolutionLine("Straight across is %s.", d.Key()).IllustrateLine(describe(figure.HighlightSides(p.formatSide((thick + len(p)/2) % len(p)))))
}

func generateParallelCount(g *generator.Sampler) *generator.Draft {
	p := sampleQuadrilateral(g, g.Pick(rectangle, parallelogram, rhombus, trapezium, trapezium, trapezium, kite))
	if g.SampleOneIn(5) {
		p = newRegular(g.SelectByLevel(3, 3, 6))
	}
	figure, pairs := p.buildGeometry().WithRotation(g.SelectByLevel(0, 0, sampleTilt(g))), p.listParallelPairs()
	// The first side of a shape that has parallel sides is one of them.
	tested := figure.HighlightSides("AB", p.formatSide(len(p)/2))
	d := g.NewTyped(strconv.Itoa(len(pairs)), "How many pairs of parallel sides?").SetDiagram(figure)
	if buggyCount := countEqualParallelPairs(p); buggyCount != len(pairs) {
		d.AddBuggyAnswer(needsEqualParallels, strconv.Itoa(buggyCount)).SetFeedback(needsEqualParallels, "A long side and a short side can be parallel.")
	}
	d.SetHint("Parallel sides stay the same distance apart, like train tracks.").
		SetChoiceScaffold(generator.ListYesNo(len(pairs) > 0), "Are the thick sides parallel?").IllustrateScaffold(tested)
	if len(pairs) == 0 {
		return d.AddSolutionLine("The thick sides are not parallel. They get closer together.").IllustrateLine(tested).AddSolutionLine("So do the others. There are {0} pairs.")
	}
	return d.AddSolutionLine("The thick sides stay the same distance apart. They are {parallel|not parallel}.").IllustrateLine(tested).
		AddSolutionLine("Check the rest. It has {%d} %s.", len(pairs), english.Pluralize(len(pairs), "pair")).IllustrateLine(p.markParallelSides(figure))
}

func declareSidesAndCornersLesson(l *generator.LessonDraft) {
	p := sampleQuadrilateral(l.Sampler, trapezium)
	curved := curvedShape{p, []int{1}}
	l.AddMeaning("Shapes have sides and corners.").Explore("Tap each word.",
		generator.NewView("Sides", p.numberSides(p.buildGeometry()), "It has 4 straight sides."),
		generator.NewView("Corners", p.numberCorners(p.buildGeometry()), "Sides meet at corners. It has 4."),
		generator.NewView("Opposite", p.buildGeometry().HighlightSides("BC", "DA"), "Opposite sides face each other."),
		generator.NewView("Parallel", p.markParallelSides(p.buildGeometry().HighlightSides("AB", "CD")), "Parallel sides stay the same distance apart."),
		generator.NewView("Curved", curved.addDescription(curved.buildGeometry().HighlightCurve(0, "")), "A curved side bends.")).
		AddLine("Sides can be straight or curved.").Ask(generateOppositeSide).AddLine("Opposite sides are across from each other.")
	l.AddWorkedExample(generateCornerCount)

	dented := sampleIrregular(l.Sampler, l.SampleInt(5, 6), 1)
	figure := dented.buildGeometry().WithSummary(plainSummary)
	l.AddMisconception(skipsInwardCorners, "Count the corners.").
		Contrast(
			generator.NewClaim(figure.ShowDots(dented.names()), "I count %d.", len(dented)),
			generator.NewClaim(figure.ShowDots(dented.names()[1:]), "I count %d.", countOutwardCorners(len(dented), 1))).
		AddLine("One corner points in. Two sides meet there, so it counts.")
	l.AddFadedExample(generateCornerCount, 1)
	l.AddFadedExample(generateStraightCount, 2)
}
