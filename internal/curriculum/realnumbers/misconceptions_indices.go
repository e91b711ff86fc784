package realnumbers

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

const indexFamily item.Family = "index laws"

var indexAsOperandCause = item.Cause{Name: "does not see an index as a count of factors", Prior: .25}

func listIndexMisconceptions() []item.Misconception {
	return []item.Misconception{defineMultipliesIndices(), defineCombinesBases(), defineAddsOuterIndex(), defineZeroIndexGivesZero()}
}

// newPowerExample starts an erroneous example whose correction is a choice among options.
func newPowerExample(characterName, expression string, options ...string) generator.ExampleDraft {
	return generator.NewExample(characterName, "Write "+expression+" as one power.", "Which power equals "+expression+"?").WithOptions(options...)
}

func defineMultipliesIndices() item.Misconception {
	return item.Misconception{
		ID: buggyrules.MultipliesIndices, Name: buggyrules.GetName(buggyrules.MultipliesIndices), Family: indexFamily, Prior: .3, Causes: []item.Cause{indexAsOperandCause},
		ParentDescription: "you do to the indices what the sign says, so 2³ × 2⁴ is 2¹² and 2⁸ ÷ 2² is 2⁴",
		DefaultFeedback:   "Write out the factors, and count them.",
		ReteachSteps: generator.FormatReteachSteps("small cards that each show a 2.",
			"Work out 2² × 2³ as 4 × 8. Is that 2⁶, which is 64?",
			"Lay out two cards and three cards, push them together and count. To divide, put one row above another and remove matching pairs.",
			"Write as one power: 5³ × 5⁴ (5⁷), 3⁸ ÷ 3² (3⁶), 7⁵ × 7 (7⁶).", "Write 4⁹ ÷ 4³ as one power (4⁶)."),
		Examples: generator.ListExamples(
			newPowerExample("Pip", "5³ × 5⁴", "5⁷", "5¹²", "25⁷").WithSteps("The base stays 5.", "!The sign is ×, so the index is 3 × 4.", "It is 5¹².").
				WithExplanation("Three factors and four more make seven.", "The base should be 25.", "The smaller index should be taken from the larger.").
				WithCorrection("5⁷", "There are 3 + 4 = 7 factors of 5.", "5³ × 5⁴ = 5⁷"),
			newPowerExample("Remy", "3⁸ ÷ 3²", "3⁴", "3⁶", "3¹⁰").WithSteps("3⁸ has 8 factors of 3.", "3² has 2 factors of 3.", "!8 ÷ 2 = 4, so it is 3⁴.").
				WithExplanation("Only two of the eight factors cancel.", "The indices should be added.", "The base should be divided by 3 as well.").
				WithCorrection("3⁶", "8 − 2 = 6 factors are left.", "3⁸ ÷ 3² = 3⁶")),
	}
}

func defineCombinesBases() item.Misconception {
	return item.Misconception{
		ID: buggyrules.CombinesBases, Name: buggyrules.GetName(buggyrules.CombinesBases), Family: indexFamily, Prior: .22, Causes: []item.Cause{indexAsOperandCause},
		ParentDescription: "the bases are multiplied as well, so 3² × 3⁴ is 9⁶",
		DefaultFeedback:   "Every factor is the same number as before, so the base does not change.",
		ReteachSteps: generator.FormatReteachSteps("mini whiteboards.",
			"Work out 10² × 10³ as 100 × 1000. Then write out 100⁵ and count its zeros.",
			"Write 3² × 3⁴ in full. Ask which number is repeated (the base) and how often (the index). Can anyone find a 9 written there?",
			"Write as one power: 2³ × 2² (2⁵), 6⁷ ÷ 6⁴ (6³), 5² × 5⁶ (5⁸).", "Write 4³ × 4⁵ as one power (4⁸)."),
		Examples: generator.ListExamples(
			newPowerExample("Indi", "3² × 3⁴", "9⁶", "3⁸", "3⁶").WithSteps("!3 × 3 = 9, so the base is 9.", "2 + 4 = 6", "It is 9⁶.").
				WithExplanation("All six factors are still 3.", "The bases should be added to make 6.", "The indices should be multiplied.").
				WithCorrection("3⁶", "There are 2 + 4 = 6 factors of 3.", "3² × 3⁴ = 3⁶"),
			newPowerExample("Otis", "7⁶ ÷ 7²", "7⁴", "1⁴", "7³").WithSteps("6 − 2 = 4, so the index is 4.", "!7 ÷ 7 = 1, so the base is 1.", "It is 1⁴.").
				WithExplanation("The four factors that are left are sevens.", "The index should be 3.", "The bases should be subtracted.").
				WithCorrection("7⁴", "Two of the six sevens cancel.", "7⁶ ÷ 7² = 7⁴")),
	}
}

func defineAddsOuterIndex() item.Misconception {
	return item.Misconception{
		ID: buggyrules.AddsOuterIndex, Name: buggyrules.GetName(buggyrules.AddsOuterIndex), Family: indexFamily, Prior: .22, Causes: []item.Cause{indexAsOperandCause},
		ParentDescription: "two indices are always added, so (2³)² is 2⁵",
		DefaultFeedback:   "The outside index counts copies of the whole power inside.",
		ReteachSteps: generator.FormatReteachSteps("small cards that each show a 2.",
			"Work out (2³)² as 8². Is that 2⁵, which is 32?",
			"Lay out a row of three cards for 2³. Squaring needs two such rows. Count the array, then build 2³ × 2² beside it.",
			"Write as one power: (5²)⁴ (5⁸), 5² × 5⁴ (5⁶), (3⁵)³ (3¹⁵).", "Write (7⁴)³ as one power (7¹²)."),
		Examples: generator.ListExamples(
			newPowerExample("Wren", "(2⁴)³", "2⁷", "2¹²", "8⁴").WithSteps("The base stays 2.", "The indices are 4 and 3.", "!4 + 3 = 7, so it is 2⁷.").
				WithExplanation("There are three copies of four factors.", "The base should be cubed to make 8 as well.", "The 3 should be subtracted.").
				WithCorrection("2¹²", "(2⁴)³ = 2⁴ × 2⁴ × 2⁴", "There are 3 × 4 = 12 factors, so it is 2¹²."),
			newPowerExample("Tully", "(6⁵)²", "6¹⁰", "6⁷", "6²⁵").WithSteps("!(6⁵)² means 6⁵ × 6².", "5 + 2 = 7", "It is 6⁷.").
				WithExplanation("Squaring multiplies 6⁵ by itself.", "Squaring doubles the base.", "The index 5 should be squared to make 25.").
				WithCorrection("6¹⁰", "(6⁵)² = 6⁵ × 6⁵", "There are 2 × 5 = 10 factors, so it is 6¹⁰.")),
	}
}

func defineZeroIndexGivesZero() item.Misconception {
	return item.Misconception{
		ID: buggyrules.ZeroIndexGivesZero, Name: buggyrules.GetName(buggyrules.ZeroIndexGivesZero), Family: indexFamily, Prior: .35,
		ParentDescription: "a power of zero is nothing, so 5⁰ is 0",
		DefaultFeedback:   "Go down the powers, dividing by the base each time. Where do you land?",
		ReteachSteps: generator.FormatReteachSteps("a sheet of paper each.",
			"Work out 5³ ÷ 5³ as 125 ÷ 125, and then by subtracting indices. Can the two answers differ?",
			"Fold the paper and record 2¹, 2² and 2³ layers. Unfold it, halving each time, down to zero folds. There is still one layer.",
			"Work out 9⁰ (1), 4 × 7⁰ (4) and 3⁰ + 8⁰ (2).", "Work out 6 × 2⁰ + 1 (7)."),
		Examples: generator.ListExamples(
			newValueExample("Pip", "8⁰ + 5").WithSteps("!8⁰ has no eights, so it is 0.", "0 + 5 = 5", "The answer is 5.").
				WithExplanation("8⁰ is 8 ÷ 8.", "8⁰ is just 8.", "The 5 should be added to the index.").
				WithCorrection("6", "8⁰ = 8 ÷ 8 = 1", "1 + 5 = 6"),
			newValueExample("Indi", "4⁵ ÷ 4⁵").WithSteps("Subtract the indices: 5 − 5 = 0.", "So it is 4⁰.", "!That is 0.").
				WithExplanation("A number divided by itself is not zero.", "The indices should be divided.", "The base is left over, so it is 4.").
				WithCorrection("1", "Every factor cancels with a partner.", "4⁵ ÷ 4⁵ = 4⁰ = 1")),
	}
}
