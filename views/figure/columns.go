package figure

import (
	"slices"
	"strconv"

	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
)

// Sizes of a written method, in viewBox units. A short division is wider, to fit a remainder before each digit.
const (
	columnPitch, shortDivisionPitch                  = 38.0, 48.0
	digitRowHeight, smallRowHeight, columnHeadingGap = 36.0, 22.0, 22.0
)

// columnsLayout is a diagram.Columns in viewBox units. Its drawing holds the strokes and the bounds.
type columnsLayout struct {
	*drawing
	highlights []rectangle
	texts      []classedText
	figure     *diagram.Columns
	working    *written.Working
	pitch      float64
	rowAreas   map[written.Row]rectangle
}

// classedText is text centred on (x, y), whose class sets its size and colour.
type classedText struct {
	content, class string
	x, y           float64
}

// layOutColumns returns an empty layout if figure has no written method.
func layOutColumns(figure *diagram.Columns) *columnsLayout {
	l := &columnsLayout{drawing: newDrawing(0), figure: figure, pitch: columnPitch, rowAreas: map[written.Row]rectangle{}}
	var err error
	if l.working, err = figure.Calculation.Work(); err != nil {
		return l
	}
	isDivision := l.working.Operator == written.DividedBy
	if isDivision && !l.working.IsLong() {
		l.pitch = shortDivisionPitch
	}
	cells := figure.ListVisibleCells(l.working)
	for exponent := l.working.MinExponent; exponent <= l.working.MaxExponent; exponent++ {
		isUsed := slices.ContainsFunc(cells, func(cell written.Cell) bool { return cell.Exponent == exponent })
		if isUsed || exponent < l.working.MaxExponent || !l.hasSignInFirstColumn() {
			l.addText(written.AbbreviateColumnName(exponent), "place-initial", l.computeColumnX(exponent), columnHeadingGap/2)
		}
	}
	l.addRows()
	if isDivision {
		l.addDivisionBracket()
	}
	l.highlightColumn()
	for _, cell := range cells {
		l.addMethodCell(cell)
	}
	return l
}

// hasSignInFirstColumn reports whether only the answer can reach the first column, which leaves room for the sign.
func (l *columnsLayout) hasSignInFirstColumn() bool {
	return l.working.Operator == written.Plus || l.working.Operator == written.Times && !l.working.IsLong()
}

func (l *columnsLayout) addText(content, class string, x, y float64) {
	l.texts = append(l.texts, classedText{content, class, x, y})
}

func (l *columnsLayout) computeColumnX(exponent int) float64 {
	return (float64(l.working.MaxExponent-exponent) + 0.5) * l.pitch
}

// addRows omits a row that stays empty. The others keep their space at every step, so that the figure does not move.
func (l *columnsLayout) addRows() {
	signWidth, signX := 28.0, -14.0
	if l.hasSignInFirstColumn() {
		signWidth, signX = 0, l.pitch/2
	}
	y, width := columnHeadingGap, float64(l.working.CountColumns())*l.pitch
	for _, layout := range l.working.Rows {
		if !slices.ContainsFunc(l.working.Cells, func(cell written.Cell) bool { return cell.Row == layout.Row }) {
			continue
		}
		area := rectangle{-signWidth, y, width + signWidth, digitRowHeight}
		if layout.Row.IsSmall() {
			area.height = smallRowHeight
		}
		l.rowAreas[layout.Row], y = area, area.bottom()
		l.reserve(area)
		if l.working.Operator == written.DividedBy && layout.Row >= written.PartialRow && !l.isRowStarted(layout.Row) {
			continue
		}
		if layout.Sign != "" {
			l.addText(string(layout.Sign), "place-digit", signX, area.centreY())
		}
		if layout.IsUnderlined {
			l.addPath("axis", "M# #h#", area.x, y, area.width)
			y += 3
		}
		if layout.HasPoint {
			l.addPath("decimal-point", "M# #h0", l.computeColumnX(0)+l.pitch/2, area.centreY()+9)
		}
	}
}

func (l *columnsLayout) isRowStarted(row written.Row) bool {
	return slices.ContainsFunc(l.working.Cells, func(cell written.Cell) bool { return cell.Row == row && cell.WrittenStep <= l.figure.StepCount })
}

func (l *columnsLayout) addDivisionBracket() {
	dividend, divisor := l.rowAreas[written.OperandRow], l.working.Operands[1]
	divisorWidth := estimateLabelWidth(divisor, 26)
	l.addText(divisor, "place-digit", -12-divisorWidth/2, dividend.centreY())
	l.reserve(rectangle{x: -14 - divisorWidth})
	l.addPath("bracket", "M-6 #q10 # 0 #H#", dividend.bottom()-2, 1-dividend.height/2, 2-dividend.height, dividend.right())
	if l.working.Ending == written.WithRemainder {
		l.reserve(rectangle{x: dividend.right(), width: 58})
	}
}

// highlightColumn marks the column of the highlighted steps, if they share one.
func (l *columnsLayout) highlightColumn() {
	first, last := l.figure.FirstHighlightedStep, max(l.figure.FirstHighlightedStep, l.figure.StepCount)
	if first < 1 || last > len(l.working.Steps) {
		return
	}
	steps := l.working.Steps[first-1 : last]
	lastStep := steps[len(steps)-1]
	area := newCentredRectangle(l.computeColumnX(lastStep.Exponent), l.bounds.centreY(), l.pitch-2, l.bounds.height)
	if slices.ContainsFunc(steps, func(step written.Step) bool { return step.Exponent != lastStep.Exponent }) {
		if lastStep.Action != written.MultiplyDigit && lastStep.Action != written.AddColumn || !l.working.IsLong() {
			return
		}
		area = l.rowAreas[lastStep.Row]
		area.x, area.width, area.y, area.height = 0, area.right(), area.y+2, area.height-4
	}
	l.highlights = append(l.highlights, area)
}

func (l *columnsLayout) addMethodCell(cell written.Cell) {
	x, y, class, text := l.computeColumnX(cell.Exponent), l.rowAreas[cell.Row].centreY(), "place-digit", strconv.Itoa(cell.Value)
	strikeRadius := 10.0
	switch {
	case cell.Row == written.RemainderRow:
		text = "r " + text
		x, y = x+l.pitch/2+4+estimateLabelWidth(text, 22)/2, l.rowAreas[written.AnswerRow].centreY()
	case cell.Row.IsSmall() && l.working.Operator == written.DividedBy:
		x, y, class = x-15, l.rowAreas[written.OperandRow].centreY()-6, "carried"
	case cell.Row.IsSmall():
		class, strikeRadius = "carried", 7
	case l.figure.HiddenDigit != nil && cell.Position == *l.figure.HiddenDigit:
		l.addPath("piece", "M# #h26v28h-26z", x-13, y-14)
		return
	}
	if cell.IsPlaceholder {
		class += " placeholder"
	}
	if first := l.figure.FirstHighlightedStep; first > 0 && cell.WrittenStep >= first {
		class += " new"
	}
	if cell.CrossedOutStep > 0 && cell.CrossedOutStep <= l.figure.StepCount {
		class += " crossed-out"
		l.addPath("strike", "M# #l# #", x-strikeRadius, y+strikeRadius, 2*strikeRadius, -2*strikeRadius)
	}
	l.addText(text, class, x, y)
}
