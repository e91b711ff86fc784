package patterns

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func listRuleMisconceptions() []item.Misconception {
	const family item.Family = "rules for growing patterns"
	proportional := []item.Cause{{Name: "expects every pattern to be a times table", Prior: .25}}
	recursive := []item.Cause{{Name: "thinks from term to term, not from position to term", Prior: .25}}
	return []item.Misconception{{
		ID: ScalesFirstTerm, Name: "Multiplies the first term by the position", Family: family, Prior: .22, Causes: proportional,
		ParentDescription: "shape 10 is ten times shape 1, so a row of 10 joined squares needs 40 sticks",
		DefaultFeedback:   "Test your way on the second shape. Is it really double the first?",
		ReteachSteps: generator.FormatReteachSteps("craft sticks in two colours.",
			"Make one square from 4 sticks. Predict two joined squares, then build them. Why is a stick left over?",
			"Rebuild with the first stick in another colour. Each square adds 3 sticks, and the first stick is used only once: 3 × 10 + 1.",
			"Find the 10th number, testing each rule on the second: 3, 5, 7 (21); 5, 9, 13 (41); 7, 10, 13 (34).",
			"The 20th number of 6, 11, 16 (101). An answer of 120 scales the first number."),
		Examples: generator.ListExamples(
			generator.NewExample("Noah", "How many sticks will shape 10 have?", "How many sticks are in shape 10?").WithDiagram(newStickGrowth(squareSticks).buildShapes(shapesNamed)).
				WithSteps("Shape 1 has 4 sticks.", "!Shape 10 has ten times as many.", "4 × 10 = 40.").
				WithExplanation("The squares share sides, so each adds only 3.", "Shape 10 has ten more sticks than shape 1.", "The squares share sides, so the total must be halved.").
				WithCorrection("31", "Each square adds 3 sticks, and there is 1 extra.", "3 × 10 + 1 = 31."),
			generator.NewExample("Priya", "Find the 8th number in 5, 7, 9, 11.", "What is the 8th number?").
				WithSteps("!The pattern starts at 5, so it is the 5 times table.", "5 × 8 = 40.", "My answer is 40.").
				WithExplanation("It goes up by 2, not by 5.", "It is the 7 times table, not the 5 times table.", "The 8 should be added to the 5.").
				WithCorrection("19", "The pattern is 3 more than 2, 4, 6, 8.", "2 × 8 + 3 = 19.")),
	}, {
		ID: OmitsConstant, Name: "Multiplies by the jump and forgets the extra", Family: family, Prior: .2, Causes: proportional,
		ParentDescription: "a pattern that goes up by 3 is the 3 times table, so the 10th number of 5, 8, 11 is 30",
		DefaultFeedback:   "Test your rule on the first number. What else does it need?",
		ReteachSteps: generator.FormatReteachSteps("square tiles in two colours.",
			"Write 5, 8, 11 under 3, 6, 9. Both go up by 3. Can both have 30 as their 10th number?",
			"Build each number as columns of 3, with the 2 extra tiles in another colour. The extra is in every shape, including the 10th.",
			"Write the times table above each pattern, then find the 10th number: 3, 5, 7 (21); 7, 11, 15 (43); 4, 9, 14 (49).",
			"The 10th number of 8, 14, 20 (62). An answer of 60 omits the extra."),
		Examples: generator.ListExamples(
			generator.NewExample("Arlo", "Find the 10th number in 5, 8, 11, 14.", "What is the 10th number?").
				WithSteps("The pattern goes up by 3.", "3 × 10 = 30.", "!So the 10th number is 30.").
				WithExplanation("Every number is 2 more than the 3 times table.", "Every number is 5 more than the 3 times table.", "The pattern is the 5 times table.").
				WithCorrection("32", "5, 8, 11 are each 2 more than 3, 6, 9.", "3 × 10 + 2 = 32."),
			generator.NewExample("Evie", "How many squares will shape 20 have?", "How many squares are in shape 20?").
				WithDiagram(newTileGrowth(tileDesign{step: 2, left: 3}).buildShapes(shapesNamed)).
				WithSteps("Each shape has 2 more squares.", "!So I just double the shape number.", "2 × 20 = 40.").
				WithExplanation("Every shape also has the 3 squares on its left.", "The shape number should be tripled.", "Each shape has 5 more squares.").
				WithCorrection("43", "Shape 20 has 20 columns of 2, and 3 extra.", "2 × 20 + 3 = 43.")),
	}, {
		ID: AddsStepForEveryTerm, Name: "Adds one jump too many to the first term", Family: family, Prior: .18, Causes: recursive,
		ParentDescription: "the 10th number is ten jumps after the first, so for 5, 8, 11 it is 35",
		DefaultFeedback:   "The first number needs no jump. Count the jumps again.",
		ReteachSteps: generator.FormatReteachSteps("number cards and paper arrows.",
			"For 5, 8, 11, find the third number as 5 and three jumps of 3. Why does 14 not match the card?",
			"Lay an arrow between each pair of cards. There is always one arrow fewer than there are cards.",
			"Say how many jumps, then find the number: the 6th of 2, 7, 12 (27); the 11th of 4, 7, 10 (34); the 5th of 0.5, 0.7, 0.9 (1.3).",
			"The 10th number of 3, 7, 11 (39). An answer of 43 has one jump too many."),
		Examples: generator.ListExamples(
			generator.NewExample("Tara", "Find the 10th number in 4, 9, 14, 19.", "What is the 10th number?").
				WithSteps("Each jump is 5.", "!The 10th number is 10 jumps after 4.", "4 + 50 = 54.").
				WithExplanation("It is only 9 jumps after the first.", "It is 11 jumps after the first number.", "Each jump is 4, not 5.").
				WithCorrection("49", "There are 9 jumps of 5.", "4 + 9 × 5 = 49."),
			generator.NewExample("Ben", "Find the 6th number in 7, 10, 13.", "What is the 6th number?").
				WithSteps("The pattern starts at 7.", "Each jump is 3.", "!I add 6 jumps to 7, and get 25.").
				WithExplanation("Six numbers have five jumps between them.", "Six numbers have seven jumps between them.", "The 7 should be multiplied by 6.").
				WithCorrection("22", "There are 5 jumps of 3.", "7 + 5 × 3 = 22.")),
	}, {
		ID: StepAsRule, Name: "Offers the jump as the general rule", Family: family, Prior: .3, Causes: recursive,
		ParentDescription: "a pattern that goes up by 3 has the rule n + 3",
		DefaultFeedback:   "n is the position, not the term before. Test your rule on the second term.",
		ReteachSteps: generator.FormatReteachSteps("mini whiteboards.",
			"Show 5, 8, 11. Put 1, 2 and 3 into n + 3. Why is 4, 5, 6 not the pattern?",
			"Write three rows: the position, 3 times the position, and the term. Adding 3 again and again is multiplying. Read down a column to get 3n + 2.",
			"Write each rule, and test it on the third term: 3, 5, 7 (2n + 1); 9, 13, 17 (4n + 5); 2, 7, 12 (5n − 3).",
			"7, 13, 19 (6n + 1). An answer of n + 6 gives only the jump."),
		Examples: generator.ListExamples(
			generator.NewExample("Yara", "Write the rule for the term at position n in 5, 8, 11, 14.", "Write the rule.").
				WithSteps("The terms go up by 3.", "!Going up by 3 means adding 3 to n.", "The rule is n + 3.").
				WithExplanation("Going up by 3 comes from multiplying n by 3.", "The first term should be added to n.", "Going up by 3 comes from multiplying n by the first term.").
				WithCorrection("3n + 2", "3n gives 3, 6, 9, 12. Each term is 2 more.", "The rule is 3n + 2."),
			generator.NewExample("Theo", "Write the rule for the number of sticks in shape n.", "Write the rule.").WithDiagram(newStickGrowth(triangleSticks).buildShapes(shapesNamed)).
				WithSteps("!n is the number of sticks in the shape before.", "Each shape has 2 more sticks.", "The rule is n + 2.").
				WithExplanation("n is the shape number.", "n is the number of sticks in shape 1.", "n is the number of new sticks.").
				WithCorrection("2n + 1", "2n gives 2, 4, 6. Each shape has 1 more stick than that.", "The rule is 2n + 1.")),
	}}
}
