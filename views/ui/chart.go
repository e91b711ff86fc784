package ui

import (
	"fmt"
	"strings"
)

// The chart's plot area, in the units of its SVG view box.
const ChartLeft, ChartRight, chartTop, chartBottom = 46.0, 430.0, 12.0, 172.0

// ChartPoint is a point in SVG view box units. IsCorrect is set if it plots a correct answer.
type ChartPoint struct {
	X, Y      float64
	IsCorrect bool
}

// ScaleChartX maps fraction, from 0 to 1, to the plot area's x axis.
func ScaleChartX(fraction float64) float64 { return ChartLeft + fraction*(ChartRight-ChartLeft) }

// ScaleChartY maps probability to the plot area's y axis.
func ScaleChartY(probability float64) float64 {
	return chartBottom - probability*(chartBottom-chartTop)
}

// FormatPolyline returns points as the points attribute of an SVG polyline.
func FormatPolyline(points []ChartPoint) string {
	var line strings.Builder
	for _, point := range points {
		fmt.Fprintf(&line, "%.1f,%.1f ", point.X, point.Y)
	}
	return line.String()
}

// FormatCoordinate returns value as an SVG attribute, to one decimal place.
func FormatCoordinate(value float64) string { return fmt.Sprintf("%.1f", value) }
