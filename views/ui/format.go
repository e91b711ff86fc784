package ui

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
	"foothold/models"
)

// FormatDate returns the date of at in the school's time zone.
func FormatDate(ctx context.Context, at time.Time) string {
	return locale.FormatDate(ctx, at.In(GetLayoutData(ctx).School.Location()))
}

// FormatDateTime returns the date and time of at in the school's time zone.
func FormatDateTime(ctx context.Context, at time.Time) string {
	return locale.FormatDateTime(ctx, at.In(GetLayoutData(ctx).School.Location()))
}

// LowerFirst returns name with its first letter in lower case, if that is an ASCII capital.
func LowerFirst(name string) string {
	if name == "" || name[0] < 'A' || name[0] > 'Z' {
		return name
	}
	return strings.ToLower(name[:1]) + name[1:]
}

// FormatProbability returns a whole percentage. It rounds down, so that an estimate never appears to have reached a
// threshold that it has not.
func FormatProbability(probability float64) string { return fmt.Sprintf("%d%%", int(100*probability)) }

// FormatProportion returns a percentage to one decimal place, or a dash for NaN.
func FormatProportion(proportion float64) string { return FormatMetric("%.1f%%", 100*proportion) }

// FormatMetric formats value, or returns a dash for NaN.
func FormatMetric(format string, value float64) string {
	if math.IsNaN(value) {
		return "–"
	}
	return fmt.Sprintf(format, value)
}

// FormatInviteIntroduction returns the first paragraph of a guardian's invite, printed or emailed, for the pupil called
// name.
func FormatInviteIntroduction(ctx context.Context, name string) string {
	return locale.Format(ctx, "{{.Name}} practises maths with Foothold. You can see how it is going, what homework is due, and a five-minute thing to try together. It takes about three minutes a week.", locale.Args{Name: name})
}

// FormatDateInput returns day as the value of a date input, or "" for the zero time.
func FormatDateInput(day time.Time) string {
	if day.IsZero() {
		return ""
	}
	return day.Format(time.DateOnly)
}

// FormatDueDay is the English FormatDueLabel without its first word: "tomorrow".
func FormatDueDay(day time.Time, daysLeft int) string {
	return strings.TrimPrefix(FormatDueLabel(context.Background(), day, daysLeft), "Due ")
}

// FormatDueLabel returns "Due" and the shortest clear name for day, which is daysLeft (0 or more) days from today.
func FormatDueLabel(ctx context.Context, day time.Time, daysLeft int) string {
	switch {
	case daysLeft == 0:
		return locale.Translate(ctx, "Due today")
	case daysLeft == 1:
		return locale.Translate(ctx, "Due tomorrow")
	case daysLeft < 7:
		return locale.Format(ctx, "Due {{.Weekday}}", locale.Args{Weekday: locale.FormatWeekday(ctx, day)})
	default:
		return locale.Format(ctx, "Due {{.Date}}", locale.Args{Date: locale.FormatWeekdayAndDate(ctx, day)})
	}
}

// FormatSkillNames returns the translated names of skills on one line.
func FormatSkillNames(ctx context.Context, skills []*item.Skill) string {
	names := make([]string, len(skills))
	for i, skill := range skills {
		names[i] = locale.Translate(ctx, skill.Name)
	}
	return strings.Join(names, " · ")
}

// JoinSkillNames is FormatSkillNames in English, for pages that are not translated.
func JoinSkillNames(skills []*item.Skill) string {
	return FormatSkillNames(context.Background(), skills)
}

// JoinPupilNames returns the names of pupils on one line.
func JoinPupilNames(pupils []models.Pupil) string {
	names := make([]string, len(pupils))
	for i, pupil := range pupils {
		names[i] = pupil.Name()
	}
	return strings.Join(names, ", ")
}
