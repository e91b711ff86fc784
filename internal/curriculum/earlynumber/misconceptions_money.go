package earlynumber

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// Misconceptions about coins and amounts of money.
const (
	CountsCoins          item.MisconceptionID = "counts-coins-not-their-value"
	MixesDollarsAndCents item.MisconceptionID = "adds-dollars-to-cents"
	DropsZeroInCents     item.MisconceptionID = "drops-the-zero-in-five-cents"
)

const moneyFamily item.Family = "coins and amounts"

var coinWithoutUnitCause = item.Cause{Name: "does not think of what a coin is worth in cents", Prior: .15}

func listMoneyMisconceptions() []item.Misconception {
	return []item.Misconception{defineCountsCoins(), defineMixesDollarsAndCents(), defineDropsZeroInCents()}
}

func defineCountsCoins() item.Misconception {
	return item.Misconception{
		ID: CountsCoins, Name: "Counts the coins, not their value", Family: moneyFamily, Prior: .15, Causes: []item.Cause{coinWithoutUnitCause},
		ParentDescription: "more coins always means more money, so three 5c coins beat one 50c coin",
		DefaultFeedback:   "Read the number on each coin.",
		ReteachSteps: generator.FormatReteachSteps("play coins, linking cubes, and a toy priced at 50c.",
			"Let children choose three 5c coins or one 50c coin, then try to buy the toy.",
			"Build a tower for each coin, one cube for each cent. Join the towers for a purse, and count on from the tallest.",
			"Count 20c, 10c and 5c (35c), then 50c and 20c (70c). Which is more?", "Which is more, four 10c coins or one 50c coin (the 50c coin)?"),
		Examples: generator.ListExamples(
			newQuestionExample("Wren", "How many cents is this?").WithDiagram(diagram.NewMoney(20, 10, 5)).
				WithSteps("I see 3 coins.", "!Each coin is 1 cent.", "It is 3 cents.").
				WithExplanation("Each coin shows its value.", "There are 4 coins.", "Each of the coins is worth 10 cents.").
				WithCorrection("35", "Start with 20, and count on.", "20 + 10 + 5 = 35"),
			newQuestionExample("Tully", "How many dollars is this?").WithDiagram(diagram.NewMoney(200, 200, 100)).
				WithSteps("!I count the coins: 1, 2, 3.", "They are dollar coins.", "It is 3 dollars.").
				WithExplanation("Two of them are worth $2 each.", "They are cent coins.", "One coin was missed.").
				WithCorrection("5", "Read each coin, and count on.", "2 + 2 + 1 = 5")),
	}
}

func defineMixesDollarsAndCents() item.Misconception {
	return item.Misconception{
		ID: MixesDollarsAndCents, Name: "Adds dollars and cents as one unit", Family: moneyFamily, Prior: .15, Causes: []item.Cause{coinWithoutUnitCause},
		ParentDescription: "the numbers on coins can just be added, so $2 and 50c make 52",
		DefaultFeedback:   "Dollars and cents are different. One dollar is 100 cents.",
		ReteachSteps: generator.FormatReteachSteps("play coins and a mat with columns for dollars and cents.",
			"Show a $2 coin and a 50c coin. Would they buy a $52 game? Would anyone swap them for 52c?",
			"Trade each dollar for ten 10c coins, and count all the cents. Trade back, and sort the coins on the mat to write $2.50.",
			"Say in cents: $1 and 20c (120c), $3 and 50c (350c).", "How many cents are $2 and 10c (210c)?"),
		Examples: generator.ListExamples(
			newQuestionExample("Pip", "How many cents is this?").WithDiagram(diagram.NewMoney(250)).
				WithSteps("One coin is $2.", "The other is 50c.", "!2 + 50 makes 52 cents.").
				WithExplanation("$2 is 200 cents.", "$2 is 20 cents.", "The 2 should be taken away.").
				WithCorrection("250", "$2 is 200c.", "200 + 50 = 250"),
			newQuestionExample("Indi", "How do you write this amount in dollars?").WithDiagram(diagram.NewMoney(120)).
				WithSteps("!Both coins count dollars.", "1 + 20 = 21", "It is $21.").
				WithExplanation("The 20 counts cents.", "Both coins count cents.", "The coins should be multiplied.").
				WithFormat(answer.MoneyFormat).WithCorrection("$1.20", "There is 1 dollar, and there are 20 cents.", "Cents go after the point: $1.20.")),
	}
}

func defineDropsZeroInCents() item.Misconception {
	return item.Misconception{
		ID: DropsZeroInCents, Name: "Leaves the zero out of 5 cents", Family: moneyFamily, Prior: .25,
		ParentDescription: "the cents go straight after the point, so 3 dollars and 5 cents is $3.5, the same as $3.50",
		DefaultFeedback:   "Cents take two digits. The first counts tens of cents.",
		ReteachSteps: generator.FormatReteachSteps("play coins, and price tags with two boxes after the point.",
			"Make $3 and 50c, and $3 and 5c. Ask for a tag for each. Can both have a 5 straight after the point?",
			"Label the boxes “tens of cents” and “cents”. Count down from $3.20 by 5c, filling both boxes each time.",
			"Write 2 dollars 5 cents ($2.05), 2 dollars 50 cents ($2.50) and 5 cents ($0.05).", "Write 7 dollars and 5 cents ($7.05)."),
		Examples: generator.ListExamples(
			newQuestionExample("Remy", "How do you write this amount in dollars?").WithDiagram(diagram.NewMoney(205)).
				WithSteps("There are 2 dollars.", "There are 5 cents.", "!I write $2.5.").
				WithExplanation("5 cents is written 05.", "There are 50 cents.", "The cents go before the point.").
				WithFormat(answer.MoneyFormat).WithCorrection("$2.05", "There are no tens of cents, so write 0 first.", "It is $2.05."),
			newQuestionExample("Otis", "How many cents is $4.05?").
				WithSteps("$4 is 400 cents.", "!The 05 means 50 cents.", "It is 450 cents.").
				WithExplanation("The 0 shows no tens of cents.", "$4 is 40 cents.", "The 05 means 5 dollars.").
				WithCorrection("405", "05 means 5 cents.", "400 + 5 = 405")),
	}
}
