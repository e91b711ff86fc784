package report

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
)

func parseTimeInZone(t *testing.T, zone, utc string) time.Time {
	t.Helper()
	location, err := time.LoadLocation(zone)
	if err != nil {
		t.Fatal(err)
	}
	now, err := time.Parse(time.DateTime, utc)
	if err != nil {
		t.Fatal(err)
	}
	return now.In(location)
}

func formatUTCSpan(p Period) string {
	return p.Span().From.UTC().Format(time.DateTime) + " to " + p.Span().Until.UTC().Format(time.DateTime)
}

func TestThisWeekPresetUsesSchoolTimeZone(t *testing.T) {
	for _, c := range []struct{ zone, now, expected string }{
		{"Australia/Sydney", "2026-03-01 23:00:00", "2026-03-01 13:00:00 to 2026-03-02 13:00:00"},
		{"America/Los_Angeles", "2026-03-01 23:00:00", "2026-02-23 08:00:00 to 2026-03-02 08:00:00"},
		// Daylight saving ends that Sunday.
		{"Australia/Sydney", "2026-04-05 02:00:00", "2026-03-29 13:00:00 to 2026-04-05 14:00:00"},
		// That Sunday begins at 1 am.
		{"America/Santiago", "2026-09-05 15:00:00", "2026-08-31 04:00:00 to 2026-09-06 04:00:00"},
	} {
		if actual := formatUTCSpan(ListPresets(parseTimeInZone(t, c.zone, c.now))[0].Period); actual != c.expected {
			t.Errorf("zone=%s now=%s: span = %s, expected %s", c.zone, c.now, actual, c.expected)
		}
	}
}

func TestParsePeriod(t *testing.T) {
	now := parseTimeInZone(t, "UTC", "2026-03-04 09:00:00")
	for _, c := range []struct{ from, to, expected string }{
		{"", "", "2025-12-29 00:00:00 to 2026-03-05"},
		{"2026-03-03", "2026-03-03", "2026-03-03 00:00:00 to 2026-03-04"},
		{"2026-03-03", "2030-01-01", "2026-03-03 00:00:00 to 2026-03-05"},
		{"2026-03-03", "2026-03-02", "after the last day"},
		{"2026-03-05", "2026-03-09", "not come yet"},
		{"2020-01-01", "", "at most 2 years"},
		{"3/4/2026", "", "such as 2026-03-02"},
	} {
		period, err := ParsePeriod(c.from, c.to, now)
		actual := formatUTCSpan(period)
		if err != nil {
			actual = err.Error()
		}
		if !strings.Contains(actual, c.expected) {
			t.Errorf("ParsePeriod(%q, %q) = %q, expected it to contain %q", c.from, c.to, actual, c.expected)
		}
	}
}

func TestSplitIntervalsPartitionsPeriod(t *testing.T) {
	now := parseTimeInZone(t, "Australia/Sydney", "2026-04-22 02:00:00")
	for from, expected := range map[string]int{"2026-04-22": 1, "2026-04-09": 14, "2026-04-08": 3, "2026-03-04": 8} {
		period, _ := ParsePeriod(from, "", now)
		intervals, _ := period.splitIntervals()
		previousEnd := period.Span().From
		for _, interval := range intervals {
			if !interval.Span().From.Equal(previousEnd) {
				t.Errorf("from=%s: interval start = %s, expected %s", from, interval.Span().From, previousEnd)
			}
			previousEnd = interval.Span().Until
		}
		if len(intervals) != expected || !previousEnd.Equal(period.Span().Until) {
			t.Errorf("from=%s: %d intervals ending at %s, expected %d ending with the period", from, len(intervals), previousEnd, expected)
		}
	}
}
