package realnumbers

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// Misconceptions about undoing and combining percentage changes.
const (
	UndoesWithSamePercent item.MisconceptionID = "undoes-change-with-same-percent"
	AddsPercentChanges    item.MisconceptionID = "adds-successive-percent-changes"
)

const percentChangeFamily item.Family = "undoing percentage changes"

var fixedWholeCause = item.Cause{Name: "does not ask which amount a percentage is of", Prior: .35}

func listPercentChangeMisconceptions() []item.Misconception {
	return []item.Misconception{defineUndoesWithSamePercent(), defineAddsPercentChanges()}
}

func newPriceExample(characterName, situation, question string) generator.ExampleDraft {
	return generator.NewExample(characterName, situation+" "+question, question).WithFormat(answer.MoneyFormat)
}

func defineUndoesWithSamePercent() item.Misconception {
	return item.Misconception{
		ID: UndoesWithSamePercent, Name: "Undoes a change with the same percentage", Family: percentChangeFamily, Prior: .45, Causes: []item.Cause{fixedWholeCause},
		ParentDescription: "adding 20% undoes 20% off, so a shirt on sale for $40 used to cost $48",
		DefaultFeedback:   "The percentage was of the earlier price. Test your answer by working forwards.",
		ReteachSteps: generator.FormatReteachSteps("paper strips and scissors.",
			"Cut 50% off a strip. Tape on 50% of what is left. Is it back to its first length?",
			"Fold a strip into five parts of 20%, and fold one back. Label the four that show $40. Find one part, then unfold for the whole. Check forwards.",
			"Find the earlier price: $60 after 25% off ($80), $66 with 10% GST ($60).", "A price is $72 after a 20% rise. What was it ($60)?"),
		Examples: generator.ListExamples(
			newPriceExample("Wren", "After 20% off, a jacket costs $80.", "What was the price before the sale?").
				WithSteps("!The discount was 20% of $80, which is $16.", "$80 + $16 = $96", "It was $96.").
				WithExplanation("The discount was 20% of the old price.", "The $16 should be subtracted.", "20% of $80 is $20, so that should be added.").
				WithCorrection("$100", "$80 is 80%, so 20% is $80 ÷ 4 = $20.", "$20 × 5 = $100"),
			newPriceExample("Tully", "A bill is $220, including 10% GST.", "What is the price before GST?").
				WithSteps("I need to take the GST out.", "!The GST is 10% of $220, which is $22.", "$220 − $22 = $198").
				WithExplanation("$220 is 110% of the price, not 100%.", "The GST should be added again.", "The GST on any bill is exactly $10.").
				WithCorrection("$200", "$220 is 110%, so 10% is $220 ÷ 11 = $20.", "$20 × 10 = $200")),
	}
}

func defineAddsPercentChanges() item.Misconception {
	return item.Misconception{
		ID: AddsPercentChanges, Name: "Adds one percentage change to another", Family: percentChangeFamily, Prior: .35, Causes: []item.Cause{fixedWholeCause},
		ParentDescription: "percentage changes just add up, so 20% up and then 20% down is no change",
		DefaultFeedback:   "The second percentage is of the new price. Do one change at a time.",
		ReteachSteps: generator.FormatReteachSteps("play money.",
			"Advertise 50% off, then a further 50% off. Is it free? Act it out with $80.",
			"Draw a bar for each stage, and label each new bar 100% before the next change. Write each change as a multiplier, and multiply them.",
			"Start at $200: up 10% then down 10% ($198); up 50% then down 20% ($240).", "$100 goes up 20%, then down 20%. What is it ($96)?"),
		Examples: generator.ListExamples(
			newPriceExample("Pip", "A $200 bike goes up by 10%, then has 10% taken off.", "What is the final price?").
				WithSteps("10% of $200 is $20.", "The price rises to $220.", "!10% off takes the same $20 away, leaving $200.").
				WithExplanation("The discount is 10% of $220.", "The rise should be $10.", "The two changes add to make 20% off.").
				WithCorrection("$198", "$200 × 1.1 = $220", "$220 × 0.9 = $198"),
			newPriceExample("Indi", "A $60 game goes up by 50%, then has 20% taken off.", "What is the final price?").
				WithSteps("!Up 50% and down 20% is up 30%.", "30% of $60 is $18.", "The final price is $78.").
				WithExplanation("The two percentages are of different prices.", "The changes make a rise of 70%.", "The $18 should be taken away from the $60 price.").
				WithCorrection("$72", "$60 × 1.5 = $90", "$90 × 0.8 = $72")),
	}
}
