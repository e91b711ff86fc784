package earlynumber

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// Misconceptions about adding and taking away within 100.
const (
	AddsWholeToPart item.MisconceptionID = "adds-the-whole-to-a-part"
)

const addingFamily item.Family = "counting on and back"

func listAddingMisconceptions() []item.Misconception {
	return []item.Misconception{defineCountsStartNumber(), defineJumpsTensAsOnes(), defineAddsWholeToPart()}
}

func defineCountsStartNumber() item.Misconception {
	return item.Misconception{
		ID: buggyrules.CountsStartNumber, Name: buggyrules.GetName(buggyrules.CountsStartNumber), Family: addingFamily, Prior: .2,
		ParentDescription: "counting on starts with the number you already have, so 8 + 3 is “8, 9, 10”",
		DefaultFeedback:   "Count the jumps, not the number where you start.",
		ReteachSteps: generator.FormatReteachSteps("a number track on the floor, a cup and counters.",
			"Stand a child on 8 and ask for 8 + 1. If the first count is “8”, has the child moved?",
			"Hide 8 counters in the cup and say “8 in here”. Drop in 3 more, saying one new number for each: 9, 10, 11. Step it on the track, on and back.",
			"Work out 7 + 2 (9), 9 + 4 (13) and 12 − 3 (9).", "Work out 8 + 4 (12)."),
		Examples: generator.ListExamples(
			newQuestionExample("Wren", "What is 8 + 3?").WithDiagram(diagram.NewTenFrames(8, 3)).
				WithSteps("I have 8.", "!I count on three: 8, 9, 10.", "It is 10.").
				WithExplanation("The first new number is 9.", "We should count back.", "We should count on four numbers.").
				WithCorrection("11", "Count on: 9, 10, 11.", "8 + 3 = 11"),
			newQuestionExample("Tully", "What is 12 − 3?").WithDiagram(diagram.NewTenFrames(12)).
				WithSteps("!I count back three: 12, 11, 10.", "I stop at 10.", "It is 10.").
				WithExplanation("One jump back lands on 11.", "We should count on.", "We should start at 3.").
				WithCorrection("9", "Count back: 11, 10, 9.", "12 − 3 = 9")),
	}
}

func defineJumpsTensAsOnes() item.Misconception {
	return item.Misconception{
		ID: buggyrules.JumpsTensAsOnes, Name: buggyrules.GetName(buggyrules.JumpsTensAsOnes), Family: addingFamily, Prior: .15,
		ParentDescription: "the 2 in 20 is just 2, so 34 + 20 is 36",
		DefaultFeedback:   "Some of that number is tens. Jump by tens first.",
		ReteachSteps: generator.FormatReteachSteps("base-ten blocks and a hundred chart.",
			"Write 34 + 2 and 34 + 20. Can both be 36? Hand over 2 ones, then 2 rods.",
			"Add one rod at a time to 34, and move a counter down the chart: 44, 54. Ask which digit changes. Take the rods away again.",
			"Work out 25 + 30 (55), 41 + 23 (64) and 68 − 20 (48).", "Work out 53 + 40 (93)."),
		Examples: generator.ListExamples(
			newQuestionExample("Pip", "What is 34 + 20?").WithDiagram(diagram.NewBlocks(34, 20).Combine()).
				WithSteps("I start at 34.", "!I count on 2: 35, 36.", "It is 36.").
				WithExplanation("20 is 2 tens.", "We should start at 30.", "We should count back 2.").
				WithCorrection("54", "34 + 10 = 44", "44 + 10 = 54"),
			newQuestionExample("Indi", "What is 57 − 30?").WithDiagram(diagram.NewBlocks(57)).
				WithSteps("I make 57.", "It has 5 tens and 7 ones.", "!I take 3 small cubes to get 54.").
				WithExplanation("We need to take 3 rods.", "57 has 7 tens.", "We need to add 3 small cubes.").
				WithCorrection("27", "Take 3 tens from 5 tens.", "57 − 30 = 27")),
	}
}

func defineAddsWholeToPart() item.Misconception {
	return item.Misconception{
		ID: AddsWholeToPart, Name: "Adds the whole to a part", Family: addingFamily, Prior: .2,
		ParentDescription: "you always add the two numbers you can see, so if the whole is 12 and one part is 5, the other is 17",
		DefaultFeedback:   "A part is smaller than the whole.",
		ReteachSteps: generator.FormatReteachSteps("12 counters, a bowl and paper strips.",
			"Count 12 counters, and hide all but 5. Could 17 be under the bowl?",
			"Label a strip 12 and tear it in two. Label one piece 5. Lay the pieces on another whole strip, and take the known piece away.",
			"Find the other part: whole 10, part 4 (6); whole 15, part 5 (10); whole 30, part 20 (10).", "The whole is 14 and a part is 6. Find the other (8)."),
		Examples: generator.ListExamples(
			newQuestionExample("Remy", "What is the missing part?").WithDiagram(partWhole{7, 5}.buildBar(unknownFirst)).
				WithSteps("The whole is 12.", "One part is 5.", "!I add them to get 17.").
				WithExplanation("A part must be less than 12.", "The whole is 5.", "The two parts must be the same size.").
				WithCorrection("7", "Take the part from the whole.", "12 − 5 = 7"),
			newQuestionExample("Otis", "What is the missing part?").WithDiagram(partWhole{30, 20}.buildBar(unknownFirst)).
				WithSteps("!50 and 20 are the two parts.", "50 + 20 = 70", "It is 70.").
				WithExplanation("50 is the whole bar.", "50 + 20 is 52.", "20 is the whole of the bar.").
				WithCorrection("30", "Take the part from the whole.", "50 − 20 = 30")),
	}
}
