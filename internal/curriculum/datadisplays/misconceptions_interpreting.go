package datadisplays

import (
	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const interpretingFamily item.Family = "interpreting graphs of data"

var (
	appearanceCauses = []item.Cause{{Name: "judges a graph by what stands out, not by its labels", Prior: .25}}
	noWholeCauses    = []item.Cause{{Name: "does not relate a sector to its whole", Prior: .25}}
)

func defineJoinsCategories() item.Misconception {
	displays := []string{string(columnGraph), string(lineGraph), string(tallyTable)}
	return item.Misconception{
		ID: JoinsCategories, Name: "Uses a line graph for separate groups", Family: interpretingFamily, Prior: .15, Causes: appearanceCauses,
		ParentDescription: "any data can be joined up in a line graph, even separate groups such as cats, dogs and fish",
		DefaultFeedback:   "A line shows one thing changing over time. Separate groups have nothing in between them.",
		ReteachSteps: generator.FormatReteachSteps(
			"a line graph of pets, and one of a plant's height.",
			"Point halfway along the line from Cats to Dogs, and ask what animal that is. Swap the order of the pets: the rise becomes a fall.",
			"Point halfway between two weeks on the plant's graph: the plant really had that height. Join points only if the places between them mean something. Otherwise use columns.",
			"Line or columns? A baby's mass each month (line); favourite sports (columns); the heights of four mountains (columns).",
			"Which graph suits the eye colours in a class? (A column graph.)"),
		Examples: generator.ListExamples(
			generator.NewExample("Zara", "Choose a graph to compare our pets.", "Which display is best?").
				WithDiagram(diagram.NewLineGraph("", diagram.NewNamedAxis("Pet", "Cats", "Dogs", "Fish"), diagram.NewGraphAxis("Number", 10, 2)).AddValues("", 4, 10, 6)).
				WithSteps("I count each kind of pet.", "I mark each count.", "!I join the marks with a line.").
				WithExplanation("There is nothing between a cat and a dog.", "The line should start at 0.", "The line should be a smooth curve with no corners.").
				WithCorrection(string(columnGraph), "The pets are separate groups.", "A column graph compares separate groups.").WithOptions(displays...),
			generator.NewExample("Omar", "Choose a graph to compare the heights of four towers.", "Which display is best?").
				WithSteps("There are four different towers.", "!Heights always go on a line graph.", "I choose a line graph.").
				WithExplanation("A line is for one thing changing over time.", "A line graph needs at least ten points on it.", "Heights cannot be graphed.").
				WithCorrection(string(columnGraph), "One tower does not grow into the next.", "Give each its own column.").WithOptions(displays...)),
	}
}

func defineSpreadIsHeight() item.Misconception {
	buildGraphs := func(first, second []int) diagram.Source {
		variable := dataset.CountVariable{Subject: "game"}
		return diagram.NewSideBySide(buildSpreadGraph(variable, first), buildSpreadGraph(variable, second)).WithCaptions("Emus", "Owls")
	}
	return item.Misconception{
		ID: SpreadIsHeight, Name: "Takes a tall column to mean a wide spread", Family: interpretingFamily, Prior: .3, Causes: appearanceCauses,
		ParentDescription: "the graph with the tallest column is the most spread out, when a tall column means that many results are the same",
		DefaultFeedback:   "A tall column means that many results are the same. Spread is measured along the bottom.",
		ReteachSteps: generator.FormatReteachSteps(
			"a number line on the floor.",
			"Eight pupils queue behind the number 5, making one long column. Ask whether their numbers are spread out. How different are they?",
			"Now they stand at numbers from 1 to 8. Every column is short, but the numbers differ much more. Stretch your arms from the lowest to the highest to show the spread.",
			"Build each with counters, and say which is more spread out: 4, 4, 4, 5 or 1, 3, 6, 8 (the second); 2, 5, 9 or 7, 7, 8 (the first).",
			"Sketch a graph of 10 results that are hardly spread out at all. (One or two tall columns, side by side.)"),
		Examples: generator.ListExamples(
			generator.NewExample("Ruby", "The graphs show goals in each game. Which team's goals are more spread out?", "Which team?").WithDiagram(buildGraphs([]int{0, 2, 8, 2, 0, 0}, []int{2, 2, 2, 2, 2, 2})).
				WithSteps("!I look for the tallest column.", "The Emus have one that reaches 8.", "So the Emus are more spread out.").
				WithExplanation("Spread is how far the results stretch sideways.", "Spread is shown by the shortest column.", "Spread is the total of all the columns added together.").
				WithCorrection("Owls", "The Emus scored from 1 to 3 goals.", "The Owls scored from 0 to 5, so they are more spread out.").WithOptions("Emus", "Owls"),
			generator.NewExample("Dev", "The graphs show goals in each game. Which team's goals are more spread out?", "Which team?").WithDiagram(buildGraphs([]int{1, 2, 2, 2, 2, 1}, []int{0, 0, 0, 2, 8, 0})).
				WithSteps("The Emus have low columns.", "The Owls have a very tall one.", "!So the Owls are more spread out.").
				WithExplanation("The tall column shows many equal scores.", "The Owls played more games.", "The two teams are just as spread out as each other.").
				WithCorrection("Emus", "The Owls always scored 3 or 4.", "The Emus scored from 0 to 5.").WithOptions("Emus", "Owls")),
	}
}

func defineHighestIsFastest() item.Misconception {
	days := diagram.NewNamedAxis("Day", "Mon", "Tue", "Wed", "Thu")
	intervals := []string{"Mon to Tue", "Tue to Wed", "Wed to Thu"}
	return item.Misconception{
		ID: HighestIsFastest, Name: "Takes the highest point for the fastest rise", Family: interpretingFamily, Prior: .3, Causes: appearanceCauses,
		ParentDescription: "something is rising fastest where its line graph is highest, not where the line is steepest",
		DefaultFeedback:   "That is where the line is highest. The fastest rise is where it is steepest.",
		ReteachSteps: generator.FormatReteachSteps(
			"a graph of a person's height from birth to age 30.",
			"The line is highest at age 30. Ask whether adults grow faster than babies.",
			"Draw a step under each part of the line: across one interval, then up. The height of the step is the growth. The tallest step is under the steepest part.",
			"Sketch each, and find the fastest rise: 2, 8, 10, 11 (first part); 1, 2, 7, 9 (second part).",
			"A plant is 3, 9, 12 and 13 cm tall in four weeks. When does it grow fastest? (From week 1 to week 2.)"),
		Examples: generator.ListExamples(
			generator.NewExample("Hana", "When did the plant grow fastest?", "When did it grow fastest?").
				WithDiagram(diagram.NewLineGraph("Height of a bean plant", days, diagram.NewGraphAxis("Height (cm)", 12, 2)).AddValues("", 2, 8, 10, 12)).
				WithSteps("The line shows the plant's height.", "!Fastest means the highest part.", "My answer is Wed to Thu.").
				WithExplanation("Fastest means the steepest part.", "Fastest means the lowest part.", "Fastest means the flattest part of the line.").
				WithCorrection(intervals[0], "It grew by 6 cm, then 2 cm, then 2 cm.", "The steepest part is Mon to Tue.").WithOptions(intervals...),
			generator.NewExample("Finn", "When did the creek rise fastest?", "When did it rise fastest?").
				WithDiagram(diagram.NewLineGraph("Depth of a creek", days, diagram.NewGraphAxis("Depth (cm)", 70, 10)).AddValues("", 10, 20, 60, 70)).
				WithSteps("The creek rose every day.", "It was deepest on Thu.", "!So it rose fastest from Wed to Thu.").
				WithExplanation("It was deep then, but rose by only 10 cm.", "It was deepest on Wed.", "It rose by exactly the same amount on every day.").
				WithCorrection(intervals[1], "It rose by 10 cm, then 40 cm, then 10 cm.", "The steepest part is Tue to Wed.").WithOptions(intervals...)),
	}
}

func defineIgnoresLegend() item.Misconception {
	graph := diagram.NewColumnGraph("Favourite sport", diagram.NewGraphAxis("Children", 12, 2), []string{"Soccer", "Netball", "Tennis"}, []int{12, 4, 6}).
		WithSecondSeries("Juniors", "Seniors", []int{6, 10, 2})
	return item.Misconception{
		ID: IgnoresLegend, Name: "Reads the wrong group's columns", Family: interpretingFamily, Prior: .15, Causes: appearanceCauses,
		ParentDescription: "either column of a pair will do, without checking the legend to see which group it shows",
		DefaultFeedback:   "That is the other group. Check the legend to see which columns you need.",
		ReteachSteps: generator.FormatReteachSteps(
			"a side-by-side column graph, with its legend covered.",
			"Ask how many Seniors chose soccer. Collect both answers. Can anyone prove which is right?",
			"Uncover the legend. Ring the group in the question, match it to its pattern, and put a dot on each of its columns before reading any.",
			"One names a group and a sport. The other points to the legend, then the column, then the scale.",
			"Plain is Juniors. Above Tennis, plain reaches 6 and striped reaches 2. How many Seniors chose it? (2)."),
		Examples: generator.ListExamples(
			generator.NewExample("Kai", "How many Seniors chose Soccer?", "How many Seniors chose Soccer?").WithDiagram(graph).
				WithSteps("I find Soccer.", "!I read the first column there.", "My answer is 12.").
				WithExplanation("The legend says that column is Juniors.", "Both of the columns should be added together.", "That column reaches only 10.").
				WithCorrection("6", "The striped columns show Seniors.", "The striped Soccer column reaches 6."),
			generator.NewExample("Isla", "What is the mode for Seniors?", "What is the mode for Seniors?").WithDiagram(graph).
				WithSteps("!I look for the tallest column of all.", "It is above Soccer.", "The mode is Soccer.").
				WithExplanation("Only the striped columns show Seniors.", "The mode is the shortest column.", "The mode is always the answer in the middle.").
				WithCorrection("Netball", "The striped columns reach 6, 10 and 2.", "The tallest of them is Netball.").WithOptions("Soccer", "Netball", "Tennis")),
	}
}

func defineShareIsCount() item.Misconception {
	names := []string{"Walk", "Bus", "Car"}
	return item.Misconception{
		ID: ShareIsCount, Name: "Reads a sector's share as the number of people", Family: interpretingFamily, Prior: .2, Causes: noWholeCauses,
		ParentDescription: "a slice of a pie chart marked 30% means 30 people, however many were asked",
		DefaultFeedback:   "That is the sector's share. Use the whole to turn it into a number of people.",
		ReteachSteps: generator.FormatReteachSteps(
			"a paper plate marked 50%, 25% and 25%, and 20 counters.",
			"Say that the plate shows 20 children. Ask a pupil to put 50 counters on the 50% sector.",
			"Share the 20 counters equally among the four quarters, and count 10 on the half. Repeat with 8 counters. The share stays the same while the number changes.",
			"Find one part first: 25% of 40 (10); 30% of 60 (18); 3 of 8 parts, for 24 children (9).",
			"A chart shows 50 people. How many are in a 20% sector? (10). An answer of 20 is the percentage."),
		Examples: generator.ListExamples(
			generator.NewExample("Mei", "The chart shows 60 children. How many come by bus?", "How many come by bus?").
				WithDiagram(diagram.NewPieChart("", names, []int{5, 3, 2}).WithLabel(0, "50%").WithLabel(1, "30%").WithLabel(2, "20%")).
				WithSteps("I find the Bus sector.", "It is marked 30%.", "!So 30 children come by bus.").
				WithExplanation("The sector is 30% of the 60 children.", "The 30 should be taken away from 100.", "The sector is half of the circle.").
				WithCorrection("18", "10% of 60 = 6.", "3 × 6 = 18."),
			generator.NewExample("Luca", "The chart shows 40 children. How many walk?", "How many walk?").WithDiagram(diagram.NewPieChart("", names, []int{3, 3, 2}).WithParts(8)).
				WithSteps("Walk covers 3 of the 8 parts.", "!Each part is one child.", "So 3 children walk.").
				WithExplanation("The 8 parts share 40 children, so each is 5.", "There are 8 parts, so each part is 8 children.", "Walk covers 4 of the parts.").
				WithCorrection("15", "40 ÷ 8 = 5.", "3 × 5 = 15.")),
	}
}

func defineLargerSliceIsMore() item.Misconception {
	buildCharts := func(percentages, totals []int) diagram.Source {
		return chartPair{topic{names: []string{"Walk"}}, groupPairs[1], percentages, totals}.buildCharts(0)
	}
	return item.Misconception{
		ID: LargerSliceIsMore, Name: "Takes a larger slice as more people, across charts", Family: interpretingFamily, Prior: .35, Causes: noWholeCauses,
		ParentDescription: "a larger slice always means more people, so half of 20 is more than a quarter of 100",
		DefaultFeedback:   "The two circles stand for different totals. Work out the number in each sector.",
		ReteachSteps: generator.FormatReteachSteps(
			"two equal paper plates, and 48 counters.",
			"Offer half of a covered plate or a quarter of another. After they choose, uncover 8 counters on the first and 40 on the second.",
			"Count out each share: 4 and 10. A sector tells the share of its own whole. Write each total above its chart, and find the numbers before comparing.",
			"Which is more? Half of 30 or a quarter of 80 (20 beats 15); 10% of 200 or 50% of 40 (equal).",
			"Which is more people: 75% of 20, or 25% of 100? (25 beats 15.)"),
		Examples: generator.ListExamples(
			generator.NewExample("Tariq", "At which school do more children walk?", "At which school do more walk?").WithDiagram(buildCharts([]int{50, 25}, []int{20, 100})).
				WithSteps("At Hill School, half of the children walk.", "At Bay School, a quarter walk.", "!So more children walk at Hill School.").
				WithExplanation("The schools are different sizes.", "A quarter is more than a half.", "Pie charts cannot show how children travel.").
				WithCorrection("Bay School", "50% of 20 = 10, and 25% of 100 = 25.", "More walk at Bay School.").WithOptions("Hill School", "Bay School"),
			generator.NewExample("Ava", "At which school do more children walk?", "At which school do more walk?").WithDiagram(buildCharts([]int{20, 75}, []int{200, 40})).
				WithSteps("!I only need to compare the two sectors.", "75% is more than 20%.", "My answer is Bay School.").
				WithExplanation("Each share must be turned into a number first.", "The two percentages must be added together first.", "The smaller sector is always more.").
				WithCorrection("Hill School", "20% of 200 = 40, and 75% of 40 = 30.", "More walk at Hill School.").WithOptions("Hill School", "Bay School")),
	}
}
