package fluency

import (
	"fmt"

	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	"foothold/mastery/facts"
	"foothold/mastery/fluency"
)

const (
	unreadableMessage = "Type a whole number, or tap “I don’t know”."
	retryMessage      = "You’ll see this one again soon."
)

var praises = []string{"Yes!", "That’s it!", "Right!", "You got it!"}

func selectPraise(screen fluency.Screen) string { return praises[screen.Position%len(praises)] }

// formatAnnouncement returns screen as a sentence or two, for screen readers and speech synthesis.
func formatAnnouncement(screen fluency.Screen) string {
	switch prompt := "What is " + screen.Expression + "?"; {
	case screen.Feedback != nil && screen.Feedback.Equation == "":
		return retryMessage
	case screen.Feedback != nil:
		return item.FormatSpeech(screen.Feedback.Equation + ". " + screen.Feedback.Strategy)
	case screen.IsAnswerUnreadable:
		return unreadableMessage
	case screen.WasCorrect:
		return selectPraise(screen) + " " + item.FormatSpeech(prompt)
	default:
		return item.FormatSpeech(prompt)
	}
}

func formatRecapLead(recap facts.Recap) string {
	if knownCount := len(recap.Correct) + len(recap.Corrected); knownCount > 0 {
		return fmt.Sprintf("You got %s right. Every go helps them stick.", english.FormatCount(knownCount, "different fact"))
	}
	return "You had a go, and that’s how facts start to stick."
}
