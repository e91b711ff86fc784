// Package blockmethod acts out a written method with base-ten blocks, for the help and lessons of the topics that teach one.
package blockmethod

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
)

// Method is an addition, subtraction, short multiplication or short division, with its blocks.
type Method struct {
	*written.Working
	// start is the blocks before the first step.
	start diagram.Blocks
}

// NewAddition returns the method of adding addends, with a row of blocks for each.
func NewAddition(addends ...int) Method {
	total := 0
	for _, addend := range addends {
		total += addend
	}
	return newMethod(written.Add(addends...), total, addends...)
}

// NewSubtraction returns the method of minuend − subtrahend, with the minuend's blocks.
func NewSubtraction(minuend, subtrahend int) Method {
	return newMethod(written.Subtract(minuend, subtrahend), minuend, minuend)
}

// NewMultiplication returns the method of multiplicand × digit, with digit rows of blocks.
func NewMultiplication(multiplicand, digit int) Method {
	return newMethod(written.Multiply(multiplicand, digit), multiplicand*digit, slices.Repeat([]int{multiplicand}, digit)...)
}

// NewDivision returns the method of an exact dividend ÷ digit, with the dividend's blocks and an empty row for each share.
func NewDivision(dividend, digit int) Method {
	return newMethod(written.Divide(dividend, digit, written.Exact), dividend, append([]int{dividend}, make([]int, digit)...)...)
}

// NewDecimalMethod returns the method of calculation, with a row of blocks for each of rowUnits ÷ 10^places. At level 1
// its operands must need no padding.
func NewDecimalMethod(calculation written.Calculation, places int, rowUnits ...int) Method {
	return newMethodWithBlocks(calculation, diagram.NewDecimalBlocks(places, rowUnits...))
}

func newMethod(calculation written.Calculation, largestValue int, rowValues ...int) Method {
	return newMethodWithBlocks(calculation, NewBlocks(largestValue, rowValues...))
}

// newMethodWithBlocks labels the rows of a division, where row 0 of start is the undistributed dividend and each other
// row is a share.
func newMethodWithBlocks(calculation written.Calculation, start diagram.Blocks) Method {
	if calculation.Operator == written.DividedBy {
		start = start.WithLabels("Still to share", fmt.Sprintf("%d equal rows", len(start.Rows)-1))
	}
	return Method{calculation.MustWork(), start}
}

// NewBlocks returns a row for each of rowValues, with enough columns for largestValue. From 1000 it uses discs.
func NewBlocks(largestValue int, rowValues ...int) diagram.Blocks {
	blocks := diagram.NewBlocks(rowValues...).WithMaxExponent(digits.Count(largestValue) - 1)
	if largestValue >= 1000 {
		return blocks.AsDiscs()
	}
	return blocks
}

// BuildBlocks returns the blocks after stepCount steps, with the changes of the last one marked.
func (m Method) BuildBlocks(stepCount int) diagram.Blocks {
	blocks := m.start
	for index, step := range m.Steps[:stepCount] {
		blocks = blocks.ClearMarks()
		switch step.Action {
		case written.Trade:
			blocks = blocks.TradeDown(0, step.Exponent+1)
		case written.SubtractColumn:
			blocks = blocks.Remove(0, step.Exponent, step.Terms[0]-step.Result)
		case written.DivideColumn:
			if index == 0 {
				blocks = tradeDown(blocks, step.Exponent+1, step.CarryIn).ClearMarks()
			}
			blocks = tradeDown(blocks.Share(step.Exponent), step.Exponent, step.CarryOut)
		default:
			blocks = blocks.CombineColumn(step.Exponent)
			for range step.Result / 10 {
				blocks = blocks.TradeUp(0, step.Exponent)
			}
		}
	}
	return blocks
}

func tradeDown(blocks diagram.Blocks, exponent, count int) diagram.Blocks {
	for range count {
		blocks = blocks.TradeDown(0, exponent)
	}
	return blocks
}

// BuildPair returns the blocks beside the columns, after stepCount steps with the last one marked.
func (m Method) BuildPair(stepCount int) diagram.Source {
	return diagram.NewSideBySide(m.BuildBlocks(stepCount), diagram.NewColumns(m.Calculation).WithSteps(stepCount, stepCount))
}

// matchColumns returns the blocks that show the same moment as figure.
func (m Method) matchColumns(figure *diagram.Columns) diagram.Source {
	blocks := m.BuildBlocks(figure.StepCount)
	switch {
	case figure.FirstHighlightedStep == 0:
		return blocks.ClearMarks()
	case figure.FirstHighlightedStep > figure.StepCount:
		return blocks.ClearMarks().HighlightColumn(m.Steps[figure.StepCount].Exponent)
	default:
		return blocks
	}
}

// NewQuestion starts a typed question with the help of the written method. At level 1 its columns have blocks beside
// them. At level 2, and in the thousands, the blocks are only its model.
func (m Method) NewQuestion(g *generator.Sampler) *generator.Draft {
	return m.AddBlocks(g, g.NewWrittenMethod(m.Calculation))
}

// AddBlocks adds the blocks of NewQuestion to d, which has the help of the written method. It omits blocks that are too
// many to draw.
func (m Method) AddBlocks(g *generator.Sampler, d *generator.Draft) *generator.Draft {
	switch {
	case m.start.Layout().IsTooLarge:
		return d
	case g.Level == 1 && len(m.Operands[0]) < 4:
		return d.PairColumns(m.matchColumns)
	default:
		return d.SetModel(m.start)
	}
}
