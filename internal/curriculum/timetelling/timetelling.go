// Package timetelling holds the skills for clocks, calendars and durations.
package timetelling

import "foothold/internal/curriculum/item"

// ListSkills returns the topic's skills in teaching order.
func ListSkills() []item.Skill {
	return []item.Skill{
		defineReadCalendar(), defineOClockAndHalfPast(), defineQuarterHours(), defineFiveMinuteTimes(), defineTimeToTheMinute(),
		defineUnitsOfTime(), defineAmAndPm(), defineElapsedTime(), defineTwentyFourHourTime(), defineTimetables(), defineTimeZones(),
	}
}
