package fractions

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func declareFractionsOnLineLesson(l *generator.LessonDraft) {
	denominator := l.SampleInt(4, 6)
	line := numberLine{0, 2, denominator}.buildWorkingLine()
	newView := func(stepCount int, captionFormat string, args ...any) item.ModelView {
		return generator.NewView(english.FormatCount(stepCount, "step"),
			numberSteps(line, 0, stepCount).MarkAs(stepCount, generator.FormatFraction(stepCount, denominator), diagram.Highlighted), captionFormat, args...)
	}
	unit, pastOne := fraction{1, denominator}, fraction{denominator + 1, denominator}
	l.AddMeaning("A fraction is a number, with its own place on a line.").
		Explore("Take equal steps along the line from 0.",
			newView(1, "From 0 to 1 is cut into %d equal steps. One step is %s.", denominator, unit),
			newView(3, "3 steps of %s reach %s.", unit, fraction{3, denominator}),
			newView(denominator, "%d steps reach %s, which is 1.", denominator, fraction{denominator, denominator}),
			newView(pastOne.numerator, "%s is 1 and %s more. We can write it as %s.", pastOne, unit, pastOne.formatMixed())).
		AddLine("The denominator counts the equal steps in one whole.").
		AddLine("The numerator counts the steps that you take.").
		Ask(generatePlaceOnLine).
		AddLine("Always count the steps between the marks, starting from a whole number.")

	denominators := l.Shuffle(3, 4, 5, 6)
	// readLastWhole returns an item template whose arrow is at least 2 steps into the last of wholeCount wholes.
	readLastWhole := func(wholeCount, stepsPerWhole int) func(*generator.Sampler) *generator.Draft {
		return func(g *generator.Sampler) *generator.Draft {
			return numberLine{0, wholeCount, stepsPerWhole}.generateReading(g, sampleNonUnit(g, stepsPerWhole).addWholes(wholeCount-1).numerator)
		}
	}
	l.AddWorkedExample(readLastWhole(2, denominators[0]))

	// A position is 1/(stepCount × markCount), so that both sizes of step can be drawn on one line.
	stepCount := l.SampleInt(3, 5)
	markCount, jumpCount := stepCount+1, stepCount-1
	unitLine := diagram.NewLine(0, stepCount*markCount, markCount).AsMixedNumbers(stepCount * markCount).WithEndLabels().Hide(jumpCount * markCount)
	drawJumps := func(partCount int) diagram.JumpLine {
		drawn, length := unitLine, unitLine.Max/partCount
		for index := range jumpCount {
			drawn.Jumps = append(drawn.Jumps, diagram.Jump{From: index * length, To: (index + 1) * length, Label: generator.FormatFraction(1, partCount)})
		}
		return drawn
	}
	l.AddMisconception(CountsMarks, "What number is %d steps past 0 on this line?", jumpCount).
		Contrast(
			generator.NewClaim(drawJumps(stepCount), "I count %d steps from 0 to 1. It is %s.", stepCount, fraction{jumpCount, stepCount}),
			generator.NewClaim(drawJumps(markCount), "I count %d marks from 0 to 1. It is %s.", markCount, fraction{jumpCount, markCount})).
		AddLine("Steps of %s are too short. They miss the marks.", fraction{1, markCount}).
		AddLine("The mark at 0 is only the start. Count the steps between the marks.")

	l.AddFadedExample(readLastWhole(1, denominators[1]), 1)
	l.AddFadedExample(readLastWhole(2, denominators[2]), 2)
}

func declareCountByFractionsLesson(l *generator.LessonDraft) {
	denominators := l.Shuffle(3, 4, 5)
	denominator, whole := denominators[0], l.SampleInt(2, 3)
	line, start := numberLine{whole - 1, 2, denominator}.buildWorkingLine(), fraction{-2, denominator}.addWholes(whole)
	views := []item.ModelView{generator.NewView("Start", line.Highlight(start.numerator), "Start at %s. Each jump is %s.", start.formatMixed(), fraction{1, denominator})}
	for index, captionFormat := range []string{"Now you are at %s.", "That fills another whole, so you say %s.", "The parts start again: %s."} {
		end := fraction{start.numerator + index + 1, denominator}
		views = append(views, generator.NewView(english.FormatCount(index+1, "jump"),
			numberSteps(line, start.numerator, end.numerator).Mark(start.numerator).Highlight(end.numerator), captionFormat, end.formatMixed()))
	}
	asked := bridgingCount{whole: l.SampleInt(1, 3), denominator: denominators[1], beforeCount: 1, afterCount: 1}
	askedStart, askedEnd := asked.computeEnds()
	l.AddMeaning("You can count in fractions, past the whole numbers.").
		Explore(fmt.Sprintf("Count on in %s. Watch what happens at %d.", formatPartName(denominator), whole), views...).
		AddLine("Each time the parts fill a whole, the whole number goes up by 1.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewLinePlacement(askedEnd.formatMixed(), asked.buildLine().buildDiagram()).SetDisplay("").SetPrompt("%s", asked.formatPrompt()).
				SetHint("Find %s first. It is one step before %d.", askedStart.formatMixed(), asked.whole)
		}).
		AddLine("Count %s, %d, %s. The whole number is part of the count.", askedStart.formatMixed(), asked.whole, askedEnd.formatMixed()).
		Illustrate(numberSteps(asked.buildLine().buildWorkingLine(), askedStart.numerator, askedEnd.numerator).Mark(askedStart.numerator).Highlight(askedEnd.numerator))

	wholes := l.Shuffle(2, 3, 4, 5)
	sampleCount := func() bridgingCount {
		stepCounts := l.Shuffle(1, l.SampleInt(2, 3))
		return bridgingCount{whole: l.SampleInt(4, 7), denominator: l.Pick(5, 6), beforeCount: stepCounts[0], afterCount: stepCounts[1]}
	}
	counts := sampleDistinctValues(2, sampleCount)
	l.AddWorkedExample(countSequence{fraction{0, denominators[2]}.addWholes(wholes[0]), 1}.generateNextTerm)
	l.AddWorkedExample(counts[0].generateLanding)

	next := fraction{0, l.Pick(4, 5)}.addWholes(wholes[1])
	last, skipped := fraction{next.numerator - 1, next.denominator}, fraction{next.numerator + 1, next.denominator}
	counted := diagram.NewLine(last.numerator-2, skipped.numerator, 1).AsMixedNumbers(next.denominator).JumpBy(last.numerator-2, 1, 2)
	l.AddMisconception("", "Count on in %s. What comes after %s?", formatPartName(next.denominator), last.formatMixed()).
		Contrast(
			generator.NewClaim(counted.Jump(last.numerator, next.numerator).Highlight(next.numerator), "One more part fills the whole. It is %s.", next.formatMixed()),
			generator.NewClaim(counted.Jump(last.numerator, skipped.numerator).Highlight(skipped.numerator), "The parts start again. It is %s.", skipped.formatMixed())).
		AddLine("The jump to %s is twice as long as the others. It skips the number %s.", skipped.formatMixed(), next.formatMixed()).
		AddLine("Every jump in a count must be the same size.")

	l.AddFadedExample(countSequence{fraction{0, denominators[1]}.addWholes(wholes[2]), 1}.generateNextTerm, 1)
	l.AddFadedExample(counts[1].generateLanding, 2)
}
