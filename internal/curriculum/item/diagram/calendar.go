package diagram

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Calendar is a Figure of one month, with weeks that start on Monday. February has 28 days.
type Calendar struct {
	Month time.Month `json:"month"`
	// FirstColumn is the column of the first day, from 0 for Monday.
	FirstColumn int `json:"first,omitzero"`
	// CircledDays are ringed, and ShadedDays are highlighted and numbered in order if IsCounted is set.
	CircledDays []int `json:"rings,omitempty"`
	ShadedDays  []int `json:"shaded,omitempty"`
	IsCounted   bool  `json:"counted,omitzero"`
	// Heading is the name of the weekday whose heading is highlighted, or "".
	Heading string `json:"heading,omitempty"`
}

// DaysPerWeek is the number of columns of a Calendar.
const DaysPerWeek = 7

// FormatWeekday names the weekday in column, which is taken modulo 7, of a Calendar.
func FormatWeekday(column int) string { return time.Weekday((column + 1) % DaysPerWeek).String() }

// CountDays returns the length of the month.
func (c Calendar) CountDays() int {
	const commonYear = 2001
	return time.Date(commonYear, c.Month+1, 0, 0, 0, 0, 0, time.UTC).Day()
}

// LocateDay returns the row and the column of day.
func (c Calendar) LocateDay(day int) (row, column int) {
	index := c.FirstColumn + day - 1
	return index / DaysPerWeek, index % DaysPerWeek
}

// ListColumn returns the days in column.
func (c Calendar) ListColumn(column int) (days []int) {
	for day := (column-c.FirstColumn+DaysPerWeek)%DaysPerWeek + 1; day <= c.CountDays(); day += DaysPerWeek {
		days = append(days, day)
	}
	return days
}

// Circle rings days.
func (c Calendar) Circle(days ...int) Calendar {
	c.CircledDays = appendCopy(c.CircledDays, days...)
	return c
}

// ShadeDays highlights only days.
func (c Calendar) ShadeDays(days ...int) Calendar {
	c.ShadedDays, c.IsCounted = days, false
	return c
}

// Count highlights only days, and numbers them from 1.
func (c Calendar) Count(days ...int) Calendar {
	c.ShadedDays, c.IsCounted = days, true
	return c
}

// HighlightHeading highlights the name of the weekday in column.
func (c Calendar) HighlightHeading(column int) Calendar {
	c.Heading = FormatWeekday(column)
	return c
}

// ToDiagram implements Source.
func (c Calendar) ToDiagram() Diagram { return New(&c) }

// Describe implements Figure.
func (c *Calendar) Describe() string {
	text := "A calendar for " + c.Month.String() + "."
	for column := range DaysPerWeek {
		name := FormatWeekday(column)
		text += " " + name + describeHighlight(name == c.Heading) + ": " + strings.Join(formatNumbers(c.ListColumn(column)...), ", ") + "."
	}
	if len(c.CircledDays) > 0 {
		text += " Circled: " + describeLabels(formatNumbers(c.CircledDays...)) + "."
	}
	if len(c.ShadedDays) > 0 {
		text += " Highlighted: " + describeLabels(formatNumbers(c.ShadedDays...)) + "."
	}
	return text
}

// Validate implements Figure.
func (c *Calendar) Validate() error {
	if c.Month < time.January || c.Month > time.December || c.FirstColumn < 0 || c.FirstColumn >= DaysPerWeek {
		return fmt.Errorf("calendar: Month = %d, FirstColumn = %d, expected 1 to 12 and 0 to 6", c.Month, c.FirstColumn)
	}
	for _, day := range slices.Concat(c.CircledDays, c.ShadedDays) {
		if day < 1 || day > c.CountDays() {
			return fmt.Errorf("calendar: day %d is not in %s", day, c.Month)
		}
	}
	return nil
}

// ComputeValue returns "", because a month is not a number.
func (c *Calendar) ComputeValue() string { return "" }

// Layout implements Figure.
func (c *Calendar) Layout() (layout Layout) {
	for day := range c.CountDays() {
		layout.Labels = append(layout.Labels, strconv.Itoa(day+1))
	}
	return layout
}
