package timetelling

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/item/diagram"
)

// swapHands reads the long hand as the hour, and the short hand as the minutes, to the nearest minuteStep.
func swapHands(t timeOfDay, minuteStep int) timeOfDay {
	shortHandMinute := t.minutesToday() % halfDay / 12
	return newTime(t.longHandNumeral(), (shortHandMinute+(minuteStep-1)/2)/minuteStep*minuteStep%minutesPerHour)
}

// readNearestHour takes the hour from the numeral that the short hand is approaching, from half past onwards.
func readNearestHour(t timeOfDay) timeOfDay {
	if t.minute() >= minutesPerHour/2 {
		return t.add(minutesPerHour)
	}
	return t
}

// readNumeralAsMinutes counts each numeral as one minute, and then counts on the small marks.
func readNumeralAsMinutes(t timeOfDay) timeOfDay {
	return newTime(t.dayHour(), t.minute()/5+t.minute()%5)
}

// setMinutesAsNumeral points the long hand at the numeral that equals the minutes. ok is false if there is none.
func setMinutesAsNumeral(t timeOfDay) (set timeOfDay, ok bool) {
	return newTime(t.dayHour(), 5*t.minute()), t.minute() > 0 && t.minute() < 12
}

// swapPastAndTo keeps the named hour and the number of minutes, on the other side of that hour.
func swapPastAndTo(t timeOfDay) timeOfDay {
	switch {
	case t.isToHour():
		return t.add(2 * (minutesPerHour - t.minute()))
	case t.minute() < minutesPerHour/2:
		return t.add(-2 * t.minute())
	}
	return t
}

// keepHourWithTo uses one hour in both forms of a "to" time. It names 3:45 "quarter to 3" or, unless isNaming, takes
// "quarter to 4" to be 4:45.
func keepHourWithTo(t timeOfDay, isNaming bool) timeOfDay {
	switch {
	case !t.isToHour():
		return t
	case isNaming:
		return t.add(-minutesPerHour)
	}
	return t.add(minutesPerHour)
}

// countStartDay returns the number of days from start to end when start is counted as the first.
func countStartDay(start, end int) int { return end - start + 1 }

// countOnFromStartDay returns the date that is reached by counting dayCount days with start as the first.
func countOnFromStartDay(start, dayCount int) int { return start + dayCount - 1 }

// findDateInRow takes the weekday's date from row number ordinal of the page, even if the first row has none.
func findDateInRow(calendar diagram.Calendar, column, ordinal int) int {
	return (ordinal-1)*diagram.DaysPerWeek + column - calendar.FirstColumn + 1
}

// tradeInHundreds is the number of small units that a pupil takes largeCount large units and smallCount more to be.
func tradeInHundreds(largeCount, smallCount int) int { return 100*largeCount + smallCount }

// subtractTimesAsNumbers subtracts the digits of two times in columns, and reads each hundred as an hour.
func subtractTimesAsNumbers(start, end timeOfDay) string {
	difference := tradeInHundreds(end.dayHour(), end.minute()) - tradeInHundreds(start.dayHour(), start.minute())
	return formatHoursAndMinutes(difference/100, difference%100)
}

// addTimeAsNumber adds minutes, which may be negative, to the digits of t in columns. ok is false if the digits that
// result cannot be told from a real time.
func addTimeAsNumber(t timeOfDay, minutes int) (text string, ok bool) {
	sum := tradeInHundreds(t.dayHour(), t.minute()) + tradeInHundreds(minutes/minutesPerHour, minutes%minutesPerHour)
	return strings.Replace(newTime(sum/100, 0).String(), ":00", fmt.Sprintf(":%02d", sum%100), 1), sum%100 >= minutesPerHour
}

// sortByNumberAlone orders durations by their numbers, whatever their units.
func sortByNumberAlone(durations []namedDuration) []namedDuration {
	return slices.SortedFunc(slices.Values(durations), func(a, b namedDuration) int { return a.count - b.count })
}

// keepMeridiem returns the digits of t with the am or pm of given.
func keepMeridiem(t, given timeOfDay) timeOfDay {
	if t.isPM() != given.isPM() {
		return t.add(halfDay)
	}
	return t
}

// sortByDigits orders times as if they were all in one half of the day.
func sortByDigits(times []timeOfDay) []timeOfDay {
	return slices.SortedFunc(slices.Values(times), func(a, b timeOfDay) int {
		return cmp.Or(a.dialHour()-b.dialHour(), a.minute()-b.minute())
	})
}

// treatTwelveAsLast changes between am and pm at 1:00, so the hour that starts at 12 is in the other half of the day.
func treatTwelveAsLast(t timeOfDay) timeOfDay {
	if t.dialHour() == 12 {
		return timeOfDay(t.add(halfDay).minutesToday())
	}
	return t
}

// addTenHours writes an afternoon time on the 24-hour clock by adding 10 to its hour.
func addTenHours(t timeOfDay) string { return fmt.Sprintf("%d:%02d", t.dialHour()+10, t.minute()) }

// subtractTenHours reads a 24-hour time from 13:00 to 21:59 by taking 10 from its hour.
func subtractTenHours(t timeOfDay) timeOfDay { return newTime(t.dayHour()-10+12, t.minute()) }

// findNearestTime returns the index of the element of times that is nearest to target, on either side of it.
func findNearestTime(times []timeOfDay, target timeOfDay) int {
	return slices.Index(times, slices.MinFunc(times, func(a, b timeOfDay) int { return int(max(a-target, target-a) - max(b-target, target-b)) }))
}

// reverseZoneShift applies the time difference to correct, which already includes it, in the opposite direction.
func reverseZoneShift(correct timeOfDay, shift int) timeOfDay { return correct.add(-2 * shift) }

// omitZoneShift leaves the time difference out of correct.
func omitZoneShift(correct timeOfDay, shift int) timeOfDay { return correct.add(-shift) }

// countMinutesOnOtherSide gives the minutes past the hour for the minutes that are left to the next.
func countMinutesOnOtherSide(minutesLeft int) int { return minutesPerHour - minutesLeft }

// sortWithTwelveLast orders times with the hour that starts at 12 last in its half of the day.
func sortWithTwelveLast(times []timeOfDay) []timeOfDay {
	computeRank := func(t timeOfDay) int {
		return t.minutesToday()/halfDay*halfDay + int(newTime(t.dialHour(), t.minute()))
	}
	return slices.SortedFunc(slices.Values(times), func(a, b timeOfDay) int { return computeRank(a) - computeRank(b) })
}

// splitAtHundreds reads each hundred of totalMinutes as an hour.
func splitAtHundreds(totalMinutes int) (hours, minutes int) {
	return totalMinutes / 100, totalMinutes % 100
}

// sortAfterAdding orders afternoon times after adding hoursAdded, and not 12, to the hour of each of twelveHourTimes.
func sortAfterAdding(times, twelveHourTimes []timeOfDay, hoursAdded int) []timeOfDay {
	convert := func(t timeOfDay) int {
		if slices.Contains(twelveHourTimes, t) {
			return int(newTime(t.dialHour()+hoursAdded, t.minute()))
		}
		return int(t)
	}
	return slices.SortedStableFunc(slices.Values(times), func(a, b timeOfDay) int { return convert(a) - convert(b) })
}
