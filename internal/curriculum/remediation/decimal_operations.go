package remediation

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
)

func listDecimalOperationRemediations() []remediation {
	return []remediation{
		{buggyrules.LinesUpLastDigits, generator.FormatReteachSteps(
			"grid paper and play money.",
			"Write 5.61 + 23 = 5.84. Ask: I have $5.61 and get $23, so do I have under $6?",
			"Count out both amounts and put like with like. Head columns with the places and rule a line for the point. Write 23 as 23.00 so that every column is full.",
			"Estimate, and have a partner check the columns: 3.25 + 4 (7.25), 1.6 + 0.27 (1.87), 6.48 − 2.1 (4.38).",
			"2.35 + 1.4 (3.75). An answer of 2.49 means the last digits were lined up.",
		), generator.ListExamples(
			newExpressionExample("Eli", "4.25 + 1.3").WithSteps("!I write the 3 under the 5, so that the ends line up.", "425 + 13 = 438.", "My answer is 4.38.").
				WithExplanation("The 3 is tenths, so it goes under the 2.", "The 3 is ones, so it goes under the 4.", "The shorter number has to be written on top.").
				WithCorrection("5.55", "Line up the points. Write 1.3 as 1.30.", "4.25 + 1.30 = 5.55."),
			newExpressionExample("Tara", "7.56 − 2").WithSteps("I write 7.56 on top.", "!The 2 goes under the 6.", "My answer is 7.54.").
				WithExplanation("That takes away 2 hundredths, not 2 wholes.", "That takes away 2 wholes, but it should be 2 tenths.", "The 2 must be taken from every digit.").
				WithCorrection("5.56", "Line up the points. Write 2 as 2.00.", "7.56 − 2.00 = 5.56."),
		)},
		{buggyrules.AddsDecimalPlaces, generator.FormatReteachSteps(
			"a tape measure and mini whiteboards.",
			"Write 1.2 + 1.5 = 0.27. Measure out 1.2 m and then 1.5 m more. Is it shorter than a ruler?",
			"Say it as 12 tenths and 15 tenths: 27 tenths. Adding changes how many pieces there are, not their size. Only multiplying takes tenths of tenths.",
			"Estimate first, and say the unit: 3.4 + 2.5 (5.9), 8.7 − 4.2 (4.5), 0.3 × 0.2 (0.06).",
			"6.1 + 2.7 (8.8). An answer of 0.88 means places are still being counted up.",
		), generator.ListExamples(
			newExpressionExample("Max", "3.2 + 4.6").WithSteps("In tenths, 32 + 46 = 78.", "!There are two decimal places altogether, so the answer needs two.", "My answer is 0.78.").
				WithExplanation("Tenths added to tenths are still tenths.", "The two points cancel, so none is needed.", "Four digits means four decimal places.").
				WithCorrection("7.8", "32 tenths + 46 tenths = 78 tenths.", "So 3.2 + 4.6 = 7.8."),
			newExpressionExample("Lily", "9.7 − 3.4").WithSteps("Tenths: 7 − 4 = 3.", "Ones: 9 − 3 = 6.", "!I count up two decimal places and write 0.63.").
				WithExplanation("Counting up places is only for multiplying.", "In taking away, the places cancel to leave none.", "There are four digits, so it needs four places.").
				WithCorrection("6.3", "Estimate: about 10 − 3, or 7. Keep the points in line.", "9.7 − 3.4 = 6.3."),
		)},
		{buggyrules.PointStraightDown, generator.FormatReteachSteps(
			"blank hundred grids and two coloured pencils.",
			"Write 2.4 × 1.2 = 28.8. Ask for an estimate: a bit more than one lot of 2.4.",
			"Shade 0.3 in columns and 0.2 in rows. They overlap on 6 hundredths: tenths of tenths are hundredths. So 24 tenths × 12 tenths is 288 hundredths.",
			"Give them the digits and let them place the point by estimating: 3.1 × 2.2 (6.82), 1.5 × 1.5 (2.25), 0.4 × 0.6 (0.24).",
			"1.3 × 2.1 (2.73). An answer of 27.3 means the point came straight down.",
		), generator.ListExamples(
			newExpressionExample("Arlo", "1.2 × 1.3").WithSteps("Without the points, 12 × 13 = 156.", "!I bring the point straight down, so there is one place.", "My answer is 15.6.").
				WithExplanation("Tenths times tenths make hundredths.", "Tenths times tenths make whole numbers.", "The point always goes at the front.").
				WithCorrection("1.56", "12 × 13 = 156, and tenths times tenths are hundredths.", "So 1.2 × 1.3 = 1.56."),
			newExpressionExample("Sofia", "0.3 × 0.2").WithSteps("Both numbers are tenths.", "3 × 2 = 6.", "!The answer is in tenths too, so it is 0.6.").
				WithExplanation("A tenth of a tenth is a hundredth.", "A tenth of a tenth is one whole.", "A tenth of a tenth is a thousandth.").
				WithCorrection("0.06", "3/10 × 2/10 = 6/100.", "So 0.3 × 0.2 = 0.06."),
		)},
		{buggyrules.IgnoresPoint, generator.FormatReteachSteps(
			"play money and mini whiteboards.",
			"Write 1.4 × 2 = 28. Offer to sell two $1.40 pencils for $28.",
			"Say what is being counted: 14 tenths, doubled, is 28 tenths. Trade to get 2.8. Set the routine: estimate, work with the digits, then place the point to fit the estimate.",
			"One estimates while the other calculates; compare: 2.3 × 3 (6.9), 4.5 + 1.2 (5.7), 8.4 ÷ 4 (2.1).",
			"3.2 × 4 (12.8). Ask for the estimate too.",
		), generator.ListExamples(
			newExpressionExample("Ben", "2.1 × 4").WithSteps("I leave out the point for now.", "21 × 4 = 84.", "!So my answer is 84.").
				WithExplanation("The 21 was tenths, so the 84 is tenths.", "The 21 was tenths, so the 84 is hundredths.", "Only the 2 should be multiplied by 4.").
				WithCorrection("8.4", "Estimate: 2 × 4 = 8.", "21 tenths × 4 = 84 tenths.", "So 2.1 × 4 = 8.4."),
			newExpressionExample("Yara", "3.5 + 2.3").WithSteps("!3.5 is the same as 35, and 2.3 is the same as 23.", "35 + 23 = 58.", "My answer is 58.").
				WithExplanation("Without its point, each is ten times as big.", "Without its point, each is ten times as small.", "Only one of the points can be left out.").
				WithCorrection("5.8", "Ones: 3 + 2 = 5. Tenths: 0.5 + 0.3 = 0.8.", "So 3.5 + 2.3 = 5.8."),
		)},
		{buggyrules.AppendsZero, generator.FormatReteachSteps(
			"a place-value chart with a fixed point, and digit cards.",
			"Write 2.5 × 10 = 2.50. Ask: one ice block is $2.50, so do ten cost $2.50?",
			"Put 25 on the chart and slide each card one place left: the zero only fills the empty ones place. Do the same with 2.5. Ones become tens and tenths become ones, so no zero is needed.",
			"Slide the cards and say what each digit is now worth: 3.7 × 10 (37), 0.46 × 10 (4.6), 1.2 × 100 (120).",
			"5.83 × 10 (58.3). An answer of 5.830 means a zero was added.",
		), generator.ListExamples(
			newExpressionExample("Theo", "4.6 × 10").WithSteps("I know that 46 × 10 = 460.", "!So times 10 always puts a zero on the end.", "My answer is 4.60.").
				WithExplanation("That zero changes nothing. The digits must move.", "That zero should go straight after the point instead.", "A decimal needs two zeros on the end, not one.").
				WithCorrection("46", "4 ones become 4 tens, and 6 tenths become 6 ones.", "So 4.6 × 10 = 46."),
			newExpressionExample("Mila", "0.35 × 100").WithSteps("The answer should be 100 times as big.", "100 has two zeros.", "!I put them on the end to get 0.3500.").
				WithExplanation("Each digit must move two places to the left.", "Each digit must move two places to the right.", "The two zeros must go in front of the 35.").
				WithCorrection("35", "3 tenths become 3 tens, and 5 hundredths become 5 ones.", "So 0.35 × 100 = 35."),
		)},
		{buggyrules.ShiftsWrongWay, generator.FormatReteachSteps(
			"a place-value chart with a fixed point, and digit cards.",
			"Write 4.5 × 10 = 0.45. Ask whether ten bags of 4.5 kg could weigh less than one bag.",
			"Ask \"bigger or smaller?\" before touching a card. Slide the digits towards the bigger places for × 10 and the smaller places for ÷ 10. The point never moves.",
			"Write B or S first, then slide: 6.2 × 10 (62), 6.2 ÷ 10 (0.62), 35 ÷ 100 (0.35).",
			"7.4 ÷ 10 (0.74) and 7.4 × 10 (74).",
		), generator.ListExamples(
			newExpressionExample("Kai", "3.8 × 10").WithSteps("Times 10 moves each digit one place.", "!I move the 3 from the ones to the tenths.", "My answer is 0.38.").
				WithExplanation("Times 10 moves digits to bigger places.", "Times 10 moves digits by ten places, not one.", "Times 10 moves only the last digit.").
				WithCorrection("38", "Ten lots of 3.8 is more than 3.8. The 3 moves to the tens.", "So 3.8 × 10 = 38."),
			newExpressionExample("Evie", "5.2 ÷ 10").WithSteps("!Dividing by 10 moves each digit to a bigger place.", "The 5 goes to the tens and the 2 goes to the ones.", "My answer is 52.").
				WithExplanation("Sharing among 10 makes each digit worth less.", "Sharing among 10 just takes the last digit off.", "Sharing among 10 moves each digit two places.").
				WithCorrection("0.52", "5 ones become 5 tenths, and 2 tenths become 2 hundredths.", "So 5.2 ÷ 10 = 0.52."),
		)},
	}
}
