package averages

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: []contenttest.Solver{
		contenttest.NewSolver(`(range|median|mean)(?: of all \d+ values)? is #\. .*hidden value`, solveHiddenValue),
		contenttest.NewSolver(`What is the (mode|range|median|mean)(?: of the data| of these shoe sizes)?\?`, func(input contenttest.SolverInput) string {
			return formatResult(computeStatistic(input.Captures[1], readValues(input.Diagram)))
		}),
		contenttest.NewSolver(`share their shells equally`, func(input contenttest.SolverInput) string {
			return formatResult(computeStatistic("mean", readValues(input.Diagram)))
		}),
		contenttest.NewSolver(`Their mean is #\. (What|By how much)`, solveOutlierEffect),
		contenttest.NewPredicateSolver(`Compare the two groups`, isTrueComparison),
		contenttest.NewPredicateSolver(`best describes a typical value`, func(input contenttest.SolverInput, option string) bool {
			name, text, _ := strings.Cut(strings.TrimPrefix(option, "The "), ", ")
			values := readValues(input.Diagram)
			usual, stated := removeOutlier(values), parseFloat(text)
			return stated == computeStatistic(name, values) && stated >= slices.Min(usual) && stated <= slices.Max(usual)
		}),
		contenttest.NewPairSolver(`Match each measure`, func(input contenttest.SolverInput, stem, partner string) bool {
			return computeStatistic(strings.ToLower(stem), readValues(input.Diagram)) == parseFloat(partner)
		}),
		contenttest.NewSolver(`mansion|grandparent|far longer|ten times|cyclone|a million`, func(contenttest.SolverInput) string { return "Median" }),
		contenttest.NewSolver(`spread out|hottest|varies|consistent|same level|changes less`, func(contenttest.SolverInput) string { return "Range" }),
		contenttest.NewSolver(`equal|per (horse|person)`, func(contenttest.SolverInput) string { return "Mean" }),
		contenttest.NewSolver(`most (popular|often|common)|typical way|voted|as many players`, func(contenttest.SolverInput) string { return "Mode" }),
	}}.Run(t)
}

func parseFloat(text string) float64 {
	value, _ := contenttest.MustEvaluate(text).Float64()
	return value
}

func formatResult(value float64) string {
	return strconv.FormatFloat(math.Round(value*1e6)/1e6, 'f', -1, 64)
}

// readValues returns the values that d shows, apart from a hidden one.
func readValues(d *diagram.Diagram) (values []float64) {
	switch {
	case d.Cards != nil:
		for _, label := range d.Cards.Items {
			if label != diagram.Unknown {
				values = append(values, parseFloat(label))
			}
		}
	case d.ColumnGraph != nil:
		for _, value := range d.ColumnGraph.Values {
			values = append(values, float64(value))
		}
	case d.DotPlot != nil:
		for index, label := range d.DotPlot.ListLabels() {
			values = append(values, slices.Repeat([]float64{parseFloat(label)}, d.DotPlot.Counts[index])...)
		}
	default:
		for _, row := range d.Table.Rows[1:] {
			values = append(values, slices.Repeat([]float64{parseFloat(row[0])}, int(parseFloat(row[1])))...)
		}
	}
	return values
}

// computeStatistic returns the measure called name, or NaN if it is a mode that is not unique.
func computeStatistic(name string, values []float64) float64 {
	sorted, total := slices.Sorted(slices.Values(values)), 0.0
	counts := map[float64]int{}
	for _, value := range values {
		total += value
		counts[value]++
	}
	switch name {
	case "total":
		return total
	case "mean":
		return total / float64(len(values))
	case "range":
		return sorted[len(sorted)-1] - sorted[0]
	case "median":
		for len(sorted) > 2 {
			sorted = sorted[1 : len(sorted)-1]
		}
		return computeStatistic("mean", sorted)
	}
	sorted = slices.Compact(sorted)
	slices.SortFunc(sorted, func(a, b float64) int { return counts[b] - counts[a] })
	if counts[sorted[0]] == counts[sorted[1]] {
		return math.NaN()
	}
	return sorted[0]
}

// solveHiddenValue searches for the only value that gives the stated measure.
func solveHiddenValue(input contenttest.SolverInput) string {
	known, stated, step := readValues(input.Diagram), formatResult(parseFloat(input.Captures[2])), 1.0
	if strings.Contains(strings.Join(input.Diagram.Cards.Items, ""), ".") {
		step = 0.1
	}
	var solutions []string
	for count := range 100 {
		candidate := step * float64(count)
		isExcluded := strings.Contains(input.Prompt, "the highest") && candidate < slices.Max(known) || strings.Contains(input.Prompt, "the lowest") && candidate > slices.Min(known)
		values := slices.Insert(slices.Clone(known), slices.Index(input.Diagram.Cards.Items, diagram.Unknown), candidate)
		if !isExcluded && (!strings.Contains(input.Prompt, "in order") || slices.IsSorted(values)) && formatResult(computeStatistic(input.Captures[1], values)) == stated {
			solutions = append(solutions, formatResult(candidate))
		}
	}
	return strings.Join(solutions, " or ")
}

// removeOutlier returns values without the one that is furthest from their median.
func removeOutlier(values []float64) []float64 {
	centre := computeStatistic("median", values)
	return slices.SortedFunc(slices.Values(values), func(a, b float64) int { return int(2 * (math.Abs(a-centre) - math.Abs(b-centre))) })[:len(values)-1]
}

func solveOutlierEffect(input contenttest.SolverInput) string {
	values := readValues(input.Diagram)
	before, after := computeStatistic("mean", values), computeStatistic("mean", removeOutlier(values))
	switch {
	case before != parseFloat(input.Captures[1]):
		return fmt.Sprintf("a stated mean that is not %v", before)
	case input.Captures[2] == "What":
		return formatResult(after)
	}
	return formatResult(math.Abs(before - after))
}

func isTrueComparison(input contenttest.SolverInput, option string) bool {
	panels := input.Diagram.Composite.Panels
	subject, other := readValues(&panels[0].Diagram), readValues(&panels[1].Diagram)
	if strings.HasPrefix(option, panels[1].Caption) {
		subject, other = other, subject
	}
	difference := computeStatistic("range", subject) - computeStatistic("range", other)
	return computeStatistic("mode", subject) > computeStatistic("mode", other) && difference != 0 && (difference > 0) == strings.Contains(option, "larger range")
}
