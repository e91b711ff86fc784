package chance

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// compoundTrial is an experiment of two or three independent steps, with an event on it.
type compoundTrial struct {
	tree diagram.OutcomeTree
	// story says what is done, and eventName completes "the probability of".
	story, eventName string
	includes         func(path []string) bool
	// isOnePath is set if the event names the outcome of each of two steps.
	isOnePath bool
}

func computePathProbability(paths [][]string, includes func([]string) bool) probability {
	p := probability{total: len(paths)}
	for _, path := range paths {
		if includes(path) {
			p.favourable++
		}
	}
	return p
}

func countOutcome(path []string, outcome string) int {
	return diagram.NewDevice(diagram.ResultsDevice, path...).CountParts(outcome)
}

// sampleMixedTrial returns a coin toss followed by a spin with colourCount colours.
func sampleMixedTrial(g *generator.Sampler, colourCount int) compoundTrial {
	colours, side := sampleColours(g, colourCount), g.Pick(coinSides...)
	colour := g.Pick(colours...)
	t := compoundTrial{tree: diagram.NewOutcomeTree(coinSides, colours), story: fmt.Sprintf("A coin is tossed, and a spinner with equal %s parts is spun.", english.FormatList(colours...))}
	if g.Level > 1 && g.SampleOneIn(2) {
		t.eventName, t.includes = fmt.Sprintf("%s or %s or both", side, colour), func(path []string) bool { return path[0] == side || path[1] == colour }
		return t
	}
	t.eventName, t.includes, t.isOnePath = fmt.Sprintf("%s with %s", side, colour), func(path []string) bool { return path[0] == side && path[1] == colour }, true
	return t
}

// sampleRepeatedTrial returns two tosses if outcomes is coinSides, and otherwise two spins.
func sampleRepeatedTrial(g *generator.Sampler, outcomes []string) compoundTrial {
	t := compoundTrial{tree: diagram.NewOutcomeTree(outcomes, outcomes), story: fmt.Sprintf("A spinner with equal %s parts is spun twice.", english.FormatList(outcomes...))}
	if slices.Equal(outcomes, coinSides) {
		t.story = "A coin is tossed twice."
	}
	named := g.Shuffle(outcomes...)
	switch g.SampleInt(0, g.SelectByLevel(2, 3, 3)) {
	case 0:
		t.eventName, t.includes, t.isOnePath = named[0]+" both times", func(path []string) bool { return countOutcome(path, named[0]) == 2 }, true
	case 1:
		t.eventName = fmt.Sprintf("%s and %s in either order", named[0], named[1])
		t.includes = func(path []string) bool { return slices.Contains(path, named[0]) && slices.Contains(path, named[1]) }
	case 2:
		t.eventName, t.includes = "the same result twice", func(path []string) bool { return path[0] == path[1] }
	default:
		t.eventName, t.includes = named[0]+" at least once", func(path []string) bool { return slices.Contains(path, named[0]) }
	}
	return t
}

func sampleTripleToss(g *generator.Sampler) compoundTrial {
	t, side := compoundTrial{tree: diagram.NewOutcomeTree(coinSides, coinSides, coinSides), story: "A coin is tossed three times."}, g.Pick(coinSides...)
	count, isExact := g.SampleInt(1, 2), g.SampleOneIn(2)
	t.eventName = fmt.Sprintf("%s %s %s", side, map[bool]string{true: "exactly", false: "at least"}[isExact], [...]string{"once", "twice"}[count-1])
	t.includes = func(path []string) bool {
		return countOutcome(path, side) == count || !isExact && countOutcome(path, side) > count
	}
	return t
}

// addCompoundBuggyAnswers adds the answers of the misconceptions about combining the steps of t.
func (t compoundTrial) addCompoundBuggyAnswers(d *generator.Draft) *generator.Draft {
	first, second := t.tree.Stages[0], t.tree.Stages[1]
	if slices.Equal(first, second) {
		d.AddBuggyAnswer(MergesOrders, mergeOrders(t.tree.ListPaths(), t.includes).String()).
			SetFeedback(MergesOrders, "Getting %s then %s is a different outcome from %[2]s then %[1]s. Count both.", first[0], first[1])
	}
	if t.isOnePath {
		d.AddBuggyAnswer(AddsForBoth, addStepProbabilities(len(first), len(second)).String())
	}
	return d
}

func generateTreeProbability(g *generator.Sampler) *generator.Draft {
	var t compoundTrial
	switch variant := g.SampleInt(0, 4); {
	case variant < 2:
		t = sampleMixedTrial(g, g.SelectByLevel(g.SampleInt(2, 3), g.SampleInt(3, 4), g.SampleInt(4, 5)))
	case variant == 2 && g.Level == item.MaxLevel:
		t = sampleTripleToss(g)
	case variant == 2:
		t = sampleRepeatedTrial(g, coinSides)
	default:
		t = sampleRepeatedTrial(g, sampleColours(g, g.SelectByLevel(2, 3, 3)))
	}
	p := computePathProbability(t.tree.ListPaths(), t.includes)
	var factors []string
	for _, stage := range t.tree.Stages {
		factors = append(factors, strconv.Itoa(len(stage)))
	}
	return t.addCompoundBuggyAnswers(newProbabilityQuestion(g, p, "%s What is the probability of %s?", t.story, t.eventName)).SetModel(t.tree).
		SetHint("Use a tree. Each result of the first step branches %d ways, and every path is equally likely.", len(t.tree.Stages[1])).
		SetScaffold(strconv.Itoa(p.total), "How many paths does the tree have in all?").
		AddSolutionLine("List every path: there are %s = {%d}.", strings.Join(factors, " × "), p.total).IllustrateLine(t.tree.WithList()).
		AddSolutionLine("Count the paths that give %s: {%d}.", t.eventName, p.favourable).IllustrateLine(t.tree.Mark(t.includes)).
		AddSolutionLine("The probability is %s.", p.formatResult())
}

func generateSimulatedEstimate(g *generator.Sampler) *generator.Draft {
	t := sampleRepeatedTrial(g, g.Pick(coinSides, sampleColours(g, 2)))
	if g.Level == item.MaxLevel {
		t = sampleMixedTrial(g, 3)
	}
	paths, trialCount := t.tree.ListPaths(), g.SelectByLevel(g.Pick(40, 50, 80), g.Pick(200, 400), g.Pick(300, 500, 600))
	counts := sampleFrequencies(g, slices.Repeat([]int{1}, len(paths)), trialCount)
	table := diagram.NewTable("First|Second|Trials")
	for index, path := range paths {
		table = table.AddRow("%s|%s|%d", english.Capitalize(path[0]), english.Capitalize(path[1]), counts[index])
	}
	marked := table
	var terms []int
	for index, path := range paths {
		if t.includes(path) {
			terms, marked = append(terms, counts[index]), marked.WithRowTone(index+1, diagram.Highlighted)
		}
	}
	p := probability{sumCounts(terms...), trialCount}
	predicted := computePathProbability(paths, t.includes).simplify()
	if p.favourable == 0 || p.simplify() == predicted {
		return nil
	}
	return newProbabilityQuestion(g, p, "%s A computer simulates this %d times. From these results, estimate the probability of %s.", t.story, trialCount, t.eventName).SetDiagram(table).
		SetHint("Find every row that gives %s. Write their trials as a fraction of all %d.", t.eventName, trialCount).
		SetScaffold(strconv.Itoa(len(terms)), "How many rows of the table give %s?", t.eventName).
		AddSolutionLine("Count the trials that give %s: %s.", t.eventName, formatSum(terms...)).IllustrateLine(marked).
		AddSolutionLine("Out of %d trials, that is %s.", trialCount, p.formatResult()).
		AddSolutionLine("The tree would predict %s, and the estimate %s is near that.", predicted, p)
}
