package assessment

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/assessment"
	"foothold/mastery/diagnosis"
	"foothold/models"
	"foothold/views/ui"
)

func newRoundDateField(ctx context.Context, round int, day time.Time) ui.Field {
	return ui.Field{
		Name: assessment.RoundDateFields[round], Label: models.GetFullRoundName(round), Type: "date",
		Value: day.In(ui.GetLayoutData(ctx).School.Location()).Format(time.DateOnly),
	}
}

func formatTitle(ctx context.Context, assessment models.Assessment) string {
	day := ui.FormatDate(ctx, assessment.RoundOpenTimes[0])
	switch {
	case assessment.IsAdaptive():
		return assessment.FormatTitle() + ": quick check, " + day
	case assessment.IsDecimalStudy():
		return "Decimal checks from " + day
	}
	return assessment.Title + ": tests from " + day
}

func formatState(ctx context.Context, assessment models.Assessment, now time.Time) string {
	round, isOpen := assessment.FindOpenRound(now)
	switch {
	case !now.Before(assessment.EndsAt):
		return "Ended"
	case !isOpen:
		return "Opens on " + ui.FormatDate(ctx, assessment.RoundOpenTimes[0])
	case round+1 < len(assessment.RoundOpenTimes):
		return fmt.Sprintf("%s open. %s on %s", assessment.RoundName(round), assessment.RoundName(round+1), ui.FormatDate(ctx, assessment.RoundOpenTimes[round+1]))
	}
	return assessment.RoundName(round) + " open until " + ui.FormatDate(ctx, assessment.EndsAt.Add(-time.Second))
}

func hasRunningStudy(assessments []models.Assessment, isAdaptive bool, now time.Time) bool {
	return slices.ContainsFunc(assessments, func(a models.Assessment) bool {
		return a.IsDecimalStudy() && a.IsAdaptive() == isAdaptive && now.Before(a.EndsAt)
	})
}

// listRoundColumns returns firstColumn, and the name of each round that has opened.
func listRoundColumns(firstColumn string, report assessment.Report) []string {
	columns := []string{firstColumn}
	for round := range report.CountOpenedRounds() {
		columns = append(columns, report.Assessment.RoundName(round))
	}
	return columns
}

func formatGain(gain float64) string {
	if gain = math.Round(gain); gain == 0 {
		return "±0"
	}
	return strings.Replace(fmt.Sprintf("%+.0f", gain), "-", "−", 1)
}

func formatInterval(interval assessment.Interval) string {
	return strings.ReplaceAll(formatGain(interval.Low)+" to "+formatGain(interval.High), "±", "")
}

// interpretGain says in words whether interval, which may be nil, excludes 0.
func interpretGain(interval *assessment.Interval) string {
	switch {
	case interval == nil:
		return "One pupil is too few to tell a gain from chance."
	case interval.Low > 0:
		return "The rise is more than chance would usually give."
	case interval.High < 0:
		return "The fall is more than chance would usually give."
	}
	return "A change of this size could be chance."
}

func joinMisconceptionNames(misconceptions []*item.Misconception) string {
	names := make([]string, len(misconceptions))
	for i, misconception := range misconceptions {
		names[i] = misconception.Name
	}
	return strings.Join(names, "; ")
}

func getGainClass(gain float64) string {
	switch gain = math.Round(gain); {
	case gain > 0:
		return "good"
	case gain < 0:
		return "warn"
	}
	return ""
}

func formatScore(score diagnosis.Score) (accuracy, baseline string) {
	return fmt.Sprintf("%.0f%%", 100*score.Accuracy()), fmt.Sprintf("baseline %.0f%%, of %d", 100*score.Baseline(), score.Count())
}

// minRecentCount is how many of the latest assessments splitRecent returns even if they have ended.
const minRecentCount = 5

// splitRecent partitions assessments, which are newest first. Every running one is recent.
func splitRecent(assessments []models.Assessment, now time.Time) (recent, older []models.Assessment) {
	for index, assessment := range assessments {
		if index < minRecentCount || now.Before(assessment.EndsAt) {
			recent = append(recent, assessment)
		} else {
			older = append(older, assessment)
		}
	}
	return recent, older
}
