package diagram

import (
	"encoding/json/v2"
	"errors"
	"slices"
	"strings"
	"testing"

	"gotest.tools/v3/assert"
)

func TestValidateChecksStatedArithmetic(t *testing.T) {
	// Each case builds a figure around one label, which is first true and then false.
	for _, test := range []struct {
		trueLabel, falseLabel string
		build                 func(label string) Source
	}{
		{"100", "90", func(l string) Source {
			return NewBarModel("").AddPart(30, "30", Primary).AddPart(70, "?", Blank).WithTotal(l)
		}},
		{"$1.45", "$1.70", func(l string) Source {
			return NewBarModel("A").AddPart(85, "$0.85", Primary).AddRow("B").AddPart(60, "", Primary).AddDifference(25, "").WithGrandTotal(l)
		}},
		{"75%", "70%", func(l string) Source {
			return NewBarModel("").AddUnits(3, 1, "25%", Primary).AddBrace(0, 1, l).WithTotal("12 kg")
		}},
		{"160", "16", func(l string) Source { return NewProductModel(23, 48).WithCell(1, l) }},
		{"0.06", "0.6", func(l string) Source { return NewAreaModel("0.2", "1 + 0.3").WithCell(1, "0.2 × 0.3 = "+l) }},
		{"920 + 184", "800 + 24", func(l string) Source { return NewProductModel(23, 48).WithTotal("%s", l) }},
		{"0.75", "0.34", func(l string) Source { return NewUnitSquare(3, 4, l) }},
		{"3 × 4", "12 + 5", func(l string) Source { return NewBalance("8|4", l).WithTilt(TiltLevel) }},
		{"8", "12", func(l string) Source { return NewBalance("8|4", "□").WithTone(Removed, 1).WithTotals(l, "") }},
		{"$8", "$10", func(l string) Source {
			return NewDoubleNumberLine("", "", 100).WithPair(100, "100%", "$80").WithPair(10, "10%", l)
		}},
		{"÷ 10", "− 90", func(l string) Source {
			return NewDoubleNumberLine("", "", 100).WithPair(100, "100", "80").WithPair(10, "10", "8").AddArrow(100, 10, l)
		}},
		{"× 3", "+ 4", func(l string) Source { return NewTable("").AddRow("2|6").AddRow("3|9").AddArrow(EdgeTop, 0, 1, l) }},
		{"+ 3", "+ 1", func(l string) Source {
			return NewTable("In|Out").AddRow("1|5").AddRow("2|8").AddArrow(EdgeRight, 1, 2, l)
		}},
		{"2² × 3", "2 × 3", func(l string) Source { return NewFactorTree(12).SplitToPrimes().WithResult("%s", l) }},
		{"Factors of 12", "Factors of 18", func(l string) Source { return NewVenn(l, []int{2, 4}, "", []int{2}) }},
		{"Multiples of 4", "Multiples of 8", func(l string) Source { return NewNumberList(l, 4, 8, 10).WithTone(Removed, 10) }},
		{"3 + 8", "7 × 2", func(l string) Source { return NewSteps("3 + [4 × 2]", "3 + □", l) }},
		{"2 : 3", "3 : 6", func(l string) Source { return NewSteps("6 : 9", l) }},
		{"≈ 50 × 20", "50 × 20", func(l string) Source { return NewSteps("48 × 21", l, "1000") }},
		{"double", "+ 3", func(l string) Source { return NewFlow("10\u00a0000").AddStep(l, "20\u00a0000") }},
		{"+ 2", "− 2", func(l string) Source { return NewFlow("−1").AddStep("− 2", "−3").WithInverse(0, l) }},
		{"7", "15", func(l string) Source { return NewFlow("14").WithDecision("Even?", "÷ 2", "+ 1").TakeBranch(true, l) }},
		{"4", "5", func(l string) Source { return NewStack(Bar{PartCount: 2}, NewSteps("2 × 2", l)) }},
	} {
		correct, incorrect := test.build(test.trueLabel).ToDiagram(), test.build(test.falseLabel).ToDiagram()
		if err := correct.Validate(); err != nil {
			t.Errorf("%s: error = %v, expected nil", correct.Describe(), err)
		}
		if err := incorrect.Validate(); !errors.Is(err, ErrFalseArithmetic) {
			t.Errorf("%s: error = %v, expected ErrFalseArithmetic", incorrect.Describe(), err)
		}
		if err := new(AsMistake(incorrect)).Validate(); err != nil {
			t.Errorf("%s: error as a mistake = %v, expected nil", incorrect.Describe(), err)
		}
	}
	assert.ErrorIs(t, NewFactorTree(20).SplitLeaf(20, 3).Validate(), ErrFalseArithmetic)
}

func TestValidateRejectsMalformedMistakes(t *testing.T) {
	bar := Bar{PartCount: 4, ShadedCount: 1}
	for _, source := range []Source{
		bar.RemoveParts(2), bar.AddBrace(2, 3, "3"), bar.GroupParts(3), bar.CutParts(13), Bar{PartCount: 2, PartSizes: []int{1}},
		New(FractionCircles{bar.WithWholes(9)}), NewBarModel(""), NewBarModel("").AddPart(1, "", Blank).AddBrace(1, 1, "?"),
		&AreaModel{Cells: []string{"1"}}, NewProductModel(12, 12345), NewUnitSquare(5, 4, ""), NewBalance("1", "1").WithTilt(""),
		NewDoubleNumberLine("", "", 5).WithPair(6, "", ""), NewDoubleNumberLine("", "", 5).AddArrow(0, 5, "+ 5"),
		NewTable("a|b").AddRow("1"), NewTable("a|b").ScaleColumns(0, 2, "× 2"), NewFactorTree(12).SplitLeaf(6, 2),
		NewFactorTree(512).SplitToPrimes(), NewVenn("", nil, "", nil).HighlightNumbers(1), NewNumberList(""),
		NewSteps("[1] + [2]"), NewSteps(), NewFlow("1"), NewStack(bar), NewStack(bar, NewStack(bar, bar)), NewStack(NewSteps("1", "2"), NewFlow("1")),
	} {
		if new(AsMistake(source)).Validate() == nil {
			t.Errorf("%T %+v: error = nil, expected an error", source, source)
		}
	}
}

func TestHiddenStepsAreNeitherDescribedNorListed(t *testing.T) {
	for _, source := range []Source{
		NewFactorTree(38).SplitToPrimes().AskSplit(1), NewFactorTree(38).SplitToPrimes().RevealSplits(0),
		NewSteps("[3 + 16]", "19").AskLine(1), NewNumberList("", 1, 19).RevealNumbers(0, 1),
	} {
		d := source.ToDiagram()
		if strings.Contains(d.Describe(), "19") || slices.Contains(d.Layout().Labels, "19") {
			t.Errorf("description = %q and labels = %q, expected neither to have 19", d.Describe(), d.Layout().Labels)
		}
	}
}

func TestFiguresComputeTheirValues(t *testing.T) {
	bar := Bar{PartCount: 4, ShadedCount: 3}
	for expected, figure := range map[string]Figure{
		"3/2": FractionBars{bar.AddParts(3, Secondary)}, "1/2": FractionBars{bar.RemoveParts(1).CutParts(3)},
		"1/6":  FractionCircles{{PartCount: 3, ShadedCount: 1, PartSizes: []int{1, 2, 3}}},
		"4692": NewProductModel(23, 204), "3/10": NewUnitSquare(3, 4, "").WithRows(2, 5, ""), "11": NewSteps("3 + [4 × 2]"),
	} {
		assert.Equal(t, figure.ComputeValue(), expected)
	}
}

func TestBuilderMethodsLeaveTheirReceiverUnchanged(t *testing.T) {
	bar := Bar{PartCount: 4, ShadedCount: 1}.AddParts(1, Secondary).AddBrace(1, 1, "1")
	model := NewBarModel("").AddPart(1, "", Primary).WithTotal("?")
	area, balance, tree := NewProductModel(12, 34), NewBalance("1|2", "3"), NewFactorTree(12).SplitLeaf(12, 2).HighlightLeaves(2)
	line, table := NewDoubleNumberLine("", "", 2).WithPair(2, "2", "?"), NewTable("a").AddRow("1")
	flow, lists, stack := NewFlow("1").AddStep("+ 1", "").WithDecision("Even?", "", ""), NewNumberList("", 1, 2), NewStack(bar, bar)
	encodeOriginals := func() string {
		encoded, err := json.Marshal([]Source{bar, model, area, balance, tree, line, table, flow, lists, stack})
		assert.NilError(t, err)
		return string(encoded)
	}
	expected := encodeOriginals()
	_ = []Source{
		bar.CutParts(2), model.WithLabel(0, 0, "1"), model.WithTone(0, 0, Removed), model.WithBraceLabel(0, 0, "1"), model.AddPart(1, "", Blank),
		area.WorkCell(1), area.HideColumns(0), balance.WithTone(Removed, 0, 2), tree.SplitToPrimes(), tree.HighlightLeaves(6),
		line.WithPair(2, "2", "4"), line.HighlightPair(2), table.WithCell(1, 0, "2"), table.WithRowTone(1, Primary),
		flow.WithValue(1, "2"), flow.WithOperation(0, "× 2"), flow.TakeBranch(true, "1"), lists.MarkCommon(), lists.RevealNumbers(0, 1), stack.WithCaptions("A"),
	}
	assert.Equal(t, encodeOriginals(), expected)
}
