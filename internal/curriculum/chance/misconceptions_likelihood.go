package chance

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func listLikelihoodMisconceptions() []item.Misconception {
	const family item.Family = "comparing chances"
	causes := []item.Cause{{Name: "does not see chance as a share of the whole", Prior: .25}}
	return []item.Misconception{{
		ID: LikelyMeansCertain, Name: "Treats likely as certain, and unlikely as impossible", Family: family, Prior: .25,
		ParentDescription: "anything very likely is certain, and anything very unlikely is impossible",
		DefaultFeedback:   "Check whether it could go the other way, even just once in a while.",
		ReteachSteps: generator.FormatReteachSteps(
			"a bag, 5 red counters and 1 blue counter.",
			"Show the counters and ask who is certain of red. Pick and replace until blue comes out. Ask: was red certain?",
			"Draw a chance line. Only the two ends mean always and never. Take the blue out to reach certain, and put it back to step away from the end.",
			"Name the chance of red: 9 red and 1 blue (likely), 4 red (certain), 1 red and 9 blue (unlikely), 4 blue (impossible).",
			"A bag has 99 blue counters and 1 red. Name the chance of red (unlikely).",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Pip", "You pick one counter. What is the chance of red?", "Which word fits?").WithDiagram(buildExampleDevice(diagram.BagDevice, 7, 1)).
				WithSteps("There are 7 red counters and 1 blue.", "Nearly all of them are red.", "!So red is certain.").
				WithExplanation("The blue counter could still come out.", "There are two colours, so it is an even chance.", "Red must be unlikely.").
				WithOptions("unlikely", "likely", "certain").WithCorrection("likely", "Most are red, but not all.", "So red is likely."),
			generator.NewExample("Remy", "You spin once. What is the chance of red?", "Which word fits?").WithDiagram(buildExampleDevice(diagram.SpinnerDevice, 1, 7)).
				WithSteps("Only 1 of the 8 parts is red.", "!The spinner can never stop on so small a part.", "So red is impossible.").
				WithExplanation("It can stop on any part, even a small one.", "It always stops on the smallest part first of all.", "Red has more parts than blue.").
				WithOptions("impossible", "unlikely", "likely").WithCorrection("unlikely", "Red can happen, but not often.", "So red is unlikely."),
		),
	}, {
		ID: EqualShares, Name: "Gives every kind of result an equal chance", Family: family, Causes: causes, Prior: .3,
		ParentDescription: "if two things can happen they are fifty-fifty, even with 3 red counters and 1 blue",
		DefaultFeedback:   "Different results need not be equally likely. Count the ways that each can happen.",
		ReteachSteps: generator.FormatReteachSteps(
			"a bag, 9 red counters and 1 blue counter.",
			"Agree that a pick is either red or blue. Ask for a prediction for 10 picks, then pick and replace 10 times. Was it half and half?",
			"Number the counters 1 to 10. Each counter has the same chance, and nine of them give red. Count the counters, not the colours.",
			"Give the chance of red: 3 red and 1 blue (3 out of 4), 2 red and 2 blue (2 out of 4), 1 red, 1 blue and 4 green (1 out of 6).",
			"A bag has 4 red and 1 blue. Give the chance of blue (1 out of 5). An answer of a half means colours are still being counted.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Arlo", "You pick one counter. Which colour is more likely?", "Which is more likely?").WithDiagram(buildExampleDevice(diagram.BagDevice, 5, 2)).
				WithSteps("I could get red or blue.", "!There are two colours, so each has half the chance.", "They are equally likely.").
				WithExplanation("More of the counters are red.", "Blue counters are easier to grab hold of.", "There are three colours.").
				WithOptions("Red", "Blue", "They are equally likely").WithCorrection("Red", "5 counters give red, and only 2 give blue.", "So red is more likely."),
			generator.NewExample("Yara", "You spin once. Which colour is most likely?", "Which is most likely?").WithDiagram(buildExampleDevice(diagram.SpinnerDevice, 1, 4, 1)).
				WithSteps("!I only need to count the colours.", "There are three: red, blue and green.", "So all three have the same chance.").
				WithExplanation("You need to count the equal parts of each colour.", "You need to see where the arrow starts.", "You need to spin it first.").
				WithOptions("Red", "Blue", "Green").WithCorrection("Blue", "Blue has 4 of the 6 parts. The others have 1 each.", "So blue is most likely."),
		),
	}, {
		ID: IgnoresTotal, Name: "Compares chances by the count, whatever the total", Family: family, Causes: causes, Prior: .3,
		ParentDescription: "3 chances in 10 beats 1 chance in 2, because 3 is more than 1",
		DefaultFeedback:   "A bigger count is not always a bigger share. Compare each count with its own total.",
		ReteachSteps: generator.FormatReteachSteps(
			"two clear cups, 5 red counters and 20 blue counters.",
			"Put 2 red in one cup, and 3 red with 20 blue in the other. Ask which cup has more red, and then which they would pick from to get red.",
			"Add 1 blue to the first cup. Lay out each cup in a row and mark its halfway point. Red passes halfway in only one row: the share matters.",
			"Compare each with a half, and pick the better chance: 3 of 4 or 5 of 12 (3 of 4), 4 of 10 or 2 of 3 (2 of 3), 6 of 8 or 2 of 6 (6 of 8).",
			"Which is the better chance: 7 of 20 or 3 of 5 (3 of 5)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Theo", "Which bag gives the better chance of red?", "Which bag is better?").
				WithDiagram(diagram.NewSideBySide(buildExampleDevice(diagram.BagDevice, 2, 1).AsPanel(), buildExampleDevice(diagram.BagDevice, 4, 8).AsPanel()).WithCaptions("A", "B")).
				WithSteps("Bag A has 2 red counters.", "Bag B has 4 red counters.", "!4 is more than 2, so bag B is better.").
				WithExplanation("Red is a smaller share of bag B.", "A bigger bag is always worse to pick from.", "Bag B has only 3 red.").
				WithOptions("Bag A", "Bag B", "They are the same").WithCorrection("Bag A", "2 out of 3 is more than half. 4 out of 12 is less than half.", "So bag A is better."),
			generator.NewExample("Mila", "Jo scores 4 goals from 5 shots. Kim scores 6 from 20. Who is more likely to score next time?", "Who is more likely to score?").
				WithSteps("!I just compare the numbers of goals.", "6 is more than 4.", "So it is Kim.").
				WithExplanation("The numbers of shots matter too.", "Only the numbers of shots matter here.", "The goals should be added together.").
				WithOptions("Jo", "Kim", "They are the same").WithCorrection("Jo", "Jo scores with most shots. Kim scores with less than half.", "So it is Jo."),
		),
	}, {
		ID: CountsSectors, Name: "Counts a spinner’s sections, whatever their size", Family: family, Causes: causes, Prior: .2,
		ParentDescription: "the colour with the most sections on a spinner is the most likely, even if they are tiny",
		DefaultFeedback:   "The sections are different sizes. Count the equal steps around the rim for each colour.",
		ReteachSteps: generator.FormatReteachSteps(
			"a paper circle, scissors, a pencil and a paper clip.",
			"Colour three quarters red, and split the last quarter into three blue sections. Ask which has more sections, then spin 10 times.",
			"Cut the circle into 12 equal parts and sort them: 9 red and 3 blue. Drawing extra lines does not give a colour more room.",
			"Name the likelier colour on 8 equal parts: one red section of 5 and three blue of 1 (red); one red of 4 and two blue of 2 (equal).",
			"Half a spinner is one green section. The rest is four yellow sections. Which is more likely (they are equal)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Sofia", "Which colour is most likely on this spinner?", "Which is most likely?").
				WithDiagram(diagram.NewDevice(diagram.SpinnerDevice, "red", "blue", "green", "blue").WithSizes(5, 1, 1, 1)).
				WithSteps("Blue has 2 sections. Red and green have 1 each.", "!More sections means more chance.", "So blue is most likely.").
				WithExplanation("The sections are not the same size.", "Fewer sections always means more chance.", "Blue really has 3 sections.").
				WithOptions("Red", "Blue", "Green").WithCorrection("Red", "Cut it into 8 equal parts. Red has 5, blue has 2 and green has 1.", "So red is most likely."),
			generator.NewExample("Max", "Are red and blue equally likely on this spinner?", "Which is true?").
				WithDiagram(diagram.NewDevice(diagram.SpinnerDevice, "red", "blue", "red", "blue").WithSizes(1, 3, 1, 3)).
				WithSteps("Red has 2 sections.", "Blue has 2 sections too.", "!So they are equally likely.").
				WithExplanation("The blue sections cover more of the spinner.", "The red sections are opposite each other, so they count twice.", "Red comes first.").
				WithOptions("Red is more likely", "Blue is more likely", "They are equally likely").WithCorrection("Blue is more likely", "Of 8 equal parts, blue has 6 and red has 2.", "So blue is more likely."),
		),
	}}
}
