package datadisplays

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const readingFamily item.Family = "reading counts from data displays"

var (
	oneForOneCauses    = []item.Cause{{Name: "counts each mark on a display as one", Prior: .25}}
	firstReadingCauses = []item.Cause{{Name: "answers with the first number that a display gives", Prior: .2}}
)

func defineBundleNotFive() item.Misconception {
	return item.Misconception{
		ID: BundleNotFive, Name: "Counts a tally bundle as 4 or as 1", Family: readingFamily, Prior: .2, Causes: oneForOneCauses,
		ParentDescription: "a bundle of tally marks is worth 4, because the line across does not count, or is worth just 1",
		DefaultFeedback:   bundleFeedback,
		ReteachSteps: generator.FormatReteachSteps(
			"craft sticks and counters.",
			"Lay one stick for each of 5 counters, with the fifth across the others. Count only the upright sticks. Where has the last counter's stick gone?",
			"Pull the bundle apart and count five sticks, then rebuild it. Match it to a hand: four fingers, with the thumb across. Count bundles in fives, then count on.",
			"One builds a tally and the other counts it: a bundle and 2 sticks (7), two bundles (10), two bundles and 3 sticks (13).",
			"A bundle and 4 marks (9). An answer of 8 leaves out the line across."),
		Examples: generator.ListExamples(
			generator.NewExample("Mia", "How many cats?", "How many cats?").WithDiagram(diagram.NewTallyTable("Pet", []string{"Cats", "Fish"}, []int{7, 3}).WithIcons()).
				WithSteps("I find the cats.", "!The bundle is 4.", "I count on: 5, 6.").
				WithExplanation("A bundle is 5.", "A bundle is 10.", "A bundle is 1.").
				WithCorrection("7", "The line across is a mark too.", "Count 5, 6, 7."),
			generator.NewExample("Ben", "How many stars?", "How many stars?").WithDiagram(diagram.NewTallyTable("Shape", []string{"Stars", "Hearts"}, []int{11, 4}).WithIcons()).
				WithSteps("!I count each bundle as 1.", "I count 1, 2, 3.", "There are 3 stars.").
				WithExplanation("Each bundle has 5 marks.", "Each bundle has only 4 marks.", "Bundles do not count.").
				WithCorrection("11", "Count the bundles in fives.", "Count 5, 10, 11.")),
	}
}

func defineMoreIsLargerCount() item.Misconception {
	return item.Misconception{
		ID: MoreIsLargerCount, Name: "Answers “how many more” with the larger count", Family: readingFamily, Prior: .3, Causes: firstReadingCauses,
		ParentDescription: "“how many more” on a graph asks for the larger number, not the gap between the two",
		DefaultFeedback:   "That is the whole of the larger one. Find the gap between the two.",
		ReteachSteps: generator.FormatReteachSteps(
			"linking cubes in two colours.",
			"Give one pupil 7 cubes and another 6. Say that the first has 7 more, and give the second 7 extra to make it fair. Is it fair now?",
			"Stand towers of 7 and 4 side by side. Snap off the part that sticks up: only those 3 are more. On a graph, lay a ruler across the shorter column and count up from it.",
			"Build, match and snap: 8 and 5 (3), 9 and 2 (7), 6 and 6 (0).",
			"A graph shows 9 cats and 5 birds. How many more cats? (4). An answer of 9 is the whole column."),
		Examples: generator.ListExamples(
			generator.NewExample("Lily", "How many more apples than pears?", "How many more apples?").WithDiagram(diagram.NewPictograph("Our fruit", []string{"Apples", "Pears"}, []int{6, 4})).
				WithSteps("There are 6 apples.", "There are 4 pears.", "!So there are 6 more apples.").
				WithExplanation("Only the extra apples are more.", "The two rows should be added up.", "There are more pears.").
				WithCorrection("2", "4 apples match the 4 pears.", "6 − 4 = 2 more."),
			generator.NewExample("Tom", "How many more cars than boats?", "How many more cars?").
				WithDiagram(diagram.NewColumnGraph("Our toys", diagram.NewGraphAxis("", 8, 1), []string{"Cars", "Boats"}, []int{8, 3})).
				WithSteps("Cars is taller.", "!I only need to read that one.", "My answer is 8.").
				WithExplanation("Read both, then find the gap.", "Read only the shorter one.", "Read both, then add them together.").
				WithCorrection("5", "There are 8 cars and 3 boats.", "8 − 3 = 5 more.")),
	}
}

func defineCountsCategories() item.Misconception {
	return item.Misconception{
		ID: CountsCategories, Name: "Counts the rows or columns, not what is in them", Family: readingFamily, Prior: .12, Causes: oneForOneCauses,
		ParentDescription: "a table with three rows shows three people, however many are counted in each row",
		DefaultFeedback:   "That is how many groups there are. Add the counts in the groups.",
		ReteachSteps: generator.FormatReteachSteps(
			"three hoops, with a label for each.",
			"Pupils stand in the hoop of the fruit they like best. Count the hoops, and announce that 3 children voted. Is that everyone?",
			"Write each hoop as a row of a table, with its count. A row names a group, and its number tells how many are inside. Add the numbers, and check by counting heads.",
			"Say how many groups, then how many children: 4, 2 and 5 (3 groups, 11 children); 6 and 6 (2 groups, 12 children).",
			"A table has rows of 3, 5, 1 and 4. How many children? (13). An answer of 4 counts the rows."),
		Examples: generator.ListExamples(
			generator.NewExample("Kirra", "How many pets altogether?", "How many pets?").WithDiagram(diagram.NewPictograph("Our pets", []string{"Cats", "Fish", "Birds"}, []int{4, 2, 3})).
				WithSteps("I see cats, fish and birds.", "That is 3 rows.", "!So there are 3 pets.").
				WithExplanation("Each row has several pets.", "Only the longest row counts.", "There are 4 rows.").
				WithCorrection("9", "Count each row: 4, 2 and 3.", "4 + 2 + 3 = 9."),
			generator.NewExample("Sam", "How many toys altogether?", "How many toys?").WithDiagram(diagram.NewPictograph("Our toys", []string{"Kites", "Balls"}, []int{5, 3})).
				WithSteps("!I count one for each row.", "Kites is 1. Balls is 2.", "There are 2 toys.").
				WithExplanation("Count every picture.", "Count only the top row.", "Count the gap.").
				WithCorrection("8", "There are 5 kites and 3 balls.", "5 + 3 = 8.")),
	}
}

func defineIgnoresKey() item.Misconception {
	graph := diagram.NewPictograph("Votes for captain", []string{"Ava", "Dev"}, []int{12, 20}).WithKey("star", 4, "votes")
	return item.Misconception{
		ID: IgnoresKey, Name: "Counts each picture as one, whatever the key", Family: readingFamily, Prior: .3, Causes: oneForOneCauses,
		ParentDescription: "one picture in a graph is always one thing, even when the key says that it stands for 4",
		DefaultFeedback:   "That counts the pictures. Read the key to see what each one stands for.",
		ReteachSteps: generator.FormatReteachSteps(
			"counters and paper cups.",
			"Put 4 counters in each of 3 cups, and draw a circle for each cup. Say that the drawing shows 3 counters. Tip them out.",
			"Write the key: one circle stands for 4 counters. Write 4 inside each circle and count 4, 8, 12. Always ring the key before reading a row.",
			"Each star is 5: read 3 stars (15) and 6 stars (30). Then draw 20 (4 stars).",
			"Each circle is 10. What do 4 circles show? (40). An answer of 4 ignores the key."),
		Examples: generator.ListExamples(
			generator.NewExample("Nina", "How many votes did Ava get?", "How many votes did Ava get?").WithDiagram(graph).
				WithSteps("I find Ava's row.", "It has 3 stars.", "!So Ava got 3 votes.").
				WithExplanation("Each star stands for 4 votes.", "The 4 in the key must be added to 3.", "Ava's row has 4 stars.").
				WithCorrection("12", "The key says that a star is 4 votes.", "3 × 4 = 12."),
			generator.NewExample("Eli", "How many more votes did Dev get than Ava?", "How many more votes?").WithDiagram(graph).
				WithSteps("Dev has 2 more stars than Ava.", "!Each star is one vote.", "Dev got 2 more votes.").
				WithExplanation("The key says that a star is 4 votes.", "Dev has 5 more stars than Ava.", "The two rows of stars should be added together.").
				WithCorrection("8", "The 2 extra stars are 4 votes each.", "2 × 4 = 8.")),
	}
}

func defineRoundsPartPicture() item.Misconception {
	graph := diagram.NewPictograph("Books read", []string{"Mei", "Luca"}, []int{10, 14}).WithKey(diagram.CircleIcon, 4, "books")
	return item.Misconception{
		ID: RoundsPartPicture, Name: "Counts a part picture as whole, or as nothing", Family: readingFamily, Prior: .2, Causes: oneForOneCauses,
		ParentDescription: "half a picture in a graph is worth the same as a whole one, or is worth nothing",
		DefaultFeedback:   "Look at the last picture. Part of a picture stands for that part of the key's number.",
		ReteachSteps: generator.FormatReteachSteps(
			"paper circles, scissors and counters.",
			"One circle stands for 4. Show rows of 2, 2 and a half, and 3 circles. If the half is worth 4 or nothing, two of these rows are equal. Are they?",
			"Put 4 counters on a circle, and cut it in half: each half carries 2. Cut again: a quarter carries 1. Read the whole circles first, then add the part.",
			"Each circle is 8: read one and a half (12), two and a quarter (18), three and a half (28).",
			"Each star is 10. What do 2 and a half stars show? (25). Look for 20 or 30."),
		Examples: generator.ListExamples(
			generator.NewExample("Jack", "How many books did Mei read?", "How many books did Mei read?").WithDiagram(graph).
				WithSteps("Each circle is 4 books.", "!Mei has 3 circles.", "3 × 4 = 12 books.").
				WithExplanation("The last one is half a circle, worth 2.", "The last one is worth nothing.", "The last one is half a circle, worth half a book.").
				WithCorrection("10", "Two whole circles are 8, and half a circle is 2.", "8 + 2 = 10."),
			generator.NewExample("Grace", "How many books did Luca read?", "How many books did Luca read?").WithDiagram(graph).
				WithSteps("Luca has 3 whole circles.", "3 × 4 = 12.", "!The half does not count, so it is 12.").
				WithExplanation("Half a circle stands for half of 4.", "Half a circle stands for another 4 books.", "Half a circle stands for 1.").
				WithCorrection("14", "Half of 4 is 2.", "12 + 2 = 14.")),
	}
}

func defineSpacesAreOnes() item.Misconception {
	graph := diagram.NewColumnGraph("Cans collected", diagram.NewGraphAxis("Cans", 30, 5).LabelEvery(2), []string{"Ava", "Dev", "Linh"}, []int{15, 25, 10})
	return item.Misconception{
		ID: SpacesAreOnes, Name: "Counts grid lines instead of reading the scale", Family: readingFamily, Prior: .25, Causes: oneForOneCauses,
		ParentDescription: "each line on a graph is worth 1, so a column three lines high shows 3 even when the scale goes up in fives",
		DefaultFeedback:   "Each space is worth more than one. Use the labels to work out how much.",
		ReteachSteps: generator.FormatReteachSteps(
			"a scale labelled 0, 10, 20, with one line between the labels.",
			"Count up the lines in ones from 0, touching each. You say 2 at the line labelled 10. Which is wrong, the count or the label?",
			"Two spaces make 10, so each is 5. Test it by counting 5, 10, 15, 20: the count lands on every label. Pencil in the missing numbers before reading a column.",
			"Find one space: 0 to 20 in 2 spaces (10); 0 to 10 in 5 spaces (2); 0 to 100 in 4 spaces (25).",
			"A column is one line above 30, and the next line is 40. What does it show? (35). Look for 31."),
		Examples: generator.ListExamples(
			generator.NewExample("Ari", "How many cans did Ava collect?", "How many cans did Ava collect?").WithDiagram(graph).
				WithSteps("I find Ava's column.", "It is 3 spaces tall.", "!So Ava collected 3 cans.").
				WithExplanation("Each space is worth 5 cans.", "Each space is worth 10 cans.", "It is 4 spaces tall.").
				WithCorrection("15", "Two spaces make 10, so each is 5.", "3 × 5 = 15."),
			generator.NewExample("Chloe", "How many cans did Dev collect?", "How many cans did Dev collect?").WithDiagram(graph).
				WithSteps("Dev's column is one space above 20.", "!One space is 1 can.", "Dev collected 21 cans.").
				WithExplanation("Two spaces make 10, so one is 5.", "Two spaces make 10, so one is 2.", "Always use the nearest label.").
				WithCorrection("25", "The line is halfway between 20 and 30.", "20 + 5 = 25.")),
	}
}

func defineLeafWithoutStem() item.Misconception {
	plot := diagram.NewStemPlot("Points scored", "points", 25, []int{13, 19, 22, 26, 28, 31, 35})
	return item.Misconception{
		ID: LeafWithoutStem, Name: "Reads a leaf without its stem", Family: readingFamily, Prior: .25, Causes: firstReadingCauses,
		ParentDescription: "a leaf in a stem-and-leaf plot is a whole value, so leaf 6 on stem 2 means 6, not 26",
		DefaultFeedback:   "A leaf is only the last digit. Put it with its stem, as the key shows.",
		ReteachSteps: generator.FormatReteachSteps(
			"two-digit numbers on cards, and scissors.",
			"Plot the ages 23, 27, 31, 34 and 42. Read the middle leaf, and announce that the median age is 1. Is anyone here a baby?",
			"Cut each card between its digits. Pile equal tens as one stem, and line up the ones as leaves. To read a leaf, slide it back beside its stem.",
			"Read each row aloud: stem 3 with 0, 4, 4 (30, 34, 34); stem 12 with 5, 8 (125, 128).",
			"The last row is stem 5 with leaves 1 and 6. What is the highest value? (56). Look for 6."),
		Examples: generator.ListExamples(
			generator.NewExample("Linh", "Find the median.", "What is the median?").WithDiagram(plot).
				WithSteps("There are 7 leaves.", "The middle one is the fourth.", "!That leaf is 6, so the median is 6.").
				WithExplanation("Leaf 6 on stem 2 means 26.", "Leaf 6 on stem 2 means 62.", "The median is the middle stem.").
				WithCorrection("26", "The fourth leaf is on stem 2.", "So the median is 26."),
			generator.NewExample("Sione", "Find the range.", "What is the range?").WithDiagram(plot).
				WithSteps("!The lowest value is 3, and the highest is 5.", "5 − 3 = 2.", "The range is 2.").
				WithExplanation("Those are leaves. The values are 13 and 35.", "The lowest leaf is 1, and the highest leaf is 9.", "The range uses only the stems.").
				WithCorrection("22", "Put each leaf with its stem: 13 and 35.", "35 − 13 = 22.")),
	}
}
