package buggyrules

import "foothold/internal/curriculum/item"

// Misconceptions about written methods with whole numbers.
const (
	ForgetsCarry           item.MisconceptionID = "forgets-the-carry"
	WritesWholeColumn      item.MisconceptionID = "writes-the-whole-column"
	LinesUpLeft            item.MisconceptionID = "lines-up-on-the-left"
	SmallerFromLarger      item.MisconceptionID = "smaller-from-larger"
	BorrowsWithoutReducing item.MisconceptionID = "borrows-without-reducing"
	BorrowsAcrossZero      item.MisconceptionID = "borrows-across-zero"

	TimesZeroKeeps         item.MisconceptionID = "times-zero-keeps-the-number"
	DropsCarryInProduct    item.MisconceptionID = "drops-the-carry-in-a-product"
	CarryBeforeMultiplying item.MisconceptionID = "adds-the-carry-first"
	NoPlaceHolder          item.MisconceptionID = "no-place-holder"
	MatchingPlacesOnly     item.MisconceptionID = "multiplies-matching-places-only"

	DropsZeroInQuotient    item.MisconceptionID = "drops-zero-in-quotient"
	DropsPartialRemainders item.MisconceptionID = "drops-leftovers-when-dividing"
	RemainderAsDecimal     item.MisconceptionID = "remainder-as-decimal"
	LargerBySmaller        item.MisconceptionID = "divides-larger-by-smaller"
)

func listAdditionMisconceptions() []item.Misconception {
	var (
		columnsApart = item.Cause{Name: "treats each column as its own sum", Prior: .2}
		roteTrading  = item.Cause{Name: "trades by rote", Prior: .2}
	)
	return []item.Misconception{
		{
			ID: ForgetsCarry, Name: "Forgets the carry", Prior: .1, Causes: listCauses(columnsApart, roteTrading),
			ParentDescription: "the extra ten from a column can be left out, so 47 + 38 is 75",
			DefaultFeedback:   "A column made too many to fit. Where did the extra go?",
		},
		{
			ID: WritesWholeColumn, Name: "Writes the whole column total", Prior: .05, Causes: listCauses(columnsApart),
			ParentDescription: "each column's total is written down in full, so 47 + 38 is 715",
			DefaultFeedback:   "Each place holds a single digit. Trade the extra into the next place.",
		},
		{
			ID: LinesUpLeft, Name: "Lines up on the left", Prior: .05, Causes: listCauses(columnsApart),
			ParentDescription: "numbers are lined up by their first digits, so 324 + 51 is 834",
			DefaultFeedback:   "Line up the places: ones under ones, and tens under tens.",
		},
		{
			ID: SmallerFromLarger, Name: "Takes the smaller digit from the larger", Prior: .18, Causes: listCauses(columnsApart),
			ParentDescription: "you always take the smaller digit from the larger, so 81 − 38 is 57",
			DefaultFeedback:   "The digits cannot swap places. If there are not enough, trade from the next place.",
		},
		{
			ID: BorrowsWithoutReducing, Name: "Trades without reducing", Prior: .1, Causes: listCauses(roteTrading),
			ParentDescription: "trading leaves the next column as it was, so 81 − 38 is 53",
			DefaultFeedback:   "When you trade from a place, that place has less left.",
		},
		{
			ID: BorrowsAcrossZero, Name: "Slips when trading across zero", Prior: .15, Causes: listCauses(roteTrading),
			ParentDescription: "trading past a zero changes only one column, so 305 − 9 is 396 or 206",
			DefaultFeedback:   "There is nothing to trade in the zero's place. Trade into it first, then out of it.",
		},
	}
}

func listMultiplicationMisconceptions() []item.Misconception {
	var (
		likeAdding  = item.Cause{Name: "multiplies the way they add", Prior: .2}
		digitsAlone = item.Cause{Name: "sees digits without their places", Prior: .2}
	)
	return []item.Misconception{
		{
			ID: TimesZeroKeeps, Name: "Times zero keeps the number", Prior: .08, Causes: listCauses(likeAdding),
			ParentDescription: "multiplying by zero changes nothing, so 7 × 0 is 7",
			DefaultFeedback:   "Picture the groups. How many groups are there, and how many are in each?",
		},
		{
			ID: DropsCarryInProduct, Name: "Drops the carry when multiplying", Prior: .08, Causes: listCauses(digitsAlone),
			ParentDescription: "the carried tens can be left out, so 26 × 3 is 68",
			DefaultFeedback:   "Part of the multiplying made too many for its place. Add the extra to the next place.",
		},
		{
			ID: CarryBeforeMultiplying, Name: "Adds the carry before multiplying", Prior: .05, Causes: listCauses(likeAdding),
			ParentDescription: "the carried digit is added before multiplying, so 26 × 3 is 98",
			DefaultFeedback:   "Multiply the digit first. Add what you carried after that.",
		},
		{
			ID: NoPlaceHolder, Name: "Multiplies by tens as if they were ones", Prior: .12, Causes: listCauses(digitsAlone),
			ParentDescription: "the tens digit multiplies like a ones digit, so 23 × 14 is 92 + 23",
			DefaultFeedback:   "Each digit that you multiply by has its own place. What is it really worth?",
		},
		{
			ID: MatchingPlacesOnly, Name: "Multiplies matching places only", Prior: .1, Causes: listCauses(likeAdding),
			ParentDescription: "you multiply only tens by tens and ones by ones, so 23 × 14 is 200 + 12",
			DefaultFeedback:   "Every part of the first number multiplies every part of the second.",
		},
	}
}

func listDivisionMisconceptions() []item.Misconception {
	var (
		digitsAlone = item.Cause{Name: "divides digits without their places", Prior: .2}
		wholesOnly  = item.Cause{Name: "does not see that leftovers can be shared", Prior: .25}
	)
	return []item.Misconception{
		{
			ID: DropsZeroInQuotient, Name: "Drops a zero from the quotient", Prior: .15, Causes: listCauses(digitsAlone),
			ParentDescription: "a place that will not divide can be skipped, so 612 ÷ 6 is 12",
			DefaultFeedback:   "A place with too few to share still needs a digit in the answer.",
		},
		{
			ID: DropsPartialRemainders, Name: "Drops leftovers while dividing", Prior: .1, Causes: listCauses(digitsAlone, wholesOnly),
			ParentDescription: "what is left over in each place can be dropped, so 75 ÷ 3 is 21",
			DefaultFeedback:   "Something was left over part of the way through. Trade it into the next place.",
		},
		{
			ID: RemainderAsDecimal, Name: "Writes the remainder after the point", Prior: .15, Causes: listCauses(wholesOnly),
			ParentDescription: "the remainder goes after the point, so 13 ÷ 4 is 3.1",
			DefaultFeedback:   "The remainder is not a number of tenths. It still has to be shared.",
		},
		{
			ID: LargerBySmaller, Name: "Divides the larger by the smaller", Prior: .12, Causes: listCauses(wholesOnly),
			ParentDescription: "you always divide the larger number by the smaller, so 3 ÷ 12 is 4",
			DefaultFeedback:   "Order matters when you divide. Which number is being shared?",
		},
	}
}
