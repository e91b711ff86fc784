package buggyrules

import (
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/intmath"
)

// The slips. They share the type of a misconception's id so that an explanation can name either, but none is in a
// network or is a BuggyAnswer.
const (
	NeighbouringFact      item.MisconceptionID = "slip-neighbouring-fact"
	WrongPowerOfTen       item.MisconceptionID = "slip-wrong-power-of-ten"
	DropsPlaceholderZero  item.MisconceptionID = "slip-drops-a-placeholder-zero"
	ShiftsSomeDigits      item.MisconceptionID = "slip-moves-only-some-digits"
	MisreadsSign          item.MisconceptionID = "slip-misreads-the-operation"
	SwapsOperands         item.MisconceptionID = "slip-swaps-the-numbers"
	OverlooksSymbol       item.MisconceptionID = "slip-overlooks-a-symbol"
	ReversesSign          item.MisconceptionID = "slip-reverses-the-sign"
	MissesOneTrade        item.MisconceptionID = "slip-misses-one-trade"
	CarriesWrongDigit     item.MisconceptionID = "slip-carries-the-wrong-digit"
	ReusesDigit           item.MisconceptionID = "slip-uses-a-digit-twice"
	JoinsDecimalDigits    item.MisconceptionID = "slip-joins-decimal-digits"
	OmitsRow              item.MisconceptionID = "slip-leaves-out-a-row"
	RenamesOneNumerator   item.MisconceptionID = "slip-renames-one-numerator"
	TradesWholeAsTen      item.MisconceptionID = "slip-trades-a-whole-as-ten"
	OmitsDenominator      item.MisconceptionID = "slip-leaves-out-the-denominator"
	OmitsHundredPercent   item.MisconceptionID = "slip-leaves-out-the-whole-amount"
	MiscountsFactors      item.MisconceptionID = "slip-miscounts-the-factors"
	DistributesPower      item.MisconceptionID = "slip-splits-a-power-of-a-sum"
	JoinsOperandsAtPoint  item.MisconceptionID = "slip-writes-a-point-for-division"
	AddsBeforeMultiplying item.MisconceptionID = "slip-adds-before-multiplying"
)

// Slip is an error that is not evidence of a belief.
type Slip struct {
	ID item.MisconceptionID
	// Name is for a teacher.
	Name string
}

var slips = []Slip{
	{NeighbouringFact, "Recalled a neighbouring table fact"},
	{WrongPowerOfTen, "Right digits, wrong power of ten"},
	{DropsPlaceholderZero, "Left out a placeholder zero"},
	{ShiftsSomeDigits, "Moved only some of the digits"},
	{MisreadsSign, "Misread the operation"},
	{SwapsOperands, "Swapped the two numbers"},
	{OverlooksSymbol, "Overlooked a minus sign, an index or a root"},
	{ReversesSign, "Right size, wrong sign"},
	{MissesOneTrade, "Missed one carry or trade"},
	{CarriesWrongDigit, "Carried the ones and wrote the tens"},
	{ReusesDigit, "Used one digit in two columns"},
	{JoinsDecimalDigits, "Wrote one decimal’s digits after the other’s"},
	{OmitsRow, "Left out one part of a product"},
	{RenamesOneNumerator, "Renamed only one numerator"},
	{TradesWholeAsTen, "Traded a whole for ten parts"},
	{OmitsDenominator, "Left out the denominator"},
	{OmitsHundredPercent, "Found only the part above 100%"},
	{MiscountsFactors, "Multiplied one factor too many or too few"},
	{DistributesPower, "Applied a power or root to each part of a sum"},
	{JoinsOperandsAtPoint, "Wrote a point in place of the division sign"},
	{AddsBeforeMultiplying, "Added or subtracted before multiplying or dividing"},
}

// ListSlips lists the slips.
func ListSlips() []Slip { return slices.Clone(slips) }

// IsSlip reports whether id names a slip.
func IsSlip(id item.MisconceptionID) bool {
	return slices.ContainsFunc(slips, func(slip Slip) bool { return slip.ID == id })
}

var placeValueSlipRules = ruleSet{
	fits: Operation.needsPlaceValue,
	rules: []rule{
		newRule(WrongPowerOfTen, .05, misplacePoint(1)),
		newRule(WrongPowerOfTen, .05, misplacePoint(-1)),
		newRule(WrongPowerOfTen, .012, misplacePoint(2)),
		newRule(WrongPowerOfTen, .012, misplacePoint(-2)),
		newRule(DropsPlaceholderZero, .02, dropPlaceholderZeros(true)),
		newRule(DropsPlaceholderZero, .01, dropPlaceholderZeros(false)),
		newRule(ShiftsSomeDigits, .015, shiftWholePartOnly),
		newRule(ShiftsSomeDigits, .015, insertZerosAfterPoint),
	},
}

// needsPlaceValue reports whether the pupil must place a point, or count zeros, to finish o.
func (o Operation) needsPlaceValue() bool {
	isRound := func(n Number) bool { return n.isWhole() && n.whole > 0 && n.whole%10 == 0 }
	exact := o.Evaluate()
	switch {
	case o.hasFraction() || !exact.isPositional() || exact.isZero() || exact.isNegative:
		return false
	case o.isAdditive():
		return o.isOnDecimals()
	}
	return exact.decimalPlaces > 0 || o.hasNotation(answer.DecimalNotation) || o.hasNotation(answer.PercentNotation) || isRound(o.Left) || isRound(o.Right)
}

// misplacePoint returns the procedure whose answer is 10^exponent times the correct one. A pupil who has only whole
// numbers does not introduce a point, except to divide or to shift.
func misplacePoint(exponent int) procedure {
	return func(o Operation, w *recorder) Number {
		exact := o.Evaluate()
		result := exact.shift(exponent)
		if _, zeroCount := o.findShift(); zeroCount == 0 && exact.isWhole() && !result.isWhole() && o.Op != answer.Divide && o.Left.isWhole() && (o.isUnary() || o.Right.isWhole()) {
			return Number{}
		}
		digits, _ := trimZeros(exact.significand)
		w.addLine("The digits are {}", digits)
		if exponent > 0 {
			w.addError("Write them {} times too big: {}", computePowerOfTen(exponent), result)
		} else {
			w.addError("Write them {} times too small: {}", computePowerOfTen(-exponent), result)
		}
		return result
	}
}

// dropPlaceholderZeros returns the procedure that leaves out the zeros between the digits of a product or quotient.
// It also leaves out those just after the point, unless keepsLeadingZeros is set.
func dropPlaceholderZeros(keepsLeadingZeros bool) procedure {
	return func(o Operation, w *recorder) Number {
		exact := o.Evaluate()
		if !o.isMultiplicative() {
			return Number{}
		}
		whole, part := exact.whole, exact.decimalPart()
		var result Number
		switch rest, zeroCount := trimZeros(whole); {
		case part == 0:
			result = NewDecimal(removeZeros(rest), -zeroCount)
		case whole == 0 && keepsLeadingZeros:
			result = NewDecimal(removeZeros(part), exact.decimalPlaces-countDigits(part)+countDigits(removeZeros(part)))
		default:
			result = joinAtPoint(whole, removeZeros(part), 1)
		}
		w.addError("Write {} without a zero that holds a place: {}", exact, result)
		return result
	}
}

// findDecimalShift returns the operand that o multiplies or divides by 10^exponent for some exponent, and the exponent
// by which its digits move. found is false unless that operand is a decimal of at least 1.
func (o Operation) findDecimalShift() (n Number, exponent int, found bool) {
	digits, zeroCount := trimZeros(o.Right.significand)
	if exponent = zeroCount - o.Right.decimalPlaces; o.Op == answer.Divide {
		exponent = -exponent
	}
	return o.Left, exponent, o.isMultiplicative() && o.isOnDigits() && digits == 1 && exponent != 0 && o.Left.whole > 0 && o.Left.decimalPlaces > 0
}

func shiftWholePartOnly(o Operation, w *recorder) Number {
	n, exponent, found := o.findDecimalShift()
	whole := newWhole(n.whole).shift(exponent)
	if !found || !whole.isWhole() {
		return Number{}
	}
	w.addStep(Operation{o.Op, newWhole(n.whole), o.Right})
	w.addError("Keep the digits after the point as they are")
	return joinAtPoint(whole.whole, n.decimalPart(), n.decimalPlaces)
}

func insertZerosAfterPoint(o Operation, w *recorder) Number {
	n, exponent, found := o.findDecimalShift()
	if !found {
		return Number{}
	}
	w.addError("Keep the {}, and move only the digits after the point", n.whole)
	return joinAtPoint(n.whole, n.decimalPart(), n.decimalPlaces+intmath.Abs(exponent))
}
