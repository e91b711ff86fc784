package buggyrules

import "foothold/internal/curriculum/item"

// Misconceptions about decimals. The first seven are the network after AdaptErrEx.
const (
	LongerIsLarger         item.MisconceptionID = "longer-is-larger"
	ShorterIsLarger        item.MisconceptionID = "shorter-is-larger"
	SeparateNumbers        item.MisconceptionID = "two-separate-numbers"
	BelowOneIsNegative     item.MisconceptionID = "below-one-is-negative"
	ZerosMisread           item.MisconceptionID = "zeros-misread"
	MultiplyingMakesBigger item.MisconceptionID = "multiplying-makes-bigger"
	DividingMakesSmaller   item.MisconceptionID = "dividing-makes-smaller"

	TruncatesToCents item.MisconceptionID = "money-thinking"
	DigitsAsFraction item.MisconceptionID = "digits-as-fraction"

	LinesUpLastDigits item.MisconceptionID = "lines-up-last-digits"
	AddsDecimalPlaces item.MisconceptionID = "adds-decimal-places"
	PointStraightDown item.MisconceptionID = "point-straight-down"
	IgnoresPoint      item.MisconceptionID = "ignores-the-point"
	AppendsZero       item.MisconceptionID = "times-ten-appends-zero"
	ShiftsWrongWay    item.MisconceptionID = "shifts-the-wrong-way"
)

// listDecimalMisconceptions takes its first four priors from those reported for AdaptErrEx. The rest are initial guesses.
func listDecimalMisconceptions() []item.Misconception {
	var (
		asWholes       = item.Cause{Name: "reads decimals as whole numbers", Prior: .25}
		weakPlaceValue = item.Cause{Name: "weak place value", Prior: .25}
		asDenominators = item.Cause{Name: "reads decimals as denominators", Prior: .2}
		asNegatives    = item.Cause{Name: "reads decimals as negatives", Prior: .15}
		wholeResults   = item.Cause{Name: "expects whole-number results", Prior: .3}
	)
	return []item.Misconception{
		{
			ID: LongerIsLarger, Name: "Longer is larger", Prior: .31, Causes: listCauses(asWholes, weakPlaceValue),
			ParentDescription: "a decimal with more digits is larger, so 0.125 is more than 0.5",
			DefaultFeedback:   "More digits does not always mean more. Compare the tenths first.",
		},
		{
			ID: ShorterIsLarger, Name: "Shorter is larger", Prior: .37, Causes: listCauses(asDenominators, asNegatives),
			ParentDescription: "a decimal with fewer digits is larger, so 0.4 is more than 0.45",
			DefaultFeedback:   "Fewer digits does not always mean more. Compare place by place, from the left.",
		},
		{
			ID: SeparateNumbers, Name: "Two separate numbers", Prior: .15, Causes: listCauses(asWholes),
			ParentDescription: "the digits on each side of the point are two separate numbers, so 6.7 + 8.5 is 14.12",
			DefaultFeedback:   "Both sides of the point belong to the same number. Tenths can be traded for ones.",
		},
		{
			ID: BelowOneIsNegative, Name: "Below one is negative", Prior: .15, Causes: listCauses(asNegatives),
			ParentDescription: "a decimal such as 0.3 is less than zero",
			DefaultFeedback:   "Part of a cake is more than no cake. Where does this decimal sit on a number line?",
		},
		{
			ID: ZerosMisread, Name: "Zeros misread", Prior: .2, Causes: listCauses(asWholes, weakPlaceValue),
			ParentDescription: "0.07 is the same as 0.7, or that 0.50 is more than 0.5",
			DefaultFeedback:   "Look at where each zero is. Which place is each other digit in?",
		},
		{
			ID: MultiplyingMakesBigger, Name: "Multiplying makes bigger", Prior: .3, Causes: listCauses(wholeResults),
			ParentDescription: "multiplying always makes a number bigger, so 8 × 0.5 is more than 8",
			DefaultFeedback:   "Multiplying can mean taking only part of a number. Is this a whole lot, or part of a lot?",
		},
		{
			ID: DividingMakesSmaller, Name: "Dividing makes smaller", Prior: .3, Causes: listCauses(wholeResults),
			ParentDescription: "dividing always makes a number smaller, so 8 ÷ 0.5 is less than 8",
			DefaultFeedback:   "Dividing asks how many pieces fit. Think about how big each piece is.",
		},
	}
}

func listDecimalNotationMisconceptions() []item.Misconception {
	surface := item.Cause{Name: "reads the digits without their places", Prior: .2}
	return []item.Misconception{
		{
			ID: TruncatesToCents, Name: "Money thinking", Prior: .08, Causes: listCauses(surface),
			ParentDescription: "decimals work like dollars and cents, so only two places count and 4.451 is the same as 4.45",
			DefaultFeedback:   "The places keep going after hundredths. Check the next place too.",
		},
		{
			ID: DigitsAsFraction, Name: "Swaps the point and the fraction bar", Prior: .15, Causes: listCauses(surface),
			ParentDescription: "a fraction and its decimal use the same digits, so 1/4 is 0.4 or 1.4",
			DefaultFeedback:   "A fraction and its decimal need not use the same digits. How many tenths or hundredths is it?",
		},
	}
}

func listDecimalOperationMisconceptions() []item.Misconception {
	var (
		asWholes   = item.Cause{Name: "calculates as if with whole numbers", Prior: .25}
		mixesRules = item.Cause{Name: "mixes up the rules for the point", Prior: .3}
	)
	return []item.Misconception{
		{
			ID: LinesUpLastDigits, Name: "Lines up the last digits", Prior: .2, Causes: listCauses(asWholes),
			ParentDescription: "decimals are lined up by their last digits, so 5.61 + 23 is 5.84",
			DefaultFeedback:   "Line up the points, so that ones are under ones and tenths are under tenths.",
		},
		{
			ID: AddsDecimalPlaces, Name: "Adds up decimal places in a sum", Prior: .05, Causes: listCauses(mixesRules),
			ParentDescription: "you count up decimal places when adding, so 12.3 + 5.6 is 1.79",
			DefaultFeedback:   "Counting up decimal places is for multiplying. Here the point stays in line.",
		},
		{
			ID: PointStraightDown, Name: "Brings the point straight down", Prior: .25, Causes: listCauses(mixesRules),
			ParentDescription: "the point comes straight down when multiplying, so 2.4 × 1.2 is 28.8",
			DefaultFeedback:   "When you multiply two decimals, the point does not stay in line. Estimate first, to see where it goes.",
		},
		{
			ID: IgnoresPoint, Name: "Leaves out the point", Prior: .06, Causes: listCauses(asWholes),
			ParentDescription: "the point can be left out while calculating, so 1.4 × 2 is 28",
			DefaultFeedback:   "What happened to the point? Estimate, to see how big the answer should be.",
		},
		{
			ID: AppendsZero, Name: "Times ten puts a zero on the end", Prior: .15, Causes: listCauses(asWholes),
			ParentDescription: "multiplying by 10 puts a zero on the end, so 37.9 × 10 is 37.90",
			DefaultFeedback:   "A zero on the end of a decimal does not change it. Every digit needs to move to a new place.",
		},
		{
			ID: ShiftsWrongWay, Name: "Moves the digits the wrong way", Prior: .08, Causes: listCauses(mixesRules),
			ParentDescription: "multiplying and dividing by 10 move the digits the other way, so 4.5 × 10 is 0.45",
			DefaultFeedback:   "Should the answer be bigger or smaller than the number you started with?",
		},
	}
}
