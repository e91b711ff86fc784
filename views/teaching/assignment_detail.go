package teaching

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"foothold/internal/english"
	"foothold/mastery/bkt"
	"foothold/mastery/progress"
	"foothold/models"
	"foothold/views/ui"
)

// resultStyle is the label of an assignment status. It uses the icon and colour of iconStatus.
type resultStyle struct {
	label      string
	iconStatus bkt.Status
}

// resultStyles is indexed by progress.AssignmentStatus.
var resultStyles = [...]resultStyle{
	progress.AssignmentStuck:        {"Stuck", bkt.Stuck},
	progress.AssignmentNotStarted:   {"Not started", bkt.NotStarted},
	progress.AssignmentInProgress:   {"Working", bkt.TooEarly},
	progress.AssignmentDoneByEffort: {"Finished on effort", bkt.NearlyThere},
	progress.AssignmentSecure:       {"Finished and secure", bkt.Secure},
}

func formatAssignmentDay(day, now time.Time) string {
	if day.Year() != now.Year() {
		return day.Format("Mon 2 Jan 2006")
	}
	return day.Format("Mon 2 Jan")
}

// formatAssignmentDays returns when assignment opens and is due.
func formatAssignmentDays(assignment models.Assignment, now time.Time) string {
	verb := "Opened"
	if !assignment.IsReleased(now) {
		verb = "Opens"
	}
	openedAt := assignment.ComputeOpenPeriod(now.Location()).From
	return fmt.Sprintf("%s %s, due %s.", verb, formatAssignmentDay(openedAt, now), formatAssignmentDay(assignment.DueDate(), now))
}

// formatAssignmentState returns the label and the class of the badge for detail.
func formatAssignmentState(class models.Class, detail progress.AssignmentProgress, now time.Time) (label, badgeClass string) {
	switch assignment := detail.Assignment; {
	case assignment.RemovedAt != nil:
		return "Removed", "warn"
	case !assignment.IsReleased(now):
		return "Not open yet", ""
	case class.Archived || assignment.HasEnded(now):
		return "Ended", ""
	case assignment.CountDaysUntilDue(now) >= 0:
		return "Due " + ui.FormatDueDay(assignment.DueDate(), assignment.CountDaysUntilDue(now)), "info"
	case detail.DoneCount == detail.PupilCount:
		return "All finished", "good"
	default:
		return "Overdue", "warn"
	}
}

// sortResults returns results with the pupils who are failing a skill first, then by status and name.
func sortResults(results []progress.PupilResult) []progress.PupilResult {
	return slices.SortedStableFunc(slices.Values(results), func(a, b progress.PupilResult) int {
		return cmp.Or(min(len(b.StuckSkills), 1)-min(len(a.StuckSkills), 1), int(a.Status-b.Status))
	})
}

// formatResultNotes returns, as sentences, what the status and the counts of result leave out.
func formatResultNotes(result progress.PupilResult, now time.Time) string {
	var notes []string
	switch {
	case len(result.StuckSkills) > 0 && len(result.Skills) > 1:
		notes = append(notes, "Stuck on: "+ui.JoinSkillNames(result.StuckSkills)+".")
	case len(result.StuckSkills) > 0 && result.IsDone():
		notes = append(notes, "Still stuck.")
	}
	switch secureCount := len(result.AlreadySecure); {
	case secureCount > 0 && secureCount == len(result.Skills):
		notes = append(notes, "Already secure when set.")
	case secureCount > 0:
		notes = append(notes, fmt.Sprintf("Already secure on %d of %d skills.", secureCount, len(result.Skills)))
	}
	if result.StepBackCount > 0 {
		notes = append(notes, english.FormatCount(result.StepBackCount, "question")+" on earlier skills.")
	}
	if !result.IsDone() && result.IsMostlyRushed() {
		notes = append(notes, "Mostly quick guesses or “I don’t know”.")
	}
	if result.IsLate {
		notes = append(notes, "Finished late, on "+formatAssignmentDay(result.CompletedAt, now)+".")
	}
	return strings.Join(notes, " ")
}

// formatSkillTotals returns the class's correct answers on the skill at index in detail.Skills.
func formatSkillTotals(detail progress.AssignmentProgress, index int) string {
	correctCount, answerCount := 0, 0
	for _, result := range detail.Results {
		correctCount, answerCount = correctCount+result.Skills[index].CorrectCount, answerCount+result.Skills[index].AnswerCount
	}
	return formatCorrectCount(correctCount, answerCount)
}

func formatCorrectCount(correctCount, answerCount int) string {
	if answerCount == 0 {
		return "–"
	}
	return fmt.Sprintf("%d of %d", correctCount, answerCount)
}
