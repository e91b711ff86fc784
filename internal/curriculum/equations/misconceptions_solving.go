package equations

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const solvingFamily item.Family = "solving equations"

var noInverseCause = item.Cause{Name: "does not think of undoing an operation", Prior: 0.25}

var noBalanceCause = item.Cause{Name: "does not see an equation as a balance", Prior: 0.25}

func defineRepeatsOperation() item.Misconception {
	return item.Misconception{
		ID: RepeatsOperation, Name: "Repeats the operation that should be undone", Family: solvingFamily, Prior: 0.3,
		Causes:            []item.Cause{noInverseCause},
		ParentDescription: "the sign in the question tells you what to do, so the missing number in □ + 5 = 12 is 17",
		DefaultFeedback:   "The sign shows what was done to the missing number. Use the opposite operation to undo it.",
		ReteachSteps: generator.FormatReteachSteps("a cup and counters.",
			"Write □ + 5 = 12. If someone says 17, put 17 in the cup, add 5 and count. Do the same with □ ÷ 3 = 6 and the answer 2.",
			"Draw the missing number, an arrow marked + 5, and 12. Ask how to travel back along the arrow. List the pairs that undo each other, and always put the answer back in to check.",
			"Draw the arrow back, solve and check: □ − 7 = 9 (16), □ × 4 = 36 (9), □ ÷ 5 = 10 (50).",
			"Solve □ ÷ 4 = 8. (32)"),
		Examples: generator.ListExamples(
			generator.NewExample("Pip", "Find the missing number: □ ÷ 4 = 12", "What is the missing number?").
				WithDiagram(diagram.NewFlow(diagram.Unknown).AddStep("÷ 4", "12")).
				WithSteps("Some number was divided by 4 to make 12.", "!I see ÷, so I work out 12 ÷ 4.", "The missing number is 3.").
				WithExplanation("Multiplying undoes a division.",
					"The 4 should be divided by the 12.", "Adding 4 undoes it.").
				WithCorrection("48", "12 × 4 = 48.", "Check: 48 ÷ 4 = 12."),
			generator.NewExample("Remy", "Find the missing number: □ × 5 = 35", "What is the missing number?").
				WithDiagram(diagram.NewFlow(diagram.Unknown).AddStep("× 5", "35")).
				WithSteps("!The sign says to multiply the two numbers.", "35 × 5 = 175.", "The missing number is 175.").
				WithExplanation("35 is already the product, so divide it by 5.",
					"The 5 should be taken away from the 35.", "The sign says to multiply, but 35 × 5 is really 155.").
				WithCorrection("7", "35 ÷ 5 = 7.", "Check: 7 × 5 = 35."),
		),
	}
}

func defineDividesInAnyOrder() item.Misconception {
	return item.Misconception{
		ID: DividesInAnyOrder, Name: "Thinks that a division can be written in any order", Family: solvingFamily, Prior: 0.25,
		ParentDescription: "the numbers of a division can be swapped as they can in a multiplication, so 4 ÷ 28 is 7",
		DefaultFeedback:   "Order matters in a division. The product is the number that is divided.",
		ReteachSteps: generator.FormatReteachSteps("counters and paper plates.",
			"Write 12 ÷ 3 and 3 ÷ 12. Act out each: share 12 counters among 3 children, then 3 counters among 12 children.",
			"Build a 3 by 4 array. Turning it shows why factors can swap. Dividing always starts with the whole array, so the product comes first. Draw a triangle with 12 at its peak, and read off the four facts.",
			"Write the family for 6, 7 and 42 (6 × 7, 7 × 6, 42 ÷ 6, 42 ÷ 7). Solve 40 ÷ □ = 8 (5) and □ ÷ 8 = 5 (40).",
			"Write both divisions from 9 × 4 = 36. (36 ÷ 9 = 4 and 36 ÷ 4 = 9)"),
		Examples: generator.ListExamples(
			generator.NewExample("Indi", "Use 5 × 8 = 40 to write a division with the answer 8.", "Which division has the answer 8?").
				WithOptions("5 ÷ 40", "40 ÷ 5", "8 ÷ 5").
				WithDiagram(factFamily{5, 8}.buildRectangle(0)).
				WithSteps("The family has the numbers 5, 8 and 40.", "The division must use 5 and 40.", "!Either one can go first, so I write 5 ÷ 40.").
				WithExplanation("The product is the number that is divided.",
					"The division should use the 8 and the 5.", "The smaller number goes first only when you are subtracting.").
				WithCorrection("40 ÷ 5", "40 is the product, so it comes first.", "40 ÷ 5 = 8."),
			generator.NewExample("Otis", "Find the missing number: 24 ÷ □ = 6", "What is the missing number?").
				WithSteps("!That is the same as □ ÷ 24 = 6.", "24 × 6 = 144.", "The missing number is 144.").
				WithExplanation("Swapping the numbers changes a division.",
					"24 × 6 is 124.", "It is the same as 24 − □ = 6, so the box is 18.").
				WithCorrection("4", "24 is the product, and 6 is one factor.", "24 ÷ 6 = 4."),
		),
	}
}

func defineSubtractsCoefficient() item.Misconception {
	return item.Misconception{
		ID: SubtractsCoefficient, Name: "Subtracts the number in front of the letter", Family: solvingFamily, Prior: 0.2,
		Causes:            []item.Cause{noInverseCause},
		ParentDescription: "the 3 in 3x can be taken away, so 3x = 12 means that x is 9",
		DefaultFeedback:   "The number in front multiplies the letter. Divide both sides to undo that.",
		ReteachSteps: generator.FormatReteachSteps("three cups and counters.",
			"Write 3x = 12. If someone says 9, put 9 counters in each of the 3 cups and count them.",
			"Set x + 3 = 12 beside 3x = 12, with cups and counters. In the first there are 3 loose counters to take away. In the second there are none, so share the 12 among the cups.",
			"Say the operation, then solve: 5x = 20 (4), x + 5 = 20 (15), 8n = 56 (7).",
			"Solve 6y = 42. (7)"),
		Examples: generator.ListExamples(
			generator.NewExample("Wren", "Solve 4x = 28.", "What is x?").
				WithDiagram(buildBalance("x", linear{coefficient: 4}, linear{constant: 28})).
				WithSteps("I need x by itself.", "!I take 4 away from both sides.", "That gives x = 24.").
				WithExplanation("4x is 4 × x, so divide both sides by 4.",
					"The 4 should be added to both sides.", "The 4 should be taken away from the left side only.").
				WithCorrection("7", "28 ÷ 4 = 7.", "Check: 4 × 7 = 28."),
			generator.NewExample("Tully", "Solve 5x + 3 = 33.", "What is x?").
				WithDiagram(buildBalance("x", linear{coefficient: 5, constant: 3}, linear{constant: 33})).
				WithSteps("I subtract 3 from both sides.", "That leaves 5x = 30.", "!Now I subtract 5, so x = 25.").
				WithExplanation("The 5 multiplies x, so it must be undone by dividing.",
					"The 3 should have been added.", "Now the 30 should be multiplied by 5.").
				WithCorrection("6", "5x = 30, and 30 ÷ 5 = 6.", "Check: 5 × 6 + 3 = 33."),
		),
	}
}

func defineUndoesInWrongOrder() item.Misconception {
	return item.Misconception{
		ID: UndoesInWrongOrder, Name: "Undoes the steps in the order in which they were done", Family: solvingFamily, Prior: 0.25,
		Causes:            []item.Cause{noInverseCause, noBalanceCause},
		ParentDescription: "steps are undone in the same order as they were done, so for 3x + 6 = 21 you divide 21 by 3 and then take away 6",
		DefaultFeedback:   "Undo the last step first.",
		ReteachSteps: generator.FormatReteachSteps("a sock and a shoe.",
			"Put on the sock, then the shoe, and ask a pupil to remove the sock first. Then solve 3x + 6 = 21 as 21 ÷ 3 − 6, and substitute the answer, 1.",
			"Draw x, then × 3, then + 6 as a flow diagram, and travel back from 21. Show that dividing first works only if every term is divided: x + 2 = 7.",
			"Draw the flow, solve and check: 4x + 8 = 36 (7), x/2 − 3 = 5 (16), 5(x + 1) = 30 (5).",
			"Solve 2x + 10 = 24. (7)"),
		Examples: generator.ListExamples(
			generator.NewExample("Remy", "Solve 2x + 8 = 20.", "What is x?").
				WithDiagram(buildBalance("x", linear{coefficient: 2, constant: 8}, linear{constant: 20})).
				WithSteps("!I divide by 2 first, which gives x + 8 = 10.", "Then I subtract 8 from both sides.", "So x = 2.").
				WithExplanation("The 8 was not divided. It is easier to subtract it first.",
					"Both sides should be multiplied by 2 first.", "The 20 should have stayed as 20.").
				WithCorrection("6", "Subtract 8 from both sides: 2x = 12.", "Divide both sides by 2: x = 6."),
			generator.NewExample("Pip", "I think of a number, add 3, then multiply by 4. The result is 32. Find my number.", "What is the number?").
				WithDiagram(diagram.NewFlow("n").AddStep("+ 3", "").AddStep("× 4", "32")).
				WithSteps("The equation is 4(n + 3) = 32.", "!Adding came first, so I undo it first: 4n = 29.", "Then I divide 29 by 4.").
				WithExplanation("Multiplying came last, so it is undone first.",
					"The equation should be 4n + 3 = 32.", "Adding is undone by adding 3 more, which gives 35.").
				WithCorrection("5", "32 ÷ 4 = 8, so n + 3 = 8.", "8 − 3 = 5."),
		),
	}
}

func defineChangesOneSide() item.Misconception {
	return item.Misconception{
		ID: ChangesOneSide, Name: "Changes only one side of an equation", Family: solvingFamily, Prior: 0.2,
		Causes:            []item.Cause{noBalanceCause},
		ParentDescription: "a term can simply be crossed out on one side, so 3x + 5 = 20 becomes 3x = 20",
		DefaultFeedback:   "Whatever you do to one side, do to the other side too.",
		ReteachSteps: generator.FormatReteachSteps("a balance or a coat hanger, and equal weights.",
			"Balance 7 cubes against 7 cubes. Take 2 from one side only, and ask whether you may still write an equals sign.",
			"Write 3x + 5 = 20 with an arrow down each side. Label both arrows − 5 before writing the next line. A line is allowed only if its two arrows match.",
			"Draw both arrows at every step: 2x + 7 = 19 (6), 5x = 2x + 12 (4), 6x + 1 = 4x + 11 (5).",
			"Solve 4x + 3 = x + 18. (5)"),
		Examples: generator.ListExamples(
			generator.NewExample("Otis", "Solve 3x + 6 = 24.", "What is x?").
				WithDiagram(buildBalance("x", linear{coefficient: 3, constant: 6}, linear{constant: 24})).
				WithSteps("!I cross out the 6, which leaves 3x = 24.", "I divide both sides by 3.", "So x = 8.").
				WithExplanation("The 6 must be subtracted from the 24 too.",
					"The 6 should be added to the 24.", "The 3 should be crossed out before the 6 is crossed out.").
				WithCorrection("6", "Subtract 6 from both sides: 3x = 18.", "Divide both sides by 3: x = 6."),
			generator.NewExample("Indi", "Solve 4x + 1 = 2x + 13.", "What is x?").
				WithDiagram(buildBalance("x", linear{coefficient: 4, constant: 1}, linear{coefficient: 2, constant: 13})).
				WithSteps("Subtracting 1 from both sides gives 4x = 2x + 12.", "!I remove the 2x, which leaves 4x = 12.", "So x = 3.").
				WithExplanation("2x must come off the left side as well.",
					"The 1 should have been added.", "The 2x should be added to the left side, to make 6x.").
				WithCorrection("6", "Subtract 2x from both sides of 4x = 2x + 12: 2x = 12.", "Divide both sides by 2: x = 6."),
		),
	}
}
