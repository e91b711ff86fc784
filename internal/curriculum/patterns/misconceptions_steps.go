package patterns

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func listStepMisconceptions() []item.Misconception {
	const family item.Family = "continuing patterns"
	causes := []item.Cause{{Name: "does not compare neighbouring terms", Prior: .2}}
	return []item.Misconception{{
		ID: ContinuesByOnes, Name: "Continues any pattern by ones", Family: family, Prior: .15, Causes: causes,
		ParentDescription: "the next number is always the next counting number, so 5, 10, 15 is followed by 16",
		DefaultFeedback:   "That is a jump of only one. How big are the other jumps?",
		ReteachSteps: generator.FormatReteachSteps("cubes and a number line to 30.",
			"Build towers of 2, 5 and 8 cubes, then one of 9. Ask whether the last stair looks like the others.",
			"Stand two neighbours together and count the extra cubes. Draw that jump on the line, and repeat it.",
			"Say the jump first, then the next number: 4, 6, 8 (10); 3, 8, 13 (18); 20, 17, 14 (11).",
			"1, 5, 9, 13 (17). An answer of 14 means the jump was not used."),
		Examples: generator.ListExamples(
			generator.NewExample("Leo", "What comes after 5, 10, 15?", "What number comes next?").
				WithSteps("The last number is 15.", "!I count on one.", "My answer is 16.").
				WithExplanation("The pattern jumps by 5.", "The pattern goes down.", "The pattern jumps by 10 each time.").
				WithCorrection("20", "Each jump is 5.", "15 + 5 = 20."),
			generator.NewExample("Mila", "What comes after 18, 16, 14?", "What number comes next?").
				WithSteps("The numbers go down.", "The last number is 14.", "!I count back one, to 13.").
				WithExplanation("Each jump goes back 2.", "Each jump goes back 4.", "The numbers go up.").
				WithCorrection("12", "From 18 to 16 is 2 back.", "14 − 2 = 12.")),
	}, {
		ID: AlwaysGoesUp, Name: "Adds the jump when it should be taken away", Family: family, Prior: .12, Causes: causes,
		ParentDescription: "you always add to continue a pattern, so 30, 25, 20 is followed by 25",
		DefaultFeedback:   "Check which way the numbers go.",
		ReteachSteps: generator.FormatReteachSteps("cubes and a number line to 30.",
			"Build towers of 12, 10 and 8 cubes, then another of 10. Walk two fingers down the stairs. What goes wrong?",
			"A rule has a direction and a size. Point up or down first, then count the jump. Draw it as an arrow on the line.",
			"Point, then answer: 20, 18, 16 (14); 7, 10, 13 (16); the number before 9, 13, 17 (5).",
			"40, 35, 30 (25). An answer of 35 means the jump was added."),
		Examples: generator.ListExamples(
			generator.NewExample("Ava", "What comes after 60, 50, 40?", "What number comes next?").
				WithSteps("Each jump is 10.", "!I add 10 to 40.", "My answer is 50.").
				WithExplanation("The numbers go down, so take 10 away.", "The jump is 1, so add 1.", "The jump is 20, so add 20.").
				WithCorrection("30", "The pattern goes down by 10.", "40 − 10 = 30."),
			generator.NewExample("Kai", "What comes before 7, 10, 13?", "What number comes before 7?").
				WithSteps("!To find any number in a pattern, I add.", "The jump is 3.", "7 + 3 = 10.").
				WithExplanation("Going back takes 3 away.", "Going back takes just 1 away.", "Going back adds 7 to the first number.").
				WithCorrection("4", "Go back one jump from 7.", "7 − 3 = 4.")),
	}, {
		ID: FirstTermAsStep, Name: "Takes the first number as the jump", Family: family, Prior: .1, Causes: causes,
		ParentDescription: "the first number tells you the jump, so 3, 5, 7 is counting by threes",
		DefaultFeedback:   "That is where the pattern starts. How much is added to get the next number?",
		ReteachSteps: generator.FormatReteachSteps("cubes in two colours.",
			"Show 3, 5, 7. Follow the rule \"add 3\" from 3 with cubes. Do you get 5?",
			"Build each tower in one colour, with its new cubes in the other. The start and the jump are two different numbers.",
			"Name the start and the jump: 4, 6, 8 (4 and 2); 2, 7, 12 (2 and 5); 10, 13, 16 (10 and 3).",
			"5, 8, 11: what is the jump? (3). An answer of 5 is the start."),
		Examples: generator.ListExamples(
			generator.NewExample("Sam", "What is the jump in 3, 5, 7, 9?", "How big is the jump?").
				WithSteps("The numbers go up.", "The first number is 3.", "!So the jump is 3.").
				WithExplanation("The jump is the gap from 3 to 5.", "The jump is the last number.", "The jump is how many numbers there are.").
				WithCorrection("2", "Count on from 3 to 5.", "3 + 2 = 5, so the jump is 2."),
			generator.NewExample("Zara", "How many squares are added each time?", "How many are added each time?").
				WithDiagram(newTileSeries(tileDesign{step: 3, left: 1}).buildShapes(shapesNamed, 1, 2, 3)).
				WithSteps("!I only need to count shape 1.", "It has 4 squares.", "So 4 are added each time.").
				WithExplanation("Count the new squares in shape 2.", "Count all of shape 2.", "Count the squares in all three shapes.").
				WithCorrection("3", "Shape 1 has 4 squares. Shape 2 has 7.", "4 + 3 = 7, so 3 are added.")),
	}}
}
