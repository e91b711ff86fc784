package wordproblems

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
)

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listLessonSolvers(), listMultiStepSolvers(), listMoneySolvers(), listOneStepSolvers())}.Run(t)
}

func listOneStepSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewExpressionSolver(`# \D+ That is # more than`, "{1} − {2}"),
		contenttest.NewExpressionSolver(`# \D+ That is # fewer than`, "{1} + {2}"),
		contenttest.NewExpressionSolver(`# \D+ That is # times`, "{1} ÷ {2}"),
		contenttest.NewExpressionSolver(`# \D+ (?:gets|has) # more[. ]`, "{1} + {2}"),
		contenttest.NewExpressionSolver(`# \D+ has # fewer`, "{1} − {2}"),
		contenttest.NewExpressionSolver(`# \D+ has # times`, "{1} × {2}"),
		contenttest.NewExpressionSolver(`# \D+ after giving away #`, "{1} + {2}"),
		contenttest.NewExpressionSolver(`# \D+ gives away #`, "{1} − {2}"),
		contenttest.NewExpressionSolver(`# \D+ # get off`, "{1} − {2}"),
		contenttest.NewExpressionSolver(`sells # pies and #`, "{1} + {2}"),
		contenttest.NewExpressionSolver(`# \D+ #\. How many more`, "{1} − {2}"),
		contenttest.NewExpressionSolver(`# \D+ altogether\. \w+ has #`, "{1} − {2}"),
		contenttest.NewExpressionSolver(`# boxes with #`, "{1} × {2}"),
		contenttest.NewExpressionSolver(`among # friends\. They get #`, "{1} × {2}"),
		contenttest.NewExpressionSolver(`shares # \D+ among #`, "{1} ÷ {2}"),
		contenttest.NewExpressionSolver(`# \D+ Each team has #`, "{1} ÷ {2}"),
	}
}

func listMultiStepSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewExpressionSolver(`# packs of # \D+ # sausages are eaten`, "{1} × {2} − {3}"),
		contenttest.NewExpressionSolver(`picks # \D+ #\D+ # boxes`, "({1} + {2}) ÷ {3}"),
		contenttest.NewExpressionSolver(`# \D+ # more than \w+\. How many do they`, "2 × {1} + {2}"),
		contenttest.NewExpressionSolver(`# \D+ # times as many\. How many do they`, "{1} × ({2} + 1)"),
		contenttest.NewExpressionSolver(`bakes # \D+ keeps #\D+ bags of #`, "({1} − {2}) ÷ {3}"),
		contenttest.NewExpressionSolver(`# children\. # of them walk \D+ # of them ride`, "{1} × (1 − {2} − {3})"),
		contenttest.NewExpressionSolver(`# (?:pages|minutes|raffle)\D+ # of the`, "{1} × (1 − {2})"),
		contenttest.NewExpressionSolver(`costs #\D+ pays # of that now\D+ # equal`, "{1} × (1 − {2}) ÷ {3}"),
		contenttest.NewExpressionSolver(`spends # of some \D+ # left`, "{2} ÷ (1 − {1})"),
	}
}

func listMoneySolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewExpressionSolver(`Make #c with coins`, "{1} ÷ 100"),
		contenttest.NewExpressionSolver(`Make # with coins`, "{1}"),
		contenttest.NewSolver(`has (\w+) (\S+) coins and (\w+) (\S+) coins`, func(input contenttest.SolverInput) string {
			parseCount := func(word string) int {
				return slices.Index(strings.Fields("zero one two three four five six seven"), word)
			}
			return convertToAnswerUnit(input, fmt.Sprintf("%d × %s + %d × %s",
				parseCount(input.Captures[1]), convertToDollars(input.Captures[2]), parseCount(input.Captures[3]), convertToDollars(input.Captures[4])))
		}),
		contenttest.NewSolver(`for (\S+) and pays with (\S+)\. `, func(input contenttest.SolverInput) string {
			return convertToAnswerUnit(input, convertToDollars(input.Captures[2])+" − "+convertToDollars(input.Captures[1]))
		}),
		contenttest.NewSolver(`buys \D+ for (\S+) and \D+ for (\S+)\. How much is that`, func(input contenttest.SolverInput) string {
			return convertToAnswerUnit(input, convertToDollars(input.Captures[1])+" + "+convertToDollars(input.Captures[2]))
		}),
		contenttest.NewExpressionSolver(`# for a garden\D+ # plants at # \D+ spade for #`, "{1} − {2} × {3} − {4}"),
		contenttest.NewSolver(`costs #\. \w+ has # and saves #`, func(input contenttest.SolverInput) string {
			weekCount := 0
			for saved := input.ParseInt(2); saved < input.ParseInt(1); saved += input.ParseInt(3) {
				weekCount++
			}
			return fmt.Sprint(weekCount)
		}),
		contenttest.NewSolver(`# to spend \D+ cost # each`, func(input contenttest.SolverInput) string { return fmt.Sprint(input.ParseInt(1) / input.ParseInt(2)) }),
		contenttest.NewExpressionSolver(`# friends go \D+ costs # and food costs #`, "({2} + {3}) ÷ {1}"),
		contenttest.NewSolver(`best value`, solveLowestUnitPrice),
		contenttest.NewExpressionSolver(`# \D+ cost #\. At the same price each, how much do #`, "{2} ÷ {1} × {3}"),
		contenttest.NewExpressionSolver(`cost # each\. A pack of # costs #`, "{1} − {3} ÷ {2}"),
		contenttest.NewExpressionSolver(`spends # setting \D+ # \D+ at # each\. How much is the profit`, "{2} × {3} − {1}"),
		contenttest.NewExpressionSolver(`spends # setting \D+ # \D+ at # each\. How much is the loss`, "{1} − {2} × {3}"),
		contenttest.NewExpressionSolver(`# to hire\D+ for # each \D+ for # each`, "{1} ÷ ({3} − {2})"),
		contenttest.NewExpressionSolver(`for # \D+ at a # profit`, "{1} × (1 + {2})"),
		contenttest.NewExpressionSolver(`for # \D+ at a # loss`, "{1} × (1 − {2})"),
		contenttest.NewExpressionSolver(`for # \D+ for #\. What is the profit`, "{2} ÷ {1} − 1"),
		contenttest.NewExpressionSolver(`for # \D+ for #\. What is the loss`, "1 − {2} ÷ {1}"),
	}
}

func convertToDollars(money string) string {
	if cents, found := strings.CutSuffix(money, "c"); found {
		return cents + "/100"
	}
	return money
}

func convertToAnswerUnit(input contenttest.SolverInput, expression string) string {
	if input.AnswerSuffix == "cents" {
		return "100 × (" + expression + ")"
	}
	return expression
}

func solveLowestUnitPrice(input contenttest.SolverInput) string {
	formatUnitPrice := func(option string) string {
		words := strings.Fields(option)
		return words[len(words)-1] + " ÷ " + words[0]
	}
	return input.FindOnlyOption(func(option string) bool {
		return !slices.ContainsFunc(input.Options, func(other string) bool {
			return contenttest.MustEvaluate(formatUnitPrice(other)).Cmp(contenttest.MustEvaluate(formatUnitPrice(option))) < 0
		})
	})
}
