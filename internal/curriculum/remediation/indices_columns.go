package remediation

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
)

func listIndexNotationRemediations() []remediation {
	return []remediation{
		{buggyrules.AddsIndex, generator.FormatReteachSteps(
			"square tiles or grid paper.",
			"Write 5² = 7, and read it as \"five squared\". Ask pupils to make a square with sides of 5 from 7 tiles.",
			"Build the square: 5 rows of 5. Write 5 × 5 and count the fives. The index counts those factors, and is never part of the arithmetic itself.",
			"Write out the factors before calculating: 4² (16), 2³ (8), 10³ (1000).",
			"6² (36). An answer of 8 means the index is still being added.",
		), generator.ListExamples(
			newExpressionExample("Luca", "7²").WithSteps("The base is 7, and the index is 2.", "!So I need 2 more than 7.", "My answer is 9.").
				WithExplanation("The 2 counts the sevens to multiply.", "The 2 counts the sevens to add up.", "The 2 should be taken away from the 7.").
				WithCorrection("49", "Write two factors of 7.", "7 × 7 = 49."),
			newExpressionExample("Priya", "4³").WithSteps("!The small 3 is added on.", "4 + 3 = 7.", "My answer is 7.").
				WithExplanation("It means three fours, multiplied together.", "It means four threes, all multiplied together.", "It means three fours, added together.").
				WithCorrection("64", "4 × 4 = 16.", "16 × 4 = 64."),
		)},
		{buggyrules.JoinsDigitsForPower, generator.FormatReteachSteps(
			"grid paper and two coloured pencils.",
			"Write 3² = 32, and then 3² = 33. Draw a square with sides of 3, and count its cells. Is either close?",
			"Write 32, 33 and 3² side by side. Digits on the line are tens and ones. A raised digit is an instruction: write that many factors, with × between them.",
			"Colour the index, write the factors with × between them, then calculate: 5² (25), 2⁴ (16), 11² (121).",
			"8² (64). An answer of 82 or 88 means digits are still being joined.",
		), generator.ListExamples(
			newExpressionExample("Eli", "6²").WithSteps("The index is 2.", "So I need two sixes.", "!I write them side by side, and get 66.").
				WithExplanation("The two sixes are multiplied.", "The two sixes are added.", "The 2 should be written after the 6.").
				WithCorrection("36", "Put × between the two sixes.", "6 × 6 = 36."),
			newExpressionExample("Nina", "2³").WithSteps("I see a 2 and a small 3.", "!The 3 is the ones digit.", "My answer is 23.").
				WithExplanation("A raised 3 counts the factors of 2.", "A raised 3 is the tens digit.", "A raised 3 is multiplied by the 2 once.").
				WithCorrection("8", "Write three factors of 2.", "2 × 2 × 2 = 8."),
		)},
	}
}

func listColumnRemediations() []remediation {
	return []remediation{
		{buggyrules.WritesWholeProducts, generator.FormatReteachSteps(
			"tens rods, ones and a place-value chart.",
			"Write 26 × 3 = 618. Ask: 26 is less than 30, so can three lots of it be more than 90?",
			"Build 26 three times: 6 tens and 18 ones. Writing 18 pushes the 6 into the hundreds. Trade 10 ones for a ten, and record it as the carry: 7 tens and 8 ones.",
			"Estimate, then multiply with one digit in each column: 17 × 4 (68), 28 × 3 (84), 45 × 6 (270).",
			"37 × 2 (74). An answer of 614 means the whole product is still being written.",
		), generator.ListExamples(
			newExpressionExample("Tom", "24 × 4").WithSteps("Ones: 4 × 4 = 16.", "!I write 16, then put the 8 tens in front.", "My answer is 816.").
				WithExplanation("The ten in 16 must join the other tens.", "The ten in 16 must be left out.", "The 8 tens must be written after the 16 ones.").
				WithCorrection("96", "4 × 4 = 16, so write 6 and carry 1 ten.", "8 tens and 1 more make 9 tens, so 24 × 4 = 96."),
			newExpressionExample("Linh", "35 × 3").WithSteps("Ones: 5 × 3 = 15.", "Tens: 3 × 3 = 9.", "!I write 9 and then 15, to get 915.").
				WithExplanation("That makes the 9 tens into 9 hundreds.", "That makes the 15 ones into 15 hundreds.", "The tens should be 3 + 3.").
				WithCorrection("105", "9 tens are 90, and there are 15 ones.", "90 + 15 = 105."),
		)},
		{buggyrules.ZeroInsteadOfTrade, generator.FormatReteachSteps(
			"tens rods and ones for each pair.",
			"Write 81 − 38 = 50. Check by adding: 50 + 38 is 88, not 81. Ask how many were really taken away.",
			"Build 81, and ask for 8 ones. Handing over the single one leaves 7 still owed. Trade a ten to make 11 ones, and take all 8. Record the trade in the columns.",
			"Trade with blocks, then check by adding: 52 − 17 (35), 73 − 46 (27), 90 − 24 (66).",
			"64 − 29 (35). An answer of 40 means a short column is still making zero.",
		), generator.ListExamples(
			newExpressionExample("Ava", "63 − 27").WithSteps("There are only 3 ones, and I need 7.", "!So no ones are left, and I write 0.", "I take 2 tens from 6 tens, and get 40.").
				WithExplanation("Trade a ten, so that all 7 can be taken.", "Turn the ones around, and take 3 from 7.", "Write the 3 ones in the answer as they are.").
				WithCorrection("36", "Trade a ten: 13 − 7 = 6.", "5 tens take away 2 tens is 3 tens, so 63 − 27 = 36."),
			newExpressionExample("Sione", "42 − 15").WithSteps("!Taking 5 ones from 2 ones makes 0.", "Tens: 4 − 1 = 3.", "My answer is 30.").
				WithExplanation("That takes only 2 of the 5 ones.", "That should make 3, from 5 − 2.", "The tens should have been done before the ones.").
				WithCorrection("27", "Trade a ten: 12 − 5 = 7.", "3 tens take away 1 ten is 2 tens, so 42 − 15 = 27."),
		)},
	}
}
