package lineargraphs

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

const straightLinesFamily item.Family = "straight-line graphs"

var (
	gradientCause   = item.Cause{Name: "does not see a gradient as the change for each 1 across", Prior: 0.3}
	coordinateCause = item.Cause{Name: "does not see a line as the points that fit a rule", Prior: 0.25}
)

func drawExampleLine(r rule, xValues ...int) diagram.Plane {
	return drawPoints(r.drawLine(diagram.NewPlane(axisLimit), ""), r.listPoints(xValues...)...)
}

func defineInvertsGradient() item.Misconception {
	return item.Misconception{
		ID: InvertsGradient, Name: "Divides the run by the rise", Family: straightLinesFamily, Prior: 0.3, Causes: []item.Cause{gradientCause},
		ParentDescription: "a gradient is across divided by up, so a line that goes 2 across and 6 up has a gradient of 1/3",
		DefaultFeedback:   "The gradient is the rise for each 1 across. Divide the rise by the run.",
		ReteachSteps: generator.FormatReteachSteps("grid paper and rulers.",
			"Draw a ramp 2 across and 6 up, and another 6 across and 2 up. Divide run by rise. Why does the steeper ramp get the smaller number?",
			"Draw stairs under the steep ramp, each 1 across. The rise of 6 is shared among 2 stairs, so each rises 6 ÷ 2 = 3.",
			"Draw each, and find its gradient: run 2, rise 8 (4); run 4, rise 2 (1/2); run 3, rise 3 (1).", "Find the gradient for a run of 3 and a rise of 6. (2)"),
		Examples: generator.ListExamples(
			generator.NewExample("Wren", "Find the gradient of this line.", "What is the gradient?").WithDiagram(drawExampleLine(newRule(3, -2), 0, 2)).
				WithSteps("The run between the dots is 2.", "The rise is 6.", "!The gradient is 2 ÷ 6 = 1/3.").
				WithExplanation("The rise must be divided by the run.", "The rise and the run must be added.", "The rise is 4, because the second dot is at 4.").
				WithCorrection("3", "Divide the rise by the run: 6 ÷ 2 = 3."),
			generator.NewExample("Tully", "A ramp rises 1 m over a run of 4 m. Find its gradient.", "What is the gradient?").
				WithSteps("!I divide the distance across by the distance up.", "4 ÷ 1 = 4.", "The gradient is 4.").
				WithExplanation("That division is reversed: a gentle ramp has a small gradient.", "The distances should be subtracted.", "The lengths must be changed to centimetres before they are divided.").
				WithCorrection("1/4", "The rise is 1 and the run is 4, so the gradient is 1/4."),
		),
	}
}

func defineIgnoresGradientSign() item.Misconception {
	return item.Misconception{
		ID: IgnoresGradientSign, Name: "Gives a falling line a positive gradient", Family: straightLinesFamily, Prior: 0.35, Causes: []item.Cause{gradientCause},
		ParentDescription: "a gradient is only about steepness, so a line that falls 2 for each 1 across has a gradient of 2",
		DefaultFeedback:   "Follow the line from left to right. It falls, so its gradient is negative.",
		ReteachSteps: generator.FormatReteachSteps("grid paper and rulers.",
			"Graph y = 2x + 1 and y = −2x + 1. If both have a gradient of 2 and cross at 1, why are they different lines?",
			"Trace each from left to right, and make its table. In one, y changes by 2 each step. In the other, it changes by −2.",
			"Say the sign first, then the gradient: (0, 5) to (1, 2) (−3); (0, 1) to (2, 5) (2); y = 4 − x (−1).", "Find the gradient from (0, 6) to (2, 2). (−2)"),
		Examples: generator.ListExamples(
			generator.NewExample("Arlo", "Find the gradient of this line.", "What is the gradient?").WithDiagram(drawExampleLine(newRule(-2, 5), 0, 2)).
				WithSteps("The run between the dots is 2.", "!The rise is 4.", "The gradient is 4 ÷ 2 = 2.").
				WithExplanation("The line goes down, so the rise is negative.", "The rise is 5, where the line crosses the y-axis.", "The run should be divided by the rise.").
				WithCorrection("−2", "The line falls, so the rise is −4.", "−4 ÷ 2 = −2."),
			generator.NewExample("Indi", "Find the gradient of y = 7 − 3x.", "What is the gradient?").
				WithSteps("The gradient is the number that multiplies x.", "!That number is 3.", "So the line goes up.").
				WithExplanation("The minus sign is part of the gradient.", "The gradient is the first number.", "The gradient is the difference between 7 and 3.").
				WithCorrection("−3", "The x-term is −3x, so the gradient is −3."),
		),
	}
}

func defineSwapsGradientAndIntercept() item.Misconception {
	return item.Misconception{
		ID: SwapsGradientAndIntercept, Name: "Swaps the gradient and the intercept", Family: straightLinesFamily, Prior: 0.3, Causes: []item.Cause{gradientCause},
		ParentDescription: "the starting amount multiplies x, so a $5 fee plus $2 a kilometre is y = 5x + 2",
		DefaultFeedback:   "The gradient multiplies x, because it repeats at every step. The y-intercept is the number on its own.",
		ReteachSteps: generator.FormatReteachSteps("play money and grid paper.",
			"A taxi costs $5, plus $2 a kilometre. Pay for 10 km with play money ($25). Then try y = 5x + 2, which gives $52.",
			"Build the table from x = 0. The 5 is there once, at the start. Another 2 comes with every kilometre, so 2 multiplies x.",
			"Write each rule: start at 3, up 4 each step (y = 4x + 3); start at 4, up 3 (y = 3x + 4).", "Give the gradient of y = 6 + 2x. (2)"),
		Examples: generator.ListExamples(
			generator.NewExample("Tully", "Find the equation of this line.", "Write y in terms of x.").WithDiagram(drawExampleLine(newRule(2, 3), 0, 1)).
				WithSteps("The line crosses the y-axis at 3.", "It rises 2 for each 1 across.", "!So y = 3x + 2.").
				WithExplanation("The gradient, 2, should multiply x.", "The line crosses the y-axis at 2.", "The line rises, so the 2 should be subtracted.").
				WithCorrection("2x + 3", "The gradient is 2 and the y-intercept is 3, so y = 2x + 3."),
			generator.NewExample("Wren", "Bike hire costs $10, plus $4 for each hour. Find the cost of 3 hours.", "How many dollars does it cost?").
				WithSteps("!The rule is y = 10x + 4.", "10 × 3 + 4 = 34.", "It costs $34.").
				WithExplanation("The $4 repeats each hour, and the $10 is paid once.", "Both amounts are paid every hour.", "The 3 hours should be added to the two amounts of money.").
				WithCorrection("22", "The rule is y = 4x + 10.", "4 × 3 + 10 = 22."),
		),
	}
}

func defineNamesLineByParallelAxis() item.Misconception {
	return item.Misconception{
		ID: NamesLineByParallelAxis, Name: "Names a line after the axis that it runs along", Family: straightLinesFamily, Prior: 0.35, Causes: []item.Cause{coordinateCause},
		ParentDescription: "x = 3 is a horizontal line, because the x-axis is horizontal",
		DefaultFeedback:   "Read two points on the line. The equation names the coordinate that stays the same.",
		ReteachSteps: generator.FormatReteachSteps("a large grid and counters.",
			"Ask for a sketch of x = 3. Then put counters on five points whose x-coordinate is 3. Do they lie on the sketch?",
			"List the points: (3, 0), (3, 1), (3, −2). The equation says what they share. Only y is free to change, so the line is vertical.",
			"Name the line through (1, 4) and (5, 4) (y = 4), and through (−2, 0) and (−2, 3) (x = −2).", "Is y = −1 horizontal or vertical? (horizontal)"),
		Examples: generator.ListExamples(
			generator.NewExample("Indi", "Find the equation of this line.", "What is the equation?").WithDiagram(drawExampleLine(newRule(0, 4), -2, 3)).
				WithSteps("The line is horizontal.", "It passes through 4 on an axis.", "!It runs the same way as the x-axis, so it is x = 4.").
				WithExplanation("It is the y-coordinate that is always 4.", "A horizontal line has no equation.", "The equation needs both of the letters in it.").
				WithOptions("x = 4", "y = 4", "y = 4x").WithCorrection("y = 4", "(−2, 4) and (3, 4) have the same y-coordinate, so the line is y = 4."),
			generator.NewExample("Arlo", "Find the equation of the line through (2, 1) and (2, 5).", "What is the equation?").
				WithSteps("The line is vertical.", "!Vertical lines start with y, like the y-axis.", "So it is y = 2.").
				WithExplanation("On a vertical line, x stays the same while y changes.", "The line through these points is horizontal.", "The equation should use 5, because it is the largest number.").
				WithOptions("x = 2", "y = 2", "y = 2x").WithCorrection("x = 2", "Both points have an x-coordinate of 2, so the line is x = 2."),
		),
	}
}

func defineReadsWrongAxis() item.Misconception {
	crossing := intersection{first: newRule(2, -1), second: newDecreasingRule(5, 1)}
	return item.Misconception{
		ID: ReadsWrongAxis, Name: "Reads a solution from the wrong axis", Family: straightLinesFamily, Prior: 0.3, Causes: []item.Cause{coordinateCause},
		ParentDescription: "either axis gives the solution, so lines that cross at (2, 3) mean that x is 3",
		DefaultFeedback:   "The question asks for x, so finish on the x-axis. Check your value in the equation.",
		ReteachSteps: generator.FormatReteachSteps("a graph of y = 2x − 1, and rulers.",
			"Solve 2x − 1 = 3 by starting at 3 on the x-axis. That gives 5. Substitute it: the result is 9, not 3.",
			"The height of the line is the value of 2x − 1. Lay a ruler across at a height of 3, and go down from where it meets the line.",
			"Solve from the graph, then check: 2x − 1 = 5 (3), 2x − 1 = −3 (−1).", "Two lines cross at (4, 1). Which value of x makes their rules equal? (4)"),
		Examples: generator.ListExamples(
			generator.NewExample("Wren", "Use the graph to solve 2x − 1 = 5 − x.", "What is x?").WithDiagram(crossing.drawBothLines()).
				WithSteps("The sides are equal where the lines cross.", "They cross at (2, 3).", "!So x = 3.").
				WithExplanation("3 is the y-coordinate of that point.", "The lines cross at (3, 2).", "The two coordinates should be added together.").
				WithCorrection("2", "The x-coordinate of (2, 3) is 2.", "Check: 2 × 2 − 1 = 3 and 5 − 2 = 3."),
			generator.NewExample("Tully", "Use the graph to solve x + 2 = 3.", "What is x?").WithDiagram(newRule(1, 2).drawLabelled()).
				WithSteps("!I find 3 on the x-axis.", "I go up to the line, and across to 5.", "So x = 5.").
				WithExplanation("3 is the value of y, so it is on the y-axis.", "The start should be 2 on the x-axis.", "The solution is always where the line crosses the y-axis.").
				WithCorrection("1", "Go across from 3 on the y-axis, then down to 1.", "Check: 1 + 2 = 3."),
		),
	}
}
