package tutor

import (
	"cmp"
	"slices"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// LessonOutput is the visible part of one screen of a lesson. It holds neither the key of Question nor a later line.
type LessonOutput struct {
	// ScreenIndex is 0-based, and counts the screens of all Sections.
	ScreenIndex  int
	Sections     []SectionProgress
	SectionIndex int
	// Problem is that of the current section. Diagram replaces its own.
	Problem item.ItemBody
	// Diagram is the latest of the section to have been shown. It may be nil.
	Diagram *diagram.Diagram
	// Lines are those revealed so far. The last NewLineCount were revealed by the previous step.
	Lines        []string
	NewLineCount int
	// StepType is that of the pending step. It is "" on the last screen of a section.
	StepType item.StepType
	// Instruction, Views and Question are those of the pending step.
	Instruction string
	Views       []item.ModelView
	Question    *item.ItemBody
	// Previous is set if the previous step asked a question.
	Previous *AnsweredStep
	// IsRetry is set after an incorrect answer to Question, and IsPraise after a correct answer to Previous.
	IsRetry, IsPraise bool
}

// SectionProgress is how far a lesson is through one of its sections.
type SectionProgress struct {
	Phase item.LessonPhase
	// ReachedCount of the section's ScreenCount screens are the current one or precede it.
	ScreenCount, ReachedCount int
}

// AnsweredStep is a step that is over, so its Key may be shown.
type AnsweredStep struct {
	Type     item.StepType
	Views    []item.ModelView
	Question item.ItemBody
	Key      string
	// HasNewDiagram is set if a line that the step revealed has a diagram.
	HasNewDiagram bool
}

// Phase returns that of the current section.
func (o *LessonOutput) Phase() item.LessonPhase { return o.Sections[o.SectionIndex].Phase }

// IsLastScreen reports whether no screen follows.
func (o *LessonOutput) IsLastScreen() bool {
	return o.StepType == "" && o.SectionIndex == len(o.Sections)-1
}

func buildLessonOutput(lesson *item.Lesson, state State) *LessonOutput {
	screens := lesson.ListScreens()
	index := clampScreenIndex(lesson, state.ScreenIndex)
	screen := screens[index]
	output := &LessonOutput{
		ScreenIndex: index, SectionIndex: screen.SectionIndex, Problem: screen.Section.Problem, NewLineCount: screen.NewLineCount,
		Sections: make([]SectionProgress, len(lesson.Sections)),
		IsRetry:  state.FailureCount > 0,
		IsPraise: slices.ContainsFunc(lessonPraises, func(praise string) bool { return strings.HasPrefix(state.FeedbackText, praise) }),
	}
	for otherIndex, other := range screens {
		progress := &output.Sections[other.SectionIndex]
		progress.Phase = other.Section.Phase
		progress.ScreenCount++
		if otherIndex <= index {
			progress.ReachedCount++
		}
	}
	for _, line := range screen.Lines {
		output.Lines = append(output.Lines, line.Text)
	}
	if step := screen.Step; step != nil {
		output.StepType, output.Instruction, output.Views = step.Type, step.Instruction, step.Views
		if step.Question != nil {
			output.Question = &step.Question.Body
		}
	}
	completedCount := output.Sections[screen.SectionIndex].ReachedCount - 1
	output.Diagram = screens[index-completedCount].Diagram
	for _, step := range screen.Section.Steps[:completedCount] {
		output.completeStep(step)
	}
	return output
}

// completeStep sets Previous and Diagram to what step leaves on the screen. If its lines have no diagram, that is the
// diagram of its question, or the last state of its model.
func (o *LessonOutput) completeStep(step item.LessonStep) {
	var lineDiagram *diagram.Diagram
	for _, line := range step.Lines {
		lineDiagram = cmp.Or(line.Diagram, lineDiagram)
	}
	o.Previous = nil
	if q := step.Question; q != nil {
		o.Previous = &AnsweredStep{Type: step.Type, Views: step.Views, Question: q.Body, Key: q.Key, HasNewDiagram: lineDiagram != nil}
		o.Diagram = cmp.Or(q.Body.Diagram, o.Diagram)
	}
	if step.Type == item.StepExplore && len(step.Views) > 0 {
		o.Diagram = step.Views[len(step.Views)-1].Diagram
	}
	o.Diagram = cmp.Or(lineDiagram, o.Diagram)
}
