package sampling

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// The misconceptions about claims and samples. Their rules are in buggy_rules.go.
const (
	HeightsShowRatio      item.MisconceptionID = "cut-axis-heights-show-ratio"
	SmallSampleIsEnough   item.MisconceptionID = "small-sample-is-enough"
	SizeCuresBias         item.MisconceptionID = "sample-size-cures-bias"
	LargeSampleIsCensus   item.MisconceptionID = "large-sample-is-census"
	SampleCountIsEstimate item.MisconceptionID = "sample-count-is-estimate"
	SamplesMatchExactly   item.MisconceptionID = "samples-match-exactly"
)

const family item.Family = "statistical claims and samples"

var (
	noVariationCauses  = []item.Cause{{Name: "expects a sample to copy its population", Prior: .3}}
	noPopulationCauses = []item.Cause{{Name: "looks at a sample without its population", Prior: .25}}
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return []item.Misconception{
		defineHeightsShowRatio(), defineSmallSampleIsEnough(), defineSizeCuresBias(), defineLargeSampleIsCensus(), defineSampleCountIsEstimate(), defineSamplesMatchExactly(),
	}
}

func defineHeightsShowRatio() item.Misconception {
	return item.Misconception{
		ID: HeightsShowRatio, Name: "Compares column heights on a scale that is cut", Family: family, Prior: .4,
		ParentDescription: "a column that is twice as tall always shows twice as much, even when the scale does not start at 0",
		DefaultFeedback:   "Check where the scale starts. Read the numbers, and do not trust the heights.",
		ReteachSteps: generator.FormatReteachSteps(
			"towers of 11 and 12 cubes, and a book.",
			"Hide the lowest 10 cubes of each tower behind the book. One now looks twice as tall. Ask who would swap two of the short tower for it, then lift the book.",
			"A scale that starts at 10 is the book. Draw both graphs, from 10 and from 0. The gap is 1 in both, but only the graph from 0 keeps the ratio.",
			"Draw 52 and 56 from 50, then from 0. How many times as tall does 56 look? (3, then nearly the same.) What is the gap? (4)",
			"A scale starts at 90, with columns at 95 and 100. Is the second twice the first? (No: it is 5 more.)"),
		Examples: generator.ListExamples(
			generator.NewExample("Jack", "How many votes did Finn win?", "How many votes did Finn win?").
				WithDiagram(diagram.NewColumnGraph("Votes for captain", diagram.NewGraphAxis("Votes", 70, 5).StartAt(50), []string{"Aisha", "Finn"}, []int{55, 60})).
				WithSteps("Aisha won 55 votes.", "Finn's column is twice as tall.", "!So Finn won 110 votes.").
				WithExplanation("The scale starts at 50, so heights mislead.", "Finn's column is three times as tall.", "Twice as tall means that Finn won 2 more votes.").
				WithCorrection("60", "Read the scale, not the heights.", "Finn's column reaches 60."),
			generator.NewExample("Nina", "How many more pizzas did Bella sell than Rocco?", "How many more pizzas?").
				WithDiagram(diagram.NewColumnGraph("Pizzas sold", diagram.NewGraphAxis("Pizzas", 130, 10).StartAt(90), []string{"Rocco", "Bella"}, []int{100, 120})).
				WithSteps("!3 times as tall means 3 times as many.", "3 × 100 = 300.", "That is 200 more.").
				WithExplanation("The first 90 of each column is cut off.", "The columns are different widths.", "The scale goes up in steps that are uneven.").
				WithCorrection("20", "The columns reach 100 and 120.", "120 − 100 = 20.")),
	}
}

func defineSmallSampleIsEnough() item.Misconception {
	return item.Misconception{
		ID: SmallSampleIsEnough, Name: "Trusts a few answers as much as many", Family: family, Prior: .3, Causes: noVariationCauses,
		ParentDescription: "asking 5 people at random is as reliable as asking 200",
		DefaultFeedback:   "A small sample can be far from the truth just by chance. Larger samples vary less.",
		ReteachSteps: generator.FormatReteachSteps(
			"a bag of 50 red and 50 blue counters.",
			"Each pupil draws 4 counters, announces the percentage that are red, and returns them. The answers may run from 0% to 100%. Was anyone's draw unfair?",
			"Put the results on a dot plot. Repeat with draws of 20, on a second plot. One counter moves a draw of 4 by 25%, but a draw of 20 by only 5%.",
			"Which is more likely to be 75% heads or more: 4 tosses, or 40? (4.) Which random survey would you trust: 8 people, or 300? (300.)",
			"Three of 4 people like a film. Why might it still be unpopular? (So few can differ from the rest by chance.)"),
		Examples: generator.ListExamples(
			generator.NewExample("Leo", "One random survey asks 5 people, and another asks 200. Which is more reliable?", "Which is more reliable?").
				WithSteps("Both samples are random.", "So neither is biased.", "!That makes them equally reliable.").
				WithExplanation("Small samples vary much more by chance.", "A random sample is always biased.", "Small samples are easier to count, so they are better.").
				WithCorrection("The survey of 200", "One person changes a survey of 5 by 20%.", "The survey of 200 is more reliable.").WithOptions("The survey of 5", "The survey of 200"),
			generator.NewExample("Priya", "Of 4 students picked at random, 3 like sushi. Does about 75% of the school like it?", "What can be said?").
				WithSteps("3 out of 4 is 75%.", "!Any random sample is close to the truth.", "So about 75% of the school likes sushi.").
				WithExplanation("Four students can easily be unlike the rest.", "3 out of 4 is really 34%.", "The students should have been volunteers instead.").
				WithCorrection("It is too soon to tell", "Another 4 students might give 25%.", "It is too soon to tell: ask many more.").WithOptions("It must be about 75%", "It is too soon to tell")),
	}
}

func defineSizeCuresBias() item.Misconception {
	return item.Misconception{
		ID: SizeCuresBias, Name: "Trusts any large sample, however it was picked", Family: family, Prior: .35, Causes: noPopulationCauses,
		ParentDescription: "a survey is fair as long as it asks a lot of people, whoever they are",
		DefaultFeedback:   "That is plenty of people, but look at how they were picked.",
		ReteachSteps: generator.FormatReteachSteps(
			"a jar with a layer of red counters on top of three times as many blue.",
			"Take 10 from the top: all are red. Take 10 more to be sure. Announce that the jar is all red, then show its side.",
			"More from the top repeats the same error. Shake the jar and take 10 again. Mixing gives every counter the same chance, and that is what removes the bias.",
			"Say who is missed, and which way the result leans: asking about exercise at a gym (too high); asking about car use on a train (too low).",
			"Which better shows a town's favourite sport: 5000 fans at the football, or 200 names drawn from the roll? (The 200.)"),
		Examples: generator.ListExamples(
			generator.NewExample("Sam", "Of 300 people at a dog park, 90% own a dog. What about the whole town?", "The figure for the town is probably what?").
				WithSteps("300 is a large sample.", "!A large sample is always fair.", "So about 90% of the town owns a dog.").
				WithExplanation("People at a dog park are mostly dog owners.", "300 is far too small a sample.", "The percentage should have been divided by 300.").
				WithCorrection("Lower than 90%", "The sample misses most people who have no dog.", "The town's figure is probably lower than 90%.").WithOptions("Lower than 90%", "Close to 90%", "Higher than 90%"),
			generator.NewExample("Grace", "Which shows better how many students enjoy reading: 150 in the library, or 60 drawn from the roll?", "Which sample is better?").
				WithSteps("!I only need to compare the sizes.", "150 is more than 60.", "So the library sample is better.").
				WithExplanation("How a sample is picked matters first.", "The smaller sample is always the better one.", "Only a census is any use.").
				WithCorrection("The 60 from the roll", "Students in the library are more likely to enjoy reading.", "The 60 from the roll are picked fairly.").WithOptions("The 150 in the library", "The 60 from the roll")),
	}
}

func defineLargeSampleIsCensus() item.Misconception {
	return item.Misconception{
		ID: LargeSampleIsCensus, Name: "Tells a census from a sample by its size", Family: family, Prior: .25, Causes: noPopulationCauses,
		ParentDescription: "any large survey is a census and any small one is a sample, whether or not everyone was asked",
		DefaultFeedback:   "The size does not decide it. Check whether anyone was left out.",
		ReteachSteps: generator.FormatReteachSteps(
			"paper, for drawing loops.",
			"Ask everyone in the group their age. Compare that with a poll of 10 000 Australians. Which of the two knows its answer exactly?",
			"Draw a loop for the population, and shade those who were asked. It is a census only if the whole loop is shaded. Name the population first, every time.",
			"Census or sample? All 11 players, about the team (census); 900 of 1000 students (sample); a whole class, about the school (sample).",
			"A club of 35 asks all its members. Which is it? (A census.)"),
		Examples: generator.ListExamples(
			generator.NewExample("Omar", "A survey asks 700 of the 800 students in a school. Is it a census or a sample survey?", "Which is it?").
				WithSteps("The population is 800 students.", "700 of them were asked.", "!That is a lot, so it is a census.").
				WithExplanation("A census leaves nobody out.", "A census needs at least 1000 people.", "A census asks half.").
				WithCorrection(string(sampleSurvey), "100 students were not asked.", "So it is a sample survey.").WithOptions(collectionMethods[:2]...),
			generator.NewExample("Chloe", "A coach asks all 12 players about the team's uniform. Is it a census or a sample survey?", "Which is it?").
				WithSteps("12 players were asked.", "!That is too few for a census.", "So it is a sample survey.").
				WithExplanation("The 12 players are the whole population.", "Only the government can take a census.", "Asking about a uniform makes it an experiment.").
				WithCorrection(string(census), "Nobody in the team was left out.", "So it is a census.").WithOptions(collectionMethods[:2]...)),
	}
}

func defineSampleCountIsEstimate() item.Misconception {
	return item.Misconception{
		ID: SampleCountIsEstimate, Name: "Gives the sample's count for the whole population", Family: family, Prior: .15, Causes: noPopulationCauses,
		ParentDescription: "if 12 people in a sample say yes, then 12 people in the whole population would",
		DefaultFeedback:   "That is the count in the sample only. Scale it up to the whole population.",
		ReteachSteps: generator.FormatReteachSteps(
			"a bag of 100 counters, 30 of them red.",
			"Draw 10, count the red ones, and announce that this is all the red in the bag. Then draw 10 more. Where did those red ones come from?",
			"Lay out all 100 in rows of 10. Each row has about as many red as the sample, so multiply by the number of rows. The fraction carries over, not the count.",
			"Estimate: 6 of 20, in 200 (60); 15 of 50, in 600 (180); 9 of 30, in 900 (270).",
			"In a random sample of 40, 10 walk. Estimate for 400 students (100). An answer of 10 has not been scaled."),
		Examples: generator.ListExamples(
			generator.NewExample("Eli", "In a random sample of 50 students, 12 walk to school. Estimate how many of all 500 students walk.", "What is the estimate?").
				WithSteps("The sample is random, so it is like the school.", "12 in the sample walk.", "!So about 12 in the school walk.").
				WithExplanation("The fraction carries over, not the count.", "The other 450 students must all walk too.", "The 12 should be taken from 500.").
				WithCorrection("120", "The school is 10 times as large as the sample.", "12 × 10 = 120."),
			generator.NewExample("Kirra", "In a random sample of 40 apples, 3 are bruised. Estimate how many of all 800 apples are bruised.", "What is the estimate?").
				WithSteps("!Only the apples that were checked can be bruised.", "3 of those were bruised.", "My estimate is 3.").
				WithExplanation("About 3 in every 40 will be bruised.", "All of the unchecked apples will be bruised.", "About 40 will be bruised.").
				WithCorrection("60", "800 ÷ 40 = 20.", "3 × 20 = 60.")),
	}
}

func defineSamplesMatchExactly() item.Misconception {
	return item.Misconception{
		ID: SamplesMatchExactly, Name: "Expects every random sample to give the same result", Family: family, Prior: .25, Causes: noVariationCauses,
		ParentDescription: "two fair samples must give exactly the same result, so a difference means that someone made a mistake",
		DefaultFeedback:   "Each sample has different people in it, so the results usually differ a little.",
		ReteachSteps: generator.FormatReteachSteps(
			"a bag of 60 red and 40 blue counters.",
			"Draw 10 and count the red. Everyone writes down what the next draw must give. Return the counters, and draw five more times.",
			"Plot the counts. They cluster around 6, but few are exactly 6, though every draw was fair. Describe a result with \"about\", and give a likely range.",
			"A sample of 50 had 30 yeses. Is each surprising in the next 50? 28 (no); 33 (no); 8 (yes).",
			"Two fair surveys give 47% and 52%. Must one be wrong? (No: samples vary.)"),
		Examples: generator.ListExamples(
			generator.NewExample("Mia", "In a random sample of 50, 30 say yes. What will another random sample of 50 give?", "What will it give?").
				WithSteps("Both samples come from the same school.", "Both are the same size.", "!So it must be exactly 30 again.").
				WithExplanation("Different people are picked each time.", "The second must be 20, to balance the first.", "A second sample is biased.").
				WithCorrection("Near 30", "Chance changes who is picked.", "Expect a count near 30.").WithOptions("Exactly 30", "Near 30", "Near 20"),
			generator.NewExample("Tom", "Two random samples of 100 give 47% and 52%. Why do they differ?", "Why do they differ?").
				WithSteps("The two results are different.", "!Fair samples always agree exactly.", "So somebody miscounted.").
				WithExplanation("Fair samples usually differ a little.", "Fair samples always differ by exactly 5%.", "100 is too large a sample.").
				WithCorrection("Chance", "Each sample has different people in it.", "A small difference is expected by chance.").WithOptions("Chance", "A counting mistake", "Bias")),
	}
}
