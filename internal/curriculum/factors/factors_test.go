package factors_test

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/factors"
)

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: factors.ListSkills(), Solvers: slices.Concat(listFactorSolvers(), listPrimeSolvers(), listSquareSolvers())}.Run(t)
}

func listFactorSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`any multiple of # that is greater than #`, func(s contenttest.SolverInput, candidate string) bool {
			return evaluateInt(candidate)%s.ParseInt(1) == 0 && evaluateInt(candidate) > s.ParseInt(2)
		}),
		newOptionSolver(`(?:is a multiple of|these are multiples of|Which number is divisible by|these are divisible by) #`, func(s contenttest.SolverInput, n int) bool { return n%s.ParseInt(1) == 0 }),
		newOptionSolver(`(?:Which number is a factor|these are factors) of #`, func(s contenttest.SolverInput, n int) bool { return s.ParseInt(1)%n == 0 }),
		newFirstMatchSolver(`first multiple of # after #`, func(s contenttest.SolverInput, n int) bool { return n > s.ParseInt(2) && n%s.ParseInt(1) == 0 }),
		newOptionSolver(`are common factors of # and #`, func(s contenttest.SolverInput, n int) bool { return s.ParseInt(1)%n == 0 && s.ParseInt(2)%n == 0 }),
		newOptionSolver(`are common multiples of # and #`, func(s contenttest.SolverInput, n int) bool { return n%s.ParseInt(1) == 0 && n%s.ParseInt(2) == 0 }),
		contenttest.NewExpressionSolver(`multiples of #, in order.* □, #`, "{2} - {1}"),
		newFirstMatchSolver(`the factors of #\. Which`, func(s contenttest.SolverInput, n int) bool {
			return s.ParseInt(1)%n == 0 && !slices.Contains(strings.Split(s.Display, ", "), strconv.Itoa(n))
		}),
		contenttest.NewSolver(`How many factors does #`, func(s contenttest.SolverInput) string {
			return strconv.Itoa(len(listMatching(s.ParseInt(1), func(n int) bool { return s.ParseInt(1)%n == 0 })))
		}),
		contenttest.NewExpressionSolver(`# is a factor of #\. Which`, "{2} ÷ {1}"),
		newFirstMatchSolver(`divisible by 9\. What is its last digit\? #`, func(s contenttest.SolverInput, n int) bool { return (10*s.ParseInt(1)+n)%9 == 0 }),
		contenttest.NewSolver(`(?:highest common factor of|packs from) # .*and #`, func(s contenttest.SolverInput) string {
			return strconv.Itoa(slices.Max(listMatching(s.ParseInt(1), func(n int) bool { return s.ParseInt(1)%n == 0 && s.ParseInt(2)%n == 0 })))
		}),
		newFirstMatchSolver(`(?:lowest common multiple of|every) # \D*#`,
			func(s contenttest.SolverInput, n int) bool { return n%s.ParseInt(1) == 0 && n%s.ParseInt(2) == 0 }),
	}
}

func listPrimeSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		newOptionSolver(`(?:is|are) (prime|composite)\?`, func(s contenttest.SolverInput, n int) bool { return isPrime(n) == (s.Captures[1] == "prime") }),
		newFirstMatchSolver(`first prime number after #`, func(s contenttest.SolverInput, n int) bool { return n > s.ParseInt(1) && isPrime(n) }),
		contenttest.NewSolver(`largest prime factor of #`, func(s contenttest.SolverInput) string {
			return strconv.Itoa(slices.Max(listMatching(s.ParseInt(1), func(n int) bool { return s.ParseInt(1)%n == 0 && isPrime(n) })))
		}),
		contenttest.NewSolver(`Which one writes # as`, func(s contenttest.SolverInput) string {
			return s.FindOnlyOption(func(option string) bool {
				isComposite := func(base string) bool { return !isPrime(evaluateInt(base)) }
				return evaluateInt(option) == s.ParseInt(1) && !slices.ContainsFunc(basePattern.FindAllString(option, -1), isComposite)
			})
		}),
		newFirstMatchSolver(`When # is written as .* index of #`, func(s contenttest.SolverInput, n int) bool {
			return s.ParseInt(1)%int(math.Pow(float64(s.ParseInt(2)), float64(n+1))) != 0
		}),
	}
}

func listSquareSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		newOptionSolver(`is a square number|are square numbers`, func(_ contenttest.SolverInput, n int) bool { return math.Mod(math.Sqrt(float64(n)), 1) == 0 }),
		contenttest.NewExpressionSolver(`area of # square`, "√{1}"),
		contenttest.NewSolver(`√# between`, func(s contenttest.SolverInput) string {
			root := math.Sqrt(float64(s.ParseInt(1)))
			return fmt.Sprint(math.Floor(root), " and ", math.Ceil(root))
		}),
		contenttest.NewSolver(`means the same`, func(s contenttest.SolverInput) string {
			return s.FindOnlyOption(func(option string) bool {
				return contenttest.MustEvaluate(option).Cmp(contenttest.MustEvaluate(s.Display)) == 0
			})
		}),
	}
}

var basePattern = regexp.MustCompile(`\d+`)

func evaluateInt(text string) int { return int(contenttest.MustEvaluate(text).Num().Int64()) }

func isPrime(n int) bool { return big.NewInt(int64(n)).ProbablyPrime(0) }

func listMatching(maxValue int, predicate func(int) bool) (matches []int) {
	for n := 1; n <= maxValue; n++ {
		if predicate(n) {
			matches = append(matches, n)
		}
	}
	return matches
}

// newOptionSolver returns a solver that answers with the options that satisfy predicate.
func newOptionSolver(pattern string, predicate func(contenttest.SolverInput, int) bool) contenttest.Solver {
	return contenttest.NewPredicateSolver(pattern, func(s contenttest.SolverInput, option string) bool { return predicate(s, evaluateInt(option)) })
}

// newFirstMatchSolver returns a solver that answers with the smallest positive integer that satisfies predicate.
func newFirstMatchSolver(pattern string, predicate func(contenttest.SolverInput, int) bool) contenttest.Solver {
	return contenttest.NewSolver(pattern, func(s contenttest.SolverInput) string {
		for n := 1; n < 1000; n++ {
			if predicate(s, n) {
				return strconv.Itoa(n)
			}
		}
		return "no number"
	})
}

func TestMisconceptions(t *testing.T) {
	contenttest.AssertMisconceptionsValid(t, factors.ListMisconceptions())
}
