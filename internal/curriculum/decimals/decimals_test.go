package decimals

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
)

func TestSkills(t *testing.T) {
	contenttest.Suite{
		Skills: ListSkills(),
		Solvers: append(listNotationSolvers(),
			contenttest.NewExpressionSolver(`# tenths$`, "{1} ÷ 10"),
			contenttest.NewExpressionSolver(`next\? #, #, #, □`, "{3} + {2} − {1}"),
			contenttest.NewSolver(`decimal that has (.*)\.`, solveFromParts),
			contenttest.NewSolver(`What is the (\d) worth in this number\? #`, solveDigitValue),
			contenttest.NewExpressionSolver(`# dollars? and # cents`, "{1} + {2} ÷ 100"),
			contenttest.NewExpressionSolver(`# m and # cm`, "{1} + {2} ÷ 100"),
			contenttest.NewExpressionSolver(`# (?:kg|km|L) and # (?:g|m|mL)\b`, "{1} + {2} ÷ 1000"),
			contenttest.NewExpressionSolver(`halfway between # and #`, "({1} + {2}) ÷ 2"),
			contenttest.NewSolver(`Where is this number on a number line\? #`, solveInterval),
			contenttest.NewSolver(`^Round to the nearest (\w+).*\. #`, func(s contenttest.SolverInput) string { return roundToPlace(s.Captures[2], s.Captures[1]) }),
			contenttest.NewSolver(`rounds to #, to the nearest (\w+)`, func(s contenttest.SolverInput) string {
				return s.FindOnlyOption(func(option string) bool { return roundToPlace(option, s.Captures[2]) == s.Captures[1] })
			}),
			contenttest.NewSolver(`estimate the total\. # \+ #`, func(s contenttest.SolverInput) string {
				return roundToPlace(s.Captures[1], "whole") + " + " + roundToPlace(s.Captures[2], "whole")
			}),
			contenttest.NewSolver(`There are # (\w+) in 1 \w+\. What is # (\w+) in`, solveUnitConversion),
			contenttest.NewExpressionSolver(`# .* # .*altogether\?`, "{1} + {2}"),
			contenttest.NewExpressionSolver(`# .* # .*left\?`, "{1} − {2}"),
			contenttest.NewExpressionSolver(`^Each .*? #.* # `, "{1} × {2}"),
			contenttest.NewExpressionSolver(`# m long and # m wide`, "{1} × {2}"),
			contenttest.NewExpressionSolver(`costs #\. Which calculation gives the cost of # kg`, "{1} × {2}"),
			contenttest.NewPredicateSolver(`them out, which of these are less than #`, func(s contenttest.SolverInput, option string) bool {
				return contenttest.MustEvaluate(option).Cmp(contenttest.MustEvaluate(s.Captures[1])) < 0
			}),
			contenttest.NewPredicateSolver(`every number that is more than #`, func(s contenttest.SolverInput, option string) bool {
				return contenttest.MustEvaluate(option).Cmp(contenttest.MustEvaluate(s.Captures[1])) > 0
			}),
			contenttest.NewExpressionSolver(`# .* # equal (?:pieces|bags)`, "{1} ÷ {2}"),
			contenttest.NewExpressionSolver(`# .*[Hh]ow many (?:pieces )?# `, "{1} ÷ {2}"),
		),
	}.Run(t)
}

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

var (
	placeNames        = []string{"one", "tenth", "hundredth", "thousandth"}
	placeCountPattern = regexp.MustCompile(`(\d+) ([a-z]+?)s?\b`)
)

func solveFromParts(s contenttest.SolverInput) string {
	sum := "0"
	for _, part := range placeCountPattern.FindAllStringSubmatch(s.Captures[1], -1) {
		sum += " + " + part[1] + " ÷ 1" + strings.Repeat("0", slices.Index(placeNames, part[2]))
	}
	return sum
}

func solveDigitValue(s contenttest.SolverInput) string {
	place := placeNames[strings.Index(s.Captures[2], s.Captures[1])-strings.Index(s.Captures[2], ".")]
	return s.FindOnlyOption(func(option string) bool { return strings.TrimSuffix(option, "s") == s.Captures[1]+" "+place })
}

func solveInterval(s contenttest.SolverInput) string {
	value := contenttest.MustEvaluate(s.Captures[1])
	switch {
	case value.Sign() < 0:
		return "Less than 0"
	case value.Cmp(big.NewRat(1, 1)) < 0:
		return "Between 0 and 1"
	case value.Cmp(big.NewRat(2, 1)) < 0:
		return "Between 1 and 2"
	}
	return "More than 2"
}

// roundToPlace uses big.Rat.FloatString, which rounds halves away from zero as schools do.
func roundToPlace(number, place string) string {
	return contenttest.MustEvaluate(number).FloatString(max(0, slices.Index(placeNames, place)))
}

func solveUnitConversion(s contenttest.SolverInput) string {
	if s.Captures[4] == s.Captures[2] {
		return s.Captures[3] + " ÷ " + s.Captures[1]
	}
	return s.Captures[3] + " × " + s.Captures[1]
}
