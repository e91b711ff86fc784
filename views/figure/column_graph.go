package figure

import (
	"math"
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// measureGraphColumns returns the width that each name takes, and the largest font size at which the names fit.
func measureGraphColumns(graph *diagram.ColumnGraph) (pitch, fontSize float64) {
	maxWidth, minPitch := 300.0, 62.0
	if graph.IsCompact {
		maxWidth, minPitch = 204, 48
	}
	if len(graph.SecondValues) > 0 || len(graph.Names) < 3 {
		minPitch += 22
	}
	pitch = min(maxWidth/float64(len(graph.Names)), max(minPitch, estimateMaxWidth(nameFontSize, graph.Names...)+8))
	return pitch, math.Floor(min(nameFontSize, (pitch-2)/max(estimateMaxWidth(1, graph.Names...), 1)))
}

func drawColumnGraph(graph *diagram.ColumnGraph) *drawing {
	headroom := 17.0
	if graph.IsCompact && len(graph.Labelled) == 0 {
		headroom = 8
	}
	pitch, fontSize := measureGraphColumns(graph)
	d, frame := newDrawing(0), newGraphFrame(pitch*float64(len(graph.Names)), graph.Axis, graph.IsCompact)
	if graph.IsPictorial {
		frame.height = min(28, 1.3*frame.height/float64(graph.Axis.Max)) * float64(graph.Axis.Max)
		d.reserve(rectangle{0, -headroom, frame.width, frame.height + headroom})
	} else {
		d.addGraphScale(frame, headroom)
	}
	values := graph.ListValues()
	for index, value := range values {
		area := locateGraphColumn(graph, index, pitch)
		area.y = frame.locateY(value)
		area.height = frame.height - area.y
		d.addGraphColumn(graph, index, area)
		if slices.Contains(graph.Labelled, index) {
			d.addStyledLabel("halo", graph.Axis.FormatValue(value), area.centreX(), area.y-9, nameFontSize)
		}
	}
	if !graph.IsPictorial {
		for _, index := range graph.Marked {
			d.addPath("stroke-graph-guide", "M0 #H#", frame.locateY(values[index]), locateGraphColumn(graph, index, pitch).x)
		}
		d.addPath("stroke-tick", "M0 0V#", frame.height)
	}
	d.addPath("stroke-tick", "M0 #H#", frame.height, frame.width)
	for index, name := range graph.Names {
		d.addLabel(name, pitch*(float64(index)+0.5), frame.height+4+0.55*estimateMaxHeight(fontSize, graph.Names...), fontSize)
	}
	d.addGraphCaption(graph.NamesTitle, frame.width/2, frame.fontSize)
	d.addGraphLegend(graph.SeriesNames, frame, func(seriesIndex int, area rectangle) { d.addSeriesCell(area, seriesIndex, false) })
	d.addDataTitle(graph.Title, computeTitleWidth(graph.IsCompact))
	return d
}

// locateGraphColumn returns the horizontal extent of the column at index.
func locateGraphColumn(graph *diagram.ColumnGraph, index int, pitch float64) rectangle {
	centre, width := pitch*(float64(index%len(graph.Names))+0.5), 0.6*pitch
	switch {
	case len(graph.SecondValues) > 0:
		width = 0.37 * pitch
		centre += width * (float64(index/len(graph.Names)) - 0.5)
	case slices.Contains(graph.Widened, index):
		width = 0.9 * pitch
	case len(graph.Widened) > 0:
		width = 0.45 * pitch
	}
	return newCentredRectangle(centre, 0, width, 0)
}

func (d *drawing) addGraphColumn(graph *diagram.ColumnGraph, index int, area rectangle) {
	isMarked := slices.Contains(graph.Marked, index)
	switch {
	case area.height <= 0:
	case graph.IsPictorial:
		if isMarked {
			d.addRectangle("data-highlight", area, 6)
		}
		var batch pathBatch
		size := area.height / float64(graph.Values[index])
		for row := range graph.Values[index] {
			batch.addIcon(diagram.FindIcon(graph.Names[index]), area.centreX(), area.y+size*(float64(row)+0.5), size-2)
		}
		d.addBatch(batch)
	default:
		d.addSeriesCell(area, index/len(graph.Names), isMarked)
	}
}

// addSeriesCell adds a rectangle in the tone of a series. The second is hatched, so that it differs without colour.
func (d *drawing) addSeriesCell(area rectangle, seriesIndex int, isMarked bool) {
	tone := [...]diagram.Tone{diagram.Primary, diagram.Secondary}[seriesIndex]
	if isMarked {
		tone = diagram.Highlighted
	}
	d.addCell(area, tone, 0)
	const spacing = 9.0
	for offset := spacing; seriesIndex == 1 && offset < area.width+area.height; offset += spacing {
		startX, endX := max(0, offset-area.height), min(offset, area.width)
		d.addPath("stroke-fine", "M# #l# #", area.x+startX, area.y+offset-startX, endX-startX, startX-endX)
	}
}
