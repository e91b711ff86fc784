package timetelling

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// interval is the time from start to end.
type interval struct {
	start, end timeOfDay
	is24Hour   bool
}

func (i interval) minutes() int { return int(i.end - i.start) }

func (i interval) formatTime(t timeOfDay) string { return diagram.FormatTimeOfDay(int(t), i.is24Hour) }

// listStops returns start, the first and last whole hours between, and end, without repeats.
func (i interval) listStops() []timeOfDay {
	firstHour, lastHour := i.start.add((minutesPerHour-i.start.minute())%minutesPerHour), i.end.add(-i.end.minute())
	if firstHour > lastHour {
		return []timeOfDay{i.start, i.end}
	}
	return slices.Compact([]timeOfDay{i.start, firstHour, lastHour, i.end})
}

// formatDurationBlank is formatDuration for whole hours or for minutes alone, with the number as a blank.
func formatDurationBlank(minutes int) string {
	number, unit, _ := strings.Cut(formatDuration(minutes), " ")
	return "{" + number + "} " + unit
}

// explainJumps adds a solution line for each jump between the stops of i, and one for their total.
func (i interval) explainJumps(d *generator.Draft) *generator.Draft {
	stops := i.listStops()
	line := newTimeline(i.is24Hour, stops...).Mark(int(i.start), int(i.end))
	var terms []string
	for index, stop := range stops[1:] {
		line, terms = addTimeJump(line, stops[index], stop), append(terms, formatDuration(int(stop-stops[index])))
		d.AddSolutionLine("From %s to %s is %s.", i.formatTime(stops[index]), i.formatTime(stop), formatDurationBlank(int(stop-stops[index]))).IllustrateLine(line)
	}
	if len(terms) == 1 {
		return d
	}
	return d.AddSolutionLine("Add the jumps: %s = %s.", strings.Join(terms, " + "), formatDuration(i.minutes())).IllustrateLine(addTimeJump(line, i.start, i.end))
}

// addColumnSubtraction adds the answer of a pupil who subtracts the times as ordinary numbers.
func (i interval) addColumnSubtraction(d *generator.Draft) *generator.Draft {
	if i.end.minute() >= i.start.minute() {
		return d
	}
	return d.AddBuggyAnswer(TradesTimeInHundreds, subtractTimesAsNumbers(i.start, i.end)).
		SetFeedback(TradesTimeInHundreds, "An hour has 60 minutes, not 100. Count on from %s to the next hour first.", i.formatTime(i.start))
}
