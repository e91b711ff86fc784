package factors

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

func defineOddMeansPrime() item.Misconception {
	return item.Misconception{
		ID: OddMeansPrime, Name: "Takes odd numbers to be prime", Family: primesFamily, Prior: .2, Causes: newOvergeneralizationCauses(),
		ParentDescription: "every odd number is prime, so 21 is prime",
		DefaultFeedback:   "Odd numbers can have other factors too. Try dividing by small odd numbers.",
		ReteachSteps: []string{
			"Give pairs 7, 9, 11 and 15 counters. Ask which can make a rectangle with more than one row.",
			"Agree that odd means no factor of 2, while prime means no factors but 1 and itself.",
			"Sort 2, 9, 13, 21, 23 and 27 into overlapping hoops for odd and prime.",
			"Pupils test 39, 41 and 49 by trying 2, 3, 5 and 7 in turn.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Finn", Problem: "Is 27 prime?", ErrorIndex: 2,
			Steps:          []string{"27 is odd.", "So 2 is not a factor.", "That means 27 is prime."},
			Explanation:    "Finn tested only 2. Another number might go into 27.",
			Distractors:    []string{"27 is even.", "Primes have only one digit."},
			Correction:     item.Scaffold{Prompt: "What is the smallest factor of 27, apart from 1?", Key: "3"},
			WorkedSolution: []string{"3 × 9 = 27", "27 has a factor of 3, so it is not prime."},
		}, {
			CharacterName: "Zara", Problem: "What is the first prime after 31?", ErrorIndex: 0,
			Steps:          []string{"The primes are the odd numbers.", "The next odd number is 33.", "So the answer is 33."},
			Explanation:    "Some odd numbers have other factors, such as 3 × 11.",
			Distractors:    []string{"The primes are the even numbers.", "Every prime ends in 1."},
			Correction:     item.Scaffold{Prompt: "What is the first prime after 31?", Key: "37"},
			WorkedSolution: []string{"32, 34 and 36 are even. 33 = 3 × 11 and 35 = 5 × 7.", "The first prime is 37."},
		}},
	}
}

func defineStopsBeforePrimes() item.Misconception {
	return item.Misconception{
		ID: StopsBeforePrimes, Name: "Stops factorising too soon", Family: primesFamily, Prior: .2, Causes: newVocabularyCauses(),
		ParentDescription: "any factors will do as prime factors, so 36 is 2 × 2 × 9",
		DefaultFeedback:   "Check each factor. Can any of them be split again?",
		ReteachSteps: []string{
			"Start three factor trees for 36, from 4 × 9, 6 × 6 and 2 × 18. Ask why they disagree.",
			"At each branch ask whether the number is prime. Circle it if so, and split it if not.",
			"Compare the circled numbers. Finished trees always agree.",
			"Pupils finish 60 = 4 × 15 and 90 = 2 × 5 × 9, and check by multiplying.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Kai", Problem: "Write 54 as a product of primes.", ErrorIndex: 2,
			Steps:          []string{"54 = 2 × 27", "27 = 3 × 9", "So the primes are 2 × 3 × 9."},
			Explanation:    "9 is not prime. It splits into 3 × 3.",
			Distractors:    []string{"2 is not prime.", "The product needs a 1 in it."},
			Correction:     item.Scaffold{Prompt: "Which is 54 as a product of primes?", Options: []string{"6 × 3 × 3", "2 × 3 × 3 × 3", "2 × 3 × 3"}, Key: "2 × 3 × 3 × 3"},
			WorkedSolution: []string{"9 = 3 × 3", "54 = 2 × 3 × 3 × 3"},
		}, {
			CharacterName: "Ruby", Problem: "What is the largest prime factor of 70?", ErrorIndex: 1,
			Steps:          []string{"70 = 2 × 35", "I have a pair, so I can stop.", "The largest prime factor is 35."},
			Explanation:    "35 is not prime, so it must be split again.",
			Distractors:    []string{"The largest prime factor is 70 itself.", "Ruby should choose the smaller number."},
			Correction:     item.Scaffold{Prompt: "What is the largest prime factor of 70?", Key: "7"},
			WorkedSolution: []string{"70 = 2 × 5 × 7", "The largest of those primes is 7."},
		}},
	}
}

func defineRootIsHalf() item.Misconception {
	return item.Misconception{
		ID: buggyrules.RootIsHalf, Name: buggyrules.GetName(buggyrules.RootIsHalf), Family: primesFamily, Prior: .15, Causes: newVocabularyCauses(),
		ParentDescription: "a square root is half of the number, so √36 is 18",
		DefaultFeedback:   "A square root is multiplied by itself to make the number, not doubled.",
		ReteachSteps: []string{
			"Arrange 36 tiles in a square, and count along one side.",
			"Ask how many tiles a square with a side of 18 would need.",
			"List the squares to 144 beside their sides. Read the list both ways, as squares and as roots.",
			"Pupils find √64 and √100, and check each by multiplying it by itself.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Noah", Problem: "√16", ErrorIndex: 0,
			Steps:          []string{"I need the number that doubles to make 16.", "8 + 8 = 16", "The answer is 8."},
			Explanation:    "A square root is multiplied by itself, not added to itself.",
			Distractors:    []string{"Noah should multiply 16 by itself.", "Noah should take 2 away from 16."},
			Correction:     item.Scaffold{Prompt: "What is √16?", Key: "4"},
			WorkedSolution: []string{"4 × 4 = 16", "So √16 = 4."},
		}, {
			CharacterName: "Linh", Problem: "A square has an area of 100 square metres. How long is each side?", ErrorIndex: 1,
			Steps:          []string{"The side is √100.", "To find that, I halve 100.", "Each side is 50 m."},
			Explanation:    "Halving does not undo squaring: 50 × 50 is far more than 100.",
			Distractors:    []string{"Linh should divide by 4, for the four sides.", "Linh should double 100."},
			Correction:     item.Scaffold{Prompt: "What is √100?", Key: "10"},
			WorkedSolution: []string{"10 × 10 = 100", "Each side is 10 m."},
		}},
	}
}
