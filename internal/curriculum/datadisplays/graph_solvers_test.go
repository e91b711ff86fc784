package datadisplays

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

// readSeries returns the heights of the columns that the legend of d gives to group.
func readSeries(d *diagram.Diagram, group string) []int {
	names, counts := readCounts(d)
	return counts[slices.Index(d.ColumnGraph.SeriesNames, group)*len(names):][:len(names)]
}

// isOnlyHighest reports whether the score at index is above all the other count scores.
func isOnlyHighest(index, count int, score func(index int) int) bool {
	for other := range count {
		if other != index && score(other) >= score(index) {
			return false
		}
	}
	return true
}

func newFixedSolver(pattern, key string) contenttest.Solver {
	return contenttest.NewSolver(pattern, func(solverInput) string { return key })
}

func listGraphSolvers() []contenttest.Solver {
	const group = `(\w+ School)`
	return []contenttest.Solver{
		newFixedSolver(`wants to (keep count|record|note)`, "Tally table"),
		newFixedSolver(`wants to .*(changed|minute by minute|rising and falling|how fast|as it fills)`, "Line graph"),
		newFixedSolver(`wants to .*(whole|half of|quarter of|share of)`, "Pie chart"),
		newFixedSolver(`wants to (compare|show which|show how many more|.*next to each other)`, "Column graph"),
		contenttest.NewPredicateSolver(`room for # spaces`, func(input solverInput, option string) bool {
			_, counts := readCounts(input.Diagram)
			reach := input.ParseInt(1) * parseInteger(strings.Trim(option, "Count bys"))
			return slices.Max(counts) <= reach && 2*slices.Max(counts) > reach
		}),
		contenttest.NewSolver(`^What was the .* (?:at|in|on) (.+)\?`, func(input solverInput) string { return strconv.Itoa(readCount(input.Diagram, input.Captures[1])) }),
		contenttest.NewSolver(`first reach #`, func(input solverInput) string {
			times, values := readCounts(input.Diagram)
			return times[slices.IndexFunc(values, func(value int) bool { return value >= input.ParseInt(1) })]
		}),
		contenttest.NewSolver(`(rise|fall) from (.+) to (.+)\?`, func(input solverInput) string {
			change := readCount(input.Diagram, input.Captures[3]) - readCount(input.Diagram, input.Captures[2])
			if input.Captures[1] == "fall" {
				change = -change
			}
			return strconv.Itoa(change)
		}),
		contenttest.NewPredicateSolver(`rise fastest`, func(input solverInput, option string) bool {
			times, values := readCounts(input.Diagram)
			start, _, _ := strings.Cut(option, " to ")
			return isOnlyHighest(slices.Index(times, start), len(times)-1, func(index int) int { return values[index+1] - values[index] })
		}),
		contenttest.NewSolver(`from `+group+` than from `+group+` .* (\w+)\?`, func(input solverInput) string {
			index := findNameIndex(input.Diagram.ColumnGraph.Names, input.Captures[3])
			return strconv.Itoa(readSeries(input.Diagram, input.Captures[1])[index] - readSeries(input.Diagram, input.Captures[2])[index])
		}),
		contenttest.NewSolver(`from `+group+` are shown`, func(input solverInput) string {
			return strconv.Itoa(addAll(readSeries(input.Diagram, input.Captures[1])))
		}),
		contenttest.NewPredicateSolver(`mode for `+group, func(input solverInput, name string) bool {
			counts := readSeries(input.Diagram, input.Captures[1])
			return isOnlyHighest(slices.Index(input.Diagram.ColumnGraph.Names, name), len(counts), func(index int) int { return counts[index] })
		}),
		contenttest.NewPredicateSolver(`groups differ most`, func(input solverInput, name string) bool {
			names, counts := readCounts(input.Diagram)
			return isOnlyHighest(slices.Index(names, name), len(names), func(index int) int {
				gap := counts[index] - counts[len(names)+index]
				return gap * gap
			})
		}),
	}
}

// countMatching returns how many results in d satisfy predicate.
func countMatching(d *diagram.Diagram, predicate func(value int) bool) string {
	names, counts := readCounts(d)
	total := 0
	for index, name := range names {
		if predicate(parseInteger(name)) {
			total += counts[index]
		}
	}
	return strconv.Itoa(total)
}

// classifyShape compares the mean frequency of the two lowest, three middle and two highest values.
func classifyShape(input solverInput) string {
	_, counts := readCounts(input.Diagram)
	low, middle, high := 3*addAll(counts[:2]), 2*addAll(counts[2:5]), 3*addAll(counts[5:])
	switch {
	case slices.Max(counts)-slices.Min(counts) <= 1:
		return "Spread evenly"
	case min(low, high) > 2*middle:
		return "In two separate clusters"
	case middle > 2*max(low, high):
		return "Bunched in the middle"
	case low > 2*max(middle, high):
		return "Bunched at the low end"
	case high > 2*max(middle, low):
		return "Bunched at the high end"
	}
	return "no clear shape"
}

func measureWidth(d diagram.Diagram) int {
	_, counts := readCounts(&d)
	return len(strings.Fields(strings.Trim(fmt.Sprint(counts), "[0 ]")))
}

// readStemValues returns the values on one side of the plot, from its digits and the example in its key.
func readStemValues(plot *diagram.StemPlot, isLeft bool) (values []string) {
	separator := ""
	if strings.Contains(plot.FormatKey(), ".") {
		separator = "."
	}
	for _, row := range plot.ListRows() {
		leaves := row.Right
		if isLeft {
			leaves = row.Left
		}
		for _, leaf := range leaves {
			values = append(values, strings.TrimPrefix(fmt.Sprintf("%d%s%d", row.Stem, separator, leaf.Digit), "0"))
		}
	}
	return values
}

func formatMedianExpression(values []string) string {
	for len(values) > 2 {
		values = values[1 : len(values)-1]
	}
	return fmt.Sprintf("((%s) ÷ %d)", strings.Join(values, " + "), len(values))
}

func listDistributionSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`(more|fewer) than #`, func(input solverInput) string {
			return countMatching(input.Diagram, func(value int) bool {
				return value != input.ParseInt(2) && (value > input.ParseInt(2)) == (input.Captures[1] == "more")
			})
		}),
		contenttest.NewSolver(`# or (more|fewer)`, func(input solverInput) string {
			return countMatching(input.Diagram, func(value int) bool {
				return value == input.ParseInt(1) || (value > input.ParseInt(1)) == (input.Captures[2] == "more")
			})
		}),
		contenttest.NewSolver(`What is the mode\?`, func(input solverInput) string {
			input.Options, _ = readCounts(input.Diagram)
			return input.FindOnlyOption(func(value string) bool {
				return readCount(input.Diagram, value) == slices.Max(input.Diagram.DotPlot.Counts)
			})
		}),
		contenttest.NewSolver(`shape of this data`, classifyShape),
		contenttest.NewSolver(`most spread out`, func(input solverInput) string {
			maxWidth := 0
			for _, panel := range input.Diagram.Composite.Panels {
				maxWidth = max(maxWidth, measureWidth(panel.Diagram))
			}
			return input.FindOnlyPanel(func(d diagram.Diagram) bool { return measureWidth(d) == maxWidth })
		}),
		contenttest.NewSolver(`beside stem (\d)`, func(input solverInput) string {
			var leaves []string
			for _, label := range input.Diagram.Cards.Items {
				if digits := strings.ReplaceAll(label, ".", ""); digits[:len(digits)-1] == input.Captures[1] {
					leaves = append(leaves, digits[len(digits)-1:])
				}
			}
			return strings.Join(slices.Sorted(slices.Values(leaves)), ", ")
		}),
		contenttest.NewSolver(`(range|median|highest value) (?:of this data|in this plot)`, func(input solverInput) string {
			values := readStemValues(input.Diagram.StemPlot, false)
			highest := values[len(values)-1]
			return map[string]string{"range": highest + " − " + values[0], "median": formatMedianExpression(values), "highest value": highest}[input.Captures[1]]
		}),
		contenttest.NewSolver(`apart are their medians`, func(input solverInput) string {
			plot := input.Diagram.StemPlot
			gap := contenttest.MustEvaluate(formatMedianExpression(readStemValues(plot, true)) + " − " + formatMedianExpression(readStemValues(plot, false)))
			return gap.Abs(gap).RatString()
		}),
	}
}
