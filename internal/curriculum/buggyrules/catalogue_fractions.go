package buggyrules

import "foothold/internal/curriculum/item"

// Misconceptions about fractions.
const (
	BiggerDenominatorIsBigger  item.MisconceptionID = "bigger-denominator-is-bigger"
	SmallerDenominatorIsBigger item.MisconceptionID = "smaller-denominator-is-bigger"
	ComparesNumeratorsOnly     item.MisconceptionID = "compares-tops-only"
	EquivalentByAdding         item.MisconceptionID = "equivalent-by-adding"
	ChangesOnePart             item.MisconceptionID = "changes-only-top-or-bottom"

	AddsDenominators        item.MisconceptionID = "adds-tops-and-bottoms"
	NumeratorsUnchanged     item.MisconceptionID = "common-denominator-tops-unchanged"
	KeepsDenominator        item.MisconceptionID = "keeps-the-denominator"
	DividesWithoutInverting item.MisconceptionID = "divides-without-inverting"
	InvertsFirst            item.MisconceptionID = "inverts-the-first-fraction"
	InvertsWhenMultiplying  item.MisconceptionID = "inverts-when-multiplying"
	MultipliesBothTerms     item.MisconceptionID = "multiplies-top-and-bottom"

	WholeJoinsNumerator   item.MisconceptionID = "whole-joins-the-top"
	SmallerPartFromLarger item.MisconceptionID = "smaller-fraction-from-larger"
	WholesAndPartsApart   item.MisconceptionID = "multiplies-wholes-and-parts-apart"

	KeepsOneDenominator  item.MisconceptionID = "keeps-one-of-the-denominators"
	AddsDiagonally       item.MisconceptionID = "adds-fractions-diagonally"
	AddsTermsInProduct   item.MisconceptionID = "adds-terms-in-a-fraction-product"
	DividesTermsRoughly  item.MisconceptionID = "divides-across-dropping-remainders"
	ScalesDenominator    item.MisconceptionID = "scales-only-the-denominator"
	SubtractsForFraction item.MisconceptionID = "subtracts-to-find-a-fraction"
)

func listFractionSizeMisconceptions() []item.Misconception {
	var (
		twoNumbers = item.Cause{Name: "sees a fraction as two whole numbers", Prior: .3}
		additive   = item.Cause{Name: "thinks by adding, not multiplying", Prior: .2}
	)
	return []item.Misconception{
		{
			ID: BiggerDenominatorIsBigger, Name: "Bigger denominator is bigger", Prior: .25, Causes: listCauses(twoNumbers),
			ParentDescription: "a bigger denominator makes a bigger fraction, so 1/8 is more than 1/4",
			DefaultFeedback:   "The denominator says how many pieces the whole is cut into. What happens to each piece as you cut more?",
		},
		{
			ID: SmallerDenominatorIsBigger, Name: "Smaller denominator is always bigger", Prior: .12, Causes: listCauses(twoNumbers),
			ParentDescription: "the smaller denominator always wins, so 1/3 is more than 5/6",
			DefaultFeedback:   "The size of the pieces matters, and so does how many you have.",
		},
		{
			ID: ComparesNumeratorsOnly, Name: "Compares only the numerators", Prior: .15, Causes: listCauses(twoNumbers),
			ParentDescription: "only the numerators matter, so 3/8 is more than 2/3",
			DefaultFeedback:   "The numerator counts the pieces. Are the pieces the same size?",
		},
		{
			ID: EquivalentByAdding, Name: "Equivalent fractions by adding", Prior: .15, Causes: listCauses(additive),
			ParentDescription: "adding the same number to the numerator and the denominator keeps a fraction the same, so 2/3 is 5/6",
			DefaultFeedback:   "Equal fractions come from multiplying or dividing the numerator and the denominator, not from adding.",
		},
		{
			ID: ChangesOnePart, Name: "Changes only the numerator or the denominator", Prior: .1, Causes: listCauses(twoNumbers),
			ParentDescription: "the denominator of a fraction can change without the numerator, so 2/3 is 2/6",
			DefaultFeedback:   "When the pieces change size, the number of pieces changes too.",
		},
	}
}

func listFractionOperationMisconceptions() []item.Misconception {
	var (
		twoNumbers  = item.Cause{Name: "sees a fraction as two whole numbers", Prior: .25}
		addingRule  = item.Cause{Name: "uses the steps for adding everywhere", Prior: .3}
		halfLearned = item.Cause{Name: "half remembers when to invert", Prior: .2}
	)
	return []item.Misconception{
		{
			ID: AddsDenominators, Name: "Adds or subtracts numerators and denominators", Prior: .25, Causes: listCauses(twoNumbers),
			ParentDescription: "you add the numerators and add the denominators, so 3/5 + 1/4 is 4/9",
			DefaultFeedback:   "The denominator names the size of the pieces. Get pieces of the same size, then count them.",
		},
		{
			ID: NumeratorsUnchanged, Name: "Common denominator, numerators unchanged", Prior: .08, Causes: listCauses(twoNumbers),
			ParentDescription: "the numerators stay the same when the denominators change, so 3/5 + 1/4 is 4/20",
			DefaultFeedback:   "When a denominator changes, its numerator must change too.",
		},
		{
			ID: KeepsDenominator, Name: "Keeps the denominator when multiplying or dividing", Prior: .3, Causes: listCauses(addingRule),
			ParentDescription: "the denominator stays the same when multiplying or dividing, so 4/5 × 3/5 is 12/5",
			DefaultFeedback:   "Keeping the denominator is for adding and subtracting. What happens to the denominators here?",
		},
		{
			ID: DividesWithoutInverting, Name: "Divides without inverting", Prior: .1, Causes: listCauses(halfLearned),
			ParentDescription: "dividing fractions is the same as multiplying them, so 3/5 ÷ 1/4 is 3/20",
			DefaultFeedback:   "Dividing asks how many of the second number fit into the first.",
		},
		{
			ID: InvertsFirst, Name: "Inverts the first fraction", Prior: .05, Causes: listCauses(halfLearned),
			ParentDescription: "you use the reciprocal of the first fraction to divide, so 3/5 ÷ 1/4 is 5/12",
			DefaultFeedback:   "Keep the first number as it is. Multiply by the reciprocal of the number that you are dividing by.",
		},
		{
			ID: InvertsWhenMultiplying, Name: "Inverts when multiplying", Prior: .06, Causes: listCauses(halfLearned),
			ParentDescription: "you invert or cross-multiply to multiply fractions, so 2/3 × 3/5 is 10/9",
			DefaultFeedback:   "A reciprocal is for dividing. To multiply, multiply the numerators, then the denominators.",
		},
		{
			ID: MultipliesBothTerms, Name: "Multiplies numerator and denominator by the whole number", Prior: .12, Causes: listCauses(twoNumbers),
			ParentDescription: "a whole number multiplies both numerator and denominator, so 3 × 2/5 is 6/15",
			DefaultFeedback:   "You have more pieces now, but each piece is still the same size.",
		},
	}
}

func listMixedNumberMisconceptions() []item.Misconception {
	apart := item.Cause{Name: "does not see wholes as made of parts", Prior: .25}
	return []item.Misconception{
		{
			ID: WholeJoinsNumerator, Name: "Counts a whole as one piece", Prior: .1, Causes: listCauses(apart),
			ParentDescription: "a whole number can be added to the numerator of a fraction, so 2 + 1/5 is 3/5",
			DefaultFeedback:   "A whole is more than a single piece. How many pieces make each whole?",
		},
		{
			ID: SmallerPartFromLarger, Name: "Takes the smaller fraction from the larger", Prior: .15, Causes: listCauses(apart),
			ParentDescription: "the fraction parts can be swapped when subtracting, so 3 1/5 − 1 4/5 is 2 3/5",
			DefaultFeedback:   "There are not enough pieces to take away. Cut up a whole first.",
		},
		{
			ID: WholesAndPartsApart, Name: "Multiplies wholes and fractions separately", Prior: .15, Causes: listCauses(apart),
			ParentDescription: "wholes multiply only wholes, and fractions only fractions, so 2 1/2 × 3 1/2 is 6 1/4",
			DefaultFeedback:   "Every part must be multiplied. Try writing each mixed number as a fraction first.",
		},
	}
}

func listImprovisedFractionMisconceptions() []item.Misconception {
	noMeaning := item.Cause{Name: "combines a fraction's numbers without picturing it", Prior: .15}
	return []item.Misconception{
		{
			ID: KeepsOneDenominator, Name: "Keeps one of two different denominators", Prior: .05, Causes: listCauses(noMeaning),
			ParentDescription: "one of the two denominators will do for the answer, so 1/3 + 2/5 is 3/5",
			DefaultFeedback:   "The pieces are different sizes, so neither denominator fits both fractions.",
		},
		{
			ID: AddsDiagonally, Name: "Adds or subtracts along the diagonals", Prior: .03, Causes: listCauses(noMeaning),
			ParentDescription: "each numerator goes with the other fraction's denominator, so 1/3 + 2/5 is 6/5",
			DefaultFeedback:   "A numerator counts pieces, and a denominator names their size. They cannot be mixed.",
		},
		{
			ID: AddsTermsInProduct, Name: "Adds numerators or denominators when multiplying", Prior: .04, Causes: listCauses(noMeaning),
			ParentDescription: "part of a fraction multiplication is done by adding, so 1/4 × 1/3 is 1/7",
			DefaultFeedback:   "Nothing is added here. Multiply the numerators, and multiply the denominators.",
		},
		{
			ID: DividesTermsRoughly, Name: "Divides across and drops the remainders", Prior: .06, Causes: listCauses(noMeaning),
			ParentDescription: "you divide the numerators and the denominators as nearly as you can, so 7/9 ÷ 2/4 is 3/2",
			DefaultFeedback:   "Those numbers do not divide exactly. Multiply by the reciprocal instead.",
		},
	}
}

func listFractionOfAmountMisconceptions() []item.Misconception {
	roles := item.Cause{Name: "is unsure what the denominator does", Prior: .15}
	return []item.Misconception{
		{
			ID: ScalesDenominator, Name: "Applies the whole number to the denominator", Prior: .06, Causes: listCauses(roles),
			ParentDescription: "a whole number multiplies the denominator, so 3 × 2/5 is 2/15",
			DefaultFeedback:   "A bigger denominator makes smaller pieces. Should the answer be more than the fraction, or less?",
		},
		{
			ID: SubtractsForFraction, Name: "Subtracts to find a part of an amount", Prior: .05, Causes: listCauses(roles),
			ParentDescription: "finding a fraction of an amount means taking something away, so 1/4 of 20 is 16 or 15",
			DefaultFeedback:   "Nothing is taken away here. Share the amount into equal parts.",
		},
	}
}
