package buggyrules

import "foothold/internal/curriculum/item"

// Misconceptions about negative numbers and the order of operations.
const (
	ComparesWithoutSign item.MisconceptionID = "compares-without-the-sign"
	DropsSign           item.MisconceptionID = "drops-the-sign"
	SignPutBack         item.MisconceptionID = "puts-the-sign-back-after"
	TwoMinusesMakePlus  item.MisconceptionID = "two-minuses-always-make-plus"
	IgnoresSecondSign   item.MisconceptionID = "ignores-the-second-sign"

	LeftToRight              item.MisconceptionID = "works-left-to-right"
	IgnoresBrackets          item.MisconceptionID = "ignores-brackets"
	AddsBeforeSubtracting    item.MisconceptionID = "adds-before-subtracting"
	MultipliesBeforeDividing item.MisconceptionID = "multiplies-before-dividing"
	PowerAsProduct           item.MisconceptionID = "power-as-product"
)

func listIntegerMisconceptions() []item.Misconception {
	var (
		signAsLabel = item.Cause{Name: "sees the minus sign as a label, not a direction", Prior: .25}
		slogans     = item.Cause{Name: "uses sign rules by rote", Prior: .2}
	)
	return []item.Misconception{
		{
			ID: ComparesWithoutSign, Name: "Compares without the sign", Prior: .2, Causes: listCauses(signAsLabel),
			ParentDescription: "bigger digits make a bigger number even below zero, so −8 is more than −3",
			DefaultFeedback:   "Picture a thermometer. Which temperature is warmer?",
		},
		{
			ID: DropsSign, Name: "Drops the sign", Prior: .15, Causes: listCauses(signAsLabel),
			ParentDescription: "an answer cannot be below zero, so −8 + 6 is 2",
			DefaultFeedback:   "Make the jump on a number line. Which side of zero do you land on?",
		},
		{
			ID: SignPutBack, Name: "Puts the sign back afterwards", Prior: .15, Causes: listCauses(signAsLabel),
			ParentDescription: "you can set the minus sign aside and put it back at the end, so −8 + 6 is −14",
			DefaultFeedback:   "Start below zero on a number line. Which way do you move?",
		},
		{
			ID: TwoMinusesMakePlus, Name: "Two minuses always make a plus", Prior: .12, Causes: listCauses(slogans),
			ParentDescription: "any two minus signs make a plus, so −3 − 4 is 7",
			DefaultFeedback:   "Minus signs do not always cancel. Start on a number line and make the jump.",
		},
		{
			ID: IgnoresSecondSign, Name: "Ignores the second number's sign", Prior: .2, Causes: listCauses(signAsLabel, slogans),
			ParentDescription: "adding or taking away a negative is the same as for a positive, so 5 − (−3) is 2",
			DefaultFeedback:   "The second number is negative. That turns the jump around.",
		},
	}
}

func listExpressionMisconceptions() []item.Misconception {
	var (
		asRead   = item.Cause{Name: "reads a sum like a sentence", Prior: .3}
		mnemonic = item.Cause{Name: "takes BODMAS or PEMDAS letter by letter", Prior: .2}
	)
	return []item.Misconception{
		{
			ID: LeftToRight, Name: "Works left to right", Prior: .3, Causes: listCauses(asRead),
			ParentDescription: "every calculation is worked from left to right, so 2 + 3 × 4 is 20",
			DefaultFeedback:   "Multiply and divide before you add and subtract.",
		},
		{
			ID: IgnoresBrackets, Name: "Ignores brackets", Prior: .08, Causes: listCauses(asRead),
			ParentDescription: "brackets make no difference, so 2 × (3 + 4) is 10",
			DefaultFeedback:   "Work out what is inside the brackets first.",
		},
		{
			ID: AddsBeforeSubtracting, Name: "Always adds before subtracting", Prior: .15, Causes: listCauses(mnemonic),
			ParentDescription: "adding always comes before subtracting, so 10 − 3 + 2 is 5",
			DefaultFeedback:   "Adding and subtracting rank the same. Do them from left to right.",
		},
		{
			ID: MultipliesBeforeDividing, Name: "Always multiplies before dividing", Prior: .12, Causes: listCauses(mnemonic),
			ParentDescription: "multiplying always comes before dividing, so 12 ÷ 2 × 3 is 2",
			DefaultFeedback:   "Multiplying and dividing rank the same. Do them from left to right.",
		},
		{
			ID: PowerAsProduct, Name: "Multiplies by the power", Prior: .2,
			ParentDescription: "the small raised number is something to multiply by, so 5² is 10",
			DefaultFeedback:   "The small raised number says how many copies to multiply together.",
		},
	}
}

// Misconceptions about which operation a sign or an index asks for, and about the columns of written methods.
const (
	AddsForSubtraction       item.MisconceptionID = "adds-instead-of-subtracting"
	SubtractsForAddition     item.MisconceptionID = "subtracts-instead-of-adding"
	MultipliesForAddition    item.MisconceptionID = "multiplies-instead-of-adding"
	MultipliesForDivision    item.MisconceptionID = "multiplies-instead-of-dividing"
	DividesForMultiplication item.MisconceptionID = "divides-instead-of-multiplying"

	AddsIndex           item.MisconceptionID = "adds-the-index"
	JoinsDigitsForPower item.MisconceptionID = "joins-digits-for-a-power"

	WritesWholeProducts item.MisconceptionID = "writes-whole-column-products"
	ZeroInsteadOfTrade  item.MisconceptionID = "writes-zero-instead-of-trading"
)

func listOperationChoiceMisconceptions() []item.Misconception {
	unreadSign := item.Cause{Name: "does not link each sign to its action", Prior: .1}
	return []item.Misconception{
		{
			ID: AddsForSubtraction, Name: "Adds instead of subtracting", Prior: .05, Causes: listCauses(unreadSign),
			ParentDescription: "the two numbers are added whatever the sign says, so 13 − 5 is 18",
			DefaultFeedback:   "Check the sign. Something is taken away, so less is left.",
		},
		{
			ID: SubtractsForAddition, Name: "Subtracts instead of adding", Prior: .03, Causes: listCauses(unreadSign),
			ParentDescription: "the plus sign asks for the difference, so 9 + 4 is 5",
			DefaultFeedback:   "Check the sign. The amounts are put together, so there is more.",
		},
		{
			ID: MultipliesForAddition, Name: "Multiplies instead of adding", Prior: .03, Causes: listCauses(unreadSign),
			ParentDescription: "+ and × ask for the same thing, so 6 + 3 is 18",
			DefaultFeedback:   "Check the sign. A plus puts the amounts together just once.",
		},
		{
			ID: MultipliesForDivision, Name: "Multiplies instead of dividing", Prior: .05, Causes: listCauses(unreadSign),
			ParentDescription: "every times-table question is a multiplication, so 12 ÷ 3 is 36",
			DefaultFeedback:   "Check the sign. Dividing asks how many groups fit into the first number.",
		},
		{
			ID: DividesForMultiplication, Name: "Divides instead of multiplying", Prior: .03, Causes: listCauses(unreadSign),
			ParentDescription: "a big number and a small one are divided if they can be, so 60 × 3 is 20",
			DefaultFeedback:   "Check the sign. Multiplying makes copies of a number. It does not share it out.",
		},
	}
}

func listIndexNotationMisconceptions() []item.Misconception {
	plainDigit := item.Cause{Name: "reads an index as an ordinary digit", Prior: .12}
	return []item.Misconception{
		{
			ID: AddsIndex, Name: "Adds the index", Prior: .05, Causes: listCauses(plainDigit),
			ParentDescription: "the small raised number is added on, so 5² is 7",
			DefaultFeedback:   "The small raised number is not added. It says how many copies to multiply together.",
		},
		{
			ID: JoinsDigitsForPower, Name: "Joins digits to make a power", Prior: .04, Causes: listCauses(plainDigit),
			ParentDescription: "a power is written out by putting digits side by side, so 5² is 52 or 55",
			DefaultFeedback:   "A power is not made by joining digits. Multiply the copies together.",
		},
	}
}

func listColumnMisconceptions() []item.Misconception {
	noTrading := item.Cause{Name: "does not trade between columns", Prior: .12}
	return []item.Misconception{
		{
			ID: WritesWholeProducts, Name: "Writes each column’s whole product", Prior: .05, Causes: listCauses(noTrading),
			ParentDescription: "each digit's product is written down in full, so 26 × 3 is 618",
			DefaultFeedback:   "Each place holds a single digit. Carry the extra to the next place.",
		},
		{
			ID: ZeroInsteadOfTrade, Name: "Writes zero instead of trading", Prior: .04, Causes: listCauses(noTrading),
			ParentDescription: "a column with too few to take from just makes zero, so 81 − 38 is 50",
			DefaultFeedback:   "A place with too few does not just make zero. Trade from the next place.",
		},
	}
}
