package chance

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"foothold/internal/curriculum/contenttest"
)

var outcomePattern = regexp.MustCompile(`heads|tails|red|blue|green|yellow|purple`)

// matchesSteps reports whether the results of the steps are in the event that the words of event describe.
func matchesSteps(event string, results ...string) bool {
	text, named := strings.ToLower(strings.Join(results, " ")), outcomePattern.FindAllString(event, -1)
	if len(named) == 0 {
		return results[0] == results[1]
	}
	firstCount, lastCount := strings.Count(text, named[0]), strings.Count(text, named[len(named)-1])
	for phrase, isMatch := range map[string]bool{
		"or both": firstCount+lastCount > 0, " with ": firstCount*lastCount > 0, "either order": firstCount*lastCount > 0, "both times": firstCount == 2,
		"at least once": firstCount >= 1, "at least twice": firstCount >= 2, "exactly once": firstCount == 1, "exactly twice": firstCount == 2,
	} {
		if strings.Contains(event, phrase) {
			return isMatch
		}
	}
	panic("unknown event " + event)
}

// solveSteps adds the probabilities of the branches that are in event, after the results so far.
func solveSteps(event string, steps [][]string, results ...string) *big.Rat {
	sum := new(big.Rat)
	if len(steps) == 0 {
		if matchesSteps(event, results...) {
			sum.SetInt64(1)
		}
		return sum
	}
	for _, outcome := range steps[0] {
		sum.Add(sum, solveSteps(event, steps[1:], append(results, outcome)...))
	}
	return sum.Quo(sum, big.NewRat(int64(len(steps[0])), 1))
}

func solveTree(input solverInput) string {
	story, coin := input.Captures[1], []string{"heads", "tails"}
	colours := colourPattern.FindAllString(story, -1)
	steps := [][]string{coin, colours}
	switch {
	case strings.Contains(story, "three times"):
		steps = [][]string{coin, coin, coin}
	case strings.Contains(story, "tossed twice"):
		steps = [][]string{coin, coin}
	case strings.Contains(story, "spun twice"):
		steps = [][]string{colours, colours}
	}
	return solveSteps(input.Captures[2], steps).RatString()
}

func solveDice(input solverInput) string {
	sideCount, matchCount := 6, 0
	if input.Captures[1] != "" {
		sideCount = input.ParseInt(1)
	}
	for index := range sideCount * sideCount {
		a, b := index/sideCount+1, index%sideCount+1
		score := map[string]int{"total": a + b, "difference": max(a, b) - min(a, b), "product": a * b}[input.Captures[2]]
		if score == input.ParseInt(3) || input.Captures[4] != "" && score > input.ParseInt(3) {
			matchCount++
		}
	}
	return fmt.Sprintf("%d/%d", matchCount, sideCount*sideCount)
}

// solveSurvey reads a Venn diagram or a two-way table as counts by membership of its two sets.
func solveSurvey(input solverInput) string {
	var names [2]string
	var counts [2][2]string
	if venn := input.Diagram.CountVenn; venn != nil {
		names, counts = venn.Names, [2][2]string{{venn.Counts[1], venn.Counts[0]}, {venn.Counts[2], venn.Counts[3]}}
	} else {
		rows := input.Diagram.Table.Rows
		names, counts = [2]string{rows[1][0], rows[0][1]}, [2][2]string{[2]string(rows[1][1:]), [2]string(rows[2][1:])}
	}
	var all, matching []string
	for index := range 4 {
		isIn, isInOther, event := index/2 == 0, index%2 == 0, input.Captures[1]
		if subject, _, _ := strings.Cut(event, " but not"); !strings.Contains(subject, strings.ToLower(names[0])) {
			isIn, isInOther = isInOther, isIn
		}
		if all = append(all, counts[index/2][index%2]); matchesMembership(event, isIn, isInOther) {
			matching = append(matching, all[index])
		}
	}
	return "(" + strings.Join(matching, " + ") + ") ÷ (" + strings.Join(all, " + ") + ")"
}

// matchesMembership reports whether a student fits event. isIn is for the set that event names first.
func matchesMembership(event string, isIn, isInOther bool) bool {
	switch {
	case strings.Contains(event, "or both"), strings.Contains(event, "at least one"):
		return isIn || isInOther
	case strings.Contains(event, "both"):
		return isIn && isInOther
	case strings.Contains(event, "neither"):
		return !isIn && !isInOther
	case strings.Contains(event, "exactly one"):
		return isIn != isInOther
	case strings.Contains(event, "but not"):
		return isIn && !isInOther
	}
	return isIn != strings.Contains(event, "does not")
}

// solveTwoWayTable completes the given cell's column first, which is the other route than the worked solution's.
func solveTwoWayTable(input solverInput) string {
	rows := input.Diagram.Table.Rows
	var givenRow, givenColumn, askedRow int
	for index := range 4 {
		switch row, column := 1+index/2, 1+index%2; rows[row][column] {
		case "":
		case "?":
			askedRow = row
		default:
			givenRow, givenColumn = row, column
		}
	}
	opposite := fmt.Sprintf("(%s − (%s − %s))", rows[3-givenRow][3], rows[3][givenColumn], rows[givenRow][givenColumn])
	if askedRow == givenRow {
		return rows[3][3-givenColumn] + " − " + opposite
	}
	return opposite
}

func listCombinedEventSolvers() []contenttest.Solver {
	const groups = `Of # students, # \D+ # \D+`
	return []contenttest.Solver{
		contenttest.NewSolver(`simulates this # times.* probability of (.+)\.`, func(input solverInput) string {
			var terms []string
			for _, row := range input.Diagram.Table.Rows[1:] {
				if matchesSteps(input.Captures[2], row[0], row[1]) {
					terms = append(terms, row[2])
				}
			}
			return "(" + strings.Join(terms, " + ") + ") ÷ (" + strings.Join(readColumn(input, 2), " + ") + ")"
		}),
		contenttest.NewSolver(`^(A coin is tossed.*|A spinner with equal.*) What is the probability of (.+)\?`, solveTree),
		contenttest.NewSolver(`^Two fair (?:dice|spinners are each numbered 1 to #).* of a (\w+) of #( or more)?`, solveDice),
		contenttest.NewSolver(`tossed # times\. Which is more likely: [HT]+, or (?:exactly # head)?`, func(input solverInput) string {
			if input.Captures[2] != "" && input.ParseInt(2)%input.ParseInt(1) != 0 {
				return input.FindOnlyOption(func(option string) bool { return strings.HasSuffix(option, "any order") })
			}
			return "They are equally likely"
		}),
		contenttest.NewSolver(`probability that the student (.+)\?`, solveSurvey),
		contenttest.NewExpressionSolver(groups+` # \w+ neither\. How many \w+ both`, "{2} + {3} + {4} − {1}"),
		contenttest.NewExpressionSolver(groups+` # who .* only`, "{2} − {4}"),
		contenttest.NewExpressionSolver(groups+` # who .* neither`, "{1} − {2} − {3} + {4}"),
		contenttest.NewSolver(`How many students \w+ (\w+) but not`, func(input solverInput) string {
			venn := input.Diagram.CountVenn
			return venn.Counts[2*slices.Index(venn.Names[:], strings.ToUpper(input.Captures[1][:1])+input.Captures[1][1:])]
		}),
		contenttest.NewSolver(`paths of this tree include (\w+)`, func(input solverInput) string {
			stages := input.Diagram.OutcomeTree.Stages
			return fmt.Sprint(len(stages[0]) * strings.Count(strings.Join(stages[1], " "), input.Captures[1]))
		}),
		contenttest.NewSolver(`replaces the question mark`, solveTwoWayTable),
	}
}
