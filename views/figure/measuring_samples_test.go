package figure

import (
	"testing"
	"time"

	"foothold/internal/curriculum/item/diagram"
)

func TestClocksAndInstrumentsRenderTheirStoredData(t *testing.T) {
	type counts = map[string]int
	ruler := diagram.Ruler{End: 100}.AddObject(diagram.Ribbon, 20, 90)
	jars := diagram.Amounts{Method: diagram.ByCups, Items: []diagram.Amount{{Height: 6, UnitCount: 4}, {Height: 3, UnitCount: 12}}}
	assertSamplesRender(t, []drawingSample{
		{"three o'clock", diagram.NewClock(15, 0), counts{`.stroke-hour-hand[d^="M0 0L43 "]`: 1, `.stroke-minute-hand[d$=" -74"]`: 1, "text": 12}},
		{"geared hour hand", diagram.NewClock(1, 30).HideHand(diagram.MinuteHand), counts{`.stroke-hour-hand[d$="L30.4 -30.4"]`: 1, ".stroke-minute-hand": 0}},
		{"counted minutes", diagram.NewClock(3, 58).ShadeMinutes(0, 58).CountMinutes(60).HighlightHand(diagram.MinuteHand), counts{"text": 24, ".water": 1}},
		{"digital", diagram.NewDigitalClock("12:05 pm").HighlightDigits(diagram.HourHand), counts{"text": 4, ".tone-mark": 1}},
		{"calendar", diagram.Calendar{Month: time.May, FirstColumn: 6}.Circle(9).Count(10, 11, 12), counts{"text": 42, ".tone-mark": 3}},
		{"ruler", ruler.Count(20, 90), counts{`.tone-a[x="66"][width="231"]`: 1, ".piece.tone-mark": 7}},
		{"broken ruler", diagram.Ruler{Start: 30, End: 110, HasMillimetres: true}.AddObject(diagram.Pencil, 40, 107).PointAt(107), counts{".arrow": 1}},
		{"dial", diagram.Gauge{Instrument: diagram.DialScale, Unit: "g", Max: 1000, LabelStep: 100, TickStep: 20, Reading: 500}, counts{`.stroke-pointer[d$="L0 -90"]`: 1}},
		{"jug", diagram.Gauge{Instrument: diagram.Jug, Unit: "mL", Max: 1000, LabelStep: 100, TickStep: 50, Reading: 250}, counts{`.water[height="50"]`: 1}},
		{"thermometer", diagram.Gauge{Instrument: diagram.Thermometer, Unit: "°C", Max: 50, LabelStep: 10, TickStep: 2, Reading: 24}, counts{`.mercury[y="-96"]`: 1}},
		{"blocks", diagram.UnitRow{Object: diagram.Straw, Start: 2, Length: 5, UnitCount: 9}.Count(2, 5), counts{".tone-mark": 5, ".backdrop": 4}},
		{"jars", jars.Count(2), counts{`.water[width="100"][height="60"]`: 1, "text": 18}},
		{"boxes", diagram.Amounts{Method: diagram.ByBlocks, Items: jars.Items}.Count(1), counts{".tone-c": 16, "text": 6}},
		{"balance", diagram.Amounts{Method: diagram.ByBalance, Items: jars.Items}, counts{`.tone-b[y="-86"]`: 1, `.tone-b[y="-26"]`: 1}},
	})
}

func TestInconsistentClocksAndInstrumentsAreInvalid(t *testing.T) {
	for name, source := range map[string]diagram.Source{
		"minute 60":                 diagram.NewClock(3, 60),
		"digital 13 pm":             diagram.NewDigitalClock("13:05 pm"),
		"31 April":                  diagram.Calendar{Month: time.April}.Circle(31),
		"object beyond the ruler":   diagram.Ruler{End: 100}.AddObject(diagram.Pencil, 20, 110),
		"object between marks":      diagram.Ruler{End: 100}.AddObject(diagram.Pencil, 0, 45),
		"reading between marks":     diagram.Gauge{Instrument: diagram.Jug, Max: 500, LabelStep: 100, TickStep: 50, Reading: 120},
		"count beyond the blocks":   diagram.UnitRow{Object: diagram.Straw, Length: 5, UnitCount: 5}.Count(2, 5),
		"tilt between equal masses": diagram.Amounts{Method: diagram.ByBalance, Items: []diagram.Amount{{Height: 1, UnitCount: 2}, {Height: 3, UnitCount: 2}}},
	} {
		if new(source.ToDiagram()).Validate() == nil {
			t.Errorf("%s: Validate() = nil, expected an error", name)
		}
	}
}
