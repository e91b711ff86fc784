package equations

import (
	"foothold/internal/answer/symbolic"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const inequalitiesFamily item.Family = "inequalities"

var untestedCause = item.Cause{Name: "does not test a number in an inequality", Prior: 0.3}

func defineKeepsInequalitySign() item.Misconception {
	return item.Misconception{
		ID: KeepsInequalitySign, Name: "Keeps the inequality sign when dividing by a negative", Family: inequalitiesFamily, Prior: 0.45,
		Causes:            []item.Cause{untestedCause},
		ParentDescription: "an inequality is solved exactly like an equation, so −2x < 6 gives x < −3",
		DefaultFeedback:   "Multiplying or dividing both sides by a negative number reverses the sign. Test a number from your answer.",
		ReteachSteps: generator.FormatReteachSteps("a number line from −10 to 10.",
			"Solve −2x < 6 as x < −3. Test −5, which should work, and 0, which should not. Both tests fail.",
			"Mark 2 and 5, then multiply both by −1. They are reflected in 0, so their order reverses. Try adding a negative number: they slide together, and the order stays.",
			"Solve, then test with 0: −3x > 12 (x < −4), 5 − x ≤ 2 (x ≥ 3), 2x > −8 (x > −4, with no reversal).",
			"Solve −4x ≥ 20. (x ≤ −5)"),
		Examples: generator.ListExamples(
			generator.NewExample("Wren", "Solve −3x > 12.", "What is the solution?").
				WithSteps("I divide both sides by −3.", "12 ÷ (−3) = −4.", "!The sign stays, so x > −4.").
				WithExplanation("Dividing by a negative reverses the sign.",
					"12 ÷ (−3) is 4.", "The sign should become an equals sign in the last line.").
				WithCorrection("x < −4", "Divide by −3, and reverse the sign: x < −4.", "Test −5: −3 × (−5) = 15, and 15 > 12."),
			generator.NewExample("Tully", "Solve 7 − 2x ≤ 1.", "What is the solution?").
				WithSteps("Subtracting 7 gives −2x ≤ −6.", "!Dividing by −2 gives x ≤ 3.", "So 0 should be a solution.").
				WithExplanation("The divisor is negative, so ≤ becomes ≥.",
					"The sign should have been reversed when 7 was subtracted.", "−6 ÷ (−2) is −3.").
				WithCorrection("x ≥ 3", "−2x ≤ −6, so divide by −2 and reverse the sign: x ≥ 3.", "Test 4: 7 − 2 × 4 = −1, which is less than 1."),
		),
	}
}

func defineReadsInequalityBackwards() item.Misconception {
	return item.Misconception{
		ID: ReadsInequalityBackwards, Name: "Reads an inequality sign backwards", Family: inequalitiesFamily, Prior: 0.15,
		Causes:            []item.Cause{untestedCause},
		ParentDescription: "the sign < points at the bigger number, so x < 3 means the numbers above 3",
		DefaultFeedback:   "The wide end of the sign faces the greater side.",
		ReteachSteps: generator.FormatReteachSteps("a number line, and cards with the four signs.",
			"Agree that 2 < 9. Then write x < 9, and ask for values of x. If someone says 12, write 12 < 9 under the first statement.",
			"The wide end faces the greater number. Read from the letter: “x is less than 9”. Mark five values that work, and let them grow into an arrow. Show that 9 > x says the same thing.",
			"Give three values, then draw the line: x > 4 (arrow to the right), x ≤ −1 (arrow to the left, filled circle), 6 > x (arrow to the left).",
			"Is 10 a solution of x < 7? (No.)"),
		Examples: generator.ListExamples(
			generator.NewExample("Pip", "Write the inequality for x that the number line shows.", "What is the inequality?").
				WithDiagram(diagram.NewInequalityLine(symbolic.Greater, 4, 3)).
				WithSteps("The circle at 4 is open, so 4 is left out.", "The arrow covers the numbers above 4.", "!“Above 4” is written x < 4.").
				WithExplanation("That says that x is less than 4.",
					"An open circle means that 4 is included.", "The arrow covers the numbers below 4.").
				WithCorrection("x > 4", "The values are greater than 4.", "The wide end faces x: x > 4."),
			generator.NewExample("Remy", "Which of 3, 5 and 8 makes 2x < 10 true?", "Which number makes it true?").
				WithOptions("3", "5", "8").
				WithSteps("!The sign says that 2x is more than 10.", "2 × 8 = 16, which is more than 10.", "So the answer is 8.").
				WithExplanation("The narrow end faces 2x, so 2x is the smaller side.",
					"The sign says that 2x equals 10.", "2x means 28 when x is 8.").
				WithCorrection("3", "2x must be less than 10.", "2 × 3 = 6, and 6 < 10."),
		),
	}
}
