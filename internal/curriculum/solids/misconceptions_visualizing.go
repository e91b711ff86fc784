package solids

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func listVisualizingMisconceptions() []item.Misconception {
	const family item.Family = "picturing solids"
	foldingCauses := []item.Cause{{Name: "judges a net without folding it", Prior: .3}}
	slicingCauses := []item.Cause{{Name: "does not picture the cut face", Prior: .25}}
	stack := exampleStack.WithDirections()
	return []item.Misconception{{
		ID: AnySixSquares, Name: "Thinks that any six joined squares make a cube", Family: family, Causes: foldingCauses, Prior: .3,
		ParentDescription: "any pattern of six joined squares folds into a cube",
		DefaultFeedback:   "Six squares are not enough. Check that no two fold onto the same face.",
		ReteachSteps: generator.FormatReteachSteps(
			"grid paper with large squares, and scissors.",
			"Cut out a strip of six squares, and ask for a cube. It wraps round and leaves two ends open.",
			"On a cross-shaped net, write “base” on the middle square. Fold one square at a time and write its face on it. A net needs six different names.",
			"Label, then fold to check: four in a row with one on each side (yes), four in a row with two on the same side (no), two rows of three (no).",
			"Can a net of a cube have five squares in a row (no)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Ollie", "Does this pattern fold into a cube?", "Does it fold into a cube?").WithDiagram(diagram.NewSquarePattern(".#...", "#####")).
				WithSteps("A cube has 6 square faces.", "This pattern has 6 squares.", "!So it must fold into a cube.").
				WithExplanation("The two ends of the long row overlap.", "A cube needs 8 squares.", "The pattern has only 5 squares in it altogether.").
				WithOptions("Yes", "No").WithCorrection("No", "Four squares wrap right round, so the fifth lands on the first.", "No, one face is left open."),
			generator.NewExample("Tess", "Does this pattern fold into a cube?", "Does it fold into a cube?").WithDiagram(diagram.NewSquarePattern("#.#.", "####")).
				WithSteps("The row of four wraps round to make the walls.", "!Any two other squares will close the two ends.", "So it makes a cube.").
				WithExplanation("Both of them fold onto the same end.", "A row of four is too short to make all the walls.", "The ends need no squares.").
				WithOptions("Yes", "No").WithCorrection("No", "Both extra squares are on the same side of the row.", "No, the other end stays open."),
		),
	}, {
		ID: FarthestIsOpposite, Name: "Takes the farthest square of a net as the opposite face", Family: family, Causes: foldingCauses, Prior: .3,
		ParentDescription: "squares that are farthest apart on a net end up opposite each other on the cube",
		DefaultFeedback:   "Squares that are far apart can fold round to meet. Fold one square at a time.",
		ReteachSteps: generator.FormatReteachSteps(
			"a strip of four paper squares and a cube net for each pair.",
			"Colour the two end squares of the strip, and predict that they will be opposite. Fold it round: they touch.",
			"Each fold is a quarter turn, so two folds in a line reach the opposite face. Colour the pairs that have one square between them, and fold.",
			"In a row P, Q, R, S, name the face opposite: P (R), Q (S). With T above the row and U below, opposite T (U).",
			"In a row of four squares, which is opposite the last (the second)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Hugo", "This net is folded into a cube. Which face is opposite P?", "Which face is opposite P?").
				WithDiagram(diagram.NewSquarePattern(".#..", "####", ".#..").WithLabels("T", "P", "Q", "R", "S", "U")).
				WithSteps("!Opposite faces are farthest apart on the net.", "S is farthest from P.", "So S is opposite P.").
				WithExplanation("The row folds round, so S touches P.", "Opposite faces are side by side on the net.", "U is farthest from P.").
				WithOptions("Q", "R", "S").WithCorrection("R", "With P as the base, Q is a wall.", "The next square, R, is the top."),
			generator.NewExample("Ivy", "This net is folded into a cube. Which face is opposite S?", "Which face is opposite S?").
				WithDiagram(diagram.NewSquarePattern("#...", "####", "..#.").WithLabels("T", "P", "Q", "R", "S", "U")).
				WithSteps("I hold S still as the base.", "R folds up as a wall.", "!T is farthest away, so it is the top.").
				WithExplanation("The square just past the wall R is the top.", "R itself is the top.", "The top is always the lowest square on the whole net.").
				WithOptions("P", "Q", "T").WithCorrection("Q", "S is the base and R is a wall.", "So Q folds over to be the top."),
		),
	}, {
		ID: SliceMatchesOutline, Name: "Gives the side outline as the cross-section", Family: family, Causes: slicingCauses, Prior: .3,
		ParentDescription: "slicing across a cone gives a triangle, because a cone looks like a triangle",
		DefaultFeedback:   "That is how it looks from the side. Picture looking straight at the cut face.",
		ReteachSteps: generator.FormatReteachSteps(
			"modelling clay, thread and some paint.",
			"Make a cone. Children draw the shape that a level cut will leave. Cut it with the thread, and print the cut face beside their drawings.",
			"Hold the piece side on, and then with the cut towards them. The cross-section is only the face that the thread made.",
			"Predict a cut parallel to the base, then print it: a cylinder (circle), a square pyramid (square), a triangular prism (triangle).",
			"Name a level cut through a hexagonal pyramid (hexagon).",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Zac", "This cylinder is cut parallel to its base. What shape is the cross-section?", "What shape is it?").WithDiagram(cylinder.build().Slice(5)).
				WithSteps("From the side, each piece looks like a rectangle.", "!The cut face has that same shape.", "So it is a rectangle.").
				WithExplanation("The cut face is seen from above.", "Each piece looks like a triangle from the side.", "It has no cut face.").
				WithOptions("rectangle", "circle", "triangle").WithCorrection("circle", "The cut is parallel to the round base.", "So it is a circle."),
			generator.NewExample("Nell", "This square pyramid is cut parallel to its base. What shape is the cross-section?", "What shape is it?").WithDiagram(squarePyramid.build().Slice(4)).
				WithSteps("The cut takes off the top.", "The top piece has sloping triangles.", "!So the cross-section is a triangle.").
				WithExplanation("The cut face is underneath that piece.", "The top piece is round.", "The cut takes off one of the bottom corners.").
				WithOptions("triangle", "square", "circle").WithCorrection("square", "The cut crosses all four sloping faces.", "It is a smaller square."),
		),
	}, {
		ID: SlicesStayEqual, Name: "Thinks that parallel slices are always the same size", Family: family, Causes: slicingCauses, Prior: .2,
		ParentDescription: "parallel slices of any solid match, even those of a cone or a pyramid",
		DefaultFeedback:   "Check whether the solid is equally wide at both cuts.",
		ReteachSteps: generator.FormatReteachSteps(
			"a clay cone, a clay prism and some thread.",
			"Cut three slices from the cone. Ask a child to swap the top slice with the bottom one and rebuild it.",
			"Do the same with the prism: any order works. Lay both sets in rows. Equal slices all the way along are what make a prism.",
			"Same size or shrinking? A box (same), a square pyramid (shrinking), a cylinder (same), a cone (shrinking).",
			"A solid gives pentagons that get smaller. Is it a prism (no)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Rafi", "How does the upper cross-section compare with the lower one?", "What is the upper one like?").WithDiagram(cone.build().Slice(2, 6)).
				WithSteps("Both cuts are parallel to the base.", "Both are circles.", "!So they are the same size.").
				WithExplanation("The cone is narrower at the upper cut.", "The upper one is not a circle.", "The cone is narrower at the lower of the cuts.").
				WithOptions("Smaller", "The same size", "Larger").WithCorrection("Smaller", "The cone narrows to a point.", "So the upper circle is smaller."),
			generator.NewExample("Cleo", "Is this solid a prism?", "Is it a prism?").WithDiagram(squarePyramid.build().Slice(2, 6)).
				WithSteps("Every level slice is a square.", "!Squares all match each other.", "So it is a prism.").
				WithExplanation("These squares differ in size.", "These slices are really all triangles.", "Prisms are round.").
				WithOptions("Yes", "No").WithCorrection("No", "The slices of a prism are all the same size.", "No, these shrink, so it is a pyramid."),
		),
	}, {
		ID: ConfusesViews, Name: "Gives the view from another direction", Family: family, Prior: .3,
		ParentDescription: "the front, side and top of a model can be swapped for one another when drawing a view",
		DefaultFeedback:   "That is the view from another direction. Follow the arrow, and look straight along it.",
		ReteachSteps: generator.FormatReteachSteps(
			"linking cubes, grid paper and a card marked “front”.",
			"Build an L of cubes. Two children draw it at eye level, one from the front and one from the side. Ask why both cannot be the side view.",
			"Move round the table with them. At each stop, say what runs left to right, and draw the tallest tower in each line. Stand up for the top view.",
			"For a block 4 across, 2 deep and 3 high, count the squares in each view: front (12), side (6), top (8).",
			"A row of 5 cubes runs from left to right. How many squares are in its side view (1)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Ned", "How many squares are in the side view?", "How many squares?").WithDiagram(stack).
				WithSteps("!For the side view, I use the faces that point at me.", "The columns have 3, 2 and 1 squares.", "That makes 6 squares.").
				WithExplanation("Those faces make the front view.", "Those faces make the top view.", "Every cube gives one square in every view.").
				WithCorrection("4", "From the side, the front row is 1 high and the back row is 3 high.", "1 + 3 = 4."),
			generator.NewExample("Bree", "How many squares are in the top view?", "How many squares?").WithDiagram(stack).
				WithSteps("I need the view from above.", "!So I draw how high the towers go: 3, 2 and 1.", "That makes 6 squares.").
				WithExplanation("From above, each tower is one square.", "From above, only the tallest tower can be seen.", "The heights are 3, 3 and 3.").
				WithCorrection("5", "There are 3 towers at the back and 2 at the front.", "3 + 2 = 5."),
		),
	}}
}
