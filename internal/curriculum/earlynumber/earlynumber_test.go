package earlynumber

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listNumberSolvers(), listBarSolvers(), listGroupSolvers(), listMoneySolvers())}.Run(t)
}

type input = contenttest.SolverInput

func areEqual(a, b string) bool {
	return contenttest.MustEvaluate(a).Cmp(contenttest.MustEvaluate(b)) == 0
}

func listNumberSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`^Write this number\. (.+)`, func(in input) string { return strconv.Itoa(parseNumberWords(in.Captures[1])) }),
		contenttest.NewSolver(`^What is the (\d) worth\? (\d+)`, func(in input) string {
			_, after, _ := strings.Cut(in.Captures[2], in.Captures[1])
			return in.Captures[1] + strings.Repeat("0", len(after))
		}),
		contenttest.NewPredicateSolver(`^Tick all that make #`, func(in input, option string) bool { return areEqual(option, in.Captures[1]) }),
		contenttest.NewSolver(`^How big is the jump`, func(in input) string {
			points := in.Diagram.Jumps.Points
			return points[len(points)-1].Label + " − " + points[0].Label
		}),
		contenttest.NewExpressionSolver(`^What is double #`, "{1} × 2"),
		contenttest.NewExpressionSolver(`^What is half of #`, "{1} ÷ 2"),
		contenttest.NewPairSolver(`to its double`, func(_ input, stem, partner string) bool { return areEqual(stem, partner+" ÷ 2") }),
	}
}

// parseNumberWords adds up the words of a number below 1000.
func parseNumberWords(text string) (total int) {
	units := strings.Fields("and one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens := strings.Fields("and ten twenty thirty forty fifty sixty seventy eighty ninety")
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, "-", " ")) {
		switch {
		case word == "hundred":
			total *= 100
		case slices.Contains(units, word):
			total += slices.Index(units, word)
		default:
			total += 10 * slices.Index(tens, word)
		}
	}
	return total
}

// formatBarCalculation returns the calculation for the question mark of a one-row bar model, from its labels.
func formatBarCalculation(in input) string {
	row := in.Diagram.BarModel.Rows[0]
	if whole := row.Braces[0].Label; whole != diagram.Unknown {
		return whole + " − " + row.Segments[1].Label
	}
	return row.Segments[0].Label + " + " + row.Segments[1].Label
}

func listBarSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`^Tick the facts`, func(_ input, option string) bool {
			left, right, _ := strings.Cut(option, " = ")
			return areEqual(left, right)
		}),
		contenttest.NewSolver(`^What is the (whole|missing part)|^Which one finds`, formatBarCalculation),
		contenttest.NewExpressionSolver(`^How many more is # than #`, "{1} − {2}"),
		contenttest.NewSolver(`^How many more \w+ does (\w+) have than (\w+)`, func(in input) string {
			labelsByName := map[string]string{}
			for _, row := range in.Diagram.BarModel.Rows {
				labelsByName[row.Name] = row.Segments[0].Label
			}
			return labelsByName[in.Captures[1]] + " − " + labelsByName[in.Captures[2]]
		}),
		contenttest.NewExpressionSolver(`has #(?: \w+)? and (?:finds|wins|gets|buys|earns) #`, "{1} + {2}"),
		contenttest.NewExpressionSolver(`has #(?: \w+)? and (?:drops|loses|uses|sells|spends|pays) #`, "{1} − {2}"),
	}
}

func listPlateCounts(d diagram.Diagram) (counts []int) {
	for _, group := range d.Groups.Groups {
		counts = append(counts, group.Counters.Count())
	}
	return counts
}

var partCountsByName = map[string]int{"half": 2, "quarter": 4, "eighth": 8}

// showsPart reports whether the shaded area of d is one of the parts called name.
func showsPart(d diagram.Diagram, name string) bool {
	shaded := input{ItemBody: item.ItemBody{Diagram: &d}}.ComputeDiagramValue()
	return areEqual(shaded, fmt.Sprintf("1/%d", partCountsByName[name]))
}

func listGroupSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`^Which one matches the picture`, func(in input, option string) bool {
			return option == digits.Join(" + ", listPlateCounts(*in.Diagram)...)
		}),
		contenttest.NewSolver(`^Which shows # groups of #`, func(in input) string {
			return in.FindOnlyPanel(func(d diagram.Diagram) bool {
				return slices.Equal(listPlateCounts(d), slices.Repeat([]int{in.ParseInt(2)}, in.ParseInt(1)))
			})
		}),
		contenttest.NewSolver(`^Which shows # shared fairly`, func(in input) string {
			return in.FindOnlyPanel(func(d diagram.Diagram) bool {
				counts := listPlateCounts(d)
				return slices.Min(counts)*len(counts) == in.ParseInt(1)
			})
		}),
		contenttest.NewSolver(`^Share # fairly`, func(in input) string { return fmt.Sprintf("%s ÷ %d", in.Captures[1], len(in.Diagram.Groups.Groups)) }),
		contenttest.NewExpressionSolver(`groups of # can you make from #`, "{2} ÷ {1}"),
		contenttest.NewExpressionSolver(`^# \w+ have # \w+ each`, "{1} × {2}"),
		contenttest.NewExpressionSolver(`costs #\. What do # `, "{1} × {2}"),
		contenttest.NewSolver(`^How much is shaded`, func(in input) string {
			for name := range partCountsByName {
				if showsPart(*in.Diagram, name) {
					return "One " + name
				}
			}
			return "None of these"
		}),
		contenttest.NewSolver(`^Which shows one (\w+)`, func(in input) string {
			return in.FindOnlyPanel(func(d diagram.Diagram) bool { return showsPart(d, in.Captures[1]) })
		}),
		contenttest.NewSolver(`^Cut every part (?:of this \w+ )?in half`, func(in input) string {
			return fmt.Sprintf("2 × %d", slices.Concat([]diagram.Bar(in.Diagram.Bars), in.Diagram.Circles)[0].PartCount)
		}),
		contenttest.NewSolver(`^Fold (?:it|this \w+) in half (\w+) times`, func(in input) string { return fmt.Sprintf("2^%d", parseNumberWords(in.Captures[1])) }),
		contenttest.NewSolver(`^What is one (\w+) of #`, func(in input) string {
			return fmt.Sprintf("%s ÷ %d", in.Captures[2], partCountsByName[in.Captures[1]])
		}),
		contenttest.NewSolver(`# \w+\. What is one (\w+)`, func(in input) string {
			return fmt.Sprintf("%s ÷ %d", in.Captures[1], partCountsByName[in.Captures[2]])
		}),
	}
}

func listMoneySolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`^How much money is this`, func(in input) string {
			if in.AnswerSuffix == "c" {
				return in.ComputeDiagramValue() + " × 100"
			}
			return in.ComputeDiagramValue()
		}),
		contenttest.NewSolver(`^Which is the most money`, func(in input) string {
			computeValue := func(panel diagram.Panel) *big.Rat {
				return contenttest.MustEvaluate(panel.Diagram.Money.ComputeValue())
			}
			return slices.MaxFunc(in.Diagram.Composite.Panels, func(a, b diagram.Panel) int { return computeValue(a).Cmp(computeValue(b)) }).Caption
		}),
		contenttest.NewExpressionSolver(`^How many cents is #`, "{1} × 100"),
		contenttest.NewExpressionSolver(`^How many #c coins make #`, "{2} × 100 ÷ {1}"),
	}
}
