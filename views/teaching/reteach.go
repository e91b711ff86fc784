package teaching

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	"foothold/mastery/paper"
	"foothold/mastery/reteach"
	"foothold/mastery/retention"
	"foothold/models"
	"foothold/views/ui"
)

func partitionByFinished(groups []reteach.Group) (current, finished []reteach.Group) {
	for _, group := range groups {
		if group.IsFinished() {
			finished = append(finished, group)
		} else {
			current = append(current, group)
		}
	}
	return current, finished
}

// describeReteach says when group was taught, and counts its verdicts.
func describeReteach(ctx context.Context, class models.Class, group reteach.Group) string {
	text := "Taught on " + ui.FormatDate(ctx, group.TaughtAt)
	if group.ClassID != class.ID {
		text += ", in an earlier class"
	}
	counts := group.CountVerdicts()
	counts[retention.Cured] += counts[retention.Confirmed]
	var parts []string
	for _, part := range []struct {
		verdict retention.Verdict
		noun    string
	}{
		{retention.Cured, "cured|cured"}, {retention.Persisting, "still has it|still have it"},
		{retention.Relapsed, "relapsed|relapsed"}, {retention.Swapped, "swapped|swapped"},
	} {
		if counts[part.verdict] > 0 {
			parts = append(parts, english.FormatCount(counts[part.verdict], part.noun))
		}
	}
	if len(parts) == 0 {
		return text + ". No results yet."
	}
	return fmt.Sprintf("%s. Of %d: %s.", text, len(group.Members), english.FormatList(parts...))
}

// hasExitSlips reports whether the pages of class may link to the exit slips of group.
func hasExitSlips(class models.Class, group reteach.Group) bool {
	return group.QuizID != nil && group.ClassID == class.ID
}

// isAwaitingExitSlips reports whether no exit slip of group is recorded, and no re-check has been answered either.
func isAwaitingExitSlips(group reteach.Group) bool {
	return !slices.ContainsFunc(group.Members, func(m reteach.Member) bool {
		return m.Result.Stages[retention.ExitSlip].IsComplete || m.Result.Stages[retention.OneWeek].AnswerCount > 0
	})
}

// formatSlipAnswer returns submitted, an answer to q, after the letters that stand for it on paper if it has any.
func formatSlipAnswer(q item.Question, submitted string) string {
	if paper.HasLetteredOptions(q.Body) {
		return paper.FormatCell(q, submitted) + ": " + submitted
	}
	return submitted
}

// formatRuleAnswers returns the answers that the misconception id gives to q.
func formatRuleAnswers(q item.Question, id item.MisconceptionID) string {
	var answers []string
	for _, buggy := range q.BuggyAnswers {
		if buggy.Misconception == id {
			answers = append(answers, formatSlipAnswer(q, buggy.Answer))
		}
	}
	return strings.Join(slices.Compact(answers), " or ")
}

func formatPeriodName(period retention.Period) string {
	switch {
	case !period.IsBetweenStages:
		return period.Stage.Name()
	case period.Stage == retention.ExitSlip:
		return "Other answers in the first week"
	default:
		return "Other answers after the " + ui.LowerFirst(period.Stage.Name())
	}
}

// describeMatch names the rules that give answer, or returns "" if none does.
func describeMatch(evidence reteach.Evidence, answer retention.Answer) string {
	if answer.Matches(evidence.MisconceptionID) {
		return "This is the old rule’s answer."
	}
	var names []string
	for _, id := range answer.Matched {
		names = append(names, "“"+evidence.SkillGraph.Misconception(id).Name+"”")
	}
	if len(names) == 0 {
		return ""
	}
	return "This fits " + english.FormatList(names...) + "."
}

func formatShare(share retention.Share) string {
	text := fmt.Sprintf("%d of %d", share.Count, share.Total)
	if share.Total >= reteach.MinPercentageCount {
		text += fmt.Sprintf(" (%.0f%%)", 100*share.Proportion())
	}
	return text
}

func formatShareRange(share retention.Share) string {
	low, high := reteach.ComputePercentRange(share)
	return fmt.Sprintf("%d%% to %d%%", low, high)
}

func buildReteachExportPath(report reteach.SchoolReport, format, rowKind string) string {
	query := url.Values{"by": {rowKind}}
	if report.IsAllTime {
		query.Set("period", "all")
	}
	return ui.ReteachReportPath + "/export/" + format + "?" + query.Encode()
}
