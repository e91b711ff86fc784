package locale

import (
	"context"
	"time"
)

var monthNames = [...]string{
	Mark("January"), Mark("February"), Mark("March"), Mark("April"), Mark("May"), Mark("June"),
	Mark("July"), Mark("August"), Mark("September"), Mark("October"), Mark("November"), Mark("December"),
}

var weekdayNames = [...]string{
	Mark("Sunday"), Mark("Monday"), Mark("Tuesday"), Mark("Wednesday"), Mark("Thursday"), Mark("Friday"), Mark("Saturday"),
}

// FormatMonth returns the name of the month of day, which English abbreviates: "Mar".
func FormatMonth(ctx context.Context, day time.Time) string {
	if GetLanguage(ctx) == English {
		return day.Format("Jan")
	}
	return translateMonth(ctx, day)
}

func translateMonth(ctx context.Context, day time.Time) string {
	return Translate(ctx, monthNames[day.Month()-1])
}

// FormatWeekday returns the name of the weekday of day: "Monday".
func FormatWeekday(ctx context.Context, day time.Time) string {
	return Translate(ctx, weekdayNames[day.Weekday()])
}

// FormatDate returns the date of day in its own time zone: "2 Mar 2027".
func FormatDate(ctx context.Context, day time.Time) string {
	return Format(ctx, "{{.Day}} {{.Month}} {{.Year}}", Args{Day: day.Day(), Month: FormatMonth(ctx, day), Year: day.Year()})
}

// FormatWeekdayAndDate returns the date of day in its own time zone, without the year: "Monday 2 March".
func FormatWeekdayAndDate(ctx context.Context, day time.Time) string {
	return Format(ctx, "{{.Weekday}} {{.Day}} {{.Month}}", Args{Weekday: FormatWeekday(ctx, day), Day: day.Day(), Month: translateMonth(ctx, day)})
}

// FormatDateTime returns the date and time of at in its own time zone. Only English uses the 12-hour clock.
func FormatDateTime(ctx context.Context, at time.Time) string {
	layout := "15:04"
	if GetLanguage(ctx) == English {
		layout = "3:04 pm"
	}
	return Format(ctx, "{{.Date}}, {{.Time}}", Args{Date: FormatDate(ctx, at), Time: at.Format(layout)})
}
