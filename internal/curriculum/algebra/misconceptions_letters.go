package algebra

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

const lettersFamily item.Family = "meaning of letters"

var notAVariableCause = item.Cause{Name: "does not see a letter as any number", Prior: 0.25}

var wordByWordCause = item.Cause{Name: "translates words one at a time", Prior: 0.25}

func defineLetterAsObject() item.Misconception {
	return item.Misconception{
		ID: LetterAsObject, Name: "Takes a letter as short for a thing", Family: lettersFamily, Prior: 0.35,
		Causes:            []item.Cause{notAVariableCause},
		ParentDescription: "a letter is short for a word, so if pens cost p dollars then 3p means three pens",
		DefaultFeedback:   "A letter stands for a number, not for a thing. Look at what this one counts or measures.",
		ReteachSteps: generator.FormatReteachSteps("three pens, and price tags.",
			"Write “one pen costs p dollars” and ask what 3p is. Then show a tag of $2, so that 3p is 6. Ask whether there are now 6 pens.",
			"Write “p = the number of dollars for one pen”. Change the tag to $5 and to $10, and work out 3p each time. The pens stay the same, but 3p changes, so it is their cost.",
			"A bun costs b dollars and a drink costs d dollars. Say what these mean: 4b (the cost of 4 buns), b + d (the cost of one of each), 20 − d (the change from $20).",
			"A ticket costs t dollars. What is 5t? (The cost of 5 tickets.)"),
		Examples: generator.ListExamples(
			generator.NewExample("Pip", "One mango costs n dollars. What does 4n stand for?", "What does 4n stand for?").
				WithOptions("4 mangoes", "The cost of 4 mangoes", "The cost of one mango, plus $4").
				WithSteps("4n means 4 × n.", "!The n stands for a mango.", "So 4n is 4 mangoes.").
				WithExplanation("The n is a number: the price of one mango.",
					"The n stands for the number of mangoes that Pip buys.", "4n means 4 + n.").
				WithCorrection("The cost of 4 mangoes", "n is the price of one mango, in dollars.", "4 × n is the cost of 4 mangoes."),
			generator.NewExample("Otis", "Pies cost p dollars each and drinks cost d dollars each. What is 2p + 3d when p = 5 and d = 4?", "What is the value of 2p + 3d?").
				WithSteps("!2p + 3d is short for 2 pies and 3 drinks.", "2 things and 3 things make 5 things.", "The answer is 5.").
				WithExplanation("Each letter is a price, so it gives a cost.",
					"It is short for 3 pies and 2 drinks.", "Pies and drinks are unlike, so there is no answer.").
				WithCorrection("22", "2 × 5 = 10 and 3 × 4 = 12.", "10 + 12 = 22, so the cost is $22."),
		),
	}
}

func defineLetterAsAlphabetPosition() item.Misconception {
	return item.Misconception{
		ID: LetterAsAlphabetPosition, Name: "Gives a letter its place in the alphabet", Family: lettersFamily, Prior: 0.1,
		Causes:            []item.Cause{notAVariableCause},
		ParentDescription: "each letter has a fixed value from the alphabet, so c + 2 must be 5",
		DefaultFeedback:   "We do not know the letter’s value, so the letter stays in the answer.",
		ReteachSteps: generator.FormatReteachSteps("a cup and counters.",
			"Hide some counters in a cup, call the number c, and add 2. When someone says 5, tip out 11. Refill it and repeat.",
			"Record each round: 9 + 2, 4 + 2, 15 + 2. Only the first number changes, so c + 2 describes every round. Rename it n: the cup is no different.",
			"Write: 4 more than b (b + 4), double d (2d), 1 less than k (k − 1). Choose two different values for each letter and work them out.",
			"A box holds b books and 3 are added. How many now? (b + 3)"),
		Examples: generator.ListExamples(
			generator.NewExample("Remy", "A jar holds d beads. Remy adds 6 more. How many are there now?", "Write an expression for the number of beads.").
				WithFormat(answer.ExpressionFormat).
				WithSteps("Adding 6 gives d + 6.", "!The letter d is fourth in the alphabet, so it is 4.", "There are 10 beads.").
				WithExplanation("The letter could be any number of beads.",
					"Adding 6 gives 6d.", "The letter d is fifth in the alphabet, not fourth.").
				WithCorrection("d + 6", "Nothing tells us the value of d.", "So the answer stays as d + 6."),
			generator.NewExample("Indi", "A packet holds b biscuits. How many are in 5 packets?", "Write an expression for the number of biscuits.").
				WithFormat(answer.ExpressionFormat).
				WithSteps("!The letter b is worth 2, as it is in a code.", "5 × 2 = 10.", "There are 10 biscuits.").
				WithExplanation("A letter’s place in the alphabet says nothing about its value.",
					"The 5 and the 2 should be added.", "A letter by itself is always worth 1.").
				WithCorrection("5b", "Each packet holds b biscuits, whatever b is.", "5 packets hold 5 × b, which is 5b."),
		),
	}
}

func defineWritesInWordOrder() item.Misconception {
	return item.Misconception{
		ID: WritesInWordOrder, Name: "Writes symbols in the order of the words", Family: lettersFamily, Prior: 0.35,
		Causes:            []item.Cause{wordByWordCause},
		ParentDescription: "algebra follows the order of the words, so “5 less than n” is 5 − n, and six pupils for each teacher is 6p = t",
		DefaultFeedback:   "Try a number in place of the letter. Does your answer give what the words say?",
		ReteachSteps: generator.FormatReteachSteps("mini whiteboards.",
			"Ask for “3 less than 10”, then for “3 less than n”. Put 10 into both n − 3 and 3 − n. Which gives 7?",
			"Always do a number case first. For six pupils to each teacher, make a table: 1 and 6, 2 and 12, 3 and 18. Ask which number is multiplied to get the other, then write p = 6t and test it on a row.",
			"Write, then test with a number: 8 less than y (y − 8), y less than 8 (8 − y), w wheels on n tricycles (w = 3n).",
			"Write “4 less than double k”. (2k − 4)"),
		Examples: generator.ListExamples(
			generator.NewExample("Wren", "Write an expression for “7 less than n”.", "What is the expression?").
				WithFormat(answer.ExpressionFormat).
				WithSteps("“Less than” tells me to subtract.", "!The 7 is said first, so I write it first.", "It is 7 − n.").
				WithExplanation("You start with n, and take 7 from it.",
					"“Less than” tells you to divide.", "The 7 goes straight in front of the n, with no sign.").
				WithCorrection("n − 7", "7 less than 20 is 20 − 7.", "So 7 less than n is n − 7."),
			generator.NewExample("Tully", "A camp has 8 times as many pupils as teachers. Write an equation for p pupils and t teachers.", "Which equation is right?").
				WithOptions("8p = t", "p = t + 8", "p = 8t").
				WithSteps("There are more pupils than teachers.", "With 2 teachers, there are 16 pupils.", "!The words say “8 times pupils”, so 8p = t.").
				WithExplanation("The smaller number, t, must be multiplied to make p.",
					"“8 times as many” means adding 8.", "With 2 teachers there would be only 10 pupils at the camp.").
				WithCorrection("p = 8t", "With 2 teachers there are 8 × 2 = 16 pupils.", "So with t teachers, p = 8t."),
		),
	}
}

func defineOmitsBrackets() item.Misconception {
	return item.Misconception{
		ID: OmitsBrackets, Name: "Leaves out brackets when writing algebra", Family: lettersFamily, Prior: 0.35,
		Causes:            []item.Cause{wordByWordCause},
		ParentDescription: "steps can be written one after another with no brackets, so “add 3 to n, then double” is 2n + 3",
		DefaultFeedback:   "The second step acts on the whole of the first result. Keep that result together in brackets.",
		ReteachSteps: generator.FormatReteachSteps("envelopes and counters.",
			"Everyone starts with 10, adds 3 and doubles, to get 26. Then they put 10 into 2n + 3 and into n + 3 × 2, and get 23 and 16.",
			"Put an envelope and 3 counters on a plate, then double the plate. The plate is the pair of brackets: 2(n + 3). Compare doubling the envelope first, which needs no plate.",
			"Write: add 5, then multiply by 4 (4(n + 5)); multiply by 4, then add 5 (4n + 5); subtract 1, then halve ((n − 1)/2).",
			"Subtract 2 from n, then multiply by 6. (6(n − 2))"),
		Examples: generator.ListExamples(
			generator.NewExample("Indi", "Start with n. Add 4, then multiply by 3. Write the expression.", "What is the expression?").
				WithFormat(answer.ExpressionFormat).
				WithDiagram(Rule{"n", []Operation{{Plus, 4}, {Times, 3}}}.BuildFlow(0)).
				WithSteps("Adding 4 gives n + 4.", "!To multiply, I put a 3 in front: 3n + 4.", "The expression is 3n + 4.").
				WithExplanation("That multiplies only the n, and not the 4.",
					"The 3 should go after the 4, as n + 4 × 3.", "Adding 4 gives 4n.").
				WithCorrection("3(n + 4)", "All of n + 4 is multiplied, so it needs brackets.", "The expression is 3(n + 4)."),
			generator.NewExample("Pip", "A meal costs x dollars, plus 6 dollars for delivery. Two friends split the total equally. What does each pay?", "Write an expression for each share.").
				WithFormat(answer.ExpressionFormat).
				WithSteps("The total is x + 6.", "Each friend pays half of the total.", "!So each pays x + 6 ÷ 2.").
				WithExplanation("Without brackets, only the 6 is divided.",
					"The total should be 6x.", "Splitting between two friends means multiplying by 2.").
				WithCorrection("(x + 6)/2", "The whole total is divided, so keep it together.", "Each pays (x + 6)/2."),
		),
	}
}
