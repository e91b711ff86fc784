package integers

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// readScaleAtLevel returns the item template that reads an arrow on the scale that sampleScale gives at level.
func readScaleAtLevel(level int, sampleScale func(*generator.Sampler) scale) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		g.Level = level
		return sampleScale(g).generateReadArrow(g)
	}
}

func declareIntegersOnLineLesson(l *generator.LessonDraft) {
	fall, thermometer := l.SampleInt(2, 4), diagram.NewThermometer(-10, 10, 1)
	views := []item.ModelView{
		generator.NewView("Sunset", thermometer.WithReading(fall), "It is %d degrees above zero.", fall),
		generator.NewView("Bedtime", thermometer.WithReading(0), "It has fallen %d degrees, to 0.", fall),
		generator.NewView("Midnight", thermometer.WithReading(-fall), "Now it is %d below zero. We write −%d.", fall, fall),
		generator.NewView("Dawn", thermometer.WithReading(-2*fall), "Colder still: %d below zero is −%d.", 2*fall, 2*fall),
	}
	l.AddMeaning("Numbers keep going below zero.").
		Explore("It is a cold night in the snow. Watch the temperature fall.", views...).
		AddLine("Numbers below zero are negative. They have a minus sign.").Illustrate(diagram.NewLine(-10, 10, 1).WithLabelStep(5).Mark(-fall, fall)).
		AddLine("On a number line, they are to the left of 0.").
		Ask(func(g *generator.Sampler) *generator.Draft { return sampleIntegerScale(g).generatePlacement(g) }).
		AddLine("Count left from 0: −1, −2, −3 and so on. These are all integers.")

	l.AddWorkedExample(readScaleAtLevel(2, sampleIntegerScale))

	depth, line := l.SampleInt(3, 8), diagram.NewLine(-10, 10, 1).WithLabelStep(10)
	l.AddMisconception(buggyrules.DropsSign, "It is %d degrees below zero. What number is that?", depth).
		Contrast(
			generator.NewClaim(line.Mark(-depth), "Below zero needs a minus sign. It is −%d.", depth),
			generator.NewClaim(line.Mark(depth), "It is %d away from zero, so it is %d.", depth, depth)).
		AddLine("%d and −%d are both %d from zero, but on opposite sides.", depth, depth, depth).
		AddLine("The minus sign says which side.")

	l.AddFadedExample(readScaleAtLevel(1, sampleIntegerScale), 1)
	l.AddFadedExample(readScaleAtLevel(2, sampleIntegerScale), 2)
}

func declareNegativeRationalsLesson(l *generator.LessonDraft) {
	line := diagram.NewLine(-8, 8, 1).AsMixedNumbers(4).WithLabelStep(4)
	var views []item.ModelView
	for _, quarterCount := range []int{1, 3, 5, 7} {
		number := generator.FormatMixedNumber(quarterCount, 4)
		views = append(views, generator.NewView("Reflect "+number, line.Mark(quarterCount).Highlight(-quarterCount).JumpAs(0, quarterCount, "right").JumpAs(0, -quarterCount, "left"),
			"−%s is as far left of 0 as %s is right of it.", number, number))
	}
	l.AddMeaning("Fractions and decimals can be negative too.").
		Explore("Reflect each number in 0, like a mirror.", views...).
		AddLine("Every number has an opposite, the same distance from 0.").
		AddLine("For a negative number, count from 0 to the left.").
		Ask(func(g *generator.Sampler) *generator.Draft { return sampleFractionScale(g).generatePlacement(g) }).
		AddLine("You can also count on from the nearest labelled mark on the right.")

	l.AddWorkedExample(readScaleAtLevel(1, sampleFractionScale))

	tenthsLine := diagram.NewLine(-30, 30, 5).AsDecimals(1).WithLabelStep(10)
	near, far := l.Pick(5, 15), 25
	nearText, farText := generator.FormatDecimal(near, 1), generator.FormatDecimal(far, 1)
	l.AddMisconception(buggyrules.ComparesWithoutSign, "Which is larger, −%s or −%s?", farText, nearText).
		Contrast(
			generator.NewClaim(tenthsLine.Mark(-far).Highlight(-near), "−%s is further right, so it is larger.", nearText),
			generator.NewClaim(tenthsLine.Mark(near).Highlight(far), "%s is more than %s, so −%s is larger.", farText, nearText, farText)).
		AddLine("Dropping the minus signs puts the numbers on the wrong side of 0.").
		AddLine("Further left is smaller, so −%s < −%s.", farText, nearText)

	l.AddFadedExamples(readScaleAtLevel(1, sampleFractionScale))
}

func declareCompareIntegersLesson(l *generator.LessonDraft) {
	line, fixed := newComparisonLine(-10, 5), -l.SampleInt(3, 5)
	fixedText := generator.FormatWholeNumber(fixed)
	var views []item.ModelView
	for _, other := range []int{l.SampleInt(2, 4), 0, -1, -l.SampleInt(7, 9)} {
		text, comparison := generator.FormatWholeNumber(other), "right of %[2]s, so it is warmer: %[1]s > %[2]s."
		if other < fixed {
			comparison = "left of %[2]s, so it is colder: %[1]s < %[2]s."
		}
		views = append(views, generator.NewView(text+" degrees", line.Mark(fixed).Highlight(other), "%[1]s is "+comparison, text, fixedText))
	}
	views[2].Label = "−1 degree"
	l.AddMeaning("Further right means larger.").
		Explore(fmt.Sprintf("It is %s degrees in the snow. Is each temperature warmer or colder?", fixedText), views...).
		AddLine("The further below zero a number is, the smaller it is.").
		AddLine("The open end of < or > faces the larger number.")

	compareNegatives := func(g *generator.Sampler) *generator.Draft {
		return generatePairComparison(g, -g.SampleInt(6, 9), -g.SampleInt(1, 4))
	}
	l.AddWorkedExample(compareNegatives)

	near, far, wideLine := l.SampleInt(2, 4), l.SampleInt(6, 9), diagram.NewLine(-10, 10, 1).WithLabelStep(10)
	l.AddMisconception(buggyrules.ComparesWithoutSign, "Which is larger, −%d or −%d?", far, near).
		Contrast(
			generator.NewClaim(wideLine.Mark(-far).Highlight(-near), "−%d is further right, so it is larger.", near),
			generator.NewClaim(wideLine.Mark(near).Highlight(far), "%d is more than %d, so −%d is larger.", far, near, far)).
		AddLine("Dropping the minus signs puts the numbers on the wrong side of 0.").
		AddLine("−%d degrees is colder than −%d degrees, so −%d < −%d.", far, near, far, near)

	l.AddFadedExample(generateComparison, 1)
	l.AddFadedExample(compareNegatives, 2)
}
