package multiplydivide

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

const family item.Family = "equal groups"

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{defineAddsTheFactors(), defineSubtractsOnce(), defineCountsZerosOnce(), defineStopsDividingEarly(), defineAlwaysDropsRemainder()}
}

func newCountsInOnesCauses() []item.Cause {
	return []item.Cause{{Name: "counts in ones, not in groups", Prior: .15}}
}

func newRoteProcedureCauses() []item.Cause {
	return []item.Cause{{Name: "follows steps without picturing the amounts", Prior: .2}}
}

func defineAddsTheFactors() item.Misconception {
	return item.Misconception{
		ID: buggyrules.AddsTheFactors, Name: buggyrules.GetName(buggyrules.AddsTheFactors), Family: family, Prior: .08, Causes: newCountsInOnesCauses(),
		ParentDescription: "the two numbers are just added, so 4 groups of 3 is 7",
		DefaultFeedback:   "One number counts the groups. The other says how many are in every group.",
		ReteachSteps: []string{
			"Put out 4 plates with 3 counters on each. Ask what the 4 counts and what the 3 counts.",
			"Count every counter. Beside the plates, show 4 + 3 with counters, and compare.",
			"Write 3 + 3 + 3 + 3, then 4 × 3, and read it as \"4 groups of 3\".",
			"Call out 5 + 2, 5 × 2, 3 × 6 and 3 + 6. Pupils build each one before answering.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Jack", Problem: "There are 5 bags with 3 apples in each. How many apples are there?", ErrorIndex: 2,
			Steps:          []string{"There are 5 bags.", "Each bag has 3 apples.", "So there are 5 + 3 = 8 apples."},
			Explanation:    "That adds bags to apples. There are 3 apples in every one of the 5 bags.",
			Distractors:    []string{"Jack should take 3 away from 5.", "5 + 3 is not 8."},
			Correction:     item.Scaffold{Prompt: "How many apples are in 5 bags of 3?", Key: "15"},
			WorkedSolution: []string{"Count by 3s: 3, 6, 9, 12, 15.", "5 × 3 = 15"},
		}, {
			CharacterName: "Mei", Problem: "6 × 4", ErrorIndex: 0,
			Steps:          []string{"This means 6 and 4 more.", "I count on: 7, 8, 9, 10.", "The answer is 10."},
			Explanation:    "6 × 4 means 6 groups of 4.",
			Distractors:    []string{"It means 6 take away 4.", "The counting should start at 6."},
			Correction:     item.Scaffold{Prompt: "What is 6 × 4?", Key: "24"},
			WorkedSolution: []string{"Count by 4s: 4, 8, 12, 16, 20, 24.", "6 × 4 = 24"},
		}},
	}
}

func defineSubtractsOnce() item.Misconception {
	return item.Misconception{
		ID: buggyrules.SubtractsOnce, Name: buggyrules.GetName(buggyrules.SubtractsOnce), Family: family, Prior: .08, Causes: newCountsInOnesCauses(),
		ParentDescription: "sharing is taking away once, so 12 shared among 3 is 9",
		DefaultFeedback:   "That takes away just one group. Keep going until nothing is left.",
		ReteachSteps: []string{
			"Share 12 counters among 3 pupils. Stop after one round: 9 are left. Ask whether the sharing is finished.",
			"Finish it. Ask what each pupil got, and whether three people could each get 9.",
			"Jump back from 12 in threes on a number line, and count the jumps.",
			"Pupils act out 15 − 5 and 15 ÷ 5, then make up a story for each.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Luca", Problem: "Share 20 cards equally among 4 children. How many does each get?", ErrorIndex: 1,
			Steps:          []string{"There are 20 cards and 4 children.", "Sharing is giving away, so I do 20 − 4.", "Each child gets 16."},
			Explanation:    "20 − 4 gives each child just one card. All 20 have to be shared.",
			Distractors:    []string{"Sharing means adding.", "Luca should do 4 − 20."},
			Correction:     item.Scaffold{Prompt: "How many cards does each child get?", Key: "5"},
			WorkedSolution: []string{"Each round uses 4 cards: 4, 8, 12, 16, 20.", "20 ÷ 4 = 5"},
		}, {
			CharacterName: "Nina", Problem: "18 eggs go into boxes of 6. How many boxes are needed?", ErrorIndex: 2,
			Steps:          []string{"I fill one box with 6 eggs.", "That leaves 12 eggs.", "So I need 12 boxes."},
			Explanation:    "The 12 counts eggs that still need packing, not boxes.",
			Distractors:    []string{"There should be 24 eggs left.", "Nina forgot the first box, so it is 13."},
			Correction:     item.Scaffold{Prompt: "How many boxes of 6 hold 18 eggs?", Key: "3"},
			WorkedSolution: []string{"Count by 6s: 6, 12, 18.", "18 ÷ 6 = 3"},
		}},
	}
}

func defineCountsZerosOnce() item.Misconception {
	return item.Misconception{
		ID: buggyrules.CountsZerosOnce, Name: buggyrules.GetName(buggyrules.CountsZerosOnce), Family: family, Prior: .15, Causes: newRoteProcedureCauses(),
		ParentDescription: "an answer has just as many zeros as the question, so 50 × 40 is 200",
		DefaultFeedback:   "A zero may belong to the number itself. Check what each digit of your answer is worth.",
		ReteachSteps: []string{
			"Work out 3 × 40 as 3 × 4 tens, which is 12 tens. Build it with tens blocks.",
			"Do the same for 5 × 40. It is 20 tens. Trade the blocks and read the total.",
			"Underline the 20 in 200. Ask which zero came from the fact and which from the tens.",
			"Pupils do 6 × 50, 50 × 80 and 300 ÷ 5, saying the place names and underlining the fact.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Tariq", Problem: "5 × 60", ErrorIndex: 2,
			Steps:          []string{"5 × 6 = 30", "60 has one zero.", "30 already has one zero, so the answer is 30."},
			Explanation:    "The zero in 30 comes from 5 × 6. The answer is 30 tens.",
			Distractors:    []string{"5 × 6 is 35.", "The answer should have no zeros."},
			Correction:     item.Scaffold{Prompt: "What is 5 × 60?", Key: "300"},
			WorkedSolution: []string{"5 × 6 tens = 30 tens", "30 tens = 300"},
		}, {
			CharacterName: "Grace", Problem: "40 × 50", ErrorIndex: 0,
			Steps:          []string{"There are two zeros, so the answer has exactly two zeros.", "4 × 5 = 20", "The answer is 200."},
			Explanation:    "4 × 5 makes a zero of its own. The answer is 20 hundreds.",
			Distractors:    []string{"The answer should have just one zero.", "Grace should add 4 and 5."},
			Correction:     item.Scaffold{Prompt: "What is 40 × 50?", Key: "2000"},
			WorkedSolution: []string{"Tens times tens make hundreds, and 4 × 5 = 20.", "20 hundreds = 2000"},
		}},
	}
}

func defineStopsDividingEarly() item.Misconception {
	return item.Misconception{
		ID: buggyrules.StopsDividingEarly, Name: buggyrules.GetName(buggyrules.StopsDividingEarly), Family: family, Prior: .08, Causes: newRoteProcedureCauses(),
		ParentDescription: "any amount can be left over, so 23 ÷ 4 is 4 r 7",
		DefaultFeedback:   "Look at what is left over. Could you make another group from it?",
		ReteachSteps: []string{
			"Put 23 counters into groups of 4, but stop at 4 groups. Ask whether you have finished.",
			"Make the last group. Write 4 r 7 and 5 r 3, and ask which tells the whole story.",
			"Divide 20, 21, 22, 23 and 24 by 4. List the remainders, and ask why 4 never appears.",
			"Pupils check three worked divisions by comparing each remainder with the group size.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Ari", Problem: "33 ÷ 5", ErrorIndex: 0,
			Steps:          []string{"The most groups of 5 that fit is 5, which uses 25.", "33 − 25 = 8", "The answer is 5 r 8."},
			Explanation:    "Another group of 5 fits. A remainder must be less than 5.",
			Distractors:    []string{"5 groups of 5 is not 25.", "A remainder must be more than 5."},
			Correction:     item.Scaffold{Prompt: "How many whole groups of 5 are in 33?", Key: "6"},
			WorkedSolution: []string{"6 × 5 = 30, with 3 left over.", "33 ÷ 5 = 6 r 3"},
		}, {
			CharacterName: "Chloe", Problem: "What is the remainder when 29 is divided by 3?", ErrorIndex: 2,
			Steps:          []string{"8 × 3 = 24", "29 − 24 = 5", "So the remainder is 5."},
			Explanation:    "There is another group of 3 in the 5 left over.",
			Distractors:    []string{"The remainder is the 8.", "Chloe should add 24 and 29."},
			Correction:     item.Scaffold{Prompt: "What is the remainder when 29 is divided by 3?", Key: "2"},
			WorkedSolution: []string{"9 × 3 = 27", "29 − 27 = 2"},
		}},
	}
}

func defineAlwaysDropsRemainder() item.Misconception {
	return item.Misconception{
		ID: buggyrules.AlwaysDropsRemainder, Name: buggyrules.GetName(buggyrules.AlwaysDropsRemainder), Family: family, Prior: .2, Causes: newRoteProcedureCauses(),
		ParentDescription: "the remainder never matters, so 14 people need only 3 cars that hold 4 each",
		DefaultFeedback:   "Some are left over. What happens to them in this story?",
		ReteachSteps: []string{
			"Seat 14 counters in paper cars of 4. Offer only 3 cars, and ask who is left behind.",
			"Pack 14 counters in boxes of 4 to sell. Ask why 3 is the right answer this time.",
			"Cut a 14 cm strip into 4 equal pieces and measure one. Here the remainder is shared.",
			"Pairs write two stories for 23 ÷ 5: one with the answer 4, and one with the answer 5.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Sione", Problem: "26 children go on a trip. Each van holds 8. How many vans are needed?", ErrorIndex: 1,
			Steps:          []string{"26 ÷ 8 = 3 r 2", "The remainder does not matter.", "3 vans are needed."},
			Explanation:    "The remainder is 2 children, and they need a van too.",
			Distractors:    []string{"The remainder is the number of vans.", "The remainder means 2 more vans."},
			Correction:     item.Scaffold{Prompt: "How many vans are needed?", Key: "4"},
			WorkedSolution: []string{"3 vans hold 24 children, and 2 children are left.", "So 4 vans are needed."},
		}, {
			CharacterName: "Lily", Problem: "A book has 45 pages. Lily reads 10 a night. How many nights will it take?", ErrorIndex: 2,
			Steps:          []string{"I need the number of tens in 45.", "45 ÷ 10 = 4 r 5", "So it takes 4 nights."},
			Explanation:    "After 4 nights there are still 5 pages to read.",
			Distractors:    []string{"Lily should multiply 45 by 10.", "Lily should add the 4 and the 5."},
			Correction:     item.Scaffold{Prompt: "How many nights will it take?", Key: "5"},
			WorkedSolution: []string{"4 nights is 40 pages, with 5 pages to go.", "So it takes 5 nights."},
		}},
	}
}
