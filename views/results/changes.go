package results

import (
	"context"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
	"foothold/mastery/bkt"
	"foothold/mastery/progress"
)

// ChangeGroup is the skills with one kind of status change. Status selects its icon and colour.
type ChangeGroup struct {
	Label  string
	Status bkt.Status
	Skills []*item.Skill
}

// GroupChanges returns the non-empty groups of changes, improvements first.
func GroupChanges(ctx context.Context, changes progress.Changes) []ChangeGroup {
	return slices.DeleteFunc([]ChangeGroup{
		{locale.Translate(ctx, "Learnt"), bkt.Secure, changes.Learnt},
		{locale.Translate(ctx, "Showed that they can do"), bkt.Secure, changes.AlreadyKnown},
		{locale.Translate(ctx, "No longer stuck"), bkt.NearlyThere, changes.Unstuck},
		{locale.Translate(ctx, "No longer secure"), bkt.Shaky, changes.Regressed},
		{locale.Translate(ctx, "Got stuck"), bkt.Stuck, changes.Stuck},
	}, func(group ChangeGroup) bool { return len(group.Skills) == 0 })
}

// FormatActivity returns sentences with the answer and day counts of the pupil called name. It never reports time spent.
func FormatActivity(ctx context.Context, name string, changes progress.Changes) string {
	if changes.AnswerCount == 0 {
		return locale.Format(ctx, "{{.Name}} has not practised.", locale.Args{Name: name})
	}
	return locale.FormatPlural(ctx, "{{.Name}} answered {{.Count}} question.", "{{.Name}} answered {{.Count}} questions.", locale.Args{Name: name, Count: changes.AnswerCount}) + " " +
		locale.FormatPlural(ctx, "That was on {{.Count}} day.", "That was over {{.Count}} days.", locale.Args{Count: changes.ActiveDayCount})
}
