package figure

import (
	"context"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/a-h/templ"

	"foothold/internal/curriculum/item/diagram"
)

// Sizes that drawings share, in viewBox units.
const (
	drawingWidth                              = 340.0
	largeFontSize, baseFontSize, tinyFontSize = 20.0, 17.0, 12.0
	nameFontSize                              = 14.0
)

// drawing is a display list of shapes, with labels in front of them. Its bounds grow to include whatever is added.
type drawing struct {
	shapes []shape
	labels []placedLabel
	bounds rectangle
	// nestedFigures are the panels of a composite.
	nestedFigures []nestedFigure
}

// rectangle is an axis-aligned area, in viewBox units.
type rectangle struct{ x, y, width, height float64 }

// shape is a path if pathData is set, and otherwise a rectangle.
type shape struct {
	class, pathData string
	area            rectangle
	cornerRadius    float64
	// transform, if set, moves a path.
	transform string
}

// placedLabel is text centred on (x, y).
type placedLabel struct {
	text           string
	x, y, fontSize float64
	class          string
}

// bindDrawing returns the template of a figure that draw lays out.
func bindDrawing[F diagram.Figure](draw func(F) *drawing) figureTemplate {
	return bindTemplate(func(figure F) templ.Component { return draw(figure) })
}

// Render implements templ.Component.
func (d *drawing) Render(ctx context.Context, w io.Writer) error { return drawingSVG(d).Render(ctx, w) }

// newDrawing returns a drawing that is at least width wide, so that its scale does not depend on its labels.
func newDrawing(width float64) *drawing { return &drawing{bounds: rectangle{width: width}} }

func newCentredRectangle(x, y, width, height float64) rectangle {
	return rectangle{x - width/2, y - height/2, width, height}
}

func (r rectangle) right() float64   { return r.x + r.width }
func (r rectangle) bottom() float64  { return r.y + r.height }
func (r rectangle) centreX() float64 { return r.x + r.width/2 }
func (r rectangle) centreY() float64 { return r.y + r.height/2 }

func (l placedLabel) computeBounds() rectangle {
	return newCentredRectangle(l.x, l.y, estimateLabelWidth(l.text, l.fontSize), estimateLabelHeight(l.text, l.fontSize))
}

// reserve extends the bounds to include area.
func (d *drawing) reserve(area rectangle) {
	x, y := min(d.bounds.x, area.x), min(d.bounds.y, area.y)
	d.bounds = rectangle{x, y, max(d.bounds.right(), area.right()) - x, max(d.bounds.bottom(), area.bottom()) - y}
}

func (d *drawing) addRectangle(class string, area rectangle, cornerRadius float64) {
	d.shapes = append(d.shapes, shape{class: class, area: area, cornerRadius: cornerRadius})
	d.reserve(area)
}

func (d *drawing) addCircle(class string, x, y, radius float64) {
	d.addRectangle(class, newCentredRectangle(x, y, 2*radius, 2*radius), radius)
}

// addPath adds a path, and does not extend the bounds. Consecutive unfilled paths of one class share an element.
func (d *drawing) addPath(class, format string, coordinates ...float64) {
	pathData := formatPath(format, coordinates...)
	if last := len(d.shapes) - 1; last >= 0 && d.shapes[last].class == class && d.shapes[last].pathData != "" && strings.HasPrefix(class, "stroke") {
		d.shapes[last].pathData += pathData
		return
	}
	d.shapes = append(d.shapes, shape{class: class, pathData: pathData})
}

// formatPath replaces each # in format with the next of coordinates.
func formatPath(format string, coordinates ...float64) string {
	path := make([]byte, 0, 128)
	for _, coordinate := range coordinates {
		command, rest, _ := strings.Cut(format, "#")
		path, format = appendLength(append(path, command...), roundLength(coordinate)), rest
	}
	return string(append(path, format...))
}

// roundLength rounds to a tenth of a unit, which shortens the markup.
func roundLength(length float64) float64 { return math.Round(length*10) / 10 }

// addArrowhead adds an arrowhead with its tip at (x, y), which points along (dx, dy).
func (d *drawing) addArrowhead(x, y, dx, dy float64) {
	length := math.Hypot(dx, dy)
	dx, dy = dx/length, dy/length
	d.addPath("arrow", "M# #l# #l# #z", x, y, -9*dx+4.5*dy, -9*dy-4.5*dx, -9*dy, 9*dx)
}

// addCell adds a rectangle in tone, which is struck through if tone is Removed.
func (d *drawing) addCell(area rectangle, tone diagram.Tone, cornerRadius float64) {
	d.addRectangle(FormatToneClass(tone), area, cornerRadius)
	if tone == diagram.Removed {
		d.addPath("stroke-strike", "M# #l# #", area.x+4, area.bottom()-4, area.width-8, 8-area.height)
	}
}

func (d *drawing) addLabel(text string, x, y, fontSize float64) {
	d.addStyledLabel("", text, x, y, fontSize)
}

func (d *drawing) addStyledLabel(class, text string, x, y, fontSize float64) {
	if text != "" {
		label := placedLabel{text, x, y, fontSize, class}
		d.labels = append(d.labels, label)
		d.reserve(label.computeBounds())
	}
}

// addLabelInside centres text in area, at the largest size up to maxFontSize that fits.
func (d *drawing) addLabelInside(text string, area rectangle, maxFontSize float64) {
	d.addLabel(text, area.centreX(), area.centreY(), fitFontSize(text, area, maxFontSize))
}

// fitFontSize returns the largest font size, up to maxFontSize, at which text fits inside area with a margin.
func fitFontSize(text string, area rectangle, maxFontSize float64) float64 {
	return math.Floor(min(maxFontSize, (area.width-4)/estimateLabelWidth(text, 1), (area.height-2)/estimateLabelHeight(text, 1)))
}

// estimateMaxWidth returns the width of the widest of texts.
func estimateMaxWidth(fontSize float64, texts ...string) (width float64) {
	for _, text := range texts {
		width = max(width, estimateLabelWidth(text, fontSize))
	}
	return width
}

// estimateMaxHeight returns the height of the tallest of texts, and at least that of one line.
func estimateMaxHeight(fontSize float64, texts ...string) float64 {
	height := estimateLabelHeight("", fontSize)
	for _, text := range texts {
		height = max(height, estimateLabelHeight(text, fontSize))
	}
	return height
}

// spreadCentres moves ascending centres apart, as little as it can, until labels of widths do not overlap.
func spreadCentres(centres, widths []float64) []float64 {
	// This is isotonic regression, by pooling adjacent violators, on each centre minus its minimum distance from the first.
	type pool struct{ sum, count float64 }
	var pools []pool
	offsets := make([]float64, len(centres))
	for index, centre := range centres {
		if index > 0 {
			offsets[index] = offsets[index-1] + (widths[index-1]+widths[index])/2 + 6
		}
		current := pool{centre - offsets[index], 1}
		for last := len(pools) - 1; last >= 0 && pools[last].sum/pools[last].count > current.sum/current.count; last-- {
			current, pools = pool{current.sum + pools[last].sum, current.count + pools[last].count}, pools[:last]
		}
		pools = append(pools, current)
	}
	spread := make([]float64, 0, len(centres))
	for _, p := range pools {
		for range int(p.count) {
			spread = append(spread, p.sum/p.count+offsets[len(spread)])
		}
	}
	return spread
}

const drawingMargin = 3

func (d *drawing) formatViewBox() string {
	return formatPath("# # # #", d.bounds.x-drawingMargin, d.bounds.y-drawingMargin, d.bounds.width+2*drawingMargin, d.bounds.height+2*drawingMargin)
}

func (d *drawing) formatWidth() string { return fmt.Sprintf("%.0f", d.bounds.width+2*drawingMargin) }
