package question

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/written"
)

// gridSlot is one element of a written method's grid. Its row and column are 1-based; column 1 holds the signs.
type gridSlot struct {
	row, column int
	class, text string
	// label is set if the slot is an input, whose value is text.
	label               string
	isMarked, isFocused bool
}

// columnsGrid lays out a written method for a pupil to fill in. It reads only the operands' cells from working.
type columnsGrid struct {
	working *written.Working
	inputs  []written.Position
	// rows are those of working that have an input or an operand.
	rows  []written.RowLayout
	slots []gridSlot
}

// newColumnsGrid returns the grid of calculation, which must be valid. Its inputs are in the order of ListInputs, which
// makes that the order of the Tab key and of the posted fields.
func newColumnsGrid(calculation written.Calculation, entries item.Entries) *columnsGrid {
	g := &columnsGrid{working: calculation.MustWork()}
	g.inputs = g.working.ListInputs()
	g.rows = slices.DeleteFunc(slices.Clone(g.working.Rows), func(layout written.RowLayout) bool {
		return !isOperandRow(layout.Row) && !slices.ContainsFunc(g.inputs, func(position written.Position) bool { return position.Row == layout.Row })
	})
	g.addHeadings(entries.MarkedCell)
	for _, layout := range g.rows {
		g.addRowMarks(layout)
	}
	focused := g.inputs[slices.IndexFunc(g.inputs, func(position written.Position) bool { return !position.Row.IsSmall() })]
	if entries.MarkedCell != nil {
		focused = *entries.MarkedCell
	}
	for _, position := range g.inputs {
		slot := g.newInputSlot(position)
		slot.text, slot.isFocused = entries.Cells[position], position == focused
		slot.isMarked = slot.isFocused && entries.MarkedCell != nil
		g.slots = append(g.slots, slot)
		if g.isTradeRow(position.Row) {
			// The stylesheet crosses out the digit that follows a filled trade cell.
			g.addOperandDigit(written.Position{Row: written.OperandRow, Exponent: position.Exponent})
		}
	}
	return g
}

func isOperandRow(row written.Row) bool { return written.OperandRow <= row && row < written.PartialRow }

func (g *columnsGrid) isDivision() bool { return g.working.Operator == written.DividedBy }

func (g *columnsGrid) isTradeRow(row written.Row) bool {
	return g.working.Operator == written.Minus && row == written.CarryRow
}

// newSlot returns a slot at position. The headings have the first row.
func (g *columnsGrid) newSlot(position written.Position, class, text string) gridSlot {
	rowIndex := slices.IndexFunc(g.rows, func(layout written.RowLayout) bool { return layout.Row == position.Row })
	return gridSlot{row: rowIndex + 2, column: g.working.MaxExponent - position.Exponent + 2, class: class, text: text}
}

func (g *columnsGrid) add(row written.Row, exponent int, class, text string) {
	g.slots = append(g.slots, g.newSlot(written.Position{Row: row, Exponent: exponent}, class, text))
}

func (g *columnsGrid) addHeadings(markedCell *written.Position) {
	for exponent := g.working.MaxExponent; exponent >= g.working.MinExponent; exponent-- {
		heading := gridSlot{row: 1, column: g.working.MaxExponent - exponent + 2, class: "column-name", text: written.AbbreviateColumnName(exponent)}
		if markedCell != nil && markedCell.Row != written.RemainderRow && markedCell.Exponent == exponent {
			for row := range len(g.rows) + 1 {
				g.slots = append(g.slots, gridSlot{row: row + 1, column: heading.column, class: "marked-column"})
			}
		}
		g.slots = append(g.slots, heading)
	}
}

// addRowMarks adds all of a row but its inputs, and the digits that follow those.
func (g *columnsGrid) addRowMarks(layout written.RowLayout) {
	w, row := g.working, layout.Row
	signExponent, isDividend := w.MaxExponent+1, g.isDivision() && row == written.OperandRow
	if layout.Sign != "" {
		g.add(row, signExponent, "sign", string(layout.Sign))
	}
	if isDividend {
		g.add(row, signExponent, "divisor", w.Operands[1])
	}
	if layout.HasPoint {
		g.add(row, 0, "point", "")
	}
	if row == written.AnswerRow && w.Ending == written.WithRemainder {
		g.add(row, -1, "sign", "r")
	}
	for exponent := w.MaxExponent; exponent >= w.MinExponent; exponent-- {
		if layout.IsUnderlined && row != written.AnswerRow {
			g.add(row, exponent, "underline", "")
		}
		if isDividend {
			g.add(row, exponent, "overline", "")
		}
		if isOperandRow(row) && (w.Operator != written.Minus || row != written.OperandRow) {
			g.addOperandDigit(written.Position{Row: row, Exponent: exponent})
		}
	}
}

// addOperandDigit adds the digit at position, if there is one. Every decimal place of a dividend has a zero, so that
// their number does not reveal where the quotient ends.
func (g *columnsGrid) addOperandDigit(position written.Position) {
	switch cell := g.working.FindCell(position); {
	case cell != nil && !cell.IsPlaceholder:
		g.add(position.Row, position.Exponent, "digit", strconv.Itoa(cell.Value))
	case cell != nil || g.isDivision():
		g.add(position.Row, position.Exponent, "digit placeholder", "0")
	}
}

func (g *columnsGrid) newInputSlot(position written.Position) gridSlot {
	label := g.working.FormatRowName(position.Row) + ", " + written.FormatColumnName(position.Exponent)
	class := "cell"
	switch {
	case position.Row == written.AnswerRow:
		class += " result"
	case position.Row == written.RemainderRow:
		position, label, class = written.Position{Row: written.AnswerRow, Exponent: -2}, "Remainder", "cell result two-digit"
	case g.isTradeRow(position.Row):
		label, class = label+" (optional)", "cell optional trade two-digit"
	case position.Row.IsSmall() && g.isDivision():
		position.Row, label, class = written.OperandRow, label+" (optional)", "cell optional before-digit"
	case position.Row.IsSmall():
		label, class = label+" (optional)", "cell optional"
	}
	slot := g.newSlot(position, class, "")
	slot.label = label
	return slot
}

// formatInstruction returns the line above the grid.
func (g *columnsGrid) formatInstruction() string {
	start := "Start with the " + written.FormatColumnName(g.working.MinExponent) + "."
	switch {
	case g.isDivision() && g.working.IsLong():
		return "Write the answer on top. Use the rows below for working."
	case g.isDivision():
		return "Start on the left. Small boxes are for what is left over."
	case g.working.Operator == written.Minus:
		return start + " Small boxes are for trading."
	default:
		return start + " Small boxes are for carries."
	}
}

// describeEntries returns the text alternative of a grid that has been filled in.
func (g *columnsGrid) describeEntries() string {
	description := item.FormatSpeech(g.working.String()) + ", in columns."
	for _, slot := range g.slots {
		if slot.isMarked {
			description += " First wrong box:"
		}
		if slot.label != "" && (slot.text != "" || slot.isMarked) {
			description += " " + strings.TrimSuffix(slot.label, " (optional)") + ": " + cmp.Or(slot.text, "empty") + "."
		}
	}
	return description
}
