package placevalue

import (
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

// Misconceptions about places, scales and rounding.
const (
	FaceValue           item.MisconceptionID = "digit-at-face-value"
	ComparesFirstDigits item.MisconceptionID = "compares-first-digits"
	StepsAreOnes        item.MisconceptionID = "every-step-is-one"
	AlwaysRoundsDown    item.MisconceptionID = "always-rounds-down"
	RoundsInStages      item.MisconceptionID = "rounds-in-stages"
)

const (
	placeValueFamily item.Family = "whole-number place value"
	roundingFamily   item.Family = "scales and rounding"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(
		assignFamily(placeValueFamily, "sees digits without their places", defineFaceValue(), defineDropsEmptyPlace(), defineWritesAsHeard(), defineComparesFirstDigits()),
		assignFamily(roundingFamily, "does not picture distance on a line", defineStepsAreOnes(), defineAlwaysRoundsDown(), defineRoundsInStages()),
	)
}

func assignFamily(family item.Family, reason string, members ...item.Misconception) []item.Misconception {
	for i := range members {
		members[i].Family, members[i].Causes = family, []item.Cause{{Name: reason, Prior: .2}}
	}
	return members
}

func defineFaceValue() item.Misconception {
	return item.Misconception{
		ID: FaceValue, Name: "Takes a digit at face value", Prior: .1,
		ParentDescription: "a digit is worth the same in any place, so the 4 in 342 is worth 4",
		DefaultFeedback:   "What a digit is worth depends on its place. Which place is it in?",
		ReteachSteps: []string{
			"Build 342 with base-ten blocks. Ask each pupil to pick up the blocks that the 4 stands for, and count them: forty.",
			"Build 432 and 324. Ask what the 4 stands for now, and what changed.",
			"Stack place-value cards for 300, 40 and 2, then slide them apart.",
			"Each pupil writes a number in which a 7 is worth 700, and one in which it is worth 70.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Mia", Problem: "What is the 6 worth in 362?", ErrorIndex: 2,
			Steps:          []string{"The 2 is in the ones place.", "The 6 is in the tens place.", "So the 6 is worth 6."},
			Explanation:    "A digit in the tens place counts tens, not ones.",
			Distractors:    []string{"The 6 is in the hundreds place.", "Mia should have added the digits."},
			Correction:     item.Scaffold{Prompt: "What is the 6 worth in 362?", Key: "60"},
			WorkedSolution: []string{"The 6 is in the tens place.", "6 tens = 60"},
		}, {
			CharacterName: "Omar", Problem: "2815 = 2000 + □ + 10 + 5", ErrorIndex: 1,
			Steps:          []string{"The 8 has no part yet.", "The 8 is worth 8.", "So 8 goes in the box."},
			Explanation:    "The 8 is in the hundreds place, so it counts hundreds.",
			Distractors:    []string{"It is the 1 that has no part yet.", "The 8 is in the tens place, so it counts tens."},
			Correction:     item.Scaffold{Prompt: "2815 = 2000 + □ + 10 + 5", Key: "800"},
			WorkedSolution: []string{"The 8 is in the hundreds place.", "8 hundreds = 800"},
		}},
	}
}

func defineDropsEmptyPlace() item.Misconception {
	return item.Misconception{
		ID: buggyrules.DropsEmptyPlace, Name: buggyrules.GetName(buggyrules.DropsEmptyPlace), Prior: .12,
		ParentDescription: "an empty place needs no digit, so three hundred and five is 35",
		DefaultFeedback:   "An empty place still needs a digit, to keep the others in their places.",
		ReteachSteps: []string{
			"Build 3 hundreds and 5 ones on a place-value mat. Build 35 beside it. Ask whether they are the same.",
			"Write a digit under each column of the mat. Ask what to write under the empty one.",
			"Take the mat away and rub out the zero. Read what is left, and say what the zero was doing.",
			"Call out 407, 470, 4007 and 4070. Pupils draw a box for each place before writing.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Leo", Problem: "Write seven hundred and two in digits.", ErrorIndex: 1,
			Steps:          []string{"There are 7 hundreds and 2 ones.", "There are no tens, so I skip that place.", "I write 72."},
			Explanation:    "The empty tens place needs a zero, or the 7 is not in the hundreds place.",
			Distractors:    []string{"The 2 should be written first.", "The 2 stands for tens."},
			Correction:     item.Scaffold{Prompt: "Write seven hundred and two in digits.", Key: "702"},
			WorkedSolution: []string{"There are 7 hundreds, 0 tens and 2 ones.", "The number is 702."},
		}, {
			CharacterName: "Hana", Problem: "Write 5000 + 30 + 8 as one number.", ErrorIndex: 0,
			Steps:          []string{"There are three parts, so the number has three digits.", "The digits are 5, 3 and 8.", "I write 538."},
			Explanation:    "A number in the thousands has four digits, even if a place is empty.",
			Distractors:    []string{"Every zero in the parts must be written down.", "The smallest part should come first."},
			Correction:     item.Scaffold{Prompt: "What is 5000 + 30 + 8?", Key: "5038"},
			WorkedSolution: []string{"There are 5 thousands, 0 hundreds, 3 tens and 8 ones.", "The number is 5038."},
		}},
	}
}

func defineWritesAsHeard() item.Misconception {
	return item.Misconception{
		ID: buggyrules.WritesAsHeard, Name: buggyrules.GetName(buggyrules.WritesAsHeard), Prior: .08,
		ParentDescription: "each part of a number is written out in full, so three hundred and five is 3005",
		DefaultFeedback:   "Count the digits. Each place gets just one.",
		ReteachSteps: []string{
			"Write 3005 and ask the group to read it. Compare it with three hundred and five.",
			"Lay out place-value cards for 300 and 5. Slide the 5 on top, so that it covers a zero.",
			"Make 340, 345 and 2045 in the same way. Count the digits each time.",
			"Call out numbers. Pupils say how many digits each will have, then write it.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Finn", Problem: "Write four hundred and six in digits.", ErrorIndex: 2,
			Steps:          []string{"Four hundred is 400.", "Six is 6.", "I put 6 after 400 to get 4006."},
			Explanation:    "The 6 goes in the ones place of 400, in place of a zero.",
			Distractors:    []string{"Four hundred has only one zero.", "The 6 goes in front of the 400."},
			Correction:     item.Scaffold{Prompt: "Write four hundred and six in digits.", Key: "406"},
			WorkedSolution: []string{"There are 4 hundreds, 0 tens and 6 ones.", "400 + 6 = 406"},
		}, {
			CharacterName: "Zara", Problem: "Write two thousand and fifty in digits.", ErrorIndex: 1,
			Steps:          []string{"The parts are 2000 and 50.", "I write one part and then the other.", "The number is 200 050."},
			Explanation:    "The parts are added. Writing them side by side pushes the 2 out of the thousands place.",
			Distractors:    []string{"Fifty is written 15.", "All the zeros should be left out."},
			Correction:     item.Scaffold{Prompt: "Write two thousand and fifty in digits.", Key: "2050"},
			WorkedSolution: []string{"There are 2 thousands, 0 hundreds, 5 tens and 0 ones.", "2000 + 50 = 2050"},
		}},
	}
}

func defineComparesFirstDigits() item.Misconception {
	return item.Misconception{
		ID: ComparesFirstDigits, Name: "Compares by first digits", Prior: .08,
		ParentDescription: "the number that starts with the larger digit is larger, so 98 is more than 102",
		DefaultFeedback:   "The first digits are in different places. What is each one worth?",
		ReteachSteps: []string{
			"Ask who would rather have $98 than $102. Build both with blocks.",
			"Write both in a place-value chart. Ask what the 9 and the 1 are worth.",
			"Agree on a method: line up the ones, then compare from the largest place.",
			"Pairs order 870, 1020, 95 and 1200, and say which place settled each one.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Kai", Problem: "Which is larger, 875 or 1240?", ErrorIndex: 2,
			Steps:          []string{"875 starts with 8.", "1240 starts with 1.", "8 is more than 1, so 875 is larger."},
			Explanation:    "The 8 counts hundreds, but the 1 counts thousands.",
			Distractors:    []string{"Kai should compare the last digits.", "Kai should add up each number's digits."},
			Correction:     item.Scaffold{Prompt: "Which is larger?", Options: []string{"875", "1240"}, Key: "1240"},
			WorkedSolution: []string{"1240 has 1 thousand. 875 has no thousands.", "So 1240 is larger."},
		}, {
			CharacterName: "Ruby", Problem: "Which is smaller, 310 or 64?", ErrorIndex: 0,
			Steps:          []string{"I line up the 6 under the 3.", "3 is less than 6.", "So 310 is smaller."},
			Explanation:    "The 6 is in the tens place, so it belongs under the 1.",
			Distractors:    []string{"The 4 belongs under the 3.", "A number with a zero is always smaller."},
			Correction:     item.Scaffold{Prompt: "Which is smaller?", Options: []string{"64", "310"}, Key: "64"},
			WorkedSolution: []string{"310 has 3 hundreds. 64 has no hundreds.", "So 64 is smaller."},
		}},
	}
}
