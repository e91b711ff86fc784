package planner

import (
	"time"

	"foothold/internal/calendar"
	"foothold/models"
)

// minDaysToDue is the fewest days that a week which has begun must have left for the planner to fill it.
const minDaysToDue = 2

// Position is where an assignment is shown in a plan.
type Position struct {
	Term calendar.Term
	// Week has Number 0 if it is in the holiday before Term.
	Week calendar.Week
}

// LocateAssignment returns the position of assignment, which is the week of its release. Work that is released from Friday to
// Sunday and due after the following Monday belongs to the following week, and work that is released in a holiday and
// due in a term belongs to its first week.
func (s Scope) LocateAssignment(assignment models.Assignment) Position {
	day, due := assignment.ReleaseDate(), assignment.DueDate()
	monday := calendar.GetMonday(day)
	if calendar.CountDays(monday, day) >= calendar.DaysToFriday && calendar.CountDays(monday, due) > calendar.DaysPerWeek {
		day = monday.AddDate(0, 0, calendar.DaysPerWeek)
	}
	position := s.LocateDay(day)
	if firstWeek := position.Term.ListWeeks()[0]; position.Week.Number == 0 && !due.Before(firstWeek.Monday) {
		position.Week = firstWeek
	}
	return position
}

// LocateDay returns the position of the week that contains day.
func (s Scope) LocateDay(day time.Time) Position {
	monday := calendar.GetMonday(day)
	term := s.Calendar.GetUpcomingTerm(monday)
	week, isInTerm := term.FindWeek(day)
	if !isInTerm {
		week = calendar.Week{Monday: monday, FirstDay: monday, LastDay: monday.AddDate(0, 0, calendar.DaysToFriday)}
	}
	return Position{Term: term, Week: week}
}

// SelectDisplayTerm returns the term of assignment or, if that has ended and the work is still open, the upcoming term.
// The plans of both show it.
func (s Scope) SelectDisplayTerm(assignment models.Assignment) calendar.Term {
	term := s.LocateAssignment(assignment).Term
	if term.HasEnded(s.Now) && !assignment.HasEnded(s.Now) {
		return s.Calendar.GetUpcomingTerm(s.Now)
	}
	return term
}

// HasEnded reports whether the last school day of week is before today.
func (s Scope) HasEnded(week calendar.Week) bool { return week.LastDay.Before(s.today()) }

// canFill reports whether week has enough days left for the planner to put work in it.
func (s Scope) canFill(week calendar.Week) bool {
	return week.FirstDay.After(s.today()) || calendar.CountDays(s.Now, week.LastDay) >= minDaysToDue
}

// buildWeekAssignment returns an assignment with no skills that spans what is left of week, which must not have ended.
func (s Scope) buildWeekAssignment(week calendar.Week) models.Assignment {
	return models.Assignment{ClassID: s.Class.ID, ReleaseOn: formatDay(getLater(week.FirstDay, s.today())), DueOn: formatDay(week.LastDay)}
}

// moveToWeek returns assignment, which is in the week from, with its days moved to the week to. They keep their weekdays
// as far as a short week allows, work that spans from spans to, and the release is never before today.
func (s Scope) moveToWeek(assignment models.Assignment, from, to calendar.Week) models.Assignment {
	release, due := assignment.ReleaseDate(), assignment.DueDate()
	days := calendar.CountDays(from.Monday, to.Monday)
	movedRelease, movedDue := release.AddDate(0, 0, days), due.AddDate(0, 0, days)
	isFromHoliday := calendar.CountDays(release, from.Monday) > calendar.DaysPerWeek-calendar.DaysToFriday
	if release.Equal(from.FirstDay) || isFromHoliday && days != 0 {
		movedRelease = to.FirstDay
	} else if release.After(from.FirstDay) {
		movedRelease = getLater(movedRelease, to.FirstDay)
	}
	if due.Equal(from.LastDay) || due.Before(from.LastDay) && movedDue.After(to.LastDay) {
		movedDue = to.LastDay
	}
	if movedRelease = getLater(movedRelease, s.today()); movedDue.Before(movedRelease) {
		movedDue = getLater(movedRelease, to.LastDay)
	}
	assignment.ReleaseOn, assignment.DueOn = formatDay(movedRelease), formatDay(movedDue)
	return assignment
}

func getLater(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func formatDay(day time.Time) string { return day.Format(time.DateOnly) }
