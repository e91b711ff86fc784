package figure

import (
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/item/diagram"
)

func TestChanceFiguresRender(t *testing.T) {
	type counts = map[string]int
	colours, coin := []string{"red", "blue", "red", "green"}, []string{"heads", "tails"}
	spinner := diagram.NewDevice(diagram.SpinnerDevice, colours...)
	assertSamplesRender(t, []drawingSample{
		{"spinner", spinner.Mark("red").WithNote("2 of 4"), counts{".outcome-red.outcome-marked": 2, ".outcome-faded": 2}},
		{"spinner cut", spinner.WithSizes(3, 5, 1, 3).Cut().AsPanel(), counts{"text": 12}},
		{"bag", diagram.NewDevice(diagram.BagDevice, slices.Repeat(colours, 6)...).TakeOut("red"), counts{".outcome-red": 12, `text:contains("out")`: 1}},
		{"cards", diagram.NewDevice(diagram.CardsDevice, strings.Split("KOOKABURRA", "")...).Mark("K"), counts{"rect": 10, ".tone-mark": 2}},
		{"die", diagram.NewDie().Mark("5", "6"), counts{".dot": 6, ".tone-mark": 2}},
		{"results", diagram.NewDevice(diagram.ResultsDevice, slices.Repeat(coin, 7)...), counts{`text:contains("H")`: 7}},
		{"scale", diagram.NewProbabilityScale(100).Mark(0, "0").Mark(5, "5%").Mark(10, "1/10").Mark(99, "0.99"), counts{".arrow": 4}},
		{"tree", diagram.NewOutcomeTree(coin, coin, coin).Mark(func(path []string) bool { return !slices.Contains(path, "tails") }), counts{".tone-mark": 1, "text": 22}},
		{"tree extreme", diagram.NewOutcomeTree(colours[1:], colours).WithList(), counts{"text": 27}},
		{"venn", diagram.NewCountVenn([2]string{"Netball", "Swimming"}, [4]int{100, 20, 3, 4}).WithTotal(127).Mark(diagram.BothRegion), counts{"path.venn-marked": 1}},
	})
}

func TestChanceFiguresRejectInconsistentData(t *testing.T) {
	for name, source := range map[string]diagram.Source{
		"mark of a missing outcome": diagram.NewDie().Mark("7"),
		"too few sector sizes":      diagram.NewDevice(diagram.SpinnerDevice, "red", "blue").WithSizes(1),
		"false note":                diagram.NewDie().WithNote("2/6 = 1/2"),
		"pointer off its value":     diagram.NewProbabilityScale(10).Mark(3, "40%"),
		"pointer beyond the end":    diagram.NewChanceScale(4).Mark(5, "red"),
		"tree with one stage":       diagram.NewOutcomeTree([]string{"heads", "tails"}),
		"venn with a false total":   diagram.NewCountVenn([2]string{"Cat", "Dog"}, [4]int{1, 2, 3, 4}).WithTotal(11),
	} {
		if new(source.ToDiagram()).Validate() == nil {
			t.Errorf("%s: Validate() = nil, expected an error", name)
		}
	}
}
