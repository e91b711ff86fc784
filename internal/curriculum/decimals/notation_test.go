package decimals

import (
	"foothold/internal/curriculum/contenttest"
)

// listNotationSolvers returns the solvers for the shading, select-all and open questions about the value of a decimal.
func listNotationSolvers() []contenttest.Solver {
	compareValues := func(a, b string) int { return contenttest.MustEvaluate(a).Cmp(contenttest.MustEvaluate(b)) }
	return []contenttest.Solver{
		contenttest.NewExpressionSolver(`Shade # of the 100 squares`, "{1}"),
		contenttest.NewPredicateSolver(`numbers have the same value as this one\? #`, func(s contenttest.SolverInput, option string) bool {
			return compareValues(option, s.Captures[1]) == 0
		}),
		contenttest.NewPredicateSolver(`any decimal between # and #`, func(s contenttest.SolverInput, candidate string) bool {
			return compareValues(candidate, s.Captures[1]) > 0 && compareValues(candidate, s.Captures[2]) < 0
		}),
	}
}
