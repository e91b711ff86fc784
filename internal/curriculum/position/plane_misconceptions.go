package position

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const planeFamily item.Family = "planes-and-space"

func listPlaneMisconceptions() []item.Misconception {
	return []item.Misconception{{
		ID: SubtractsAcrossAxis, Name: "Subtracts distances on opposite sides of an axis", Family: planeFamily, Prior: .3,
		ParentDescription: "the distance from (−3, 2) to (5, 2) is 5 − 3, although the points are on opposite sides of the axis",
		DefaultFeedback:   "The points are on opposite sides of an axis. Go to the axis, and then past it.",
		ReteachSteps: generator.FormatReteachSteps(
			"axes from −6 to 6 and two counters for each pair.",
			"Put counters on (−4, 2) and (4, 2). Work out 4 − 4 = 0, and ask whether the counters are touching.",
			"Slide one counter to the y-axis and count, then on to the other and count again. Draw both arrows. Compare with (1, 2) and (4, 2), which are on the same side, where subtracting does work.",
			"Say \"same side\" or \"opposite sides\" first: (−2, 1) to (5, 1) (7); (3, −4) to (3, 2) (6); (2, 3) to (6, 3) (4).",
			"How far is it from (−5, −1) to (3, −1) (8)? An answer of 2 means that the sign was ignored.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Dev", "How far is it from P(−2, 3) to Q(4, 3)?", "How many units apart are they?").WithDiagram(diagram.NewPlane(5).Plot(-2, 3, "P").Plot(4, 3, "Q")).
				WithSteps("The y-coordinates match, so I look at the x-coordinates.", "!The distance is 4 − 2.", "They are 2 units apart.").
				WithExplanation("P and Q are on opposite sides of the y-axis.", "Dev should add the y-coordinates.", "Dev should subtract the other way round, to get −2.").
				WithCorrection("6", "P is 2 from the y-axis, and Q is 4 past it.", "2 + 4 = 6 units."),
			generator.NewExample("Grace", "How far is it from (1, 5) to (1, −3)?", "How many units apart are they?").
				WithSteps("The first point is 5 above the x-axis.", "The second point is 3 below it.", "!So the distance is 5 − 3 = 2.").
				WithExplanation("The trip has both parts, so they add.", "The second point is 3 above the x-axis.", "The two parts should be multiplied.").
				WithCorrection("8", "Go 5 down to the x-axis, then 3 more.", "5 + 3 = 8 units."),
		),
	}, {
		ID: NumbersQuadrantsClockwise, Name: "Numbers the quadrants clockwise", Family: planeFamily, Prior: .25,
		ParentDescription: "the quadrants are numbered clockwise, so the second is at the bottom right",
		DefaultFeedback:   "The quadrants are numbered anticlockwise, starting at the top right.",
		ReteachSteps: generator.FormatReteachSteps(
			"axes drawn on mini whiteboards.",
			"Ask everyone to mark a point in the second quadrant, then show their boards. Why do we need one agreed order?",
			"Write a large C over the axes, for \"coordinates\". The pen starts at the top right and passes through the quadrants in order. Label each with its number and its signs.",
			"Name the quadrant: (−2, 5) (second); (4, −1) (fourth); (−3, −3) (third).",
			"Write a point in the fourth quadrant (any with a positive x-coordinate and a negative y-coordinate).",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Tariq", "Which quadrant is (3, −2) in?", "Which quadrant is it in?").WithDiagram(diagram.NewPlane(4).Plot(3, -2, "")).
				WithSteps("The point is at the bottom right.", "!I count clockwise from the top right.", "So it is in the second quadrant.").
				WithExplanation("The quadrants are counted anticlockwise.", "The counting starts at the top left.", "The point (3, −2) is really at the bottom left.").
				WithOptions(quadrantNames...).WithCorrection("fourth", "Count top right, top left, bottom left, bottom right.", "It is in the fourth quadrant."),
			generator.NewExample("Nina", "Which of (−4, 1), (4, −1) and (−4, −1) is in the second quadrant?", "Which point is it?").
				WithSteps("!The second quadrant is just below the first.", "There, the point is right of the origin and down.", "So it is (4, −1).").
				WithExplanation("The second quadrant is left of the first.", "The second quadrant is opposite the first, at the bottom left.", "Going down is positive.").
				WithOptions("(−4, 1)", "(4, −1)", "(−4, −1)").WithCorrection("(−4, 1)", "The second quadrant is at the top left.", "Left and up gives (−4, 1)."),
		),
	}, {
		ID: PutsHeightSecond, Name: "Puts the height second in (x, y, z)", Family: planeFamily, Prior: .35,
		ParentDescription: "the second coordinate always means up, even when the z-axis is the one that points up",
		DefaultFeedback:   "Read the letters on the axes. Here the z-axis points up, so the height comes last.",
		ReteachSteps: generator.FormatReteachSteps(
			"a first-quadrant grid, a lump of dough and a straw marked in grid units for each pair.",
			"Hold a grid against the wall and plot (2, 3). Lay it on the desk. The y-coordinate is still 3: is the point 3 above the desk?",
			"With the grid flat, both x and y lie on the desk. Stand the straw on (2, 3), and slide a finger up it: (2, 3, 0), (2, 3, 1), (2, 3, 2). Only the last number changes.",
			"Show each point with the straw, and give its height: (1, 4, 2) (2); (3, 1, 5) (5); (4, 2, 0) (0, on the desk).",
			"Write the point 3 above (5, 1, 2). It is (5, 1, 5); an answer of (5, 4, 2) means that y is still read as up.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Sione", "What are the coordinates (x, y, z) of P?", "What are the coordinates of P?").WithDiagram(diagram.SpaceGrid{}.Plot(triple{4, 1, 3}.toPoint(), "P")).
				WithSteps("P is 4 across, 1 back and 3 up.", "!I write across, then up, then back.", "So P is (4, 3, 1).").
				WithExplanation("The z-axis points up, so the height is last.", "The height is always written first.", "The coordinates go in order from smallest to largest.").
				WithFormat(answer.CoordinatesFormat).WithCorrection("(4, 1, 3)", "The order is across, back, up.", "So P is (4, 1, 3)."),
			generator.NewExample("Lily", "The z-axis points up. A drone at (6, 2, 5) rises 3 units. Where is it now?", "What are its coordinates now?").
				WithSteps("!Going up changes the second number.", "2 + 3 = 5.", "It is at (6, 5, 5).").
				WithExplanation("Going up changes the third number.", "Going up changes all three numbers.", "Going up makes the number smaller.").
				WithFormat(answer.CoordinatesFormat).WithCorrection("(6, 2, 8)", "The height is the z-coordinate: 5 + 3 = 8.", "It is at (6, 2, 8)."),
		),
	}, {
		ID: MeasuresFromBoxCorner, Name: "Gives a solid's lengths as its coordinates", Family: planeFamily, Prior: .25,
		ParentDescription: "the coordinates of a box's corner are its width, depth and height, wherever the box is",
		DefaultFeedback:   "Coordinates are measured from the origin. Where does the box start?",
		ReteachSteps: generator.FormatReteachSteps(
			"a first-quadrant grid and a block of cubes, 3 by 2 by 1, for each pair.",
			"With the block at the origin, name its far top corner: (3, 2, 1). Slide the block away. The lengths are the same, so is the corner still in the same place?",
			"Start the block at (2, 1, 0). Trace from the origin to that corner, and then along the edges. Each coordinate is the start plus the length.",
			"Name the far top corner when the block starts at (1, 1, 0) (4, 3, 1), and at (0, 3, 0) (3, 5, 1).",
			"The block starts at (2, 2, 1). Name its far top corner (5, 4, 2).",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Jarrah", "This box is 3 wide, 2 deep and 4 high. A is at (2, 1, 0). Where is B?", "What are the coordinates of B?").
				WithDiagram(diagram.SpaceGrid{}.WithBox(triple{2, 1, 0}.toPoint(), triple{5, 3, 4}.toPoint()).Plot(triple{2, 1, 0}.toPoint(), "A").Plot(triple{5, 3, 4}.toPoint(), "B")).
				WithSteps("From A, I go 3 right, 2 back and 4 up.", "!Those moves are the coordinates of B.", "So B is (3, 2, 4).").
				WithExplanation("The moves start at A, not at the origin.", "The height should be written second.", "The moves should be taken away from A's coordinates.").
				WithFormat(answer.CoordinatesFormat).WithCorrection("(5, 3, 4)", "Add each move to A: 2 + 3 = 5, 1 + 2 = 3 and 0 + 4 = 4.", "So B is (5, 3, 4)."),
			generator.NewExample("Ava", "A cube has edges of 2 units. Its corner nearest the origin is (1, 3, 1). Where is the opposite corner?", "Where is the opposite corner?").
				WithSteps("!I count from (0, 0, 0).", "I go 2 in each direction.", "The opposite corner is (2, 2, 2).").
				WithExplanation("The cube starts at (1, 3, 1), so count from there.", "Only the height changes between opposite corners.", "Each coordinate should be doubled.").
				WithFormat(answer.CoordinatesFormat).WithCorrection("(3, 5, 3)", "Add 2 to each coordinate of (1, 3, 1).", "The opposite corner is (3, 5, 3)."),
		),
	}}
}
