package diagram

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"foothold/internal/english"
)

// describeClockDirection returns the direction of degrees, anticlockwise from the right, as a position on a clock face.
// It is accurate to a quarter of an hour's 30 degrees, and has no digits that could be read as a size.
func describeClockDirection(degrees float64) string {
	hours := [...]string{"twelve", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}
	quarterCount := (int(math.Round((90-degrees)/7.5))%48 + 48) % 48
	hour, nextHour := hours[quarterCount/4], hours[quarterCount/4+1]
	return [...]string{"to " + hour, "just past " + hour, "midway between " + hour + " and " + nextHour, "just before " + nextHour}[quarterCount%4] + " o'clock"
}

func describeRotation(isClockwise bool) string {
	if isClockwise {
		return "clockwise"
	}
	return "anticlockwise"
}

func (a FanAngle) describeAngle() string {
	switch {
	case a.Label != "":
		return "marked " + describeLabel(a.Label) + describeHighlight(a.Tone == Highlighted)
	case a.IsSquare:
		return "marked with a small square" + describeHighlight(a.Tone == Highlighted)
	case a.Tone == Blank:
		return "not marked"
	}
	return describeTone(a.Tone)
}

// Describe implements Figure.
func (f *AngleFan) Describe() string {
	text := f.describeSeveralAngles()
	if len(f.Angles) == 1 {
		length := "long"
		if f.ArmLength > 0 && f.ArmLength < 70 {
			length = "short"
		}
		text = fmt.Sprintf("An angle with %s arms. One arm points %s. The opening goes %s to the other arm, which points %s. It is %s.", length,
			describeClockDirection(f.ComputeDirection(0)), describeRotation(f.IsClockwise), describeClockDirection(f.ComputeDirection(float64(f.Angles[0].Degrees))), f.Angles[0].describeAngle())
	}
	if f.HasCorner {
		text += " A square corner lies along the first arm, and its other edge points " + describeClockDirection(f.ComputeDirection(90)) + "."
	}
	for _, guide := range f.Guides {
		text += " A dashed line points " + describeClockDirection(f.ComputeDirection(float64(guide)))
		if f.HasGuideLabels {
			text += fmt.Sprintf(", marked %d°", guide)
		}
		text += "."
	}
	return text
}

// describeSeveralAngles lists the angles in order, and says which of their arms are in line.
func (f *AngleFan) describeSeveralAngles() string {
	ordinals := []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"}
	offsets, text := f.ListArmOffsets(), "Angles lie side by side at one point."
	if len(f.Angles) > len(ordinals) {
		return text
	}
	var runs []string
	for index, angle := range f.Angles {
		text += " The " + ordinals[index] + " is " + angle.describeAngle() + "."
		if end := slices.Index(offsets, offsets[index]+180); end > index && offsets[index] < 180 {
			runs = append(runs, " One straight line runs along the outside of the "+english.FormatList(ordinals[index:end]...)+".")
		}
	}
	switch offsets[len(f.Angles)] {
	case 360:
		text += " They go all the way round."
	case 90:
		text += " The outer arms make a square corner."
	}
	return text + strings.Join(runs, "")
}
