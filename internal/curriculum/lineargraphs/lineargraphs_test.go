package lineargraphs

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

type solverInput = contenttest.SolverInput

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listPlottingSolvers(), listLineSolvers(), listStorySolvers(), listModelSolvers())}.Run(t)
}

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

var integerPattern = regexp.MustCompile(`−?\d+`)

func parseIntegers(text string) (values []int) {
	for _, match := range integerPattern.FindAllString(text, -1) {
		values = append(values, int(contenttest.MustEvaluate(match).Num().Int64()))
	}
	return values
}

func substituteX(equation string, x int) int {
	return int(contenttest.MustSubstitute(equation, contenttest.Values{"x": big.NewRat(int64(x), 1)}).Num().Int64())
}

func isSatisfiedAt(relation string, x, y int) bool {
	return contenttest.IsSatisfied(relation, contenttest.Values{"x": big.NewRat(int64(x), 1), "y": big.NewRat(int64(y), 1)})
}

// measureFeature returns the y-intercept of equation if description mentions the y-axis or the intercept, and otherwise its gradient.
func measureFeature(description, equation string) int {
	if strings.Contains(description, "y-") {
		return substituteX(equation, 0)
	}
	return substituteX(equation, 1) - substituteX(equation, 0)
}

// findInteger returns the first integer from −20 to 200 that satisfies predicate, or math.MaxInt.
func findInteger(predicate func(int) bool) int {
	for n := -20; n <= 200; n++ {
		if predicate(n) {
			return n
		}
	}
	return math.MaxInt
}

func measureHeight(line diagram.PlaneLine, x int) int {
	return findInteger(func(y int) bool { return line.Contains(diagram.NewGridPoint(x, y)) })
}

func formatPoints(xValues []int, computeY func(int) int) string {
	var texts []string
	for _, x := range xValues {
		texts = append(texts, diagram.NewGridPoint(x, computeY(x)).String())
	}
	return strings.Join(texts, "; ")
}

func listPlottingSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`^Plot the points? of (.+) for x = (.+)\.`, func(input solverInput) string {
			return formatPoints(parseIntegers(input.Captures[2]), func(x int) int { return substituteX(input.Captures[1], x) })
		}),
		contenttest.NewSolver(`has # more .* Shape # has #\. Plot shapes 1 to 4`, func(input solverInput) string {
			return formatPoints([]int{1, 2, 3, 4}, func(x int) int { return input.ParseInt(3) + (x-input.ParseInt(2))*input.ParseInt(1) })
		}),
		contenttest.NewSolver(`^The rule is (.+)\. What is the missing`, func(input solverInput) string {
			rows := input.Diagram.Table.Rows
			return fmt.Sprint(substituteX(input.Captures[1], parseIntegers(rows[0][slices.Index(rows[1], diagram.Unknown)])[0]))
		}),
		contenttest.NewPredicateSolver(`^Which rule fits|^What is the equation of this line`, func(input solverInput, equation string) bool {
			return !slices.ContainsFunc(input.Diagram.Plane.Points, func(p diagram.PlanePoint) bool { return !isSatisfiedAt(equation, p.X, p.Y) })
		}),
		contenttest.NewPredicateSolver(`^Select every point that is on the line (.+)\.`, func(input solverInput, option string) bool {
			coordinates := parseIntegers(option)
			return isSatisfiedAt(input.Captures[1], coordinates[0], coordinates[1])
		}),
	}
}

func listLineSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`gradient of the line through A and B`, func(input solverInput) string {
			a, b := input.Diagram.Plane.Points[0], input.Diagram.Plane.Points[1]
			return big.NewRat(int64(a.Y-b.Y), int64(a.X-b.X)).RatString()
		}),
		contenttest.NewSolver(`^What is the (gradient|y-intercept) of this line`, func(input solverInput) string {
			return fmt.Sprint(measureFeature(input.Captures[1], input.Display))
		}),
		contenttest.NewSolver(`^Find the equation of this line`, func(input solverInput) string {
			line := input.Diagram.Plane.Lines[0]
			return fmt.Sprintf("(%d)x + (%d)", measureHeight(line, 1)-measureHeight(line, 0), measureHeight(line, 0))
		}),
		contenttest.NewPredicateSolver(`^Select every line that (.+) (y = .+)\.`, func(input solverInput, equation string) bool {
			return measureFeature(input.Captures[1], equation) == measureFeature(input.Captures[1], input.Captures[2])
		}),
		contenttest.NewSolver(`^Use the graph to solve (.+)\. What is x`, func(input solverInput) string {
			return fmt.Sprint(findInteger(func(x int) bool { return isSatisfiedAt(input.Captures[1], x, 0) }))
		}),
		// The suite checks that the key is a rearrangement of the inequality.
		contenttest.NewSolver(`^Use the graph to solve (.+[<>≤≥].+)\.`, func(input solverInput) string { return input.Captures[1] }),
		contenttest.NewSolver(`^Which point fits both`, func(input solverInput) string {
			first, second := input.Diagram.Plane.Lines[0], input.Diagram.Plane.Lines[1]
			x := findInteger(func(x int) bool {
				return x >= -axisLimit && measureHeight(first, x) != math.MaxInt && measureHeight(first, x) == measureHeight(second, x)
			})
			return diagram.NewGridPoint(x, measureHeight(first, x)).String()
		}),
	}
}

// measureSlope returns the slope of the segment under the note whose letter ends partName.
func measureSlope(input solverInput, partName string) float64 {
	graph := input.Diagram.LineGraph
	note := graph.Notes[slices.IndexFunc(graph.Notes, func(note diagram.GraphNote) bool { return strings.HasSuffix(partName, note.Text) })]
	points := graph.Series[0].Points
	end := slices.IndexFunc(points, func(p diagram.GraphPoint) bool { return p[0] > note.Point[0] })
	return float64(points[end][1]-points[end-1][1]) / float64(points[end][0]-points[end-1][0])
}

// isEventTrue reports whether the wording of event agrees with the slope of partName.
func isEventTrue(input solverInput, partName, event string) bool {
	hasAnyWord := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(event, word) })
	}
	switch slope := measureSlope(input, partName); {
	case slope == 0:
		return hasAnyWord("Stopped", "No ", "off", "Hovering")
	case slope < 0:
		return hasAnyWord("towards", "used", "Plug out", "Emptying", "Spending", "Coming down")
	case slices.ContainsFunc(input.Stems, func(other string) bool { return measureSlope(input, other) > slope }):
		return hasAnyWord("slowly", "Light", "on low")
	}
	return hasAnyWord("quickly", "Heavy", "on full", "away from home")
}

func listStorySolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`(increase|decrease) from # to # `, func(input solverInput) string {
			values := map[int]int{}
			for _, p := range input.Diagram.LineGraph.Series[0].Points {
				values[p[0]] = p[1]
			}
			change := values[input.ParseInt(3)] - values[input.ParseInt(2)]
			if input.Captures[1] == "decrease" {
				change = -change
			}
			return fmt.Sprint(change)
		}),
		contenttest.NewPairSolver(`^Match each part`, isEventTrue),
		contenttest.NewPredicateSolver(`What does part (.) of`, func(input solverInput, option string) bool { return isEventTrue(input, input.Captures[1], option) }),
		contenttest.NewPredicateSolver(`change fastest`, func(input solverInput, option string) bool {
			return !slices.ContainsFunc(input.Options, func(other string) bool {
				return math.Abs(measureSlope(input, other)) > math.Abs(measureSlope(input, option))
			})
		}),
	}
}

func listModelSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`fee of \$(\d+), plus \$(\d+) .* Write a rule`, func(input solverInput) string { return input.Captures[1] + " + " + input.Captures[2] + "x" }),
		contenttest.NewSolver(`^\D+(\d+)\D+(\d+)\D+Write a rule`, func(input solverInput) string { return input.Captures[1] + " − " + input.Captures[2] + "x" }),
		contenttest.NewSolver(`How many dollars do # `, func(input solverInput) string {
			x, y := input.Diagram.Table.Rows[0], input.Diagram.Table.Rows[1]
			return fmt.Sprintf("%s + (%s − %s) × (%s − %s) ÷ (%s − %s)", y[2], input.Captures[1], x[2], y[2], y[1], x[2], x[1])
		}),
		contenttest.NewSolver(`is (y = .+)\. What is the greatest x`, func(input solverInput) string {
			return fmt.Sprint(findInteger(func(x int) bool { return substituteX(input.Captures[1], x+1) < 0 }))
		}),
		contenttest.NewSolver(`A rival charges`, func(input solverInput) string {
			prices := parseIntegers(input.Prompt)
			return fmt.Sprint(findInteger(func(x int) bool { return prices[0]+prices[1]*x == prices[2]+prices[3]*x }))
		}),
	}
}
