package practice

import (
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	"foothold/mastery/homework"
	"foothold/views/illustration"
	"foothold/views/ui"
)

// maxTitleSkillCount is how many skills the title of a piece of work names.
const maxTitleSkillCount = 3

func formatWorkTitle(work homework.Work) string {
	skills := work.ListSkills()
	if len(skills) <= maxTitleSkillCount {
		return ui.JoinSkillNames(skills)
	}
	return skills[0].Name + ", and " + english.FormatCount(len(skills)-1, "more skill")
}

// formatDueLabel returns when work is due. It never tells a pupil that they are late.
func formatDueLabel(work homework.Work) string {
	if work.DaysLeft < 0 {
		return "When you can"
	}
	return "For " + ui.FormatDueDay(work.Assignment.DueDate(), work.DaysLeft)
}

// formatAssignedLabel returns when skill is due, or "" if no piece of work still needs it.
func formatAssignedLabel(work []homework.Work, skill *item.Skill) string {
	for _, piece := range work {
		if slices.ContainsFunc(piece.Skills, func(result homework.SkillResult) bool { return result.Skill == skill && !result.IsDone }) {
			return "Set work: " + ui.LowerFirst(formatDueLabel(piece))
		}
	}
	return ""
}

func formatRemainingQuestions(work homework.Work) string {
	if work.CountRemainingTries() == 1 {
		return "Just 1 more question."
	}
	return "Up to " + english.FormatCount(work.CountRemainingTries(), "question") + " to go."
}

func areAllDone(work []homework.Work) bool {
	return !slices.ContainsFunc(work, func(piece homework.Work) bool { return !piece.IsDone() })
}

// summarizeLink returns the headline of the page for link.
func summarizeLink(link homework.Link) recapSummary {
	const nextStep = " You can still practise."
	switch {
	case link.State == homework.LinkUnreleased:
		return recapSummary{"This work isn’t open yet", "You’re early! Try this link again another day." + nextStep, illustration.Pondering}
	case link.State == homework.LinkEnded:
		return recapSummary{"This work is over", "There’s nothing more to do for it." + nextStep, illustration.Pondering}
	case link.State != homework.LinkOpen:
		return recapSummary{"You don’t need to do this work", "It has been taken off your list." + nextStep, illustration.Pondering}
	case link.Work.IsDone():
		return recapSummary{"You’ve finished this work!", "Well done. There’s nothing more to do for it.", illustration.Cheering}
	}
	return recapSummary{"Work set for you", formatDueLabel(link.Work) + ". " + formatRemainingQuestions(link.Work), illustration.Greeting}
}
