package position

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const mapFamily item.Family = "map-directions"

// buildStreet returns one row of landmarks. An empty name leaves its square empty.
func buildStreet(names ...string) diagram.GridMap {
	street := diagram.NewGridMap(len(names), 1)
	for x, name := range names {
		if name != "" {
			street = street.AddLandmark(name, newPoint(x, 0))
		}
	}
	return street
}

// buildCrossroads returns grid with names above, right of, below and left of the square (1, 1).
func buildCrossroads(grid diagram.GridMap, names ...string) diagram.GridMap {
	for index, name := range names {
		grid = grid.AddLandmark(name, newPoint(1, 1).Add(up.RotateBy(index)))
	}
	return grid
}

func listMapMisconceptions() []item.Misconception {
	sides := []item.Cause{{Name: "Left and right are not yet automatic", Prior: .2}}
	room := buildCrossroads(newRoom(3, 3), "bed", "desk", "rug", "sofa")
	town := buildCrossroads(diagram.GridMap{ColumnCount: 3, RowCount: 3, Compass: diagram.NorthArrow}, "hill", "shop", "pond", "farm").AddLandmark("house", newPoint(1, 1))
	island := diagram.GridMap{ColumnCount: 4, RowCount: 3, HasReferences: true}.
		AddLandmark("cave", newPoint(1, 2)).AddLandmark("boat", newPoint(1, 0)).AddLandmark("tent", newPoint(3, 0)).AddLandmark("flag", newPoint(3, 2))
	return []item.Misconception{{
		ID: SwapsLeftAndRight, Name: "Swaps left and right", Family: mapFamily, Causes: sides, Prior: .2,
		ParentDescription: "left is right and right is left, so they look on the wrong side",
		DefaultFeedback:   leftAndRightFeedback,
		ReteachSteps: generator.FormatReteachSteps(
			"a sticker for each child, and three toys in a row.",
			"Everyone faces the toys, shuts their eyes and points left. Open your eyes: can we all be right if we point different ways?",
			"Hold both hands up, palms away: the left one makes an L. Put a sticker on it. Show that a line of a book starts on that side. Name the toy on each side of the middle one.",
			"Sit side by side. Lay out a cup, a pen and a book, in that order. What is left of the pen (the cup)? What is right of the pen (the book)?",
			"Draw a tree, with a sun to its right. Check that the sun is on the side without the sticker.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Mia", "What is just left of the house?", "What is just left of the house?").WithDiagram(buildStreet("tree", "house", "pond", "bus")).
				WithSteps("I find the house.", "!Left is this way: →", "It is the pond.").
				WithExplanation("That arrow points right.", "Left means go up.", "Mia should start at the bus.").
				WithOptions("pond", "tree", "bus").WithCorrection("tree", "Left is this way: ←", "The tree is just left of the house."),
			generator.NewExample("Leo", "Go 2 right. Where does the robot stop?", "Where does the robot stop?").WithDiagram(buildStreet("cave", "tent", "", "well", "boat").WithRobot(newPoint(2, 0), point{})).
				WithSteps("!Right is this way: ←", "I count 2 steps.", "It stops at the cave.").
				WithExplanation("Leo went left, not right.", "Leo took 3 steps.", "Leo did not start at the robot.").
				WithOptions("cave", "well", "boat").WithCorrection("boat", "Right is this way: →", "Take 2 steps. It stops at the boat."),
		),
	}, {
		ID: TurnsAsSeenOnPage, Name: "Uses the page's left and right", Family: mapFamily, Causes: sides, Prior: .3,
		ParentDescription: "left always means the left of the page, even for someone on the map who faces another way",
		DefaultFeedback:   robotSideFeedback,
		ReteachSteps: generator.FormatReteachSteps(
			"a toy figure with a sticker on its left hand, and a plan of the classroom.",
			"Face a child, and both raise your left hands. Ask why the hands are on opposite sides of the room.",
			"Walk the toy up the plan and turn it to its sticker. Walk it down the plan and do the same: it heads the other way. Turn the plan so that the toy walks away from you, and the sides agree again.",
			"The toy faces down the page and turns left: which edge does it face (right)? It faces the right edge and turns left (top).",
			"The toy faces the left edge and turns right (top). An answer of \"right\" means that the page is still in charge.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Ari", "The robot faces the rug. What is on its left?", "What is on the robot's left?").WithDiagram(room.WithRobot(newPoint(1, 1), down)).
				WithSteps("The robot faces down the page.", "!Its left is the left of the page.", "So it is the sofa.").
				WithExplanation("Its left changes when it turns.", "The robot is really facing up the page.", "Its left is behind it.").
				WithOptions("bed", "desk", "sofa").WithCorrection("desk", "Imagine that you face the rug. Your left hand points this way: →", "The desk is on its left."),
			generator.NewExample("Zara", "The robot faces the sofa. It turns right. What does it face now?", "What does it face now?").WithDiagram(room.WithRobot(newPoint(1, 1), left)).
				WithSteps("!Turning right means facing the right of the page.", "The desk is on that side.", "So it faces the desk.").
				WithExplanation("It makes a quarter turn to its own right.", "Turning right means facing the bottom of the page.", "It must take a step first.").
				WithOptions("bed", "desk", "rug").WithCorrection("bed", "Imagine that you face the sofa. Your right hand points this way: ↑", "It turns to face the bed."),
		),
	}, {
		ID: SwapsEastAndWest, Name: "Swaps east and west", Family: mapFamily, Causes: sides, Prior: .25,
		ParentDescription: "east is on the left of a map, and west is on the right",
		DefaultFeedback:   eastAndWestFeedback,
		ReteachSteps: generator.FormatReteachSteps(
			"a map of Australia, and cards marked N, E, S and W.",
			"Ask the children to point to the west of the map. Then find Western Australia. Is it where they pointed?",
			"Face north, and make quarter turns clockwise, placing a card at each: north, east, south, west. On a map with north at the top, W and E spell \"we\".",
			"Use the map. Which way is Perth from Sydney (west)? Queensland from the Northern Territory (east)? Tasmania from Victoria (south)?",
			"Draw an arrow to north, and add the other three points. East must be on the right.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Kai", "What is east of the house?", "What is east of the house?").WithDiagram(town).
				WithSteps("North is at the top.", "!So east is on the left.", "The farm is east of the house.").
				WithExplanation("East is a quarter turn clockwise from north.", "East is opposite north.", "East is at the top of the map, and north is on the right.").
				WithOptions("farm", "pond", "shop").WithCorrection("shop", "Clockwise from the top: north, east, south, west.", "East is on the right, so it is the shop."),
			generator.NewExample("Hana", "In which direction is the farm from the house?", "Which direction is it?").WithDiagram(town).
				WithSteps("I start at the house.", "The farm is to the left of it.", "!Left on this map is east.").
				WithExplanation("With north at the top, left is west.", "Hana should start at the farm.", "Left on this map is south.").
				WithOptions("north", "east", "south", "west").WithCorrection("west", "Across the compass, W is on the left and E is on the right.", "The farm is west of the house."),
		),
	}, {
		ID: CountsStartAsStep, Name: "Counts the starting place as a step", Family: mapFamily, Prior: .25,
		ParentDescription: "the square or point that you start on is step 1, so every move is out by one",
		DefaultFeedback:   "Count the moves, not the places. Say 1 after the first move.",
		ReteachSteps: generator.FormatReteachSteps(
			"hoops or chalk squares in a row, and a counter and squared paper for each pair.",
			"Stand a child in a hoop, and ask for 1 jump. Count \"1\" before they move, and say that they have finished. Did they jump?",
			"Count only when feet land. On paper, draw an arc for each step and number the arcs. Show that 3 steps touch 4 places, because the start is step 0.",
			"On a row of squares numbered from 1: start on 2 and take 3 steps (5). How many steps from 1 to 4 (3)? From 3 to 8 (5)?",
			"How many steps from square 2 to square 6 (4)? An answer of 5 means that the start is still being counted.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Finn", "Go 3 right. Where does the robot stop?", "Where does the robot stop?").WithDiagram(buildStreet("", "tree", "shop", "pond", "flag").WithRobot(point{}, point{})).
				WithSteps("!The robot's square is 1.", "The tree is 2. The shop is 3.", "It stops at the shop.").
				WithExplanation("The robot has not moved yet.", "The robot should go the other way.", "The tree does not count.").
				WithOptions("shop", "pond", "flag").WithCorrection("pond", "The tree is step 1. The shop is step 2.", "Step 3 is the pond."),
			generator.NewExample("Ruby", "How many steps from the tent to the boat?", "How many steps is it?").WithDiagram(buildStreet("tent", "", "", "", "boat")).
				WithSteps("I start at the tent.", "I can see 5 squares.", "!So it is 5 steps.").
				WithExplanation("The first square is not a step.", "There are 6 squares.", "Only the empty squares are steps.").
				WithCorrection("4", "Say 1 when you move off the tent.", "It is 4 steps to the boat."),
		),
	}, {
		ID: CountsRowsFromTop, Name: "Counts a map's rows from the top", Family: mapFamily, Prior: .15,
		ParentDescription: "row 1 is always the top row of a map, as in a book, whatever the labels say",
		DefaultFeedback:   rowFeedback,
		ReteachSteps: generator.FormatReteachSteps(
			"a grid of 4 by 4 squares for each pair, numbered from the bottom, and counters.",
			"Hide a mark under B1. Have a child count rows from the top and lift that square. Slide along its row to the label: why does it say 4?",
			"Put one finger on the letter and one on the number, and slide them until they meet. Show a street directory that is numbered from the top: the same method works, because it reads the labels.",
			"Put counters on A1 (bottom left), D4 (top right) and A4 (top left). A partner checks each by sliding back to the labels.",
			"Name the bottom right square (D1). An answer of D4 means that the rows are still being counted from the top.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Omar", "What is in square B1?", "What is in B1?").WithDiagram(island).
				WithSteps("I find column B.", "!Row 1 is the top row.", "So the cave is in B1.").
				WithExplanation("The label 1 is beside the bottom row.", "The letter B names a row, and not a column.", "Row 1 is the middle row.").
				WithOptions("cave", "boat", "tent").WithCorrection("boat", "Find B, then the row that is labelled 1.", "The boat is in B1."),
			generator.NewExample("Isla", "What is the grid reference of the tent?", "What is its grid reference?").WithDiagram(island).
				WithSteps("The tent is in column D.", "It is in the third row from the top.", "!So it is in D3.").
				WithExplanation("The row's number comes from its label.", "The number must be written before the letter.", "The tent is in column C.").
				WithOptions("C1", "D1", "D3").WithCorrection("D1", "Slide from the tent to the side. Its row is labelled 1.", "The tent is in D1."),
		),
	}}
}
