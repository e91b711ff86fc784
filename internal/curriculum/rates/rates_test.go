package rates

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listScaleSolvers(), listProblemSolvers(), listSpeedSolvers(), listUnitRateSolvers())}.Run(t)
}

func listScaleSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`stands for # m\. How long is the (\w+) side`, func(input contenttest.SolverInput) string {
			return readSideLength(input, input.Captures[2]) + " × " + input.Captures[1]
		}),
		contenttest.NewSolver(`scale is 1:#\. How long is the (\w+) side`, func(input contenttest.SolverInput) string {
			return readSideLength(input, input.Captures[2]) + " × " + input.Captures[1] + " ÷ 100"
		}),
		contenttest.NewExpressionSolver(`is # m long\. On the plan, 1 cm stands for # m`, "{1} ÷ {2}"),
		contenttest.NewExpressionSolver(`is # m long\. The scale is 1:#`, "{1} × 100 ÷ {2}"),
		contenttest.NewExpressionSolver(`is # m long\. On a plan it is # cm`, "{1} × 100 ÷ {2}"),
		contenttest.NewExpressionSolver(`At a scale of 1:#`, "{1} ÷ 100"),
		contenttest.NewSolver(`is # m long\. Its plan can be at most # cm`, func(input contenttest.SolverInput) (best string) {
			maxLength := 0.0
			for _, option := range input.Options {
				length := 100 * evaluateFloat(input.Captures[1]) / evaluateFloat(strings.TrimPrefix(option, "1:"))
				if length <= evaluateFloat(input.Captures[2]) && length > maxLength {
					best, maxLength = option, length
				}
			}
			return best
		}),
	}
}

func listUnitRateSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewExpressionSolver(`#\D* #\D* What is the rate in`, "{1} ÷ {2}"),
		contenttest.NewExpressionSolver(`#\D* #\D* At this rate, \D+ #`, "{1} × {3} ÷ {2}"),
		contenttest.NewExpressionSolver(`#\D* per \w+\. How many \D+ #`, "{2} ÷ {1}"),
		contenttest.NewExpressionSolver(`At # L per minute, \D+ #`, "{1} × {2}"),
		contenttest.NewSolver(`Order them by`, func(input contenttest.SolverInput) string {
			var names []string
			for _, row := range slices.SortedFunc(slices.Values(input.Diagram.Table.Rows[1:]), func(a, b []string) int {
				return contenttest.MustEvaluate(b[1] + " × " + a[2]).Cmp(contenttest.MustEvaluate(a[1] + " × " + b[2]))
			}) {
				names = append(names, row[0])
			}
			return strings.Join(names, item.PartSeparator)
		}),
	}
}

func listSpeedSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewExpressionSolver(`for # hours? at # km/h, then for # hours? at #`, "({1} × {2} + {3} × {4}) ÷ ({1} + {3})"),
		contenttest.NewSolver(`The graph shows`, func(input contenttest.SolverInput) string {
			points := input.Diagram.LineGraph.Series[0].Points
			return fmt.Sprintf("%d ÷ %d", points[len(points)-1][1], points[len(points)-1][0])
		}),
		contenttest.NewExpressionSolver(`travels # km in # hours? # minutes`, "{1} × 60 ÷ ({2} × 60 + {3})"),
		contenttest.NewExpressionSolver(`travels # km in # minutes`, "{1} × 60 ÷ {2}"),
		contenttest.NewExpressionSolver(`travels # k?m in # (?:hours|seconds)\. What is the average`, "{1} ÷ {2}"),
		contenttest.NewExpressionSolver(`at # km/h for # hours? # minutes`, "{1} × {2} + {1} × {3} ÷ 60"),
		contenttest.NewExpressionSolver(`at # km/h for # minutes`, "{1} × {2} ÷ 60"),
		contenttest.NewExpressionSolver(`at # (?:km/h|m/s) for # (?:hours|seconds)`, "{1} × {2}"),
		contenttest.NewExpressionSolver(`travels # km at # km/h\. How many minutes`, "{1} × 60 ÷ {2}"),
		contenttest.NewExpressionSolver(`travels # k?m at # \S+ How many (?:hours|seconds)`, "{1} ÷ {2}"),
	}
}

func listProblemSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewExpressionSolver(`drives # km on \D+ # L per 100 km\. Petrol costs #`, "{3} × {2} × {1} ÷ 100"),
		contenttest.NewExpressionSolver(`drives # km \D+ same distance home\D+ # L per 100 km\. Petrol costs #`, "{3} × {2} × {1} ÷ 50"),
		contenttest.NewExpressionSolver(`ratio (\d+):(\d+) by mass\D+ #\D+ #\D+ # kg`, "{5} × ({3} + ({4} − {3}) × {2} ÷ ({1} + {2}))"),
		contenttest.NewSolver(`(?:area of # m²|is # m by # m(?: and needs # \w+)?)\. The \w+ covers # m² \D+ #`, func(input contenttest.SolverInput) string {
			area, packCount := 1, 0
			for index := 1; index <= 4; index++ {
				if input.Captures[index] != "" {
					area *= input.ParseInt(index)
				}
			}
			for ; area > 0; packCount++ {
				area -= input.ParseInt(5) * input.ParseInt(6)
			}
			return fmt.Sprint(packCount)
		}),
		contenttest.NewSolver(`#\D* first # \D+ After # \D+ total is #`, func(input contenttest.SolverInput) string {
			c := input.Captures
			excess, direction := contenttest.MustEvaluate(fmt.Sprintf("%s × %s ÷ %s − %s", c[1], c[3], c[2], c[4])), "too high"
			if excess.Sign() < 0 {
				direction = "too low"
			}
			return input.FindOnlyOption(func(option string) bool {
				size, _, _ := strings.Cut(option, " ")
				return strings.Contains(option, direction) && contenttest.MustEvaluate(size).Cmp(new(big.Rat).Abs(excess)) == 0
			})
		}),
	}
}

func evaluateFloat(text string) float64 {
	value, _ := contenttest.MustEvaluate(text).Float64()
	return value
}

// readSideLength returns the labelled length of the "longer" or "shorter" side of the plan.
func readSideLength(input contenttest.SolverInput, sideName string) string {
	var lengths []float64
	for _, segment := range input.Diagram.Geometry.Segments {
		if length, _, isQuantity := diagram.ParseGeometryLabel(segment.Label); isQuantity {
			lengths = append(lengths, length)
		}
	}
	if sideName == "longer" {
		return fmt.Sprint(slices.Max(lengths))
	}
	return fmt.Sprint(slices.Min(lengths))
}
