package volume

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

type solverInput = contenttest.SolverInput

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: []contenttest.Solver{
		contenttest.NewSolver(`no hidden gaps`, formatTowerSum),
		contenttest.NewSolver(`# cubes across, # deep and # high`, func(input solverInput) string {
			return strings.Join(input.Captures[1:], " × ") + " − " + formatTowerSum(input)
		}),
		contenttest.NewSolver(`uses # cubes`, func(input solverInput) string { return input.Captures[1] + " ÷ " + formatTowerSum(input) }),
		contenttest.NewExpressionSolver(`# \w+ long, # \w+ wide and # \w+ high`, "{1} × {2} × {3}"),
		contenttest.NewPredicateSolver(`every box that has a volume of #`, func(input solverInput, option string) bool {
			product := strings.ReplaceAll(option, "by", "×")
			return contenttest.MustEvaluate(product).Cmp(contenttest.MustEvaluate(input.Captures[1])) == 0
		}),
		contenttest.NewSolver(`volume of # \w+³\. What is its height`, func(input solverInput) string { return input.Captures[1] + " ÷ " + formatBaseArea(input) }),
		contenttest.NewSolver(`volume of # \w+³\. What is its length`, func(input solverInput) string { return input.Captures[1] + " ÷ " + formatDrawnArea(input) }),
		contenttest.NewSolver(`What is (the|its) volume`, formatDrawnVolume),
		contenttest.NewSolver(`Change # (\S+) to (\S+)\.`, func(input solverInput) string {
			return fmt.Sprintf("%s × %d ÷ %d", input.Captures[1], millilitresByUnit[input.Captures[2]], millilitresByUnit[input.Captures[3]])
		}),
		contenttest.NewSolver(`How many litres does this`, formatDrawnLitres),
		contenttest.NewSolver(`There is # L`, func(input solverInput) string { return input.Captures[1] + " × 10³ ÷ " + formatBaseArea(input) }),
		contenttest.NewSolver(`at # L per minute`, func(input solverInput) string { return formatDrawnLitres(input) + " ÷ " + input.Captures[1] }),
	}}.Run(t)
}

var millilitresByUnit = map[string]int{"cm³": 1, "L": 1e3, "m³": 1e6}

// formatTowerSum adds the towers, where the generator adds the layers.
func formatTowerSum(input solverInput) string {
	total := 0
	for _, height := range slices.Concat(input.Diagram.Cubes.Heights...) {
		total += height
	}
	return strconv.Itoa(total)
}

// readLabel returns the number in the label of measure.
func readLabel(input solverInput, measure diagram.PrismMeasure) string {
	return strings.TrimSuffix(input.Diagram.Prism.FormatLabel(measure), " "+input.Diagram.Prism.Unit)
}

func formatBaseArea(input solverInput) string {
	return "(" + readLabel(input, diagram.PrismWidth) + " × " + readLabel(input, diagram.PrismLength) + ")"
}

// formatDrawnArea measures the polygon that is drawn as the front face, in the unit of its labels.
func formatDrawnArea(input solverInput) string {
	prism := input.Diagram.Prism
	return fmt.Sprintf("(%.1f ÷ 100^%d)", math.Abs(diagram.ComputeSignedArea(prism.ListProfile()...)), prism.Places)
}

func formatDrawnVolume(input solverInput) string {
	return formatDrawnArea(input) + " × " + readLabel(input, diagram.PrismLength)
}

func formatDrawnLitres(input solverInput) string {
	return fmt.Sprintf("%s × %d ÷ %d", formatDrawnVolume(input), millilitresByUnit[input.Diagram.Prism.Unit+"³"], millilitresByUnit["L"])
}
