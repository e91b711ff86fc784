package remediation

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
)

func listFractionMagnitudeRemediations() []remediation {
	return []remediation{
		{buggyrules.BiggerDenominatorIsBigger, generator.FormatReteachSteps(
			"three paper strips of the same length for each child.",
			"Ask: would you rather share a chocolate bar among 4 people or 8? Then ask which is more, 1/4 or 1/8.",
			"Fold strips into halves, quarters and eighths. Shade one part of each and line them up. Have them finish the sentence \"The more parts, the ... each part.\"",
			"Predict the larger, then draw to check: 1/3 or 1/6 (1/3), 3/8 or 3/4 (3/4), 2/5 or 2/10 (2/5).",
			"Order 1/10, 1/2 and 1/5, smallest first (1/10, 1/5, 1/2), and say why.",
		), generator.ListExamples(
			newExtremumExample("Ava", "largest", "1/5", "1/9", "1/3").WithSteps("Each fraction is one piece of a whole.", "!9 is the biggest number, so ninths are the biggest pieces.", "So the largest is 1/9.").
				WithExplanation("Cutting into more pieces makes each one smaller.", "The numerators are the same, so all three are the same size.", "The numerator and denominator should be added first.").
				WithCorrection("1/3", "Cut the same cake into 3, 5 or 9 pieces. Fewer pieces are bigger.", "1/9 < 1/5 < 1/3, so the largest is 1/3."),
			newExtremumExample("Omar", "smallest", "2/7", "2/3", "2/10").WithSteps("The numerators are all 2.", "The denominators are 7, 3 and 10.", "!3 is the least, so the smallest is 2/3.").
				WithExplanation("Thirds are the biggest of these pieces.", "Thirds are the same size as the others.", "Only the numerators should be compared.").
				WithCorrection("2/10", "Each has 2 pieces, and tenths are the smallest pieces.", "2/10 < 2/7 < 2/3, so the smallest is 2/10."),
		)},
		{buggyrules.SmallerDenominatorIsBigger, generator.FormatReteachSteps(
			"a fraction wall for each pair.",
			"Agree that a third is bigger than a sixth. Then ask: one third of a pizza, or five sixths?",
			"Cover 1/3 and 5/6 on the wall. Size of piece and number of pieces both matter. Rename 1/3 as 2/6, so that only the count is left to compare.",
			"Compare with a half, or rename, to find the larger: 1/4 or 7/8 (7/8), 2/3 or 3/6 (2/3), 2/5 or 7/10 (7/10).",
			"Which is larger, 1/2 or 5/8 (5/8)? Listen for both numbers in the reason.",
		), generator.ListExamples(
			newExtremumExample("Mei", "largest", "1/2", "7/8", "3/4").WithSteps("Halves are bigger pieces than quarters or eighths.", "!The fraction with the biggest pieces must be the most.", "So the largest is 1/2.").
				WithExplanation("How many pieces there are matters too.", "The smallest pieces always make the most.", "Only the number of pieces matters.").
				WithCorrection("7/8", "Use eighths: 1/2 = 4/8 and 3/4 = 6/8.", "4/8 < 6/8 < 7/8, so the largest is 7/8."),
			newExtremumExample("Jack", "smallest", "11/12", "1/3", "5/6").WithSteps("!I only need to look at the denominators.", "Twelfths are the smallest pieces.", "So the smallest is 11/12.").
				WithExplanation("Lots of small pieces can beat one big piece.", "Only the numerators tell you how big a fraction is.", "Fractions with different denominators cannot be compared.").
				WithCorrection("1/3", "Use twelfths: 1/3 = 4/12 and 5/6 = 10/12.", "4/12 < 10/12 < 11/12, so the smallest is 1/3."),
		)},
		{buggyrules.ComparesNumeratorsOnly, generator.FormatReteachSteps(
			"a fraction wall, three 10c coins and two $1 coins.",
			"Offer three coins or two coins, hidden in your hands. Open them. Ask what they needed to know besides how many.",
			"Cover 3/8 and 2/3 on the wall. The numerator counts the pieces and the denominator gives their size. Numerators can be compared only when the denominators match.",
			"Find the larger, on the wall and then by renaming: 3/10 or 1/2 (1/2), 5/8 or 1/4 (5/8), 4/12 or 2/3 (2/3).",
			"Which is larger, 5/12 or 3/4 (3/4)? Ask why 5 does not win.",
		), generator.ListExamples(
			newExtremumExample("Isla", "largest", "3/4", "5/12", "1/2").WithSteps("The numerators are 3, 5 and 1.", "!The most pieces must be the most, whatever their size.", "So the largest is 5/12.").
				WithExplanation("The pieces must be the same size to count them.", "The fewest pieces always make the largest fraction.", "The biggest denominator always makes the largest.").
				WithCorrection("3/4", "Use twelfths: 3/4 = 9/12 and 1/2 = 6/12.", "5/12 < 6/12 < 9/12, so the largest is 3/4."),
			newExtremumExample("Kofi", "smallest", "3/10", "4/5", "1/2").WithSteps("The numerator says how many pieces there are.", "1/2 has just one piece.", "!One is the fewest, so the smallest is 1/2.").
				WithExplanation("One big piece can be more than a few small ones.", "A half is always bigger than any other fraction.", "The fraction with the most pieces is always the smallest.").
				WithCorrection("3/10", "Use tenths: 4/5 = 8/10 and 1/2 = 5/10.", "3/10 < 5/10 < 8/10, so the smallest is 3/10."),
		)},
		{buggyrules.EquivalentByAdding, generator.FormatReteachSteps(
			"paper strips and coloured pencils.",
			"Add 2 to the numerator and denominator of 1/2 to get 3/4. Shade both on strips. Are they the same amount?",
			"Shade 2/3 of a strip and fold it in half lengthways. Every piece becomes two, so both numbers double: 4/6. Draw × 2 arrows on the numerator and the denominator.",
			"Draw the arrows first: 1/3 = □/6 (2), 3/4 = □/12 (9), 2/5 = □/10 (4).",
			"3/5 = □/10 (6). An answer of 8 means they are still adding.",
		), generator.ListExamples(
			newMissingNumberExample("Luca", "3/4 = □/8").WithSteps("The denominator goes from 4 to 8.", "!That is 4 more, so I add 4 to the numerator.", "The box is 7.").
				WithExplanation("The denominator was doubled, so the numerator doubles.", "The denominator went up by 4, so the numerator goes down by 4.", "The denominator changed, but the numerator stays.").
				WithCorrection("6", "Each quarter is cut in two: 4 × 2 = 8.", "So the numerator is 3 × 2 = 6."),
			newMissingNumberExample("Zara", "2/3 = □/9").WithSteps("!Equal fractions have the same gap between numerator and denominator.", "The gap is 3 − 2 = 1.", "So the box is 8.").
				WithExplanation("Numerator and denominator are multiplied by the same number.", "Numerator and denominator have the same number added to them.", "Numerator and denominator must add up to the same total.").
				WithCorrection("6", "Each third is cut in three: 3 × 3 = 9.", "So the numerator is 2 × 3 = 6."),
		)},
		{buggyrules.ChangesOnePart, generator.FormatReteachSteps(
			"paper rectangles and coloured pencils.",
			"Write 2/3 = 2/6. Shade each on matching rectangles. Ask who would swap.",
			"Shade 2/3, then rule a line across the middle. Count all the pieces, then the shaded ones. The one cut doubled both numbers, and the shading did not change.",
			"Draw the cuts, then fill the box: 1/2 = □/8 (4), 3/4 = □/8 (6), 2/3 = □/12 (8).",
			"2/5 = □/15 (6). Ask what happened to each shaded piece.",
		), generator.ListExamples(
			newMissingNumberExample("Noah", "3/5 = □/10").WithSteps("I cut each fifth in two, to make tenths.", "!I had 3 pieces, so I still have 3 pieces.", "The box is 3.").
				WithExplanation("Each of the 3 pieces was cut in two as well.", "There are 5 more pieces, so the numerator gets 5 more.", "Smaller pieces mean that there are fewer.").
				WithCorrection("6", "The denominator is doubled: 5 × 2 = 10.", "So the numerator is 3 × 2 = 6."),
			newMissingNumberExample("Priya", "1/4 = □/12").WithSteps("I need twelfths.", "4 × 3 = 12, so I multiply the denominator by 3.", "!The numerator stays the same, so the box is 1.").
				WithExplanation("The numerator must be multiplied by 3 too.", "The numerator must have 3 added to it.", "The numerator must be multiplied by 12 now.").
				WithCorrection("3", "Each quarter is cut in three: 4 × 3 = 12.", "So the numerator is 1 × 3 = 3."),
		)},
	}
}

func listMixedNumberRemediations() []remediation {
	return []remediation{
		{buggyrules.WholeJoinsNumerator, generator.FormatReteachSteps(
			"paper circles, some cut into fifths and quarters.",
			"Write 2 + 1/5 = 3/5. Hold up two whole pizzas and a slice. Is that less than one pizza?",
			"Cover each whole with fifths and count: 5, 10, and one more is 11. Write 2 + 1/5 = 2 1/5 = 11/5. A whole is worth as many pieces as the denominator.",
			"Draw the wholes cut up: 1 + 3/4 (7/4), 3 + 1/2 (7/2), 2 − 1/4 (7/4).",
			"2 + 1/3 (2 1/3 or 7/3). Ask whether it must be more than 2.",
		), generator.ListExamples(
			newExpressionExample("Finn", "3 + 1/5").WithSteps("The pieces are fifths, so the denominator is 5.", "!I add 3 to the numerator, which makes 4.", "My answer is 4/5.").
				WithExplanation("The 3 is 3 wholes, not 3 fifths.", "The 3 is added to the denominator, not the numerator.", "The 3 is added to numerator and denominator.").
				WithCorrection("3 1/5", "3 wholes are 15 fifths.", "15/5 + 1/5 = 16/5 = 3 1/5."),
			newExpressionExample("Hana", "2 + 3/8").WithSteps("!I write 2 as 2/8.", "2/8 + 3/8 = 5/8.", "My answer is 5/8.").
				WithExplanation("Each whole is 8 eighths, so 2 is 16/8.", "Each whole is 1 eighth, so 2 is written 8/2.", "Any whole number is the same as 8/8.").
				WithCorrection("2 3/8", "2 = 16/8.", "16/8 + 3/8 = 19/8 = 2 3/8."),
		)},
		{buggyrules.SmallerPartFromLarger, generator.FormatReteachSteps(
			"paper strips ruled in fifths and quarters, and scissors.",
			"Write 3 1/5 − 1 4/5 = 2 3/5. Add back: 2 3/5 + 1 4/5 is over 4. That is more than we began with.",
			"Lay out 3 1/5 and ask for four fifths. Cut up one whole to make 2 and 6/5. Take away 1 4/5, leaving 1 2/5.",
			"Say \"enough\" or \"cut a whole\" first: 3 1/4 − 1 3/4 (1 1/2), 2 4/5 − 1 1/5 (1 3/5), 4 2/5 − 2 3/5 (1 4/5).",
			"3 1/3 − 1 2/3 (1 2/3). An answer of 2 1/3 means the parts were swapped.",
		), generator.ListExamples(
			newExpressionExample("Ruby", "4 1/5 − 1 3/5").WithSteps("1/5 is too small to take 3/5 from.", "!So I swap them and get 2/5.", "Wholes: 4 − 1 = 3.", "My answer is 3 2/5.").
				WithExplanation("They cannot swap. A whole must be cut into fifths.", "They cannot swap. The two fractions are added instead.", "They can swap, but the wholes must swap too.").
				WithCorrection("2 3/5", "Cut up a whole: 4 1/5 = 3 + 6/5.", "3 − 1 = 2 and 6/5 − 3/5 = 3/5.", "That leaves 2 3/5."),
			newExpressionExample("Eli", "5 1/3 − 2 2/3").WithSteps("I will do the wholes, then the thirds.", "Wholes: 5 − 2 = 3.", "!Thirds: I do 2/3 − 1/3, so my answer is 3 1/3.").
				WithExplanation("It is the 2/3 that is being taken away.", "The denominators must be taken away as well.", "The thirds add up to make another whole.").
				WithCorrection("2 2/3", "Cut up a whole: 5 1/3 = 4 + 4/3.", "4 − 2 = 2 and 4/3 − 2/3 = 2/3.", "That leaves 2 2/3."),
		)},
		{buggyrules.WholesAndPartsApart, generator.FormatReteachSteps(
			"grid paper, with two squares to a unit.",
			"Write 2 1/2 × 3 1/2 = 6 1/4. Ask for just 2 lots of 3 1/2. It is already 7.",
			"Draw the rectangle and split each side into whole and half. Label four areas: 6, 1, 1 1/2 and 1/4. Show that 5/2 × 7/2 gives the same 8 3/4.",
			"One draws, the other uses improper fractions: 2 1/2 × 4 (10), 1 1/2 × 1 1/2 (2 1/4), 1 1/3 × 2 1/2 (3 1/3).",
			"3 × 2 1/4 (6 3/4). An answer of 6 1/4 means the quarter was not multiplied.",
		), generator.ListExamples(
			newExpressionExample("Tane", "2 1/5 × 3").WithSteps("Wholes: 2 × 3 = 6.", "!The 1/5 stays as it is.", "My answer is 6 1/5.").
				WithExplanation("There are 3 lots of the 1/5 too.", "The 1/5 should become 3/15 instead.", "The 1/5 should be inverted.").
				WithCorrection("6 3/5", "2 × 3 = 6 and 1/5 × 3 = 3/5.", "Together that is 6 3/5."),
			newExpressionExample("Nina", "1 1/2 × 2 1/2").WithSteps("Wholes: 1 × 2 = 2.", "Fractions: 1/2 × 1/2 = 1/4.", "!That is all the parts, so my answer is 2 1/4.").
				WithExplanation("Each whole must multiply the other half too.", "The two halves should be added to make a whole.", "The denominator should stay as 2 in the answer.").
				WithCorrection("3 3/4", "1 1/2 = 3/2 and 2 1/2 = 5/2.", "3/2 × 5/2 = 15/4 = 3 3/4."),
		)},
	}
}
