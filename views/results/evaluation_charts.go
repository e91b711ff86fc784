package results

import (
	"fmt"
	"math"

	"foothold/internal/english"
	"foothold/mastery/evaluate"
	"foothold/views/ui"
)

// computeBinX returns the x coordinate of the bin at index in curve, with a margin for a dot at each end.
func computeBinX(curve evaluate.LearningCurve, index int) float64 {
	return ui.ScaleChartX((float64(index) + 0.5) / float64(len(curve.Bins)))
}

func formatPredictionPolyline(curve evaluate.LearningCurve) string {
	points := make([]ui.ChartPoint, len(curve.Bins))
	for i, bin := range curve.Bins {
		points[i] = ui.ChartPoint{X: computeBinX(curve, i), Y: ui.ScaleChartY(bin.MeanPrediction)}
	}
	return ui.FormatPolyline(points)
}

// computeDotRadius scales the dot of bin by the square root of its answer count, relative to the largest in bins.
func computeDotRadius(bin evaluate.Bin, bins []evaluate.Bin) float64 {
	maxAnswerCount := 0
	for _, other := range bins {
		maxAnswerCount = max(maxAnswerCount, other.AnswerCount)
	}
	return 2.5 + 4.5*math.Sqrt(float64(bin.AnswerCount)/float64(maxAnswerCount))
}

func describeBin(bin evaluate.Bin) string {
	return fmt.Sprintf("forecast %s, right %s, of %s", ui.FormatProportion(bin.MeanPrediction), ui.FormatProportion(bin.CorrectRate),
		english.FormatCount(bin.AnswerCount, "answer"))
}

func describeCalibration(bins []evaluate.Bin) string {
	if len(bins) == 0 {
		return "No forecasts yet."
	}
	return fmt.Sprintf("Lowest forecasts: %s. Highest: %s.", describeBin(bins[0]), describeBin(bins[len(bins)-1]))
}

func describeCurve(curve evaluate.LearningCurve) string {
	if len(curve.Bins) == 0 {
		return "Too few pupils for a curve."
	}
	return fmt.Sprintf("Answer 1: %s. Answer %d: %s.", describeBin(curve.Bins[0]), len(curve.Bins), describeBin(curve.Bins[len(curve.Bins)-1]))
}
