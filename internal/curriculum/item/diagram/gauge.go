package diagram

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/english"
)

// Gauge is a Figure of an instrument with a scale from 0 and a reading.
type Gauge struct {
	Instrument Instrument `json:"is"`
	Unit       string     `json:"unit"`
	Max        int        `json:"max"`
	// LabelStep is the distance between numbered marks, and TickStep that between all marks.
	LabelStep int `json:"label"`
	TickStep  int `json:"tick"`
	Reading   int `json:"at,omitzero"`
	// Interval is empty, or holds the ends of a highlighted part of the scale.
	Interval []int `json:"span,omitempty"`
}

// Instrument is the kind of a Gauge. Its value is stored, and names it in a sentence.
type Instrument string

// The instruments.
const (
	DialScale   Instrument = "scale"
	Timer       Instrument = "timer"
	Jug         Instrument = "jug"
	Thermometer Instrument = "thermometer"
)

var gaugeIndicators = map[Instrument]string{DialScale: "pointer", Timer: "pointer", Jug: "water level", Thermometer: "top of the liquid"}

// Indicator names what shows the instrument's reading.
func (i Instrument) Indicator() string { return gaugeIndicators[i] }

// IsRound reports whether the instrument has a dial.
func (i Instrument) IsRound() bool { return i == DialScale || i == Timer }

// Limits of a Gauge: the spaces between numbered marks, and between all marks of an upright and a round one.
const maxGaugeLabelCount, maxUprightTickCount, maxRoundTickCount = 10, 30, 60

// WithReading returns g with another reading.
func (g Gauge) WithReading(reading int) Gauge {
	g.Reading = reading
	return g
}

// ShadeRange highlights the scale from start to end.
func (g Gauge) ShadeRange(start, end int) Gauge {
	g.Interval = []int{start, end}
	return g
}

// ToDiagram implements Source.
func (g Gauge) ToDiagram() Diagram { return New(&g) }

// Describe implements Figure. It locates the reading by counting marks, so that its value is still to be worked out.
func (g *Gauge) Describe() string {
	text := fmt.Sprintf("A %s marked in %s. Its numbers are %s.", g.Instrument, g.Unit, describeLabels(g.Layout().Labels))
	if g.LabelStep <= 0 || g.TickStep <= 0 {
		return text
	}
	if g.TickStep < g.LabelStep {
		text += fmt.Sprintf(" There is a number at every %s mark.", map[int]string{2: "second", 4: "fourth", 5: "fifth", 10: "tenth"}[g.LabelStep/g.TickStep])
	}
	origin := g.Reading - g.Reading%g.LabelStep
	if origin == g.Reading {
		origin = max(0, origin-g.LabelStep)
	}
	text += fmt.Sprintf(" The %s is %s past %d.", g.Instrument.Indicator(), english.FormatCount((g.Reading-origin)/g.TickStep, "mark"), origin)
	if len(g.Interval) == 2 {
		text += fmt.Sprintf(" The scale is highlighted from %d to %d.", g.Interval[0], g.Interval[1])
	}
	return text
}

// Validate implements Figure. The reading must be at a mark.
func (g *Gauge) Validate() error {
	if g.Instrument.Indicator() == "" || g.TickStep <= 0 || g.Max <= 0 || g.LabelStep%g.TickStep != 0 ||
		!slices.Contains([]int{1, 2, 4, 5, 10}, g.LabelStep/g.TickStep) || g.Max%g.LabelStep != 0 {
		return fmt.Errorf("gauge %+v: expected a known Instrument, 1, 2, 4, 5 or 10 TickStep in LabelStep, and Max a multiple of LabelStep", *g)
	}
	for _, value := range appendCopy(g.Interval, g.Reading) {
		if value < 0 || value > g.Max || value%g.TickStep != 0 {
			return fmt.Errorf("gauge: value %d is not a multiple of TickStep %d from 0 to Max %d", value, g.TickStep, g.Max)
		}
	}
	return nil
}

// ComputeValue returns the reading.
func (g *Gauge) ComputeValue() string { return strconv.Itoa(g.Reading) }

// Layout implements Figure.
func (g *Gauge) Layout() (layout Layout) {
	maxTickCount := maxUprightTickCount
	if g.Instrument.IsRound() {
		maxTickCount = maxRoundTickCount
	}
	layout.IsTooLarge = g.Max > maxGaugeLabelCount*g.LabelStep || g.Max > maxTickCount*g.TickStep
	for value := 0; value <= g.Max && g.LabelStep > 0 && !layout.IsTooLarge; value += g.LabelStep {
		layout.Labels = append(layout.Labels, FormatNumberLabel(value))
	}
	return layout
}
