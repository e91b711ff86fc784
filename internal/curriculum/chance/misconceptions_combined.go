package chance

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const combinedEventFamily item.Family = "combined events"

func listCombinedEventMisconceptions() []item.Misconception {
	return slices.Concat(listComplementMisconceptions(), listTwoStepMisconceptions(), listOverlapMisconceptions())
}

func listComplementMisconceptions() []item.Misconception {
	causes := []item.Cause{{Name: "does not see an event and its complement as one whole", Prior: .2}}
	return []item.Misconception{{
		ID: SkipsComplement, Name: "Does not subtract from 1 for “not”", Family: combinedEventFamily, Causes: causes, Prior: .2,
		ParentDescription: "if the probability of rain is 0.3, the probability of no rain is 0.3 too",
		DefaultFeedback:   "That is the probability that it does happen. Find what is left of one whole.",
		ReteachSteps: generator.FormatReteachSteps(
			"a paper strip marked in tenths for each pair.",
			"Shade 3 tenths for rain and 3 tenths for no rain. Ask what the weather does on the other 4 tenths of days.",
			"On a new strip, shade the event and tear it off. All the rest is “not”. Put the pieces together to show that they make 1.",
			"Give the probability of “not”, and add to check: 0.2 (0.8), 3/7 (4/7), 45% (55%).",
			"The probability that a bus is late is 0.15. Give the probability that it is not (0.85).",
		),
		Examples: generator.ListExamples(
			newProbabilityExample("Wren", "The probability of rain is 0.3. What is the probability of no rain?").
				WithSteps("Rain has probability 0.3.", "!No rain is about the same weather, so it has the same number.", "It is 0.3.").
				WithExplanation("The two must add up to 1.", "The two must add up to 0.", "The answer should be the negative of 0.3.").
				WithCorrection("0.7", "It either rains or does not.", "1 − 0.3 = 0.7."),
			newProbabilityExample("Jett", "What is the probability of not spinning red?").WithDiagram(buildExampleDevice(diagram.SpinnerDevice, 2, 3, 2)).
				WithSteps("There are 7 equal parts.", "2 of them are red.", "!So the answer is 2/7.").
				WithExplanation("That is the probability of getting red.", "That should be 2/5, comparing red with the rest.", "There are only 3 parts.").
				WithCorrection("5/7", "The probability of red is 2/7.", "1 − 2/7 = 5/7."),
		),
	}, {
		ID: OppositeAsComplement, Name: "Takes the opposite word as the complement", Family: combinedEventFamily, Causes: causes, Prior: .3,
		ParentDescription: "“not more than 4” means “less than 4”, and not winning means losing",
		DefaultFeedback:   "Each outcome must be in exactly one of the two events. Check the one on the boundary.",
		ReteachSteps: generator.FormatReteachSteps(
			"cards numbered 1 to 6.",
			"Give one child the cards greater than 4, and another the cards less than 4. Ask why a card is still on the table.",
			"Deal again: the first child takes the event, and the second takes everything else. Name the second hand by looking at it: 4 or less.",
			"Name the complement: less than 3 (3 or more), 5 or more (less than 5), winning a soccer game (drawing or losing).",
			"List the complement of “greater than 2” on a die (1 and 2).",
		),
		Examples: generator.ListExamples(
			newProbabilityExample("Isla", "What is the probability that a die does not show a number greater than 4?").WithDiagram(diagram.NewDie()).
				WithSteps("!Not greater than 4 means less than 4.", "That is 1, 2 or 3.", "So it is 3/6.").
				WithExplanation("4 itself is not greater than 4.", "5 is not greater than 4 either.", "1 does not count.").
				WithCorrection("4/6", "The complement is 1, 2, 3 or 4.", "So it is 4/6."),
			generator.NewExample("Cody", "What is the complement of winning a soccer game?", "What is the complement?").
				WithSteps("The complement is not winning.", "!Not winning is the same as losing.", "So it is losing.").
				WithExplanation("A draw is not a win either.", "A draw counts as a kind of win in soccer.", "Losing is impossible.").
				WithOptions("Losing", "Drawing", "Drawing or losing").WithCorrection("Drawing or losing", "The complement is every other outcome.", "So it is drawing or losing."),
		),
	}}
}

func listTwoStepMisconceptions() []item.Misconception {
	causes := []item.Cause{{Name: "does not list the outcomes of two steps", Prior: .3}}
	twoCoins := diagram.NewOutcomeTree(coinSides, coinSides)
	return []item.Misconception{{
		ID: MergesOrders, Name: "Merges outcomes that differ only in order", Family: combinedEventFamily, Causes: causes, Prior: .35,
		ParentDescription: "two coins have three equally likely results, so one head and one tail has probability 1/3",
		DefaultFeedback:   "The same results in a different order make a different outcome. Count each order.",
		ReteachSteps: generator.FormatReteachSteps(
			"a 20c coin and a $1 coin for each pair.",
			"Predict 30 tosses of both coins: 10 each of two heads, two tails and one of each? Toss and pool the results.",
			"Show one of each with the $1 on heads, then with the 20c on heads. They look different, so they are two outcomes. Draw the four paths.",
			"List the ordered pairs, then give the probability: one of each on two coins (2/4), a total of 3 on two dice (2/36), a total of 2 (1/36).",
			"Give the probability of a 5 and a 6, in either order, on two dice (2/36).",
		),
		Examples: generator.ListExamples(
			newProbabilityExample("Beau", "Two coins are tossed. What is the probability of one head and one tail?").
				WithSteps("I could get two heads, two tails or one of each.", "!Those three are equally likely.", "So it is 1/3.").
				WithExplanation("One of each can happen in two ways.", "Two heads can happen in two different ways.", "There are only two results.").
				WithCorrection("1/2", "The outcomes are HH, HT, TH and TT.", "Two of the four fit: 2/4 = 1/2."),
			newProbabilityExample("Lena", "Two dice are rolled. What is the probability of a total of 11?").
				WithSteps("There are 6 × 6 = 36 pairs.", "!Only one pair makes 11: a 5 and a 6.", "So it is 1/36.").
				WithExplanation("5 then 6, and 6 then 5, are two pairs.", "4 and 7 is another pair that makes a total of 11.", "There are only 12 pairs.").
				WithCorrection("2/36", "Two of the 36 pairs make 11.", "So it is 2/36."),
		),
	}, {
		ID: AddsForBoth, Name: "Adds probabilities to get “both”", Family: combinedEventFamily, Causes: causes, Prior: .25,
		ParentDescription: "the probability of two sixes is 1/6 + 1/6",
		DefaultFeedback:   "Getting both is harder than getting one, so adding cannot be right. Count the pairs.",
		ReteachSteps: generator.FormatReteachSteps(
			"two coins and grid paper.",
			"Add 1/2 and 1/2 for two heads, and get 1. Toss both coins until that certainty fails.",
			"Draw the tree. Half of the paths start with heads, and only half of those end with heads. Asking for both makes the event smaller.",
			"Count the paths: heads with red on a three-colour spinner (1/6), heads with a 6 (1/12), two sixes (1/36).",
			"A four-colour spinner is spun twice. Give the probability of blue both times (1/16).",
		),
		Examples: generator.ListExamples(
			newProbabilityExample("Otis", "Two dice are rolled. What is the probability of two sixes?").
				WithSteps("The first die has probability 1/6.", "The second die has probability 1/6.", "!I add them to get 2/6.").
				WithExplanation("Two sixes is just one of 36 pairs.", "The denominators should be added to make 12.", "It stays at 1/6.").
				WithCorrection("1/36", "There are 6 × 6 = 36 pairs, and one is two sixes.", "So it is 1/36."),
			newProbabilityExample("Faye", "A coin is tossed twice. What is the probability of heads both times?").WithDiagram(twoCoins).
				WithSteps("!For both, I add the two probabilities.", "1/2 + 1/2 = 1.", "So it is certain.").
				WithExplanation("Only one of the four paths has two heads.", "For both, the probabilities are subtracted instead.", "Two of the paths have two heads.").
				WithCorrection("1/4", "The paths are HH, HT, TH and TT.", "So it is 1/4."),
		),
	}}
}

func listOverlapMisconceptions() []item.Misconception {
	causes := []item.Cause{{Name: "does not see the overlap as part of each set", Prior: .25}}
	sports := diagram.NewCountVenn([2]string{"Netball", "Soccer"}, [4]int{7, 3, 6, 4})
	return []item.Misconception{{
		ID: OmitsOverlap, Name: "Leaves the overlap out of a set", Family: combinedEventFamily, Causes: causes, Prior: .3,
		ParentDescription: "children who play both netball and soccer do not count as playing netball",
		DefaultFeedback:   "Those who are in both groups belong to each group. Check the overlap.",
		ReteachSteps: generator.FormatReteachSteps(
			"two long ropes, laid in overlapping loops.",
			"Children stand in loops for “has a pet” and “has a sister”. Count the pets loop without the overlap, then ask everyone with a pet to raise a hand.",
			"Lift the pets rope: it goes round the overlap too. A set is its whole loop. “Only” names the part outside the other loop.",
			"With 5 in A only, 2 in both and 4 in B only, count: A (7), B (6), A but not B (5).",
			"With 8 in A only and 3 in both, how many are in A (11)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Dara", "How many students play netball?", "How many play netball?").WithDiagram(sports).
				WithSteps("I find the netball circle.", "!The 3 in the middle belong to soccer, so I skip them.", "7 students play netball.").
				WithExplanation("The 3 are inside both circles.", "The 4 outside the circles play netball too.", "The 7 play soccer.").
				WithCorrection("10", "The netball circle holds 7 and 3.", "7 + 3 = 10."),
			newProbabilityExample("Joel", "What is the probability that one of these students plays at least one of the sports?").WithDiagram(sports).
				WithSteps("There are 20 students.", "!Those who fit are the 7 and the 6.", "So it is 13/20.").
				WithExplanation("Playing both is playing at least one.", "Playing neither is playing at least one.", "There are only 16 students in the diagram.").
				WithCorrection("16/20", "7 + 3 + 6 = 16 students fit.", "So it is 16/20."),
		),
	}, {
		ID: CountsOverlapTwice, Name: "Counts the overlap twice", Family: combinedEventFamily, Causes: causes, Prior: .3,
		ParentDescription: "if 10 play netball and 9 play soccer then 19 play a sport, even when some play both",
		DefaultFeedback:   "Some are in both groups. Check that you have counted each of them only once.",
		ReteachSteps: generator.FormatReteachSteps(
			"two overlapping loops of string, and name cards.",
			"Count who likes pizza and who likes pasta, and add. Ask how the total can be more than the number of children.",
			"Put each name card in one region. Count the loops again, tapping each card: those in the overlap are tapped twice. Fill the overlap first.",
			"How many are in at least one? 8 and 6 with 2 in both (12); 10 and 10 with 7 in both (13); 5 and 4 with none in both (9).",
			"Of 25 children, 14 swim, 9 run and 4 do both. How many do neither (6)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Suri", "How many students play netball or soccer or both?", "How many play at least one?").WithDiagram(sports).
				WithSteps("7 + 3 = 10 play netball.", "3 + 6 = 9 play soccer.", "!So 19 play at least one.").
				WithExplanation("The 3 who play both were counted twice.", "The 4 who play neither should be added on as well.", "Only the 3 count.").
				WithCorrection("16", "Add each region once.", "7 + 3 + 6 = 16."),
			generator.NewExample("Alby", "Of 30 students, 15 swim and 10 run. That includes 4 who do both. How many do neither?", "How many do neither?").
				WithSteps("!15 + 10 = 25 different students swim or run.", "30 − 25 = 5.", "So 5 do neither.").
				WithExplanation("The 4 are in the 15 and in the 10.", "The 4 should be added on to make 29 students.", "Nobody does neither.").
				WithCorrection("9", "15 − 4 = 11 only swim, and 11 + 10 = 21 swim or run.", "30 − 21 = 9."),
		),
	}}
}
