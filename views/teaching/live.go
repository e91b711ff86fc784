package teaching

import (
	"fmt"
	"time"

	"github.com/a-h/templ"

	"foothold/internal/english"
	"foothold/mastery/learner"
	"foothold/mastery/progress"
	"foothold/models"
	"foothold/views/ui"
)

// minIdleDuration is the time without an answer after which a pupil is shown as idle.
const minIdleDuration = 5 * time.Minute

// buildBoardPath returns the path from which htmx gets LiveBoard with isExpanded, and a browser its whole page.
func buildBoardPath(class models.Class, isExpanded bool) string {
	if isExpanded {
		return ui.ClassPath(class.ID, "/live")
	}
	return ui.ClassPath(class.ID, "")
}

// buildPollingAttributes makes an element poll path for its content. A morph swap preserves scroll position and focus.
func buildPollingAttributes(path string) templ.Attributes {
	return templ.Attributes{"id": "live", "hx-get": path, "hx-trigger": "every 5s, resume", "hx-swap": "innerMorph", "hx-sync": "this:drop"}
}

// formatActivity returns the pupil's answer count for today and, if they are idle, for how long.
func formatActivity(pupil progress.PupilActivity, now time.Time) string {
	text, lastActiveAt := english.FormatCount(pupil.AnswerCount, "answer"), pupil.FindLastActiveTime()
	switch idleDuration := now.Sub(lastActiveAt); {
	case idleDuration >= time.Hour:
		return text + ", last at " + lastActiveAt.In(now.Location()).Format("3:04 pm")
	case idleDuration >= minIdleDuration:
		return fmt.Sprintf("%s, quiet for %d min", text, idleDuration/time.Minute)
	default:
		return text
	}
}

// outcomeIcon is the symbol, CSS class and text alternative of a scored outcome.
type outcomeIcon struct{ symbol, class, label string }

var outcomeIcons = map[learner.Outcome]outcomeIcon{
	learner.Correct: {"✓", "good", "right"}, learner.Incorrect: {"–", "warn", "missed"}, learner.HintRequested: {"?", "info", "hint or “I don’t know”"},
}

func formatLatestOutcomes(pupil progress.PupilActivity) string {
	if len(pupil.LatestAnswers) == 0 {
		return "No answers yet."
	}
	text := "Latest answers:"
	for _, answer := range pupil.LatestAnswers {
		text += " " + outcomeIcons[answer.Outcome].label + "."
	}
	return text
}
