package remediation

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
)

func listAdditiveRemediations() []remediation {
	return []remediation{
		{buggyrules.ForgetsCarry, generator.FormatReteachSteps(
			"base-ten blocks and a place-value mat for each pair.",
			"Write 47 + 38 = 75. Ask for 47 + 30 in their heads. It is already 77, so how can adding more give 75?",
			"Build 47 and 38. Push the ones together, count 15 and trade ten of them for a rod. Write the small 1 at the moment the rod moves.",
			"One builds while the other writes, then swap: 56 + 27 (83), 42 + 35 (77, no trade), 68 + 24 (92).",
			"59 + 26 (85). A child who writes 75 needs the blocks again.",
		), generator.ListExamples(
			newExpressionExample("Ava", "46 + 37").WithSteps("Ones: 6 + 7 = 13, so I write 3.", "!The tens are just 4 + 3, so I write 7.", "My answer is 73.").
				WithExplanation("The ten from 13 was left out.", "The 1 from 13 goes in the ones place.", "The tens must be added first.").
				WithCorrection("83", "Ones: 6 + 7 = 13. Write 3 and carry 1 ten.", "Tens: 4 + 3 + 1 = 8.", "So 46 + 37 = 83."),
			newExpressionExample("Kofi", "281 + 154").WithSteps("Ones: 1 + 4 = 5.", "Tens: 8 + 5 = 13, so I write 3.", "!The hundreds are just 2 + 1, so I write 3.", "My answer is 335.").
				WithExplanation("The tens made an extra hundred, and it got lost.", "The ones made an extra ten, and it got lost.", "All of 13 should be written in the tens place.").
				WithCorrection("435", "Ones: 1 + 4 = 5.", "Tens: 8 + 5 = 13. Write 3 and carry 1 hundred.", "Hundreds: 2 + 1 + 1 = 4.", "So 281 + 154 = 435."),
		)},
		{buggyrules.WritesWholeColumn, generator.FormatReteachSteps(
			"bundling sticks, rubber bands and a place-value mat.",
			"Write 47 + 38 = 715. Ask: if you had $47 and I gave you $38, would you have over $700?",
			"Lay out 7 bundles and 15 loose sticks. Each place has room for one digit, so band ten sticks and move them across. Read the mat: 8 tens and 5 ones.",
			"Estimate, then add with sticks: 28 + 36 (64), 55 + 19 (74), 43 + 25 (68, no trade).",
			"37 + 46 (83). Ask for an estimate first; 713 should now look silly.",
		), generator.ListExamples(
			newExpressionExample("Noah", "58 + 26").WithSteps("Ones: 8 + 6 = 14.", "!I write 14 in the ones place.", "Tens: 5 + 2 = 7.", "My answer is 714.").
				WithExplanation("A place holds one digit, so ten ones must be traded.", "Only the 4 is needed, so the 1 can be thrown away.", "The 1 stays in the ones place and the 4 is carried over.").
				WithCorrection("84", "Ones: 8 + 6 = 14. Write 4 and carry 1 ten.", "Tens: 5 + 2 + 1 = 8.", "So 58 + 26 = 84."),
			newExpressionExample("Mei", "35 + 47").WithSteps("Tens: 3 + 4 = 7.", "Ones: 5 + 7 = 12.", "!I put them side by side to get 712.").
				WithExplanation("The 7 is worth 70, so 12 is added on to 70.", "The 12 goes first, and the 7 goes after it.", "The 7 and the 12 should be added to make 19.").
				WithCorrection("82", "Tens: 30 + 40 = 70.", "Ones: 5 + 7 = 12.", "Together: 70 + 12 = 82."),
		)},
		{buggyrules.LinesUpLeft, generator.FormatReteachSteps(
			"grid paper and play money ($100, $10 and $1).",
			"Write 324 + 51 with the 5 under the 3 and get 834. Ask: did $51 really add about $500?",
			"Count out both amounts and sort the money into piles of the same kind. Head the columns H, T and O, and write each digit under its pile, starting with the ones.",
			"Copy into headed columns, and have a partner check before working: 462 + 27 (489), 35 + 213 (248), 587 − 43 (544).",
			"Read aloud for them to set out: 236 + 42 (278). Look for the 4 under the 3.",
		), generator.ListExamples(
			newExpressionExample("Zara", "243 + 35").WithSteps("!I write the 3 of 35 under the 2, and the 5 under the 4.", "The columns make 5, 9 and 3.", "My answer is 593.").
				WithExplanation("Tens go under tens, and ones under ones.", "The smaller number has to go on the top.", "A zero should go on the end of 35 first.").
				WithCorrection("278", "Put the 5 under the 3 ones. Ones: 3 + 5 = 8.", "Tens: 4 + 3 = 7. The 2 hundreds stay.", "So 243 + 35 = 278."),
			newExpressionExample("Luca", "675 − 42").WithSteps("I write 675 on top.", "!I start 42 under the 6, so that the first digits line up.", "The columns leave 2, 5 and 5.", "My answer is 255.").
				WithExplanation("That takes away 420 instead of 42.", "That takes away 24 instead of 42.", "The 42 should be written above the 675.").
				WithCorrection("633", "Put the 2 under the 5. Ones: 5 − 2 = 3.", "Tens: 7 − 4 = 3. The 6 hundreds stay.", "So 675 − 42 = 633."),
		)},
		{buggyrules.SmallerFromLarger, generator.FormatReteachSteps(
			"base-ten blocks and a place-value mat for each pair.",
			"Write 81 − 38 = 57. Check it together by adding: 57 + 38 is 95, not 81.",
			"Build only 81. Ask a child to hand you 8 ones. They cannot, until they trade a rod for ten ones. Record 7 tens and 11 ones, then take away 38.",
			"Say \"enough\" or \"trade\" before each column, and check by adding: 62 − 27 (35), 76 − 34 (42), 53 − 18 (35).",
			"74 − 29 (45). An answer of 55 means the digits are still being swapped.",
		), generator.ListExamples(
			newExpressionExample("Isla", "72 − 45").WithSteps("In the ones, 2 is too small to take 5 from.", "!So I do 5 − 2 and write 3.", "Tens: 7 − 4 = 3.", "My answer is 33.").
				WithExplanation("The digits cannot swap. A ten must be traded.", "When there are too few ones, you just write a 0.", "When there are too few ones, you add them.").
				WithCorrection("27", "Trade a ten: 72 is 6 tens and 12 ones.", "Ones: 12 − 5 = 7. Tens: 6 − 4 = 2.", "So 72 − 45 = 27."),
			newExpressionExample("Omar", "528 − 163").WithSteps("Ones: 8 − 3 = 5.", "!Tens: I do 6 − 2 and write 4.", "Hundreds: 5 − 1 = 4.", "My answer is 445.").
				WithExplanation("The 6 tens are taken away, so trade a hundred.", "The 6 tens are taken away, so trade from the ones.", "The tens are too few, so that column is skipped.").
				WithCorrection("365", "Ones: 8 − 3 = 5.", "Trade a hundred to make 12 tens. Tens: 12 − 6 = 6.", "Hundreds: 4 − 1 = 3.", "So 528 − 163 = 365."),
		)},
		{buggyrules.BorrowsWithoutReducing, generator.FormatReteachSteps(
			"play money ($10 and $1), with one child as the bank.",
			"Show $81. Take ten $1 coins from the bank and give nothing back. Ask: is that fair, and how much have I now?",
			"Trade fairly: a $10 note goes in as the coins come out. Write 81 = 70 + 11. Every trade makes two marks on the page: one place down, the next up.",
			"Circle both marks of each trade: 64 − 28 (36), 90 − 47 (43), 352 − 136 (216).",
			"83 − 56 (27). An answer of 37 means the 8 was not crossed out.",
		), generator.ListExamples(
			newExpressionExample("Jack", "63 − 27").WithSteps("I trade a ten to make 13 ones.", "Ones: 13 − 7 = 6.", "!Tens: I do 6 − 2 and write 4.", "My answer is 46.").
				WithExplanation("A ten was traded, so only 5 tens are left.", "A ten was traded, so now there are 7 tens.", "A ten was traded, so the 2 tens become 1.").
				WithCorrection("36", "Trade a ten: 63 is 5 tens and 13 ones.", "Ones: 13 − 7 = 6. Tens: 5 − 2 = 3.", "So 63 − 27 = 36."),
			newExpressionExample("Priya", "94 − 58").WithSteps("!I turn 94 into 9 tens and 14 ones.", "Ones: 14 − 8 = 6.", "Tens: 9 − 5 = 4.", "My answer is 46.").
				WithExplanation("That makes 104. The tens must go down to 8.", "That makes too few. It should be 9 tens and 40 ones.", "No trade is needed, as 8 − 4 is easy.").
				WithCorrection("36", "Trade a ten: 94 = 80 + 14.", "Ones: 14 − 8 = 6. Tens: 8 − 5 = 3.", "So 94 − 58 = 36."),
		)},
		{buggyrules.BorrowsAcrossZero, generator.FormatReteachSteps(
			"base-ten blocks and a place-value mat for each pair.",
			"Count back 9 from 305 together to reach 296. Then show 396 and 206 and ask why neither can be right.",
			"Build 305. There is no rod to trade, so trade a flat for ten rods, then one rod for ten ones. Record each trade as it happens: 2 hundreds, 9 tens, 15 ones.",
			"Rename first, and check that the parts still add to the number: 402 − 7 (395), 603 − 148 (455), 500 − 236 (264).",
			"704 − 58 (646). Look for 6, 9 and 14 above the digits.",
		), generator.ListExamples(
			newExpressionExample("Tane", "403 − 7").WithSteps("I need more ones, but there are no tens to trade.", "!I make the 0 a 9 and the 3 a 13. The 4 stays.", "Ones: 13 − 7 = 6.", "My answer is 496.").
				WithExplanation("The tens came from a hundred, so the 4 becomes 3.", "The tens came from a hundred, so the 4 becomes 5.", "The 0 should become 10 and stay as 10 to the end.").
				WithCorrection("396", "Trade a hundred for 10 tens, then a ten for 10 ones.", "403 = 300 + 90 + 13, and 13 − 7 = 6.", "So 403 − 7 = 396."),
			newExpressionExample("Ruby", "602 − 5").WithSteps("!I skip the 0. I make the 6 a 5, and the 2 a 12.", "Ones: 12 − 5 = 7.", "My answer is 507.").
				WithExplanation("A hundred is more than 10 ones. 9 tens got lost.", "A hundred cannot be traded, so the 6 has to stay a 6.", "A hundred was traded, so the 6 should become 4.").
				WithCorrection("597", "Trade a hundred for 10 tens, then a ten for 10 ones.", "602 = 500 + 90 + 12, and 12 − 5 = 7.", "So 602 − 5 = 597."),
		)},
	}
}
