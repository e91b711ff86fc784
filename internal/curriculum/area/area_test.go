package area

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listTextSolvers(), listChoiceSolvers(), listFigureSolvers())}.Run(t)
}

// listTextSolvers returns the solvers of questions whose prompt has all the data.
func listTextSolvers() []contenttest.Solver {
	const sides = `is # \w+ long and # \w+ wide\. `
	squareMillimetres := map[string]string{"mm²": "1", "cm²": "10²", "m²": "1000²", "ha": "100000²", "hectares": "100000²", "km²": "1000000²"}
	return []contenttest.Solver{
		contenttest.NewExpressionSolver(sides+`How much .* right around`, "2 × {1} + 2 × {2}"),
		contenttest.NewExpressionSolver(sides+`.* gate # m`, "2 × {1} + 2 × {2} − {3}"),
		contenttest.NewExpressionSolver(sides+`Fencing costs #`, "2 × {1} × {3} + 2 × {2} × {3}"),
		contenttest.NewExpressionSolver(sides+`What area of .* to cover`, "{1} × {2}"),
		contenttest.NewExpressionSolver(sides+`.* costs # a square metre`, "{3} × {1} × {2}"),
		contenttest.NewExpressionSolver(`perimeter of # \w+\. It is # \w+ long`, "{1} ÷ 2 − {2}"),
		contenttest.NewExpressionSolver(`area of # cm²\. .* # times as long and # times as wide`, "{1} × {2} × {3}"),
		contenttest.NewSolver(`Convert # (\S+) to (\S+)\.`, func(input contenttest.SolverInput) string {
			return input.Captures[1] + " × " + squareMillimetres[input.Captures[2]] + " ÷ " + squareMillimetres[input.Captures[3]]
		}),
		contenttest.NewSolver(`is # (\w+) long and # \w+ wide\. What is its area in (\S+)\?`, func(input contenttest.SolverInput) string {
			return input.Captures[1] + " × " + input.Captures[3] + " × " + squareMillimetres[input.Captures[2]+"²"] + " ÷ " + squareMillimetres[input.Captures[4]]
		}),
		contenttest.NewSolver(`has # m of fence for`, func(input contenttest.SolverInput) string {
			greatest := 0.0
			for width := 1.0; 2*width < input.ParseFloat(1); width++ {
				greatest = max(greatest, width*(input.ParseFloat(1)-2*width)/2)
			}
			return contenttest.FormatMeasure(greatest, 0)
		}),
	}
}

var (
	edgeJobPattern    = regexp.MustCompile(`around|lap|frame|boundary|border|skirting`)
	smallThingPattern = regexp.MustCompile(`card|lunch box|handkerchief|coaster|photo|phone|pencil case|toast`)
)

func listChoiceSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`best thing to measure`, func(input contenttest.SolverInput, option string) bool {
			return strings.HasPrefix(option, "Perimeter") == edgeJobPattern.MatchString(input.Prompt) && strings.Contains(option, " cm") == smallThingPattern.MatchString(input.Prompt)
		}),
		contenttest.NewSolver(`Which shape has the greatest area`, func(input contenttest.SolverInput) string {
			return input.FindOnlyPanel(func(candidate diagram.Diagram) bool {
				return !slices.ContainsFunc(input.Diagram.Composite.Panels, func(panel diagram.Panel) bool {
					return measureArea(panel.Diagram.Geometry) > measureArea(candidate.Geometry)
				})
			})
		}),
		contenttest.NewSolver(`area of # cm² and a perimeter of # cm`, func(input contenttest.SolverInput) string {
			return input.FindOnlyPanel(func(candidate diagram.Diagram) bool {
				return measureArea(candidate.Geometry) == input.ParseFloat(1) && measurePerimeter(candidate.Geometry) == input.ParseFloat(2)
			})
		}),
		contenttest.NewSolver(`Pen A has # m .* Pen B has # m`, func(input contenttest.SolverInput) string {
			first, second := input.Diagram.Composite.Panels[0].Diagram.Geometry, input.Diagram.Composite.Panels[1].Diagram.Geometry
			switch {
			case measurePerimeter(first) != input.ParseFloat(1) || measurePerimeter(second) != input.ParseFloat(2):
				return "the stated perimeters are not the drawn ones"
			case measureArea(first) > measureArea(second):
				return "Pen A"
			case measureArea(first) < measureArea(second):
				return "Pen B"
			}
			return "They are equal"
		}),
		contenttest.NewPredicateSolver(`best estimate of its area`, func(input contenttest.SolverInput, option string) bool {
			oval := input.Diagram.Geometry.Arcs[0]
			estimate, _ := contenttest.MustEvaluate(option).Float64()
			return math.Abs(estimate-math.Pi*oval.Radius*oval.VerticalRadius) < 4
		}),
		contenttest.NewPredicateSolver(`Which calculation gives the area`, func(input contenttest.SolverInput, option string) bool {
			return contenttest.MustEvaluate(option).RatString() == contenttest.FormatMeasure(measureArea(input.Diagram.Geometry), 1)
		}),
	}
}

// newFigureSolver returns a solver that measures the drawing. Drawn coordinates are rounded, so the result is too.
func newFigureSolver(pattern string, solve func(input contenttest.SolverInput, figure *diagram.Geometry) float64) contenttest.Solver {
	return contenttest.NewSolver(pattern, func(input contenttest.SolverInput) string {
		return contenttest.FormatMeasure(solve(input, input.Diagram.Geometry), 1)
	})
}

// measureUnknown returns the drawn length of the side with a question mark, or NaN unless stated equals drawn.
func measureUnknown(figure *diagram.Geometry, stated, drawn float64) float64 {
	if math.Abs(stated-drawn) > 0.05 {
		return math.NaN()
	}
	return contenttest.MeasureLabelledLength(figure, diagram.Unknown)
}

func listFigureSolvers() []contenttest.Solver {
	type solverInput = contenttest.SolverInput
	return []contenttest.Solver{
		newFigureSolver(`perimeter of this shape is #`, func(input solverInput, figure *diagram.Geometry) float64 {
			return measureUnknown(figure, input.ParseFloat(1), measurePerimeter(figure))
		}),
		newFigureSolver(`has an area of #`, func(input solverInput, figure *diagram.Geometry) float64 {
			return measureUnknown(figure, input.ParseFloat(1), measureArea(figure))
		}),
		newFigureSolver(`^How long is the missing side`, func(_ solverInput, figure *diagram.Geometry) float64 {
			return contenttest.MeasureLabelledLength(figure, diagram.Unknown)
		}),
		newFigureSolver(`bent into an? (\w+)`, func(input solverInput, figure *diagram.Geometry) float64 {
			return measurePerimeter(figure) / map[string]float64{"triangle": 3, "square": 4, "pentagon": 5, "hexagon": 6, "octagon": 8}[input.Captures[1]]
		}),
		newFigureSolver(`costs # a square metre`, func(input solverInput, figure *diagram.Geometry) float64 {
			return math.Round(10*measureArea(figure)) / 10 * input.ParseFloat(1)
		}),
		newFigureSolver(`paint covers #`, func(input solverInput, figure *diagram.Geometry) float64 {
			return measureArea(figure) / input.ParseFloat(1)
		}),
		newFigureSolver(`path is # m wide`, func(input solverInput, figure *diagram.Geometry) float64 {
			// A border is as long as its centre line, which is shorter than its outside edge by one width at each corner.
			width := input.ParseFloat(1)
			if area := width * (measurePerimeter(figure) - 4*width); area == measureArea(figure) {
				return area
			}
			return math.NaN()
		}),
		newFigureSolver(`What is the perimeter`, func(_ solverInput, figure *diagram.Geometry) float64 { return measurePerimeter(figure) }),
		newFigureSolver(`What is the area`, func(_ solverInput, figure *diagram.Geometry) float64 { return measureArea(figure) }),
	}
}

// measureArea returns the area of the outlined, shaded polygons of figure, less that of its holes.
func measureArea(figure *diagram.Geometry) (area float64) {
	for _, polygon := range figure.Polygons {
		switch polygonArea := figure.LocateAll(polygon.Vertices).ComputeArea(); {
		case polygon.HasNoOutline || polygon.Tone == diagram.Removed || polygon.Tone == diagram.Highlighted:
		case polygon.Tone == diagram.Blank:
			area -= polygonArea
		default:
			area += polygonArea
		}
	}
	return area * math.Pow(contenttest.MeasureScale(figure), 2)
}

func measurePerimeter(figure *diagram.Geometry) float64 {
	return figure.LocateAll(figure.Polygons[0].Vertices).ComputePerimeter() * contenttest.MeasureScale(figure)
}
