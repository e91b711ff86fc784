package teaching

import (
	"fmt"
	"math"

	"foothold/internal/english"
	"foothold/internal/report"
	"foothold/models"
	"foothold/views/ui"
)

// growthChart lays out a growth curve. Its y-axis starts at 0, and has a whole number at each grid line.
type growthChart []report.GrowthPoint

const gridIntervalCount = 4

func (g growthChart) computeAxisMax() float64 {
	maxMean := 1.0
	for _, point := range g {
		maxMean = max(maxMean, point.LearntMean)
	}
	return gridIntervalCount * math.Ceil(maxMean/gridIntervalCount)
}

func (g growthChart) computePoints() []ui.ChartPoint {
	points, axisMax := make([]ui.ChartPoint, len(g)), g.computeAxisMax()
	for i, point := range g {
		points[i] = ui.ChartPoint{X: ui.ScaleChartX(float64(i) / float64(len(g)-1)), Y: ui.ScaleChartY(max(0, point.LearntMean) / axisMax)}
	}
	return points
}

// formatAxisLabel returns the date of the point at index, or "". About five points are labelled, counting back from the
// last.
func (g growthChart) formatAxisLabel(index int) string {
	switch labelStride := (len(g) + 4) / 5; {
	case index == 0:
		return "Start"
	case (len(g)-1-index)%labelStride == 0 && index >= labelStride:
		return g[index].Day.Format("2 Jan")
	}
	return ""
}

func (g growthChart) formatCaption(pupil models.Pupil) string {
	learnt, alreadyKnown := max(0, g[len(g)-1].LearntMean), max(0, g[len(g)-1].AlreadyKnownMean)
	if pupil.ID != 0 {
		return fmt.Sprintf("%s learnt %s, and showed %.0f already known.", pupil.GivenName, english.FormatCount(int(learnt), "skill"), alreadyKnown)
	}
	return fmt.Sprintf("On average, they learnt %.1f skills, and showed %.1f already known.", learnt, alreadyKnown)
}
