package lesson

import (
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
	"foothold/mastery"
	"foothold/mastery/tutor"
	"foothold/views/illustration"
)

// stageContent is what the large panel of a screen shows under the problem.
type stageContent string

// The contents. Each is also a CSS class of the board.
const (
	stageDiagram        stageContent = "shows-diagram"
	stageViews          stageContent = "shows-views"
	stageClaims         stageContent = "shows-claims"
	stageAnsweredClaims stageContent = "shows-answered-claims"
	// stageField is the input control of the pending question, and stageKey the answer to one that was answered on its diagram.
	stageField stageContent = "shows-field"
	stageKey   stageContent = "shows-key"
	// stageWorking is the lines of a find-the-mistake question that has just been answered.
	stageWorking stageContent = "shows-working"
)

// selectStageContent gives the stage to the pending step if that has a picture, and otherwise to the previous step.
func selectStageContent(o *tutor.LessonOutput) stageContent {
	switch {
	case o.StepType == item.StepExplore:
		return stageViews
	case o.StepType == item.StepContrast:
		return stageClaims
	case o.Question != nil && isFieldOnStage(*o.Question):
		return stageField
	case o.Previous == nil || o.Question != nil && o.Question.Diagram != nil:
		return stageDiagram
	case o.Previous.Type == item.StepContrast:
		return stageAnsweredClaims
	case isAnsweredOnFigure(o.Previous.Question) && !o.Previous.HasNewDiagram:
		return stageKey
	case len(o.Previous.Question.Working) > 0 && !o.Previous.HasNewDiagram:
		return stageWorking
	}
	return stageDiagram
}

// isFieldOnStage reports whether the input control of body is its diagram, or is too large to stand under the lines and
// has no diagram to displace.
func isFieldOnStage(body item.ItemBody) bool {
	return isAnsweredOnFigure(body) || body.Diagram == nil && len(body.FormatLines())+len(body.Pieces) > 0
}

// isAnsweredOnFigure reports whether question.PrintedKey draws the answer to body.
func isAnsweredOnFigure(body item.ItemBody) bool {
	return body.Traits().IsAnsweredOnDiagram || body.Columns != nil
}

// maxShortPromptLength is the length above which a problem's prompt is set in smaller type.
const maxShortPromptLength = 80

// isDisplayReplaced reports whether the diagram on the screen already shows the problem's display.
func isDisplayReplaced(o *tutor.LessonOutput) bool {
	return o.Problem.Diagram.Layout().ReplacesDisplay && o.Diagram.Layout().ReplacesDisplay
}

// isAskAnswered reports whether the previous step asked a question that is not itself a line or a pair of claims.
func isAskAnswered(o *tutor.LessonOutput) bool {
	return o.Previous != nil && o.Previous.Type == item.StepAsk
}

// formatKey returns the key of step as text, or "" if the diagram or the display already shows it.
func formatKey(step tutor.AnsweredStep) string {
	body := step.Question
	switch {
	case isAnsweredOnFigure(body) || step.Key == body.Display:
		return ""
	case body.Traits().IsOpenEnded:
		return "Such as " + body.AddUnits(step.Key)
	}
	return body.AddUnits(strings.ReplaceAll(step.Key, item.PartSeparator, ", "))
}

func selectPose(screen mastery.PracticeScreen) illustration.Pose {
	switch o := screen.Lesson; {
	case o.IsPraise || o.IsLastScreen():
		return illustration.Cheering
	case o.ScreenIndex == 0:
		return illustration.Greeting
	case o.Question != nil:
		return illustration.Pondering
	}
	return illustration.Pointing
}

// formatSubmitLabel returns the text of the main button of a screen that is not the last.
func formatSubmitLabel(o *tutor.LessonOutput) string {
	switch {
	case o.Question != nil:
		return locale.Mark("Check")
	case o.StepType == item.StepReveal:
		return locale.Mark("Next step")
	}
	return locale.Mark("Next")
}
