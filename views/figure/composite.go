package figure

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"foothold/internal/curriculum/item/diagram"
)

// maxPanelRowWidth is the widest row of panels that is legible on a phone. A wider one is stacked.
const maxPanelRowWidth, panelGap = 510.0, 14.0

// maxMethodRowWidth replaces maxPanelRowWidth if the last panel is a written method, whose large digits stay legible.
const maxMethodRowWidth = 620.0

// nestedFigure is the SVG of another figure, with its area in a drawing.
type nestedFigure struct {
	markup string
	area   rectangle
}

// getRootSizePattern captures the width and height of the root element's viewBox, and its width attribute.
var getRootSizePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^<svg[^>]* viewBox="\S+ \S+ (\S+) (\S+)" width="([\d.]+)"`)
})

// renderNestedFigure reads the natural size of d from its markup, so that a template need not be a drawing.
func renderNestedFigure(ctx context.Context, d *diagram.Diagram) (nestedFigure, error) {
	var markup strings.Builder
	if err := renderFigure(d).Render(ctx, &markup); err != nil {
		return nestedFigure{}, err
	}
	match := getRootSizePattern().FindStringSubmatch(markup.String())
	if match == nil {
		// NumberLine has no viewBox, and has this height at any width.
		return nestedFigure{markup.String(), rectangle{width: drawingWidth, height: 104}}, nil
	}
	var sizes [3]float64
	for index, text := range match[1:] {
		var err error
		if sizes[index], err = strconv.ParseFloat(text, 64); err != nil {
			return nestedFigure{}, fmt.Errorf("parse the size of %s: %w", match[0], err)
		}
	}
	return nestedFigure{markup.String(), rectangle{width: sizes[2], height: sizes[2] * sizes[1] / sizes[0]}}, nil
}

// renderComposite returns one SVG of all the panels, so that a page scales them together.
func renderComposite(composite *diagram.Composite) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		figures := make([]nestedFigure, len(composite.Panels))
		for index, panel := range composite.Panels {
			var err error
			if figures[index], err = renderNestedFigure(ctx, &panel.Diagram); err != nil {
				return err
			}
		}
		return drawComposite(composite, figures).Render(ctx, w)
	})
}

// countPanelColumns returns how many of the panels, whose widths are given, share a row.
func countPanelColumns(composite *diagram.Composite, widths []float64) int {
	if composite.IsStacked || len(widths) == 0 {
		return 1
	}
	maxRowWidth, rowWidth := maxPanelRowWidth, -panelGap
	if composite.Panels[len(widths)-1].Diagram.Columns != nil {
		maxRowWidth = maxMethodRowWidth
	}
	for _, width := range widths {
		rowWidth += width + panelGap
	}
	switch {
	case rowWidth <= maxRowWidth:
		return len(widths)
	case len(widths) == 4 && 2*slices.Max(widths)+panelGap <= maxRowWidth:
		return 2
	}
	return 1
}

func drawComposite(composite *diagram.Composite, figures []nestedFigure) *drawing {
	widths, captions := make([]float64, len(figures)), make([]string, len(figures))
	for index, panel := range composite.Panels {
		captions[index], widths[index] = panel.Caption, max(figures[index].area.width, estimateLabelWidth(panel.Caption, baseFontSize))
	}
	columnCount := countPanelColumns(composite, widths)
	if columnCount < len(figures) {
		widths = slices.Repeat([]float64{slices.Max(widths)}, len(widths))
	}
	d, left, top := newDrawing(0), 0.0, 0.0
	for index, figure := range figures {
		rowStart := index - index%columnCount
		if index == rowStart && index > 0 {
			left, top = 0, d.bounds.bottom()+panelGap
		}
		centreX, rowCaptions := left+widths[index]/2, captions[rowStart:rowStart+columnCount]
		figure.area.x, figure.area.y = centreX-figure.area.width/2, top
		if strings.Join(rowCaptions, "") != "" {
			height := estimateMaxHeight(baseFontSize, rowCaptions...)
			d.addLabel(captions[index], centreX, top+height/2, baseFontSize)
			figure.area.y += height + 4
		}
		d.nestedFigures = append(d.nestedFigures, figure)
		d.reserve(figure.area)
		left += widths[index] + panelGap
	}
	return d
}
