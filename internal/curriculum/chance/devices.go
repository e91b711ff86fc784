package chance

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

var coinSides = []string{"heads", "tails"}

// colourCounts is how many counters, spinner parts or results have each of some colours.
type colourCounts struct {
	colours []string
	counts  []int
}

func sampleColours(g *generator.Sampler, colourCount int) []string {
	return g.Shuffle(diagram.ListOutcomeColours()...)[:colourCount]
}

// assignColours gives a random colour to each of counts.
func assignColours(g *generator.Sampler, counts ...int) colourCounts {
	return colourCounts{sampleColours(g, len(counts)), counts}
}

// samplePartition returns partCount positive numbers that add up to total, which must be at least partCount.
func samplePartition(g *generator.Sampler, total, partCount int) []int {
	cuts := append(slices.Sorted(slices.Values(g.SampleDistinct(partCount-1, 1, total-1))), total)
	for index := len(cuts) - 1; index > 0; index-- {
		cuts[index] -= cuts[index-1]
	}
	return cuts
}

func (c colourCounts) total() int { return sumCounts(c.counts...) }

// share returns the probability of the colour at index.
func (c colourCounts) share(index int) probability { return probability{c.counts[index], c.total()} }

func (c colourCounts) listOutcomes() (outcomes []string) {
	for index, colour := range c.colours {
		outcomes = append(outcomes, slices.Repeat([]string{colour}, c.counts[index])...)
	}
	return outcomes
}

// String returns a list such as "3 red and 2 blue".
func (c colourCounts) String() string {
	phrases := make([]string, len(c.colours))
	for index, colour := range c.colours {
		phrases[index] = fmt.Sprintf("%d %s", c.counts[index], colour)
	}
	return english.FormatList(phrases...)
}

// buildDevice returns a device of kind whose elements are in order of colour.
func (c colourCounts) buildDevice(kind diagram.DeviceKind) diagram.ChanceDevice {
	return diagram.NewDevice(kind, c.listOutcomes()...)
}

// shuffleDevice returns a device of kind whose elements are in random order.
func (c colourCounts) shuffleDevice(g *generator.Sampler, kind diagram.DeviceKind) diagram.ChanceDevice {
	return diagram.NewDevice(kind, g.Shuffle(c.listOutcomes()...)...)
}

// sampleUnequalSpinner splits each colour into its element of sectorCounts sectors, and keeps those apart if it can.
func (c colourCounts) sampleUnequalSpinner(g *generator.Sampler, sectorCounts ...int) diagram.ChanceDevice {
	indexes := sortIndexes(sectorCounts)
	sectorCount, position := sumCounts(sectorCounts...), 0
	outcomes, sizes := make([]string, sectorCount), make([]int, sectorCount)
	for _, index := range slices.Backward(indexes) {
		for _, size := range samplePartition(g, c.counts[index], sectorCounts[index]) {
			outcomes[position], sizes[position] = c.colours[index], size
			if position += 2; position >= sectorCount {
				position = 1
			}
		}
	}
	return diagram.NewDevice(diagram.SpinnerDevice, outcomes...).WithSizes(sizes...)
}

// sortIndexes returns the indexes of counts, from that of the smallest.
func sortIndexes(counts []int) []int {
	indexes := make([]int, len(counts))
	for index := range indexes {
		indexes[index] = index
	}
	slices.SortStableFunc(indexes, func(a, b int) int { return counts[a] - counts[b] })
	return indexes
}

// buildTable returns the frequency table of c, in which countHeading names the counts.
func (c colourCounts) buildTable(countHeading string) *diagram.Table {
	table := diagram.NewTable("Result|" + countHeading)
	for index, colour := range c.colours {
		table = table.AddRow("%s|%d", english.Capitalize(colour), c.counts[index])
	}
	return table
}

// listDistinct returns outcomes without repeats, in order of first appearance.
func listDistinct(outcomes []string) (distinct []string) {
	for _, outcome := range outcomes {
		if !slices.Contains(distinct, outcome) {
			distinct = append(distinct, outcome)
		}
	}
	return distinct
}

// groupOutcomes returns device arranged for counting: a spinner is cut into equal parts, and loose items are sorted.
func groupOutcomes(device diagram.ChanceDevice) diagram.ChanceDevice {
	if original := device.Outcomes; device.Kind != diagram.SpinnerDevice {
		device.Outcomes = slices.SortedStableFunc(slices.Values(original), func(a, b string) int { return slices.Index(original, a) - slices.Index(original, b) })
	}
	return device.Cut()
}

// updatePanels returns composite, whose panels are devices, with update applied to each.
func updatePanels(composite *diagram.Composite, update func(diagram.ChanceDevice) diagram.ChanceDevice) *diagram.Composite {
	updated := &diagram.Composite{}
	for _, panel := range composite.Panels {
		updated.Panels = append(updated.Panels, diagram.Panel{Diagram: update(*panel.Diagram.Device).ToDiagram(), Caption: panel.Caption})
	}
	return updated
}

// countPanels marks colour in each panel of composite, and notes its share beneath.
func countPanels(composite *diagram.Composite, colour string) *diagram.Composite {
	return updatePanels(composite, func(device diagram.ChanceDevice) diagram.ChanceDevice {
		t := newColourTrial(device, colour)
		return t.buildMarked().WithNote("%d out of %d", t.computeProbability().favourable, device.CountAllParts())
	})
}

func sampleColourKind(g *generator.Sampler) diagram.DeviceKind {
	return g.Pick(diagram.BagDevice, diagram.SpinnerDevice)
}

// getElementNoun names the equally likely elements of a device of kind, in the plural.
func getElementNoun(kind diagram.DeviceKind) string {
	switch kind {
	case diagram.BagDevice:
		return "counters"
	case diagram.CardsDevice:
		return "cards"
	case diagram.DieDevice:
		return "faces"
	default:
		return "equal parts"
	}
}

// sampleAction returns the sentence in which a child uses a device of kind once.
func sampleAction(g *generator.Sampler, kind diagram.DeviceKind) string {
	switch name := g.SampleName(); kind {
	case diagram.BagDevice:
		return name + " takes a counter without looking."
	case diagram.CardsDevice:
		return name + " shuffles these cards and picks one."
	case diagram.DieDevice:
		return name + " rolls a fair die."
	default:
		return name + " spins this spinner."
	}
}

// buildTally returns the tally table of c, with its totals.
func (c colourCounts) buildTally() diagram.Source {
	names := make([]string, len(c.colours))
	for index, colour := range c.colours {
		names[index] = english.Capitalize(colour)
	}
	return diagram.NewTallyTable("Result", names, c.counts).WithTotals()
}
