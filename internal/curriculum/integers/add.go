package integers

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

func defineAddIntegers() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "add-integers", Name: "Adding positive and negative numbers", Topic: item.Integers, Year: 7,
		Description:    "Adds across zero, as in −8 + 6, and knows that adding a negative number moves down.",
		Prerequisites:  []item.SkillID{"compare-integers", "add-regroup"},
		Codes:          generator.ParseCodes("AC9M7N07", "7.NS.A.1"),
		Misconceptions: listSignMisconceptions(),
		HomeActivity: "Draw a line from −20 to 20 and put a coin each on 0. Take turns drawing a card: add a black one as a positive " +
			"and a red one as a negative. Say the sum before you move. Highest after five turns wins.",
		GenerateLesson: generator.NewLesson(declareAddIntegersLesson),
	},
		generator.NewTemplate("sum", "working out a sum", func(g *generator.Sampler) *generator.Draft {
			return sampleIntegerOperation(g, false).generateExpression(g)
		}).WithWeight(4),
		generator.NewTemplate("line", "adding on a number line", func(g *generator.Sampler) *generator.Draft {
			return sampleIntegerOperation(g, false).generateLinePlacement(g)
		}).AtLevels(1, 2),
		generator.NewTemplate("story", "word problems",
			func(g *generator.Sampler) *generator.Draft { return sampleIntegerOperation(g, false).generateStory(g) }),
	)
}

func defineSubtractIntegers() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "subtract-integers", Name: "Subtracting positive and negative numbers", Topic: item.Integers, Year: 7,
		Description:    "Subtracts past zero, as in 3 − 7, and knows that taking away a negative number moves up.",
		Prerequisites:  []item.SkillID{"add-integers", "subtract-regroup"},
		Codes:          generator.ParseCodes("AC9M7N07", "7.NS.A.1"),
		Misconceptions: listSignMisconceptions(),
		HomeActivity: "Write the pattern 5 − 2, 5 − 1, 5 − 0 down a page, with its answers. Ask your child to carry it on to 5 − (−3). " +
			"Then talk it through with money: what happens when someone takes away a $3 debt?",
		GenerateLesson: generator.NewLesson(declareSubtractIntegersLesson),
	},
		generator.NewTemplate("sum", "working out a subtraction", func(g *generator.Sampler) *generator.Draft {
			return sampleIntegerOperation(g, true).generateExpression(g)
		}).WithWeight(4),
		generator.NewTemplate("line", "subtracting on a number line", func(g *generator.Sampler) *generator.Draft {
			return sampleIntegerOperation(g, true).generateLinePlacement(g)
		}).AtLevels(1, 2),
		generator.NewTemplate("story", "word problems",
			func(g *generator.Sampler) *generator.Draft { return sampleIntegerOperation(g, true).generateStory(g) }),
		generator.NewTemplate("difference", "differences in temperature", generateTemperatureDifference).AtLevels(2, 3),
	)
}

func listSignMisconceptions() []item.MisconceptionID {
	return []item.MisconceptionID{buggyrules.DropsSign, buggyrules.SignPutBack, buggyrules.TwoMinusesMakePlus, buggyrules.IgnoresSecondSign}
}

// integerOperation is start + second or start − second, modelled as a move along a number line.
type integerOperation struct {
	start, second int
	isSubtraction bool
}

// sampleIntegerOperation returns an operation with a negative operand or result. second is negative only above level 1,
// and an operation with a positive second has an operand beyond ±9 at level 2. Level 3 has an operand beyond ±12.
func sampleIntegerOperation(g *generator.Sampler, isSubtraction bool) integerOperation {
	maxMagnitude := g.SelectByLevel(9, 12, 45)
	for {
		op := integerOperation{g.SampleInt(-maxMagnitude, maxMagnitude), g.SampleInt(2, maxMagnitude), isSubtraction}
		if g.Level > 1 && g.SampleOneIn(2) {
			op.second = -op.second
		}
		magnitude := max(intmath.Abs(op.start), intmath.Abs(op.second))
		isTooEasy := g.SelectByLevel(false, op.second > 0 && magnitude <= 9, magnitude <= 12)
		if op.start != 0 && min(op.start, op.second, op.end()) < 0 && !isTooEasy {
			return op
		}
	}
}

// displacement returns the signed distance moved; positive is to the right.
func (op integerOperation) displacement() int {
	if op.isSubtraction {
		return -op.second
	}
	return op.second
}

func (op integerOperation) end() int { return op.start + op.displacement() }

func (op integerOperation) String() string {
	operator, second := "+", generator.FormatWholeNumber(op.second)
	if op.isSubtraction {
		operator = "−"
	}
	if op.second < 0 {
		second = "(" + second + ")"
	}
	return fmt.Sprintf("%s %s %s", generator.FormatWholeNumber(op.start), operator, second)
}

// describeOperation returns "Adding 3" or "Taking away −3".
func (op integerOperation) describeOperation() string {
	if op.isSubtraction {
		return "Taking away " + generator.FormatWholeNumber(op.second)
	}
	return "Adding " + generator.FormatWholeNumber(op.second)
}

// newLineThrough returns a number line that has 0 and each of positions inside it.
func newLineThrough(positions ...int) diagram.JumpLine {
	low, high := min(0, slices.Min(positions)), max(0, slices.Max(positions))
	labelStep, tickStep := 5, 1
	if high-low > 20 {
		labelStep, tickStep = 20, 5
	}
	return diagram.NewLine((low/labelStep-1)*labelStep, (high/labelStep+1)*labelStep, tickStep).WithLabelStep(labelStep)
}

func (op integerOperation) explainMethod(d *generator.Draft) *generator.Draft {
	start, distance, operation := generator.FormatWholeNumber(op.start), intmath.Abs(op.displacement()), op.describeOperation()
	line := newLineThrough(op.start, op.end())
	d.SetModel(line.Mark(op.start)).
		SetHint("Start at %s on a number line. Which way does %s move you?", start, strings.ToLower(operation)).
		SetChoiceScaffold(generator.ListOptions("To the "+describeDirection(op.displacement()), "To the "+describeDirection(-op.displacement())),
			"%s moves you which way on a number line?", operation)
	if op.second < 0 {
		opposite := strings.ToLower(integerOperation{op.start, distance, op.isSubtraction}.describeOperation())
		d.AddSolutionLine("%s is the opposite of %s, so you move to the %s.", operation, opposite, formatDirectionBlank(op.displacement())).
			IllustrateLine(line.Highlight(op.start)).
			AddSolutionLine("Start at %s and move %d to the %s.", start, distance, describeDirection(op.displacement()))
	} else {
		d.AddSolutionLine("Start at %s. %s moves you %d to the %s.", start, operation, distance, formatDirectionBlank(op.displacement()))
	}
	jumps := line.Jump(op.start, op.end())
	d.IllustrateLine(jumps.Hide(op.end()))
	switch shaded := jumps.Hide(op.end()).Shade(min(0, op.end()), max(0, op.end())); {
	case op.start*op.end() < 0:
		jumps = line.Jump(op.start, 0, op.end())
		d.AddSolutionLine("It takes %d to reach 0. That leaves %d − %d = {%d} more to move.", intmath.Abs(op.start), distance, intmath.Abs(op.start), intmath.Abs(op.end())).
			IllustrateLine(jumps.Hide(op.end()))
	case intmath.Abs(op.end()) > intmath.Abs(op.start):
		d.AddSolutionLine("You move away from 0. %d + %d = %d, so you end %[3]d to the %s of 0.", intmath.Abs(op.start), distance, intmath.Abs(op.end()), describeDirection(op.end())).
			IllustrateLine(shaded)
	case op.end() != 0:
		d.AddSolutionLine("You move towards 0. %d − %d = %d, so you end %[3]d to the %s of 0.", intmath.Abs(op.start), distance, intmath.Abs(op.end()), describeDirection(op.end())).
			IllustrateLine(shaded)
	}
	return d.AddSolutionLine("So %s = {%s}.", op, generator.FormatWholeNumber(op.end())).IllustrateLine(jumps.Highlight(op.end()))
}

func (op integerOperation) generateExpression(g *generator.Sampler) *generator.Draft {
	return op.explainMethod(g.NewExpression(op.String(), generator.FormatWholeNumber(op.end())))
}

// sampleNumberLine returns a number line that spans the start, the end and 0, labelled only at its ends and at 0. fits
// is false if scaleStepCount steps are too few.
func (op integerOperation) sampleNumberLine(g *generator.Sampler) (line diagram.Diagram, fits bool) {
	below, above := max(0, -op.start, -op.end()), max(0, op.start, op.end())
	spareStepCount := scaleStepCount - below - above
	if spareStepCount < 2 {
		return line, false
	}
	zeroTick := below + g.SampleInt(1, spareStepCount-1)
	isLabelled := func(position int) bool {
		return position == 0 || position == -zeroTick || position == scaleStepCount-zeroTick
	}
	return scale{zeroTick: zeroTick, formatPosition: generator.FormatWholeNumber, isLabelled: isLabelled}.buildDiagram(), true
}

func (op integerOperation) generateLinePlacement(g *generator.Sampler) *generator.Draft {
	line, fits := op.sampleNumberLine(g)
	if !fits || op.end() == 0 {
		return nil
	}
	return op.explainMethod(g.NewLinePlacement(generator.FormatWholeNumber(op.end()), line).
		SetPrompt("Where does the answer go on the line?").SetDisplay("%s", op).ApplyBuggyRules(op.String()))
}

func (op integerOperation) generateStory(g *generator.Sampler) *generator.Draft {
	d, start := op.generateExpression(g).ConvertToStory(), generator.FormatWholeNumber(op.start)
	switch {
	case op.second < 0 && op.isSubtraction:
		return d.SetPrompt("%s has a score of %s in a quiz, including one round that scored %s. That round is taken away. What is the score now?",
			g.SampleName(), start, generator.FormatWholeNumber(op.second))
	case op.second < 0 || g.Level == item.MaxLevel && !op.isSubtraction:
		return d.SetPrompt("In a card game, %s scores %s in the first round and %s in the second. What is the total?",
			g.SampleName(), start, generator.FormatWholeNumber(op.second))
	case g.Level == item.MaxLevel:
		return d.SetPrompt("%s's score in a game is %s. It then falls by %d. What is the score now?", g.SampleName(), start, op.second)
	case op.isSubtraction:
		return d.SetPrompt("At sunset on a mountain it is %s°C. The temperature falls by %d degrees. What is it now?", start, op.second).SetUnit("°C")
	}
	return d.SetPrompt("At dawn in the Snowy Mountains it is %s°C. The temperature rises by %d degrees. What is it now?", start, op.second).SetUnit("°C")
}

func generateTemperatureDifference(g *generator.Sampler) *generator.Draft {
	low, high := -g.SampleInt(1, 9), g.SampleInt(2, g.SelectByLevel(9, 12, 19))
	difference, line := integerOperation{high, low, true}, newLineThrough(low, high)
	return g.NewTyped(generator.FormatWholeNumber(difference.end()),
		"In Cooma the overnight low is %s°C and the day's high is %d°C. How many degrees warmer is the high?", generator.FormatWholeNumber(low), high).
		SetUnit("degrees").
		AddBuggyAnswer(buggyrules.IgnoresSecondSign, generator.FormatWholeNumber(intmath.Abs(high+low))).
		SetFeedback(buggyrules.IgnoresSecondSign, "The low is %s, not %d. It is on the other side of zero from the high.", generator.FormatWholeNumber(low), -low).
		SetModel(line.Mark(low, high)).
		SetHint("Count from %s up to 0 first, then on to %d.", generator.FormatWholeNumber(low), high).
		SetScaffold(generator.FormatWholeNumber(-low), "How many degrees is it from %s up to 0?", generator.FormatWholeNumber(low)).
		SetBareCalculation("%s", difference).
		AddSolutionLine("From %s up to 0 is {%d}.", generator.FormatWholeNumber(low), -low).IllustrateLine(line.Mark(high).Jump(low, 0)).
		AddSolutionLine("From 0 up to %d is %d more.", high, high).IllustrateLine(line.Jump(low, 0, high)).
		AddSolutionLine("So %s = %d + %d = {%d}.", difference, -low, high, difference.end())
}
