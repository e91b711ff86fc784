package integers

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: []contenttest.Solver{
		contenttest.NewExpressionSolver(`# (?:\w+ below|loss)`, "0 − {1}"),
		contenttest.NewExpressionSolver(`# (?:\w+ above|profit)`, "{1}"),
		contenttest.NewSolver(`Which is the coldest`, func(input contenttest.SolverInput) string { return slices.MinFunc(input.Options, compareByValue) }),
		contenttest.NewSolver(`Which is the warmest`, func(input contenttest.SolverInput) string { return slices.MaxFunc(input.Options, compareByValue) }),
		contenttest.NewPredicateSolver(`any integer that is less than #`, func(input contenttest.SolverInput, candidate string) bool {
			return compareByValue(candidate, input.Captures[1]) < 0
		}),
		contenttest.NewPredicateSolver(`any negative integer that is greater than #`, func(input contenttest.SolverInput, candidate string) bool {
			return compareByValue(candidate, input.Captures[1]) > 0 && compareByValue(candidate, "0") < 0
		}),
		contenttest.NewSolver(`Start at \(#, #\)\. Go ([^.]+)\. (?:What is your (x|y))?`, solveMoves),
		contenttest.NewSolver(`(?:(x|y)-coordinate|coordinates) of the point`, func(input contenttest.SolverInput) string {
			plotted := input.Diagram.Plane.ListPoints()[0]
			return formatCoordinate(input.Captures[1], plotted.X, plotted.Y)
		}),
		contenttest.NewExpressionSolver(`has a score of # .* scored #\. That round is taken away`, "{1} − {2}"),
		contenttest.NewExpressionSolver(`scores # in the first round and #`, "{1} + {2}"),
		contenttest.NewExpressionSolver(`is #\D+ falls by #`, "{1} − {2}"),
		contenttest.NewExpressionSolver(`is #\D+ rises by #`, "{1} + {2}"),
		contenttest.NewExpressionSolver(`low is #\D+ high is #`, "{2} − {1}"),
	}}.Run(t)
}

func compareByValue(a, b string) int {
	return contenttest.MustEvaluate(a).Cmp(contenttest.MustEvaluate(b))
}

var movePattern = regexp.MustCompile(`(\d+) (left|right|up|down)`)

func solveMoves(input contenttest.SolverInput) string {
	distances := map[string]int{}
	for _, match := range movePattern.FindAllStringSubmatch(input.Captures[3], -1) {
		distances[match[2]], _ = strconv.Atoi(match[1])
	}
	return formatCoordinate(input.Captures[4], input.ParseInt(1)+distances["right"]-distances["left"], input.ParseInt(2)+distances["up"]-distances["down"])
}

// formatCoordinate formats the coordinate on axis, or the whole point if axis is "".
func formatCoordinate(axis string, x, y int) string {
	answers := map[string]string{"x": strconv.Itoa(x), "y": strconv.Itoa(y), "": fmt.Sprintf("(%d, %d)", x, y)}
	return strings.ReplaceAll(answers[axis], "-", "−")
}
