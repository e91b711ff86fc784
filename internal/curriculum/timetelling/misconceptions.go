package timetelling

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// The misconceptions of time. Their functions are in buggy_rules.go.
const (
	SwapsHands       item.MisconceptionID = "swaps-clock-hands"
	ReadsComingHour  item.MisconceptionID = "reads-coming-hour"
	NumeralAsMinutes item.MisconceptionID = "clock-numeral-as-minutes"
	SwapsPastAndTo   item.MisconceptionID = "swaps-past-and-to"
	KeepsHourWithTo  item.MisconceptionID = "keeps-hour-with-to"

	CountsStartDay       item.MisconceptionID = "counts-start-day"
	CountsCalendarRows   item.MisconceptionID = "counts-calendar-rows"
	TradesTimeInHundreds item.MisconceptionID = "trades-time-in-hundreds"
	ComparesTimeNumbers  item.MisconceptionID = "compares-durations-by-number"
	TakesNearestService  item.MisconceptionID = "takes-nearest-service"

	IgnoresAmAndPm    item.MisconceptionID = "ignores-am-and-pm"
	TwelveEndsHalfDay item.MisconceptionID = "twelve-ends-half-day"
	ShiftsTenHours    item.MisconceptionID = "shifts-ten-hours"
	ReversesZoneShift item.MisconceptionID = "reverses-time-zone-shift"
	IgnoresTimeZones  item.MisconceptionID = "ignores-time-zones"
)

// ListMisconceptions returns the misconceptions that this topic defines.
func ListMisconceptions() []item.Misconception {
	return slices.Concat(listClockMisconceptions(), listDurationMisconceptions(), listTimeOfDayMisconceptions())
}
