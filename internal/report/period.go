package report

import (
	"cmp"
	"context"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/locale"
	"foothold/models"
)

// A term is ten weeks in most Australian states. maxPeriodYears bounds the cost of a report.
const termWeekCount, maxPeriodYears = 10, 2

// Period is a range of whole days in the school's time zone.
type Period struct {
	// First and Last are noon on the first and last days: some zones have days with no midnight.
	First, Last time.Time
}

// Preset is a named Period that the report pages offer.
type Preset struct {
	Name string
	Period
}

// ListPresets returns the presets as of now, which is in the school's time zone. Weeks start on Monday.
func ListPresets(now time.Time) []Preset {
	today := getNoon(now)
	monday := getMonday(today)
	return []Preset{
		{"This week", Period{monday, today}},
		{"Last week", Period{monday.AddDate(0, 0, -7), monday.AddDate(0, 0, -1)}},
		{"Last 4 weeks", Period{monday.AddDate(0, 0, -7*3), today}},
		{"Last 10 weeks", buildTermEndingOn(today)},
		{"This year", Period{today.AddDate(0, 0, 1-today.YearDay()), today}},
	}
}

func buildTermEndingOn(last time.Time) Period {
	return Period{getMonday(last).AddDate(0, 0, -7*(termWeekCount-1)), last}
}

// ParsePeriod parses the first and last days, from and to, as time.DateOnly. to defaults to the day of now, and is
// clamped to it. If from is empty, the period is termWeekCount weeks long.
func ParsePeriod(from, to string, now time.Time) (Period, error) {
	last, err := parseDay("to", cmp.Or(to, now.Format(time.DateOnly)), now.Location())
	if err != nil {
		return Period{}, err
	}
	if last.After(getNoon(now)) {
		last = getNoon(now)
	}
	if from == "" {
		return buildTermEndingOn(last), nil
	}
	first, err := parseDay("from", from, now.Location())
	switch {
	case err != nil:
		return Period{}, err
	case first.After(getNoon(now)):
		return Period{}, apperror.Invalid("from", "%s", locale.Mark("The first day has not come yet."))
	case first.After(last):
		return Period{}, apperror.Invalid("from", "%s", locale.Mark("The first day is after the last day."))
	case first.AddDate(maxPeriodYears, 0, 0).Before(last):
		return Period{}, apperror.NewTranslatable(apperror.ErrInvalid, "from", func(ctx context.Context) string {
			return locale.Format(ctx, "A report covers at most {{.Total}} years. Choose a later first day.", locale.Args{Total: maxPeriodYears})
		})
	}
	return Period{first, last}, nil
}

func parseDay(field, text string, location *time.Location) (time.Time, error) {
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return day, apperror.Invalid(field, "%s", locale.Mark("Write the day as year, month and day, such as 2026-03-02."))
	}
	return time.Date(day.Year(), day.Month(), day.Day(), 12, 0, 0, 0, location), nil
}

func getNoon(at time.Time) time.Time {
	return time.Date(at.Year(), at.Month(), at.Day(), 12, 0, 0, 0, at.Location())
}

func getMonday(day time.Time) time.Time { return day.AddDate(0, 0, -(int(day.Weekday())+6)%7) }

// Equal reports whether p and other have the same days.
func (p Period) Equal(other Period) bool {
	return p.First.Equal(other.First) && p.Last.Equal(other.Last)
}

// Span returns the period as a half-open range of instants.
func (p Period) Span() models.TimeRange {
	return models.TimeRange{From: models.GetStartOfDay(p.First), Until: models.GetStartOfDay(p.Last.AddDate(0, 0, 1))}
}

// splitIntervals splits p into weeks or, if it is at most 14 days long, into days. heading labels a column of their
// first days.
func (p Period) splitIntervals() (intervals []Period, heading string) {
	isDaily := p.Last.Before(p.First.AddDate(0, 0, 14))
	for first := p.First; !first.After(p.Last); {
		last := first
		if !isDaily {
			if last = getMonday(first).AddDate(0, 0, 6); last.After(p.Last) {
				last = p.Last
			}
		}
		intervals, first = append(intervals, Period{first, last}), last.AddDate(0, 0, 1)
	}
	if isDaily {
		return intervals, "Day"
	}
	return intervals, "Week from"
}
