package transformations

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const mirrorFamily item.Family = "mirror-lines"

func listMirrorMisconceptions() []item.Misconception {
	folding := []item.Cause{{Name: "Does not picture a reflection as a fold", Prior: .25}}
	upright := []item.Cause{{Name: "Expects a mirror line to be upright or level", Prior: .3}}
	rectangle, parallelogram := centredShape{newShape(-3, -1, 3, -1, 3, 1, -3, 1)}, centredShape{newShape(-3, -2, 1, -2, 3, 2, -1, 2)}
	square, corner := centredShape{newShape(-2, -2, 2, -2, 2, 2, -2, 2)}, centredShape{newShape(-2, -2, 2, -2, -2, 2)}
	plane := diagram.NewPlane(8).AsFirstQuadrant()
	return []item.Misconception{{
		ID: AnyHalvingIsMirror, Name: "Takes any line that halves a shape as a line of symmetry", Family: mirrorFamily, Causes: folding, Prior: .35,
		ParentDescription: "any line that cuts a shape into two equal halves is a line of symmetry, so a rectangle has 4",
		DefaultFeedback:   halvingFeedback,
		ReteachSteps: generator.FormatReteachSteps(
			"a paper rectangle, square and parallelogram for each pair, and scissors.",
			"Vote on whether a rectangle's diagonal is a line of symmetry. Then fold along it, and look at the corners that stick out.",
			"Cut along the fold. The halves match, but only after one is turned around. A line of symmetry needs them to match by folding alone. Fold the square along its diagonal, and ask why that works.",
			"Predict, then fold: the rectangle (2 lines), the square (4), the parallelogram (0).",
			"Draw every line of symmetry on a picture of a door (2). Any diagonal means that halving is still the test.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Chloe", "How many lines of symmetry does this rectangle have?", "How many lines of symmetry does it have?").WithDiagram(rectangle.buildPlane()).
				WithSteps("One goes down the middle, and one goes across.", "!The 2 diagonals halve it, so they count too.", "That makes 4.").
				WithExplanation("Folded on a diagonal, the corners stick out.", "The diagonals do not cut it into equal halves.", "Only one diagonal counts.").
				WithCorrection("2", "Only the folds down and across the middle make the halves match.", "It has 2 lines of symmetry."),
			generator.NewExample("Noah", "How many lines of symmetry does this parallelogram have?", "How many lines of symmetry does it have?").WithDiagram(parallelogram.buildPlane()).
				WithSteps("!I look for lines that make two equal triangles.", "Both diagonals do that.", "So it has 2.").
				WithExplanation("The halves must match when they are folded.", "Noah missed the lines that go through the middles of the sides.", "The triangles are different sizes.").
				WithCorrection("0", "Every fold leaves a corner sticking out.", "It has 0 lines of symmetry."),
		),
	}, {
		ID: MissesSlopingMirrors, Name: "Misses sloping lines of symmetry", Family: mirrorFamily, Causes: upright, Prior: .3,
		ParentDescription: "a line of symmetry can only go straight up or straight across, so a square has 2",
		DefaultFeedback:   slopingFeedback,
		ReteachSteps: generator.FormatReteachSteps(
			"a paper square and a paper equilateral triangle for each pair.",
			"Draw the square's upright and level lines of symmetry. Stand it on a corner, and look again: there is a new upright one. Did turning the paper change the shape?",
			"Turn each shape slowly. Stop whenever a corner or the middle of a side is at the top, and fold. Draw along every crease, then lay the shape level again to see the lines slope.",
			"Count by turning and folding: the square (4), the triangle (3), half of the square cut corner to corner (1).",
			"Draw the lines of symmetry of a five-pointed star (5). Only one means that sloping lines are still missed.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Eli", "How many lines of symmetry does this square have?", "How many lines of symmetry does it have?").WithDiagram(square.buildPlane()).
				WithSteps("It folds left to right.", "It folds top to bottom.", "!There are no other folds, so it has 2.").
				WithExplanation("It also folds corner to corner.", "It does not fold top to bottom.", "Each line should be counted twice.").
				WithCorrection("4", "Both diagonal folds make the halves match too.", "2 + 2 = 4 lines of symmetry."),
			generator.NewExample("Priya", "How many lines of symmetry does this triangle have?", "How many lines of symmetry does it have?").WithDiagram(corner.buildPlane()).
				WithSteps("!I only need to try upright and level folds.", "Neither of those matches.", "So it has 0.").
				WithExplanation("A line of symmetry can slope.", "The upright fold does match.", "Every triangle has 3 lines.").
				WithCorrection("1", "Fold from the right angle to the middle of the longest side.", "The halves match, so it has 1 line of symmetry."),
		),
	}, {
		ID: SlidesInsteadOfReflecting, Name: "Slides a shape instead of reflecting it", Family: mirrorFamily, Causes: folding, Prior: .25,
		ParentDescription: "reflecting a shape means copying it on the other side of the line, facing the same way",
		DefaultFeedback:   slideFeedback,
		ReteachSteps: generator.FormatReteachSteps(
			"small mirrors, and squared paper.",
			"Write b on one side of a line, and copy b on the other. Stand a mirror on the line. Which letter is in the mirror?",
			"Take one corner at a time. Count its squares to the line, and count the same beyond it. Near stays near, and far stays far, so the shape turns over by itself.",
			"Reflect in an upright line, then check with the mirror: p (q), an arrow that points at the line (it still points at the line), the letter F (its arms point the other way).",
			"Reflect a flag that flies away from the line. Its image must also fly away from the line.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Luca", "Reflect the triangle in the mirror line. Where does corner A go?", "What are the coordinates of its image?").
				WithDiagram(drawOriginal(plane.AddMirror(newPoint(4, 0), up, ""), newShape(1, 2, 3, 2, 3, 5))).
				WithSteps("The image goes on the right of the line.", "!A is the left corner, so it is still the left corner.", "A goes to (5, 2).").
				WithExplanation("A is furthest from the line, and must stay furthest.", "The image should go above the triangle.", "A corner at the bottom of the shape has to move to the top.").
				WithFormat(answer.CoordinatesFormat).WithCorrection("(7, 2)", "A is 3 squares left of the line.", "Go 3 squares right of the line, to (7, 2)."),
			generator.NewExample("Mei", "The dashed line is a line of symmetry. Which square matches A2?", "Which square matches A2?").
				WithDiagram(diagram.GridMap{ColumnCount: 6, RowCount: 3, HasReferences: true, Mirror: newPoint(3, 0)}.ShadeSquares(diagram.Primary, newPoint(0, 1))).
				WithSteps("!I count from the left of each half.", "A2 is first in its half.", "So D2 matches it.").
				WithExplanation("Count from the line, on both sides.", "Count from the right of each half.", "The match is in another row.").
				WithOptions("D2", "E2", "F2").WithCorrection("F2", "A2 is the third square from the line.", "The third square on the other side is F2."),
		),
	}, {
		ID: ReflectsStraightAcross, Name: "Reflects straight across a sloping mirror", Family: mirrorFamily, Causes: upright, Prior: .4,
		ParentDescription: "a reflection always goes straight across the page, even when the mirror line slopes",
		DefaultFeedback:   "This mirror line slopes. Turn the page until it is upright, and check where the image goes.",
		ReteachSteps: generator.FormatReteachSteps(
			"squared paper with a diagonal line, and felt pens.",
			"Draw a heavy dot, and mark its image straight across the line. Fold along the line, and hold the paper to the light. Do the dots meet?",
			"Mark where the dot really lands. Turn the page until the line is upright: now it looks like any reflection. Turn it back, and trace the path: across to the line, then the same distance up or down.",
			"The mirror line goes through (0, 0) and (5, 5). Reflect (1, 3) (3, 1), (0, 4) (4, 0) and (5, 2) (2, 5).",
			"Reflect (2, 4) in the same line (4, 2). An answer of (6, 4) went straight across.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Sam", "Reflect A in the mirror line.", "What are the coordinates of its image?").WithDiagram(plane.AddMirror(point{}, newPoint(1, 1), "").Plot(2, 5, "A")).
				WithSteps("From A, it is 3 squares right to the line.", "!I go 3 more squares right.", "The image is (8, 5).").
				WithExplanation("At a sloping mirror, the path turns a corner.", "It is 4 squares to the line.", "The image should be twice as far from the line as A is.").
				WithFormat(answer.CoordinatesFormat).WithCorrection("(5, 2)", "Go 3 right to the line, then 3 down.", "The image is (5, 2)."),
			generator.NewExample("Kirra", "Reflect B in the mirror line.", "What are the coordinates of its image?").WithDiagram(plane.AddMirror(newPoint(0, 8), newPoint(1, -1), "").Plot(3, 3, "B")).
				WithSteps("!A reflection stays at the same height.", "The line is 2 squares right of B, so I go 4.", "The image is (7, 3).").
				WithExplanation("That is only true for an upright mirror line.", "The line is 3 squares right of B.", "Kirra should stop at the line.").
				WithFormat(answer.CoordinatesFormat).WithCorrection("(5, 5)", "Go 2 right to the line, then 2 up.", "The image is (5, 5)."),
		),
	}, {
		ID: ChangesNamedCoordinate, Name: "Changes the x-coordinate to reflect in the x-axis", Family: mirrorFamily, Causes: folding, Prior: .35,
		ParentDescription: "reflecting in the x-axis changes the x-coordinate, when it is the y-coordinate that changes sign",
		DefaultFeedback:   "The named axis is the mirror line. Find it, and go to its other side.",
		ReteachSteps: generator.FormatReteachSteps(
			"axes on thin paper, and highlighters.",
			"Plot (3, 2) and (−3, 2). Fold along the x-axis. Does one point land on the other?",
			"Highlight the named axis before anything else: it is the mirror. Crossing the x-axis means moving up or down, and up or down is the y-coordinate. Fold to confirm.",
			"Sketch, then reflect: (4, 1) in the x-axis (4, −1); (4, 1) in the y-axis (−4, 1); (−2, −5) in the x-axis (−2, 5).",
			"Reflect (−3, 6) in the y-axis (3, 6). An answer of (−3, −6) crossed the other axis.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Aisha", "Reflect A(4, 2) in the x-axis.", "What are the coordinates of its image?").WithDiagram(diagram.NewPlane(5).Plot(4, 2, "A")).
				WithSteps("A reflection in an axis changes one sign.", "!It is the x-axis, so the x-coordinate changes.", "The image is (−4, 2).").
				WithExplanation("Crossing the x-axis changes up to down.", "Both of the signs should change.", "The two coordinates should swap places.").
				WithFormat(answer.CoordinatesFormat).WithCorrection("(4, −2)", "A is 2 above the x-axis, so its image is 2 below.", "The image is (4, −2)."),
			generator.NewExample("Jack", "Reflect (−1, 3) in the y-axis.", "What are the coordinates of its image?").
				WithSteps("!The y-axis goes up and down, so the point moves down.", "3 becomes −3.", "The image is (−1, −3).").
				WithExplanation("A point crosses its mirror line, and does not move along it.", "The y-axis goes across the page.", "The point should move up, because its y-coordinate is positive.").
				WithFormat(answer.CoordinatesFormat).WithCorrection("(1, 3)", "The point is 1 left of the y-axis, so its image is 1 right.", "The image is (1, 3)."),
		),
	}}
}
