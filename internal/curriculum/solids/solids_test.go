package solids

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

type solverInput = contenttest.SolverInput

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listNamingSolvers(), listSectionSolvers(), listSquareSolvers())}.Run(t)
}

var (
	sideCountsByPrefix = map[string]int{"tri": 3, "squ": 4, "rec": 4, "cub": 4, "pen": 5, "hex": 6, "oct": 8}
	// solidNamesByClue has a distinguishing phrase of each object and of each use.
	solidNamesByClue = map[string]string{
		"basketball|marble|every direction|no flat face":           "sphere",
		"tin of|drum|rolling pin|flat ends|flat circle|same width": "cylinder",
		"party|funnel|round at the bottom|round, and narrow":       "cone",
		"a die|six matching":         "cube",
		"brick|cereal|on every side": "rectangular prism",
		"tent|wedge|ridge|ramp":      "triangular prism",
		"tower|four flat slopes":     "square pyramid",
	}
	drawingNamesByClue = map[string]string{"fold|flat piece": "A net", "floor|paths|ground": "A top view", "height|how high": "A front view", "one picture|look solid": "A 3D drawing"}
)

// findByClue returns the names whose alternatives, which are separated by "|", occur in text.
func findByClue(namesByClue map[string]string, text string) string {
	var names []string
	for clues, name := range namesByClue {
		if slices.ContainsFunc(strings.Split(clues, "|"), func(clue string) bool { return strings.Contains(text, clue) }) {
			names = append(names, name)
		}
	}
	return strings.Join(names, " or ")
}

// isNameOf reports whether name is true of solid. A cube is also a rectangular prism.
func isNameOf(name string, solid *diagram.Solid) bool {
	if name == "cube" {
		return solid.Kind == diagram.PrismSolid && solid.Depth == solid.Width && solid.Length == solid.Width
	}
	return strings.HasSuffix(name, string(solid.Kind)) && sideCountsByPrefix[name[:3]] == solid.SideCount
}

// countDrawnParts counts the distinct corners and lines of the drawing, and gets the faces from Euler's formula.
func countDrawnParts(solid *diagram.Solid, part string) int {
	projection := solid.Project()
	vertices, edges := map[diagram.SolidPoint]bool{}, map[[2]diagram.SolidPoint]bool{}
	for index, point := range projection.Base {
		top, next := projection.Top[index], (index+1)%len(projection.Base)
		vertices[point], vertices[top] = true, true
		for _, edge := range [][2]diagram.SolidPoint{{point, top}, {point, projection.Base[next]}, {top, projection.Top[next]}} {
			if edge[0] != edge[1] {
				edges[edge] = true
			}
		}
	}
	return map[byte]int{'v': len(vertices), 'e': len(edges), 'f': 2 + len(edges) - len(vertices)}[part[0]]
}

func getPanel(input solverInput, letter string) diagram.Diagram {
	panels := input.Diagram.Composite.Panels
	return panels[slices.IndexFunc(panels, func(panel diagram.Panel) bool { return panel.Caption == letter })].Diagram
}

func hasFeature(input solverInput, letter string) bool {
	solid := getPanel(input, letter).Solid
	isCurved := slices.Contains([]diagram.SolidKind{"cone", "cylinder", "sphere"}, solid.Kind)
	return map[string]bool{
		"can roll": isCurved, "has only flat faces": !isCurved, "has a flat face that is a circle": isCurved && solid.Kind != "sphere",
		"has a triangle as a face": solid.Kind == "pyramid" || solid.SideCount == 3, "is a pyramid": solid.Kind == "pyramid", "is a prism": solid.Kind == "prism",
	}[input.Captures[1]]
}

func listNamingSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`What is the solid called|Which solid does it make`, func(input solverInput, name string) bool { return isNameOf(name, input.Diagram.Solid) }),
		contenttest.NewPredicateSolver(`(?:Which of these is|net folds into) an? (.+)\?`, func(input solverInput, letter string) bool {
			return isNameOf(input.Captures[1], getPanel(input, letter).Solid)
		}),
		contenttest.NewPredicateSolver(`Tick every solid that (.+)\.`, hasFeature),
		contenttest.NewSolver(`most like|Which solid suits`, func(input solverInput) string { return findByClue(solidNamesByClue, input.Prompt) }),
		contenttest.NewSolver(`Which kind of drawing`, func(input solverInput) string { return findByClue(drawingNamesByClue, input.Prompt) }),
		contenttest.NewSolver(`(?:How many|each) (face|edge|vert)`, func(input solverInput) string {
			return fmt.Sprint(countDrawnParts(input.Diagram.Solid, input.Captures[1]))
		}),
		contenttest.NewPredicateSolver(`Which solid has # (\w+) and # (\w+)`, func(input solverInput, letter string) bool {
			solid := getPanel(input, letter).Solid
			return countDrawnParts(solid, input.Captures[2]) == input.ParseInt(1) && countDrawnParts(solid, input.Captures[4]) == input.ParseInt(3)
		}),
	}
}

// isNarrowing reports whether the top of the drawing of solid is a single point.
func isNarrowing(solid *diagram.Solid) bool { return len(slices.Compact(solid.Project().Top)) == 1 }

// fitsShapes reports whether the solid called name has a base of shape, and narrows only if isPointed.
func fitsShapes(name, shape string, isPointed bool) bool {
	return sideCountsByPrefix[name[:3]] == sideCountsByPrefix[shape[:3]] && isPointed == (name == "cone" || strings.HasSuffix(name, "pyramid"))
}

func listSectionSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`parallel to its base\. What shape`, func(input solverInput, option string) bool {
			shape := option[strings.LastIndex(option, " ")+1:]
			return shape != "oval" && sideCountsByPrefix[shape[:3]] == input.Diagram.Solid.SideCount
		}),
		contenttest.NewSolver(`straight down through the middle`, func(input solverInput) string {
			return map[bool]string{true: "It is a triangle", false: "It is a rectangle"}[isNarrowing(input.Diagram.Solid)]
		}),
		contenttest.NewSolver(`parallel cut (higher|lower)`, func(input solverInput) string {
			if !isNarrowing(input.Diagram.Solid) {
				return "Same shape and same size"
			}
			return "Same shape, but " + map[string]string{"higher": "smaller", "lower": "larger"}[input.Captures[1]]
		}),
		contenttest.NewPredicateSolver(`cross-sections are (\w+) that (\w+)`, func(input solverInput, name string) bool {
			return fitsShapes(name, input.Captures[1], input.Captures[2] == "get")
		}),
		contenttest.NewPredicateSolver(`outline is an? (\w+) from the top, and an? (\w+)`, func(input solverInput, name string) bool {
			return fitsShapes(name, input.Captures[1], input.Captures[2] == "triangle") && (name == "sphere") == (input.Captures[2] == "circle")
		}),
	}
}
