package planner

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	"foothold/mastery/planner"
	"foothold/mastery/progress"
	"foothold/models"
	"foothold/views/ui"
)

// recentRemovalDuration is how long the list of removed work stays expanded after a removal.
const recentRemovalDuration = 5 * time.Minute

// formatDayRange returns a range such as "2–6 Feb" or "30 Mar – 3 Apr".
func formatDayRange(first, last time.Time) string {
	if first.Month() == last.Month() {
		return first.Format("2") + "–" + last.Format("2 Jan")
	}
	return first.Format("2 Jan") + " – " + last.Format("2 Jan")
}

func formatWeekName(position planner.Position) string {
	if position.Week.Number == 0 {
		return fmt.Sprint("the holidays before Term ", position.Term.Number)
	}
	return fmt.Sprintf("Term %d, week %d", position.Term.Number, position.Week.Number)
}

// listWeekOptions groups the options by term.
func listWeekOptions(positions []planner.Position) (options []ui.Option) {
	for _, position := range positions {
		label := fmt.Sprintf("Week %d (%s)", position.Week.Number, formatDayRange(position.Week.FirstDay, position.Week.LastDay))
		options = append(options, ui.Option{Value: ui.FormatDateInput(position.Week.Monday), Label: label, Group: position.Term.Name()})
	}
	return options
}

// formatTopics returns the distinct topics of skills or, for a review of several, only "Review".
func formatTopics(skills []*item.Skill, isReview bool) string {
	var topics []string
	for _, skill := range skills {
		if !slices.Contains(topics, string(skill.Topic)) {
			topics = append(topics, string(skill.Topic))
		}
	}
	switch {
	case isReview && len(topics) == 1:
		return "Review: " + topics[0]
	case isReview:
		return "Review"
	}
	return strings.Join(topics, ", ")
}

func formatSkillNames(skills []*item.Skill) string {
	if len(skills) == 0 {
		return "Skills that have been retired"
	}
	return ui.JoinSkillNames(skills)
}

func formatDays(assignment models.Assignment, now time.Time) string {
	const layout = "Mon 2 Jan"
	verb := "Opens"
	if assignment.IsReleased(now) {
		verb = "Opened"
	}
	return fmt.Sprintf("%s %s, due %s", verb, assignment.ReleaseDate().Format(layout), assignment.DueDate().Format(layout))
}

// formatAssignee returns "" for the whole class.
func formatAssignee(ctx context.Context, work progress.AssignmentSummary) string {
	switch {
	case work.Assignment.IsForClass():
		return ""
	case work.Assignment.IsReplacement:
		return formatReplacement(ctx, work.AssigneeName)
	}
	return "For " + work.AssigneeName
}

func formatReplacement(ctx context.Context, assigneeName string) string {
	return fmt.Sprintf("For %s, in place of %s work", assigneeName, ui.ChooseWording(ctx, "the class’s", "everyone’s"))
}

// isOverdue reports whether work is past its due day, still in practice, and not finished by everyone.
func isOverdue(plan planner.Plan, work progress.AssignmentSummary) bool {
	return !plan.Class.Archived && work.Assignment.CountDaysUntilDue(plan.Now) < 0 && !work.Assignment.HasEnded(plan.Now) &&
		work.DoneCount < work.PupilCount
}

func hasRecentRemoval(plan planner.Plan) bool {
	return slices.ContainsFunc(plan.Removed, func(entry planner.Entry) bool {
		return plan.Now.Sub(*entry.Assignment.RemovedAt) < recentRemovalDuration
	})
}

func describeDraft(draft planner.Draft) string {
	switch {
	case draft.Assignment.ID != 0:
		return "This is already in the plan. Change it, or leave it as it is."
	case len(draft.ClassWork) > 0:
		return "This week already has work. Add to it, or choose who gets other work."
	case len(draft.Skills) == 0:
		return "Tick the skills to practise."
	case draft.IsReview:
		return fmt.Sprintf("The Year %d sequence has a review week here.", draft.YearLevel)
	}
	return fmt.Sprintf("Next in the Year %d sequence.", draft.YearLevel)
}

func formatUnitName(week planner.SequenceWeek) string {
	switch {
	case week.UnitName == "":
		return "Review of the term"
	case week.IsReview:
		return "Review: " + week.UnitName
	}
	return week.UnitName
}

// FormatShiftResult returns the message after planner.Service.ShiftWeeks.
func FormatShiftResult(scope planner.Scope, start planner.Position, result planner.ShiftResult, isEarlier bool) string {
	subject := english.FormatCount(result.MovedCount, "piece of work is|pieces of work are")
	switch {
	case isEarlier:
		return subject + " now a week earlier."
	case result.HasOverflow:
		return fmt.Sprintf("%s now a week later. The last week’s work is in week 1 of %s.", subject, scope.Calendar.GetNextTerm(start.Term).Name())
	}
	return subject + " now a week later."
}

// skipExplanations is indexed by planner.SkipReason.
var skipExplanations = [...]string{
	planner.SkippedDuplicate:  "already in this plan",
	planner.SkippedPast:       "past the due day",
	planner.SkippedNoSuchWeek: "after this term’s last week",
	planner.SkippedRetired:    "only retired skills",
}

// FormatCopyResult returns the message after planner.Service.CopyPlan.
func FormatCopyResult(result planner.CopyPreview) string {
	message := fmt.Sprintf("Copied %s from %s", english.FormatCount(result.CountWork(planner.NotSkipped), "piece of work|pieces of work"), result.Source.Name)
	if len(result.Topics) > 0 {
		message += ", and held back " + english.FormatCount(len(result.Topics), "topic")
	}
	var skipped []string
	for reason := planner.SkippedDuplicate; int(reason) < len(skipExplanations); reason++ {
		if workCount := result.CountWork(reason); workCount > 0 {
			skipped = append(skipped, fmt.Sprintf("%d (%s)", workCount, skipExplanations[reason]))
		}
	}
	if len(skipped) > 0 {
		message += ". Skipped " + english.FormatList(skipped...)
	}
	return message + ". Work for a group or one child is never copied."
}

func listSourceOptions(sources []planner.Source) (options []ui.Option) {
	for _, source := range sources {
		label := source.Name
		if source.Archived {
			label += " (archived)"
		}
		options = append(options, ui.Option{Value: source.Key(), Label: label, Group: source.Term.Name()})
	}
	return options
}

func formatTopicList(topics []item.Topic) string {
	names := make([]string, len(topics))
	for i, topic := range topics {
		names[i] = string(topic)
	}
	return strings.Join(names, " · ")
}

// listTopicOptions returns the options of the choices in strand, and the values of those that are held back.
func listTopicOptions(strand item.Strand, choices []planner.TopicChoice) (options []ui.Option, heldValues []string) {
	for _, choice := range choices {
		if choice.Topic.Strand() != strand {
			continue
		}
		option := ui.Option{Value: string(choice.Topic), Label: string(choice.Topic)}
		if choice.IsReached {
			option.Hint = "Already set this year"
		} else if choice.PlannedAt != nil {
			option.Hint = "Planned for " + formatWeekName(*choice.PlannedAt)
		}
		if options = append(options, option); choice.IsHeld {
			heldValues = append(heldValues, option.Value)
		}
	}
	return options, heldValues
}
