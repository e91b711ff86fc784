package angles

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

type solverInput = contenttest.SolverInput

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listTurnSolvers(), listSizeSolvers(), listFactSolvers())}.Run(t)
}

var degreesByTurn = map[string]int{"quarter": 90, "half": 180, "three-quarter": 270, "full": 360}

// findFacedLandmark turns a heading in degrees, in the direction that the prompt names.
func findFacedLandmark(input solverInput, degrees int) string {
	if strings.Contains(input.Prompt, "anticlockwise") {
		degrees = 720 - degrees
	}
	turn := input.Diagram.Turn
	return string(turn.Landmarks[(90*turn.Start+degrees)%360/90])
}

func listTurnSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`^Make a (\S+) turn`, func(input solverInput) string { return findFacedLandmark(input, degreesByTurn[input.Captures[1]]) }),
		contenttest.NewPredicateSolver(`^How far did`, func(input solverInput, option string) bool {
			return degreesByTurn[strings.TrimSuffix(option, " turn")] == 90*input.Diagram.Turn.QuarterCount
		}),
		contenttest.NewSolver(`^Which shows a (\S+) turn`, func(input solverInput) string {
			return input.FindOnlyPanel(func(d diagram.Diagram) bool { return 90*d.Turn.QuarterCount == degreesByTurn[input.Captures[1]] })
		}),
		contenttest.NewSolver(`^Turn \w+ to the (\w+)`, func(input solverInput) string {
			return strconv.Itoa(1 + slices.IndexFunc([]int{90, 180, 270}, func(degrees int) bool { return findFacedLandmark(input, degrees) == input.Captures[1] }))
		}),
		contenttest.NewSolver(`^How many right angles did`, func(input solverInput) string { return strconv.Itoa(input.Diagram.Turn.QuarterCount) }),
		contenttest.NewExpressionSolver(`minute hand .* all the way round`, "360 ÷ 90"),
		contenttest.NewSolver(`minute hand moves from the # to the #`, func(input solverInput) string {
			return fmt.Sprintf("%d × 30 ÷ 90", (input.ParseInt(2)+12-input.ParseInt(1))%12)
		}),
	}
}

func getFanSize(d diagram.Diagram) int { return d.Fan.Angles[0].Degrees }

func nameSize(degrees int) string {
	quarterCount := degrees / 90
	if name, isExact := map[int]string{90: "right angle", 180: "straight angle", 360: "revolution"}[degrees]; isExact {
		return name
	}
	return []string{"acute", "obtuse", "reflex", "reflex"}[quarterCount] + " angle"
}

func parseDegrees(text string) int { return int(contenttest.MustEvaluate(text).Num().Int64()) }

// parseTurnAmount reads an amount such as "a little more than a half turn" or "two and a half right angles".
func parseTurnAmount(text string) (degrees int) {
	words := strings.Fields(text)
	if strings.HasSuffix(text, " turn") {
		return degreesByTurn[words[len(words)-2]] + map[string]int{"more": 1, "less": -1}[words[2]]
	}
	for _, word := range words {
		degrees += map[string]int{"half": 45, "one": 90, "two": 180, "three": 270, "four": 360}[word]
	}
	return degrees
}

func listSizeSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`^Is this angle smaller`, func(input solverInput) string {
			return map[string]string{"acute angle": "smaller", "right angle": "the same", "obtuse angle": "larger"}[nameSize(getFanSize(*input.Diagram))]
		}),
		contenttest.NewSolver(`^Which (?:one|shaded angle) is an? (.+)\?`, func(input solverInput) string {
			return input.FindOnlyPanel(func(d diagram.Diagram) bool { return nameSize(getFanSize(d)) == input.Captures[1] })
		}),
		contenttest.NewSolver(`^Which angle is the (largest|smallest)`, func(input solverInput) string {
			return input.FindOnlyPanel(func(d diagram.Diagram) bool {
				return !slices.ContainsFunc(input.Diagram.Composite.Panels, func(other diagram.Panel) bool {
					return getFanSize(other.Diagram) != getFanSize(d) && getFanSize(other.Diagram) > getFanSize(d) == (input.Captures[1] == "largest")
				})
			})
		}),
		contenttest.NewSolver(`^What is the shaded angle called`, func(input solverInput) string { return nameSize(getFanSize(*input.Diagram)) }),
		contenttest.NewPairSolver(`^Match each shaded angle`, func(input solverInput, stem, partner string) bool {
			return nameSize(getFanSize(input.Diagram.Composite.Panels[stem[0]-'A'].Diagram)) == partner
		}),
		contenttest.NewSolver(` through (.+)\. What is that angle called`, func(input solverInput) string { return nameSize(parseTurnAmount(input.Captures[1])) }),
		contenttest.NewSolver(`(?i)measure the (shaded )?angle`, solverInput.ComputeDiagramValue),
		contenttest.NewPredicateSolver(`drawing an angle of #°`, func(input solverInput, letter string) bool {
			gap := input.Diagram.Protractor.Dots[letter[0]-'A'] - input.Diagram.Protractor.Arms[0]
			return intmath.Abs(gap) == input.ParseInt(1)
		}),
		contenttest.NewSolver(`^Estimate the shaded`, func(input solverInput) string { return strconv.Itoa(getFanSize(*input.Diagram)) }),
		contenttest.NewPredicateSolver(`best estimate`, func(input solverInput, option string) bool {
			return math.Abs(float64(parseDegrees(option)-getFanSize(*input.Diagram))) < 30
		}),
		contenttest.NewSolver(`is about #°`, func(input solverInput) string {
			return input.FindOnlyPanel(func(d diagram.Diagram) bool { return math.Abs(float64(getFanSize(d)-input.ParseInt(1))) < 30 })
		}),
		contenttest.NewPredicateSolver(`^Tick all the (\w+ angle)s`, func(input solverInput, option string) bool {
			return nameSize(parseDegrees(option)) == input.Captures[1]
		}),
	}
}

// measureUnknown returns the drawn size of the angle that is labelled y.
func measureUnknown(input solverInput) string {
	if fan := input.Diagram.Fan; fan != nil {
		return strconv.Itoa(fan.Angles[slices.IndexFunc(fan.Angles, func(angle diagram.FanAngle) bool { return angle.Label == "y" })].Degrees)
	}
	figure := input.Diagram.Geometry
	_, degrees := figure.MeasureAngle(figure.Angles[slices.IndexFunc(figure.Angles, func(angle diagram.GeometryAngle) bool { return angle.Label == "y" })])
	return fmt.Sprintf("%.1f", degrees)
}

// newFanSolver is measureUnknown for a fan that must be drawn with total degrees.
func newFanSolver(pattern string, total int) contenttest.Solver {
	return contenttest.NewSolver(pattern, func(input solverInput) string {
		if actual := slices.Max(input.Diagram.Fan.ListArmOffsets()); actual != total {
			return fmt.Sprintf("a fan of %d degrees", actual)
		}
		return measureUnknown(input)
	})
}

// namePair names two marked angles from the directions in which they open.
func namePair(figure *diagram.Geometry) string {
	var bisectors []diagram.Vector
	for _, angle := range figure.Angles {
		start, sweep := figure.MeasureAngle(angle)
		bisectors = append(bisectors, diagram.NewPolarVector(1, start+sweep/2))
	}
	switch cosine := bisectors[0].Dot(bisectors[1]); {
	case figure.Angles[0].Points[1] == figure.Angles[1].Points[1]:
		return "vertically opposite"
	case cosine > 0.9:
		return "corresponding"
	case cosine < -0.9:
		return "alternate"
	}
	return "co-interior"
}

func addNumbers(text string) (total int) {
	for number := range answer.FindNumbers(text) {
		total += parseDegrees(number)
	}
	return total
}

// formatInteriorSum returns the interior angle sum of a polygon, from the one full turn that its exterior angles make.
func formatInteriorSum(sideCount int) string { return fmt.Sprintf("(180 × %d − 360)", sideCount) }

func listFactSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`Which angles fit|could be the three angles`, func(_ solverInput, option string) bool { return addNumbers(option) == 180 }),
		contenttest.NewPredicateSolver(`y = #°\. Which fact`, func(input solverInput, option string) bool {
			var marked []int
			for _, angle := range input.Diagram.Fan.Angles {
				if angle.Label != "" {
					marked = append(marked, angle.Degrees)
				}
			}
			if strings.HasPrefix(option, "Vertically") {
				return len(input.Diagram.Fan.Angles) == 4 && marked[0] == marked[1]
			}
			return addNumbers(fmt.Sprint(marked)) == addNumbers(option) && (len(input.Diagram.Fan.Angles) < 4 || marked[0] != marked[1])
		}),
		newFanSolver(`^These angles are on a straight line`, 180), newFanSolver(`make a right angle`, 90), newFanSolver(`round a point|lines cross`, 360),
		contenttest.NewSolver(`Find angle y`, measureUnknown),
		contenttest.NewSolver(`^What kind of pair`, func(input solverInput) string { return namePair(input.Diagram.Geometry) }),
		contenttest.NewPredicateSolver(`Are those two parallel`, func(input solverInput, option string) bool {
			figure := input.Diagram.Geometry
			isParallel := math.Abs(figure.ComputeDisplacement("AB").Cross(figure.ComputeDisplacement("CD"))) < 0.1
			return strings.HasPrefix(option, "Yes") == isParallel && strings.Contains(option, "180") == (namePair(figure) == "co-interior")
		}),
		contenttest.NewSolver(`of this polygon add to`, func(input solverInput) string { return formatInteriorSum(len(input.Diagram.Geometry.Points)) }),
		contenttest.NewSolver(`polygon with # sides add to`, func(input solverInput) string { return formatInteriorSum(input.ParseInt(1)) }),
		contenttest.NewExpressionSolver(`regular polygon with # sides`, "180 − 360 ÷ {1}"),
		contenttest.NewExpressionSolver(`add to #°\. How many sides`, "({1} + 360) ÷ 180"),
	}
}
