package remediation

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
)

func listIntegerRemediations() []remediation {
	return []remediation{
		{buggyrules.ComparesWithoutSign, generator.FormatReteachSteps(
			"an upright number line from −10 to 10, drawn as a thermometer.",
			"Ask which is more, −8 or −3. Then ask which night is warmer, −8 °C or −3 °C.",
			"Start at 3 and count down through zero. Every step down is less, though the digits grow again. Turn the line on its side: further right is larger.",
			"Mark both, then find the larger: −2 or −7 (−2), −9 or 4 (4), 0 or −5 (0).",
			"Order −6, 2 and −1, smallest first (−6, −1, 2).",
		), generator.ListExamples(
			newExtremumExample("Ava", "largest", "−5", "−9", "−2").WithSteps("All three are below zero.", "−9 is the furthest from zero.", "!Further means more, so the largest is −9.").
				WithExplanation("Further below zero means less.", "All negative numbers are the same size.", "The middle one is the largest.").
				WithCorrection("−2", "On a thermometer, −2 is the warmest of these.", "−9 < −5 < −2, so the largest is −2."),
			newExtremumExample("Omar", "smallest", "−7", "1", "−4").WithSteps("!I can leave off the minus signs to compare.", "1 is less than 4 or 7.", "So the smallest is 1.").
				WithExplanation("A minus sign puts a number below zero.", "A minus sign makes a number a bit larger.", "A minus sign makes a number equal zero.").
				WithCorrection("−7", "On a number line, −7 is furthest to the left.", "−7 < −4 < 1, so the smallest is −7."),
		)},
		{buggyrules.DropsSign, generator.FormatReteachSteps(
			"a floor number line from −10 to 10.",
			"Write 3 − 7 = 4 beside 7 − 3 = 4. Ask: it is 3 °C and gets 7 degrees colder, so is it warmer now?",
			"A child stands on 3 and walks back 7, pausing at zero. The 4 says how far from zero and the sign says which side. Walk −8 + 6, which never reaches zero.",
			"Say which side of zero, then walk it: 2 − 6 (−4), −5 + 9 (4), −7 + 3 (−4).",
			"4 − 9 (−5). Ask for a quick sketch of the jump.",
		), generator.ListExamples(
			newExpressionExample("Mei", "4 − 10").WithSteps("10 is more than 4.", "!So I turn it around and do 10 − 4.", "My answer is 6.").
				WithExplanation("Taking 10 from 4 goes past zero.", "Taking 10 from 4 has to stop at zero.", "The two numbers should be added.").
				WithCorrection("−6", "Go down 4 to reach zero, then down 6 more.", "4 − 10 = −6."),
			newExpressionExample("Jack", "−9 + 4").WithSteps("I start at −9 and go up 4.", "I land 5 away from zero.", "!So my answer is 5.").
				WithExplanation("The jump ends below zero, so it needs a minus.", "The jump should go down, because of the minus.", "The jump should start at zero and go up by 13.").
				WithCorrection("−5", "It takes 9 to reach zero, and you go up only 4.", "−9 + 4 = −5."),
		)},
		{buggyrules.SignPutBack, generator.FormatReteachSteps(
			"a floor number line from −15 to 10.",
			"Write −8 + 6 = −14. Ask: it is −8 °C and warms by 6 degrees, so is it colder now?",
			"Stand on −8. The first sign says where to start and the operation says which way to walk. Adding 6 goes up and taking 6 goes down, wherever you start.",
			"Say \"start at, go up or down\" and walk it: −6 + 2 (−4), −6 − 2 (−8), −3 + 7 (4).",
			"−7 + 5 (−2). An answer of −12 means the sign was set aside.",
		), generator.ListExamples(
			newExpressionExample("Isla", "−7 + 3").WithSteps("!I take the minus off and save it for the end.", "7 + 3 = 10.", "I put it back to get −10.").
				WithExplanation("The minus belongs to the 7. It says where to start.", "The minus belongs to the 3. It says to take 3 away from 7.", "The minus is not needed again once it is taken off.").
				WithCorrection("−4", "Start at −7. Adding 3 moves you up, towards zero.", "−7 + 3 = −4."),
			newExpressionExample("Kofi", "−6 − 2").WithSteps("I start at −6.", "!6 − 2 is 4, so I end up 4 below zero.", "My answer is −4.").
				WithExplanation("Taking 2 away moves further below zero.", "Taking 2 away moves you to above zero.", "Two minus signs turn the answer positive.").
				WithCorrection("−8", "Start at −6. Taking 2 moves you down.", "−6 − 2 = −8."),
		)},
		{buggyrules.TwoMinusesMakePlus, generator.FormatReteachSteps(
			"counters in two colours, for 1 and −1.",
			"Write −3 − 4 = 7. Ask: I owe $3 and spend $4 more, so do I now have $7?",
			"Show −3 + (−4) as two heaps of negative counters: seven negatives. Then show −3 − (−2) by removing two. Only taking away a negative moves you up.",
			"Tell a story for each before answering: −2 − 5 (−7), −4 + (−1) (−5), −4 − (−1) (−3).",
			"−5 − 3 (−8). Ask what each minus sign means.",
		), generator.ListExamples(
			newExpressionExample("Zara", "−5 − 4").WithSteps("I can see two minus signs.", "!I turn them both into plus signs, so it is 5 + 4.", "My answer is 9.").
				WithExplanation("One says to start below zero, and one to go down.", "Only the second one turns into a plus, so you go up.", "Only the first one turns into a plus.").
				WithCorrection("−9", "Start at −5 and go down 4.", "−5 − 4 = −9."),
			newExpressionExample("Luca", "−2 + (−6)").WithSteps("Both numbers are negative.", "2 + 6 = 8.", "!Two negatives make a positive, so my answer is 8.").
				WithExplanation("Adding two debts makes a bigger debt.", "Adding two debts always leaves nothing.", "The 2 should be taken away from the 6.").
				WithCorrection("−8", "You owe 2, and then you owe 6 more.", "−2 + (−6) = −8."),
		)},
		{buggyrules.IgnoresSecondSign, generator.FormatReteachSteps(
			"counters in two colours, for 1 and −1.",
			"Write 5 − 3 = 2 and 5 − (−3) = 2. Ask how taking away different numbers can leave the same.",
			"Continue the pattern 5 − 2, 5 − 1, 5 − 0, 5 − (−1). Then show 5 with three extra zero pairs, and remove the three negatives: 8 is left.",
			"Use counters, then rewrite with one sign: 4 + (−3) (1), 4 − (−3) (7), −2 − (−5) (3).",
			"6 − (−2) (8). An answer of 4 means the second sign was skipped.",
		), generator.ListExamples(
			newExpressionExample("Noah", "7 − (−2)").WithSteps("I start at 7.", "!Taking away always goes down, so I go down 2.", "My answer is 5.").
				WithExplanation("Taking away a negative moves you up.", "Two minus signs mean go down twice as far.", "The answer has to be negative too.").
				WithCorrection("9", "Taking away a debt of 2 leaves you 2 better off.", "7 − (−2) = 7 + 2 = 9."),
			newExpressionExample("Priya", "8 + (−3)").WithSteps("!The sign in the brackets makes no difference.", "8 + 3 = 11.", "My answer is 11.").
				WithExplanation("Adding a negative moves you down.", "Brackets mean that you multiply.", "It makes the whole answer negative.").
				WithCorrection("5", "Adding a debt of 3 leaves you 3 worse off.", "8 + (−3) = 8 − 3 = 5."),
		)},
	}
}

func listExpressionRemediations() []remediation {
	return []remediation{
		{buggyrules.LeftToRight, generator.FormatReteachSteps(
			"counters, three cups and highlighters.",
			"Show 2 loose counters and 3 cups of 4. Write 2 + 3 × 4 and work from the left to get 20. Now count them.",
			"3 × 4 is one amount: what is in the cups. Highlight each × or ÷ chunk, work those out, and rewrite the whole line underneath before adding.",
			"Highlight, then rewrite: 5 + 2 × 6 (17), 4 × 3 + 1 (13), 20 − 8 ÷ 4 (18).",
			"6 + 4 × 5 (26). An answer of 50 means left to right.",
		), generator.ListExamples(
			newExpressionExample("Finn", "3 + 5 × 2").WithSteps("!I start on the left with 3 + 5, which is 8.", "8 × 2 = 16.", "My answer is 16.").
				WithExplanation("Multiplying comes before adding.", "Every expression is worked from the right.", "The 3 multiplies the 2 first.").
				WithCorrection("13", "Multiply first: 5 × 2 = 10.", "Then 3 + 10 = 13."),
			newExpressionExample("Hana", "2 × 9 − 6 ÷ 3").WithSteps("First, 2 × 9 = 18.", "!Next I take away 6, which leaves 12.", "12 ÷ 3 = 4.").
				WithExplanation("The 6 is divided by 3 before it is taken away.", "The 6 is taken from the 9 before any multiplying.", "The 18 is divided by 3 before taking the 6.").
				WithCorrection("16", "2 × 9 = 18 and 6 ÷ 3 = 2.", "Then 18 − 2 = 16."),
		)},
		{buggyrules.IgnoresBrackets, generator.FormatReteachSteps(
			"two paper bags, and counters in two colours.",
			"Put 3 red and 4 blue counters in each bag. Write 2 × (3 + 4) and work it as 6 + 4. Tip the bags out and count.",
			"Brackets are the bag: what is inside is one amount. Lay out 2 × 3 + 4 beside it to compare. Replace the brackets with their value before anything else.",
			"Work each with and without its brackets: 3 × (2 + 5) (21, 11), 12 − (4 + 3) (5, 11), (8 + 4) ÷ 2 (6, 10).",
			"5 × (6 − 2) (20). An answer of 28 means the brackets were skipped.",
		), generator.ListExamples(
			newExpressionExample("Ruby", "4 × (2 + 3)").WithSteps("!I start with 4 × 2, which is 8.", "8 + 3 = 11.", "My answer is 11.").
				WithExplanation("What is in the brackets comes first.", "What is in the brackets is multiplied together.", "The 4 should multiply only the 3.").
				WithCorrection("20", "Brackets first: 2 + 3 = 5.", "Then 4 × 5 = 20."),
			newExpressionExample("Tane", "15 − (6 + 4)").WithSteps("I start with 15.", "Taking away the 6 leaves 9.", "!Then I add the 4 to get 13.").
				WithExplanation("The 4 is in the brackets, so it is taken away too.", "The 4 is in the brackets, so it multiplies the 9.", "The 4 is in the brackets, so it can just be left out.").
				WithCorrection("5", "Brackets first: 6 + 4 = 10.", "Then 15 − 10 = 5."),
		)},
		{buggyrules.AddsBeforeSubtracting, generator.FormatReteachSteps(
			"ten counters for each pair.",
			"Act it out: 10 people are on a bus, 3 get off and 2 get on. Then add first in 10 − 3 + 2 to get 5. Which matches the bus?",
			"Adding first made the 2 get off too. Write the order as a ladder with + and − on the same rung. On one rung, go from left to right.",
			"Tell a bus story for each: 9 − 4 + 3 (8), 6 + 5 − 2 (9), 12 − 5 + 5 (12).",
			"15 − 6 + 2 (11). An answer of 7 means they added first.",
		), generator.ListExamples(
			newExpressionExample("Leo", "14 − 5 + 3").WithSteps("There is a take away and an add.", "!Adding comes first, so I do 5 + 3.", "14 − 8 = 6.").
				WithExplanation("They rank the same, so go from left to right.", "They rank the same, so go from right to left.", "The two smaller numbers should be multiplied.").
				WithCorrection("12", "From the left: 14 − 5 = 9.", "Then 9 + 3 = 12."),
			newExpressionExample("Aisha", "20 − 2 × 4 + 5").WithSteps("I multiply first: 2 × 4 = 8.", "Now it is 20 − 8 + 5.", "!I add 8 and 5, then take that from 20 to get 7.").
				WithExplanation("Only the 8 is taken away. The 5 is added.", "Only the 5 is taken away. The 8 is added.", "The 2 should be taken from 20 at the start.").
				WithCorrection("17", "2 × 4 = 8.", "From the left: 20 − 8 = 12.", "Then 12 + 5 = 17."),
		)},
		{buggyrules.MultipliesBeforeDividing, generator.FormatReteachSteps(
			"twelve counters for each pair.",
			"Act it out: halve 12 counters, then make three times that. Then multiply first in 12 ÷ 2 × 3 to get 2. Which matches?",
			"Multiplying first divided by the 3 as well. Write the order as a ladder with × and ÷ on the same rung. On one rung, go from left to right.",
			"Rewrite the line after each step: 20 ÷ 5 × 2 (8), 3 × 8 ÷ 4 (6), 18 ÷ 3 × 3 (18).",
			"16 ÷ 4 × 2 (8). An answer of 2 means they multiplied first.",
		), generator.ListExamples(
			newExpressionExample("Sam", "24 ÷ 4 × 2").WithSteps("There is a divide and a times.", "!Times comes first, so I do 4 × 2.", "24 ÷ 8 = 3.").
				WithExplanation("They rank the same, so go from left to right.", "They rank the same, so go from right to left.", "The two smaller numbers should be added.").
				WithCorrection("12", "From the left: 24 ÷ 4 = 6.", "Then 6 × 2 = 12."),
			newExpressionExample("Nina", "30 ÷ 5 × 3").WithSteps("!I start with 5 × 3, which is 15.", "30 ÷ 15 = 2.", "My answer is 2.").
				WithExplanation("30 is divided by the 5 only.", "30 is divided by the 3 only.", "30 is multiplied by the 15.").
				WithCorrection("18", "From the left: 30 ÷ 5 = 6.", "Then 6 × 3 = 18."),
		)},
		{buggyrules.PowerAsProduct, generator.FormatReteachSteps(
			"square tiles or grid paper, and linking cubes.",
			"Write 5² = 10. Hand over ten tiles and ask for a square with sides of 5.",
			"Build the square: 5 rows of 5. Put 5 rows of 2 beside it. Build 2³ from cubes. The raised number counts the copies, so write them all out before multiplying.",
			"Write out the copies first: 3² (9), 3 × 2 (6), 2⁴ (16), 10³ (1000).",
			"7² (49). Avoid 2², where both rules give 4.",
		), generator.ListExamples(
			newExpressionExample("Eli", "6²").WithSteps("The big number is 6 and the raised number is 2.", "!That means 6 × 2.", "My answer is 12.").
				WithExplanation("It means two 6s multiplied together.", "It means two 6s added to each other.", "It means six 2s multiplied together.").
				WithCorrection("36", "6² is a square with 6 rows of 6.", "6 × 6 = 36."),
			newExpressionExample("Tara", "4³").WithSteps("The raised 3 means three copies of 4.", "I write down 4, 4 and 4.", "!I add them to get 12.").
				WithExplanation("The copies are multiplied.", "There should be four copies of 3.", "The 3 is added on as well.").
				WithCorrection("64", "4 × 4 = 16.", "16 × 4 = 64."),
		)},
	}
}
