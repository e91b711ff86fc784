package ratio

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/contenttest"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: []contenttest.Solver{
		contenttest.NewSolver(`ratio of (un)?shaded parts`, func(input contenttest.SolverInput) string {
			bar := input.Diagram.Bars[0]
			return formatRatio(input.Captures[1] == "", bar.ShadedCount, bar.PartCount-bar.ShadedCount)
		}),
		contenttest.NewSolver(`has # (\w+) and # \w+\. Write the ratio of (\w+)`, func(input contenttest.SolverInput) string {
			return formatRatio(input.Captures[2] == input.Captures[4], input.ParseInt(1), input.ParseInt(3))
		}),
		contenttest.NewSolver(`has # \D+ There are # (\w+), .* ratio of (\w+)`, func(input contenttest.SolverInput) string {
			return formatRatio(input.Captures[3] == input.Captures[4], input.ParseInt(2), input.ParseInt(1)-input.ParseInt(2))
		}),
		contenttest.NewSolver(`only (\w+) and (\w+), in the ratio ([\d:]+)\. .* are (\w+)`, func(input contenttest.SolverInput) string {
			return formatShareExpression(input.Captures[4], input.Captures[1:3], input.Captures[3])
		}),
		contenttest.NewSolver(`ratio of # (\w+) to # (\w+?)s? in`, func(input contenttest.SolverInput) string {
			sizes := map[string]int{"centimetres metre": 100, "grams kilogram": 1000, "millilitres litre": 1000, "minutes hour": 60}
			return formatRatio(true, input.ParseInt(1), input.ParseInt(3)*sizes[input.Captures[2]+" "+input.Captures[4]])
		}),
		contenttest.NewPredicateSolver(`equivalent to ([\d:]+)`, func(input contenttest.SolverInput, option string) bool {
			return answer.AreEquivalent(option, input.Captures[1])
		}),
		contenttest.NewPairSolver(`has # (\w+) and # (\w+)\. Match`, func(input contenttest.SolverInput, stem, partner string) bool {
			counts := map[string]int{input.Captures[2]: input.ParseInt(1), input.Captures[4]: input.ParseInt(3)}
			if name, isFraction := strings.CutPrefix(stem, "fraction that are "); isFraction {
				return partner == fmt.Sprintf("%d/%d", counts[name], input.ParseInt(1)+input.ParseInt(3))
			}
			first, second, _ := strings.Cut(stem, " to ")
			return partner == formatRatio(true, counts[first], counts[second])
		}),
		contenttest.NewExpressionSolver(`# \D+ (?:for every|stands for) # \D+ # `, "{3} × {2} ÷ {1}"),
		contenttest.NewSolver(`^(.+) (?:earn|share) # \D+ ratio ([\d:]+)\. .* does (\w+) get`, func(input contenttest.SolverInput) string {
			return input.Captures[2] + " × " + formatShareExpression(input.Captures[4], nameSeparator.Split(input.Captures[1], -1), input.Captures[3])
		}),
		contenttest.NewSolver(`^(\w+) and (\w+) share some beads in the ratio ([\d:]+)\. (\w+) gets #`, func(input contenttest.SolverInput) string {
			return input.Captures[5] + " ÷ " + formatShareExpression(input.Captures[4], input.Captures[1:3], input.Captures[3])
		}),
	}}.Run(t)
}

var nameSeparator = regexp.MustCompile(`, | and `)

func formatRatio(keepOrder bool, first, second int) string {
	if !keepOrder {
		first, second = second, first
	}
	return fmt.Sprintf("%d:%d", first, second)
}

// formatShareExpression returns an expression for the fraction of the total that ratioText gives to name, one of names.
func formatShareExpression(name string, names []string, ratioText string) string {
	terms := strings.Split(ratioText, ":")
	return fmt.Sprintf("(%s ÷ (%s))", terms[slices.Index(names, name)], strings.Join(terms, " + "))
}
