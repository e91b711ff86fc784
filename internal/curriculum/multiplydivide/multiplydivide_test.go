package multiplydivide_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/multiplydivide"
)

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: multiplydivide.ListSkills(), Solvers: append(listVariantSolvers(),
		contenttest.NewExpressionSolver(`has # \w+, with # `, "{1} × {2}"),
		contenttest.NewExpressionSolver(`shares # \w+ equally among #`, "{1} ÷ {2}"),
		contenttest.NewSolver(`has # \w+ and puts # .* Which one`, func(s contenttest.SolverInput) string { return s.Captures[1] + " ÷ " + s.Captures[2] }),
		contenttest.NewExpressionSolver(`has # \w+ and puts #`, "{1} ÷ {2}"),
		contenttest.NewExpressionSolver(`groups of # are in #`, "{2} ÷ {1}"),
		contenttest.NewSolver(`remainder when # is divided by #`, func(s contenttest.SolverInput) string { return strconv.Itoa(s.ParseInt(1) % s.ParseInt(2)) }),
		contenttest.NewSolver(`There are # .* room for #\. .*(needed|filled)`, func(s contenttest.SolverInput) string {
			round := map[string]func(float64) float64{"needed": math.Ceil, "filled": math.Floor}[s.Captures[3]]
			return fmt.Sprint(round(float64(s.ParseInt(1)) / float64(s.ParseInt(2))))
		}),
		contenttest.NewExpressionSolver(`rope is # m .* into # equal`, "{1} ÷ {2}"),
		contenttest.NewSolver(`then multiply\. # × #`, func(s contenttest.SolverInput) string {
			return roundToOneSignificantFigure(s.ParseInt(1)) + " × " + roundToOneSignificantFigure(s.ParseInt(2))
		}),
		contenttest.NewSolver(`best estimate`, func(s contenttest.SolverInput) string {
			exact, _ := contenttest.MustEvaluate(s.Display).Float64()
			return s.FindOnlyOption(func(option string) bool {
				estimate, _ := contenttest.MustEvaluate(option).Float64()
				return math.Abs(estimate-exact) < exact/3
			})
		}),
		contenttest.NewExpressionSolver(`multiply by #, then add #\. What comes out when #`, "{3} × {1} + {2}"),
		contenttest.NewExpressionSolver(`multiply by #, then add #\. Out comes #`, "({3} - {2}) ÷ {1}"),
		contenttest.NewSolver(`turns # into #, and turns # into #`, func(s contenttest.SolverInput) string {
			return s.FindOnlyOption(func(rule string) bool {
				steps := strings.NewReplacer("multiply by", "×", ", then add", " +").Replace(rule)
				return contenttest.MustEvaluate(s.Captures[1]+steps).RatString() == s.Captures[2] && contenttest.MustEvaluate(s.Captures[3]+steps).RatString() == s.Captures[4]
			})
		}),
		contenttest.NewExpressionSolver(`What comes next\? #, #, #, □`, "{3} × {2} ÷ {1}"),
		contenttest.NewSolver(`multiple of #, divide it by #\. If not, add #\. Start at # and use the rule # times`, solveConditionalRule),
		contenttest.NewSolver(`Start at #\. Keep multiplying by #\. .* more than #`, func(s contenttest.SolverInput) string {
			n := s.ParseInt(1)
			for n <= s.ParseInt(3) {
				n *= s.ParseInt(2)
			}
			return strconv.Itoa(n)
		}),
	)}.Run(t)
}

func roundToOneSignificantFigure(n int) string {
	rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.0e", float64(n)), 64)
	return strconv.Itoa(int(rounded))
}

func solveConditionalRule(s contenttest.SolverInput) string {
	n := s.ParseInt(4)
	for range s.ParseInt(5) {
		if n%s.ParseInt(1) != 0 {
			n += s.ParseInt(3)
			continue
		}
		n /= s.ParseInt(2)
	}
	return strconv.Itoa(n)
}

func TestMisconceptions(t *testing.T) {
	contenttest.AssertMisconceptionsValid(t, multiplydivide.ListMisconceptions())
}
