package area

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

// Misconceptions about what perimeter and area measure.
const (
	SwapsAreaAndPerimeter    item.MisconceptionID = "swaps-area-and-perimeter"
	OmitsUnlabelledSides     item.MisconceptionID = "omits-unlabelled-sides"
	CountsBorderSquares      item.MisconceptionID = "perimeter-by-counting-squares"
	CountsPartSquaresAsWhole item.MisconceptionID = "part-squares-as-whole-squares"
	JudgesAreaByPerimeter    item.MisconceptionID = "judges-area-by-perimeter"
	ScalesAreaLikeLength     item.MisconceptionID = "scales-area-like-length"
)

const meaningFamily item.Family = "perimeter and area"

var (
	edgeAndSurfaceCause = item.Cause{Name: "does not separate a shape's edge from its surface", Prior: .25}
	unitSquareCause     = item.Cause{Name: "does not see an area as a count of equal squares", Prior: .2}
)

// newAreaExample starts an erroneous example whose correction is an area in the square of unit.
func newAreaExample(name, problem string, unit mensuration.Unit) generator.ExampleDraft {
	return generator.NewExample(name, problem, fmt.Sprintf("What is the area, in %s?", unit.Squared()))
}

// newPerimeterExample starts an erroneous example whose correction is a perimeter in unit.
func newPerimeterExample(name, problem string, unit mensuration.Unit) generator.ExampleDraft {
	return generator.NewExample(name, problem, fmt.Sprintf("What is the perimeter, in %s?", unit))
}

func defineSwapsAreaAndPerimeter() item.Misconception {
	return item.Misconception{
		ID: SwapsAreaAndPerimeter, Name: "Swaps area and perimeter", Family: meaningFamily, Causes: []item.Cause{edgeAndSurfaceCause}, Prior: .3,
		ParentDescription: "area and perimeter are the same kind of thing, so a 5 by 3 rectangle has an area of 16, the distance around it",
		DefaultFeedback:   "Perimeter is the distance around the edge. Area is the squares that cover the inside. Which one is needed here?",
		ReteachSteps: generator.FormatReteachSteps(
			"square tiles and a length of string for each pair.",
			"Draw a 5 by 3 rectangle in tile units and claim that its area is 16. Hand out 16 tiles to cover it. Why is one left over?",
			"Lay string around the edge and straighten it: perimeter is a length. Tile the inside: area is a number of squares. Label them cm and cm². Sort jobs: fence, carpet, frame, paint.",
			"Say \"string\" or \"tiles\" first, then work it out: the area of 6 by 2 (12), the perimeter of 6 by 2 (16), the fence for 7 by 4 (22).",
			"How much carpet covers a floor 5 m by 4 m? (20 m²). An answer of 18 is the perimeter.",
		),
		Examples: generator.ListExamples(
			newAreaExample("Ollie", "Find the area of this rectangle.", mensuration.Centimetres).WithDiagram(rectangle{5, 3, mensuration.Centimetres}.buildFigure().WithGrid(diagram.GridTiles)).
				WithSteps("The rectangle is 5 cm long and 3 cm wide.", "!For the area, I add the sides: 5 + 3 + 5 + 3.", "The area is 16 cm².").
				WithExplanation("That is the distance around, not the squares inside.", "Only two of the sides should be added.", "The four sides should all be multiplied together instead.").
				WithCorrection("15", "There are 3 rows of 5 squares.", "3 × 5 = 15 cm²."),
			newPerimeterExample("Wren", "Find the perimeter of this garden.", mensuration.Metres).WithDiagram(rectangle{7, 4, mensuration.Metres}.buildFigure().WithGrid(diagram.GridTiles)).
				WithSteps("!Perimeter is the number of squares inside.", "There are 4 rows of 7 squares.", "The perimeter is 28 m.").
				WithExplanation("Perimeter is the distance around the edge.", "Perimeter is the length of the longest side only.", "Perimeter is half of the squares inside.").
				WithCorrection("22", "Go around all four sides.", "7 + 4 + 7 + 4 = 22 m."),
		),
	}
}

func defineOmitsUnlabelledSides() item.Misconception {
	plan := lShape{width: 8, height: 6, armWidth: 3, armHeight: 2, unit: mensuration.Metres}
	return item.Misconception{
		ID: OmitsUnlabelledSides, Name: "Leaves out sides that have no label", Family: meaningFamily, Prior: .3,
		ParentDescription: "a perimeter is the total of the numbers shown, so a rectangle labelled 5 and 3 has a perimeter of 8",
		DefaultFeedback:   "Trace right around the shape with your finger. Every side counts, even one with no number.",
		ReteachSteps: generator.FormatReteachSteps(
			"string, scissors, rulers and a card rectangle 10 cm by 6 cm, with two sides labelled.",
			"Add the labels to get 16 cm. Cut that much string and try to wrap it around the card. How far does it reach?",
			"Put a dot on one corner and trace around, writing a length on every side before adding. Opposite sides of a rectangle are equal. On an L shape, the two short sides across match the long one.",
			"Label every side, and check that there are as many numbers as sides: a 7 by 2 rectangle (18), a square of side 6 (24), a regular hexagon of side 5 (30).",
			"A rectangle labelled 9 cm and 4 cm (26 cm). An answer of 13 goes only halfway around.",
		),
		Examples: generator.ListExamples(
			newPerimeterExample("Hugo", "Find the perimeter of this rectangle.", mensuration.Centimetres).WithDiagram(rectangle{8, 5, mensuration.Centimetres}.buildFigure()).
				WithSteps("Perimeter is the distance around the shape.", "I can see the numbers 8 and 5.", "!So the perimeter is 8 + 5 = 13 cm.").
				WithExplanation("The two sides with no label count too.", "The two numbers should be multiplied together.", "Only the longest side counts.").
				WithCorrection("26", "The other two sides are also 8 cm and 5 cm.", "8 + 5 + 8 + 5 = 26 cm."),
			newPerimeterExample("Tess", "Find the perimeter of this yard.", mensuration.Metres).WithDiagram(plan.buildFigure("AB", "FA", "BC", "EF")).
				WithSteps("!Sides with no number can be left out.", "I add 8 + 2 + 3 + 6.", "The perimeter is 19 m.").
				WithExplanation("All six sides are part of the way around.", "The two shortest sides can be left out instead.", "A side with no number is 1 m long.").
				WithCorrection("28", "The missing sides are 8 − 3 = 5 m and 6 − 2 = 4 m.", "8 + 2 + 5 + 4 + 3 + 6 = 28 m."),
		),
	}
}

func defineCountsBorderSquares() item.Misconception {
	return item.Misconception{
		ID: CountsBorderSquares, Name: "Counts the squares on the edge for a perimeter", Family: meaningFamily, Causes: []item.Cause{edgeAndSurfaceCause}, Prior: .2,
		ParentDescription: "a perimeter is the number of squares along the edge, so each corner is counted once instead of twice",
		DefaultFeedback:   "Count the steps along the edge, not the squares. A corner square has two sides on the edge.",
		ReteachSteps: generator.FormatReteachSteps(
			"square tiles, and matchsticks as long as a tile's side.",
			"Make a 4 by 3 rectangle and count its 10 edge tiles. Hand out 10 matchsticks to fence it. Why is there a gap?",
			"Fence a single tile: one square needs 4 sticks. Finish the rectangle's fence, and look at the two sticks on each corner tile. On paper, tick each unit of edge, not each square.",
			"Build, fence and count: 3 by 3 (12), 5 by 2 (14), an L of three tiles (8).",
			"The perimeter of a 5 by 4 rectangle on a grid (18). An answer of 14 counts squares.",
		),
		Examples: generator.ListExamples(
			newPerimeterExample("Ivy", "Each square has sides of 1 cm. Find the perimeter.", mensuration.Centimetres).WithDiagram(buildGridFigure(rectangle{length: 4, width: 3}.outline())).
				WithSteps("Perimeter goes around the edge.", "!So I count the shaded squares that touch the edge.", "The perimeter is 10 cm.").
				WithExplanation("It is the outside sides of the squares that must be counted.", "The two squares in the middle must be counted too.", "The corner squares must be left out.").
				WithCorrection("14", "Count the steps along each side.", "4 + 3 + 4 + 3 = 14 cm."),
			newPerimeterExample("Jude", "Each square is 1 cm wide. Find the perimeter.", mensuration.Centimetres).WithDiagram(buildGridFigure(rectangle{length: 5, width: 3}.outline())).
				WithSteps("The top and the base are 5 cm each.", "!The corners are used up, so each end is 1 cm.", "It is 12 cm around.").
				WithExplanation("Each end is 3 cm long.", "Each end is 2 cm long.", "The ends are not part of the perimeter.").
				WithCorrection("16", "A corner square has two sides on the edge.", "5 + 3 + 5 + 3 = 16 cm."),
		),
	}
}

func defineCountsPartSquaresAsWhole() item.Misconception {
	return item.Misconception{
		ID: CountsPartSquaresAsWhole, Name: "Counts part squares as whole ones", Family: meaningFamily, Causes: []item.Cause{unitSquareCause}, Prior: .2,
		ParentDescription: "every piece on a grid counts as one square, even if only half of it is covered",
		DefaultFeedback:   "Some of those squares are only partly covered. Two halves make one whole square.",
		ReteachSteps: generator.FormatReteachSteps(
			"paper squares and scissors.",
			"Lay out 4 squares. Cut one along its diagonal and count the 5 pieces. Has cutting made more paper?",
			"Area counts squares of one size. Join the two halves again. On a grid, number the whole squares, then ring the halves in pairs. For a curved edge, count a square only if most of it is covered.",
			"Make each with paper, then say its area: 3 wholes and 2 halves (4), 5 wholes and 4 halves (7), 6 halves (3).",
			"A shape of 6 whole squares and 4 halves (8). An answer of 10 counts pieces.",
		),
		Examples: generator.ListExamples(
			newAreaExample("Milo", "Each square is 1 cm². Find the area.", mensuration.Centimetres).WithDiagram(buildGridFigure(diagram.Outline{{0, 0}, {4, 0}, {4, 1}, {3, 2}, {1, 2}, {0, 1}})).
				WithSteps("There are 6 whole squares.", "There are 2 half squares.", "!So the area is 6 + 2 = 8 cm².").
				WithExplanation("The two halves make only one square.", "The two halves should not be counted at all.", "Each half counts as two.").
				WithCorrection("7", "2 half squares make 1 whole square.", "6 + 1 = 7 cm²."),
			newAreaExample("Asha", "Each square is 1 cm². Find the area of this boat.", mensuration.Centimetres).WithDiagram(buildGridFigure(diagram.Outline{{2, 0}, {4, 0}, {6, 2}, {0, 2}})).
				WithSteps("!Every shaded piece counts as one square.", "I count 6 pieces and then 4 pieces.", "The area is 10 cm².").
				WithExplanation("Four of the pieces are only half squares.", "Only the pieces in the top row should be counted.", "The pieces should be multiplied.").
				WithCorrection("8", "There are 6 whole squares, and 4 halves make 2 more.", "6 + 2 = 8 cm²."),
		),
	}
}

func defineJudgesAreaByPerimeter() item.Misconception {
	buildPair := func(first, second rectangle) diagram.Source {
		return diagram.NewSideBySide(buildTilePanel(first.outline()), buildTilePanel(second.outline())).WithCaptions("A", "B")
	}
	return item.Misconception{
		ID: JudgesAreaByPerimeter, Name: "Judges an area by its perimeter", Family: meaningFamily, Causes: []item.Cause{edgeAndSurfaceCause}, Prior: .35,
		ParentDescription: "the shape with the longer edge always covers more, and shapes with equal perimeters have equal areas",
		DefaultFeedback:   "The distance around a shape does not tell you its area. Count the squares inside.",
		ReteachSteps: generator.FormatReteachSteps(
			"a loop of string 16 tiles long, and square tiles, for each pair.",
			"Pull the loop into a 4 by 4 square and fill it with 16 tiles. Will they all fit if the loop is pulled into a 7 by 1 rectangle? Try it.",
			"Record 7 by 1, 6 by 2, 5 by 3 and 4 by 4, with perimeter and area. One column never changes and the other grows. Then rearrange 12 tiles, and watch the perimeter change instead.",
			"Which has more area? 8 by 1 or 3 by 3 (3 by 3), 6 by 2 or 4 by 4 (4 by 4), 9 by 2 or 6 by 3 (equal).",
			"Draw two rectangles with a perimeter of 12 and different areas (5 by 1, 4 by 2 or 3 by 3).",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Remy", "Which shape has the greater area?", "Which has the greater area?").WithDiagram(buildPair(rectangle{length: 8, width: 1}, rectangle{length: 4, width: 3})).
				WithSteps("It is 18 steps around shape A.", "It is 14 steps around shape B.", "!A has the longer edge, so it has the greater area.").
				WithExplanation("A long, thin shape can have few squares inside.", "The shape with the shorter edge always has more area.", "The two edges should be added.").
				WithCorrection("Shape B", "A has 8 squares, and B has 4 × 3 = 12.", "Shape B has the greater area.").WithOptions("Shape A", "Shape B", "They are equal"),
			generator.NewExample("Cleo", "Shape A has an area of 12 squares. Find the area of shape B.", "How many squares cover shape B?").WithDiagram(buildPair(rectangle{length: 6, width: 2}, rectangle{length: 4, width: 4})).
				WithSteps("Both shapes are 16 steps around.", "!Equal perimeters mean equal areas.", "So B has an area of 12 squares.").
				WithExplanation("The same edge can hold different areas.", "A square's area is always half of its perimeter.", "The longer shape has more area.").
				WithCorrection("16", "Shape B has 4 rows of 4 squares.", "4 × 4 = 16 squares."),
		),
	}
}

func defineScalesAreaLikeLength() item.Misconception {
	return item.Misconception{
		ID: ScalesAreaLikeLength, Name: "Scales an area as if it were a length", Family: meaningFamily, Causes: []item.Cause{unitSquareCause}, Prior: .4,
		ParentDescription: "doubling the sides of a shape doubles its area, and 1 m² is 100 cm² because 1 m is 100 cm",
		DefaultFeedback:   "An area has a length and a width. Both of them change, so the factor is used twice.",
		ReteachSteps: generator.FormatReteachSteps(
			"sticky notes, a metre ruler and a base-ten hundred block.",
			"Claim that two sticky notes will cover a square with sides twice as long as one note. Draw it and try. Then ask whether one hundred block, 100 cm², covers a square metre.",
			"Count along one row, then count the rows: 2 × 2 for double, 3 × 3 for triple. A square metre is 100 rows of 100 square centimetres. Sketch the square before each calculation.",
			"Sides doubled on an area of 6 (24), sides tripled on an area of 5 (45), 3 cm² in mm² (300).",
			"A rug of 2 m² is made twice as long and twice as wide (8 m²). An answer of 4 scales only one side.",
		),
		Examples: generator.ListExamples(
			newAreaExample("Arlo", "A 12 cm² photo is made twice as long and twice as wide. Find its new area.", mensuration.Centimetres).
				WithDiagram(rectangle{6, 2, mensuration.Centimetres}.buildCopies(2)).
				WithSteps("The length and the width are both doubled.", "!So the area is doubled too.", "The new area is 24 cm².").
				WithExplanation("Two rows of two photos fit, so it is 4 times as much.", "The area goes up by 2 cm² for each side that is doubled.", "The area stays the same.").
				WithCorrection("48", "2 × 2 = 4 copies of the photo fit.", "4 × 12 = 48 cm²."),
			newAreaExample("Nell", "A sticker has an area of 5 cm². Find its area in mm².", mensuration.Millimetres).WithDiagram(buildMillimetreTiles()).
				WithSteps("There are 10 mm in 1 cm.", "!So there are 10 mm² in 1 cm².", "The area is 50 mm².").
				WithExplanation("1 cm² holds 10 rows of 10 mm².", "1 cm² holds 10 mm² along each of its 4 sides.", "1 cm² holds 2 rows of 10 mm².").
				WithCorrection("500", "1 cm² is 10 × 10 = 100 mm².", "5 × 100 = 500 mm²."),
		),
	}
}
