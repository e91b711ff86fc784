package diagram

import (
	"cmp"
	"fmt"
	"slices"

	"foothold/internal/english"
)

// describePosition locates position as a sighted pupil can: by its label, or else by the ticks before it.
func (l *JumpLine) describePosition(position int) string {
	for _, point := range slices.Concat(l.Points, l.ListTickLabels()) {
		if point.Position == position && point.Label != "" {
			return describeLabel(point.Label)
		}
	}
	return cmp.Or(l.describeSteps(position), "an unlabelled point")
}

func (l *JumpLine) describeSteps(position int) string {
	if l.TickStep <= 0 {
		return ""
	}
	stepCount := (position - l.Min) / l.TickStep
	switch {
	case position == l.Min:
		return "at the start"
	case position == l.Max:
		return "at the end"
	case (position-l.Min)%l.TickStep != 0:
		return fmt.Sprintf("between %d and %d steps from the start", stepCount, stepCount+1)
	}
	return english.FormatCount(stepCount, "step") + " from the start"
}

// Describe implements Figure.
func (l *JumpLine) Describe() string {
	text := "A number line"
	switch {
	case l.IsThermometer:
		text = "A thermometer"
	case l.Notation == TwelveHourNotation || l.Notation == TwentyFourHourNotation:
		text = "A timeline"
	case l.IsVertical:
		text = "A vertical number line"
	}
	if labels := l.ListTickLabels(); labels != nil {
		text += fmt.Sprintf(" of %d equal steps, with %s", len(l.ListTicks())-1, l.describeLocatedLabel(labels[0]))
		if len(labels) > 1 {
			text += " and " + l.describeLocatedLabel(labels[len(labels)-1])
		}
	}
	if len(l.Points) > 0 {
		text += ". Marked in order: " + l.describePoints(l.Points)
	}
	for _, jump := range l.Jumps {
		text += fmt.Sprintf(". A jump from %s to %s%s", l.describePosition(jump.From), l.describePosition(jump.To), describeRowLabel(jump.Label))
	}
	if len(l.Interval) == 2 {
		text += fmt.Sprintf(". It is shaded from %s to %s", l.describePosition(l.Interval[0]), l.describePosition(l.Interval[1]))
	}
	if l.HasHalfway {
		text += ". Halfway is marked"
	}
	return text + "."
}

// describePoints locates only the points whose label is not their own number.
func (l *JumpLine) describePoints(points []LinePoint) string {
	phrases := make([]string, len(points))
	for index, point := range points {
		if phrases[index] = point.Label; point.Label != l.FormatPosition(point.Position)+l.Unit {
			phrases[index] = l.describeLocatedLabel(point)
		}
	}
	return english.FormatList(phrases...)
}

func (l *JumpLine) describeLocatedLabel(point LinePoint) string {
	text := describeLabel(cmp.Or(point.Label, "a point"))
	if steps := l.describeSteps(point.Position); steps != "" {
		text += " (" + steps + ")"
	}
	return text
}
