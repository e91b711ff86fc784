package lesson

import (
	"strings"
	"unicode/utf8"

	"foothold/internal/curriculum/item"
	"foothold/mastery/tutor"
)

// Heights in CSS pixels at a viewport of 1024x768. They follow static/css/52-lesson-board.css.
const (
	maxWorkingHeight  = 570
	keypadHeight      = 200
	optionHeight      = 70
	placeholderHeight = 60
	viewChipHeight    = 65
)

// textMetrics describes a paragraph of the working at its full size.
type textMetrics struct{ rowLength, rowHeight, padding int }

var (
	earlierLineMetrics = textMetrics{rowLength: 29, rowHeight: 27, padding: 10}
	activeLineMetrics  = textMetrics{rowLength: 22, rowHeight: 34, padding: 28}
)

// estimateHeight returns the height of text once it has wrapped. A stacked fraction doubles the height of its row.
func (m textMetrics) estimateHeight(text string) int {
	rowCount := utf8.RuneCountInString(text)/m.rowLength + 1
	return m.padding + m.rowHeight*(rowCount+min(rowCount, strings.Count(text, "/")))
}

// isDense reports whether the working of o needs smaller type to fit a tablet.
func isDense(o *tutor.LessonOutput) bool {
	height := estimateControlHeight(o)
	hasActiveControl := height > placeholderHeight
	for index, line := range o.Lines {
		if index >= len(o.Lines)-o.NewLineCount && !hasActiveControl {
			height += activeLineMetrics.estimateHeight(line)
		} else {
			height += earlierLineMetrics.estimateHeight(line)
		}
	}
	if isAskAnswered(o) {
		height += earlierLineMetrics.estimateHeight(joinWords(o.Previous.Question.Prompt, o.Previous.Question.Display, formatKey(*o.Previous)))
	}
	return height > maxWorkingHeight
}

// estimateControlHeight returns the height of what follows the lines of o.
func estimateControlHeight(o *tutor.LessonOutput) int {
	switch body := o.Question; {
	case o.StepType == item.StepReveal:
		return placeholderHeight
	case o.StepType == item.StepExplore:
		return activeLineMetrics.estimateHeight(o.Instruction) + viewChipHeight*len(o.Views)
	case body == nil || o.StepType == item.StepContrast || isFieldOnStage(*body):
		return 0
	case body.Traits().IsFreeText:
		return activeLineMetrics.estimateHeight(body.Prompt+body.Display) + keypadHeight
	default:
		return activeLineMetrics.estimateHeight(body.Prompt+body.Display) + optionHeight*len(body.Options)
	}
}
