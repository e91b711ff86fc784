package patterns

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func listRelationMisconceptions() []item.Misconception {
	const family item.Family = "related sums and differences"
	causes := []item.Cause{{Name: "expects subtraction to behave like addition", Prior: .2}}
	return []item.Misconception{{
		ID: SubtractsInAnyOrder, Name: "Subtracts in either order", Family: family, Prior: .2, Causes: causes,
		ParentDescription: "the numbers in a subtraction can swap places, so 5 − 12 = 7",
		DefaultFeedback:   "Subtracting starts with the whole. Which number is that?",
		ReteachSteps: generator.FormatReteachSteps("cubes in two colours.",
			"Write 5 − 12 = 7. Hand over 5 cubes and ask for 12 back. Are 7 left?",
			"Join 5 and 7 cubes into one stick. Turn it around: the total is the same. Snap off either part: each subtraction starts with the whole stick.",
			"Circle the whole, then write all four facts for 6, 9, 15 and for 20, 35, 55.",
			"Write two subtractions from 8 + 13 = 21. Both must start with 21."),
		Examples: generator.ListExamples(
			generator.NewExample("Jack", "Use 5 + 7 = 12 to fill the box: □ − □ = 7.", "Which number comes first in the subtraction?").
				WithSteps("The other two numbers are 5 and 12.", "!They can go in any order.", "I write 5 − 12 = 7.").
				WithExplanation("Subtracting starts with the whole.", "Subtracting starts with the bigger part.", "The 7 must be used twice.").
				WithCorrection("12", "The parts are 5 and 7. The whole is 12.", "12 − 5 = 7."),
			generator.NewExample("Aisha", "Write a subtraction for this bar.", "Which number comes first in the subtraction?").WithDiagram(factFamily{20, 15, 35}.buildBar(0)).
				WithSteps("The parts are 20 and 15.", "The whole is 35.", "!So 20 − 35 = 15.").
				WithExplanation("A part is taken from the whole.", "One part is taken from the other part.", "The whole goes after the equals sign.").
				WithCorrection("35", "Start with the whole, 35.", "35 − 20 = 15.")),
	}, {
		ID: CompensatesWrongWay, Name: "Changes the other number the wrong way", Family: family, Prior: .2, Causes: causes,
		ParentDescription: "when one number in a sum goes up the other goes up too, so 38 + 25 is the same as 40 + 27",
		DefaultFeedback:   "Check the direction of your change. Are the two sides still equal?",
		ReteachSteps: generator.FormatReteachSteps("a pan balance, cubes and a paper strip.",
			"Put 8 and 5 cubes on each pan. On one pan, add 2 cubes to both piles. Is it still level?",
			"Move 2 cubes from one pile to the other: the sum stays. Then slide the strip along a number line: a difference stays when both ends move the same way.",
			"Say \"up\" or \"down\" first: 19 + 7 = 20 + □ (6); 46 + 28 = □ + 30 (44); 52 − 19 = □ − 20 (53).",
			"57 + 36 = 60 + □ (33). An answer of 39 moved both numbers up."),
		Examples: generator.ListExamples(
			generator.NewExample("Hugo", "38 + 25 = 40 + □", "What goes in the box?").
				WithSteps("40 is 2 more than 38.", "!So the box is 2 more than 25.", "My answer is 27.").
				WithExplanation("One number went up, so the other must go down.", "The other number must stay the same.", "The box is the total of the left side.").
				WithCorrection("23", "The box is 2 less than 25.", "38 + 25 = 40 + 23."),
			generator.NewExample("Nina", "52 − 19 = □ − 20", "What goes in the box?").
				WithSteps("!If one number goes up, the other always goes down.", "20 is 1 more than 19.", "So the box is 51.").
				WithExplanation("To keep a gap, both numbers move the same way.", "To keep a gap, the first number must never be changed.", "The box is the answer to 52 − 19.").
				WithCorrection("53", "Both numbers go up by 1.", "52 − 19 = 53 − 20.")),
	}}
}
