package earlynumber

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// Misconceptions about counting, and about tens and ones.
const (
	ReversesDigits     item.MisconceptionID = "reverses-tens-and-ones"
	CountsBlocksAsOnes item.MisconceptionID = "counts-every-block-as-one"
	KeepsTensDigit     item.MisconceptionID = "keeps-the-tens-digit-when-counting"
	ComparesLastDigits item.MisconceptionID = "compares-by-the-ones-digit"
	IgnoresTrade       item.MisconceptionID = "reads-the-digit-after-a-trade"
)

const countingFamily item.Family = "counting in tens and ones"

var (
	separateDigitsCause = item.Cause{Name: "sees a number as separate digits", Prior: .2}
	tenAsObjectCause    = item.Cause{Name: "does not see a ten as ten ones", Prior: .2}
)

func listCountingMisconceptions() []item.Misconception {
	return []item.Misconception{defineReversesDigits(), defineCountsBlocksAsOnes(), defineKeepsTensDigit(), defineComparesLastDigits(), defineIgnoresTrade()}
}

func defineReversesDigits() item.Misconception {
	return item.Misconception{
		ID: ReversesDigits, Name: "Reverses the tens and the ones", Family: countingFamily, Prior: .15, Causes: []item.Cause{separateDigitsCause},
		ParentDescription: "the order of the digits does not matter, so fourteen is 41",
		DefaultFeedback:   "The tens digit comes first.",
		ReteachSteps: generator.FormatReteachSteps("bundles of ten sticks, loose sticks, and digit cards.",
			"Offer 14 or 41 stickers. Build both numbers with sticks, and ask whether they are the same.",
			"Put the bundles on the left of a mat and the loose sticks on the right. Lay a digit card under each pile, then push the cards together.",
			"One child builds and the other writes: 2 tens and 6 ones (26), 6 tens and 2 ones (62), seventeen (17).", "Write thirteen and thirty-one (13 and 31)."),
		Examples: generator.ListExamples(
			newQuestionExample("Pip", "What number is this?").WithDiagram(diagram.NewBlocks(25)).
				WithSteps("I see 2 tens.", "I see 5 ones.", "!I write 52.").
				WithExplanation("The tens digit goes first.", "There are 3 tens.", "The two digits should be added.").
				WithCorrection("25", "2 tens = 20", "20 + 5 = 25"),
			newQuestionExample("Remy", "What number is sixteen?").
				WithSteps("!I hear “six” first, so 6 goes first.", "Then I write 1 for the ten.", "It is 61.").
				WithExplanation("Sixteen has just 1 ten.", "Sixteen has no tens.", "Sixteen needs a zero at the end.").
				WithCorrection("16", "Sixteen is ten and six.", "10 + 6 = 16")),
	}
}

func defineCountsBlocksAsOnes() item.Misconception {
	return item.Misconception{
		ID: CountsBlocksAsOnes, Name: "Counts every block as one", Family: countingFamily, Prior: .12, Causes: []item.Cause{tenAsObjectCause},
		ParentDescription: "every block is worth one, so 3 tens and 4 ones make 7",
		DefaultFeedback:   "A rod is ten ones joined up. Count the rods by tens.",
		ReteachSteps: generator.FormatReteachSteps("linking cubes.",
			"Show 2 towers of ten and 3 loose cubes, and collect answers. Break the towers up and count every cube.",
			"Rebuild the towers. Touch each as you count 10, 20, then clap to change to ones: 21, 22, 23.",
			"Count 3 towers and 2 cubes (32), 1 tower and 6 cubes (16), 5 towers and 1 cube (51).", "Count 4 towers and 3 cubes (43)."),
		Examples: generator.ListExamples(
			newQuestionExample("Indi", "What number is this?").WithDiagram(diagram.NewBlocks(34)).
				WithSteps("!I count the rods: 1, 2, 3.", "I count on: 4, 5, 6, 7.", "It is 7.").
				WithExplanation("Each rod is ten.", "There are more rods.", "The small cubes do not count.").
				WithCorrection("34", "Count the rods: 10, 20, 30.", "30 + 4 = 34"),
			newQuestionExample("Otis", "What number is this?").WithDiagram(diagram.NewBlocks(120)).
				WithSteps("I see 1 flat and 2 rods.", "!That is 1 and 2 more.", "It is 3.").
				WithExplanation("A flat is 100 and a rod is 10.", "There are 3 rods.", "A flat is worth ten.").
				WithCorrection("120", "The flat is 100. The rods are 20.", "100 + 20 = 120")),
	}
}

func defineKeepsTensDigit() item.Misconception {
	return item.Misconception{
		ID: KeepsTensDigit, Name: "Keeps the tens digit when counting past a ten", Family: countingFamily, Prior: .12, Causes: []item.Cause{separateDigitsCause},
		ParentDescription: "only the last digit changes when you count, so the number before 40 is 49",
		DefaultFeedback:   "The tens change here too.",
		ReteachSteps: generator.FormatReteachSteps("a tape measure, and sticks in bundles of ten.",
			"Ask what comes just before 40. Find each answer on the tape: is 49 next to 40?",
			"Add sticks one at a time from 37, and bundle the new ten. Then undo a bundle to count back, saying how many bundles are left.",
			"Say the number after 59 (60), before 70 (69) and before 30 (29).", "Count back from 52 to 48 (52, 51, 50, 49, 48)."),
		Examples: generator.ListExamples(
			newQuestionExample("Wren", "What comes just before 60?").WithDiagram(diagram.NewNumberChart(59, 62).Hide(59)).
				WithSteps("I count back 1.", "The ones digit is now 9.", "!The 6 stays, so it is 69.").
				WithExplanation("There is one ten fewer now.", "The ones digit should be 1.", "Counting back makes more tens.").
				WithCorrection("59", "Swap 1 ten for 10 ones, and take 1 away.", "5 tens and 9 ones make 59."),
			newQuestionExample("Tully", "What comes just after 39?").WithDiagram(diagram.NewNumberChart(37, 40).Hide(40)).
				WithSteps("9 ones and 1 more make 10 ones.", "!I write 0 and keep the 3.", "It is 30.").
				WithExplanation("The 10 ones make a new ten.", "The 9 should stay.", "The tens should go down by one.").
				WithCorrection("40", "Swap 10 ones for 1 ten.", "4 tens = 40")),
	}
}

func defineComparesLastDigits() item.Misconception {
	return item.Misconception{
		ID: ComparesLastDigits, Name: "Compares by the ones digit", Family: countingFamily, Prior: .1, Causes: []item.Cause{separateDigitsCause},
		ParentDescription: "the number with the bigger last digit is larger, so 29 is more than 51",
		DefaultFeedback:   "Look at the biggest place first.",
		ReteachSteps: generator.FormatReteachSteps("base-ten blocks.",
			"Take a vote on 29 or 51. Lay each number's blocks end to end, and see which line is longer.",
			"Put 9 ones beside 1 ten: even the most ones lose to one more ten. Cover the ones digits and compare what is left.",
			"Which is larger: 38 or 61 (61), 72 or 49 (72), 54 or 57 (57)?", "Order 19, 82 and 45 from the smallest (19, 45, 82)."),
		Examples: generator.ListExamples(
			newQuestionExample("Pip", "Which is largest: 29, 51 or 34?").WithDiagram(diagram.NewPlaceValueChart("29", "51", "34")).
				WithSteps("!I look only at the ones.", "9 is the most ones.", "I pick 29.").
				WithExplanation("Tens matter more than ones.", "4 is the most ones.", "The first number is always largest.").
				WithOptions("29", "51", "34").WithCorrection("51", "5 tens is the most tens.", "So 51 is largest."),
			newQuestionExample("Indi", "Which is smallest: 70, 18 or 45?").WithDiagram(diagram.NewPlaceValueChart("70", "18", "45")).
				WithSteps("70 has no loose ones.", "!No ones means the least.", "I pick 70.").
				WithExplanation("70 has the most tens.", "70 has 7 loose ones.", "The last number is always smallest.").
				WithOptions("70", "18", "45").WithCorrection("18", "1 ten is the fewest tens.", "So 18 is smallest.")),
	}
}

func defineIgnoresTrade() item.Misconception {
	return item.Misconception{
		ID: IgnoresTrade, Name: "Reads the digit, however the number is grouped", Family: countingFamily, Prior: .3, Causes: []item.Cause{tenAsObjectCause},
		ParentDescription: "a number can be grouped only as its digits show, so 47 can only be 4 tens and 7 ones, and 230 has just 3 tens",
		DefaultFeedback:   "Build your answer with blocks. Does it make the whole number?",
		ReteachSteps: generator.FormatReteachSteps("sticks in bundles of ten.",
			"Make 47, and ask for 3 tens and some ones. Build 3 tens and 7 ones: one bundle is left over.",
			"Undo that bundle and count the loose sticks. Record 4 tens 7 ones, 3 tens 17 ones and 2 tens 27 ones, checking the total each time.",
			"52 is 4 tens and how many ones (12)? 36 is 2 tens and how many ones (16)?", "61 is 5 tens and how many ones (11)?"),
		Examples: generator.ListExamples(
			newQuestionExample("Remy", "45 is 3 tens and how many ones?").WithDiagram(diagram.NewBlocks(45)).
				WithSteps("3 tens make 30.", "!The ones are just the 5.", "It is 5 ones.").
				WithExplanation("The other ten becomes 10 ones.", "3 tens make 13.", "The ones are just the 4.").
				WithCorrection("15", "Swap 1 ten for 10 ones.", "10 + 5 = 15"),
			newQuestionExample("Otis", "How many tens make 120?").WithDiagram(diagram.NewBlocks(120)).
				WithSteps("I see 1 flat.", "I see 2 rods.", "!So 2 tens make 120.").
				WithExplanation("The flat has tens in it too.", "There are 3 rods.", "The flat is worth just one ten.").
				WithCorrection("12", "1 hundred = 10 tens", "10 + 2 = 12")),
	}
}
