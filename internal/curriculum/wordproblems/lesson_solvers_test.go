package wordproblems

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

// listLessonSolvers solves the questions that only lessons ask.
func listLessonSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`Which calculation finds the missing number`, solveBarModelCalculation),
		contenttest.NewSolver(`(\w+) has # more\. To find their total`, func(input contenttest.SolverInput) string {
			return input.FindOnlyOption(func(option string) bool { return slices.Contains(strings.Fields(option), input.Captures[1]) })
		}),
		contenttest.NewExpressionSolver(`budget is #\. You buy # pens at # each`, "{1} − {2} × {3}"),
		contenttest.NewExpressionSolver(`spend # of it\. Shade the part that is left`, "1 − {1}"),
		contenttest.NewExpressionSolver(`pack of # muffins costs #`, "{2} ÷ {1}"),
		contenttest.NewSolver(`costs of # and sales of #`, func(input contenttest.SolverInput) string {
			cost, revenue := input.ParseInt(1), input.ParseInt(2)
			if revenue < cost {
				return fmt.Sprintf("A loss of $%d", cost-revenue)
			}
			return fmt.Sprintf("A profit of $%d", revenue-cost)
		}),
	}
}

// solveBarModelCalculation returns the option that equals the size of whatever the model labels as unknown.
func solveBarModelCalculation(input contenttest.SolverInput) string {
	figure, err := input.Diagram.Figure()
	if err != nil {
		return err.Error()
	}
	row := figure.(*diagram.BarModel).Rows[0]
	unknown := row.SumSizes(len(row.Segments))
	if index := slices.IndexFunc(row.Segments, func(s diagram.BarSegment) bool { return s.Label == diagram.Unknown }); index >= 0 {
		unknown = row.Segments[index].Size
	} else if slices.ContainsFunc(row.Braces, func(b diagram.Brace) bool { return strings.HasSuffix(b.Label, "groups: ?") }) {
		unknown /= row.Segments[0].Size
	}
	return input.FindOnlyOption(func(option string) bool { return contenttest.MustEvaluate(option).RatString() == fmt.Sprint(unknown) })
}
