package circles

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listPartSolvers(), listCircleSolvers(), listTriangleSolvers())}.Run(t)
}

// classifyLine names the straight line ends by its length and its distance from the centre O of the first circle of figure.
func classifyLine(figure *diagram.Geometry, ends string) string {
	radius, length := figure.Arcs[0].Radius, figure.MeasureLength(ends)
	switch {
	case strings.Contains(ends, "O") && math.Abs(length-radius) < 0.01:
		return "radius"
	case math.Abs(length-2*radius) < 0.01:
		return "diameter"
	}
	return "chord"
}

func listPartSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`highlighted part called`, func(input contenttest.SolverInput) string {
			figure := input.Diagram.Geometry
			switch last := figure.Arcs[len(figure.Arcs)-1]; {
			case len(figure.Segments) > 0:
				return classifyLine(figure, figure.Segments[0].Ends)
			case last.Sweep == 0:
				return "circumference"
			case last.IsOpen:
				return "arc"
			}
			return "sector"
		}),
		contenttest.NewPredicateSolver(`Which line is a (\w+)`, func(input contenttest.SolverInput, option string) bool {
			return classifyLine(input.Diagram.Geometry, option) == input.Captures[1]
		}),
		contenttest.NewExpressionSolver(`a radius of # \w+\. What is its diameter`, "{1} + {1}"),
		contenttest.NewExpressionSolver(`a diameter of # \w+\. What is its radius`, "0.5 × {1}"),
		contenttest.NewExpressionSolver(`These # .* radius of # cm\. How long is the box`, "{1} × ({2} + {2})"),
		contenttest.NewExpressionSolver(`These # .* box that is # cm long`, "{2} ÷ ({1} + {1})"),
	}
}

// parseRadius returns the radius from Captures[1], which names a length, and Captures[2], which is its value.
func parseRadius(input contenttest.SolverInput) float64 {
	if input.Captures[1] == "diameter" {
		return input.ParseFloat(2) / 2
	}
	return input.ParseFloat(2)
}

// newDrawnCircleSolver returns a solver that is given the radius of the first arc that is drawn, and its fraction of a turn.
func newDrawnCircleSolver(pattern string, solve func(radius, fraction float64) float64) contenttest.Solver {
	return contenttest.NewSolver(pattern, func(input contenttest.SolverInput) string {
		figure := input.Diagram.Geometry
		return contenttest.FormatMeasure(solve(figure.Arcs[0].Radius*contenttest.MeasureScale(figure), figure.Arcs[0].SweepDegrees()/360), 4)
	})
}

func listCircleSolvers() []contenttest.Solver {
	const given = `a (radius|diameter) of # \w+\. `
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(given+`Which is the best estimate`, func(input contenttest.SolverInput, option string) bool {
			estimate, _, _ := diagram.ParseGeometryLabel(option)
			return math.Abs(estimate/(2*math.Pi*parseRadius(input))-1) < 0.1
		}),
		contenttest.NewSolver(given+`How many metres does it roll in # turns`, func(input contenttest.SolverInput) string {
			return contenttest.FormatMeasure(0.0628*parseRadius(input)*input.ParseFloat(3), 4)
		}),
		contenttest.NewSolver(given+`.*(around it|one full turn)`, func(input contenttest.SolverInput) string {
			return contenttest.FormatMeasure(6.28*parseRadius(input), 4)
		}),
		contenttest.NewSolver(given+`.*cover`, func(input contenttest.SolverInput) string {
			return contenttest.FormatMeasure(3.14*math.Pow(parseRadius(input), 2), 4)
		}),
		contenttest.NewExpressionSolver(`circumference of # \w+\. What is its diameter`, "{1} ÷ 3.14"),
		contenttest.NewExpressionSolver(`circumference of # \w+\. What is its radius`, "{1} ÷ 6.28"),
		contenttest.NewExpressionSolver(`exactly #π .* its radius`, "√{1}"),
		contenttest.NewExpressionSolver(`exactly #π .* its diameter`, "√(4 × {1})"),
		contenttest.NewExpressionSolver(`radii of # \w+ and # .* ring`, "({1} + {2}) × ({1} − {2})"),
		contenttest.NewSolver(`whole circle covers #`, func(input contenttest.SolverInput) string {
			return input.Captures[1] + " × " + contenttest.FormatMeasure(input.Diagram.Geometry.Arcs[0].Sweep, 0) + " ÷ 360"
		}),
		contenttest.NewSolver(`What fraction of a whole circle`, func(input contenttest.SolverInput) string {
			return contenttest.FormatMeasure(input.Diagram.Geometry.Arcs[0].Sweep, 0) + " ÷ 360"
		}),
		newDrawnCircleSolver(`circumference of this|arc of this`, func(radius, fraction float64) float64 { return 6.28 * radius * fraction }),
		newDrawnCircleSolver(`perimeter of this sector`, func(radius, fraction float64) float64 { return radius * (2 + 6.28*fraction) }),
		newDrawnCircleSolver(`area of this (circle|sector)`, func(radius, fraction float64) float64 { return radius * (6.28 * radius * fraction) / 2 }),
	}
}

// formatRoundedAsAsked rounds length to one decimal place if the prompt says so, and otherwise keeps two more.
func formatRoundedAsAsked(input contenttest.SolverInput, length float64) string {
	if strings.Contains(input.Prompt, "round to 1 decimal place") {
		return contenttest.FormatMeasure(length, 1)
	}
	return contenttest.FormatMeasure(length, 3)
}

var slopeFirstPattern = regexp.MustCompile(`How (high|tall)`)

func listTriangleSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`area of the square with the question mark`, func(input contenttest.SolverInput) string {
			figure := input.Diagram.Geometry
			index := slices.IndexFunc(figure.Polygons, func(polygon diagram.GeometryPolygon) bool { return polygon.Label == diagram.Unknown })
			return contenttest.FormatMeasure(figure.LocateAll(figure.Polygons[index].Vertices).ComputeArea(), 1)
		}),
		contenttest.NewSolver(`isosceles`, func(input contenttest.SolverInput) string {
			return formatRoundedAsAsked(input, contenttest.MeasureLabelledLength(input.Diagram.Geometry, diagram.Unknown))
		}),
		contenttest.NewSolver(`side with the question mark`, func(input contenttest.SolverInput) string {
			var known []float64
			for _, segment := range input.Diagram.Geometry.Segments {
				if length, _, isQuantity := diagram.ParseGeometryLabel(segment.Label); isQuantity {
					known = append(known, length)
				}
			}
			isShorter := contenttest.MeasureLabelledLength(input.Diagram.Geometry, diagram.Unknown) < slices.Max(known)
			return formatRoundedAsAsked(input, solveByTrigonometry(slices.Max(known), slices.Min(known), isShorter))
		}),
		contenttest.NewPredicateSolver(`Which triangle is right-angled`, func(_ contenttest.SolverInput, option string) bool {
			var sides []float64
			for number := range answer.FindNumbers(option) {
				side, _ := contenttest.MustEvaluate(number).Float64()
				sides = append(sides, side)
			}
			return math.Abs(diagram.NewTriangleFromSides(sides[0], sides[1], sides[2]).LocateAll("ABC").ComputeInteriorAngle(1)-90) < 0.05
		}),
		contenttest.NewSolver(`# [ck]?m\b\D+# [ck]?m\b`, func(input contenttest.SolverInput) string {
			return formatRoundedAsAsked(input, solveByTrigonometry(input.ParseFloat(1), input.ParseFloat(2), slopeFirstPattern.MatchString(input.Prompt)))
		}),
	}
}

// solveByTrigonometry returns the third side of a right-angled triangle, without squaring either of the others.
func solveByTrigonometry(first, second float64, isFirstHypotenuse bool) float64 {
	if isFirstHypotenuse {
		return first * math.Sin(math.Acos(second/first))
	}
	return first / math.Cos(math.Atan(second/first))
}
