package written

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Mistake is the first incorrect step in a pupil's entries.
type Mistake struct {
	// StepIndex is the index in Working.Steps of the step, or their count if the mistake follows them all.
	StepIndex int
	// Position is the cell to look at again.
	Position Position
	// FeedbackText says what to check. It states no digit that is yet to be found.
	FeedbackText string
}

// noValue is the value of a cell that is blank or is not a number.
const noValue = -1

// inspector compares entries with a Working.
type inspector struct {
	*Working
	entries Entries
}

// FindMistake returns the first step whose digit in entries is incorrect. Carries and trades are optional, so they only
// explain such a digit. found is false if every digit is correct, or if a long multiplication has no partial products.
func (w *Working) FindMistake(entries Entries) (mistake Mistake, found bool) {
	i := inspector{w, maps.Clone(entries)}
	if w.Operator == Times && w.IsLong() {
		if i.readRow(PartialRow) == noValue && i.readRow(PartialRow+1) == noValue {
			return Mistake{}, false
		}
		i.orderPartialProducts()
	}
	i.alignAnswer()
	for index, step := range w.Steps {
		if position, isIncorrect := i.findIncorrectCell(index); isIncorrect {
			mistake = i.explainStep(index, step, position)
			mistake.StepIndex = index
			return mistake, true
		}
	}
	return i.findUnexpectedEntry()
}

func (i inspector) readCell(position Position) int { return parseEntry(i.entries[position]) }

// readRow returns the digits of row as one number, whichever columns they are in.
func (i inspector) readRow(row Row) int {
	return parseEntry(i.entries.joinCells(row, i.MaxExponent, i.MinExponent))
}

func parseEntry(text string) int {
	if value, err := strconv.Atoi(text); err == nil && isDigits(text) {
		return value
	}
	return noValue
}

// orderPartialProducts swaps the two rows if the pupil multiplied by the tens first, which is as valid.
func (i inspector) orderPartialProducts() {
	if i.readRow(PartialRow) != i.ComputeRowUnits(PartialRow+1) {
		return
	}
	for exponent := range i.MaxExponent + 1 {
		first, second := Position{PartialRow, exponent}, Position{PartialRow + 1, exponent}
		i.entries[first], i.entries[second] = i.entries[second], i.entries[first]
	}
}

// alignAnswer moves a whole answer that starts too far left, and leaves the ones blank, towards its columns.
func (i inspector) alignAnswer() {
	keyExponent := newWholeNumber(i.ComputeRowUnits(AnswerRow)).maxExponent
	for i.MinExponent == 0 && i.entries[Position{AnswerRow, 0}] == "" && parseEntry(i.entries.joinCells(AnswerRow, i.MaxExponent, keyExponent+1)) > 0 {
		for exponent := range i.MaxExponent + 1 {
			i.entries[Position{AnswerRow, exponent}] = i.entries[Position{AnswerRow, exponent + 1}]
		}
	}
}

// findIncorrectCell returns the rightmost cell of the step at stepIndex that differs from its entry.
func (i inspector) findIncorrectCell(stepIndex int) (position Position, found bool) {
	step := i.Steps[stepIndex]
	if step.Action == PadDecimals || step.Action == Trade || step.Action == SubtractProduct {
		return Position{}, false
	}
	overflow := Position{step.Row, step.Exponent + 1}
	hasOverflow := step.Result >= 10 && step.CarryOut == 0
	if hasOverflow && i.readCell(step.Position) == step.Result && i.entries[overflow] == "" {
		return Position{}, false
	}
	if !i.isDigitCorrect(step.Position, step.Result%10) {
		return step.Position, true
	}
	return overflow, hasOverflow && !i.isDigitCorrect(overflow, step.Result/10)
}

// isDigitCorrect accepts a blank for a zero that does not change how the row is read.
func (i inspector) isDigitCorrect(position Position, expected int) bool {
	if i.entries[position] != "" || expected != 0 {
		return i.readCell(position) == expected
	}
	hasDigitAt := func(isOnSide func(exponent int) bool) bool {
		return slices.ContainsFunc(i.Cells, func(cell Cell) bool { return cell.Row == position.Row && cell.Value > 0 && isOnSide(cell.Exponent) })
	}
	switch {
	case position.Row != AnswerRow:
		return true
	case position.Exponent < 0:
		return !hasDigitAt(func(exponent int) bool { return exponent < position.Exponent })
	default:
		return !hasDigitAt(func(exponent int) bool { return exponent > position.Exponent })
	}
}

// findUnexpectedEntry checks what no step writes: the remainder, and columns beyond the answer.
func (i inspector) findUnexpectedEntry() (Mistake, bool) {
	for _, position := range i.ListInputs() {
		isResultCell := position.Row == AnswerRow || position.Row >= PartialRow && i.Operator == Times
		var mistake Mistake
		switch {
		case isResultCell && i.FindCell(position) == nil && i.readCell(position) > 0:
			mistake = newMistake(position, "Look at the %s. Does that box need a digit?", FormatColumnName(position.Exponent))
		case position.Row == RemainderRow && max(0, i.readCell(position)) != i.getRemainder():
			mistake = i.explainRemainder(position)
		default:
			continue
		}
		mistake.StepIndex = len(i.Steps)
		return mistake, true
	}
	return Mistake{}, false
}

func (i inspector) getRemainder() int {
	if cell := i.FindCell(Position{Row: RemainderRow}); cell != nil {
		return cell.Value
	}
	return 0
}

func newMistake(position Position, feedback string, args ...any) Mistake {
	return Mistake{Position: position, FeedbackText: fmt.Sprintf(feedback, args...)}
}

// FormatTerms joins the step's Terms with operator: "7 + 8".
func (s Step) FormatTerms(operator Operator) string {
	texts := make([]string, len(s.Terms))
	for index, term := range s.Terms {
		texts[index] = strconv.Itoa(term)
	}
	return strings.Join(texts, " "+string(operator)+" ")
}
