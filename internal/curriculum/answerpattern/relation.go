package answerpattern

import (
	"fmt"
	"math/big"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// The relations whose answer is item.AnswerPattern.Answer.
const (
	// SameQuestion is one answer to one question.
	SameQuestion item.RelationID = "same-question"
	// SameAnswer is one answer to every question of an item template.
	SameAnswer item.RelationID = "same-answer"
)

// maxOperandCount is how many of a question's numbers a relation can refer to.
const maxOperandCount = 4

// operands are the numbers of a question in reading order, and its key, which is nil unless it is one number.
type operands struct {
	numbers []*big.Rat
	// fractions are those of numbers that are written with a denominator.
	fractions []answer.Value
	key       *big.Rat
}

func readOperands(q item.Question) operands {
	o := operands{key: answer.ParseUnitlessValue(q.Key)}
	for _, number := range q.Body.ListNumbers() {
		if value := answer.ParseUnitlessValue(number); value != nil {
			o.numbers = append(o.numbers, value)
		}
		if strings.Contains(number, "/") {
			if fraction, err := answer.Parse(number); err == nil {
				o.fractions = append(o.fractions, fraction)
			}
		}
	}
	return o
}

// term is one input of a relation. Its evaluate returns nil if the question lacks it.
type term struct {
	id, name string
	evaluate func(operands) *big.Rat
}

var keyTerm = term{"key", "the right answer", func(o operands) *big.Rat { return o.key }}

var ordinals = [maxOperandCount]string{"first", "second", "third", "fourth"}

// newFractionPartTerm returns the part, which getPart reads, of the fraction at index.
func newFractionPartTerm(index int, partName string, getPart func(answer.Value) *big.Int) term {
	return term{ordinals[index] + "-" + partName, "the " + ordinals[index] + " " + partName, func(o operands) *big.Rat {
		if index >= len(o.fractions) {
			return nil
		}
		return new(big.Rat).SetInt(getPart(o.fractions[index]))
	}}
}

func newNumberTerm(index int) term {
	return term{string(rune('a' + index)), "the " + ordinals[index] + " number", func(o operands) *big.Rat {
		if index >= len(o.numbers) {
			return nil
		}
		return o.numbers[index]
	}}
}

func newConstantTerm(value int64) term {
	rat := big.NewRat(value, 1)
	return term{rat.RatString(), rat.RatString(), func(operands) *big.Rat { return rat }}
}

// relation computes an incorrect answer. Its term's id is its item.RelationID.
type relation struct {
	term
	// minChance is the least probability that is assumed for a match by coincidence.
	minChance float64
}

// The values of relation.minChance. An answer that is just out, or a common one such as 0, matches often.
const defaultMinChance, commonMinChance = .03, .3

var operatorIDs = map[answer.Op]string{answer.Add: "plus", answer.Subtract: "minus", answer.Multiply: "times", answer.Divide: "over"}

// combineTerms returns left op right. nameFormat may refer to the names of the two terms.
func combineTerms(left term, op answer.Op, right term, nameFormat string) term {
	name := strings.NewReplacer("{left}", left.name, "{right}", right.name).Replace(nameFormat)
	return term{fmt.Sprint(left.id, "-", operatorIDs[op], "-", right.id), name, func(o operands) *big.Rat {
		a, b := left.evaluate(o), right.evaluate(o)
		if a == nil || b == nil {
			return nil
		}
		result, _ := op.Apply(a, b) // nil after a division by zero
		return result
	}}
}

func newBinaryTerm(left term, op answer.Op, right term) term {
	return combineTerms(left, op, right, "{left} "+op.String()+" {right}")
}

// newFoldTerm applies op to all the numbers of a question that has at least three.
func newFoldTerm(op answer.Op, name string) term {
	return term{"all-" + operatorIDs[op], name, func(o operands) *big.Rat {
		if len(o.numbers) < 3 {
			return nil
		}
		result := o.numbers[0]
		for _, number := range o.numbers[1:] {
			result, _ = op.Apply(result, number) // op is not Divide
		}
		return result
	}}
}

// newJoinedTerm writes the digits of two whole numbers side by side.
func newJoinedTerm(left, right term) term {
	return term{left.id + "-beside-" + right.id, left.name + " and " + right.name + " written side by side", func(o operands) *big.Rat {
		a, b := left.evaluate(o), right.evaluate(o)
		if a == nil || b == nil || !a.IsInt() || !b.IsInt() || b.Sign() < 0 {
			return nil
		}
		return answer.ParseExactValue(a.RatString() + b.RatString())
	}}
}

// listTerms returns the simplest terms first, since the first of several that match the same answers is listed.
func listTerms() (terms []term) {
	var numbers []term
	for index := range maxOperandCount {
		numbers = append(numbers, newNumberTerm(index))
	}
	terms = append(terms, numbers...)
	for index := range 2 {
		numerator, denominator := newFractionPartTerm(index, "numerator", answer.Value.Numerator), newFractionPartTerm(index, "denominator", answer.Value.Denominator)
		terms = append(terms, numerator, denominator, newBinaryTerm(numerator, answer.Add, denominator), newBinaryTerm(denominator, answer.Subtract, numerator))
	}
	two := newConstantTerm(2)
	terms = append(terms,
		combineTerms(keyTerm, answer.Multiply, two, "twice {left}"), combineTerms(keyTerm, answer.Divide, two, "half {left}"),
		combineTerms(newConstantTerm(0), answer.Subtract, keyTerm, "{right} with the opposite sign"),
		combineTerms(newConstantTerm(1), answer.Divide, keyTerm, "{right} upside down"))
	for _, power := range []int64{10, 100, 1000} {
		terms = append(terms, newBinaryTerm(keyTerm, answer.Multiply, newConstantTerm(power)), newBinaryTerm(keyTerm, answer.Divide, newConstantTerm(power)))
	}
	for index, b := range numbers {
		for _, a := range numbers[:index] {
			terms = append(terms, newBinaryTerm(a, answer.Add, b), newBinaryTerm(a, answer.Subtract, b), newBinaryTerm(b, answer.Subtract, a),
				newBinaryTerm(a, answer.Multiply, b), newBinaryTerm(a, answer.Divide, b), newBinaryTerm(b, answer.Divide, a), newJoinedTerm(a, b))
		}
	}
	terms = append(terms, newFoldTerm(answer.Add, "all the numbers added"), newFoldTerm(answer.Multiply, "all the numbers multiplied"))
	for _, n := range numbers {
		terms = append(terms, combineTerms(n, answer.Multiply, two, "twice {left}"), combineTerms(n, answer.Divide, two, "half {left}"),
			combineTerms(n, answer.Multiply, n, "{left} squared"), newBinaryTerm(keyTerm, answer.Add, n), newBinaryTerm(keyTerm, answer.Subtract, n))
	}
	return terms
}

// relations lists every relation that computes its answer.
var relations = func() (all []relation) {
	for _, t := range listTerms() {
		all = append(all, relation{t, defaultMinChance})
	}
	one := newConstantTerm(1)
	return append(all,
		relation{combineTerms(keyTerm, answer.Add, one, "one more than {left}"), commonMinChance},
		relation{combineTerms(keyTerm, answer.Subtract, one, "one less than {left}"), commonMinChance})
}()

func findRelation(id item.RelationID) (relation, bool) {
	for _, r := range relations {
		if item.RelationID(r.id) == id {
			return r, true
		}
	}
	return relation{}, false
}
