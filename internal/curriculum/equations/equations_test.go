package equations

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"foothold/internal/curriculum/algebra/storytest"
	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listFactSolvers(), listEquationSolvers(), listInequalitySolvers())}.Run(t)
}

// isTrueAt reports whether relation holds when each of its letters is value.
func isTrueAt(relation string, value int) bool {
	values := contenttest.Values{}
	for _, letter := range "knptwxy" {
		values[string(letter)] = big.NewRat(int64(value), 1)
	}
	return contenttest.IsSatisfied(relation, values)
}

// searchSolution returns the first whole number from 1 that satisfies relation.
func searchSolution(format string, args ...any) string {
	const maxSolution = 300
	for value := 1; value <= maxSolution; value++ {
		if isTrueAt(fmt.Sprintf(format, args...), value) {
			return strconv.Itoa(value)
		}
	}
	return "no solution"
}

func listFactSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`other facts in this family`, func(_ contenttest.SolverInput, option string) bool { return isTrueAt(option, 0) }),
		contenttest.NewPredicateSolver(`checks it\? # ÷`, func(input contenttest.SolverInput, option string) bool {
			return isTrueAt(option+" = "+input.Captures[1], 0)
		}),
		contenttest.NewExpressionSolver(`^(?:Some|A rope is cut|A prize is split)\D+# .* Each \D+?#\D+How`, "{1} × {2}"),
		contenttest.NewExpressionSolver(`^(?:There are|A gum tree is|A club buys) # \D+?#\D+How`, "{2} ÷ {1}"),
	}
}

func formatPan(pan diagram.Pan) string {
	sum := "0"
	for _, weight := range pan.Weights {
		sum += " + " + weight.Label
	}
	return sum
}

// isComparisonTrue tests equation on 5 of the fewer things, and the number of the others that the prompt gives.
func isComparisonTrue(input contenttest.SolverInput, equation string) bool {
	count := 5 * input.ParseInt(1)
	if input.Captures[2] == "more" {
		count = 5 + input.ParseInt(1)
	}
	return contenttest.IsSatisfied(equation, contenttest.Values{input.Captures[3]: big.NewRat(int64(count), 1), input.Captures[4]: big.NewRat(5, 1)})
}

func listEquationSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`^Solve (.*)\. What is`, func(input contenttest.SolverInput) string { return searchSolution("%s", input.Captures[1]) }),
		contenttest.NewSolver(`The balance is level`, func(input contenttest.SolverInput) string {
			return searchSolution("%s = %s", formatPan(input.Diagram.Balance.Left), formatPan(input.Diagram.Balance.Right))
		}),
		contenttest.NewPredicateSolver(`is true when \w = #`, func(input contenttest.SolverInput, option string) bool { return isTrueAt(option, input.ParseInt(1)) }),
		contenttest.NewPredicateSolver(`leaves (\w) by itself\? (.*) = (.*)`, func(input contenttest.SolverInput, option string) bool {
			return slices.ContainsFunc(input.Captures[2:], func(side string) bool {
				return contenttest.AreEqualAtPoints(storytest.TranslateCommands("("+side+")", option), input.Captures[1])
			})
		}),
		contenttest.NewPredicateSolver(`next line of working`, func(input contenttest.SolverInput, option string) bool {
			return contenttest.AreEqualAtPoints(option, input.Display)
		}),
		contenttest.NewSolver(`^I think of a number(.*) The result is #`, func(input contenttest.SolverInput) string {
			return searchSolution("%s = %s", storytest.TranslateCommands("n", input.Captures[1]), input.Captures[2])
		}),
		contenttest.NewPredicateSolver(`there are # (\w+) .* There are (\w) \w+ and (\w) `, isComparisonTrue),
		contenttest.NewSolver(`^\D+(\d+)\D+(\d+)\D+(\d+)\D+(\d+)\D+After how many`, func(input contenttest.SolverInput) string {
			return searchSolution("%s + %sx = %s + %sx", input.Captures[1], input.Captures[2], input.Captures[3], input.Captures[4])
		}),
		contenttest.NewExpressionSolver(`^(?:A group of|Each of) # \D+?#\D+?# \D*in all\. Find x`, "{3} ÷ {1} − {2}"),
		contenttest.NewExpressionSolver(`length is # metres more .* perimeter is #`, "({2} − 2 × {1}) ÷ 4"),
		contenttest.NewExpressionSolver(`costs # less\. Tickets for # children .* # adults`, "{1} × {2} ÷ ({2} − {3})"),
		contenttest.NewSolver(`^(.*\.) [^.]* is #\. (Write|Find)`, func(input contenttest.SolverInput) string {
			equation := storytest.TranslateStory(input.Captures[1]) + " = " + input.Captures[2]
			if input.Captures[3] == "Find" {
				return searchSolution("%s", equation)
			}
			return equation
		}),
	}
}

var graphPattern = regexp.MustCompile(`(open|filled) circle is at (\S+), .* to the (\w+)`)

func listInequalitySolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`inequality for (\w) that`, func(input contenttest.SolverInput) string {
			parts := graphPattern.FindStringSubmatch(input.Diagram.Inequality.Describe())
			return input.Captures[1] + map[string]string{"left": " <", "right": " >"}[parts[3]] + map[string]string{"open": " ", "filled": "= "}[parts[1]] + parts[2]
		}),
		contenttest.NewPredicateSolver(`that makes this true`, func(input contenttest.SolverInput, option string) bool {
			return isTrueAt(input.Display, int(contenttest.MustEvaluate(option).Num().Int64()))
		}),
		contenttest.NewSolver(`^\D+(\d+)\D+(\d+)\D+(\d+)\D+(greatest|smallest)`, func(input contenttest.SolverInput) string {
			if input.Captures[4] == "smallest" {
				return searchSolution("%s + %sn ≥ %s", input.Captures[1], input.Captures[2], input.Captures[3])
			}
			return searchSolution("%s + %s(n + 1) > %s", input.Captures[1], input.Captures[2], input.Captures[3])
		}),
	}
}
