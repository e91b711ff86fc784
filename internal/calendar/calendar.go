package calendar

import (
	"fmt"
	"slices"
	"time"
)

// The range of Term.Year that ParseTerm and SetYear accept.
const (
	MinYear = 2000
	MaxYear = 2200
)

// yearChangeDays is how long before its first day a school year becomes the current one.
const yearChangeDays = 31

// Calendar has terms for every year. Use New to create one.
type Calendar struct {
	pattern yearPattern
	// editedYears is sorted by year.
	editedYears []SchoolYear
}

// New returns the calendar of a school in timeZone, with the years in encoded, which is empty or a result of Encode.
// If encoded is corrupt, every year has the default terms.
func New(timeZone, encoded string) Calendar {
	editedYears, _ := decodeYears(encoded) // nil on error
	return Calendar{pattern: selectPattern(timeZone), editedYears: editedYears}
}

// GetYear returns the school year that starts in year. One that was not edited repeats the latest edited year before
// it. Years before every edited one have the default terms, unless those would overlap it.
func (c Calendar) GetYear(year int) SchoolYear {
	for _, edited := range slices.Backward(c.editedYears) {
		if edited.Year() <= year {
			return edited.shiftTo(year)
		}
	}
	if len(c.editedYears) > 0 {
		if earliest := c.editedYears[0]; !isWeekBefore(c.pattern.buildYear(earliest.Year()-1).LastDay(), earliest.FirstDay()) {
			return earliest.shiftTo(year)
		}
	}
	return c.pattern.buildYear(year)
}

// GetCurrentYear returns the school year that contains day. Between two years it returns the later one from
// yearChangeDays before its first day.
func (c Calendar) GetCurrentYear(day time.Time) SchoolYear {
	latest, upcoming := c.GetLatestTerm(day), c.GetUpcomingTerm(day)
	if CountDays(day, upcoming.FirstDay) <= yearChangeDays {
		return c.GetYear(upcoming.Year)
	}
	return c.GetYear(latest.Year)
}

// ComputeYearFraction returns the elapsed share of GetCurrentYear(day), from 0 to 1.
func (c Calendar) ComputeYearFraction(day time.Time) float64 {
	return c.GetCurrentYear(day).ComputeElapsedFraction(day)
}

// GetUpcomingTerm returns the term that contains day or, in a holiday, the next to start.
func (c Calendar) GetUpcomingTerm(day time.Time) Term {
	for year := day.Year() - 2; ; year++ {
		for _, term := range c.GetYear(year) {
			if !term.HasEnded(day) {
				return term
			}
		}
	}
}

// GetLatestTerm returns the term that contains day or, in a holiday, the last to end.
func (c Calendar) GetLatestTerm(day time.Time) Term {
	term := c.GetUpcomingTerm(day)
	if term.Contains(day) {
		return term
	}
	return c.GetPreviousTerm(term)
}

// GetPreviousTerm returns the term before term.
func (c Calendar) GetPreviousTerm(term Term) Term {
	if term.Number == 1 {
		return c.GetYear(term.Year - 1)[TermsPerYear-1]
	}
	return c.GetYear(term.Year)[term.Number-2]
}

// GetNextTerm returns the term after term.
func (c Calendar) GetNextTerm(term Term) Term {
	if term.Number == TermsPerYear {
		return c.GetYear(term.Year + 1)[0]
	}
	return c.GetYear(term.Year)[term.Number]
}

// GetNextWeek returns the first week of a term that starts after day. In a holiday that is week 1 of the next term.
func (c Calendar) GetNextWeek(day time.Time) (Term, Week) {
	for term := c.GetUpcomingTerm(day); ; term = c.GetNextTerm(term) {
		for _, week := range term.ListWeeks() {
			if week.FirstDay.After(ToDay(day)) {
				return term, week
			}
		}
	}
}

// ParseTerm returns the term whose ID is id.
func (c Calendar) ParseTerm(id string) (_ Term, isFound bool) {
	var term Term
	if _, err := fmt.Sscanf(id, "%d-%d", &term.Year, &term.Number); err != nil || term.ID() != id {
		return Term{}, false
	}
	if term.Year < MinYear || term.Year > MaxYear || term.Number < 1 || term.Number > TermsPerYear {
		return Term{}, false
	}
	return c.GetYear(term.Year)[term.Number-1], true
}

// isWeekBefore reports whether the Monday-to-Sunday week of earlier precedes that of later.
func isWeekBefore(earlier, later time.Time) bool { return GetMonday(earlier).Before(GetMonday(later)) }
