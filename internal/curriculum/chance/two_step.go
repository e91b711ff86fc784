package chance

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineTwoStepChance() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "two-step-chance", Name: "Two-step experiments", Topic: item.Chance, Year: 8,
		Description:    "Finds probabilities for two or three steps from trees, grids and simulations.",
		Prerequisites:  []item.SkillID{"single-event-probability", "dependent-events", "long-run-frequency"},
		Codes:          generator.ParseCodes("AC9M8P02", "AC9M8P03", "7.SP.C.8"),
		Misconceptions: []item.MisconceptionID{MergesOrders, AddsForBoth, PrefersMixedRuns, ComparesWithFailures, GivesCount},
		HomeActivity: "Toss two different coins 20 times, tallying two heads, two tails and one of each. Which comes up most? " +
			"Draw a tree of the four outcomes to explain why.",
		GenerateLesson: generator.NewLesson(declareTwoStepLesson),
	},
		generator.NewTemplate("tree", "using a tree diagram", generateTreeProbability).WithWeight(2),
		generator.NewTemplate("grid", "using a grid for two dice", generateGridProbability),
		generator.NewTemplate("simulation", "estimating from a simulation of two steps", generateSimulatedEstimate),
		generator.NewTemplate("sequences", "comparing sequences of tosses", generateSequenceComparison).AtLevels(2, 3),
	)
}

// diceScore is a way to combine the numbers on two dice.
type diceScore struct {
	name, sign string
	compute    func(a, b int) int
}

var diceScores = []diceScore{
	{"total", "+", func(a, b int) int { return a + b }},
	{"difference", "−", func(a, b int) int { return max(a-b, b-a) }},
	{"product", "×", func(a, b int) int { return a * b }},
}

// buildGrid returns the score of every pair of faces, and highlights those for which isMarked is true.
func (s diceScore) buildGrid(faces []string, isMarked func(score int) bool) *diagram.Table {
	grid := diagram.NewTable(s.sign + "|" + strings.Join(faces, "|")).WithRowHeadings()
	for row, face := range faces {
		cells := []string{face}
		for column := range faces {
			score := s.compute(row+1, column+1)
			if cells = append(cells, strconv.Itoa(score)); isMarked(score) {
				grid.Tones = append(grid.Tones, diagram.CellTone{Row: row + 1, Column: column + 1, Tone: diagram.Highlighted})
			}
		}
		grid.Rows = append(grid.Rows, cells)
	}
	return grid
}

func generateGridProbability(g *generator.Sampler) *generator.Draft {
	sideCount, score := g.SelectByLevel(g.SampleInt(3, 4), g.SampleInt(5, 6), 6), g.Pick(diceScores[:g.Level]...)
	faces, target := buildNumberDevice(diagram.SpinnerDevice, sideCount).Outcomes, score.compute(g.SampleInt(1, sideCount), g.SampleInt(1, sideCount))
	event, eventName := newEqualEvent(target), fmt.Sprintf("a %s of %d", score.name, target)
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		event, eventName = newAtLeastEvent(target), eventName+" or more"
	}
	t := compoundTrial{tree: diagram.NewOutcomeTree(faces, faces), story: "Two fair dice are rolled.", includes: func(path []string) bool {
		return event.includes(score.compute(slices.Index(faces, path[0])+1, slices.Index(faces, path[1])+1))
	}}
	if sideCount != 6 {
		t.story = fmt.Sprintf("Two fair spinners are each numbered 1 to %d. Both are spun.", sideCount)
	}
	p, grid := computePathProbability(t.tree.ListPaths(), t.includes), score.buildGrid(faces, func(int) bool { return false })
	if t.isOnePath = p.favourable == 1; 2*p.favourable > p.total {
		return nil
	}
	return t.addCompoundBuggyAnswers(newProbabilityQuestion(g, p, "%s What is the probability of %s?", t.story, eventName)).SetModel(grid).
		SetHint("Use a grid with a row for each first number and a column for each second. Look for %d in it.", target).
		SetScaffold(strconv.Itoa(p.total), "How many equally likely pairs are there in all?").
		AddSolutionLine("The grid has %d × %[1]d = {%d} equally likely pairs.", sideCount, p.total).IllustrateLine(grid).
		AddSolutionLine("Count the pairs with %s. That makes {%d}.", eventName, p.favourable).IllustrateLine(score.buildGrid(faces, event.includes)).
		AddSolutionLine("The probability is %s.", p.formatResult())
}

func sampleSequence(g *generator.Sampler, tossCount, headCount int) string {
	return strings.Join(colourCounts{[]string{"H", "T"}, []int{headCount, tossCount - headCount}}.shuffleDevice(g, diagram.ResultsDevice).Outcomes, "")
}

// generateSequenceComparison compares a run of one side with a mixed sequence, or with a number of heads in any order.
func generateSequenceComparison(g *generator.Sampler) *generator.Draft {
	tossCount := g.SelectByLevel(3, 3, g.SampleInt(4, 5))
	headCount := g.SampleInt(1, tossCount-1)
	run, mixed, pathCount := strings.Repeat(g.Pick("H", "T"), tossCount), sampleSequence(g, tossCount, headCount), 1<<tossCount
	other, isAnyOrder := mixed+" in that order", g.SampleOneIn(2)
	if isAnyOrder {
		other = "exactly " + english.FormatCount(headCount, "head") + " in any order"
	}
	const same = "They are equally likely"
	options, key := []string{english.Capitalize(other), run, same, "It depends on who tosses"}, same
	if isAnyOrder {
		key = options[0]
	}
	d := g.NewChoice(moveToFront(key, options), "A fair coin is tossed %d times. Which is more likely: %s, or %s?", tossCount, run, other).
		SetHint("A tree of %d tosses has equally likely paths. How many of them does each event have?", tossCount).
		SetScaffold("1", "How many paths of the tree give %s?", run).
		AddSolutionLine("The tree has %s = {%d} equally likely paths. %s is one of them.", strings.Join(slices.Repeat([]string{"2"}, tossCount), " × "), pathCount, run)
	if tossCount == 3 {
		d.IllustrateLine(diagram.NewOutcomeTree(coinSides, coinSides, coinSides).WithList())
	}
	if isAnyOrder {
		orderCount := new(big.Int).Binomial(int64(tossCount), int64(headCount))
		return d.AddBuggyAnswer(MergesOrders, same).SetFeedback(MergesOrders, "Each different order is its own path. Try listing some.").
			AddSolutionLine("The other event has %d paths, one for each order. %s is just one of those.", orderCount, mixed).AddSolutionLine("More likely: %s.", other)
	}
	return d.AddBuggyAnswer(PrefersMixedRuns, selectMoreMixed(run, mixed)+" in that order").
		SetFeedback(PrefersMixedRuns, "%s looks more random, but it too needs one particular result on every toss.", mixed).
		AddSolutionLine("%s is also just one path, with probability 1/%d.", mixed, pathCount).AddSolutionLine("%s.", same)
}

func declareTwoStepLesson(l *generator.LessonDraft) {
	colours := sampleColours(l.Sampler, 3)
	tree := diagram.NewOutcomeTree(coinSides, colours)
	l.AddMeaning("Toss a coin, then spin a spinner with three equal parts.").
		Explore("Grow the tree one step at a time.",
			generator.NewView("Toss", tree.RevealStages(1), "The coin gives heads or tails: 2 branches."),
			generator.NewView("Spin", tree, "After either side, the spinner can give any of 3 colours."),
			generator.NewView("List", tree.WithList(), "Each path is one outcome. There are 2 × 3 = 6."),
			generator.NewView("Pick one", tree.Mark(func(path []string) bool { return slices.Equal(path, []string{coinSides[0], colours[1]}) }), "Heads with %s is 1 of the 6 paths: 1/6.", colours[1])).
		AddLine("A tree diagram lists every outcome, so that none is missed.").
		AddLine("These paths are equally likely, so we can count them to find a probability.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewTyped(strconv.Itoa(len(coinSides)), "How many paths of this tree include %s?", colours[2]).SetDiagram(tree.WithList()).
				SetHint("Look at the end of every path, after heads and after tails.")
		}).
		AddLine("Either side of the coin can come before %s.", colours[2]).Illustrate(tree.Mark(func(path []string) bool { return path[1] == colours[2] }))
	l.AddWorkedExample(generateTreeProbability)
	l.AddMisconception(MergesOrders, "Two coins are tossed. What is the probability of one head and one tail?").
		Contrast(
			generator.NewClaim(diagram.NewOutcomeTree(coinSides, coinSides).Mark(func(path []string) bool { return path[0] != path[1] }), "It happens on 2 of the 4 paths: 1/2."),
			generator.NewClaim(diagram.NewTable("Outcomes").AddRow("Two heads").AddRow("One of each").AddRow("Two tails").WithRowTone(2, diagram.Highlighted), "It is 1 of 3 outcomes: 1/3.")).
		AddLine("Heads then tails, and tails then heads, are two different outcomes.").
		AddLine("So one of each is twice as likely as two heads.")
	l.AddFadedExample(generateTreeProbability, 2)
	l.AddFadedExample(generateTreeProbability, 3)
}
