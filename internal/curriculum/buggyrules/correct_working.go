package buggyrules

import "foothold/internal/answer"

// BuildWorking returns the correct working, by the written method that the rules get wrong. A recalled fact has one
// line. A fraction ends in lowest terms.
func (o Operation) BuildWorking() Working {
	w := newRecorder(o)
	exact := o.Evaluate()
	if o.isSupported() && exact.isValid {
		o.recordMethod(w)
	}
	if simplified := exact.simplify(); simplified != exact && o.isSupported() {
		w.addLine("Simplify: {} = {}", exact, simplified)
	}
	w.conclude(o, exact.simplify())
	return w.working
}

func (o Operation) recordMethod(w *recorder) {
	switch {
	case o.isUnary():
		if root := o.Evaluate(); o.Op == answer.Root {
			w.addStep(Operation{answer.Multiply, root, root})
		}
	case o.Op == answer.Power:
		if o.Right.isWhole() && o.hasSmallIndex() {
			multiplyCopies(w, o.Left, o.Right.whole, false)
		}
	case o.hasNegativeOperand() || o.Evaluate().isNegative:
		o.recordSignedMethod(w)
	case o.isPercentageOfAmount():
		percentage, amount := o.orderOperands(Number.isPercentage)
		w.addLine("{} = {}", percentage, percentage.toDecimal())
		w.addStep(Operation{answer.Multiply, percentage.toDecimal(), amount})
	case o.isOnFractions() || o.isOnFractionAndWhole():
		o.recordFractionMethod(w)
	case o.isWrittenSum() && o.Op == answer.Add:
		o.alignColumns().add(w, func() bool { return true })
	case o.isWrittenSum():
		o.alignColumns().subtract(w, func(column) bool { return true })
	case o.isOnDigits() && o.isMultiplicative():
		o.recordProductMethod(w)
	}
}

func (o Operation) recordSignedMethod(w *recorder) {
	if o.isMultiplicative() {
		w.addStep(o.withoutSigns())
		if o.Left.isNegative == o.Right.isNegative {
			w.addLine("The signs are the same, so the answer is positive")
		} else if !o.Evaluate().isZero() {
			w.addLine("The signs are different, so the answer is negative")
		}
		return
	}
	direction := "down"
	if o.Right.isNegative == (o.Op == answer.Subtract) {
		direction = "up"
	}
	w.addLine("Start at {a}, and go {} by {}", direction, o.Right.magnitude())
}

func (o Operation) recordFractionMethod(w *recorder) {
	a, b := o.Left.toImproper(), o.Right.toImproper()
	switch {
	case o.isAdditive():
		first, second, common := o.renameImproper(w)
		o.combine(w, "Numerators", first, second)
		w.addLine("Keep the denominator {}", common)
		return
	case o.Op == answer.Divide:
		b = b.invert()
		w.addLine("Multiply by the reciprocal: {} × {}", a, b)
	case a != o.Left || b != o.Right:
		w.addLine("As fractions: {} × {}", a, b)
	}
	w.addLine("Numerators: {} × {} = {}", a.numerator, b.numerator, a.numerator*b.numerator)
	w.addLine("Denominators: {} × {} = {}", a.denominator, b.denominator, a.denominator*b.denominator)
}

func (o Operation) recordProductMethod(w *recorder) {
	shifted, zeroCount := o.findShift()
	switch {
	case zeroCount > 0 && o.Op == answer.Multiply:
		w.addLine("Make each digit of {} worth {} times as much", shifted, computePowerOfTen(zeroCount))
	case zeroCount > 0:
		w.addLine("Make each digit of {} worth {} as much", shifted, NewFraction(1, computePowerOfTen(zeroCount)))
	case o.Op == answer.Divide:
		o.recordQuotientMethod(w)
	case o.isLongProduct():
		placePoint(w, addRows(w, o.Left.significand, o.Right.significand, true), countProductPlaces(o))
	case o.isOnDecimals():
		product := multiplyDigits(o, w)
		w.addLine("Decimal places: {} + {} = {}", int64(o.Left.decimalPlaces), int64(o.Right.decimalPlaces), int64(countProductPlaces(o)))
		placePoint(w, product, countProductPlaces(o))
	default:
		multiplyInColumns(func(c columns, w *recorder) Number { return c.multiply(w, true) })(o, w)
	}
}

// recordQuotientMethod scales the divisor to a whole number, and pads the dividend with the zeros that the quotient needs.
func (o Operation) recordQuotientMethod(w *recorder) {
	if places := o.Right.decimalPlaces; places > 0 {
		o = Operation{answer.Divide, o.Left.shift(places), o.Right.shift(places)}
		w.addLine("Multiply both by {}: {}", computePowerOfTen(places), o)
	}
	exact := o.Evaluate()
	padding := max(exact.decimalPlaces-o.Left.decimalPlaces, 0)
	o.Left = NewDecimal(multiplyChecked(o.Left.significand, computePowerOfTen(padding)), o.Left.decimalPlaces+padding)
	if exact.isPositional() && o.Left.isSupported() && (o.Left.decimalPlaces > 0 || exact.whole > maxTableNumber) {
		o.divideInColumns(w, true, true)
	}
}
