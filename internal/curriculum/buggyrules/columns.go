package buggyrules

import "foothold/internal/answer"

// columns is a sum, a difference or a product by one digit, set out for a written method.
type columns struct {
	// upper, lower and exact are the digits of the operands and of the correct result, without their points.
	upper, lower, exact int64
	// places is the number of columns after the point.
	places int
}

// alignColumns sets out the sum or difference o with its points in line.
func (o Operation) alignColumns() columns {
	places := max(o.Left.decimalPlaces, o.Right.decimalPlaces)
	c := columns{
		upper: o.Left.significand * computePowerOfTen(places-o.Left.decimalPlaces),
		lower: o.Right.significand * computePowerOfTen(places-o.Right.decimalPlaces), places: places,
	}
	if c.exact = c.upper + c.lower; o.Op == answer.Subtract {
		c.exact = c.upper - c.lower
	}
	return c
}

// isWrittenSum reports whether o is a sum or difference, not below zero, that takes from 2 to maxDigitCount columns.
func (o Operation) isWrittenSum() bool {
	if !o.isAdditive() || !o.isOnDigits() {
		return false
	}
	c := o.alignColumns()
	return c.exact >= 0 && c.count() > 1 && c.count() <= maxDigitCount
}

func (c columns) count() int { return countDigits(max(c.upper, c.lower)) }

// column is the two digits of one column. index is 0 on the right.
type column struct {
	upper, lower int64
	index        int
	isLast       bool
}

// write calls compute for each column from the right, and joins the results. compute must add one line to w.
func (c columns) write(w *recorder, compute func(column) int64) Number {
	var written int64
	count, width := c.count(), 0
	for index := range count {
		w.labelColumn(index - c.places)
		isLast := index == count-1
		result := compute(column{getDigit(c.upper, index), getDigit(c.lower, index), index, isLast})
		w.markError(result != keepDigit(c.exact/computePowerOfTen(index), isLast))
		written = addChecked(written, multiplyChecked(result, computePowerOfTen(width)))
		width += countDigits(result)
	}
	return newScaled(written, c.places)
}

// keepDigit keeps only the ones of a column's result, except in the last column, where all of it fits.
func keepDigit(result int64, isLast bool) int64 {
	if isLast {
		return result
	}
	return result % 10
}

// writeColumnTotal ends the latest line by splitting total into the digit to write and the carry, which is 0 unless
// isCarried is set.
func writeColumnTotal(w *recorder, total int64, isLast, isCarried bool) (digit, carry int64) {
	if isLast || total < 10 {
		return total, 0
	}
	if w.extendLine(", write {}", total%10); !isCarried {
		return total % 10, 0
	}
	w.extendLine(", carry {}", total/10)
	return total % 10, total / 10
}

// add adds in columns. isCarried is called for each carry in turn, and reports whether the pupil makes it.
func (c columns) add(w *recorder, isCarried func() bool) Number {
	var carry int64
	return c.write(w, func(digits column) (digit int64) {
		total := digits.upper + digits.lower + carry
		if carry > 0 {
			w.addLine("{} + {} + {} = {}", digits.upper, digits.lower, carry, total)
		} else {
			w.addLine("{} + {} = {}", digits.upper, digits.lower, total)
		}
		digit, carry = writeColumnTotal(w, total, digits.isLast, total >= 10 && !digits.isLast && isCarried())
		return digit
	})
}

// subtract subtracts in columns. isReduced is called for each column that has been traded from, and reports whether
// the pupil reduces its digit.
func (c columns) subtract(w *recorder, isReduced func(column) bool) Number {
	wasTraded := false
	return c.write(w, func(digits column) int64 {
		upper := digits.upper
		if wasTraded && isReduced(digits) {
			upper--
		}
		if wasTraded = upper < digits.lower; wasTraded {
			upper += 10
		}
		return digits.subtractFrom(w, upper)
	})
}

// subtractFrom takes c.lower from upper, which is c.upper after any trades.
func (c column) subtractFrom(w *recorder, upper int64) int64 {
	if upper == c.upper {
		w.addLine("{} − {} = {}", upper, c.lower, upper-c.lower)
	} else {
		w.addLine("{} becomes {}, {} − {} = {}", c.upper, upper, upper, c.lower, upper-c.lower)
	}
	return upper - c.lower
}

// multiply multiplies c.upper by the one digit of c.lower.
func (c columns) multiply(w *recorder, isCarried bool) Number {
	var carry int64
	return c.write(w, func(digits column) (digit int64) {
		total := digits.upper*c.lower + carry
		if carry > 0 {
			w.addLine("{} × {} + {} = {}", digits.upper, c.lower, carry, total)
		} else {
			w.addLine("{} × {} = {}", digits.upper, c.lower, total)
		}
		digit, carry = writeColumnTotal(w, total, digits.isLast, isCarried)
		return digit
	})
}
