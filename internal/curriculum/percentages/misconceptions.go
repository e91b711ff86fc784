package percentages

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

// Misconceptions about percentages.
const (
	StopsAtChange item.MisconceptionID = "stops-at-the-change"
	WrongBase     item.MisconceptionID = "percent-of-new-amount"
)

const family item.Family = "percentages"

var (
	signAsLabelCause  = item.Cause{Name: "sees % as a label, not as hundredths", Prior: .25}
	unknownWholeCause = item.Cause{Name: "loses track of what the whole is", Prior: .25}
)

// ListMisconceptions returns the misconceptions that this topic defines. Their priors are starting guesses.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{definePercentAsAmount(), defineSwapsPointForSign(), definePercentAsDenominator(), defineStopsAtChange(), defineWrongBase()}
}

func definePercentAsAmount() item.Misconception {
	return item.Misconception{
		ID: buggyrules.PercentAsAmount, Name: buggyrules.GetName(buggyrules.PercentAsAmount), Family: family, Prior: .2, Causes: []item.Cause{signAsLabelCause, unknownWholeCause},
		ParentDescription: "a percentage is just a count, so 7 out of 20 is 7% and 20% off is $20 off",
		DefaultFeedback:   "A percentage is always out of 100. What is the whole here?",
		ReteachSteps: []string{
			"Ask who did better: 9 out of 10, or 12 out of 50. Why can't we just compare 9 and 12?",
			"Draw a bar with two scales: 0 to 20 along the top, and 0% to 100% underneath. Fill in the halfway pair, then the tenths.",
			"Read pairs off the bar both ways: 7 out of 20 is what percentage? 20% is how many?",
			"Pupils draw their own bars for $50 and $200, and find 20% of each. Is it ever exactly $20?",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Remy", Problem: "What is 8 out of 20 as a percentage?", ErrorIndex: 1,
			Steps:          []string{"8 out of 20 is 8/20.", "The numerator is the percentage.", "So it is 8%."},
			Explanation:    "The numerator is the percentage only when the denominator is 100.",
			Distractors:    []string{"The denominator is the percentage.", "The percentage is the denominator take away the numerator."},
			Correction:     item.Scaffold{Prompt: "What is 8 out of 20 as a percentage?", Key: "40%", AnswerFormat: answer.PercentFormat},
			WorkedSolution: []string{"20 × 5 = 100, so multiply the numerator by 5 too.", "8/20 = 40/100 = 40%"},
		}, {
			CharacterName: "Juno", Problem: "A $60 jacket is 10% off. What is the sale price?", ErrorIndex: 1,
			Steps:          []string{"I need to take the discount away from $60.", "10% off means $10 off.", "So the price is $50."},
			Explanation:    "10% is a tenth of the price, and a tenth of $60 is not $10.",
			Distractors:    []string{"10% off means 10 cents off.", "10% off means that you pay $10."},
			Correction:     item.Scaffold{Prompt: "What is the sale price?", Key: "$54"},
			WorkedSolution: []string{"10% of $60 = $6", "$60 − $6 = $54"},
		}},
	}
}

func defineSwapsPointForSign() item.Misconception {
	return item.Misconception{
		ID: buggyrules.SwapsPointForSign, Name: buggyrules.GetName(buggyrules.SwapsPointForSign), Family: family, Prior: .25, Causes: []item.Cause{signAsLabelCause},
		ParentDescription: "a decimal and its percentage have the same digits, so 0.5 is 5% and 8% is 0.8",
		DefaultFeedback:   "Per cent means hundredths. How many hundredths are there?",
		ReteachSteps: []string{
			"On one hundred grid shade 0.6, as six columns. On another shade 6%, as six squares. Are they the same?",
			"Name each grid three ways: in hundredths, as a decimal with two places, and as a percentage.",
			"Ask why swapping seems to work for 0.35, and list the numbers where it fails: 0.3, 0.03 and 1.3.",
			"Pupils match cards for 4%, 40%, 140%, 0.04, 0.4 and 1.4, saying each in hundredths.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Nell", Problem: "Write 0.7 as a percentage.", ErrorIndex: 1,
			Steps:          []string{"0.7 is 7 tenths.", "I take away the point and put a % sign.", "So it is 7%."},
			Explanation:    "Per cent counts hundredths, and 7 tenths is more than 7 hundredths.",
			Distractors:    []string{"The point should stay, with a % sign after the 7.", "Per cent counts thousandths."},
			Correction:     item.Scaffold{Prompt: "What is 0.7 as a percentage?", Key: "70%", AnswerFormat: answer.PercentFormat},
			WorkedSolution: []string{"0.7 = 0.70 = 70 hundredths", "So 0.7 = 70%."},
		}, {
			CharacterName: "Cass", Problem: "Write 4% as a decimal.", ErrorIndex: 1,
			Steps:          []string{"4% is less than a whole, so I start with 0 and a point.", "The 4 goes straight after the point.", "So it is 0.4."},
			Explanation:    "Straight after the point is tenths, but 4% is 4 hundredths.",
			Distractors:    []string{"The 4 should go before the point.", "The 4 should go three places after the point."},
			Correction:     item.Scaffold{Prompt: "What is 4% as a decimal?", Key: "0.04", AnswerFormat: answer.DecimalFormat},
			WorkedSolution: []string{"4% = 4 hundredths", "4 hundredths = 0.04"},
		}},
	}
}

func definePercentAsDenominator() item.Misconception {
	return item.Misconception{
		ID: buggyrules.PercentAsDenominator, Name: buggyrules.GetName(buggyrules.PercentAsDenominator), Family: family, Prior: .15, Causes: []item.Cause{signAsLabelCause},
		ParentDescription: "because 10% is 1/10, 5% must be 1/5 and 20% of 60 must be 60 ÷ 20",
		DefaultFeedback:   "Dividing by the percentage works only for ten per cent. How many of these make 100%?",
		ReteachSteps: []string{
			"Ask for 10% of 80, then 50% of 80. Did anyone divide by 50? Why not?",
			"Cut a 100% strip into pieces of 10%, another into 20% and another into 25%. Count the pieces in each.",
			"Record the pairs: 10% and 10 pieces, 20% and 5, 25% and 4, 5% and 20. Each pair multiplies to 100.",
			"Pupils find 10%, 20% and 5% of 60, and check that a bigger percentage gives a bigger answer.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Arlo", Problem: "Find 20% of 80.", ErrorIndex: 1,
			Steps:          []string{"For 10%, I divide by 10.", "So for 20%, I divide by 20.", "80 ÷ 20 = 4"},
			Explanation:    "20% is twice as much as 10%, but dividing by 20 gives half as much.",
			Distractors:    []string{"For 20%, you multiply by 20.", "For 20%, you take away 20."},
			Correction:     item.Scaffold{Prompt: "What is 20% of 80?", Key: "16"},
			WorkedSolution: []string{"10% of 80 = 8", "20% is 2 lots of 10%: 2 × 8 = 16."},
		}, {
			CharacterName: "Suki", Problem: "Write 1/4 as a percentage.", ErrorIndex: 1,
			Steps:          []string{"I know that 1/10 is 10%.", "So the denominator is the percentage.", "1/4 is 4%."},
			Explanation:    "Four quarters must make 100%, and four lots of 4% do not.",
			Distractors:    []string{"The numerator is the percentage.", "You put the two digits together to make 14%."},
			Correction:     item.Scaffold{Prompt: "What is 1/4 as a percentage?", Key: "25%", AnswerFormat: answer.PercentFormat},
			WorkedSolution: []string{"The whole is 100%.", "100% ÷ 4 = 25%"},
		}},
	}
}

func defineStopsAtChange() item.Misconception {
	return item.Misconception{
		ID: StopsAtChange, Name: "Gives the change, not the new price", Family: family, Prior: .2, Causes: []item.Cause{unknownWholeCause},
		ParentDescription: "\"25% off\" means the same as \"25% of\", so the saving is the new price",
		DefaultFeedback:   "You found how much the price changes by. What is the price now?",
		ReteachSteps: []string{
			"Offer two deals on a $40 game: pay 25% of the price, or get 25% off. Which would they take?",
			"Draw the $40 as a bar in quarters. Label one quarter \"save\" and the rest \"pay\".",
			"Draw a 25% rise on the same bar, by adding a quarter to its end.",
			"For three more prices, pupils fill in a table (old price, change, new price) and circle the one asked for.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Zeke", Problem: "A $48 game is 25% off. What is the sale price?", ErrorIndex: 2,
			Steps:          []string{"25% is a quarter.", "$48 ÷ 4 = $12", "So the sale price is $12."},
			Explanation:    "$12 is the saving. It still has to be taken off the price.",
			Distractors:    []string{"$12 has to be added to the price.", "The sale price is $25."},
			Correction:     item.Scaffold{Prompt: "What is the sale price?", Key: "$36"},
			WorkedSolution: []string{"The saving is $48 ÷ 4 = $12.", "$48 − $12 = $36"},
		}, {
			CharacterName: "Pia", Problem: "A $30 ticket goes up by 10%. What is the new price?", ErrorIndex: 2,
			Steps:          []string{"10% is a tenth.", "$30 ÷ 10 = $3", "So the new price is $3."},
			Explanation:    "$3 is the rise. It still has to be added to the price.",
			Distractors:    []string{"$3 has to be taken off the price.", "The rise is $10."},
			Correction:     item.Scaffold{Prompt: "What is the new price?", Key: "$33"},
			WorkedSolution: []string{"The rise is $30 ÷ 10 = $3.", "$30 + $3 = $33"},
		}},
	}
}

func defineWrongBase() item.Misconception {
	return item.Misconception{
		ID: WrongBase, Name: "Compares the change with the new amount", Family: family, Prior: .2, Causes: []item.Cause{unknownWholeCause},
		ParentDescription: "a change is measured against the new amount, so $40 to $50 is a 20% rise",
		DefaultFeedback:   "The amount at the start is the whole. Compare the change with that.",
		ReteachSteps: []string{
			"Build a tower of 4 cubes and add 1. What fraction of the first tower was added?",
			"Take the cube off again. What fraction of the tall tower went? The same cube is 25% going up and 20% coming down.",
			"For each of three price changes, pupils first draw the starting price as a bar and label it 100%.",
			"They check each answer by applying the percentage to the starting price. Does it give the new price?",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Dara", Problem: "A price goes from $20 to $25. What is the percentage increase?", ErrorIndex: 1,
			Steps:          []string{"The increase is $5.", "As a fraction, that is 5/25.", "5/25 is 20%."},
			Explanation:    "The increase must be compared with the starting price, $20.",
			Distractors:    []string{"The increase must be compared with both prices added together.", "The fraction should be 25/5."},
			Correction:     item.Scaffold{Prompt: "What is the percentage increase?", Key: "25%", AnswerFormat: answer.PercentFormat},
			WorkedSolution: []string{"$25 − $20 = $5", "5/20 = 25/100 = 25%"},
		}, {
			CharacterName: "Lev", Problem: "A price goes from $50 to $40. What is the percentage decrease?", ErrorIndex: 1,
			Steps:          []string{"The decrease is $10.", "As a fraction, that is 10/40.", "10/40 is 25%."},
			Explanation:    "The decrease must be compared with the starting price, $50.",
			Distractors:    []string{"The decrease must be compared with $100.", "The fraction should be 40/10."},
			Correction:     item.Scaffold{Prompt: "What is the percentage decrease?", Key: "20%", AnswerFormat: answer.PercentFormat},
			WorkedSolution: []string{"$50 − $40 = $10", "10/50 = 20/100 = 20%"},
		}},
	}
}
