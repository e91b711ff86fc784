package generator

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func (g *Sampler) newShading(key string, shading item.Shading, prompt string) *Draft {
	d := g.newDraft(item.KindShade, key, prompt).SetDiagram(shading.BuildDiagram(0))
	d.q.Body.Shading = &shading
	return d
}

// NewBarShading starts a question that asks for key, in wholes, to be shaded on barCount bars of partCount parts.
func (g *Sampler) NewBarShading(key string, barCount, partCount int, prompt string, args ...any) *Draft {
	return g.newShading(key, item.Shading{Shape: item.ShapeBar, WholeCount: barCount, PartCount: partCount}, fmt.Sprintf(prompt, args...))
}

// NewCircleShading is NewBarShading with circles.
func (g *Sampler) NewCircleShading(key string, circleCount, partCount int, prompt string, args ...any) *Draft {
	return g.newShading(key, item.Shading{Shape: item.ShapeCircle, WholeCount: circleCount, PartCount: partCount}, fmt.Sprintf(prompt, args...))
}

// NewCounterShading starts a question that asks for shadedCount of a rectangle of counters to be shaded.
func (g *Sampler) NewCounterShading(shadedCount, rowCount, columnCount int, prompt string, args ...any) *Draft {
	shading := item.Shading{Shape: item.ShapeCounters, WholeCount: rowCount, PartCount: columnCount}
	return g.newShading(FormatWholeNumber(shadedCount), shading, fmt.Sprintf(prompt, args...))
}

// NewGridShading starts a question that asks for key, a fraction, decimal or percentage, of a hundred grid to be shaded.
func (g *Sampler) NewGridShading(key, prompt string, args ...any) *Draft {
	return g.newShading(key, item.Shading{Shape: item.ShapeGrid, WholeCount: 1, PartCount: 100}, fmt.Sprintf(prompt, args...))
}

// NewBlockBuilding starts a question that asks for key to be made from base-ten blocks. It offers a block for each power
// of ten from maxExponent down to minExponent, which is at most 0.
func (g *Sampler) NewBlockBuilding(key string, maxExponent, minExponent int, prompt string, args ...any) *Draft {
	d := g.newDraft(item.KindBuild, key, fmt.Sprintf(prompt, args...))
	for exponent := maxExponent; exponent >= minExponent; exponent-- {
		d.q.Body.Pieces = append(d.q.Body.Pieces, FormatDecimal(1, -exponent))
	}
	return d
}

// NewMoneyBuilding starts a question that asks for cents to be made from the coins and notes whose values in cents are
// denominations.
func (g *Sampler) NewMoneyBuilding(cents int, denominations []int, prompt string, args ...any) *Draft {
	d := g.newDraft(item.KindBuild, FormatMoney(cents), fmt.Sprintf(prompt, args...))
	for _, denomination := range slices.Backward(slices.Sorted(slices.Values(denominations))) {
		d.q.Body.Pieces = append(d.q.Body.Pieces, FormatMoney(denomination))
	}
	return d
}

// NewPlot starts a question that asks for (x, y) to be plotted on plane, which may show other points.
func (g *Sampler) NewPlot(x, y int, plane diagram.Plane, prompt string, args ...any) *Draft {
	return g.newDraft(item.KindPlot, item.FormatPoint(x, y), fmt.Sprintf(prompt, args...)).SetDiagram(plane)
}

// IllustrateLineWithKey sets the diagram of the solution line that was added last to the model with the key shaded,
// built or placed on it. The question must be of such a kind.
func (d *Draft) IllustrateLineWithKey() *Draft { return d.IllustrateLine(*d.q.IllustrateKey()) }
