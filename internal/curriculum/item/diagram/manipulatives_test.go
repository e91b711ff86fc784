package diagram

import (
	"encoding/json/v2"
	"strings"
	"testing"

	"foothold/internal/answer"
)

func TestManipulativeStepsHaveTheExpectedValue(t *testing.T) {
	for _, test := range []struct {
		source   Source
		expected string
	}{
		{NewBlocks(47, 38).Combine().TradeUp(0, 0).ClearMarks(), "85"},
		{NewBlocks(300).TradeDown(0, 2).TradeDown(0, 1).Remove(0, 0, 3).Remove(0, 1, 9), "207"},
		{NewBlocks(72, 0, 0, 0).Share(1).ClearMarks().TradeDown(0, 1).Share(0), "72"},
		{NewDecimalBlocks(1, 14, 28).Combine().TradeUp(0, -1), "4.2"},
		{NewBlocks(95, 7).Combine().TradeUp(0, 0).TradeUp(0, 1), "102"},
		{NewMoney(385, 500).WithTone(Removed, 0, 0, 1), "6.85"},
		{NewSharing(14, 4, 3), "14"},
		{NewFractionOfSet(3, 8), "3/8"},
		{NewPairsOfSum(7, 4), "11"},
		{NewSignedCounters(2).AddZeroPairs(3).Remove(-3), "5"},
		{NewTenFrames(8, 5).Move(2).ClearMarks(), "13"},
		{NewTenFrames(13).Remove(5), "8"},
		{NewArray(10, 6).ShadeRows(1, Removed, "").WithLeftovers(2), "56"},
		{NewArray(3, 4).WithPieceValue(10), "120"},
		{NewNumberChart(1, 100).Hide(55), "55"},
		{NewHundredGrid(90, 45).WithTone(Removed, 50), "0.85"},
		{NewProductGrid(3, 4), "0.12"},
		{NewLine(0, 100, 10).AsDecimals(2).Jump(20, 70).Hide(70), "0.7"},
		{NewShiftChart("3.5", "350", 2), "3.5"},
	} {
		d := test.source.ToDiagram()
		figure, _ := d.Figure()
		if err := d.Validate(); err != nil || !answer.AreEquivalent(figure.ComputeValue(), test.expected) {
			t.Errorf("%s: value = %s and error = %v, expected %s and nil", d.Describe(), figure.ComputeValue(), err, test.expected)
		}
	}
}

func TestValidateRejectsImpossibleManipulatives(t *testing.T) {
	for _, source := range []Source{
		NewBlocks(42).Remove(0, 0, 3), NewBlocks(42).TradeUp(0, 0).ClearMarks(), NewBlocks(-5), NewBlocks(12345), NewBlocks(12345678).AsDiscs(),
		NewMoney(123), NewSharing(10, 4, 3), NewGroups(13, 2), NewSignedCounters(2).Remove(-1), NewTenFrames(13).Remove(14),
		NewArray(3, 5).ShadeRows(4, Secondary, ""), NewArray(3, 5).WithLeftovers(5), NewNumberChart(1, 20).Circle(21), NewNumberChart(1, 200),
		NewHundredGrid(700), NewHundredGrid(5).WithTone(Removed, 6), NewPlane(4).AsFirstQuadrant().Plot(-1, 2, ""),
		NewShiftChart("3.5", "35", 2), NewPlaceValueChart("35").MarkPlaceholder(0, 0),
		NewLine(0, 10, 3), NewLine(0, 100, 1), NewLine(0, 10, 1).Mark(11), NewOpenLine(3, 9).Mark(5), NewLine(0, 10, 1).Jump(0, 5, 1, 4),
	} {
		if d := source.ToDiagram(); d.Validate() == nil {
			t.Errorf("%T %+v: Validate() = nil, expected an error", source, source)
		}
	}
}

func TestManipulativeDescriptionsOmitTheValue(t *testing.T) {
	for _, source := range []Source{
		NewBlocks(347), NewMoney(385), NewGroups(4, 6), NewPairs(13), NewSignedCounters(9, -2), NewTenFrames(8, 5), NewHundredGrid(37),
		NewArray(7, 6).WithSideCounts(), NewNumberChart(1, 100).Hide(55), NewOpenLine(47, 77).Jump(47, 77).Hide(77), NewLine(0, 100, 10).Hide(100),
	} {
		d := source.ToDiagram()
		figure, _ := d.Figure()
		if value, _, _ := strings.Cut(figure.ComputeValue(), "/"); strings.Contains(d.Describe(), value) {
			t.Errorf("description %q contains the value %s", d.Describe(), value)
		}
	}
}

func TestManipulativeBuildersDoNotModifyTheirReceiver(t *testing.T) {
	blocks, money, groups := NewBlocks(47, 38).Add(0, 0, 1), NewMoney(385), NewGroups(3, 4).AddLoose(2, Primary)
	frames, chart, line := NewTenFrames(8, 5), NewShiftChart("3.5", "350", 2), NewLine(0, 10, 1).Jump(1, 4)
	sources := []Source{blocks, money, groups, frames, chart, line}
	expected, _ := json.Marshal(sources)
	blocks.Add(0, 0, 2).Remove(1, 1, 1)
	blocks.WithLabels("a").Combine()
	blocks.ClearMarks()
	money.WithTone(Removed, 0, 0, 2)
	money.WithLabels("a")
	groups.WithTone(Secondary, 0, 2).AddLoose(1, Primary)
	groups.WithLabels("a")
	frames.Move(2)
	chart.Hide(0, 0)
	chart.ClearRow(1)
	chart.ClearPlaceholders()
	line.Hide(4)
	line.Jump(4, 6)
	if actual, _ := json.Marshal(sources); string(actual) != string(expected) || len(actual) == 0 {
		t.Errorf("figures = %s, expected %s", actual, expected)
	}
}

func TestJumpLineFormatsPositions(t *testing.T) {
	line := NewLine(-10, 10, 1)
	for expected, actual := range map[string]string{
		"−7": line.FormatPosition(-7), "0.35": new(line.AsDecimals(2)).FormatPosition(35), "8/4": new(line.AsFractions(4)).FormatPosition(8),
		"−1 2/4": new(line.AsMixedNumbers(4)).FormatPosition(-6), "$3.50": new(line.AsMoney()).FormatPosition(350), "$4": new(line.AsMoney()).FormatPosition(400),
	} {
		if actual != expected {
			t.Errorf("FormatPosition = %q, expected %q", actual, expected)
		}
	}
}
