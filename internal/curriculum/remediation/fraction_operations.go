package remediation

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
)

func listFractionOperationRemediations() []remediation {
	return []remediation{
		{buggyrules.AddsDenominators, generator.FormatReteachSteps(
			"fraction strips for each pair.",
			"Add numerators and denominators to get 1/2 + 1/2 = 2/4. Ask: I eat half a pizza and then the other half, so have I eaten half?",
			"Write \"2 fifths + 1 fifth\" in words: the name of the piece stays. Lay 1/2 beside 1/4. They cannot be counted until the half is swapped for two quarters.",
			"Estimate against 1/2 and 1, then use strips: 3/8 + 2/8 (5/8), 1/3 + 1/6 (1/2), 3/4 − 1/8 (5/8).",
			"2/5 + 3/10 (7/10). An answer of 5/15 means the denominators are still being added.",
		), generator.ListExamples(
			newExpressionExample("Leo", "2/7 + 3/7").WithSteps("Numerators: 2 + 3 = 5.", "!I add the denominators too, and get 14.", "My answer is 5/14.").
				WithExplanation("The pieces are still sevenths.", "The denominators should be multiplied.", "The denominators cancel each other.").
				WithCorrection("5/7", "2 sevenths and 3 more sevenths make 5 sevenths.", "So 2/7 + 3/7 = 5/7."),
			newExpressionExample("Aisha", "1/2 + 1/3").WithSteps("!I can add the numerators, then add the denominators.", "1 + 1 = 2 and 2 + 3 = 5.", "My answer is 2/5.").
				WithExplanation("The pieces must be made the same size first.", "You add the numerators and keep the bigger denominator.", "You add the numerators and multiply the two denominators.").
				WithCorrection("5/6", "Use sixths: 1/2 = 3/6 and 1/3 = 2/6.", "3/6 + 2/6 = 5/6."),
		)},
		{buggyrules.NumeratorsUnchanged, generator.FormatReteachSteps(
			"paper rectangles and two coloured pencils.",
			"Write 1/2 + 1/3 = 1/6 + 1/6 = 2/6. Ask how adding to a half can give less than a half.",
			"Shade 1/2 in columns and cut it into three rows: the shaded part is now 3 pieces. Do the same for 1/3. Write each renaming on its own line, with arrows on numerator and denominator.",
			"A partner checks each renaming before any adding: 1/2 + 1/5 (7/10), 2/3 + 1/4 (11/12), 3/4 − 1/3 (5/12).",
			"1/4 + 2/5 (13/20). Look for 5/20 and 8/20.",
		), generator.ListExamples(
			newExpressionExample("Sam", "1/3 + 1/4").WithSteps("Thirds and quarters can both be cut into twelfths.", "!So the sum is 1/12 + 1/12.", "My answer is 2/12.").
				WithExplanation("The numerators must change when the denominators do.", "The new denominator should be 7, from 3 + 4.", "The numerators must both have 12 added to them first.").
				WithCorrection("7/12", "1/3 = 4/12 and 1/4 = 3/12.", "4/12 + 3/12 = 7/12."),
			newExpressionExample("Tara", "2/5 + 1/2").WithSteps("I need pieces of the same size.", "Tenths will work, because 5 × 2 = 10.", "!I add 2/10 and 1/10 to get 3/10.").
				WithExplanation("2/5 is 4 tenths, and 1/2 is 5 tenths.", "2/5 is 7 tenths, and 1/2 is 9 tenths.", "The two tens should be added to make 20.").
				WithCorrection("9/10", "2/5 = 4/10 and 1/2 = 5/10.", "4/10 + 5/10 = 9/10."),
		)},
		{buggyrules.KeepsDenominator, generator.FormatReteachSteps(
			"paper squares and two coloured pencils.",
			"Write 4/5 × 3/5 = 12/5. Read it as \"four fifths of three fifths\". Can part of a part be more than two wholes?",
			"Shade 3/5 in columns, then 4/5 of that in rows. Count 12 small pieces out of 25: cutting both ways makes new pieces. For 4/5 ÷ 2/5, ask how many times 2 fifths fit: 2, not 2 fifths.",
			"Say whether the denominator stays, then work it out: 1/3 × 2/3 (2/9), 1/5 + 2/5 (3/5), 6/7 ÷ 2/7 (3).",
			"3/4 × 3/4 (9/16). An answer of 9/4 means the adding rule is still in use.",
		), generator.ListExamples(
			newExpressionExample("Max", "2/5 × 3/5").WithSteps("Numerators: 2 × 3 = 6.", "!The denominators match, so I keep the 5.", "My answer is 6/5.").
				WithExplanation("Fifths of fifths are smaller, so multiply the denominators.", "There are two lots of fifths, so add the two denominators up.", "The denominators match, so they cancel each other out.").
				WithCorrection("6/25", "Cut fifths into fifths: 5 × 5 = 25 pieces. You take 2 × 3 = 6.", "So 2/5 × 3/5 = 6/25."),
			newExpressionExample("Lily", "8/9 ÷ 2/9").WithSteps("Both numbers are ninths.", "Numerators: 8 ÷ 2 = 4.", "!I keep the denominator, so my answer is 4/9.").
				WithExplanation("The 4 counts how many times 2/9 fits in.", "The denominators should be multiplied to make 81.", "The answer should be inverted at the end.").
				WithCorrection("4", "Ask how many lots of 2 ninths fit into 8 ninths.", "8/9 ÷ 2/9 = 4."),
		)},
		{buggyrules.DividesWithoutInverting, generator.FormatReteachSteps(
			"fraction strips for each pair.",
			"Write 1/2 ÷ 1/4 = 1/8. Read it as \"how many quarters fit into a half?\" and lay them on.",
			"Count the quarters in 1, 2 and 3 wholes: 4, 8, 12. Dividing by 1/4 multiplies by 4. Pieces of 3/4 are three times as long, so a third as many fit: × 4/3.",
			"Say whether more than one fits, then calculate: 3/4 ÷ 1/8 (6), 2 ÷ 2/3 (3), 1/4 ÷ 1/2 (1/2).",
			"2/3 ÷ 1/6 (4). An answer of 2/18 means no reciprocal was used.",
		), generator.ListExamples(
			newExpressionExample("Arlo", "1/2 ÷ 1/6").WithSteps("!I change ÷ to × and leave both fractions alone.", "1/2 × 1/6 = 1/12.", "My answer is 1/12.").
				WithExplanation("The second fraction must be inverted as well.", "The first fraction must be inverted as well.", "Both of the fractions must be inverted as well.").
				WithCorrection("3", "Six sixths fit into each whole, so multiply by 6.", "1/2 × 6 = 3."),
			newExpressionExample("Sofia", "2/5 ÷ 3/4").WithSteps("I can turn dividing into multiplying.", "!So I work out 2/5 × 3/4.", "My answer is 6/20.").
				WithExplanation("Dividing by 3/4 is multiplying by 4/3.", "Dividing by 3/4 is multiplying by 1/4.", "Dividing by 3/4 is the same as taking 3/4 away.").
				WithCorrection("8/15", "Multiply by the reciprocal of 3/4, which is 4/3.", "2/5 × 4/3 = 8/15."),
		)},
		{buggyrules.InvertsFirst, generator.FormatReteachSteps(
			"fraction strips and mini whiteboards.",
			"Invert the first number in 6 ÷ 2 to get 1/6 × 2. Ask whether six lollies shared by two is a third each.",
			"Write 6 ÷ 2 = 6 × 1/2: the amount we start with never changes. Lay eighths along 3/4 and count 6, then match it to 3/4 × 8. Underline the divisor before writing its reciprocal.",
			"Underline the divisor, multiply by its reciprocal, then multiply back to check: 1/2 ÷ 1/8 (4), 2/3 ÷ 1/2 (4/3), 1/5 ÷ 2/3 (3/10).",
			"3/4 ÷ 1/2 (3/2). An answer of 2/3 means the wrong one was inverted.",
		), generator.ListExamples(
			newExpressionExample("Ben", "2/3 ÷ 1/5").WithSteps("To divide, I invert a fraction and multiply.", "!I invert 2/3 to make 3/2.", "3/2 × 1/5 = 3/10.").
				WithExplanation("You invert the number you are dividing by.", "You invert both numbers before you multiply.", "You invert whichever number is bigger.").
				WithCorrection("10/3", "Keep 2/3. The reciprocal of 1/5 is 5.", "2/3 × 5 = 10/3."),
			newExpressionExample("Yara", "3/4 ÷ 1/8").WithSteps("!I rewrite it as 4/3 × 1/8.", "4 × 1 = 4 and 3 × 8 = 24.", "My answer is 4/24.").
				WithExplanation("The 3/4 stays, and the 1/8 is inverted.", "The 3/4 stays, and so does the 1/8.", "The 3/4 is inverted, and so is the 1/8.").
				WithCorrection("6", "Eight eighths fit into each whole, so multiply by 8.", "3/4 × 8 = 6."),
		)},
		{buggyrules.InvertsWhenMultiplying, generator.FormatReteachSteps(
			"paper squares and two coloured pencils.",
			"Invert the second fraction to get 1/2 × 1/4 = 1/2 × 4 = 2. Ask: is half of a quarter of a cake two cakes?",
			"Fold and shade 2/3 of 3/5. The numerators multiply to count the shaded pieces, and the denominators to count them all. Nothing turns over: × means \"of\", and ÷ means \"how many fit\".",
			"Read each aloud as \"of\" or \"how many fit\": 1/2 × 3/4 (3/8), 1/2 ÷ 1/4 (2), 2/3 × 2/5 (4/15).",
			"3/4 × 1/5 (3/20). Ask whether it should be less than 1/5.",
		), generator.ListExamples(
			newExpressionExample("Theo", "1/2 × 3/5").WithSteps("The sign tells me to multiply.", "!I invert 3/5 to make 5/3.", "1/2 × 5/3 = 5/6.").
				WithExplanation("Reciprocals are only for dividing.", "The first fraction is the one to invert.", "Both fractions need inverting.").
				WithCorrection("3/10", "Half of 3/5 must be less than 3/5. Go straight across.", "1/2 × 3/5 = 3/10."),
			newExpressionExample("Mila", "2/3 × 4/5").WithSteps("!I multiply each numerator by the other denominator.", "2 × 5 = 10 and 3 × 4 = 12.", "My answer is 10/12.").
				WithExplanation("Multiply the numerators, and multiply the denominators.", "Multiply the numerators, and add up the denominators.", "Each numerator multiplies its own denominator.").
				WithCorrection("8/15", "Numerators: 2 × 4 = 8. Denominators: 3 × 5 = 15.", "So 2/3 × 4/5 = 8/15."),
		)},
		{buggyrules.MultipliesBothTerms, generator.FormatReteachSteps(
			"fraction strips in fifths and quarters.",
			"Write 3 × 2/5 = 6/15 and simplify it to 2/5. Ask how three lots can be the same as one lot.",
			"Lay out 2/5 three times and count six fifths. There are more pieces, but no piece was cut. Multiplying numerator and denominator by 3 is multiplying by 3/3, which is 1.",
			"Write each as repeated adding first: 3 × 1/4 (3/4), 2 × 2/5 (4/5), 5 × 3/4 (15/4).",
			"4 × 2/9 (8/9). An answer of 8/36 means the denominator was multiplied too.",
		), generator.ListExamples(
			newExpressionExample("Kai", "3 × 2/7").WithSteps("Numerator: 3 × 2 = 6.", "!I multiply the denominator by 3 too, and get 21.", "My answer is 6/21.").
				WithExplanation("There are more pieces, but they are still sevenths.", "There are more pieces, so 3 is added to the denominator.", "Only the denominator should be multiplied by 3.").
				WithCorrection("6/7", "Three lots of 2 sevenths is 6 sevenths.", "2/7 + 2/7 + 2/7 = 6/7."),
			newExpressionExample("Evie", "4 × 1/5").WithSteps("!I write 4 as 4/4.", "4/4 × 1/5 = 4/20.", "My answer is 4/20.").
				WithExplanation("4/4 is only one whole. 4 is 4/1.", "4/4 is upside down. 4 is written 1/4.", "The denominators must match, so 4 is 4/5.").
				WithCorrection("4/5", "4 = 4/1.", "4/1 × 1/5 = 4/5."),
		)},
	}
}
