package calendar

import (
	"errors"
	"strings"
	"testing"
	"time"
)

func parseDay(t *testing.T, text string) time.Time {
	t.Helper()
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		t.Fatal(err)
	}
	return day
}

func formatYear(year SchoolYear) string {
	var parts []string
	for _, term := range year {
		parts = append(parts, term.FirstDay.Format(time.DateOnly), term.LastDay.Format(time.DateOnly))
	}
	return strings.Join(parts, " ")
}

// splitDates is the inverse of formatYear.
func splitDates(text string) (dates [TermsPerYear]TermDates) {
	parts := strings.Split(text, " ")
	for i := range dates {
		dates[i] = TermDates{FirstDay: parts[2*i], LastDay: parts[2*i+1]}
	}
	return dates
}

const (
	sydneyDates = "2027-02-01 2027-04-09 2027-04-26 2027-07-02 2027-07-19 2027-09-24 2027-10-11 2027-12-17"
	londonDates = "2027-08-30 2027-10-22 2027-11-01 2027-12-17 2028-01-03 2028-03-24 2028-04-10 2028-06-23"
	editedDates = "2027-01-27 2027-03-25 2027-04-12 2027-06-25 2027-07-12 2027-09-17 2027-10-04 2027-12-15"
)

func TestDefaultTermsFollowTheTimeZone(t *testing.T) {
	for zone, expected := range map[string]string{"Australia/Sydney": sydneyDates, "UTC": sydneyDates, "Asia/Singapore": sydneyDates, "Europe/London": londonDates} {
		calendar := New(zone, "")
		if actual := formatYear(calendar.GetYear(2027)); actual != expected {
			t.Errorf("%s: terms = %s, expected %s", zone, actual, expected)
		}
		for year := 2020; year < 2050; year++ {
			if _, err := calendar.SetYear(year, splitDates(formatYear(calendar.GetYear(year)))); err != nil {
				t.Errorf("%s: default terms of %d are invalid: %v", zone, year, err)
			}
		}
	}
}

func TestTermsAroundADay(t *testing.T) {
	calendar := New("Australia/Sydney", "")
	for _, test := range []struct {
		day, latestID, upcomingID, nextMonday string
		fraction                              float64
	}{
		{"2026-12-25", "2026-4", "2027-1", "2027-02-01", 1},
		{"2027-01-09", "2026-4", "2027-1", "2027-02-01", 0},
		{"2027-02-01", "2027-1", "2027-1", "2027-02-08", 0},
		{"2027-04-10", "2027-1", "2027-2", "2027-04-26", 0.25},
		{"2027-07-18", "2027-2", "2027-3", "2027-07-19", 0.5},
		{"2027-12-17", "2027-4", "2027-4", "2028-01-31", 271.0 / 272},
	} {
		// Late evening in a zone that is behind UTC, where the date is already the next.
		now := parseDay(t, test.day).Add(28 * time.Hour).In(time.FixedZone("", -5*60*60))
		_, nextWeek := calendar.GetNextWeek(now)
		actual := test
		actual.latestID, actual.upcomingID = calendar.GetLatestTerm(now).ID(), calendar.GetUpcomingTerm(now).ID()
		actual.nextMonday, actual.fraction = nextWeek.Monday.Format(time.DateOnly), calendar.ComputeYearFraction(now)
		if actual != test {
			t.Errorf("actual %+v, expected %+v", actual, test)
		}
	}
}

func TestEditedYearIsStoredAndRepeated(t *testing.T) {
	edited, err := New("Australia/Sydney", "").SetYear(2027, splitDates(editedDates))
	encoded, errEncode := edited.Encode()
	if err := errors.Join(err, errEncode); err != nil {
		t.Fatal(err)
	}
	calendar := New("Australia/Sydney", encoded)
	if actual := formatYear(calendar.GetYear(2027)); actual != editedDates {
		t.Errorf("2027 = %s, expected %s", actual, editedDates)
	}
	for year, expected := range map[int]string{2026: "2026-02-02", 2028: "2028-01-26", 2031: "2031-01-29"} {
		if actual := calendar.GetYear(year).FirstDay(); !actual.Equal(parseDay(t, expected)) {
			t.Errorf("first day of %d = %s, expected %s", year, actual, expected)
		}
	}
	weeks := calendar.GetYear(2027)[0].ListWeeks()
	if len(weeks) != 9 || weeks[0].FirstDay.Weekday() != time.Wednesday || weeks[8].LastDay.Weekday() != time.Thursday {
		t.Errorf("weeks = %v, expected 9 from a Wednesday to a Thursday", weeks)
	}
}

func TestEditedYearReplacesOverlappingDefaults(t *testing.T) {
	calendar, err := New("Europe/London", "").SetYear(2027, splitDates(sydneyDates))
	if err != nil || calendar.GetYear(2026).Name() != "2026" {
		t.Errorf("2026 = %s, error = %v, expected a year from February to December", formatYear(calendar.GetYear(2026)), err)
	}
	if _, err := calendar.SetYear(2026, splitDates(formatYear(New("Europe/London", "").GetYear(2026)))); err == nil {
		t.Error("SetYear accepted a year that overlaps the next edited one")
	}
}

func TestSetYearRejectsInvalidDates(t *testing.T) {
	for _, test := range []struct{ old, replacement, expected string }{
		{"2027-04-26", "soon", "Choose the first day of Term 2."},
		{"2027-07-02", "", "Choose the last day of Term 2."},
		{"2027-04-09", "2027-01-09", "Term 1 must end at least 4 days after it starts."},
		{"2027-04-26", "2027-04-10", "Term 2 must start in a week after Term 1 ends."},
		{"2027-12-17", "2028-12-17", "A term can last up to 20 weeks."},
		{"2027-12-17", "2028-02-01", "A school year can last up to 50 weeks."},
		{"2027-02-01", "2026-12-01", "Term 1 of this school year must start in 2027."},
	} {
		_, err := New("UTC", "").SetYear(2027, splitDates(strings.Replace(sydneyDates, test.old, test.replacement, 1)))
		if err == nil || err.Error() != test.expected {
			t.Errorf("%s as %q: error = %v, expected %q", test.old, test.replacement, err, test.expected)
		}
	}
}

func TestParseTerm(t *testing.T) {
	for id, expected := range map[string]bool{"2027-1": true, "2027-5": false, "2027-0": false, "2027-1x": false, "99999-1": false, "": false} {
		if _, actual := New("UTC", "").ParseTerm(id); actual != expected {
			t.Errorf("ParseTerm(%q) found = %t, expected %t", id, actual, expected)
		}
	}
}
