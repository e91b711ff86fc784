package chance

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

var colourCountPattern = regexp.MustCompile(`(\d+) (red|blue|green|yellow|purple)`)

// measureMisfit returns the summed gaps between the shares of device and those of the counts in text.
func measureMisfit(device *diagram.ChanceDevice, text string, trialCount int) (misfit float64) {
	for _, groups := range colourCountPattern.FindAllStringSubmatch(text, -1) {
		misfit += math.Abs(measureShare(device, groups[2]) - parseFloat(groups[1])/float64(trialCount))
	}
	return misfit
}

// judgeEvidence applies a z-test to the probability, trial count and frequency that input captures.
func judgeEvidence(input solverInput) string {
	p, trialCount := parseFloat(input.Captures[1]), parseFloat(input.Captures[2])
	switch z := math.Abs(parseFloat(input.Captures[3])-p*trialCount) / math.Sqrt(trialCount*p*(1-p)); {
	case trialCount < 20 && z < 2:
		return "Too few spins to tell"
	case trialCount >= 200 && z < 1:
		return "Good evidence that it works"
	case trialCount >= 200 && z > 5:
		return "Good evidence that it is faulty"
	}
	return "unclear evidence"
}

func listExperimentSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`times did it land on (\w+)(?: than on (\w+))?`, func(input solverInput) string {
			first, _ := measureEvent(input.Diagram.Device, input.Captures[1])
			second, _ := measureEvent(input.Diagram.Device, input.Captures[2])
			return fmt.Sprint(first - second)
		}),
		contenttest.NewSolver(`most heads and the fewest`, func(input solverInput) string {
			tails := slices.SortedFunc(slices.Values(readColumn(input, 2)), func(a, b string) int { return cmp.Compare(parseFloat(a), parseFloat(b)) })
			return tails[len(tails)-1] + " − " + tails[0]
		}),
		contenttest.NewSolver(`coin # times\. How many tails did (\w+)`, func(input solverInput) string {
			return fmt.Sprint(parseFloat(input.Captures[1]) - readCell(input, input.Captures[2], 1))
		}),
		contenttest.NewPredicateSolver(`# times\. Tick every result`, func(input solverInput, option string) bool {
			remaining := input.ParseInt(1)
			for _, groups := range colourCountPattern.FindAllStringSubmatch(option, -1) {
				if remaining -= int(parseFloat(groups[1])); measureShare(input.Diagram.Device, groups[2]) == 0 {
					return false
				}
			}
			return remaining == 0
		}),
		contenttest.NewPredicateSolver(`more spins give`, func(input solverInput, option string) bool {
			return strings.HasPrefix(option, "Probably") && nameShare(measureShare(input.Diagram.Device, colourPattern.FindString(option))) == "likely"
		}),
		contenttest.NewSolver(`chance that it lands (.+), as a fraction`, func(input solverInput) string { return formatTableFraction(input, input.Captures[1]) }),
		contenttest.NewSolver(`^# spins gave`, func(input solverInput) string {
			return findBestOption(input, func(letter string) float64 {
				return -measureMisfit(getPanelDevice(input, letter), input.Prompt, input.ParseInt(1))
			})
		}),
		contenttest.NewSolver(`hides # counters.* are (\w+)\.`, func(input solverInput) string {
			return fmt.Sprint(math.Round(parseFloat(input.Captures[1] + " × " + formatTableFraction(input, input.Captures[2]))))
		}),
		contenttest.NewSolver(`who is most likely to`, func(input solverInput) string {
			return findBestOption(input, func(name string) float64 { return readCell(input, name, 1) / readCell(input, name, 2) })
		}),
		contenttest.NewSolver(`fraction should the share of (\w+)`, func(input solverInput) string { return formatEventFraction(input.Diagram.Device, input.Captures[1]) }),
		contenttest.NewSolver(`# times, and gets (\w+) # times`, func(input solverInput) string {
			return fmt.Sprint(math.Abs(parseFloat(input.Captures[1] + " × " + formatEventFraction(input.Diagram.Device, input.Captures[2]) + " − " + input.Captures[3])))
		}),
		contenttest.NewSolver(`probability #\. In # spins it gives \w+ # times`, judgeEvidence),
		contenttest.NewSolver(`Which run is most likely`, func(input solverInput) string {
			return findBestOption(input, func(option string) float64 { return parseFloat(integerPattern.FindString(option)) })
		}),
		contenttest.NewSolver(`most reliable estimate`, func(input solverInput) string {
			return findBestOption(input, func(name string) float64 { return readCell(input, name, 1) })
		}),
	}
}
