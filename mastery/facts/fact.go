// Package facts defines the addition, multiplication and division facts, a pupil's history on each, and the schedule of
// the drill. It does no I/O, and nothing in it is evidence about a skill.
package facts

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Operation is an arithmetic operation whose facts are tracked. Its values are stored, and appear in forms.
type Operation string

// The operations.
const (
	Addition       Operation = "addition"
	Multiplication Operation = "multiplication"
	Division       Operation = "division"
)

// Operations lists every Operation. A packed History stores indexes into it, so only append to it.
var Operations = []Operation{Addition, Multiplication, Division}

// MaxTerm is the largest addend, factor, divisor and quotient.
const MaxTerm = 10

// Symbol returns the operator of o.
func (o Operation) Symbol() string {
	switch o {
	case Addition:
		return "+"
	case Multiplication:
		return "×"
	default:
		return "÷"
	}
}

// MinTerm returns the smallest term of o. Adding 0, and multiplying or dividing by 0 or 1, are rules and not facts.
func (o Operation) MinTerm() int {
	if o == Addition {
		return 1
	}
	return 2
}

// ListTerms returns the terms of o in ascending order: the row and column headings of its table.
func (o Operation) ListTerms() (terms []int) {
	for term := o.MinTerm(); term <= MaxTerm; term++ {
		terms = append(terms, term)
	}
	return terms
}

// Fact is one cell of an operation's table: Row + Column, Row × Column, or the division with divisor Row and quotient
// Column.
type Fact struct {
	Operation   Operation
	Row, Column int
}

// Canonicalize returns the fact under which f is tracked. 7 × 8 and 8 × 7 are one fact; 56 ÷ 7 and 56 ÷ 8 are two.
func (f Fact) Canonicalize() Fact {
	if f.Row > f.Column {
		return f.commute()
	}
	return f
}

// commute swaps the operands of a commutative operation.
func (f Fact) commute() Fact {
	if f.Operation != Division {
		f.Row, f.Column = f.Column, f.Row
	}
	return f
}

// Total returns the sum, product or dividend.
func (f Fact) Total() int {
	if f.Operation == Addition {
		return f.Row + f.Column
	}
	return f.Row * f.Column
}

// Key returns the correct answer.
func (f Fact) Key() int {
	if f.Operation == Division {
		return f.Column
	}
	return f.Total()
}

// String returns the expression, such as "56 ÷ 7". It is the stored form, which Parse reads.
func (f Fact) String() string {
	if f.Operation == Division {
		return fmt.Sprintf("%d ÷ %d", f.Total(), f.Row)
	}
	return fmt.Sprintf("%d %s %d", f.Row, f.Operation.Symbol(), f.Column)
}

// FormatEquation returns the expression with its key, such as "56 ÷ 7 = 8".
func (f Fact) FormatEquation() string { return fmt.Sprintf("%s = %d", f, f.Key()) }

func (f Fact) isValid() bool {
	return min(f.Row, f.Column) >= f.Operation.MinTerm() && max(f.Row, f.Column) <= MaxTerm
}

// isSameFamily reports whether f and other relate the same three numbers, so that one gives away the other.
func (f Fact) isSameFamily(other Fact) bool {
	return f.Total() == other.Total() && min(f.Row, f.Column) == min(other.Row, other.Column) && max(f.Row, f.Column) == max(other.Row, other.Column)
}

// Parse returns the fact that expression states, with its operands in the order written. isFact is false for any other
// text, and for operands outside the table.
func Parse(expression string) (fact Fact, isFact bool) {
	for _, operation := range Operations {
		leftText, rightText, hasSymbol := strings.Cut(expression, operation.Symbol())
		if !hasSymbol {
			continue
		}
		left, leftErr := strconv.Atoi(strings.TrimSpace(leftText))
		right, rightErr := strconv.Atoi(strings.TrimSpace(rightText))
		if leftErr != nil || rightErr != nil || right <= 0 || operation == Division && left%right != 0 {
			return Fact{}, false
		}
		if fact = (Fact{operation, left, right}); operation == Division {
			fact.Row, fact.Column = right, left/right
		}
		return fact, fact.isValid()
	}
	return Fact{}, false
}

// ListRevealingFacts returns the canonical facts that could give away the key of questionText: those that relate its
// numbers, if it has at most two distinct ones. For "7 × □ = 56" they are 7 × 8, 56 ÷ 7 and 56 ÷ 8.
func ListRevealingFacts(questionText string) (revealing []Fact) {
	var numbers []int
	for digits := range strings.FieldsFuncSeq(questionText, func(r rune) bool { return r < '0' || r > '9' }) {
		if number, _ := strconv.Atoi(digits); !slices.Contains(numbers, number) { // an overflow matches no fact
			numbers = append(numbers, number)
		}
	}
	if len(numbers) == 0 || len(numbers) > 2 {
		return nil
	}
	low, high := slices.Min(numbers), slices.Max(numbers)
	operations := Operations
	if strings.ContainsAny(questionText, Multiplication.Symbol()+Division.Symbol()) {
		operations = []Operation{Multiplication, Division}
	}
	for _, f := range ListFacts(operations...) {
		if min(f.Row, f.Column) == low && max(f.Row, f.Column) == high || f.Total() == high && (f.Row == low || f.Column == low) {
			revealing = append(revealing, f)
		}
	}
	return revealing
}

// ListFacts returns each canonical fact of operations once.
func ListFacts(operations ...Operation) []Fact { return slices.Collect(iterateFacts(operations...)) }

// iterateFacts yields the elements of ListFacts.
func iterateFacts(operations ...Operation) iter.Seq[Fact] {
	return func(yield func(Fact) bool) {
		for _, operation := range operations {
			terms := operation.ListTerms()
			for _, row := range terms {
				for _, column := range terms {
					if fact := (Fact{operation, row, column}); fact == fact.Canonicalize() && !yield(fact) {
						return
					}
				}
			}
		}
	}
}
