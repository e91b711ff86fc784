package chance

import (
	"math"
	"slices"
	"strings"

	"foothold/internal/curriculum/contenttest"
)

func listProbabilitySolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewExpressionSolver(`^# of the # `, "{1} ÷ {2}"),
		contenttest.NewExpressionSolver(`has # \w+ and # \w+ counters\. .* Mark the`, "{1} ÷ ({1} + {2})"),
		contenttest.NewPairSolver(`Match each probability`, func(_ solverInput, stem, word string) bool { return nameShare(parseFloat(stem)) == word }),
		contenttest.NewPredicateSolver(`could be a probability`, func(_ solverInput, option string) bool { return math.Abs(parseFloat(option)-0.5) <= 0.5 }),
		contenttest.NewPredicateSolver(`in the event “(.+)”`, func(input solverInput, option string) bool { return matchesEvent(input.Captures[1], option) }),
		contenttest.NewExpressionSolver(`has # counters\. The probability of picking \w+ is #`, "{1} × {2}"),
		contenttest.NewExpressionSolver(`has # \w+ counters, and some others\. .* is #\.`, "{1} ÷ {2}"),
		contenttest.NewSolver(`spinner # times\. How many times would you expect (\w+)`, func(input solverInput) string {
			return input.Captures[1] + " × " + formatEventFraction(input.Diagram.Device, input.Captures[2])
		}),
		contenttest.NewExpressionSolver(`is #\. How many of #`, "{1} × {2}"),
		contenttest.NewSolver(`would you expect (\w+) in # spins`, func(input solverInput) string {
			return input.Captures[2] + " × " + formatTableFraction(input, input.Captures[1])
		}),
		contenttest.NewExpressionSolver(`probability #\. In how many spins .* # times`, "{2} ÷ {1}"),
		contenttest.NewExpressionSolver(`is #\. What is the probability that it .*not`, "1 − {1}"),
		contenttest.NewPredicateSolver(`complement of getting (.+)\?`, func(input solverInput, option string) bool {
			return !slices.ContainsFunc(input.Diagram.Device.Outcomes, func(outcome string) bool {
				return matchesEvent(option, outcome) == matchesEvent(input.Captures[1], outcome)
			})
		}),
		contenttest.NewSolver(`probability of not getting (.+)\?`, func(input solverInput) string {
			return "1 − " + formatEventFraction(input.Diagram.Device, input.Captures[1])
		}),
		contenttest.NewSolver(`missing probability`, func(input solverInput) string { return "1 − " + strings.Join(readColumn(input, 1), " − ") }),
		contenttest.NewSolver(`What is the probability of (.+)\?`, func(input solverInput) string { return formatEventFraction(input.Diagram.Device, input.Captures[1]) }),
	}
}
