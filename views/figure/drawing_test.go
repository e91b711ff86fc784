package figure

import (
	"encoding/json/v2"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"gotest.tools/v3/assert"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/views/viewtest"
)

func TestDrawingsRenderTheirStoredData(t *testing.T) { assertSamplesRender(t, listDrawingSamples()) }

// assertSamplesRender fails unless each of samples survives storage, is valid and legible, and has its elements.
func assertSamplesRender(t *testing.T, samples []drawingSample) {
	t.Helper()
	for _, sample := range samples {
		t.Run(sample.name, func(t *testing.T) {
			encoded, err := json.Marshal(sample.source.ToDiagram())
			assert.NilError(t, err)
			var stored diagram.Diagram
			assert.NilError(t, json.Unmarshal(encoded, &stored))
			assert.NilError(t, stored.Validate())
			assertLegible(t, stored)
			page := viewtest.RenderDocument(t, Image(&stored))
			for selector, expected := range sample.countBySelector {
				if actual := page.Find(selector).Length(); actual != expected {
					t.Errorf("count of %s = %d, expected %d", selector, actual, expected)
				}
			}
			if count := page.Find("[id], [style]").Length(); count > 0 {
				t.Errorf("%d elements have an id or a style, expected none", count)
			}
		})
	}
}

// layOut returns the drawing of source.
func layOut(t *testing.T, source diagram.Source) *drawing {
	t.Helper()
	d, isDrawing := renderFigure(new(source.ToDiagram())).(*drawing)
	if !isDrawing {
		t.Fatalf("%T is not laid out as a drawing", source)
	}
	return d
}

func assertLegible(t *testing.T, source diagram.Source) {
	t.Helper()
	assert.NilError(t, validateLabels(layOut(t, source)), new(source.ToDiagram()).Describe())
}

// validateLabels returns an error if two labels of d overlap, or if one is under 8 pixels on a phone.
func validateLabels(d *drawing) error {
	for index, label := range d.labels {
		if size := label.fontSize * min(1, drawingWidth/d.bounds.width); size < 8 {
			return fmt.Errorf("label %q is %.1f pixels, expected at least 8", label.text, size)
		}
		for _, other := range d.labels[:index] {
			a, b := label.computeBounds(), other.computeBounds()
			if min(a.right(), b.right())-max(a.x, b.x) > 0.5 && min(a.bottom(), b.bottom())-max(a.y, b.y) > 0.5 {
				return fmt.Errorf("labels %q and %q overlap", label.text, other.text)
			}
		}
	}
	return nil
}

func TestDrawingLabelsAreLegible(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 0))
	sampleNumber := func() int { return 2 + random.IntN(generator.Pow10(1+random.IntN(3))) }
	format := strconv.Itoa
	for range 300 {
		a, b, c := sampleNumber(), sampleNumber(), sampleNumber()
		for _, source := range []diagram.Source{
			diagram.NewBarModel("Mia").AddPart(a, format(a), diagram.Primary).AddPart(b, format(b), diagram.Secondary).AddBrace(0, 1, "spent").AddBrace(1, 1, "left over").
				WithTotal(format(a+b)).AddRow("Sam").AddPart(c, format(c), diagram.Primary).WithGrandTotal(format(a + b + c)),
			diagram.NewProductModel(a%100+1, b).WorkCell(0),
			diagram.NewBalance(fmt.Sprintf("%d|%d × %d", a, b, c), fmt.Sprintf("%d|%d|%d", a, b, c)).WithTotals("?", format(a+b+c)),
			diagram.NewDoubleNumberLine("km", "minutes", a+b+c).WithPair(a, format(a), format(7*a)).WithPair(a+b, format(a+b), "?").
				WithPair(a+b+c, "?", format(7*(a+b+c))).AddArrow(a, a+b, "× ?").AddArrow(a+b+c, a+b, "÷ ?"),
			diagram.NewFactorTree(a * (b%9 + 1)).SplitToPrimes(),
			diagram.NewFlow(format(a)).AddStep("× "+format(b), format(a*b)).AddStep("+ "+format(c), format(a*b+c)).WithInverse(0, "÷ "+format(b)),
		} {
			if d := source.ToDiagram(); !d.Layout().IsTooLarge {
				assert.NilError(t, d.Validate())
				assertLegible(t, source)
			}
		}
	}
}

func TestDrawingKeepsItsBoundsBetweenLines(t *testing.T) {
	bar := generator.NewBar(2, 3)
	model := diagram.NewBarModel("Mia").AddUnits(3, 8, "", diagram.Primary).WithTotal("").WithGrandTotal("")
	area := diagram.NewProductModel(23, 48)
	square := diagram.NewUnitSquare(3, 4, "")
	line := diagram.NewDoubleNumberLine("", "", 100).WithPair(100, "100%", "$80")
	table := diagram.NewTable("").AddRow("2|?").AddRow("3|9")
	tree := diagram.NewFactorTree(60).SplitToPrimes()
	steps := diagram.NewSteps("3 + [4 × 2]", "[3 + 8]", "11")
	flow := diagram.NewFlow("?").AddStep("× 3", "15")
	for _, pair := range [][2]diagram.Source{
		{bar, bar.CutParts(4).WithLabel("8/12")},
		{model, model.WithLabel(0, 0, "8").WithBraceLabel(0, 0, "24").WithGrandTotal("24")},
		{area, area.RevealCells(4).WithTotal("800 + 160 + 120 + 24 = 1104")},
		{square, square.WithRows(2, 3, "2/3")},
		{diagram.NewBalance("8|4", "12"), diagram.NewBalance("8|4", "12|5").WithTotals("12", "17")},
		{line, line.WithPair(10, "10%", "$8").AddArrow(100, 10, "÷ 10")},
		{table.ScaleColumns(0, 1, ""), table.WithCell(0, 1, "6").ScaleColumns(0, 1, "× 3")},
		{tree.RevealSplits(0), tree.WithResult("2 × 2 × 3 × 5")},
		{steps.RevealLines(1), steps},
		{flow, flow.WithInverse(0, "÷ 3").WithValue(0, "5")},
	} {
		if before, after := layOut(t, pair[0]).formatViewBox(), layOut(t, pair[1]).formatViewBox(); before != after {
			t.Errorf("%T: viewBox changes from %q to %q", pair[0], before, after)
		}
	}
}

func TestSpreadCentresMovesOnlyOverlappingLabels(t *testing.T) {
	actual, expected := spreadCentres([]float64{0, 10, 100}, []float64{14, 14, 14}), []float64{-5, 15, 100}
	if !slices.Equal(actual, expected) {
		t.Errorf("centres = %v, expected %v", actual, expected)
	}
}

func TestSectorPathRunsClockwiseFromTheTop(t *testing.T) {
	if actual, expected := FormatSectorPath(50, 50, 10, 0, 0.75), "M50 50L50 40A10 10 0 1 1 40 50z"; actual != expected {
		t.Errorf("path = %q, expected %q", actual, expected)
	}
}

func TestCompositeRendersOneSVGWithSeparatePanels(t *testing.T) {
	square, bar := diagram.NewSquareModel("3", "9"), generator.NewBar(1, 3)
	for _, test := range []struct {
		composite *diagram.Composite
		selector  string
	}{
		{diagram.NewSideBySide(square, square), `.picture-panel[x="0"][y="0"][width="228"] + .picture-panel[x="242"][y="0"]`},
		{diagram.NewSideBySide(bar, bar), `.picture-panel[y="0"][height="50"] + .picture-panel[y="64"]`},
		{diagram.NewStack(bar, generator.NewNumberLineBetween("0", "1", 3)).WithCaptions("Before"), `.picture-panel[y="22.7"] + .picture-panel[height="104"] + text:contains("Before")`},
	} {
		page := viewtest.RenderDocument(t, Image(new(test.composite.ToDiagram())))
		if actual := page.Find(`[role="img"] > svg:only-child > ` + test.selector).Length(); actual != 1 {
			t.Errorf("count of %s = %d, expected 1", test.selector, actual)
		}
	}
}
