package area

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

// Misconceptions about calculating an area.
const (
	UsesSlantAsHeight        item.MisconceptionID = "sloping-side-as-height"
	ForgetsToHalve           item.MisconceptionID = "area-not-halved"
	UsesSurroundingRectangle item.MisconceptionID = "area-of-surrounding-rectangle"
	OverlapsRectangles       item.MisconceptionID = "area-of-overlapping-rectangles"
)

const formulaFamily item.Family = "area formulas"

var rectangleRuleCause = item.Cause{Name: "multiplies two lengths whatever the shape", Prior: .25}

func defineUsesSlantAsHeight() item.Misconception {
	return item.Misconception{
		ID: UsesSlantAsHeight, Name: "Takes a sloping side as the height", Family: formulaFamily, Causes: []item.Cause{rectangleRuleCause}, Prior: .35,
		ParentDescription: "a sloping side is a shape's height, so a parallelogram with sides of 6 and 5 always has an area of 30",
		DefaultFeedback:   "A sloping side is not the height. Look for the length at right angles to the base.",
		ReteachSteps: generator.FormatReteachSteps(
			"a rectangle of card strips joined by split pins, grid paper and scissors.",
			"Lay the frame on the grid and multiply its sides. Push it over until it is almost flat. The sides have not changed: can the area still be the same?",
			"Trace a leaning frame, cut off one end and slide it across. The rectangle is as tall as the gap between the parallel sides. Find that height with the corner of a page, and mark the right angle.",
			"Ring the two lengths at right angles, then calculate. Parallelograms: base 8, slope 5, height 4 (32); base 7, slope 10, height 6 (42). A triangle: base 12, slope 10, height 8 (48).",
			"A parallelogram with base 9, sloping side 6 and height 5 (45). An answer of 54 uses the slope.",
		),
		Examples: generator.ListExamples(
			newAreaExample("Finley", "Find the area of this parallelogram.", mensuration.Centimetres).WithDiagram(slopedShape{base: 6, top: 6, height: 4, offset: 3, slant: 5, unit: mensuration.Centimetres}.buildFigure()).
				WithSteps("The area is the base times the height.", "!The base is 6 cm and the height is 5 cm.", "The area is 30 cm².").
				WithExplanation("The height must be at right angles to the base.", "The height is 4 cm and 5 cm added together.", "The base must be the shortest of the three lengths.").
				WithCorrection("24", "The perpendicular height is 4 cm.", "6 × 4 = 24 cm²."),
			newAreaExample("Suri", "Find the area of this triangle.", mensuration.Metres).WithDiagram(slopedShape{base: 12, height: 6, offset: 4, slant: 10, unit: mensuration.Metres}.buildFigure()).
				WithSteps("!I use the two sides, 12 m and 10 m, as base and height.", "12 × 10 = 120, and half of that is 60.", "The area is 60 m².").
				WithExplanation("The 10 m side slopes, so it is not the height.", "All three lengths must be multiplied.", "The answer should be doubled, and not be halved.").
				WithCorrection("36", "The height at right angles to the base is 6 m.", "12 × 6 ÷ 2 = 36 m²."),
		),
	}
}

func defineForgetsToHalve() item.Misconception {
	return item.Misconception{
		ID: ForgetsToHalve, Name: "Does not halve for a triangle, trapezium or kite", Family: formulaFamily, Causes: []item.Cause{rectangleRuleCause}, Prior: .35,
		ParentDescription: "a triangle's area is its base times its height, so it covers as much as the whole rectangle around it",
		DefaultFeedback:   "Multiplying gives the area of two copies of this shape. Check where you need to halve.",
		ReteachSteps: generator.FormatReteachSteps(
			"grid paper and scissors.",
			"Draw a 6 by 4 rectangle, and a triangle inside it with the same base and height. Write 24 on both. Can the part cover as much as the whole?",
			"Cut out the triangle, and cover it exactly with the offcuts. Two copies of any triangle or trapezium make a parallelogram, so multiply and then halve. To work back from an area, double first.",
			"Sketch the second copy, then calculate. Triangles: base 8, height 5 (20); base 7, height 6 (21); area 12, base 6 (height 4).",
			"A triangle with base 10 and height 7 (35). An answer of 70 is two triangles.",
		),
		Examples: generator.ListExamples(
			newAreaExample("Otis", "Find the area of this triangle.", mensuration.Centimetres).WithDiagram(slopedShape{base: 8, height: 6, slant: 10, unit: mensuration.Centimetres}.buildFigure()).
				WithSteps("The base is 8 cm and the height is 6 cm.", "8 × 6 = 48.", "!So the triangle's area is 48 cm².").
				WithExplanation("That is the area of two of these triangles.", "The 10 cm side should have been used as the height.", "The three sides should be added.").
				WithCorrection("24", "Two copies make a rectangle of 48 cm².", "48 ÷ 2 = 24 cm²."),
			generator.NewExample("Pia", "This triangle has an area of 20 m². Find its height.", "What is the height, in m?").
				WithDiagram(slopedShape{base: 10, height: 4, offset: 3, slant: 8, unit: mensuration.Metres}.buildHeightFigure().LabelSide("DH", diagram.Unknown)).
				WithSteps("!The base times the height makes 20.", "20 ÷ 10 = 2.", "The height is 2 m.").
				WithExplanation("The base times the height makes twice the area.", "The base plus the height makes the area.", "The base times the height makes half of the area.").
				WithCorrection("4", "Two copies make a parallelogram: 2 × 20 = 40 m².", "40 ÷ 10 = 4 m."),
		),
	}
}

func defineUsesSurroundingRectangle() item.Misconception {
	return item.Misconception{
		ID: UsesSurroundingRectangle, Name: "Multiplies length by width for any shape", Family: formulaFamily, Causes: []item.Cause{rectangleRuleCause}, Prior: .25,
		ParentDescription: "every area is the full length times the full width, even if a corner or the middle of the shape is missing",
		DefaultFeedback:   "That is the area of a full rectangle around the shape. The shape does not fill all of it.",
		ReteachSteps: generator.FormatReteachSteps(
			"two 8 by 6 rectangles of grid paper and scissors for each pair.",
			"Agree that each rectangle has 48 squares. Cut a large corner from one. It is still 8 long and 6 wide: does it still have 48 squares?",
			"Length times width counts full rows, so it suits only rectangles. Either subtract the piece that is missing, or cut what is left into shapes with known formulas. Do both, and compare.",
			"Shade what is missing first: 8 by 6 without a 3 by 2 corner (42), 10 by 5 without a 4 by 3 corner (38), 7 by 7 with a 3 by 3 hole (40).",
			"A 9 by 6 rectangle without a 4 by 2 corner (46). An answer of 54 ignores the corner.",
		),
		Examples: generator.ListExamples(
			newAreaExample("Bodhi", "Find the area of this floor.", mensuration.Metres).WithDiagram(lShape{width: 9, height: 6, armWidth: 5, armHeight: 3, unit: mensuration.Metres}.buildFigure("AB", "FA", "CD", "DE")).
				WithSteps("The floor is 9 m long and 6 m wide.", "!Its area is its length times its width.", "The area is 54 m².").
				WithExplanation("That includes the corner that is missing.", "All four of the lengths should be multiplied.", "The lengths should be added.").
				WithCorrection("42", "The missing corner is 4 × 3 = 12 m².", "54 − 12 = 42 m²."),
			newAreaExample("Elsie", "Find the area of the shaded frame.", mensuration.Centimetres).
				WithDiagram(labelSides(rectangle{10, 7, mensuration.Centimetres}.buildFigure().AddPoints("EFGH", diagram.Outline{{2, 1}, {8, 1}, {8, 6}, {2, 6}}...).AddPolygon("EFGH", diagram.Blank), mensuration.Centimetres, "GH", "HE")).
				WithSteps("The outside is 10 cm by 7 cm.", "10 × 7 = 70.", "!So the shaded area is 70 cm².").
				WithExplanation("The area of the hole must be taken away.", "The area of the hole must be added on.", "The area of a frame is always half of the outside.").
				WithCorrection("40", "The hole is 6 × 5 = 30 cm².", "70 − 30 = 40 cm²."),
		),
	}
}

func defineOverlapsRectangles() item.Misconception {
	outerSides := []string{"AB", "FA", "BC", "EF"}
	return item.Misconception{
		ID: OverlapsRectangles, Name: "Splits a shape into rectangles that overlap", Family: formulaFamily, Prior: .25,
		ParentDescription: "each arm of an L shape can be measured along its full length, which counts the corner twice",
		DefaultFeedback:   "Those rectangles overlap in the corner. Draw the cut, and find the new length of each piece.",
		ReteachSteps: generator.FormatReteachSteps(
			"grid paper, two coloured pencils and scissors.",
			"Draw an L that is 7 across and 5 high, with arms 2 wide. Colour 7 by 2 in one colour and 5 by 2 in the other. That makes 24, but count the squares: 20. Which have two colours?",
			"Cut the L into two pieces and pull them apart. One has become shorter: 7 − 2 = 5. Always rule the cut, and write each piece's own length and width on it before multiplying.",
			"Partners cut in different directions and compare: 8 across, 6 high, arms 2 wide (24); 9 across, 5 high, arms 3 wide (33).",
			"An L that is 10 across and 6 high, with arms 4 wide (48). An answer of 64 counts the corner twice.",
		),
		Examples: generator.ListExamples(
			newAreaExample("Kit", "Find the area of this shape.", mensuration.Centimetres).WithDiagram(lShape{width: 8, height: 6, armWidth: 3, armHeight: 2, unit: mensuration.Centimetres}.buildFigure(outerSides...)).
				WithSteps("The tall rectangle is 3 × 6 = 18 cm².", "!The other rectangle is 8 × 2 = 16 cm².", "Together they make 34 cm².").
				WithExplanation("After the cut, it is only 5 cm long.", "After the cut, it is 11 cm long.", "The other rectangle is 6 cm high, and not 2 cm.").
				WithCorrection("28", "The other rectangle is 5 × 2 = 10 cm².", "18 + 10 = 28 cm²."),
			newAreaExample("Yara", "Find the area of this deck.", mensuration.Metres).WithDiagram(lShape{width: 10, height: 7, armWidth: 4, armHeight: 3, unit: mensuration.Metres}.buildFigure(outerSides...)).
				WithSteps("!I split it into 10 m by 3 m and 7 m by 4 m.", "Those have areas of 30 m² and 28 m².", "The area is 58 m².").
				WithExplanation("Those two rectangles both include the corner.", "Those two rectangles leave a gap in the corner.", "The two areas should be multiplied.").
				WithCorrection("46", "Use 10 × 3 = 30 m² and 4 × 4 = 16 m².", "30 + 16 = 46 m²."),
		),
	}
}
