package percentages

import (
	"math/big"
	"slices"
	"testing"

	"foothold/internal/curriculum/contenttest"
)

func TestSkills(t *testing.T) {
	contenttest.Suite{
		Skills: ListSkills(),
		Solvers: []contenttest.Solver{
			contenttest.NewSolver(`not shaded`, func(s contenttest.SolverInput) string { return "1 − " + s.ComputeDiagramValue() }),
			contenttest.NewExpressionSolver(`# .* # .*The rest`, "1 − {1} − {2}"),
			contenttest.NewExpressionSolver(`# of .* is left`, "1 − {1}"),
			contenttest.NewSolver(`best estimate\? (.*)`, solveClosestOption),
			contenttest.NewExpressionSolver(`# \w+.*, and # of them`, "{1} × {2}"),
			contenttest.NewExpressionSolver(`# out of # .*What percentage is that`, "{1} ÷ {2}"),
			contenttest.NewExpressionSolver(`# of a number is #`, "{2} ÷ {1}"),
			contenttest.NewSolver(`highest percentage`, solveHighestOption),
			contenttest.NewExpressionSolver(`costs #.* # off.*save`, "{1} × {2}"),
			contenttest.NewExpressionSolver(`costs #.* # off.*sale price`, "{1} × (1 − {2})"),
			contenttest.NewExpressionSolver(`#.* (?:by|for) #.*(?:new|selling) price`, "{1} × (1 + {2})"),
			contenttest.NewExpressionSolver(`# .* #\. .*(?:increase|profit)`, "{2} ÷ {1} − 1"),
			contenttest.NewExpressionSolver(`# .* #\. .*(?:decrease|loss)`, "1 − {2} ÷ {1}"),
		},
	}.Run(t)
}

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func solveClosestOption(s contenttest.SolverInput) string {
	distance := func(option string) *big.Rat {
		return new(big.Rat).Abs(contenttest.MustEvaluate(option + " − " + s.Captures[1]))
	}
	return slices.MinFunc(s.Options, func(a, b string) int { return distance(a).Cmp(distance(b)) })
}

func solveHighestOption(s contenttest.SolverInput) string {
	return s.FindOnlyOption(func(option string) bool {
		return !slices.ContainsFunc(s.Options, func(other string) bool {
			return contenttest.MustEvaluate(other).Cmp(contenttest.MustEvaluate(option)) > 0
		})
	})
}
