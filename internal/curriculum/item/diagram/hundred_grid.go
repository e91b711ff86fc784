package diagram

import (
	"cmp"
	"fmt"

	"foothold/internal/english"
)

// HundredGrid is a Figure of square wholes, each of ten columns, shaded column by column.
type HundredGrid struct {
	// ShadedCount is the number of Primary parts that precede Runs.
	ShadedCount int  `json:"shaded"`
	Runs        Runs `json:"runs,omitempty"`
	// PartCount is the number of parts in a whole: 10, 100 or 1000. Zero means 100.
	PartCount int `json:"parts,omitzero"`
	// MinWholeCount is the number of wholes that are drawn even if they are empty.
	MinWholeCount int `json:"wholes,omitzero"`
	// CrossRowCount is the number of rows from the top that are shaded across the columns, to show a product of tenths.
	CrossRowCount int `json:"across,omitzero"`
}

const maxGridWholeCount = 6

// NewHundredGrid returns a grid with a different tone for each of counts, which are hundredths.
func NewHundredGrid(counts ...int) HundredGrid { return HundredGrid{Runs: newRuns(counts...)} }

// NewTenthsGrid is NewHundredGrid for tenths, with only the columns drawn.
func NewTenthsGrid(counts ...int) HundredGrid {
	return HundredGrid{Runs: newRuns(counts...), PartCount: 10}
}

// NewThousandthsGrid is NewHundredGrid for thousandths. The last partly shaded square is also drawn enlarged.
func NewThousandthsGrid(counts ...int) HundredGrid {
	return HundredGrid{Runs: newRuns(counts...), PartCount: 1000}
}

// NewProductGrid returns one whole with columnCount columns and rowCount rows shaded, and their overlap highlighted.
func NewProductGrid(columnCount, rowCount int) HundredGrid {
	return HundredGrid{ShadedCount: 10 * columnCount, CrossRowCount: rowCount}
}

// Add shades the next count parts.
func (g HundredGrid) Add(count int, tone Tone) HundredGrid {
	g.Runs = g.Runs.add(count, tone)
	return g
}

// WithTone gives tone to the last count shaded parts that are not removed.
func (g HundredGrid) WithTone(tone Tone, count int) HundredGrid {
	g.Runs, g.ShadedCount = g.ListRuns().setLastTone(count, tone), 0
	return g
}

// WithWholeCount draws at least wholeCount wholes.
func (g HundredGrid) WithWholeCount(wholeCount int) HundredGrid {
	g.MinWholeCount = wholeCount
	return g
}

// ListRuns returns all the shading, in order.
func (g *HundredGrid) ListRuns() Runs { return append(newRuns(g.ShadedCount), g.Runs...) }

// CountParts returns the number of parts in a whole.
func (g *HundredGrid) CountParts() int { return cmp.Or(g.PartCount, 100) }

// CountWholes returns the number of wholes that are drawn.
func (g *HundredGrid) CountWholes() int {
	return max(g.MinWholeCount, (g.ListRuns().Count()-1)/g.CountParts()+1)
}

// Describe implements Figure.
func (g *HundredGrid) Describe() string {
	text := "A grid of ten columns"
	if wholeCount := g.CountWholes(); wholeCount > 1 {
		text = fmt.Sprintf("%d grids, each of ten columns", wholeCount)
	}
	switch g.CountParts() {
	case 100:
		text += " of ten squares"
	case 1000:
		text += " of ten squares, with ten strips to a square"
	}
	runs := g.ListRuns()
	if len(runs) == 0 {
		runs = Runs{{0, Primary}}
	}
	for _, run := range runs {
		if len(runs) == 1 && run.Tone == Primary {
			text += ". Shaded: " + g.describeArea(run.Count)
		} else {
			text += ". The " + describeCounterTone(run.Tone) + " part: " + g.describeArea(run.Count)
		}
	}
	if g.CrossRowCount > 0 {
		text += ". Shaded across them: " + english.FormatCount(g.CrossRowCount, "row") + ". The overlap is highlighted"
	}
	return text + "."
}

// describeArea returns partCount as numbers of grids, columns, squares and strips.
func (g *HundredGrid) describeArea(partCount int) string {
	var phrases []string
	size := g.CountParts()
	for _, noun := range []string{"full grid", "full column", "square", "strip"} {
		if size > 0 && partCount >= size {
			phrases, partCount = append(phrases, english.FormatCount(partCount/size, noun)), partCount%size
		}
		size /= 10
	}
	return cmp.Or(english.FormatList(phrases...), "nothing")
}

// Validate implements Figure.
func (g *HundredGrid) Validate() error {
	switch partCount := g.CountParts(); {
	case partCount != 10 && partCount != 100 && partCount != 1000:
		return fmt.Errorf("hundred grid: PartCount = %d, expected 10, 100 or 1000", partCount)
	case g.ShadedCount < 0 || g.ShadedCount > partCount:
		return fmt.Errorf("hundred grid: ShadedCount = %d, expected 0 to %d", g.ShadedCount, partCount)
	case g.CrossRowCount != 0 && (g.CrossRowCount < 0 || g.CrossRowCount > 10 || len(g.Runs) > 0 || partCount != 100 || g.ShadedCount%10 != 0):
		return fmt.Errorf("hundred grid %+v: expected CrossRowCount from 0 to 10, across full columns of hundredths", *g)
	}
	return g.Runs.validate()
}

// ComputeValue returns the fraction that is shaded and not removed, or that of the overlap if there are cross rows.
func (g *HundredGrid) ComputeValue() string {
	if g.CrossRowCount > 0 {
		return fmt.Sprintf("%d/100", g.ShadedCount/10*g.CrossRowCount)
	}
	runs := g.ListRuns()
	return fmt.Sprintf("%d/%d", runs.countRemaining()-runs.countTone(Blank), g.CountParts())
}

// Layout implements Figure.
func (g *HundredGrid) Layout() Layout {
	wholeCount := g.CountWholes()
	return Layout{IsTooLarge: wholeCount > maxGridWholeCount || wholeCount > 1 && g.PartCount == 1000}
}

// ToDiagram implements Source.
func (g HundredGrid) ToDiagram() Diagram { return New(&g) }
