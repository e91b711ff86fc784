package integers

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/intmath"
)

func declareAddIntegersLesson(l *generator.LessonDraft) {
	start := -l.SampleInt(2, 4)
	l.AddMeaning("Adding is a move along the number line.").
		Explore(fmt.Sprintf("Start at %s. Add each number, and watch which way you move.", generator.FormatWholeNumber(start)),
			listMoveViews("Add", start, false, 7, 2, -2, -5)...).
		AddLine("Adding a positive number moves you right.").
		AddLine("Adding a negative number does the opposite: it moves you left.")
	addOperationExamples(l, false)

	below, gain := l.SampleInt(6, 9), l.SampleInt(2, 4)
	line := newLineThrough(-below-gain, 0)
	l.AddMisconception(buggyrules.SignPutBack, "What is −%d + %d?", below, gain).
		Contrast(
			generator.NewClaim(line.Jump(-below, gain-below), "I moved %d to the right. It is −%d.", gain, below-gain),
			generator.NewClaim(line.Jump(-below, -below-gain), "%d and %d make %d. With the minus, it is −%d.", below, gain, below+gain, below+gain)).
		AddLine("Adding %d moves you right, even when you start below zero.", gain).
		AddLine("So −%d + %d = −%d.", below, gain, below-gain)
	addFadedOperations(l, false)
}

func declareSubtractIntegersLesson(l *generator.LessonDraft) {
	start := l.SampleInt(2, 4)
	l.AddMeaning("Subtracting moves you the opposite way to adding.").
		Explore(fmt.Sprintf("Start at %d. Take away each number, and look for the pattern.", start), listMoveViews("Take away", start, true, 7, 2, -2, -5)...).
		AddLine("Taking away a positive number moves you left.").
		AddLine("Taking away a negative number moves you right, like taking away a debt.")
	addOperationExamples(l, true)

	numbers := l.SampleDistinct(2, 2, 6)
	below, loss := numbers[0], numbers[1]
	line := newLineThrough(-below-loss, below+loss)
	l.AddMisconception(buggyrules.TwoMinusesMakePlus, "What is −%d − %d?", below, loss).
		Contrast(
			generator.NewClaim(line.Jump(-below, -below-loss), "I moved %d to the left. It is −%d.", loss, below+loss),
			generator.NewClaim(line.Jump(below, below+loss), "I see two minus signs, so I add. It is %d.", below+loss)).
		AddLine("The first minus sign says where you start. The second says to take away.").
		AddLine("So −%d − %d = −%d.", below, loss, below+loss)
	addFadedOperations(l, true)
}

// listMoveViews returns a view of the move from start for each of seconds, labelled with verb.
func listMoveViews(verb string, start int, isSubtraction bool, seconds ...int) (views []item.ModelView) {
	line := newLineThrough(-9, 9)
	for _, second := range seconds {
		op := integerOperation{start, second, isSubtraction}
		views = append(views, generator.NewView(verb+" "+generator.FormatWholeNumber(second), line.Jump(start, op.end()).Highlight(op.end()),
			"You move %d to the %s. %s = %s", intmath.Abs(second), describeDirection(op.displacement()), op, generator.FormatWholeNumber(op.end())))
	}
	return views
}

// addOperationExamples adds a worked example that crosses zero, and one whose second number is negative.
func addOperationExamples(l *generator.LessonDraft, isSubtraction bool) {
	l.AddWorkedExample(selectOperations(isSubtraction, false, true))
	l.AddWorkedExample(selectOperations(isSubtraction, true, false))
}

func addFadedOperations(l *generator.LessonDraft, isSubtraction bool) {
	l.AddFadedExample(selectOperations(isSubtraction, false, true), 1)
	l.AddFadedExample(selectOperations(isSubtraction, true, false), 2)
}

// selectOperations returns an item template of small operations in which no two numbers have the same magnitude.
func selectOperations(isSubtraction, isSecondNegative, crossesZero bool) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		op := sampleIntegerOperation(g, isSubtraction)
		if isSecondNegative {
			op.second = -op.second
		}
		start, end := intmath.Abs(op.start), intmath.Abs(op.end())
		if (op.start*op.end() < 0) != crossesZero || min(start, end) < 2 || end > 12 || start == end || end == intmath.Abs(op.second) {
			return nil
		}
		return op.generateExpression(g)
	}
}
