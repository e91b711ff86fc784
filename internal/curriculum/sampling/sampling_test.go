package sampling

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listClaimSolvers(), listMethodSolvers(), listSampleSolvers())}.Run(t)
}

type solverInput = contenttest.SolverInput

// parseLeadingInteger returns the number that text starts with, or 0.
func parseLeadingInteger(text string) int {
	number, _ := strconv.Atoi(strings.Fields(text)[0])
	return number
}

// newPrefixSolver returns a solver that picks the option that starts with the result of findPrefix.
func newPrefixSolver(pattern string, findPrefix func(solverInput) string) contenttest.Solver {
	return contenttest.NewPredicateSolver(pattern, func(input solverInput, option string) bool { return strings.HasPrefix(option, findPrefix(input)) })
}

func newKeywordSolver(pattern, prefix string) contenttest.Solver {
	return newPrefixSolver(pattern, func(solverInput) string { return prefix })
}

// readColumn returns the label of the grid line that the column called name reaches, and its height in spaces.
func readColumn(graph *diagram.ColumnGraph, name string) (value, height int) {
	height = int(graph.Axis.MeasureSteps(graph.Values[slices.Index(graph.Names, name)]))
	return parseLeadingInteger(graph.Axis.ListLabels()[height]), height
}

func findGraphFault(input solverInput) string {
	graph := input.Diagram.ColumnGraph
	labels := graph.Axis.ListLabels()
	var faults []string
	if labels[0] != "0" {
		faults = append(faults, "The scale does not start")
	}
	if first := parseLeadingInteger(labels[0]); parseLeadingInteger(labels[len(labels)-1])-first != (len(labels)-1)*(parseLeadingInteger(labels[1])-first) {
		faults = append(faults, "The scale goes up in uneven")
	}
	if len(graph.Widened) > 0 {
		faults = append(faults, "One column is wider")
	}
	return cmp.Or(strings.Join(faults, " and "), "Nothing")
}

func parseMultiple(text string) int { return max(parseLeadingInteger(text), 2) }

func listClaimSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		newPrefixSolver(`is misleading\?`, findGraphFault),
		contenttest.NewSolver(`The (\w+) column looks (.+) as tall as the (\w+) column`, func(input solverInput) string {
			high, tallHeight := readColumn(input.Diagram.ColumnGraph, input.Captures[1])
			low, shortHeight := readColumn(input.Diagram.ColumnGraph, input.Captures[3])
			if tallHeight != shortHeight*parseMultiple(input.Captures[2]) {
				return "heights that are not in the stated ratio"
			}
			return strconv.Itoa(high - low)
		}),
		newPrefixSolver(`“(\w+) \w+ (.+) as many \w+ as (\w+)!`, func(input solverInput) string {
			high, _ := readColumn(input.Diagram.ColumnGraph, input.Captures[1])
			low, _ := readColumn(input.Diagram.ColumnGraph, input.Captures[3])
			switch {
			case high == low*parseMultiple(input.Captures[2]):
				return "Yes. The scale starts"
			case input.Diagram.ColumnGraph.Axis.ListLabels()[0] == "0":
				return "No. The scale starts"
			}
			return "No. The cut scale"
		}),
		newPrefixSolver(`true of its survey`, func(input solverInput) string {
			rows := input.Diagram.Table.Rows
			switch askedCount := parseLeadingInteger(rows[0][1]); {
			case askedCount < 10:
				return "Too few"
			case !strings.Contains(rows[1][1], "random"):
				return "Those asked"
			case 2*parseLeadingInteger(rows[2][1]) < askedCount:
				return "Fewer than half"
			}
			return "The survey supports"
		}),
	}
}

func listMethodSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		newKeywordSolver(`asks (all|each of the) \d.*Which way`, "Census"),
		contenttest.NewSolver(`asks # \w+ in a \w+ of # .*Which way`, func(input solverInput) string {
			if input.ParseInt(1) == input.ParseInt(2) {
				return "Census"
			}
			return "Sample survey"
		}),
		newKeywordSolver(`(half of|changing).*Which (way|method)`, "Experiment"),
		newKeywordSolver(`(records|notes).*Which way`, "Observation"),
		newPrefixSolver(`(?:of the|on all) # .*What is the population`, func(input solverInput) string { return "The " + input.Captures[1] + " " }),
		newPrefixSolver(`(?:asks|^Of) #.*What is the sample`, func(input solverInput) string { return "The " + input.Captures[1] + " " }),
		newKeywordSolver(`going flat|taste sweet|crack|go off`, "A sample, because testing"),
		newKeywordSolver(`Australian teenagers|in a bay|Sydney|national park`, "A sample, because there are too many"),
		newKeywordSolver(`(seven|nine|twelve|one class) .*Which is better`, "A census, because the group is small"),
		newKeywordSolver(`must (make sure|find out)`, "A census, because missing"),
		contenttest.NewExpressionSolver(`has # \w+\. A survey asks # `, "{2} ÷ {1}"),
	}
}

// measureRange returns the gap between the labels of the first and last stacks of a dot plot.
func measureRange(d diagram.Diagram) int {
	var results []int
	for index, label := range d.DotPlot.ListLabels() {
		if d.DotPlot.Counts[index] > 0 {
			results = append(results, parseLeadingInteger(label))
		}
	}
	return slices.Max(results) - slices.Min(results)
}

func listSampleSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`Which sample is best`, func(_ solverInput, option string) bool {
			return strings.Contains(option, "at random") && parseLeadingInteger(option) >= 30
		}),
		newKeywordSolver(`(at random|by lot).*likely to be\?`, "Close"),
		newKeywordSolver(`(off the bus|not to study|lunchboxes|never visit|skipped|in flats|do not swim|no yard|tram stop).*likely to be\?`, "Higher"),
		newKeywordSolver(`likely to be\?`, "Lower"),
		contenttest.NewExpressionSolver(`sample of # \w+, # .* has # `, "{2} ÷ {1} × {3}"),
		contenttest.NewExpressionSolver(`has # \D+ and # \D+ sample of # must`, "{1} ÷ ({1} + {2}) × {3}"),
		contenttest.NewSolver(`ranges for samples of # and samples of #`, func(input solverInput) string {
			ranges := map[string]int{}
			for _, panel := range input.Diagram.Composite.Panels {
				ranges[strings.TrimPrefix(panel.Caption, "Samples of ")] = measureRange(panel.Diagram)
			}
			return fmt.Sprintf("%d%%", ranges[input.Captures[1]]-ranges[input.Captures[2]])
		}),
		contenttest.NewSolver(`samples of #, and the other has samples of #\. Which probably has the samples of #`, func(input solverInput) string {
			panels := input.Diagram.Composite.Panels
			if (measureRange(panels[0].Diagram) < measureRange(panels[1].Diagram)) == (input.ParseInt(3) == max(input.ParseInt(1), input.ParseInt(2))) {
				return panels[0].Caption
			}
			return panels[1].Caption
		}),
		newPrefixSolver(`sample of # \w+, # .* new random sample of #`, func(input solverInput) string {
			return fmt.Sprintf("Near %d,", input.ParseInt(2)*input.ParseInt(3)/input.ParseInt(1))
		}),
		contenttest.NewSolver(`Combine them`, func(input solverInput) string {
			columns := input.Diagram.Table.ListColumns()
			return fmt.Sprintf("(%s) ÷ (%s)", strings.Join(columns[1][1:], " + "), strings.Join(columns[2][1:], " + "))
		}),
		contenttest.NewSolver(`Which size of random sample`, func(input solverInput) string {
			return slices.MaxFunc(input.Options, func(a, b string) int { return parseLeadingInteger(a) - parseLeadingInteger(b) })
		}),
	}
}
