package remediation

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
)

func listMultiplicationRemediations() []remediation {
	return []remediation{
		{buggyrules.TimesZeroKeeps, generator.FormatReteachSteps(
			"seven paper plates and some counters.",
			"Write 7 × 1 and 7 × 0. Put one counter on each plate and count 7. Ask: can the other product be 7 as well?",
			"Put 3 counters on each plate, then 2, then 1, then none, writing 21, 14, 7 and 0. Contrast 7 + 0: seven counters, and no more arrive.",
			"Act each one out: 5 × 0 (0), 5 + 0 (5), 0 × 4 (0), 4 × 1 (4).",
			"9 × 0 (0) and 9 + 0 (9). Ask for a story for each.",
		), generator.ListExamples(
			newExpressionExample("Finn", "8 × 0").WithSteps("Zero means nothing.", "!So multiplying by zero does nothing to the 8.", "My answer is 8.").
				WithExplanation("8 groups with nothing in them hold nothing.", "Multiplying by zero puts a zero on the end.", "Multiplying by zero always leaves just one.").
				WithCorrection("0", "Picture 8 plates with nothing on them.", "There is nothing to count, so 8 × 0 = 0."),
			newExpressionExample("Aisha", "0 × 6").WithSteps("I can turn it around to 6 × 0.", "I know that 6 + 0 = 6.", "!Times works the same way, so my answer is 6.").
				WithExplanation("Adding no more is not like having empty groups.", "You cannot turn a multiplication around like that.", "The zero goes after the 6 to make it ten times as big.").
				WithCorrection("0", "6 × 2 = 12 and 6 × 1 = 6. Each step down takes away 6.", "One more step down gives 6 × 0 = 0."),
		)},
		{buggyrules.DropsCarryInProduct, generator.FormatReteachSteps(
			"base-ten blocks and grid paper.",
			"Write 26 × 3 = 68. Add 26 + 26 + 26 together and get 78. Ask where ten went.",
			"Build three lots of 26. The 18 ones make a new rod. Write 18 and 60 on separate lines and add them, then show the carried 1 as that same rod.",
			"One writes both lines, the other uses the short way; compare: 17 × 4 (68), 38 × 2 (76), 45 × 6 (270).",
			"27 × 3 (81). An answer of 61 means the carry is still being dropped.",
		), generator.ListExamples(
			newExpressionExample("Leo", "24 × 4").WithSteps("Ones: 4 × 4 = 16, so I write 6.", "!The tens are just 2 × 4, so I write 8.", "My answer is 86.").
				WithExplanation("The ten from 16 must be added to the 8 tens.", "The ten from 16 must be added to the 2 first.", "The tens digit is added to 4, not multiplied by it.").
				WithCorrection("96", "Ones: 4 × 4 = 16. Write 6 and carry 1 ten.", "Tens: 2 × 4 + 1 = 9.", "So 24 × 4 = 96."),
			newExpressionExample("Hana", "37 × 5").WithSteps("Ones: 7 × 5 = 35.", "!Only the 5 fits, so I throw the 3 away.", "Tens: 3 × 5 = 15.", "My answer is 155.").
				WithExplanation("That 3 is worth 30, so it joins the tens.", "The 3 should be written and the 5 carried.", "All of 35 goes in the ones place.").
				WithCorrection("185", "7 × 5 = 35 and 30 × 5 = 150.", "Together: 150 + 35 = 185."),
		)},
		{buggyrules.CarryBeforeMultiplying, generator.FormatReteachSteps(
			"base-ten blocks, and one rod of another colour.",
			"Write 26 × 3 = 98. Ask for 30 × 3. How can fewer than 30, three times, be more than 90?",
			"Build three lots of 26. Trade ten ones for the coloured rod. There are three lots of the 2 rods but only one coloured rod, so it is added after multiplying.",
			"Say \"multiply, then add the carry\" aloud: 15 × 4 (60), 28 × 3 (84), 46 × 5 (230).",
			"19 × 3 (57). An answer of 97 means the carry went in first.",
		), generator.ListExamples(
			newExpressionExample("Sam", "16 × 4").WithSteps("Ones: 6 × 4 = 24. I write 4 and carry 2.", "!I add the carry to the 1 first, which makes 3.", "Tens: 3 × 4 = 12.", "My answer is 124.").
				WithExplanation("The carry is added after multiplying.", "The carry is left out when multiplying.", "The carry should be 4 and not 2.").
				WithCorrection("64", "Ones: 6 × 4 = 24. Write 4 and carry 2.", "Tens: 1 × 4 + 2 = 6.", "So 16 × 4 = 64."),
			newExpressionExample("Nina", "35 × 3").WithSteps("Ones: 5 × 3 = 15.", "I write 5 and carry 1.", "!Tens: I do 3 + 1, then times 3, and get 12.", "My answer is 125.").
				WithExplanation("The carried ten got multiplied by 3 as well.", "The carried ten belongs in the hundreds place.", "The carried ten should be taken away first.").
				WithCorrection("105", "Ones: 5 × 3 = 15. Write 5 and carry 1.", "Tens: 3 × 3 + 1 = 10.", "So 35 × 3 = 105."),
		)},
		{buggyrules.NoPlaceHolder, generator.FormatReteachSteps(
			"grid paper and two coloured pencils each.",
			"Write 23 × 14 as 92 + 23 = 115. Ask for 23 × 10. How can 14 lots be less than 10 lots?",
			"Draw a 23 by 14 rectangle and colour 10 rows and 4 rows. Write 23 × 4 and 23 × 10 beside the two lines of the written method. The zero is there because the 1 is a ten.",
			"Label each line with its own multiplication first: 31 × 12 (372), 24 × 21 (504), 42 × 23 (966).",
			"32 × 13 (416). Look for 320 on the second line.",
		), generator.ListExamples(
			newExpressionExample("Eli", "32 × 12").WithSteps("First row: 32 × 2 = 64.", "!Second row: I multiply 32 by 1 and write 32.", "I add the rows and get 96.").
				WithExplanation("The 1 in 12 is worth 10, so that row is 320.", "The 1 in 12 changes nothing, so that row is left out.", "The 1 in 12 should multiply only the 3.").
				WithCorrection("384", "32 × 2 = 64 and 32 × 10 = 320.", "Together: 64 + 320 = 384."),
			newExpressionExample("Tara", "21 × 34").WithSteps("!I split 34 into 3 and 4.", "21 × 3 = 63 and 21 × 4 = 84.", "I add them and get 147.").
				WithExplanation("34 is made of 30 and 4.", "34 is made of 3 and 40.", "Only 21 can be split up.").
				WithCorrection("714", "34 = 30 + 4.", "21 × 30 = 630 and 21 × 4 = 84.", "Together: 630 + 84 = 714."),
		)},
		{buggyrules.MatchingPlacesOnly, generator.FormatReteachSteps(
			"grid paper and scissors.",
			"Write 23 × 14 as 200 + 12. Cut a 20 by 10 piece and a 3 by 4 piece from a 23 by 14 rectangle. Ask about the paper that is left.",
			"Label all four pieces: 200, 80, 30 and 12. Put them back together and add to get 322. Each part of one side meets each part of the other.",
			"Draw a four-box grid for each: 12 × 13 (156), 21 × 15 (315), 32 × 24 (768).",
			"14 × 22 (308). Look for four products.",
		), generator.ListExamples(
			newExpressionExample("Max", "13 × 12").WithSteps("Tens: 10 × 10 = 100.", "Ones: 3 × 2 = 6.", "!That is all the parts, so my answer is 106.").
				WithExplanation("10 × 2 and 3 × 10 are missing.", "The 100 and 6 should be multiplied.", "The tens should make 20, not 100.").
				WithCorrection("156", "10 × 10 = 100 and 3 × 2 = 6.", "10 × 2 = 20 and 3 × 10 = 30.", "Together: 100 + 6 + 20 + 30 = 156."),
			newExpressionExample("Lily", "24 × 31").WithSteps("!I only need tens times tens, and ones times ones.", "20 × 30 = 600 and 4 × 1 = 4.", "My answer is 604.").
				WithExplanation("Each part of 24 multiplies each part of 31.", "Only tens times ones, both ways, is needed.", "The tens are added, and the ones multiplied.").
				WithCorrection("744", "20 × 30 = 600 and 20 × 1 = 20.", "4 × 30 = 120 and 4 × 1 = 4.", "Together: 600 + 20 + 120 + 4 = 744."),
		)},
	}
}

func listDivisionRemediations() []remediation {
	return []remediation{
		{buggyrules.DropsZeroInQuotient, generator.FormatReteachSteps(
			"play money ($100, $10 and $1) and grid paper.",
			"Write 612 ÷ 6 = 12. Ask: six people share $612, so would you be happy with $12?",
			"Share the hundreds: one each. The single ten cannot be shared, so each gets 0 tens; write that 0. Trade it and share 12 ones. Each place gets a digit above it.",
			"Estimate, divide, then multiply back: 824 ÷ 4 (206), 515 ÷ 5 (103), 720 ÷ 3 (240).",
			"918 ÷ 3 (306). An answer of 36 means the place was skipped.",
		), generator.ListExamples(
			newExpressionExample("Arlo", "816 ÷ 4").WithSteps("Hundreds: 8 ÷ 4 = 2.", "!4 does not go into 1, so I write nothing there.", "Ones: 16 ÷ 4 = 4.", "My answer is 24.").
				WithExplanation("The tens place needs a 0 to hold it.", "The tens place needs the 1 copied into it.", "The tens place needs 4 ÷ 1 instead.").
				WithCorrection("204", "800 ÷ 4 = 200.", "1 ten is too few to share, so write 0 tens. Then 16 ÷ 4 = 4.", "So 816 ÷ 4 = 204."),
			newExpressionExample("Sofia", "627 ÷ 3").WithSteps("I split 627 into 6 hundreds and 27.", "6 ÷ 3 = 2 and 27 ÷ 3 = 9.", "!I put them side by side to get 29.").
				WithExplanation("The 2 is 2 hundreds, but in 29 it is 2 tens.", "The 9 should be written before the 2.", "The 2 and the 9 should be added to make 11.").
				WithCorrection("209", "600 ÷ 3 = 200 and 27 ÷ 3 = 9.", "Together: 200 + 9 = 209."),
		)},
		{buggyrules.DropsPartialRemainders, generator.FormatReteachSteps(
			"base-ten blocks and three plates for each pair.",
			"Write 75 ÷ 3 = 21. Put 21 on each plate from a pile of 75. Ask why so much is still on the table.",
			"Start again. Share 7 rods: 2 each, 1 over. Trade it for ten ones to make 15, and write the small 1 beside the 5 as you do. Share those: 25 each.",
			"Share, write, then multiply back: 48 ÷ 3 (16), 72 ÷ 3 (24), 96 ÷ 4 (24).",
			"85 ÷ 5 (17). An answer of 11 means the 3 tens were dropped.",
		), generator.ListExamples(
			newExpressionExample("Ben", "56 ÷ 4").WithSteps("4 goes into 5 once, so I write 1.", "!Next, 4 goes into 6 once, so I write 1.", "My answer is 11.").
				WithExplanation("A ten was left over, so there are 16 ones to share.", "A ten was left over, so there are 7 ones to share.", "The ones should have been shared before the tens were.").
				WithCorrection("14", "Share 4 of the tens: 40 ÷ 4 = 10.", "That leaves 16, and 16 ÷ 4 = 4.", "So 56 ÷ 4 = 14."),
			newExpressionExample("Yara", "87 ÷ 3").WithSteps("8 tens shared among 3 is 2 tens each, with 2 tens over.", "!I leave out the tens that are over.", "3 goes into 7 twice.", "My answer is 22.").
				WithExplanation("They must be traded for ones and shared.", "They must be added on to the answer at the end.", "They must be written after a point.").
				WithCorrection("29", "Share 6 of the tens: 60 ÷ 3 = 20.", "That leaves 27, and 27 ÷ 3 = 9.", "So 87 ÷ 3 = 29."),
		)},
		{buggyrules.RemainderAsDecimal, generator.FormatReteachSteps(
			"play money ($1 and 10c and 5c coins).",
			"Write 13 ÷ 4 = 3.1. Give four children $3.10 each from $13. Ask why 60c is left.",
			"Share $13 again: $3 each and $1 over. That dollar still has to be shared: 25c each. Write 3 remainder 1, 3 1/4 and 3.25 side by side.",
			"Share the remainder, then multiply back: 7 ÷ 2 (3.5), 11 ÷ 5 (2.2), 15 ÷ 4 (3.75).",
			"9 ÷ 2 as a decimal (4.5). An answer of 4.1 means the remainder was not shared.",
		), generator.ListExamples(
			newDecimalQuotientExample("Theo", "17 ÷ 2").WithSteps("2 goes into 17 eight times.", "There is 1 left over.", "!The 1 goes after the point, so my answer is 8.1.").
				WithExplanation("The 1 left over still has to be shared by 2.", "The 1 left over should be added on to the 8.", "The 2 goes after the point, instead of the 1.").
				WithCorrection("8.5", "16 ÷ 2 = 8, with 1 left over.", "Share that too: 1 ÷ 2 = 0.5.", "So 17 ÷ 2 = 8.5."),
			newDecimalQuotientExample("Mila", "22 ÷ 5").WithSteps("5 goes into 22 four times, with 2 over.", "!A remainder of 2 means 2 tenths each.", "My answer is 4.2.").
				WithExplanation("It is 2 wholes, or 20 tenths, to share among 5.", "It is 2 hundredths each, so a zero is needed first.", "It is too small to share, so it is left out.").
				WithCorrection("4.4", "20 ÷ 5 = 4, with 2 left over.", "Share that too: 2 ÷ 5 = 0.4.", "So 22 ÷ 5 = 4.4."),
		)},
		{buggyrules.LargerBySmaller, generator.FormatReteachSteps(
			"paper circles for pizzas, and scissors.",
			"Write 2 ÷ 4 = 2. Give two pizzas to four children and ask each to take two.",
			"Act out 4 ÷ 2, then 2 ÷ 4, cutting the pizzas. The first number is what gets shared. With more people than pizzas, each gets less than one.",
			"Say \"more than 1\" or \"less than 1\", then share: 1 ÷ 4 (1/4), 6 ÷ 3 (2), 3 ÷ 6 (1/2).",
			"2 ÷ 8 (1/4 or 0.25). Ask what is being shared.",
		), generator.ListExamples(
			newDecimalQuotientExample("Kai", "3 ÷ 15").WithSteps("3 is smaller than 15.", "!So I swap them and do 15 ÷ 3.", "My answer is 5.").
				WithExplanation("Swapping changes what is being shared.", "A smaller number cannot be divided at all.", "After swapping, you need to multiply.").
				WithCorrection("0.2", "Share 3 pizzas among 15 people. That is 30 tenths, so each gets 2 tenths.", "So 3 ÷ 15 = 0.2."),
			newDecimalQuotientExample("Evie", "4 ÷ 8").WithSteps("!This asks how many 4s are in 8.", "4 + 4 = 8.", "My answer is 2.").
				WithExplanation("It asks for 4 to be shared among 8.", "It asks how much more 8 is than 4.", "It asks for 8 to be shared among 4.").
				WithCorrection("0.5", "Share 4 pizzas among 8 people. Cut each pizza in half.", "Everyone gets one half, so 4 ÷ 8 = 0.5."),
		)},
	}
}
