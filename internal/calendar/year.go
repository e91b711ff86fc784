package calendar

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// SchoolYear is the terms of one school year, in order.
type SchoolYear [TermsPerYear]Term

// Year returns the calendar year in which the school year starts.
func (y SchoolYear) Year() int { return y[0].Year }

// FirstDay returns the first day of the first term.
func (y SchoolYear) FirstDay() time.Time { return y[0].FirstDay }

// LastDay returns the last day of the last term.
func (y SchoolYear) LastDay() time.Time { return y[TermsPerYear-1].LastDay }

// Name returns "2027" or, if the school year ends in the next calendar year, "2027–28".
func (y SchoolYear) Name() string {
	if lastYear := y.LastDay().Year(); lastYear != y.Year() {
		return fmt.Sprintf("%d–%02d", y.Year(), lastYear%100)
	}
	return fmt.Sprint(y.Year())
}

// ComputeElapsedFraction returns the share of the terms' days that are before day, from 0 to 1. It is constant during
// a holiday.
func (y SchoolYear) ComputeElapsedFraction(day time.Time) float64 {
	elapsedDays, totalDays := 0, 0
	for _, term := range y {
		termDays := CountDays(term.FirstDay, term.LastDay) + 1
		elapsedDays += min(max(CountDays(term.FirstDay, day), 0), termDays)
		totalDays += termDays
	}
	return float64(elapsedDays) / float64(totalDays)
}

// shiftTo returns y moved to year by the nearest whole number of weeks, so that each date keeps its weekday.
func (y SchoolYear) shiftTo(year int) SchoolYear {
	exactDays := CountDays(y.FirstDay(), y.FirstDay().AddDate(year-y.Year(), 0, 0))
	days := int(math.Round(float64(exactDays)/DaysPerWeek)) * DaysPerWeek
	for i, term := range y {
		y[i] = Term{Year: year, Number: term.Number, FirstDay: term.FirstDay.AddDate(0, 0, days), LastDay: term.LastDay.AddDate(0, 0, days)}
	}
	return y
}

// yearPattern defines default terms. Term 1 starts on the first Monday on or after month and day.
type yearPattern struct {
	month time.Month
	day   int
	// holidayWeeks are those after each term.
	termWeeks, holidayWeeks [TermsPerYear]int
}

var (
	southernPattern = yearPattern{month: time.January, day: 27, termWeeks: [...]int{10, 10, 10, 10}, holidayWeeks: [...]int{2, 2, 2, 0}}
	northernPattern = yearPattern{month: time.August, day: 30, termWeeks: [...]int{8, 7, 12, 11}, holidayWeeks: [...]int{1, 2, 2, 0}}
)

// A time zone has northernPattern if its name starts with one of northernZones and with none of januaryStartZones.
var (
	northernZones     = []string{"Africa/", "America/", "Asia/", "Atlantic/", "Canada/", "Europe/", "Pacific/Honolulu", "US/"}
	januaryStartZones = []string{
		"Africa/Gaborone", "Africa/Harare", "Africa/Johannesburg", "Africa/Lusaka", "Africa/Nairobi", "Africa/Windhoek",
		"America/Argentina/", "America/Asuncion", "America/Buenos_Aires", "America/La_Paz", "America/Lima", "America/Montevideo",
		"America/Santiago", "America/Sao_Paulo", "Asia/Dili", "Asia/Kuala_Lumpur", "Asia/Singapore",
	}
)

func selectPattern(timeZone string) yearPattern {
	isPrefix := func(prefix string) bool { return strings.HasPrefix(timeZone, prefix) }
	if slices.ContainsFunc(northernZones, isPrefix) && !slices.ContainsFunc(januaryStartZones, isPrefix) {
		return northernPattern
	}
	return southernPattern
}

func (p yearPattern) buildYear(year int) (schoolYear SchoolYear) {
	const daysFromFridayToMonday = 3
	monday := GetMonday(time.Date(year, p.month, p.day+DaysPerWeek-1, 0, 0, 0, 0, time.UTC))
	for i, weekCount := range p.termWeeks {
		schoolYear[i] = Term{Year: year, Number: i + 1, FirstDay: monday, LastDay: monday.AddDate(0, 0, weekCount*DaysPerWeek-daysFromFridayToMonday)}
		monday = monday.AddDate(0, 0, (weekCount+p.holidayWeeks[i])*DaysPerWeek)
	}
	return schoolYear
}
