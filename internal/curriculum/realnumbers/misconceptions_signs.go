package realnumbers

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

const signFamily item.Family = "signs of products"

var additionRulesCause = item.Cause{Name: "carries the sign rules of adding over to multiplying", Prior: .2}

func listSignMisconceptions() []item.Misconception {
	return []item.Misconception{defineNegativesStayNegative(), defineTakesSignOfLarger(), defineSquaresTheSign()}
}

func defineNegativesStayNegative() item.Misconception {
	return item.Misconception{
		ID: buggyrules.NegativesStayNegative, Name: buggyrules.GetName(buggyrules.NegativesStayNegative), Family: signFamily, Prior: .22, Causes: []item.Cause{additionRulesCause},
		ParentDescription: "any multiplication with a negative number has a negative answer, so −4 × (−3) is −12",
		DefaultFeedback:   "Each negative factor reverses the sign. How many times is it reversed?",
		ReteachSteps: generator.FormatReteachSteps("mini whiteboards and a number line.",
			"Agree that 4 × (−3) is −12. Ask whether −4 × (−3) can be the same, when −4 is the opposite of 4.",
			"List 3 × (−3), 2 × (−3), 1 × (−3) and 0 × (−3), marking each answer on the line. Ask for the step, and continue below zero.",
			"Say the sign first: −5 × (−2) (10), −5 × 2 (−10), −18 ÷ (−3) (6).", "Work out −6 × (−7) (42)."),
		Examples: generator.ListExamples(
			newValueExample("Pip", "−6 × (−4)").WithSteps("6 × 4 = 24", "!Both numbers are negative, so the answer is too.", "The answer is −24.").
				WithExplanation("Each negative factor reverses the sign, so it ends positive.", "The sizes should be added.", "The answer takes the sign of the first number, whatever the second is.").
				WithCorrection("24", "The signs are the same, so the answer is positive.", "−6 × (−4) = 24"),
			newValueExample("Remy", "−35 ÷ (−5)").WithSteps("!There are minus signs, so the answer is negative.", "35 ÷ 5 = 7", "The answer is −7.").
				WithExplanation("−7 × (−5) is 35, not −35.", "35 ÷ 5 is 6, not 7.", "A negative number cannot be divided.").
				WithCorrection("7", "The signs are the same, so the answer is positive.", "Check: 7 × (−5) = −35.")),
	}
}

func defineTakesSignOfLarger() item.Misconception {
	return item.Misconception{
		ID: buggyrules.TakesSignOfLarger, Name: buggyrules.GetName(buggyrules.TakesSignOfLarger), Family: signFamily, Prior: .12, Causes: []item.Cause{additionRulesCause},
		ParentDescription: "the larger number decides the sign, as it does in adding, so 8 × (−2) is 16",
		DefaultFeedback:   "Sizes do not decide the sign of a product. Are the signs the same or different?",
		ReteachSteps: generator.FormatReteachSteps("two-colour counters.",
			"Lay out 8 groups of 2 negative counters. Ask where a positive answer could come from.",
			"Beside it, build 8 + (−2), where pairs cancel and the larger pile wins. In the product nothing cancels, so only the signs matter.",
			"Compare 9 + (−3) (6) with 9 × (−3) (−27), and −2 + 7 (5) with −2 × 7 (−14).", "Work out 20 ÷ (−4) (−5)."),
		Examples: generator.ListExamples(
			newValueExample("Indi", "9 × (−2)").WithSteps("9 × 2 = 18", "9 is larger in size than −2.", "!The larger number is positive, so the answer is 18.").
				WithExplanation("Nine lots of a negative number are negative.", "−2 is larger than 9.", "The 2 should be subtracted from 9 before multiplying.").
				WithCorrection("−18", "The signs are different, so the answer is negative.", "9 × (−2) = −18"),
			newValueExample("Otis", "30 ÷ (−6)").WithSteps("!30 is the larger number, so the answer is positive.", "30 ÷ 6 = 5", "The answer is 5.").
				WithExplanation("Different signs always give a negative quotient.", "The 6 should be divided by 30.", "Dividing always gives a positive answer.").
				WithCorrection("−5", "The signs are different, so the answer is negative.", "Check: −5 × (−6) = 30.")),
	}
}

func defineSquaresTheSign() item.Misconception {
	return item.Misconception{
		ID: buggyrules.SquaresTheSign, Name: buggyrules.GetName(buggyrules.SquaresTheSign), Family: signFamily, Prior: .35,
		ParentDescription: "−3² is the same as (−3)², so it is 9",
		DefaultFeedback:   "Without brackets, the index belongs only to the number just before it.",
		ReteachSteps: generator.FormatReteachSteps("scientific calculators.",
			"Agree that 0 − 3² is −9. Rub out the 0, and ask whether the answer should change. Test −3² and (−3)² on a calculator.",
			"Ring what each index applies to. Write out −(3 × 3) and (−3) × (−3), and read them as “the negative of 3 squared” and “negative 3, all squared”.",
			"Work out −5² (−25), (−5)² (25) and −4² + 20 (4).", "Work out −6² and (−6)² (−36 and 36)."),
		Examples: generator.ListExamples(
			newValueExample("Wren", "−4² + 6").WithSteps("The power comes first.", "!−4² is −4 × (−4), which is 16.", "16 + 6 = 22").
				WithExplanation("Only the 4 is squared.", "The 6 should be added before squaring.", "4² is 8.").
				WithCorrection("−10", "−4² = −(4 × 4) = −16", "−16 + 6 = −10"),
			newValueExample("Tully", "−5² − 3").WithSteps("!A square is never negative, so −5² is 25.", "25 − 3 = 22", "The answer is 22.").
				WithExplanation("The minus sign is applied after squaring 5.", "The 3 should be squared as well.", "The subtraction should come before the power does.").
				WithCorrection("−28", "−5² = −(5 × 5) = −25", "−25 − 3 = −28")),
	}
}
