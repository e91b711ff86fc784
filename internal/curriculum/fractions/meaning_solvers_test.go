package fractions

import "foothold/internal/curriculum/contenttest"

// listMeaningSolvers returns the solvers for the prompts that name, simplify or compare fractions.
func listMeaningSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`Is the shaded part # of`, func(input contenttest.SolverInput, option string) bool {
			isEqual := contenttest.MustEvaluate(input.ComputeDiagramValue()).Cmp(contenttest.MustEvaluate(input.Captures[1])) == 0
			return isEqual == (option == "Yes")
		}),
		contenttest.NewPredicateSolver(`fractions are in simplest form`, func(_ contenttest.SolverInput, option string) bool {
			return contenttest.MustEvaluate(option).String() == option
		}),
	}
}
