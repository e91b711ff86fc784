package expressions

import "foothold/internal/curriculum/item"

// AnswerComesNext reads the equals sign as an order to calculate.
const AnswerComesNext item.MisconceptionID = "equals-means-answer-next"

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{{
		ID: AnswerComesNext, Name: "Reads = as \"the answer comes next\"", Family: "equals sign", Prior: .35,
		ParentDescription: "the equals sign means \"write the answer here\", so the box in 8 + 4 = □ + 5 is 12 or 17",
		DefaultFeedback:   "The equals sign means \"is the same as\". Both sides must be worth the same.",
		ReteachSteps: []string{
			"Vote true or false on 7 = 7, 7 = 3 + 4 and 3 + 4 = 5 + 2. Let children argue before you settle each.",
			"Put 8 and 4 cubes on one pan of a balance and 5 on the other. Try adding 12, then find what does balance.",
			"Read each sentence aloud, saying \"is the same as\" for the equals sign.",
			"Children ring each side, write its value underneath, and only then fill the box.",
			"Finish with 9 + 6 = □ + 7 and 4 × 6 = □ × 8. Check each by working out both sides.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Wren", Problem: "Find the missing number: 7 + 6 = □ + 4",
			Steps:      []string{"7 + 6 makes 13.", "The answer goes after the equals sign, so the box is 13.", "I write 13 + 4 on the right."},
			ErrorIndex: 1, Explanation: "The whole right side must make 13, not just the box.",
			Distractors:    []string{"The 4 should be added to the 13 as well.", "The box should match the first number."},
			Correction:     item.Scaffold{Prompt: "What number goes in the box?", Key: "9"},
			WorkedSolution: []string{"The left side is 7 + 6 = 13.", "9 + 4 = 13 too, so the missing number is 9."},
		}, {
			CharacterName: "Otis", Problem: "Find the missing number: 5 + 3 = 2 + □",
			Steps:      []string{"The box is for the total of all the numbers.", "5 + 3 + 2 makes 10.", "The missing number is 10."},
			ErrorIndex: 0, Explanation: "The box has to make the two sides the same.",
			Distractors:    []string{"The box is for the total of just the first two numbers.", "The numbers should be multiplied."},
			Correction:     item.Scaffold{Prompt: "What number goes in the box?", Key: "6"},
			WorkedSolution: []string{"The left side is 5 + 3 = 8.", "2 + 6 = 8 too, so the missing number is 6."},
		}},
	}}
}
