package placevalue

import "foothold/internal/curriculum/item"

func defineStepsAreOnes() item.Misconception {
	return item.Misconception{
		ID: StepsAreOnes, Name: "Counts every step on a line as one", Prior: .12,
		ParentDescription: "each mark on a number line is one more, so 3 steps along a line from 200 to 300 is 203",
		DefaultFeedback:   "Steps on a line are not always ones. Check that your counting lands on the last number.",
		ReteachSteps: []string{
			"Draw a line of ten steps from 200 to 300. Count along it by ones together, and see that you reach only 210.",
			"Ask for other counts to try. Test each until one lands on 300.",
			"Keep the line and change the end to 220, then 250. Find the step each time by sharing the gap among ten.",
			"Pupils read three marks on a measuring jug, saying first what one step is worth.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Ava", Problem: "A line has 10 equal steps from 400 to 500. What number is 3 steps from the start?", ErrorIndex: 1,
			Steps:          []string{"I start at 400.", "Each step is worth 1.", "I count 401, 402, 403."},
			Explanation:    "Ten steps of 1 would reach only 410, not 500.",
			Distractors:    []string{"The counting should start from 0.", "Each step is worth 100."},
			Correction:     item.Scaffold{Prompt: "What number is 3 steps from 400 on this line?", Key: "430"},
			WorkedSolution: []string{"10 equal steps cover 100, so each step is 10.", "Count on: 410, 420, 430."},
		}, {
			CharacterName: "Dev", Problem: "A line has 5 equal steps from 30 to 40. What number is 4 steps from the start?", ErrorIndex: 2,
			Steps:          []string{"The line starts at 30.", "I need to go 4 steps.", "So I add 4 and get 34."},
			Explanation:    "Five steps cover 10, so each step is worth 2.",
			Distractors:    []string{"Dev should take 4 away from 40.", "Each step is worth 5."},
			Correction:     item.Scaffold{Prompt: "What number is 4 steps from 30 on this line?", Key: "38"},
			WorkedSolution: []string{"5 equal steps cover 10, so each step is 2.", "Count on: 32, 34, 36, 38."},
		}},
	}
}

func defineAlwaysRoundsDown() item.Misconception {
	return item.Misconception{
		ID: AlwaysRoundsDown, Name: "Always rounds down", Prior: .12,
		ParentDescription: "rounding just turns the last digits into zeros, so 68 rounds to 60",
		DefaultFeedback:   "Rounding finds the closest one, and that can be above the number.",
		ReteachSteps: []string{
			"Mark 60 and 70 on the floor, ten paces apart. A pupil stands on 68 and walks to the closer end.",
			"Repeat with 62, 67 and 65. Agree that halfway goes up.",
			"For 381, sketch a line with the hundred below, the hundred above and halfway. Then mark the number.",
			"Each pupil writes one number that rounds up to 500 and one that rounds down to it.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Noah", Problem: "Round 78 to the nearest ten.", ErrorIndex: 1,
			Steps:          []string{"78 is between 70 and 80.", "It starts with 7, so it is closer to 70.", "The answer is 70."},
			Explanation:    "78 is past 75, which is halfway, so it is closer to the ten above.",
			Distractors:    []string{"78 is between 60 and 70.", "Rounding always goes up."},
			Correction:     item.Scaffold{Prompt: "Round 78 to the nearest ten.", Key: "80"},
			WorkedSolution: []string{"Halfway between 70 and 80 is 75.", "78 is past halfway, so it rounds up to 80."},
		}, {
			CharacterName: "Linh", Problem: "Round 391 to the nearest hundred.", ErrorIndex: 0,
			Steps:          []string{"To round, I always keep the hundreds digit as it is.", "The other digits become zeros.", "The answer is 300."},
			Explanation:    "The hundreds digit goes up when the number has reached halfway to the next hundred.",
			Distractors:    []string{"The tens digit is the one to keep.", "The ones digit decides which way to round."},
			Correction:     item.Scaffold{Prompt: "Round 391 to the nearest hundred.", Key: "400"},
			WorkedSolution: []string{"Halfway between 300 and 400 is 350.", "391 is past halfway, so it rounds up to 400."},
		}},
	}
}

func defineRoundsInStages() item.Misconception {
	return item.Misconception{
		ID: RoundsInStages, Name: "Rounds one place at a time", Prior: .08,
		ParentDescription: "you round each place in turn, so 347 becomes 350 and then 400",
		DefaultFeedback:   "Round just once, from the number you were given.",
		ReteachSteps: []string{
			"Show 347 rounded to 350 and then to 400. Ask whether 347 really is closer to 400 than to 300.",
			"Mark 300, 350, 400 and 347 on a line. Work out both distances: 47 and 53.",
			"Point out that the first rounding moved the number to halfway. Only the number we started with counts.",
			"Pupils round 648, 2460 and 1495 to their first place, writing the halfway number first.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Eli", Problem: "Round 246 to the nearest hundred.", ErrorIndex: 0,
			Steps:          []string{"First I round 246 to 250.", "250 is halfway, so it goes up.", "The answer is 300."},
			Explanation:    "Rounding to tens first moves the number. 246 itself is before halfway.",
			Distractors:    []string{"246 to the nearest ten is 240.", "Halfway numbers go down."},
			Correction:     item.Scaffold{Prompt: "Round 246 to the nearest hundred.", Key: "200"},
			WorkedSolution: []string{"Halfway between 200 and 300 is 250.", "246 is before halfway, so it rounds down to 200."},
		}, {
			CharacterName: "Priya", Problem: "Round 5470 to the nearest thousand.", ErrorIndex: 1,
			Steps:          []string{"5470 is between 5000 and 6000.", "The 7 turns the 4 into a 5, so I use 5500.", "That rounds up to 6000."},
			Explanation:    "It is 5470 that must be compared with halfway, and it is less than 5500.",
			Distractors:    []string{"5470 is between 4000 and 5000.", "The 7 should turn the 4 into a 3."},
			Correction:     item.Scaffold{Prompt: "Round 5470 to the nearest thousand.", Key: "5000"},
			WorkedSolution: []string{"Halfway between 5000 and 6000 is 5500.", "5470 is before halfway, so it rounds down to 5000."},
		}},
	}
}
