package factors

import "foothold/internal/curriculum/item"

// Misconceptions about factors, multiples, primes and roots.
const (
	SwapsFactorAndMultiple  item.MisconceptionID = "swaps-factor-and-multiple"
	LeavesOutOneAndItself   item.MisconceptionID = "leaves-out-one-and-itself"
	LastDigitDecides        item.MisconceptionID = "last-digit-decides-divisibility"
	CommonMultipleIsProduct item.MisconceptionID = "lowest-multiple-is-the-product"
	OddMeansPrime           item.MisconceptionID = "odd-means-prime"
	StopsBeforePrimes       item.MisconceptionID = "stops-before-primes"
)

const (
	factorsFamily item.Family = "factors and multiples"
	primesFamily  item.Family = "primes and roots"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{
		defineSwapsFactorAndMultiple(), defineLeavesOutOneAndItself(), defineLastDigitDecides(), defineCommonMultipleIsProduct(),
		defineOddMeansPrime(), defineStopsBeforePrimes(), defineRootIsHalf(),
	}
}

func newVocabularyCauses() []item.Cause {
	return []item.Cause{{Name: "is unsure what the words mean", Prior: .25}}
}

func newOvergeneralizationCauses() []item.Cause {
	return []item.Cause{{Name: "uses a shortcut beyond where it works", Prior: .2}}
}

func defineSwapsFactorAndMultiple() item.Misconception {
	return item.Misconception{
		ID: SwapsFactorAndMultiple, Name: "Swaps factors and multiples", Family: factorsFamily, Prior: .2, Causes: newVocabularyCauses(),
		ParentDescription: "factors and multiples are the other way round, so 24 is a factor of 12",
		DefaultFeedback:   "A factor goes into a number. A multiple is what you get by multiplying it.",
		ReteachSteps: []string{
			"Write 3 × 4 = 12 and label it: factor × factor = multiple.",
			"Make every rectangle from 12 counters, and list the sides. Those are the factors, and they run out.",
			"Jump along a line in twelves. Those are the multiples, and they never run out.",
			"Pupils say two true sentences for 5 and 20, one with each word. Repeat with other pairs.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Tom", Problem: "Which is a factor of 10: 5 or 30?", ErrorIndex: 0,
			Steps:          []string{"Factors of 10 are what I get when I count by 10s.", "10, 20, 30.", "So 30 is the factor."},
			Explanation:    "Counting by 10s gives multiples. A factor divides into 10.",
			Distractors:    []string{"30 is not in the 10 times table.", "A factor has to be an odd number."},
			Correction:     item.Scaffold{Prompt: "Which is a factor of 10?", Options: []string{"5", "30"}, Key: "5"},
			WorkedSolution: []string{"10 ÷ 5 = 2, with nothing left over.", "So 5 is a factor of 10."},
		}, {
			CharacterName: "Aisha", Problem: "Which is a multiple of 8: 4 or 24?", ErrorIndex: 2,
			Steps:          []string{"4 × 2 = 8", "So 4 goes into 8.", "That makes 4 a multiple of 8."},
			Explanation:    "A number that goes into 8 is a factor. A multiple is in the 8 times table.",
			Distractors:    []string{"4 does not go into 8.", "A multiple has to end in 8."},
			Correction:     item.Scaffold{Prompt: "Which is a multiple of 8?", Options: []string{"4", "24"}, Key: "24"},
			WorkedSolution: []string{"Count by 8s: 8, 16, 24.", "So 24 is a multiple of 8."},
		}},
	}
}

func defineLeavesOutOneAndItself() item.Misconception {
	return item.Misconception{
		ID: LeavesOutOneAndItself, Name: "Leaves out 1 and the number itself", Family: factorsFamily, Prior: .15, Causes: newVocabularyCauses(),
		ParentDescription: "1 and the number itself are not factors, so the factors of 6 are just 2 and 3",
		DefaultFeedback:   "Every number has a factor pair that is easy to miss. Start from one.",
		ReteachSteps: []string{
			"Make rectangles from 12 counters. If nobody makes a single row, make it and ask whether it counts.",
			"Check 12 ÷ 1 and 12 ÷ 12. Neither leaves a remainder, so both numbers are factors.",
			"Draw a factor rainbow for 12, with 1 and 12 as the outside arc.",
			"Pupils draw rainbows for 18, 20 and 7, always starting from the outside.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Mia", Problem: "How many factors does 10 have?", ErrorIndex: 1,
			Steps:          []string{"2 × 5 = 10", "No other pair makes 10.", "So 10 has 2 factors."},
			Explanation:    "1 × 10 is a pair too.",
			Distractors:    []string{"3 × 7 is a pair too.", "20 is a factor too."},
			Correction:     item.Scaffold{Prompt: "How many factors does 10 have?", Key: "4"},
			WorkedSolution: []string{"The factors are 1, 2, 5 and 10.", "That is 4 factors."},
		}, {
			CharacterName: "Jarrah", Problem: "How many factors does 12 have?", ErrorIndex: 0,
			Steps:          []string{"The first number to try is 2.", "I find 2 × 6 and 3 × 4.", "So 12 has 4 factors."},
			Explanation:    "The first number to try is 1, which pairs with 12.",
			Distractors:    []string{"The first number to try is 0.", "Only even numbers need to be tried."},
			Correction:     item.Scaffold{Prompt: "How many factors does 12 have?", Key: "6"},
			WorkedSolution: []string{"The factors are 1, 2, 3, 4, 6 and 12.", "That is 6 factors."},
		}},
	}
}

func defineLastDigitDecides() item.Misconception {
	return item.Misconception{
		ID: LastDigitDecides, Name: "Tests every divisor by the last digit", Family: factorsFamily, Prior: .15, Causes: newOvergeneralizationCauses(),
		ParentDescription: "the last digit is the test for any divisor, so 23 is divisible by 3",
		DefaultFeedback:   "The last digit is enough only for testing two, five and ten.",
		ReteachSteps: []string{
			"Shade the multiples of 5 on a hundred chart, then the multiples of 3. Only the fives make columns.",
			"List the last digits of the multiples of 3. Every digit appears, so the last digit tells us nothing.",
			"Add the digits of several shaded numbers, and of 13 and 23. Ask what the group notices.",
			"Pupils test 143, 141 and 219 by adding digits, then check by dividing.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Omar", Problem: "Is 43 divisible by 3?", ErrorIndex: 1,
			Steps:          []string{"43 ends in 3.", "A number that ends in 3 is divisible by 3.", "So 43 is divisible by 3."},
			Explanation:    "The test for 3 uses the digit sum, not the last digit.",
			Distractors:    []string{"The test for 3 uses the first digit.", "Odd numbers are never divisible by 3."},
			Correction:     item.Scaffold{Prompt: "Is 43 divisible by 3?", Options: []string{"Yes", "No"}, Key: "No"},
			WorkedSolution: []string{"4 + 3 = 7, which is not a multiple of 3.", "No, 43 is not divisible by 3."},
		}, {
			CharacterName: "Ava", Problem: "Is 132 divisible by 4?", ErrorIndex: 0,
			Steps:          []string{"I only need to look at the last digit.", "4 does not go into 2.", "So 132 is not divisible by 4."},
			Explanation:    "The test for 4 uses the last two digits.",
			Distractors:    []string{"The test for 4 adds the digits.", "Every even number is divisible by 4."},
			Correction:     item.Scaffold{Prompt: "Is 132 divisible by 4?", Options: []string{"Yes", "No"}, Key: "Yes"},
			WorkedSolution: []string{"132 ends in 32, and 8 × 4 = 32.", "Yes, 132 is divisible by 4."},
		}},
	}
}

func defineCommonMultipleIsProduct() item.Misconception {
	return item.Misconception{
		ID: CommonMultipleIsProduct, Name: "Multiplies to find the lowest common multiple", Family: factorsFamily, Prior: .2, Causes: newOvergeneralizationCauses(),
		ParentDescription: "the lowest common multiple is always the two numbers multiplied, so for 4 and 6 it is 24",
		DefaultFeedback:   "That is a multiple of both. Is there a smaller one?",
		ReteachSteps: []string{
			"Build one train of 4-rods and one of 6-rods, side by side. Stop when they first match.",
			"Keep going to 24. It is a common multiple, but not the first.",
			"Try 3 and 5, then 6 and 9. Ask when multiplying works: only when the numbers share no factor but 1.",
			"Pupils find the lowest common multiple of 8 and 12 by counting in twelves and testing each.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Leo", Problem: "Find the lowest common multiple of 6 and 8.", ErrorIndex: 2,
			Steps:          []string{"6 × 8 = 48", "6 and 8 both go into 48.", "So 48 is the lowest common multiple."},
			Explanation:    "48 is a common multiple, but Leo did not check for a smaller one.",
			Distractors:    []string{"Leo should add 6 and 8.", "Leo needs a number that goes into 6 and 8."},
			Correction:     item.Scaffold{Prompt: "What is the lowest common multiple of 6 and 8?", Key: "24"},
			WorkedSolution: []string{"Count by 8s: 8, 16, 24.", "The first that 6 goes into is 24."},
		}, {
			CharacterName: "Hana", Problem: "Find the lowest common multiple of 10 and 15.", ErrorIndex: 0,
			Steps:          []string{"Multiplying the numbers always gives the lowest one.", "10 × 15 = 150", "The answer is 150."},
			Explanation:    "10 and 15 share a factor, so their multiples meet sooner.",
			Distractors:    []string{"The lowest one is always the larger number.", "The lowest one is always the two numbers added."},
			Correction:     item.Scaffold{Prompt: "What is the lowest common multiple of 10 and 15?", Key: "30"},
			WorkedSolution: []string{"Count by 15s: 15, 30.", "The first that 10 goes into is 30."},
		}},
	}
}
