package measures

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
	contenttest.Suite{Skills: ListSkills(), Solvers: slices.Concat(listInformalSolvers(), listInstrumentSolvers(), listUnitSolvers())}.Run(t)
}

func sortOptions(input solverInput, computeValue func(string) float64) string {
	return strings.Join(slices.SortedFunc(slices.Values(input.Options), func(a, b string) int { return cmp.Compare(computeValue(a), computeValue(b)) }), item.PartSeparator)
}

// countBlocksBeneath counts the block positions that have both a unit and the object.
func countBlocksBeneath(row diagram.UnitRow) (count int) {
	for position := row.UnitStart; position < row.UnitStart+row.UnitCount*max(row.RodLength, 1); position++ {
		if position >= row.Start && position < row.Start+row.Length {
			count++
		}
	}
	return count
}

// countUnits returns the cups or blocks of the item whose letter ends name.
func countUnits(input solverInput, name string) int {
	return input.Diagram.Amounts.Items[name[len(name)-1]-'A'].UnitCount
}

func listInformalSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`1 rod is # blocks`, func(input solverInput) string {
			return fmt.Sprintf("%d × %s", input.Diagram.UnitRows[0].UnitCount, input.Captures[1])
		}),
		contenttest.NewSolver(`How many blocks long is`, func(input solverInput) string { return strconv.Itoa(countBlocksBeneath(input.Diagram.UnitRows[0])) }),
		contenttest.NewSolver(`blocks longer is the (\w+)`, func(input solverInput) string {
			rows := input.Diagram.UnitRows
			index := slices.IndexFunc(rows, func(row diagram.UnitRow) bool { return string(row.Object) == input.Captures[1] })
			return strconv.Itoa(countBlocksBeneath(rows[index]) - countBlocksBeneath(rows[1-index]))
		}),
		contenttest.NewSolver(`measured the right way`, func(input solverInput) string {
			return input.FindOnlyPanel(func(d diagram.Diagram) bool {
				return d.UnitRows[0].UnitCount == d.UnitRows[0].Length && d.UnitRows[0].UnitStart == d.UnitRows[0].Start
			})
		}),
		contenttest.NewSolver(`The block is # cm long`, func(input solverInput) string {
			return fmt.Sprintf("%d × %s", input.Diagram.UnitRows[0].Length, input.Captures[1])
		}),
		contenttest.NewSolver(`Order the (jars\. Which holds least|boxes, from lightest)`, func(input solverInput) string {
			return sortOptions(input, func(name string) float64 { return float64(countUnits(input, name)) })
		}),
		contenttest.NewSolver(`How many (?:more cups does|blocks heavier is) (\w+ [AB])`, func(input solverInput) string {
			return strconv.Itoa(2*countUnits(input, input.Captures[1]) - countUnits(input, "A") - countUnits(input, "B"))
		}),
		contenttest.NewPredicateSolver(`Which box is (heavier|lighter)`, func(input solverInput, option string) bool {
			return (2*countUnits(input, option) > countUnits(input, "A")+countUnits(input, "B")) == (input.Captures[1] == "heavier")
		}),
	}
}

// measureObject returns the millimetres that the object called name covers on the ruler.
func measureObject(input solverInput, name string) int {
	objects := input.Diagram.Ruler.Objects
	object := objects[slices.IndexFunc(objects, func(object diagram.RulerObject) bool { return string(object.Object) == name })]
	return object.End - object.Start
}

var (
	gaugeNumbersPattern  = regexp.MustCompile(`numbers are 0, (\d+)`)
	gaugePositionPattern = regexp.MustCompile(`is (\d+) marks? past (\d+)`)
)

// computeSpaceValue returns an expression for one space of the gauge in d, from its text alternative.
func computeSpaceValue(d diagram.Diagram) string {
	text, spaceCount := d.Gauge.Describe(), 1
	for word, count := range map[string]int{"second": 2, "fourth": 4, "fifth": 5, "tenth": 10} {
		if strings.Contains(text, "every "+word) {
			spaceCount = count
		}
	}
	return fmt.Sprintf("(%s ÷ %d)", gaugeNumbersPattern.FindStringSubmatch(text)[1], spaceCount)
}

// readGauge returns an expression for the reading of the gauge in d, from its text alternative.
func readGauge(d diagram.Diagram) string {
	groups := gaugePositionPattern.FindStringSubmatch(d.Gauge.Describe())
	return fmt.Sprintf("(%s + %s × %s)", groups[2], groups[1], computeSpaceValue(d))
}

func listInstrumentSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`How long is the (\w+)\?`, func(input solverInput) string {
			return fmt.Sprintf("%d ÷ 10", measureObject(input, input.Captures[1]))
		}),
		contenttest.NewSolver(`How long is the (\w+), in millimetres`, func(input solverInput) string { return strconv.Itoa(measureObject(input, input.Captures[1])) }),
		contenttest.NewSolver(`Measure the (\w+) as precisely`, func(input solverInput) string { return fmt.Sprintf("%d mm", measureObject(input, input.Captures[1])) }),
		contenttest.NewSolver(`longer is the (\w+) than the (\w+)`, func(input solverInput) string {
			return fmt.Sprintf("(%d − %d) ÷ 10", measureObject(input, input.Captures[1]), measureObject(input, input.Captures[2]))
		}),
		contenttest.NewSolver(`is # cm long\. It starts at the arrow`, func(input solverInput) string {
			return fmt.Sprintf("%d ÷ 10 + %s", input.Diagram.Ruler.Pointers[0], input.Captures[1])
		}),
		contenttest.NewSolver(`does the \w+ show\?|water is in the jug`, func(input solverInput) string { return readGauge(*input.Diagram) }),
		contenttest.NewSolver(`each small space`, func(input solverInput) string { return computeSpaceValue(*input.Diagram) }),
		contenttest.NewSolver(`needs # mL`, func(input solverInput) string { return input.Captures[1] + " − " + readGauge(*input.Diagram) }),
		contenttest.NewSolver(`more does \w+ ([AB]) show than \w+ ([AB])`, func(input solverInput) string {
			panels := input.Diagram.Composite.Panels
			return readGauge(panels[input.Captures[1][0]-'A'].Diagram) + " − " + readGauge(panels[input.Captures[2][0]-'A'].Diagram)
		}),
	}
}
