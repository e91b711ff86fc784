package calendar

import (
	"encoding/json/v2"
	"fmt"
	"maps"
	"slices"
	"time"
)

// The limits of an edited year. maxYearDays leaves room for shiftTo, which moves dates by up to three days.
const (
	MaxTermWeeks = 20
	minTermDays  = 5
	maxYearDays  = 50 * DaysPerWeek
)

// TermDates is a term's first and last day as time.DateOnly. It is a stored format.
type TermDates struct {
	FirstDay string `json:"first"`
	LastDay  string `json:"last"`
}

// StoredYears is the JSON of Encode: the dates of each edited school year, by the year in which it starts.
type StoredYears map[int][TermsPerYear]TermDates

// DateError rejects one date of an edited year. Message is for the user.
type DateError struct {
	TermNumber int
	IsLastDay  bool
	Message    string
}

func (e *DateError) Error() string { return e.Message }

// SetYear returns c with the terms of the school year that starts in year. Its error is a *DateError.
func (c Calendar) SetYear(year int, dates [TermsPerYear]TermDates) (Calendar, error) {
	edited, err := parseYear(year, dates)
	if err != nil {
		return c, err
	}
	updated := Calendar{pattern: c.pattern}
	updated.editedYears = append(slices.DeleteFunc(slices.Clone(c.editedYears), func(other SchoolYear) bool { return other.Year() == year }), edited)
	slices.SortFunc(updated.editedYears, func(a, b SchoolYear) int { return a.Year() - b.Year() })
	if previous := updated.GetYear(year - 1); !isWeekBefore(previous.LastDay(), edited.FirstDay()) {
		return c, &DateError{TermNumber: 1, Message: fmt.Sprintf("Term 1 must start in a week after the %s school year ends, on %s.", previous.Name(), formatDay(previous.LastDay()))}
	}
	for _, later := range updated.editedYears {
		if later.Year() > year && !isWeekBefore(updated.GetYear(later.Year()-1).LastDay(), later.FirstDay()) {
			message := fmt.Sprintf("These dates would run into the %s school year, which starts on %s.", later.Name(), formatDay(later.FirstDay()))
			return c, &DateError{TermNumber: TermsPerYear, IsLastDay: true, Message: message}
		}
	}
	return updated, nil
}

// Encode returns the edited years as the JSON of StoredYears.
func (c Calendar) Encode() (string, error) {
	stored := StoredYears{}
	for _, year := range c.editedYears {
		var dates [TermsPerYear]TermDates
		for i, term := range year {
			dates[i] = TermDates{FirstDay: term.FirstDay.Format(time.DateOnly), LastDay: term.LastDay.Format(time.DateOnly)}
		}
		stored[year.Year()] = dates
	}
	encoded, err := json.Marshal(stored, json.Deterministic(true))
	return string(encoded), err
}

func decodeYears(encoded string) (years []SchoolYear, _ error) {
	if encoded == "" {
		return nil, nil
	}
	var stored StoredYears
	if err := json.Unmarshal([]byte(encoded), &stored); err != nil {
		return nil, err
	}
	for _, year := range slices.Sorted(maps.Keys(stored)) {
		parsed, err := parseYear(year, stored[year])
		if err != nil {
			return nil, err
		}
		years = append(years, parsed)
	}
	return years, nil
}

// parseYear validates dates, except against other years.
func parseYear(year int, dates [TermsPerYear]TermDates) (parsed SchoolYear, err error) {
	for i := range dates {
		if parsed[i], err = parseTermDates(year, i+1, dates[i]); err != nil {
			return parsed, err
		}
		if i > 0 && !isWeekBefore(parsed[i-1].LastDay, parsed[i].FirstDay) {
			return parsed, &DateError{TermNumber: i + 1, Message: fmt.Sprintf("Term %d must start in a week after Term %d ends.", i+1, i)}
		}
	}
	// The margin admits a default or shifted year that starts in the last days of December.
	switch startYear := parsed.FirstDay().AddDate(0, 0, DaysPerWeek).Year(); {
	case year < MinYear || year > MaxYear || startYear != year && parsed.FirstDay().Year() != year:
		return parsed, &DateError{TermNumber: 1, Message: fmt.Sprintf("Term 1 of this school year must start in %d.", year)}
	case CountDays(parsed.FirstDay(), parsed.LastDay()) > maxYearDays:
		return parsed, &DateError{TermNumber: TermsPerYear, IsLastDay: true, Message: fmt.Sprintf("A school year can last up to %d weeks.", maxYearDays/DaysPerWeek)}
	}
	return parsed, nil
}

func parseTermDates(year, number int, dates TermDates) (Term, error) {
	firstDay, errFirst := time.Parse(time.DateOnly, dates.FirstDay)
	lastDay, errLast := time.Parse(time.DateOnly, dates.LastDay)
	rejection := &DateError{TermNumber: number, IsLastDay: errFirst == nil}
	switch dayCount := CountDays(firstDay, lastDay) + 1; {
	case errFirst != nil:
		rejection.Message = fmt.Sprintf("Choose the first day of Term %d.", number)
	case errLast != nil:
		rejection.Message = fmt.Sprintf("Choose the last day of Term %d.", number)
	case dayCount < minTermDays:
		rejection.Message = fmt.Sprintf("Term %d must end at least %d days after it starts.", number, minTermDays-1)
	case dayCount > MaxTermWeeks*DaysPerWeek:
		rejection.Message = fmt.Sprintf("A term can last up to %d weeks.", MaxTermWeeks)
	default:
		return Term{Year: year, Number: number, FirstDay: firstDay, LastDay: lastDay}, nil
	}
	return Term{}, rejection
}

func formatDay(day time.Time) string { return day.Format("2 January 2006") }
