package multiplydivide_test

import (
	"math"
	"strconv"
	"strings"

	"foothold/internal/curriculum/contenttest"
)

// listVariantSolvers returns the solvers of the select-all and match questions, and of prompts that only lessons use.
func listVariantSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`Which of these are also true`, func(_ contenttest.SolverInput, equation string) bool {
			left, right, _ := strings.Cut(equation, " = ")
			return contenttest.MustEvaluate(left).RatString() == right
		}),
		contenttest.NewPredicateSolver(`leave a remainder of # when divided by #`, func(s contenttest.SolverInput, option string) bool {
			n, err := strconv.Atoi(option)
			return err == nil && n%s.ParseInt(2) == s.ParseInt(1)
		}),
		contenttest.NewPairSolver(`multiply by #, then add #\. Match`, func(s contenttest.SolverInput, input, output string) bool {
			return contenttest.MustEvaluate(input+" × "+s.Captures[1]+" + "+s.Captures[2]).RatString() == output
		}),
		contenttest.NewSolver(`nearest ten, then divide\. # ÷ #`, func(s contenttest.SolverInput) string {
			return strconv.Itoa(10*int(math.Round(float64(s.ParseInt(1))/10))) + " ÷ " + s.Captures[2]
		}),
		contenttest.NewSolver(`works out # × # and gets #\. Is that reasonable`, solveReasonableness),
		contenttest.NewSolver(`^Put in #\. What comes out`, solveDecisionFlow),
	}
}

func solveReasonableness(s contenttest.SolverInput) string {
	switch product, claimed := s.ParseInt(1)*s.ParseInt(2), s.ParseInt(3); {
	case claimed > 2*product:
		return "Far too large"
	case 2*claimed < product:
		return "Far too small"
	}
	return "About right"
}

// solveDecisionFlow reads the divisor and both operations from the question's flow diagram.
func solveDecisionFlow(s contenttest.SolverInput) string {
	decision := s.Diagram.Flow.Decision
	divisor := strings.TrimSuffix(strings.TrimPrefix(decision.Question, "A multiple of "), "?")
	if contenttest.MustEvaluate(s.Captures[1] + " ÷ " + divisor).IsInt() {
		return s.Captures[1] + " " + decision.Yes.Operation
	}
	return s.Captures[1] + " " + decision.No.Operation
}
