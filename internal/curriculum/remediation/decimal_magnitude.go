package remediation

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
)

func listDecimalMagnitudeRemediations() []remediation {
	return []remediation{
		{buggyrules.LongerIsLarger, generator.FormatReteachSteps(
			"blank hundred grids and coloured pencils.",
			"Ask which is larger, 0.5 or 0.25. Shade each on a grid, a column for each tenth. Ask why 25 did not beat 5.",
			"Read them as \"5 tenths\" and \"2 tenths and 5 hundredths\". Show that even 9 hundredths cannot fill one column. Compare from the left, and stop at the first place that differs.",
			"Name the place that decides the larger: 0.7 or 0.38 (0.7), 0.46 or 0.4 (0.46), 2.125 or 2.3 (2.3).",
			"Order 0.6, 0.175 and 0.62, smallest first (0.175, 0.6, 0.62). Check that they have not switched to \"shorter is larger\".",
		), generator.ListExamples(
			newExtremumExample("Ava", "largest", "0.48", "0.215", "0.7").WithSteps("They all have 0 ones, so I look after the point.", "!215 is more than 48 or 7, so it is worth the most.", "So the largest is 0.215.").
				WithExplanation("The places matter. 0.215 has only 2 tenths.", "The shortest decimal is always the largest one.", "The last digit of each one decides its size.").
				WithCorrection("0.7", "Compare the tenths first: 4, 2 and 7.", "0.215 < 0.48 < 0.7, so the largest is 0.7."),
			newExtremumExample("Kofi", "smallest", "3.6", "3.152", "3.41").WithSteps("!A number with fewer digits is always smaller.", "3.6 has the fewest digits.", "So the smallest is 3.6.").
				WithExplanation("That works for whole numbers, but not after the point.", "After the point, a number with fewer digits is always larger.", "They all start with 3, so they are the same size.").
				WithCorrection("3.152", "The ones match, so compare the tenths: 6, 1 and 4.", "3.152 < 3.41 < 3.6, so the smallest is 3.152."),
		)},
		{buggyrules.ShorterIsLarger, generator.FormatReteachSteps(
			"a metre ruler and blank hundred grids.",
			"Ask who jumped further: 0.4 m or 0.45 m. Find both on the ruler.",
			"Agree that hundredths are smaller than tenths. Shade 0.4, then add five small squares to make 0.45: it has all of 0.4, and more. Write 0.40 under 0.45.",
			"Find the larger, and check on the ruler: 0.3 or 0.82 (0.82), 0.6 or 0.57 (0.6), 0.75 or 0.758 (0.758).",
			"Order 0.53, 0.5 and 0.419, smallest first (0.419, 0.5, 0.53). Check that they have not switched to \"longer is larger\".",
		), generator.ListExamples(
			newExtremumExample("Mei", "largest", "0.3", "0.875", "0.64").WithSteps("Tenths are bigger pieces than hundredths or thousandths.", "!So a number with only tenths must be the largest.", "So the largest is 0.3.").
				WithExplanation("The others have tenths too, and more of them.", "The one with the most digits is always the largest.", "Thousandths are the biggest pieces of all.").
				WithCorrection("0.875", "Compare the tenths first: 3, 8 and 6.", "0.3 < 0.64 < 0.875, so the largest is 0.875."),
			newExtremumExample("Noah", "smallest", "2.57", "2.5", "2.579").WithSteps("They all have 2 ones and 5 tenths.", "2.579 goes on to thousandths.", "!Thousandths are tiny, so the smallest is 2.579.").
				WithExplanation("Even tiny pieces add something on.", "The tenths match, so all are equal.", "The shortest is always the smallest.").
				WithCorrection("2.5", "Give them the same places: 2.570, 2.500 and 2.579.", "2.500 < 2.570 < 2.579, so the smallest is 2.5."),
		)},
		{buggyrules.SeparateNumbers, generator.FormatReteachSteps(
			"tenths strips and a number line marked in tenths.",
			"Write 0.7 + 0.5 = 0.12. Ask: I pour 0.7 L and then 0.5 L into a jug, so do I have less than I began with?",
			"Count on in tenths along the line: 0.8, 0.9, then 1.0, not \"0.10\". Lay out 12 tenths and trade ten for a whole. Trading crosses the point just as it crosses any place.",
			"Estimate, then trade: 1.6 + 0.8 (2.4), 2.3 + 1.4 (3.7), 1.5 × 3 (4.5).",
			"3.8 + 2.6 (6.4). An answer of 5.14 means the two sides are still apart.",
		), generator.ListExamples(
			newExpressionExample("Zara", "2.8 + 4.5").WithSteps("Ones: 2 + 4 = 6.", "Tenths: 8 + 5 = 13.", "!I put 13 after the point to get 6.13.").
				WithExplanation("13 tenths is 1 whole and 3 tenths.", "13 tenths is written as 0.013 instead.", "Only the 3 is kept, and the 1 is dropped.").
				WithCorrection("7.3", "Ones: 2 + 4 = 6.", "Tenths: 0.8 + 0.5 = 1.3.", "Together: 6 + 1.3 = 7.3."),
			newExpressionExample("Luca", "3.4 × 3").WithSteps("!The point splits 3.4 into two whole numbers, 3 and 4.", "3 × 3 = 9 and 4 × 3 = 12.", "My answer is 9.12.").
				WithExplanation("The 4 is 4 tenths, and tenths can make a whole.", "The 4 is after the point, so it is not multiplied.", "The point can be left out, so 3.4 is just 34.").
				WithCorrection("10.2", "3 × 3 = 9 and 0.4 × 3 = 1.2.", "Together: 9 + 1.2 = 10.2."),
		)},
		{buggyrules.BelowOneIsNegative, generator.FormatReteachSteps(
			"a clear one-litre jug, water, and a number line from −1 to 2.",
			"Ask them to place 0.3 on the line. Then pour 0.3 L into the jug. Is there less water than in an empty jug?",
			"Fill by tenths from 0 to 1, marking each on the line. The 0 in 0.3 says \"no wholes yet\". Only a minus sign goes below zero: place −0.3 to compare.",
			"Place each and name the whole numbers on either side: 0.8 (0 and 1), 0.05 (0 and 1), −0.5 (−1 and 0).",
			"Order 0.4, 0 and 1, smallest first (0, 0.4, 1).",
		), generator.ListExamples(
			newExtremumExample("Isla", "smallest", "0.6", "1", "0").WithSteps("0.6 is less than one whole.", "!Less than one whole means below zero.", "So the smallest is 0.6.").
				WithExplanation("There are numbers between 0 and 1.", "0.6 starts with 0, so it is equal to 0.", "0.6 has a 6, so it is more than 1.").
				WithCorrection("0", "0.6 is 6 tenths of the way from 0 up to 1.", "0 < 0.6 < 1, so the smallest is 0."),
			newComparisonExample("Omar", "0.25", "0").WithSteps("!A number that starts with \"0 point\" is negative.", "Negative numbers are below zero.", "So 0.25 < 0.").
				WithExplanation("Only a minus sign makes a number negative.", "A number that starts with 0 is worth nothing.", "It is negative only if it has two places.").
				WithCorrection(">", "$0.25 is 25 cents, which is more than no money.", "So 0.25 > 0."),
		)},
		{buggyrules.ZerosMisread, generator.FormatReteachSteps(
			"a place-value chart, digit cards and hundred grids.",
			"Ask whether they would take $0.70 or $0.07. Then ask whether 0.7 and 0.07 are the same.",
			"Shade 0.7, 0.07 and 0.70. On the chart, slide a zero card in before the 7: the 7 moves. Put it after the 7: nothing moves. A zero matters when it changes another digit's place.",
			"Same or different, and why: 0.4 and 0.04 (different), 0.3 and 0.30 (same), 2.05 and 2.5 (different).",
			"Which equals 0.6: 0.06 or 0.60 (0.60)? Ask which place the 6 is in.",
		), generator.ListExamples(
			newExtremumExample("Jack", "largest", "0.3", "0.08", "0.5").WithSteps("!Zero is nothing, so 0.08 is the same as 0.8.", "8 is more than 5 or 3.", "So the largest is 0.08.").
				WithExplanation("That zero puts the 8 in the hundredths place.", "That zero makes the 8 worth ten times as much.", "That zero makes the number less than zero.").
				WithCorrection("0.5", "Compare the tenths first: 3, 0 and 5.", "0.08 < 0.3 < 0.5, so the largest is 0.5."),
			newComparisonExample("Priya", "1.40", "1.4").WithSteps("Both numbers have 1 whole.", "!The zero on the end makes the 4 ten times as big.", "So 1.40 > 1.4.").
				WithExplanation("The 4 is in the tenths place in both.", "The zero on the end makes the 4 smaller.", "The zero turns the 4 into 4 hundredths.").
				WithCorrection("=", "1.40 has 4 tenths and no hundredths. 1.4 has 4 tenths.", "So 1.40 = 1.4."),
		)},
		{buggyrules.MultiplyingMakesBigger, generator.FormatReteachSteps(
			"counters, and a price tag that says $8 a kilogram.",
			"Ask the cost of 2 kg, 1 kg and then 0.5 kg. Write each as 8 × the mass. Which answer is less than 8?",
			"List 8 × 2, 8 × 1, 8 × 0.5 and 8 × 0.25, showing each with counters. Read × as \"lots of\". Less than one lot is less than you began with.",
			"Say \"more\" or \"less\" than the first number, then work it out: 10 × 0.3 (3), 10 × 1.5 (15), 20 × 0.9 (18).",
			"Is 12 × 0.5 more or less than 12 (less: 6)?",
		), generator.ListExamples(
			newExpressionExample("Finn", "6 × 0.5").WithSteps("0.5 is the same as a half.", "!Multiplying makes bigger, so I double the 6.", "My answer is 12.").
				WithExplanation("Half a lot of 6 is less than 6.", "Multiplying by a half adds a half on.", "It should be 5 times as big.").
				WithCorrection("3", "6 × 0.5 is six halves, or half of 6.", "6 × 0.5 = 3."),
			newExpressionExample("Hana", "20 × 0.4").WithSteps("!The answer has to be more than 20.", "20 × 4 = 80, which is more than 20.", "My answer is 80.").
				WithExplanation("0.4 is under 1, so the answer is under 20.", "0.4 is under 1, so the answer is under 1 too.", "0.4 is so small that the answer stays at 20.").
				WithCorrection("8", "One tenth of 20 is 2, and you need four of those.", "20 × 0.4 = 8."),
		)},
		{buggyrules.DividingMakesSmaller, generator.FormatReteachSteps(
			"4 m of string or streamer, a metre ruler and scissors.",
			"Ask for a guess at 4 ÷ 0.5. Then cut the 4 m into 0.5 m pieces and count them.",
			"List 4 ÷ 2, 4 ÷ 1, 4 ÷ 0.5 and 4 ÷ 0.25, reading each as \"how many fit?\". Smaller pieces mean more of them. Below 1, more than one fits into each metre.",
			"Say \"more\" or \"less\" than the first number, then work it out: 3 ÷ 0.5 (6), 3 ÷ 1.5 (2), 2 ÷ 0.1 (20).",
			"Is 5 ÷ 0.5 more or less than 5 (more: 10)?",
		), generator.ListExamples(
			newExpressionExample("Ruby", "10 ÷ 0.5").WithSteps("0.5 is the same as a half.", "!Dividing makes smaller, so I find half of 10.", "My answer is 5.").
				WithExplanation("It asks how many halves fit into 10.", "It asks for a half to be taken from 10.", "It asks how many fives fit into 10.").
				WithCorrection("20", "Two halves fit into each whole, and there are 10 wholes.", "10 ÷ 0.5 = 20."),
			newExpressionExample("Tane", "6 ÷ 0.2").WithSteps("!The answer has to be less than 6.", "6 ÷ 2 = 3, which is less than 6.", "My answer is 3.").
				WithExplanation("Each piece is under 1, so more than 6 will fit.", "Each piece is under 1, so the answer is under 1 too.", "You cannot divide by a number under 1.").
				WithCorrection("30", "Five lots of 0.2 fit into each whole.", "6 ÷ 0.2 = 6 × 5 = 30."),
		)},
		{buggyrules.TruncatesToCents, generator.FormatReteachSteps(
			"a metre ruler marked in millimetres.",
			"Ask whether 0.45 m and 0.458 m are the same length. Find both on the ruler.",
			"Draw the gap from 0.45 to 0.46 large and cut it into ten. Label 0.451 to 0.459. Money stops at cents, but each place can always be cut into ten again.",
			"Find the larger: 2.316 or 2.31 (2.316), 0.742 or 0.748 (0.748). Then name a number between 1.25 and 1.26.",
			"Order 3.127, 3.12 and 3.121, smallest first (3.12, 3.121, 3.127).",
		), generator.ListExamples(
			newComparisonExample("Leo", "2.368", "2.36").WithSteps("Both numbers start with 2.36.", "!Digits after the cents do not count.", "So 2.368 = 2.36.").
				WithExplanation("The 8 adds 8 thousandths.", "The 8 takes a little away.", "The 8 adds 8 more hundredths.").
				WithCorrection(">", "Give them the same places: 2.368 and 2.360.", "So 2.368 > 2.36."),
			newComparisonExample("Aisha", "0.512", "0.517").WithSteps("The tenths match.", "The hundredths match.", "!There are no more places to check, so 0.512 = 0.517.").
				WithExplanation("The thousandths still need comparing.", "The last digits should be added up first.", "A bigger last digit makes it smaller.").
				WithCorrection("<", "Go on to the thousandths: 2 is less than 7.", "So 0.512 < 0.517."),
		)},
		{buggyrules.DigitsAsFraction, generator.FormatReteachSteps(
			"blank hundred grids and coloured pencils.",
			"Write 1/2 = 0.2 and 1/2 = 1.2. Ask what half a dollar is.",
			"Fold a grid into quarters and count 25 squares: 1/4 = 25/100 = 0.25. Shade 0.4 beside it. Decimals count only tenths and hundredths, so rename the fraction first.",
			"Shade, rename, then write the decimal: 1/5 (0.2), 3/4 (0.75), 3/10 (0.3).",
			"Write 2/5 as a decimal (0.4). An answer of 2.5 means the digits are still being copied.",
		), generator.ListExamples(
			newDecimalConversionExample("Sam", "1/5").WithSteps("1/5 is less than 1, so I start with 0 and a point.", "!The denominator goes after the point.", "My answer is 0.5.").
				WithExplanation("Fifths must be changed into tenths first.", "The numerator goes after the point instead.", "Both numbers go after the point.").
				WithCorrection("0.2", "Each fifth is two tenths.", "1/5 = 2/10 = 0.2."),
			newDecimalConversionExample("Nina", "3/4").WithSteps("The numerator is 3.", "The denominator is 4.", "!I swap the line for a point to get 3.4.").
				WithExplanation("3/4 is less than 1, but 3.4 is more than 3.", "The 4 goes before the point, and the 3 after.", "Both of the digits belong after the point.").
				WithCorrection("0.75", "Each quarter is 25 hundredths.", "3/4 = 75/100 = 0.75."),
		)},
	}
}
