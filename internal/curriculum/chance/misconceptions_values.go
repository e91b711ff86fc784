package chance

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func listProbabilityValueMisconceptions() []item.Misconception {
	const family item.Family = "probability as a number"
	causes := []item.Cause{{Name: "does not read a probability as a fraction of all the outcomes", Prior: .25}}
	return []item.Misconception{{
		ID: ComparesWithFailures, Name: "Writes successes over failures", Family: family, Causes: causes, Prior: .25,
		ParentDescription: "with 2 red and 3 blue counters, the probability of red is 2/3",
		DefaultFeedback:   "The denominator counts all the outcomes, including the ones that you are looking for.",
		ReteachSteps: generator.FormatReteachSteps(
			"a bag, and red and blue counters.",
			"Show 3 red and 3 blue. Write red over blue: 3/3, which is 1. Ask whether red is certain.",
			"Line up all six counters and loop the whole row: that is the denominator. Then loop the red ones inside it. Say “3 out of 6”.",
			"Write the total first, then the probability of red: 2 red and 5 blue (2/7), 4 red and 1 blue (4/5), 1 red, 2 blue and 3 green (1/6).",
			"3 red and 4 blue (3/7). An answer of 3/4 means red is still being compared with blue.",
		),
		Examples: generator.ListExamples(
			newProbabilityExample("Finn", "What is the probability of picking red?").WithDiagram(buildExampleDevice(diagram.BagDevice, 2, 3)).
				WithSteps("2 counters are red.", "3 counters are blue.", "!So the probability is 2/3.").
				WithExplanation("The denominator should count all the counters.", "The blue counters should be the numerator instead.", "The counts should be multiplied.").
				WithCorrection("2/5", "There are 2 + 3 = 5 counters.", "2 of them are red, so it is 2/5."),
			newProbabilityExample("Asha", "A cup lands upright 3 times and falls over 7 times. Estimate the probability of upright.").
				WithSteps("Upright happened 3 times.", "!That is out of 7 drops.", "So it is 3/7.").
				WithExplanation("There were 10 drops in all.", "There were 4 drops in all.", "Upright really happened 7 times.").
				WithCorrection("3/10", "There were 3 + 7 = 10 drops.", "So it is about 3/10."),
		),
	}, {
		ID: GivesCount, Name: "Gives a count as the probability", Family: family, Causes: causes, Prior: .15,
		ParentDescription: "with 2 red counters in a bag, the probability of red is 2",
		DefaultFeedback:   "That is a count. A probability says what fraction of all the outcomes it is.",
		ReteachSteps: generator.FormatReteachSteps(
			"two clear bags, 4 red counters and 20 blue counters.",
			"Put 2 red in each bag, and all the blue in one of them. Both have a count of 2. Ask whether the chance of red is the same.",
			"Say each chance in full: 2 out of 2, and 2 out of 22. Write them as fractions and place them between 0 and 1.",
			"Say “out of”, then write the fraction: 3 red in 8 (3/8), 3 red in 4 (3/4), an even number on a die (3/6).",
			"4 of 9 cards are stars. Give the probability of a star (4/9).",
		),
		Examples: generator.ListExamples(
			newProbabilityExample("Lou", "What is the probability of spinning red?").WithDiagram(buildExampleDevice(diagram.SpinnerDevice, 3, 5)).
				WithSteps("I look for the red parts.", "There are 3 of them.", "!So the probability is 3.").
				WithExplanation("It needs to say 3 out of how many.", "It should be the number of blue parts, 5.", "It should be 8.").
				WithCorrection("3/8", "3 of the 8 equal parts are red.", "So it is 3/8."),
			newProbabilityExample("Ezra", "4 of the 10 books in a box are comics. What is the probability of taking a comic?").
				WithSteps("!A probability is the number of ways it can happen.", "There are 4 comics.", "So it is 4.").
				WithExplanation("A probability is a fraction of all the ways.", "A probability is the number of ways it cannot happen.", "A probability is always a half.").
				WithCorrection("4/10", "4 out of 10 books are comics.", "So it is 4/10."),
		),
	}, {
		ID: UsesFaceValue, Name: "Uses the number on the face as the numerator", Family: family, Causes: causes, Prior: .15,
		ParentDescription: "the probability of rolling a 5 on a die is 5/6",
		DefaultFeedback:   "A number on a face is only a label. Count how many outcomes fit.",
		ReteachSteps: generator.FormatReteachSteps(
			"a die and six small stickers.",
			"If a 5 has probability 5/6, a 6 has 6/6. Roll until something other than 6 appears.",
			"Cover the faces with animal stickers: each animal has 1 chance in 6. Peel them off. The numbers are just names too.",
			"List the faces that fit, then give the probability: a 4 (1/6), more than 4 (2/6), less than 4 (3/6).",
			"A spinner is numbered 1 to 8. Give the probability of a 7 (1/8).",
		),
		Examples: generator.ListExamples(
			newProbabilityExample("Gus", "What is the probability of rolling a 5?").WithDiagram(diagram.NewDie()).
				WithSteps("A die has 6 faces.", "!I want a 5, so the numerator is 5.", "The probability is 5/6.").
				WithExplanation("Only one face shows a 5.", "The 5 should be the denominator.", "A die has 5 faces.").
				WithCorrection("1/6", "One of the 6 faces shows a 5.", "So it is 1/6."),
			newProbabilityExample("Nia", "What is the probability of rolling a number greater than 4?").WithDiagram(diagram.NewDie()).
				WithSteps("!The question says 4, so there are 4 ways.", "There are 6 faces.", "The probability is 4/6.").
				WithExplanation("Only 5 and 6 are greater than 4.", "The faces 4, 5 and 6 are all greater than 4.", "Only 6 is greater than 4.").
				WithCorrection("2/6", "The faces that fit are 5 and 6.", "So it is 2/6."),
		),
	}, {
		ID: NoUpperLimit, Name: "Accepts a probability above 1", Family: family, Causes: causes, Prior: .2,
		ParentDescription: "something very sure can have a probability of 1.5 or 150%",
		DefaultFeedback:   "Nothing can happen more often than every time. Compare each number with one whole.",
		ReteachSteps: generator.FormatReteachSteps(
			"a bag and 10 red counters.",
			"Ask for a bag of 10 counters in which red has probability 12/10. Let them try to build it.",
			"Draw the line from 0 to 1. Fill the bag one red counter at a time, moving along the line. At 10 out of 10 there is nowhere further to go.",
			"Could it be a probability? 0.99 (yes), 7/5 (no), 100% (yes), 1.2 (no), 0 (yes).",
			"A friend gets a probability of 9/8. What does that tell you (there is a mistake)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Kit", "Could a probability be 1.5?", "Could it be 1.5?").
				WithSteps("A probability can be a decimal.", "1.5 is a decimal.", "!So it can be 1.5.").
				WithExplanation("No probability is more than 1.", "A probability must be written as a fraction.", "It must be whole.").
				WithOptions("Yes", "No").WithCorrection("No", "1 already means that it happens every time.", "No, it cannot be 1.5."),
			newProbabilityExample("Uma", "A bag has only red counters. What is the probability of picking red?").WithDiagram(buildExampleDevice(diagram.BagDevice, 6)).
				WithSteps("Red is certain.", "!With so many, it is more than 100% sure.", "I say 600%.").
				WithExplanation("Certain is 100%, however many there are.", "Each of the counters adds 10%, so it is 60% sure.", "Red is only likely.").
				WithCorrection("1", "6 out of 6 counters are red.", "6/6 = 1, which is 100%."),
		),
	}}
}
