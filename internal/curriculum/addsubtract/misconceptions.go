package addsubtract

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

// Misconceptions about how numbers and expressions are read.
const (
	FollowsTheSign     item.MisconceptionID = "follows-the-sign-shown"
	ParityByFirstDigit item.MisconceptionID = "odd-or-even-by-first-digit"
)

const family item.Family = "reading numbers and sums"

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{defineFollowsTheSign(), defineAdjustsWrongWay(), defineParityByFirstDigit()}
}

func defineFollowsTheSign() item.Misconception {
	return item.Misconception{
		ID: FollowsTheSign, Name: "Follows the sign, wherever the box is", Family: family, Prior: .15,
		Causes:            []item.Cause{{Name: "does not see a sum as parts and a whole", Prior: .2}},
		ParentDescription: "you always do what the sign says with the two numbers shown, so the box in 5 + □ = 12 is 17",
		DefaultFeedback:   "Put your number in the box and read it all again. Is it true?",
		ReteachSteps: []string{
			"Write 5 + □ = 12. Try 17 in the box, read it aloud, and ask whether it is true.",
			"Draw a bar of 12 over two parts, 5 and a blank. Ask which number is the whole.",
			"Draw the bar for □ − 4 = 9. This time the blank is the whole, so add the parts.",
			"Pupils draw a bar for three more, and check each answer by putting it in the box.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Sam", Problem: "8 + □ = 20", ErrorIndex: 1,
			Steps:          []string{"The numbers I know are 8 and 20.", "There is a plus sign, so I add them.", "28 goes in the box."},
			Explanation:    "20 is already the total. The box is the part that goes with 8 to make it.",
			Distractors:    []string{"8 and 20 do not add up to 28.", "The box is always the largest number."},
			Correction:     item.Scaffold{Prompt: "8 + □ = 20", Key: "12"},
			WorkedSolution: []string{"The whole is 20 and one part is 8.", "20 − 8 = 12"},
		}, {
			CharacterName: "Isla", Problem: "□ − 6 = 15", ErrorIndex: 0,
			Steps:          []string{"A minus sign means I must subtract the two numbers.", "15 − 6 = 9", "9 goes in the box."},
			Explanation:    "15 is what is left after 6 is taken away, so the start was more than 15.",
			Distractors:    []string{"Isla should work out 6 − 15.", "The box is always the smallest number."},
			Correction:     item.Scaffold{Prompt: "□ − 6 = 15", Key: "21"},
			WorkedSolution: []string{"The parts are 6 and 15. The box is the whole.", "15 + 6 = 21"},
		}},
	}
}

func defineAdjustsWrongWay() item.Misconception {
	return item.Misconception{
		ID: buggyrules.AdjustsWrongWay, Name: buggyrules.GetName(buggyrules.AdjustsWrongWay), Family: family, Prior: .12,
		Causes:            []item.Cause{{Name: "learnt a shortcut without picturing it", Prior: .2}},
		ParentDescription: "the fix-up goes the same way as the sum, so 63 − 29 is 63 − 30 and then 1 less, which is 32",
		DefaultFeedback:   "The round number was a little too big. Which way will fix that?",
		ReteachSteps: []string{
			"A pupil with $63 pays for a $29 toy with $30. Ask whether they now owe a dollar or get one back.",
			"Draw 63 − 29 on an empty number line: a jump back of 30 that goes too far, then a hop forward.",
			"Draw 46 + 29 the same way. This time the hop goes back.",
			"Pupils draw both jumps for 54 − 19 and 54 + 19, saying \"too far, so...\" before the hop.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Mei", Problem: "72 − 39", ErrorIndex: 2,
			Steps:          []string{"39 is nearly 40.", "72 − 40 = 32", "I take away 1 more and get 31."},
			Explanation:    "Taking away 40 took 1 too many, so that 1 must go back on.",
			Distractors:    []string{"39 is closer to 30 than to 40.", "There is nothing to fix up."},
			Correction:     item.Scaffold{Prompt: "What is 72 − 39?", Key: "33"},
			WorkedSolution: []string{"72 − 40 = 32", "That took 1 too many: 32 + 1 = 33."},
		}, {
			CharacterName: "Omar", Problem: "45 + 28", ErrorIndex: 1,
			Steps:          []string{"I start with 45 + 30 = 75.", "30 is 2 more than 28, so I add 2 more.", "The answer is 77."},
			Explanation:    "Adding 30 added 2 too many, so those 2 must come off.",
			Distractors:    []string{"45 + 30 is 85.", "Omar should add 8 more."},
			Correction:     item.Scaffold{Prompt: "What is 45 + 28?", Key: "73"},
			WorkedSolution: []string{"45 + 30 = 75", "That added 2 too many: 75 − 2 = 73."},
		}},
	}
}

func defineParityByFirstDigit() item.Misconception {
	return item.Misconception{
		ID: ParityByFirstDigit, Name: "Judges odd or even by the first digit", Family: family, Prior: .06,
		Causes:            []item.Cause{{Name: "learnt odd and even as lists of digits", Prior: .15}},
		ParentDescription: "the first digit makes a number odd or even, so 34 is odd",
		DefaultFeedback:   "Tens always split into pairs. Look at the ones.",
		ReteachSteps: []string{
			"Build 34 from three full ten-frames and four counters. Pair up the counters in one ten.",
			"Ask whether any ten, or any hundred, could leave one over.",
			"Pair up the ones of 34, then of 43. Say which number is even, and which digit showed it.",
			"Pupils make an odd and an even number from the digits 3, 5 and 8.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Ben", Problem: "Is 56 odd or even?", ErrorIndex: 2,
			Steps:          []string{"56 has 5 tens and 6 ones.", "5 is an odd number.", "So 56 is odd."},
			Explanation:    "5 tens is 50, which splits into pairs. The ones digit decides.",
			Distractors:    []string{"5 is an even number.", "Ben should add 5 and 6."},
			Correction:     item.Scaffold{Prompt: "Is 56 odd or even?", Options: []string{"odd", "even"}, Key: "even"},
			WorkedSolution: []string{"50 splits into pairs, and so does 6.", "So 56 is even."},
		}, {
			CharacterName: "Kirra", Problem: "Is 427 odd or even?", ErrorIndex: 0,
			Steps:          []string{"I look at the first digit to decide.", "4 is even.", "So 427 is even."},
			Explanation:    "Hundreds and tens always split into pairs, so only the last digit matters.",
			Distractors:    []string{"The middle digit decides.", "Kirra should count how many digits are even."},
			Correction:     item.Scaffold{Prompt: "Is 427 odd or even?", Options: []string{"odd", "even"}, Key: "odd"},
			WorkedSolution: []string{"420 splits into pairs, but 7 leaves one over.", "So 427 is odd."},
		}},
	}
}
