package averages

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// The misconceptions about averages and range. Their rules are in buggy_rules.go.
const (
	ModeIsFrequency    item.MisconceptionID = "mode-is-frequency"
	RangeIsMaximum     item.MisconceptionID = "range-is-maximum"
	MedianUnsorted     item.MisconceptionID = "median-of-unsorted-list"
	MeanIsTotal        item.MisconceptionID = "mean-is-total"
	MeanSkipsZero      item.MisconceptionID = "mean-skips-zero"
	AveragesConfused   item.MisconceptionID = "averages-confused"
	MeanDespiteOutlier item.MisconceptionID = "mean-despite-outlier"
)

const family item.Family = "averages and range"

var (
	partialProcedureCauses = []item.Cause{{Name: "recalls only part of the steps for a summary", Prior: .25}}
	noMeaningCauses        = []item.Cause{{Name: "does not see an average as standing for the whole group", Prior: .2}}
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{
		defineModeIsFrequency(), defineRangeIsMaximum(), defineMedianUnsorted(), defineMeanIsTotal(), defineMeanSkipsZero(),
		defineAveragesConfused(), defineMeanDespiteOutlier(),
	}
}

func defineModeIsFrequency() item.Misconception {
	return item.Misconception{
		ID: ModeIsFrequency, Name: "Gives how often the mode occurs, not the mode", Family: family, Prior: .2, Causes: noMeaningCauses,
		ParentDescription: "the mode is how many times the commonest value appears, so the mode of 2, 7, 7, 7, 9 is 3",
		DefaultFeedback:   "That is how often the commonest value appears. The mode is the value itself.",
		ReteachSteps: generator.FormatReteachSteps(
			"a sticky note for each pupil.",
			"List the ages 10, 11, 11, 11, 12, and announce that the most common age is 3. Ask who in the group is three years old.",
			"Pupils stack notes with their shoe sizes above a number line. Say it in full: \"Four of us wear size 5.\" The 4 counts people, and the 5 is a size. The mode is read from the line.",
			"Say the full sentence, then the mode: 6, 8, 8, 9 (8); 1, 1, 1, 1, 5, 7 (1); red, blue, red (red).",
			"The mode of 4, 9, 9, 9, 10 (9). An answer of 3 is still the frequency."),
		Examples: generator.ListExamples(
			generator.NewExample("Ruby", "Find the mode of 2, 7, 7, 7 and 9.", "What is the mode?").
				WithSteps("I look for the most common value.", "7 appears 3 times.", "!So the mode is 3.").
				WithExplanation("The mode is the value, not its count.", "The mode is always the highest value in the list.", "The sevens should be added.").
				WithCorrection("7", "7 appears more often than any other value.", "So the mode is 7."),
			generator.NewExample("Omar", "Find the mode of the data in this dot plot.", "What is the mode?").WithDiagram(diagram.NewDotPlot("Goals in each game", 0, []int{2, 5, 3, 1})).
				WithSteps("I find the tallest stack.", "!The mode is its number of dots.", "My answer is 5.").
				WithExplanation("The mode is the number under the tallest stack.", "The mode is the number of stacks.", "The mode is the number of dots in the whole plot.").
				WithCorrection("1", "The tallest stack is above 1.", "More games had 1 goal than any other number, so the mode is 1.")),
	}
}

func defineRangeIsMaximum() item.Misconception {
	return item.Misconception{
		ID: RangeIsMaximum, Name: "Gives the highest value as the range", Family: family, Prior: .2, Causes: partialProcedureCauses,
		ParentDescription: "the range is the highest value, so the range of 3, 5 and 11 is 11",
		DefaultFeedback:   "That is the highest value. The range is the gap between the lowest and the highest.",
		ReteachSteps: generator.FormatReteachSteps(
			"a metre ruler, counters and string.",
			"Put counters at 90, 91 and 93, and others at 5, 20 and 50. Ask which set is more spread out. Which has the higher top value?",
			"Stretch string from the first counter of each set to the last, and measure it: 3 and 45. The range is the length of the string, so it needs both ends.",
			"Ring both ends, then subtract: 12, 15, 20 (8); 41, 38, 44 (6); 7, 7, 7 (0).",
			"The range of 25, 31, 22, 28 (9). An answer of 31 uses only one end."),
		Examples: generator.ListExamples(
			generator.NewExample("Finn", "Find the range of 3, 5 and 11.", "What is the range?").
				WithSteps("The lowest value is 3.", "The highest value is 11.", "!The values reach 11, so the range is 11.").
				WithExplanation("The range is the gap from 3 up to 11.", "The range is the middle value.", "The range is the lowest and highest added together.").
				WithCorrection("8", "Subtract the lowest from the highest.", "11 − 3 = 8."),
			generator.NewExample("Mei", "Find the range of 24, 30, 21 and 26.", "What is the range?").
				WithSteps("!For the range I need only the highest value.", "The highest is 30.", "My answer is 30.").
				WithExplanation("The lowest value is needed too.", "Only the lowest value is needed.", "The first and last in the list are needed.").
				WithCorrection("9", "The values run from 21 to 30.", "30 − 21 = 9.")),
	}
}

func defineMedianUnsorted() item.Misconception {
	return item.Misconception{
		ID: MedianUnsorted, Name: "Takes the middle of an unsorted list", Family: family, Prior: .3, Causes: partialProcedureCauses,
		ParentDescription: "the median is whichever number is written in the middle of the list, without putting the list in order",
		DefaultFeedback:   "Put the values in order before you look for the middle.",
		ReteachSteps: generator.FormatReteachSteps(
			"five pupils of different heights, and number cards.",
			"Line the pupils up with the tallest in the middle, and call that the middle height. Reshuffle them. Has the middle height changed, when nobody grew?",
			"Line them up by height. Now two are shorter than the middle pupil and two are taller. Repeat with cards: order them, then remove one from each end.",
			"Order the cards, then find the median: 8, 2, 9, 4, 5 (5); 12, 30, 10 (12); 7, 1, 9, 3 (5).",
			"The median of 6, 2, 10, 3, 8 (6). An answer of 10 skips the ordering."),
		Examples: generator.ListExamples(
			generator.NewExample("Kai", "Find the median of 7, 1, 9, 3 and 4.", "What is the median?").
				WithSteps("There are 5 values, so one is in the middle.", "!I cross off 7 and 1, then 4 and 3.", "That leaves 9.").
				WithExplanation("The values must be put in order first.", "With five values, two share the middle.", "The five values should be added up first.").
				WithCorrection("4", "In order, they are 1, 3, 4, 7 and 9.", "The middle value is 4."),
			generator.NewExample("Hana", "Find the median of 10, 2, 4 and 8.", "What is the median?").
				WithSteps("!The two middle values are 2 and 4.", "Halfway between them is 3.", "My answer is 3.").
				WithExplanation("In order of size, the middle two are 4 and 8.", "The median is the larger of 2 and 4.", "An even number of values cannot have a median.").
				WithCorrection("6", "In order, they are 2, 4, 8 and 10.", "Halfway between 4 and 8 is 6.")),
	}
}

func defineMeanIsTotal() item.Misconception {
	return item.Misconception{
		ID: MeanIsTotal, Name: "Stops at the total when finding a mean", Family: family, Prior: .15, Causes: partialProcedureCauses,
		ParentDescription: "the mean is the total of the values, so the mean of 2, 4 and 9 is 15",
		DefaultFeedback:   "That is the total. Now share it equally among all the values.",
		ReteachSteps: generator.FormatReteachSteps(
			"linking cubes.",
			"Three children are 9, 10 and 11. Announce that their mean age is 30. Could that describe any of them?",
			"Build towers of 2, 4 and 9. Join them into one of 15, then break it into three equal towers. The mean always lies between the shortest and the tallest.",
			"Say what the mean must lie between, then find it: 3, 5, 10 (6); 1, 2, 4, 9 (4); 20, 30 (25).",
			"The mean of 4, 6, 11 (7). An answer of 21 has not been shared."),
		Examples: generator.ListExamples(
			generator.NewExample("Leo", "Find the mean of 2, 4 and 9.", "What is the mean?").
				WithSteps("I add the values.", "2 + 4 + 9 = 15.", "!So the mean is 15.").
				WithExplanation("The total must be shared among the 3 values.", "The total must always be halved.", "The three values must be multiplied instead of added.").
				WithCorrection("5", "The total is 15, and there are 3 values.", "15 ÷ 3 = 5."),
			generator.NewExample("Zara", "Four children read 3, 8, 5 and 8 books. Find the mean.", "What is the mean?").
				WithSteps("!The mean is how many they read altogether.", "3 + 8 + 5 + 8 = 24.", "My answer is 24.").
				WithExplanation("The mean is an equal share for each child.", "The mean is the most that anyone read.", "The mean is the number that appears twice.").
				WithCorrection("6", "Share 24 books among 4 children.", "24 ÷ 4 = 6.")),
	}
}

func defineMeanSkipsZero() item.Misconception {
	return item.Misconception{
		ID: MeanSkipsZero, Name: "Leaves out zeros when finding a mean", Family: family, Prior: .25, Causes: noMeaningCauses,
		ParentDescription: "a score of 0 is not a score, so the mean of 0, 4 and 8 is 12 ÷ 2",
		DefaultFeedback:   "Check what you divided by. A 0 is still one of the values.",
		ReteachSteps: generator.FormatReteachSteps(
			"counters and three plates.",
			"One player scores 6 and 6. Another scores 6, 6, 0 and 0. Leaving out zeros gives both a mean of 6. Are they equally good?",
			"Put 0, 4 and 8 counters on the plates, and share them equally. The empty plate gets a share too. Count the plates, not the piles.",
			"Count the values aloud before dividing: 0, 5, 7 (4); 0, 0, 3, 9 (3); 10, 0 (5).",
			"The mean of 6, 0, 9, 5 (5). Dividing by 3 leaves out the zero."),
		Examples: generator.ListExamples(
			generator.NewExample("Ava", "Find the mean of 0, 4 and 8.", "What is the mean?").
				WithSteps("0 + 4 + 8 = 12.", "!Zero is nothing, so there are 2 values.", "12 ÷ 2 = 6.").
				WithExplanation("The 0 is a value, so there are 3.", "The 0 makes the whole mean 0.", "The 0 should be counted as 1 in the total.").
				WithCorrection("4", "There are 3 values, with a total of 12.", "12 ÷ 3 = 4."),
			generator.NewExample("Tariq", "A team scored 5, 0, 7 and 0 goals. Find the mean.", "What is the mean?").
				WithSteps("!I cross out the games with no goals.", "5 + 7 = 12.", "12 ÷ 2 = 6.").
				WithExplanation("All four games were played, so all four count.", "Only one of the zeros should be crossed out.", "The highest score should be crossed out as well.").
				WithCorrection("3", "Share 12 goals among all 4 games.", "12 ÷ 4 = 3.")),
	}
}

func defineAveragesConfused() item.Misconception {
	return item.Misconception{
		ID: AveragesConfused, Name: "Uses one average for another", Family: family, Prior: .25, Causes: noMeaningCauses,
		ParentDescription: "mean, median and mode are the same thing, and so works out one when asked for another",
		DefaultFeedback:   "That is a different average. The mode is the most common, the median is the middle, and the mean is the equal share.",
		ReteachSteps: generator.FormatReteachSteps(
			"linking cubes, and cards that say mean, median and mode.",
			"Ask everyone for \"the average\" of 1, 1, 2, 3 and 8, and collect the answers 1, 2 and 3. Can they all be the mean?",
			"Build the five towers. Match equal towers for the mode (most often). Order them for the median (the strip in the middle of a road). Level them for the mean.",
			"Draw a card, do its action and give the value, for 2, 2, 5, 6, 15: mode (2), median (5), mean (6).",
			"The median of 1, 1, 4, 5, 14 (4). An answer of 5 is the mean, and 1 is the mode."),
		Examples: generator.ListExamples(
			generator.NewExample("Isla", "Find the mean of 1, 1, 2, 3 and 8.", "What is the mean?").
				WithSteps("The values are already in order.", "!The mean is the one in the middle.", "My answer is 2.").
				WithExplanation("The middle value is the median.", "The middle value is the mode.", "The middle value is called the range.").
				WithCorrection("3", "The total is 1 + 1 + 2 + 3 + 8 = 15.", "The mean is 15 ÷ 5 = 3."),
			generator.NewExample("Dev", "Find the median of 3, 3, 6, 8 and 10.", "What is the median?").
				WithSteps("The values are in order.", "3 appears most often.", "!So the median is 3.").
				WithExplanation("The most common value is the mode.", "The most common value is the mean.", "The median is how many times 3 appears.").
				WithCorrection("6", "The median is the middle value in order.", "Two values are on each side of 6, so the median is 6.")),
	}
}

func defineMeanDespiteOutlier() item.Misconception {
	return item.Misconception{
		ID: MeanDespiteOutlier, Name: "Trusts the mean despite an outlier", Family: family, Prior: .35, Causes: noMeaningCauses,
		ParentDescription: "the mean is always the typical value, even when one extreme value has dragged it far from the rest",
		DefaultFeedback:   "One value is far from the rest. Check whether the mean is close to most of the values.",
		ReteachSteps: generator.FormatReteachSteps(
			"a number line from 0 to 100, and counters.",
			"Five people are aged 4, 5, 5, 6 and 80, so their mean age is 20. Plan them a party for 20-year-olds. Who will enjoy it?",
			"Put the ages on the line, and mark the mean and the median. Slide the 80 down to 10: the mean follows it, but the median stays. Always look for an outlier before choosing.",
			"Find both, and choose the typical one: 2, 3, 4, 5, 36 (median 4, mean 10); 1, 20, 21, 23, 25 (median 21, mean 18).",
			"A typical value of 7, 8, 9, 10, 66 (9). An answer of 20 is the mean."),
		Examples: generator.ListExamples(
			generator.NewExample("Noah", "Five people are aged 4, 5, 5, 6 and 80. Give a typical age.", "What is the median age?").
				WithSteps("The total is 100.", "The mean is 100 ÷ 5 = 20.", "!So a typical person here is 20.").
				WithExplanation("The 80 pulls the mean far above the other ages.", "The total should be divided by 4.", "A typical age is halfway between the youngest and oldest.").
				WithCorrection("5", "80 is an outlier, so use the median.", "The middle age is 5."),
			generator.NewExample("Priya", "Five toys cost $6, $7, $8, $9 and $120. Give a typical price.", "What is the median price, in dollars?").
				WithSteps("One toy costs far more than the rest.", "!The mean is best, because it uses every price.", "A typical price is $30.").
				WithExplanation("With an outlier, the median is more typical.", "With an outlier, the range is more typical.", "The dearest toy gives the most typical price of all.").
				WithCorrection("8", "Four of the five prices are far below $30.", "The median is the middle price, $8.")),
	}
}
