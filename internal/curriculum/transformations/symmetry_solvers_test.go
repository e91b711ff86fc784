package transformations

import (
	"cmp"
	"fmt"
	"math"
	"math/cmplx"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

var tileAnglePattern = regexp.MustCompile(`(?:(\d) )?[a-z]+ \((\d+)°\)`)

// traceDesign returns the corners of a shape or, for a rosette, each tip, each spot and a point on each lopsided arm.
func traceDesign(d *diagram.Diagram) (o outline) {
	if d.Plane != nil {
		return toOutline(d.Plane.Shapes[0].Vertices)
	}
	for index := range d.Rosette.ArmCount {
		tip := cmplx.Rect(1, 2*math.Pi*float64(index)/float64(d.Rosette.ArmCount))
		if o = append(o, tip); slices.Contains(d.Rosette.Spotted, index) {
			o = append(o, tip/2)
		}
		if d.Rosette.Style == diagram.RosettePinwheel || d.Rosette.Style == diagram.RosetteFlags {
			o = append(o, tip*(0.7+0.1i))
		}
	}
	return o
}

// countMirrorLines tries the reflection that takes the first position to each position.
func countMirrorLines(o outline) (count int) {
	centre := o.computeCentroid()
	for _, z := range o {
		if o.mapsOnto(o, newReflection(centre, cmplx.Sqrt((o[0]-centre)*(z-centre)))) && math.Abs(cmplx.Abs(z-centre)-cmplx.Abs(o[0]-centre)) < 1e-6 {
			count++
		}
	}
	return count
}

func computeOrder(o outline, centre complex128) int {
	order := 12
	for !o.mapsOnto(o, newRotation(centre, 360/float64(order))) {
		order--
	}
	return order
}

// completePattern returns the unshaded squares that repeating f reaches from the shaded ones.
func completePattern(grid *diagram.GridMap, f isometry) string {
	var shaded outline
	for _, square := range grid.Squares {
		if square.Tone != diagram.Blank {
			shaded = append(shaded, toComplex(square.GridPoint))
		}
	}
	var added []string
	for index := 0; index < len(shaded); index++ {
		if image := f(shaded[index]); !shaded.has(image) {
			shaded, added = append(shaded, image), append(added, fmt.Sprintf("%c%.0f", 'A'+int(math.Round(real(image))), imag(image)+1))
		}
	}
	return strings.Join(added, "; ")
}

func fitsAroundPoint(input contenttest.SolverInput, option string) bool {
	total := 0
	for _, tile := range tileAnglePattern.FindAllStringSubmatch(option, -1) {
		total += int(real(parseReal(cmp.Or(tile[1], "1")) * parseReal(tile[2])))
	}
	return total == 360 || input.Captures[1] != "fit exactly" && 360%total == 0
}

func listSymmetrySolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`How many lines of symmetry`, func(input contenttest.SolverInput) string {
			return strconv.Itoa(countMirrorLines(traceDesign(input.Diagram)))
		}),
		contenttest.NewSolver(`Which dashed line`, func(input contenttest.SolverInput) string {
			return input.FindOnlyPanel(func(panel diagram.Diagram) bool {
				return traceDesign(&panel).mapsOnto(traceDesign(&panel), newLineReflection(panel.Plane.Lines[0]))
			})
		}),
		contenttest.NewSolver(`so that the dashed line`, func(input contenttest.SolverInput) string {
			line := toComplex(input.Diagram.Map.Mirror)
			return completePattern(input.Diagram.Map, newReflection(line-0.5-0.5i, line*1i))
		}),
		contenttest.NewSolver(`same after a (half|quarter) turn`, func(input contenttest.SolverInput) string {
			squares := input.Diagram.Map.Squares
			dot := squares[slices.IndexFunc(squares, func(square diagram.MapSquare) bool { return square.Label != "" })]
			return completePattern(input.Diagram.Map, newRotation(toComplex(dot.GridPoint), parseTurn(input.Captures[1])))
		}),
		contenttest.NewSolver(`How many times does it match`, func(input contenttest.SolverInput) string {
			return strconv.Itoa(computeOrder(traceDesign(input.Diagram), 0))
		}),
		contenttest.NewSolver(`Which design has rotational`, func(input contenttest.SolverInput) string {
			return input.FindOnlyPanel(func(panel diagram.Diagram) bool { return computeOrder(traceDesign(&panel), 0) > 1 })
		}),
		contenttest.NewPredicateSolver(`the smallest turn`, func(input contenttest.SolverInput, option string) bool {
			return parseTurn(option)*float64(computeOrder(traceDesign(input.Diagram), toComplex(input.Diagram.Plane.Turn.Centre))) == 360
		}),
		contenttest.NewSolver(`How many degrees is the gap`, func(input contenttest.SolverInput) string {
			expression := "360"
			for _, sideCount := range input.Diagram.TileFan.SideCounts {
				expression += fmt.Sprintf(" − 180 × %d ÷ %d", sideCount-2, sideCount)
			}
			return expression
		}),
		contenttest.NewPredicateSolver(`(tessellate on their own|fit exactly)`, fitsAroundPoint),
	}
}
