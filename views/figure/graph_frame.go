package figure

import (
	"math"

	"foothold/internal/curriculum/item/diagram"
)

// graphFrame is the plotting area of a graph. Its top left corner is the origin of the viewBox.
type graphFrame struct {
	width, height, fontSize float64
	axis                    diagram.GraphAxis
}

func newGraphFrame(width float64, axis diagram.GraphAxis, isCompact bool) graphFrame {
	labelledStepCount := float64(axis.CountSteps()) / float64(max(axis.LabelInterval, 1))
	if isCompact {
		return graphFrame{width, max(96, 14.5*labelledStepCount), 13, axis}
	}
	return graphFrame{width, max(150, 16*labelledStepCount), nameFontSize, axis}
}

func (f graphFrame) locateY(value int) float64 {
	return f.height * (1 - f.axis.MeasureSteps(value)/float64(f.axis.CountSteps()))
}

// addGraphScale adds the grid lines, labels and title of the vertical axis. headroom is the space kept above the frame.
func (d *drawing) addGraphScale(frame graphFrame, headroom float64) {
	d.addRectangle("graph-paper", rectangle{0, 0, frame.width, frame.height}, 0)
	for index, label := range frame.axis.ListLabels() {
		y := frame.locateY(frame.axis.ComputeLineValue(index))
		d.addPath("stroke-graph-grid", "M-4 #H#", y, frame.width)
		d.addLabel(label, -7-estimateLabelWidth(label, frame.fontSize)/2, y, frame.fontSize)
	}
	d.reserve(rectangle{0, -headroom, frame.width, headroom})
	title := frame.axis.Title
	d.addStyledLabel("quiet", title, d.bounds.x+estimateLabelWidth(title, frame.fontSize)/2, -headroom-0.6*frame.fontSize, frame.fontSize)
}

// addDataTitle adds title above everything else, centred, at a size that fits maxWidth.
func (d *drawing) addDataTitle(title string, maxWidth float64) {
	fontSize := math.Floor(min(16, maxWidth/max(estimateLabelWidth(title, 1), 1)))
	d.addLabel(title, d.bounds.centreX(), d.bounds.y-4-0.55*fontSize, fontSize)
}

// addGraphCaption adds the title of the horizontal axis below everything else.
func (d *drawing) addGraphCaption(title string, centreX, fontSize float64) {
	d.addStyledLabel("quiet", title, centreX, d.bounds.bottom()+2+0.55*fontSize, fontSize)
}

// addGraphLegend adds names in a row below everything else. addSwatch draws the sample of one series in its area.
func (d *drawing) addGraphLegend(names []string, frame graphFrame, addSwatch func(seriesIndex int, area rectangle)) {
	const swatchWidth, gap = 28.0, 16.0
	width := -gap
	for _, name := range names {
		width += swatchWidth + 5 + estimateLabelWidth(name, frame.fontSize) + gap
	}
	x, y := (frame.width-width)/2, d.bounds.bottom()+13
	for index, name := range names {
		nameWidth := estimateLabelWidth(name, frame.fontSize)
		addSwatch(index, rectangle{x, y - 7, swatchWidth, 14})
		d.reserve(rectangle{x, y - 7, swatchWidth, 14})
		d.addLabel(name, x+swatchWidth+5+nameWidth/2, y, frame.fontSize)
		x += swatchWidth + 5 + nameWidth + gap
	}
}

// computeTitleWidth returns the width that a graph's title may take.
func computeTitleWidth(isCompact bool) float64 {
	if isCompact {
		return 230
	}
	return drawingWidth
}
