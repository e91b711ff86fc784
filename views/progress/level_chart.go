package progress

import (
	"math"
	"slices"
	"time"

	"foothold/mastery/progress"
	"foothold/models"
	"foothold/views/ui"
)

// levelChart lays out a History of at least two entries. Its y-axis has a grid line at the middle of each year from
// minYear to maxYear, and extends half a year beyond them.
type levelChart struct {
	history          []models.WorkingLevelEntry
	minYear, maxYear int
}

func newLevelChart(level progress.StrandLevel) levelChart {
	low, high := level.Current.Level.Low, level.Current.Level.High
	for _, entry := range level.History {
		low, high = min(low, entry.Level.Low), max(high, entry.Level.High)
	}
	// At least three years are shown where the scale allows, so that a small change looks small.
	middleYear := int(math.Round((low + high) / 2))
	return levelChart{
		history: level.History,
		minYear: level.Scale.ClampYear(min(int(math.Round(low)), middleYear-1)), maxYear: level.Scale.ClampYear(max(int(math.Round(high)), middleYear+1)),
	}
}

// computeAxisFraction returns the position of level on the y-axis, from 0 to 1.
func (c levelChart) computeAxisFraction(level float64) float64 {
	return (level - float64(c.minYear) + .5) / float64(c.maxYear-c.minYear+1)
}

func (c levelChart) computePoint(at time.Time, level float64) ui.ChartPoint {
	first, last := c.history[0].EstimatedAt, c.history[len(c.history)-1].EstimatedAt
	return ui.ChartPoint{X: ui.ScaleChartX(float64(at.Sub(first)) / float64(last.Sub(first))), Y: ui.ScaleChartY(c.computeAxisFraction(level))}
}

func (c levelChart) computeLine() (points []ui.ChartPoint) {
	for _, entry := range c.history {
		points = append(points, c.computePoint(entry.EstimatedAt, entry.Level.Year))
	}
	return points
}

// computeBand returns the polygon that the intervals span.
func (c levelChart) computeBand() (points []ui.ChartPoint) {
	for _, entry := range c.history {
		points = append(points, c.computePoint(entry.EstimatedAt, entry.Level.High))
	}
	for _, entry := range slices.Backward(c.history) {
		points = append(points, c.computePoint(entry.EstimatedAt, entry.Level.Low))
	}
	return points
}

// listTableEntries returns the latest entry of each calendar month in location, newest first, and then the earliest
// entry.
func (c levelChart) listTableEntries(location *time.Location) (entries []models.WorkingLevelEntry) {
	var previousMonth time.Month
	for index, entry := range slices.Backward(c.history) {
		if month := entry.EstimatedAt.In(location).Month(); month != previousMonth || index == 0 {
			entries, previousMonth = append(entries, entry), month
		}
	}
	return entries
}
