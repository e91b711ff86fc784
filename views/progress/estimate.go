package progress

import (
	"context"
	"fmt"
	"slices"

	"foothold/internal/locale"
	"foothold/mastery/bkt"
	"foothold/mastery/progress"
	"foothold/views/ui"
)

// calculationStep is one equation of a BKT update.
type calculationStep struct {
	label, equation string
	// clampNote is set if the result of equation was clamped.
	clampNote string
}

func formatOperand(value float64) string { return fmt.Sprintf("%.4f", value) }

// listCalculationSteps writes trace as equations that a calculator reproduces to three decimal places.
func listCalculationSteps(ctx context.Context, trace bkt.UpdateTrace) []calculationStep {
	var steps []calculationStep
	if trace.Prior-trace.DecayedPrior >= 0.00005 {
		steps = append(steps, calculationStep{
			label:    locale.FormatPlural(ctx, "Fade, after {{.Count}} day", "Fade, after {{.Count}} days", locale.Args{Count: int(trace.ElapsedDays)}),
			equation: fmt.Sprintf("%.4f × %.4f = %.4f", trace.Prior, trace.Retention, trace.DecayedPrior),
		})
	}
	if trace.Features.IsAfterLesson {
		steps = append(steps, calculationStep{
			label:    locale.Format(ctx, "Allow for the lesson before it (lesson learn {{.Value}})", locale.Args{Value: formatOperand(trace.LessonLearn)}),
			equation: fmt.Sprintf("%.4f + %.4f × %.4f = %.4f", trace.DecayedPrior, 1-trace.DecayedPrior, trace.LessonLearn, trace.PredictedKnown()),
		})
	}
	likelihoodIfKnown, likelihoodIfUnknown := trace.Slip, 1-trace.Guess
	if trace.Correct {
		likelihoodIfKnown, likelihoodIfUnknown = 1-trace.Slip, trace.Guess
	}
	steps = append(steps, calculationStep{
		label: locale.Format(ctx, "Weigh it (slip {{.First}}, guess {{.Second}})", locale.Args{First: formatOperand(trace.Slip), Second: formatOperand(trace.Guess)}),
		equation: fmt.Sprintf("%.4[1]f × %.4[2]f ÷ (%.4[1]f × %.4[2]f + %.4[3]f × %.4[4]f) = %.4[5]f", trace.PredictedKnown(), likelihoodIfKnown,
			1-trace.PredictedKnown(), likelihoodIfUnknown, trace.Posterior),
	})
	afterLearning := trace.Posterior*(1-trace.Forget) + (1-trace.Posterior)*trace.Learn
	lastStep := calculationStep{
		label:    locale.Format(ctx, "Allow for practice (learn {{.First}}, forget {{.Second}})", locale.Args{First: formatOperand(trace.Learn), Second: formatOperand(trace.Forget)}),
		equation: fmt.Sprintf("%.4f × %.4f + %.4f × %.4f = %.4f", trace.Posterior, 1-trace.Forget, 1-trace.Posterior, trace.Learn, afterLearning),
	}
	if updatedText := formatOperand(trace.UpdatedEstimate); updatedText != formatOperand(afterLearning) {
		lastStep.clampNote = locale.Format(ctx, "held at {{.Value}}", locale.Args{Value: updatedText})
	}
	return append(steps, lastStep)
}

// formatChartDescription is the text alternative of the chart of answers, which is newest first and not empty.
func formatChartDescription(ctx context.Context, answers []progress.DisclosedQuestion) string {
	return locale.FormatPlural(ctx, "Over {{.Count}} answer, the estimate went from {{.First}} to {{.Second}}.", "Over {{.Count}} answers, the estimate went from {{.First}} to {{.Second}}.", locale.Args{
		Count: len(answers), First: ui.FormatProbability(answers[len(answers)-1].UpdateTrace.Prior), Second: ui.FormatProbability(answers[0].UpdateTrace.UpdatedEstimate),
	})
}

// computeChartPoints returns a point for the prior and one for each answer, oldest first. answers is newest first and
// not empty.
func computeChartPoints(answers []progress.DisclosedQuestion) []ui.ChartPoint {
	points := []ui.ChartPoint{{X: ui.ChartLeft, Y: ui.ScaleChartY(answers[len(answers)-1].UpdateTrace.Prior)}}
	for _, q := range slices.Backward(answers) {
		x := ui.ChartLeft + (ui.ChartRight-ui.ChartLeft)*float64(len(points))/float64(len(answers))
		points = append(points, ui.ChartPoint{X: x, Y: ui.ScaleChartY(q.UpdateTrace.UpdatedEstimate), IsCorrect: q.UpdateTrace.Correct})
	}
	return points
}
