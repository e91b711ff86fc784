package remediation

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
)

func listImprovisedFractionRemediations() []remediation {
	return []remediation{
		{buggyrules.KeepsOneDenominator, generator.FormatReteachSteps(
			"fraction strips for each pair.",
			"Write 1/2 + 1/3 = 2/3. Lay a half and a third end to end, above two thirds. Ask why they do not match.",
			"Keeping the 3 treats the half as a third. Look for one strip that fits both pieces exactly: sixths. Rename both, then count 3 sixths and 2 sixths.",
			"Find a piece that fits both before adding: 1/3 + 1/4 (7/12), 1/2 + 2/5 (9/10), 3/4 − 1/3 (5/12).",
			"1/2 + 1/5 (7/10). An answer of 2/5 or 2/2 means one denominator is still being kept.",
		), generator.ListExamples(
			newExpressionExample("Grace", "1/3 + 2/5").WithSteps("The denominators are different.", "!I use the bigger one, and add 1 and 2.", "My answer is 3/5.").
				WithExplanation("A third cannot be counted as a fifth.", "The smaller denominator is the one to use.", "The denominators should be added.").
				WithCorrection("11/15", "Use fifteenths: 1/3 = 5/15 and 2/5 = 6/15.", "5/15 + 6/15 = 11/15."),
			newExpressionExample("Tariq", "3/4 − 1/3").WithSteps("!The answer is in quarters, like the first fraction.", "3 − 1 = 2.", "My answer is 2/4.").
				WithExplanation("Both fractions need renaming as twelfths first.", "The answer is in thirds, like the second fraction.", "The answer is in sevenths.").
				WithCorrection("5/12", "3/4 = 9/12 and 1/3 = 4/12.", "9/12 − 4/12 = 5/12."),
		)},
		{buggyrules.AddsDiagonally, generator.FormatReteachSteps(
			"fraction strips and mini whiteboards.",
			"Add along the diagonals to get 1/4 + 1/4 = 5/5. Ask whether two quarters of a pizza make a whole one.",
			"Say each fraction as a count and a name: \"1 third and 2 fifths\". A count cannot be added to a name. Rename both as fifteenths, then add only the counts.",
			"Estimate against 1, rename, then add the counts: 1/2 + 1/3 (5/6), 1/4 + 2/3 (11/12), 4/5 − 1/2 (3/10).",
			"1/3 + 1/4 (7/12). An answer of 5/4 or 4/5 means the diagonals are still being added.",
		), generator.ListExamples(
			newExpressionExample("Chloe", "1/2 + 1/5").WithSteps("The denominators are different.", "!I add across the diagonals: 1 + 5 and 2 + 1.", "My answer is 6/3.").
				WithExplanation("A numerator is never added to a denominator.", "The two totals should be the other way up.", "The numerators and denominators are added in rows.").
				WithCorrection("7/10", "Use tenths: 1/2 = 5/10 and 1/5 = 2/10.", "5/10 + 2/10 = 7/10."),
			newExpressionExample("Jack", "2/3 + 1/4").WithSteps("!Each numerator goes with the other denominator.", "2 + 4 = 6 and 3 + 1 = 4.", "My answer is 6/4.").
				WithExplanation("Make the pieces the same size, then count them.", "Each numerator is added to its own denominator.", "Subtract along each diagonal.").
				WithCorrection("11/12", "2/3 = 8/12 and 1/4 = 3/12.", "8/12 + 3/12 = 11/12."),
		)},
		{buggyrules.AddsTermsInProduct, generator.FormatReteachSteps(
			"paper rectangles and two coloured pencils.",
			"Write 1/4 × 1/3 = 1/7. Fold a rectangle into thirds, then into quarters the other way. Ask pupils to find the seven pieces.",
			"There are 4 rows of 3 pieces, so the denominators multiply. Shade 3/4 of 2/3: the overlap is 3 rows of 2 pieces, so the numerators multiply too.",
			"Sketch the grid, then count: 1/2 × 1/5 (1/10), 2/3 × 2/5 (4/15), 3/4 × 3/5 (9/20).",
			"2/5 × 1/3 (2/15). An 8 below the line, or a 3 above it, means something is still being added.",
		), generator.ListExamples(
			newExpressionExample("Fatima", "1/3 × 1/5").WithSteps("Numerators: 1 × 1 = 1.", "!Denominators: 3 and 5 make 8.", "My answer is 1/8.").
				WithExplanation("Each of the 5 parts is cut into 3, making 15.", "The bigger denominator, 5, is kept as it is.", "The difference, 2, is the denominator of the answer.").
				WithCorrection("1/15", "A third of a fifth is one of 3 × 5 = 15 pieces.", "So 1/3 × 1/5 = 1/15."),
			newExpressionExample("Ari", "2/5 × 3/7").WithSteps("!Numerators: I add 2 and 3.", "Denominators: 5 × 7 = 35.", "My answer is 5/35.").
				WithExplanation("The numerators are multiplied too.", "The denominators are added too.", "The second fraction is inverted first.").
				WithCorrection("6/35", "You take 2 rows of 3 pieces, out of 35.", "So 2/5 × 3/7 = 6/35."),
		)},
		{buggyrules.DividesTermsRoughly, generator.FormatReteachSteps(
			"fraction strips for each pair.",
			"Divide across, dropping remainders, to get 3/4 ÷ 2/3 = 1/1. That says the two fractions are equal. Lay them side by side.",
			"Dividing across works only when nothing is left over. Rename as 9/12 ÷ 8/12: 8 twelfths fit once, with 1/8 of another lot, so 9/8. Match that to 3/4 × 3/2.",
			"Multiply by the reciprocal, then multiply back to check: 3/5 ÷ 1/2 (6/5), 2/3 ÷ 3/4 (8/9), 5/6 ÷ 2/5 (25/12).",
			"4/5 ÷ 3/4 (16/15). An answer of 1 means remainders are still being dropped.",
		), generator.ListExamples(
			newExpressionExample("Kirra", "5/7 ÷ 2/3").WithSteps("!2 goes into 5 twice, so the numerator is 2.", "3 goes into 7 twice as well.", "My answer is 2/2.").
				WithExplanation("What is left over changes the answer.", "The remainders should be added at the end.", "The quotients should be rounded up.").
				WithCorrection("15/14", "Multiply by the reciprocal of 2/3, which is 3/2.", "5/7 × 3/2 = 15/14."),
			newExpressionExample("Leo", "4/9 ÷ 1/2").WithSteps("Numerators: 4 ÷ 1 = 4.", "Denominators: 9 ÷ 2 is 4, with 1 left over.", "!I leave out the 1, and write 4/4.").
				WithExplanation("Four and a half is not 4, so use the reciprocal.", "The 1 left over is added on to the numerator instead.", "The denominator stays as 9.").
				WithCorrection("8/9", "Two halves fit into each whole, so multiply by 2.", "4/9 × 2 = 8/9."),
		)},
	}
}

func listFractionOfAmountRemediations() []remediation {
	return []remediation{
		{buggyrules.ScalesDenominator, generator.FormatReteachSteps(
			"fraction strips for each pair.",
			"Write 3 × 1/4 = 1/12. Ask: three children each eat a quarter of a pizza, so have they eaten just one thin slice?",
			"Lay down 1/4 three times, and say \"3 lots of 1 quarter is 3 quarters\". The count changes and the name stays. Cutting 1/4 into 3 gives 1/12: that is dividing.",
			"Say it in words first: 2 × 2/5 (4/5), 5 × 1/8 (5/8), 4 × 2/3 (8/3).",
			"3 × 2/7 (6/7). An answer of 2/21 means the denominator is still being multiplied.",
		), generator.ListExamples(
			newExpressionExample("Mia", "4 × 1/5").WithSteps("I need 4 lots of 1/5.", "!I multiply the 5 by 4.", "My answer is 1/20.").
				WithExplanation("There are more pieces, and they are still fifths.", "There are more pieces, and each is a quarter of the size.", "The 4 should be added to the 5.").
				WithCorrection("4/5", "4 lots of 1 fifth make 4 fifths.", "4 × 1/5 = 4/5."),
			newExpressionExample("Ben", "2/7 × 3").WithSteps("Only one part of the fraction changes.", "The pieces start as sevenths.", "!I work out 7 × 3, and write 2/21.").
				WithExplanation("The 3 multiplies the number of pieces.", "The 3 multiplies both of the numbers.", "The 3 is added to the number of pieces.").
				WithCorrection("6/7", "3 lots of 2 sevenths make 6 sevenths.", "2/7 × 3 = 6/7."),
		)},
		{buggyrules.SubtractsForFraction, generator.FormatReteachSteps(
			"24 counters and some paper plates for each pair.",
			"Write \"1/4 of 20 is 16\". Give one pupil 16 of 20 counters. Ask whether three others can have the same.",
			"Deal the 20 onto 4 plates. The 4 counts plates, not counters to remove. One plate is 1/4 of 20. The other three are what is left, which was not asked for.",
			"Deal them out, and point to the plates that are asked for: 1/3 of 18 (6), 1/6 of 24 (4), 2/5 of 20 (8).",
			"1/5 of 30 (6). An answer of 25 or 24 means something is still being taken away.",
		), generator.ListExamples(
			newExpressionExample("Aisha", "1/3 of 15").WithSteps("The denominator is 3.", "!So I take 3 away from 15.", "My answer is 12.").
				WithExplanation("The 3 says to share 15 into 3 equal parts.", "The 3 says to make 3 copies of 15.", "The numerator, 1, is the number to take away.").
				WithCorrection("5", "Share 15 into 3 equal parts.", "15 ÷ 3 = 5."),
			newExpressionExample("Jarrah", "1/4 of 24").WithSteps("I share 24 into 4 equal parts.", "Each part is 6.", "!I take 6 from 24, so my answer is 18.").
				WithExplanation("18 is what is left. The question asks for one part.", "Each of the parts should be 4, and not 6.", "The 6 should be added on to the 24 at the end.").
				WithCorrection("6", "One quarter is one of the 4 equal parts.", "24 ÷ 4 = 6."),
		)},
	}
}
