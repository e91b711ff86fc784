package patterns

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listSequenceSolvers(), listMachineSolvers(), listEquationSolvers())}.Run(t)
}

type solverInput = contenttest.SolverInput

// shownTerm is a term that the pupil can read or count.
type shownTerm struct {
	position int
	value    *big.Rat
}

func parseInt(text string) int { return int(contenttest.MustEvaluate(text).Num().Int64()) }

func areEqual(a, b string) bool {
	return contenttest.MustEvaluate(a).Cmp(contenttest.MustEvaluate(b)) == 0
}

// readTerms returns the terms in a flow, a table, panels of squares or a drawing of sticks.
func readTerms(d *diagram.Diagram) (terms []shownTerm) {
	switch {
	case d.Flow != nil:
		for index, label := range d.Flow.ListValues() {
			if label != diagram.Unknown {
				terms = append(terms, shownTerm{index + 1, contenttest.MustEvaluate(label)})
			}
		}
	case d.Table != nil:
		for _, column := range d.Table.ListColumns()[1:] {
			terms = append(terms, shownTerm{parseInt(column[0]), contenttest.MustEvaluate(column[1])})
		}
	case d.Composite != nil:
		for _, panel := range d.Composite.Panels {
			terms = append(terms, shownTerm{parseInt(strings.TrimPrefix(panel.Caption, "Shape ")), big.NewRat(int64(len(panel.Diagram.Squares.ListCells())), 1)})
		}
	default:
		return countSticks(d.Geometry)
	}
	return terms
}

// countSticks counts the segments of length 1 in each connected component, in drawing order.
func countSticks(geometry *diagram.Geometry) (terms []shownTerm) {
	var componentPoints string
	for _, segment := range geometry.Segments {
		if !strings.ContainsAny(componentPoints, segment.Ends) {
			terms = append(terms, shownTerm{len(terms) + 1, new(big.Rat)})
		}
		componentPoints += segment.Ends
		if count := terms[len(terms)-1].value; math.Abs(geometry.MeasureLength(segment.Ends)-1) < .01 {
			count.Add(count, big.NewRat(1, 1))
		}
	}
	return terms
}

// interpolateTerm returns the value at position of the line through the terms of d. It panics unless they are collinear.
func interpolateTerm(d *diagram.Diagram, position int) *big.Rat {
	terms := readTerms(d)
	first, last := terms[0], terms[len(terms)-1]
	interpolate := func(position int) *big.Rat {
		value := new(big.Rat).Sub(last.value, first.value)
		value.Mul(value, big.NewRat(int64(position-first.position), int64(last.position-first.position)))
		return value.Add(value, first.value)
	}
	for _, term := range terms {
		if interpolate(term.position).Cmp(term.value) != 0 {
			panic(fmt.Sprintf("terms %v are not collinear", terms))
		}
	}
	return interpolate(position)
}

func formatRat(value *big.Rat) string { return strings.Replace(value.RatString(), "-", "−", 1) }

func measureStep(d *diagram.Diagram) *big.Rat {
	return new(big.Rat).Sub(interpolateTerm(d, 2), interpolateTerm(d, 1))
}

var ruleWords = strings.NewReplacer("Add", "+", "Take away", "−", "Just multiply by", "×", "Multiply by", "×", ", then add", " +", ", then subtract", " −")

// listByRule returns four terms from first. rule is in words: "Add 3".
func listByRule(first, rule string) []string {
	terms := []string{first}
	for index := range 3 {
		terms = append(terms, formatRat(contenttest.MustEvaluate(terms[index]+" "+ruleWords.Replace(rule))))
	}
	return terms
}

func formatPoints(terms []string) string {
	points := make([]string, len(terms))
	for index, term := range terms {
		points[index] = fmt.Sprintf("(%d, %s)", index+1, term)
	}
	return strings.Join(points, item.PartSeparator)
}

func substitutePosition(rule string, position int64) string {
	return formatRat(contenttest.MustSubstitute(rule, contenttest.Values{"n": big.NewRat(position, 1)}))
}

func listSequenceSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`^What number (is missing|comes next)`, func(input solverInput) string {
			return formatRat(interpolateTerm(input.Diagram, 1+slices.Index(input.Diagram.Flow.ListValues(), diagram.Unknown)))
		}),
		contenttest.NewPredicateSolver(`rule for this pattern`, func(input solverInput, option string) bool {
			values := input.Diagram.Flow.ListValues()
			return areEqual(values[3]+" "+ruleWords.Replace(option), formatRat(interpolateTerm(input.Diagram, 5)))
		}),
		contenttest.NewSolver(`^Start at #\. (.+) each time`, func(input solverInput) string {
			return input.FindOnlyOption(func(option string) bool {
				return slices.Equal(strings.Split(option, ", "), listByRule(input.Captures[1], input.Captures[2]))
			})
		}),
		contenttest.NewSolver(`towers\. Start with #\. (.+) each time`, func(input solverInput) string {
			return strings.Join(listByRule(input.Captures[1], input.Captures[2]), item.PartSeparator)
		}),
		contenttest.NewSolver(`squares are (added|taken away) each time`, func(input solverInput) string {
			step := measureStep(input.Diagram)
			if input.Captures[1] != "added" {
				step.Neg(step)
			}
			return formatRat(step)
		}),
		contenttest.NewSolver(`^The rule is (.+)\. How many sticks are in shape #`, func(input solverInput) string {
			return substitutePosition(input.Captures[1], int64(input.ParseInt(2)))
		}),
		contenttest.NewSolver(`(?:shape with|is the term) #`, func(input solverInput) string {
			return fmt.Sprintf("(%s − %s) ÷ %s + 1", input.Captures[1], formatRat(interpolateTerm(input.Diagram, 1)), formatRat(measureStep(input.Diagram)))
		}),
		contenttest.NewSolver(`(?:will shape|What is its|continues\. How many \D+) #`, func(input solverInput) string {
			return formatRat(interpolateTerm(input.Diagram, input.ParseInt(1)))
		}),
		contenttest.NewPredicateSolver(`^Which (rule turns|machine makes)`, func(input solverInput, option string) bool {
			return !slices.ContainsFunc(readTerms(input.Diagram), func(term shownTerm) bool {
				return !areEqual(fmt.Sprintf("%d %s", term.position, ruleWords.Replace(option)), formatRat(term.value))
			})
		}),
		contenttest.NewSolver(`Write an expression`, func(input solverInput) string {
			return fmt.Sprintf("%s + %s(n − 1)", formatRat(interpolateTerm(input.Diagram, 1)), formatRat(measureStep(input.Diagram)))
		}),
		contenttest.NewSolver(`starts at # and goes up by #\. Plot`, func(input solverInput) string {
			return formatPoints(listByRule(input.Captures[1], "Add "+input.Captures[2]))
		}),
		contenttest.NewSolver(`has the term (.+) at position n\. Plot`, func(input solverInput) string {
			var terms []string
			for index := range int64(4) {
				terms = append(terms, substitutePosition(input.Captures[1], index+1))
			}
			return formatPoints(terms)
		}),
	}
}

// formatOutput returns an expression for the output of the drawn machine.
func formatOutput(input solverInput, value string) string {
	steps := input.Diagram.Flow.Steps
	return fmt.Sprintf("((%s %s) %s)", value, steps[0].Operation, steps[1].Operation)
}

func listMachineSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`input of this machine is #`, func(input solverInput) string { return formatOutput(input, input.Captures[1]) }),
		contenttest.NewSolver(`output of this machine is #`, func(input solverInput) string {
			atZero := formatOutput(input, "0")
			return fmt.Sprintf("(%s − %s) ÷ (%s − %[2]s)", input.Captures[1], atZero, formatOutput(input, "1"))
		}),
		contenttest.NewSolver(`inputs #, # and # go into`, func(input solverInput) string {
			return formatOutput(input, input.Captures[3]) + " − " + formatOutput(input, input.Captures[2])
		}),
	}
}

// sumPan returns the total of the known weights on pan, and the number of unknown ones.
func sumPan(pan diagram.Pan) (total, unknownCount int) {
	for _, weight := range pan.Weights {
		if weight.Label == diagram.Unknown {
			unknownCount++
		} else {
			total += parseInt(weight.Label)
		}
	}
	return total, unknownCount
}

func listEquationSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`every true fact`, func(_ solverInput, option string) bool {
			left, right, _ := strings.Cut(option, " = ")
			return areEqual(left, right)
		}),
		contenttest.NewExpressionSolver(`Then # more .* Now it has #`, "{2} − {1}"),
		contenttest.NewExpressionSolver(`Then # .* Now it has #`, "{2} + {1}"),
		contenttest.NewPredicateSolver(`works out # − # and gets #`, func(input solverInput, option string) bool {
			return areEqual("("+option+") − "+input.Captures[2], input.Captures[3])
		}),
		contenttest.NewSolver(`^The balance is level`, func(input solverInput) string {
			left, _ := sumPan(input.Diagram.Balance.Left)
			right, unknownCount := sumPan(input.Diagram.Balance.Right)
			return fmt.Sprintf("%d ÷ %d", left-right, unknownCount)
		}),
	}
}
