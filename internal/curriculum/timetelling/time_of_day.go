package timetelling

import (
	"fmt"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// Lengths of time, in minutes.
const (
	minutesPerHour = 60
	halfDay        = 12 * minutesPerHour
	fullDay        = 2 * halfDay
)

// timeOfDay is a number of minutes since a midnight. It may be negative, or beyond that day.
type timeOfDay int

func newTime(hour, minute int) timeOfDay { return timeOfDay(hour*minutesPerHour + minute) }

func (t timeOfDay) add(minutes int) timeOfDay { return t + timeOfDay(minutes) }

// minutesToday is from 0 to the last minute of the day that t is in.
func (t timeOfDay) minutesToday() int { return (int(t)%fullDay + fullDay) % fullDay }

func (t timeOfDay) dayHour() int  { return t.minutesToday() / minutesPerHour }
func (t timeOfDay) dialHour() int { return (t.dayHour()+11)%12 + 1 }
func (t timeOfDay) nextHour() int { return t.dialHour()%12 + 1 }
func (t timeOfDay) minute() int   { return t.minutesToday() % minutesPerHour }
func (t timeOfDay) isPM() bool    { return t.minutesToday() >= halfDay }

// longHandNumeral is the numeral that the minute hand is on, or has just passed.
func (t timeOfDay) longHandNumeral() int { return (t.minute()/5+11)%12 + 1 }

// isToHour reports whether t is named after the next hour, as in "quarter to 4".
func (t timeOfDay) isToHour() bool { return t.minute() > minutesPerHour/2 }

func (t timeOfDay) namedHour() int {
	if t.isToHour() {
		return t.nextHour()
	}
	return t.dialHour()
}

// formatDigits returns "3:05".
func (t timeOfDay) formatDigits() string { return fmt.Sprintf("%d:%02d", t.dialHour(), t.minute()) }

// String returns "3:05 pm".
func (t timeOfDay) String() string { return diagram.FormatTimeOfDay(int(t), false) }

// format24Hour returns "15:05".
func (t timeOfDay) format24Hour() string { return diagram.FormatTimeOfDay(int(t), true) }

// formatPhrase returns the words for the minutes: "o'clock", "half past", "10 minutes to".
func (t timeOfDay) formatPhrase() string {
	if phrase, isNamed := map[int]string{0: "o'clock", 15: "quarter past", 30: "half past", 45: "quarter to"}[t.minute()]; isNamed {
		return phrase
	}
	if t.isToHour() {
		return english.FormatCount(minutesPerHour-t.minute(), "minute") + " to"
	}
	return english.FormatCount(t.minute(), "minute") + " past"
}

// formatWords returns "3 o'clock" or "quarter to 4".
func (t timeOfDay) formatWords() string {
	if t.minute() == 0 {
		return fmt.Sprintf("%d %s", t.dialHour(), t.formatPhrase())
	}
	return fmt.Sprintf("%s %d", t.formatPhrase(), t.namedHour())
}

func (t timeOfDay) toClock() diagram.Clock { return diagram.NewClock(t.dialHour(), t.minute()) }

// formatDuration returns "25 min", "2 h" or "1 h 25 min".
func formatDuration(minutes int) string {
	return formatHoursAndMinutes(minutes/minutesPerHour, minutes%minutesPerHour)
}

// formatHoursAndMinutes is formatDuration without regrouping.
func formatHoursAndMinutes(hours, minutes int) string {
	switch {
	case hours == 0:
		return fmt.Sprintf("%d min", minutes)
	case minutes == 0:
		return fmt.Sprintf("%d h", hours)
	}
	return fmt.Sprintf("%d h %d min", hours, minutes)
}

// formatEach returns format of each of values.
func formatEach[T any](values []T, format func(T) string) []string {
	texts := make([]string, len(values))
	for index, value := range values {
		texts[index] = format(value)
	}
	return texts
}

// formatChoiceBlank returns the blank of a solution line that offers first and second. first is correct if isFirst is set.
func formatChoiceBlank(isFirst bool, first, second string) string {
	return "{" + strings.Join(orderOptions(isFirst, first, second), "|") + "}"
}

// orderOptions returns two options with the correct one, which is first if isFirst is set, at index 0.
func orderOptions(isFirst bool, first, second string) []string {
	if isFirst {
		return generator.ListOptions(first, second)
	}
	return generator.ListOptions(second, first)
}

// newTimeline returns an open line with room for times.
func newTimeline(is24Hour bool, times ...timeOfDay) diagram.JumpLine {
	stops := make([]int, len(times))
	for index, t := range times {
		stops[index] = int(t)
	}
	return diagram.NewOpenLine(stops...).AsTimesOfDay(is24Hour)
}

// addTimeJump returns line with a jump that is labelled with its duration.
func addTimeJump(line diagram.JumpLine, from, to timeOfDay) diagram.JumpLine {
	return line.JumpAs(int(from), int(to), formatDuration(int(max(to-from, from-to))))
}

// newDayLine returns a line from midnight to midnight, with a tick for each hour.
func newDayLine(is24Hour bool) diagram.JumpLine {
	return diagram.NewLine(0, fullDay, minutesPerHour).AsTimesOfDay(is24Hour).WithLabelStep(halfDay / 2)
}

// newHalvesLine returns a 12-hour day line on which am and pm are spanned, either side of noon.
func newHalvesLine() diagram.JumpLine {
	line := newDayLine(false)
	line.Jumps = []diagram.Jump{{From: 0, To: halfDay, Label: "am: before noon"}, {From: halfDay, To: fullDay, Label: "pm: after noon"}}
	return line
}
