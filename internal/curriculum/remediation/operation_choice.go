package remediation

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
)

func listOperationChoiceRemediations() []remediation {
	return []remediation{
		{buggyrules.AddsForSubtraction, generator.FormatReteachSteps(
			"20 counters and a highlighter for each pair.",
			"Write 13 − 5 = 18. Give a pupil 13 counters and take 5 back. Ask how they can have more than they started with.",
			"Write 13 + 5 beside 13 − 5, and act out each: five counters join, or five leave. Highlight the sign, and say \"more\" or \"less\" before any counting.",
			"Highlight the sign, predict more or less, then work it out: 14 − 6 (8), 9 + 7 (16), 17 − 8 (9).",
			"15 − 4 (11). An answer of 19 means the sign is still not being read.",
		), generator.ListExamples(
			newExpressionExample("Kai", "14 − 6").WithSteps("I start at 14.", "!I count on 6 more.", "My answer is 20.").
				WithExplanation("The sign says to take 6 away.", "The counting should start at 15.", "Kai should count on 14 more from 6.").
				WithCorrection("8", "Take 4 to get down to 10, then take 2 more.", "14 − 6 = 8."),
			newExpressionExample("Ruby", "52 − 20").WithSteps("!I put 52 and 20 together.", "5 tens and 2 tens make 7 tens.", "My answer is 72.").
				WithExplanation("The 2 tens must be taken away from 52.", "The 2 ones must be left out.", "The 20 must go with the ones, not the tens.").
				WithCorrection("32", "5 tens take away 2 tens leaves 3 tens.", "52 − 20 = 32."),
		)},
		{buggyrules.SubtractsForAddition, generator.FormatReteachSteps(
			"two colours of linking cubes.",
			"Write 9 + 4 = 5. Build a tower of 9, and add 4 cubes. Ask whether it got shorter.",
			"Stand towers of 9 and 4 side by side: the gap is 9 − 4. Join them end to end: the whole length is 9 + 4. Read the plus sign as \"joined with\".",
			"Say \"join\" or \"gap\", then build it: 8 + 5 (13), 8 − 5 (3), 12 + 6 (18).",
			"11 + 7 (18). An answer of 4 means the gap is still being found.",
		), generator.ListExamples(
			newExpressionExample("Omar", "9 + 5").WithSteps("The bigger number is 9.", "!I count back 5 from it.", "My answer is 4.").
				WithExplanation("A plus sign means 5 more, so count on.", "Omar should count back 9 from the 5.", "The first number to say is 9, and not 8 or 10.").
				WithCorrection("14", "Add 1 to make 10, then add the other 4.", "9 + 5 = 14."),
			newExpressionExample("Isla", "30 + 12").WithSteps("12 is 10 and 2.", "I will use the 10 first, then the 2.", "!I go from 30 to 20, and then to 18.").
				WithExplanation("Adding moves up from 30.", "The 2 must be used first.", "12 should be split into 6 and 6.").
				WithCorrection("42", "30 + 10 = 40.", "40 + 2 = 42."),
		)},
		{buggyrules.MultipliesForAddition, generator.FormatReteachSteps(
			"30 counters and three paper plates for each pair.",
			"Write 6 + 3 = 18. Put 6 counters on one plate and 3 on another. Ask where the rest of the 18 are.",
			"Beside them, build 3 plates of 6. In 6 + 3, both numbers count counters. In 3 × 6, the 3 counts plates. Trace each sign, and read it aloud.",
			"Read the sign aloud, then build it: 4 + 3 (7), 3 × 4 (12), 7 + 2 (9).",
			"8 + 3 (11). An answer of 24 means a table fact is still taking over.",
		), generator.ListExamples(
			newExpressionExample("Finn", "7 + 4").WithSteps("!This means 4 groups of 7.", "I count 7, 14, 21, 28.", "My answer is 28.").
				WithExplanation("It means one group of 7, and 4 more.", "It means 7 groups, with 4 in each one.", "It means 4 less than 7.").
				WithCorrection("11", "Add 3 to make 10, then add 1 more.", "7 + 4 = 11."),
			newExpressionExample("Mei", "5 + 6").WithSteps("The numbers are 5 and 6.", "I know a table fact that has them both.", "!Five sixes are 30, so my answer is 30.").
				WithExplanation("That fact is for ×, and this sign is +.", "Five sixes are really 35, and not 30 at all.", "The fact to use is six sixes.").
				WithCorrection("11", "Double 5 is 10, and there is 1 more.", "5 + 6 = 11."),
		)},
		{buggyrules.MultipliesForDivision, generator.FormatReteachSteps(
			"24 counters and some paper plates for each pair.",
			"Write 12 ÷ 3 = 36. Hand out 12 counters to share among 3 pupils. Ask whether each can get 36.",
			"Set the 12 out in 3 rows. Write 3 × □ = 12 under 12 ÷ 3 = □. In a division the total comes first, and a factor is missing.",
			"Circle the total, write the multiplication with a box, then solve: 20 ÷ 4 (5), 18 ÷ 2 (9), 24 ÷ 6 (4).",
			"15 ÷ 5 (3). An answer of 75 means the two numbers are still being multiplied.",
		), generator.ListExamples(
			newExpressionExample("Zara", "8 ÷ 2").WithSteps("I can use my twos table.", "!I work out 8 twos.", "My answer is 16.").
				WithExplanation("Zara needs to find how many twos make 8.", "Zara needs to take just one 2 away from 8.", "Zara needs to work out 2 eights.").
				WithCorrection("4", "Count by twos up to 8: 2, 4, 6, 8.", "4 × 2 = 8, so 8 ÷ 2 = 4."),
			newExpressionExample("Dev", "20 ÷ 5").WithSteps("!I make 5 groups, with 20 in each.", "I count 20, 40, 60, 80, 100.", "My answer is 100.").
				WithExplanation("There are only 20 altogether, to share among the 5 groups.", "There should be 20 groups, with 5 in each.", "The counting should start from 5.").
				WithCorrection("4", "Share 20 into 5 equal groups.", "5 × 4 = 20, so 20 ÷ 5 = 4."),
		)},
		{buggyrules.DividesForMultiplication, generator.FormatReteachSteps(
			"tens rods for each pair.",
			"Write 60 × 3 = 20. Ask: three boxes each hold 60 pencils, so are there fewer pencils than in one box?",
			"Lay out 6 rods, and share them three ways: that is 60 ÷ 3. Then lay out 6 rods three times: that is 60 × 3. The sign decides, not whether the numbers divide.",
			"Say \"copies\" or \"shares\", then work it out: 40 × 2 (80), 40 ÷ 2 (20), 90 × 3 (270).",
			"80 × 4 (320). An answer of 20 means the numbers are still choosing the operation.",
		), generator.ListExamples(
			newExpressionExample("Noah", "80 × 2").WithSteps("80 is 8 tens.", "!I split the 8 tens into 2 groups.", "My answer is 40.").
				WithExplanation("The sign asks for 2 copies of the 8 tens.", "The sign asks for 2 more tens.", "The 8 tens should be split into 8 equal groups.").
				WithCorrection("160", "2 lots of 8 tens make 16 tens.", "80 × 2 = 160."),
			newExpressionExample("Hana", "12 × 4").WithSteps("4 is a factor of 12.", "3 fours make 12.", "!So my answer is 3.").
				WithExplanation("That is 12 ÷ 4, but Hana needs 4 lots of 12.", "It takes 4 fours to make 12.", "That is 12 − 4, but Hana needs to add 4 on to 12.").
				WithCorrection("48", "Double 12 is 24, and double 24 is 48.", "12 × 4 = 48."),
		)},
	}
}
