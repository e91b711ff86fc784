package patterns

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// operator is the sign of an operation.
type operator string

const (
	plus      operator = "+"
	minus     operator = "−"
	times     operator = "×"
	dividedBy operator = "÷"
)

var inverseOperators = map[operator]operator{plus: minus, minus: plus, times: dividedBy, dividedBy: times}

// operation is one step of a machine.
type operation struct {
	operator operator
	operand  int
}

func (o operation) String() string { return fmt.Sprintf("%s %d", o.operator, o.operand) }

func (o operation) invert() operation { return operation{inverseOperators[o.operator], o.operand} }

// apply returns the result of o on input. isValid is false unless that is a positive whole number.
func (o operation) apply(input int) (output int, isValid bool) {
	switch o.operator {
	case plus:
		output = input + o.operand
	case minus:
		output = input - o.operand
	case times:
		output = input * o.operand
	case dividedBy:
		if input%o.operand == 0 {
			output = input / o.operand
		}
	}
	return output, output > 0
}

// machine is two operations, in the order in which they act.
type machine [2]operation

func (m machine) invert() machine { return machine{m[1].invert(), m[0].invert()} }

// machineRun is the values that pass through a machine. isValid is false unless all are positive whole numbers.
type machineRun struct {
	machine
	input, middle, output int
	isValid               bool
}

func (m machine) run(input int) machineRun {
	middle, isMiddleValid := m[0].apply(input)
	output, isOutputValid := m[1].apply(middle)
	return machineRun{m, input, middle, output, isMiddleValid && isOutputValid}
}

func (m machine) buildFlow(input, middle, output string) *diagram.Flow {
	return diagram.NewFlow(input).AddStep(m[0].String(), middle).AddStep(m[1].String(), output)
}

func (r machineRun) buildSolvedFlow() *diagram.Flow {
	return r.buildFlow(strconv.Itoa(r.input), strconv.Itoa(r.middle), strconv.Itoa(r.output))
}

// buildTable returns the output for each of the first count terms of inputs.
func (m machine) buildTable(inputs sequence, count int) *diagram.Table {
	outputs := make([]string, count)
	for index := range outputs {
		outputs[index] = strconv.Itoa(m.run(inputs.computeTerm(index + 1)).output)
	}
	return diagram.NewTable("").AddRow("Input|%s", strings.Join(inputs.listTerms(count), "|")).AddRow("Output|%s", strings.Join(outputs, "|")).WithRowHeadings()
}

// sampleMachineRun returns a valid run. Level 2 may multiply last, and level 3 may also divide.
func sampleMachineRun(g *generator.Sampler) machineRun {
	for {
		m := machine{{times, g.SampleInt(g.SelectByLevel(2, 3, 4), g.SelectByLevel(5, 7, 9))}, {plus, g.SampleInt(1, g.SelectByLevel(9, 12, 19))}}
		if g.Level > 1 && g.SampleOneIn(2) {
			m[1].operator = minus
		}
		input := g.SampleInt(g.SelectByLevel(2, 4, 11), g.SelectByLevel(9, 12, 20))
		switch {
		case g.Level > 1 && g.SampleOneIn(3):
			m[0], m[1] = m[1], m[0]
		case g.Level == item.MaxLevel && g.SampleOneIn(3):
			m[0].operator, input = dividedBy, input*m[0].operand
		}
		if run := m.run(input); run.isValid {
			return run
		}
	}
}
