package practice

import (
	"fmt"
	"slices"

	"foothold/internal/english"
	"foothold/mastery/bkt"
	"foothold/mastery/progress"
	"foothold/views/illustration"
)

// recapSummary is the opening of a recap.
type recapSummary struct {
	headline, detail string
	pose             illustration.Pose
}

// summarizeRecap praises only what the counts of recap show.
func summarizeRecap(recap progress.SessionRecap) recapSummary {
	counts := recap.Counts
	questions := english.FormatCount(counts.Questions, "question")
	markedCount := counts.Questions - counts.Remediations
	isRushed := 2*recap.Effort.UnrewardedCount > counts.Questions
	switch {
	case markedCount == 0:
		return recapSummary{"All done.", "There was nothing to mark this time.", illustration.Greeting}
	case counts.Unaided == markedCount:
		return recapSummary{"All done. Every one right!", "You did " + english.FormatCount(markedCount, "question") + " all on your own.", illustration.Cheering}
	case 10*counts.Unaided >= 7*markedCount:
		return recapSummary{"All done. Strong climbing!", "You did " + questions + ", and got most of them on your own.", illustration.Cheering}
	case isRushed && isMostlyPlacement(counts):
		return recapSummary{"All done. Let’s slow down next time.", "Read each question first. It helps to find your path.", illustration.Pondering}
	case isRushed:
		return recapSummary{"All done. Let’s slow down next time.", "Have a go at each one, even if you’re not sure. “Show me” can help.", illustration.Pondering}
	case isMostlyPlacement(counts):
		return recapSummary{"All done. Thanks for exploring!", "Some of those were meant to be new to you. They help to find your path.", illustration.Greeting}
	case 10*counts.Unaided >= 4*markedCount:
		return recapSummary{"All done. You’re getting there!", "You did " + questions + ". Some were tricky, and you kept going.", illustration.Greeting}
	default:
		return recapSummary{"All done. You stuck with it!", "That was a steep bit, and you kept trying to the end. “Show me” can help.", illustration.Greeting}
	}
}

func isMostlyPlacement(counts progress.TaskCounts) bool { return 2*counts.Placement > counts.Questions }

// recapCount is a number of tasks, with the words that follow it.
type recapCount struct {
	count int
	label string
}

// listRecapCounts omits each count that is zero.
func listRecapCounts(recap progress.SessionRecap) []recapCount {
	counts, lessonCount := recap.Counts, len(recap.LessonSkills)
	return slices.DeleteFunc([]recapCount{
		{counts.Unaided, "right on your own"},
		{counts.Corrected, english.Pluralize(counts.Corrected, "mistake") + " fixed"},
		{counts.Helped, "right with help"},
		{counts.SolutionShown, "shown step by step"},
		{counts.Passed, "left for later"},
		{counts.Remediations, english.Pluralize(counts.Remediations, "mistake hunt")},
		{lessonCount, english.Pluralize(lessonCount, "lesson")},
	}, func(c recapCount) bool { return c.count == 0 })
}

// formatPointsEarned also says why some tasks earned nothing, if any did.
func formatPointsEarned(recap progress.SessionRecap) string {
	rule := "A quick guess, or just “I don’t know”, earns no point."
	if isMostlyPlacement(recap.Counts) {
		rule = "A very quick tap earns no point." // placement invites "I don't know"
	}
	earned := fmt.Sprintf("You earned %s.", english.FormatCount(recap.Effort.Points, "point"))
	switch {
	case recap.Effort.Points == 0:
		return rule + " A real try always does."
	case recap.Effort.Points < recap.Counts.Questions:
		return earned + " " + rule
	default:
		return earned
	}
}

// listPractisedSkills returns the skills of recap that have enough answers for a status, and counts the others.
func listPractisedSkills(recap progress.SessionRecap) (listed []progress.SkillMastery, tooEarlyCount int) {
	listed = slices.DeleteFunc(slices.Clone(recap.Skills), func(s progress.SkillMastery) bool { return s.Status == bkt.TooEarly })
	return listed, len(recap.Skills) - len(listed)
}
