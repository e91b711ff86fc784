package diagram

import (
	"fmt"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/english"
)

// Clock is a Figure of an analogue clock. Its hands are geared, so the hour hand moves with the minutes.
type Clock struct {
	// Hour is from 1 to 12.
	Hour   int `json:"h"`
	Minute int `json:"m,omitzero"`
	// Focus is the hand to highlight, and Hidden the hands to omit.
	Focus  ClockHand `json:"focus,omitempty"`
	Hidden ClockHand `json:"hide,omitempty"`
	// Sector is empty, or holds the minutes at which a shaded sector starts and ends.
	Sector []int `json:"span,omitempty"`
	// CountedMinutes is how far the minutes are written outside the rim, in fives. If it is negative they are counted
	// anticlockwise from 12.
	CountedMinutes int `json:"count,omitzero"`
	// IsCompact leaves no room for those labels.
	IsCompact bool `json:"small,omitzero"`
	// MinuteStep is the least movement of the minute hand, on a clock that the pupil sets.
	MinuteStep int `json:"step,omitzero"`
}

// ClockHand selects hands of a Clock, or digits of a DigitalClock.
type ClockHand string

// The hands. They are stored with each diagram.
const (
	HourHand   ClockHand = "h"
	MinuteHand ClockHand = "m"
	BothHands  ClockHand = "hm"
)

// Includes reports whether h selects hand.
func (h ClockHand) Includes(hand ClockHand) bool { return h == hand || h == BothHands }

// NewClock returns a clock that shows hour, which is taken modulo 12, and minute.
func NewClock(hour, minute int) Clock { return Clock{Hour: (hour+11)%12 + 1, Minute: minute} }

// HighlightHand emphasises hand.
func (c Clock) HighlightHand(hand ClockHand) Clock {
	c.Focus = hand
	return c
}

// HideHand omits hand.
func (c Clock) HideHand(hand ClockHand) Clock {
	c.Hidden = hand
	return c
}

// ShadeMinutes shades the face clockwise from startMinute to endMinute, unless they are equal.
func (c Clock) ShadeMinutes(startMinute, endMinute int) Clock {
	if c.Sector = nil; startMinute != endMinute {
		c.Sector = []int{startMinute, endMinute}
	}
	return c
}

// CountMinutes sets CountedMinutes.
func (c Clock) CountMinutes(minuteCount int) Clock {
	c.CountedMinutes = minuteCount
	return c
}

// AsCompact returns a clock for a panel of a Composite.
func (c Clock) AsCompact() Clock {
	c.IsCompact = true
	return c
}

// ToDiagram implements Source.
func (c Clock) ToDiagram() Diagram { return New(&c) }

// DescribeMinutePosition locates minute on a clock face without stating it: "on 4", "2 small marks after 4".
func DescribeMinutePosition(minute int) string {
	numeral := (minute/5+11)%12 + 1
	if minute%5 == 0 {
		return fmt.Sprintf("on %d", numeral)
	}
	return fmt.Sprintf("%s after %d", english.FormatCount(minute%5, "small mark"), numeral)
}

func (c *Clock) describeHourPosition() string {
	next := c.Hour%12 + 1
	switch {
	case c.Minute == 0:
		return fmt.Sprintf("on %d", c.Hour)
	case c.Minute == 30:
		return fmt.Sprintf("halfway between %d and %d", c.Hour, next)
	case c.Minute < 30:
		return fmt.Sprintf("between %d and %d, nearer %[1]d", c.Hour, next)
	}
	return fmt.Sprintf("between %d and %d, nearer %[2]d", c.Hour, next)
}

// Describe implements Figure.
func (c *Clock) Describe() string {
	if c.Hidden == BothHands {
		return "A clock face, numbered 1 to 12."
	}
	text := "A clock."
	if c.Hidden != HourHand {
		text += " The short hand is " + c.describeHourPosition() + describeHighlight(c.Focus.Includes(HourHand)) + "."
	}
	if c.Hidden != MinuteHand {
		text += " The long hand is " + DescribeMinutePosition(c.Minute) + describeHighlight(c.Focus.Includes(MinuteHand)) + "."
	}
	if len(c.Sector) == 2 {
		text += " Shading starts " + DescribeMinutePosition(c.Sector[0]) + " and ends " + DescribeMinutePosition(c.Sector[1]) + "."
	}
	switch {
	case c.CountedMinutes > 0:
		text += " The minutes are written around it in fives, from the top."
	case c.CountedMinutes < 0:
		text += " The minutes are written around it in fives, backwards from the top."
	}
	return text
}

// Validate implements Figure.
func (c *Clock) Validate() error {
	if c.Hour < 1 || c.Hour > 12 || c.Minute < 0 || c.Minute > 59 {
		return fmt.Errorf("clock: Hour = %d, Minute = %d, expected 1 to 12 and 0 to 59", c.Hour, c.Minute)
	}
	if len(c.Sector) > 0 && (len(c.Sector) != 2 || c.Sector[0] < 0 || c.Sector[0] >= c.Sector[1] || c.Sector[1] > 60) {
		return fmt.Errorf("clock: Sector = %v, expected two ascending minutes from 0 to 60", c.Sector)
	}
	if max(c.CountedMinutes, -c.CountedMinutes) > 60 || c.IsCompact && c.CountedMinutes != 0 {
		return fmt.Errorf("clock: CountedMinutes = %d, expected at most 60, and 0 if IsCompact is set", c.CountedMinutes)
	}
	return nil
}

// ComputeValue returns "", because a time is not a number.
func (c *Clock) ComputeValue() string { return "" }

// Layout implements Figure.
func (c *Clock) Layout() Layout { return Layout{} }

// DigitalClock is a Figure of a digital display.
type DigitalClock struct {
	// Time is "3:05", "3:05 pm" or "15:05".
	Time  string    `json:"time"`
	Focus ClockHand `json:"focus,omitempty"`
}

// NewDigitalClock returns a display of time.
func NewDigitalClock(time string) DigitalClock { return DigitalClock{Time: time} }

// HighlightDigits emphasises the digits that hand shows.
func (c DigitalClock) HighlightDigits(hand ClockHand) DigitalClock {
	c.Focus = hand
	return c
}

// ToDiagram implements Source.
func (c DigitalClock) ToDiagram() Diagram { return New(&c) }

// Describe implements Figure.
func (c *DigitalClock) Describe() string { return "A digital clock shows " + c.Time + "." }

// Validate implements Figure.
func (c *DigitalClock) Validate() error {
	if !strings.Contains(c.Time, ":") || answer.TwelveHourFormat.ValidateKey(c.Time) != nil && answer.TwentyFourHourFormat.ValidateKey(c.Time) != nil {
		return fmt.Errorf("digital clock: Time = %q, expected a 12-hour or 24-hour time", c.Time)
	}
	return nil
}

// ComputeValue returns "", because a time is not a number.
func (c *DigitalClock) ComputeValue() string { return "" }

// Layout implements Figure.
func (c *DigitalClock) Layout() Layout { return Layout{Labels: []string{c.Time}} }

// FormatTimeOfDay formats minutes since a midnight, which may be negative or beyond a day, as "15:05" or "3:05 pm".
func FormatTimeOfDay(minutes int, is24Hour bool) string {
	const minutesPerDay = 24 * 60
	minutes = (minutes%minutesPerDay + minutesPerDay) % minutesPerDay
	hour := minutes / 60
	if is24Hour {
		return fmt.Sprintf("%02d:%02d", hour, minutes%60)
	}
	return fmt.Sprintf("%d:%02d %s", (hour+11)%12+1, minutes%60, [...]string{"am", "pm"}[hour/12])
}

// AsTimesOfDay makes each position of l a number of minutes since midnight.
func (l JumpLine) AsTimesOfDay(is24Hour bool) JumpLine {
	if is24Hour {
		return l.withNotation(TwentyFourHourNotation, 0)
	}
	return l.withNotation(TwelveHourNotation, 0)
}
