package position

import (
	"fmt"
	"math/cmplx"
	"regexp"
	"slices"
	"strings"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

// The solvers hold a position as a complex number, so that a right turn is a product with −i.
var stepByWord = map[string]complex128{
	"up": 1i, "above": 1i, "north": 1i, "down": -1i, "below": -1i, "south": -1i, "left": -1, "left of": -1, "west": -1, "right": 1, "right of": 1, "east": 1,
	"north-east": 1 + 1i, "north-west": -1 + 1i, "south-east": 1 - 1i, "south-west": -1 - 1i,
}

var (
	movePattern     = regexp.MustCompile(`(\d+) (?:squares? )?(up|down|left|right|north|south|east|west)`)
	relationPattern = regexp.MustCompile(`The ([a-z ]+) is (above|below|left of|right of) the ([a-z ]+)\.`)
	commandPattern  = regexp.MustCompile(`forward (\d)|turn (left|right)`)
)

func toComplex(p diagram.GridPoint) complex128 { return complex(float64(p.X), float64(p.Y)) }

func parseReal(text string) complex128 {
	value, _ := contenttest.MustEvaluate(text).Float64()
	return complex(value, 0)
}

// locateName returns the position of the robot, a landmark or a label, or NaN if grid has none called name.
func locateName(grid *diagram.GridMap, name string) complex128 {
	if name == "robot" {
		return toComplex(grid.Robot.GridPoint)
	}
	for _, landmark := range grid.Landmarks {
		if landmark.Name == name {
			return toComplex(landmark.GridPoint)
		}
	}
	for _, square := range grid.Squares {
		if square.Label == name {
			return toComplex(square.GridPoint)
		}
	}
	return cmplx.NaN()
}

func sumMoves(text string) (sum complex128) {
	for _, match := range movePattern.FindAllStringSubmatch(text, -1) {
		sum += parseReal(match[1]) * stepByWord[match[2]]
	}
	return sum
}

func parseReference(text string) complex128 {
	return complex(float64(text[0]-'A'), float64(text[1]-'1'))
}

// newPlaceSolver solves a choice of the name at the position that locate returns.
func newPlaceSolver(pattern string, locate func(grid *diagram.GridMap, captures []string) complex128) contenttest.Solver {
	return contenttest.NewPredicateSolver(pattern, func(input contenttest.SolverInput, option string) bool {
		return locateName(input.Diagram.Map, option) == locate(input.Diagram.Map, input.Captures)
	})
}

// newMapSolver is contenttest.NewPredicateSolver for a question with a map.
func newMapSolver(pattern string, fits func(grid *diagram.GridMap, captures []string, option string) bool) contenttest.Solver {
	return contenttest.NewPredicateSolver(pattern, func(input contenttest.SolverInput, option string) bool {
		return fits(input.Diagram.Map, input.Captures, option)
	})
}

func followCommands(grid *diagram.GridMap, captures []string) complex128 {
	position, facing := locateName(grid, "robot"), toComplex(grid.Robot.Facing)
	for _, command := range commandPattern.FindAllStringSubmatch(captures[1], -1) {
		if command[1] == "" {
			facing *= stepByWord[command[2]] * -1i
		} else {
			position += facing * parseReal(command[1])
		}
	}
	return position
}

func solvePlanChoice(input contenttest.SolverInput) string {
	return input.FindOnlyPanel(func(panel diagram.Diagram) bool {
		return !slices.ContainsFunc(relationPattern.FindAllStringSubmatch(input.Prompt, -1), func(clue []string) bool {
			return locateName(panel.Map, clue[1])-locateName(panel.Map, clue[3]) != stepByWord[clue[2]]
		})
	})
}

func listMapSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		newPlaceSolver(`just (above|below|left of|right of) the ([a-z ]+)[?.]`, func(grid *diagram.GridMap, captures []string) complex128 {
			return locateName(grid, captures[2]) + stepByWord[captures[1]]
		}),
		newPlaceSolver(`between the (.+) and the (.+)\?`, func(grid *diagram.GridMap, captures []string) complex128 {
			return (locateName(grid, captures[1]) + locateName(grid, captures[2])) / 2
		}),
		newPlaceSolver(`In the (\w+) row, what is (\d)\w+ from the (\w+)`, func(grid *diagram.GridMap, captures []string) complex128 {
			x := map[string]complex128{"left": parseReal(captures[2]) - 1, "right": complex(float64(grid.ColumnCount), 0) - parseReal(captures[2])}[captures[3]]
			return x + map[string]complex128{"middle": 1i, "top": 2i}[captures[1]]
		}),
		newPlaceSolver(`Go (.+)\. Where does the (robot)`, func(grid *diagram.GridMap, captures []string) complex128 {
			return locateName(grid, captures[2]) + sumMoves(captures[1])
		}),
		newPlaceSolver(`goes (.+) from the ([a-z ]+)\. Which spot`, func(grid *diagram.GridMap, captures []string) complex128 {
			return locateName(grid, captures[2]) + sumMoves(captures[1])
		}),
		newPlaceSolver(`Start at the (\w+)\. (.+)`, func(grid *diagram.GridMap, captures []string) complex128 {
			return locateName(grid, captures[1]) + sumMoves(captures[2])
		}),
		newPlaceSolver(`faces the ([a-z ]+)\. What is on the robot.s (\w+)`, func(grid *diagram.GridMap, captures []string) complex128 {
			robot := locateName(grid, "robot")
			return robot + (locateName(grid, captures[1])-robot)*stepByWord[captures[2]]*-1i
		}),
		newPlaceSolver(`Move it: (.+)`, followCommands),
		newMapSolver(`Where is the (\w+)\?`, func(grid *diagram.GridMap, captures []string, option string) bool {
			relation, other, _ := strings.Cut(option, " the ")
			return locateName(grid, other)+stepByWord[relation] == locateName(grid, captures[1])
		}),
		newMapSolver(`(?:can|from) the (\w+) (?:get )?to the (\w+)\?`, func(grid *diagram.GridMap, captures []string, option string) bool {
			return locateName(grid, captures[1])+sumMoves(option) == locateName(grid, captures[2])
		}),
		newMapSolver(`direction is the (\w+) from the (\w+)`, func(grid *diagram.GridMap, captures []string, option string) bool {
			ratio := (locateName(grid, captures[1]) - locateName(grid, captures[2])) / stepByWord[option]
			return real(ratio) > 0 && imag(ratio) == 0
		}),
		newMapSolver(`faces the (\w+)\. It makes a (\S+) turn (\w+)`, func(grid *diagram.GridMap, captures []string, option string) bool {
			turn := map[string]complex128{"quarter": 1i, "half": -1, "three-quarter": -1i}[captures[2]]
			if captures[3] == "clockwise" {
				turn = cmplx.Conj(turn)
			}
			return (locateName(grid, captures[1])-locateName(grid, "robot"))*turn == stepByWord[option]
		}),
		newMapSolver(`grid reference of the (\w+)`, func(grid *diagram.GridMap, captures []string, option string) bool {
			return parseReference(option) == locateName(grid, captures[1])
		}),
		newMapSolver(`The shaded path joins`, func(grid *diagram.GridMap, _ []string, option string) bool {
			return slices.ContainsFunc(grid.Squares, func(square diagram.MapSquare) bool { return toComplex(square.GridPoint) == parseReference(option) })
		}),
		contenttest.NewSolver(`steps along the path`, func(input contenttest.SolverInput) string {
			return fmt.Sprintf("%d - 1", len(input.Diagram.Map.Squares))
		}),
		contenttest.NewSolver(`Which plan shows this`, solvePlanChoice),
		contenttest.NewSolver(`Start in (\w\d)\. (.+)`, func(input contenttest.SolverInput) string {
			end := parseReference(input.Captures[1]) + sumMoves(input.Captures[2])
			return fmt.Sprintf("%c%.0f", 'A'+int(real(end)), imag(end)+1)
		}),
		contenttest.NewSolver(` in (.+)\. Mark the square`, func(input contenttest.SolverInput) string {
			return strings.NewReplacer(", ", "; ", " and ", "; ").Replace(input.Captures[1])
		}),
	}
}
