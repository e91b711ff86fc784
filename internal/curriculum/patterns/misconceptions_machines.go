package patterns

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func listMachineMisconceptions() []item.Misconception {
	const family item.Family = "function machines"
	causes := []item.Cause{{Name: "does not picture going back through a machine", Prior: .2}}
	return []item.Misconception{{
		ID: RuleFromOnePair, Name: "Tests a rule on only one pair", Family: family, Prior: .2,
		ParentDescription: "a rule is right if it works once, so a machine that turns 2 into 8 must multiply by 4",
		DefaultFeedback:   "That fits the first pair. Does it fit the next one?",
		ReteachSteps: generator.FormatReteachSteps("mini whiteboards.",
			"Say that a machine turns 2 into 8. Collect different rules that do that. Can they all be the machine?",
			"Reveal that 3 gives 11 and 4 gives 14. Cross out rules as they fail. The outputs go up by 3, so try multiplying by 3 and see what is left to add.",
			"Find the rule for inputs 1, 2, 3 with outputs 5, 7, 9 (× 2, + 3), and with outputs 3, 7, 11 (× 4, − 1).",
			"Inputs 2, 3, 4 give 12, 17, 22 (× 5, + 2). An answer of × 6 fits only the first pair."),
		Examples: generator.ListExamples(
			generator.NewExample("Max", "This machine gets the input 5. What is the output?", "What is the output for 5?").
				WithDiagram(machine{{times, 3}, {plus, 2}}.buildTable(sequence{first: 2, step: 1}, 3)).
				WithSteps("2 × 4 = 8.", "!So the machine multiplies by 4.", "5 × 4 = 20.").
				WithExplanation("That rule does not turn 3 into 11.", "The machine always adds 6.", "The rule must come from the last pair only.").
				WithCorrection("17", "The machine multiplies by 3, then adds 2.", "5 × 3 + 2 = 17."),
			generator.NewExample("Lily", "This machine gets the input 10. What is the output?", "What is the output for 10?").
				WithDiagram(machine{{times, 2}, {plus, 3}}.buildTable(sequence{first: 1, step: 1}, 3)).
				WithSteps("!One pair is enough to find the rule.", "1 + 4 = 5, so it adds 4.", "10 + 4 = 14.").
				WithExplanation("A rule has to work for every pair.", "The first pair shows that it multiplies by 5.", "A rule cannot use adding.").
				WithCorrection("23", "The machine multiplies by 2, then adds 3.", "10 × 2 + 3 = 23.")),
	}, {
		ID: RunsOutputForwards, Name: "Puts the output through the machine again", Family: family, Prior: .15, Causes: causes,
		ParentDescription: "you do the steps to whichever number is given, so if \"× 2, then + 3\" gives 11, the input was 25",
		DefaultFeedback:   "That number came out of the machine. Go backwards, and undo each step.",
		ReteachSteps: generator.FormatReteachSteps("operation cards with the inverse on the back.",
			"Two pupils hold × 2 and + 3. The output is 11. Feed in the suggested input of 25. Does 11 come out?",
			"Pass 11 back along the line. Each pupil turns over the card and does the inverse: − 3, then ÷ 2. Feed 4 forwards to check.",
			"Find each input: × 3, + 1 gives 22 (7); × 5, − 2 gives 28 (6); + 4, × 2 gives 18 (5).",
			"× 4, + 3 gives 23 (5). An answer of 95 ran the machine forwards."),
		Examples: generator.ListExamples(
			generator.NewExample("Omar", "A machine multiplies by 2, then adds 3. The output is 11. Find the input.", "What was the input?").
				WithSteps("!I put 11 into the machine.", "11 × 2 = 22.", "22 + 3 = 25.").
				WithExplanation("11 came out, so the steps must be undone.", "11 goes in, but the 3 is added first.", "11 goes in, but only the first step is used.").
				WithCorrection("4", "Undo the adding: 11 − 3 = 8.", "Undo the multiplying: 8 ÷ 2 = 4."),
			generator.NewExample("Isla", "A machine adds 4, then multiplies by 3. The output is 18. Find the input.", "What was the input?").
				WithSteps("I know the output is 18.", "I need the number that went in.", "!I add 4 and multiply by 3, to get 66.").
				WithExplanation("Going back needs the opposite operations.", "Going back needs the same operations, swapped around.", "The input is always 0.").
				WithCorrection("2", "Undo the multiplying: 18 ÷ 3 = 6.", "Undo the adding: 6 − 4 = 2.")),
	}, {
		ID: UndoesFirstStepFirst, Name: "Undoes a machine's first step first", Family: family, Prior: .2, Causes: causes,
		ParentDescription: "a machine's steps are undone in their usual order, so if \"× 2, then + 4\" gives 20, the input was 6",
		DefaultFeedback:   "Undo the last step first.",
		ReteachSteps: generator.FormatReteachSteps("a counter, an envelope and a box.",
			"× 2, then + 4 gives 20. Halve 20 and subtract 4 to get 6. Put 6 into the machine: why does 16 come out?",
			"Put the counter in the envelope, then in the box. Which do you open first? Draw the machine, with a return arrow under each step, from right to left.",
			"Draw the return arrows, then check forwards: × 3, + 6 gives 30 (8); + 2, × 5 gives 35 (5); × 4, − 8 gives 20 (7).",
			"× 5, + 10 gives 60 (10). An answer of 2 undid the multiplying first."),
		Examples: generator.ListExamples(
			generator.NewExample("Finn", "A machine multiplies by 2, then adds 4. The output is 20. Find the input.", "What was the input?").
				WithSteps("I need to undo both steps.", "!I start with 20 ÷ 2 = 10.", "10 − 4 = 6.").
				WithExplanation("The adding came last, so it is undone first.", "Multiplying is undone by subtracting.", "Only the multiplying needs to be undone.").
				WithCorrection("8", "Undo the adding: 20 − 4 = 16.", "Undo the multiplying: 16 ÷ 2 = 8."),
			generator.NewExample("Ruby", "A machine adds 3, then multiplies by 3. The output is 27. Find the input.", "What was the input?").
				WithSteps("!The machine adds first, so I subtract first.", "27 − 3 = 24.", "24 ÷ 3 = 8.").
				WithExplanation("The last step is undone first.", "Adding is undone by dividing, not subtracting.", "The two steps cancel each other out.").
				WithCorrection("6", "Undo the multiplying: 27 ÷ 3 = 9.", "Undo the adding: 9 − 3 = 6.")),
	}}
}
