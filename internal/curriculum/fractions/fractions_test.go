package fractions

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listMeaningSolvers(), []contenttest.Solver{
		contenttest.NewExpressionSolver(`into # equal pieces`, "1 ÷ {1}"),
		contenttest.NewExpressionSolver(`and # friends share`, "1 ÷ ({1} + 1)"),
		contenttest.NewExpressionSolver(`# of (?:the )?# counters`, "{1} × {2}"),
		contenttest.NewSolver(`is not shaded`, func(input contenttest.SolverInput) string { return "1 − " + input.ComputeDiagramValue() }),
		contenttest.NewExpressionSolver(`has # \w+ and paints #`, "{2} ÷ {1}"),
		contenttest.NewSolver(`has # (\w+) \w+ and # \w+ \w+\. What fraction of the \w+ are (\w+)`, solveAttributeFraction),
		contenttest.NewExpressionSolver(`eats # of a .* eats # of it`, "1 − {1} − {2}"),
		contenttest.NewExpressionSolver(`family eats #`, "1 − {1}"),
		contenttest.NewSolver(`How many (\w+) make # wholes`, func(input contenttest.SolverInput) string {
			return fmt.Sprintf("%s × %d", input.Captures[2], denominatorByPartName[input.Captures[1]])
		}),
		contenttest.NewExpressionSolver(`# out of #`, "{1} ÷ {2}"),
		contenttest.NewSolver(`cannot be simplified`, func(input contenttest.SolverInput) string {
			return input.FindOnlyOption(func(option string) bool { return contenttest.MustEvaluate(option).String() == option })
		}),
		contenttest.NewSolver(`comes next\? #, #, #, □`, solveNextTerm),
		contenttest.NewSolver(`Start at #\. Count (on|back) # (\w+)`, func(input contenttest.SolverInput) string {
			operator := strings.NewReplacer("on", "+", "back", "−").Replace(input.Captures[2])
			return fmt.Sprintf("%s %s %s/%d", input.Captures[1], operator, input.Captures[3], denominatorByPartName[input.Captures[4]])
		}),
		contenttest.NewExpressionSolver(`stall has # .* and sells #`, "{1} − {2}"),
		contenttest.NewExpressionSolver(`stall sells \D*# \D+ # `, "{1} + {2}"),
		contenttest.NewExpressionSolver(`(?:walks|mixes|picks) # \D+ # `, "{1} + {2}"),
		contenttest.NewExpressionSolver(`# \D+ (?:cuts off|and uses|has walked) #`, "{1} − {2}"),
		contenttest.NewExpressionSolver(`# \D+ that (?:are each|each hold) #`, "{1} ÷ {2}"),
		contenttest.NewExpressionSolver(`out\. # of #`, "{1} × {2}"),
		contenttest.NewExpressionSolver(`# \D+ # of them`, "{1} × {2}"),
		contenttest.NewExpressionSolver(`There are # \D+ # of an? `, "{1} × {2}"),
		contenttest.NewExpressionSolver(`# of a number is #`, "{2} ÷ {1}"),
		contenttest.NewExpressionSolver(`# \D+ Each \D+ #`, "{1} × {2}"),
		contenttest.NewExpressionSolver(`# m by # m`, "{1} × {2}"),
		contenttest.NewExpressionSolver(`# of a \D+ # of what is left`, "{1} × {2}"),
	})}.Run(t)
}

var denominatorByPartName = map[string]int{"halves": 2, "thirds": 3, "quarters": 4, "fifths": 5, "sixths": 6, "eighths": 8, "tenths": 10}

func solveAttributeFraction(input contenttest.SolverInput) string {
	numerator := input.ParseInt(3)
	if input.Captures[2] == input.Captures[4] {
		numerator = input.ParseInt(1)
	}
	return fmt.Sprintf("%d/%d", numerator, input.ParseInt(1)+input.ParseInt(3))
}

func solveNextTerm(input contenttest.SolverInput) string {
	first, second, third := input.Captures[1], input.Captures[2], input.Captures[3]
	if contenttest.MustEvaluate(second+" − "+first).Cmp(contenttest.MustEvaluate(third+" − "+second)) != 0 {
		return "not an arithmetic sequence"
	}
	return third + " + " + second + " − " + first
}
