package algebra

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const substitutionFamily item.Family = "substitution"

var hiddenSignCause = item.Cause{Name: "does not see the hidden multiplication sign", Prior: 0.2}

func defineSubstitutesAsDigit() item.Misconception {
	return item.Misconception{
		ID: SubstitutesAsDigit, Name: "Substitutes a value as another digit", Family: substitutionFamily, Prior: 0.15,
		Causes:            []item.Cause{hiddenSignCause},
		ParentDescription: "a letter holds a place for a digit, so 3n is 34 when n is 4",
		DefaultFeedback:   "A number beside a letter multiplies it. Put the × sign back as you substitute.",
		ReteachSteps: generator.FormatReteachSteps("three cups and counters.",
			"Put 4 counters in each of 3 cups, and write 3n with n = 4. If someone says 34, count the counters.",
			"Write n + n + n, then 3 × n, then 3n. Substitute in a line of its own, with the sign put back: 3 × 4. Try n = 12, where “312” is clearly too large.",
			"With n = 5, find 2n (10), 7n (35) and 4n + 1 (21). Write the × line first each time.",
			"Find 6k when k = 3. (18)"),
		Examples: generator.ListExamples(
			generator.NewExample("Otis", "Find 5n + 2 when n = 3.", "What is the value?").
				WithDiagram(buildValueBar(5, 3, "n", 2).WithTotal(diagram.Unknown)).
				WithSteps("I need to put 3 in place of n.", "!5n becomes 53.", "53 + 2 makes 55.").
				WithExplanation("5n means 5 × n, so it becomes 5 × 3.",
					"5n becomes 35, because the value is written first.", "5n means 5 + n.").
				WithCorrection("17", "5 × 3 = 15.", "15 + 2 = 17."),
			generator.NewExample("Wren", "The area of a rectangle is A = lw. Find A when l = 7 and w = 4.", "What is the area?").
				WithSteps("!The letters are side by side, so their digits go side by side.", "That makes 74.", "The area is 74.").
				WithExplanation("Letters that are side by side are multiplied.",
					"The digits go in the other order, to make 47.", "Letters that are side by side are added.").
				WithCorrection("28", "lw means l × w.", "7 × 4 = 28."),
		),
	}
}

func defineReadsProductAsSum() item.Misconception {
	return item.Misconception{
		ID: ReadsProductAsSum, Name: "Reads the hidden × as +", Family: substitutionFamily, Prior: 0.2,
		Causes:            []item.Cause{hiddenSignCause},
		ParentDescription: "a number beside a letter is added to it, so 3n is 7 when n is 4",
		DefaultFeedback:   "The hidden sign between a number and a letter is always a multiplication sign.",
		ReteachSteps: generator.FormatReteachSteps("envelopes and counters.",
			"Show 3 envelopes beside one envelope and 3 counters. Label them 3n and n + 3. Put 10 in every envelope and count both.",
			"Only × is ever left out in algebra. Read 3n as “3 lots of n”, and make a table of 3n and n + 3 for n from 1 to 5. One goes up in threes, and the other in ones.",
			"With x = 6, find 4x (24), x + 4 (10) and 2(x + 1) (14).",
			"Find 5y when y = 8. (40)"),
		Examples: generator.ListExamples(
			generator.NewExample("Remy", "Find 4x − 1 when x = 6.", "What is the value?").
				WithSteps("!4x is 4 and x, so it is 4 + 6.", "That is 10.", "10 − 1 leaves 9.").
				WithExplanation("4x means 4 lots of x.",
					"4x becomes 46.", "The 1 should be taken from the 6 before anything else.").
				WithCorrection("23", "4 × 6 = 24.", "24 − 1 = 23."),
			generator.NewExample("Tully", "Find 3(n + 2) when n = 5.", "What is the value?").
				WithSteps("I write 3(5 + 2).", "The brackets come first: 5 + 2 = 7.", "!Then I add the 3 to get 10.").
				WithExplanation("A number in front of brackets multiplies them.",
					"The 3 goes in front of the 7, to make 37.", "The brackets should be done last.").
				WithCorrection("21", "5 + 2 = 7.", "3 × 7 = 21."),
		),
	}
}

func defineConfusesDoubleAndSquare() item.Misconception {
	return item.Misconception{
		ID: ConfusesDoubleAndSquare, Name: "Treats doubling and squaring a letter as alike", Family: substitutionFamily, Prior: 0.3,
		ParentDescription: "2x and x² mean the same, so x² is 10 when x is 5",
		DefaultFeedback:   "Doubling adds a number to itself. Squaring multiplies it by itself.",
		ReteachSteps: generator.FormatReteachSteps("square tiles or grid paper.",
			"Ask whether 2x and x² are the same. Try x = 2, where they agree, and then build both for x = 5: two rows of 5, and a 5 by 5 square.",
			"Write 2x = x + x and x² = x × x under the shapes. Make a table of both for x from 1 to 6, and watch the square pull away.",
			"With n = 7, find 2n (14), n² (49) and 2n² (98). Simplify y + y (2y) and y × y (y²).",
			"Find k² and 2k when k = 9. (81 and 18)"),
		Examples: generator.ListExamples(
			generator.NewExample("Pip", "Find x² + 1 when x = 6.", "What is the value?").
				WithDiagram(diagram.NewSquareModel("6", diagram.Unknown)).
				WithSteps("I write 6² + 1.", "!6² is 6 × 2, which is 12.", "12 + 1 makes 13.").
				WithExplanation("6² means 6 × 6.",
					"6² means 6 + 2.", "The 1 should be added before squaring.").
				WithCorrection("37", "6² = 6 × 6 = 36.", "36 + 1 = 37."),
			generator.NewExample("Indi", "Simplify 3n × 4n.", "What is the simplest form?").
				WithSteps("The numbers give 3 × 4 = 12.", "!The letters give n × n, which is 2n.", "12 × 2n makes 24n.").
				WithExplanation("A letter times itself is squared, not doubled.",
					"The numbers should be added, to give 7.", "The two letters cancel each other and leave only the 12.").
				WithCorrection("12n²", "3 × 4 = 12, and n × n = n².", "So the product is 12n²."),
		),
	}
}

func defineAssumesProportion() item.Misconception {
	return item.Misconception{
		ID: AssumesProportion, Name: "Thinks that doubling an input always doubles the result", Family: substitutionFamily, Prior: 0.4,
		ParentDescription: "doubling a number in any formula doubles the answer, even when there is a fixed fee or a square",
		DefaultFeedback:   "Not every formula changes in proportion. Try numbers before and after the change.",
		ReteachSteps: generator.FormatReteachSteps("square tiles, and a spreadsheet if you have one.",
			"Build a 3 by 3 square. Ask how many tiles a square with double the side needs, hand out 18, and let them try.",
			"Make a table for 3n, 3n + 10 and n², with n = 2, 4 and 8. Only the first doubles each time. Ask what stops the second: the 10 is not doubled.",
			"Predict, then test, what doubling n from 5 to 10 does to 4n (20 to 40), 4n + 6 (26 to 46) and 2n² (50 to 200).",
			"A taxi costs 2d + 5 dollars. Find the cost of 10 km and of 20 km. ($25 and $45)"),
		Examples: generator.ListExamples(
			generator.NewExample("Wren", "Bike hire costs C = 5t + 8 dollars for t hours. What do 4 hours cost?", "How many dollars do 4 hours cost?").
				WithDiagram(buildValueBar(2, 5, "5", 8).WithTotal("18")).
				WithSteps("For 2 hours, 5 × 2 + 8 = 18.", "4 hours is twice as long.", "!So the cost doubles, to $36.").
				WithExplanation("Doubling everything pays the fixed $8 twice.",
					"The cost goes up by just $2, because there are 2 more hours.", "2 hours cost $15.").
				WithCorrection("28", "Put 4 into the formula.", "5 × 4 + 8 = 28."),
			generator.NewExample("Otis", "A square has area A = x². Its side is tripled. What is its area multiplied by?", "What is the area multiplied by?").
				WithSteps("!The area changes in the same way as the side.", "The side is multiplied by 3.", "So the area is multiplied by 3.").
				WithExplanation("The length and the width are both tripled.",
					"The area goes up by 3.", "The area is multiplied by 6, because of the small 2.").
				WithCorrection("9", "A side of 2 gives 2 × 2 = 4, and a side of 6 gives 6 × 6 = 36.", "36 ÷ 4 = 9."),
		),
	}
}
