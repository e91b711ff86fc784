package transformations

import (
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
	pairPattern  = regexp.MustCompile(`\((−?\d+), (−?\d+)\)`)
	movePattern  = regexp.MustCompile(`(\d+) (up|down|left|right)`)
	anglePattern = regexp.MustCompile(`\d+°|three-quarter|quarter|half|full`)
)

func findPairs(text string) (pairs outline) {
	for _, match := range pairPattern.FindAllStringSubmatch(text, -1) {
		pairs = append(pairs, parseReal(match[1])+parseReal(match[2])*1i)
	}
	return pairs
}

func formatPairs(o outline) string {
	var pairs []string
	for _, z := range o {
		pairs = append(pairs, item.FormatPoint(int(math.Round(real(z))), int(math.Round(imag(z)))))
	}
	return strings.Join(pairs, "; ")
}

// parseTurn returns the clockwise degrees of the turn in text.
func parseTurn(text string) float64 {
	size := anglePattern.FindString(text)
	degrees, isNamed := map[string]float64{"quarter": 90, "half": 180, "three-quarter": 270, "full": 360}[size]
	if !isNamed {
		degrees = real(parseReal(strings.TrimSuffix(size, "°")))
	}
	if strings.Contains(text, "anticlockwise") {
		return -degrees
	}
	return degrees
}

func parseTranslation(text string) isometry {
	var offset complex128
	for _, move := range movePattern.FindAllStringSubmatch(text, -1) {
		offset += parseReal(move[1]) * map[string]complex128{"up": 1i, "down": -1i, "left": -1, "right": 1}[move[2]]
	}
	return func(z complex128) complex128 { return z + offset }
}

// parseCentre reads the centre from text, or from d if text calls it the dot.
func parseCentre(text string, d *diagram.Diagram) complex128 {
	if strings.Contains(text, "ringed dot") {
		return toComplex(d.Plane.Turn.Centre)
	}
	return append(findPairs(text), 0)[0]
}

// applyCommands transforms o by each clause of commands.
func applyCommands(o outline, commands string, d *diagram.Diagram) outline {
	for command := range strings.SplitSeq(commands, ", then ") {
		switch {
		case strings.Contains(command, "x-axis"):
			o = o.applyIsometry(newReflection(0, 1))
		case strings.Contains(command, "y-axis"):
			o = o.applyIsometry(newReflection(0, 1i))
		case strings.Contains(command, "mirror line"):
			o = o.applyIsometry(newLineReflection(d.Plane.Lines[0]))
		case strings.Contains(command, " about "):
			o = o.applyIsometry(newRotation(parseCentre(command, d), parseTurn(command)))
		default:
			o = o.applyIsometry(parseTranslation(command))
		}
	}
	return o
}

func findShape(plane *diagram.Plane, label string) outline {
	return toOutline(plane.Shapes[slices.IndexFunc(plane.Shapes, func(s diagram.PlaneShape) bool { return s.Label == label })].Vertices)
}

// measureShape returns the length of each side and each diagonal, which fix the angles, the area and the perimeter.
func measureShape(o outline) (lengths []int) {
	for index, a := range o {
		for _, b := range o[:index] {
			lengths = append(lengths, int(math.Round(1000*cmplx.Abs(a-b))))
		}
	}
	return lengths
}

func isInvariant(input contenttest.SolverInput, option string) bool {
	original, image := toOutline(input.Diagram.Plane.Shapes[0].Vertices), toOutline(input.Diagram.Plane.Shapes[1].Vertices)
	switch {
	case formatPairs(applyCommands(original, input.Captures[1], input.Diagram)) != formatPairs(image):
		return false
	case strings.Contains(option, "faces"):
		return image.isTranslationOf(original)
	case strings.Contains(option, "place"), strings.Contains(option, "where"):
		return image[0] == original[0]
	}
	return slices.Equal(measureShape(original), measureShape(image))
}

func solveTileMove(input contenttest.SolverInput) string {
	start, end := findShape(input.Diagram.Plane, "P"), findShape(input.Diagram.Plane, "Q")
	from, to := start.computeCentroid(), end.computeCentroid()
	switch {
	case end.isTranslationOf(start):
		return "a translation"
	case start.mapsOnto(end, newRotation((from+to)/2, 180)):
		return "a rotation"
	case start.mapsOnto(end, newReflection((from+to)/2, (to-from)*1i)):
		return "a reflection"
	case end.isTranslationOf(start.applyIsometry(cmplx.Conj)):
		return "a reflection, then a translation"
	}
	return "no move"
}

func listImageSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`^(.+)\. Plot the corners`, func(input contenttest.SolverInput) string {
			return formatPairs(applyCommands(toOutline(input.Diagram.Plane.Shapes[0].Vertices), input.Captures[1], input.Diagram))
		}),
		contenttest.NewSolver(`^A is the point (\(.+?\))\. (.+)\. What`, func(input contenttest.SolverInput) string {
			return formatPairs(applyCommands(findPairs(input.Captures[1]), input.Captures[2], input.Diagram))
		}),
		contenttest.NewSolver(`^A translation moves`, func(input contenttest.SolverInput) string {
			points := findPairs(input.Prompt)
			return formatPairs(outline{points[2] + points[1] - points[0]})
		}),
		contenttest.NewPredicateSolver(`^(.+), and corner A goes`, isInvariant),
		contenttest.NewPredicateSolver(`Which translation moves`, func(input contenttest.SolverInput, option string) bool {
			return findShape(input.Diagram.Plane, "P").mapsOnto(findShape(input.Diagram.Plane, "Q"), parseTranslation(option))
		}),
		contenttest.NewPredicateSolver(`P is rotated about`, func(input contenttest.SolverInput, option string) bool {
			return findShape(input.Diagram.Plane, "P").mapsOnto(findShape(input.Diagram.Plane, "Q"), newRotation(parseCentre(input.Prompt, input.Diagram), parseTurn(option)))
		}),
		contenttest.NewPredicateSolver(`is a translation of P`, func(input contenttest.SolverInput, option string) bool {
			return findShape(input.Diagram.Plane, option).isTranslationOf(findShape(input.Diagram.Plane, "P"))
		}),
		contenttest.NewSolver(`Which picture shows a reflection`, func(input contenttest.SolverInput) string {
			return input.FindOnlyPanel(func(panel diagram.Diagram) bool {
				return toOutline(panel.Plane.Shapes[0].Vertices).mapsOnto(toOutline(panel.Plane.Shapes[1].Vertices), newLineReflection(panel.Plane.Lines[0]))
			})
		}),
		contenttest.NewSolver(`simplest way to move tile`, solveTileMove),
	}
}
