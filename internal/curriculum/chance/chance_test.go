package chance

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

type solverInput = contenttest.SolverInput

func TestMisconceptions(t *testing.T) { contenttest.AssertMisconceptionsValid(t, ListMisconceptions()) }

func TestSkills(t *testing.T) {
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listLikelihoodSolvers(), listExperimentSolvers(), listCombinedEventSolvers(), listProbabilitySolvers())}.Run(t)
}

var (
	integerPattern = regexp.MustCompile(`\d+`)
	colourPattern  = regexp.MustCompile(`red|blue|green|yellow|purple`)
)

func parseFloat(text string) float64 {
	value, _ := contenttest.MustEvaluate(text).Float64()
	return value
}

// matchesEvent reports whether outcome, a colour or a number, is in the event that the words of event describe.
func matchesEvent(event, outcome string) bool {
	number, err := strconv.Atoi(outcome)
	if err != nil {
		return slices.Contains(strings.Split(event, " or "), outcome)
	}
	operand, _ := strconv.Atoi(integerPattern.FindString(event))
	for phrase, isMatch := range map[string]bool{
		"the number": number == operand, "greater than": number > operand, "less than": number < operand, "or more": number >= operand, "or less": number <= operand,
		"even": number%2 == 0, "odd": number%2 != 0, "multiple": operand > 0 && number%operand == 0, "factor": number > 0 && operand%number == 0,
		"prime": slices.Contains([]int{2, 3, 5, 7, 11, 13, 17, 19}, number),
	} {
		if strings.Contains(event, phrase) {
			return isMatch
		}
	}
	panic("unknown event " + event)
}

// measureEvent returns the sizes of the elements of device that are in event, and of all its elements.
func measureEvent(device *diagram.ChanceDevice, event string) (eventSize, totalSize int) {
	for index, outcome := range device.Outcomes {
		size := 1
		if device.Sizes != nil {
			size = device.Sizes[index]
		}
		if totalSize += size; matchesEvent(event, outcome) {
			eventSize += size
		}
	}
	return eventSize, totalSize
}

func measureShare(device *diagram.ChanceDevice, event string) float64 {
	eventSize, totalSize := measureEvent(device, event)
	return float64(eventSize) / float64(totalSize)
}

func formatEventFraction(device *diagram.ChanceDevice, event string) string {
	eventSize, totalSize := measureEvent(device, event)
	return fmt.Sprintf("(%d/%d)", eventSize, totalSize)
}

func nameShare(share float64) string {
	switch {
	case share == 0:
		return "impossible"
	case share == 1:
		return "certain"
	case share == 0.5:
		return "even chance"
	case share < 0.5:
		return "unlikely"
	}
	return "likely"
}

// sortOptions returns the answer that orders the options by measure, or a message if two are tied.
func sortOptions(input solverInput, measure func(option string) float64) string {
	sorted := slices.SortedFunc(slices.Values(input.Options), func(a, b string) int { return cmp.Compare(measure(a), measure(b)) })
	return strings.Join(slices.CompactFunc(sorted, func(a, b string) bool { return measure(a) == measure(b) }), item.PartSeparator)
}

// findBestOption returns the only option whose measure is greatest.
func findBestOption(input solverInput, measure func(option string) float64) string {
	return input.FindOnlyOption(func(option string) bool {
		return !slices.ContainsFunc(input.Options, func(other string) bool { return measure(other) > measure(option) })
	})
}

func getPanelDevice(input solverInput, letter string) *diagram.ChanceDevice {
	return input.Diagram.Composite.Panels[letter[0]-'A'].Diagram.Device
}

// readCell returns the number in column of the table row that starts with heading, or −1 if there is no such row.
func readCell(input solverInput, heading string, column int) float64 {
	for _, row := range input.Diagram.Table.Rows {
		if strings.EqualFold(row[0], heading) {
			return parseFloat(row[column])
		}
	}
	return -1
}

// readColumn returns the cells of column that are beneath the heading and are not a question mark.
func readColumn(input solverInput, column int) []string {
	return slices.DeleteFunc(input.Diagram.Table.ListColumns()[column][1:], func(cell string) bool { return cell == "?" })
}

func formatTableFraction(input solverInput, heading string) string {
	return fmt.Sprintf("(%.0f ÷ (%s))", readCell(input, heading, 1), strings.Join(readColumn(input, 1), " + "))
}
