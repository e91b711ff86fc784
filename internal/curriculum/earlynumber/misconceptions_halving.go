package earlynumber

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// Misconceptions about halving and equal shares.
const (
	IgnoresEqualSize item.MisconceptionID = "shares-need-not-be-equal"
	HalvingAddsParts item.MisconceptionID = "halving-again-adds-parts"
)

const halvingFamily item.Family = "halving and fair shares"

var halfAsPieceCause = item.Cause{Name: "does not see halving as making two equal parts", Prior: .2}

func listHalvingMisconceptions() []item.Misconception {
	return []item.Misconception{defineSwapsDoubleAndHalf(), defineIgnoresEqualSize(), defineHalvingAddsParts()}
}

func defineSwapsDoubleAndHalf() item.Misconception {
	return item.Misconception{
		ID: buggyrules.SwapsDoubleAndHalf, Name: buggyrules.GetName(buggyrules.SwapsDoubleAndHalf), Family: halvingFamily, Prior: .12,
		ParentDescription: "double and half are the other way round, so half of 8 is 16",
		DefaultFeedback:   "Doubling makes more. Halving makes less.",
		ReteachSteps: generator.FormatReteachSteps("linking cubes.",
			"Hold a tower of 8 and offer a child half. Could you hand over 16?",
			"For “double”, build a matching tower and join them. For “half”, snap a tower into two that match. Say “more” or “less” before each.",
			"Find double 4 (8), half of 4 (2), double 6 (12) and half of 6 (3).", "Find half of 10 and double 10 (5 and 20)."),
		Examples: generator.ListExamples(
			newQuestionExample("Wren", "What is half of 6?").WithDiagram(diagram.NewCounters(6)).
				WithSteps("!Half means two lots of 6.", "6 + 6 = 12", "It is 12.").
				WithExplanation("Half means split 6 in two.", "6 + 6 is 11.", "Half means take 2 away from 6.").
				WithCorrection("3", "3 + 3 = 6", "Half of 6 is 3."),
			newQuestionExample("Tully", "What is double 8?").WithDiagram(diagram.NewCounters(8)).
				WithSteps("I start with 8.", "!I split it into 4 and 4.", "It is 4.").
				WithExplanation("Double means 8 and another 8.", "8 splits into 5 and 5.", "Double means add 2.").
				WithCorrection("16", "Make two rows of 8.", "8 + 8 = 16")),
	}
}

func defineIgnoresEqualSize() item.Misconception {
	return item.Misconception{
		ID: IgnoresEqualSize, Name: "Accepts unequal shares", Family: halvingFamily, Prior: .25, Causes: []item.Cause{halfAsPieceCause},
		ParentDescription: "any two pieces are halves and any four are quarters, even if some are bigger",
		DefaultFeedback:   "Check that every part is the same size.",
		ReteachSteps: generator.FormatReteachSteps("paper strips, scissors and counters.",
			"Cut a tiny end off a paper “lolly snake” and offer it as a child's half. Is that fair?",
			"Fold a strip end to end, cut it, and stack the pieces to show that they match. Deal counters onto plates and line the shares up.",
			"Are these fair: 4 and 4 (yes), 3 and 5 (no), 2, 2, 2 and 3 (no)?", "Share 10 counters fairly between two (5 each)."),
		Examples: generator.ListExamples(
			newQuestionExample("Pip", "How much is shaded?").WithDiagram(generator.NewUnequalBar(1, 1, 3)).
				WithSteps("There are 2 parts.", "1 part is shaded.", "!So one half is shaded.").
				WithExplanation("The parts are not equal.", "There are 3 parts.", "The shaded part must be on the right.").
				WithOptions("Less than half", "One half", "More than half").WithCorrection("Less than half", "The shaded part is the smaller one.", "It is less than half."),
			generator.NewExample("Indi", "Share 8 fairly.", "How many go on each plate?").WithDiagram(diagram.NewSharing(8, 2, 0)).
				WithSteps("I get 2 plates.", "!I put 5 on one and 3 on the other.", "My share is 5.").
				WithExplanation("Both plates need the same.", "We need 3 plates.", "Some counters should be left over.").
				WithCorrection("4", "Deal one each until none are left.", "4 + 4 = 8")),
	}
}

func defineHalvingAddsParts() item.Misconception {
	return item.Misconception{
		ID: HalvingAddsParts, Name: "Thinks halving again adds parts", Family: halvingFamily, Prior: .25, Causes: []item.Cause{halfAsPieceCause},
		ParentDescription: "each fold adds one or two parts, so three folds in half make 4 or 6 parts",
		DefaultFeedback:   "Every part is cut in two, so the number of parts doubles.",
		ReteachSteps: generator.FormatReteachSteps("paper strips and pencils.",
			"Fold a strip in half three times. Write down everyone's guess for the parts, then open it.",
			"Fold a new strip into quarters and open it. Draw a line through the middle of each quarter, counting by twos. Record 1, 2, 4, 8.",
			"Halve every part of 2 parts (4), and of 4 parts (8). Name the parts (quarters, eighths).", "How many parts do two folds make (4)?"),
		Examples: generator.ListExamples(
			generator.NewExample("Remy", "Cut every part in half. How many parts now?", "How many parts are there after the cuts?").WithDiagram(generator.NewBar(0, 4)).
				WithSteps("There are 4 parts.", "!Halving adds 2 parts.", "Now there are 6.").
				WithExplanation("All 4 parts are cut in two.", "There are 3 parts.", "Halving takes away 2 of the parts.").
				WithCorrection("8", "Each part makes 2.", "2 + 2 + 2 + 2 = 8"),
			generator.NewExample("Otis", "Fold it in half two times. How many parts?", "How many parts do two folds make?").WithDiagram(generator.NewBar(0, 1)).
				WithSteps("I fold it once.", "That makes 2 parts.", "!One more fold makes 3.").
				WithExplanation("The new fold cuts both parts.", "One fold makes 1 part.", "The new fold makes no more parts.").
				WithCorrection("4", "Both halves are cut in two.", "2 + 2 = 4")),
	}
}
