package chance

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// trial is a device with an event on it.
type trial struct {
	device diagram.ChanceDevice
	// eventName completes "the probability of", as in "red or blue" and "an even number".
	eventName string
	// outcomes are the different outcomes of device that are in the event.
	outcomes []string
}

// newColourTrial returns the trial whose event is any of colours. device need not have them.
func newColourTrial(device diagram.ChanceDevice, colours ...string) trial {
	present := slices.DeleteFunc(slices.Clone(colours), func(colour string) bool { return !slices.Contains(device.Outcomes, colour) })
	return trial{device, strings.Join(colours, " or "), present}
}

// sampleColourTrial returns a trial on total elements of colourCount colours, whose event has eventColourCount of them.
func sampleColourTrial(g *generator.Sampler, kind diagram.DeviceKind, total, colourCount, eventColourCount int) trial {
	counts := assignColours(g, samplePartition(g, total, colourCount)...)
	return newColourTrial(counts.shuffleDevice(g, kind), counts.colours[:eventColourCount]...)
}

func (t trial) computeProbability() probability {
	return probability{t.device.CountParts(t.outcomes...), t.device.CountAllParts()}
}

func (t trial) noun() string { return getElementNoun(t.device.Kind) }

// buildCounted returns the device arranged for counting, above its total.
func (t trial) buildCounted() diagram.ChanceDevice {
	return groupOutcomes(t.device).WithNote("%d %s", t.device.CountAllParts(), t.noun())
}

// buildMarked is buildCounted with the event marked and counted.
func (t trial) buildMarked() diagram.ChanceDevice {
	p := t.computeProbability()
	return groupOutcomes(t.device).Mark(t.outcomes...).WithNote("%d out of %d", p.favourable, p.total)
}

// addCountingLines adds the solution lines that count all the outcomes, and then those in the event.
func (t trial) addCountingLines(d *generator.Draft) *generator.Draft {
	p := t.computeProbability()
	return d.AddSolutionLine("Count all the %s: {%d}.", t.noun(), p.total).IllustrateLine(t.buildCounted()).
		AddSolutionLine("Count the ones that show %s. That makes {%d}.", t.eventName, p.favourable).IllustrateLine(t.buildMarked())
}

// numberEvent is a set of whole numbers.
type numberEvent struct {
	name string
	// operand is the number in name, or 0.
	operand  int
	includes func(int) bool
}

func newEqualEvent(operand int) numberEvent {
	return numberEvent{fmt.Sprintf("the number %d", operand), operand, func(n int) bool { return n == operand }}
}

func newGreaterEvent(operand int) numberEvent {
	return numberEvent{fmt.Sprintf("a number greater than %d", operand), operand, func(n int) bool { return n > operand }}
}

func newLessEvent(operand int) numberEvent {
	return numberEvent{fmt.Sprintf("a number less than %d", operand), operand, func(n int) bool { return n < operand }}
}

func newAtLeastEvent(operand int) numberEvent {
	return numberEvent{fmt.Sprintf("%d or more", operand), operand, func(n int) bool { return n >= operand }}
}

func newAtMostEvent(operand int) numberEvent {
	return numberEvent{fmt.Sprintf("%d or less", operand), operand, func(n int) bool { return n <= operand }}
}

// listSimpleEvents returns events that need only comparing, or odd and even.
func listSimpleEvents(g *generator.Sampler, maxNumber int) []numberEvent {
	return []numberEvent{
		newEqualEvent(g.SampleInt(2, maxNumber)), newGreaterEvent(g.SampleInt(1, maxNumber-2)), newLessEvent(g.SampleInt(3, maxNumber)),
		g.Pick(numberEvent{name: "an even number", includes: func(n int) bool { return n%2 == 0 }}, numberEvent{name: "an odd number", includes: func(n int) bool { return n%2 == 1 }}),
	}
}

// listHarderEvents returns events that need factors, or an inclusive bound.
func listHarderEvents(g *generator.Sampler, maxNumber int) []numberEvent {
	divisor, product := g.SampleInt(3, max(3, maxNumber/3)), g.Pick(12, 18, 20, 24, 30)
	return []numberEvent{
		{fmt.Sprintf("a multiple of %d", divisor), divisor, func(n int) bool { return n%divisor == 0 }},
		{fmt.Sprintf("a factor of %d", product), product, func(n int) bool { return product%n == 0 }},
		{name: "a prime number", includes: func(n int) bool { return big.NewInt(int64(n)).ProbablyPrime(0) }},
		newAtLeastEvent(g.SampleInt(3, maxNumber-1)),
	}
}

// buildNumberDevice returns a device of kind that is numbered from 1 to maxNumber.
func buildNumberDevice(kind diagram.DeviceKind, maxNumber int) diagram.ChanceDevice {
	labels := make([]string, maxNumber)
	for index := range labels {
		labels[index] = strconv.Itoa(index + 1)
	}
	return diagram.NewDevice(kind, labels...)
}

// applyTo returns the trial of e on device, which is from buildNumberDevice.
func (e numberEvent) applyTo(device diagram.ChanceDevice) trial {
	t := trial{device: device, eventName: e.name}
	for index, label := range device.Outcomes {
		if e.includes(index + 1) {
			t.outcomes = append(t.outcomes, label)
		}
	}
	return t
}

// listOtherOutcomes returns the outcomes that are not in the event.
func (t trial) listOtherOutcomes() []string {
	return slices.DeleteFunc(listDistinct(t.device.Outcomes), func(outcome string) bool { return slices.Contains(t.outcomes, outcome) })
}

// sampleNumberDevice returns a die, a spinner or cards, according to the level.
func sampleNumberDevice(g *generator.Sampler) diagram.ChanceDevice {
	return buildNumberDevice(g.SelectByLevel(diagram.DieDevice, diagram.SpinnerDevice, diagram.CardsDevice), g.SelectByLevel(6, g.SampleInt(7, 12), g.SampleInt(12, 20)))
}
