package transformations

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const movementFamily item.Family = "sliding-and-turning-shapes"

func listMovementMisconceptions() []item.Misconception {
	turning := []item.Cause{{Name: "Cannot yet picture a shape as it turns", Prior: .3}}
	plane, triangle := diagram.NewPlane(8).AsFirstQuadrant(), newShape(1, 1, 4, 1, 1, 3)
	return []item.Misconception{{
		ID: CountsStartOfTurn, Name: "Counts both the start and the finish of a full turn", Family: movementFamily, Causes: turning, Prior: .2,
		ParentDescription: "the start and the finish of a full turn are two different matches, so a square matches 5 times",
		DefaultFeedback:   "The start and the finish are the same position. Count it only once.",
		ReteachSteps: generator.FormatReteachSteps(
			"a card square, rectangle and equilateral triangle, each with a dot in one corner.",
			"Turn the square on its outline, counting the start, to get 5. Mark where the dot was for each count. Why are there only 4 marks?",
			"The first and last counts share a mark. Say 0 at the start, and count each fit after that. Stop when the dot is home.",
			"Count the fits in a full turn: the rectangle (2), the triangle (3), the square (4).",
			"How many times does a regular hexagon fit (6)? An answer of 7 counts the start twice.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Tom", "How many times does this design match in one full turn?", "How many times does it match?").WithDiagram(diagram.Rosette{Style: diagram.RosettePinwheel, ArmCount: 4, IsSmall: true}).
				WithSteps("!It matches before I turn it, so that is 1.", "It matches after each of 4 quarter turns.", "That makes 5.").
				WithExplanation("The start is the same position as the finish.", "It only matches after each half turn.", "The finish is a different position from the start.").
				WithCorrection("4", "Count only after you begin to turn.", "It matches 4 times."),
			generator.NewExample("Linh", "How many times does this flower match in one full turn?", "How many times does it match?").WithDiagram(diagram.Rosette{Style: diagram.RosetteFlower, ArmCount: 3, IsSmall: true}).
				WithSteps("I follow the top petal.", "It visits 3 places, and ends at the top.", "!I add 1 for the start, to make 4.").
				WithExplanation("The top has already been counted.", "Linh should add 2.", "The petal visits only 2 places.").
				WithCorrection("3", "The petal can be in 3 different places.", "It matches 3 times."),
		),
	}, {
		ID: ConfusesTurnWithMirror, Name: "Confuses turning with reflecting", Family: movementFamily, Causes: turning, Prior: .3,
		ParentDescription: "a half turn is the same as a mirror image, and a design needs a line of symmetry to match as it turns",
		DefaultFeedback:   "A turn is not a fold. Imagine a tracing that is pinned at the centre, and stays flat.",
		ReteachSteps: generator.FormatReteachSteps(
			"tracing paper, and large letters F, S and A.",
			"Trace F. Give the tracing a half turn, and draw the result. Turn the tracing over from top to bottom, and draw that. Are the two the same?",
			"In a turn, the tracing stays flat, and both left and right and up and down swap. In a reflection it leaves the desk, and only one pair swaps. S matches after a half turn but has no fold; A folds but does not match after a half turn.",
			"Sort the letters into turns, folds or both: N (turns), M (folds), H (both), Z (turns).",
			"A dot is 2 right and 1 up from a centre. Where is it after a half turn (2 left and 1 down)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Ben", "Rotate A a half turn about the dot.", "What are the coordinates of its image?").WithDiagram(plane.WithCentre(newPoint(4, 4)).Plot(7, 6, "A")).
				WithSteps("A is 3 right and 2 up from the dot.", "!A half turn makes that 3 left and 2 up.", "The image is (1, 6).").
				WithExplanation("A half turn also changes up to down.", "A half turn swaps the 3 and the 2.", "A half turn changes up, but not right.").
				WithFormat(answer.CoordinatesFormat).WithCorrection("(1, 2)", "From the dot, go 3 left and 2 down.", "The image is (1, 2)."),
			generator.NewExample("Fatima", "How many times does this design match in one full turn?", "How many times does it match?").WithDiagram(diagram.Rosette{Style: diagram.RosetteFlags, ArmCount: 3, IsSmall: true}).
				WithSteps("No fold makes its halves match.", "!So it cannot match as it turns.", "My answer is 0.").
				WithExplanation("A design can match by turning, with no fold at all.", "It does fold down the middle.", "A design matches only when it has an even number of parts.").
				WithCorrection("3", "Each flag turns into the place of the next.", "It matches 3 times."),
		),
	}, {
		ID: TurnsWrongWay, Name: "Rotates a shape the wrong way", Family: movementFamily, Causes: turning, Prior: .25,
		ParentDescription: "clockwise always means towards the right, so some shapes are turned anticlockwise by mistake",
		DefaultFeedback:   senseFeedback,
		ReteachSteps: generator.FormatReteachSteps(
			"a clock with a second hand, and tracing paper.",
			"Ask whether clockwise means moving right. Watch the second hand pass the 6. Which way is it moving now?",
			"Draw a small clock arrow around the centre before every rotation. Chant the order: up, right, down, left. Put an arrow on the tracing paper, and turn it to the next word.",
			"Give the new direction after a quarter turn: up, clockwise (right); down, clockwise (left); left, anticlockwise (down).",
			"A dot is 3 below a centre. Where is it after a quarter turn clockwise (3 left of the centre)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Hana", "Rotate A a quarter turn clockwise about the dot.", "What are the coordinates of its image?").WithDiagram(plane.WithCentre(newPoint(4, 5)).Plot(4, 2, "A")).
				WithSteps("A is 3 down from the dot.", "!Clockwise takes down to right.", "The image is (7, 5).").
				WithExplanation("A clock hand goes from down to left.", "A quarter turn takes down to up.", "A is 4 down from the dot, and not 3.").
				WithFormat(answer.CoordinatesFormat).WithCorrection("(1, 5)", "From the 6, a clock hand turns to the 9.", "Go 3 left from the dot, to (1, 5)."),
			generator.NewExample("Omar", "Rotate A a quarter turn anticlockwise about the dot.", "What are the coordinates of its image?").WithDiagram(plane.WithCentre(newPoint(3, 4)).Plot(5, 4, "A")).
				WithSteps("!Anticlockwise goes up, right, down, left.", "So 2 right becomes 2 down.", "The image is (3, 2).").
				WithExplanation("That order is clockwise.", "The distance should double.", "Right should become left.").
				WithFormat(answer.CoordinatesFormat).WithCorrection("(3, 6)", "Anticlockwise, right turns into up.", "Go 2 up from the dot, to (3, 6)."),
		),
	}, {
		ID: MeasuresGapBetweenShapes, Name: "Takes the gap between shapes as the translation", Family: movementFamily, Prior: .35,
		ParentDescription: "the size of a slide is the empty gap between the shape and its image, and not how far each corner moves",
		DefaultFeedback:   gapFeedback,
		ReteachSteps: generator.FormatReteachSteps(
			"squared paper, and a card rectangle 3 squares long with a dot in one corner.",
			"Trace the card, and slide it until it just touches its outline. The gap is 0. Has it moved 0 squares?",
			"Slide it again, one square at a time, counting and watching the dot. Draw an arrow from the old dot to the new. Repeat for another corner: the arrows are equal.",
			"Slide the card along its length, and give the gap: 5 right (2), 4 right (1), 7 right (4).",
			"Draw the card and its image with a gap of 3 between their ends. How far has it moved (6)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Zara", "How many squares right has P moved, to reach Q?", "How many squares has it moved?").
				WithDiagram(drawPair(diagram.NewSquaredPaper(10, 4), triangle, triangle.applyTransformation(translation{right.ScaleBy(5)}))).
				WithSteps("P slides to the right.", "!I count from the end of P to the start of Q.", "It has moved 2 squares.").
				WithExplanation("Zara must count between matching corners.", "Zara must count from the start of P to the end of Q.", "P slides to the left.").
				WithCorrection("5", "Follow the right-angled corner of P to the same corner of Q.", "It moves 5 squares."),
			generator.NewExample("Kai", "Translate the triangle 3 up. Where does corner A go?", "What are the coordinates of its image?").WithDiagram(drawOriginal(plane, triangle)).
				WithSteps("!I leave 3 empty squares above the triangle.", "I draw the image above that gap.", "A goes to (1, 6).").
				WithExplanation("Each corner moves 3, whatever the gap.", "The gap should be 4 squares.", "The gap should be below the triangle.").
				WithFormat(answer.CoordinatesFormat).WithCorrection("(1, 4)", "A starts at (1, 1), and 1 + 3 = 4.", "A goes to (1, 4)."),
		),
	}, {
		ID: AnyRegularShapeTessellates, Name: "Expects every regular shape to tessellate", Family: movementFamily, Prior: .35,
		ParentDescription: "any tiles with equal sides will fit together without gaps, whatever their angles",
		DefaultFeedback:   regularFeedback,
		ReteachSteps: generator.FormatReteachSteps(
			"card squares, and regular pentagons, hexagons and octagons, with equal sides.",
			"Ask the children to cover a page with pentagons. Let them try to close the gap after the third.",
			"Write each tile's angle in its corners. Add the angles around one point: three hexagons make 360°, but three pentagons make 324°, and four make 432°.",
			"Predict from the angle, then test: squares at 90° (4 fit), octagons at 135° (2 leave a gap of 90°), two octagons and a square (they fit).",
			"A regular decagon has angles of 144°. Does it tessellate (no: two make 288°, and three make 432°)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Ruby", "Three regular pentagons meet at a point. Each angle is 108°. How big is the gap?", "How many degrees is the gap?").
				WithSteps("All their sides are the same length.", "!So they must fit together exactly.", "The gap is 0°.").
				WithExplanation("The angles decide whether there is a gap.", "A regular pentagon has sides of different lengths.", "Only squares fit exactly.").
				WithCorrection("36", "3 × 108 = 324.", "The gap is 360 − 324 = 36 degrees."),
			generator.NewExample("Dev", "Which tile tessellates on its own: a regular hexagon (120°), a regular octagon (135°), or both?", "Which tessellates on its own?").
				WithSteps("!Every regular shape tessellates.", "Both tiles are regular.", "So both tessellate.").
				WithExplanation("Its angle must divide into 360° exactly.", "Its number of sides must be even.", "Regular shapes never tessellate on their own.").
				WithOptions("the hexagon", "the octagon", "both").WithCorrection("the hexagon", "3 × 120 = 360, but 2 × 135 = 270 and 3 × 135 = 405.", "Only the hexagon tessellates."),
		),
	}}
}
