package figure

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

var pieSectorTones = [...]diagram.Tone{diagram.Primary, diagram.Secondary, diagram.Tertiary, diagram.Blank, diagram.Secondary, diagram.Tertiary}

// drawPieChart writes the names inside the sectors if all are large enough, and otherwise beside the circle.
func drawPieChart(chart *diagram.PieChart) *drawing {
	if len(chart.Values) == 0 {
		return newDrawing(0)
	}
	total, radius := chart.ComputeTotal(), 76.0
	hasInnerNames := 5*slices.Min(chart.Values) >= total && estimateMaxWidth(nameFontSize, chart.Names...) < 58
	if hasInnerNames {
		radius = 94
	}
	d := &drawing{bounds: newCentredRectangle(0, 0, 2*radius+12, 2*radius+12)}
	middleTurns, startTurn := make([]float64, len(chart.Values)), 0.0
	for index, value := range chart.Values {
		endTurn, tone := startTurn+float64(value)/float64(total), pieSectorTones[index]
		if slices.Contains(chart.Marked, index) {
			tone = diagram.Highlighted
		}
		d.addPath(FormatToneClass(tone), FormatSectorPath(0, 0, radius, startTurn, endTurn))
		middleTurns[index], startTurn = (startTurn+endTurn)/2, endTurn
	}
	for part := range chart.PartCount {
		x, y := locateOnCircle(0, 0, 1, float64(part)/float64(chart.PartCount))
		d.addPath("stroke-tick", "M# #L# #", x*(radius-6), y*(radius-6), x*(radius+5), y*(radius+5))
	}
	if hasInnerNames {
		for index, turn := range middleTurns {
			x, y := locateOnCircle(0, 0, 0.6*radius, turn)
			label, labelHeight := chart.GetLabel(index), 0.0
			if label != "" {
				labelHeight = estimateLabelHeight(label, nameFontSize)
			}
			d.addLabel(chart.Names[index], x, y-labelHeight/2, nameFontSize)
			d.addLabel(label, x, y+8, nameFontSize)
		}
	} else {
		d.addPieCallouts(chart, middleTurns, radius, 1)
		d.addPieCallouts(chart, middleTurns, radius, -1)
	}
	d.addDataTitle(chart.Title, max(d.bounds.width, 230))
	return d
}

// addPieCallouts labels the sectors whose middles are on one side: the right if direction is 1, or the left if it is −1.
func (d *drawing) addPieCallouts(chart *diagram.PieChart, middleTurns []float64, radius, direction float64) {
	var indexes []int
	for index, turn := range middleTurns {
		if (turn <= 0.5) == (direction > 0) {
			indexes = append(indexes, index)
		}
	}
	if direction < 0 {
		slices.Reverse(indexes)
	}
	texts, centres, heights := make([]string, len(indexes)), make([]float64, len(indexes)), make([]float64, len(indexes))
	for position, index := range indexes {
		texts[position] = strings.TrimSpace(chart.Names[index] + " " + chart.GetLabel(index))
		_, centres[position] = locateOnCircle(0, 0, radius+8, middleTurns[index])
		heights[position] = estimateLabelHeight(texts[position], nameFontSize)
	}
	for position, y := range spreadCentres(centres, heights) {
		turn := middleTurns[indexes[position]]
		innerX, innerY := locateOnCircle(0, 0, 0.75*radius, turn)
		outerX, outerY := locateOnCircle(0, 0, radius+8, turn)
		d.addPath("stroke-fine", "M# #L# # # #", innerX, innerY, outerX, outerY, direction*(radius+12), y)
		d.addCircle("dot", innerX, innerY, 2)
		d.addLabel(texts[position], direction*(radius+14+estimateLabelWidth(texts[position], nameFontSize)/2), y, nameFontSize)
	}
}
