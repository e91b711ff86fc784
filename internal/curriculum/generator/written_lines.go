package generator

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/written"
	"foothold/internal/english"
)

// maxSolutionLineCount is the most lines in a worked solution.
const maxSolutionLineCount = 8

// methodLine is a solution line with its blank, and how many of the method's steps are written after it.
type methodLine struct {
	text      string
	stepCount int
}

// narrateSteps returns a line for each step, or for each row of a long multiplication.
func narrateSteps(working *written.Working) (lines []methodLine) {
	if working.Operator == written.Times && working.IsLong() {
		return narrateLongMultiplication(working)
	}
	for index, step := range working.Steps {
		var text string
		switch step.Action {
		case written.PadDecimals:
			text = "Line up the points. A zero holds each empty place, and does not change the value."
		case written.Trade:
			text = narrateTrade(working.Steps, index)
		case written.SubtractColumn:
			text = narrateSubtraction(working, step)
		case written.DivideColumn:
			text = narrateQuotientDigit(working, index)
		case written.SubtractProduct:
			text = narrateProductSubtraction(working, index)
		default:
			text = narrateCarriedColumn(working.Operator, step)
		}
		lines = append(lines, methodLine{text, index + 1})
	}
	return lines
}

// mergeMethodLines joins the shortest adjacent lines until at most maxLineCount remain. A joined line keeps its last
// blank.
func mergeMethodLines(lines []methodLine, maxLineCount int) []methodLine {
	for len(lines) > max(1, maxLineCount) {
		shortest := 0
		for index := range len(lines) - 1 {
			if len(lines[index].text+lines[index+1].text) < len(lines[shortest].text+lines[shortest+1].text) {
				shortest = index
			}
		}
		first, second := lines[shortest].text, lines[shortest+1].text
		if b, found := parseBlank(first); found && strings.Contains(second, "{") {
			first = b.fill(b.options[0])
		}
		lines[shortest+1].text = first + " " + second
		lines = slices.Delete(lines, shortest, shortest+1)
	}
	return lines
}

func formatColumnHeading(exponent int) string {
	name := written.FormatColumnName(exponent)
	return english.Capitalize(name)
}

// narrateCarriedColumn narrates one column of an addition or a short multiplication.
func narrateCarriedColumn(operator written.Operator, step written.Step) string {
	heading, expression := formatColumnHeading(step.Exponent), step.FormatTerms(operator)
	if step.CarryIn > 0 {
		heading, expression = heading+", with the carry", fmt.Sprintf("%s + %d", expression, step.CarryIn)
	} else if len(step.Terms) == 1 {
		return fmt.Sprintf("%s: there is nothing to add, so write %d.", heading, step.Result)
	}
	text := fmt.Sprintf("%s: %s = {%d}.", heading, expression, step.Result)
	if step.CarryOut > 0 {
		text += fmt.Sprintf(" That is too many for one place, so carry %s.", formatUnits(step.CarryOut, step.Exponent+1))
	}
	return text
}

// formatShortage says why trade is needed for subtraction, which is the next SubtractColumn step.
func formatShortage(trade, subtraction written.Step) string {
	column := written.FormatColumnName(subtraction.Exponent)
	if trade.Exponent > subtraction.Exponent {
		var emptyColumns []string
		for exponent := subtraction.Exponent + 1; exponent <= trade.Exponent; exponent++ {
			emptyColumns = append(emptyColumns, written.FormatColumnName(exponent))
		}
		return fmt.Sprintf("There are not enough %s, and no %s to trade.", column, strings.Join(emptyColumns, " or "))
	}
	return fmt.Sprintf("There are not enough %s to take away %s.", column, formatUnits(subtraction.Terms[1], subtraction.Exponent))
}

// formatTrade returns the instruction to trade into the column of 10^exponent.
func formatTrade(exponent int) string {
	return fmt.Sprintf("Trade 1 %s for %s", english.FormatPlaceName(exponent+1), formatUnits(10, exponent))
}

func narrateTrade(steps []written.Step, index int) string {
	trade, column := steps[index], written.FormatColumnName(steps[index].Exponent)
	subtraction := steps[index+slices.IndexFunc(steps[index:], func(step written.Step) bool { return step.Action == written.SubtractColumn })]
	text := fmt.Sprintf("%s, making {%d} %s.", formatTrade(trade.Exponent), trade.Result, column)
	if trade.Terms[0] == 0 {
		text = fmt.Sprintf("Trade 1 %s for {10} %s.", english.FormatPlaceName(trade.Exponent+1), column)
	}
	switch {
	case index > 0 && steps[index-1].Action == written.Trade:
		return text
	case trade.Exponent == subtraction.Exponent:
		return fmt.Sprintf("There are not enough %s. %s", column, text)
	default:
		return formatShortage(trade, subtraction) + " " + text
	}
}

func narrateSubtraction(working *written.Working, step written.Step) string {
	heading := formatColumnHeading(step.Exponent)
	if step.Terms[0] < 10 && working.FindCell(step.CarryPosition) != nil {
		heading += ", after trading"
	}
	if len(step.Terms) == 1 {
		return fmt.Sprintf("%s: there is nothing to take away, so write %d.", heading, step.Result)
	}
	return fmt.Sprintf("%s: %s = {%d}.", heading, step.FormatTerms(written.Minus), step.Result)
}

func narrateLongMultiplication(working *written.Working) []methodLine {
	placeholderIndex := slices.IndexFunc(working.Steps, func(step written.Step) bool { return step.Action == written.HoldPlace })
	additionIndex := slices.IndexFunc(working.Steps, func(step written.Step) bool { return step.Action == written.AddColumn })
	formatRow := func(row written.Row) string { return FormatWholeNumber(working.ComputeRowUnits(row)) }
	onesRow, tensRow, multiplier := written.PartialRow, written.PartialRow+1, working.Operands[1]
	return []methodLine{
		{fmt.Sprintf("Multiply by the ones: %s = {%s}.", working.FormatPartialProduct(onesRow), formatRow(onesRow)), placeholderIndex},
		{fmt.Sprintf("The first digit of %s is worth {%c0}. The next row counts tens, so 0 holds its ones place.", multiplier, multiplier[0]), placeholderIndex + 1},
		{fmt.Sprintf("Multiply by the tens: %s = {%s}.", working.FormatPartialProduct(tensRow), formatRow(tensRow)), additionIndex},
		{fmt.Sprintf("Add the rows: %s + %s = {%s}.", formatRow(onesRow), formatRow(tensRow), working.Result), len(working.Steps)},
	}
}

func narrateQuotientDigit(working *written.Working, index int) string {
	step := working.Steps[index]
	heading, partialDividend, divisor := formatColumnHeading(step.Exponent), step.Terms[0], step.Terms[1]
	if index == 0 && step.CarryIn > 0 {
		heading = "Start with " + formatUnits(partialDividend, step.Exponent)
	}
	var text string
	switch {
	case working.IsLong() && index > 0 && partialDividend >= 10:
		return fmt.Sprintf("%s and %s make %s. The number of whole %ds in %d is {%d}.", formatUnits(partialDividend/10, step.Exponent+1),
			formatUnits(partialDividend%10, step.Exponent), formatUnits(partialDividend, step.Exponent), divisor, partialDividend, step.Result)
	case working.IsLong():
		return fmt.Sprintf("%s: the number of whole %ds in %d is {%d}.", heading, divisor, partialDividend, step.Result)
	case partialDividend == 0:
		return heading + ": there are none to share, so {0} holds the place."
	case step.Result == 0:
		text = fmt.Sprintf("%s: %d is too few to share, so write {0}.", heading, partialDividend)
	case step.CarryOut == 0:
		text = fmt.Sprintf("%s: %s = {%d}.", heading, step.FormatTerms(written.DividedBy), step.Result)
	default:
		text = fmt.Sprintf("%s: %s = {%d} r %d.", heading, step.FormatTerms(written.DividedBy), step.Result, step.CarryOut)
	}
	if step.CarryOut > 0 && index+1 < len(working.Steps) {
		text += fmt.Sprintf(" Trade the %s, making %s in all.", formatUnits(step.CarryOut, step.Exponent), formatUnits(working.Steps[index+1].Terms[0], step.Exponent-1))
	}
	return text
}

func narrateProductSubtraction(working *written.Working, index int) string {
	step, quotientStep := working.Steps[index], working.Steps[index-1]
	text := fmt.Sprintf("%d × %d = %d. Take that away: %s = {%d}.",
		quotientStep.Result, quotientStep.Terms[1], step.Terms[1], step.FormatTerms(written.Minus), step.Result)
	if index+1 < len(working.Steps) {
		text += fmt.Sprintf(" Bring down the %d: write it beside what is left.", working.Steps[index+1].Terms[0]%10)
	}
	return text
}
