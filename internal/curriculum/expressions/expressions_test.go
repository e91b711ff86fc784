package expressions

import (
	"testing"

	"foothold/internal/curriculum/contenttest"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: []contenttest.Solver{
		contenttest.NewSolver(`true\? (.+) = (.+)`, func(input contenttest.SolverInput) string {
			if isEqualValue(input.Captures[1], input.Captures[2]) {
				return "Yes"
			}
			return "No"
		}),
		contenttest.NewSolver(`is equal to #`, func(input contenttest.SolverInput) string {
			return input.FindOnlyOption(func(option string) bool { return isEqualValue(option, input.Captures[1]) })
		}),
		contenttest.NewExpressionSolver(`# adult tickets at # and # child tickets at #`, "{1} × {2} + {3} × {4}"),
		contenttest.NewExpressionSolver(`pays # \D+ # rides at #`, "{1} + {2} × {3}"),
		contenttest.NewExpressionSolver(`# square garden beds, each with #`, "{1} × {2} × {2}"),
		contenttest.NewExpressionSolver(`deck has # \D+ #`, "{1} × {1} + {2} × {2}"),
		contenttest.NewExpressionSolver(`yard has # \D+ #`, "{1} × {1} − {2} × {2}"),
	}}.Run(t)
}

func isEqualValue(a, b string) bool {
	return contenttest.MustEvaluate(a).Cmp(contenttest.MustEvaluate(b)) == 0
}
