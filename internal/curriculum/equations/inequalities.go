package equations

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineLinearInequalities() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "linear-inequalities", Name: "Solving inequalities", Topic: item.Equations, Year: 8,
		Description:    "Reads inequalities on a number line, solves those such as 3x + 2 ≤ 14, and tests numbers in them.",
		Prerequisites:  []item.SkillID{"two-step-equations", "compare-integers", "multiply-divide-integers"},
		Codes:          generator.ParseCodes("AC9M8A02", "7.EE.B.4.b", "6.EE.B.8"),
		Misconceptions: []item.MisconceptionID{KeepsInequalitySign, ReadsInequalityBackwards, RepeatsOperation, ChangesOneSide},
		HomeActivity: "Look for limits, such as a speed sign, a lift’s load or an age rating. Write each with <, >, ≤ or ≥, and say whether the number itself " +
			"is allowed. Then set a budget for an outing with an entry fee, and find the most rides or snacks that fit.",
		GenerateLesson: generator.NewLesson(declareInequalitiesLesson),
	},
		generator.NewTemplateFrom("solve", "solving an inequality", sampleInequality, linearEquation.generateInequalitySolving).WithWeight(3),
		generator.NewTemplate("graph", "reading an inequality from a number line", generateGraphReading),
		generator.NewTemplateFrom("test", "testing numbers in an inequality", sampleInequality, linearEquation.generateNumberSelection),
		generator.NewTemplate("limit", "finding the most or fewest within a limit", generateLimitStory),
	)
}

var wordsBySign = map[symbolic.Sign]string{
	symbolic.Less: "less than", symbolic.Greater: "greater than", symbolic.AtMost: "less than or equal to", symbolic.AtLeast: "greater than or equal to",
}

func sampleInequalitySign(g *generator.Sampler) symbolic.Sign {
	return g.Pick(symbolic.Less, symbolic.Greater, symbolic.AtMost, symbolic.AtLeast)
}

// sampleInequality returns a two-step inequality with a whole boundary. At the highest level its coefficient is mostly negative.
func sampleInequality(g *generator.Sampler) linearEquation {
	left, boundary := linear{coefficient: g.SampleInt(2, g.SelectByLevel(5, 7, 7)), constant: g.SampleInt(1, 12)}, g.SampleInt(2, 9)
	if g.Level > 1 {
		left.constant, boundary = left.constant*g.Pick(1, -1), boundary*g.Pick(1, -1)
	}
	if g.Level == item.MaxLevel && !g.SampleOneIn(4) {
		left.coefficient *= -1
	}
	return linearEquation{g.SampleLetter(), left, linear{constant: left.evaluate(boundary)}, sampleInequalitySign(g)}
}

func (e linearEquation) computeBoundary() int {
	numerator, denominator := e.computeSolution()
	return numerator / denominator
}

// buildLimitFlow returns the operations of the left side of e, which lead to its sign and right side.
func (e linearEquation) buildLimitFlow() *diagram.Flow {
	return diagram.NewFlow(e.letter).AddStep("× "+generator.NewTerm(e.left.coefficient, "").FormatFactor(), generator.NewTerm(e.left.coefficient, e.letter).String()).
		AddStep(generator.NewTerm(e.left.constant, "").FormatSigned(), fmt.Sprintf("%s %s", e.sign, e.right.format(e.letter)))
}

func (e linearEquation) generateInequalitySolving(g *generator.Sampler) *generator.Draft {
	w := e.buildWorking()
	w.model = e.buildLimitFlow()
	return w.generateSolving(g).IllustrateLine(diagram.NewInequalityLine(w.solution.sign, e.computeBoundary(), diagram.InequalityTickCount/2))
}

func generateGraphReading(g *generator.Sampler) *generator.Draft {
	letter, sign := g.SampleLetter(), sampleInequalitySign(g)
	boundary := g.SampleInt(g.SelectByLevel(6, -4, -20), g.SelectByLevel(20, 5, -5))
	number, graph := generator.FormatWholeNumber(boundary), diagram.NewInequalityLine(sign, boundary, g.SampleInt(2, 6))
	direction, size, circle, inclusion := "left", "less|greater", "open", "not included|included"
	if graph.PointsRight() {
		direction, size = "right", "greater|less"
	}
	if sign.IsInclusive() {
		circle, inclusion = "filled", "included|not included"
	}
	d := g.NewTyped(line{letter, sign, number}.String(), "Write the inequality for %s that this number line shows.", letter).SetFormat(answer.InequalityFormat).SetDiagram(graph).
		AddBuggyAnswer(ReadsInequalityBackwards, line{letter, readSignBackwards(sign), number}.String()).
		SetFeedback(ReadsInequalityBackwards, "The wide end of the sign faces the greater side. Pick a number under the arrow, and test it.").
		SetHint("The circle is at %s. See which way the arrow points. Then check the circle: filled includes %[1]s, and open does not.", number).
		SetChoiceScaffold(generator.ListOptions(english.Capitalize(strings.Split(size, "|")[0]), english.Capitalize(strings.Split(size, "|")[1])), "Are the numbers under the arrow greater or less than %s?", number).
		AddSolutionLine("The arrow points %s, so the values are {%s} than %s.", direction, size, number).
		AddSolutionLine("The circle is %s, so %s itself is {%s}.", circle, number, inclusion)
	return d.AddSolutionLine("So %s is %s %s: %s.", letter, wordsBySign[sign], number, d.Key())
}

func (e linearEquation) generateNumberSelection(g *generator.Sampler) *generator.Draft {
	const optionCount = 6
	boundary := e.computeBoundary()
	first := boundary - g.SampleInt(2, 3)
	var correct, incorrect, backwards []string
	table := diagram.NewTable("").AddRow("%s", e.letter).AddRow("left side").WithRowHeadings()
	for number := first; number < first+optionCount; number++ {
		text, order := generator.FormatWholeNumber(number), cmp.Compare(e.left.evaluate(number), e.right.constant)
		table.Rows[0], table.Rows[1] = append(table.Rows[0], text), append(table.Rows[1], generator.FormatWholeNumber(e.left.evaluate(number)))
		if e.sign.IsSatisfiedBy(order) {
			correct = append(correct, text)
		} else {
			incorrect = append(incorrect, text)
		}
		if readSignBackwards(e.sign).IsSatisfiedBy(order) {
			backwards = append(backwards, text)
		}
	}
	marked := table
	for column, text := range table.Rows[0] {
		if slices.Contains(correct, text) {
			marked = marked.WithColumnTone(column, diagram.Highlighted)
		}
	}
	limit, words := e.right.format(e.letter), wordsBySign[e.sign]
	return g.NewSelectAll(correct, incorrect, "Tick every value of %s that makes this true.", e.letter).SetDisplay("%s", e.toLine()).
		AddBuggySelection(ReadsInequalityBackwards, backwards...).SetFeedback(ReadsInequalityBackwards, "This sign says that the left side is %s %s. Substitute one of your numbers to test it.", words, limit).
		SetHint("Substitute each number into the left side. See whether the result is %s %s.", words, limit).
		SetScaffold(generator.FormatWholeNumber(e.left.evaluate(first)), "Start with %s = %s. What is %s?", e.letter, generator.FormatWholeNumber(first), e.left.formatSubstituted(first)).
		AddSolutionLine("Substitute %s: %s = {%s}.", generator.FormatWholeNumber(first), e.left.formatSubstituted(first), table.Rows[1][1]).
		AddSolutionLine("In the same way, %s give %s.", english.FormatList(table.Rows[0][2:]...), english.FormatList(table.Rows[1][2:]...)).IllustrateLine(table).
		AddSolutionLine("The result is %s %s for %s.", words, limit, english.FormatList(correct...)).IllustrateLine(marked)
}

// limitStory is formatted with a fixed amount, a rate and a limit.
type limitStory struct {
	text             string
	sign             symbolic.Sign
	minRate, maxRate int
}

var limitStories = []limitStory{
	{"A fair costs $%d to enter and $%d for each ride. You can spend at most $%d. What is the greatest number of rides that you can have?", symbolic.AtMost, 4, 9},
	{"A crate weighs %d kg when empty, and each box in it weighs %d kg. The total must be no more than %d kg. What is the greatest number of boxes?", symbolic.AtMost, 6, 12},
	{"You have $%d and save $%d each week. You need at least $%d. What is the smallest number of whole weeks that it takes?", symbolic.AtLeast, 5, 15},
	{"A team has %d points and gets %d for each win. It needs at least %d points. What is the smallest number of wins that it needs?", symbolic.AtLeast, 2, 4},
}

func generateLimitStory(g *generator.Sampler) *generator.Draft {
	story := g.Pick(limitStories[:g.SelectByLevel(2, 4, 4)]...)
	rate, fixed, count := g.SampleInt(story.minRate, story.maxRate), g.SampleInt(8, 25), g.SampleInt(3, g.SelectByLevel(7, 9, 12))
	remainder := g.SelectByLevel(0, 0, g.SampleInt(1, rate-1))
	e := linearEquation{"n", linear{coefficient: rate, constant: fixed}, linear{constant: fixed + rate*count + remainder}, story.sign}
	w, superlative := e.buildWorking(), "greatest"
	w.steps[1].result.right = generator.FormatMixedNumber(rate*count+remainder, rate)
	if story.sign == symbolic.AtLeast {
		count, superlative = count+min(remainder, 1), "smallest"
	}
	d := g.NewTyped(generator.FormatWholeNumber(count), story.text, fixed, rate, e.right.constant).SetModel(e.buildLimitFlow()).
		SetHint("Call that number n, and write the limit as an inequality: %s. Now solve it.", w.problem).
		AddSolutionLine("Call that number n, and write the limit: %s.", w.problem).IllustrateLine(w.buildTable(0))
	return w.explainSteps(w.setFirstStepScaffold(d)).AddSolutionLine("The %s whole number that fits is {%d}.", superlative, count)
}
