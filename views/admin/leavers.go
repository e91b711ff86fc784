package admin

import (
	"context"
	"fmt"
	"strconv"

	"foothold/internal/english"
	"foothold/models"
	"foothold/views/ui"
)

// LeaversPath is the page of the policy on leavers' records.
const LeaversPath = "/admin/leavers"

func formatMonthCount(monthCount int) string {
	if monthCount%12 == 0 {
		return english.FormatCount(monthCount/12, "year")
	}
	return english.FormatCount(monthCount, "month")
}

func listMonthCountOptions() (options []ui.Option) {
	for _, monthCount := range models.LeaverMonthCounts {
		options = append(options, ui.Option{Value: strconv.Itoa(monthCount), Label: formatMonthCount(monthCount)})
	}
	return options
}

func formatLeaverPolicy(policy models.LeaverPolicy) string {
	switch {
	case policy.MonthCount == 0:
		return "Leavers’ records are kept until an admin erases them."
	case policy.IsPaused:
		return "Leavers are to be erased " + formatMonthCount(policy.MonthCount) + " after they leave, but that is paused."
	default:
		return "Leavers are erased " + formatMonthCount(policy.MonthCount) + " after they leave."
	}
}

func formatPreviewPath(policy models.LeaverPolicy) string {
	return fmt.Sprint(LeaversPath, "?months=", policy.MonthCount)
}

// formatPreviewSummary says how many leavers the new policy of plan would erase, and when.
func formatPreviewSummary(ctx context.Context, plan models.LeaverPlan) string {
	if len(plan.Erasures) == 0 {
		return "There are no leavers yet, so nobody would be erased now."
	}
	firstDate, lastDate := ui.FormatDate(ctx, plan.Erasures[0].EraseAt), ui.FormatDate(ctx, plan.Erasures[len(plan.Erasures)-1].EraseAt)
	firstCount := 0
	for _, erasure := range plan.Erasures {
		if erasure.EraseAt.Equal(plan.Erasures[0].EraseAt) {
			firstCount++
		}
	}
	summary := english.FormatCount(firstCount, "leaver") + " would be erased on " + firstDate
	if laterCount := len(plan.Erasures) - firstCount; laterCount > 0 {
		return fmt.Sprintf("%s, and %d more by %s.", summary, laterCount, lastDate)
	}
	return summary + "."
}

// leaverGroup is the leavers of one class who left on one day, and are erased on one day.
type leaverGroup struct {
	classID                     int64
	className, leftOn, erasedOn string
}

// groupLeavers returns the groups of plan in order, and the leavers of each.
func groupLeavers(ctx context.Context, plan models.LeaverPlan) (groups []leaverGroup, leaversByGroup map[leaverGroup][]models.Leaver) {
	leaversByGroup = map[leaverGroup][]models.Leaver{}
	for _, erasure := range plan.Erasures {
		group := leaverGroup{erasure.Leaver.ClassID, erasure.Leaver.ClassName, ui.FormatDate(ctx, erasure.Leaver.LeftAt), "By hand"}
		if !erasure.EraseAt.IsZero() {
			group.erasedOn = ui.FormatDate(ctx, erasure.EraseAt)
		}
		if leaversByGroup[group] == nil {
			groups = append(groups, group)
		}
		leaversByGroup[group] = append(leaversByGroup[group], erasure.Leaver)
	}
	return groups, leaversByGroup
}
