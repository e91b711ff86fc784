package decimals

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// Misconceptions about decimal places, scales and rounding, which have no buggy rule for expressions or comparisons.
const (
	PlacesMirrored item.MisconceptionID = "decimal-places-mirrored"
	StepsAreTenths item.MisconceptionID = "every-step-is-a-tenth"
	CutsOff        item.MisconceptionID = "cuts-off-decimals"
	RoundsInStages item.MisconceptionID = "rounds-decimals-in-stages"
)

const family item.Family = "decimal places and rounding"

var (
	roteNamingCauses = []item.Cause{{Name: "names decimal places by rote", Prior: .2}}
	magnitudeCauses  = []item.Cause{{Name: "does not picture decimals on a line", Prior: .25}}
)

// ListMisconceptions returns the misconceptions that this topic defines. Their priors are starting guesses.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{definePlacesMirrored(), defineStepsAreTenths(), defineCutsOff(), defineRoundsInStages()}
}

func definePlacesMirrored() item.Misconception {
	return item.Misconception{
		ID: PlacesMirrored, Name: "Counts decimal places from the ones", Family: family, Prior: .1, Causes: roteNamingCauses,
		ParentDescription: "hundredths is the third place after the point, as hundreds is the third before it, so 7 hundredths is 0.007",
		DefaultFeedback:   "The first place after the point is tenths, and the second is hundredths.",
		ReteachSteps: []string{
			"Show a paper strip and call it one. Write 1 in the ones column: the point comes straight after it.",
			"Cut it into ten, then cut one of those into ten. Name the pieces, and lay them out from left to right.",
			"Draw the chart from hundreds to hundredths. Fold it on the ones column, not the point: tens meet tenths.",
			"Call out 4 tenths, 4 hundredths and 14 hundredths. Pupils write each in the chart, then without it.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Wren", Problem: "Write 6 hundredths as a decimal.", ErrorIndex: 1,
			Steps: []string{"There are no wholes, so I start with 0 and a point.",
				"Hundreds is the third place, so hundredths is the third place after the point.", "I write 0.006."},
			Explanation:    "The places after the point start with tenths, so hundredths is the second.",
			Distractors:    []string{"Hundredths is the first place after the point.", "The 6 should go before the point."},
			Correction:     item.Scaffold{Prompt: "Write 6 hundredths as a decimal.", Key: "0.06", AnswerFormat: answer.DecimalFormat},
			WorkedSolution: []string{"The first place is tenths, and there are none.", "The second place is hundredths.", "6 hundredths = 0.06"},
		}, {
			CharacterName: "Otis", Problem: "Write 2 ones and 9 tenths as a decimal.", ErrorIndex: 1,
			Steps:          []string{"The 2 goes before the point.", "Tens is the second place, so tenths is the second place after the point.", "I write 2.09."},
			Explanation:    "Tenths is the first place after the point, right beside the ones.",
			Distractors:    []string{"The 2 should go after the point.", "Hundredths come straight after the point."},
			Correction:     item.Scaffold{Prompt: "Write 2 ones and 9 tenths as a decimal.", Key: "2.9", AnswerFormat: answer.DecimalFormat},
			WorkedSolution: []string{"Tenths come straight after the point.", "2 + 0.9 = 2.9"},
		}},
	}
}

func defineStepsAreTenths() item.Misconception {
	return item.Misconception{
		ID: StepsAreTenths, Name: "Every step is a tenth", Family: family, Prior: .2, Causes: magnitudeCauses,
		ParentDescription: "every step on a number line is 0.1, however many steps there are between the labels",
		DefaultFeedback:   "Steps are not always tenths. Count the steps between two labels first.",
		ReteachSteps: []string{
			"Draw three lines from 0 to 1, cut into 10, 5 and 4 steps. Count along each in tenths. On which do you land on 1?",
			"Agree on a routine: find the gap between two labels, count the steps, and share the gap among the steps.",
			"Label every mark on the three lines, and check each by counting on to the end label.",
			"In pairs, pupils draw a line from 2.3 to 2.4 in ten steps and quiz each other on its marks.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Indi", Problem: "A line from 0 to 1 has 5 equal steps. What number is 3 steps from 0?", ErrorIndex: 1,
			Steps:          []string{"The line starts at 0.", "Each step is 0.1.", "So 3 steps is 0.3."},
			Explanation:    "5 steps of 0.1 would reach only 0.5, not 1.",
			Distractors:    []string{"Each step on a number line is always 1.", "There are 5 steps, so each step is 0.5."},
			Correction:     item.Scaffold{Prompt: "What number is 3 steps from 0?", Key: "0.6"},
			WorkedSolution: []string{"Each step is 1 ÷ 5 = 0.2.", "3 × 0.2 = 0.6"},
		}, {
			CharacterName: "Rafi", Problem: "A line from 4.2 to 4.3 has 10 equal steps. What number is 4 steps from 4.2?", ErrorIndex: 0,
			Steps:          []string{"There are 10 steps, so each step is 0.1.", "4 steps is 0.4.", "So the number is 4.6."},
			Explanation:    "The whole line is only 0.1 long, so each step is much smaller.",
			Distractors:    []string{"There are 10 steps, so each step is 1.", "The steps should be counted from 4.3."},
			Correction:     item.Scaffold{Prompt: "What number is 4 steps from 4.2?", Key: "4.24"},
			WorkedSolution: []string{"Each step is 0.1 ÷ 10 = 0.01.", "4.2 + 0.04 = 4.24"},
		}},
	}
}

func defineCutsOff() item.Misconception {
	return item.Misconception{
		ID: CutsOff, Name: "Cuts off instead of rounding", Family: family, Prior: .15, Causes: magnitudeCauses,
		ParentDescription: "rounding means cutting off the extra digits, so 3.8 rounds to 3",
		DefaultFeedback:   "Rounding finds the nearest number, and that may be the one above.",
		ReteachSteps: []string{
			"Ask whether a $3.95 toy costs about $3 or about $4, and why.",
			"Draw a line from 3 to 4 and mark halfway. Pupils place 3.2, 3.8 and 3.95, and point to the nearer end.",
			"Zoom in to a line from 3.4 to 3.5, and do the same with 3.42 and 3.47.",
			"For three more numbers, pupils write the neighbour below, the neighbour above and halfway before they round.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Bo", Problem: "Round 5.78 to the nearest tenth.", ErrorIndex: 1,
			Steps:          []string{"The tenths digit is 7.", "I only need tenths, so I rub out the 8.", "The answer is 5.7."},
			Explanation:    "The 8 shows that 5.78 is past halfway to the next tenth.",
			Distractors:    []string{"The 7 should be rubbed out too.", "The 8 should take the place of the 5."},
			Correction:     item.Scaffold{Prompt: "What is 5.78, to the nearest tenth?", Key: "5.8"},
			WorkedSolution: []string{"5.78 is between 5.7 and 5.8. Halfway is 5.75.", "5.78 > 5.75, so it rounds up to 5.8."},
		}, {
			CharacterName: "Tess", Problem: "Round 12.9 to the nearest whole number.", ErrorIndex: 1,
			Steps:          []string{"12.9 is 12 wholes and 9 tenths.", "Tenths do not matter for whole numbers.", "The answer is 12."},
			Explanation:    "The tenths tell you which whole number is nearer.",
			Distractors:    []string{"Only the tens matter when you round.", "Decimals always round up."},
			Correction:     item.Scaffold{Prompt: "What is 12.9, to the nearest whole number?", Key: "13"},
			WorkedSolution: []string{"12.9 is between 12 and 13. Halfway is 12.5.", "12.9 > 12.5, so it rounds up to 13."},
		}},
	}
}

func defineRoundsInStages() item.Misconception {
	return item.Misconception{
		ID: RoundsInStages, Name: "Rounds a decimal in stages", Family: family, Prior: .08, Causes: magnitudeCauses,
		ParentDescription: "you round one digit at a time from the end, so 2.46 becomes 2.5 and then 3",
		DefaultFeedback:   "Round just once, from the number that you started with.",
		ReteachSteps: []string{
			"Round 2.46 in stages on the board, to 2.5 and then 3. Ask who agrees.",
			"Mark 2.46 on a line from 2 to 3. Which end is nearer? Where did the stages go wrong?",
			"Pupils underline the place asked for and circle only the next digit, for 7.149, 0.348 and 5.47.",
			"Each pupil invents a number that would trick someone who rounds in stages, and swaps with a partner.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Milo", Problem: "Round 6.47 to the nearest whole number.", ErrorIndex: 1,
			Steps:          []string{"6.47 is between 6 and 7.", "First I use the last digit to round it to 6.5.", "6.5 rounds up, so the answer is 7."},
			Explanation:    "Rounding twice pushed the number up to halfway, when it was below halfway.",
			Distractors:    []string{"The last digit should round it to 6.6.", "Numbers with two places always round down."},
			Correction:     item.Scaffold{Prompt: "What is 6.47, to the nearest whole number?", Key: "6"},
			WorkedSolution: []string{"Halfway from 6 to 7 is 6.5.", "6.47 < 6.5, so it rounds down to 6."},
		}, {
			CharacterName: "Asha", Problem: "Round 1.348 to the nearest tenth.", ErrorIndex: 0,
			Steps:          []string{"I start at the end: the 8 makes it 1.35.", "Then the 5 rounds the 3 up.", "The answer is 1.4."},
			Explanation:    "Only the hundredths digit decides, and it is a 4.",
			Distractors:    []string{"The 8 should make it 1.36.", "Only the last digit decides, and it is an 8."},
			Correction:     item.Scaffold{Prompt: "What is 1.348, to the nearest tenth?", Key: "1.3"},
			WorkedSolution: []string{"Halfway from 1.3 to 1.4 is 1.35.", "1.348 < 1.35, so it rounds down to 1.3."},
		}},
	}
}
