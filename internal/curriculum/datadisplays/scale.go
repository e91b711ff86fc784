package datadisplays

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// measureLabelGap returns the difference between one label of axis and the next.
func measureLabelGap(axis diagram.GraphAxis) int { return axis.Step * max(axis.LabelInterval, 1) }

// findLabelBelow returns the highest labelled value of axis that is at most value.
func findLabelBelow(axis diagram.GraphAxis, value int) int {
	return value - value%measureLabelGap(axis)
}

// formatScaleReading returns a solution line that reads value, which is its blank, for subject.
func formatScaleReading(axis diagram.GraphAxis, subject string, value int) string {
	below, gap := findLabelBelow(axis, value), measureLabelGap(axis)
	switch spaceCount := (value - below) / axis.Step; {
	case value == below:
		return fmt.Sprintf("%s is level with {%d}.", subject, value)
	case spaceCount == 0 || axis.Step == 1:
		return fmt.Sprintf("%s is halfway between %d and %d, at {%d}.", subject, below, below+gap, value)
	default:
		return fmt.Sprintf("%s is %s above %d. Each space is %d, so that is {%d}.", subject, english.FormatCount(spaceCount, "space"), below, axis.Step, value)
	}
}

// formatSpaceValue returns a solution line that finds the value of one space of axis, which is its blank.
func formatSpaceValue(axis diagram.GraphAxis) string {
	if axis.LabelInterval > 1 {
		return fmt.Sprintf("From 0 to %d is %d spaces, so each space is {%d}.", measureLabelGap(axis), axis.LabelInterval, axis.Step)
	}
	return fmt.Sprintf("The lines go 0, %d, %d, so each space is {%[1]d}.", axis.Step, 2*axis.Step)
}

// addScaleHelp sets the hint and the scaffold of a question that reads axis at location.
func addScaleHelp(d *generator.Draft, axis diagram.GraphAxis, location string) *generator.Draft {
	return d.SetHint("Go across from %s to the scale. Its labels go up by %d each time.", location, measureLabelGap(axis)).
		SetScaffold(generator.FormatWholeNumber(axis.Step), "How much is one space on the scale worth?")
}

// listScaleMisreadings returns the ways of counting the spaces of axis as ones: from 0, and from the label below.
func listScaleMisreadings(axis diagram.GraphAxis) []misreading {
	if axis.Step == 1 {
		return nil
	}
	feedback := fmt.Sprintf("Each space is worth more than one. Count the spaces from 0 to %d to see how much.", measureLabelGap(axis))
	if axis.LabelInterval <= 1 {
		feedback = fmt.Sprintf("Each space is worth more than one. The lines go 0, %d, %d.", axis.Step, 2*axis.Step)
	}
	return []misreading{
		{SpacesAreOnes, func(value int) int { return countSpacesAsOnes(axis, 0, value) }, feedback},
		{SpacesAreOnes, func(value int) int { return countSpacesAsOnes(axis, findLabelBelow(axis, value), value) }, feedback},
	}
}

// sampleScale returns an axis whose lines are all labelled at level 1, and not above it.
func sampleScale(g *generator.Sampler) diagram.GraphAxis {
	step := g.Pick(g.SelectByLevel([]int{2, 5, 10}, []int{5, 10, 25}, []int{2, 4, 10, 20})...)
	return diagram.NewGraphAxis("", g.SelectByLevel(6, 10, 10)*step, step).LabelEvery(g.SelectByLevel(0, 2, 5))
}

// sampleScaleValues returns count different values on the lines of axis or, if hasHalves is set, also halfway between them.
func sampleScaleValues(g *generator.Sampler, axis diagram.GraphAxis, count int, hasHalves bool) []int {
	values := g.SampleDistinct(count, 1, axis.CountSteps())
	for index := range values {
		values[index] *= axis.Step
		if hasHalves && axis.LabelInterval <= 1 && axis.Step%2 == 0 && values[index] > axis.Step && g.SampleOneIn(2) {
			values[index] -= axis.Step / 2
		}
	}
	return values
}
