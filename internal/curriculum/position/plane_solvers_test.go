package position

import (
	"fmt"
	"math"
	"math/cmplx"
	"regexp"
	"slices"
	"strings"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

var (
	pairPattern   = regexp.MustCompile(`\((−?\d+), (−?\d+)\)`)
	flightPattern = regexp.MustCompile(`(\d+) m (\w+)`)
)

func findPairs(text string) (pairs []complex128) {
	for _, match := range pairPattern.FindAllStringSubmatch(text, -1) {
		pairs = append(pairs, parseReal(match[1])+parseReal(match[2])*1i)
	}
	return pairs
}

func formatPair(pair complex128) string { return item.FormatPoint(int(real(pair)), int(imag(pair))) }

// scanTriple panics if text does not start with three coordinates.
func scanTriple(text string) (x, y, z int) {
	if _, err := fmt.Sscanf(text, "(%d, %d, %d)", &x, &y, &z); err != nil {
		panic(err)
	}
	return x, y, z
}

func solveSpacePoint(input contenttest.SolverInput) string {
	space := input.Diagram.Space
	if len(space.Box) == 2 {
		near, far := space.Box[0], space.Box[1]
		if expected := fmt.Sprintf("%d units wide, %d deep and %d high. Corner A is at (%d, %d, %d)", far.X-near.X, far.Y-near.Y, far.Z-near.Z, near.X, near.Y, near.Z); !strings.Contains(input.Prompt, expected) {
			return "a box that is " + expected
		}
	}
	p := space.Points[slices.IndexFunc(space.Points, func(p diagram.SpacePoint) bool { return p.Label == input.Captures[1] })]
	return fmt.Sprintf("(%d, %d, %d)", p.X, p.Y, p.Z)
}

func solveFlight(input contenttest.SolverInput) string {
	x, y, z := scanTriple(input.Captures[1])
	flown := map[string]int{}
	for _, match := range flightPattern.FindAllStringSubmatch(input.Prompt, -1) {
		flown[match[2]] = int(real(parseReal(match[1])))
	}
	return fmt.Sprintf("(%d, %d, %d)", x+flown["east"]-flown["west"], y+flown["north"]-flown["south"], z+flown["up"]-flown["down"])
}

func listPlaneSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`coordinates of point (\w)`, func(input contenttest.SolverInput) string {
			points := input.Diagram.Plane.Points
			p := points[slices.IndexFunc(points, func(p diagram.PlanePoint) bool { return p.Label == input.Captures[1] })]
			return item.FormatPoint(p.X, p.Y)
		}),
		contenttest.NewSolver(`^Plot `, func(input contenttest.SolverInput) string {
			return strings.Join(pairPattern.FindAllString(input.Prompt, -1), "; ")
		}),
		contenttest.NewSolver(`Which quadrant`, func(input contenttest.SolverInput) string {
			turns := cmplx.Phase(findPairs(input.Prompt)[0]+sumMoves(input.Prompt)) / (2 * math.Pi)
			return []string{"first", "second", "third", "fourth"}[int(4*(turns+1))%4]
		}),
		contenttest.NewSolver(`A counter is at`, func(input contenttest.SolverInput) string {
			return formatPair(findPairs(input.Prompt)[0] + sumMoves(input.Prompt))
		}),
		contenttest.NewSolver(`ABCD is a rectangle`, func(input contenttest.SolverInput) string {
			corners := findPairs(input.Prompt)
			return formatPair(corners[0] + corners[2] - corners[1])
		}),
		contenttest.NewSolver(`How many units apart`, func(input contenttest.SolverInput) string {
			ends := findPairs(input.Prompt)
			return fmt.Sprint(cmplx.Abs(ends[0] - ends[1]))
		}),
		contenttest.NewSolver(`(?:\(x, y, z\) of|of corner) (\w)\?`, solveSpacePoint),
		contenttest.NewSolver(`A drone is at (.+)`, solveFlight),
		contenttest.NewPredicateSolver(`points are (at the same height|higher|directly).* P(.+)`, func(input contenttest.SolverInput, option string) bool {
			x, y, z := scanTriple(input.Captures[2])
			otherX, otherY, otherZ := scanTriple(option)
			return map[string]bool{"at the same height": otherZ == z, "higher": otherZ > z, "directly": otherX == x && otherY == y}[input.Captures[1]]
		}),
	}
}
