package admin

import (
	"fmt"
	"math"

	"foothold/internal/english"
	"foothold/mastery/training"
	"foothold/models"
)

// AccuracyPath is the path of AccuracyPage.
const AccuracyPath = "/admin/accuracy"

// StatusChangeNotice is appended to the message for each parameter change.
const StatusChangeNotice = "Every child’s estimates are worked out again from their answers, so some statuses will change, on parents’ pages too."

// minAnswerCount is the number of scored answers below which the metrics are too noisy to show.
const minAnswerCount = 100

// describeMetrics returns a sentence for each metric of accuracy, omitting those that are NaN.
func describeMetrics(accuracy training.Accuracy) (lines []string) {
	model, percentBaseline, streakBaseline := accuracy.Methods[0], accuracy.Methods[1], accuracy.Methods[2]
	if !math.IsNaN(model.AUC) {
		lines = append(lines, fmt.Sprintf(
			"Take one right answer and one wrong one. Foothold had expected more of the right one %.0f times in 100. A coin would manage 50, and going by percent correct manages %.0f.",
			100*model.AUC, 100*percentBaseline.AUC))
	}
	lines = append(lines, fmt.Sprintf(
		"When it gave a chance, such as 70%%, the share of right answers was on average %.1f points away.", 100*model.CalibrationError))
	if !math.IsNaN(model.SecureErrorRate) {
		line := fmt.Sprintf("Once a skill was called secure, %.0f in 100 later answers on it were missed.", 100*model.SecureErrorRate)
		if !math.IsNaN(streakBaseline.SecureErrorRate) {
			line += fmt.Sprintf(" After three right in a row, %.0f in 100 were.", 100*streakBaseline.SecureErrorRate)
		}
		lines = append(lines, line)
	}
	return lines
}

func formatAccuracyVerdict(accuracy training.Accuracy) string {
	model, percentBaseline, streakBaseline := accuracy.Methods[0], accuracy.Methods[1], accuracy.Methods[2]
	hasLowerLoss, hasHigherAUC := model.LogLoss < min(percentBaseline.LogLoss, streakBaseline.LogLoss), model.AUC > max(percentBaseline.AUC, streakBaseline.AUC)
	switch {
	case hasLowerLoss && hasHigherAUC:
		return "Foothold has forecast your pupils’ answers better than two simple rules: percent correct, and three in a row."
	case hasLowerLoss || hasHigherAUC:
		return "Foothold has forecast your pupils’ answers about as well as two simple rules: percent correct, and three in a row."
	case accuracy.IsRefitted:
		return "Even after the refit, a simple rule has forecast these answers better than Foothold. Refit again when there are more answers."
	default:
		return "So far a simple rule has forecast your pupils’ answers better than Foothold. A refit may help."
	}
}

func describeSample(accuracy training.Accuracy) string {
	description := fmt.Sprintf("From %s by %s.", english.FormatCount(accuracy.Methods[0].AnswerCount, "first try|first tries"),
		english.FormatCount(accuracy.PupilCount, "pupil"))
	if accuracy.IsSampled {
		description += fmt.Sprintf(" They were drawn at random, as there are %d answers in all.", accuracy.SchoolAnswerCount)
	}
	if accuracy.IsRefitted {
		description += " Answers that the refit may have learnt from are left out."
	}
	return description
}

func formatRefitOutcome(refit models.Refit) (noticeClass, message string) {
	switch refit.State {
	case models.RefitAdopted:
		if !refit.Result.BKT.IsImprovement || !refit.Result.Networks.IsImprovement {
			return "good", "One part of the refit forecast better than the old numbers, and that part is now in use. " + StatusChangeNotice
		}
		return "good", "The refit forecast better than the old numbers, and is now in use. " + StatusChangeNotice
	case models.RefitUndone:
		return "info", "The refit was undone, so some statuses will differ from while it was in use."
	case models.RefitNotAdopted:
		return "info", "The refit was not clearly better, so nothing was changed."
	default:
		return "warn", "The refit did not finish, and nothing was changed. " + refit.FailureMessage
	}
}

func formatComparisonVerdict(comparison models.HeldOutComparison) string {
	switch {
	case comparison.IsImprovement:
		return fmt.Sprintf("%.1f%% better: adopted", 100*(1-comparison.NewLoss/comparison.OldLoss))
	case comparison.NewLoss < comparison.OldLoss:
		return "A gain that could be luck: not adopted"
	default:
		return "No better: not adopted"
	}
}

func formatSampleSize(answerCount, pupilCount int) string {
	return english.FormatCount(answerCount, "answer") + " by " + english.FormatCount(pupilCount, "pupil")
}
