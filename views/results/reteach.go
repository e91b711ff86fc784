package results

import (
	"context"
	"fmt"

	"foothold/mastery/reteach"
	"foothold/mastery/retention"
	"foothold/models"
	"foothold/views/ui"
)

// verdictStyles have the CSS class and the symbol of each verdict.
var verdictStyles = [retention.VerdictCount]struct{ class, symbol string }{
	retention.Inconclusive: {"", "…"},
	retention.Cured:        {"good", "✓"},
	retention.Confirmed:    {"good", "✓✓"},
	retention.Persisting:   {"warn", "="},
	retention.Relapsed:     {"alert", "↺"},
	retention.Swapped:      {"info", "⇄"},
}

// describePendingStage says what stage, which has no verdict, is waiting for.
func describePendingStage(ctx context.Context, member reteach.Member, stage retention.Stage) string {
	result := member.Result.Stages[stage]
	dueStage, isDue := member.Result.FindDueStage(member.Now)
	switch isOpen := member.IsOpen(member.Now); {
	case isOpen && isDue && stage == dueStage && result.AnswerCount > 0:
		return "Goes on in their next practice"
	case isOpen && isDue && stage == dueStage:
		return "Due in their next practice"
	case result.AnswerCount > 0:
		return "Not clear"
	case stage == retention.ExitSlip && member.QuizID == nil:
		return "No slip"
	case stage == retention.ExitSlip:
		return "Not recorded"
	case member.IsSuperseded:
		return "Retaught since"
	case !isOpen:
		return "Not done"
	case member.Now.Before(result.OpensAt):
		return "From " + ui.FormatDate(ctx, result.OpensAt)
	default:
		return "A week after the first"
	}
}

func formatStageCounts(result retention.StageResult) string {
	text := fmt.Sprintf("%d of %d right", result.CorrectCount, result.AnswerCount)
	if result.MatchCount > 0 {
		text += fmt.Sprintf(", %d by the old rule", result.MatchCount)
	}
	return text
}

func listFollowUpColumns(firstColumn string) []string {
	columns := []string{firstColumn, "Result"}
	for stage := range retention.Stage(retention.StageCount) {
		columns = append(columns, stage.Name())
	}
	return columns
}

// isOutsideClass reports whether pupil is only a name on a paper quiz, or has left the class.
func isOutsideClass(pupil models.Pupil) bool { return pupil.ID == 0 || pupil.HasDeparture() }
