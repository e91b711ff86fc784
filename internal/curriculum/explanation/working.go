package explanation

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/english"
)

// maxDetailedOperationCount is the most operations in a working whose correct steps show their method. In a longer one,
// each has one line.
const maxDetailedOperationCount = 2

// listWorking returns the lines of d in the order of evaluation.
func (d *derivation) listWorking() []Line {
	var lines []Line
	if m := d.misreading; m != nil {
		lines = append(lines, newWrongLine("Read it as "+m.Expression.String(), getRuleCauses()[m.ID]))
	}
	return d.appendLines(lines, d.countOperations() <= maxDetailedOperationCount)
}

// listCorrectWorking is listWorking for a correct derivation. It ends with the result in lowest terms.
func (d *derivation) listCorrectWorking() []Line {
	if d.countOperations() == 1 {
		return convertWorking(d.operation().BuildWorking(), nil)
	}
	lines := d.listWorking()
	if numerator, denominator := d.result.Ratio(); isFraction(d.result) && !isLowestTerms(d.result) {
		simplified := strings.TrimSuffix(buggyrules.NewFraction(numerator, denominator).Typeset(), "/1")
		lines = append(lines, Line{Text: "Simplify: " + d.result.Typeset() + " = " + simplified})
	}
	return lines
}

// listRemainderWorking returns the correct working of o as a division with a remainder, or nil if o is not one.
func listRemainderWorking(o buggyrules.Operation) []Line {
	dividend, divisor, ok := getRemainderDivision(o)
	if !ok {
		return nil
	}
	quotient, remainder := dividend/divisor, dividend%divisor
	return []Line{
		{Text: fmt.Sprintf("%d × %d = %d", quotient, divisor, dividend-remainder)},
		{Text: fmt.Sprintf("%d − %d = %d", dividend, dividend-remainder, remainder)},
		formatEquation(o, buggyrules.NewRemainder(quotient, remainder)),
	}
}

func (d *derivation) countOperations() int {
	if d == nil || d.op == answer.Leaf {
		return 0
	}
	return 1 + d.left.countOperations() + d.right.countOperations()
}

// appendLines appends the lines of the operands of d, then those of its last step. A correct step has one line unless
// isDetailed is set.
func (d *derivation) appendLines(lines []Line, isDetailed bool) []Line {
	if d == nil {
		return lines
	}
	lines = d.right.appendLines(d.left.appendLines(lines, isDetailed), isDetailed)
	stepLines := d.listStepLines()
	if d.listLines == nil && !isDetailed && len(stepLines) > 0 {
		stepLines = stepLines[len(stepLines)-1:]
	}
	return append(lines, stepLines...)
}

// listStepLines returns the lines of the last step of d. The last of them ends with d.result.
func (d *derivation) listStepLines() []Line {
	switch {
	case d.listLines != nil:
		return d.listLines()
	case d.op == answer.Leaf:
		return nil
	}
	lines, conclusion := convertWorking(d.operation().BuildWorking(), nil), formatEquation(d.operation(), d.result)
	if lines[len(lines)-1] == conclusion {
		return lines
	}
	// The last two lines simplify the result, which the next step takes as it is.
	return append(lines[:max(len(lines)-2, 0)], conclusion)
}

// listSlipLines returns the lines of the last step of d, with the slip v.
func (d *derivation) listSlipLines(v slipVariant) []Line {
	lines, conclusion := d.listStepLines(), formatEquation(d.operation(), v.result)
	switch {
	case v.offset == 0:
		return append(lines, newWrongLine(d.result.Typeset()+" is written as "+v.result.Typeset(), v.cause))
	case len(lines) == 1 && !lines[0].IsWrong && v.fact.op == answer.Leaf:
		return []Line{newWrongLine(conclusion.Text, v.cause)}
	case !lines[len(lines)-1].IsWrong:
		lines = lines[:len(lines)-1]
	}
	if v.fact.op == answer.Leaf {
		return append(v.insertColumnError(lines), conclusion)
	}
	return append(v.insertFactError(lines), conclusion)
}

// insertColumnError marks the line of the column of v, or adds one.
func (v slipVariant) insertColumnError(lines []Line) []Line {
	const minNamedExponent, maxNamedExponent = -4, 8
	label, miscount := "One column: ", fmt.Sprintf("counted %d too many", v.offset)
	if v.columnExponent >= minNamedExponent && v.columnExponent <= maxNamedExponent {
		name := english.FormatPlaceName(v.columnExponent)
		label = strings.ToUpper(name[:1]) + name[1:] + "s: "
	}
	if v.offset < 0 {
		miscount = fmt.Sprintf("counted %d too few", -v.offset)
	}
	if index := slices.IndexFunc(lines, func(line Line) bool { return strings.HasPrefix(line.Text, label) }); index >= 0 && !lines[index].IsWrong {
		lines[index] = newWrongLine(lines[index].Text+", but "+miscount, v.cause)
		return lines
	}
	return append(lines, newWrongLine(label+miscount, v.cause))
}

// insertFactError replaces the line that has the fact of v, or adds one. It drops the correct lines that would
// contradict the slip.
func (v slipVariant) insertFactError(lines []Line) []Line {
	f := v.fact
	operation := fmt.Sprintf("%d %s %d", f.left, f.op, f.right)
	slipLine := newWrongLine(fmt.Sprintf("%s = %d, not %d", operation, f.compute()+v.offset, f.compute()), v.cause)
	index := slices.IndexFunc(lines, func(line Line) bool { return strings.Contains(" "+line.Text, " "+operation+" = ") })
	if index < 0 {
		return append(trimAfterLastError(lines), slipLine)
	}
	kept, original := slices.Clone(lines[:index]), lines[index]
	if original.IsWrong {
		// The misconception chose the fact, and the slip is in its result.
		original.Text = original.Text[:strings.Index(original.Text, operation)+len(operation)]
		kept = append(kept, original)
	} else if label, _, hasLabel := strings.Cut(original.Text, ": "); hasLabel {
		slipLine.Text = label + ": " + slipLine.Text
	}
	kept = append(kept, slipLine)
	for _, line := range lines[index+1:] {
		// Only the two terms of a fraction are independent of each other.
		if line.IsWrong || strings.Contains(strings.ToLower(line.Text), "denominator") {
			kept = append(kept, line)
		}
	}
	return kept
}

func formatEquation(o buggyrules.Operation, result buggyrules.Number) Line {
	return Line{Text: o.String() + " = " + result.Typeset()}
}

// convertWorking returns the lines of working, with its error attributed to c.
func convertWorking(working buggyrules.Working, c *cause) []Line {
	lines := make([]Line, len(working.Lines))
	for index, text := range working.Lines {
		lines[index].Text = text
		if index == working.ErrorIndex {
			lines[index] = newWrongLine(text, c)
		}
	}
	return lines
}

// trimAfterLastError returns lines up to and including the last wrong one.
func trimAfterLastError(lines []Line) []Line {
	for len(lines) > 0 && !lines[len(lines)-1].IsWrong {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func newWrongLine(text string, c *cause) Line {
	return Line{Text: text, IsWrong: true, CauseName: c.name}
}
