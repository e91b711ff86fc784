package realnumbers

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listSignAndPowerSolvers(), listRealNumberSolvers(), listPriceSolvers())}.Run(t)
}

type input = contenttest.SolverInput

func areEqual(a, b string) bool {
	return contenttest.MustEvaluate(a).Cmp(contenttest.MustEvaluate(b)) == 0
}

func listSignAndPowerSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewExpressionSolver(`changes by # \S+ each \w+\. .* over # `, "{1} × {2}"),
		contenttest.NewExpressionSolver(`changes steadily by # \S+ over # `, "{1} ÷ {2}"),
		contenttest.NewExpressionSolver(`is #\S+ It rises by #`, "{1} + {2}"),
		contenttest.NewExpressionSolver(`is #\S+ It falls by #`, "{1} − {2}"),
		contenttest.NewExpressionSolver(`goes from #\S+ to #`, "{2} − {1}"),
		contenttest.NewPredicateSolver(`with a negative answer`, func(_ input, option string) bool { return contenttest.MustEvaluate(option).Sign() < 0 }),
		contenttest.NewSolver(`one power of #\?`, func(in input) string {
			value, base, index := contenttest.MustEvaluate(in.Display), contenttest.MustEvaluate(in.Captures[1]), 0
			for ; value.Cmp(base) >= 0; index++ {
				value.Quo(value, base)
			}
			return fmt.Sprintf("%d × %s", index, value.RatString())
		}),
		contenttest.NewPredicateSolver(`^Which power is equal`, func(in input, option string) bool { return areEqual(option, in.Display) }),
		contenttest.NewPredicateSolver(`^Tick all that are equal to (.+)\.$`, func(in input, option string) bool { return areEqual(option, in.Captures[1]) }),
	}
}

// isIrrationalText reports whether text has π, or is a root that has no exact value.
func isIrrationalText(text string) bool {
	if !strings.HasPrefix(text, "√") {
		return strings.Contains(text, "π")
	}
	radicand := contenttest.MustEvaluate(strings.TrimPrefix(text, "√")).Num()
	root := new(big.Int).Sqrt(radicand)
	return root.Mul(root, root).Cmp(radicand) != 0
}

// formatExpansion returns the first 40 decimal places of fraction, whose last may be rounded.
func formatExpansion(fraction string) string {
	return contenttest.MustEvaluate(fraction).FloatString(40)
}

func computeSquare(text string) *big.Rat {
	if radicand, isRoot := strings.CutPrefix(text, "√"); isRoot {
		return contenttest.MustEvaluate(radicand)
	}
	return contenttest.MustEvaluate(text + "²")
}

func listRealNumberSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewPredicateSolver(`^Which decimal is exactly equal`, func(in input, option string) bool {
			if prefix, isRecurring := strings.CutSuffix(option, "…"); isRecurring {
				return strings.HasPrefix(formatExpansion(in.Display), prefix)
			}
			return areEqual(option, in.Display)
		}),
		contenttest.NewSolver(`what is the #th digit`, func(in input) string { return formatExpansion(in.Display)[1+in.ParseInt(1):][:1] }),
		contenttest.NewPredicateSolver(`whose decimal terminates`, func(_ input, option string) bool { return strings.HasSuffix(formatExpansion(option), "0000000000") }),
		contenttest.NewPredicateSolver(`^Which number is irrational|^Tick every irrational`, func(_ input, option string) bool { return isIrrationalText(option) }),
		contenttest.NewPredicateSolver(`square with an area of #`, func(in input, option string) bool {
			return isIrrationalText("√"+in.Captures[1]) == strings.Contains(option, "irrational")
		}),
		contenttest.NewPredicateSolver(`circle with a diameter of #`, func(in input, option string) bool {
			return isIrrationalText(in.Captures[1]+"π") == strings.Contains(option, "irrational")
		}),
		contenttest.NewSolver(`^Put these in order`, func(in input) string {
			return strings.Join(slices.SortedFunc(slices.Values(in.Options), func(a, b string) int { return computeSquare(a).Cmp(computeSquare(b)) }), item.PartSeparator)
		}),
	}
}

func listPriceSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewExpressionSolver(`^After # off, \D+ costs #`, "{2} ÷ (1 − {1})"),
		contenttest.NewExpressionSolver(`mark-up of # .* sells it for #`, "{2} ÷ (1 + {1})"),
		contenttest.NewExpressionSolver(`is #, including # GST\. What`, "{1} ÷ (1 + {2})"),
		contenttest.NewExpressionSolver(`is #, including # GST\. How much`, "{1} − {1} ÷ (1 + {2})"),
		contenttest.NewExpressionSolver(`raises the # price of \D+ by #\. Later it takes # off`, "{1} × (1 + {2}) × (1 − {3})"),
	}
}
