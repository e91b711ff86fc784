package shapes

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineSimilarShapes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "similar-shapes", Name: "Similar shapes", Topic: item.Shapes, Year: 8,
		Description:    "Uses scale factors and equal angles in similar shapes, and runs and repairs a procedure that tests for similarity and congruence.",
		Prerequisites:  []item.SkillID{"congruent-triangles", "equivalent-ratios", "shape-flowcharts"},
		Codes:          generator.ParseCodes("AC9M8SP01", "AC9M8SP04", "8.G.A.4"),
		Misconceptions: []item.MisconceptionID{enlargesByAdding, enlargesAngles},
		HomeActivity: "Measure two things in a photo on a phone, zoom in, and measure them again. Ask what was multiplied, and what " +
			"happened to the angles. Then draw rectangles of 2 by 6, 4 by 12 and 4 by 8 cm, and ask which two are the same shape.",
		GenerateLesson: generator.NewLesson(declareSimilarShapesLesson),
	},
		generator.NewTemplate("side", "finding a side of a similar triangle", generateSimilarSide).WithWeight(2),
		generator.NewTemplate("angle", "finding an angle of a similar triangle", generateSimilarAngle),
		generator.NewTemplate("decide", "testing two shapes with a flowchart", generateSimilarityDecision).WithWeight(2),
		generator.NewTemplate("design", "completing a flowchart for similarity", generateSimilarityQuestion).AtLevels(2, 3),
	)
}

// enlargement is two triangles whose sides are the multiples from and to of the same units.
type enlargement struct {
	units    []int
	from, to int
}

// sampleEnlargement has a whole factor at level 1. Later it may be 1.5 or 2.5, or a reduction.
func sampleEnlargement(g *generator.Sampler) enlargement {
	multiples := g.Pick(g.SelectByLevel([][2]int{{1, 2}, {1, 2}, {2, 4}}, [][2]int{{2, 3}, {1, 2}, {3, 6}}, [][2]int{{2, 3}, {4, 6}, {2, 5}, {2, 1}, {4, 3}, {4, 5}})...)
	units := g.Pick([]int{6, 4, 5}, []int{7, 5, 6}, []int{5, 3, 4}, []int{8, 5, 7}, []int{7, 4, 6}, []int{9, 6, 7}, []int{8, 7, 5}, []int{9, 8, 6}, []int{7, 6, 4})
	return enlargement{units, multiples[0], multiples[1]}
}

func (e enlargement) formatFactor() string { return generator.FormatDecimal(100*e.to/e.from, 2) }

func generateSimilarSide(g *generator.Sampler) *generator.Draft {
	e, indexes := sampleEnlargement(g), g.SampleDistinct(2, 0, 2)
	pair := newTrianglePair(g, diagram.NewTriangleFromSides(float64(e.units[0]), float64(e.units[1]), float64(e.units[2])), "PQR", float64(e.to)/float64(e.from))
	knownSides, unknownSides := pair.listSides(indexes[0]), pair.listSides(indexes[1])
	from, to, side, key := e.from*e.units[indexes[0]], e.to*e.units[indexes[0]], e.from*e.units[indexes[1]], e.to*e.units[indexes[1]]
	figure := pair.figure.ShowNames("ABCPQR").LabelSide(knownSides[0], formatLength(from)).LabelSide(knownSides[1], formatLength(to)).
		LabelSide(unknownSides[0], formatLength(side)).LabelSide(unknownSides[1], diagram.Unknown)
	d := g.NewTyped(fmt.Sprint(key), "Triangle ABC is similar to triangle PQR. How long is %s?", unknownSides[1]).SetUnit("cm").SetDiagram(figure)
	if buggyLength := enlargeByAdding(side, from, to); buggyLength > 0 {
		d.AddBuggyAnswer(enlargesByAdding, fmt.Sprint(buggyLength)).
			SetFeedback(enlargesByAdding, "Changing every side by %d cm would change the shape. Find what %d is multiplied by to make %d.", max(to-from, from-to), from, to)
	}
	return d.SetHint("%s matches %s. Find the scale factor that takes %d cm to %d cm.", knownSides[0], knownSides[1], from, to).
		SetScaffold(e.formatFactor(), "The scale factor is the new length divided by the old one. What is %d ÷ %d?", to, from).
		AddSolutionLine("%s matches %s, so the scale factor is %d ÷ %d = {%s}.", knownSides[0], knownSides[1], to, from, e.formatFactor()).IllustrateLine(figure.HighlightSides(knownSides...)).
		AddSolutionLine("%s matches %s, so %[2]s is %d × %s = {%d} cm.", unknownSides[0], unknownSides[1], side, e.formatFactor(), key).
		IllustrateLine(figure.HighlightSides(unknownSides...).LabelSide(unknownSides[1], formatLength(key)))
}

func generateSimilarAngle(g *generator.Sampler) *generator.Draft {
	const factor = 0.5
	first, second, index := 2*g.SampleInt(19, 26), 2*g.SampleInt(28, 36), g.SelectByLevel(g.SampleInt(0, 1), g.SampleInt(0, 2), 2)
	sizes := []int{first, second, 180 - first - second}
	pair := newTrianglePair(g, drawWithAngles(sizes, 2), "PQR", factor)
	corners, vertex := pair.listCorners(index), "PQR"[index:index+1]
	figure := pair.figure.ShowNames("ABCPQR").LabelAngle(corners[1], diagram.Unknown)
	matched := figure.LabelAngle(corners[0], generator.FormatDegrees(sizes[index])).ShadeAngles(diagram.Highlighted, corners...)
	d := g.NewAngle(sizes[index], "Triangle PQR is similar to triangle ABC, with a scale factor of %g. How big is the angle at %s?", factor, vertex).SetDiagram(figure).
		AddBuggyAnswer(enlargesAngles, generator.FormatDegrees(enlargeAngle(sizes[index], factor))).
		SetFeedback(enlargesAngles, "If every angle were halved, they would add to only 90°. The scale factor applies just to lengths.").
		SetHint("Find the angle of ABC that matches %s. Think about what a scale factor of %g changes, and what it does not.", vertex, factor).
		SetChoiceScaffold([]string{"only the sides", "only the angles", "the sides and the angles"}, "What does a scale factor change?")
	if index == 2 {
		d.AddSolutionLine("R matches C, which is 180° − %d° − %d° = {%d}°.", sizes[0], sizes[1], sizes[2])
	} else {
		d.AddSolutionLine("%s matches %s.", vertex, formatVertexBlank(index))
	}
	return d.IllustrateLine(matched).AddSolutionLine("Similar shapes have equal matching angles, so the angle at %s is {%d}°.", vertex, sizes[index]).
		IllustrateLine(matched.LabelAngle(corners[1], generator.FormatDegrees(sizes[index])))
}

// The questions and outcomes of the similarity flowchart.
var (
	similarityQuestions = []string{"Matching angles equal?", "Sides all in one ratio?", "Is that ratio one to one?"}
	similarityOutcomes  = []string{"different angles", "stretched unevenly", "similar only", "congruent"}
)

// drawSimilarityChart returns the flowchart that ends at outcomes[i] after i answers of yes. The question at
// hiddenIndex, if there is one, is unknown.
func drawSimilarityChart(outcomes []string, hiddenIndex int) *diagram.Flowchart {
	node := diagram.NewOutcome(outcomes[len(similarityQuestions)])
	for index := len(similarityQuestions) - 1; index >= 0; index-- {
		question := similarityQuestions[index]
		if index == hiddenIndex {
			question = diagram.Unknown
		}
		node = diagram.NewDecision(question, node, diagram.NewOutcome(outcomes[index]))
	}
	return diagram.NewFlowchart(node)
}

func generateSimilarityDecision(g *generator.Sampler) *generator.Draft {
	yesCount, scale := g.Pick(0, 1, 1, 2, 2, 3), g.SelectByLevel(1, 1, 2)
	short, numerator := scale*g.SampleInt(2, 5), g.SelectByLevel(2, g.SampleInt(3, 4), g.Pick(3, 5))
	long, degrees := short+scale*g.SampleInt(1, 4), 5*g.SampleInt(10, 16)
	imageShort, imageLong, imageDegrees := short*numerator/scale, long*numerator/scale, degrees
	switch yesCount {
	case 0:
		imageDegrees -= 5 * g.SampleInt(1, 3)
	case 1:
		imageLong = enlargeByAdding(long, short, imageShort)
	case 3:
		imageShort, imageLong = short, long
	}
	imageSides := g.SelectByLevel([]int{imageShort, imageLong}, g.Shuffle(imageShort, imageLong), []int{imageLong, imageShort})
	chart, path := drawSimilarityChart(similarityOutcomes, -1), []bool{yesCount > 0, yesCount > 1, yesCount > 2}
	d := g.NewChoice(generator.ListKeyFirst(similarityOutcomes[yesCount], similarityOutcomes...),
		"One parallelogram has sides of %d cm and %d cm, and an angle of %d°. Another has sides of %d cm and %d cm, and an angle of %d°. Where does this pair end?",
		short, long, degrees, imageSides[0], imageSides[1], imageDegrees).SetDiagram(chart).
		SetHint("Compare %d° with %d° first. Then match the shorter sides and the longer sides, and divide.", degrees, imageDegrees).
		SetChoiceScaffold(generator.ListYesNo(path[0]), "Start at the top. Are the matching angles equal?")
	if yesCount == 0 {
		return d.AddSolutionLine("The acute angles are %d° and %d°, so follow {No|Yes}.", degrees, imageDegrees).IllustrateLine(chart.TakePath(false)).
			AddSolutionLine("They are not similar. The pair ends at: %s.", similarityOutcomes[0])
	}
	factor := generator.FormatDecimal(10*imageShort/short, 1)
	d.AddSolutionLine("Both have angles of %d° and %d°, so follow {Yes|No}.", degrees, 180-degrees).IllustrateLine(chart.TakePath(true))
	if yesCount == 1 {
		return d.AddBuggyAnswer(enlargesByAdding, similarityOutcomes[2]).
			SetFeedback(enlargesByAdding, "Both sides grew by %d cm, but one ratio means that both are multiplied by the same number.", imageShort-short).
			AddSolutionLine("%d × %s = %d, but %d × %[2]s is not %[5]d, so follow {No|Yes}.", short, factor, imageShort, long, imageLong).IllustrateLine(chart.TakePath(true, false)).
			AddSolutionLine("They are not similar. The pair ends at: %s.", similarityOutcomes[1])
	}
	return d.AddSolutionLine("%d × %s = %d and %d × %[2]s = %[5]d, so follow {Yes|No}.", short, factor, imageShort, long, imageLong).IllustrateLine(chart.TakePath(true, true)).
		AddSolutionLine("The ratio is 1 to %s, so the pair ends at: %s.", factor, similarityOutcomes[yesCount]).IllustrateLine(chart.TakePath(path...))
}

// similarityTrials has, for each of similarityQuestions, a pair that must get No from it, and questions that would let that pair through.
var similarityTrials = []struct {
	pair   string
	faulty []string
}{
	{"a square and a leaning rhombus, both with sides of %d cm", []string{"Same number of sides?", "Same perimeter?", "Any sides the same length?"}},
	{"a square with sides of %d cm and a rectangle twice as long", []string{"Same number of sides?", "Any right angles?", "Any sides the same length?"}},
	{"a square with sides of %d cm and a square twice as wide", []string{"Same number of sides?", "Sides differ by the same amount?", "Any right angles?"}},
}

func generateSimilarityQuestion(g *generator.Sampler) *generator.Draft {
	index := g.SampleInt(0, 2)
	trial, side := similarityTrials[index], g.SampleInt(3, 9)
	pair, path := fmt.Sprintf(trial.pair, side), []bool{true, true, true}[:index+1]
	path[index] = false
	// These outcomes do not say which question leads to them.
	outcomes := []string{"not similar", "not similar", similarityOutcomes[2], similarityOutcomes[3]}
	first := newParallelogram(10, 10, 90)
	second := []polygon{newParallelogram(10, 10, 60), newParallelogram(20, 10, 90), newParallelogram(20, 20, 90)}[index]
	picture := diagram.NewSideBySide(first.drawMarked().AsPanel().WithMaxScale(4.5), second.drawMarked().AsPanel().WithMaxScale(4.5))
	return g.NewChoice(append([]string{similarityQuestions[index]}, trial.faulty...), "%s is designing this flowchart, and tests it on %s. Which question is missing?", g.SampleName(), pair).
		SetDiagram(drawSimilarityChart(outcomes, index)).
		SetHint("Sketch the pair, starting with the %d cm square. Decide where it should end, then try each question on it.", side).IllustrateHint(picture).
		SetChoiceScaffold(generator.ListKeyFirst(outcomes[index], outcomes[1:]...), "Where should this pair end?").
		AddSolutionLine("This pair should end at “%s”, so the box must give No.", outcomes[index]).IllustrateLine(picture).
		AddSolutionLine("The other three questions all give Yes. The box should ask: %s", similarityQuestions[index]).IllustrateLine(drawSimilarityChart(outcomes, -1).TakePath(path...))
}

func declareSimilarShapesLesson(l *generator.LessonDraft) {
	sides := l.Pick([]int{6, 4, 8}, []int{8, 6, 4}, []int{10, 6, 8})
	var views []item.ModelView
	for _, halfCount := range []int{2, 3, 4} {
		factor, figure := generator.FormatDecimal(5*halfCount, 1), drawWithLengths(sides).AddImage("ABC", "PQR", float64(halfCount)/2, 0, false).WithSize(330, 170)
		for index, side := range sides {
			figure = figure.LabelSide(diagram.FormatSideName("PQR", index), formatLength(side*halfCount/2))
		}
		views = append(views, generator.NewView("× "+factor, figure.MarkEqualAngles(1, "CAB", "RPQ"), "Every side is multiplied by %s. Every angle stays the same.", factor))
	}
	l.AddMeaning("Similar shapes are enlargements of each other.").Explore("Change the scale factor. Watch the sides and the angles.", views...).
		AddLine("In similar shapes, matching angles are equal, and matching sides are all in one ratio.").
		AddLine("The number that multiplies the sides is the scale factor. If it is 1, the shapes are congruent.")
	l.AddWorkedExample(generateSimilarSide)

	width := l.SampleInt(5, 7)
	drawClaim := func(imageWidth int) diagram.Source {
		left, right := float64(width+3), float64(width+3+imageWidth)
		return diagram.NewRectangle(float64(width), 2).AddPoints("PQRS", diagram.Vector{left, 0}, diagram.Vector{right, 0}, diagram.Vector{right, 6}, diagram.Vector{left, 6}).
			AddPolygon("PQRS", diagram.Secondary).LabelSide("AB", formatLength(width)).LabelSide("DA", "2 cm").LabelSide("PQ", formatLength(imageWidth)).LabelSide("QR", "6 cm")
	}
	l.AddMisconception(enlargesByAdding, "A sticker is 2 cm high and %d cm wide. It is enlarged to 6 cm high. How wide is it now?", width).
		Contrast(
			generator.NewClaim(drawClaim(3*width), "I multiplied by 3. It is %d cm wide.", 3*width),
			generator.NewClaim(drawClaim(enlargeByAdding(width, 2, 6)), "I added 4. It is %d cm wide.", enlargeByAdding(width, 2, 6))).
		AddLine("Adding makes the sticker look squashed. Only multiplying keeps its shape.")
	l.AddFadedExample(generateSimilarityDecision, 1)
	l.AddFadedExample(generateSimilarSide, 2)
}
