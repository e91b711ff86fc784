package ratio

import "foothold/internal/curriculum/item"

// Misconceptions about ratios.
const (
	ScalesByAdding item.MisconceptionID = "scales-ratios-by-adding"
	PartAsWhole    item.MisconceptionID = "ratio-part-as-whole"
	IgnoresOrder   item.MisconceptionID = "ignores-ratio-order"
)

const family item.Family = "ratio"

var unlinkedNumbersCause = item.Cause{Name: "does not link each number to what it counts", Prior: .2}

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{defineScalesByAdding(), definePartAsWhole(), defineIgnoresOrder()}
}

func defineScalesByAdding() item.Misconception {
	return item.Misconception{
		ID: ScalesByAdding, Name: "Scales a ratio by adding", Family: family, Prior: .3,
		ParentDescription: "adding the same amount to both sides keeps a ratio the same, so 2:3 is 6:7",
		DefaultFeedback:   "Adding changes the mix. Multiply both amounts by the same number.",
		ReteachSteps: []string{
			"Build one batch from 1 red and 3 white counters. Build two more batches beside it and record 1:3, 2:6 and 3:9.",
			"Now add 10 of each colour to a single batch. Ask whether 11:13 would look as pale as 1:3.",
			"Put the batches in a table. Children write the multiplier on an arrow along both rows.",
			"Give 2:5 = 6:□ and take both answers, 9 and 15. Test each by splitting the counters into matching batches.",
			"Finish with 3:4 = 12:□, asking \"how many batches?\" first.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Pip", Problem: "A drink uses 2 cups of juice for every 5 cups of water. How much water goes with 6 cups of juice?",
			Steps:      []string{"The juice goes from 2 cups to 6 cups.", "That is 4 more, so I add 4 to the water.", "I need 9 cups of water."},
			ErrorIndex: 1, Explanation: "The juice is 3 times as much, so the water must be too.",
			Distractors:    []string{"The water should go up by 6.", "The water should stay the same."},
			Correction:     item.Scaffold{Prompt: "How many cups of water are needed?", Key: "15"},
			WorkedSolution: []string{"2 × 3 = 6, so there are 3 batches.", "5 × 3 = 15 cups of water."},
		}, {
			CharacterName: "Remy", Problem: "Find the missing number: 3:4 = 12:□",
			Steps:      []string{"4 is one more than 3, so the gap must stay at one.", "One more than 12 is 13.", "The missing number is 13."},
			ErrorIndex: 0, Explanation: "The gap grows when both numbers are multiplied.",
			Distractors:    []string{"The second number should be one less.", "The 3 and the 4 should be added first."},
			Correction:     item.Scaffold{Prompt: "What is the missing number?", Key: "16"},
			WorkedSolution: []string{"3 × 4 = 12, so multiply both by 4.", "4 × 4 = 16."},
		}},
	}
}

func definePartAsWhole() item.Misconception {
	return item.Misconception{
		ID: PartAsWhole, Name: "Mixes up a part of a ratio and the whole", Family: family, Prior: .25,
		Causes:            []item.Cause{unlinkedNumbersCause},
		ParentDescription: "a ratio is just a fraction written sideways, so 2:3 means 2/3 of the total",
		DefaultFeedback:   "Each number in a ratio is one part. Add them to find the whole.",
		ReteachSteps: []string{
			"Stand 2 children on one side and 3 on the other. Write 2:3, and ask how many children there are.",
			"Ask what fraction is on each side. Set 2/5 beside 2/3: which one is less than half?",
			"Draw 2:3 as one bar of five boxes in two colours. Label each part, and bracket the whole.",
			"Share 20 counters onto the bar, and check that the two shares add back to 20.",
			"Finish with 1:4. Each child draws the bar, names both fractions and shares $30.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Tully", Problem: "Ari and Bo share $24 in the ratio 1:3. How much does Ari get?",
			Steps:      []string{"The ratio 1:3 means that Ari gets 1/3.", "$24 ÷ 3 = $8.", "Ari gets $8."},
			ErrorIndex: 0, Explanation: "There are 4 parts in all: one for Ari and three for Bo.",
			Distractors:    []string{"Ari gets the 3 parts.", "Two people always get half each."},
			Correction:     item.Scaffold{Prompt: "How much does Ari get?", Key: "$6"},
			WorkedSolution: []string{"There are 1 + 3 = 4 parts.", "Ari gets one part: $24 ÷ 4 = $6."},
		}, {
			CharacterName: "Indi", Problem: "The ratio of red beads to blue beads is 2:5. What fraction of the beads are red?",
			Steps:      []string{"Red has 2 parts, so the numerator is 2.", "The other number is 5, so the denominator is 5.", "2/5 of the beads are red."},
			ErrorIndex: 1, Explanation: "The 5 counts only blue. The denominator must count both colours.",
			Distractors:    []string{"The 5 belongs in the numerator.", "The denominator should be 5 take away 2."},
			Correction:     item.Scaffold{Prompt: "What fraction of the beads are red?", Key: "2/7"},
			WorkedSolution: []string{"There are 2 + 5 = 7 parts.", "Red has 2 of them, which is 2/7."},
		}},
	}
}

func defineIgnoresOrder() item.Misconception {
	return item.Misconception{
		ID: IgnoresOrder, Name: "Ignores the order in a ratio", Family: family, Prior: .12,
		Causes:            []item.Cause{unlinkedNumbersCause},
		ParentDescription: "the order in a ratio does not matter, so 2:3 is the same as 3:2",
		DefaultFeedback:   "The numbers go in the same order as the words.",
		ReteachSteps: []string{
			"Ask who would drink cordial and water mixed 1:5, and who would drink it mixed 5:1.",
			"Write the words first, \"cordial : water\", and put each number under its word.",
			"Lay out 4 pens and 7 pencils. Call out ratios in either order, for children to write under headings.",
			"Give a story that names the things in one order and asks in the other. Underline the asking words.",
			"Finish with each child drawing 2:5 and 5:2 as circles to squares.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Otis", Problem: "A farm has 3 dogs and 8 goats. Write the ratio of goats to dogs.",
			Steps:      []string{"There are 3 dogs.", "There are 8 goats.", "The ratio of goats to dogs is 3:8."},
			ErrorIndex: 2, Explanation: "Goats are named first, so their number comes first.",
			Distractors:    []string{"The second number should be the total.", "A ratio must start with 1."},
			Correction:     item.Scaffold{Prompt: "What is the ratio of goats to dogs?", Key: "8:3"},
			WorkedSolution: []string{"Write the words in order: goats to dogs.", "Put the numbers in the same order: 8:3."},
		}, {
			CharacterName: "Wren", Problem: "Kai and Mei share 20 shells in the ratio 3:1. How many does Kai get?",
			Steps:      []string{"There are 4 parts, each of 5 shells.", "Kai gets the 1 part.", "Kai gets 5 shells."},
			ErrorIndex: 1, Explanation: "Kai is named first, so Kai gets the first number of parts.",
			Distractors:    []string{"Kai gets all 4 parts.", "Each part should have 4 shells."},
			Correction:     item.Scaffold{Prompt: "How many shells does Kai get?", Key: "15"},
			WorkedSolution: []string{"One part is 20 ÷ 4 = 5.", "Kai gets 3 parts: 3 × 5 = 15."},
		}},
	}
}
