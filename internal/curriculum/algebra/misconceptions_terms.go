package algebra

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const termsFamily item.Family = "algebraic terms"

var symbolsOnlyCause = item.Cause{Name: "combines symbols without thinking of their values", Prior: 0.3}

var detachedSignCause = item.Cause{Name: "does not see a sign as part of its term", Prior: 0.25}

var distributiveCause = item.Cause{Name: "does not see brackets as equal groups", Prior: 0.25}

func defineJoinsUnlikeTerms() item.Misconception {
	return item.Misconception{
		ID: JoinsUnlikeTerms, Name: "Joins unlike terms into one", Family: termsFamily, Prior: 0.4,
		Causes:            []item.Cause{symbolsOnlyCause},
		ParentDescription: "an answer cannot have a plus sign in it, so 2x + 3 must be 5x",
		DefaultFeedback:   "Only like terms can be joined. An answer may have more than one term.",
		ReteachSteps: generator.FormatReteachSteps("algebra tiles, or straws and counters.",
			"Write 2x + 3 and 5x. Everyone chooses a number above 1 for x and works out both. Nobody gets a match.",
			"Build 2x + 3 with two long tiles and three small ones, and 5x with five long ones. Only tiles of one size can be counted together, so 2x + 3 is a finished answer.",
			"Simplify if you can: 4x + 2x (6x), 4x + 2 (no change), 3x + y + x (4x + y). Check each with x = 10 and y = 7.",
			"Simplify 5n + 4 + 2n. (7n + 4)"),
		Examples: generator.ListExamples(
			generator.NewExample("Tully", "Simplify 3x + 4 + 2x.", "What is the simplest form?").
				WithDiagram(diagram.NewTiles(1).AddTiles(3, "x").AddTiles(4, "").AddTiles(2, "x")).
				WithSteps("3x and 2x make 5x.", "That leaves 5x + 4.", "!5x + 4 makes 9x.").
				WithExplanation("5x and 4 are unlike terms, so they stay apart.",
					"3x and 2x make 5x².", "5x + 4 makes 9, because the letter is dropped at the end.").
				WithCorrection("5x + 4", "3x + 2x = 5x.", "The 4 has no x, so the answer is 5x + 4."),
			generator.NewExample("Remy", "Simplify 2x + 5y + x.", "What is the simplest form?").
				WithDiagram(diagram.NewTiles(1).AddTiles(2, "x").AddTiles(5, "y").AddTiles(1, "x")).
				WithSteps("!I add all the numbers: 2, 5 and 1 make 8.", "Then I write both letters.", "The answer is 8xy.").
				WithExplanation("The x terms and the y term count different things.",
					"The last x has no number, so the total is 7.", "The numbers should be multiplied.").
				WithCorrection("3x + 5y", "2x + x = 3x.", "5y is unlike, so the answer is 3x + 5y."),
		),
	}
}

func defineIgnoresSignOfTerm() item.Misconception {
	return item.Misconception{
		ID: IgnoresSignOfTerm, Name: "Separates a term from its sign", Family: termsFamily, Prior: 0.3,
		Causes:            []item.Cause{detachedSignCause},
		ParentDescription: "like terms are always added, whatever sign is in front, so 5x + 3 − 2x is 7x + 3",
		DefaultFeedback:   "Each term keeps the sign in front of it when it moves.",
		ReteachSteps: generator.FormatReteachSteps("strips of paper and scissors.",
			"Work out 5x + 3 − 2x and 7x + 3 with x = 10. They give 33 and 73.",
			"Write the expression on a strip, and cut just before each sign. Slide the pieces so that like terms touch: the minus travels with 2x. Then collect.",
			"Ring each term with its sign, then simplify: 6x + 2 − 4x (2x + 2), 3y − 5 + y + 1 (4y − 4), 2n − 3k − 5n + k (−3n − 2k).",
			"Simplify 8p + 6 − 3p − 2. (5p + 4)"),
		Examples: generator.ListExamples(
			generator.NewExample("Indi", "Simplify 6x + 5 − 2x.", "What is the simplest form?").
				WithDiagram(diagram.NewTiles(1).AddTiles(6, "x").AddTiles(5, "").AddTiles(-2, "x")).
				WithSteps("The like terms have an x.", "!6x and 2x make 8x.", "The answer is 8x + 5.").
				WithExplanation("The minus sign belongs to the 2x.",
					"The minus sign belongs to the 5.", "6x and 2x make 12x.").
				WithCorrection("4x + 5", "6x − 2x = 4x.", "The answer is 4x + 5."),
			generator.NewExample("Pip", "Simplify 4n − 7 + n + 3.", "What is the simplest form?").
				WithSteps("4n + n = 5n.", "The numbers are −7 and 3.", "!7 and 3 make 10, so it is 5n − 10.").
				WithExplanation("The 7 is subtracted, but the 3 is added.",
					"4n + n is still 4n.", "The numbers make 10, so the answer should be 5n + 10.").
				WithCorrection("5n − 4", "4n + n = 5n, and −7 + 3 = −4.", "The answer is 5n − 4."),
		),
	}
}

func defineAddsCoefficients() item.Misconception {
	return item.Misconception{
		ID: AddsCoefficients, Name: "Adds the numbers when multiplying terms", Family: termsFamily, Prior: 0.2,
		Causes:            []item.Cause{symbolsOnlyCause},
		ParentDescription: "terms are multiplied in the way that they are collected, so 3x × 4y is 7xy and 12x ÷ 4 is 8x",
		DefaultFeedback:   "Look at the sign between the terms. Their numbers are multiplied or divided too.",
		ReteachSteps: generator.FormatReteachSteps("algebra tiles, or straws.",
			"Ask for 3 × 4x. Lay out 3 rows of 4 long tiles, and set them beside 7 long tiles.",
			"Write every hidden sign: 3 × 4 × x. Factors can be taken in any order, so multiply the numbers and then the letters. Share the 12 tiles back into 3 rows for 12x ÷ 3.",
			"Simplify 5 × 2n (10n), 3x × 6y (18xy), 3x + 6x (9x) and 20k ÷ 5 (4k).",
			"Simplify 4p × 5q. (20pq)"),
		Examples: generator.ListExamples(
			generator.NewExample("Wren", "Simplify 5x × 3y.", "What is the simplest form?").
				WithDiagram(diagram.NewAreaModel("3y", "5x").WithCell(0, diagram.Unknown)).
				WithSteps("The letters give xy.", "!The numbers give 5 + 3, which is 8.", "The answer is 8xy.").
				WithExplanation("It is a product, so the numbers are multiplied.",
					"The letters should give x + y.", "Unlike terms cannot be multiplied, so it stays as it is.").
				WithCorrection("15xy", "5 × 3 = 15, and x × y = xy.", "The answer is 15xy."),
			generator.NewExample("Otis", "Simplify 18n ÷ 6.", "What is the simplest form?").
				WithSteps("!I take the 6 from the 18, which leaves 12.", "The n stays.", "The answer is 12n.").
				WithExplanation("The 18 must be divided by 6.",
					"The n should disappear.", "The 6 should be added to the 18.").
				WithCorrection("3n", "18 ÷ 6 = 3.", "The n stays, so the answer is 3n."),
		),
	}
}

func defineMultipliesFirstTermOnly() item.Misconception {
	return item.Misconception{
		ID: MultipliesFirstTermOnly, Name: "Applies a factor to only the first term in brackets", Family: termsFamily, Prior: 0.4,
		Causes:            []item.Cause{distributiveCause},
		ParentDescription: "the number outside brackets reaches only the first term, so 3(x + 4) is 3x + 4",
		DefaultFeedback:   "The factor outside the brackets applies to every term inside.",
		ReteachSteps: generator.FormatReteachSteps("envelopes, counters and plates.",
			"Work out 3(10 + 4) with the brackets first, to get 42. Then try 3 × 10 + 4, which is 34. Ask where the missing 8 is.",
			"Set out 3 plates, each with an envelope and 4 counters. Gather them: 3x and 12. Draw this as a rectangle in two parts, and read it both ways, to expand and to factorise.",
			"Draw the grid each time. Expand 5(x + 2) (5x + 10) and 4(2n − 3) (8n − 12). Factorise 6y + 18 (6(y + 3)).",
			"Expand 7(k + 3). (7k + 21)"),
		Examples: generator.ListExamples(
			generator.NewExample("Remy", "Expand 4(x + 3).", "What is the expansion?").
				WithDiagram(newUnitProduct(4, 3).buildGrid(0)).
				WithSteps("4 × x = 4x.", "!Then I copy the + 3.", "The answer is 4x + 3.").
				WithExplanation("The 3 is in the brackets, so it is multiplied by 4 too.",
					"The 4 and the 3 should be added, to make 7.", "4 × x should be written as x + 4, and then the 3 is added to that.").
				WithCorrection("4x + 12", "4 × x = 4x, and 4 × 3 = 12.", "The answer is 4x + 12."),
			generator.NewExample("Tully", "Factorise 5x + 20.", "What is the factorised form?").
				WithFormat(answer.FactorisedFormat).
				WithDiagram(newUnitProduct(5, 4).buildProductsGrid()).
				WithSteps("The highest common factor is 5.", "5x ÷ 5 = x.", "!The 20 stays, so it is 5(x + 20).").
				WithExplanation("The 20 must be divided by 5 too.",
					"The highest common factor is 20.", "The 5 should be subtracted from the 20.").
				WithCorrection("5(x + 4)", "5x ÷ 5 = x, and 20 ÷ 5 = 4.", "The answer is 5(x + 4)."),
		),
	}
}

func defineKeepsSignInBrackets() item.Misconception {
	return item.Misconception{
		ID: KeepsSignInBrackets, Name: "Keeps the sign in the brackets when the factor is negative", Family: termsFamily, Prior: 0.4,
		Causes:            []item.Cause{detachedSignCause, distributiveCause},
		ParentDescription: "the sign inside brackets never changes, so −2(x − 3) is −2x − 6",
		DefaultFeedback:   "The factor is negative, so it changes the sign of every term in the brackets.",
		ReteachSteps: generator.FormatReteachSteps("mini whiteboards.",
			"Put x = 10 into −2(x − 3), brackets first, to get −14. Then put it into −2x − 6, which gives −26.",
			"Draw a grid with −2 down the side, and x and −3 along the top. Each sign goes into the grid with its number. Fill in the cells: −2x and 6. Check with x = 10.",
			"Use a grid: −3(x + 4) (−3x − 12), −5(n − 2) (−5n + 10), 9 − 2(y − 1) (11 − 2y).",
			"Expand −4(k − 5). (−4k + 20)"),
		Examples: generator.ListExamples(
			generator.NewExample("Pip", "Expand −3(x − 5).", "What is the expansion?").
				WithDiagram(newUnitProduct(-3, -5).buildGrid(0)).
				WithSteps("−3 × x = −3x.", "!3 × 5 is 15, and I keep the minus from the brackets.", "The answer is −3x − 15.").
				WithExplanation("The second product is −3 × (−5), which is positive.",
					"The first product should be 3x.", "The 5 is not next to the −3, so it should not be multiplied at all.").
				WithCorrection("−3x + 15", "−3 × x = −3x, and −3 × (−5) = 15.", "The answer is −3x + 15."),
			generator.NewExample("Indi", "Expand and simplify 20 − 2(x + 4).", "What is the simplest form?").
				WithSteps("!Expanding gives 20 − 2x + 8.", "The numbers make 28.", "The answer is 28 − 2x.").
				WithExplanation("Both terms are multiplied by −2.",
					"20 − 2 should be worked out first.", "The 4 should stay as 4.").
				WithCorrection("12 − 2x", "−2 × x = −2x, and −2 × 4 = −8.", "20 − 2x − 8 = 12 − 2x."),
		),
	}
}

func defineStopsAtAnyCommonFactor() item.Misconception {
	return item.Misconception{
		ID: StopsAtAnyCommonFactor, Name: "Stops factorising at any common factor", Family: termsFamily, Prior: 0.3,
		ParentDescription: "taking out any common factor finishes the job, so 12x + 18 is fully factorised as 2(6x + 9)",
		DefaultFeedback:   "Look inside the brackets. If the terms still share a factor, there is more to take out.",
		ReteachSteps: generator.FormatReteachSteps("algebra tiles, or straws and counters.",
			"Ask everyone to factorise 12x + 18, and collect the answers with 2, 3 and 6 outside. All expand correctly. Ask which brackets could be shared out again.",
			"List the factors of 12 and 18, and ring the highest common one. After factorising, always test the terms in the brackets for a shared number or letter.",
			"Finish these: 2(4x + 6) (4(2x + 3)), 3(5n² − 2n) (3n(5n − 2)), 5(2y + 3) (already finished).",
			"Factorise 16k + 24 fully. (8(2k + 3))"),
		Examples: generator.ListExamples(
			generator.NewExample("Otis", "Factorise 8x + 20 fully.", "What is the fully factorised form?").
				WithFormat(answer.FactorisedFormat).
				WithSteps("Both terms are even.", "Dividing by 2 gives 2(4x + 10).", "!It has brackets now, so it is finished.").
				WithExplanation("4x and 10 still have a common factor.",
					"The 20 should not have been divided.", "The 8 should go outside the brackets, since it is first.").
				WithCorrection("4(2x + 5)", "The highest common factor of 8 and 20 is 4.", "8x + 20 = 4(2x + 5)."),
			generator.NewExample("Wren", "Factorise 6n² + 9n fully.", "What is the fully factorised form?").
				WithFormat(answer.FactorisedFormat).
				WithSteps("!The highest common factor is 3.", "Dividing gives 2n² and 3n.", "The answer is 3(2n² + 3n).").
				WithExplanation("Both terms have n as a factor too.",
					"The highest common factor is 6.", "Both terms have n² as a factor.").
				WithCorrection("3n(2n + 3)", "The highest common factor is 3n.", "6n² + 9n = 3n(2n + 3)."),
		),
	}
}
