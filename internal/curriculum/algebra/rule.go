package algebra

import (
	"fmt"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// Operator is the sign of an Operation.
type Operator string

// The operators.
const (
	Plus      Operator = "+"
	Minus     Operator = "−"
	Times     Operator = "×"
	DividedBy Operator = "÷"
)

// IsAdditive reports whether o is Plus or Minus.
func (o Operator) IsAdditive() bool { return o == Plus || o == Minus }

// Operation is one step of a Rule. Operand is positive.
type Operation struct {
	Operator Operator
	Operand  int
}

// String returns o as the label of an arrow: "× 3".
func (o Operation) String() string { return fmt.Sprintf("%s %d", o.Operator, o.Operand) }

// Apply returns the result of o on number. A quotient is rounded towards zero.
func (o Operation) Apply(number int) int {
	switch o.Operator {
	case Plus:
		return number + o.Operand
	case Minus:
		return number - o.Operand
	case Times:
		return number * o.Operand
	default:
		return number / o.Operand
	}
}

// IsNatural reports whether o turns number into a positive whole number.
func (o Operation) IsNatural(number int) bool {
	return o.Apply(number) > 0 && (o.Operator != DividedBy || number%o.Operand == 0)
}

var (
	inverseByOperator = map[Operator]Operator{Plus: Minus, Minus: Plus, Times: DividedBy, DividedBy: Times}
	verbByOperator    = map[Operator]string{Plus: "add", Minus: "subtract", Times: "multiply by", DividedBy: "divide by"}
	gerundByOperator  = map[Operator]string{Plus: "adding", Minus: "subtracting", Times: "multiplying by", DividedBy: "dividing by"}
)

// Invert returns the operation that undoes o.
func (o Operation) Invert() Operation { return Operation{inverseByOperator[o.Operator], o.Operand} }

// FormatCommand returns o in words: "multiply by 3".
func (o Operation) FormatCommand() string {
	return fmt.Sprintf("%s %d", verbByOperator[o.Operator], o.Operand)
}

// FormatGerund returns o as a noun phrase: "multiplying by 3".
func (o Operation) FormatGerund() string {
	return fmt.Sprintf("%s %d", gerundByOperator[o.Operator], o.Operand)
}

// formatOn returns the expression for o applied to operand, which is a letter or the result of one other operation.
func (o Operation) formatOn(operand string) string {
	if o.Operator.IsAdditive() {
		return operand + " " + o.String()
	}
	if strings.Contains(operand, " ") {
		operand = "(" + operand + ")"
	}
	if o.Operator == Times {
		return fmt.Sprintf("%d%s", o.Operand, operand)
	}
	return fmt.Sprintf("%s/%d", operand, o.Operand)
}

// Rule is an expression that applies one or two operations to a letter. Of two, exactly one is additive.
type Rule struct {
	Letter     string
	Operations []Operation
}

// SampleRule returns a rule with operators, whose operands differ and rise with the level.
func SampleRule(g *generator.Sampler, operators ...Operator) Rule {
	r, factor := Rule{Letter: g.SampleLetter()}, g.SampleInt(2, g.SelectByLevel(5, 8, 9))
	for _, operator := range operators {
		operand := factor
		if operator.IsAdditive() {
			operand = g.SampleMatching(2, g.SelectByLevel(9, 12, 20), func(n int) bool { return n != factor })
		}
		r.Operations = append(r.Operations, Operation{operator, operand})
	}
	return r
}

// String returns r in algebraic notation: "3(n + 2)".
func (r Rule) String() string {
	expression := r.Letter
	for _, operation := range r.Operations {
		expression = operation.formatOn(expression)
	}
	return expression
}

// Truncate returns r with only its first count operations.
func (r Rule) Truncate(count int) Rule { return Rule{r.Letter, r.Operations[:count]} }

// NeedsBrackets reports whether r multiplies or divides a sum or a difference.
func (r Rule) NeedsBrackets() bool {
	return len(r.Operations) > 1 && r.Operations[0].Operator.IsAdditive()
}

// Evaluate returns the value of r for number, and whether every operation gives a positive whole number.
func (r Rule) Evaluate(number int) (value int, isNatural bool) {
	value, isNatural = number, true
	for _, operation := range r.Operations {
		value, isNatural = operation.Apply(value), isNatural && operation.IsNatural(value)
	}
	return value, isNatural
}

// SampleInput returns a number from low to high for which r is natural, raising high until there is one.
func (r Rule) SampleInput(g *generator.Sampler, low, high int) int {
	for ; ; high++ {
		number := g.SampleInt(low, high)
		if _, isNatural := r.Evaluate(number); isNatural {
			return number
		}
	}
}

// FormatSubstituted returns the calculation of r for number: "3 × (5 + 2)".
func (r Rule) FormatSubstituted(number int) string {
	return newSubstitution(r.String(), binding{r.Letter, number}).formatCalculation()
}

// FormatCommands returns the operations of r in words: "add 2, then multiply by 3".
func (r Rule) FormatCommands() string {
	commands := make([]string, len(r.Operations))
	for index, operation := range r.Operations {
		commands[index] = operation.FormatCommand()
	}
	return strings.Join(commands, ", then ")
}

// BuildFlow returns r as a flow diagram that shows the expressions after its first knownCount operations.
func (r Rule) BuildFlow(knownCount int) *diagram.Flow {
	flow := diagram.NewFlow(r.Letter)
	for index, operation := range r.Operations {
		value := diagram.Unknown
		if index < knownCount {
			value = r.Truncate(index + 1).String()
		}
		flow = flow.AddStep(operation.String(), value)
	}
	return flow.HighlightValue(knownCount)
}

// SampleTwoStepRule returns a rule that multiplies first at level 1, and mostly needs brackets at the highest level.
func SampleTwoStepRule(g *generator.Sampler) Rule {
	additive := g.Pick(Plus, Minus)
	multiplyFirst, divideFirst := []Operator{Times, additive}, []Operator{DividedBy, additive}
	multiplyLast, divideLast := []Operator{additive, Times}, []Operator{additive, DividedBy}
	return SampleRule(g, g.Pick(g.SelectByLevel(
		[][]Operator{multiplyFirst},
		[][]Operator{multiplyFirst, divideFirst, multiplyLast},
		[][]Operator{multiplyFirst, divideFirst, multiplyLast, multiplyLast, divideLast})...)...)
}
