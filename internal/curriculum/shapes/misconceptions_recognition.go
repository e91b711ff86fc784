package shapes

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

const recognitionFamily item.Family = "Recognising flat shapes"

var matchesTypicalPicture = item.Cause{Name: "Matches a shape to a typical picture, and does not check its parts", Prior: 0.3}

func listRecognitionMisconceptions() []item.Misconception {
	causes := []item.Cause{matchesTypicalPicture}
	ell, arrowhead := polygon{{}, {18, 0}, {18, 7}, {8, 7}, {8, 16}, {0, 16}}, polygon{{}, {10, 6}, {20, 0}, {10, 17}}
	slice := curvedShape{newRegular(3), []int{0}}
	return []item.Misconception{{
		ID: renamesTiltedShape, Name: "Renames a shape when it is tilted", Family: recognitionFamily, Causes: causes, Prior: 0.3,
		ParentDescription: "a shape becomes a different one when it is turned, so that a square on its corner is no longer a square",
		DefaultFeedback:   "Turning a shape does not change its name. Check its sides and corners.",
		ReteachSteps: generator.FormatReteachSteps("a card square, rectangle and triangle for each pair.",
			"Hold up the square and turn it very slowly. Ask pupils to call stop when it is no longer a square, then ask what you cut off or added.",
			"Check the four equal sides and the square corners in each position. A name comes from sides and corners, and turning changes neither. You keep your name when you lie down.",
			"One child drops a shape on the desk and traces it as it lands. The other names it and says why (square: four equal sides and square corners).",
			"Draw a square standing on one corner. Name it (a square)."),
		Examples: generator.ListExamples(
			generator.NewExample("Mia", "Is this a square?", "Is it a square?").WithDiagram(newRegular(4).drawMarked().WithRotation(45)).
				WithSteps("It has 4 equal sides.", "!A square must sit flat.", "So it is not a square.").
				WithExplanation("A square can be turned.", "A square has 5 sides.", "Its sides are not all equal.").
				WithCorrection("Yes", "It has 4 equal sides and square corners. It is a square.").WithOptions("Yes", "No"),
			generator.NewExample("Omar", "Is this a rectangle?", "Is it a rectangle?").WithDiagram(newParallelogram(20, 9, 90).drawMarked().WithRotation(35)).
				WithSteps("!It is leaning, so its corners have changed.", "So it is not a rectangle.").
				WithExplanation("Its corners are still square.", "It is too long.", "A rectangle has 4 equal sides.").
				WithCorrection("Yes", "It has 4 square corners. It is a rectangle.").WithOptions("Yes", "No")),
	}, {
		ID: judgesByLook, Name: "Names a shape by its overall look", Family: recognitionFamily, Causes: causes, Prior: 0.3,
		ParentDescription: "a triangle or a hexagon has to look like the neat one on a poster, and that anything close to that picture counts",
		DefaultFeedback:   "Do not go by its look. Count its straight sides.",
		ReteachSteps: generator.FormatReteachSteps("a loop of string for each group, and a paper pizza slice.",
			"Three children pull the loop into a neat triangle. One walks away to make it long and thin. Ask which corner or side has gone.",
			"Agree on the test: 3 straight sides, closed. The thin shape passes it. The pizza slice looks right but fails, because one side is curved.",
			"Make the strangest shape that you can with 5 corners (still a pentagon), then with 6 (still a hexagon).",
			"Draw an L shape. Count its sides and name it (6, a hexagon)."),
		Examples: generator.ListExamples(
			generator.NewExample("Leo", "Is this a hexagon?", "Is it a hexagon?").WithDiagram(ell.buildGeometry().WithSummary(plainSummary)).
				WithSteps("It has 6 straight sides.", "!But a hexagon must look neat and even.", "So it is not a hexagon.").
				WithExplanation("Any shape with 6 straight sides is a hexagon.", "A hexagon has 5 sides.", "He counted wrongly. This shape has 8 straight sides.").
				WithCorrection("Yes", "It has 6 straight sides, so it is a hexagon.").WithOptions("Yes", "No"),
			generator.NewExample("Ruby", "Is this a triangle?", "Is it a triangle?").WithDiagram(slice.addDescription(slice.buildGeometry())).
				WithSteps("!It has a point on top, so I do not check the sides.", "It is a triangle.").
				WithExplanation("One side is curved.", "It has 4 corners.", "Its point should be at the bottom.").
				WithCorrection("No", "A triangle has 3 straight sides. This has only 2.").WithOptions("Yes", "No")),
	}, {
		ID: skipsInwardCorners, Name: "Skips corners that point inwards", Family: recognitionFamily, Causes: causes, Prior: 0.25,
		ParentDescription: "only the points that stick out of a shape are corners",
		DefaultFeedback:   "Corners can point in, too. Count those as well.",
		ReteachSteps: generator.FormatReteachSteps("craft sticks and small balls of dough.",
			"Build an L from 6 sticks, and count only 5 corners. Hand out 5 balls of dough, and ask pupils to make it hold together.",
			"A corner is anywhere that two sides meet. Drive a toy car round the edge: it has to turn at the inward corner too. There are as many corners as sides.",
			"Build each shape and count the dough: an arrowhead (4), an arrow (7), a five-pointed star (10).",
			"Draw the outline of a T. How many corners? (8). An answer of 6 skips the inward ones."),
		Examples: generator.ListExamples(
			generator.NewExample("Ben", "How many corners?", "How many corners?").WithDiagram(arrowhead.buildGeometry().WithSummary(plainSummary)).
				WithSteps("!I count only the sharp points.", "It has 3 corners.").
				WithExplanation("One corner points in.", "He counted one twice.", "Points are not corners.").
				WithCorrection("4", "3 corners point out, and 1 points in. That makes 4."),
			generator.NewExample("Zara", "How many corners?", "How many corners?").WithDiagram(ell.buildGeometry().WithSummary(plainSummary)).
				WithSteps("5 corners stick out.", "!The dent does not count.", "It has 5 corners.").
				WithExplanation("Two sides meet at the dent.", "The dent counts as 2 more corners.", "Only 4 stick out.").
				WithCorrection("6", "5 corners point out, and 1 points in. That makes 6.")),
	}, {
		ID: needsEqualParallels, Name: "Thinks parallel sides must be the same length", Family: recognitionFamily, Causes: causes, Prior: 0.25,
		ParentDescription: "two sides are parallel only if they are the same length, like those of a door",
		DefaultFeedback:   "A long side and a short side can be parallel. See whether they stay the same distance apart.",
		ReteachSteps: generator.FormatReteachSteps("lined paper, straws and scissors.",
			"Lay two straws on ruled lines and agree that they are parallel. Snip one shorter, and ask whether they will now bump into each other.",
			"Parallel is about direction. Slide a counter between the straws: the gap never changes. Join their ends to make a shape with just one parallel pair.",
			"Draw on the ruled lines: a shape with one pair of parallel sides (a trapezium), two pairs (a parallelogram), and none (a triangle).",
			"Draw a roof shape with a short level top and a long level base. How many parallel pairs? (1)."),
		Examples: generator.ListExamples(
			generator.NewExample("Kai", "How many pairs of parallel sides?", "How many pairs?").WithDiagram(newTrapezium(24, 9, 60, 50).buildGeometry()).
				WithSteps("The top is shorter than the base.", "!So they are not parallel.", "There are no pairs.").
				WithExplanation("Their lengths do not matter.", "The top is longer.", "The sloping sides are the parallel ones.").
				WithCorrection("1", "The top and the base stay the same distance apart. That is 1 pair."),
			generator.NewExample("Isla", "Are the thick sides parallel?", "Are they parallel?").WithDiagram(newTrapezium(22, 9, 90, 45).buildGeometry().HighlightSides("AB", "CD").WithRotation(90)).
				WithSteps("!I check whether they are the same length.", "They are not, so they are not parallel.").
				WithExplanation("She should check the gap between them.", "They are the same length.", "Upright sides can never be parallel to each other.").
				WithCorrection("Yes", "The gap stays the same, so they are parallel.").WithOptions("Yes", "No")),
	}, {
		ID: countsJoinedSides, Name: "Adds the sides of joined shapes", Family: recognitionFamily, Prior: 0.25,
		ParentDescription: "joining a square and a triangle makes a shape with 4 + 3 sides",
		DefaultFeedback:   "Trace round the outside only. The sides that touch are inside the new shape.",
		ReteachSteps: generator.FormatReteachSteps("pattern blocks or card shapes, and paper.",
			"Push two squares together and claim that they make a shape with 8 sides. Trace round them, lift them off and name the drawing.",
			"Put a sticker on each side before joining. Two stickers vanish into the join, and sides that line up become one. Count on the traced outline.",
			"Predict, then trace: two equal triangles (4 sides), a square and a triangle (5), two hexagons (10).",
			"Join three squares in a row. How many sides? (4)."),
		Examples: generator.ListExamples(
			generator.NewExample("Finn", "Two triangles are joined. How many sides has the new shape?", "How many sides?").WithDiagram(joinPieces(triangle, triangle).figure).
				WithSteps("Each triangle has 3 sides.", "!So the new shape has 3 + 3 sides.", "It has 6 sides.").
				WithExplanation("Two of those sides are hidden in the join.", "He should multiply 3 by 3.", "Joining two triangles always makes another triangle.").
				WithCorrection("4", "Trace round the outside. There are 4 sides."),
			generator.NewExample("Hana", "Two squares are joined. How many sides has the new shape?", "How many sides?").WithDiagram(joinPieces(square, square).figure).
				WithSteps("!I count every side of both squares.", "4 + 4 = 8.", "It has 8 sides.").
				WithExplanation("Only the outline of the new shape counts.", "She should take away just 1 for the join.", "A square has 3 sides.").
				WithCorrection("4", "The outline is a rectangle, which has 4 sides.")),
	}}
}
