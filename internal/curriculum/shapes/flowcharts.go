package shapes

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

var sortingMisconceptions = []item.MisconceptionID{linksSidesToAngles, needsEqualParallels}

func defineShapeFlowcharts() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "shape-flowcharts", Name: "Sorting shapes with a flowchart", Topic: item.Shapes, Year: 7,
		Description:    "Follows a flowchart that sorts shapes by their properties, and chooses the questions that make one work.",
		Prerequisites:  []item.SkillID{"classify-quadrilaterals", "classify-triangles", "rules-with-decisions"},
		Codes:          generator.ParseCodes("AC9M7SP04", "5.G.B.4"),
		Misconceptions: sortingMisconceptions,
		HomeActivity: "Cut out a square, a rectangle, a rhombus and a triangle. Your child writes three yes or no questions on scraps of paper, and lays them " +
			"out so that each shape ends in its own place. Follow the chart exactly, like a robot. Then add a kite, and ask what must change.",
		GenerateLesson: generator.NewLesson(declareShapeFlowchartsLesson),
	},
		generator.NewTemplateFrom("follow", "following a flowchart for a shape", sampleSorter, sorter.generateRoute).WithWeight(2),
		generator.NewTemplateFrom("reverse", "working back from the end of a flowchart", sampleSorter, sorter.generateShapeAtEnd),
		generator.NewTemplateFrom("design", "choosing a question for a flowchart", sampleSorter, sorter.generateMissingQuestion),
	)
}

// shapeTest is a question in a flowchart, with the sentences that answer it.
type shapeTest struct {
	question, yes, no string
	isPassedBy        func(polygon) bool
}

// The indexes in shapeTests.
const (
	equalSidesTest = iota
	equalAnglesTest
	anyParallelTest
)

var shapeTests = []shapeTest{
	equalSidesTest:  {"All sides equal?", "has all its sides equal", "has sides of different lengths", polygon.hasEqualSides},
	equalAnglesTest: {"All angles equal?", "has all its angles equal", "has angles of different sizes", polygon.hasEqualAngles},
	anyParallelTest: {"Any parallel sides?", "has parallel sides", "has no parallel sides", func(p polygon) bool { return len(p.listParallelPairs()) > 0 }},
	{"Exactly four sides?", "has four sides", "does not have four sides", func(p polygon) bool { return len(p) == 4 }},
	{"More than four sides?", "has more than four sides", "has four sides or fewer", func(p polygon) bool { return len(p) > 4 }},
	{"Two or more parallel pairs?", "has at least two pairs of parallel sides", "has fewer than two pairs of parallel sides", func(p polygon) bool { return len(p.listParallelPairs()) > 1 }},
}

// sortedShape is a typical shape of its name, with its answer to each of shapeTests.
type sortedShape struct {
	name    string
	polygon polygon
	answers []bool
}

func newSortedShape(name string, p polygon) sortedShape {
	shape := sortedShape{name: name, polygon: p}
	for _, test := range shapeTests {
		shape.answers = append(shape.answers, test.isPassedBy(p))
	}
	return shape
}

var sortedShapes = []sortedShape{
	newSortedShape(square, newRegular(4)), newSortedShape(rectangle, newParallelogram(20, 11, 90)), newSortedShape(rhombus, newParallelogram(14, 14, 60)),
	newSortedShape(parallelogram, newParallelogram(18, 10, 60)), newSortedShape(trapezium, newTrapezium(22, 10, 75, 50)), newSortedShape(kite, newKite(55, 105)),
	newSortedShape("equilateral triangle", newRegular(3)), newSortedShape("scalene triangle", polygon{{}, {20, 0}, {5, 10}}),
	newSortedShape("regular pentagon", newRegular(5)), newSortedShape("regular hexagon", newRegular(6)),
}

func (s sortedShape) drawMarked() *diagram.Geometry {
	return s.polygon.markEqualAngles(s.polygon.drawMarked())
}

// sorter is a flowchart of three questions that sends four shapes to different ends.
type sorter struct {
	// testIndexes are the first question, then those after yes and after no.
	testIndexes [3]int
	// shapes are in the order of the ends: yes yes, yes no, no yes, no no.
	shapes [4]sortedShape
}

// findEnd returns the index of the end to which answers, one for each of shapeTests, lead.
func (s sorter) findEnd(answers []bool) int {
	end, next := 0, s.testIndexes[1]
	if !answers[s.testIndexes[0]] {
		end, next = 2, s.testIndexes[2]
	}
	if !answers[next] {
		end++
	}
	return end
}

// sampleSorter asks only about equal sides and the number of sides at level 1, and about parallel sides at level 3.
func sampleSorter(g *generator.Sampler) sorter {
	tests := g.SelectByLevel([]int{0, 1, 3, 4}, []int{0, 1, 2, 3, 4}, []int{0, 0, 1, 1, 2, 2, 3, 5})
	for {
		s, foundCount := sorter{testIndexes: [3]int{g.Pick(tests...), g.Pick(tests...), g.Pick(tests...)}}, 0
		// The text alternative identifies a box by its question, so the two branches must ask different questions.
		if s.testIndexes[1] == s.testIndexes[2] || g.Level == item.MaxLevel && !slices.Contains(s.testIndexes[:], anyParallelTest) {
			continue
		}
		for _, shape := range g.Shuffle(sortedShapes...) {
			// The highest level prefers the shapes that misconceptions send the other way.
			if end := s.findEnd(shape.answers); s.shapes[end].name == "" {
				s.shapes[end], foundCount = shape, foundCount+1
			} else if g.Level == item.MaxLevel && slices.Contains([]string{trapezium, rhombus, rectangle}, shape.name) {
				s.shapes[end] = shape
			}
		}
		if foundCount == len(s.shapes) {
			return s
		}
	}
}

// buildFlowchart returns the flowchart with outcomes at its ends. The question at hiddenIndex, if there is one, is unknown.
func (s sorter) buildFlowchart(outcomes []string, hiddenIndex int) *diagram.Flowchart {
	var questions [3]string
	for index, testIndex := range s.testIndexes {
		if questions[index] = shapeTests[testIndex].question; index == hiddenIndex {
			questions[index] = diagram.Unknown
		}
	}
	return diagram.NewFlowchart(diagram.NewDecision(questions[0],
		diagram.NewDecision(questions[1], diagram.NewOutcome(outcomes[0]), diagram.NewOutcome(outcomes[1])),
		diagram.NewDecision(questions[2], diagram.NewOutcome(outcomes[2]), diagram.NewOutcome(outcomes[3]))))
}

func (s sorter) drawLettered() *diagram.Flowchart {
	return s.buildFlowchart([]string{"A", "B", "C", "D"}, -1)
}

func (s sorter) listNames() []string {
	return []string{s.shapes[0].name, s.shapes[1].name, s.shapes[2].name, s.shapes[3].name}
}

// describeRoute returns the answers that lead to end, and what each says about a shape.
func (s sorter) describeRoute(end int) (path []bool, facts []string) {
	path = []bool{end < 2, end%2 == 0}
	for step, testIndex := range []int{s.testIndexes[0], s.testIndexes[1+end/2]} {
		if facts = append(facts, shapeTests[testIndex].no); path[step] {
			facts[step] = shapeTests[testIndex].yes
		}
	}
	return path, facts
}

// listBuggyAnswers returns the answers to shapeTests that misconception id gives for shape.
func listBuggyAnswers(id item.MisconceptionID, shape sortedShape) []bool {
	answers := slices.Clone(shape.answers)
	if id == needsEqualParallels {
		answers[anyParallelTest] = countEqualParallelPairs(shape.polygon) > 0
	} else {
		answers[equalSidesTest], answers[equalAnglesTest] = isRegularByOneTest(shape.polygon), isRegularByOneTest(shape.polygon)
	}
	return answers
}

func (s sorter) generateRoute(g *generator.Sampler) *generator.Draft {
	end := g.SampleInt(0, 3)
	shape, chart := s.shapes[end], s.drawLettered()
	figure := shape.drawMarked().WithRotation(sampleTilt(g)).WithSize(110, 110)
	path, facts := s.describeRoute(end)
	d := g.NewMarkerChoice(end, 4, "Follow the flowchart for this %s. Where does it end?", shape.name).SetDiagram(diagram.NewSideBySide(figure, chart))
	for _, id := range sortingMisconceptions {
		if buggyEnd := s.findEnd(listBuggyAnswers(id, shape)); buggyEnd != end {
			d.AddBuggyAnswer(id, generator.FormatMarker(buggyEnd))
		}
	}
	return d.SetFeedback(linksSidesToAngles, "Check the sides and the angles separately. In a %s, only one of those sets is all equal.", shape.name).
		SetFeedback(needsEqualParallels, "Sides do not need to be the same length to be parallel. Look for the arrows.").
		SetHint("Start at the top. Answer that question for the %s, and follow only the matching arrow.", shape.name).
		SetChoiceScaffold(generator.ListYesNo(path[0]), "Answer the first question for this shape. %s", shapeTests[s.testIndexes[0]].question).
		AddSolutionLine("The %s %s, so follow %s.", shape.name, facts[0], generator.FormatChoiceBlank(generator.ListYesNo(path[0])...)).
		IllustrateLine(diagram.NewSideBySide(figure, chart.TakePath(path[0]))).
		AddSolutionLine("It %s, so follow %s.", facts[1], generator.FormatChoiceBlank(generator.ListYesNo(path[1])...)).
		IllustrateLine(diagram.NewSideBySide(figure, chart.TakePath(path...))).
		AddSolutionLine("It ends at %s.", d.Key())
}

func (s sorter) generateShapeAtEnd(g *generator.Sampler) *generator.Draft {
	end := g.SampleInt(0, 3)
	shape, chart, letter := s.shapes[end], s.drawLettered(), generator.FormatMarker(end)
	path, facts := s.describeRoute(end)
	d := g.NewChoice(generator.ListKeyFirst(shape.name, s.listNames()...), "These four shapes go through the flowchart. Each has its most exact name. Which one ends at %s?", letter).SetDiagram(chart)
	for _, other := range s.shapes {
		for _, id := range sortingMisconceptions {
			if other.name != shape.name && s.findEnd(listBuggyAnswers(id, other)) == end {
				d.AddBuggyAnswer(id, other.name)
			}
		}
	}
	return d.SetHint("Trace the route to %s. Its two answers are clues about the shape.", letter).IllustrateHint(chart.TakePath(path...)).
		SetChoiceScaffold(generator.ListYesNo(path[0]), "To reach %s, what must the answer to the first question be?", letter).
		AddSolutionLine("To start towards %s, a shape %s.", letter, facts[0]).IllustrateLine(chart.TakePath(path[0])).
		AddSolutionLine("To finish at %s, it also %s.", letter, facts[1]).IllustrateLine(chart.TakePath(path...)).
		AddSolutionLine("Only the %s fits both clues.", shape.name).IllustrateLine(diagram.NewSideBySide(shape.drawMarked().WithSize(110, 110), chart.TakePath(path...)))
}

func (s sorter) generateMissingQuestion(g *generator.Sampler) *generator.Draft {
	hiddenIndex := g.SampleInt(g.SelectByLevel(1, 1, 0), 2)
	test := shapeTests[s.testIndexes[hiddenIndex]]
	options := []string{test.question}
	for _, testIndex := range g.SampleDistinct(len(shapeTests), 0, len(shapeTests)-1) {
		other := s
		other.testIndexes[hiddenIndex] = testIndex
		if slices.ContainsFunc([]int{0, 1, 2, 3}, func(end int) bool { return other.findEnd(s.shapes[end].answers) != end }) {
			options = append(options, shapeTests[testIndex].question)
		}
	}
	if len(options) < 4 {
		return nil
	}
	names := s.listNames()
	yesName, noName := names[max(0, 2*hiddenIndex-2)], names[[]int{2, 1, 3}[hiddenIndex]]
	d := g.NewChoice(options[:4], "This flowchart sorts four shapes. Each has its most exact name. Which question is missing?").SetDiagram(s.buildFlowchart(names, hiddenIndex)).
		SetHint("The question must get Yes for the %s, and No for the %s. Try each option on both.", yesName, noName).
		SetChoiceScaffold(generator.ListYesNo(false), "What answer must the missing question give for the %s?", noName).
		AddSolutionLine("The %s must get Yes. It %s.", yesName, test.yes).
		AddSolutionLine("The %s must get No. It %s.", noName, test.no)
	if hiddenIndex == 0 {
		d.AddSolutionLine("The same test gives Yes for the %s, and No for the %s.", names[1], names[3])
	}
	return d.AddSolutionLine("So the box should ask: %s", test.question).IllustrateLine(s.buildFlowchart(names, -1))
}

func declareShapeFlowchartsLesson(l *generator.LessonDraft) {
	s := sorter{[3]int{equalSidesTest, equalAnglesTest, equalAnglesTest}, [4]sortedShape{sortedShapes[0], sortedShapes[2], sortedShapes[1], sortedShapes[3]}}
	drawRoute := func(shape sortedShape, end int) diagram.Source {
		path, _ := s.describeRoute(end)
		return diagram.NewSideBySide(shape.drawMarked().WithSize(110, 110), s.drawLettered().TakePath(path...))
	}
	var views []item.ModelView
	for end, shape := range s.shapes {
		_, facts := s.describeRoute(end)
		views = append(views, generator.NewView("The "+shape.name, drawRoute(shape, end), "It %s. It %s.", facts[0], facts[1]))
	}
	l.AddMeaning("A flowchart sorts shapes with yes or no questions.").Explore("Send each shape in at the top, and watch its route.", views...).
		AddLine("Each answer chooses one arrow. A good question sends different shapes different ways.").
		AddLine("Steps and decisions that anyone can follow like this are called an algorithm.")
	l.AddWorkedExample(sampleSorter(l.Sampler).generateRoute)
	l.AddMisconception(linksSidesToAngles, "Where does the rhombus end?").
		Contrast(
			generator.NewClaim(drawRoute(s.shapes[1], 1), "Its sides are equal, but its angles are not: B."),
			generator.NewClaim(drawRoute(s.shapes[1], 0), "Its sides are equal, so its angles are too: A.")).
		AddLine("This rhombus has two acute angles and two obtuse angles. Test each question on its own.")
	l.Level = 2
	l.AddFadedExamples(func(g *generator.Sampler) *generator.Draft { return sampleSorter(g).generateRoute(g) })
}
