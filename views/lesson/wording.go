package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/tutor"
)

// phaseHeadings name the phases in a child's words.
var phaseHeadings = map[item.LessonPhase]string{
	item.PhaseMeaning:       "See the idea",
	item.PhaseWorkedExample: "Watch me",
	item.PhaseMisconception: "Who is right?",
	item.PhaseFadedExample:  "Your turn",
}

// stepGuidance says what each type of step asks the pupil to do.
var stepGuidance = map[item.StepType]string{
	item.StepReveal:   "Tap to see the next step.",
	item.StepExplore:  "Try every button. What changes?",
	item.StepAsk:      "Have a go.",
	item.StepComplete: "Finish the next line.",
	item.StepContrast: "Look at both. Tap the one who is right.",
}

// sectionIntroductions are shown on the screen before a section of each phase.
var sectionIntroductions = map[item.LessonPhase]string{
	item.PhaseMeaning:       "There is more to see.",
	item.PhaseWorkedExample: "Next, watch me do one.",
	item.PhaseMisconception: "Next, can you spot a mix-up?",
	item.PhaseFadedExample:  "Next, you finish one.",
}

// repeatIntroductions replace sectionIntroductions between two sections of one phase.
var repeatIntroductions = map[item.LessonPhase]string{
	item.PhaseWorkedExample: "Next, watch me do another.",
	item.PhaseMisconception: "Next, can you spot another mix-up?",
	item.PhaseFadedExample:  "Next, you finish another.",
}

// formatSectionIntroduction introduces the section that follows the current one of o.
func formatSectionIntroduction(o *tutor.LessonOutput) string {
	nextPhase := o.Sections[o.SectionIndex+1].Phase
	if introduction, isRepeatable := repeatIntroductions[nextPhase]; isRepeatable && nextPhase == o.Phase() {
		return introduction
	}
	return sectionIntroductions[nextPhase]
}

// formatSkippedMessage returns the reply to a pupil who has skipped or reported the lesson.
func formatSkippedMessage(screen mastery.PracticeScreen) string {
	return cmp.Or(screen.FeedbackText, skippedMessage)
}

const skippedMessage = "No worries. Show me what you know!"

// formatGuidance returns what the mascot says on screen.
func formatGuidance(screen mastery.PracticeScreen) string {
	o := screen.Lesson
	switch {
	case isRejected(screen):
		return cmp.Or(screen.ValidationMessage, screen.FeedbackText)
	case o.IsLastScreen():
		return joinWords(screen.FeedbackText, "That’s the end of the lesson.")
	case o.StepType == "":
		return joinWords(screen.FeedbackText, formatSectionIntroduction(o))
	}
	return cmp.Or(screen.Introduction, joinWords(screen.FeedbackText, stepGuidance[o.StepType]))
}

// isRejected reports whether screen asks its question again, after an incorrect or unreadable answer.
func isRejected(screen mastery.PracticeScreen) bool {
	return screen.ValidationMessage != "" || screen.Lesson.IsRetry
}

// isGuidanceOmissible reports whether the result of formatGuidance only repeats what the controls show.
func isGuidanceOmissible(screen mastery.PracticeScreen) bool {
	return screen.ValidationMessage+screen.FeedbackText+screen.Introduction == "" && !screen.Lesson.IsLastScreen()
}

func joinWords(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " ")
}

func formatProgress(o *tutor.LessonOutput) string {
	return fmt.Sprintf("Lesson part %d of %d", o.SectionIndex+1, len(o.Sections))
}

// formatScreenSpeech returns all of screen as text for the browser's speech synthesis.
func formatScreenSpeech(screen mastery.PracticeScreen) string {
	o := screen.Lesson
	return item.FormatSentences(slices.Concat([]string{screen.Introduction}, listProblemTexts(o), o.Lines, []string{screen.FeedbackText}, listStepTexts(o)))
}

// formatAnnouncement returns what is new on screen, for a screen reader and for automatic read-aloud.
func formatAnnouncement(screen mastery.PracticeScreen) string {
	o := screen.Lesson
	switch {
	case screen.Stage == tutor.LessonSkipped:
		return formatSkippedMessage(screen)
	case isRejected(screen):
		return item.FormatSpeech(formatGuidance(screen))
	case o.Sections[o.SectionIndex].ReachedCount == 1:
		return formatScreenSpeech(screen)
	}
	texts := slices.Concat([]string{screen.FeedbackText}, o.Lines[len(o.Lines)-o.NewLineCount:], listStepTexts(o))
	if o.StepType == "" {
		texts = append(texts, strings.TrimPrefix(formatGuidance(screen), screen.FeedbackText))
	}
	return item.FormatSentences(texts)
}

func listProblemTexts(o *tutor.LessonOutput) []string {
	return append([]string{phaseHeadings[o.Phase()]}, listBodyTexts(o.Problem)...)
}

func listBodyTexts(body item.ItemBody) []string {
	return slices.Concat([]string{body.Prompt, body.Display}, body.FormatLines(), body.FormatOptions())
}

// listStepTexts returns the texts of the pending step.
func listStepTexts(o *tutor.LessonOutput) (texts []string) {
	switch {
	case o.StepType == item.StepExplore:
		return []string{o.Instruction, o.Views[0].Text}
	case o.StepType == item.StepContrast:
		for _, view := range o.Views {
			texts = append(texts, view.Label+" says: "+view.Text)
		}
		return append(texts, o.Question.Prompt)
	case o.Question != nil:
		return listBodyTexts(*o.Question)
	}
	return nil
}
