package circles

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

// Misconceptions about Pythagoras' theorem.
const (
	AddsWithoutSquaring item.MisconceptionID = "pythagoras-without-squares"
	OmitsSquareRoot     item.MisconceptionID = "pythagoras-without-root"
	AlwaysAddsSquares   item.MisconceptionID = "pythagoras-always-adds"
)

const pythagorasFamily item.Family = "Pythagoras' theorem"

var unseenSquaresCause = item.Cause{Name: "does not see the theorem as one about areas of squares", Prior: .3}

// newSideExample starts an erroneous example in which name finds the unknown side of t.
func newSideExample(name string, t rightTriangle) generator.ExampleDraft {
	return generator.NewExample(name, "Find the missing side of this triangle.", fmt.Sprintf("How long is the missing side, in %s?", t.unit)).WithDiagram(t.buildFigure(diagram.Unknown))
}

func defineAddsWithoutSquaring() item.Misconception {
	return item.Misconception{
		ID: AddsWithoutSquaring, Name: "Adds or subtracts the sides without squaring", Family: pythagorasFamily, Causes: []item.Cause{unseenSquaresCause}, Prior: .25,
		ParentDescription: "the two shorter sides of a right-angled triangle add up to the longest, so sides of 3 and 4 give 7",
		DefaultFeedback:   "It is the squares of the sides that add up, not the sides themselves. Square each length first.",
		ReteachSteps: generator.FormatReteachSteps(
			"straws of 6 cm, 8 cm, 10 cm and 14 cm, grid paper and scissors.",
			"Set the 6 cm and 8 cm straws at a right angle, and try to close the triangle with the 14 cm one. What happens when its ends do meet?",
			"Close it with the 10 cm straw. Cut out a square on each side, then cut up the two smaller ones to cover the largest: 36 + 64 = 100. Areas add; lengths do not.",
			"Sketch the three squares each time. Shorter sides 3 and 4 (5), shorter sides 5 and 12 (13), shorter sides 9 and 12 (15).",
			"Shorter sides of 8 and 15 (17). An answer of 23 adds the lengths.",
		),
		Examples: generator.ListExamples(
			newSideExample("Noor", newTriangleFromLegs(8, 6, mensuration.Centimetres)).
				WithSteps("The missing side is the hypotenuse.", "!It equals the other two sides added together.", "It is 14 cm long.").
				WithExplanation("It is the squares of the sides that add.", "It is the other two sides multiplied together.", "It is double the longer side.").
				WithCorrection("10", "8² + 6² = 100.", "√100 = 10 cm."),
			newSideExample("Felix", newTriangleFromHypotenuse(13, 12, mensuration.Metres)).
				WithSteps("The hypotenuse is 13 m.", "I need a shorter side, so I will subtract.", "!The side is 13 − 12 = 1 m.").
				WithExplanation("Both lengths must be squared before subtracting.", "The two lengths must be added instead.", "Only the hypotenuse must be squared.").
				WithCorrection("5", "13² − 12² = 25.", "√25 = 5 m."),
		),
	}
}

func defineOmitsSquareRoot() item.Misconception {
	return item.Misconception{
		ID: OmitsSquareRoot, Name: "Stops before taking the square root", Family: pythagorasFamily, Causes: []item.Cause{unseenSquaresCause}, Prior: .3,
		ParentDescription: "adding the two squares gives the length of the third side, so sides of 3 and 4 give 25",
		DefaultFeedback:   "That is the area of the square on the side. One more step gives the side's length.",
		ReteachSteps: generator.FormatReteachSteps(
			"centimetre grid paper and rulers.",
			"Draw shorter sides of 3 cm and 4 cm, and calculate 9 + 16 = 25. Rule a 25 cm line beside the triangle. Could that be its third side?",
			"Draw the square on the hypotenuse and write 25 inside it. Which number times itself makes 25? Measure to check. A hypotenuse is always shorter than the other two sides together.",
			"Estimate first, then calculate. Shorter sides 6 and 8 (10), shorter sides 12 and 16 (20), shorter sides 2 and 3 (about 3.6).",
			"Shorter sides of 5 and 12 (13). An answer of 169 is the square's area.",
		),
		Examples: generator.ListExamples(
			newSideExample("Gus", newTriangleFromLegs(4, 3, mensuration.Metres)).
				WithSteps("4² = 16 and 3² = 9.", "16 + 9 = 25.", "!So the side is 25 m long.").
				WithExplanation("25 is the square of the side.", "25 is twice the length of the side.", "The squares should have been subtracted.").
				WithCorrection("5", "The square on the hypotenuse is 25 m².", "√25 = 5 m."),
			newSideExample("Anika", newTriangleFromLegs(12, 9, mensuration.Centimetres)).
				WithSteps("!The length of the hypotenuse is 12² + 9².", "That is 144 + 81.", "The side is 225 cm long.").
				WithExplanation("That gives the hypotenuse squared, not its length.", "That should be 12 + 9, with no squares.", "That should be 12² × 9², because areas are multiplied.").
				WithCorrection("15", "144 + 81 = 225 is the square on the hypotenuse.", "√225 = 15 cm."),
		),
	}
}

func defineAlwaysAddsSquares() item.Misconception {
	return item.Misconception{
		ID: AlwaysAddsSquares, Name: "Adds the squares to find a shorter side", Family: pythagorasFamily, Causes: []item.Cause{unseenSquaresCause}, Prior: .35,
		ParentDescription: "the two known sides are always squared and added, even when one of them is the hypotenuse",
		DefaultFeedback:   "The hypotenuse is the longest side. When you already know it, subtract the squares.",
		ReteachSteps: generator.FormatReteachSteps(
			"a metre ruler, a tape measure and calculators.",
			"Lean the ruler on a wall with its foot 60 cm out. Add the squares to predict a height of about 117 cm. Can it reach higher than its own length?",
			"Mark the hypotenuse first, opposite the right angle. Its square is the whole, and the other two are its parts. A missing whole needs addition, and a missing part needs subtraction. Measure the 80 cm.",
			"Say \"add\" or \"subtract\" first. Hypotenuse 13 and side 5 (12), shorter sides 9 and 12 (15), hypotenuse 17 and side 15 (8).",
			"Hypotenuse 10 and side 8 (6). An answer near 12.8 is longer than the hypotenuse.",
		),
		Examples: generator.ListExamples(
			newSideExample("Harvey", newTriangleFromHypotenuse(10, 8, mensuration.Centimetres)).
				WithSteps("10² = 100 and 8² = 64.", "!I add the squares to get 164.", "The side is √164, or about 12.8 cm.").
				WithExplanation("10 cm is the hypotenuse, so the squares are subtracted.", "The squares should be multiplied, not added.", "The total of the squares should be halved, and not square rooted.").
				WithCorrection("6", "100 − 64 = 36.", "√36 = 6 cm."),
			newSideExample("Zoe", newTriangleFromHypotenuse(15, 9, mensuration.Metres)).
				WithSteps("!The missing side is always the hypotenuse.", "15² + 9² = 306.", "The side is √306, or about 17.5 m.").
				WithExplanation("The hypotenuse is opposite the right angle.", "The hypotenuse is the side along the bottom.", "This triangle has no hypotenuse.").
				WithCorrection("12", "The hypotenuse is 15 m, so subtract: 225 − 81 = 144.", "√144 = 12 m."),
		),
	}
}
