// Package calendar is a school's terms and their weeks. It does no I/O.
//
// A day is a time.Time at midnight UTC: a date to compare or format, not an instant. A parameter named day may be any
// time, and only its date in its own location is used, so pass the current time in the school's time zone.
package calendar

import (
	"fmt"
	"time"
)

// TermsPerYear is the number of terms in every school year.
const TermsPerYear = 4

// DaysPerWeek counts the weekend too.
const DaysPerWeek = 7

// DaysToFriday is the number of days from a Monday to the Friday of its week.
const DaysToFriday = 4

// Term is one term of a school year.
type Term struct {
	// Year is the calendar year in which the school year starts. Number is from 1 to TermsPerYear.
	Year, Number int
	// FirstDay and LastDay are inclusive.
	FirstDay, LastDay time.Time
}

// Week is one week of a term, from Monday to Sunday.
type Week struct {
	// Number starts at 1 in each term.
	Number int
	Monday time.Time
	// FirstDay and LastDay are Monday and Friday, limited to the term.
	FirstDay, LastDay time.Time
}

// ToDay returns the date of instant in its own location, at midnight UTC.
func ToDay(instant time.Time) time.Time {
	year, month, day := instant.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

// CountDays returns the number of days from the date of from to that of to. It is negative if to is earlier.
func CountDays(from, to time.Time) int {
	const secondsPerDay = 24 * 60 * 60
	return int((ToDay(to).Unix() - ToDay(from).Unix()) / secondsPerDay)
}

// GetMonday returns the Monday on or before day.
func GetMonday(day time.Time) time.Time {
	return ToDay(day).AddDate(0, 0, -(int(day.Weekday())+DaysPerWeek-1)%DaysPerWeek)
}

// ID returns the term's identifier in URLs and stored rows, such as "2027-1". It does not change with the term's dates.
func (t Term) ID() string { return fmt.Sprintf("%d-%d", t.Year, t.Number) }

// Name returns the term's English name, such as "Term 1, 2027". The year is that of FirstDay.
func (t Term) Name() string { return fmt.Sprintf("Term %d, %d", t.Number, t.FirstDay.Year()) }

// Contains reports whether day is from FirstDay to LastDay.
func (t Term) Contains(day time.Time) bool {
	return !ToDay(day).Before(t.FirstDay) && !t.HasEnded(day)
}

// HasEnded reports whether day is after LastDay.
func (t Term) HasEnded(day time.Time) bool { return ToDay(day).After(t.LastDay) }

// ListWeeks returns the term's weeks in order. A weekend at its start belongs to no week.
func (t Term) ListWeeks() (weeks []Week) {
	const weekendDays = 2
	for monday := GetMonday(t.FirstDay.AddDate(0, 0, weekendDays)); !monday.After(t.LastDay); monday = monday.AddDate(0, 0, DaysPerWeek) {
		week := Week{Number: len(weeks) + 1, Monday: monday, FirstDay: monday, LastDay: monday.AddDate(0, 0, DaysToFriday)}
		if t.FirstDay.After(week.FirstDay) {
			week.FirstDay = t.FirstDay
		}
		if t.LastDay.Before(week.LastDay) {
			week.LastDay = t.LastDay
		}
		weeks = append(weeks, week)
	}
	return weeks
}

// FindWeek returns the term's week that contains day.
func (t Term) FindWeek(day time.Time) (_ Week, isFound bool) {
	for _, week := range t.ListWeeks() {
		if week.Contains(day) {
			return week, true
		}
	}
	return Week{}, false
}

// Contains reports whether day is from the week's Monday to its Sunday.
func (w Week) Contains(day time.Time) bool { return GetMonday(day).Equal(w.Monday) }
