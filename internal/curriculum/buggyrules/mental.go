package buggyrules

import (
	"strconv"
	"strings"

	"foothold/internal/answer"
)

// maxMentalNumber is the largest number that pupils count on from, or jump from.
const maxMentalNumber = 100

var mentalRules = ruleSet{
	fits: func(o Operation) bool {
		return o.isAdditive() && o.isOnWholeNumbers() && o.Right.whole > 0 && (o.Op == answer.Add || o.Left.whole >= o.Right.whole)
	},
	rules: []rule{
		newRule(CountsStartNumber, .05, countStartNumber),
		newRule(JumpsTensAsOnes, .02, jumpTensAsOnes),
		newRule(AdjustsWrongWay, .02, adjustWrongWay),
		newRule(DropsEmptyPlace, .03, dropEmptyPlaces),
		newRule(WritesAsHeard, .02, writeAsHeard),
	},
}

func countStartNumber(o Operation, w *recorder) Number {
	start, count, step := o.Left.whole, o.Right.whole, int64(-1)
	if o.Op == answer.Add {
		start, count, step = max(start, count), min(start, count), 1
	}
	if count == 0 || start > maxMentalNumber || count > 9 && start > 20 {
		return Number{}
	}
	if w != nil {
		counted := make([]string, count)
		for index := range counted {
			counted[index] = strconv.FormatInt(start+step*int64(index), 10)
		}
		w.addError("Count {} from {}: {}", count, start, strings.Join(counted, ", "))
	}
	w.setFeedback("Count the jumps, not the {} where you start.", start)
	return newWhole(start + step*(count-1))
}

func jumpTensAsOnes(o Operation, w *recorder) Number {
	tens, ones := o.Right.whole/10, o.Right.whole%10
	if o.Left.whole < 10 || o.Left.whole > maxMentalNumber || tens == 0 || tens > 9 {
		return Number{}
	}
	w.setFeedback("The {} in {b} counts tens, not ones.", tens)
	result := w.addIncorrectStep(Operation{o.Op, o.Left, newWhole(tens)})
	if ones == 0 {
		return result
	}
	return w.addStep(Operation{o.Op, result, newWhole(ones)})
}

// adjustWrongWay fits a second operand that is 1 or 2 short of a multiple of ten.
func adjustWrongWay(o Operation, w *recorder) Number {
	adjustment := 10 - o.Right.whole%10
	rounded := o.Right.whole + adjustment
	if adjustment > 2 || rounded < 20 || rounded > 100 && rounded%100 != 0 || o.Op == answer.Subtract && o.Left.whole < rounded+adjustment {
		return Number{}
	}
	w.setFeedback("Using {} instead of {b} goes {} too far. Which way will fix it?", rounded, adjustment)
	return w.addIncorrectStep(Operation{o.Op, w.addStep(Operation{o.Op, o.Left, newWhole(rounded)}), newWhole(adjustment)})
}

// joinsPlaces reports whether o adds a number to the zeros of a round one, as in 400 + 7.
func (o Operation) joinsPlaces() bool {
	_, zeroCount := trimZeros(o.Left.whole)
	return o.Op == answer.Add && zeroCount >= countDigits(o.Right.whole)
}

func dropEmptyPlaces(o Operation, w *recorder) Number {
	sum := o.Left.whole + o.Right.whole
	if !o.joinsPlaces() || removeZeros(sum) == sum {
		return Number{}
	}
	w.setFeedback("A place in {a} + {b} is empty. It still needs a digit, to keep the others in their places.")
	w.addError("Write only the places that have something: {}", removeZeros(sum))
	return newWhole(removeZeros(sum))
}

func writeAsHeard(o Operation, w *recorder) Number {
	if !o.joinsPlaces() {
		return Number{}
	}
	w.setFeedback("The digits of {b} go in place of the zeros in {a}, not after them.")
	w.addError("Write {a}, then write {b} after it")
	return newWhole(joinDigits(o.Left.whole, o.Right.whole))
}
