package patterns

import (
	"fmt"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineShapePatterns() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "shape-patterns", Name: "Shapes that grow and shrink", Topic: item.Patterns, Year: 2,
		Description:    "Sees how many squares a pattern gains or loses each time, and continues or builds it.",
		Prerequisites:  []item.SkillID{"step-patterns"},
		Codes:          generator.ParseCodes("AC9M2A01", "2.OA.C.4"),
		Misconceptions: []item.MisconceptionID{ContinuesByOnes, AlwaysGoesUp, FirstTermAsStep},
		HomeActivity: "Make rows of 1, 3 and 5 pegs or pieces of pasta. Ask your child to make the next two rows and to point to what is new " +
			"each time. Then let your child make a shrinking pattern for you to finish.",
		GenerateLesson: generator.NewLesson(declareShapePatternsLesson),
	},
		generator.NewTemplate("next", "continuing a shape pattern", generateNextShape).WithWeight(2),
		generator.NewTemplateFrom("change", "seeing what changes each time", sampleTileSeries, tileSeries.generateChange),
		generator.NewTemplateFrom("gap", "working out a missing shape", sampleTileSeries, func(t tileSeries, g *generator.Sampler) *generator.Draft {
			return t.generateCount(g, 3, []int{1, 2, 4})
		}).AtLevels(2, 3),
		generator.NewTemplate("build", "building a pattern of towers", generateTowers),
	)
}

// tileSeriesLength is the number of shapes in a tileSeries.
const tileSeriesLength = 4

// tileSeries is the first stages of design, which are in reverse order if the step is negative.
type tileSeries struct {
	sequence
	design tileDesign
}

func newTileSeries(design tileDesign) tileSeries { return tileSeries{design.toSequence(), design} }

func sampleTileSeries(g *generator.Sampler) tileSeries {
	design := tileDesign{step: g.SampleInt(g.SelectByLevel(2, 2, 4), g.SelectByLevel(3, 4, 5)), isTransposed: g.SampleOneIn(2)}
	design.left = g.SampleMatching(1, g.SelectByLevel(3, 4, 5), func(n int) bool { return n != design.step })
	if g.SampleOneIn(2) {
		design.left, design.right = 0, design.left
	}
	series := newTileSeries(design)
	if g.Level > 1 && g.SampleOneIn(g.SelectByLevel(1, 3, 2)) {
		series.sequence = series.reverse(tileSeriesLength)
	}
	return series
}

// shapeDetail is how much of the working a diagram of shapes shows.
type shapeDetail int

const (
	shapesNamed shapeDetail = iota
	shapesCounted
	shapesMarked
)

// formatShapeCaptions returns the name of the shape at each of positions, or its count of noun.
func (s sequence) formatShapeCaptions(detail shapeDetail, noun string, positions []int) []string {
	captions := make([]string, len(positions))
	for index, position := range positions {
		if captions[index] = fmt.Sprintf("Shape %d", position); detail != shapesNamed {
			captions[index] = english.FormatCount(s.computeTerm(position), noun)
		}
	}
	return captions
}

func (t tileSeries) buildShapes(detail shapeDetail, positions ...int) diagram.Source {
	stages := make([]int, len(positions))
	for index, position := range positions {
		stages[index] = selectBySign(t.step, position, tileSeriesLength+1-position)
	}
	return t.design.buildStages(stages, t.formatShapeCaptions(detail, "square", positions), detail == shapesMarked)
}

// explainChange sets the diagram of the shapes at positions, and adds solution lines that find the step from the first two.
func (t tileSeries) explainChange(d *generator.Draft, positions []int) *generator.Draft {
	return d.SetDiagram(t.buildShapes(shapesNamed, positions...)).
		AddSolutionLine("Shape 1 has %d squares. Shape 2 has %d.", t.first, t.computeTerm(2)).IllustrateLine(t.buildShapes(shapesCounted, positions...)).
		AddSolutionLine("So {%d} squares are %s each time.", intmath.Abs(t.step), t.formatAction()).IllustrateLine(t.buildShapes(shapesMarked, positions...))
}

func (t tileSeries) formatAction() string { return selectBySign(t.step, "added", "taken away") }

// generateCount shows the shapes at shownPositions, and asks for the size of the one at position.
func (t tileSeries) generateCount(g *generator.Sampler, position int, shownPositions []int) *generator.Draft {
	previous := t.computeTerm(position - 1)
	d := t.explainChange(g.NewTyped(t.formatTerm(position), "How many squares will shape %d have?", position), shownPositions).
		SetHint("Count the squares in shape 1 and shape 2. What changes?").
		SetScaffold(t.format(intmath.Abs(t.step)), "How many squares are %s to make shape 2?", t.formatAction()).
		AddSolutionLine("Shape %d has %d %s = {%s} squares.", position, previous, t.formatChange(t.step), t.formatTerm(position)).
		IllustrateLine(t.buildShapes(shapesMarked, position-2, position-1, position))
	return t.addGapBuggyAnswers(d, previous, t.step)
}

func generateNextShape(g *generator.Sampler) *generator.Draft {
	return sampleTileSeries(g).generateCount(g, tileSeriesLength, []int{1, 2, 3})
}

func (t tileSeries) generateChange(g *generator.Sampler) *generator.Draft {
	d := g.NewTyped(t.format(intmath.Abs(t.step)), "How many squares are %s each time?", t.formatAction())
	if t.step > 0 {
		d.AddBuggyAnswer(FirstTermAsStep, t.format(computeStepFromFirstTerm(t.sequence))).
			SetFeedback(FirstTermAsStep, "That is all of the first shape. Count only the new squares in the next one.")
	}
	// The key may equal a shape's number, so the help and the text alternative write those in words.
	shapes := t.buildShapes(shapesNamed, 1, 2, 3).ToDiagram()
	return t.explainChange(d, []int{1, 2, 3}).SetDiagram(shapes.WithAltText(shapeNumberWords.Replace(shapes.Describe()))).
		SetHint("Count the squares in the first two shapes. What changes?").
		SetScaffold(t.formatTerm(2), "How many squares are in the second shape?")
}

var shapeNumberWords = strings.NewReplacer("1", "one", "2", "two", "3", "three")

func generateTowers(g *generator.Sampler) *generator.Draft {
	const maxHeight = 12
	step := g.SampleInt(g.SelectByLevel(1, 2, 2), g.SelectByLevel(2, 3, 3))
	s := sequence{first: g.SampleInt(1, maxHeight-(tileSeriesLength-1)*step), step: step}
	if g.Level == item.MaxLevel {
		s = s.reverse(tileSeriesLength)
	}
	chart := &item.Chart{Names: []string{"1st", "2nd", "3rd", "4th"}, Axis: diagram.NewGraphAxis("", maxHeight, 1)}
	heights, rule := []int{s.first}, diagram.NewFlow(s.formatTerm(1))
	for position := 2; position <= tileSeriesLength; position++ {
		heights, rule = append(heights, s.computeTerm(position)), rule.AddStep(s.formatChange(s.step), diagram.Unknown)
	}
	return g.NewChartBuilding(chart, heights, "Build the towers. Start with %d. %s each time.", s.first, s.formatRule(s.step)).SetDiagram(rule).
		SetHint("Make the first tower %d tall. Make the next one %d %s.", s.first, step, selectBySign(s.step, "taller", "shorter")).
		SetScaffold(s.formatTerm(2), "What is %d %s?", s.first, s.formatChange(s.step)).
		AddSolutionLine("The first tower is %d tall.", s.first).IllustrateLine(chart.BuildDiagram(heights[:1]...)).
		AddSolutionLine("The next is %d %s = {%d} tall.", s.first, s.formatChange(s.step), heights[1]).IllustrateLine(chart.BuildDiagram(heights[:2]...)).
		AddSolutionLine("Keep going: %s.", s.formatTerms(tileSeriesLength)).IllustrateLine(chart.BuildDiagram(heights...))
}

func declareShapePatternsLesson(l *generator.LessonDraft) {
	series := newTileSeries(tileDesign{step: 2, left: l.Pick(1, 3)})
	l.AddMeaning("A shape can grow by the same amount each time.").
		Explore("Look at the shapes. What is new each time?",
			generator.NewView("Look", series.buildShapes(shapesNamed, 1, 2, 3), "Each shape is bigger than the last."),
			generator.NewView("Count", series.buildShapes(shapesCounted, 1, 2, 3), "Count the squares: %s.", series.formatTerms(3)),
			generator.NewView("What is new", series.buildShapes(shapesMarked, 1, 2, 3), "Each shape has 2 new squares."),
			generator.NewView("Keep going", series.buildShapes(shapesMarked, 2, 3, 4), "2 more squares make the next shape.")).
		AddLine("The same number of squares is added each time.").
		AddLine("This is called a growing pattern.").
		AskAndConclude(func(g *generator.Sampler) *generator.Draft {
			return newTileSeries(tileDesign{step: g.SampleInt(3, 4), right: g.SampleInt(1, 2)}).generateCount(g, tileSeriesLength, []int{1, 2, 3})
		})

	l.AddWorkedExample(generateNextShape)

	disputed := newTileSeries(tileDesign{step: 3, left: l.SampleInt(1, 2)})
	l.AddMisconception(FirstTermAsStep, "How many squares are added each time?").
		Contrast(
			generator.NewClaim(disputed.buildShapes(shapesMarked, 1, 2), "I counted the new squares. It is %d.", disputed.step),
			generator.NewClaim(disputed.buildShapes(shapesCounted, 1, 2), "I counted the first shape. It is %d.", computeStepFromFirstTerm(disputed.sequence))).
		AddLine("Count only the new squares: %d + %d = %d.", disputed.first, disputed.step, disputed.computeTerm(2))

	l.AddFadedExample(generateNextShape, 1)
	l.Level = 2
	l.AddFadedExample(generateNextShape, 2)
}
