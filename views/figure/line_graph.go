package figure

import (
	"math"
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// lineGraphLayout converts the values of a graph to positions.
type lineGraphLayout struct {
	graphFrame
	graph *diagram.LineGraph
}

func (l lineGraphLayout) locatePoint(point diagram.GraphPoint) (x, y float64) {
	return l.width * l.graph.X.MeasureSteps(point[0]) / float64(l.graph.X.CountSteps()), l.locateY(point[1])
}

func drawLineGraph(graph *diagram.LineGraph) *drawing {
	width := 288.0
	if graph.IsCompact {
		width = 186
	}
	d, layout := newDrawing(0), lineGraphLayout{newGraphFrame(width, graph.Y, graph.IsCompact), graph}
	d.addGraphScale(layout.graphFrame, 10)
	labels := graph.X.ListLabels()
	pitch := width / float64(graph.X.CountSteps())
	labelPitch := pitch * float64(max(graph.X.LabelInterval, 1))
	fontSize := math.Floor(min(layout.fontSize, (labelPitch-2)/max(estimateMaxWidth(1, labels...), 1)))
	for index, label := range labels {
		d.addPath("stroke-graph-grid", "M# 0V#", pitch*float64(index), layout.height+4)
		d.addLabel(label, pitch*float64(index), layout.height+16, fontSize)
	}
	d.reserve(rectangle{0, 0, width + 7, layout.height + 7})
	d.addPath("stroke-tick", "M0 0V#H#", layout.height, width)
	for _, point := range graph.Readings {
		x, y := layout.locatePoint(point)
		d.addPath("stroke-graph-guide", "M0 #H#V#", y, x, layout.height)
		d.addCircle("piece tone-mark fine", x, y, 8)
	}
	var names []string
	for index, series := range graph.Series {
		d.addGraphSeries(layout, index)
		if series.Name != "" {
			names = append(names, series.Name)
		}
	}
	d.addGraphCaption(graph.X.Title, width/2, layout.fontSize)
	d.addGraphLegend(names, layout.graphFrame, func(seriesIndex int, area rectangle) {
		d.addPath(graphSeriesClasses[seriesIndex], "M# #h#", area.x, area.centreY(), area.width)
		d.addSeriesPoint(seriesIndex, area.centreX(), area.centreY())
	})
	for _, note := range graph.Notes {
		d.addGraphNote(layout, note)
	}
	d.addDataTitle(graph.Title, computeTitleWidth(graph.IsCompact))
	return d
}

var graphSeriesClasses = [...]string{"stroke-series", "stroke-series second"}

func (d *drawing) addGraphSeries(layout lineGraphLayout, seriesIndex int) {
	series := layout.graph.Series[seriesIndex]
	addSegment := func(class string, index int) {
		startX, startY := layout.locatePoint(series.Points[index])
		endX, endY := layout.locatePoint(series.Points[index+1])
		d.addPath(class, "M# #L# #", startX, startY, endX, endY)
	}
	for _, index := range series.MarkedSegments {
		addSegment("stroke-series-edge", index)
		addSegment("stroke-series-mark", index)
	}
	for index := 0; index < len(series.Points)-1 && !series.IsUnjoined; index++ {
		addSegment(graphSeriesClasses[seriesIndex], index)
	}
	for _, point := range series.Points {
		x, y := layout.locatePoint(point)
		d.addSeriesPoint(seriesIndex, x, y)
	}
}

func (d *drawing) addSeriesPoint(seriesIndex int, x, y float64) {
	if seriesIndex == 0 {
		d.addCircle("dot", x, y, 3.5)
	} else {
		d.addRectangle("piece tone-b", newCentredRectangle(x, y, 7, 7), 0)
	}
}

// sampleSeriesAreas returns small areas that cover the lines of the graph.
func (l lineGraphLayout) sampleSeriesAreas() (areas []rectangle) {
	const size = 5
	for _, series := range l.graph.Series {
		for index, point := range series.Points {
			startX, startY := l.locatePoint(series.Points[max(index-1, 0)])
			x, y := l.locatePoint(point)
			length := max(math.Hypot(x-startX, y-startY), 1)
			for distance := 0.0; distance < length; distance += size {
				areas = append(areas, newCentredRectangle(x+(startX-x)*distance/length, y+(startY-y)*distance/length, size, size))
			}
		}
	}
	return areas
}

// addGraphNote puts the note in the position around its point that overlaps least with lines, labels and the frame's edge.
func (d *drawing) addGraphNote(layout lineGraphLayout, note diagram.GraphNote) {
	x, y := layout.locatePoint(note.Point)
	width, height := estimateLabelWidth(note.Text, nameFontSize), estimateLabelHeight(note.Text, nameFontSize)
	lineAreas, frame := layout.sampleSeriesAreas(), rectangle{2, -10, layout.width + 5, layout.height + 8}
	var areas []rectangle
	var costs []float64
	for _, direction := range [][2]float64{{0, -1.1}, {-1, -1}, {1, -1}, {0, 1.1}, {1, 1}, {-1, 1}, {1.2, 0}, {-1.2, 0}} {
		area := newCentredRectangle(x+direction[0]*(width/2+6), y+direction[1]*(height/2+7), width, height)
		cost := 4 * (width*height - computeOverlapArea(area, frame))
		for _, label := range d.labels {
			cost += 20 * computeOverlapArea(area, label.computeBounds())
		}
		for _, lineArea := range lineAreas {
			cost += computeOverlapArea(area, lineArea)
		}
		areas, costs = append(areas, area), append(costs, math.Round(cost))
	}
	best := areas[slices.Index(costs, slices.Min(costs))]
	d.addStyledLabel("halo", note.Text, best.centreX(), best.centreY(), nameFontSize)
}
