package answerlog

import (
	"math"
	"strconv"
	"strings"
	"time"

	"foothold/internal/spreadsheet"
)

// DateOrder specifies how to parse a date such as 01/02/2026. Without one, such dates are rejected.
type DateOrder string

// The orders.
const (
	DayFirst   DateOrder = "day-first"
	MonthFirst DateOrder = "month-first"
)

const logTimeAdvice = "Unix seconds or a time such as 2026-03-01T09:30:00Z, from 1970 to 2105 " +
	"(for dates such as 01/02/2026, give --dates day-first or month-first; --column timestamp= ignores times)"

// timeParser parses a log's times. Those without a zone are taken as UTC, as only the intervals matter.
type timeParser struct {
	layouts         []string
	lastLayoutIndex int // the layout that last matched, which is tried first
}

func newTimeParser(order DateOrder) timeParser {
	dates := []string{"2006-1-2T", "2006-1-2 ", "2006/1/2 ", "2.1.2006 ", "2 Jan 2006 ", "2 January 2006 ", "2-Jan-2006 ", "2-Jan-06 ", "Jan 2, 2006 ", "January 2, 2006 "}
	switch order {
	case DayFirst:
		dates = append(dates, "2/1/2006 ", "2-1-2006 ", "2/1/06 ")
	case MonthFirst:
		dates = append(dates, "1/2/2006 ", "1-2-2006 ", "1/2/06 ")
	}
	var parser timeParser
	for _, date := range dates {
		for _, timeOfDay := range []string{
			"15:04:05Z07:00", "15:04:05", "15:04", "", "15:04:05Z0700", "15:04:05Z07", "15:04:05 Z07:00", "15:04:05 Z0700",
			"15:04:05 UTC", "3:04:05 PM", "3:04 PM", "3:04:05 PM MST",
		} {
			parser.layouts = append(parser.layouts, strings.TrimSpace(date+timeOfDay))
		}
	}
	return parser
}

// parseTimestamp parses Unix seconds or milliseconds, or a formatted time.
func (p *timeParser) parseTimestamp(text string) (time.Time, bool) {
	const minUnixMilliseconds = 1e11 // as seconds, the year 5138
	if whole, fraction, _ := strings.Cut(text, "."); spreadsheet.HasOnlyDigits(whole) && spreadsheet.HasOnlyDigits(fraction) {
		seconds, err := strconv.ParseInt(whole, 10, 64)
		if seconds >= minUnixMilliseconds {
			seconds /= 1000
		}
		return time.Unix(seconds, 0), err == nil && seconds <= math.MaxUint32
	}
	return p.parseFormatted(text)
}

func (p *timeParser) parseFormatted(text string) (time.Time, bool) {
	text = strings.ToUpper(text)
	for range p.layouts {
		if at, err := time.Parse(p.layouts[p.lastLayoutIndex], text); err == nil {
			return at, isInLogRange(at)
		}
		p.lastLayoutIndex = (p.lastLayoutIndex + 1) % len(p.layouts)
	}
	return time.Time{}, false
}

func isInLogRange(at time.Time) bool { return at.Unix() >= 0 && at.Unix() <= math.MaxUint32 }

// parseTimeOfDay returns the time since midnight. A spreadsheet's time cell comes with a date, which is dropped.
func parseTimeOfDay(text string) (time.Duration, bool) {
	for _, layout := range []string{time.TimeOnly, "15:04", "3:04:05 PM", "3:04 PM", "3:04PM", time.DateTime} {
		if at, err := time.Parse(layout, strings.ToUpper(text)); err == nil {
			return at.Sub(at.Truncate(24 * time.Hour)), true
		}
	}
	return 0, false
}
