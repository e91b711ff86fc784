package practice

import (
	"fmt"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/tutor"
)

// formatScreenSpeech returns screen as text for the browser's speech synthesis. A routine introduction is spoken only on
// the first question, so that a pupil who listens does not wait through it before each one.
func formatScreenSpeech(screen mastery.PracticeScreen) string {
	output, lines := screen.TutorOutput, []string{}
	if !output.IsIntroductionRoutine || screen.Position == 1 {
		lines = append(lines, output.Introduction)
	}
	addBody := func(body *item.ItemBody) {
		if body == nil {
			return
		}
		lines = append(append(lines, body.Prompt, body.Display), body.FormatLines()...)
		if body == output.ActiveBody() {
			lines = append(lines, body.FormatOptions()...)
		}
	}
	if output.Example != nil {
		lines = append(append(lines, formatExampleTitle(*output.Example), output.Example.Problem), output.Example.Steps...)
	}
	addBody(output.Question)
	lines = append(append(lines, output.FeedbackText), output.WorkedSolution...)
	addBody(output.Scaffold)
	return item.FormatSentences(lines)
}

// formatAnnouncement returns what a screen reader announces when screen replaces the previous one. speech is the result
// of formatScreenSpeech.
func formatAnnouncement(screen mastery.PracticeScreen, speech string) string {
	if screen.ValidationMessage != "" {
		return screen.ValidationMessage
	}
	if screen.FeedbackText == "" {
		return fmt.Sprintf("Question %d. %s", screen.Position, speech)
	}
	lines := append([]string{screen.FeedbackText}, screen.WorkedSolution...)
	if screen.Scaffold != nil {
		lines = append(lines, screen.Scaffold.Prompt)
	}
	if screen.IsNewlySecure {
		lines = append(lines, formatSecuredMessage(screen))
	}
	return item.FormatSentences(lines)
}

func formatExampleTitle(example tutor.Example) string {
	return example.CharacterName + " made a mistake. Let’s find it."
}

func formatSecuredMessage(screen mastery.PracticeScreen) string {
	return "You’ve got it! “" + screen.SkillName + "” is now secure."
}

// countExpectedQuestions returns the total in "Question 3 of 10". It grows if the study session exceeds its planned
// length.
func countExpectedQuestions(screen mastery.PracticeScreen) int {
	return max(screen.StudySession.PlannedTaskCount, screen.Position)
}

// allowsCalculator reports whether the prompt of body, which may be nil, tells the pupil that they can use a calculator.
// A teacher's own question allows one with the same words.
func allowsCalculator(body *item.ItemBody) bool {
	return body != nil && (strings.Contains(body.Prompt, "Use a calculator") || strings.Contains(body.Prompt, "may use a calculator"))
}
