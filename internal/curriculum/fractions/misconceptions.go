package fractions

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

// Misconceptions about what a fraction stands for.
const (
	PartToPart    item.MisconceptionID = "fraction-as-part-to-part"
	CountsMarks   item.MisconceptionID = "counts-marks-for-fractions"
	LosesTheWhole item.MisconceptionID = "takes-everything-as-the-whole"
)

const meaningFamily item.Family = "fraction meaning"

var (
	unknownWholeCause = item.Cause{Name: "does not ask what the whole is", Prior: .25}
	roteCountingCause = item.Cause{Name: "counts without thinking of equal parts", Prior: .2}
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{definePartToPart(), defineCountsMarks(), defineLosesTheWhole(), defineStopsAtOnePart()}
}

func definePartToPart() item.Misconception {
	return item.Misconception{
		ID: PartToPart, Name: "Compares one part with the other part", Family: meaningFamily, Prior: .15,
		Causes:            []item.Cause{unknownWholeCause, roteCountingCause},
		ParentDescription: "the denominator (the number below the line) counts the parts that are left, so 2 shaded and 3 not shaded is 2/3",
		DefaultFeedback:   "The number below the line counts all the equal parts, shaded or not.",
		ReteachSteps: []string{
			"Give each child a strip folded into 5 equal parts. Before any shading, name the parts: fifths.",
			"Shade one part at a time and count together: one fifth, two fifths. Ask whether the parts changed their name.",
			"Write 2/3 beside the strip with 2 shaded. Fold a second strip to show a true 2/3, and compare them.",
			"Agree on a routine: count all the parts and write the denominator first.",
			"Finish with 3 red and 4 blue counters. Each child writes both fractions and checks that they make one whole.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Pip", Problem: "A bar has 3 shaded parts and 5 white parts, all equal. What fraction is shaded?",
			Steps:      []string{"3 parts are shaded, so 3 goes above the line.", "5 parts are white, so 5 goes below the line.", "The fraction is 3/5."},
			ErrorIndex: 1, Explanation: "The number below the line must count all the parts.",
			Distractors:    []string{"The white parts go above the line.", "The bigger number always goes above the line."},
			Correction:     item.Scaffold{Prompt: "What fraction is shaded?", Key: "3/8"},
			WorkedSolution: []string{"There are 3 + 5 = 8 parts in all.", "3 of the 8 are shaded, so the fraction is 3/8."},
		}, {
			CharacterName: "Remy", Problem: "There are 2 black hens and 7 brown hens. What fraction of the hens are black?",
			Steps:      []string{"There are 7 brown hens, so 7 goes below the line.", "There are 2 black hens, so 2 goes above the line.", "The fraction is 2/7."},
			ErrorIndex: 0, Explanation: "The black hens are part of the whole group too.",
			Distractors:    []string{"The number below the line should be 7 take away 2.", "The black hens go below the line."},
			Correction:     item.Scaffold{Prompt: "What fraction of the hens are black?", Key: "2/9"},
			WorkedSolution: []string{"There are 2 + 7 = 9 hens in all.", "2 of the 9 are black, so the fraction is 2/9."},
		}},
	}
}

func defineCountsMarks() item.Misconception {
	return item.Misconception{
		ID: CountsMarks, Name: "Counts the marks on a line, not the steps", Family: meaningFamily, Prior: .15,
		Causes:            []item.Cause{roteCountingCause},
		ParentDescription: "you count the marks on a number line, so a line in quarters, with its five marks, shows fifths",
		DefaultFeedback:   "Count the steps between the marks, not the marks.",
		ReteachSteps: []string{
			"Tape a line on the floor from 0 to 1, marked in quarters. Ask how many marks there are, then how many steps.",
			"Have a child stand on 0. Ask how far they have walked. Count aloud only as each step lands.",
			"Lay a paper strip folded in quarters along the line, so that each part fills one gap.",
			"On paper, children draw an arc over each gap of lines in thirds and sixths, then label the marks.",
			"Finish with an unlabelled line in fifths. Each child marks 3/5 and shows the jumps.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Tully", Problem: "A line from 0 to 1 has 4 equal steps. What number is one step past 0?",
			Steps:      []string{"I count 5 marks, so each step is 1/5.", "I go one step from 0.", "The number is 1/5."},
			ErrorIndex: 0, Explanation: "The steps give the size of the parts, not the marks.",
			Distractors:    []string{"Only the marks in the middle should be counted.", "Every line is cut into tenths."},
			Correction:     item.Scaffold{Prompt: "What number is one step past 0?", Key: "1/4"},
			WorkedSolution: []string{"4 equal steps make one whole.", "So one step is 1/4."},
		}, {
			CharacterName: "Bo", Problem: "A line from 0 to 1 has 6 equal steps. How many steps past 0 is 5/6?",
			Steps:      []string{"Each step is 1/6.", "I count 5 marks, calling 0 the first one.", "I end up 4 steps past 0."},
			ErrorIndex: 1, Explanation: "At 0 you have not taken a step yet.",
			Distractors:    []string{"Counting should start from the other end.", "The denominator says how far to go."},
			Correction:     item.Scaffold{Prompt: "How many steps past 0 is it?", Key: "5"},
			WorkedSolution: []string{"Each step is 1/6, and the count starts after the first jump.", "So 5/6 is 5 steps past 0."},
		}},
	}
}

func defineLosesTheWhole() item.Misconception {
	return item.Misconception{
		ID: LosesTheWhole, Name: "Takes the whole picture or line as one", Family: meaningFamily, Prior: .2,
		Causes:            []item.Cause{unknownWholeCause},
		ParentDescription: "all that is drawn is one whole, so 1/2 goes in the middle of a line from 0 to 2",
		DefaultFeedback:   "Find one whole first. There is more than one whole here.",
		ReteachSteps: []string{
			"Draw a line from 0 to 4 and ask where 1/2 goes. Point to the middle and ask what number is already there.",
			"Ask: would you rather have half a pizza or half of four pizzas? The number 1/2 means half of one.",
			"Children colour the stretch from 0 to 1 on lines of different lengths, and cut only that stretch into parts.",
			"Show two bars in quarters with 5 parts shaded. Ring one whole, then count in quarters up to 5/4.",
			"Finish by placing 3/4 and 5/4 on a line from 0 to 2.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Indi", Problem: "Two pies are each cut into 4 equal slices. Indi's family eats 5 slices. How many pies is that?",
			Steps:      []string{"They eat 5 slices, so the numerator is 5.", "There are 8 slices, so the denominator is 8.", "They eat 5/8 of a pie."},
			ErrorIndex: 1, Explanation: "The denominator counts the slices in just one pie.",
			Distractors:    []string{"The denominator counts the slices that are left.", "The denominator counts the pies."},
			Correction:     item.Scaffold{Prompt: "How many pies do they eat? Use a fraction in your answer.", Key: "1 1/4"},
			WorkedSolution: []string{"One pie is 4 slices, so each slice is 1/4.", "5 slices are 5/4 = 1 1/4 pies."},
		}, {
			CharacterName: "Otis", Problem: "A line from 0 to 2 has 6 equal steps. What number is one step past 0?",
			Steps:      []string{"The line has 6 steps, so each step is 1/6.", "I go one step from 0.", "The number is 1/6."},
			ErrorIndex: 0, Explanation: "Those 6 steps make two wholes, not one.",
			Distractors:    []string{"There are 7 marks, so the steps are sevenths.", "The line ends at 2, so the steps are halves."},
			Correction:     item.Scaffold{Prompt: "What number is one step past 0?", Key: "1/3"},
			WorkedSolution: []string{"From 0 to 1 there are 3 steps.", "So one step is 1/3."},
		}},
	}
}

func defineStopsAtOnePart() item.Misconception {
	return item.Misconception{
		ID: buggyrules.StopsAtOnePart, Name: buggyrules.GetName(buggyrules.StopsAtOnePart), Family: meaningFamily, Prior: .15,
		ParentDescription: "a fraction of an amount just means dividing, so 3/4 of 20 is 5",
		DefaultFeedback:   "That is the size of one part. How many parts do you need?",
		ReteachSteps: []string{
			"Share 20 counters onto a strip folded in quarters. Ask for 1/4, then 2/4, 3/4 and 4/4 of them.",
			"Ask whether 1/4 of 20 and 3/4 of 20 could both be 5. Which should be more than half?",
			"Draw the bar, write the value of one part in every box, and shade the boxes that the numerator asks for.",
			"Say the two jobs together: the denominator shares, and the numerator takes.",
			"Finish with 2/3 of 18 and 4/5 of 30, each with a bar and a check against half.",
		},
		Examples: []item.ErroneousExample{{
			CharacterName: "Marlo", Problem: "What is 3/4 of 24?",
			Steps:      []string{"I share 24 into 4 equal parts.", "Each part is 6.", "So 3/4 of 24 is 6."},
			ErrorIndex: 2, Explanation: "6 is one quarter, and three quarters are needed.",
			Distractors:    []string{"24 should be shared into 3 parts.", "The 3 should be added to the 6."},
			Correction:     item.Scaffold{Prompt: "What is 3/4 of 24?", Key: "18"},
			WorkedSolution: []string{"One quarter: 24 ÷ 4 = 6.", "Three quarters: 3 × 6 = 18."},
		}, {
			CharacterName: "Wren", Problem: "2/5 of 30 children ride to school. How many ride?",
			Steps:      []string{"I make 5 equal groups of 6.", "I take just one group.", "So 6 children ride."},
			ErrorIndex: 1, Explanation: "The numerator says to take 2 groups.",
			Distractors:    []string{"The denominator says to take 5 groups.", "The group should be cut in half."},
			Correction:     item.Scaffold{Prompt: "How many children ride?", Key: "12"},
			WorkedSolution: []string{"One fifth: 30 ÷ 5 = 6.", "Two fifths: 2 × 6 = 12."},
		}},
	}
}
