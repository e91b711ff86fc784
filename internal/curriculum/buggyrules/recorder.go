package buggyrules

import (
	"strconv"
	"strings"

	"foothold/internal/english"
)

// Working is the lines of a calculation, as a pupil would write them. The last states the answer.
type Working struct {
	Lines []string
	// ErrorIndex is the index of the first incorrect line, or -1.
	ErrorIndex int
}

// recorder collects the working and feedback of a procedure as it runs. The methods of a nil recorder do nothing and
// allocate nothing, so one procedure gives both a fast answer and, on demand, the lines that lead to it.
//
// In a template, {a}, {b} and {op} are the parts of operation, and each {} is the next argument: an int64, a string, a
// Number or an Operation.
type recorder struct {
	operation Operation
	working   Working
	feedback  string
	// label starts the next line.
	label string
}

func newRecorder(o Operation) *recorder {
	return &recorder{operation: o, working: Working{ErrorIndex: -1}}
}

func (w *recorder) addLine(template string, args ...any) {
	if w != nil {
		w.working.Lines, w.label = append(w.working.Lines, w.label+w.format(template, args)), ""
	}
}

// extendLine appends to the latest line.
func (w *recorder) extendLine(template string, args ...any) {
	if w != nil {
		w.working.Lines[len(w.working.Lines)-1] += w.format(template, args)
	}
}

// addError adds a line that is incorrect.
func (w *recorder) addError(template string, args ...any) {
	w.addLine(template, args...)
	w.markError(true)
}

// markError marks the latest line as the first incorrect one, if isIncorrect is set and no earlier line is.
func (w *recorder) markError(isIncorrect bool) {
	if w != nil && isIncorrect && w.working.ErrorIndex < 0 {
		w.working.ErrorIndex = len(w.working.Lines) - 1
	}
}

// addStep adds the line that evaluates step correctly, and returns the result.
func (w *recorder) addStep(step Operation) Number {
	result := step.Evaluate()
	w.addLine("{} = {}", step, result)
	return result
}

// addIncorrectStep is addStep for a step that should not have been taken.
func (w *recorder) addIncorrectStep(step Operation) Number {
	result := w.addStep(step)
	w.markError(true)
	return result
}

// setLabel starts the next line with label.
func (w *recorder) setLabel(label string) {
	if w != nil {
		w.label = label + ": "
	}
}

// labelColumn starts the next line with the name of the column that is worth 10^exponent.
func (w *recorder) labelColumn(exponent int) {
	if w != nil {
		name := english.FormatPlaceName(exponent)
		w.setLabel(strings.ToUpper(name[:1]) + name[1:] + "s")
	}
}

// setFeedback sets the tutor's reply to the procedure's answer.
func (w *recorder) setFeedback(template string, args ...any) {
	if w != nil {
		w.feedback = w.format(template, args)
	}
}

// conclude ends the working with the line "o = result", unless that is already its last.
func (w *recorder) conclude(o Operation, result Number) {
	line := o.String() + " = " + result.Typeset()
	if lines := w.working.Lines; len(lines) == 0 || lines[len(lines)-1] != line {
		w.working.Lines = append(lines, line)
	}
}

// format expands template. It avoids package fmt, which would move every caller's args to the heap.
func (w *recorder) format(template string, args []any) string {
	var text strings.Builder
	for {
		before, rest, found := strings.Cut(template, "{")
		if text.WriteString(before); !found {
			return text.String()
		}
		var name string
		switch name, template, _ = strings.Cut(rest, "}"); name {
		case "a":
			text.WriteString(w.operation.Left.Typeset())
		case "b":
			text.WriteString(w.operation.Right.Typeset())
		case "op":
			text.WriteString(w.operation.Op.String())
		default:
			writeArgument(&text, args[0])
			args = args[1:]
		}
	}
}

func writeArgument(text *strings.Builder, arg any) {
	switch value := arg.(type) {
	case int64:
		text.WriteString(strconv.FormatInt(value, 10))
	case string:
		text.WriteString(value)
	case Number:
		text.WriteString(value.Typeset())
	case Operation:
		text.WriteString(value.String())
	default:
		panic("buggyrules: a template argument must be an int64, a string, a Number or an Operation")
	}
}
