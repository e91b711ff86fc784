package datadisplays

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listPieSolvers(), listGraphSolvers(), listDistributionSolvers(), listCategorySolvers())}.Run(t)
}

type solverInput = contenttest.SolverInput

func parseInteger(text string) int { return int(contenttest.MustEvaluate(text).Num().Int64()) }

func addAll(values []int) (total int) {
	for _, value := range values {
		total += value
	}
	return total
}

// readScale returns value as a pupil reads it: from its height in spaces, and the first two labels of axis.
func readScale(axis diagram.GraphAxis, value int) int {
	labels := axis.ListLabels()
	second := 1 + slices.IndexFunc(labels[1:], func(label string) bool { return label != "" })
	return int(axis.MeasureSteps(value) * float64(parseInteger(labels[second])) / float64(second))
}

// readCounts returns the names in d, and the count that it shows for each. An unknown count is 0.
func readCounts(d *diagram.Diagram) (names []string, counts []int) {
	switch {
	case d.Tally != nil:
		return d.Tally.Names, d.Tally.Counts
	case d.DotPlot != nil:
		return d.DotPlot.ListLabels(), d.DotPlot.Counts
	case d.Pictograph != nil:
		for row := range d.Pictograph.Names {
			wholeCount, quarterCount := d.Pictograph.CountIcons(row)
			counts = append(counts, (4*wholeCount+quarterCount)*d.Pictograph.Scale/4)
		}
		return d.Pictograph.Names, counts
	case d.ColumnGraph != nil:
		for _, value := range d.ColumnGraph.ListValues() {
			counts = append(counts, readScale(d.ColumnGraph.Axis, value))
		}
		return d.ColumnGraph.Names, counts
	case d.LineGraph != nil:
		for _, point := range d.LineGraph.Series[0].Points {
			counts = append(counts, readScale(d.LineGraph.Y, point[1]))
		}
		return d.LineGraph.X.Names, counts
	case d.Cards != nil:
		names = slices.Compact(slices.Sorted(slices.Values(d.Cards.Items)))
		for _, name := range names {
			counts = append(counts, strings.Count("|"+strings.Join(d.Cards.Items, "||")+"|", "|"+name+"|"))
		}
		return names, counts
	}
	for _, row := range d.Table.Rows[1:] {
		count, _ := strconv.Atoi(row[1])
		names, counts = append(names, row[0]), append(counts, count)
	}
	return names, counts
}

// findNameIndex returns the index of name in names, ignoring case, or −1.
func findNameIndex(names []string, name string) int {
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// readCount returns the count that d shows for name, which is 0 if d does not have it.
func readCount(d *diagram.Diagram, name string) int {
	names, counts := readCounts(d)
	if index := findNameIndex(names, name); index >= 0 {
		return counts[index]
	}
	return 0
}

func readTotal(d *diagram.Diagram) int {
	_, counts := readCounts(d)
	return addAll(counts)
}

func listCategorySolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`Which tally shows #`, func(input solverInput, name string) bool { return readCount(input.Diagram, name) == input.ParseInt(1) }),
		contenttest.NewPredicateSolver(`Which tally is wrong|Which is different`, func(input solverInput, name string) bool {
			panels := input.Diagram.Composite.Panels
			return readCount(&panels[0].Diagram, name) != readCount(&panels[1].Diagram, name)
		}),
		contenttest.NewSolver(`^Make a `, func(input solverInput) string {
			var heights []string
			for _, name := range input.Chart.Names {
				heights = append(heights, strconv.Itoa(readCount(input.Diagram, name)))
			}
			return strings.Join(heights, item.PartSeparator)
		}),
		contenttest.NewPredicateSolver(`Tick all the true`, isTrueStatement),
		contenttest.NewPredicateSolver(`What was the question`, func(_ solverInput, question string) bool { return categoryQuestionPattern.MatchString(question) }),
		contenttest.NewSolver(`frequency of (\w+)\?`, func(input solverInput) string {
			return strconv.Itoa(readCount(&input.Diagram.Composite.Panels[0].Diagram, input.Captures[1]))
		}),
		contenttest.NewSolver(`^# children each gave one answer`, func(input solverInput) string { return strconv.Itoa(input.ParseInt(1) - readTotal(input.Diagram)) }),
		contenttest.NewSolver(`^# .* go in the empty row`, func(input solverInput) string {
			return fmt.Sprintf("%s ÷ %d", input.Captures[1], input.Diagram.Pictograph.Scale)
		}),
		contenttest.NewSolver(`missing a number\. # .* (\w+)\. .* (\w+)\?`, func(input solverInput) string {
			graph := input.Diagram.Pictograph
			givenIcons, _ := graph.CountIcons(findNameIndex(graph.Names, input.Captures[2]))
			askedIcons, _ := graph.CountIcons(findNameIndex(graph.Names, input.Captures[3]))
			return fmt.Sprintf("%s × %d ÷ %d", input.Captures[1], askedIcons, givenIcons)
		}),
		contenttest.NewSolver(`How many more (?:.* )?(\w+) than (?:.* )?(\w+)\?`, func(input solverInput) string {
			return strconv.Itoa(readCount(input.Diagram, input.Captures[1]) - readCount(input.Diagram, input.Captures[2]))
		}),
		contenttest.NewSolver(`altogether\?`, func(input solverInput) string { return strconv.Itoa(readTotal(input.Diagram)) }),
		contenttest.NewSolver(`^How many (?:.* )?(\w+)\?`, func(input solverInput) string { return strconv.Itoa(readCount(input.Diagram, input.Captures[1])) }),
	}
}

// categoryQuestionPattern matches a question whose answers name a kind of thing: not yes or no, a number, a time or a person.
var categoryQuestionPattern = regexp.MustCompile(`like best|^How did you get|^Where should|^What did you|^Which club`)

func isTrueStatement(input solverInput, statement string) bool {
	words := strings.Fields(statement)
	first, last := readCount(input.Diagram, words[0]), readCount(input.Diagram, words[len(words)-1])
	switch {
	case words[1] == "and":
		return first+readCount(input.Diagram, words[2]) == parseInteger(words[4])
	case words[2] == "exactly":
		return first == parseInteger(words[3])
	case words[2] == "more":
		return first > last
	case words[2] == "fewer":
		return first < last
	}
	return first == last+parseInteger(words[2])
}

// readShare returns the fraction of the circle that the sector called name covers.
func readShare(chart *diagram.PieChart, name string) string {
	return fmt.Sprintf("(%d ÷ %d)", chart.Values[findNameIndex(chart.Names, name)], addAll(chart.Values))
}

var childCountPattern = regexp.MustCompile(`^(.+): (\d+) children$`)

func listPieSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`The chart shows # children\. .* (\w+)\?`, func(input solverInput) string {
			return input.Captures[1] + " × " + readShare(input.Diagram.Pie, input.Captures[2])
		}),
		contenttest.NewSolver(`^# .* (\w+)\. How many children does the whole chart`, func(input solverInput) string {
			return input.Captures[1] + " ÷ " + readShare(input.Diagram.Pie, input.Captures[2])
		}),
		contenttest.NewSolver(`What percentage .* (\w+)\?`, func(input solverInput) string { return readShare(input.Diagram.Pie, input.Captures[1]) }),
		contenttest.NewSolver(`At which school .* (\w+)\?`, func(input solverInput) string {
			var schools, counts []string
			for _, panel := range input.Diagram.Composite.Panels {
				title := childCountPattern.FindStringSubmatch(panel.Diagram.Pie.Title)
				schools, counts = append(schools, title[1]), append(counts, title[2]+" × "+readShare(panel.Diagram.Pie, input.Captures[1]))
			}
			return []string{schools[1], "The numbers are equal", schools[0]}[1+contenttest.MustEvaluate(counts[0]).Cmp(contenttest.MustEvaluate(counts[1]))]
		}),
	}
}
