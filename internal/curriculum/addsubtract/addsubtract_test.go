package addsubtract_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/curriculum/addsubtract"
	"foothold/internal/curriculum/contenttest"
)

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: addsubtract.ListSkills(), Solvers: []contenttest.Solver{
		contenttest.NewGeneralizationSolver(`add an? (\w+) number to #, the answer is (\w+)`, func(s contenttest.SolverInput, a, _ int) bool {
			addend := map[string]int{"whole": a, "even": 2 * a, "odd": 2*a - 1}[s.Captures[1]]
			return ((s.ParseInt(2)+addend)%2 == 0) == (s.Captures[3] == "even")
		}),
		contenttest.NewExpressionSolver(`(?:How much more is|difference between) # (?:than|and) #`, "{1} - {2}"),
		contenttest.NewSolver(`nearest (\w+), then work it out\. # (.) #`, func(s contenttest.SolverInput) string {
			unit := map[string]float64{"ten": 10, "hundred": 100, "thousand": 1000}[s.Captures[1]]
			round := func(part int) string { return strconv.Itoa(int(math.Round(float64(s.ParseInt(part))/unit) * unit)) }
			return round(2) + s.Captures[3] + round(4)
		}),
		contenttest.NewSolver(`closest to the answer`, func(s contenttest.SolverInput) string {
			distance := func(option string) int {
				return max(evaluateInt(option)-evaluateInt(s.Display), evaluateInt(s.Display)-evaluateInt(option))
			}
			return s.FindOnlyOption(func(option string) bool {
				return !slices.ContainsFunc(s.Options, func(other string) bool { return distance(other) < distance(option) })
			})
		}),
		contenttest.NewSolver(`would check it\? #`, func(s contenttest.SolverInput) string {
			return s.FindOnlyOption(func(option string) bool { return evaluateInt(option) == s.ParseInt(1) })
		}),
		contenttest.NewSolver(`missing from the pattern`, solveMissingTerm),
		contenttest.NewSolver(`do each time\? #, #`, func(s contenttest.SolverInput) string {
			return s.FindOnlyOption(func(option string) bool {
				return evaluateInt(s.Captures[1]+operatorReplacer.Replace(option)) == s.ParseInt(2)
			})
		}),
		contenttest.NewSolver(`pattern is #\. The rule is to (.+) each time\. What is the (\w+)`, func(s contenttest.SolverInput) string {
			return s.Captures[1] + strings.Repeat(operatorReplacer.Replace(s.Captures[2]),
				slices.Index([]string{"first", "second", "third", "fourth", "fifth"}, s.Captures[3]))
		}),
		contenttest.NewSolver(`next (odd|even) number after #`, func(s contenttest.SolverInput) string {
			n := s.ParseInt(2) + 1
			for !hasParity(s.Captures[1], n) {
				n++
			}
			return strconv.Itoa(n)
		}),
		contenttest.NewPredicateSolver(`Which of these are even`, func(_ contenttest.SolverInput, option string) bool { return hasParity("even", evaluateInt(option)) }),
		contenttest.NewSolver(`Which (?:number is|one has an) (odd|even)`, func(s contenttest.SolverInput) string {
			return s.FindOnlyOption(func(option string) bool { return hasParity(s.Captures[1], evaluateInt(option)) })
		}),
	}}.Run(t)
}

var operatorReplacer = strings.NewReplacer("add", "+", "take away", "-")

func evaluateInt(text string) int { return int(contenttest.MustEvaluate(text).Num().Int64()) }

func hasParity(parity string, n int) bool { return (n&1 == 1) == (parity == "odd") }

func solveMissingTerm(s contenttest.SolverInput) string {
	terms := strings.Split(s.Display, ", ")
	switch index := slices.Index(terms, "□"); index {
	case 0:
		return "2 × " + terms[1] + " - " + terms[2]
	case len(terms) - 1:
		return "2 × " + terms[index-1] + " - " + terms[index-2]
	default:
		return "(" + terms[index-1] + " + " + terms[index+1] + ") ÷ 2"
	}
}

func TestMisconceptions(t *testing.T) {
	contenttest.AssertMisconceptionsValid(t, addsubtract.ListMisconceptions())
}
