package integers

import "foothold/internal/curriculum/item"

// SwapsCoordinates reads a point up first and across second.
const SwapsCoordinates item.MisconceptionID = "swaps-coordinates"

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{{
		ID: SwapsCoordinates, Name: "Swaps the coordinates", Family: "coordinates", Prior: .2,
		ParentDescription: "the first coordinate goes up or down, so (3, −2) is 3 up and 2 left",
		DefaultFeedback:   "The first number goes across. The second goes up or down.",
		ReteachSteps: []string{
			"Mark axes on the floor. Send one child to (1, 3) and another to (3, 1). Ask why an order has to be agreed.",
			"Give the rule: carry the ladder along the ground before you climb it.",
			"Children write x and y above each pair, and trace the across move with a finger before going up or down.",
			"Plot (−2, 4) and (4, −2) on paper, and describe both trips from the origin in words.",
			"Finish in pairs: one child calls four points, the other plots them, and they compare shapes.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Marlo", Problem: "Start at (0, 0). Go 4 up and 2 left. Which point are you at?",
			Steps:      []string{"4 up is 4.", "2 left is −2.", "So the point is (4, −2)."},
			ErrorIndex: 2, Explanation: "The across number is written first, whichever move you made first.",
			Distractors:    []string{"The smaller number is always written first.", "Going left should be positive."},
			Correction:     item.Scaffold{Prompt: "Which point is it?", Options: []string{"(2, 4)", "(−2, 4)", "(−4, 2)"}, Key: "(−2, 4)"},
			WorkedSolution: []string{"Across comes first: 2 left is −2.", "Then 4 up is 4, so the point is (−2, 4)."},
		}, {
			CharacterName: "Bo", Problem: "Start at (1, 5). Go 3 left. Which point are you at?",
			Steps:      []string{"Going left changes the second number.", "5 − 3 = 2.", "So the point is (1, 2)."},
			ErrorIndex: 0, Explanation: "Left and right change the first number.",
			Distractors:    []string{"Going left changes both numbers.", "Going left makes the second number bigger."},
			Correction:     item.Scaffold{Prompt: "Which point is it?", Options: []string{"(−2, 5)", "(4, 5)", "(−2, 2)"}, Key: "(−2, 5)"},
			WorkedSolution: []string{"3 left of 1 is −2.", "The height stays the same, so the point is (−2, 5)."},
		}},
	}}
}
