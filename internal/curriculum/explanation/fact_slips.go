package explanation

import (
	"iter"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/intmath"
)

// The prior odds of each way of getting one fact wrong.
const (
	offByOneOdds   = .012
	offByTwoOdds   = .003
	neighbourOdds  = .008
	columnSlipOdds = .008
	// maxFactDigitCount is the most digits of an operand whose digit-by-digit products are tried.
	maxFactDigitCount = 4
)

// fact is one small calculation within a procedure.
type fact struct {
	op          answer.Op
	left, right int64
}

func (f fact) compute() int64 {
	switch f.op {
	case answer.Add:
		return f.left + f.right
	case answer.Subtract:
		return f.left - f.right
	default:
		return f.left * f.right
	}
}

// slipVariant is one way to slip in the last step of a derivation.
type slipVariant struct {
	cause  *cause
	odds   float64
	result buggyrules.Number
	// fact is the fact that was got wrong, if one is known, and offset is its error.
	fact   fact
	offset int64
	// columnExponent gives the column that offset is in, where there is no fact.
	columnExponent int
}

// withSlip returns d with v in or after its last step, or nil as withStep does.
func (d *derivation) withSlip(v slipVariant, minOdds float64) *derivation {
	extended := d.withStep(step{result: v.result, causes: newCauseSet(v.cause, v.odds), restated: d.restated}, minOdds)
	if extended != nil {
		extended.listLines = func() []Line { return d.listSlipLines(v) }
	}
	return extended
}

// listFactSlips yields the results of getting one fact wrong in the last step of d.
func listFactSlips(d *derivation) iter.Seq[slipVariant] {
	return func(yield func(slipVariant) bool) {
		o := d.operation()
		if d.restated != nil {
			o = *d.restated
		}
		switch {
		case o.Op == answer.Leaf || o.Op > answer.Divide || !isSmall(o.Left, o.Right, d.result):
		case isFraction(o.Left) || isFraction(o.Right):
			yieldTermSlips(o, d.result, yield)
		case d.listLines == nil && !yieldRemainderSlips(o, yield):
		case isPositional(d.result):
			_ = yieldColumnSlips(d.result, yield) && yieldDigitProductSlips(o, d.result, yield)
		}
	}
}

// canFactSlipReach is a fast test of whether listFactSlips might turn result into target. A slip changes a decimal by a
// number with one significant digit.
func canFactSlipReach(result, target buggyrules.Number) bool {
	if result.Notation() != answer.DecimalNotation {
		return true
	}
	difference, _ := trimZeros(buggyrules.Operation{Op: answer.Subtract, Left: result, Right: target}.Evaluate())
	return intmath.Abs(difference) < 10 && isPositional(target)
}

// yieldErrors yields each slip in f. build returns the result if f is out by offset. It reports whether to continue.
func (f fact) yieldErrors(share float64, build func(offset int64) buggyrules.Number, yield func(slipVariant) bool) bool {
	c, offsets, odds := numberFactSlip, [...]int64{1, -1, 2, -2}, [...]float64{offByOneOdds, offByTwoOdds}
	if f.op == answer.Multiply {
		if min(f.left, f.right) < 2 {
			return true
		}
		c, offsets, odds = getRuleCauses()[buggyrules.NeighbouringFact], [...]int64{f.left, -f.left, f.right, -f.right}, [...]float64{neighbourOdds, neighbourOdds}
	}
	for index, offset := range offsets {
		if f.compute()+offset < 0 || slices.Index(offsets[:], offset) < index {
			continue
		}
		if !yield(slipVariant{cause: c, odds: share * odds[index/2], result: build(offset), fact: f, offset: offset}) {
			return false
		}
	}
	return true
}

// findFact returns the first calculation on one of pairs that gives value. It tries op before the other operators.
func findFact(value int64, op answer.Op, pairs ...[2]int64) (f fact, ok bool) {
	for _, op := range [...]answer.Op{op, answer.Multiply, answer.Add, answer.Subtract} {
		for _, pair := range pairs {
			if f = (fact{op, pair[0], pair[1]}); op == answer.Subtract {
				f.left, f.right = max(f.left, f.right), min(f.left, f.right)
			}
			if f.compute() == value {
				return f, true
			}
		}
	}
	return fact{}, false
}

// yieldTermSlips yields the slips in the facts that give the numerator and denominator of result from those of o.
func yieldTermSlips(o buggyrules.Operation, result buggyrules.Number, yield func(slipVariant) bool) {
	a, b := o.Left.Terms()
	c, d := o.Right.Terms()
	numerator, denominator := result.Terms()
	if isPositional(result) && denominator > 1 || result.Notation() == answer.QuotientNotation {
		return
	}
	a, c = intmath.Abs(a), intmath.Abs(c)
	op, resultSign := min(o.Op, answer.Multiply), sign(numerator|1)
	withNumerator := func(offset int64) buggyrules.Number {
		return buggyrules.NewFraction(numerator+resultSign*offset, denominator)
	}
	withDenominator := func(offset int64) buggyrules.Number { return buggyrules.NewFraction(numerator, denominator+offset) }
	if f, ok := findFact(denominator, op, [2]int64{b, d}, [2]int64{b, c}, [2]int64{d, a}); ok && denominator != b && denominator != d {
		if !f.yieldErrors(1, withDenominator, yield) {
			return
		}
	}
	// The renamed numerators, if denominator is a common one.
	first, second := fact{answer.Multiply, a, denominator / b}, fact{answer.Multiply, c, denominator / d}
	if denominator%b != 0 || denominator%d != 0 || max(first.compute(), second.compute()) > maxTerm {
		first.right, second.right = 1, 1
	}
	f, ok := findFact(intmath.Abs(numerator), op, [2]int64{first.compute(), second.compute()}, [2]int64{a, c}, [2]int64{a, d}, [2]int64{b, c})
	if !ok || !f.yieldErrors(1, withNumerator, yield) || f.op == answer.Multiply {
		return
	}
	for _, renaming := range []fact{first, second} {
		direction := int64(1)
		if f.op == answer.Subtract && renaming.compute() == f.right {
			direction = -1
		}
		isUsed := renaming.compute() == f.left || renaming.compute() == f.right
		if isUsed && !renaming.yieldErrors(.5, func(offset int64) buggyrules.Number { return withNumerator(direction * offset) }, yield) {
			return
		}
	}
}

// yieldColumnSlips yields result with one column out by 1 or 2. It reports whether to continue.
func yieldColumnSlips(result buggyrules.Number, yield func(slipVariant) bool) bool {
	significand, _ := result.Terms()
	places, magnitude := result.DecimalPlaces(), intmath.Abs(significand)
	for index, unit := 0, int64(1); index < countDigits(magnitude); index, unit = index+1, unit*10 {
		for _, offset := range [...]int64{1, -1, 2, -2} {
			v := slipVariant{cause: numberFactSlip, odds: columnSlipOdds, offset: offset, columnExponent: index - places}
			if intmath.Abs(offset) == 2 {
				v.odds *= offByTwoOdds / offByOneOdds
			}
			// A leading digit that slipped to 0 would be noticed.
			changed := magnitude + offset*unit
			if v.result = buggyrules.NewDecimal(sign(significand|1)*changed, places); changed >= unit-1 && !yield(v) {
				return false
			}
		}
	}
	return true
}

// yieldDigitProductSlips yields result with a neighbouring fact for one digit of each operand, if o is a multiplication
// and result has the digits of its product. It reports whether to continue.
func yieldDigitProductSlips(o buggyrules.Operation, result buggyrules.Number, yield func(slipVariant) bool) bool {
	left, _ := o.Left.Terms()
	right, _ := o.Right.Terms()
	left, right = intmath.Abs(left), intmath.Abs(right)
	if o.Op != answer.Multiply || max(left, right) < 10 || countDigits(max(left, right)) > maxFactDigitCount {
		return true
	}
	significand, _ := result.Terms()
	resultSign, product := sign(significand), left*right
	places, ok := findPlaces(resultSign*product, result)
	share := 1 / float64(countDigits(left)*countDigits(right))
	for x, xUnit := left, int64(1); ok && x > 0; x, xUnit = x/10, xUnit*10 {
		for y, unit := right, xUnit; y > 0; y, unit = y/10, unit*10 {
			build := func(offset int64) buggyrules.Number {
				return buggyrules.NewDecimal(resultSign*(product+offset*unit), places)
			}
			if !(fact{answer.Multiply, x % 10, y % 10}).yieldErrors(share, build, yield) {
				return false
			}
		}
	}
	return true
}

// findPlaces returns the places for which significand ÷ 10^places equals n. ok is false if there are none.
func findPlaces(significand int64, n buggyrules.Number) (places int, ok bool) {
	whole := buggyrules.NewDecimal(significand, 0)
	places = findPointShift(whole, n)
	return places, places != 0 || whole.HasSameValue(n)
}
